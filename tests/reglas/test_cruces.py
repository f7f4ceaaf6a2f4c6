"""Where two rules meet."""

import pytest
from taller import (
    ACIERTA,
    CE,
    GANA,
    RC,
    RE,
    VC,
    VE,
    Guion,
    ante,
    campamento,
    expedicion,
    fila_de_salas,
    objeto,
    pelea,
    pj,
    reglas,
    visitar,
)

import laberinto as lb
from laberinto import eventos as ev

CRITICO, FILA, NADA = (6, 6), (3, 4), (6, 6)
JAULA = lb.Trampa("jaula", "anadir-monstruos 1 ogro; actitud hostil")


def llanas(**cambios):
    return reglas(lb.Reglas.meikyuu, **cambios)


def contra_paco(arma=None, **tablas):
    ogro = pj("ogro", objetos=[arma]) if arma else pj("ogro")
    return pelea([pj("paco", pv=1, pv_max=9), pj("ana")], [ogro], bando_activo="enemigos", con=reglas(tablas=tablas))


def test_h3_a_criticos_own_damage_and_the_blow_make_one_fall():
    g = contra_paco(criticos="danar 1")("atacar ogro paco", *CRITICO, *FILA, *FILA)
    assert (g["paco"].situacion, g["paco"].pv, len(g.de_tipo("Abatido"))) == ("inconsciente", -3, 1)
    heridas = "ganar dano cicatrices; anular-dano"
    g = contra_paco(criticos="danar 1", heridas_fatales=heridas)("atacar ogro paco", *CRITICO, *FILA, *FILA)
    assert (g["paco"].situacion, g["paco"].pv, g["paco"].rasgo("cicatrices")) == ("en-pie", 1, 4)


def test_h3_a_weapons_own_damage_is_part_of_the_same_fall():
    g = contra_paco(lb.Arma("tea", dano=3, al_acertar="danar 2"))("atacar ogro paco", *ACIERTA, *FILA)
    assert (g["paco"].situacion, g["paco"].pv) == ("inconsciente", -4)


def test_c8_a_weapon_reads_the_damage_that_it_did_and_needs_a_blow_that_lands():
    colmillo = lb.Arma("colmillo", dano=3, al_acertar="curar dano a yo; probar valor contra 7")
    corte, enemigos = [pj("paco", pv=1, pv_max=9, objetos=[colmillo])], [pj("ogro"), pj("rata", pv=1)]
    g = pelea(corte, enemigos, con=reglas(tablas={"criticos": "anular-dano"}))
    assert g("atacar paco ogro", *ACIERTA, *FILA)["paco"].pv == 4
    assert g("atacar paco rata", *ACIERTA)["paco"].pv == 4  # the dead make no check
    assert g("atacar paco ogro", *CRITICO, *FILA)["paco"].pv == 1


@pytest.mark.parametrize("plazo", ["", "durante 1 cuarto"])
def test_h3_a_deadline_set_as_a_cuarto_ends_leaves_the_next_one_to_be_healed_in(plazo):
    con = llanas(tablas={"heridas_fatales": f"agonizar {plazo}"})
    g = campamento([pj("ana"), pj("paco", pv=1, estados=["envenenado"])], con=con)("levantar-campamento", *FILA)
    assert g["paco"].situacion == "inconsciente"
    assert not g.imponer("quitar-estado envenenado a paco")("entrar b")("levantar-campamento")["paco"].vivo


def test_s5_a_sleep_that_comes_as_a_round_ends_lasts_the_next_round():
    trampa = lb.Trampa("gas", "dar-estado dormido durante 1 ronda", disparo="ronda")
    g = pelea(enemigos=[pj("ogro")], trampas=[trampa], exhaustos=["paco", "ana"])("terminar ogro", *GANA)
    assert (g.ronda, g.espera.actores) == (2, ("ana",))
    assert not g("terminar ana")("terminar ogro", *GANA)["paco"].estados


@pytest.mark.parametrize("plazo", ["2 rondas", "3 cuartos"])
def test_s5_any_sleep_ends_with_the_fight(plazo):
    g = pelea().imponer(f"dar-estado dormido durante {plazo} a paco; matar a enemigos")
    assert (g.terminado, g["paco"].estados) == (True, {})


def test_s4_a_curse_outlasts_death():
    g = campamento([pj("ana"), pj("paco", estados=["maldito", "obeso"])]).imponer("matar a paco")
    assert list(g.imponer("revivir a paco")["paco"].estados) == ["maldito"]
    g.rechaza(f"formar paco {RC}", "esta-muerto")


@pytest.mark.parametrize(
    "efectos", ["matar; revivir", "dar-estado dormido; danar 1", "danar 10; curar 5"], ids=["dead", "asleep", "down"]
)
def test_l13_whoever_comes_to_in_camp_still_has_his_action(efectos):
    caras = FILA if "curar" in efectos else ()
    g = campamento().imponer(f"para paco {{ {efectos} }}", *caras)
    assert g.espera.actores == ("paco", "ana")


def test_h3_setting_the_pv_of_the_unconscious_saves_him():
    g = campamento(con=llanas(tablas={"heridas_fatales": "agonizar"})).imponer("danar 10 a ana", *FILA)
    assert (g.imponer("fijar-pv 4 a ana")["ana"].agonia, g.imponer("fijar-pv 0 a ana")["ana"].agonia) == (
        None,
        g["ana"].agonia,
    )
    aguanta = campamento(con=llanas(tablas={"heridas_fatales": "agonizar; fijar-pv 1"})).imponer("danar 10", *FILA)
    assert (aguanta["paco"].pv, str(aguanta["paco"].agonia)) == (1, "combate")


def test_l13_a_member_whom_a_trap_fells_does_not_rest():
    g = campamento(trampas=[lb.Trampa("losa", "matar", disparo="descansar")])("descansar paco valor")
    assert (g["paco"].vivo, g.de_tipo("Consultado")) == (False, [])


def con_un_amigo(corte=None, **sala):
    return ante("amigable", corte, **sala)("entrar b")("comerciar")


def test_l10_what_is_for_enemies_is_not_used_on_monsters_at_peace():
    def habilidad(id, efectos, **campos):
        return lb.Habilidad(id, efectos=efectos, **{"uso": "apoyo", **campos})

    habilidades = [
        habilidad("nana", "dar-estado dormido", sobre="rival"),
        habilidad("encanto", "dar-estado dormido", sobre="rival", uso="planificacion"),
        habilidad("barrido", "danar 1 a todos[misma-zona]", sobre="yo"),
        habilidad("trueno", "danar 1 a rivales", sobre="yo"),
        habilidad("sangria", "fijar-pv 1 a rivales", sobre="yo"),
        habilidad("caricia", "danar 0 a rivales", sobre="yo"),
    ]
    g = con_un_amigo([pj("paco", habilidades=habilidades), pj("ana")])
    g.rechaza("usar paco nana trasgo-1", "solo-en-combate", "L10")
    g("usar paco encanto trasgo-1").rechaza("trocar ana trasgo-1 da=espada", "no-comercia")
    barrido = g("usar paco barrido")
    assert (g("usar paco sangria", *GANA).fase, g("usar paco caricia").fase) == ("combate", "campamento")
    assert ([p.pv for p in barrido.personajes], barrido.fase) == ([9, 9, 3], "campamento")
    assert (g("usar paco trueno", *GANA).fase, g.imponer("danar 1 a trasgo").fase) == ("combate", "campamento")


def test_s1_monsters_in_the_camp_see_the_cuarto_end():
    g = con_un_amigo().imponer("para trasgo { dar-estado envenenado; dar-estado dormido }")("levantar-campamento")
    assert (g.enemigos, g["trasgo-1"].pv, list(g["trasgo-1"].estados)) == ((), 2, ["envenenado"])
    jefe = con_un_amigo(jefe="trasgo").imponer("agonizar durante 1 cuarto a trasgo")("levantar-campamento")
    assert (jefe.objetivo_cumplido, jefe.regiones) == (True, ("valle",))


def test_h6_a_random_monster_stays_captive_beside_those_who_live_there():
    g = con_un_amigo()("levantar-campamento")("quedarse", 1, 1, *FILA)("combatir", *GANA).imponer("rendir a trasgo-a")
    assert ([m.id for m in g.enemigos], g.actitud, g.fase) == (["trasgo-1", "trasgo-a"], "amigable", "campamento")
    assert "regatear paco trasgo-a" in g.legales()
    assert [m.id for m in g("levantar-campamento")("quedarse", *NADA).enemigos] == ["trasgo-1"]


def test_l10_beaten_intruders_do_not_turn_a_rooms_friends():
    g = con_un_amigo(al_entrar="poner-trampa jaula", con=llanas(trampas=[JAULA]))("levantar-campamento")
    g = visitar(g, "c")("entrar b a", *NADA, *GANA).imponer("matar a ogro")
    assert (g.sala, g.fase, g.actitud, [m.id for m in g.enemigos]) == ("b", "campamento", "amigable", ["trasgo-1"])


def test_e4_monsters_that_come_upon_the_camp_are_met():
    g = campamento(hallazgo=f"anadir-monstruos 1 trasgo en {CE}")
    llegan = g("examinar paco", 5, 5, *FILA)
    assert (llegan.fase, llegan.actitud) == ("encuentro", "neutral")
    assert llegan("negociar", *FILA).espera.actores == ("ana",)
    assert llegan("combatir", *GANA).zona_de("trasgo-a") == CE


def test_e4_newcomers_have_their_own_attitude_unless_they_join_others():
    uno, ninguno = "anadir-monstruos 1 trasgo", "anadir-monstruos 0 trasgo"
    tras_vencer = ante("hostil", hallazgo=uno)("entrar b", *GANA).imponer("matar a trasgo")
    assert tras_vencer("examinar paco", 5, 5, *FILA).actitud == "neutral"
    for g in (con_un_amigo(hallazgo=uno), campamento(hallazgo=ninguno)):
        assert g("examinar paco", 5, 5).de_tipo("Acampado") == []


def test_l12_a_fight_in_camp_does_not_bring_back_the_chance_to_run():
    g = campamento([pj("paco", objetos=[objeto("racion")])])("comer paco")
    g.imponer("anadir-monstruos 1 trasgo; iniciar-combate", *GANA).imponer("matar a trasgo").rechaza(
        "correr", "campamento-empezado"
    )


def test_h3_a_last_member_who_wins_and_dies_of_his_wounds_is_a_defeat():
    g = ante("hostil", [pj("paco")], jefe="trasgo")("entrar b", *GANA).imponer("agonizar; matar a trasgo")
    assert (g.desenlace.final, g.desenlace.victoria) == ("derrota", False)


def test_c8_a_thrown_weapon_is_spent_even_if_its_critico_kills_first():
    venablo = lb.Arma("venablo", dano=3, al_acertar="quitar-objeto en-uso")
    enemigos = [pj("ogro", objetos=[venablo]), pj("orco")]
    g = pelea([pj("paco", objetos=[venablo])], enemigos, con=reglas(tablas={"criticos": "matar"}))
    for golpe in (g("atacar paco ogro", *ACIERTA), g("atacar paco ogro", *CRITICO, *FILA)):
        assert (golpe["paco"].objetos, golpe["ogro"].objetos) == ((), (venablo,))


def test_c4_of_several_with_one_name_an_attack_means_the_one_left():
    g = pelea(enemigos=[pj("trasgo-1", pv=0, situacion="muerto"), pj("trasgo-2")])
    assert g("atacar paco trasgo", *ACIERTA)["trasgo-2"].pv == 7
    g.rechaza("atacar paco trasgo 1", "esta-muerto")


@pytest.mark.parametrize("efectos", ["danar ogro", "curar tres a paco", "si nivl > 1 entonces { matar }"])
def test_the_narradors_slip_is_not_taken_for_a_figure(efectos):
    pelea().rechaza(f"imponer {efectos}", "cifra-desconocida")


def test_c14_a_trap_laid_in_camp_waits_where_he_will_form():
    g = con_un_amigo([pj("paco", objetos=[objeto("abrojos")])], zonas={"trasgo": VE})(f"formar paco {RC}")
    g = g("usar paco abrojos").imponer("iniciar-combate", 1, 2)
    assert g(f"mover trasgo-1 {VC}")(f"movimiento-adicional trasgo-1 {RC}")["trasgo-1"].pv == 1


@pytest.mark.parametrize(("disparo", "pv"), [("entrar", [2, 2]), ("ronda", [3, 2])])
def test_c14_a_rooms_trap_can_be_for_the_enemies(disparo, pv):
    g = ante("hostil", [pj("paco")], trampas=[lb.Trampa("losa", "danar 1", disparo=disparo, contra="enemigos")])
    g = g("entrar b", *GANA)
    assert [g["trasgo-1"].pv, g("terminar paco")("terminar trasgo-1", *GANA)["trasgo-1"].pv] == pv


def test_s5_a_sleeping_court_chooses_nothing():
    nana = [lb.Trampa("gas", "dar-estado dormido a corte")]
    assert ante("neutral", trampas=nana)("entrar b").fase == "campamento"
    assert ante("hostil", trampas=nana, con=llanas(con_parlamento=True))("entrar b").fase == "combate"


def test_c18_a_court_that_wins_by_falling_together_goes_home_with_its_victory():
    g = ante("hostil", jefe="trasgo", con=llanas(caida_mutua_es_derrota=False))("entrar b", *GANA)
    desenlace = g.imponer("matar a todos").desenlace
    assert (desenlace.final, desenlace.victoria) == ("regreso", True)


def test_c11_carrying_is_told():
    g = pelea([pj("paco"), pj("ana", pv=0)])(f"cargar paco ana {RC}")
    assert g.eventos[0] == ev.Cargado("paco", "ana")


@pytest.mark.parametrize(
    ("efectos", "dano"),
    [
        ("multiplicar-dano 1/2", 1),
        ("multiplicar-dano ((3 / 2))", 4),
        ("multiplicar-dano max(2/2, 1) / 2", 1),
        ("multiplicar-dano (8/2) ÷ (4/2)", 6),
        ("multiplicar-dano 1 + 1/2", 3),
        ("multiplicar-dano 2/3; sumar-dano 1; multiplicar-dano 1/3", 1),
        ("sumar-dano 1; multiplicar-dano 1/2; sumar-dano 1", 3),
    ],
)
def test_a_blow_can_be_multiplied_by_a_fraction(efectos, dano):
    assert pelea(con=reglas(tablas={"criticos": efectos}))("atacar paco ogro", *CRITICO, *FILA)["ogro"].pv == 10 - dano


@pytest.mark.parametrize(
    ("blanco", "heridos"),
    [
        ("todos[zona-del-objetivo]", ["ana", "ogro", "orco"]),
        ("todos[zona-del-objetivo, rival]", ["ogro", "orco"]),
        (f"{VE}[aliado]", ["ana"]),
        ("Bruto", ["ogro", "troll"]),
    ],
)
def test_targets_by_the_targets_zone_by_side_and_by_kind(blanco, heridos):
    bola = lb.Habilidad("bola", uso="apoyo", sobre="rival", efectos=f"danar 1 a {blanco}")
    enemigos = [pj("ogro", tipo="bruto"), pj("orco"), pj("troll", tipo="bruto")]
    g = pelea([pj("paco", habilidades=[bola]), pj("ana")], enemigos, {"ana": VE, "ogro": VE, "orco": VE, "troll": RE})
    assert [p.id for p in g("usar paco bola ogro").personajes if p.pv < 10] == heridos


def test_the_weapon_in_use_can_break():
    paco = pj("paco", objetos=[lb.Arma("daga", dano=1), lb.Arma("hacha", dano=2)])
    g = pelea([paco], con=reglas(tablas={"pifias": "romper-objeto en-uso"}))("atacar paco ogro hacha", 1, 1, *FILA)
    assert [arma.id for arma in g["paco"].objetos] == ["daga"]


def test_effects_read_the_games_counters_and_names_forgive_their_spelling():
    g = pelea([pj("paco", rasgos={"Maná-máx": 2})]).imponer("contar Año-nuevo 3; danar contador.ano_nuevo a ogro")
    assert (g["ogro"].pv, g.contador("año-nuevo"), g["paco"].rasgo("Maná-máx")) == (7, 3, 2)


@pytest.mark.parametrize(
    ("texto", "causa"),
    [
        ("ganar 1 corte.comando", "cifra-no-modificable"),
        ("ganar 1 corte.valor", "cifra-no-modificable"),
        ("fijar 1 contador.x", "cifra-no-modificable"),
        ("ganar 1 valor hacia yo", "hacia-sin-hostilidad"),
    ],
)
def test_a_change_that_would_reach_nobody_is_refused(texto, causa):
    with pytest.raises(lb.ErrorDeNotacion) as error:
        lb.efectos.leer(texto)
    assert error.value.datos["causa"].codigo == causa


def test_l5_the_court_takes_home_the_definitions_that_it_needs():
    tea = lb.Arma("tea", dano=1, al_acertar="tirar-tabla fuego")
    con = llanas(
        tablas={"fuego": "dar-estado ardiendo; dar-estado dormido", "ajena": "matar"},
        estados=[lb.Estado("ardiendo", cada_ronda="anadir-monstruos 1 ogro"), lb.Estado("gafe", permanente=True)],
    )
    fin = campamento([pj("paco", objetos=[tea], estados=["gafe"])], con=con)("regresar").juego
    for guardado in (fin, lb.Partida(fin)):
        assert lb.desde_json(lb.a_json(guardado)) == guardado
    corte = fin.desenlace.corte
    assert (list(corte.catalogo.tablas), sorted(corte.catalogo.estados)) == (["fuego"], ["ardiendo", "gafe"])
    assert lb.leer_corte(lb.escribir_corte(corte)) == corte
    otra = expedicion(fila_de_salas("x"), con=llanas(estados=[lb.Estado("gafe", nombre="De aquí")]))
    juego, _ = lb.iniciar_expedicion(otra.escenario, lb.DadosFijos([]), corte=corte, reglas=otra.reglas)
    assert (juego.catalogo.estados["gafe"].nombre, "fuego" in juego.catalogo.tablas) == ("De aquí", True)
    g = Guion(lb.montar_combate(corte, [pj("orco")], zonas={"orco": VC}))("atacar paco orco", *ACIERTA, *FILA)
    assert sorted(g["orco"].estados) == ["ardiendo", "dormido"]


def test_l3_monsters_left_in_peace_are_met_again_with_no_roll():
    g = ante("amigable", con=reglas())("entrar b", *FILA, 6, 6)("comerciar")("levantar-campamento")
    for otra_vez in (g("quedarse", *NADA), visitar(g, "c")("entrar b", *NADA)):
        assert otra_vez.de_tipo("Avistado") == [ev.Avistado(("trasgo-1",), None, (), "amigable")]


def test_h3_a_second_fall_inside_the_wounds_row_adds_nothing_to_undo():
    g = contra_paco(heridas_fatales="danar 5; anular-dano")
    assert g("atacar ogro paco", *ACIERTA, *FILA)["paco"].pv == 1 - 5


def test_a_countdown_renewed_as_the_round_ends_keeps_its_length():
    fiebre = lb.Estado("fiebre", dura="1 ronda", cada_ronda="renovar-estado fiebre")
    g = pelea([pj("paco", estados=["fiebre"])], [pj("ogro")], con=reglas(estados=[fiebre]), exhaustos=["paco"])
    assert list(g("terminar ogro", *GANA)["paco"].estados) == ["fiebre"]


def test_e1_a_monsters_given_zone_outlasts_anothers_leaving():
    g = campamento().imponer(f"anadir-monstruos 2 trasgo en {CE}; retirar a trasgo-a; iniciar-combate", *GANA)
    assert dict(g.zonas) == {"paco": VC, "ana": VC, "trasgo-b": CE}


def test_with_no_target_nobody_is_in_his_zone():
    for g in (pelea(), campamento()):
        assert g.imponer("danar 1 a todos[zona-del-objetivo]").de_tipo("Danado") == []
        g.rechaza("imponer ;", "accion-mal-escrita")


def test_c18_that_option_does_not_end_an_expedition_with_somebody_standing():
    g = ante("hostil", con=llanas(caida_mutua_es_derrota=False))("entrar b", *GANA)
    assert g.imponer("matar a trasgo").fase == "campamento"


def test_l12_a_court_that_stays_may_run_from_its_new_camp():
    assert "correr" in campamento()("levantar-campamento")("quedarse", *NADA).legales()


def test_s5_one_condition_is_enough_to_stop_him_while_another_stops_somebody_else():
    con = reglas(estados=[lb.Estado("atado", incapacita=True)])
    g = pelea([pj("paco", estados=["atado"]), pj("ana", estados=["dormido"]), pj("luis")], con=con)
    assert g.espera.actores == ("luis",)


def test_c13_looking_for_traps_says_when_none_is_left():
    g = campamento(trampas=[lb.Trampa(id, "matar", disparo="descansar", descubierta=id == "a") for id in "ab"])
    primera = g.imponer("revelar-trampas")
    assert [len(vez.de_tipo("Despejado")) for vez in (primera, primera.imponer("revelar-trampas"))] == [0, 1]


def test_l14_hostile_intruders_left_in_a_room_bar_it_and_beaten_ones_do_not():
    g = con_un_amigo(monstruos={"trasgo": 2}, al_entrar="poner-trampa jaula", con=llanas(trampas=[JAULA]))
    g = visitar(g.imponer("matar a trasgo-2")("levantar-campamento"), "c")("entrar b a", *NADA, *GANA)
    huida = g.imponer("colocar cuartel-corte a corte")("escapar paco", 5, 5)
    assert (huida.transitable("b"), g.imponer("matar a ogro").actitud) == (False, "amigable")
