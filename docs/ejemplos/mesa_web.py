"""A web table: one page for the players and, behind a secret link, one for the Narrador.

    python docs/ejemplos/mesa_web.py [ESCENARIO]

Every rule, and who may do or see what, is the library's. This file knows who is asking, and saves.
"""

import argparse
import hashlib
import json
import os
import random
import secrets
import socket
import sys
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import uvicorn
from fastapi import Depends, FastAPI, Header, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from pydantic import BaseModel, Field

import laberinto as lb

NARRADOR, PUBLICO = "narrador", "publico"  # no seat can have these ids: see `id_de`
DEFINITIVOS = ("regresar", "capitular", "rendirse")  # the page asks before these
MAX_JUGADORES = 50
JUGADAS_NARRADAS = 200
CABECERAS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
}


class Rechazo(Exception):
    """A refusal that is the table's and not the rules', in words for the player."""


# What is kept.


@dataclass(frozen=True)
class Mesa:
    """Everything that survives a restart. ``version`` counts the changes, and undo does not rewind it."""

    partida: lb.Partida
    prologo: str  # the events before the first move, which a replay does not bring back
    secreto: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    nombres: dict[str, str] = field(default_factory=dict)
    version: int = 0

    @classmethod
    def nueva(cls, escenario: lb.Escenario, rng: lb.Azar, *, automatica: bool) -> Self:
        juego, eventos = lb.iniciar_expedicion(escenario, rng)
        partida = lb.Partida(juego, narrador=NARRADOR, monstruos_automaticos=automatica, id=secrets.token_hex(8))
        return cls(partida.seguir(rng)[0], lb.narrar(juego, eventos, formato="html"))

    @classmethod
    def cargar(cls, ruta: Path) -> Self:
        datos = json.loads(ruta.read_bytes())
        partida = lb.desde_json(datos["partida"], lb.Partida)
        return cls(partida, datos["prologo"], datos["secreto"], datos["nombres"], datos["version"])

    def guardar(self, ruta: Path) -> None:
        """Whenever the process or the machine dies, the file is the old table or the new one, whole."""
        datos = {"version": self.version, "secreto": self.secreto, "nombres": self.nombres, "prologo": self.prologo}
        temporal = ruta.with_name(f"{ruta.name}.tmp")  # one name, so that what a killed save leaves is reused
        descriptor = os.open(temporal, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)  # only its owner can read it
        try:
            with open(descriptor, "w", encoding="utf-8") as archivo:
                json.dump(datos | {"partida": lb.a_json(self.partida)}, archivo)
                archivo.flush()
                os.fsync(archivo.fileno())
            os.replace(temporal, ruta)
        finally:
            temporal.unlink(missing_ok=True)
        if os.name == "posix":  # the new name is durable only once its folder is
            carpeta = os.open(ruta.parent, os.O_RDONLY)
            try:
                os.fsync(carpeta)
            finally:
                os.close(carpeta)

    @cached_property
    def relatos(self) -> dict[bool, list[str]]:
        """The narration as HTML, for the Narrador (True) and for the rest. A replay keeps it right after an undo."""
        try:
            pasos = deque(self.partida.repetir(), maxlen=JUGADAS_NARRADAS)
        except lb.ErrorDeGuardado:  # a release with other rules can go on with the game, but not replay it
            return {narrador: ["<p>No se puede reconstruir el relato.</p>"] for narrador in (False, True)}
        prologo = [self.prologo] if len(pasos) < JUGADAS_NARRADAS else []
        partes: list[tuple[lb.Juego | lb.Partida, tuple[lb.Evento, ...]]]
        partes = [*((juego, eventos) for _, juego, eventos in pasos), (self.partida, self.partida.adelanto)]
        return {
            narrador: prologo + [t for j, e in partes if (t := lb.narrar(j, e, formato="html", narrador=narrador))]
            for narrador in (False, True)
        }


# Who is asking.


def id_de(credencial: str) -> str:
    """A seat's id is a digest of its credential, so neither the game nor the file ever holds one."""
    return hashlib.sha256(credencial.encode()).hexdigest()


def identificar(mesa: Mesa, credencial: str) -> str:
    if not credencial:
        return PUBLICO
    if secrets.compare_digest(credencial.encode(), mesa.secreto.encode()):
        return NARRADOR
    if id_de(credencial) in mesa.nombres:
        return id_de(credencial)
    raise HTTPException(403, "Ese enlace no es de esta mesa.")


def sentar(mesa: Mesa, nombre: str, credencial: str) -> Mesa:
    if not (nombre := " ".join(lb.escapar(nombre, "texto").split())):
        raise Rechazo("Escribe tu nombre.")
    if nombre.casefold() in {NARRADOR, *(otro.casefold() for otro in mesa.nombres.values())}:
        raise Rechazo("Ese nombre ya está en uso.")
    if len(mesa.nombres) >= MAX_JUGADORES:
        raise Rechazo("La mesa está llena.")
    return replace(mesa, nombres=mesa.nombres | {id_de(credencial): nombre})


# What each one may do.


class Llegada(BaseModel):
    nombre: str = Field(max_length=40)


class Orden(BaseModel):
    """With a ``version``, it is refused if the table has changed since: «undo» must not undo something unseen."""

    verbo: Literal["elegir", "soltar", "pulsar", "escribir", "suplir", "deshacer", "dados", "lanzar"]
    texto: str = Field(default="", max_length=100_000)
    fisicos: bool = False
    caras: list[int] | None = Field(default=None, max_length=1000)
    version: int | None = None


def obedecer(partida: lb.Partida, quien: str, orden: Orden, rng: lb.Azar) -> lb.Partida:
    match orden.verbo:
        case "elegir":
            return partida.tomar(quien, orden.texto)
        case "soltar":
            return partida.soltar(quien, orden.texto)
        case "pulsar":
            return partida.pulsar(quien, orden.texto, rng)[0]
        case "escribir":
            return partida.jugar(quien, orden.texto, rng)[0]
        case "suplir":
            return partida.suplir(quien, orden.texto, rng)[0]
        case "deshacer":
            return partida.deshacer(quien).seguir(rng)[0]
        case "dados":
            return partida.con_dados_fisicos(quien, orden.fisicos)
        case "lanzar":
            return partida.lanzar(quien, orden.caras, rng)[0]


# What each one may see.


def pantalla(mesa: Mesa, quien: str) -> dict[str, Any]:
    """All that a browser is ever told of the table."""
    partida, juego, tirada, narrador = mesa.partida, mesa.partida.juego, mesa.partida.tirada, quien == NARRADOR
    nombres = mesa.nombres | {NARRADOR: "Narrador"}
    return {
        "version": mesa.version,
        "narrador": narrador,
        "nombre": nombres.get(quien),
        "vista": lb.vista(juego, narrador=narrador),
        "campo": lb.dibujar_campo(juego, formato="svg", narrador=narrador),
        "mapa": lb.dibujar_mapa(juego, formato="svg", narrador=narrador),
        "relato": mesa.relatos[narrador],
        "espera": lb.narrar_espera(partida),
        "esperados": [nombres[jugador] for jugador in partida.esperados],
        "me_toca": quien in partida.esperados,
        "jugadores": {personaje: nombres[jugador] for personaje, jugador in partida.jugadores.items()},
        "mios": partida.personajes_de(quien),
        "grupos": list(map(menu, partida.botones(quien))),
        "sugerida": sugerencia(juego) if narrador and not (juego.terminado or tirada) else None,
        "fisicos": quien in partida.dados_fisicos,
        "tirada": [tirada.peticion.cantidad, tirada.peticion.caras]
        if tirada and quien in (tirada.jugador, NARRADOR)
        else None,
    }


def sugerencia(juego: lb.Juego) -> dict[str, str]:
    accion = lb.sugerir(juego)
    quien = f" ({juego.nombre_de(accion.actor)})" if isinstance(accion, lb.acciones.Individual) else ""
    return {"texto": str(accion), "etiqueta": lb.etiqueta(juego, accion) + quien}


def menu(grupo: lb.Grupo) -> dict[str, Any]:
    botones = [{"clave": boton.clave, "etiqueta": boton.etiqueta} for boton in grupo.botones]
    # The page already puts the character's name over his menus.
    return {
        "actor": grupo.actor,
        "etiqueta": grupo.nombre,
        "botones": botones,
        "definitivo": grupo.verbo in DEFINITIVOS,
    }


# The server.


def crear_app(mesa: Mesa, ruta: Path, rng: lb.Azar) -> FastAPI:
    """Handlers are coroutines that never await, so they run one at a time and need no lock."""
    app = FastAPI(openapi_url=None)

    def confirmar(nueva: Mesa) -> None:
        nonlocal mesa
        nueva = replace(nueva, version=mesa.version + 1)
        try:
            nueva.guardar(ruta)  # before anyone hears of it: what has been seen is never lost
        except OSError as error:
            print(f"No se puede guardar {ruta}: {error}", file=sys.stderr)
            raise HTTPException(503, "No se ha podido guardar la partida, así que la jugada no cuenta.") from error
        mesa = nueva

    async def remitente(x_credencial: Annotated[str, Header()] = "") -> str:
        return identificar(mesa, x_credencial)

    @app.get("/")
    @app.get("/narrador")
    async def pagina() -> Response:
        return await recurso("html")

    @app.get("/mesa_web.{extension}")
    async def recurso(extension: Literal["html", "css", "js"]) -> Response:
        return FileResponse(Path(__file__).with_suffix(f".{extension}"), headers=CABECERAS)

    @app.get("/api/mesa")
    async def mirar(quien: Annotated[str, Depends(remitente)], version: int | None = None) -> Response:
        return JSONResponse({} if version == mesa.version else {"mesa": pantalla(mesa, quien)}, headers=CABECERAS)

    @app.post("/api/sentarse")
    async def sentarse(llegada: Llegada) -> Response:
        credencial = secrets.token_urlsafe(24)
        confirmar(sentar(mesa, llegada.nombre, credencial))
        return JSONResponse({"credencial": credencial, "mesa": pantalla(mesa, id_de(credencial))})

    @app.post("/api/orden")
    async def ordenar(quien: Annotated[str, Depends(remitente)], orden: Orden) -> Response:
        if quien == PUBLICO:
            raise HTTPException(403, "Siéntate antes a la mesa.")
        if orden.version not in (None, mesa.version):
            raise Rechazo("La mesa acaba de cambiar. Mírala y vuelve a intentarlo.")
        confirmar(replace(mesa, partida=obedecer(mesa.partida, quien, orden, rng)))
        return JSONResponse({"mesa": pantalla(mesa, quien)})

    @app.exception_handler(Rechazo)
    @app.exception_handler(lb.ErrorDeLaberinto)
    async def rechazar(peticion: Request, error: Exception) -> Response:
        # A refused move is ordinary play, not a failure of HTTP.
        return JSONResponse({"rechazo": lb.escapar(str(error), "texto")})

    @app.exception_handler(RequestValidationError)
    async def no_entender(peticion: Request, error: Exception) -> Response:
        return JSONResponse({"detail": "La mesa no entiende esa petición."}, 422)

    return app


def leer_opciones() -> argparse.Namespace:
    lector = argparse.ArgumentParser(description="Una mesa web para jugar a laberinto.")
    opcion = lector.add_argument
    opcion("escenario", nargs="?", type=Path, metavar="ESCENARIO", help="archivo TOML; si falta, el de serie")
    opcion("--guardar", type=Path, default=Path("mesa.json"), metavar="ARCHIVO", help="por defecto, mesa.json")
    opcion("--host", default="127.0.0.1", help="por defecto, 127.0.0.1: solo este ordenador")
    opcion("--puerto", type=int, default=8000, help="por defecto, 8000; con 0, uno libre")
    opcion("--automatica", action="store_true", help="en una partida nueva, los monstruos juegan solos")
    opcion("--semilla", type=int, help="dados repetibles, para pruebas")
    return lector.parse_args()


def abrir(opciones: argparse.Namespace, rng: lb.Azar) -> Mesa:
    """The table in the file or, if there is no file, a new one. A saved game is never replaced."""
    escenario = lb.cargar_escenario(opciones.escenario) if opciones.escenario else lb.contenido.escenario()
    if not opciones.guardar.exists():
        mesa = Mesa.nueva(escenario, rng, automatica=opciones.automatica)
        mesa.guardar(opciones.guardar)
        return mesa
    try:
        mesa = Mesa.cargar(opciones.guardar)
    except (lb.ErrorDeGuardado, ValueError, LookupError, TypeError) as error:
        raise Rechazo(f"{opciones.guardar} no es una mesa guardada: {error}") from error
    inicio = mesa.partida.inicio
    if opciones.escenario and not (isinstance(inicio, lb.Expedicion) and inicio.escenario == escenario):
        raise Rechazo(f"{opciones.guardar} guarda una partida de otro escenario. Elige otro archivo con --guardar.")
    return mesa


def main() -> None:
    opciones = leer_opciones()
    rng = random.SystemRandom() if opciones.semilla is None else random.Random(opciones.semilla)
    try:
        # The port first: the same command run twice stops here, before it touches the file.
        enchufe = socket.create_server((opciones.host, opciones.puerto))
        mesa = abrir(opciones, rng)
    except (Rechazo, lb.ErrorDeLaberinto, OSError, OverflowError) as error:
        sys.exit(f"No se puede abrir la mesa. {error}")
    enlace = f"http://{opciones.host}:{enchufe.getsockname()[1]}/"
    print(f"Jugadores: {enlace}\nNarrador:  {enlace}narrador#{mesa.secreto}", flush=True)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(crear_app(mesa, opciones.guardar, rng), log_level="warning")).run([enchufe])


if __name__ == "__main__":
    main()
