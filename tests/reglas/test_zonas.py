"""Z1 to Z5."""

import pytest
from taller import ACIERTA, ARCO, CC, CE, ESPADA, GANA, RC, RE, VC, VE, campamento, objeto, pelea, pj, reglas

import laberinto as lb
from laberinto import zonas

LUZ = objeto("fragmento-de-estrella")


def test_z1_six_zones_in_a_line():
    assert list(lb.Zona) == [
        "cuartel-corte",
        "retaguardia-corte",
        "vanguardia-corte",
        "vanguardia-enemiga",
        "retaguardia-enemiga",
        "cuartel-enemigo",
    ]
    assert [zonas.cuartel(b) for b in ("corte", "enemigos")] == [CC, CE]
    assert [zonas.vanguardia(b) for b in ("corte", "enemigos")] == [VC, VE]
    assert zonas.distancia("Cuartel enemigo", RC) == zonas.distancia(RC, CE) == 4
    assert [zonas.avanzar(VC, "corte"), zonas.avanzar(VC, "enemigos")] == [VE, RC]
    assert [zonas.avanzar(VC, "corte", 9), zonas.avanzar(VC, "corte", -9)] == [CE, CC]
    assert [zonas.es_avance(VC, hasta, "corte") for hasta in (RC, VC, VE)] == [False, False, True]
    assert zonas.es_avance(VC, RC, "enemigos")
    with pytest.raises(lb.ValorInvalido, match="vanguardia-corte"):
        zonas.distancia("vanguardia-cort", VC)


def test_z2_one_zone_or_two_with_a_mount():
    assert [zonas.camino(RC, VE), zonas.camino(VE, RC), zonas.camino(VC, VC)] == [(RC, VC, VE), (VE, VC, RC), (VC,)]
    corte = [pj("paco", movimiento=2), pj("ana"), pj("olmo", objetos=[objeto("montura")])]
    g = pelea(corte, zonas={"ogro": CE, "orco": CE})
    assert g.legales("mover ana") == [f"mover ana {zona}" for zona in (RC, VE)]
    assert g.legales("mover paco") == [f"mover paco {zona}" for zona in (CC, RC, VE, RE)]
    assert len(g.legales("mover olmo")) == 4
    g.rechaza(f"mover ana {RE}", "zona-lejana", "Z2")
    g.rechaza(f"mover ana {VC}", "ya-esta-ahi", "Z2")
    assert g(f"mover paco {RE}").eventos == (lb.eventos.Movido("paco", VC, RE, True),)


def test_z3_the_higher_valor_advances():
    assert [zonas.avance_obstruido(valor, 2) for valor in (1, 2, 3)] == [True, True, False]
    assert [zonas.avance_obstruido(valor, 2, empate_obstruye=False) for valor in (1, 2)] == [True, False]
    fuertes = [pj("paco", valor=2), pj("ana", valor=2)], [pj("ogro", valor=3)]
    assert pelea(*fuertes)(f"mover paco {VE}").zona_de("paco") == VE
    pelea(*fuertes, {"ana": RC}).rechaza(f"mover paco {VE}", "avance-obstruido", "Z3")
    pelea(*fuertes, bando_activo="enemigos").rechaza(f"mover ogro {RC}", "avance-obstruido")


def test_z3_a_tie_blocks_both_but_never_going_back():
    pelea().rechaza(f"mover paco {VE}", "avance-obstruido")
    pelea().rechaza(f"movimiento-adicional paco {VE}", "avance-obstruido")
    pelea(bando_activo="enemigos").rechaza(f"mover ogro {RC}", "avance-obstruido")
    assert pelea()(f"mover paco {RC}").zona_de("paco") == RC
    assert pelea().imponer("avanzar 2 a paco").zona_de("paco") == RE
    assert pelea(con=reglas(empate_obstruye=False))(f"mover paco {VE}").zona_de("paco") == VE


@pytest.mark.parametrize("impedido", [{"estados": ["dormido"]}, {"pv": 0, "pv_max": 9}, {"situacion": "rendido"}])
def test_z3_only_those_awake_and_standing_count(impedido):
    g = pelea([pj("paco")], [pj("ogro", valor=9, **impedido), pj("orco")], {"orco": CE})
    assert g(f"mover paco {VE}").zona_de("paco") == VE
    pelea([pj("paco"), pj("ana", valor=9, **impedido)]).rechaza(f"mover paco {VE}", "avance-obstruido")


def test_z3_is_tested_in_every_zone_left_with_the_mover_in_the_sum():
    def jinete(valor):
        corte = [pj("paco", valor=valor, movimiento=2), pj("ana", valor=1)]
        return pelea(corte, [pj("ogro", valor=3)], {"ana": VE, "ogro": VE})

    assert jinete(3)(f"mover paco {RE}").zona_de("paco") == RE
    assert VE in str(jinete(2).rechaza(f"mover paco {RE}", "avance-obstruido"))
    assert jinete(2)(f"mover paco {VE}").zona_de("paco") == VE


def test_z4_on_its_own():
    assert [zonas.romper_filas(4, lb.DadosFijos([n])) for n in (3, 4, 5)] == [(1, True), (0, True), (0, False)]
    assert zonas.romper_filas(1, lb.DadosFijos([1]), dados="1d6-3") == (1, True)
    with pytest.raises(lb.ValorInvalido):
        zonas.romper_filas(0, lb.DadosFijos([1]))


def test_z4_opens_the_zone_for_that_side_until_the_round_ends():
    g = pelea([pj("paco"), pj("ana", subordinados=5)])("romper-filas ana", 3)
    assert (g["ana"].subordinados, g.exhausto("ana"), g.activacion) == (2, False, None)
    assert (g.eventos[0].motivo, g.eventos[0].actor) == ("romper-filas", "ana")
    assert g.eventos[-1] == lb.eventos.FilasRotas("ana", VC, True)
    assert g(f"mover paco {VE}").zona_de("paco") == VE
    g.rechaza("romper-filas ana", "no-hay-obstruccion", "Z4")
    g = g("terminar paco")("terminar ana")
    g.rechaza(f"mover ogro {RC}", "avance-obstruido")
    g("terminar ogro")("terminar orco", *GANA).rechaza(f"mover paco {VE}", "avance-obstruido")


def test_z4_too_few_are_all_lost():
    corte = [pj("paco", subordinados=1)]
    g = pelea(corte)("romper-filas paco", 2)
    assert (g["paco"].subordinados, g.eventos[-1].abierto) == (0, False)
    g.rechaza(f"mover paco {VE}", "avance-obstruido")
    g.rechaza("romper-filas paco", "sin-subordinados", "Z4")
    blandas = reglas(romper_filas_exige_pago=False, dados_romper_filas="1d8")
    assert pelea(corte, con=blandas)("romper-filas paco", 8)(f"mover paco {VE}").zona_de("paco") == VE


def test_z4_is_an_interruption():
    corte = [pj("paco"), pj("ana", subordinados=9), pj("olmo", subordinados=9, estados=["dormido"])]
    g = pelea(corte, exhaustos=["ana"])("atacar paco ogro", *ACIERTA)
    assert g.legales("romper") == ["romper-filas ana"]
    assert g("romper-filas ana", 1)(f"mover paco {VE}").zona_de("paco") == VE
    g.rechaza("romper-filas olmo", "esta-dormido")
    assert pelea(corte, bando_activo="enemigos")("romper-filas ana", 1)["ana"].subordinados == 8
    pelea(corte, zonas={"ana": CE, "ogro": CE}).rechaza("romper-filas ana", "no-hay-obstruccion")
    campamento(corte).rechaza("romper-filas ana", "fase-equivocada")


def test_z5_a_fragment_lights_three_zones():
    assert zonas.iluminadas([VC]) == {RC, VC, VE}
    assert zonas.iluminadas([CC, CE], radio_de_luz=0) == {CC, CE}
    assert pelea().zonas_iluminadas() == set()
    assert pelea(iluminada=True).zonas_iluminadas() == set(lb.Zona)
    caido = pj("orco", pv=0, pv_max=3, situacion="muerto", objetos=[ESPADA, LUZ])
    assert pelea(enemigos=[pj("ogro"), caido], zonas={"orco": CE}).zonas_iluminadas() == {RE, CE}
    assert len(pelea([pj("ana", objetos=[LUZ])], con=reglas(radio_de_luz=2)).zonas_iluminadas()) == 5


def test_z5_light_serves_both_sides():
    g = pelea([pj("ana", objetos=[LUZ])], [pj("ogro", objetos=[ARCO])], {"ogro": RE}, bando_activo="enemigos")
    assert g("atacar ogro ana", *ACIERTA)["ana"].pv == 8
    assert campamento(iluminada=True).iluminada
    assert not campamento(iluminada=True)("levantar-campamento")("entrar b").iluminada
