"""C16 and H6: leaving a fight."""

import pytest
from taller import CC, CE, GANA, RC, VE, ante, pelea

import laberinto as lb
from laberinto import eventos as ev


@pytest.mark.parametrize(("zona", "situacion"), [(CC, "en-pie"), (RC, "rendido"), (VE, "rendido")])
def test_c16_an_escape_takes_along_only_those_who_surrendered_in_the_cuartel(zona, situacion):
    g = pelea(zonas={"paco": CC, "ana": zona})("rendirse ana")("escapar paco", 4, 4)
    assert (g["ana"].situacion, ev.Capturado("ana") in g.eventos) == (situacion, situacion == "rendido")


def test_c16_whoever_surrendered_rejoins_a_court_whose_enemies_escape():
    g = pelea(zonas={"ogro": CE, "orco": CE})("rendirse ana")("terminar paco")("escapar ogro", 4, 4)
    assert g["ana"].situacion == "en-pie"


def con_paco_rendido():
    return ante("hostil")("entrar b", *GANA)("rendirse paco")


def test_c16_a_captive_is_out_of_the_expedition():
    g = con_paco_rendido().imponer(f"colocar {CC} a ana")("escapar ana", 4, 4)
    assert (g.sala, "paco" in g.juego, g.portavoz().id) == ("a", False, "ana")
    assert "Paco se queda atrás" in lb.narrar(g.juego, g.eventos)


def test_c16_a_captive_does_not_come_home():
    g = con_paco_rendido().imponer(f"colocar {CC} a ana")("escapar ana", 4, 4)("regresar")
    assert [p.id for p in g.desenlace.corte] == ["ana"]


def test_c18_a_fight_with_no_winner_leaves_captives_as_an_escape_does():
    g = con_paco_rendido().imponer("dar-estado dormido a todos")
    assert (g.sala, g.de_tipo("Capturado")) == ("a", [ev.Capturado("paco")])
