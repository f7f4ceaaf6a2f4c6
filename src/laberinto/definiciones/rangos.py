"""Building a table from rows as people write them: ``3-5``, ``2 o menos``, ``96-00``, ``3 ó 4``."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import Generic, NamedTuple, TypeVar

from ..base.campos import MAX_CIFRA
from ..base.nombres import llano
from ..dados.expresion import Expresion, a_expresion
from ..errores import ErrorDeLaberinto, ValorInvalido
from ..fichas.tabla import MAX_FILAS, Fila, Tabla, defectos, posibles, rango

L = TypeVar("L")

_MAX_LARGO = 100
_N = r"([-+]?\d{1,6})(?:[.,]0+)?"
_TRAMO = re.compile(rf"(?:de |del |entre )?{_N} ?(?:-|~|\.\.\.?|a|al|to|hasta) ?{_N}")
_HACIA_ARRIBA = re.compile(
    rf"{_N} ?(?:\+|(?:o|y|or|and) (?:\+|mas|mayor|superior|more|higher|above|up))|(?:>=|≥) ?{_N}"
)
_HACIA_ABAJO = re.compile(
    rf"{_N} ?(?:-|(?:o|y|or|and) (?:-|menos|menor|inferior|less|lower|fewer|below|under))|(?:<=|≤|hasta|up to) ?{_N}"
)
_ESTRICTO = re.compile(rf"(?:(>|mas de|more than)|<|menos de|less than) ?{_N}")
_SUELTO = re.compile(r"[-+]?\d{1,6}")
_LISTA = re.compile(r" ?(?:,|/|;|\bo\b|\bu\b|\bor\b|\by\b) ?")
_MESES = ("ene jan", "feb", "mar", "abr apr", "may", "jun", "jul", "ago aug", "sep set", "oct", "nov", "dic dec")
_FECHA_CON_MES = re.compile(r"(\d{1,2})[-/ .]+([a-z]{3})[a-z]*\.?(?:[-/ ]\d{2,4})?|([a-z]{3})[a-z]*\.?[-/ ]+(\d{1,2})")
_FECHA = re.compile(
    r"\d{4}[-/](\d\d)[-/](\d\d)(?:[ t].*)?|(\d{1,2})[-/.](\d{1,2})[-/.]\d{4}(?: .*)?|(?=0|../0)(\d\d)/(\d\d)/\d\d"
)
_DIA_DE_SERIE = re.compile(r"4[3-9]\d{3}")  # a recent date, as a spreadsheet counts days
_GUIONES = str.maketrans(dict.fromkeys("–—−‐‑‒", "-") | dict.fromkeys("\u200b\u200e\u2060\ufeff", ""))
_DADOS_HABITUALES = {(2, 12): "2d6", (3, 18): "3d6", (1, 6): "1d6", (1, 20): "1d20", (1, 100): "1d100"}


def _numero(texto: str) -> int:
    return 100 if texto == "00" else int(texto)


def _como_fecha(texto: str) -> list[int] | None:
    """The two numbers of a range that a spreadsheet has taken for a date."""
    if fecha := _FECHA.fullmatch(texto):
        return sorted(int(parte) for parte in fecha.groups() if parte)
    if _DIA_DE_SERIE.fullmatch(texto):
        dia = date(1899, 12, 30) + timedelta(int(texto))
        return sorted([dia.day, dia.month])
    if fecha := _FECHA_CON_MES.fullmatch(texto):
        meses = [n for n, nombres in enumerate(_MESES, 1) if (fecha[2] or fecha[3]) in nombres.split()]
        return sorted([int(fecha[1] or fecha[4]), *meses]) if meses else None
    return None


def leer_rango(celda: str) -> list[tuple[int, int]]:
    """The spans that a cell covers. An open end is ±`MAX_CIFRA`."""
    if len(celda) > _MAX_LARGO:
        raise ValorInvalido("rango-ilegible", valor=celda)
    texto = " ".join(llano(celda.translate(_GUIONES)).split()).lstrip("'").rstrip(".:)")
    if fecha := _como_fecha(texto):
        raise ValorInvalido("rango-como-fecha", valor=celda, probable=rango(*fecha))
    if tramo := _TRAMO.fullmatch(texto):
        return [(_numero(tramo[1]), _numero(tramo[2]))]
    if abierto := _HACIA_ARRIBA.fullmatch(texto):
        return [(_numero(abierto[1] or abierto[2]), MAX_CIFRA)]
    if abierto := _HACIA_ABAJO.fullmatch(texto):
        return [(-MAX_CIFRA, _numero(abierto[1] or abierto[2]))]
    if estricto := _ESTRICTO.fullmatch(texto):
        return [(int(estricto[2]) + 1, MAX_CIFRA) if estricto[1] else (-MAX_CIFRA, int(estricto[2]) - 1)]
    if suelto := re.fullmatch(_N, texto):
        return [(_numero(suelto[1]),) * 2]
    partes = _LISTA.split(texto)
    if len(partes) < 2 or not all(_SUELTO.fullmatch(parte) or _TRAMO.fullmatch(parte) for parte in partes):
        raise ValorInvalido("rango-ilegible", valor=celda)
    tramos: list[tuple[int, int]] = []
    for desde, hasta in sorted(tramo for parte in partes for tramo in leer_rango(parte)):
        tramos.append((tramos.pop()[0], hasta) if tramos and tramos[-1][1] + 1 == desde else (desde, hasta))
    return tramos


def es_rango(celda: str) -> bool:
    """Whether a cell holds a range, or one that a spreadsheet has turned into a date."""
    try:
        leer_rango(celda)
    except ValorInvalido as error:
        return error.codigo == "rango-como-fecha"
    return True


class Renglon(NamedTuple, Generic[L]):
    """A row as it was written, and where: a line number or a key. No ``rango`` means a fault already noted."""

    lugar: L
    rango: str | None
    texto: str
    efectos: str | Sequence[str] = ""


def _cifras(filas: Sequence[Fila]) -> list[int]:
    return [cifra for fila in filas for cifra in (fila.desde, fila.hasta) if abs(cifra) != MAX_CIFRA]


def _dados_de(filas: Sequence[Fila], dados: str | None) -> Expresion:
    """The dice that were named or, failing that, the usual ones that span just these rows."""
    if dados is not None and llano(dados).removeprefix("1") != "d66":
        return a_expresion(dados)
    cifras = _cifras(filas) or [0]
    extremos = min(cifras), max(cifras)
    if dados is not None or extremos == (11, 66):
        # A sorted d66 has no 21. Go by the reading with fewer faults, so that those reported are the true ones.
        return min(map(a_expresion, ("d66", "d66o")), key=lambda d66: sum(1 for _ in defectos(d66, filas)))
    if extremos[0] == 1 and 1 < extremos[1] <= MAX_FILAS and all(fila.hasta != MAX_CIFRA for fila in filas):
        return a_expresion(f"1d{extremos[1]}")
    if extremos in _DADOS_HABITUALES:
        return a_expresion(_DADOS_HABITUALES[extremos])
    raise ValorInvalido("tabla-sin-dados")


def _cerrada(fila: Fila, menor: int, mayor: int) -> Fila:
    """The row with its open end at that of the dice."""
    desde = min(menor, fila.hasta) if fila.desde == -MAX_CIFRA else fila.desde
    hasta = max(mayor, fila.desde) if fila.hasta == MAX_CIFRA else fila.hasta
    return Fila(desde, hasta, fila.texto, fila.efectos)


def _filas(renglon: Renglon[L], fallos: list[tuple[L, ErrorDeLaberinto]]) -> list[Fila]:
    """A row's spans. One with bad effects still covers them, so that it neither hides a gap nor makes one."""
    try:
        contenido = Fila(0, 0, renglon.texto, renglon.efectos)
    except ErrorDeLaberinto as error:
        fallos.append((renglon.lugar, error))
        contenido = Fila(0, 0, "")
    try:
        tramos = [] if renglon.rango is None else leer_rango(renglon.rango)
        return [Fila(desde, hasta, contenido.texto, contenido.efectos) for desde, hasta in tramos]
    except ErrorDeLaberinto as error:
        fallos.append((renglon.lugar, error))
        return []


def armar_tabla(
    dados: str | None, renglones: Sequence[Renglon[L]], cabecera: L
) -> Tabla | list[tuple[L, ErrorDeLaberinto]]:
    """The table, or everything that is wrong with it."""
    fallos: list[tuple[L, ErrorDeLaberinto]] = []
    leidos = [(renglon.lugar, _filas(renglon, fallos)) for renglon in renglones[: MAX_FILAS + 1]]
    filas = [fila for _, suyas in leidos for fila in suyas]
    lugares = [lugar for lugar, suyas in leidos for _ in suyas]
    if not renglones or max(len(renglones), len(filas)) > MAX_FILAS:
        return [(cabecera, ValorInvalido("cuantas-filas", limite=MAX_FILAS))]
    completa = all(suyas for _, suyas in leidos)  # if not, a gap may be just the row that could not be read
    if not filas or (dados is None and not completa):
        return fallos
    try:
        expresion = _dados_de(filas, dados)
        menor, mayor = min(totales := posibles(expresion)), max(totales)
    except ErrorDeLaberinto as error:
        return [*fallos, (cabecera, error)]
    filas = [_cerrada(fila, menor, mayor) for fila in filas]
    if completa and not fallos:
        with suppress(ValorInvalido):
            return Tabla(expresion, filas)
    return fallos + [
        (lugares[i], defecto)
        for i, defecto in defectos(expresion, filas)
        if completa or defecto.codigo != "hueco-en-tabla"
    ]
