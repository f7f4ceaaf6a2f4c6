"""T1 to T4, P1 to P4."""

import pytest
from taller import ACIERTA, GANA, campamento, expedicion, fila_de_salas, pelea, pj, reglas, visitar

import laberinto as lb
from laberinto.tiempo import Duracion, Reloj, duracion_de, hay_cansancio


def test_t1_units():
    assert Duracion(asaltos=1).segundos == 10
    assert Duracion(minutos=1).asaltos == 6
    assert Duracion(turnos=1) == Duracion(asaltos=60) == Duracion(minutos=10)
    todo = Duracion(asaltos=1, minutos=2, cuartos=3, turnos=4)
    assert (todo.asaltos, todo.minutos, todo.cuartos, todo.turnos) == (298, 49, 19, 4)
    assert Duracion().asaltos == 0


def test_t1_durations_add_and_compare():
    assert Duracion(asaltos=5) + Duracion(minutos=1) == Duracion(asaltos=11) < Duracion(minutos=2)
    assert Duracion(turnos=1) - Duracion(cuartos=1) == 3 * Duracion(cuartos=1) == Duracion(cuartos=1) * 3
    for operar in (lambda: Duracion() + 1, lambda: Duracion() - 1):
        with pytest.raises(TypeError):
            operar()


@pytest.mark.parametrize("unidad", ["asaltos", "minutos", "cuartos", "turnos"])
@pytest.mark.parametrize("valor", [-1, 1.5, "2", True])
def test_t1_a_duration_is_whole_and_not_negative(unidad, valor):
    with pytest.raises(lb.ValorInvalido, match=unidad):
        Duracion(**{unidad: valor})


@pytest.mark.parametrize("actividad", ["buscar-trampas", "escuchar", "investigar", "examinar"])
def test_t2_an_activity_takes_a_turno(actividad):
    assert duracion_de(actividad, asaltos=200) == Duracion(turnos=1)
    assert duracion_de(actividad, turnos_por_actividad=2) == Duracion(turnos=2)


def test_t2_a_fight_is_rounded_up():
    assert [duracion_de("combatir", asaltos=n).turnos for n in (0, 1, 60, 61)] == [0, 1, 1, 2]
    assert duracion_de("combatir") == Duracion(turnos=1)


def test_t3_the_court_tires_as_the_twelfth_cuarto_ends():
    assert [hay_cansancio(Reloj(n)) for n in (11, 12)] == [False, True]
    ids = [f"s{n}" for n in range(15)]
    g = visitar(expedicion(fila_de_salas(*ids)), *ids[:11])
    assert (g.reloj.cuartos, g.reloj.turnos, g.cansada) == (11, 2, False)
    assert g("entrar s11")("examinar paco sala", 4, 4).prueba.total == 8
    g = visitar(g, "s11")
    assert (g.reloj.turnos, g.cansada, len(g.de_tipo("Cansado"))) == (3, True, 1)
    assert g("entrar s12")("examinar paco sala", 4, 4).prueba.total == 7
    assert not visitar(g, "s12").de_tipo("Cansado")
    assert not g("regresar").cansada


def test_t3_only_the_court_is_tired_and_the_figures_are_options():
    g = pelea(cansada=True, con=reglas(penalizacion_cansancio=3))
    assert g("atacar paco ogro", 4, 4).prueba.total == 5
    assert g("terminar paco")("terminar ana")("atacar ogro paco", 4, 4).prueba.total == 8
    corta = reglas(lb.Reglas.meikyuu, cuartos_por_turno=1, turnos_hasta_cansancio=2)
    assert [visitar(expedicion(con=corta), *salas).cansada for salas in ("a", "ab")] == [False, True]


def test_t4_a_fight_does_not_move_the_clock():
    assert Duracion(cuartos=1).asaltos == 15
    salas = fila_de_salas("a", a={"monstruos": {"trasgo": 1}, "actitud": "hostil"})
    g = expedicion(salas)("entrar a", *GANA)("terminar paco")("terminar ana")("terminar trasgo-1", *GANA)
    assert (g.ronda, g.reloj.cuartos) == (2, 0)


def tirar(modificador, dificultad, *caras, **opciones):
    return lb.prueba(modificador, dificultad, lb.DadosFijos(caras), dados_extra=len(caras) - 2, **opciones)


def test_p1_equalling_succeeds():
    assert tirar(2, 9, 3, 4) == lb.Prueba((3, 4), 2, 9, 9, True, False, False, 0)
    assert not tirar(2, 10, 3, 4).exito
    assert [tirar(2, d, 3, 4, igualar_basta=False).exito for d in (8, 9)] == [True, False]


def test_p1_naturals_beat_the_arithmetic():
    def veredicto(p):
        return p.exito, p.critico, p.pifia

    assert veredicto(tirar(0, 99, 6, 6)) == (True, True, False)
    assert veredicto(tirar(0, 99, 6, 5)) == (False, False, False)
    assert veredicto(tirar(99, 0, 1, 1)) == (False, False, True)
    assert veredicto(tirar(99, 0, 1, 2)) == (True, False, False)
    assert veredicto(tirar(99, 0, 1, 2, pifia_hasta=3)) == (False, False, True)
    assert veredicto(tirar(0, 99, 6, 5, critico_desde=11)) == (True, True, False)
    assert veredicto(tirar(0, 0, 3, 3, critico_desde=6, pifia_hasta=6)) == (False, False, True)
    assert lb.prueba(0, 7, lb.DadosFijos([3, 4])).dados == (3, 4)


def test_p1_the_options_reach_a_games_checks():
    g = pelea(con=reglas(igualar_basta=False, critico_desde=10, pifia_hasta=4))
    assert not g("atacar paco ogro", 3, 4).prueba.exito
    assert g("atacar paco ogro", 5, 5, 3, 3).prueba.critico
    assert g("atacar paco ogro", 2, 2, 3, 3).prueba.pifia


def test_p1_a_table_roll_is_not_a_check():
    g = campamento([pj("paco", estados=["desorientado"]), pj("ana")])
    assert g("descansar ana valor", 6, 6)["ana"].puntos_comando == 0
    assert "desorientado" in g("descansar paco valor", 6, 6)["paco"].estados


@pytest.mark.parametrize(
    ("modificador", "caras", "puntos"),
    [
        (0, (5, 5), 0),
        (4, (6, 3), 1),
        (3, (6, 3), 0),
        (6, (1, 6), 1),
        (-20, (6, 6), 2),
        (0, (6, 6, 6), 3),
        (0, (6, 4, 3), 1),
        (0, (6, 4, 2), 0),
        (0, (6, 3, 2, 3), 0),
        (9, (6, 1, 1), 0),
        (9, (6, 1, 2), 1),
    ],
)
def test_p2_sixes_give_points(modificador, caras, puntos):
    assert tirar(modificador, 7, *caras).puntos_comando == puntos


def test_p2_only_the_court_gains_and_up_to_three():
    g = pelea([pj("paco", puntos_comando=2), pj("ana")])
    tope = g("atacar paco ogro", 6, 6, 3, 3)
    assert tope["paco"].puntos_comando == 3
    assert tope.de_tipo("RecursoCambiado") == [lb.eventos.RecursoCambiado("paco", "comando", 1, 3)]
    assert g("atacar ana ogro", 6, 6, 3, 3)["ana"].puntos_comando == 2
    assert not tope.imponer("ganar 1 comando a paco").de_tipo("RecursoCambiado")
    assert pelea(bando_activo="enemigos")("atacar ogro paco", 6, 6, 3, 3)["ogro"].puntos_comando == 0
    con = reglas(comando_para_enemigos=True, comando_maximo=1)
    assert pelea(bando_activo="enemigos", con=con)("atacar ogro paco", 6, 6, 3, 3)["ogro"].puntos_comando == 1
    assert campamento()("examinar paco sala", 6, 6)["paco"].puntos_comando == 2


def test_p3_points_buy_dice_or_damage():
    g = pelea([pj("paco", puntos_comando=3), pj("ana")])
    con_dados = g("atacar paco ogro dados=2", 1, 4, 1, 3)
    assert (con_dados.prueba.total, con_dados["ogro"].pv, con_dados["paco"].puntos_comando) == (7, 7, 1)
    assert con_dados.de_tipo("RecursoCambiado") == [lb.eventos.RecursoCambiado("paco", "comando", -2, 1, gastado=True)]
    assert g("atacar paco ogro dano=2", *ACIERTA)["ogro"].pv == 5
    assert g("atacar paco ogro dados=1 dano=2", 1, 2, 1)["paco"].puntos_comando == 0
    g.rechaza("atacar paco ogro dados=2 dano=2", "falta-comando", "P3")
    g.rechaza("atacar ana ogro dano=1", "falta-comando", "P3")
    g.rechaza(lb.acciones.Atacar("paco", "ogro", dados=-1, dano=4), "falta-comando")
    doble = pelea([pj("paco", puntos_comando=1)], con=reglas(dano_por_comando=2))
    assert doble("atacar paco ogro dano=1", *ACIERTA)["ogro"].pv == 5


def test_p3_points_add_to_no_other_damage():
    g = pelea([pj("paco", puntos_comando=1)], con=reglas(tablas={"criticos": "danar 1 a orco"}))
    g = g("atacar paco ogro dano=1", 6, 6, 3, 3)
    assert (g["ogro"].pv, g["orco"].pv) == (6, 9)


@pytest.mark.parametrize("accion", ["examinar paco sala", "explorar paco b", "correr"])
def test_p3_any_declared_check_takes_dice(accion):
    g = campamento([pj("paco", puntos_comando=1, subordinados=1)])
    tras = g(f"{accion} dados=1", 1, 5, 5)
    assert (tras.prueba.total, tras["paco"].puntos_comando) == (10, 0)
    g.rechaza(f"{accion} dados=2", "falta-comando")


def test_p4_cooperating_helps_the_next_check_only():
    g = pelea([pj("paco"), pj("ana"), pj("olmo")])("cooperar ana paco")
    assert g.exhausto("ana")
    assert g.eventos == (lb.eventos.Apoyado("paco", "ana", 1),)
    g = g("terminar ana")
    assert g("atacar olmo ogro", 3, 3).prueba.total == 6
    g = g("cooperar olmo paco")("terminar olmo")("atacar paco ogro terminar", 2, 3)
    assert g.prueba.total == 7
    assert g("terminar ogro")("terminar orco", *GANA).prueba.total == 10
    assert pelea(con=reglas(bono_cooperar=3))("cooperar ana paco").de_tipo("Apoyado")[0].cantidad == 3


def test_p4_help_needs_an_ally_on_his_feet_and_lapses():
    g = pelea([pj("paco"), pj("ana", pv=0, pv_max=5)])
    g.rechaza("cooperar paco paco", "no-es-aliado", "P4")
    g.rechaza("cooperar paco ogro", "no-es-aliado")
    g.rechaza("cooperar paco ana", "no-esta-en-pie", "P4")
    g = campamento()("cooperar ana paco")
    assert g("examinar paco sala", 4, 4).prueba.total == 9
    assert g("levantar-campamento")("entrar b")("examinar paco sala", 4, 4).prueba.total == 8
    salas = fila_de_salas("a", a={"monstruos": {"trasgo": 1}, "actitud": "hostil"})
    g = expedicion(salas)("entrar a", *GANA)("cooperar ana paco").imponer("matar a enemigos")
    assert g("examinar paco sala", 4, 4).prueba.total == 8
