"""The ``laberinto`` command: arguments and printing, on public names only."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

import laberinto as lb

from . import jugar, ordenes, simular


def _positivo(texto: str) -> int:
    if not texto.isdecimal() or not 0 < int(texto[:12]) <= 10**9:
        raise argparse.ArgumentTypeError(f"se esperaba un entero positivo, no «{texto}»")
    return int(texto)


def _analizador() -> argparse.ArgumentParser:
    comun = argparse.ArgumentParser(add_help=False)
    comun.add_argument("--idioma", choices=("es", "en"), default="es", help="idioma de los textos")
    partida = argparse.ArgumentParser(add_help=False, parents=[comun])
    partida.add_argument("archivo", nargs="?", metavar="ARCHIVO", help="escenario en TOML; por defecto, el incluido")
    partida.add_argument("--corte", metavar="ARCHIVO", help="la corte que juega, en lugar de la del escenario")
    partida.add_argument("--reglas", metavar="ARCHIVO", help="las reglas, en lugar de las del escenario")
    partida.add_argument("--semilla", type=int, metavar="N", help="la misma semilla da los mismos dados")

    analizador = argparse.ArgumentParser(prog="laberinto", description="Juega, comprueba y simula laberintos.")
    analizador.add_argument("--version", action="version", version=f"laberinto {lb.__version__}")
    orden = analizador.add_subparsers(required=True, metavar="ORDEN").add_parser

    orden("demo", parents=[partida], help="narra una expedición entera").set_defaults(orden=ordenes.demo)

    una = orden("jugar", parents=[partida], help="juega en la terminal; ARCHIVO puede ser una partida guardada")
    una.add_argument("--guardar", metavar="ARCHIVO", help="dónde se guarda cada jugada (partida.json)")
    una.add_argument("--nueva", action="store_true", help="empieza de nuevo aunque haya una partida guardada")
    una.set_defaults(orden=jugar.jugar)

    una = orden("validar", parents=[comun], help="lista los errores y avisos de archivos de contenido")
    una.add_argument("archivos", nargs="+", metavar="ARCHIVO")
    una.add_argument("--titulo", help="la tabla que se comprueba, si el archivo tiene varias")
    una.add_argument("--columna", action="append", help="la columna de resultados o de rangos; se puede repetir")
    una.add_argument("--codificacion", help="la del archivo, como cp1252; por defecto, se detecta")
    una.set_defaults(orden=ordenes.validar)

    una = orden("simular", parents=[partida], help="juega muchas expediciones y las resume")
    una.add_argument("--veces", type=_positivo, default=200, metavar="N", help="cuántas (200)")
    una.add_argument("--tactica", choices=("sugerir", "rematar", "azar"), default="sugerir")
    una.add_argument("--procesos", type=_positivo, default=1, metavar="N", help="cuántos procesos juegan (1)")
    una.add_argument("--comparar", metavar="ARCHIVO", help="otras reglas, para jugar con las mismas semillas")
    una.add_argument("--json", action="store_true", help="escribe el resultado en JSON")
    una.set_defaults(orden=simular.simular)

    una = orden("esquema", parents=[comun], help="escribe un JSON Schema")
    una.add_argument("nombre", choices=("vista", "evento", "escenario"))
    una.set_defaults(orden=ordenes.esquema)
    return analizador


def _preparar_flujos() -> None:
    for nombre, modo in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if (flujo := getattr(sys, nombre)) is None:  # as in `laberinto jugar <&-`
            setattr(sys, nombre, Path(os.devnull).open(modo, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(flujo, io.TextIOWrapper):
            flujo.reconfigure(errors="replace")  # a console that lacks a character must not stop the game


def _vaciar(flujo: TextIO, texto: str = "") -> None:
    """Write what can be written, and leave nothing for Python to fail on as it exits."""
    try:
        flujo.write(texto)
        flujo.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), flujo.fileno())


def main(argumentos: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status: 0, 1 for bad input, or 2 for bad arguments."""
    _preparar_flujos()
    opciones, queja = argparse.Namespace(estado=0), ""
    try:
        opciones = _analizador().parse_args(argumentos, opciones)
        opciones.estado = opciones.orden(opciones)
        sys.stdout.flush()
    except lb.ErrorDeLaberinto as error:
        queja = lb.escapar(error.mensaje(opciones.idioma), "texto")
    except BrokenPipeError:  # as in `laberinto demo | head`: the status is what the command had found
        pass
    except OSError as error:
        queja = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except KeyboardInterrupt:
        return 130
    finally:
        _vaciar(sys.stdout)
        _vaciar(sys.stderr, queja and f"{queja}\n")
    return 1 if queja else int(opciones.estado)
