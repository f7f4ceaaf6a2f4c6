"""``laberinto jugar``: the court is yours, and the monsters play themselves."""

import glob
import os
import random
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from attrs import evolve

import laberinto as lb

from .ordenes import contar, decir, expedicion, semilla_de

_MENU_LARGO = 15
_YO = "narrador"


def _guardar(partida: lb.Partida, ruta: Path) -> None:
    """Whenever the process is killed, the file is the old game or the new one, whole."""
    temporal = ruta.with_name(f"{ruta.name}.{os.getpid()}.tmp")
    try:
        with temporal.open("w", encoding="utf-8") as archivo:
            archivo.write(lb.a_json(partida))
            archivo.flush()
            os.fsync(archivo.fileno())
        temporal.replace(ruta)
    except OSError as error:  # the player knows nothing of the temporary file
        raise OSError(error.errno, error.strerror, str(ruta)) from error
    finally:
        with suppress(OSError):
            temporal.unlink()


def _barrer(ruta: Path) -> None:
    """Remove what `_guardar` left behind when it was killed."""
    for resto in ruta.parent.glob(f"{glob.escape(ruta.name)}.*.tmp"):
        if resto.name.removeprefix(f"{ruta.name}.").removesuffix(".tmp").isdecimal():
            with suppress(OSError):
                resto.unlink()


def _a_solas(juego: lb.Juego) -> lb.Partida:
    return lb.Partida(juego, narrador=_YO, monstruos_automaticos=True, narrador_automatico=True)


def _cargar(ruta: Path) -> lb.Partida:
    try:
        guardado = lb.desde_json(ruta.read_bytes())
    except lb.ErrorDeGuardado as error:
        raise lb.ErrorDeArchivo.de([lb.Problema(error, str(ruta))]) from error
    return guardado if isinstance(guardado, lb.Partida) else _a_solas(guardado)


def jugar(opciones: Namespace) -> int:
    es_guardado = str(opciones.archivo).lower().endswith(".json")
    ruta = Path(opciones.guardar or (opciones.archivo if es_guardado else "partida.json"))
    semilla, eventos = semilla_de(opciones), tuple[lb.Evento, ...]()
    if es_guardado:
        partida = _cargar(Path(opciones.archivo))
        if opciones.nueva and ruta.exists() and ruta.samefile(opciones.archivo):
            print(decir(opciones, "nueva-de-guardado", archivo=ruta), file=sys.stderr)
            return 1
    else:
        juego, eventos = expedicion(opciones, random.Random(semilla))
        partida = _a_solas(juego)
    if ruta.exists() and opciones.nueva and ruta.suffix.lower() != ".json":
        _cargar(ruta)  # a damaged save may be replaced, but not a scenario named by mistake
    if ruta.exists() and not opciones.nueva and not (es_guardado and ruta.samefile(opciones.archivo)):
        anterior = _cargar(ruta)
        pide_otra = opciones.archivo or opciones.corte or opciones.reglas
        if not anterior.juego.terminado:
            if es_guardado or (pide_otra and anterior.inicio != partida.inicio):
                print(decir(opciones, "otra-partida", archivo=ruta), file=sys.stderr)
                return 1
            partida, eventos = anterior, ()
    if not eventos:
        print(decir(opciones, "terminada" if partida.juego.terminado else "reanudada", archivo=ruta))
    rng = random.Random(f"{semilla} {len(partida.jugadas)}")  # resuming must not deal the same dice again
    partida, primeros = partida.seguir(rng)
    _barrer(ruta)
    _Terminal(opciones, partida, ruta, rng).jugar(eventos + primeros)
    print(decir(opciones, "guardada", archivo=ruta))
    return 0


class _Terminal:
    def __init__(self, opciones: Namespace, partida: lb.Partida, ruta: Path, rng: lb.Azar) -> None:
        self.opciones, self.partida, self.ruta, self.rng = opciones, partida, ruta, rng
        # At a table with no Narrador, the terminal has his powers and the file does not say so.
        self.narrador, self.yo = partida.narrador, partida.narrador or _YO

    def jugar(self, eventos: tuple[lb.Evento, ...]) -> None:
        self._confirmar(self.partida, eventos)
        repasar = self.partida.juego.terminado  # a finished save is opened to look at it, or to undo its end
        while repasar or not self.partida.juego.terminado:
            repasar = repasar and self.partida.juego.terminado
            try:
                if repasar:
                    self._orden(input("> ").strip() or "salir")
                else:
                    self._turno()
            except EOFError:
                return
            except lb.ErrorDeLaberinto as error:
                print(lb.escapar(error.mensaje(self.opciones.idioma), "texto"))

    def _confirmar(self, partida: lb.Partida, eventos: tuple[lb.Evento, ...]) -> None:
        # Saved before it is told: what the player has read is never lost.
        _guardar(evolve(partida, narrador=self.narrador), self.ruta)
        self.partida = evolve(partida, narrador=self.yo)
        contar(self.opciones, partida.juego, eventos)

    def _elegir(self, etiquetas: Sequence[str], ayuda: str) -> int | str:
        """The index of a numbered choice, or whatever else was typed."""
        for numero, etiqueta in enumerate(etiquetas, 1):
            print(f"{numero:4}. {etiqueta}")
        print(ayuda)
        while (texto := input("> ").strip()).isdecimal():
            if 1 <= int(texto[:6]) <= len(etiquetas):
                return int(texto[:6]) - 1
            print(decir(self.opciones, "sin-opcion"))
        return texto

    def _turno(self) -> None:
        partida, juego, idioma = self.partida, self.partida.juego, self.opciones.idioma
        yo = self.yo
        if partida.tirada:  # a save from a table with physical dice
            self._confirmar(*partida.lanzar(yo, None, self.rng))
            return
        print(f"\n{lb.dibujar_campo(juego, idioma=idioma)}\n" if juego.en_combate else "")
        print(lb.narrar_espera(partida, idioma=idioma))
        grupos, sugerida = partida.botones(yo, idioma=idioma), lb.sugerir(juego)
        # Many characters with many kinds of action make a long list, so then the character comes first.
        if len(grupos) > _MENU_LARGO:
            actores = [actor for actor in dict.fromkeys(grupo.actor for grupo in grupos) if actor]
            conjuntos = [grupo for grupo in grupos if grupo.actor is None]
            nombres = [f"{lb.escapar(juego.nombre_de(actor), 'texto')}…" for actor in actores]
            eleccion = self._elegir(
                [*nombres, *map(self._etiqueta, conjuntos)], decir(self.opciones, "ayuda", sugerida=sugerida)
            )
            if isinstance(eleccion, str):
                self._orden(eleccion or str(sugerida))
            elif eleccion < len(actores):
                self._menu([grupo for grupo in grupos if grupo.actor == actores[eleccion]], None)
            else:
                self._pulsar(conjuntos[eleccion - len(actores)])
        else:
            self._menu(grupos, sugerida)

    def _etiqueta(self, grupo: lb.Grupo) -> str:
        if len(grupo.botones) > 1:
            return f"{grupo.etiqueta}…"
        quien = f"{lb.escapar(self.partida.juego.nombre_de(grupo.actor), 'texto')}: " if grupo.actor else ""
        return quien + grupo.botones[0].etiqueta

    def _menu(self, grupos: Sequence[lb.Grupo], sugerida: lb.Accion | None) -> None:
        ayuda = decir(self.opciones, "ayuda", sugerida=sugerida) if sugerida else decir(self.opciones, "volver")
        eleccion = self._elegir(list(map(self._etiqueta, grupos)), ayuda)
        if isinstance(eleccion, int):
            self._pulsar(grupos[eleccion])
        elif eleccion or sugerida:
            self._orden(eleccion or str(sugerida))

    def _pulsar(self, grupo: lb.Grupo) -> None:
        etiquetas = [boton.etiqueta for boton in grupo.botones]
        eleccion = self._elegir(etiquetas, decir(self.opciones, "volver")) if len(etiquetas) > 1 else 0
        if isinstance(eleccion, int):
            self._confirmar(*self.partida.pulsar(self.yo, grupo.botones[eleccion].clave, self.rng))
        elif eleccion:
            self._orden(eleccion)

    def _orden(self, texto: str) -> None:
        partida = self.partida
        match texto.lower():
            case "salir":
                raise EOFError
            case "deshacer":
                self._confirmar(*partida.deshacer(self.yo).seguir(self.rng))
                print(decir(self.opciones, "deshecha"))
            case "mapa":
                print(lb.dibujar_mapa(partida.juego, idioma=self.opciones.idioma))
            case "fichas":
                print(lb.escapar(lb.escribir_corte(partida.juego.corte), "texto"))
            case _:
                self._confirmar(*partida.jugar(self.yo, texto, self.rng))
