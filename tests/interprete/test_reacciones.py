"""Skills, objects and conditions that react; what they cost; and dice that are changed after they fall."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from taller import ACIERTA, GANA, POCION, RACION, pelea, pj, reglas

import laberinto as lb
from laberinto import Habilidad
from laberinto.base.vocabulario import Momento

MAZA = lb.Arma("maza", dano=4)
FALLA = (1, 2)


def r(cuando, efectos, id="truco", **resto):
    return Habilidad(id, cuando=cuando, efectos=efectos, **resto)


def duelo(*suyas, del_ogro=(), con=None, **de_paco):
    paco = pj("paco", **{"pv": 20, "objetos": [MAZA], "habilidades": suyas, **de_paco})
    ogro = pj("ogro", pv=20, objetos=[MAZA], habilidades=del_ogro)
    return pelea([paco, pj("ana", pv=20)], [ogro], con=con or reglas())


@pytest.mark.parametrize(
    ("cuando", "de", "pasos"),
    [
        ("al-golpear", None, [("atacar paco ogro", *ACIERTA)]),
        ("al-herir", None, [("atacar paco ogro", *ACIERTA)]),
        ("al-recibir-golpe", "rivales", [("atacar paco ogro", *ACIERTA)]),
        ("al-sufrir-dano", "rivales", [("atacar paco ogro", *ACIERTA)]),
        ("al-fallar", None, [("atacar paco ogro", *FALLA)]),
        ("al-esquivar", "ogro", [("atacar paco ogro", *FALLA)]),
        ("al-tirar", None, [("examinar paco", *FALLA)]),
        ("al-moverse", "aliados[otro]", [("mover ana retaguardia-corte",)]),
        ("tras-actuar", None, [("terminar paco",)]),
        ("al-empezar-turno", "ogro", [("terminar paco",), ("terminar ana",)]),
        ("cada-ronda", None, [("terminar paco",), ("terminar ana",), ("terminar ogro", *GANA)]),
        ("al-abatir", None, [("imponer fijar-pv 1 a ogro",), ("atacar paco ogro", *ACIERTA)]),
        ("al-caer", "rivales", [("imponer danar 99 a ogro",)]),
        ("al-morir", "rivales", [("imponer matar a ogro",)]),
        ("al-vencer", None, [("imponer matar a ogro",)]),
        ("al-acabar-combate", None, [("imponer matar a ogro",)]),
    ],
)
def test_each_moment_comes_once(cuando, de, pasos):
    g = duelo(r(cuando, "ganar 1 marca", de=de))
    for paso in pasos:
        assert g["paco"].rasgo("marca") == 0
        g = g(*paso)
    assert g["paco"].rasgo("marca") == 1


def test_the_start_of_a_fight_and_a_skill_that_a_kind_has():
    con = reglas(habilidades=[r("al-empezar-combate", "ganar 1 marca", de_serie="trasgo")])
    juego, _ = lb.iniciar_combate([pj("paco")], lb.contenido.monstruos("trasgo", 1), lb.DadosFijos(GANA), reglas=con)
    assert [p.rasgo("marca") for p in juego.personajes] == [0, 1]


def test_two_bodyguards_do_not_pass_a_blow_back_and_forth():
    quite = r("al-recibir-golpe", "desviar-golpe", de="aliados[otro]")
    g = pelea([pj("paco", objetos=[MAZA])], [pj(id, pv=9, habilidades=[quite]) for id in "ab"])
    g = g("atacar paco a", *ACIERTA)
    assert [(e.objetivo, e.hacia) for e in g.de_tipo("GolpeDesviado")] == [("a", "b"), ("b", "a")]


def test_thorns_do_not_answer_what_they_have_set_off():
    espinas = r("al-sufrir-dano", "danar 1 a objetivo")
    g = duelo(espinas, del_ogro=[espinas])("atacar paco ogro", *ACIERTA)
    assert (g["paco"].pv, g["ogro"].pv) == (19, 15)


def test_the_one_affected_comes_first_and_his_conditions_before_his_skills():
    estado = lb.Estado("rabia", cuando="al-sufrir-dano", efectos="ganar 1 marca")
    g = duelo(
        r("al-sufrir-dano", "agotar", "a", de="rivales"),
        del_ogro=[r("al-sufrir-dano", "agotar", "b")],
        con=reglas(estados=[estado]),
    )
    g = g.imponer("dar-estado rabia a ogro").imponer("danar 1 a ogro")
    assert [e.objeto for e in g.de_tipo("Activado")] == ["rabia", "b", "a"]
    assert lb.desde_json(lb.a_json(g.juego)) == g.juego


@pytest.mark.parametrize(
    ("coste", "ficha", "queda"),
    [
        ({"pv": 3}, {}, lambda p: p.pv == 17),
        (
            {"subordinados": 1, "comando": 1},
            {"subordinados": 2, "puntos_comando": 1},
            lambda p: (p.subordinados, p.puntos_comando) == (1, 0),
        ),
        ({"maná": 2}, {"rasgos": {"mana": 2}}, lambda p: p.rasgo("mana") == 0),
        ({"racion": 1}, {"objetos": [RACION, POCION]}, lambda p: p.objetos == (POCION,)),
    ],
)
def test_what_can_be_paid_with(coste, ficha, queda):
    truco = Habilidad("truco", uso="apoyo", sobre="yo", coste=coste, efectos="apoyar")
    assert queda(duelo(truco, **ficha)("usar paco truco")["paco"])
    assert duelo(truco, pv=3).legales("usar paco truco") == []
    assert lb.leer_personaje(lb.escribir_personaje(paco := duelo(truco)["paco"])) == paco


@pytest.mark.parametrize(
    ("cargas", "veces"), [("1 por ronda", 2), ("1 por combate", 1), ("1 por expedición", 1), (None, 4)]
)
def test_charges_come_back_when_they_say(cargas, veces):
    g = duelo(r("al-sufrir-dano", "ganar 1 marca", cargas=cargas)).imponer("danar 1 a paco; danar 1 a paco")
    g = g("terminar paco")("terminar ana")("terminar ogro", *GANA).imponer("danar 1 a paco; danar 1 a paco")
    assert g["paco"].rasgo("marca") == veces


def test_what_does_not_apply_is_neither_listed_nor_asked():
    cura = Habilidad("cura", uso="apoyo", sobre="yo", requiere="herido", efectos="curar 1")
    g = duelo(cura, r("al-tirar", "repetir-tirada", requiere="no exito", opcional=True))
    assert (g.legales("usar paco"), g.imponer("danar 1 a paco").legales("usar paco")) == ([], ["usar paco cura paco"])
    assert g("atacar paco ogro", *ACIERTA).juego.agenda == ()
    assert g("atacar paco ogro", *FALLA).legales("") == ["aceptar paco", "pasar paco"]


@pytest.mark.parametrize(
    ("efecto", "caras", "dados", "total"),
    [("repetir-tirada", (4, 5), (4, 5), 9), ("cambiar-dado 5", (), (5, 2), 7), ("sumar-tirada 4", (), (1, 2), 7)],
)
def test_dice_are_changed_before_anything_follows(efecto, caras, dados, total):
    g = duelo(r("al-tirar", efecto, opcional=True), valor=0)("atacar paco ogro", *FALLA)
    assert not g.de_tipo("Atacado") and lb.desde_json(lb.a_json(g.juego)) == g.juego
    g = g("aceptar paco", *caras)
    assert [(e.prueba.dados, e.prueba.total) for e in g.de_tipo("Atacado")] == [(dados, total)]
    assert g["ogro"].pv == 16


def test_a_rival_changes_the_highest_die():
    g = duelo(del_ogro=[r("al-tirar", "cambiar-dado 1", de="rivales")])("atacar paco ogro", 2, 5)
    assert g.de_tipo("Atacado")[0].prueba.dados == (2, 1)


def test_a_hook_changes_the_dice_once_and_knows_the_weapon():
    class Segunda(lb.Casera):
        def retocar(self, juego, intento, prueba):
            return ["repetir-tirada"] * (intento.usable == "maza" and not prueba.exito)

    g = duelo(con=reglas(caseras=[Segunda()]))
    assert g("atacar paco ogro maza", *FALLA, 1, 3).de_tipo("Atacado")[0].prueba.dados == (1, 3)
    assert g("atacar paco ogro manos", *FALLA).de_tipo("Atacado")[0].prueba.dados == FALLA


def test_the_odds_follow_a_reaction():
    def acierto(g):
        return lb.prever(g.juego, "atacar paco ogro maza").exito

    assert 1 - acierto(duelo(r("al-tirar", "repetir-tirada", requiere="no exito"))) == (1 - acierto(duelo())) ** 2


def test_a_checks_margin():
    g = duelo(valor=0).imponer("probar valor contra 5 a paco entonces { danar margen a ogro }", 4, 4)
    assert g["ogro"].pv == 17


@pytest.mark.parametrize(("plazo", "quedan"), [("durante combate", 2), ("", 3)])
def test_an_ally_for_a_fight_or_for_good(plazo, quedan):
    g = duelo(Habilidad("llamar", uso="apoyo", sobre="yo", efectos=f"anadir-aliados 1 trasgo {plazo}"))(
        "usar paco llamar"
    )
    assert (g.juego.bando_de("trasgo-1"), g.juego.zona_de("trasgo-1")) == ("corte", g.juego.zona_de("paco"))
    assert len(g.imponer("matar a ogro").juego.corte) == quedan


@pytest.mark.parametrize(
    ("campos", "codigo"),
    [
        ({"cuando": "al-morir"}, "reaccion-incompleta"),
        ({"opcional": True, "uso": "apoyo", "efectos": "curar 1"}, "reaccion-incompleta"),
        ({"cuando": "al-morir", "opcional": True, "efectos": "curar 1"}, "muerto-no-elige"),
        ({"cargas": "1 al día"}, "cargas-mal-escritas"),
    ],
)
def test_a_skill_that_could_do_nothing_is_refused(campos, codigo):
    with pytest.raises(lb.ValorInvalido) as error:
        Habilidad("x", **campos)
    assert error.value.codigo == codigo


def test_the_names_in_requiere_and_de_are_checked():
    with pytest.raises(lb.ErrorDeArchivo) as error:
        lb.leer_reglas('[habilidades.x]\ncuando = "al-caer"\nrequiere = "no tiene-estado dormdo"\nefectos = "curar 1"')
    assert [(p.clave, p.error.datos["parecido"]) for p in error.value.problemas] == [
        ("habilidades.x.requiere", "dormido")
    ]


EFECTOS = [
    *("danar 2 a objetivo", "curar 1", "desviar-golpe", "anular-dano", "repetir-tirada", "cambiar-dado 1d6"),
    *(
        "acometer objetivo",
        "matar a afectado",
        "retirar a objetivo",
        "retirar a afectado",
        "dar-estado dormido a objetivo",
    ),
    *(
        "probar valor contra 7 entonces { agotar }",
        "si cuenta(aliados) < 7 entonces { anadir-aliados 1 trasgo durante combate }",
        "quitar-objeto azar",
    ),
]
REACCIONES = st.builds(
    dict,
    cuando=st.sampled_from(list(Momento)),
    efectos=st.sampled_from(EFECTOS),
    de=st.sampled_from(["yo", "aliados", "rivales"]),
    opcional=st.booleans(),
    de_serie=st.sampled_from(["corte", "enemigos", "todos"]),
    cargas=st.sampled_from(["1 por ronda", "1 por combate", 3]),
)


@settings(max_examples=25, deadline=None)
@given(st.lists(REACCIONES, min_size=2, max_size=6), st.integers(0, 10**6))
def test_random_reactions_never_leave_a_game_stuck_or_unsaveable(reacciones, semilla):
    rng, escenario = random.Random(semilla), lb.contenido.escenario()
    con = lb.Reglas(habilidades=[Habilidad(f"r{n}", **una) for n, una in enumerate(reacciones)])
    juego, _ = lb.iniciar_expedicion(escenario, rng, reglas=con)
    for paso in range(150):
        if juego.terminado:
            break
        accion = rng.choice(lb.acciones_legales(juego)) if juego.agenda else lb.sugerir(juego)
        juego, eventos = lb.aplicar(juego, accion, rng)
        assert "{" not in lb.narrar(juego, eventos, idioma=rng.choice(["es", "en"]))
        if juego.agenda and paso % 5 == 0:
            assert lb.desde_json(lb.a_json(juego)) == juego


@pytest.mark.parametrize("semilla", range(4))
def test_a_game_in_which_every_reroll_is_declined_plays_as_one_with_none(semilla):
    escenario, azar = lb.contenido.escenario(), random.Random(semilla)
    con = lb.Reglas(habilidades=[r("al-tirar", "repetir-tirada", opcional=True, de_serie="todos")])
    dados = random.Random(semilla), random.Random(semilla)
    llano, otro = (
        lb.iniciar_expedicion(escenario, rng, reglas=c)[0] for rng, c in zip(dados, (None, con), strict=True)
    )
    for _ in range(120):
        if llano.terminado:
            break
        accion = azar.choice([a for a in lb.acciones_legales(llano) if hasattr(a, "dados")] or [lb.sugerir(llano)])
        llano, esperados = lb.aplicar(llano, accion, dados[0])
        otro, eventos = lb.aplicar(otro, accion, dados[1])
        while (espera := lb.pendiente(otro)) and espera.texto == "Truco":
            otro, mas = lb.aplicar(otro, f"pasar {espera.actores[0]}", dados[1])
            eventos += mas
        assert [e for e in eventos if isinstance(e, lb.eventos.Probado)] == [
            e for e in esperados if isinstance(e, lb.eventos.Probado)
        ]
        assert (otro.fase, [p.pv for p in otro.personajes]) == (llano.fase, [p.pv for p in llano.personajes])


@pytest.mark.parametrize("seccion", ["habilidades", "estados"])
@pytest.mark.parametrize("resto", ['requiere = "dano <= 2"\nefectos = "anular-dano"', 'efectos = "curar dano"'])
def test_damage_cannot_be_read_before_it_is_rolled(seccion, resto):
    texto = f'[{seccion}.piel]\ncuando = "al-recibir-dano"\n{resto}'
    with pytest.raises(lb.ErrorDeArchivo, match="aún no se ha tirado"):
        lb.leer_reglas(texto)
    assert "piel" in getattr(lb.leer_reglas(texto.replace("al-recibir-dano", "al-sufrir-dano")), seccion)


@pytest.mark.parametrize(("de", "opcional", "marca"), [("yo", False, 1), ("yo", True, 0), ("ana", False, 0)])
def test_a_sleeper_reacts_only_to_what_is_his_own_and_needs_no_choice(de, opcional, marca):
    g = duelo(r("al-curarse", "ganar 1 marca", de=de, opcional=opcional))
    g = g.imponer("danar 1 a corte; dar-estado dormido a paco; curar 1 a corte")
    assert (g["paco"].rasgo("marca"), g.espera.motivo) == (marca, "activacion")


def test_whoever_cannot_pay_for_a_reaction_is_not_asked():
    g = duelo(r("al-tirar", "repetir-tirada", opcional=True, coste=1))("atacar paco ogro", *FALLA)
    assert g.legales("aceptar") == []


def test_the_dice_are_shown_before_he_is_asked_to_change_them():
    g = duelo(r("al-tirar", "repetir-tirada", opcional=True))("atacar paco ogro", *FALLA)
    assert [(e.actor, e.prueba.dados) for e in g.de_tipo("Lanzado")] == [("paco", FALLA)]


@pytest.mark.parametrize(("cara", "dados"), [(9, (6, 3)), (0, (1, 3))])
def test_a_changed_die_shows_a_face_that_it_has(cara, dados):
    g = duelo(r("al-tirar", f"cambiar-dado {cara}"))("atacar paco ogro", 2, 3)
    assert g.de_tipo("Atacado")[0].prueba.dados == dados


def test_what_a_reaction_adds_to_a_check_is_named_among_its_parts():
    g = duelo(r("al-tirar", "sumar-tirada 2"), valor=1)("atacar paco ogro", *FALLA)
    assert [(p.fuente, p.cantidad) for p in g.de_tipo("Atacado")[0].prueba.partes] == [("valor", 1), ("truco", 2)]


def test_an_attack_is_dropped_if_its_target_leaves_while_the_dice_are_down():
    g = pelea([pj("paco", habilidades=[r("al-tirar", "retirar a objetivo")])])("atacar paco ogro", *ACIERTA)
    assert ([m.id for m in g.enemigos], g.de_tipo("Atacado")) == (["orco"], [])


def test_a_cost_in_pv_is_told_as_spent_and_may_leave_him_with_one():
    truco = Habilidad("truco", uso="apoyo", sobre="yo", coste={"pv": 3}, efectos="apoyar")
    g = duelo(truco, pv=4)("usar paco truco")
    assert g.de_tipo("RecursoCambiado") == [lb.eventos.RecursoCambiado("paco", "pv", -3, 1, gastado=True)]


def test_a_cost_in_objects_takes_just_so_many():
    truco = Habilidad("truco", uso="apoyo", sobre="yo", coste={"racion": 2}, efectos="apoyar")
    g = duelo(truco, objetos=[RACION] * 3)("usar paco truco")
    assert (g["paco"].objetos, [e.roto for e in g.de_tipo("ObjetoPerdido")]) == ((RACION,), [False, False])


@pytest.mark.parametrize(
    ("campos", "codigo"),
    [
        ({"coste": 1}, "falta-comando"),
        ({"coste": {"racion": 1}}, "falta-coste"),
        ({"requiere": "herido"}, "no-se-cumple"),
    ],
)
def test_a_refusal_says_what_a_skill_or_a_weapon_lacks(campos, codigo):
    truco = Habilidad("truco", uso="apoyo", sobre="yo", efectos="apoyar", **campos)
    g = duelo(truco, objetos=[lb.Arma("maza", dano=4, **campos)])
    g.rechaza(lb.acciones.Usar("paco", "truco", "paco"), codigo)
    g.rechaza("atacar paco ogro maza", codigo)


def test_a_weapon_s_attacks_spend_its_charges():
    g = duelo(objetos=[lb.Arma("maza", dano=4, cargas=1)])("atacar paco ogro maza", *FALLA)
    g = g("terminar paco")("terminar ana")("terminar ogro", *GANA)
    g.rechaza("atacar paco ogro maza", "sin-cargas")


@pytest.mark.parametrize("precio", [{"consumible": True}, {"coste": {"dardo": 1}}])
def test_a_weapon_that_its_attack_uses_up_keeps_its_figures_for_that_attack(precio):
    dardo = lb.Arma("dardo", dano="1 + objeto.nivel", rasgos={"nivel": 2}, al_acertar="danar objeto.dano", **precio)
    g = duelo(objetos=[dardo])("atacar paco ogro dardo", *ACIERTA)
    assert ([e.cantidad for e in g.de_tipo("Danado")], g["paco"].objetos) == ([3, 3], ())


@pytest.mark.parametrize("otras", [[], [1]])
def test_an_object_that_is_used_up_keeps_its_figures_while_its_effects_wait(otras):
    efectos = "escoger numero n hasta 2 entonces { ganar n * objeto.nivel fama }"
    pociones = [
        lb.Objeto("pocion", uso="apoyo", efectos=efectos, consumible=True, rasgos={"nivel": n}) for n in (3, *otras)
    ]
    g = duelo(objetos=pociones)("usar paco pocion paco")
    assert lb.desde_json(lb.a_json(g.juego)) == g.juego
    assert (g("elegir paco 2")["paco"].rasgo("fama"), len(g["paco"].objetos)) == (6, len(otras))


def test_an_object_that_its_reaction_uses_up_keeps_its_figures():
    efectos = "ganar objeto.precio fama"
    amuleto = lb.Objeto("amuleto", cuando="al-sufrir-dano", efectos=efectos, consumible=True, precio=4)
    g = duelo(objetos=[amuleto]).imponer("danar 1 a paco")
    assert (g["paco"].rasgo("fama"), g["paco"].objetos) == (4, ())


def test_points_spent_on_an_attack_must_leave_enough_for_its_weapon():
    g = duelo(objetos=[lb.Arma("maza", dano=4, coste=1)], puntos_comando=2)
    g.rechaza("atacar paco ogro maza dano=2", "falta-comando")
    assert g("atacar paco ogro maza dano=1", *ACIERTA)["ogro"].pv == 15


def test_an_object_that_is_still_carried_is_read_as_it_is_now():
    efectos = "ganar 1 objeto.nivel; ganar objeto.nivel fama"
    vara = lb.Objeto("vara", uso="apoyo", efectos=efectos, consumible=True, cargas=2, rasgos={"nivel": 1})
    assert duelo(objetos=[vara])("usar paco vara paco")["paco"].rasgo("fama") == 2


def test_a_weapon_with_effects_of_its_own_attacks_for_free():
    vara = lb.Arma("vara", dano=4, uso="apoyo", efectos="curar 1", coste=1)
    assert duelo(objetos=[vara])("atacar paco ogro vara", *ACIERTA)["ogro"].pv == 16


def test_the_end_of_a_round_gives_back_only_the_charges_of_a_round():
    suyas = [r("al-sufrir-dano", f"ganar 1 de_{por}", por, cargas=f"1 por {por}") for por in ("ronda", "combate")]
    g = duelo(*suyas).imponer("danar 1 a paco")("terminar paco")("terminar ana")("terminar ogro", *GANA)
    assert g.imponer("danar 1 a paco")["paco"].rasgos == {"de_ronda": 2, "de_combate": 1}


def test_a_consumable_that_is_its_own_cost_is_used_up():
    sal = lb.Objeto("sal", uso="apoyo", efectos="apoyar", consumible=True, coste={"sal": 1})
    assert duelo(objetos=[sal])("usar paco sal paco")["paco"].objetos == ()
