"""The example bot, driven through discord.py's own dispatch. Every message is checked against Discord's limits."""

import ast
import asyncio
import json
import os
import re
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import attrs
import bot_discord
import discord
import pytest
import recetas
from discord_falso import CANAL, SELECT, Servidor, comprobar_orden
from hatchling.builders.wheel import WheelBuilder

import laberinto as lb

NARRADOR, UNA, OTRO, MIRON = 101, 102, 103, 104
EJEMPLO = Path(bot_discord.__file__)
RECETAS = [c for c in vars(recetas).values() if isinstance(c, type) and issubclass(c, lb.Casera)]
HOSTIL = "@everyone <@102> **a** ``` [x](y) ||z||"

PELEA = """
formato = 1
[salas.patio]
entrada = true
iluminada = true
corredores = ["pozo"]
monstruos = { trasgo = 3 }
actitud = "hostil"
inesperado = false
[salas.pozo]
corredores = ["tesoro"]
[salas.tesoro]
"""


def corte(nombres, resto="pv = 30\nobjetos = ['espada', 'racion']"):
    fichas = (
        f"[[corte]]\nid = '{id}'\nnombre = {json.dumps(nombre, ensure_ascii=False)}\n{resto}\n"
        for id, nombre in nombres.items()
    )
    return "formato = 1\n" + "".join(fichas)


EVA = corte({"eva": "Eva"})


@pytest.fixture
def arrancar(tmp_path):
    servidores = []

    def uno(semilla=1, caseras=()):
        servidores.append(Servidor(tmp_path / "partidas.sqlite3", semilla, caseras))
        return servidores[-1]

    yield uno
    for servidor in servidores:
        servidor.bot.db.close()


@pytest.fixture
def mesa(arrancar):
    return arrancar()


@pytest.fixture
def campamento(mesa):
    """The shared menu of the first camp, with Inés and Paco taken."""
    mesa.orden(NARRADOR, "empezar")
    mesa.orden(UNA, "personaje", nombre="Inés")
    mesa.orden(OTRO, "personaje", nombre="paco")
    return mesa.orden(UNA, "accion", texto="entrar portada")[-1]


def texto(mensajes):
    return "\n".join(mensaje.texto for mensaje in mensajes)


def rechazo(mensajes):
    (mensaje,) = mensajes
    assert mensaje.privado
    assert not mensaje.controles
    return mensaje.texto


def jugadas(mesa):
    return [(jugada.jugador, jugada.accion) for jugada in mesa.partida().jugadas]


def alcanzables(mesa, usuario, mensaje):
    """Every token that a user can get to by opening menus, with the click that plays it."""
    vistos, cola = set(), [mensaje]
    while cola:
        mensaje = cola.pop()
        for control in mensaje.controles:
            if control["type"] == SELECT:
                yield from ((o["value"].split(":")[-1], (mensaje, control, o["value"])) for o in control["options"])
            elif ":pulsar:" in control["custom_id"]:
                yield control["custom_id"].split(":")[-1], (mensaje, control)
        for control in mensaje.controles:
            if ":menu:" in control["custom_id"] and control["custom_id"] not in vistos:
                vistos.add(control["custom_id"])
                (abierto,) = mesa.clic(usuario, mensaje, control)
                assert abierto.privado
                assert not abierto.editado or mensaje.privado, "a shared message was overwritten"
                cola.append(abierto)


def claves(partida, usuario):
    return {boton.clave for grupo in partida.botones(usuario, con_variantes=True) for boton in grupo.botones}


def directas(mensaje):
    return {control["custom_id"].split(":")[-1] for control in mensaje.controles if ":pulsar:" in control["custom_id"]}


def a_clics(mesa, usuario, mensaje, accion):
    """Play an action as a person would, by reading the labels."""
    partida = mesa.partida()
    grupos = partida.botones(usuario, con_variantes=True)
    ((grupo, boton),) = [(g, b) for g in grupos for b in g.botones if b.accion == accion]
    titulo = re.sub(r" \(\d+\)$", "", grupo.etiqueta)
    caminos = [f"{titulo}…", f"{partida.juego.nombre_de(grupo.actor or '')}…", "Narrador…", "Más…"]
    for _ in range(4):
        for control in mensaje.controles:
            if control["custom_id"].endswith(boton.clave):
                return mesa.clic(usuario, mensaje, control)
            for opcion in control.get("options", ()):
                if opcion["value"].endswith(boton.clave):
                    assert opcion["label"] == boton.etiqueta
                    return mesa.clic(usuario, mensaje, control, opcion["value"])
        (mensaje,) = mesa.clic(usuario, mensaje, next(camino for camino in caminos if camino in etiquetas(mensaje)))
    pytest.fail(f"{accion} is more than four clicks away")


def etiquetas(mensaje):
    return [control["label"] for control in mensaje.controles if "label" in control]


def comer(mesa, usuario, campamento, nombre):
    (menu,) = mesa.clic(usuario, campamento, f"{nombre}…")
    (boton,) = [control for control in menu.controles if control["label"].startswith("Comer")]
    return menu, boton


def levantar(campamento):
    (etiqueta,) = [etiqueta for etiqueta in etiquetas(campamento) if etiqueta.startswith("Levantar el campamento")]
    return etiqueta


def pelear(mesa, **opciones):
    mesa.orden(NARRADOR, "empezar", escenario=PELEA, **opciones)
    mensajes = mesa.orden(NARRADOR, "accion", texto="entrar patio")
    if not mesa.partida().juego.en_combate:
        mensajes = mesa.orden(NARRADOR, "accion", texto="combatir")
    assert mesa.partida().juego.en_combate
    return mensajes


# Starting.


def test_it_uses_only_public_names():
    for nodo in ast.walk(ast.parse(EJEMPLO.read_text("utf-8"))):
        if isinstance(nodo, ast.Attribute):
            assert nodo.attr == "__init__" or not nodo.attr.startswith("_")
            assert getattr(nodo.value, "id", "") != "lb" or nodo.attr in lb.__all__
        elif isinstance(nodo, ast.Import | ast.ImportFrom):
            assert "laberinto" not in ast.unparse(nodo) or ast.unparse(nodo) == "import laberinto as lb"


def test_without_a_token_it_says_so_and_creates_nothing(tmp_path):
    entorno = {nombre: valor for nombre, valor in os.environ.items() if nombre != "DISCORD_TOKEN"}
    fin = subprocess.run([sys.executable, EJEMPLO], cwd=tmp_path, env=entorno, capture_output=True, check=False)
    assert fin.returncode == 1
    assert b"DISCORD_TOKEN" in fin.stderr
    assert b"Traceback" not in fin.stderr
    assert not list(tmp_path.iterdir())


def test_a_refused_token_is_reported(monkeypatch, tmp_path):
    def rechazar(bot, token, **_):
        bot.db.close()
        raise discord.LoginFailure

    monkeypatch.setattr(bot_discord.Bot, "run", rechazar)
    monkeypatch.setattr(sys, "argv", ["bot"])
    monkeypatch.setenv("DISCORD_TOKEN", "falso")
    monkeypatch.setenv("LABERINTO_DB", str(tmp_path / "otra.db"))
    with pytest.raises(SystemExit, match="no acepta el token"):
        bot_discord.main()
    assert (tmp_path / "otra.db").exists()


def test_the_commands_that_it_registers_are_valid_and_documented(mesa):
    enviadas = []

    async def registrar(aplicacion, payload):
        enviadas.extend(payload)
        return []

    mesa.bot._connection.application_id = 9
    mesa.bot.http.bulk_upsert_global_commands = registrar
    asyncio.run(mesa.bot.setup_hook())
    (grupo,) = enviadas
    assert comprobar_orden(grupo) <= 4000
    assert (grupo["integration_types"], grupo["contexts"]) == ([0], [0])  # installed in a server, and used in one
    manual = (EJEMPLO.parents[1] / "discord.md").read_text("utf-8")
    assert set(re.findall(r"^\| `/laberinto (\w+)", manual, re.MULTILINE)) == {o["name"] for o in grupo["options"]}


def test_each_channel_has_its_own_game(mesa, campamento):
    assert "no hay ninguna partida" in rechazo(mesa.orden(UNA, "estado", canal=CANAL + 1))
    mesa.orden(UNA, "empezar", canal=CANAL + 1)
    assert (mesa.partida().narrador, mesa.partida(CANAL + 1).narrador) == (str(NARRADOR), str(UNA))


def test_an_attached_scenario_and_court_are_played(mesa):
    privado, *publicos = mesa.orden(NARRADOR, "empezar", escenario=PELEA, corte=corte({"eva": "Eva"}))
    assert privado.privado
    assert not any(mensaje.privado for mensaje in publicos)
    assert "Eva" in publicos[-1].texto
    assert set(mesa.partida().juego.escenario.salas) == {"patio", "pozo", "tesoro"}


@pytest.mark.parametrize(
    ("archivo", "motivo"),
    [
        (PELEA.replace("trasgo", "trasgoo"), "trasgoo"),
        (PELEA.replace("formato = 1", 'formato = 1\nincluir = ["corte.toml"]'), "incluir"),
        (b"PK\x03\x04\x00", "archivo de texto"),
        (b" " * 2_000_001, "demasiado grande"),
    ],
    ids=["misspelt", "includes", "binary", "huge"],
)
def test_a_bad_attachment_is_refused_in_private(mesa, archivo, motivo):
    assert motivo in rechazo(mesa.orden(NARRADOR, "empezar", escenario=archivo, corte=corte({"eva": "Eva"})))
    assert mesa.partida() is None


def test_an_unfinished_game_is_only_left_on_purpose_and_is_kept(mesa, campamento):
    antes = mesa.partida()
    for usuario, opciones in (NARRADOR, {}), (UNA, {"abandonar": True}), (MIRON, {"moderador": True}):
        assert "a medias" in rechazo(mesa.orden(usuario, "empezar", **opciones))
    assert mesa.partida() == antes
    mesa.orden(NARRADOR, "empezar", abandonar=True)
    assert mesa.partida().id != antes.id
    (guardada,) = mesa.bot.db.execute("SELECT json FROM partidas WHERE id = ?", [antes.id]).fetchone()
    assert lb.desde_json(guardada) == antes


def test_a_moderator_can_replace_a_damaged_game(mesa, campamento):
    with mesa.bot.db:
        mesa.bot.db.execute("UPDATE partidas SET json = '{'")
    assert rechazo(mesa.orden(NARRADOR, "empezar"))
    mesa.orden(MIRON, "empezar", abandonar=True, moderador=True)
    assert mesa.partida().narrador == str(MIRON)


def test_of_two_games_started_at_once_one_is_refused(mesa):
    fichas = corte({"eva": "Eva"})
    respuestas = mesa.a_la_vez(*(mesa.escribir(usuario, "empezar", corte=fichas) for usuario in (UNA, OTRO)))
    assert "a medias" in rechazo(min(respuestas, key=len))
    assert mesa.bot.db.execute("SELECT count(*) FROM partidas").fetchone() == (1,)


# Buttons.


def test_a_whole_expedition_is_played_by_clicking_across_restarts(arrancar):
    mesa = arrancar()
    mesa.orden(NARRADOR, "empezar")
    for usuario, nombre in (UNA, "ines"), (OTRO, "paco"), (UNA, "ana"), (OTRO, "olmo"):
        mensajes = mesa.orden(usuario, "personaje", nombre=nombre)
    motivos = set()
    for paso in range(400):
        if (partida := mesa.partida()).juego.terminado:
            break
        if paso % 10 == 0:
            mesa = arrancar(paso)
        motivos.add(lb.pendiente(partida.juego).motivo)
        accion = lb.leer_accion(partida.juego, str(lb.sugerir(partida.juego)).removesuffix(" terminar"))
        usuario = next(usuario for usuario in (UNA, OTRO, NARRADOR) if partida.puede(usuario, accion))
        if getattr(accion, "toma", ()):  # a choice of objects has no button
            mensajes = mesa.orden(usuario, "accion", texto=str(accion))
        else:
            mensajes = a_clics(mesa, usuario, mensajes[-1], accion)
        assert not any(mensaje.privado for mensaje in mensajes), texto(mensajes)
    assert partida.juego.terminado
    assert motivos >= {"entrar", "campamento", "encuentro", "activacion"}
    assert not mensajes[-1].controles
    assert list(partida.repetir())[-1][1] == partida.juego
    mesa.orden(MIRON, "empezar")
    assert mesa.partida().narrador == str(MIRON)


@pytest.mark.parametrize("usuario", [NARRADOR, UNA, OTRO])
def test_the_menus_reach_exactly_a_players_legal_actions(mesa, campamento, usuario):
    assert set(dict(alcanzables(mesa, usuario, campamento))) == claves(mesa.partida(), usuario) | directas(campamento)


def test_a_crowd_is_paged_and_nothing_is_cut(mesa):
    mesa.orden(NARRADOR, "empezar", corte=corte({f"p{n}": f"Paje {n}" for n in range(27)}, "pv = 5"))
    mesa.orden(UNA, "personaje", nombre="p26")
    mensaje = mesa.orden(NARRADOR, "accion", texto="entrar portada")[-1]
    assert max(len(grupo.botones) for grupo in mesa.partida().botones(UNA)) == 25
    (segunda,) = mesa.clic(NARRADOR, mensaje, "Más…")
    assert {*etiquetas(mensaje), *etiquetas(segunda)} >= {f"Paje {n}…" for n in range(27)}
    assert set(dict(alcanzables(mesa, UNA, mensaje))) == claves(mesa.partida(), UNA) | directas(mensaje)


def test_long_menus_are_paged(mesa, campamento, monkeypatch):
    monkeypatch.setattr(bot_discord, "POR_PAGINA", 1)
    mensaje = mesa.orden(UNA, "estado")[-1]
    assert set(dict(alcanzables(mesa, UNA, mensaje))) == claves(mesa.partida(), UNA)


def duelo(mesa, puntos):
    """Eva's menu, with three trasgos in reach."""
    ficha = f"pv = 90\npuntos_comando = {puntos}\nobjetos = ['racion', 'espada', 'pocion']"
    pelear(mesa, corte=corte({"eva": "Eva"}, ficha))
    for quien in "eva", "trasgo-1", "trasgo-2", "trasgo-3":
        mesa.orden(NARRADOR, "accion", texto=f"imponer trasladar vanguardia-corte a {quien}")
    return mesa.orden(UNA, "personaje", nombre="eva")[-1]


def test_the_buttons_that_people_want_come_first(mesa):
    mensaje = duelo(mesa, 0)
    grupos = mesa.partida().botones(UNA)
    destacados = [boton.etiqueta for grupo in grupos for boton in grupo.botones if boton.destacado]
    assert "Atacar a Trasgo 3 con la espada" in destacados
    assert etiquetas(mensaje)[: len(destacados)] == destacados
    (listas,) = mesa.clic(UNA, mensaje, "Eva: Atacar…")
    primeras = [opcion["label"] for opcion in listas.controles[0]["options"][:3]]
    assert primeras == [f"Atacar a Trasgo {n} con la espada" for n in (1, 2, 3)]
    assert etiquetas(mesa.clic(UNA, listas, "Volver")[0]) == etiquetas(mensaje)


def test_points_are_spent_by_clicking(mesa):
    mensaje = duelo(mesa, 3)
    assert len(claves(mesa.partida(), UNA)) > 100  # more than a page of lists
    assert set(dict(alcanzables(mesa, UNA, mensaje))) == claves(mesa.partida(), UNA)
    a_clics(mesa, UNA, mensaje, lb.leer_accion(mesa.partida().juego, "atacar eva trasgo-1 espada dados=2 dano=1"))
    assert jugadas(mesa)[-1][1].endswith("dados=2 dano=1")


def test_a_route_of_several_rooms_is_clicked(mesa):
    mesa.orden(NARRADOR, "empezar", escenario=PELEA.replace("monstruos = { trasgo = 3 }", ""), corte=EVA)
    for orden in "entrar patio", "levantar-campamento", "entrar pozo", "levantar-campamento", "entrar tesoro":
        mesa.orden(NARRADOR, "accion", texto=orden)
    mensaje = mesa.orden(NARRADOR, "accion", texto="levantar-campamento")[-1]
    a_clics(mesa, NARRADOR, mensaje, lb.acciones.Entrar(("pozo", "patio")))
    assert mesa.partida().juego.sala == "patio"


def test_a_double_click_plays_once(mesa, campamento):
    clic = comer(mesa, UNA, campamento, "Inés")
    primero, segundo = mesa.a_la_vez(mesa.pulsar(UNA, *clic), mesa.pulsar(UNA, *clic))
    assert not primero[0].privado
    assert "ya se ha pulsado" in rechazo(segundo)
    assert len(jugadas(mesa)) == 2


@pytest.mark.parametrize("a_la_vez", [False, True])
@pytest.mark.parametrize("sentido", [1, -1])
def test_two_players_camp_buttons_work_in_either_order(mesa, campamento, sentido, a_la_vez):
    quienes = [(UNA, "Inés"), (OTRO, "Paco")][::sentido]
    clics = [mesa.pulsar(usuario, *comer(mesa, usuario, campamento, nombre)) for usuario, nombre in quienes]
    for tanda in [clics] if a_la_vez else [[clic] for clic in clics]:
        mesa.a_la_vez(*tanda)
    assert [(jugador, accion.split()[0]) for jugador, accion in jugadas(mesa)[1:]] == [
        (str(usuario), "comer") for usuario, _ in quienes
    ]


def test_an_old_button_is_refused(mesa, campamento):
    clic = comer(mesa, OTRO, campamento, "Paco")
    mesa.clic(UNA, campamento, levantar(campamento))
    antes = mesa.partida()
    assert "momento anterior" in rechazo(mesa.clic(OTRO, *clic))
    assert mesa.partida() == antes


def test_a_button_of_an_earlier_game_is_refused(mesa):
    viejo = mesa.orden(NARRADOR, "empezar")[-1]
    mesa.orden(NARRADOR, "empezar", abandonar=True)
    assert "no es de esta partida" in rechazo(mesa.clic(NARRADOR, viejo, viejo.controles[0]))


def test_somebody_elses_buttons_are_refused(mesa, campamento):
    antes = mesa.partida()
    assert "otra persona" in rechazo(mesa.clic(OTRO, campamento, levantar(campamento)))
    assert "nada que decidir" in rechazo(mesa.clic(OTRO, campamento, "Inés…"))
    assert "nada que decidir" in rechazo(mesa.clic(MIRON, campamento, "Ana…"))
    assert mesa.partida() == antes


def test_the_narradors_own_choices_are_behind_a_private_menu(mesa):
    mesa.orden(NARRADOR, "empezar", automatica=False)
    mensaje = mesa.orden(NARRADOR, "accion", texto='imponer arbitrar "¿Y bien?"')[-1]
    assert [control["label"] for control in mensaje.controles] == ["Narrador…"]
    assert rechazo(mesa.clic(UNA, mensaje, "Narrador…"))
    (clic,) = dict(alcanzables(mesa, NARRADOR, mensaje)).values()
    mesa.clic(NARRADOR, *clic)
    assert jugadas(mesa)[-1] == (str(NARRADOR), "continuar")


# Commands.


def test_a_taken_character_cannot_be_taken_or_played(mesa, campamento):
    assert "ya tiene quien" in rechazo(mesa.orden(MIRON, "personaje", nombre="ines"))
    assert "otra persona" in rechazo(mesa.orden(OTRO, "accion", texto="comer ines"))


def test_the_narrador_adds_a_players_own_character(mesa, campamento):
    ficha = corte({"eva": "Eva"})
    assert "Narrador" in rechazo(mesa.orden(MIRON, "incorporar", ficha=ficha, jugador=MIRON))
    mensaje = mesa.orden(NARRADOR, "incorporar", ficha=ficha, jugador=MIRON)[-1]
    mesa.clic(MIRON, *comer(mesa, MIRON, mensaje, "Eva"))
    assert jugadas(mesa)[-1][0] == str(MIRON)


def test_undo_is_for_the_author_and_the_narrador(mesa, campamento):
    antes = mesa.partida().juego
    mesa.orden(OTRO, "accion", texto="formar paco retaguardia-corte")
    assert mesa.partida().juego != antes
    assert "Solo puedes deshacer" in rechazo(mesa.orden(UNA, "deshacer"))
    assert "Se deshace: Paco" in texto(m for m in mesa.orden(OTRO, "deshacer") if not m.privado)
    assert mesa.partida().juego == antes
    mesa.orden(NARRADOR, "deshacer")
    assert jugadas(mesa) == []


def test_the_narrador_stands_in_for_a_player_but_nobody_else_can(mesa):
    pelear(mesa, corte=corte({"eva": "Eva", "leo": "Leo"}))
    mesa.orden(UNA, "personaje", nombre="eva")
    mesa.orden(OTRO, "personaje", nombre="leo")
    for otro in MIRON, UNA:
        assert "otra persona" in rechazo(mesa.orden(otro, "suplir", nombre="Leo"))
    mesa.orden(NARRADOR, "suplir", nombre="Leo")
    assert mesa.partida().juego.exhausto("leo")


@pytest.mark.parametrize(("siempre", "guardada"), [("ayudar", True), ("pasar", False)])
def test_a_standing_answer_is_only_for_ones_own_characters(mesa, campamento, siempre, guardada):
    assert "No llevas a nadie" in rechazo(mesa.orden(MIRON, "respuesta", siempre=siempre))
    mesa.orden(OTRO, "personaje", nombre="ana")
    mesa.orden(OTRO, "respuesta", siempre=siempre)
    assert dict(mesa.partida().respuestas) == {"paco": guardada, "ana": guardada}
    mesa.orden(OTRO, "respuesta", siempre="preguntar")
    assert not mesa.partida().respuestas


def test_a_standing_answer_settles_the_question_that_is_waiting(mesa, campamento):
    mesa.orden(NARRADOR, "accion", texto="imponer danar 16 a paco")
    assert "ines" in lb.pendiente(mesa.partida().juego).actores
    mesa.orden(UNA, "respuesta", siempre="pasar")
    assert jugadas(mesa)[-1] == (None, "pasar ines")


@pytest.mark.parametrize("caras", ["6 5", "6, 5", "6+5", None])
def test_physical_dice_wait_even_through_a_restart(mesa, campamento, arrancar, caras):
    mesa.orden(OTRO, "dados", fisicos=True)
    espera = mesa.orden(OTRO, "accion", texto="examinar paco sala pericia")[-1]
    assert "2d6" in espera.texto
    assert "/laberinto tirada" in espera.texto
    mesa = arrancar()
    antes = mesa.partida()
    for usuario, malas in (OTRO, "7 1"), (OTRO, "3"), (OTRO, "-3 4"), (OTRO, "tres"), (OTRO, "9" * 5000), (UNA, "1 1"):
        assert "ha fallado" not in rechazo(mesa.orden(usuario, "tirada", caras=malas))
    assert mesa.partida() == antes
    mesa.orden(OTRO, "tirada", **({"caras": caras} if caras else {}))
    assert len(jugadas(mesa)) == 2
    assert not caras or mesa.partida().jugadas[-1].caras[:2] == (6, 5)


def test_only_the_narrador_sees_secrets_and_in_private(mesa, campamento):
    (publico,) = mesa.orden(NARRADOR, "ver", dibujo="mapa")
    (secreto,) = mesa.orden(NARRADOR, "ver", dibujo="mapa", secretos=True)
    assert (publico.privado, "Cripta" in publico.texto) == (False, False)
    assert (secreto.privado, "Cripta" in secreto.texto) == (True, True)
    assert "Solo el Narrador" in rechazo(mesa.orden(UNA, "ver", dibujo="mapa", secretos=True))
    assert "Paco (15/15)" in texto(mesa.orden(UNA, "ver", dibujo="campo"))
    mensajes = mesa.orden(NARRADOR, "accion", texto="imponer danar 1 a paco")
    assert [mensaje.privado for mensaje in mensajes if "imponer" in mensaje.texto] == [True]


# Hostile text.


def test_hostile_names_neither_mention_nor_format(mesa):
    mesa.nombres[UNA] = "@here **yo**"
    mensajes = pelear(mesa, corte=corte({"eva": HOSTIL}))
    mensajes += mesa.orden(UNA, "personaje", nombre="eva")
    mensajes += mesa.orden(UNA, "accion", texto=f"atacar eva {HOSTIL}")
    mensajes += mesa.orden(UNA, "suplir", nombre="eva")
    mensajes += mesa.orden(UNA, "ver", dibujo="campo")
    assert "everyone" in mensajes[-1].texto
    for mensaje in mensajes:
        if mensaje.texto.startswith("```"):
            assert mensaje.texto.count("`") == 6
        else:
            assert not re.search(r"@everyone|@here|<@1|\*\*(a|yo)\*\*|``|\|\||\[x\]", mensaje.texto)


def test_the_longest_names_fit_and_long_text_goes_whole_in_a_file(mesa):
    nombres = {f"{'p' * 62}{n}": f"{n}{'🐉' * 198}" for n in range(14)}
    mesa.orden(NARRADOR, "empezar", corte=corte(nombres, "pv = 5"))
    mesa.orden(UNA, "personaje", nombre=next(iter(nombres)))
    mensaje = mesa.orden(NARRADOR, "accion", texto="entrar portada")[-1]
    assert set(dict(alcanzables(mesa, UNA, mensaje))) == claves(mesa.partida(), UNA)
    (campo,) = mesa.orden(UNA, "ver", dibujo="campo")
    assert (campo.privado, campo.adjunto) == (False, lb.dibujar_campo(mesa.partida().juego))
    (campo,) = mesa.orden(NARRADOR, "ver", dibujo="campo", secretos=True)
    assert (campo.privado, campo.adjunto) == (True, lb.dibujar_campo(mesa.partida().juego, narrador=True))


@pytest.mark.parametrize("descripcion", ["🐉 ~ " * 900, "🐉" * 1900], ids=["words", "one word"])
def test_a_long_story_is_split_and_nothing_is_lost(mesa, descripcion):
    mesa.orden(
        NARRADOR,
        "empezar",
        escenario=PELEA.replace("iluminada", f'descripcion = "{descripcion}"\niluminada'),
        corte=EVA,
    )
    contado = texto(m for m in mesa.orden(NARRADOR, "accion", texto="entrar patio") if not m.privado)
    assert (contado.count("🐉"), contado.count("\\~")) == (descripcion.count("🐉"), descripcion.count("~"))


# House rules.


@pytest.fixture
def lanzar(tmp_path, monkeypatch):
    """Run `main` with the example package installed, and give the rules of the bot that it would start."""
    (rueda,) = WheelBuilder(str(EJEMPLO.with_name("paquete"))).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(rueda) as archivo:
        archivo.extractall(tmp_path / "instalado")
    monkeypatch.syspath_prepend(tmp_path / "instalado")
    monkeypatch.setenv("DISCORD_TOKEN", "falso")
    monkeypatch.setenv("LABERINTO_DB", str(tmp_path / "partidas.sqlite3"))
    bots = []
    monkeypatch.setattr(bot_discord.Bot, "run", lambda bot, *_, **__: bots.append(bot) or bot.db.close())

    def con(*argumentos):
        monkeypatch.setattr(sys, "argv", ["bot", *argumentos])
        bot_discord.main()
        return bots[-1].caseras

    return con


def test_only_the_rules_named_are_loaded(lanzar):
    assert not lanzar()
    assert [clase.__name__ for clase in lanzar("--casera", "moral", "--casera", "reglas_de_ana.Moral")] == ["Moral"]
    with pytest.raises(SystemExit, match=r"otra.*reglas_de_ana\.Moral"):
        lanzar("--casera", "otra", "--casera", "moral")


@pytest.mark.parametrize(
    ("opciones", "cura"),
    [({}, 1), ({"escenario": PELEA}, 1), ({"escenario": PELEA + "[[caseras]]\ncasera = 'moral'\ncura = 3"}, 3)],
    ids=["bundled", "attached", "with parameters"],
)
def test_a_house_rule_is_played_and_survives_a_restart(lanzar, arrancar, opciones, cura):
    caseras = lanzar("--casera", "moral")
    arrancar(caseras=caseras).orden(NARRADOR, "empezar", corte=EVA, **opciones)
    assert arrancar(caseras=caseras).partida().juego.reglas.caseras == (caseras[0](cura),)
    assert "Moral" in rechazo(arrancar().orden(UNA, "estado"))


@attrs.frozen
class Peaje(lb.Casera):
    precio: int


def test_a_scenario_turns_on_only_the_rules_that_the_host_allows(arrancar):
    escenario = PELEA + "[[caseras]]\ncasera = 'peaje'\nprecio = 2"
    assert "no está entre las que se permiten" in rechazo(arrancar().orden(NARRADOR, "empezar", escenario=escenario))
    mesa = arrancar(caseras=[Peaje])
    mesa.orden(NARRADOR, "empezar")
    assert mesa.partida().juego.reglas.caseras == ()
    mesa.orden(NARRADOR, "empezar", escenario=escenario, corte=EVA, abandonar=True)
    assert mesa.partida().juego.reglas.caseras == (Peaje(2),)


# Storage and replies.


@pytest.mark.parametrize("muestra", ["v1-partida.json", "v2-partida.json"])
def test_an_earlier_database_is_played_on(tmp_path, arrancar, muestra):
    guardada = (Path(__file__).parents[1] / "muestras" / muestra).read_text("utf-8")
    antes = lb.desde_json(guardada, lb.Partida, caseras=RECETAS)
    with closing(sqlite3.connect(tmp_path / "partidas.sqlite3")) as db, db:
        db.execute("CREATE TABLE partidas (id TEXT PRIMARY KEY, canal INTEGER, json TEXT)")
        db.execute("INSERT INTO partidas VALUES (?, ?, ?)", [antes.id, CANAL, guardada])
    mesa = arrancar(caseras=RECETAS)
    mesa.orden(UNA, "dados", fisicos=True)
    assert mesa.partida() == antes.con_dados_fisicos(UNA)
    assert mesa.bot.db.execute("SELECT count(*) FROM partidas").fetchone() == (1,)


def test_it_defers_before_it_reads_the_database(mesa, campamento):
    pasos = []
    mesa.al_diferir = lambda: pasos.append("diferida")
    mesa.bot.db.set_trace_callback(pasos.append)
    for interaccion in mesa.escribir(UNA, "estado"), mesa.pulsar(UNA, campamento, levantar(campamento)):
        pasos.clear()
        mesa.a_la_vez(interaccion)
        assert [paso.split()[0] for paso in pasos[:2]] == ["diferida", "SELECT"]


def test_a_command_is_acknowledged_in_private_and_told_in_public(mesa, campamento):
    mensajes = []
    mesa.al_recibir = mensajes.append
    mesa.orden(UNA, "accion", texto="comer ines")
    assert [mensaje.texto for mensaje in mensajes if mensaje.privado] == ["Hecho."]
    assert "Inés" in mensajes[1].texto


# Failures.


def test_a_move_that_cannot_be_saved_is_not_announced(mesa, campamento, caplog):
    mesa.bot.db.execute("PRAGMA query_only = ON")
    assert "ha fallado" in rechazo(mesa.clic(UNA, campamento, levantar(campamento)))
    assert "ha fallado" in rechazo(mesa.orden(UNA, "accion", texto="comer ines"))
    assert "readonly" in caplog.text
    assert len(jugadas(mesa)) == 1


def test_a_move_is_committed_before_its_first_message(mesa, campamento, tmp_path):
    vistas = []

    def mirar(mensaje):
        with closing(sqlite3.connect(tmp_path / "partidas.sqlite3")) as otra:
            vistas.append(len(lb.desde_json(otra.execute("SELECT json FROM partidas").fetchone()[0]).jugadas))

    mesa.al_recibir = mirar
    mesa.orden(UNA, "accion", texto="comer ines")
    assert vistas[0] == 2


HIJO = f"""
import json, sys
from discord_falso import Mensaje, Servidor

def colgarse(mensaje):
    print("confirmada", flush=True)
    sys.stdin.read()

mesa = Servidor(sys.argv[1])
mesa.al_recibir = colgarse
datos, boton = json.loads(sys.argv[2])
mesa.clic({UNA}, Mensaje(datos, True), boton)
"""


def test_a_process_killed_as_it_confirms_a_move_loses_nothing(mesa, campamento, arrancar, tmp_path):
    (menu, boton), de_paco = comer(mesa, UNA, campamento, "Inés"), comer(mesa, OTRO, campamento, "Paco")
    orden = [sys.executable, "-c", HIJO, tmp_path / "partidas.sqlite3", json.dumps([menu.datos, boton])]
    rutas = [Path(__file__).parent, EJEMPLO.parent, Path(lb.__file__).parents[1]]
    entorno = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, rutas))}
    with subprocess.Popen(orden, env=entorno, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as hijo:
        linea = hijo.stdout.readline()
        hijo.kill()
    assert linea == "confirmada\n"
    assert hijo.returncode != 0
    mesa = arrancar()
    assert "ya se ha pulsado" in rechazo(mesa.clic(UNA, menu, boton))
    mesa.clic(OTRO, *de_paco)
    assert [jugador for jugador, _ in jugadas(mesa)[1:]] == [str(UNA), str(OTRO)]
