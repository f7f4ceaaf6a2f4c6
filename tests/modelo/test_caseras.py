"""House rules and their hooks."""

import attrs
import pytest
import recetas
from taller import (
    ACIERTA,
    ARCO,
    CC,
    ESPADA,
    GANA,
    RC,
    RE,
    VE,
    ante,
    campamento,
    expedicion,
    meikyuu,
    pelea,
    pj,
    reglas,
    visitar,
)

import laberinto as lb
from laberinto import acciones, efectos
from laberinto import eventos as ev


def casera(nombre="Propia", **ganchos):
    return type(nombre, (lb.Casera,), {k: staticmethod(v) if callable(v) else v for k, v in ganchos.items()})()


def con(*caseras, **cambios):
    return reglas(lb.Reglas.meikyuu, caseras=caseras, **cambios)


def test_a_check_shows_who_against_whom_and_what_kind():
    vistos = []

    def ajustar(juego, intento):
        vistos.append(intento)
        return attrs.evolve(intento, modificador=5, dificultad=15, dados_extra=1)

    g = pelea([pj("paco", valor=1)], con=con(casera(ajustar_prueba=ajustar)))("atacar paco ogro", 1, 5, 5)
    assert vistos == [lb.Intento("ataque", "paco", "ogro", "valor", 1, 7, 0, 2, 12)]
    assert (g.prueba.total, g.prueba.dificultad, g["ogro"].pv) == (15, 15, 7)


def test_a_hook_sees_and_changes_a_blow():
    def juego(**gancho):
        return pelea([pj("paco", valor=4)], zonas={"orco": VE}, con=con(casera(**gancho)))

    golpes = []
    g = juego(ajustar_golpe=lambda j, golpe: golpes.append(golpe) or attrs.evolve(golpe, dados="1d4", factor=2, suma=1))
    assert g("atacar paco ogro", *ACIERTA, 3)["ogro"].pv == 3
    assert golpes == [lb.Golpe("ogro", 3, "paco", "ataque", ESPADA)]


def test_a_hook_changes_damage():
    def juego(**gancho):
        return pelea([pj("paco", valor=4)], zonas={"orco": VE}, con=con(casera(**gancho)))

    assert juego(ajustar_dano=lambda j, dano, golpe: dano * 2)("atacar paco ogro", *ACIERTA)["ogro"].pv == 4


def test_a_hook_changes_defensa():
    def juego(**gancho):
        return pelea([pj("paco", valor=4)], zonas={"orco": VE}, con=con(casera(**gancho)))

    g = juego(
        ajustar_defensa=lambda j, defensa, quien, atacante: (
            defensa + len(quien.id) + (atacante.valor if atacante else 0)
        )
    )
    assert (g("atacar paco ogro", *ACIERTA).prueba.dificultad, g.defensa_de("ogro")) == (15, 11)


def test_a_hook_changes_range():
    def juego(**gancho):
        return pelea([pj("paco", valor=4)], zonas={"orco": VE}, con=con(casera(**gancho)))

    g = juego(
        ajustar_alcance=lambda j, alcance, quien, arma, objetivo: (
            alcance + (quien.id + arma.id + objetivo.id == "pacoespadaorco")
        )
    )
    assert g.legales("atacar paco orco") == ["atacar paco orco espada", "atacar paco orco espada contenerse"]
    assert len(g.a_tiro("paco", ESPADA)) == 2


def test_a_hook_changes_movement():
    def juego(**gancho):
        return pelea([pj("paco", valor=4)], zonas={"orco": VE}, con=con(casera(**gancho)))

    assert len(juego(ajustar_movimiento=lambda j, zonas, quien: zonas + quien.valor).legales("mover")) == 5


def test_a_hook_changes_comando():
    def juego(**gancho):
        return pelea([pj("paco", valor=4)], zonas={"orco": VE}, con=con(casera(**gancho)))

    assert (
        juego(ajustar_comando=lambda j, puntos, quien: puntos + 1)("atacar paco ogro", 6, 3)["paco"].puntos_comando == 2
    )


def test_a_blow_turned_toward_nobody_lands_on_its_target():
    def juego(**gancho):
        return pelea([pj("paco", valor=4)], zonas={"orco": VE}, con=con(casera(**gancho)))

    assert juego(desviar=lambda j, blancos, ataque: ["nadie"])("atacar paco ogro", *ACIERTA)["ogro"].pv == 7


def test_rules_compose_equipment_then_conditions_then_in_order():
    doble, mas_uno = casera(ajustar_dano=lambda j, d, g: d * 2), casera(ajustar_dano=lambda j, d, g: d + 1)
    paco = pj("paco", objetos=[lb.Arma("maza", dano=1, bonos={"dano": 1})])
    assert [
        pelea([paco], con=con(*orden))("atacar paco ogro", *ACIERTA)["ogro"].pv
        for orden in ((doble, mas_uno), (mas_uno, doble))
    ] == [5, 4]


def test_bonuses_of_objects_and_skills():
    amuleto = lb.Objeto(
        "amuleto", bonos={"pruebas": 1, "valor": 2, "ataque": 4, "examinar": 8, "alcance": 1, "armadura": 2}
    )
    g = pelea(
        [pj("paco", objetos=[ESPADA, ARCO, amuleto]), pj("ana")],
        zonas={"paco": RC, "orco": RE, "ogro": RC},
        iluminada=True,
    )
    assert (g("atacar paco orco arco", 1, 2).prueba.modificador, g("examinar paco", 1, 2).prueba.modificador) == (7, 9)
    assert not g.imponer("empujar a ogro").legales("atacar paco ogro espada")
    assert g.imponer("acometer paco a ogro; danar 3 a paco", *ACIERTA)["paco"].pv == 6
    assert g.imponer("quitar-objeto amuleto")("examinar paco", 1, 2).prueba.modificador == 0


def test_a_veto_gives_its_reason_and_leaves_the_list():
    paz = casera(
        "Paz",
        vetar=lambda j, a: "tregua" if isinstance(a, acciones.Atacar) else None,
        textos={"en": {"tregua": "Truce."}},
    )
    g = pelea(con=con(paz))
    error = g.rechaza("atacar paco ogro", "vetada", "Paz")
    assert (str(error).startswith("tregua [Paz]"), error.mensaje("en").startswith("Truce.")) == (True, True)
    assert not g.legales("atacar")
    assert not g.imponer("acometer ogro").de_tipo("Atacado")
    assert lb.sugerir(g.juego).verbo != "atacar"


def test_terminar_cannot_be_vetoed():
    todo = con(casera(vetar=lambda j, a: "No."))
    assert pelea(con=todo).legales() == ["terminar paco", "terminar ana"]


def test_going_home_is_the_last_resort():
    todo = con(casera(vetar=lambda j, a: "No."))
    assert expedicion(con=todo).legales() == ["regresar"]


def test_fighting_is_the_last_resort_of_a_meeting():
    def salvo(*verbos):
        return con(casera(vetar=lambda j, a: None if a.verbo in verbos else "No."))

    g = ante("neutral", con=salvo("entrar"))
    assert (g.legales(), g("entrar b").legales()) == (["entrar b"], ["combatir"])


def test_the_last_resort_can_be_vetoed_while_another_way_is_open():
    def salvo(*verbos):
        return con(casera(vetar=lambda j, a: None if a.verbo in verbos else "No."))

    assert ante("neutral", con=salvo("entrar", "negociar"))("entrar b").legales() == ["negociar"]


def test_an_obligation_binds_only_while_it_can_be_met():
    def obliga(*textos):
        return casera(obligar=lambda j, p: [acciones.Mover(p.id, zona) for zona in textos])

    g = pelea([pj("paco", subordinados=1)], con=con(obliga(CC), obliga(VE, RC), obliga(VE)))
    assert g.legales() == [f"mover paco {RC}", "romper-filas paco"]
    assert str(lb.sugerir(g.juego)) == f"mover paco {RC}"
    assert g.imponer('ofrecer "¿?"').legales("pasar") == ["pasar paco"]


def test_an_action_an_effect_and_an_event_of_its_own():
    propia = casera(
        ofrecer=lambda j, p: (
            [
                lb.Maniobra("gritar-muy-fuerte", "invocar susto 2", objetivo="ogro"),
                lb.Maniobra("silbar", "contar n a yo", gratuita=True),
            ]
            * (p.id == "paco")
        ),
        resolver=lambda j, efecto, sujeto, cantidad: [
            efectos.Danar(cantidad),
            efectos.Anunciar(efecto.clave, cantidad, a=sujeto.id),
        ],
        textos={"es": {"susto": "{objetivo} da {cantidad} saltos."}},
    )
    g = pelea(con=con(propia))
    assert g.legales("gritar") == ["gritar-muy-fuerte paco ogro"]
    grito = g("Gritar muy fuerte Paco Ogro")
    assert grito.eventos == (
        ev.Maniobrado("paco", "gritar-muy-fuerte", "ogro"),
        ev.Danado("ogro", 2, 8, "paco", "Propia"),
        ev.Anunciado("susto", "ogro", 2, "paco"),
    )
    assert lb.narrar(grito.juego, grito.eventos).endswith("Ogro da 2 saltos.")
    grito.rechaza("gritar-muy-fuerte paco ogro", "esta-exhausto")
    assert grito("silbar paco")("silbar paco").contador("n", "paco") == 2
    assert not g("silbar paco").exhausto("paco")
    g.rechaza("silbar ana", "maniobra-no-ofrecida")
    g("terminar paco").rechaza("silbar paco", "esta-exhausto")


def test_a_free_action_is_offered_in_camp_to_one_who_has_acted():
    propia = casera(
        ofrecer=lambda j, p: (
            [
                lb.Maniobra("gritar-muy-fuerte", "invocar susto 2", objetivo="ogro"),
                lb.Maniobra("silbar", "contar n a yo", gratuita=True),
            ]
            * (p.id == "paco")
        ),
        resolver=lambda j, efecto, sujeto, cantidad: [
            efectos.Danar(cantidad),
            efectos.Anunciar(efecto.clave, cantidad, a=sujeto.id),
        ],
        textos={"es": {"susto": "{objetivo} da {cantidad} saltos."}},
    )
    assert campamento(con=con(propia))("cooperar paco ana")("silbar paco").contador("n", "paco") == 1


def test_an_answer_knows_the_events_actor_and_target():
    espinas = casera(
        responder=lambda j, e: (
            efectos.leer("danar 1 a yo; curar 1") if isinstance(e, ev.Danado) and e.causa == "ataque" else None
        )
    )
    g = pelea(con=con(espinas))("atacar paco ogro", *ACIERTA)
    assert (g["paco"].pv, g["ogro"].pv) == (9, 8)


@pytest.mark.parametrize(
    "gancho",
    [
        {"responder": lambda j, e: 1 / 0},
        {"responder": lambda j, e: [3]},
        {"ajustar_prueba": lambda j, i: None},
        {"ajustar_dano": lambda j, d, g: d / 2},
        {"ajustar_golpe": lambda j, g: attrs.evolve(g, factor=1.5)},
        {"vetar": lambda j, a: True},
    ],
)
def test_a_faulty_hook_is_reported_by_name_and_changes_nothing(gancho):
    rota = con(casera("Rota", **gancho))
    juego = attrs.evolve(pelea().juego, reglas=rota)
    with pytest.raises(lb.ErrorDeCasera, match=f"Rota falló en {next(iter(gancho))}") as error:
        lb.aplicar(juego, acciones.Atacar("paco", "ogro"), lb.DadosFijos(ACIERTA))
    assert error.value.__cause__ is not None
    assert juego == attrs.evolve(pelea().juego, reglas=rota)


def test_rules_that_trigger_one_another_without_end():
    ping = casera("Ping", responder=lambda j, e: [efectos.Curar(1)] if isinstance(e, ev.Danado) else [])
    pong = casera("Pong", responder=lambda j, e: [efectos.Danar(1)] if isinstance(e, ev.Curado) else [])
    with pytest.raises(lb.LimiteExcedido) as error:
        pelea(con=con(ping, pong))("atacar paco ogro", *ACIERTA)
    assert sorted(error.value.datos["origenes"]) == ["Ping", "Pong"]


def test_a_rule_must_be_a_frozen_instance():
    @attrs.frozen
    class ConLista(lb.Casera):
        lista: list

    for mala, codigo in (
        (ConLista, "casera-sin-instancia"),
        (ConLista([]), "casera-mutable"),
        ("x", "tipo-equivocado"),
    ):
        with pytest.raises(lb.ValorInvalido) as error:
            lb.Reglas(caseras=[mala])
        assert error.value.codigo == codigo


def test_the_base_hooks_change_nothing():
    class Llama(lb.Casera):
        pass

    for nombre, gancho in vars(lb.Casera).items():
        if callable(gancho) and not nombre.startswith("_"):
            setattr(Llama, nombre, lambda *argumentos, gancho=gancho: gancho(*argumentos))
    con_ella, sin_ella = (pelea(con=con(*c), zonas={"orco": VE}) for c in ([Llama()], []))
    assert con_ella.legales() == sin_ella.legales()
    assert (
        con_ella("atacar paco ogro", 6, 6, 3, 3).imponer("invocar x").personajes
        == sin_ella("atacar paco ogro", 6, 6, 3, 3).personajes
    )


def test_a_condition_as_data_in_a_fight():
    ardiendo = lb.Estado(
        "ardiendo",
        dura="2 cuartos",
        bonos={"defensa": -2, "ataque": 1},
        cada_ronda="danar 1",
        cada_cuarto="danar 2",
        al_moverse="danar 3",
        al_sufrir_dano="danar dano + 3",
    )
    corte, con_el = [pj("paco", pv=30, estados=["ardiendo"]), pj("ana")], con(estados=[ardiendo])
    g = pelea(corte, [pj("ogro")], con=con_el)
    assert (g.defensa_de("paco"), g.defensa_de("ana"), g("atacar paco ogro", 1, 2).prueba.total) == (5, 7, 4)
    assert g("terminar paco")("terminar ana")("terminar ogro", *GANA)["paco"].pv == 29
    assert [g(f"mover paco {RC}")["paco"].pv, g.imponer("danar 1")["paco"].pv, g.imponer("danar 0")["paco"].pv] == [
        27,
        25,
        30,
    ]


def test_a_condition_as_data_over_cuartos():
    ardiendo = lb.Estado(
        "ardiendo",
        dura="2 cuartos",
        bonos={"defensa": -2, "ataque": 1},
        cada_ronda="danar 1",
        cada_cuarto="danar 2",
        al_moverse="danar 3",
        al_sufrir_dano="danar dano + 3",
    )
    corte, con_el = [pj("paco", pv=30, estados=["ardiendo"]), pj("ana")], con(estados=[ardiendo])
    tras = visitar(expedicion(corte=corte, con=con_el), "a", "b", "c")["paco"]
    assert (tras.pv, tras.estados) == (26, {})


def test_rest_does_not_cure_a_condition_unless_it_says_so():
    ardiendo = lb.Estado(
        "ardiendo",
        dura="2 cuartos",
        bonos={"defensa": -2, "ataque": 1},
        cada_ronda="danar 1",
        cada_cuarto="danar 2",
        al_moverse="danar 3",
        al_sufrir_dano="danar dano + 3",
    )
    corte, con_el = [pj("paco", pv=30, estados=["ardiendo"]), pj("ana")], con(estados=[ardiendo])
    assert "ardiendo" in campamento(corte, con=con_el)("descansar paco valor", 3, 3)["paco"].estados


def test_a_condition_as_data_can_incapacitate():
    piedra = con(estados=[lb.Estado("piedra", incapacita=True)])
    assert pelea([pj("paco", estados=["piedra"]), pj("ana")], con=piedra).espera.actores == ("ana",)


def test_two_games_in_one_process_keep_their_own_rules():
    suave, dura = (
        pelea([pj("paco", estados=["envenenado"])], [pj("ogro")], con=reglas(dano_envenenado=n)) for n in (1, 5)
    )
    assert [g("terminar paco")("terminar ogro", *GANA)["paco"].pv for g in (suave, dura, suave)] == [9, 5, 9]


def test_a_misspelt_hook_is_refused():
    with pytest.raises(lb.ValorInvalido, match="«ajustar_dano»"):
        con(casera(ajustar_danio=lambda j, d, g: d))


def test_a_method_that_only_looks_like_a_hook_is_refused():
    for nombre in ("ajustar_ataque", "al_atacar"):
        with pytest.raises(lb.ValorInvalido, match=f"{nombre}, que no es un gancho"):
            con(casera(**{nombre: lambda j: 1}))


def test_a_helper_method_is_let_be():
    assert con(casera(vetar=lambda j, a: None, vetara=lambda: 1, calcular=lambda: 1)).caseras


def test_negative_extra_dice_keep_the_worst_two():
    g = pelea(con=con(casera(ajustar_prueba=lambda j, i: attrs.evolve(i, dados_extra=i.dados_extra - 1))))
    golpe = g("atacar paco ogro", 6, 3, 6)
    assert (golpe.prueba.total, golpe.prueba.critico, golpe.prueba.puntos_comando) == (9, False, 0)
    assert "3+6 = 9 contra 7, tras descartar 6" in lb.narrar(golpe.juego, golpe.eventos)


def test_the_worst_two_dice_can_be_a_pifia():
    assert lb.prueba(0, 7, lb.DadosFijos([1, 6, 1, 6]), dados_extra=-2).pifia


def test_a_blow_can_be_taken_by_somebody_else():
    def guardia(quien):
        return pelea(con=con(casera(ajustar_golpe=lambda j, golpe: attrs.evolve(golpe, objetivo=quien))))

    assert [p.pv for p in guardia("orco")("atacar paco ogro", *ACIERTA).enemigos] == [10, 7]


def test_a_blow_cannot_be_sent_to_somebody_who_is_not_there():
    def guardia(quien):
        return pelea(con=con(casera(ajustar_golpe=lambda j, golpe: attrs.evolve(golpe, objetivo=quien))))

    with pytest.raises(lb.ErrorDeCasera, match="«nadie»"):
        guardia("nadie")("atacar paco ogro", *ACIERTA)


@pytest.mark.parametrize(
    ("ganchos", "mencion"),
    [
        ({"ajustar_prueba": lambda j, i: attrs.evolve(i, objetivo="orco")}, "no puede cambiar «objetivo»"),
        ({"ajustar_golpe": lambda j, golpe: attrs.evolve(golpe, divisor=0)}, "divisor"),
        ({"responder": lambda j, e: "dar-estado zz"}, "ha pedido «dar-estado zz»"),
    ],
)
def test_what_a_hook_cannot_have_is_reported_by_name(ganchos, mencion):
    with pytest.raises(lb.ErrorDeCasera, match=f"Propia.*{mencion}"):
        pelea(con=con(casera(**ganchos)))("atacar paco ogro", *ACIERTA)


def test_texts_must_be_by_language():
    with pytest.raises(lb.ValorInvalido, match="por idioma"):
        con(casera(textos={"gritar": "Gritar"}))


def test_a_field_that_a_condition_declares_again_is_still_converted():
    @attrs.frozen
    class Quemado(lb.Estado):
        dura: lb.Plazo | None = "2 rondas"

    assert Quemado("quemado").dura == lb.Plazo(2, "rondas")


@attrs.frozen
class Esquivar(lb.Casera):
    """Offers the cookbook's verb too."""

    def ofrecer(self, juego, personaje):
        return [lb.Maniobra("Defender", "empujar")] if juego.en_combate else []


def test_two_rules_that_offer_one_verb_fail_as_the_fight_is_set_up():
    with pytest.raises(lb.ErrorDeCasera, match="Defender y Esquivar"):
        pelea(con=reglas(caseras=[recetas.Defender(), Esquivar()]))


def test_two_rules_that_offer_one_verb_later_fail_as_soon_as_they_do():
    g = ante("hostil", con=meikyuu(caseras=[recetas.Defender(), Esquivar()]))("entrar b", *GANA)
    with pytest.raises(lb.ErrorDeCasera) as error:
        g.legales()
    assert error.value.codigo == "verbo-repetido"


def test_a_rule_that_cannot_be_asked_outside_a_room_still_lets_an_expedition_start():
    solo_dentro = casera(ofrecer=lambda juego, _: [lb.Maniobra(f"mirar-{juego.sala.lower()}", "agotar")])
    assert expedicion(con=meikyuu(caseras=[solo_dentro])).fase == "entrar"
