"""C1 to C12 and C15 to C18."""

import pytest
from taller import (
    ACIERTA,
    ARCO,
    CC,
    CE,
    ESPADA,
    FALLA,
    GANA,
    PIERDE,
    RC,
    RE,
    VC,
    VE,
    ante,
    campamento,
    empezar,
    objeto,
    pelea,
    pj,
    reglas,
)

import laberinto as lb
from laberinto import eventos as ev
from laberinto import zonas

LUZ = objeto("fragmento-de-estrella")
CAIDO = {"pv": 0, "pv_max": 10}


def test_c1_the_representative_rolls_against_the_wisest_able_enemy():
    enemigos = [pj("ogro", sabiduria=2), pj("orco", sabiduria=1), pj("sabio", sabiduria=9, estados=["dormido"])]
    corte = [pj("paco", sabiduria=1), pj("ana", sabiduria=5)]
    g = empezar(corte, enemigos, 4, 4)
    assert (g.bando_activo, g.prueba.total, g.prueba.dificultad) == ("corte", 9, 9)
    assert [(e.tipo, e.atributo, e.actor) for e in g.de_tipo("Probado")] == [("estrategia", "sabiduria", "paco")]
    assert g.eventos[-1] == ev.TurnoIniciado("corte")
    assert empezar(corte, enemigos, 4, 3).bando_activo == "enemigos"
    assert empezar(lb.Corte(corte, representante="ana"), enemigos, 4, 3).prueba.total == 12
    assert empezar(corte, enemigos[2:], 3, 3).prueba.dificultad == 7
    assert empezar(corte, enemigos, 4, 3, con=reglas(dificultad_estrategia=1)).prueba.dificultad == 3


def test_c1_a_stand_in_or_no_roll():
    duerme = pj("paco", sabiduria=9, estados=["dormido"])
    g = empezar([duerme, pj("ana"), pj("olmo", sabiduria=2)], [pj("ogro")], 3, 3)
    assert g.de_tipo("Probado")[0].actor == "olmo"
    assert empezar([duerme], [pj("ogro")]).de_tipo("TurnoIniciado") == [ev.TurnoIniciado("enemigos")]


def test_c2_any_order_but_one_activation_at_a_time():
    g = pelea()
    assert g.espera == lb.Pendiente("activacion", "corte", ("paco", "ana"))
    g.rechaza("terminar ogro", "no-es-su-turno", "C2")
    g = g(f"mover ana {RC}")
    assert (g.espera.actores, g.exhausto("ana")) == (("ana",), False)
    assert "Ana" in str(g.rechaza("atacar paco ogro", "activacion-abierta", "C2"))
    assert not g.legales("terminar paco")


def test_c2_what_is_left_of_a_move_is_lost():
    g = pelea([pj("paco", movimiento=2, valor=1), pj("ana")], zonas={"paco": RC})(f"mover paco {VC}")
    g.rechaza(f"mover paco {VE}", "ya-se-ha-movido", "C2")
    g = g("atacar paco ogro", *ACIERTA)
    assert (g.activacion, g.eventos[-1]) == (None, ev.ActivacionTerminada("paco"))
    g.rechaza(f"mover paco {VE}", "esta-exhausto", "C3")


def test_c3_after_acting_only_the_move_is_left():
    g = pelea([pj("paco", movimiento=0), pj("ana")])("atacar paco ogro", *FALLA)
    assert (g.exhausto("paco"), g.legales()) == (True, ["terminar paco"])
    g.rechaza("atacar paco ogro", "esta-exhausto", "C3")
    g = pelea()("atacar paco ogro", *FALLA)
    assert g.legales() == [f"mover paco {RC}", "terminar paco"]
    assert g(f"mover paco {RC}").espera.actores == ("ana",)
    assert pelea()("atacar paco ogro terminar", *FALLA).espera.actores == ("ana",)


def test_c3_the_turn_passes_when_nobody_is_left():
    g = pelea([pj("paco"), pj("ana"), pj("olmo", **CAIDO)])("terminar ana")
    assert (g.bando_activo, g.exhausto("ana")) == ("corte", True)
    g = g("terminar paco")
    assert (g.bando_activo, g.ronda) == ("enemigos", 1)


def test_c4_range():
    assert [zonas.al_alcance(VC, z, 2, alcance_minimo=1) for z in lb.Zona] == [True, True, False, True, True, False]
    assert zonas.al_alcance(VC, VC, 0)
    ballesta = lb.Arma("ballesta", dano=4, alcance=3, alcance_minimo=2)
    g = pelea([pj("ana", objetos=[ESPADA, ballesta, ARCO])], zonas={"orco": VE}, iluminada=True)
    g.rechaza("atacar ana orco espada", "fuera-de-alcance", "C4")
    g.rechaza("atacar ana orco ballesta", "fuera-de-alcance")
    assert g("atacar ana ogro arco", *ACIERTA)["ogro"].pv == 8
    assert g("atacar ana ogro", *ACIERTA).de_tipo("Atacado")[0].arma == "espada"
    assert g("atacar ana orco", *ACIERTA).de_tipo("Atacado")[0].arma == "arco"
    assert [p.id for p in g.a_tiro("ana", ESPADA)] == ["ogro"]
    assert [p.id for p in g.a_tiro("ana", ARCO)] == ["ogro", "orco"]
    assert "Espada" in str(pelea(zonas={"ogro": VE}).rechaza("atacar paco ogro", "fuera-de-alcance"))


def test_c4_anything_else_does_one_damage():
    g = pelea([pj("paco", objetos=[objeto("racion"), ESPADA]), pj("ana", objetos=[])], zonas={"orco": VE})
    assert g("atacar paco ogro", *ACIERTA)["ogro"].pv == 7
    con_racion = g("atacar paco ogro racion", *ACIERTA)
    assert (con_racion["ogro"].pv, con_racion.de_tipo("Atacado")[0].nombre) == (9, "Ración")
    assert g("atacar paco ogro manos", *ACIERTA)["ogro"].pv == g("atacar ana ogro", *ACIERTA)["ogro"].pv == 9
    g.rechaza("atacar paco orco racion", "fuera-de-alcance")
    g.rechaza(lb.acciones.Atacar("ana", "ogro", "espada"), "no-lo-tiene", "C4")
    assert g.legales("atacar ana") == ["atacar ana ogro manos", "atacar ana ogro manos contenerse"]
    assert len(g.legales("atacar paco")) == 6
    fuertes = pelea([pj("ana", objetos=[])], con=reglas(dano_improvisado="1d3"))
    assert fuertes("atacar ana ogro", *ACIERTA, 3)["ogro"].pv == 7


def test_c4_the_target_is_an_enemy_still_in_the_fight():
    g = pelea(enemigos=[pj("ogro"), pj("orco", situacion="rendido"), pj("rata", situacion="muerto", **CAIDO)])
    g.rechaza("atacar paco ana", "no-es-enemigo", "C4")
    g.rechaza("atacar paco orco", "esta-rendido", "H6")
    g.rechaza("atacar paco rata", "esta-muerto")
    g.rechaza(lb.acciones.Atacar("paco", "nadie"), "personaje-desconocido")
    g.rechaza(lb.acciones.Atacar("nadie", "ogro"), "personaje-desconocido")


def test_c5_a_ranged_weapon_needs_light_on_the_target():
    def arquera(*objetos, con=None, **campos):
        return pelea([pj("ana", objetos=objetos, **campos)], zonas={"orco": RE}, con=con)

    arquera(ARCO).rechaza("atacar ana ogro arco", "a-oscuras", "C5")
    arquera(ESPADA, ARCO, LUZ).rechaza("atacar ana orco", "a-oscuras")
    assert [p.id for p in arquera(ARCO, LUZ).a_tiro("ana", ARCO)] == ["ogro"]
    assert arquera(ARCO)("atacar ana ogro", *ACIERTA).de_tipo("Atacado")[0].arma == "manos"
    assert arquera(ARCO, ve_en_oscuridad=True)("atacar ana orco", *ACIERTA)["orco"].pv == 8
    lanza = lb.Arma("lanza", dano=2, alcance=2, a_distancia=False)
    assert arquera(lanza)("atacar ana orco", *ACIERTA)["orco"].pv == 8
    a_tientas = arquera(ARCO, con=reglas(luz_en_la_propia_zona=False))
    assert [p.id for p in a_tientas.a_tiro("ana", ARCO)] == ["ogro"]
    assert [zonas.hay_luz_para(arma, VE, [VC]) for arma in (ARCO, lanza)] == [False, True]


def test_c6_valor_against_defensa():
    g = pelea([pj("paco", valor=2, pericia=9)], [pj("ogro", pericia=2), pj("orco", defensa=5)])
    acierto = g("atacar paco ogro", 3, 4)
    assert acierto.eventos == (
        ev.Atacado("ataque", "valor", "paco", "ogro", acierto.prueba, "espada", "Espada", False, False),
        ev.Danado("ogro", 3, 7, "paco", "ataque"),
    )
    assert g("atacar paco ogro", 3, 3)["ogro"].pv == 10
    assert g("atacar paco orco", 1, 2)["orco"].pv == 7


def test_c7_the_table_comes_before_the_damage():
    criticos = lb.Tabla("2d6", [lb.Fila(2, 6, "poco", "sumar-dano 1"), lb.Fila(7, 12, "mucho", "multiplicar-dano 2")])
    con = reglas(tablas={"criticos": criticos, "pifias": "danar 2; danar 1 a objetivo"})
    g = pelea([pj("paco", objetos=[lb.Arma("maza", dano="1d6")])], con=con)
    assert g("atacar paco ogro", 6, 6, 1, 2, 4)["ogro"].pv == 5
    doble = g("atacar paco ogro", 6, 6, 5, 6, 4)
    assert doble["ogro"].pv == 2
    assert doble.de_tipo("Consultado") == [ev.Consultado("criticos", "paco", 11, "mucho", True)]
    assert doble.de_tipo("Tirado") == [
        ev.Tirado("criticos", "paco", "2d6", (5, 6), 11),
        ev.Tirado("dano", "paco", "1d6", (4,), 4),
    ]
    pifia = g("atacar paco ogro", 1, 1, 3, 3)
    assert pifia.de_tipo("Danado") == [
        ev.Danado("paco", 2, 8, None, "pifias"),
        ev.Danado("ogro", 1, 9, "paco", "pifias"),
    ]


def test_c8_hostility_toward_him_and_his_kind_adds_up():
    paco = pj("paco", hostilidad={"ogro": 1, "gigante": 2})
    g = pelea([paco], [pj("ogro", tipo="gigante"), pj("orco", tipo="gigante"), pj("rata")])
    assert [g(f"atacar paco {id}", *ACIERTA)[id].pv for id in ("ogro", "orco", "rata")] == [4, 5, 7]
    assert paco.hostilidad_hacia(pj("ogro", tipo="ogro")) == 1


def test_c9_the_other_sides_cuartel_gives_two():
    def total(zona, actor="paco", objetivo="ogro", **cambios):
        bando = "corte" if actor == "paco" else "enemigos"
        g = pelea(zonas={"paco": zona, "ogro": zona}, bando_activo=bando, con=reglas(**cambios))
        return g(f"atacar {actor} {objetivo}", 2, 2).prueba.total

    assert [total(zona) for zona in (CC, RE, CE)] == [4, 4, 6]
    assert [total(zona, "ogro", "paco") for zona in (CC, CE)] == [6, 4]
    assert total(CC, "ogro", "paco", bono_cuartel_para_enemigos=False) == 4
    assert total(CE, bono_cuartel=1, bono_cuartel_para_enemigos=False) == 5


def test_c10_holding_back():
    g = pelea()("atacar paco ogro contenerse", 4, 5)
    assert (g.prueba.total, g["ogro"].pv, g.de_tipo("Atacado")[0].contenido) == (7, 9, True)
    g = pelea(con=reglas(contenerse_al_ataque=1, contenerse_al_dano=0))("atacar paco ogro contenerse", 4, 4)
    assert (g.prueba.total, g["ogro"].pv) == (7, 7)


def test_c10_never_kills_and_skips_help_and_wounds():
    jefe = pj("ogro", pv=1, importante=True, objetos=[objeto("pocion")])
    g = pelea(enemigos=[jefe, pj("orco")])("atacar paco ogro contenerse terminar", 5, 5)
    assert (g["ogro"].situacion, g.de_tipo("Desmayado")) == ("inconsciente", [ev.Desmayado("ogro")])
    otra_vez = g("atacar ana ogro contenerse", 5, 5)
    assert (otra_vez["ogro"].situacion, otra_vez.de_tipo("Desmayado")) == ("inconsciente", [])


@pytest.mark.parametrize("fila", ["matar", "danar 50", "fijar-pv 0", "agonizar; sumar-dano 50"])
def test_c10_not_even_by_its_critico(fila):
    g = pelea(
        con=reglas(tablas={"criticos": f"{fila}; danar 50 a orco"}), enemigos=[pj("ogro"), pj("orco"), pj("rata")]
    )
    g = g("atacar paco ogro contenerse", 6, 6, 3, 3)
    assert (g["ogro"].situacion, g["ogro"].agonia, g["orco"].situacion) == ("inconsciente", None, "muerto")
    assert g["ogro"].pv <= 0


def test_c10_zero_damage_neither_wakes_nor_kills():
    g = pelea([pj("paco", objetos=[])], [pj("ogro", estados=["dormido"]), pj("orco", **CAIDO), pj("rata")])
    g1 = g("atacar paco ogro contenerse", 5, 5)
    assert (g1["ogro"].pv, "dormido" in g1["ogro"].estados) == (10, True)
    assert g.imponer("danar 0 a orco")["orco"].situacion == "inconsciente"


def cargando(paco, ana, **campos):
    corte = [pj("paco", **campos), pj("ana", **CAIDO), pj("olmo")]
    return pelea(corte, zonas={"paco": paco, "ana": ana, "olmo": CC, "ogro": VE, "orco": VE})


@pytest.mark.parametrize(
    ("antes", "hacia", "despues"),
    [
        ((VC, VC), RC, (RC, RC)),
        ((VC, VE), RC, (RC, VC)),
        ((RC, CC), VC, (VC, RC)),
        ((RC, CC), CC, (CC, CC)),
        ((CC, RC), CC, (CC, CC)),
        ((CE, RE), CE, (CE, CE)),
    ],
)
def test_c11_both_go_one_zone_the_same_way(antes, hacia, despues):
    g = cargando(*antes)
    assert f"cargar paco ana {hacia}" in g.legales()
    g = g(f"cargar paco ana {hacia}")
    assert (g.zona_de("paco"), g.zona_de("ana"), g.exhausto("paco")) == (*despues, True)
    assert all(e.voluntario == (e.actor == "paco") for e in g.de_tipo("Movido"))


def test_c11_limits():
    cargando(VC, CC).rechaza(f"cargar paco ana {RC}", "demasiado-lejos", "C11")
    cargando(VC, VC, movimiento=2).rechaza(f"cargar paco ana {CC}", "zona-lejana")
    cargando(VE, VE).rechaza(f"cargar paco ana {RE}", "avance-obstruido", "Z3")
    cargando(VC, VC).rechaza(f"cargar paco ana {CC}", "zona-lejana")
    cargando(CC, CC).rechaza(f"cargar paco ana {CC}", "ya-esta-ahi")
    cargando(VC, RC).rechaza(f"cargar paco ana {VC}", "ya-esta-ahi")
    cargando(RC, RC).rechaza(f"cargar paco olmo {CC}", "no-esta-inconsciente", "C11")


def test_c12_swapping_objects_with_an_ally_in_the_zone():
    pocion, garras = objeto("pocion"), lb.Arma("garras", dano=1, natural=True)
    corte = [pj("paco", objetos=[ESPADA, pocion, pocion, garras]), pj("ana", objetos=[ARCO]), pj("olmo")]
    g = pelea(corte, zonas={"olmo": RC})
    tras = g("intercambiar paco ana da=pocion,espada toma=arco")
    assert (tras["paco"].objetos, tras["ana"].objetos) == ((pocion, garras, ARCO), (pocion, ESPADA))
    assert (tras.exhausto("paco"), tras.exhausto("ana")) == (True, False)
    assert tras.eventos[-1] == ev.Entregado("ana", "paco", "arco", "Arco")
    assert g.legales("intercambiar paco") == [
        f"intercambiar paco ana {c}" for c in ("da=espada", "da=pocion", "toma=arco")
    ]
    g.rechaza("intercambiar paco olmo da=espada", "demasiado-lejos", "C12")
    g.rechaza("intercambiar paco ogro da=espada", "no-es-aliado")
    g.rechaza("intercambiar paco ana", "canje-vacio")
    g.rechaza("intercambiar paco ana da=espada,espada", "no-lo-tiene")
    g.rechaza(lb.acciones.Intercambiar("paco", "ana", da=["garras"]), "no-lo-tiene")
    g("rendirse ana").rechaza("intercambiar paco ana toma=arco", "esta-rendido")
    assert campamento(corte)("intercambiar olmo ana toma=arco")["ana"].objetos == ()


def test_c12_nobody_carries_more_than_the_limit_and_charges_follow_the_object():
    g = pelea([pj("paco"), pj("ana", objetos=[ARCO] * 100), pj("olmo", objetos=[ARCO] * 99)])
    g.rechaza("intercambiar paco ana da=espada", "demasiados-objetos")
    g.rechaza("intercambiar ana paco toma=espada", "demasiados-objetos")
    assert len(g("intercambiar paco olmo da=espada")["olmo"].objetos) == 100
    assert len(g("intercambiar paco ana da=espada toma=arco")["ana"].objetos) == 100
    assert len(g.imponer("dar-objeto racion a ana")["ana"].objetos) == 100
    vara = lb.Objeto("vara", uso="apoyo", cargas=2)
    g = pelea([pj("paco", objetos=[vara], gastos={"vara": 1}), pj("ana")])("intercambiar paco ana da=vara")
    assert (g["paco"].gastos, g["ana"].gastos) == ({}, {"vara": 1})


def test_c15_skills_cost_points_and_charges():
    rayo = lb.Habilidad("rayo", uso="apoyo", sobre="rival", radio=1, coste=1, cargas=1, efectos="danar yo.sabiduria")
    g = pelea(
        [pj("paco", sabiduria=4, habilidades=[rayo], puntos_comando=2), pj("ana", habilidades=[rayo])],
        zonas={"orco": RE, "ogro": VE},
    )
    assert g.legales("usar") == ["usar paco rayo ogro"]
    g.rechaza("usar paco rayo orco", "demasiado-lejos", "C15")
    g.rechaza("usar paco rayo ana", "objetivo-equivocado", "C15")
    g.rechaza("usar ana rayo ogro", "falta-comando")
    g.rechaza("usar paco espada", "no-se-usa-ahora", "L13")
    g.rechaza(lb.acciones.Usar("paco", "trueno"), "no-lo-tiene")
    g = g("usar paco rayo ogro")
    assert (g["paco"].puntos_comando, g.exhausto("paco")) == (1, True)
    assert (g.eventos[0], g.eventos[-1]) == (
        ev.Usado("paco", "ogro", "rayo", "Rayo"),
        ev.Danado("ogro", 4, 6, "paco", "rayo"),
    )
    g.imponer("liberar a paco").rechaza("usar paco rayo ogro", "sin-cargas")


def test_c15_an_object_is_used_up_with_its_last_charge():
    odre = lb.Objeto("odre", uso="apoyo", sobre="yo", consumible=True, cargas=2, efectos="curar 1; liberar")
    g = pelea([pj("paco", pv=1, pv_max=9, objetos=[odre]), pj("ana")])
    g.rechaza("usar paco odre ana", "objetivo-equivocado")
    assert g("usar paco odre")["paco"].objetos == (odre,)
    vacio = g("usar paco odre")("usar paco odre")["paco"]
    assert (vacio.objetos, vacio.gastos, vacio.pv) == ((), {}, 3)


def test_c15_whatever_the_narrador_allows():
    g = pelea()('improvisar paco "Vuelca el caldero" danar 2 a rivales; empujar')
    assert (g["ogro"].pv, g["orco"].pv, g.zona_de("paco"), g.exhausto("paco")) == (8, 8, RC, True)
    assert ev.Improvisado("paco", "Vuelca el caldero") in g.eventos
    g.rechaza('improvisar paco "Otra vez"', "esta-exhausto")
    pelea().rechaza('improvisar paco "x" danar 1 a nadie', "personaje-desconocido")
    assert campamento()('improvisar ana "Canta"').exhausto("ana")


def test_c16_one_more_move():
    g = pelea([pj("paco", movimiento=2), pj("ana")], zonas={"paco": CC, "ogro": CE, "orco": CE})
    for primero, segundo in (("mover", "movimiento-adicional"), ("movimiento-adicional", "mover")):
        tras = g(f"{primero} paco {VC}")(f"{segundo} paco {RE}")
        assert (tras.zona_de("paco"), tras.espera.actores, tras.eventos[0].voluntario) == (RE, ("ana",), True)
    g("cooperar paco ana").rechaza(f"movimiento-adicional paco {RC}", "esta-exhausto")
    g.rechaza(f"movimiento-adicional paco {VE}", "zona-lejana")


def test_c16_escaping():
    enemigos = [pj("ogro", defensa=9), pj("orco"), pj("rata", defensa=20, situacion="rendido")]
    g = pelea([pj("paco", pericia=1, puntos_comando=1), pj("ana")], enemigos, {"paco": CC, "ana": CC})
    fallo = g("escapar paco", 3, 4)
    assert (fallo.terminado, fallo.exhausto("paco"), fallo.prueba.dificultad) == (False, True, 9)
    assert fallo.de_tipo("Probado")[0].tipo == "escapar"
    exito = g("escapar paco dados=1", 1, 4, 4)
    assert (exito.terminado, exito.ganador, exito.huido, exito.espera) == (True, None, "corte", None)
    assert exito.eventos[-1] == ev.CombateTerminado(None, "corte")
    exito.rechaza("terminar ana", "juego-terminado")
    g.rechaza("escapar ana dados=1", "falta-comando")
    tumbado = pelea(enemigos=[pj("ogro", defensa=3), pj("orco", defensa=20, **CAIDO)], zonas={"paco": CC, "ana": CC})
    assert tumbado("escapar paco", 1, 2).prueba.dificultad == 7


def test_c16_all_allies_includes_the_unconscious_only():
    def con_ana(con=None, **campos):
        return pelea([pj("paco"), pj("ana", **campos)], zonas={"paco": CC}, con=con)

    assert "Ana" in str(con_ana().rechaza("escapar paco", "faltan-en-el-cuartel", "C16"))
    con_ana(**CAIDO).rechaza("escapar paco", "faltan-en-el-cuartel")
    assert con_ana(situacion="muerto", **CAIDO).legales("escapar") == ["escapar paco"]
    assert con_ana(situacion="rendido").legales("escapar") == ["escapar paco"]
    assert con_ana(reglas(escapar_exige_inconscientes=False), **CAIDO).legales("escapar") == ["escapar paco"]


def monstruos_en_fuga(**sala):
    g = ante("hostil", zonas={"trasgo": CE}, **sala)
    return g("entrar b", *PIERDE).imponer("danar 1 a enemigos")("escapar trasgo-1", 4, 4)


def test_c16_the_narrador_places_escaping_monsters():
    g = monstruos_en_fuga()
    assert g.espera == lb.Pendiente("refugio", None)
    assert g.legales() == ["refugiar", "refugiar a", "refugiar c", "refugiar d"]
    g.rechaza("refugiar b", "refugio-ocupado", "C16")
    g.rechaza(lb.acciones.Refugiar("z"), "sala-desconocida")
    g.rechaza("levantar-campamento", "espera-del-narrador", "C16")
    g.rechaza("continuar", "espera-del-narrador")
    g.imponer('arbitrar "x"').rechaza("refugiar", "espera-del-narrador", "C15")
    alli = g("refugiar c")
    assert (alli.fase, alli.enemigos, alli.eventos[0]) == (
        "campamento",
        (),
        ev.Refugiado("c", "C", audiencia="narrador"),
    )
    alli.rechaza("refugiar", "nada-que-responder", "C16")
    otra_vez = alli("levantar-campamento")("entrar c", *GANA)
    assert (otra_vez.fase, otra_vez["trasgo-1"].pv) == ("combate", 2)
    atras = g("refugiar a")
    assert (atras.eventos[0].audiencia, atras.transitable("a")) == ("todos", False)
    assert g.imponer("matar a enemigos").fase == "campamento"


def test_c16_a_boss_who_is_gone_is_not_defeated():
    g = monstruos_en_fuga(jefe="trasgo")
    assert not g("refugiar")("regresar").desenlace.victoria
    cazado = g("refugiar c")("levantar-campamento")("entrar c", *GANA).imponer("matar a enemigos")
    assert cazado("regresar").desenlace.victoria


def test_c17_a_new_round():
    g = pelea()("terminar paco")("terminar ana")("terminar ogro")("terminar orco", *PIERDE)
    assert (g.ronda, g.bando_activo, g.exhaustos) == (2, "enemigos", set())
    assert g.eventos[1:3] == (ev.RondaTerminada(1), ev.RondaIniciada(2))
    assert g("terminar ogro")("terminar orco").espera.actores == ("paco", "ana")


def test_c18_a_side_with_nobody_standing_loses():
    g = pelea([pj("paco")], [pj("ogro", pv=3)])("atacar paco ogro", *ACIERTA)
    assert (g.terminado, g.ganador, g.huido, g.bando_activo, g.activacion, g.legales()) == (
        True,
        "corte",
        None,
        None,
        None,
        [],
    )
    assert pelea([pj("paco")])("rendirse paco").ganador == "enemigos"
    assert not pelea([pj("paco", estados=["dormido"])]).terminado
    assert pelea().imponer("matar a todos").ganador == "enemigos"
    benevolas = pelea(con=reglas(caida_mutua_es_derrota=False))
    assert [benevolas.imponer(f"matar a {quien}").ganador for quien in ("todos", "corte")] == ["corte", "enemigos"]
    assert empezar([pj("paco")], [pj("ogro", **CAIDO)]).ganador == "corte"


def test_c18_no_winner():
    g = pelea().imponer("dar-estado dormido a todos")
    assert (g.terminado, g.ganador, g.huido, g.ronda) == (True, None, None, 1)
    duelo = [pj("paco")], [pj("ogro")]
    assert pelea(*duelo, ronda=99)("terminar paco")("terminar ogro", *GANA).ronda == 100
    ultima = pelea(*duelo, ronda=100)("terminar paco")("terminar ogro")
    assert (ultima.terminado, ultima.ganador, ultima.ronda) == (True, None, 100)
    assert (
        pelea(*duelo, ronda=100, con=reglas(limite_de_rondas=0))("terminar paco")("terminar ogro", *GANA).ronda == 101
    )
    como_huida = ante("hostil")("entrar b", *GANA).imponer("dar-estado dormido a todos")
    assert (como_huida.sala, como_huida.fase) == ("a", "entrar")


def test_c4_what_each_side_has_in_its_sights():
    g = pelea([pj("paco"), pj("ana", **CAIDO)], [pj("ogro"), pj("orco", situacion="rendido")])
    assert [[p.id for p in g.a_tiro(id, ESPADA)] for id in ("paco", "ogro")] == [["ogro"], ["paco"]]
    assert [p.id for p in g.miembros("corte")] == ["paco", "ana"]
    for preguntar in (g.bando_de, g.zona_de):
        with pytest.raises(lb.ValorInvalido, match="nadie con el id"):
            preguntar("eva")


def test_c15_a_support_action_is_for_a_fight_or_a_camp():
    assert "combate, campamento" in str(ante("hostil").rechaza("cooperar paco ana", "fase-equivocada"))
    assert (
        pelea()("cooperar paco ana").imponer("retirar a orco")("terminar paco")("examinar ana", 1, 2).prueba.total == 4
    )
