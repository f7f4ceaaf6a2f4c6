"""S1 to S5."""

import pytest
from taller import GANA, expedicion, pelea, pj, reglas, visitar

import laberinto as lb


def test_s1_surrendering_does_not_stop_poison():
    g = pelea([pj("paco", estados=["envenenado"]), pj("ana")], [pj("ogro")])("rendirse paco")
    assert g("terminar ana")("terminar ogro", *GANA)["paco"].pv == 9


def test_s1_nor_any_other_condition_that_works_each_round():
    con = reglas(estados=[lb.Estado("ardiendo", cada_ronda="danar 2")])
    g = pelea([pj("paco")], [pj("ogro"), pj("orco", estados=["ardiendo"], situacion="rendido")], con=con)
    assert g("terminar paco")("terminar ogro", *GANA)["orco"].pv == 8


@pytest.mark.parametrize("comida", ["comer paco", "usar ana empanada paco"])
@pytest.mark.parametrize(("salas", "sigue"), [("bcd", True), ("bcde", False)])
def test_s3_the_cuarto_of_a_meal_is_no_part_of_the_fast(comida, salas, sigue):
    empanada = lb.Objeto("empanada", uso=["comida", "apoyo"], consumible=True)
    g = expedicion(corte=[pj("paco", estados=["obeso"], objetos=[empanada]), pj("ana", objetos=[empanada])])
    g = visitar(g("entrar a")(comida)("levantar-campamento"), *salas)
    assert ("obeso" in g["paco"].estados) is sigue
