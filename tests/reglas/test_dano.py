"""H1 to H6."""

import pytest
from taller import ACIERTA, ESPADA, GANA, RC, ante, campamento, expedicion, objeto, pelea, pj, reglas

import laberinto as lb
from laberinto import eventos as ev

POCION, PRESAGIO = objeto("pocion"), lb.contenido.habilidad("presagio")
HERIDA = (3, 4)
CAIDO, MUERTO = {"pv": 0, "pv_max": 10}, {"pv": -2, "pv_max": 10, "situacion": "muerto"}


def golpe_a_paco(*aliados, caras=(), fila="", zonas=None, **campos):
    """The ogre's blow leaves Paco at -1."""
    corte = [pj("paco", pv=2, pv_max=10, **campos), *(aliados or [pj("ana")])]
    g = pelea(corte, zonas=zonas, bando_activo="enemigos", con=reglas(tablas={"heridas_fatales": fila}))
    return g("atacar ogro paco", *ACIERTA, *caras)


def test_h1_a_monster_dies_unless_important():
    g = pelea(enemigos=[pj("ogro", pv=3, estados=["obeso"]), pj("orco", pv=3, importante=True), pj("rata", pv=4)])
    muerto = g("atacar paco ogro", *ACIERTA)
    assert (muerto["ogro"].situacion, muerto["ogro"].estados, muerto.eventos[-1]) == (
        "muerto",
        {},
        ev.Muerto("ogro", "paco"),
    )
    assert not muerto.de_tipo("Abatido")
    assert g("atacar paco orco", *ACIERTA, *HERIDA)["orco"].situacion == "inconsciente"
    assert g("atacar paco rata", *ACIERTA)["rata"].situacion == "en-pie"
    assert muerto.imponer("danar 1d6 a ogro; curar 5 a ogro; fijar-pv 3 a ogro")["ogro"] == muerto["ogro"]


def test_h1_pv_go_below_zero_and_healing_adds_to_that():
    g = golpe_a_paco(caras=HERIDA)
    assert g["paco"].pv == -1
    assert g.imponer("curar 1 a paco")["paco"].situacion == "inconsciente"
    del_todo = g.imponer("curar 99 a paco")
    assert (del_todo["paco"].pv, del_todo.de_tipo("Curado")) == (10, [ev.Curado("paco", 11, 10)])
    assert pelea(con=reglas(pv_negativos=False)).imponer("danar 50 a paco", *HERIDA)["paco"].pv == 0


def test_h2_help_comes_before_the_table():
    g = golpe_a_paco(pj("ana", objetos=[ESPADA, POCION]))
    assert g.espera == lb.Pendiente("socorro", "corte", ("ana",), objetivo="paco")
    assert (g.legales(), g.eventos[-1]) == (["usar ana pocion paco", "pasar ana"], ev.Abatido("paco"))
    g.rechaza("terminar ogro", "espera-de-socorro", "H2")
    g.rechaza("aceptar ana", "espera-de-socorro")
    g.rechaza("usar ana pocion ana", "no-socorre", "H2")
    g.rechaza("usar ana espada", "no-socorre")
    g.rechaza("pasar paco", "no-puede-socorrer", "H2")
    salvado = g("usar ana pocion", 2)
    assert (salvado["paco"].pv, salvado["paco"].situacion, salvado["ana"].objetos) == (1, "en-pie", (ESPADA,))
    assert (salvado.exhausto("ana"), salvado.exhausto("paco"), salvado.espera.actores) == (False, False, ("ogro",))
    assert g("usar ana pocion", 1, *HERIDA)["paco"].situacion == "inconsciente"
    assert g("pasar ana", *HERIDA).eventos[0] == ev.Respondido("ana", "pasar", "")
    salvado.rechaza("pasar ana", "nada-que-responder", "H2")


def test_h2_each_helper_answers_once():
    g = golpe_a_paco(
        pj("ana", objetos=[POCION, POCION]), pj("olmo", habilidades=[PRESAGIO]), objetos=[POCION], zonas={"olmo": RC}
    )
    assert g.espera.actores == ("paco", "ana", "olmo")
    g = g("usar ana pocion", 1)("pasar paco")
    assert g.espera.actores == ("olmo",)
    g.rechaza("usar ana pocion", "no-puede-socorrer")
    assert g("usar olmo presagio", 2)["paco"].pv == 3


@pytest.mark.parametrize(
    "ana",
    [
        {"objetos": [POCION], "estados": ["dormido"]},
        {"objetos": [POCION], **CAIDO},
        {"objetos": [POCION], "situacion": "rendido"},
        {"habilidades": [PRESAGIO], "gastos": {"presagio": 2}},
        {"habilidades": [lb.Habilidad("aguante", uso="interrupcion", sobre="yo")]},
        {"objetos": [objeto("remedio")]},
    ],
)
def test_h2_no_wait_unless_somebody_can_help(ana):
    assert golpe_a_paco(pj("ana", **ana), pj("olmo"), caras=HERIDA)["paco"].situacion == "inconsciente"


def test_h2_who_can_help():
    ana = pj("ana", objetos=[POCION])
    assert golpe_a_paco(ana, zonas={"ana": RC}, caras=HERIDA).espera.motivo == "activacion"
    assert golpe_a_paco(habilidades=[lb.Habilidad("aguante", uso="interrupcion", sobre="yo")]).espera.actores == (
        "paco",
    )
    assert pelea([pj("paco"), ana], exhaustos=["ana"]).imponer("danar 10 a paco").espera.actores == ("ana",)
    assert campamento([pj("paco"), ana]).imponer("danar 10 a paco").espera.motivo == "socorro"
    assert (
        pelea(enemigos=[pj("ogro", objetos=[POCION]), pj("orco")]).imponer("danar 10 a ogro")["ogro"].situacion
        == "muerto"
    )


def test_h3_the_wounds_table():
    g = golpe_a_paco(caras=HERIDA)
    assert g.eventos[-2:] == (ev.Consultado("heridas_fatales", "paco", 7, "fila", False), ev.Desmayado("paco"))
    assert golpe_a_paco(caras=HERIDA, fila="fijar-pv 1")["paco"].situacion == "en-pie"
    assert golpe_a_paco(caras=HERIDA, fila="matar").eventos[-1] == ev.Muerto("paco", None)
    assert golpe_a_paco(caras=HERIDA, fila="danar dano a objetivo")["ogro"].pv == 7
    deshecho = golpe_a_paco(caras=HERIDA, fila="anular-dano")["paco"]
    assert (deshecho.pv, deshecho.situacion) == (2, "en-pie")
    assert golpe_a_paco(caras=HERIDA, fila="matar; anular-dano")["paco"].pv == -1
    sin_negativos = reglas(pv_negativos=False, tablas={"heridas_fatales": "anular-dano"})
    assert pelea([pj("paco", pv=4, pv_max=20)], con=sin_negativos).imponer("danar 9 a paco", *HERIDA)["paco"].pv == 4


def test_h3_one_roll_per_fall_whatever_the_row_does():
    g = golpe_a_paco(caras=HERIDA, fila="danar 1; fijar-pv 2; danar 5")
    assert (g["paco"].pv, g["paco"].situacion) == (-3, "inconsciente")
    g = golpe_a_paco(pj("ana"), pj("olmo"), caras=HERIDA * 2, fila="danar 10 a ana[en-pie]")
    assert [p.situacion for p in g.corte] == ["inconsciente", "inconsciente", "en-pie"]


def test_h3_dying_by_the_end_of_the_fight():
    g = golpe_a_paco(caras=HERIDA, fila="agonizar")
    assert g.de_tipo("Desahuciado") == [ev.Desahuciado("paco", lb.Plazo(1, "combate"))]
    assert g.imponer("matar a enemigos")["paco"].situacion == "muerto"
    assert g.imponer("curar 1 a paco; matar a enemigos")["paco"].situacion == "muerto"
    curado = g.imponer("curar 2 a paco; matar a enemigos")
    assert (curado["paco"].situacion, curado.de_tipo("Salvado")) == ("en-pie", [ev.Salvado("paco")])
    assert pelea().imponer("agonizar a paco; curar 0 a paco")["paco"].agonia


def test_h3_dying_by_cuartos():
    g = campamento().imponer("fijar-pv 0 a ana; agonizar a ana durante 1d6 cuartos", *HERIDA, 2)
    uno = g("levantar-campamento")
    assert uno["ana"].agonia == lb.Plazo(1, "cuartos")
    assert uno("entrar b")("levantar-campamento")["ana"].situacion == "muerto"
    en_casa = uno("regresar")["ana"]
    assert (en_casa.situacion, en_casa.agonia) == ("en-pie", None)
    assert uno.imponer("fijar-pv 0 a paco", *HERIDA)["ana"].situacion == "muerto"
    en_pelea = golpe_a_paco(caras=HERIDA, fila="agonizar durante 3 cuartos")
    assert en_pelea.imponer("matar a enemigos")["paco"].situacion == "inconsciente"
    assert en_pelea.imponer("rendir a ana")["paco"].situacion == "muerto"


def test_h4_the_unconscious():
    g = pelea(
        [pj("paco"), pj("ana", **CAIDO)], [pj("ogro"), pj("orco", defensa=12, objetos=[objeto("escudo")], **CAIDO)]
    )
    assert g.exhausto("ana")
    g.rechaza("terminar ana", "esta-inconsciente", "H4")
    rematado = g("atacar paco orco", 3, 4)
    assert (rematado.prueba.dificultad, rematado.eventos[-1]) == (7, ev.Muerto("orco", "paco"))
    assert g.imponer("danar 1 a ana")["ana"].situacion == "muerto"
    assert pelea(enemigos=[pj("ogro"), pj("orco", **CAIDO)], con=reglas(defensa_inconsciente=2)).defensa_de("orco") == 2
    envenenada = pelea([pj("paco"), pj("ana", estados=["envenenado"], **CAIDO)], [pj("ogro")])
    assert envenenada("terminar paco")("terminar ogro", *GANA)["ana"].situacion == "muerto"


def test_h4_healed_they_get_up_exhausted():
    g = pelea([pj("paco", objetos=[POCION]), pj("ana", **CAIDO)], [pj("ogro")])("usar paco pocion ana", 1)
    assert (g["ana"].situacion, g.exhausto("ana"), g.exhausto("paco")) == ("en-pie", True, True)
    assert g.eventos[-1] == ev.Levantado("ana")
    assert not g("terminar paco")("terminar ogro", *GANA).exhausto("ana")


@pytest.mark.parametrize(("reliquia", "pv"), [("elixir", 1), ("santo-grial", 10)])
def test_h5_revival(reliquia, pv):
    g = pelea([pj("paco", objetos=[objeto(reliquia), POCION]), pj("ana", **MUERTO)], [pj("ogro"), pj("orco", **MUERTO)])
    g.rechaza("usar paco pocion ana", "objetivo-equivocado", "H5")
    g.rechaza(f"usar paco {reliquia} paco", "objetivo-equivocado", "H5")
    g.rechaza(f"usar paco {reliquia} orco", "objetivo-equivocado")
    g.rechaza("terminar ana", "esta-muerto", "H5")
    assert g.imponer("revivir 3 a paco")["paco"].pv == 10
    g = g(f"usar paco {reliquia} ana")
    assert (g["ana"].pv, g["ana"].situacion, g["paco"].objetos) == (pv, "en-pie", (POCION,))
    assert (g.exhausto("paco"), g.exhausto("ana"), g.eventos[-1]) == (True, True, ev.Revivido("ana", pv))


def test_h5_only_in_the_same_adventure():
    final = campamento([pj("paco", objetos=[objeto("elixir")]), pj("ana")]).imponer("matar a ana")("regresar")
    assert (final["ana"].situacion, [p.id for p in final.desenlace.corte]) == ("muerto", ["paco"])
    g = expedicion(corte=final.corte)
    assert g.eventos[-1] == ev.Retirado("ana")
    g("entrar a").rechaza(lb.acciones.Usar("paco", "elixir", "ana"), "personaje-desconocido")


def test_h6_a_member_who_surrenders_rejoins_unless_the_court_loses():
    g = ante("hostil", [pj("paco"), pj("ana", objetos=[POCION])])("entrar b", *GANA)("rendirse paco")
    assert (g["paco"].situacion, g.espera.actores, g.eventos[0]) == ("rendido", ("ana",), ev.Rendido("paco"))
    g.rechaza("terminar paco", "esta-rendido", "H6")
    g.rechaza("usar ana pocion paco", "objetivo-equivocado")
    assert g("atacar ana trasgo-1 manos", 1, 2).imponer("matar a enemigos")["paco"].situacion == "en-pie"
    perdida = g.imponer("fijar-pv 0 a ana")("pasar ana", *HERIDA)
    assert (perdida["paco"].situacion, [p.id for p in perdida.desenlace.corte]) == ("rendido", ["ana"])
    assert [p.id for p in expedicion(corte=perdida.corte).corte] == ["ana"]
    pelea()("cooperar paco ana").rechaza("rendirse paco", "esta-exhausto")


def test_h6_bargaining_with_a_captive():
    def con_cautivo(**cambios):
        corte, con = [pj("paco", carisma=2, puntos_comando=1), pj("ana")], reglas(lb.Reglas.meikyuu, **cambios)
        g = ante("hostil", corte, con=con, especies=[pj("ogro", valor=3)], monstruos={"ogro": 1})
        return g("entrar b", 1, 2)("rendirse ogro-1")

    g = con_cautivo()
    assert (g.fase, g.legales("regatear paco")) == (
        "campamento",
        ["regatear paco ogro-1", "regatear paco ogro-1 espada"],
    )
    fallo = g("regatear paco ogro-1", 3, 4)
    assert (fallo.prueba.dificultad, fallo.informe("c"), fallo.exhausto("paco")) == (10, None, True)
    assert (fallo.eventos[0].tipo, fallo.eventos[0].objetivo) == ("regatear", "ogro-1")
    assert g("regatear paco ogro-1 dados=1", 1, 4, 4).informe("c").corredores == ("b", "d")
    botin = g("regatear paco ogro-1 espada", 4, 4)
    assert (botin["paco"].objetos, botin["ogro-1"].objetos, botin.informe("c")) == ((ESPADA, ESPADA), (), None)
    g.rechaza("regatear paco ana", "no-es-cautivo", "H6")
    g.rechaza("regatear ana ogro-1 dados=1", "falta-comando")
    g.rechaza(lb.acciones.Regatear("paco", "ogro-1", "oro"), "no-lo-tiene")
    propio = con_cautivo(dificultad_regatear=0, informacion_del_cautivo="ganar objetivo.valor oro")
    assert propio("regatear paco ogro-1", 1, 2)["paco"].rasgos == {"oro": 3}
