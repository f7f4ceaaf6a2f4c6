"""E1 to E6."""

import pytest
from taller import CE, GANA, PIERDE, RE, VE, ante, empezar, pj, reglas, tabla

import laberinto as lb
from laberinto import sorpresa

LEJOS, CERCA = (5, 4), (1, 1)
NADIE, LA_CORTE, ELLOS, TODOS = (3, 3), (2, 3), (3, 2), (1, 1)


def con(funcion, *caras, **opciones):
    rng = lb.DadosFijos(caras)
    resultado = funcion(rng, **opciones)
    assert rng.restantes == 0
    return resultado


def test_e1_distance():
    assert con(sorpresa.tirar_distancia, 2, 4) == 18
    assert con(sorpresa.tirar_distancia, 4, reglas=lb.Reglas(dados_distancia="1d4*10")) == 40
    assert [sorpresa.zona_inicial(m) for m in (None, 15, 16, 24, 25)] == [VE, VE, RE, RE, CE]
    cortas = lb.Reglas(metros_vanguardia=3, metros_retaguardia=6)
    assert [sorpresa.zona_inicial(m, reglas=cortas) for m in (3, 6, 7)] == [VE, RE, CE]


def test_e1_the_scenario_places_some_and_the_distance_the_rest():
    sala = {"monstruos": {"trasgo": 2, "ogro": 1}, "zonas": {"trasgo-2": VE, "ogro": RE}}
    g = ante("hostil", con=reglas(), **sala)("entrar b", *LEJOS, *NADIE, *GANA)
    assert [g.zona_de(id) for id in ("trasgo-1", "trasgo-2", "ogro-1")] == [CE, VE, RE]
    assert g.de_tipo("Avistado") == [lb.eventos.Avistado(("trasgo-1", "trasgo-2", "ogro-1"), 27, (), "hostil")]
    assert ante("hostil", zonas={})("entrar b", *GANA).zona_de("trasgo-1") == VE
    cortas = reglas(metros_vanguardia=1, metros_retaguardia=1)
    assert ante("hostil", con=cortas, zonas={})("entrar b", *CERCA, *NADIE, *GANA).zona_de("trasgo-1") == CE


def test_e2_one_or_two_surprises():
    resultados = [con(sorpresa.tirar_sorpresa, *caras) for caras in (NADIE, LA_CORTE, ELLOS, TODOS)]
    assert resultados == [set(), {"corte"}, {"enemigos"}, {"corte", "enemigos"}]
    assert con(sorpresa.tirar_sorpresa, 3, 4, reglas=lb.Reglas(sorpresa_hasta=3)) == {"corte"}
    assert con(sorpresa.tirar_sorpresa, 1, alerta=True) == {"enemigos"}


@pytest.mark.parametrize(("sorprendido", "actua", "otro"), [("corte", "ogro", "paco"), ("enemigos", "paco", "ogro")])
def test_e2_the_other_side_acts_alone(sorprendido, actua, otro):
    g = empezar([pj("paco")], [pj("ogro")], sorprendidos=[sorprendido])
    assert (g.ronda, g.espera.actores, g.exhausto(otro)) == (1, (actua,), True)
    assert [type(e).__name__ for e in g.eventos] == ["CombateIniciado", "RondaIniciada", "TurnoIniciado"]
    assert (g.eventos[0].sorprendidos, g.eventos[1].ronda) == ((sorprendido,), 1)
    g = g(f"terminar {actua}", *GANA)
    assert (g.ronda, g.exhausto(otro)) == (2, False)


def test_e2_a_round_lost_by_both_still_ends():
    g = empezar([pj("paco", estados=["envenenado"])], [pj("ogro")], *PIERDE, sorprendidos=["corte", "enemigos"])
    assert (g.ronda, g.bando_activo, g["paco"].pv, len(g.de_tipo("TurnoIniciado"))) == (2, "enemigos", 9, 1)


def test_e2_expected_meetings_and_scouted_rooms():
    assert ante("hostil", con=reglas())("entrar b", *CERCA, *LA_CORTE).bando_activo == "enemigos"
    assert ante("hostil", con=reglas(), inesperado=False)("entrar b", *CERCA, *GANA).bando_activo == "corte"
    vista = ante("hostil", con=reglas()).imponer("revelar-sala b")("entrar b", *CERCA, 1)
    assert vista.de_tipo("Avistado")[0].sorprendidos == ("enemigos",)
    en_vano = ante("hostil", con=reglas(explorar_evita_sorpresa=False)).imponer("revelar-sala b")
    assert en_vano("entrar b", *CERCA, *LA_CORTE).bando_activo == "enemigos"


def test_e2_surprise_and_monsters_that_are_not_hostile():
    g = ante("neutral", con=reglas(tablas={"negociacion": "iniciar-combate"}))
    assert g("entrar b", *CERCA, *LA_CORTE)("combatir", *GANA).bando_activo == "corte"
    desprevenidos = g("entrar b", *CERCA, *ELLOS)
    assert desprevenidos("combatir").exhausto("trasgo-1")
    assert not desprevenidos("negociar", 3, 3, *GANA).exhausto("trasgo-1")
    tras_comerciar = ante("amigable", con=reglas(), zonas={})("entrar b", *LEJOS, *ELLOS)("comerciar")
    luego = tras_comerciar("combatir", *GANA)
    assert (luego.exhausto("trasgo-1"), luego.zona_de("trasgo-1")) == (False, CE)


def test_e3_the_higher_die_acts_first_and_ties_are_rolled_again():
    assert con(sorpresa.tirar_iniciativa, 4, 3) == "corte"
    assert con(sorpresa.tirar_iniciativa, 2, 2, 3, 4) == "enemigos"
    assert con(sorpresa.tirar_iniciativa, *[5] * 38, 1, 2) == "enemigos"
    assert con(sorpresa.tirar_iniciativa, *[5] * 40) == "corte"
    assert con(sorpresa.tirar_iniciativa, 5, 5, reglas=lb.Reglas(empates_de_iniciativa=1)) == "corte"


def test_e3_replaces_the_strategy_roll_and_the_encounters_roll_settles_round_one():
    d6 = reglas(iniciativa="d6", empates_de_iniciativa=1)
    g = empezar([pj("paco")], [pj("ogro")], 2, 3, con=d6)
    assert g.bando_activo == "enemigos"
    assert [(e.motivo, e.actor) for e in g.de_tipo("Tirado")] == [("iniciativa", "corte"), ("iniciativa", "enemigos")]
    assert g("terminar ogro")("terminar paco", 4, 4).bando_activo == "corte"
    assert ante("neutral", con=d6)("entrar b", *CERCA, *NADIE, 1, 6)("combatir").bando_activo == "enemigos"
    assert ante("hostil", con=d6)("entrar b", *CERCA, *ELLOS).bando_activo == "corte"


def test_e4_reaction():
    caras = [(1, 1), (1, 2), (2, 3), (3, 3), (4, 4), (4, 5), (5, 6), (6, 6)]
    assert [con(sorpresa.tirar_reaccion, *par) for par in caras] == ["amigable", *["neutral"] * 4, *["hostil"] * 3]
    assert con(sorpresa.tirar_reaccion, 6, 6, reglas=lb.Reglas(tablas={"reaccion": tabla()})) == "neutral"
    dos = lb.Reglas(tablas={"reaccion": tabla("actitud hostil; actitud amigable")})
    assert con(sorpresa.tirar_reaccion, 6, 6, reglas=dos) == "amigable"


def test_e4_is_rolled_only_for_an_unknown_attitude():
    g = ante(None)("entrar b", 1, 1)
    assert g.actitud == "amigable"
    assert g.de_tipo("Consultado") == [lb.eventos.Consultado("reaccion", None, 2, "Amistoso.", True)]
    assert ante("neutral")("entrar b").actitud == "neutral"
    con_regalo = reglas(lb.Reglas.meikyuu, tablas={"reaccion": "actitud amigable; danar 2"})
    g = ante(None, con=con_regalo)("entrar b", 3, 3)
    assert (g["paco"].pv, g.de_tipo("Danado")[0].causa) == (8, "reaccion")


def test_e5_order():
    abrir, encuentro = sorpresa.tirar_encuentro, sorpresa.Encuentro
    assert con(abrir, 2, 4, *NADIE, 2, 5, 6, 6) == encuentro(18, [], "enemigos", "hostil")
    assert con(abrir, 2, 4, *ELLOS, 1, 1) == encuentro(18, ["enemigos"], None, "amigable")
    assert con(abrir, 2, 4, 5, 2, actitud="hostil", inesperado=False) == encuentro(18, [], "corte", "hostil")
    assert con(abrir, 2, 4, 1, actitud="neutral", alerta=True) == encuentro(18, ["enemigos"])
    assert con(abrir, 5, 2, 3, 3, reglas=lb.Reglas.meikyuu()) == encuentro(None, [], "corte")
    propias = lb.Reglas(dados_distancia=5, sorpresa_hasta=0, empates_de_iniciativa=1, tablas={"reaccion": tabla()})
    assert con(abrir, 1, 1, 4, 4, 6, 6, reglas=propias) == encuentro(5, [], "corte", "neutral")
    g = ante(None, con=reglas(lb.Reglas.marca))("entrar b", 2, 4, *NADIE, 2, 5, 3, 3)
    motivos = [(e.motivo, e.actor) for e in g.de_tipo("Tirado")]
    lados = [(motivo, bando) for motivo in ("sorpresa", "iniciativa") for bando in ("corte", "enemigos")]
    assert motivos == [("distancia", None), *lados, ("reaccion", None)]


def test_e6_the_choice_before_any_fight():
    marca = reglas(lb.Reglas.marca)
    g = ante("hostil", con=marca)("entrar b", *CERCA, *NADIE, 6, 1)
    assert g.legales() == ["combatir", "negociar", "huir", "capitular"]
    assert g("combatir").bando_activo == "corte"
    huida = g("huir")
    assert (huida.sala, huida.fase, huida.reloj.cuartos) == ("a", "entrar", 2)
    assert (g("capitular").desenlace.final, g("capitular").desenlace.victoria) == ("derrota", False)
    paz = g("negociar", 3, 3)
    assert (paz.fase, paz.actitud) == ("campamento", "neutral")
    assert g.imponer("iniciar-combate").fase == "combate"
    assert ante("hostil", con=marca)("entrar b", *CERCA, *LA_CORTE).fase == "combate"
    amigos = ante("amigable", con=marca)("entrar b", *CERCA, *NADIE, 6, 1)
    assert amigos.legales() == ["combatir", "negociar", "comerciar", "huir", "capitular"]
    assert amigos("negociar", 3, 3).actitud == "amigable"


def test_e6_is_not_offered_otherwise():
    g = ante("neutral")("entrar b")
    g.rechaza("huir", "no-se-ofrece", "E6")
    g.rechaza("capitular", "no-se-ofrece", "E6")
