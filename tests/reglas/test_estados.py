"""S1 to S6."""

import pytest
from taller import (
    ACIERTA,
    ARCO,
    CC,
    CE,
    FALLA,
    GANA,
    RC,
    RE,
    VC,
    VE,
    ante,
    campamento,
    objeto,
    pelea,
    pj,
    reglas,
    visitar,
)

import laberinto as lb
from laberinto import eventos as ev


def con(estado, **campos):
    return [pj("paco", estados=[estado], **campos), pj("ana")]


def ronda(g, *caras):
    return g("terminar paco")("terminar ana")("terminar ogro")("terminar orco", *caras, *GANA)


def cuarto(g):
    return g("levantar-campamento")("quedarse", 6, 6)


def test_s_receiving_a_condition_twice_does_nothing():
    g = pelea().imponer("dar-estado envenenado a paco")
    assert g.eventos[-1] == ev.EstadoGanado("paco", "envenenado")
    otra = g.imponer("dar-estado envenenado a paco durante 1 ronda")
    assert (otra.juego, otra.eventos[-1]) == (g.juego, ev.EstadoRepetido("paco", "envenenado"))
    assert pelea(con("dormido")).imponer("dar-estado maldito a ana; dar-estado maldito a ana")["ana"].pv == 10


@pytest.mark.parametrize("estado", ["envenenado", "desorientado", "obeso", "dormido", "atontado"])
def test_s1_s2_s3_s6_returning_removes_them(estado):
    assert not campamento(con(estado))("regresar")["paco"].estados


def test_s1_poison_bites_each_round_and_cuarto():
    g = ronda(pelea(con("envenenado")))
    assert (g.de_tipo("Danado"), g["ana"].pv) == ([ev.Danado("paco", 1, 9, None, "envenenado")], 10)
    assert campamento(con("envenenado"))("levantar-campamento")["paco"].pv == 9
    assert ronda(pelea(con("envenenado"), con=reglas(dano_envenenado="1d3")), 3)["paco"].pv == 7


def test_s1_a_round_cut_short_does_not_count_and_resting_cures():
    g = pelea([pj("paco", estados=["envenenado"])], [pj("ogro", pv=3)], exhaustos=["ogro"])
    assert g("atacar paco ogro terminar", *ACIERTA)["paco"].pv == 10
    g = campamento([pj("paco", estados=["envenenado", "atontado"]), pj("ana")])
    assert list(g("descansar paco pericia", 3, 3)["paco"].estados) == ["atontado"]
    assert "envenenado" in g("descansar ana pericia", 3, 3)["paco"].estados


def test_s2_no_points_from_any_source():
    g = pelea([pj("paco", estados=["desorientado"], valor=5), pj("ana", valor=5)])
    seis = g("atacar paco ogro", 6, 3)["paco"]
    assert (seis.puntos_comando, "desorientado" in seis.estados) == (0, True)
    assert g.imponer("ganar 1 comando a corte").corte[0].puntos_comando == 0
    assert g("atacar ana ogro", 6, 3)["ana"].puntos_comando == 1


@pytest.mark.parametrize("caras", [(6, 6), (1, 1)])
def test_s2_a_critico_or_a_pifia_removes_it_and_gives_none(caras):
    paco = pelea(con("desorientado"))("atacar paco ogro", *caras, 3, 3)["paco"]
    assert (paco.puntos_comando, paco.estados) == (0, {})
    assert pelea(con("desorientado"))("atacar ana ogro", *caras, 3, 3)["paco"].estados


def test_s3_one_damage_per_move_of_his_own():
    g = pelea([*con("obeso", movimiento=2), pj("olmo", pv=0, pv_max=5, estados=["obeso"])])
    assert g(f"mover paco {CC}")["paco"].pv == 9
    assert g(f"mover paco {RC}")(f"movimiento-adicional paco {CC}")["paco"].pv == 8
    cargando = g(f"cargar paco olmo {RC}")
    assert (cargando["paco"].pv, cargando["olmo"].situacion) == (9, "inconsciente")
    assert g.imponer("empujar a paco")["paco"].pv == g(f"mover ana {RC}")["ana"].pv == 10
    assert visitar(campamento(con("obeso"))("levantar-campamento"), "b")["paco"].pv == 10
    assert pelea(con("obeso"), con=reglas(dano_obeso=3))(f"mover paco {RC}")["paco"].pv == 7


def test_s3_four_cuartos_with_no_meal():
    g = cuarto(cuarto(cuarto(campamento(con("obeso", objetos=[objeto("racion")])))))
    assert "obeso" in g["paco"].estados
    assert g("levantar-campamento").de_tipo("EstadoPerdido") == [ev.EstadoPerdido("paco", "obeso")]
    g = cuarto(cuarto(cuarto(cuarto(g("comer paco")))))
    assert "obeso" in g["paco"].estados
    assert not cuarto(g)["paco"].estados
    assert not cuarto(campamento(con("obeso"), con=reglas(lb.Reglas.meikyuu, cuartos_de_ayuno=1)))["paco"].estados


def test_s4_three_or_less_is_a_pifia():
    g = pelea([pj("paco", estados=["maldito"], valor=9), pj("ana", valor=9)])
    assert g("atacar paco ogro", 1, 2, 3, 3).prueba.pifia
    assert g("atacar paco ogro", 2, 2).prueba.exito
    assert g("atacar ana ogro", 1, 2).prueba.exito
    assert pelea(con("maldito"), con=reglas(pifia_maldito=4))("atacar paco ogro", 2, 2, 3, 3).prueba.pifia
    assert pelea(con("maldito"), con=reglas(pifia_hasta=4))("atacar paco ogro", 2, 2, 3, 3).prueba.pifia


def test_s4_only_an_effect_that_names_it_removes_it():
    g = campamento(con("maldito", objetos=[objeto("remedio")]))
    assert "maldito" in g("regresar").desenlace.corte[0].estados
    assert "maldito" in g.imponer("quitar-estado todos a paco; quitar-estado azar a paco")["paco"].estados
    assert not g("usar paco remedio")["paco"].estados
    pasajera = reglas(lb.Reglas.meikyuu, maldicion_permanente=False)
    assert not campamento(con("maldito"), con=pasajera)("regresar")["paco"].estados


def test_s5_a_sleeper_stays_exhausted_until_damage_wakes_him():
    g = pelea(con("dormido"))
    g.rechaza("terminar paco", "esta-dormido", "S5")
    g = g("terminar ana")("terminar ogro")("terminar orco", 1, 2)
    assert (g.ronda, g.exhausto("paco")) == (2, True)
    assert g("atacar ogro paco", *FALLA)["paco"].estados
    g = g("atacar ogro paco terminar", *ACIERTA)("terminar orco")
    assert (g["paco"].estados, g.espera.actores) == ({}, ("ana",))
    assert not g("terminar ana", *GANA).exhausto("paco")


def test_s5_falling_asleep_closes_his_activation():
    assert pelea()(f"mover paco {RC}").imponer("dar-estado dormido a paco").espera.actores == ("ana",)


def test_s5_a_second_sleep_is_damage_and_wakes_him():
    paco = pelea(con("dormido")).imponer("dar-estado dormido a paco", 4)["paco"]
    assert (paco.pv, paco.estados) == (6, {})
    assert pelea(con("dormido"), con=reglas(dano_dormido=2)).imponer("dar-estado dormido a paco")["paco"].pv == 8


def test_s5_ends_with_the_fight_or_the_cuarto():
    assert not pelea(con("dormido")).imponer("matar a enemigos")["paco"].estados
    g = campamento(con("dormido"))
    assert g.espera.actores == ("ana",)
    assert not g("levantar-campamento")["paco"].estados
    assert not ante("hostil")("entrar b", *GANA).imponer("dar-estado dormido a paco; matar a enemigos").exhausto("paco")


def test_s6_he_must_move_toward_the_nearest_enemy_on_his_feet():
    enemigos = [pj("ogro"), pj("orco"), pj("rata", pv=0, pv_max=1)]
    g = pelea(con("atontado", movimiento=3), enemigos, {"paco": VE, "ogro": RC, "orco": CC, "rata": RE})
    assert [str(a) for a in lb.acciones_legales(g.juego, "paco")] == [f"mover paco {RC}", f"mover paco {VC}"]
    for otra in ("terminar paco", f"mover paco {RE}", f"mover paco {CC}", "cooperar paco ana"):
        g.rechaza(otra, "obligado", "S6")
    assert g.legales("terminar") == ["terminar ana"]
    assert g(f"mover paco {VC}").legales("terminar") == ["terminar paco"]
    empate = pelea(con("atontado"), zonas={"paco": VE, "ogro": RC, "orco": CE})
    assert empate.legales("mover paco") == [f"mover paco {VC}", f"mover paco {RE}"]


def test_s6_he_is_free_if_an_enemy_is_in_range_or_he_cannot_move():
    lejos = {"ogro": RE, "orco": RE}
    assert pelea(con("atontado", objetos=[ARCO]), zonas=lejos, iluminada=True).legales("terminar paco")
    assert not pelea(con("atontado", objetos=[ARCO]), zonas=lejos).legales("terminar paco")
    assert pelea(con("atontado", movimiento=0), zonas=lejos).legales("terminar paco")
    assert pelea(con("atontado", objetos=[])).legales("terminar paco")
    assert campamento(con("atontado")).legales("descansar paco")


def test_s6_his_blow_goes_to_a_random_enemy_in_range():
    enemigos = [pj("ogro"), pj("lejano"), pj("rata", pv=0, pv_max=1), pj("orco", defensa=9)]
    g = pelea(con("atontado"), enemigos, {"lejano": CE})
    desviado = g("atacar paco ogro", 2, 4, 5)
    assert (desviado["orco"].pv, desviado["ogro"].pv, desviado.prueba.dificultad) == (7, 10, 9)
    assert desviado.eventos[0] == ev.Tirado("blanco", "paco", "1d2", (2,), 2)
    assert g("atacar paco orco", 1, *ACIERTA)["ogro"].pv == 7
    assert "pie" in str(g.rechaza("atacar paco rata", "vetada", "S6"))
    assert g("atacar ana rata", *ACIERTA)["rata"].situacion == "muerto"
    assert pelea(con("atontado"), enemigos[:3], {"lejano": CE})("atacar paco ogro", *ACIERTA)["ogro"].pv == 7
