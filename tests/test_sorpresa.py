"""E1 to E6."""

import pytest
from taller import GANA, ante, reglas

from laberinto import eventos as ev


@pytest.mark.parametrize("actitud", ["neutral", "amigable"])
def test_e2_both_surprised_lose_the_first_round_whatever_the_attitude(actitud):
    g = ante(actitud, con=reglas())("entrar b", 2, 2, 1, 1)("combatir", *GANA)
    assert (g.ronda, g.de_tipo("RondaTerminada")) == (2, [ev.RondaTerminada(1)])
