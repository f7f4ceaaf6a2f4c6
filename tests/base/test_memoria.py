"""The kernel's memory, and the methods that its values share."""

import attrs
import pytest

import laberinto as lb
from laberinto.base.memoria import por_identidad, por_posicion, una


def test_an_answer_is_remembered_for_one_position_only():
    llamadas = []
    doble = por_posicion(lambda juego, veces: llamadas.append(veces) or juego * veces)
    uno, otro = [1], [2]
    assert [doble(uno, 2), doble(uno, 2), doble(uno, 1), doble(otro, 2)] == [[1, 1], [1, 1], [1], [2, 2]]
    assert llamadas == [2, 1, 2]


def test_a_value_that_is_gone_does_not_lend_its_answer_to_another():
    primero = por_identidad(lambda lista: lista[0])
    assert [primero([n]) for n in range(3000)] == list(range(3000))


def test_a_value_that_is_built_once_is_still_checked():
    assert una(lb.acciones.Terminar, "paco") is una(lb.acciones.Terminar, "paco")
    with pytest.raises(lb.ValorInvalido):
        una(lb.acciones.Terminar, 3)


def test_an_action_found_legal_in_one_position_is_checked_again_in_another():
    juego = lb.montar_combate([lb.Personaje("paco", pv=9)], [lb.Personaje("ogro", pv=9)])
    accion = lb.sugerir(juego)
    despues, _ = lb.aplicar(juego, accion, lb.DadosFijos([]))
    with pytest.raises(lb.AccionIlegal):
        lb.aplicar(despues, accion, lb.DadosFijos([]))


def test_values_compare_and_print_as_attrs_would_have_them():
    escapar = lb.acciones.Escapar("paco", dados=1)
    assert repr(escapar) == "Escapar(actor='paco', dados=1)"
    assert len({escapar, attrs.evolve(escapar), attrs.evolve(escapar, dados=0)}) == 2
    assert lb.acciones.Terminar("paco") != lb.acciones.Rendirse("paco")
