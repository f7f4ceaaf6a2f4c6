"""A program written against any release keeps working. The records in `muestras` need no git history."""

import inspect
import json
from operator import attrgetter

import pytest
from superficie import MUESTRAS, admite, parametros, roturas, superficie

import laberinto as lb


@pytest.mark.parametrize("version", sorted(MUESTRAS.glob("api-*.json")), ids=lambda ruta: ruta.stem)
def test_nothing_that_a_release_promised_is_broken(version):
    assert roturas(superficie(), json.loads(version.read_bytes())) == []


def test_the_first_list_of_names_still_holds():
    for ruta, *nombres in map(str.split, (MUESTRAS / "api.txt").read_text("utf-8").splitlines()):
        cosa = attrgetter(ruta)(lb)
        assert not nombres or set(nombres) <= set(inspect.signature(cosa).parameters), ruta


@pytest.mark.parametrize(
    ("ahora", "vale"),
    [
        pytest.param(lambda a, b=1, *, c=True: 0, True, id="the same"),
        pytest.param(lambda a, b=1, d=0, *, c=True, e=None: 0, True, id="more options"),
        pytest.param(lambda a=0, b=1, c=True: 0, True, id="looser"),
        pytest.param(lambda a, b=1: 0, False, id="one dropped"),
        pytest.param(lambda a, b=2, *, c=True: 0, False, id="another default"),
        pytest.param(lambda a, b, *, c=True: 0, False, id="now required"),
        pytest.param(lambda a, d=0, b=1, *, c=True: 0, False, id="moved"),
        pytest.param(lambda a, *, b=1, c=True: 0, False, id="now keyword only"),
        pytest.param(lambda a, /, b=1, *, c=True: 0, False, id="now positional only"),
        pytest.param(lambda a, b=1, *, c=True, d: 0, False, id="a new required one"),
    ],
)
def test_the_check_tells_a_broken_signature(ahora, vale):
    assert admite(parametros(ahora), parametros(lambda a, b=1, *, c=True: 0)) is vale


def test_the_check_tells_a_missing_name():
    assert roturas({"a": []}, {"a": [], "b": []}) == ["b"]
