"""L1 to L11, and L14."""

import pytest
from taller import (
    ACIERTA,
    CC,
    GANA,
    PIERDE,
    VC,
    ante,
    campamento,
    expedicion,
    fila_de_salas,
    objeto,
    pj,
    reglas,
    visitar,
)

import laberinto as lb
from laberinto import eventos as ev
from laberinto import laberinto

NADA = (6, 6)  # no random encounter
FILA = (3, 3)  # any row of a table


def meikyuu(**cambios):
    return reglas(lb.Reglas.meikyuu, **cambios)


def escapar(g):
    return g.imponer(f"colocar {CC} a corte")("escapar paco", 5, 5)


def test_l1_enter_meet_camp():
    g = ante("neutral")
    fases = [g, g := g("entrar b"), g := g("negociar", *FILA), g("levantar-campamento")]
    assert [(f.fase, f.reloj.cuartos) for f in fases] == [
        ("entrar", 1),
        ("encuentro", 1),
        ("campamento", 1),
        ("entrar", 2),
    ]
    assert [f.espera for f in fases[:3]] == [
        lb.Pendiente("entrar", "corte", conjunta=True),
        lb.Pendiente("encuentro", "corte", conjunta=True),
        lb.Pendiente("campamento", "corte", ("paco", "ana"), conjunta=True),
    ]
    assert fases[3].eventos == (ev.CuartoTerminado(2),)
    assert fases[0].combate is None
    for fase, accion in (
        (0, "descansar paco valor"),
        (0, "cooperar paco ana"),
        (0, "levantar-campamento"),
        (0, "negociar"),
        (1, "regresar"),
        (1, "entrar c"),
        (2, "terminar paco"),
        (2, "quedarse"),
        (0, f"formar paco {CC}"),
        (0, "correr"),
        (0, "combatir"),
    ):
        fases[fase].rechaza(accion, "fase-equivocada", "L1")


def test_l2_by_the_entrance_then_by_corridors():
    g = expedicion()
    assert g.legales() == ["entrar a"]
    g.rechaza("entrar b", "no-es-entrada", "L2")
    g.rechaza("regresar", "aun-no-ha-entrado", "L2")
    g.rechaza("quedarse", "no-puede-quedarse", "L2")
    g.rechaza(lb.acciones.Entrar([]), "ruta-vacia")
    g = visitar(g, "a", "b")
    assert g.legales() == ["entrar a", "entrar c", "quedarse", "regresar"]
    g.rechaza("entrar d", "sin-corredor", "L2")
    assert g("quedarse", *NADA).eventos[0] == ev.SalaRevisitada("b", "B", True)
    visitar(expedicion(con=meikyuu(puede_quedarse=False)), "a").rechaza("quedarse", "no-puede-quedarse")


def test_l2_l4_another_map_and_the_first_description():
    salas = [
        lb.Sala(
            "a", nombre="Atrio", descripcion="Llueve.", entrada=True, corredores=["b"], detalles=[lb.Detalle("pozo")]
        ),
        lb.Sala("b"),
        lb.Sala("c", mapa="abajo", salidas=["a"]),
    ]
    g = expedicion(salas, nombre="Prueba", descripcion="Vamos.")
    assert g.eventos == (ev.ExpedicionIniciada("Prueba", "Vamos."),)
    g = g("entrar a")
    assert g.eventos == (ev.SalaDescubierta("a", "Atrio", "Llueve.", ("b",), ("c",), ("Pozo",)), ev.Acampado())
    vuelta = visitar(g("levantar-campamento"), "c")("entrar a", *NADA)
    assert (vuelta.de_tipo("SalaDescubierta"), vuelta.de_tipo("SalaRevisitada")) == (
        [],
        [ev.SalaRevisitada("a", "Atrio", False)],
    )
    assert vuelta.exploradas == ("a", "c")


def test_l4_what_happens_on_entering_happens_once():
    g = campamento(al_entrar="danar 1")
    assert g.de_tipo("Danado") == [ev.Danado("paco", 1, 9, None, "a")]
    assert visitar(g("levantar-campamento"), "b")("entrar a", *NADA)["paco"].pv == 9


def test_l3_one_move_crosses_explored_rooms():
    g = visitar(expedicion(), "a", "b", "c")("entrar b a", *NADA)("levantar-campamento")
    assert (g.sala, g.reloj.cuartos) == ("a", 4)
    assert g("entrar b c d", *NADA).sala == "d"
    assert (laberinto.ruta(g.juego, "d"), laberinto.ruta(g.juego, "e")) == (("b", "c", "d"), None)
    g.rechaza("entrar b c d e", "sala-sin-explorar", "L3")
    assert g.rechaza("entrar c", "sin-corredor").permitidas == ("entrar b c",)


def test_l3_not_through_monsters_that_are_not_dealt_with():
    escapar(ante("hostil")("entrar b", *GANA)).rechaza("entrar b c", "monstruos-en-la-ruta", "L3")
    en_paz = ante("neutral")("entrar b")("negociar", *FILA)("levantar-campamento")("entrar a", *NADA)(
        "levantar-campamento"
    )
    assert en_paz("entrar b c", *NADA).enemigos == ()
    de_vuelta = en_paz("entrar b", *NADA)
    assert (de_vuelta.fase, de_vuelta.de_tipo("Avistado")) == (
        "campamento",
        [lb.eventos.Avistado(("trasgo-1",), None, (), "neutral")],
    )
    assert de_vuelta("combatir", *GANA).fase == "combate"
    de_vuelta("descansar paco valor", *FILA).rechaza("combatir", "campamento-empezado", "L3")
    campamento().rechaza("combatir", "sin-monstruos")


def test_l5_defeat_and_coming_home():
    g = ante("hostil")("entrar b", *GANA).imponer("fijar-pv 0 a paco; matar a ana", *FILA)
    assert (g.fase, g.terminado, g.desenlace.final, g.legales(), g.zonas) == ("final", True, "derrota", [], {})
    assert g.eventos[-1] == ev.ExpedicionTerminada("derrota", False, ())
    assert [(p.pv, p.situacion) for p in g.corte] == [(10, "en-pie"), (0, "muerto")]
    assert campamento().imponer("matar a corte").desenlace.final == "derrota"
    sin_cura = campamento(con=meikyuu(curar_al_regresar=False)).imponer("danar 3 a paco; danar 12 a ana", *FILA)
    assert [p.pv for p in sin_cura("regresar").corte] == [7, 1]


def test_l5_the_court_that_returns_can_set_out_again():
    paco = pj("paco", pv=3, pv_max=10, gastos={"x": 1}, hostilidad={"trasgo-1": 1, "trasgo": 2}, subordinados=4)
    corte = lb.Corte(
        [paco, pj("ana"), pj("olmo")], representante="ana", formacion={"ana": CC, "olmo": CC}, rasgos={"oro": 5}
    )
    g = ante("amigable", corte)("entrar b")("comerciar").imponer("ganar 2 corte.oro; matar a olmo")
    esperada = lb.Corte(
        [pj("paco", hostilidad={"trasgo": 2}, subordinados=4), pj("ana")],
        representante="ana",
        formacion={"ana": CC},
        rasgos={"oro": 7},
    )
    assert (
        g("regresar").desenlace
        == g("levantar-campamento")("regresar").desenlace
        == lb.Desenlace("regreso", False, (), esperada)
    )
    otra = expedicion(corte=esperada)
    assert (otra.rasgos, otra.formacion, otra.portavoz().id) == ({"oro": 7}, {"ana": CC}, "ana")
    assert g.imponer("matar a ana")("regresar").desenlace.corte.representante is None


@pytest.mark.parametrize("como", ["matar", "rendir", "fijar-pv 0"])
def test_l6_defeating_the_boss_wins_the_region(como):
    g = ante("hostil", jefe="trasgo", especies=[pj("trasgo", importante=True)])("entrar b", *GANA)
    g = g.imponer(f"{como} a trasgo-1", *FILA * (como == "fijar-pv 0"))
    assert (g.fase, g.objetivo_cumplido, g["trasgo-1"].nombre) == ("campamento", True, "Trasgo")
    assert g.eventos[-3:] == (ev.JefeDerrotado("trasgo-1", "valle"), ev.ObjetivoCumplido(), ev.Acampado())
    desenlace = g("regresar").desenlace
    assert (desenlace.final, desenlace.victoria, desenlace.regiones) == ("regreso", True, ("valle",))


def test_l6_victory_survives_an_escape_but_not_a_defeat():
    def sin_jefe(**cambios):
        g = ante("hostil", con=meikyuu(**cambios), jefe="trasgo", monstruos={"ogro": 1, "trasgo": 2})
        return g("entrar b", *GANA).imponer("matar a trasgo-1")

    assert escapar(sin_jefe())("regresar").desenlace.victoria
    perdida = sin_jefe().imponer("matar a corte").desenlace
    assert (perdida.victoria, perdida.regiones) == (False, ())
    ganada = sin_jefe(derrota_anula_victoria=False).imponer("matar a corte").desenlace
    assert (ganada.victoria, ganada.regiones) == (True, ("valle",))
    con_jefe = ante("hostil", jefe="trasgo", monstruos={"trasgo": 2})("entrar b", *GANA)
    assert not escapar(con_jefe.imponer("matar a trasgo-2")).objetivo_cumplido


def test_l6_several_bosses_and_other_objectives():
    def con_jefes(*regiones, **campos):
        jefes = {
            id: {"monstruos": {"ogro": 1}, "actitud": "neutral", "jefe": "ogro", "region": r}
            for id, r in zip("ab", regiones, strict=True)
        }
        return expedicion(fila_de_salas(*"abc", **jefes), con=meikyuu(con_rencor=False), **campos)("entrar a").imponer(
            "matar a enemigos"
        )

    def el_otro(g):
        return g("levantar-campamento")("entrar b").imponer("matar a enemigos")

    uno = con_jefes("norte", "sur")
    assert (uno.regiones, uno.objetivo_cumplido, uno("regresar").desenlace.regiones) == (("norte",), False, ("norte",))
    assert (el_otro(uno).regiones, el_otro(uno).objetivo_cumplido) == (("norte", "sur"), True)
    assert (con_jefes("norte", "norte").regiones, el_otro(con_jefes("norte", "norte")).regiones) == ((), ("norte",))
    assert con_jefes(None, None, objetivo=["a"]).objetivo_cumplido
    meta = expedicion(objetivo=["b"])
    assert [visitar(meta, *salas).objetivo_cumplido for salas in ("a", "ab")] == [False, True]
    assert len(campamento().imponer("cumplir-objetivo; cumplir-objetivo").de_tipo("ObjetivoCumplido")) == 1
    assert not visitar(expedicion(), *"abcde").objetivo_cumplido


def umbral(g, accion):
    return g(accion, *NADA).de_tipo("Vigilado")[0].umbral


def test_l7_the_threshold():
    assert laberinto.umbral_de_encuentro(4, 2, 1) == 7
    assert [laberinto.hay_encuentro(5, lb.DadosFijos(caras)) for caras in ((2, 3), (3, 3))] == [True, False]
    g = visitar(expedicion(), "a", "b", "c")
    assert [umbral(g, accion) for accion in ("entrar b", "entrar b a", "quedarse")] == [4, 5, 4]
    assert g("entrar b", *NADA).eventos[:2] == (ev.Tirado("errantes", "paco", "2d6", NADA, 12), ev.Vigilado(4, False))
    quieta = g("quedarse", *NADA)("levantar-campamento")
    assert [umbral(quieta, accion) for accion in ("quedarse", "entrar d")] == [5, 4]
    assert umbral(g("entrar b", *NADA)("levantar-campamento"), "quedarse") == 4
    assert umbral(g.imponer("matar a ana"), "entrar b") == 3


def test_l7_when_there_is_no_roll():
    g = visitar(expedicion(), "a", "b")
    assert g("entrar c").fase == "campamento"
    assert visitar(expedicion(con=meikyuu(con_errantes=False)), "a", "b")("entrar a").fase == "campamento"
    assert visitar(expedicion(con=meikyuu(dados_errantes="1d20")), "a", "b")("entrar a", 5).fase == "campamento"
    assert escapar(ante("hostil")("entrar b", *GANA))("entrar b", *GANA).fase == "combate"
    ante_la_nueva = ante("hostil")("quedarse", *NADA)("levantar-campamento")
    assert ante_la_nueva("entrar b", *NADA, *GANA).fase == "combate"


def test_l7_the_encounter_stops_the_move_in_the_last_explored_room():
    g = visitar(expedicion(), "a", "b", "c")("entrar b a", *NADA)("levantar-campamento")
    parada = g("entrar b c d", 2, 3, *FILA)
    assert (parada.sala, parada.fase, parada.errantes, parada.explorada("d")) == ("c", "encuentro", True, False)
    assert parada("negociar", *FILA)("levantar-campamento")("entrar d").sala == "d"
    al_salir = visitar(expedicion(), "a")("quedarse", *NADA)("levantar-campamento")("entrar b", 1, 1, *FILA)
    assert (al_salir.sala, al_salir.fase) == ("a", "encuentro")
    assert umbral(al_salir("negociar", *FILA)("levantar-campamento"), "quedarse") == 6


def errantes(**cambios):
    return visitar(expedicion(con=meikyuu(**cambios)), "a")("quedarse", 1, 1, *FILA)


def test_l8_random_monsters_are_neutral_and_harder_to_talk_to():
    g = errantes()
    assert (g.actitud, [m.id for m in g.enemigos], g.legales()) == ("neutral", ["trasgo-a"], ["combatir", "negociar"])
    assert g("negociar", 4, 4).de_tipo("Consultado")[0].total == 6
    assert errantes(penalizacion_errantes=5)("negociar", 4, 4).de_tipo("Consultado")[0].total == 3
    idos = g("negociar", 4, 4)("levantar-campamento")
    assert (idos("quedarse", *NADA).enemigos, idos.nombre_de("trasgo-a")) == ((), "Trasgo A")
    assert idos("quedarse", 1, 1, *FILA).enemigos[0].id == "trasgo-b"
    assert errantes(tablas={"encuentros": ""}).fase == "campamento"


def test_l8_the_tables():
    assert all(
        [e.verbo for e in fila.efectos] == ["anadir-monstruos"] for fila in lb.contenido.tabla("encuentros").filas
    )
    negociacion = lb.contenido.tabla("negociacion")
    assert (negociacion.fila(0), negociacion.fila(15)) == (negociacion.filas[0], negociacion.filas[-1])


def test_l8_random_monsters_in_a_room_left_in_peace():
    g = ante("amigable")("entrar b")("comerciar")("levantar-campamento")("quedarse", 1, 1, *FILA)
    assert [m.id for m in g.enemigos] == ["trasgo-a"]
    assert [m.id for m in g("negociar", *FILA).enemigos] == ["trasgo-a"]
    pelea = g("combatir", *GANA)
    assert pelea.zona_de("trasgo-a") == "vanguardia-enemiga"
    despues = pelea.imponer("matar a enemigos")
    assert ([m.id for m in despues.enemigos], despues.actitud) == (["trasgo-1"], "amigable")


def test_l9_hostile_monsters_attack_at_once():
    g = ante("hostil")("entrar b", *PIERDE)
    assert (g.fase, g.combate.bando_activo, g.combate.personaje("trasgo-1")) == ("combate", "enemigos", g["trasgo-1"])


def test_l9_a_grudge():
    assert [laberinto.se_vuelven_hostiles(2, lb.DadosFijos([n])) for n in (2, 3)] == [True, False]
    assert not laberinto.se_vuelven_hostiles(0, lb.DadosFijos([]))

    def tras_matar(efecto, tipo="trasgo", actitud="amigable", **cambios):
        salas = fila_de_salas(
            "a",
            "b",
            a={"monstruos": {"trasgo": 2}, "actitud": "hostil"},
            b={"monstruos": {tipo: 1}, "actitud": actitud},
        )
        return expedicion(salas, con=meikyuu(**cambios))("entrar a", *GANA).imponer(efecto)("levantar-campamento")

    assert tras_matar("matar a enemigos")("entrar b", 2, *GANA).fase == "combate"
    assert tras_matar("matar a enemigos")("entrar b", 3).actitud == "amigable"
    assert tras_matar("matar a trasgo-1; rendir a trasgo-2")("entrar b", 2).actitud == "amigable"
    assert tras_matar("matar a trasgo-1; rendir a trasgo-2")("entrar b", 1, *GANA).actitud == "hostil"
    assert tras_matar("matar a enemigos", actitud=None)("entrar b", 1, 1, 6).actitud == "amigable"
    assert tras_matar("matar a enemigos", actitud="hostil")("entrar b", *GANA).fase == "combate"
    assert tras_matar("matar a enemigos", "ogro")("entrar b").actitud == "amigable"
    assert tras_matar("matar a enemigos", dados_rencor="1d20")("entrar b", 20).actitud == "amigable"


def test_l9_the_dead_are_counted_once_and_add_up():
    salas = fila_de_salas(*"abc", **{id: {"monstruos": {"trasgo": 1}, "actitud": "neutral"} for id in "abc"})
    g = expedicion(salas)("entrar a").imponer("matar a enemigos")("levantar-campamento")("quedarse", *NADA)(
        "levantar-campamento"
    )
    assert g["trasgo-1"].situacion == "muerto"
    g = g("entrar b", *NADA, 2).imponer("matar a enemigos")("levantar-campamento")
    assert (g("entrar c", 2, *GANA).fase, g("entrar c", 3).fase) == ("combate", "encuentro")


def test_l10_friendly_monsters():
    g = ante("amigable")("entrar b")
    assert g.legales() == ["combatir", "comerciar"]
    g.rechaza("negociar", "no-se-ofrece", "L10")
    assert g("comerciar").fase == "campamento"
    lucha = g("combatir", *GANA)
    assert (lucha.actitud, lucha.eventos[0]) == ("hostil", ev.ActitudCambiada("hostil"))


@pytest.mark.parametrize(
    ("fila", "fase"),
    [
        ("", "campamento"),
        ("actitud amigable", "campamento"),
        ("actitud hostil", "combate"),
        ("iniciar-combate", "combate"),
    ],
)
def test_l11_negotiation_leads_to_camp_or_combat(fila, fase):
    g = ante(
        "neutral", lb.Corte([pj("paco"), pj("ana")], representante="ana"), con=meikyuu(tablas={"negociacion": fila})
    )("entrar b")
    g.rechaza("comerciar", "no-se-ofrece")
    g = g("negociar", 4, 4, *GANA * (fase == "combate"))
    assert (g.fase, g.de_tipo("Consultado")) == (fase, [ev.Consultado("negociacion", "ana", 8, "fila", bool(fila))])


def test_l14_an_escape_ends_the_cuarto_in_the_room_before():
    g = ante("hostil")("entrar b", *GANA).imponer("danar 1 a trasgo-1; dar-estado envenenado a ana")
    g = escapar(g)
    assert (g.sala, g.fase, g.reloj.cuartos, g.enemigos, g["ana"].pv) == ("a", "entrar", 2, (), 9)
    assert (g.de_tipo("Retrocedido"), g.de_tipo("Acampado")) == ([ev.Retrocedido("a", "A")], [])
    assert umbral(g, "quedarse") == 4
    otra_vez = g("entrar b", *GANA)
    assert (otra_vez["trasgo-1"].pv, otra_vez.ronda, otra_vez.zona_de("paco")) == (2, 1, VC)


def test_l14_monsters_keep_their_hostility_and_random_ones_are_gone():
    assert escapar(ante("amigable")("entrar b")("combatir", *GANA))("entrar b", *GANA).fase == "combate"
    g = escapar(visitar(expedicion(), "a", "b")("quedarse", 1, 1, *FILA)("combatir", *GANA))
    assert (g.sala, g("entrar b", *NADA).enemigos) == ("a", ())
    assert umbral(g, "entrar b") == 4


def test_l14_the_latest_safe_room_or_outside():
    hostil = {"monstruos": {"trasgo": 1}, "actitud": "hostil", "zonas": {"trasgo": VC}}
    fuera = escapar(expedicion(fila_de_salas("a", "b", a=hostil))("entrar a", *GANA))
    assert (fuera.sala, fuera.legales(), fuera.de_tipo("Retrocedido")) == (
        None,
        ["entrar a", "regresar"],
        [ev.Retrocedido(None, None)],
    )
    assert fuera("entrar a", *GANA)("atacar paco trasgo-1", *ACIERTA).fase == "campamento"
    salas = [lb.Sala("a", entrada=True, corredores=["b", "c", "d"]), lb.Sala("b"), lb.Sala("c", **hostil), lb.Sala("d")]
    g = escapar(visitar(expedicion(salas), "a", "b")("entrar a c", *NADA, *GANA))
    assert (g.sala, umbral(g, "entrar d")) == ("a", 3)
    assert escapar(g("quedarse", 1, 1, *FILA)("combatir", *GANA)).sala == "b"


def test_an_expedition_needs_a_court_whose_ids_are_free():
    for corte, codigo in (([pj("paco", pv=0, pv_max=3)], "sin-corte"), ([pj("trasgo-1")], "id-repetido")):
        with pytest.raises(lb.ValorInvalido) as error:
            ante("hostil", corte)
        assert error.value.codigo == codigo
    with pytest.raises(lb.ValorInvalido, match="dragon"):
        ante("hostil", monstruos={"dragon": 1})
    with pytest.raises(lb.ValorInvalido, match="tesoro"):
        campamento(hallazgo="dar-objeto tesoro")
    with pytest.raises(lb.ValorInvalido, match="tesoro"):
        campamento(
            [pj("paco", objetos=[objeto("racion"), lb.Objeto("saco", uso="apoyo", efectos="dar-objeto tesoro")])]
        )


def test_l2_a_court_given_replaces_the_scenarios_and_may_use_any_entrance():
    escenario = lb.Escenario(salas=[lb.Sala("a", entrada=True), lb.Sala("b", entrada=True)], corte=[pj("paco")])
    juego, _ = lb.iniciar_expedicion(escenario, lb.DadosFijos([]), corte=[pj("eva")])
    assert ([p.id for p in juego.corte], list(map(str, lb.acciones_legales(juego)))) == (
        ["eva"],
        ["entrar a", "entrar b"],
    )
    assert lb.acciones_legales(juego, "eva") == ()


def test_l11_a_fight_after_talk_keeps_the_distance_and_leaves_nothing_behind():
    con = reglas(tablas={"negociacion": "iniciar-combate"})
    g = ante("neutral", con=con, zonas={})("entrar b", 6, 6, 3, 3)("negociar", *FILA, *GANA)
    assert (g.zona_de("trasgo-1"), g.encuentro) == ("cuartel-enemigo", None)
    ganado = g.imponer("matar a enemigos")
    assert (ganado.ronda, ganado.imponer("revivir a trasgo-1", *GANA).fase) == (0, "combate")


def test_l14_an_escape_that_costs_the_last_member_his_life_is_a_defeat_on_the_spot():
    g = escapar(ante("hostil", [pj("paco")])("entrar b", *GANA).imponer("agonizar"))
    assert (g.desenlace.final, g.sala, g.reloj.cuartos) == ("derrota", "b", 1)
