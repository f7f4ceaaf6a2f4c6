"""A Discord bot that hosts one game in each channel: ``DISCORD_TOKEN=... python bot_discord.py``.

The library knows the rules and who may do what. The bot keeps nothing in memory: each interaction
loads the game from SQLite, takes one step, commits it, and only then tells the channel.
"""

import asyncio
import hashlib
import io
import logging
import os
import random
import re
import sqlite3
import sys
from collections.abc import Callable
from typing import Any, Literal, Self

import discord
from discord import app_commands, ui

import laberinto as lb

Interaccion = discord.Interaction["Bot"]
Paso = tuple[lb.Partida, tuple[lb.Evento, ...]]

MAX_MENSAJE = 2000
MAX_ADJUNTO = 2_000_000
POR_PAGINA = 19  # with "Más…", four rows of five; the other row is for a select
POCOS_GRUPOS = 10


class Rechazo(Exception):
    """A refusal of the bot's own, worded for the player."""


# Games.


class Bot(discord.Client):
    def __init__(self, archivo: str, rng: lb.Azar) -> None:
        super().__init__(intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none())
        self.rng = rng
        self.db = sqlite3.connect(archivo)
        self.db.execute("CREATE TABLE IF NOT EXISTS partidas (id TEXT PRIMARY KEY, canal INTEGER, json TEXT)")
        self.arbol = app_commands.CommandTree(self)
        self.arbol.add_command(ordenes)
        self.arbol.error(avisar)
        self.add_dynamic_items(Control)

    async def setup_hook(self) -> None:
        await self.arbol.sync()

    def buscar(self, canal: int | None) -> lb.Partida | None:
        """A channel's latest game. Earlier ones keep their rows."""
        fila = self.db.execute("SELECT json FROM partidas WHERE canal = ? ORDER BY rowid DESC", [canal]).fetchone()
        return lb.desde_json(fila[0], lb.Partida) if fila else None

    def cargar(self, canal: int | None) -> lb.Partida:
        if (partida := self.buscar(canal)) is None:
            raise Rechazo("En este canal no hay ninguna partida. Crea una con /laberinto empezar.")
        return partida

    def guardar(self, canal: int | None, partida: lb.Partida) -> None:
        with self.db:
            self.db.execute("REPLACE INTO partidas VALUES (?, ?, ?)", [partida.id, canal, lb.a_json(partida)])


async def jugar(i: Interaccion, paso: Callable[[lb.Partida, lb.Azar], Paso], aviso: str = "") -> None:
    # No await between loading and saving, so two clicks at once cannot overwrite each other.
    partida, eventos = paso(i.client.cargar(i.channel_id), i.client.rng)
    i.client.guardar(i.channel_id, partida)
    await contar(i, partida, eventos, aviso)


# Messages.


async def enviar(i: Interaccion, contenido: str, *, privado: bool = False, **partes: Any) -> None:
    responder = i.followup.send if i.response.is_done() else i.response.send_message
    await responder(contenido, ephemeral=privado, suppress_embeds=True, **partes)


async def decir(i: Interaccion, texto: str, *, dibujo: bool = False, **partes: Any) -> None:
    """Send plain text, as a file if it is too long for a message."""
    # Escapes do not work in a code block, where only a backtick could do harm.
    contenido = "```\n" + texto.replace("`", "'") + "\n```" if dibujo else lb.escapar(texto, "discord")
    if len(contenido.encode("utf-16-le")) // 2 > MAX_MENSAJE:
        contenido, partes["file"] = "El texto va adjunto.", discord.File(io.BytesIO(texto.encode()), "laberinto.txt")
    await enviar(i, contenido, **partes)


async def contar(i: Interaccion, partida: lb.Partida, eventos: tuple[lb.Evento, ...], aviso: str = "") -> None:
    """Tell what happened and what the game is waiting for, with the buttons to answer it."""
    if str(i.user.id) == partida.narrador:
        secretos = [evento for evento in eventos if evento.audiencia is lb.Audiencia.NARRADOR]
        for parte in lb.narrar_en_partes(partida, secretos, MAX_MENSAJE, formato="discord", narrador=True):
            await enviar(i, parte, privado=True)
    for parte in lb.narrar_en_partes(partida, eventos, MAX_MENSAJE, formato="discord"):
        await enviar(i, parte)
    if any(isinstance(evento, lb.eventos.RondaIniciada) for evento in eventos) and partida.juego.en_combate:
        await decir(i, lb.dibujar_campo(partida.juego), dibujo=True)
    lineas = [aviso, lb.narrar_espera(partida), "Anota las caras con /laberinto tirada." if partida.tirada else ""]
    await decir(i, "\n".join(filter(None, lineas)), view=menu(partida))


async def avisar(i: Interaccion, error: Exception) -> None:
    causa = error.original if isinstance(error, app_commands.CommandInvokeError) else error
    if isinstance(causa, lb.ErrorDeLaberinto | Rechazo):
        await decir(i, str(causa), privado=True)
    else:
        logging.error("Interaction %s failed", i.id, exc_info=causa)
        await decir(i, "Algo ha fallado. Mira cómo sigue la partida con /laberinto estado.", privado=True)


# Menus: a character, then a kind of action, then the action.


def marca(*partes: str | None) -> str:
    """A short name for a character or a group, since their ids may not fit in a custom_id."""
    return hashlib.blake2s(repr(partes).encode(), digest_size=8).hexdigest()


def boton(etiqueta: str, orden: str) -> "Control":
    estilo = discord.ButtonStyle.primary if orden.startswith("pulsar") else discord.ButtonStyle.secondary
    etiqueta = etiqueta if len(etiqueta.encode("utf-16-le")) <= 160 else etiqueta[:39] + "…"
    return Control(ui.Button(label=etiqueta, custom_id=f"laberinto:{orden}", style=estilo))


def menu(partida: lb.Partida, jugador: int | None = None, quien: str = "", clase: str = "", pagina: int = 0) -> ui.View:
    """The channel's menu or one player's, narrowed to a character (``quien``) and open at a group (``clase``)."""
    vista, botones = ui.View(timeout=None), dict[str, str]()
    grupos = [grupo for grupo in partida.botones(jugador) if quien in ("", marca(grupo.actor))]
    varios = len({grupo.actor for grupo in grupos}) > 1
    for grupo in grupos:
        suya = marca(grupo.actor, grupo.verbo, grupo.etiqueta)
        nombre = partida.juego.nombre_de(grupo.actor) if grupo.actor and varios else ""
        if suya == clase:
            opciones = [discord.SelectOption(label=b.etiqueta, value=f"pulsar:{b.clave}") for b in grupo.botones]
            vista.add_item(Control(ui.Select(custom_id="laberinto:", placeholder=grupo.etiqueta, options=opciones)))
        elif nombre and len(grupos) > POCOS_GRUPOS:
            botones[f"menu:{marca(grupo.actor)}::0"] = f"{nombre}…"
        elif len(grupo.botones) > 1:
            botones[f"menu:{quien}:{suya}:{pagina}"] = f"{grupo.etiqueta}…"
        else:
            botones[f"pulsar:{grupo.botones[0].clave}"] = f"{nombre}: " * bool(nombre) + grupo.botones[0].etiqueta
    if jugador is None and partida.narrador and partida.acciones(partida.narrador) != partida.acciones():
        botones["menu:::0"] = "Narrador…"  # his own choices are secret
    paginas = list(discord.utils.as_chunks(botones.items(), POR_PAGINA)) or [[]]
    for orden, etiqueta in paginas[pagina % len(paginas)]:
        vista.add_item(boton(etiqueta, orden))
    if len(paginas) > 1:
        vista.add_item(boton("Más…", f"menu:{quien}::{(pagina + 1) % len(paginas)}"))
    vista.stop()  # Control answers every click, so discord.py need not keep this view or run a timer for it
    return vista


class Control(ui.DynamicItem[ui.Item[ui.View]], template=r"laberinto:(?P<orden>.*)"):
    """Any button or select. Its custom_id or chosen value says all that it means, so it outlives the process."""

    @classmethod
    async def from_custom_id(cls, i: discord.Interaction[Any], item: ui.Item[Any], partes: re.Match[str], /) -> Self:
        return cls(item)

    async def callback(self, i: discord.Interaction[Any]) -> None:
        orden = self.item.values[0] if isinstance(self.item, ui.Select) else self.custom_id.partition(":")[2]
        try:
            match orden.split(":"):
                case ["pulsar", clave]:
                    await jugar(i, lambda partida, rng: partida.pulsar(i.user.id, clave, rng))
                case ["menu", quien, clase, pagina]:
                    await abrir(i, quien, clase, int(pagina))
        except Exception as error:  # discord.py would log it and leave the player with no answer
            await avisar(i, error)


async def abrir(i: Interaccion, quien: str, clase: str, pagina: int) -> None:
    partida = i.client.cargar(i.channel_id)
    vista = menu(partida, i.user.id, quien, clase, pagina)
    if not vista.children:
        raise Rechazo("Ahí no tienes nada que decidir ahora. Si no llevas a nadie, usa /laberinto personaje.")
    if i.message and i.message.flags.ephemeral:
        await i.response.edit_message(view=vista)
    else:
        await enviar(i, "Elige una acción.", privado=True, view=vista)


# Commands.

ordenes = app_commands.Group(name="laberinto", description="Juega una expedición en este canal.", guild_only=True)


async def leer(adjunto: discord.Attachment) -> bytes:
    if adjunto.size > MAX_ADJUNTO:
        raise Rechazo("El archivo es demasiado grande: el máximo son 2 MB.")
    return await adjunto.read()


@ordenes.command(description="Empieza una partida en la que serás el Narrador.")
@app_commands.describe(
    escenario="Un escenario en TOML. Si falta, se juega el de serie.",
    corte="Vuestros personajes en TOML. Si falta, juegan los del escenario.",
    automatica="Si el bot lleva a los monstruos. Por omisión, sí.",
    abandonar="Deja la partida que siga a medias en este canal.",
)
async def empezar(
    i: Interaccion,
    escenario: discord.Attachment | None = None,
    corte: discord.Attachment | None = None,
    automatica: bool = True,
    abandonar: bool = False,
) -> None:
    await i.response.defer(ephemeral=True)  # files may take longer than the 3 seconds that Discord waits
    lugar = await asyncio.to_thread(lb.leer_escenario, await leer(escenario)) if escenario else lb.contenido.escenario()
    miembros = await asyncio.to_thread(lb.leer_corte, await leer(corte), escenario=lugar) if corte else None
    # No await from this check to the save. A moderator skips it, so that he can replace even a damaged game.
    anterior = None if abandonar and i.permissions.manage_channels else i.client.buscar(i.channel_id)
    if anterior and not anterior.juego.terminado and not (abandonar and anterior.narrador == str(i.user.id)):
        raise Rechazo("Hay una partida a medias. Su Narrador o quien gestione el canal puede usar «abandonar».")
    juego, eventos = lb.iniciar_expedicion(lugar, i.client.rng, corte=miembros)
    partida = lb.Partida(juego, narrador=i.user.id, monstruos_automaticos=automatica, id=str(i.id))
    partida, primeros = partida.seguir(i.client.rng)
    i.client.guardar(i.channel_id, partida)
    await decir(i, "Eres el Narrador, y llevas a los personajes que nadie elija.", privado=True)
    nombres = ", ".join(personaje.nombre for personaje in juego.corte)
    await contar(i, partida, eventos + primeros, f"Elegid con /laberinto personaje: {nombres}.")


@ordenes.command(description="Lleva a un personaje de la corte.")
@app_commands.describe(nombre="Su nombre.")
async def personaje(i: Interaccion, nombre: str) -> None:
    aviso = f"{i.user.display_name} elige a {nombre}."
    await jugar(i, lambda partida, rng: (partida.tomar(i.user.id, nombre), ()), aviso)


@ordenes.command(description="Añade a la corte el personaje de un jugador. Solo para el Narrador.")
@app_commands.describe(ficha="Su ficha en TOML.", jugador="Quién lo lleva.")
async def incorporar(i: Interaccion, ficha: discord.Attachment, jugador: discord.User) -> None:
    await i.response.defer(ephemeral=True)
    nuevo = await asyncio.to_thread(lb.leer_personaje, await leer(ficha))
    accion = lb.acciones.Incorporar(lb.Bando.CORTE, nuevo)
    partida, eventos = i.client.cargar(i.channel_id).jugar(i.user.id, accion, i.client.rng)
    i.client.guardar(i.channel_id, partida := partida.asignar(nuevo.id, jugador.id))
    await decir(i, "Ficha aceptada.", privado=True)
    await contar(i, partida, eventos, f"{jugador.display_name} lleva a {nuevo.nombre}.")


@ordenes.command(description="Escribe una acción.")
@app_commands.describe(texto="Por ejemplo: atacar paco trasgo-1")
async def accion(i: Interaccion, texto: str) -> None:
    await jugar(i, lambda partida, rng: partida.jugar(i.user.id, texto, rng))


@ordenes.command(description="Deshace la última jugada.")
async def deshacer(i: Interaccion) -> None:
    aviso = f"{i.user.display_name} deshace la última jugada."
    await jugar(i, lambda partida, rng: partida.deshacer(i.user.id).seguir(rng), aviso)


@ordenes.command(description="El bot juega el turno de alguien que no está.")
@app_commands.describe(nombre="El nombre de su personaje.")
async def suplir(i: Interaccion, nombre: str) -> None:
    aviso = f"{i.user.display_name} pide que el bot juegue por {nombre}."
    await jugar(i, lambda partida, rng: partida.suplir(i.user.id, nombre, rng), aviso)


@ordenes.command(description="Deja dicho qué hacen tus personajes si alguien cae o se les pregunta algo.")
@app_commands.describe(siempre="Ayudar y aceptar, pasar, o preguntarte cada vez.")
async def respuesta(i: Interaccion, siempre: Literal["ayudar", "pasar", "preguntar"]) -> None:
    def paso(partida: lb.Partida, rng: lb.Azar) -> Paso:
        if not (suyos := partida.personajes_de(i.user.id)):
            raise Rechazo("No llevas a nadie. Elige con /laberinto personaje.")
        for id in suyos:
            partida = partida.con_respuesta(i.user.id, id, None if siempre == "preguntar" else siempre == "ayudar")
        return partida.seguir(rng)

    await jugar(i, paso, f"Respuesta fija de {i.user.display_name}: {siempre}.")


@ordenes.command(description="Elige entre tus propios dados y los del bot.")
@app_commands.describe(fisicos="Si tiras dados de verdad.")
async def dados(i: Interaccion, fisicos: bool) -> None:
    aviso = f"{i.user.display_name} usa {'sus propios dados' if fisicos else 'los dados del bot'}."
    await jugar(i, lambda partida, rng: (partida.con_dados_fisicos(i.user.id, fisicos), ()), aviso)


@ordenes.command(description="Anota lo que has sacado con tus dados.")
@app_commands.describe(caras="Por ejemplo: 3 5. Si faltan, tira el bot.")
async def tirada(i: Interaccion, caras: str = "") -> None:
    if not re.fullmatch(r"(\d{1,4}\b[ ,+]*)*", caras):
        raise Rechazo("Escribe las caras separadas por espacios, por ejemplo: 3 5")
    numeros = [int(cara) for cara in re.findall(r"\d+", caras)] or None
    await jugar(i, lambda partida, rng: partida.lanzar(i.user.id, numeros, rng))


@ordenes.command(description="Dice a quién le toca y repite los botones.")
async def estado(i: Interaccion) -> None:
    await contar(i, i.client.cargar(i.channel_id), ())


@ordenes.command(description="Muestra el campo de batalla o el mapa.")
@app_commands.describe(dibujo="Qué quieres ver.", secretos="Con lo oculto y en privado. Solo para el Narrador.")
async def ver(i: Interaccion, dibujo: Literal["campo", "mapa"], secretos: bool = False) -> None:
    partida = i.client.cargar(i.channel_id)
    if secretos and str(i.user.id) != partida.narrador:
        raise Rechazo("Solo el Narrador puede ver los secretos.")
    dibujar = lb.dibujar_campo if dibujo == "campo" else lb.dibujar_mapa
    await decir(i, dibujar(partida.juego, narrador=secretos), dibujo=True, privado=secretos)


def main() -> None:
    if not (token := os.environ.get("DISCORD_TOKEN", "").strip()):
        sys.exit("Falta el token del bot: ponlo en la variable de entorno DISCORD_TOKEN.")
    bot = Bot(os.environ.get("LABERINTO_DB") or "partidas.sqlite3", random.SystemRandom())
    try:
        bot.run(token, root_logger=True)
    except discord.LoginFailure:
        sys.exit("Discord no acepta el token de DISCORD_TOKEN.")


if __name__ == "__main__":
    main()
