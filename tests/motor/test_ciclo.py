"""The engine's assembly and its loop."""

import pytest
from taller import campamento, pelea, reglas, tabla

import laberinto as lb


def test_the_effects_of_a_fight_do_nothing_in_camp():
    g = campamento()
    assert (
        g.imponer(
            "empujar; colocar cuartel-corte; sumar-dano 1; acometer ana; rendir; iniciar-combate; actitud hostil"
        ).juego
        == g.juego
    )
    fuera = g("levantar-campamento")
    assert fuera.imponer("agotar; liberar").juego == fuera.juego
    assert len(fuera.imponer("agotar; liberar").eventos) == 1


def test_the_effects_of_an_expedition_do_nothing_in_a_lone_fight():
    assert pelea().imponer("actitud amigable; revelar-sala; cumplir-objetivo").juego == pelea().juego


def test_a_chain_of_effects_is_bounded():
    g = pelea(con=reglas(tablas={"bucle": tabla("tirar-tabla bucle", "1")}))
    with pytest.raises(lb.LimiteExcedido, match="bucle"):
        g.imponer("tirar-tabla bucle")
