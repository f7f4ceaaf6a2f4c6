"""Building a table from rows as people write them: ``3-5``, ``2 o menos``, ``96-00``, ``3 ó 4``."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from ..dados.expresion import Expresion, a_expresion
from ..dados.notacion import llano
from ..errores import ErrorDeLaberinto, ValorInvalido
from .campos import MAX_CIFRA
from .tabla import MAX_FILAS, Fila, Tabla, defectos, posibles, rango

L = TypeVar("L")

_N = r"([-+]?\d{1,6})(?:[.,]0+)?"
_TRAMO = re.compile(rf"(?:de |del |entre )?{_N} ?(?:-|~|\.\.\.?|a|al|to|hasta) ?{_N}")
_HACIA_ARRIBA = re.compile(rf"{_N} ?(?:\+|(?:o|y|or|and) (?:mas|mayor|superior|more|higher|above|up))|(?:>=|≥) ?{_N}")
_HACIA_ABAJO = re.compile(
    rf"{_N} ?(?:-|(?:o|y|or|and) (?:menos|menor|inferior|less|lower|fewer|below|under))|(?:<=|≤|hasta|up to) ?{_N}"
)
_ESTRICTO = re.compile(rf"([<>]) ?{_N}")
_SUELTO = re.compile(r"[-+]?\d{1,6}")
_LISTA = re.compile(r" ?(?:,|/|;|\bo\b|\bu\b|\bor\b|\by\b) ?")
_MESES = ("ene jan", "feb", "mar", "abr apr", "may", "jun", "jul", "ago aug", "sep set", "oct", "nov", "dic dec")
_FECHA_CON_MES = re.compile(r"(\d{1,2})[-/ .]+([a-z]{3})[a-z]*\.?(?:[-/ ]\d{2,4})?|([a-z]{3})[a-z]*\.?[-/ ]+(\d{1,2})")
_FECHA = re.compile(r"\d{4}-(\d\d)-(\d\d)(?:[ t].*)?|(\d{1,2})[-/.](\d{1,2})[-/.]\d{4}")
_GUIONES = str.maketrans(dict.fromkeys("–—−‐‑‒", "-"))
_DADOS_HABITUALES = ("2d6", "1d6", "d66", "d66o", "3d6", "1d4", "1d8", "1d10", "1d12", "1d20", "1d100")


def _numero(texto: str) -> int:
    return 100 if texto == "00" else int(texto)


def _como_fecha(texto: str) -> list[int] | None:
    """The two numbers of a range that a spreadsheet has taken for a date."""
    if fecha := _FECHA.fullmatch(texto):
        return sorted(int(parte) for parte in fecha.groups() if parte)
    if fecha := _FECHA_CON_MES.fullmatch(texto):
        meses = [n for n, nombres in enumerate(_MESES, 1) if (fecha[2] or fecha[3]) in nombres.split()]
        return sorted([int(fecha[1] or fecha[4]), *meses]) if meses else None
    return None


def leer_rango(celda: str) -> list[tuple[int, int]]:
    """The spans that a cell covers. An open end is ±`MAX_CIFRA`."""
    texto = " ".join(llano(celda[:100].translate(_GUIONES)).split()).lstrip("'").rstrip(".:)")
    if fecha := _como_fecha(texto):
        raise ValorInvalido("rango-como-fecha", valor=celda, probable=rango(*fecha))
    if tramo := _TRAMO.fullmatch(texto):
        return [(_numero(tramo[1]), _numero(tramo[2]))]
    if abierto := _HACIA_ARRIBA.fullmatch(texto):
        return [(_numero(abierto[1] or abierto[2]), MAX_CIFRA)]
    if abierto := _HACIA_ABAJO.fullmatch(texto):
        return [(-MAX_CIFRA, _numero(abierto[1] or abierto[2]))]
    if estricto := _ESTRICTO.fullmatch(texto):
        return [(int(estricto[2]) + 1, MAX_CIFRA) if estricto[1] == ">" else (-MAX_CIFRA, int(estricto[2]) - 1)]
    if suelto := re.fullmatch(_N, texto):
        return [(_numero(suelto[1]),) * 2]
    partes = _LISTA.split(texto)
    if len(partes) < 2 or not all(_SUELTO.fullmatch(parte) or _TRAMO.fullmatch(parte) for parte in partes):
        raise ValorInvalido("rango-ilegible", valor=celda)
    tramos: list[tuple[int, int]] = []
    for desde, hasta in sorted(tramo for parte in partes for tramo in leer_rango(parte)):
        tramos.append((tramos.pop()[0], hasta) if tramos and tramos[-1][1] + 1 == desde else (desde, hasta))
    return tramos


class Renglon(NamedTuple, Generic[L]):
    """A row as it was written, and where: a line number or a key."""

    lugar: L
    rango: str
    texto: str
    efectos: str | Sequence[str] = ""


def _filas(renglon: Renglon[L]) -> Iterator[Fila]:
    return (Fila(desde, hasta, renglon.texto, renglon.efectos) for desde, hasta in leer_rango(renglon.rango))


def _dados_de(filas: Sequence[Fila], dados: str | None) -> Expresion:
    """The dice that were named or, failing that, the usual ones that these rows fit."""

    def encajan(expresion: Expresion, *, justos: bool) -> bool:
        menor, mayor = expresion.extremos
        dentro = all(-MAX_CIFRA in (f.desde, -f.hasta) or menor <= f.desde <= f.hasta <= mayor for f in filas)
        return (dentro or not justos) and not any(defectos(expresion, filas))

    if dados is not None:
        pedidos, ordenados = a_expresion(dados), a_expresion("d66o")
        es_d66 = llano(dados).removeprefix("1") == "d66"
        return (
            ordenados if es_d66 and not encajan(pedidos, justos=False) and encajan(ordenados, justos=True) else pedidos
        )
    tope = max(fila.hasta for fila in filas)
    for candidatos in map(a_expresion, (*_DADOS_HABITUALES, *[f"1d{tope}"] * (1 < tope <= MAX_FILAS and tope != 66))):
        if encajan(candidatos, justos=True):
            return candidatos
    if min(fila.desde for fila in filas) == 2 and tope == 12:
        return a_expresion("2d6")  # so that its gaps and overlaps get named
    raise ValorInvalido("tabla-sin-dados")


def armar_tabla(
    dados: str | None, renglones: Sequence[Renglon[L]], cabecera: L
) -> Tabla | list[tuple[L, ErrorDeLaberinto]]:
    """The table, or everything that is wrong with it."""
    if not 1 <= len(renglones) <= MAX_FILAS:
        return [(cabecera, ValorInvalido("cuantas-filas", limite=MAX_FILAS))]
    filas: list[Fila] = []
    lugares: list[L] = []
    fallos: list[tuple[L, ErrorDeLaberinto]] = []
    completa = True
    for renglon in renglones:
        for intento in (renglon, renglon._replace(texto="", efectos="")):  # bad effects need not hide a gap
            try:
                nuevas = list(_filas(intento))
            except ErrorDeLaberinto as error:
                fallos += [(renglon.lugar, error)] * (intento is renglon)
                completa = completa and intento is renglon
            else:
                filas += nuevas
                lugares += [renglon.lugar] * len(nuevas)
                break
    if not completa:
        return fallos
    try:
        expresion = _dados_de(filas, dados)
        menor, mayor = min(totales := posibles(expresion)), max(totales)
        filas = [
            Fila(
                min(menor, f.hasta) if f.desde == -MAX_CIFRA else f.desde,
                max(mayor, f.desde) if f.hasta == MAX_CIFRA else f.hasta,
                f.texto,
                f.efectos,
            )
            for f in filas
        ]
        fallos += [(lugares[i], defecto) for i, defecto in defectos(expresion, filas)]
        return fallos or Tabla(expresion, filas)
    except ErrorDeLaberinto as error:
        return [*fallos, (cabecera, error)]
