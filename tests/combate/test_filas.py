"""Z4, in a fight."""

import pytest
from taller import CC, CE, FALLA, RC, RE, VC, VE, pelea, pj


def jinete(*, ana=VC, **campos):
    """Paco rides three zones, and the ogro bars the way out of the enemy's vanguardia."""
    corte = [pj("paco", **{"movimiento": 3, "subordinados": 9, **campos}), pj("ana", subordinados=9)]
    return pelea(corte, [pj("ogro", valor=2), pj("orco")], {"ana": ana, "ogro": VE, "orco": RC})


def con_la_brecha_abierta(**campos):
    return jinete(**campos)(f"mover paco {VE}")("romper-filas paco", 1)


def test_z4_a_rider_goes_on_with_what_was_left_of_his_move():
    assert con_la_brecha_abierta().legales("mover") == [f"mover paco {RE}", f"mover paco {CE}"]


def test_z4_he_goes_no_further_than_that():
    con_la_brecha_abierta(movimiento=2).rechaza(f"mover paco {CE}", "ya-se-ha-movido")


def test_z4_he_goes_on_only_once():
    con_la_brecha_abierta()(f"mover paco {RE}").rechaza(f"mover paco {CE}", "ya-se-ha-movido")


def test_z4_he_cannot_go_on_before_the_way_is_open():
    assert jinete()(f"mover paco {VE}").legales("mover") == []


def test_z4_an_ally_may_open_the_way_for_him():
    g = jinete(ana=VE, subordinados=0)(f"mover paco {VE}")("romper-filas ana", 1)
    assert g(f"mover paco {RE}").zona_de("paco") == RE


def test_z4_going_on_is_the_same_move_for_the_obese():
    assert con_la_brecha_abierta(estados=["obeso"])(f"mover paco {RE}")["paco"].pv == 9


@pytest.mark.parametrize("antes", ["cooperar paco ana", f"movimiento-adicional paco {VC}"])
def test_z4_his_activation_waits_for_it_even_if_he_has_acted(antes):
    g = jinete(ana=RC).imponer(f"colocar {RC} a paco; colocar {CC} a orco")(antes)(f"mover paco {VE}")
    g = g("romper-filas paco", 1)(f"mover paco {RE}")
    assert (g.zona_de("paco"), g.activacion) == (RE, None)


def test_z4_his_activation_closes_if_nobody_could_break_ranks():
    assert jinete(subordinados=0)("cooperar paco ana")(f"mover paco {VE}").activacion is None


def test_z4_going_on_with_an_extra_move_leaves_him_his_own():
    g = jinete(movimiento=2)(f"movimiento-adicional paco {VE}")("romper-filas paco", 1)(f"mover paco {RE}")
    assert g(f"mover paco {CE}").zona_de("paco") == CE


@pytest.mark.parametrize(
    "entremedias",
    [("atacar paco ogro", *FALLA), ("romper-filas ana", 1), (f"imponer empujar a paco; colocar {VE} a paco",)],
    ids=["an action", "a break elsewhere", "being moved"],
)
def test_z4_it_must_be_the_very_next_thing(entremedias):
    g = jinete(ana=RC)(f"mover paco {VE}")(*entremedias)("romper-filas paco", 1)
    assert g.legales("mover paco") == []


def test_z4_a_break_that_fails_loses_it():
    g = jinete(ana=VE, subordinados=1)(f"mover paco {VE}")("romper-filas paco", 6)("romper-filas ana", 1)
    assert g.legales("mover paco") == []
