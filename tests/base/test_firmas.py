"""The checks that a rule's annotations give its arguments."""

import pytest
from taller import CE, VC, VE, pj

import laberinto as lb
from laberinto import combate, estados, laberinto, tiempo


@pytest.mark.parametrize(
    ("llamar", "dice"),
    [
        (lambda: combate.dano_de_ataque("4", 0), "del_arma"),
        (lambda: combate.dano_de_ataque(4, True), "hostilidad"),
        (lambda: combate.dano_de_ataque(4, 0, comando=-1), "comando"),
        (lambda: combate.dano_de_ataque(4, 0, contenerse="no"), "contenerse"),
        (lambda: combate.dano_de_ataque(4, 0, reglas={}), "Reglas"),
        (lambda: combate.bono_de_cuartel("cuartel", "corte"), "cuartel-corte"),
        (lambda: combate.ganador(pj("paco"), []), "list"),
        (lambda: combate.ganador(["paco"], []), "Personaje"),
        (lambda: combate.rezagados([pj("paco")], {}, "corte"), "paco"),
        (lambda: combate.tras_actuar("paco", "ana"), "Activacion"),
        (lambda: estados.objetivo_al_azar([], lb.DadosFijos([])), "bando"),
        (lambda: laberinto.ruta_entre({"a": "b"}, "a", "b"), "list"),
        (lambda: laberinto.describir(lb.contenido.escenario(), "luna"), "luna"),
        (lambda: tiempo.Reloj().avanzar(-1), "cuanto"),
        (lambda: tiempo.Reloj().avanzar(0.5), "cuanto"),
    ],
)
def test_a_bad_argument_is_named(llamar, dice):
    with pytest.raises(lb.ValorInvalido, match=dice):
        llamar()


def test_an_enumeration_is_read_as_typed():
    assert combate.bono_de_cuartel("Cuartel enemigo", "CORTE") == 2


def test_an_iterator_can_be_gone_over_twice():
    assert estados.zonas_obligadas(VC, iter([VE, CE])) == (VE,)


def test_a_call_that_does_not_fit_names_the_rule():
    with pytest.raises(TypeError, match="dano_de_ataque"):
        combate.dano_de_ataque(4)
