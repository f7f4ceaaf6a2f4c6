"""S1 to S5."""

from taller import GANA, pelea, pj, reglas

import laberinto as lb


def test_s1_surrendering_does_not_stop_poison():
    g = pelea([pj("paco", estados=["envenenado"]), pj("ana")], [pj("ogro")])("rendirse paco")
    assert g("terminar ana")("terminar ogro", *GANA)["paco"].pv == 9


def test_s1_nor_any_other_condition_that_works_each_round():
    con = reglas(estados=[lb.Estado("ardiendo", cada_ronda="danar 2")])
    g = pelea([pj("paco")], [pj("ogro"), pj("orco", estados=["ardiendo"], situacion="rendido")], con=con)
    assert g("terminar paco")("terminar ogro", *GANA)["orco"].pv == 8
