"""L12 and L13."""

import pytest
from taller import CC, ESPADA, GANA, RC, VC, VE, ante, campamento, expedicion, fila_de_salas, objeto, pelea, pj, reglas

import laberinto as lb
from laberinto import eventos as ev
from laberinto import laberinto

RACION = objeto("racion")
FILA = (3, 3)


def meikyuu(**cambios):
    return reglas(lb.Reglas.meikyuu, **cambios)


def test_l12_running_ahead():
    assert [laberinto.dificultad_de_correr(n) for n in (0, 9, 10, 29)] == [7, 7, 8, 9]
    corte = [pj("paco", carisma=1, subordinados=12), pj("ana", subordinados=9)]
    g = campamento(corte)
    fallo = g("correr", 3, 4)
    assert (fallo.fase, fallo.prueba.dificultad, fallo.exhausto("paco"), fallo.eventos[0].tipo) == (
        "campamento",
        9,
        False,
        "correr",
    )
    fallo.rechaza("correr", "campamento-empezado", "L12")
    exito = g("correr", 4, 4)
    assert (exito.reloj.cuartos, exito.legales()) == (0, ["entrar b", "regresar"])
    exito.rechaza("quedarse", "no-puede-quedarse", "L12")
    siguiente = exito("entrar b")
    assert siguiente.legales("correr") == ["correr"]
    assert siguiente("levantar-campamento").legales("quedarse") == ["quedarse"]
    assert g.imponer("matar a ana")("correr", 1, 2).prueba.dificultad == 8
    assert (
        campamento(corte, con=meikyuu(dificultad_correr=1, subordinados_por_punto=7))("correr", 1, 2).prueba.dificultad
        == 4
    )


def test_l12_only_before_anybody_has_acted_or_eaten():
    g = campamento([pj("paco"), pj("ana", objetos=[RACION])])
    g("comer ana").rechaza("correr", "campamento-empezado")
    g("cooperar ana paco").rechaza("correr", "campamento-empezado")
    assert g(f"formar ana {RC}").legales("correr") == ["correr"]
    g.imponer("dar-estado dormido a corte").rechaza("correr", "esta-dormido")
    deprisa = ante("amigable")("entrar b")("comerciar")("correr", 5, 5)
    assert (deprisa.enemigos, deprisa.transitable("b")) == ((), True)


def test_l13_one_action_each_in_any_order():
    g = campamento()("descansar ana valor", *FILA)
    assert g.espera.actores == ("paco",)
    g.rechaza("examinar ana sala", "esta-exhausto", "L13")
    g = g("cooperar paco ana")
    assert (g.fase, g.espera.actores) == ("campamento", ())
    assert g("levantar-campamento")("entrar b").espera.actores == ("paco", "ana")
    ante("amigable")("entrar b")("comerciar").rechaza("descansar trasgo-1 valor", "solo-la-corte")


def test_l13_a_fight_that_breaks_into_the_camp_gives_nobody_a_second_action():
    g = campamento()("cooperar paco ana").imponer("anadir-monstruos 1 trasgo; iniciar-combate", *GANA)
    assert g.espera.actores == ("paco", "ana")
    assert g.imponer("matar a enemigos").espera.actores == ("ana",)
    assert ante("hostil")("entrar b", *GANA)("atacar paco trasgo-1", 4, 4).espera.actores == ("paco", "ana")


@pytest.mark.parametrize("atributo", ["valor", "pericia", "sabiduria", "carisma"])
def test_l13_each_attribute_has_its_rest_table(atributo):
    g = campamento(con=meikyuu(tablas={f"descanso_{atributo}": "ganar 2 subordinados"}))
    assert f"descansar ana {atributo}" in g.legales()
    g = g(f"descansar ana {atributo}", *FILA)
    assert (g["ana"].subordinados, g.eventos[0]) == (2, ev.Descansado("ana", atributo))


def test_l13_kinds_of_skills_and_objects():
    habilidades = [lb.Habilidad(uso, uso=uso, sobre="yo") for uso in ("apoyo", "planificacion", "interrupcion")]
    corte = [pj("paco", habilidades=[*habilidades, lb.Habilidad("siempre", bonos={"defensa": 2})])]
    assert pelea(corte).legales("usar") == ["usar paco apoyo paco"]
    assert campamento(corte).legales("usar") == ["usar paco apoyo paco", "usar paco planificacion paco"]
    assert pelea(corte).defensa_de("paco") == 9


def test_l13_eating_costs_no_action():
    g = campamento([pj("paco", pv=5, pv_max=10, objetos=[ESPADA, RACION, objeto("banquete")]), pj("ana")])
    assert g.legales("comer") == ["comer paco racion", "comer paco banquete"]
    tras = g("comer paco")
    assert (tras["paco"].pv, tras.exhausto("paco"), len(tras["paco"].objetos)) == (7, False, 2)
    assert tras.eventos[0] == ev.Comido("paco", "racion", "Ración")
    assert g("cooperar paco ana")("comer paco banquete", 1)["paco"].pv == 8
    g.rechaza("comer ana", "sin-comida", "L13")
    g.rechaza("comer paco espada", "sin-comida")
    pelea([pj("paco", objetos=[RACION])]).rechaza("comer paco", "solo-en-expedicion")
    campamento([pj("paco", objetos=[lb.Objeto("ambrosia", uso="comida", coste=1)])]).rechaza(
        "comer paco", "falta-comando"
    )


def test_l13_the_formation_is_where_every_fight_starts():
    g = ante("hostil")("quedarse", 6, 6)
    assert g.legales("formar ana") == [f"formar ana {CC}", f"formar ana {RC}"]
    g.rechaza(f"formar ana {VE}", "formacion-imposible", "L13")
    g.rechaza(f"formar ana {VC}", "ya-esta-ahi", "L13")
    detras = g(f"formar ana {CC}")
    assert (detras.exhausto("ana"), detras.eventos) == (False, (ev.Formado("ana", CC),))
    assert detras(f"formar ana {VC}").juego == g.juego
    lucha = detras("levantar-campamento")("entrar b", 6, 6, *GANA)
    assert (lucha.zona_de("paco"), lucha.zona_de("ana")) == (VC, CC)


def mercado(actitud="amigable", **cambios):
    def cosas(**precios):
        return [lb.Objeto(id, precio=precio) for id, precio in precios.items()]

    corte = [pj("paco", carisma=1, puntos_comando=1, objetos=cosas(sal=1, seda=2)), pj("ana", objetos=[])]
    g = ante(actitud, corte, con=meikyuu(**cambios), especies=[pj("trasgo", objetos=cosas(perla=3))])("entrar b")
    return g("comerciar") if actitud == "amigable" else g("negociar", *FILA)


def test_l13_a_swap_at_an_equal_or_better_price_needs_no_check():
    assert [laberinto.dificultad_de_trocar(ofrecido, 3) for ofrecido in (1, 2, 3, 4)] == [9, 8, None, None]
    g = mercado()("trocar paco trasgo-1 da=sal,seda toma=perla")
    assert [[o.id for o in g[id].objetos] for id in ("paco", "trasgo-1")] == [["perla"], ["sal", "seda"]]
    assert g.exhausto("paco")
    assert [o.id for o in g("levantar-campamento")("quedarse", 6, 6)["trasgo-1"].objetos] == ["sal", "seda"]


def test_l13_a_worse_swap_is_a_carisma_check():
    g = mercado(trocar_exige_la_mitad=False)
    ofertas = ["da=sal", "da=seda", "toma=perla", "da=sal toma=perla", "da=seda toma=perla"]
    assert g.legales("trocar paco") == [f"trocar paco trasgo-1 {oferta}" for oferta in ofertas]
    fallo = g("trocar paco trasgo-1 da=sal toma=perla", 3, 4)
    assert (fallo.prueba.dificultad, fallo["paco"].objetos) == (9, g["paco"].objetos)
    assert (fallo.eventos[0].tipo, fallo.eventos[0].objetivo) == ("trocar", "trasgo-1")
    assert g("trocar paco trasgo-1 dados=1 da=sal toma=perla", 1, 4, 4)["paco"].objeto("perla")
    assert mercado(dificultad_trocar=0, trocar_exige_la_mitad=False)("trocar ana trasgo-1 toma=perla", 1, 2)[
        "ana"
    ].objeto("perla")
    g.rechaza("trocar ana trasgo-1 toma=perla dados=1", "falta-comando")
    g.rechaza("trocar ana paco toma=sal", "no-comercia", "L13")
    mercado("neutral").rechaza("trocar paco trasgo-1 da=sal", "no-comercia")


def test_l13_scouting():
    def ante_la_guarida(**cambios):
        guarida = {"monstruos": {"trasgo": 2}, "trampas": [lb.Trampa("cepo", "danar 1")]}
        corte = [pj("paco", pericia=1, subordinados=5), pj("ana"), pj("olmo", subordinados=1)]
        return expedicion(fila_de_salas(*"abc", b=guarida), corte, con=meikyuu(**cambios))("entrar a")

    g = ante_la_guarida()
    assert g.legales("explorar paco") == ["explorar paco b sabiduria", "explorar paco b pericia"]
    exito = g("explorar paco b", 4, 4)
    assert exito.informe("b") == laberinto.Informe(("Trasgo 1", "Trasgo 2"), ("a", "c"), 1)
    assert exito.eventos[-1] == ev.SalaRevelada("b", ("Trasgo 1", "Trasgo 2"), ("a", "c"), 1)
    assert (exito["paco"].subordinados, exito.exhausto("paco"), exito.explorada("b"), exito.eventos[0].tipo) == (
        5,
        True,
        False,
        "explorar",
    )
    fallo = g("explorar paco b sabiduria", 4, 4, 3)
    assert (fallo.informe("b"), fallo["paco"].subordinados) == (None, 2)
    assert g("explorar olmo b", 4, 4, 6)["olmo"].subordinados == 0
    g.rechaza("explorar ana b", "sin-subordinados", "L13")
    g.rechaza(lb.acciones.Explorar("paco", "c"), "sin-corredor", "L13")
    assert ante_la_guarida(dificultad_explorar=11, dados_explorar=1)("explorar paco b", 4, 5)["paco"].subordinados == 4
