"""What each effect does in a game."""

import pytest
from taller import ACIERTA, CC, CE, ESPADA, GANA, RC, RE, VC, VE, ante, campamento, objeto, pelea, pj, reglas, tabla

import laberinto as lb
from laberinto import eventos as ev


def critico(fila, *caras, **paco):
    return pelea([pj("paco", **paco), pj("ana")], con=reglas(tablas={"criticos": fila}))(
        "atacar paco ogro", 6, 6, 3, 3, *caras
    )


@pytest.mark.parametrize(
    ("fila", "dano"),
    [
        ("sumar-dano 2", 6),
        ("sumar-dano -9", 0),
        ("multiplicar-dano 2", 8),
        ("sumar-dano 1; multiplicar-dano 2", 10),
        ("multiplicar-dano 2; sumar-dano 1", 9),
        ("multiplicar-dano 0", 0),
        ("anular-dano", 0),
        ("anular-dano; sumar-dano 5; anular-dano", 0),
    ],
)
def test_the_pending_damage(fila, dano):
    assert critico(fila, hostilidad={"ogro": 1})["ogro"].pv == 10 - dano


def test_an_effect_with_no_meaning_there_does_nothing():
    g = campamento()
    assert (
        g.imponer(
            "empujar; colocar cuartel-corte; sumar-dano 1; acometer ana; rendir; iniciar-combate; actitud hostil"
        ).juego
        == g.juego
    )
    fuera = g("levantar-campamento")
    assert fuera.imponer("agotar; liberar").juego == fuera.juego
    assert len(fuera.imponer("agotar; liberar").eventos) == 1
    assert pelea().imponer("actitud amigable; revelar-sala; cumplir-objetivo").juego == pelea().juego


def test_setting_pv_is_not_damage():
    g = pelea([pj("paco", pv=7, pv_max=10, estados=["dormido"]), pj("ana")])
    mitad = g.imponer("fijar-pv pv / 2 a paco")
    assert (mitad["paco"].pv, bool(mitad["paco"].estados), mitad.eventos[-1]) == (3, True, ev.PvFijados("paco", 3))
    assert g.imponer("fijar-pv 99 a paco")["paco"].pv == 10
    assert g.imponer("fijar-pv 0 a ogro")["ogro"].situacion == "muerto"
    assert g.imponer("matar a ogro")["ogro"].pv == 0
    assert g.imponer("matar a ogro; revivir 0 a ogro")["ogro"].pv == 1
    assert critico("matar").de_tipo("Muerto") == [ev.Muerto("ogro", "paco")]
    deshecho = pelea(con=reglas(tablas={"heridas_fatales": "ganar dano marca; anular-dano"})).imponer(
        "fijar-pv -3 a paco", 3, 3
    )
    assert (deshecho["paco"].pv, deshecho["paco"].rasgos) == (10, {})


def test_conditions_named_or_random():
    g = pelea().imponer("dar-estado azar a paco; dar-estado Atontado a paco durante 1d3 rondas", 3, 2)
    assert g["paco"].estados == {"obeso": lb.Plazo(4, "cuartos"), "atontado": lb.Plazo(2, "rondas")}
    assert [(e.motivo, e.actor) for e in g.de_tipo("Tirado")] == [("estado", "paco"), ("plazo", "paco")]
    assert list(g.imponer("quitar-estado azar a paco", 1)["paco"].estados) == ["obeso"]
    assert not g.imponer("quitar-estado todos a paco")["paco"].estados
    assert g.imponer("renovar-estado atontado a corte durante 9 rondas")["paco"].estados["atontado"].cantidad == 9
    assert not g.imponer("renovar-estado atontado a ana; quitar-estado obeso a ana")["ana"].estados
    assert not g.imponer("quitar-estado obeso a paco").exhausto("paco")
    assert pelea().imponer("dar-estado obeso a paco durante valor - 9 rondas")["paco"].estados["obeso"].cantidad == 1


def test_countdowns():
    def ronda(g):
        return g("terminar paco")("terminar ogro", *GANA)

    g = pelea(
        [pj("paco", estados={"maldito": "2 rondas", "desorientado": "1 cuarto", "obeso": "combate"})], [pj("ogro")]
    )
    assert (len(ronda(g)["paco"].estados), sorted(ronda(ronda(g))["paco"].estados)) == (3, ["desorientado", "obeso"])
    assert sorted(g.imponer("matar a ogro")["paco"].estados) == ["desorientado"]
    assert not campamento([pj("paco", estados={"maldito": "99 rondas"})])("levantar-campamento")["paco"].estados


def test_moving_exhausting_and_granting_an_action():
    g = pelea().imponer(f"empujar 2 a paco; empujar a ogro; avanzar 9 a ana; colocar {RC} a orco")
    assert [g.zona_de(p.id) for p in g.personajes] == [CC, CE, VE, RC]
    assert not any(e.voluntario for e in g.de_tipo("Movido"))
    agotado = pelea()(f"mover paco {RC}").imponer("agotar a paco")
    assert (agotado.espera.actores, agotado.de_tipo("Agotado")) == (("ana",), [ev.Agotado("paco")])
    assert pelea()("cooperar paco ana").imponer("agotar a paco").espera.actores == ("ana",)
    assert pelea()(f"mover paco {RC}").imponer("agotar a ana").legales("cooperar") == ["cooperar paco ana"]
    assert agotado.imponer("liberar a corte").de_tipo("Liberado") == [ev.Liberado("paco")]
    otra = critico("liberar a yo")
    assert otra("atacar paco ogro", *ACIERTA)["ogro"].pv == 4
    de_nuevo = pelea(con=reglas(tablas={"criticos": "liberar a yo"}))("atacar paco ogro terminar", 6, 6, 3, 3)
    assert (de_nuevo.espera.actores, de_nuevo.legales("mover")) == (("paco",), [])
    assert (
        pelea()("terminar ana")(f"mover paco {RC}")("cooperar paco ana").imponer("liberar a ana").bando_activo
        == "enemigos"
    )
    assert campamento().imponer("agotar a ana").espera.actores == ("paco",)
    assert pelea().imponer("apoyar -2 a paco")("atacar paco ogro", 4, 4).prueba.total == 6


def test_a_free_attack():
    g = pelea(zonas={"orco": RE}).imponer("acometer enemigos a ana", *ACIERTA)
    assert (g["ogro"].pv, g["orco"].pv, g.exhausto("ana"), g.de_tipo("Atacado")[0].libre) == (7, 10, False, True)
    assert not pelea().imponer("dar-estado dormido a ana; acometer ogro a ana").de_tipo("Atacado")
    assert (
        pelea().imponer("acometer enemigos[elegido] a ana")("elegir paco orco", *ACIERTA).de_tipo("Atacado")[0].actor
        == "ana"
    )


def test_gaining_losing_and_setting():
    g = pelea([pj("paco", subordinados=3, rasgos={"fama": 1}), pj("ana", subordinados=5)])
    tras = g.imponer("ganar 2 subordinados; ganar 1 valor; perder 5 fama; fijar -2 suerte; ganar 1d6 corte.oro", 4)
    assert (tras["paco"].subordinados, tras["paco"].valor, tras["paco"].rasgos, tras.rasgos) == (
        5,
        1,
        {"fama": 0, "suerte": -2},
        {"oro": 4},
    )
    assert [(e.objetivo, e.recurso, e.cambio, e.total) for e in tras.de_tipo("RecursoCambiado")] == [
        ("paco", "subordinados", 2, 5),
        ("paco", "valor", 1, 1),
        ("paco", "fama", -1, 0),
        ("paco", "suerte", -2, -2),
        (None, "oro", 4, 4),
    ]
    assert tras.imponer("perder 1 suerte; perder 1 corte.oro; ganar -5 fama").corte[0].rasgos == tras["paco"].rasgos
    assert tras.imponer("perder 1 corte.oro").rasgos == {"oro": 3}
    assert [p.subordinados for p in g.imponer("perder 6 corte.subordinados").corte] == [2, 0]
    assert [p.subordinados for p in g.imponer("ganar 6 corte.subordinados a ana").corte] == [3, 11]
    limites = g.imponer(
        "fijar 0 pv_max; fijar 9 movimiento; fijar -1 subordinados; fijar -1 pericia; ganar 2 comando; perder 1 comando"
    )
    paco = limites["paco"]
    assert (paco.pv, paco.pv_max, paco.movimiento, paco.subordinados, paco.defensa, paco.puntos_comando) == (
        1,
        1,
        5,
        0,
        6,
        1,
    )
    assert limites.eventos[-1] == ev.RecursoCambiado("paco", "comando", -1, 1)
    assert g.imponer("ganar 1 objetivo.fama").juego == g.juego


def test_hostility():
    assert critico("ganar 2 hostilidad")["ogro"].hostilidad == {"paco": 2}
    g = critico("ganar 2 yo.hostilidad; ganar hostilidad + yo.hostilidad marca")
    assert (g["paco"].hostilidad, g["ogro"].pv, g["ogro"].rasgos) == ({"ogro": 2}, 7, {"marca": 2})
    assert g.de_tipo("RecursoCambiado")[1] == ev.RecursoCambiado("paco", "hostilidad", 2, 2, "ogro")
    otros = g.imponer(
        "perder 2 hostilidad hacia ogro; ganar 1 hostilidad hacia trasgo; "
        "ganar 3 hostilidad hacia orco; ganar 1 hostilidad"
    )
    assert otros["paco"].hostilidad == {"trasgo": 1, "orco": 3}


def test_an_objects_own_figures():
    arco = lb.Arma(
        "arco-largo", dano="objeto.filo + valor", precio=2, rasgos={"filo": 2}, al_acertar="perder 1 objeto.filo"
    )
    g = pelea([pj("paco", valor=1, objetos=[ESPADA, arco])])("atacar paco ogro arco-largo", *ACIERTA)
    assert (g["ogro"].pv, g["paco"].objetos[1].rasgos) == (7, {"filo": 1})
    assert g.eventos[-1] == ev.RecursoCambiado("paco", "filo", -1, 1, objeto="arco-largo")
    tras = g.imponer(
        "ganar objeto[arco-largo].precio objeto[espada].precio; ganar 1 objeto[nada].filo; ganar 2 objeto[espada].filo"
    )
    assert (tras["paco"].objetos[0].precio, tras["paco"].objetos[0].rasgos) == (2, {"filo": 2})


def test_objects_gained_lost_and_broken():
    garras = lb.Arma("garras", dano=1, natural=True)
    g = pelea([pj("paco", objetos=[garras, ESPADA])]).imponer("dar-objeto Poción")
    assert (g["paco"].objetos[-1], g.eventos[-1]) == (objeto("pocion"), ev.ObjetoGanado("paco", "pocion", "Poción"))
    assert g.imponer("romper-objeto azar", 2).eventos[-1] == ev.ObjetoPerdido("paco", "pocion", "Poción", True)
    assert g.imponer("quitar-objeto Espada").eventos[-1] == ev.ObjetoPerdido("paco", "espada", "Espada", False)
    assert g.imponer(
        "quitar-objeto garras; quitar-objeto arco; quitar-objeto espada; romper-objeto azar; romper-objeto azar"
    )["paco"].objetos == (garras,)
    assert g.imponer("dar-objeto azar", 1)["paco"].objetos[-1].id == min(lb.contenido.catalogo().objetos)


def test_monsters_join_and_leave():
    g = pelea().imponer(f"anadir-monstruos 1d3 trasgo en {CE}; anadir-monstruos 1 trasgo", 2)
    assert [(m.id, m.nombre, m.tipo, g.zona_de(m.id)) for m in g.enemigos[2:]] == [
        ("trasgo-a", "Trasgo A", "trasgo", CE),
        ("trasgo-b", "Trasgo B", "trasgo", CE),
        ("trasgo-c", "Trasgo C", "trasgo", VE),
    ]
    assert g.eventos[-1] == ev.Incorporado("trasgo-c", "enemigos", VE)
    g = g.imponer("retirar a trasgo-a; anadir-monstruos 1 trasgo")
    assert ([m.id for m in g.enemigos[2:]], g.de_tipo("Retirado")) == (
        ["trasgo-b", "trasgo-c", "trasgo-d"],
        [ev.Retirado("trasgo-a")],
    )
    assert len(pelea().imponer("anadir-monstruos 9999 trasgo").enemigos) == 500


def test_traps_placed_and_revealed():
    g = pelea().imponer(f"poner-trampa pinchos en {RC}; poner-trampa aguja")
    assert g.eventos[1:] == (
        ev.TrampaPuesta(f"pinchos-{RC}", "Pinchos", audiencia="narrador"),
        ev.TrampaPuesta("aguja", "Aguja", audiencia="narrador"),
    )
    assert g(f"mover paco {RC}")["paco"].pv == 8
    assert [e.lugar for e in g.imponer("revelar-trampas").de_tipo("TrampaDescubierta")] == ["zona", "sala"]
    propia = pelea([pj("paco", objetos=[objeto("abrojos")])], zonas={"ogro": VE})("usar paco abrojos")
    assert propia.eventos[-1] == ev.TrampaPuesta(f"pinchos-{VC}", "Pinchos")
    assert (
        propia.imponer("empujar a paco; avanzar a paco; avanzar a ogro").de_tipo("TrampaDisparada")[0].objetivo
        == "ogro"
    )


def test_rooms_revealed_and_attitudes_set():
    g = ante("neutral")("entrar b")
    assert [e.sala for e in g.imponer("revelar-sala; revelar-sala D; revelar-sala z").de_tipo("SalaRevelada")] == [
        "c",
        "d",
    ]
    assert g.imponer("actitud amigable").legales() == ["combatir", "comerciar"]
    assert not g.imponer("actitud neutral").de_tipo("ActitudCambiada")
    assert g.imponer("iniciar-combate sorprendido enemigos").exhausto("trasgo-1")
    assert campamento(monstruos={"trasgo": 1}, al_entrar="iniciar-combate sorprendido corte").bando_activo == "enemigos"


@pytest.mark.parametrize(
    ("hecho", "quienes"),
    [
        ("tiene-objeto", "paco ogro"),
        ("tiene-objeto pocion", "ogro"),
        ("tiene-subordinados", "ana"),
        ("tiene-estado Maldito", "ana"),
        ("es-monstruo", "ogro"),
        ("es-tipo Gigante", "ogro"),
        ("en-combate", "paco ana ogro"),
        ("pv < 10", "ana"),
        ("pv <= 10", "paco ana"),
        ("pv > 10", "ogro"),
        ("pv >= 10", "paco ogro"),
        ("pv = 10", "paco"),
        ("pv != 10", "ana ogro"),
    ],
)
def test_branching_on_a_fact(hecho, quienes):
    corte = [pj("paco"), pj("ana", pv=5, objetos=[], subordinados=1, estados=["maldito"])]
    g = pelea(corte, [pj("ogro", pv=12, tipo="gigante", objetos=[objeto("pocion")])])
    g = g.imponer(f"si {hecho} a todos entonces {{ ganar 1 si }} sino {{ ganar 1 no }}")
    assert [p.rasgos for p in g.personajes] == [{"si" if p.id in quienes.split() else "no": 1} for p in g.personajes]


def test_branching_on_a_check():
    g = pelea([pj("paco", pericia=1), pj("ana"), pj("olmo")]).imponer(
        "matar a olmo; probar pericia contra 1d6 + 5 a corte entonces { curar 1 } sino { danar 2 }; "
        "probar valor contra 7 a olmo",
        3,
        3,
        4,
        3,
        3,
        4,
    )
    assert [p.pv for p in g.corte[:2]] == [10, 8]
    assert [(e.tipo, e.actor) for e in g.de_tipo("Probado")] == [("efecto", "paco"), ("efecto", "ana")]


@pytest.mark.parametrize(
    ("cifra", "valor"),
    [
        ("valor", 4),
        ("yo.valor", 1),
        ("objetivo.defensa + objetivo.nivel", 10),
        ("max(enemigos.nivel)", 3),
        ("min(rivales.nivel)", 2),
        ("suma(aliados.subordinados) + corte.subordinados", 14),
        ("cuenta(todos)", 4),
        ("max(corte.fama) + corte.fama + dano + cuartos", 0),
        ("ronda", 1),
        ("yo.comando", 2),
        ("10 / fama", 0),
    ],
)
def test_figures(cifra, valor):
    corte = [
        pj("paco", valor=1, subordinados=3),
        pj("ana", subordinados=4),
        pj("olmo", subordinados=9, situacion="muerto"),
    ]
    enemigos = [pj("ogro", valor=4, rasgos={"nivel": 3}), pj("orco", rasgos={"nivel": 2})]
    g = pelea(corte, enemigos, con=reglas(tablas={"criticos": f"fijar {cifra} marca"}))
    assert g("atacar paco ogro", 6, 6, 3, 3)["ogro"].rasgo("marca") == valor


@pytest.mark.parametrize(
    ("blanco", "quienes"),
    [
        ("yo", "ogro"),
        ("objetivo", "paco"),
        ("aliados", "ogro orco"),
        ("rivales", "paco ana olmo"),
        ("corte[en-pie]", "paco ana"),
        ("corte[inconsciente]", "olmo"),
        ("enemigos[muerto]", "rata"),
        ("todos[muerto]", "rata"),
        ("enemigos[otro]", "orco"),
        ("todos[misma-zona, herido]", "olmo"),
        ("todos[sin-actuar]", "paco orco"),
        (RC, "ana"),
        ("Ana", "ana"),
        (f"{CE}[azar]", ""),
    ],
)
def test_targets(blanco, quienes):
    corte = [pj("paco"), pj("ana", pv=9, pv_max=10), pj("olmo", pv=0, pv_max=5)]
    enemigos = [pj("ogro"), pj("orco"), pj("rata", situacion="muerto"), pj("preso", situacion="rendido")]
    con = reglas(tablas={"pifias": f"anunciar x a {blanco}"})
    g = pelea(corte, enemigos, {"ana": RC}, con=con, bando_activo="enemigos", exhaustos=["ana"])
    assert [e.objetivo for e in g("atacar ogro paco", 1, 1, 3, 3).de_tipo("Anunciado")] == quienes.split()


def test_a_random_or_a_chosen_target():
    assert critico("danar 2 a aliados[azar]", 2)["ana"].pv == 8
    assert critico("danar 2 a aliados[otro, elegido]")["ana"].pv == 8
    g = critico("para rivales[elegido] { danar yo.subordinados }", subordinados=2)
    assert (g.espera, g["ogro"].pv) == (lb.Pendiente("pregunta", "corte", ("paco",), texto="¿A quién?"), 10)
    assert g.legales("elegir") == ["elegir paco ogro", "elegir paco orco"]
    assert [m.pv for m in g("elegir paco Orco").enemigos] == [7, 8]


def test_a_question():
    g = pelea().imponer(
        'preguntar "¿Cuál?" a ana opcion "La roja" { danar 1 } opcion "La azul" { danar 2 }; decir "Fin."'
    )
    assert (g.legales(), g.eventos[-1]) == (["elegir ana 1", "elegir ana 2"], ev.Preguntado("ana", "¿Cuál?"))
    for otra in ("elegir paco 1", "pasar ana", "terminar paco", lb.acciones.Elegir("ana", "3")):
        g.rechaza(otra, "espera-de-respuesta")
    tras = g("elegir ana azul")
    assert (tras["ana"].pv, tras.eventos[0], tras.eventos[-1]) == (
        8,
        ev.Respondido("ana", "2", "La azul"),
        ev.Dicho("Fin."),
    )
    assert g.imponer("matar a ana").espera.motivo == "activacion"


def test_an_offer():
    oferta = 'ofrecer "¿Bebes?" a ana entonces { danar 1 a ogro } sino { danar 1 a orco }'
    g = pelea().imponer(oferta)
    assert g.legales() == ["aceptar ana", "pasar ana"]
    g.rechaza(lb.acciones.Elegir("ana", "aceptar"), "espera-de-respuesta")
    respuestas = (
        g("aceptar ana"),
        g("pasar ana"),
        g.imponer("retirar a ana"),
        pelea().imponer(f"dar-estado dormido a ana; {oferta}"),
    )
    assert [[m.pv for m in r.enemigos] for r in respuestas] == [[9, 10], [10, 9], [10, 9], [10, 9]]


def test_a_price_is_rolled_once():
    def cobrar(cara):
        return pelea([pj("paco", subordinados=4)]).imponer(
            "cobrar 1d6 subordinados entonces { ganar 1 paz } sino { danar 1 }", cara
        )

    g = cobrar(4)
    assert (g.eventos[-1], g.espera.texto) == (ev.PrecioPedido("paco", 4, "subordinados", True), "4 subordinados")
    assert (g("aceptar paco")["paco"].subordinados, g("aceptar paco")["paco"].rasgos) == (0, {"paz": 1})
    assert (g("pasar paco")["paco"].subordinados, g("pasar paco")["paco"].pv) == (4, 9)
    assert (cobrar(5)["paco"].pv, cobrar(5).espera.motivo) == (9, "activacion")


def test_another_table():
    otra = lb.Tabla("1d6", [lb.Fila(1, 5, "poco"), lb.Fila(6, 6, "mucho", "danar 1 a yo")])
    g = pelea(con=reglas(tablas={"otra": otra})).imponer("tirar-tabla Otra a ana mas 2", 4)
    assert (g["ana"].pv, g.de_tipo("Consultado")) == (9, [ev.Consultado("otra", "ana", 6, "mucho", True, 2)])


def test_a_result_left_to_the_narrador():
    g = critico('arbitrar "Algo raro."')
    assert (g.espera, g.legales(), g.eventos[-1]) == (
        lb.Pendiente("arbitraje", None, texto="Algo raro."),
        ["continuar"],
        ev.Remitido("Algo raro."),
    )
    g.rechaza("terminar paco", "espera-del-narrador", "C15")
    assert g.imponer("sumar-dano 4")("continuar")["ogro"].pv == 3
    pelea().rechaza("continuar", "nada-que-responder")


def test_counters():
    g = pelea().imponer("contar x; contar x 2; contar x 5 a ana")
    assert (g.contador("x"), g.contador("x", "ana"), g.contador("x", "paco")) == (3, 5, 0)
    assert g.imponer("reiniciar x; contar x -5 a ana").juego == pelea().juego


def test_a_chain_of_effects_is_bounded():
    g = pelea(con=reglas(tablas={"bucle": tabla("tirar-tabla bucle", "1")}))
    with pytest.raises(lb.LimiteExcedido, match="bucle"):
        g.imponer("tirar-tabla bucle")


def test_figures_and_targets_of_nobody_are_zero_and_nobody():
    cifras = "objetivo.valor + objeto.filo + objeto[nada].filo + objeto[espada].filo + hostilidad + max(enemigos.pv)"
    g = campamento([pj("paco", hostilidad={"ana": 1}), pj("ana")]).imponer(
        f"fijar 5 + {cifras} marca; danar 1 a objetivo; perder 1 filo"
    )
    assert [(p.pv, p.rasgos) for p in g.corte] == [(10, {"marca": 5}), (10, {})]
    assert critico("retirar; ganar yo.hostilidad + 1 marca a yo; danar 1 a objetivo")["paco"].rasgos == {"marca": 1}
    assert [p.pv for p in critico("retirar a yo; danar 1 a aliados").corte] == [9]
    assert [
        e.objetivo
        for e in pelea().imponer("matar a ana; matar a orco; anunciar x a corte[muerto]").de_tipo("Anunciado")
    ] == ["ana"]


def test_whoever_acts_chooses_and_rolls():
    elige = reglas(tablas={"criticos": "danar 1 a enemigos[elegido]", "pifias": "retirar; danar 1 a enemigos[elegido]"})
    assert pelea(con=elige)("atacar ana ogro", 6, 6, 3, 3).espera.actores == ("ana",)
    assert pelea(con=elige)("atacar ana ogro", 1, 1, 3, 3).espera.actores == ("paco",)
    encadena = reglas(tablas={"criticos": "tirar-tabla pifias", "pifias": "ganar 1 marca a yo"})
    assert pelea(con=encadena)("atacar ana ogro", 6, 6, 3, 3, 3, 3)["ana"].rasgos == {"marca": 1}


def test_a_question_to_somebody_who_has_gone_is_dropped():
    g = pelea().imponer('preguntar "¿?" a ana opcion "A" { danar 1 a ogro }').imponer("retirar a ana")
    assert (g["ogro"].pv, g.espera.motivo) == (10, "activacion")


def test_setting_pv_raises_the_fallen_and_fells_only_once():
    g = pelea([pj("paco"), pj("ana", pv=0, pv_max=5), pj("olmo", pv=1)])
    assert g.imponer("fijar-pv 1 a ana")["ana"].situacion == "en-pie"
    assert [type(e) for e in g.imponer("fijar-pv -1 a ana").eventos] == [ev.Intervenido, ev.PvFijados]
    assert g.imponer("fijar-pv 0 a olmo", 3, 3)["olmo"].situacion == "inconsciente"
    assert not g.imponer(f"colocar {VC} a paco").de_tipo("Movido")


def test_only_those_standing_above_zero_strike_for_free():
    assert pelea([pj("paco", pv=1)]).imponer("acometer ogro", *ACIERTA)["ogro"].pv == 7
    cayendo = pelea(con=reglas(tablas={"heridas_fatales": "acometer ogro"})).imponer("danar 10 a paco", 3, 3)
    assert cayendo["ogro"].pv == 10


def test_only_the_nearest_blow_is_changed():
    def anidado(fila):
        con = reglas(tablas={"criticos": "acometer orco a ana", "pifias": fila})
        return pelea(con=con)("atacar paco ogro", 6, 6, 3, 3, 1, 1, 3, 3)

    assert anidado("sumar-dano 1")["ogro"].pv == 6
    for fila, pv in (("sumar-dano 1", 6), ("multiplicar-dano 2", 4), ("anular-dano", 10)):
        con = reglas(tablas={"criticos": f"si yo.valor = 1 entonces {{ acometer orco a ana }} sino {{ {fila} }}"})
        g = pelea([pj("paco", valor=1), pj("ana")], con=con)("atacar paco ogro", 6, 6, 3, 3, 6, 6, 3, 3)
        assert (g["ogro"].pv, g["orco"].pv) == (7, pv)


def test_where_a_placed_trap_sits_and_what_springs_it():
    def puesta(g):
        (trampa,) = g.juego.trampas_aqui
        return trampa.lugar, trampa.en, trampa.disparo, trampa.contra, trampa.de_monstruo

    assert puesta(pelea().imponer("poner-trampa derrumbe")) == ("sala", None, "descansar", "corte", False)
    assert puesta(pelea().imponer(f"poner-trampa derrumbe en {RC}")) == ("zona", RC, "entrar", "corte", False)
    assert puesta(pelea().imponer(f"poner-trampa campanas en {RC}"))[2] == "ronda"
    assert puesta(pelea()('improvisar paco "x" poner-trampa campanas'))[3:] == ("corte", False)
    kit = lb.Objeto("kit", uso="apoyo", efectos="poner-trampa campanas")
    suya = pelea(enemigos=[pj("ogro", objetos=[kit])], bando_activo="enemigos")("usar ogro kit")
    assert (puesta(suya), suya.eventos[-1].audiencia) == (("sala", None, "ronda", "corte", True), "narrador")


def test_a_bonus_counts_as_soon_as_its_object_is_gained():
    assert pelea().imponer("dar-objeto escudo").defensa_de("paco") == 8


def test_odds_that_skip_the_faces_keep_extra_dice_and_table_modifiers():
    otra = lb.Tabla("1d6", [lb.Fila(1, 5, "poco"), lb.Fila(6, 6, "mucho", "danar 1")])
    juego = pelea([pj("paco", puntos_comando=1), pj("ana")], con=reglas(tablas={"otra": otra})).juego
    for accion in (lb.acciones.Atacar("paco", "ogro", dados=1), lb.acciones.Imponer("tirar-tabla otra mas 2")):

        def paso(rng, accion=accion):
            return lb.aplicar(juego, accion, rng)[0].personajes

        assert lb.distribucion(paso) == lb.distribucion(paso, mira_las_caras=False)
