"""S6."""

import pytest
from taller import ACIERTA, CE, RC, VC, VE, pelea, pj

import laberinto as lb


def tras_matar_al_ogro(orco, **campos):
    corte = [pj("paco", estados=["atontado"], **campos), pj("ana")]
    return pelea(corte, [pj("ogro", pv=1), pj("orco")], {"orco": orco})("atacar paco ogro terminar", *ACIERTA)


def test_s6_a_blow_that_was_to_end_the_activation_does_not_skip_the_move():
    assert tras_matar_al_ogro(CE).legales() == [f"mover paco {VE}"]


def test_s6_it_does_end_it_if_he_cannot_move():
    assert tras_matar_al_ogro(CE, movimiento=0).activacion is None


def test_s6_it_does_end_it_if_another_enemy_is_in_range():
    lanza = lb.Arma("lanza", dano=3, alcance=1, a_distancia=False)
    g = pelea(
        [pj("paco", estados=["atontado"], objetos=[lanza]), pj("ana")], [pj("ogro", pv=1), pj("orco")], {"orco": VE}
    )
    assert g("atacar paco ogro terminar", 1, *ACIERTA).activacion is None


def lejos_de_todos():
    corte = [pj("paco", estados=["atontado"]), pj("ana", pv=0, pv_max=9)]
    return pelea(corte, zonas={"paco": RC, "ogro": CE, "orco": CE})(f"mover paco {VC}")


@pytest.mark.parametrize("accion", ["movimiento-adicional paco", "cargar paco ana"])
def test_s6_he_does_not_move_away_while_nobody_is_in_range(accion):
    lejos_de_todos().rechaza(f"{accion} {RC}", "vetada", "S6")


@pytest.mark.parametrize("accion", ["movimiento-adicional paco", "cargar paco ana"])
def test_s6_he_may_come_nearer_still(accion):
    assert lejos_de_todos()(f"{accion} {VE}").zona_de("paco") == VE


def test_s6_he_may_back_away_from_an_enemy_in_range():
    g = pelea([pj("paco", estados=["atontado"]), pj("ana")])
    assert g(f"movimiento-adicional paco {RC}").zona_de("paco") == RC
