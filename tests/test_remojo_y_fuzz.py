"""Quick, seeded versions of the long runs in tests/largas."""

import fuzz
import pytest
import remojo


@pytest.mark.parametrize("semilla", range(20))
def test_soak(semilla):
    assert remojo.remojar(semilla)["steps"] > 0


@pytest.mark.parametrize("lector", fuzz.LECTORES)
def test_only_our_errors_come_out_of_a_reader(lector):
    assert {fuzz.probar(lector, semilla) for semilla in range(80)} == {True, False}
