"""C11."""

import pytest
from taller import CC, CE, RC, RE, VC, VE, pelea, pj


def test_c11_an_enemy_can_be_carried():
    g = pelea(enemigos=[pj("ogro"), pj("orco", pv=0, pv_max=9)])
    assert f"cargar paco orco {RC}" in g.legales()
    assert g(f"cargar paco orco {RC}").zona_de("orco") == RC


def test_c11_nobody_carries_himself():
    pelea().rechaza(f"cargar paco paco {RC}", "no-esta-inconsciente")


@pytest.mark.parametrize(("paco", "ana", "hacia"), [(RC, VC, VC), (VE, VC, RE), (CE, RE, CE)])
def test_c11_a_body_does_not_advance_out_of_an_obstructed_zone(paco, ana, hacia):
    g = pelea([pj("paco"), pj("ana", pv=0, pv_max=9)], [pj("ogro", valor=5)], {"paco": paco, "ana": ana, "ogro": ana})
    assert ana in str(g.rechaza(f"cargar paco ana {hacia}", "avance-obstruido", "Z3"))


def test_c11_a_body_can_be_pulled_back_out_of_an_obstructed_zone():
    g = pelea([pj("paco"), pj("ana", pv=0, pv_max=9)], [pj("ogro", valor=5)], {"paco": RC})
    assert g(f"cargar paco ana {CC}").zona_de("ana") == RC
