"""Looting fallen monsters."""

import pytest
from taller import ESPADA, POCION, con_un_amigo, pj

import laberinto as lb

GARRAS = lb.Arma("garras", dano=1, natural=True)
TRASGO = lb.Personaje("trasgo", pv=3, objetos=[GARRAS, ESPADA, POCION], botin="ganar 5 corte.oro")


def campamento():
    return con_un_amigo([pj("paco", objetos=[]), pj("ana", objetos=[])], especies=[TRASGO])


def test_l15_the_dead_are_looted_of_what_is_named_and_their_botin_comes_once():
    g = campamento().imponer("matar a trasgo-1")("saquear paco trasgo-1 toma=espada")("saquear ana trasgo-1")
    assert (g["paco"].objetos, g["ana"].objetos, g.juego.rasgos["oro"]) == ((ESPADA,), (POCION,), 5)
    assert (g.legales("saquear"), g.juego.exhaustos) == ([], frozenset())
    assert lb.desde_json(lb.a_json(g.juego)) == g.juego


def test_l15_a_monster_on_its_feet_is_not_looted():
    with pytest.raises(lb.AccionIlegal) as rechazo:
        lb.aplicar(campamento().juego, lb.acciones.Saquear("paco", "trasgo-1"), lb.DadosFijos([]))
    assert rechazo.value.codigo == "no-se-saquea"
