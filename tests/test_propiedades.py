"""What holds of each pure rule, whatever it is given."""

from collections import Counter

import attrs
from estrategias import ACTITUDES, BANDOS, CIFRAS, CUENTAS, DADOS, ZONAS, bando, grupo, personajes
from hypothesis import assume, given
from hypothesis import strategies as st
from taller import ACIERTA, ARCO, CAIDO, CC, ESPADA, VC, pj

import laberinto as lb
from laberinto import acciones, combate, estados, heridas, laberinto, pruebas, sorpresa, tiempo, zonas
from laberinto import eventos as ev


def puestos_de(lado):
    return st.fixed_dictionaries({f"{lado}{n}": ZONAS for n in range(3)})


# T


@given(CUENTAS, CUENTAS)
def test_t1_durations_add_as_their_seconds_do(a, b):
    uno, otro = tiempo.Duracion(asaltos=a), tiempo.Duracion(minutos=b)
    assert (uno + otro).segundos == uno.segundos + otro.segundos


@given(st.integers(0, 500))
def test_t2_a_fight_takes_the_fewest_turnos_that_cover_it(asaltos):
    assert 0 <= tiempo.duracion_de("combatir", asaltos=asaltos).asaltos - asaltos < 60


@given(CUENTAS, CUENTAS)
def test_t3_a_tired_court_stays_tired(antes, despues):
    reloj = tiempo.Reloj(antes)
    assert tiempo.hay_cansancio(reloj) <= tiempo.hay_cansancio(reloj.avanzar(despues))


@given(st.lists(CUENTAS, max_size=5))
def test_t4_a_clock_loses_nothing_by_moving_in_steps(tramos):
    reloj = tiempo.Reloj()
    for asaltos in tramos:
        reloj = reloj.avanzar(tiempo.Duracion(asaltos=asaltos))
    assert (reloj.cuartos, reloj.asaltos) == divmod(sum(tramos), 15)


# E


@given(DADOS)
def test_e1_a_distance_is_three_metres_a_pip(rng):
    assert sorpresa.tirar_distancia(rng) == 3 * sum(rng.caras)


@given(CUENTAS, CUENTAS)
def test_e1_further_monsters_never_start_nearer(metros, mas):
    cerca, lejos = sorpresa.zona_inicial(metros), sorpresa.zona_inicial(metros + mas)
    assert not zonas.es_avance(cerca, lejos, "enemigos")


@given(DADOS, st.booleans())
def test_e2_a_side_is_surprised_for_each_low_die(rng, alerta):
    assert len(sorpresa.tirar_sorpresa(rng, alerta=alerta)) == sum(cara <= 2 for cara in rng.caras)


@given(st.sets(BANDOS), ACTITUDES)
def test_e2_attitude_spares_nobody_but_a_court_surprised_alone(sorprendidos, actitud):
    perdonada = sorprendidos == {"corte"} and actitud != "hostil"
    assert sorpresa.sorpresa_efectiva(sorprendidos, actitud) == (set() if perdonada else sorprendidos)


@given(DADOS)
def test_e3_the_last_pair_of_dice_decides(rng):
    assert (sorpresa.tirar_iniciativa(rng) == "corte") == (rng.caras[-2] >= rng.caras[-1])


@given(DADOS)
def test_e4_nine_or_more_is_hostile(rng):
    assert (sorpresa.tirar_reaccion(rng) == "hostil") == (sum(rng.caras) >= 9)


@given(DADOS)
def test_e5_initiative_is_rolled_just_when_nobody_is_surprised(rng):
    encuentro = sorpresa.tirar_encuentro(rng)
    assert (encuentro.iniciativa is None) == bool(encuentro.sorprendidos)


@given(ACTITUDES)
def test_e6_a_parley_only_adds_choices(actitud):
    normales = set(sorpresa.opciones_del_encuentro(actitud))
    assert {acciones.Combatir()} < normales < set(sorpresa.opciones_del_encuentro(actitud, reglas=lb.Reglas.marca()))


# P


@given(CIFRAS, CIFRAS, DADOS, st.integers(-3, 3))
def test_p1_a_bonus_never_turns_success_into_failure(modificador, dificultad, rng, extra):
    sin = lb.prueba(modificador, dificultad, rng, dados_extra=extra)
    assert sin.exito <= lb.prueba(modificador + 1, dificultad, lb.DadosFijos(sin.dados), dados_extra=extra).exito


@given(CIFRAS, CIFRAS, DADOS, st.integers(0, 3))
def test_p2_there_are_no_more_points_than_sixes(modificador, dificultad, rng, extra):
    assert lb.prueba(modificador, dificultad, rng, dados_extra=extra).puntos_comando <= rng.caras.count(6)


@given(personajes(), CIFRAS)
def test_p2_nobody_gains_past_the_maximum(personaje, puntos):
    assert personaje.puntos_comando <= personaje.puntos_comando + pruebas.comando_ganado(personaje, puntos) <= 3


@given(DADOS)
def test_p3_an_extra_die_never_lowers_the_total(rng):
    assert lb.prueba(0, 7, rng, dados_extra=1).total >= sum(rng.caras[:2])


@given(personajes(), CIFRAS, CIFRAS, st.booleans())
def test_p4_help_and_fatigue_add_to_the_attribute(personaje, propio, apoyo, cansado):
    desafio = lb.Desafio("efecto", "valor", 7, propio)
    total = pruebas.modificador_de(personaje, desafio, apoyo=apoyo, cansado=cansado)
    assert total - personaje.valor == propio + apoyo - cansado


# Z


@given(ZONAS, BANDOS, st.integers(-7, 7))
def test_z1_forward_for_one_side_is_back_for_the_other(zona, bando, pasos):
    assert zonas.avanzar(zona, bando, pasos) == zonas.avanzar(zona, bando.rival, -pasos)


@given(ZONAS, ZONAS)
def test_z2_a_way_is_as_long_as_the_distance_in_either_direction(a, b):
    assert (zonas.camino(a, b)[::-1], len(zonas.camino(a, b))) == (zonas.camino(b, a), zonas.distancia(a, b) + 1)


@given(CIFRAS, CIFRAS)
def test_z3_at_most_one_side_can_advance(uno, otro):
    assert zonas.avance_obstruido(uno, otro) or zonas.avance_obstruido(otro, uno)


@given(ZONAS, ZONAS, BANDOS)
def test_z3_only_an_advance_can_be_obstructed_and_never_where_it_ends(desde, hasta, bando):
    deja = zonas.zonas_que_deja(desde, hasta, bando)
    assert (bool(deja), hasta in deja) == (zonas.es_avance(desde, hasta, bando), False)


@given(st.integers(1, 9), DADOS)
def test_z4_the_way_opens_just_when_the_whole_cost_is_paid(tenia, rng):
    quedan, abierto = zonas.romper_filas(tenia, rng)
    assert quedan >= 0
    assert abierto == (tenia - quedan == rng.caras[0])


@given(st.lists(ZONAS), st.lists(ZONAS))
def test_z5_lights_add_up(unas, otras):
    assert zonas.iluminadas(unas + otras) == zonas.iluminadas(unas) | zonas.iluminadas(otras) >= set(unas)


# C


@given(grupo("c"), st.sampled_from([None, "c0", "c2", "otro"]))
def test_c1_the_spokesman_is_the_representative_or_the_wisest(capaces, representante):
    elegido = combate.portavoz(capaces, representante)
    if representante in ("c0", "c2"):
        assert elegido.id == representante
    elif representante is None:
        assert elegido == capaces[0]
    else:
        assert all(elegido.sabiduria >= p.sabiduria for p in capaces)


@given(grupo("e"))
def test_c1_only_the_wisest_enemy_counts(enemigos):
    cada_uno = [combate.desafio_de_estrategia([enemigo]).dificultad for enemigo in enemigos]
    assert combate.desafio_de_estrategia(enemigos).dificultad == max(cada_uno)


@given(st.permutations([combate.tras_moverse, combate.tras_actuar]))
def test_c2_a_move_and_an_action_close_an_activation_in_either_order(orden):
    a_medias = orden[0]("paco")
    assert (a_medias.agotada, orden[1]("paco", a_medias).agotada) == (False, True)


@given(BANDOS, st.sets(BANDOS))
def test_c3_c17_the_turn_goes_to_a_side_that_can_act_and_stays_if_it_can(activo, libres):
    siguiente = combate.turno_siguiente(activo, libres)
    assert siguiente in (libres or {None})
    assert (siguiente == activo) == (activo in libres)


@given(ZONAS, ZONAS, st.integers(0, 5))
def test_c4_range_works_both_ways(a, b, alcance):
    assert zonas.al_alcance(a, b, alcance) == zonas.al_alcance(b, a, alcance) == (zonas.distancia(a, b) <= alcance)


@given(ZONAS, st.sets(ZONAS))
def test_c5_only_a_ranged_weapon_minds_the_light(zona, luz):
    assert [zonas.hay_luz_para(arma, zona, luz) for arma in (ESPADA, ARCO)] == [True, zona in luz]


@given(CIFRAS, CIFRAS)
def test_c6_c10_holding_back_changes_the_roll_and_not_the_difficulty(defensa, bono):
    a_fondo, contenido = (combate.desafio_de_ataque(defensa, bono=bono, contenerse=c) for c in (False, True))
    assert (a_fondo.dificultad, a_fondo.modificador) == (defensa, bono)
    assert contenido == attrs.evolve(a_fondo, modificador=bono - 2)


@given(DADOS)
def test_c7_only_twelve_and_two_call_for_a_table(rng):
    assert combate.tabla_del_ataque(lb.prueba(0, 7, rng)) == {12: "criticos", 2: "pifias"}.get(sum(rng.caras))


@given(st.integers(0, 6), CIFRAS, st.integers(0, 3), st.booleans())
def test_c8_an_attack_deals_what_the_rule_says(del_arma, hostilidad, comando, contenerse):
    paco = pj(
        "paco", valor=9, objetos=[lb.Arma("maza", dano=del_arma)], hostilidad={"ogro": hostilidad}, puntos_comando=3
    )
    ataque = combate.resolver_ataque(
        paco, pj("ogro", pv=99), lb.DadosFijos(ACIERTA), dano=comando, contenerse=contenerse
    )
    assert ataque.dano == combate.dano_de_ataque(del_arma, hostilidad, comando=comando, contenerse=contenerse) >= 0


@given(BANDOS)
def test_c9_one_zone_gives_the_bonus(bando):
    assert [zona for zona in lb.Zona if combate.bono_de_cuartel(zona, bando)] == [zonas.cuartel(bando.rival)]


@given(ZONAS, BANDOS, st.integers(-1, 1))
def test_c11_a_body_goes_the_carriers_way_and_stays_within_reach(desde, hacia, aparte):
    hasta, yace = zonas.avanzar(desde, hacia), zonas.avanzar(desde, "corte", aparte)
    destino = combate.destino_del_cargado(desde, hasta, yace)
    assert (destino, zonas.distancia(hasta, destino) <= 1) == (zonas.avanzar(yace, hacia), True)


@given(personajes("uno"), personajes("otro"), st.integers(0, 3), st.integers(0, 3))
def test_c12_a_swap_makes_and_loses_nothing(uno, otro, cuantos_da, cuantos_toma):
    da, toma = [o.id for o in uno.equipaje[:cuantos_da]], [o.id for o in otro.equipaje[:cuantos_toma]]
    assume(da or toma)
    despues = combate.intercambiar(uno, otro, da=da, toma=toma)
    assert Counter(despues[0].objetos + despues[1].objetos) == Counter(uno.objetos + otro.objetos)
    assert len(despues[0].objetos) == len(uno.objetos) - len(da) + len(toma)


@given(CUENTAS, st.sampled_from(["sabiduria", "pericia"]))
def test_c13_each_member_makes_examining_harder(miembros, atributo):
    assert combate.desafio_de_examinar(miembros, atributo) == lb.Desafio("examinar", atributo, 7 + miembros)


SITIOS = [("sala", None), ("corredor", "b"), ("objeto", "arcon"), ("objeto", "urna"), ("zona", VC)]
TRAMPAS = st.builds(
    lambda sitio, **campos: lb.Trampa("cepo", "danar 1", lugar=sitio[0], en=sitio[1], **campos),
    st.sampled_from(SITIOS),
    de_monstruo=st.booleans(),
    dificultad=CIFRAS,
)


@given(st.lists(TRAMPAS))
def test_c13_each_trap_is_in_just_one_area(trampas):
    halladas = [t for area in ("sala", "corredores", "arcon", "urna") for t in combate.trampas_en(area, trampas)]
    assert Counter(halladas) == Counter(trampas)


@given(TRAMPAS, BANDOS)
def test_c14_any_trap_is_reached_from_the_other_cuartel_at_its_own_difficulty(trampa, bando):
    assert zonas.cuartel(bando.rival) in combate.zonas_para_desarmar(trampa, bando)
    assert combate.desafio_de_desarmar(trampa).dificultad == trampa.dificultad


@given(st.sampled_from(["aliado", "rival", "muerto"]), personajes(), st.booleans())
def test_c15_nothing_is_for_both_the_living_and_the_dead(sobre, objetivo, es_aliado):
    sirve = combate.sirve_sobre(lb.Objeto("vara", sobre=sobre), pj("ana"), objetivo, es_aliado=es_aliado)
    assert not sirve or (objetivo.vivo, es_aliado) == (sobre != "muerto", sobre != "rival")


@given(grupo("c"), puestos_de("c"))
def test_c16_the_living_outside_the_cuartel_bar_the_escape_or_are_left_behind(corte, puestos):
    atras = combate.rezagados(corte, puestos, "corte") + combate.abandonados(corte, puestos)
    assert Counter(atras) == Counter(p for p in corte if p.vivo and puestos[p.id] != CC)


@given(st.lists(CIFRAS, min_size=1))
def test_c16_no_enemy_is_harder_to_hit_than_to_escape(defensas):
    assert combate.desafio_de_escapar(defensas).dificultad in {d for d in defensas if d >= max(defensas)}


@given(grupo("c"), grupo("e"))
def test_c18_the_court_wins_only_by_being_the_one_side_standing(corte, enemigos):
    de_pie = tuple(any(p.en_pie for p in lado) for lado in (corte, enemigos))
    assert combate.ganador(corte, enemigos) == {(True, True): None, (True, False): "corte"}.get(de_pie, "enemigos")


# H


@given(CIFRAS, CUENTAS, CUENTAS)
def test_h1_two_wounds_are_as_one(pv, uno, otro):
    assert heridas.restar_pv(heridas.restar_pv(pv, uno), otro) == heridas.restar_pv(pv, uno + otro)


@given(personajes(), CUENTAS)
def test_h1_healing_never_harms_or_passes_the_maximum(personaje, cantidad):
    sanado = heridas.sanar(personaje, cantidad)
    assert personaje.pv <= sanado.pv <= sanado.pv_max
    assert (sanado.situacion == "inconsciente") == (personaje.situacion == "inconsciente" and sanado.pv <= 0)


@given(personajes(), CUENTAS)
def test_h1_c10_a_blow_held_back_never_kills(personaje, dano):
    assert heridas.consecuencia_del_dano(personaje, dano, contenido=True) in ("ninguna", "desmayo")


@given(personajes("ana"), st.integers(0, 4))
def test_h2_coming_nearer_loses_no_help(ana, distancia):
    cerca, lejos = (heridas.socorros(ana, pj("paco", **CAIDO), distancia=d) for d in (distancia, distancia + 1))
    assert set(lejos) <= set(cerca) <= {usable for usable in ana.usables if "interrupcion" in usable.uso}


@given(personajes(), st.integers(-3, 3), st.booleans())
def test_h3_a_fall_alone_never_kills_a_member(personaje, pv, ya_tiro):
    consecuencia = heridas.consecuencia_de_la_caida(attrs.evolve(personaje, pv=pv), de_la_corte=True, ya_tiro=ya_tiro)
    assert consecuencia in ("ninguna", "desmayo" if ya_tiro else "heridas-fatales")


@given(personajes())
def test_h4_anybody_unconscious_has_no_pv_and_defensa_seven(personaje):
    caido = heridas.desmayar(attrs.evolve(personaje, defensa=12))
    assert caido.pv <= 0
    assert heridas.defensa(caido) == 7 or caido.situacion == personaje.situacion != "inconsciente"


@given(personajes(), CIFRAS)
def test_h5_the_revived_stand_with_their_curse_and_no_other_condition(personaje, pv):
    revivido = heridas.revivir(heridas.matar(personaje), pv)
    assert (revivido.en_pie, 1 <= revivido.pv <= revivido.pv_max) == (True, True)
    assert set(revivido.estados) == set(personaje.estados) & {"maldito"}


@given(personajes())
def test_h6_rejoining_changes_only_the_surrendered(personaje):
    vuelto = heridas.reincorporar(personaje)
    assert vuelto == (attrs.evolve(personaje, situacion="en-pie") if personaje.situacion == "rendido" else personaje)


@given(personajes())
def test_h6_a_braver_captive_is_harder_to_bargain_with(cautivo):
    assert heridas.desafio_de_regatear(cautivo) == lb.Desafio("regatear", "carisma", 7 + cautivo.valor)


# L

SALAS = st.sampled_from("abcdef")


@given(st.none() | ACTITUDES, st.booleans())
def test_l1_only_hostile_monsters_start_a_fight(actitud, en_paz):
    assert (laberinto.fase_tras_entrar(actitud, en_paz=en_paz) == "combate") == (actitud == "hostil")


@given(st.dictionaries(SALAS, st.lists(SALAS, max_size=3)), st.sets(SALAS), SALAS)
def test_l2_l3_a_route_is_a_shortest_way_through_rooms_that_can_be_crossed(mapa, libres, destino):
    assume(destino != "a")
    frente, pasos = set(mapa.get("a", ())), 1
    while pasos < 7 and destino not in frente:
        frente, pasos = {otra for sala in frente & libres for otra in mapa.get(sala, ())}, pasos + 1
    ruta = laberinto.ruta_entre(mapa, "a", destino, transitables=libres)
    assert len(ruta or "a" * 7) == pasos
    if ruta:
        assert all(hasta in mapa[desde] for desde, hasta in zip(("a", *ruta), ruta, strict=False))
        assert (set(ruta[:-1]) <= libres, ruta[-1]) == (True, destino)


@given(st.sampled_from(list(lb.contenido.escenario().salas)))
def test_l4_a_description_tells_of_every_way_out_once(sala):
    escenario = lb.contenido.escenario()
    descripcion = laberinto.describir(escenario, sala)
    assert sorted(descripcion.corredores + descripcion.salidas) == list(escenario.vecinas[sala])


@given(personajes())
def test_l5_the_living_come_home_whole(miembro):
    en_casa = laberinto.volver_a_casa(miembro)
    assert (en_casa.en_pie and en_casa.pv == en_casa.pv_max) == miembro.vivo
    assert laberinto.volver_a_casa(en_casa) == en_casa


@given(st.lists(st.sampled_from(["norte", "sur"]), min_size=3, max_size=3), st.permutations("abc"))
def test_l6_each_region_is_won_once_in_whatever_order(regiones, orden):
    guarida = {"entrada": True, "monstruos": {"ogro": 1}, "jefe": "ogro"}
    escenario = lb.Escenario(salas=[lb.Sala(id, region=r, **guarida) for id, r in zip("abc", regiones, strict=True)])
    ganadas = [laberinto.region_ganada(escenario, sala, vencidas=orden[:n]) for n, sala in enumerate(orden)]
    assert sorted(filter(None, ganadas)) == sorted(set(regiones))


@given(CUENTAS, CUENTAS, CUENTAS, DADOS)
def test_l7_more_explored_rooms_are_never_safer(miembros, salas, cuartos, rng):
    antes = laberinto.hay_encuentro(laberinto.umbral_de_encuentro(miembros, salas, cuartos), rng)
    umbral = laberinto.umbral_de_encuentro(miembros, salas + 1, cuartos)
    assert antes <= laberinto.hay_encuentro(umbral, lb.DadosFijos(rng.caras))
    assert laberinto.tira_por_errantes(salas + 1)


@given(DADOS, st.booleans())
def test_l8_l11_talks_read_the_row_of_their_total(rng, errantes):
    consulta = laberinto.negociar(rng, errantes=errantes)
    assert consulta.total == sum(rng.caras) - 2 * errantes
    assert consulta.fila == lb.contenido.tabla("negociacion").fila(consulta.total)


@given(st.integers(0, 8), DADOS)
def test_l9_a_grudge_needs_dead_and_is_certain_after_six(muertos, rng):
    assert (muertos >= 6) <= laberinto.se_vuelven_hostiles(muertos, rng) <= (muertos > 0)


@given(CUENTAS)
def test_l12_ten_more_subordinados_add_one(subordinados):
    assert laberinto.dificultad_de_correr(subordinados + 10) == laberinto.dificultad_de_correr(subordinados) + 1


@given(CUENTAS, CUENTAS)
def test_l13_a_fair_offer_is_heard_and_needs_no_check(ofrecido, pedido):
    justa = laberinto.dificultad_de_trocar(ofrecido, pedido) is None
    assert (ofrecido >= pedido) == justa <= laberinto.escuchan_la_oferta(ofrecido, pedido)


@given(bando("c"), st.sampled_from(lb.Atributo), DADOS)
def test_l13_a_rest_cures_poison_and_rolls_its_own_table(corte, atributo, rng):
    _, eventos = laberinto.descansar(attrs.evolve(corte[0], estados=["envenenado"]), atributo, rng)
    assert ev.EstadoPerdido("c0", "envenenado") in eventos
    assert next(e.tabla for e in eventos if isinstance(e, ev.Consultado)) == f"descanso_{atributo}"


@given(st.lists(SALAS, unique=True), SALAS, st.sets(SALAS))
def test_l14_the_court_falls_back_past_no_safe_room(rastro, sala, seguras):
    refugio = laberinto.sala_de_retirada(rastro, sala, transitables=seguras)
    saltadas = rastro[rastro.index(refugio) + 1 :] if refugio else rastro
    assert refugio in {None, *seguras} - {sala}
    assert set(saltadas) & seguras <= {sala}


# S

SANOS = bando("p").map(lambda unos: attrs.evolve(unos[0], id="paco", pv=20, pv_max=20, estados=[]))


@given(SANOS, st.integers(0, 5))
def test_s1_poison_takes_one_pv_a_round(paco, rondas):
    paco, _ = estados.dar(paco, "envenenado", lb.DadosFijos([]))
    for _ in range(rondas):
        paco, _ = estados.fin_de_ronda(paco, lb.DadosFijos([]))
    assert paco.pv == 20 - rondas


@given(SANOS, DADOS)
def test_s2_the_disoriented_gain_nothing_until_their_head_clears(paco, rng):
    despues, prueba, _ = lb.probar(attrs.evolve(paco, estados=["desorientado"]), lb.Desafio("efecto", "valor", 2), rng)
    assert (despues.puntos_comando, not despues.estados) == (paco.puntos_comando, prueba.critico or prueba.pifia)


@given(st.lists(st.booleans(), max_size=12))
def test_s3_it_takes_four_cuartos_running_with_no_meal(comidas):
    paco, sin_dados = pj("paco", estados=["obeso"]), lb.DadosFijos([])
    for come in comidas:
        paco = estados.reaccionar(paco, ev.Comido("paco", "racion", "Ración"), sin_dados)[0] if come else paco
        paco, _ = estados.fin_de_cuarto(paco, sin_dados)
    assert (not paco.estados) == ("0000" in "".join(str(int(come)) for come in comidas))


@given(SANOS, DADOS)
def test_s4_the_cursed_fumble_on_three_or_less(paco, rng):
    _, prueba, _ = lb.probar(attrs.evolve(paco, estados=["maldito"]), lb.Desafio("efecto", "valor", 2), rng)
    assert prueba.pifia == (sum(rng.caras) <= 3)


@given(SANOS, st.integers(0, 5))
def test_s5_any_damage_wakes_a_sleeper(paco, dano):
    paco, _ = combate.herir(attrs.evolve(paco, estados=["dormido"]), dano, lb.DadosFijos([]))
    assert ("dormido" in paco.estados) == (dano == 0)


@given(ZONAS, st.lists(ZONAS, min_size=1))
def test_s6_a_move_that_he_is_bound_to_never_takes_him_away(desde, enemigos):
    obligadas = estados.zonas_obligadas(desde, enemigos)
    assert bool(obligadas) == (desde not in enemigos)
    assert not any(estados.se_aleja(desde, zona, enemigos) for zona in obligadas)


@given(st.lists(st.sampled_from(["ogro", "orco", "rata"]), min_size=1, unique=True), DADOS)
def test_s6_each_candidate_has_one_face(candidatos, rng):
    assert estados.objetivo_al_azar(candidatos, rng) == candidatos[rng.caras[0] - 1 if candidatos[1:] else 0]


@given(st.lists(st.sampled_from(["espada", "pocion", "racion"]), min_size=1, max_size=5), st.integers(0, 5))
def test_l15_looting_makes_nothing_and_loses_nothing(ids, cuantos):
    monstruo = lb.Personaje("ogro", pv=0, pv_max=9, objetos=map(lb.contenido.objeto, ids))
    paco, monstruo = lb.laberinto.saquear(lb.Personaje("paco", pv=9), monstruo, toma=ids[:cuantos])
    assert sorted(o.id for o in paco.objetos + monstruo.objetos) == sorted(ids)
    assert [o.id for o in paco.objetos] == (ids[:cuantos] or ids)
