"""Telling, from a grid of cells, its dice and which column holds what."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ..base.nombres import clave
from ..definiciones.rangos import Renglon, es_rango
from ..efectos import a_efectos
from ..errores import ErrorDeLaberinto, ValorInvalido
from .celdas import SALTO, Linea, Rejilla

_NOMBRES = {
    "desde": ("desde", "de", "min", "minimo", "from", "low"),
    "hasta": ("hasta", "a", "max", "maximo", "to", "high"),
    "rango": ("rango", "tirada", "dado", "dados", "total", "range", "roll", "dice"),
    "efectos": ("efectos", "effects"),
    "efecto": ("efecto", "effect"),
}
_PAPELES = {nombre: papel for papel, nombres in _NOMBRES.items() for nombre in nombres}
_DADOS = re.compile(r"(?<![^\W_])\d{0,3}d(?:\d+o?|%)(?:k[hl]\d+)?(?: ?[-+*] ?\d*d?\d+)*(?![^\W_])")
_NADA = ("", "-", "–", "—")


def _dados_en(celda: str) -> str | None:
    return hallados[0] if (hallados := _DADOS.search(celda[:200].lower())) else None


def _papeles(cabecera: Sequence[str]) -> dict[str, int]:
    """Which column is which, as far as the header says."""
    papeles: dict[str, int] = {}
    for columna, celda in enumerate(cabecera):
        if papel := _PAPELES.get(clave(celda[:200].strip(".:* "))) or ("rango" if _dados_en(celda) else None):
            papeles.setdefault(papel, columna)
    sobran = ("rango",) if "desde" in papeles and "hasta" in papeles else ("desde", "hasta")
    return {papel: columna for papel, columna in papeles.items() if papel not in sobran}


def _celda(linea: Linea, columna: int | None) -> str:
    return linea.celdas[columna] if columna is not None and columna < len(linea.celdas) else ""


def leer_rejilla(rejilla: Rejilla) -> tuple[str | None, list[Renglon[int]], int]:
    """The dice, if they are named, the rows, and the header's line."""
    titulos, cabecera, cuerpo = _partes(rejilla.lineas)
    nombres, cuerpo = _apilar(cabecera.celdas, cuerpo)
    papeles = _papeles(nombres)
    # A header such as "Daño 1d6" names dice but holds no ranges.
    if "desde" not in papeles and not any(es_rango(_celda(linea, papeles.get("rango"))) for linea in cuerpo):
        primera = next(linea for linea in cuerpo if linea.es_fila)
        papeles["rango"] = next(columna for columna, celda in enumerate(primera.celdas) if es_rango(celda))
    while _es_nota(cuerpo[-1]):
        cuerpo.pop()
    ancho = max(len(nombres) or min(len(linea.celdas) for linea in cuerpo), papeles.get("rango", 1) + 2)
    cuerpo = [_con_ancho(linea, ancho, rejilla.separador) for linea in cuerpo]
    papeles = _con_efectos(papeles, cuerpo)
    donde = [_celda(cabecera, papeles["rango"])] if "rango" in papeles else nombres
    donde += [*(celda for linea in reversed(titulos) for celda in linea.celdas), rejilla.titulo]
    con_dados = next(filter(_dados_en, donde), "")
    if (dados := _dados_en(con_dados)) and re.match(r" ?\+ ?\w", con_dados.lower().partition(dados)[2]):
        raise ValorInvalido("dados-con-cifra", valor=con_dados)
    return dados, [_renglon(linea, papeles, nombres) for linea in cuerpo], cabecera.numero


def _partes(todas: Sequence[Linea]) -> tuple[list[Linea], Linea, list[Linea]]:
    """The titles, the header and the rows."""
    lineas = [una for una in todas if not una.celdas[0].startswith(("#", "sep=")) or _papeles(una.celdas[1:])]
    if (primera := next((lugar for lugar, linea in enumerate(lineas) if linea.es_fila), None)) is None:
        raise ValorInvalido("no-es-tabla")
    # The header is the last line above that names a column; whatever lies between is a row gone wrong.
    encima = [lugar for lugar in range(primera) if lineas[lugar].llenas > 1]
    con_nombres = [lugar for lugar in range(primera) if _es_cabecera(lineas[lugar])]
    if (lugar := max(con_nombres or encima, default=None)) is None:
        titulos = [linea for linea in lineas[:primera] if not any(map(es_rango, linea.celdas))]
        return titulos, Linea(1, []), [linea for linea in lineas if linea not in titulos]
    cabecera = lineas[lugar]
    return lineas[:lugar], cabecera, [linea for linea in lineas[lugar + 1 :] if linea.celdas != cabecera.celdas]


def _es_cabecera(linea: Linea) -> bool:
    """Whether it names a column. Dice amid prose, as in a row's text, do not."""
    return linea.llenas > 1 and bool(_papeles([celda for celda in linea.celdas if len(celda.split()) <= 2]))


def _apilar(nombres: list[str], cuerpo: list[Linea]) -> tuple[list[str], list[Linea]]:
    """A table printed in halves side by side, under a repeated header, as one."""
    ancho = next((columna for columna in range(2, len(nombres)) if nombres[columna] == nombres[0] != ""), None)
    if ancho is None:
        return list(nombres), cuerpo
    trozos = (Linea(n, celdas[i : i + ancho]) for n, celdas in cuerpo for i in range(0, len(celdas), ancho))
    apiladas = [trozo for trozo in trozos if trozo.llenas]
    return (nombres[:ancho], apiladas) if any(trozo.es_fila for trozo in apiladas) else (list(nombres), cuerpo)


def _es_nota(linea: Linea) -> bool:
    """Whether a line under the table is a remark: prose alone, in the first column."""
    return linea.llenas == 1 and bool(nota := linea.celdas[0]) and not re.match(r"\W*\d", nota) and not es_rango(nota)


def _con_ancho(linea: Linea, ancho: int, separador: str) -> Linea:
    """Cells past the last column are the rest of it, split at a separator that had no quotes."""
    return Linea(linea.numero, [*linea.celdas[: ancho - 1], separador.join(filter(None, linea.celdas[ancho - 1 :]))])


def _son_efectos(celdas: Sequence[str]) -> Iterator[bool]:
    for celda in celdas:
        try:
            a_efectos(celda.replace(SALTO, "\n"))
        except ErrorDeLaberinto:
            yield False
        else:
            yield True


def _con_efectos(papeles: Mapping[str, int], cuerpo: Sequence[Linea]) -> dict[str, int]:
    """Settle which column, if any, has effects: printed tables head plain prose "Efecto" or "Efectos"."""
    resto = {papel: columna for papel, columna in papeles.items() if papel not in ("efectos", "efecto")}
    if (columna := papeles.get("efectos", papeles.get("efecto"))) is None:
        return resto
    usadas = {*resto.values(), columna}
    hay_texto = any(celda for linea in cuerpo for i, celda in enumerate(linea.celdas) if i not in usadas)
    celdas = [celda for linea in cuerpo if (celda := _celda(linea, columna)) not in _NADA]
    if ("efectos" in papeles and hay_texto) or 2 * sum(_son_efectos(celdas)) > len(celdas):
        resto["efectos"] = columna
    return resto


def _renglon(linea: Linea, papeles: Mapping[str, int], nombres: list[str]) -> Renglon[int]:
    rango, desde, hasta, efectos = (_celda(linea, papeles.get(p)) for p in ("rango", "desde", "hasta", "efectos"))
    if desde or hasta:
        rango = f"{desde} a {hasta}" if desde and hasta else desde or f"≤ {hasta}"
    # Every other column is text, but for an unnamed one of numbers before the range: it counts the rows.
    primera = papeles.get("rango", papeles.get("desde", 0))
    textos = [
        celda.replace(SALTO, " ")
        for i, celda in enumerate(linea.celdas)
        if celda
        and i not in papeles.values()
        and not (i < primera and celda.isdigit() and "".join(nombres[i : i + 1]) in ("", "#"))
    ]
    return Renglon(linea.numero, rango, " — ".join(textos), "" if efectos in _NADA else efectos.replace(SALTO, "\n"))
