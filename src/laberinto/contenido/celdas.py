"""Spreadsheet text and Markdown to rows of plain cells."""

import csv
import html
import io
import re
from collections import Counter
from typing import NamedTuple

from ..definiciones.rangos import es_rango
from ..errores import ValorInvalido
from ..fichas.tabla import MAX_FILAS
from .texto import fallo

MAX_COLUMNAS = 50
MAX_LINEA = 20_000

SALTO = "\u2028"  # a <br>: white space in a text, and a new line among effects
_FIN = "\0"  # added as a last line: if a cell swallows it, its quotes were never closed
_RAYA = re.compile(r":?[-–—]+:?")
_ENCABEZADO = re.compile(r"#{1,6} +(.*)")


class Linea(NamedTuple):
    numero: int
    celdas: list[str]

    @property
    def llenas(self) -> int:
        return sum(map(bool, self.celdas))

    @property
    def es_fila(self) -> bool:
        """Whether it has a range and something else."""
        return self.llenas > 1 and any(es_rango(celda) for celda in self.celdas[:8] if celda)


class Rejilla(NamedTuple):
    """A table's lines. ``separador`` puts back together a cell that was split for lack of quotes."""

    lineas: list[Linea]
    separador: str
    titulo: str = ""


def _partir(texto: str, separador: str) -> list[Linea]:
    lector = csv.reader(io.StringIO(f"{texto}\n{_FIN}"), delimiter=separador, skipinitialspace=True)
    lineas, numero = [], 1
    for crudas in lector:
        celdas = [celda.strip() for celda in crudas]
        if any(celdas) and celdas != [_FIN]:
            # ="3-5" is how a spreadsheet is told not to make a date of it.
            lineas.append(Linea(numero, [c[2:-1] if c.startswith('="') and c.endswith('"') else c for c in celdas]))
        numero = lector.line_num + 1
    return lineas


def rejilla_de_csv(texto: str, archivo: str | None) -> Rejilla:
    """The rows, split by whichever separator gives most of them a range and a text."""
    try:
        rejillas = [Rejilla(_partir(texto, separador), f"{separador} ".replace("\t", "")) for separador in "\t;|,"]
    except csv.Error as error:
        raise ValorInvalido("archivo-ilegible", causa=error) from None
    rejilla = max(rejillas, key=lambda una: sum(linea.es_fila for linea in una.lineas[:50]))
    if len(rejilla.lineas) > 2 * MAX_FILAS:
        raise ValorInvalido("cuantas-filas", limite=MAX_FILAS)
    if rejilla.lineas and rejilla.lineas[-1].celdas[-1].endswith(_FIN):
        raise fallo(ValorInvalido("comillas-sin-cerrar"), archivo, rejilla.lineas[-1].numero)
    for linea in rejilla.lineas:
        if any(linea.celdas[MAX_COLUMNAS:]):
            raise fallo(ValorInvalido("demasiadas-columnas", limite=MAX_COLUMNAS), archivo, linea.numero)
        del linea.celdas[MAX_COLUMNAS:]
    return rejilla


def _sin_marcas(celda: str) -> str:
    if not re.search(r"[\\\[<*_`&]", celda):
        return celda.strip()
    celda = re.sub(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]", r"\1", celda.replace("\\|", "|"))
    celda = re.sub(r"\[([^\[\]]*+)\]\([^()]*+\)", r"\1", re.sub(r"<br ?/?>", SALTO, celda))
    celda = re.sub(r"(\*\*|__|`)(.+?)\1", r"\2", celda)
    celda = re.sub(r"(?<![\w\\])([*_])(?=\S)([^*_]++)(?<![\s\\])\1(?!\w)", r"\2", celda)
    return sin_entidades(re.sub(r"\\([^\w\s\"\\]|_)", r"\1", celda)).strip()


def sin_entidades(texto: str) -> str:
    """Text with its HTML entities, such as ``&ntilde;``, as characters."""
    return re.sub(r"&#?\w{1,10};", lambda entidad: html.unescape(entidad[0]), texto)


def _celdas_de_markdown(linea: str) -> list[str]:
    linea = re.sub(r"\[\[[^\[\]]*+\]\]", lambda enlace: re.sub(r"\\?\|", r"\\|", enlace[0]), linea)
    linea = re.sub(r"(?<!\\)\|$", "", linea.strip().lstrip("> ").removeprefix("|"))
    return [_sin_marcas(celda) for celda in re.split(r"(?<!\\)\|", linea, maxsplit=MAX_COLUMNAS - 1)]


def rejillas_de_markdown(texto: str, archivo: str | None) -> list[Rejilla]:
    """Each table with the heading above it. A block of lines is one only if it has a ``---`` row."""
    rejillas: list[Rejilla] = []
    repetidos: Counter[str] = Counter()
    titulo, anterior, con_raya = "", "", False
    bloque: list[Linea] = []
    for numero, linea in enumerate([*texto.split("\n"), ""], 1):
        encabezado = _ENCABEZADO.match(linea.lstrip()[:300])
        if "|" in linea and not (encabezado and not linea.lstrip().startswith("# |")):
            if len(linea) > MAX_LINEA:
                raise fallo(ValorInvalido("demasiado-largo", limite=MAX_LINEA), archivo, numero)
            celdas = _celdas_de_markdown(linea)
            if not bloque or not all(_RAYA.fullmatch(celda) for celda in celdas if celda):
                bloque.append(Linea(numero, celdas))
            else:
                con_raya = con_raya or any(celdas)
            continue
        if con_raya and any(una.es_fila for una in bloque[:50]):
            repetidos[titulo] += 1
            unico = titulo if repetidos[titulo] == 1 else f"{titulo} {repetidos[titulo]}".strip()
            rejillas.append(Rejilla([una for una in bloque if una.llenas], " | ", unico))
        bloque, con_raya = [], False
        if encabezado:
            titulo = _sin_marcas(encabezado[1].rstrip("# "))
        elif anterior and re.fullmatch(r"={3,}|-{3,}", linea.strip()):
            titulo = _sin_marcas(anterior[:300])
        anterior = linea.strip()
    return rejillas
