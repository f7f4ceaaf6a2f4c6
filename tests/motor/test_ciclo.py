"""The engine's assembly and its loop."""

import pytest
from taller import campamento, pelea, reglas, tabla

import laberinto as lb
from laberinto import acciones, efectos
from laberinto.base.vocabulario import Ambito
from laberinto.estados.solitario import EN_TODO_JUEGO
from laberinto.motor.ciclo import Motor
from laberinto.motor.manual import Manual
from laberinto.motor.paso import Paso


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
    assert [e.efecto for e in fuera.imponer("agotar; liberar").de_tipo("Omitido")] == ["agotar", "liberar"]


def test_the_effects_of_an_expedition_do_nothing_in_a_lone_fight():
    assert pelea().imponer("actitud amigable; revelar-sala; cumplir-objetivo").juego == pelea().juego


def test_a_chain_of_effects_is_bounded():
    g = pelea(con=reglas(tablas={"bucle": tabla("tirar-tabla bucle", "1")}))
    with pytest.raises(lb.LimiteExcedido, match="bucle"):
        g.imponer("tirar-tabla bucle")


def motor_con(entradas):
    manual = Manual()
    manual.entradas = entradas
    return Motor(Ambito.CUALQUIERA, manual)


@pytest.mark.parametrize("para", [efectos.Curar, efectos.Decir, lb.Golpe, acciones.Continuar])
def test_a_missing_handler_fails_on_assembly(para):
    with pytest.raises(TypeError, match=f"missing.*{para.__name__}"):
        motor_con([entrada for entrada in EN_TODO_JUEGO.entradas if para not in entrada.para])


def test_an_action_that_is_checked_and_never_carried_out_fails_on_assembly():
    with pytest.raises(TypeError, match=r"missing.*Continuar"):
        motor_con([e for e in EN_TODO_JUEGO.entradas if not (e.papel == "responde" and acciones.Continuar in e.para)])


def test_a_doubled_handler_fails_on_assembly():
    otro = Manual()

    @otro.efecto
    def _decir_otra_vez(paso: Paso, efecto: efectos.Decir, contexto: object):
        raise AssertionError

    with pytest.raises(TypeError, match="two handlers: _decir and _decir_otra_vez"):
        motor_con(Manual(EN_TODO_JUEGO, otro).entradas)
