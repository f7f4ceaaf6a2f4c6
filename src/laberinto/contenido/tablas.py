"""Tables as people keep them: CSV, TSV, Markdown, TOML and Foundry VTT's JSON."""

from __future__ import annotations

import csv
import html
import io
import os
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from ..dados.expresion import solo_dados
from ..errores import ErrorDeArchivo, ErrorDeLaberinto, Problema, ValorInvalido
from ..modelo.base import buscar, clave, parecido
from ..modelo.catalogo import Catalogo
from ..modelo.conversion import escribir_ruta, nombre_de_clave
from ..modelo.definiciones import Lectura
from ..modelo.rangos import Renglon, armar_tabla, leer_rango
from ..modelo.tabla import MAX_FILAS, Tabla
from .texto import Archivo, analizar_json, analizar_toml, fallo, leer_archivo, limpiar

T = TypeVar("T")
Celdas = list[tuple[int, list[str]]]  # each row's line number and cells

_COLUMNAS = {
    "desde": ("desde", "de", "min", "minimo", "from", "low"),
    "hasta": ("hasta", "a", "max", "maximo", "to", "high"),
    "rango": ("rango", "tirada", "dado", "dados", "total", "range", "roll", "dice"),
    "efectos": ("efectos", "effects"),
}
_DADOS_EN_CABECERA = re.compile(r"(?<![^\W_])\d{0,3}d(?:\d+o?|%)(?: ?[-+] ?\d*d?\d+)*", re.IGNORECASE)
_RAYA = re.compile(r":?-+:?")
_ES_TOML = re.compile(r"""^\s*(?:\[+[\w."' -]+\]+\s*(?:#.*)?$|(?:"[^"\n]*"|[\w.-]+)[ \t]*=)""", re.MULTILINE)


def cargar_tabla(ruta: Archivo, *, titulo: str | None = None) -> Tabla:
    """Read a table from a file. ``titulo`` picks one from a Markdown or TOML file that has several."""
    return _leer(leer_archivo(ruta), titulo, os.fspath(ruta))


def leer_tabla(texto: str, *, titulo: str | None = None) -> Tabla:
    """Read a table from text, in any of the forms that `cargar_tabla` reads.

    >>> leer_tabla("1d6;resultado\\n1-4;nada\\n5 o más;algo").fila(6).texto
    'algo'
    """
    return _leer(texto, titulo, None)


def _leer(texto: str, titulo: str | None, archivo: str | None) -> Tabla:
    texto = limpiar(texto, archivo)
    try:
        if texto.lstrip().startswith("{"):
            return _de_foundry(analizar_json(texto, archivo), archivo)
        if en_markdown := _tablas_de_markdown(texto):
            return _de_celdas(_elegir(en_markdown, titulo), archivo)
        if (archivo or "").lower().endswith(".toml") or _ES_TOML.match(re.sub(r"(?m)^\s*#.*\n", "", texto[:5000])):
            return _de_toml(analizar_toml(texto, archivo), titulo, archivo)
        return _de_celdas(_celdas_de_csv(texto), archivo)
    except ValorInvalido as error:
        raise fallo(error, archivo) from None


def _elegir(tablas: list[tuple[str, T]], titulo: str | None) -> T:
    titulos = [nombre for nombre, _ in tablas]
    elegidas = [tabla for nombre, tabla in tablas if titulo is None or clave(nombre) == clave(titulo)]
    if len(elegidas) != 1:
        raise ValorInvalido("elegir-tabla", titulos=tuple(titulos), parecido=parecido(titulo, titulos))
    return elegidas[0]


def _tabla(dados: str | None, renglones: list[Renglon[int]], cabecera: int, archivo: str | None) -> Tabla:
    if isinstance(tabla := armar_tabla(dados, renglones, cabecera), Tabla):
        return tabla
    raise ErrorDeArchivo.de(Problema(error, archivo, linea) for linea, error in sorted(tabla, key=lambda par: par[0]))


# Rows of cells, from a spreadsheet or from Markdown.


def _es_rango(celda: str) -> bool:
    try:
        leer_rango(celda)
    except ErrorDeLaberinto as error:
        return error.codigo == "rango-como-fecha"
    return True


def _celdas_de_csv(texto: str) -> Celdas:
    """The rows, split by whichever separator gives most of them a range and a text."""

    def con(separador: str) -> Celdas:
        lector, filas, linea = csv.reader(io.StringIO(texto), delimiter=separador, skipinitialspace=True), [], 1
        for celdas in lector:
            if any(celda.strip() for celda in celdas):
                filas.append((linea, [re.sub(r'^="(.*)"$', r"\1", celda.strip()) for celda in celdas]))
            if len(filas) > 2 * MAX_FILAS:
                raise ValorInvalido("cuantas-filas", limite=MAX_FILAS)
            linea = lector.line_num + 1
        return filas

    def acierto(filas: Celdas) -> int:
        return sum(sum(map(bool, celdas)) > 1 and any(map(_es_rango, celdas[:8])) for _, celdas in filas[:50])

    try:
        return max(map(con, "\t;|,"), key=acierto)
    except csv.Error as error:
        raise ValorInvalido("archivo-ilegible", causa=error) from None


def _sin_marcas(celda: str) -> str:
    celda = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", celda.replace("\\|", "|"))
    celda = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", re.sub(r"<br ?/?>", " ", celda))
    celda = re.sub(r"(\*\*|__|`)(.+?)\1", r"\2", celda.strip())
    return re.sub(r"^([*_])(.+)\1$", r"\2", celda)


def _tablas_de_markdown(texto: str) -> list[tuple[str, Celdas]]:
    """Each table with the heading above it. A block of lines is one only if it has a ``---`` row."""
    tablas: list[tuple[str, Celdas]] = []
    titulo, bloque, con_raya = "", [], False
    for numero, linea in enumerate([*texto.split("\n"), ""], 1):
        if "|" in linea and not re.match(r"#{1,6} ", linea) and len(linea) < 20_000:
            protegida = re.sub(r"\[\[[^\[\]]*\]\]", lambda enlace: re.sub(r"\\?\|", r"\\|", enlace[0]), linea)
            celdas = [
                _sin_marcas(celda) for celda in re.split(r"(?<!\\)\|", protegida.strip().lstrip("> ").removeprefix("|"))
            ]
            es_raya = any(celdas) and all(_RAYA.fullmatch(celda) for celda in celdas if celda)
            con_raya = con_raya or es_raya
            bloque += [(numero, celdas)] * (any(celdas) and not es_raya)
            if len(bloque) > 2 * MAX_FILAS:
                raise ValorInvalido("cuantas-filas", limite=MAX_FILAS)
            continue
        if con_raya and any(_es_rango(celda) for _, celdas in bloque[:50] for celda in celdas[:8]):
            tablas.append((titulo, bloque))
        bloque, con_raya = [], False
        if encabezado := re.match(r"#{1,6} +(.*)", linea[:300]):
            titulo = _sin_marcas(encabezado[1].rstrip("# "))
    return tablas


def _papeles(cabecera: list[str]) -> dict[str, int]:
    """Which column is which, as far as the header says."""
    papeles: dict[str, int] = {}
    for columna, celda in enumerate(cabecera):
        papel = next((papel for papel, nombres in _COLUMNAS.items() if clave(celda) in nombres), None)
        if papel := papel or ("rango" if _DADOS_EN_CABECERA.search(celda[:100]) else None):
            papeles.setdefault(papel, columna)
    if "desde" not in papeles or "hasta" not in papeles:
        papeles = {papel: columna for papel, columna in papeles.items() if papel in ("rango", "efectos")}
    return papeles


def _de_celdas(filas: Celdas, archivo: str | None) -> Tabla:
    filas = [
        (linea, celdas) for linea, celdas in filas if not celdas[0].startswith(("#", "sep=")) or _papeles(celdas[1:])
    ]
    con_rango = (
        i for i, (_, celdas) in enumerate(filas) if sum(map(bool, celdas)) > 1 and any(map(_es_rango, celdas[:8]))
    )
    if (primera := next(con_rango, None)) is None:
        raise ValorInvalido("no-es-tabla")
    # The header is the last row above that names a column; whatever lies between is a row gone wrong.
    encima = max(
        (i for i in range(primera) if _papeles(filas[i][1]) and sum(map(bool, filas[i][1])) > 1), default=primera - 1
    )
    linea, cabecera = filas[encima] if encima >= 0 else (1, [])
    papeles, cuerpo = _papeles(cabecera), filas[encima + 1 :]
    if "desde" not in papeles:
        papeles.setdefault("rango", next(i for i, celda in enumerate(filas[primera][1]) if _es_rango(celda)))
    nombrados = (
        hallados[0]
        for _, celdas in filas[encima::-1]
        for celda in celdas
        if (hallados := _DADOS_EN_CABECERA.search(celda[:100]))
    )
    dados = next(nombrados, None) if encima >= 0 else None
    cuerpo = [(n, celdas) for n, celdas in cuerpo if celdas != cabecera]
    while len(cuerpo) > 1 and sum(map(bool, cuerpo[-1][1])) == 1 and not re.match(r"\W*\d", "".join(cuerpo[-1][1])):
        cuerpo.pop()  # a note under the table
    return _tabla(
        dados and dados.lower(), [_renglon(n, celdas, papeles, cabecera) for n, celdas in cuerpo], linea, archivo
    )


def _renglon(linea: int, celdas: list[str], papeles: Mapping[str, int], cabecera: list[str]) -> Renglon[int]:
    def celda(papel: str) -> str:
        return "".join(celdas[papeles[papel] :][:1]) if papel in papeles else ""

    rango = celda("rango")
    if "desde" in papeles:
        desde, hasta = celda("desde"), celda("hasta")
        rango = f"{desde} a {hasta}" if desde and hasta else desde or f"≤ {hasta}"
    # Every other column is text, but for one with no header before the range: a row's number.
    primera = min(columna for papel, columna in papeles.items() if papel != "efectos")
    columnas = [i for i, texto in enumerate(celdas) if texto and i not in papeles.values()]
    columnas = [i for i in columnas if i > primera or not celdas[i].isdigit() or "".join(cabecera[i : i + 1])]
    sobrante = bool(cabecera) and len(celdas) > len(cabecera)  # an unquoted comma in the text
    return Renglon(linea, rango, (", " if sobrante else " — ").join(celdas[i] for i in columnas), celda("efectos"))


# TOML and Foundry.


def _de_toml(datos: dict[str, Any], titulo: str | None, archivo: str | None) -> Tabla:
    ruta: tuple[str, ...] = ()
    datos = {nombre: valor for nombre, valor in datos.items() if nombre_de_clave(nombre) != "formato"}
    if (seccion := buscar("tablas", datos)) and isinstance(datos[seccion], dict):
        nombre = _elegir([(nombre, nombre) for nombre in datos[seccion]], titulo)
        ruta, datos = (seccion, nombre), datos[seccion][nombre]
    lectura = Lectura(Catalogo())
    if (tabla := lectura.tabla(ruta, datos)) is None:
        raise ErrorDeArchivo.de(Problema(error, archivo, clave=escribir_ruta(donde)) for donde, error in lectura.fallos)
    return tabla


def _sin_html(texto: object) -> str:
    texto = re.sub(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}", r"\1", texto[:20_000]) if isinstance(texto, str) else ""
    texto = re.sub(r"</(?:p|div|li|h\d)>|<br ?/?>", " ", texto)
    return " ".join(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", texto)).split())


def _renglones_de_foundry(resultados: list[Any]) -> Iterator[Renglon[str]]:
    for lugar, fila in enumerate(resultados, 1):
        fila = fila if isinstance(fila, dict) else {}  # noqa: PLW2901
        rango = " a ".join(map(str, fila["range"])) if isinstance(fila.get("range"), list) else ""
        textos = dict.fromkeys(filter(None, (_sin_html(fila.get(campo)) for campo in ("text", "name", "description"))))
        yield Renglon(f"results[{lugar}]", rango, ": ".join(textos), fila.get("efectos", ""))


def _de_foundry(datos: dict[str, Any], archivo: str | None) -> Tabla:
    if not isinstance(datos.get("results"), list):
        raise ValorInvalido("falta-clave", clave="results")
    formula = str(datos["formula"]).strip() or None if datos.get("formula") else None
    if formula:
        solo_dados(formula)
    if isinstance(
        tabla := armar_tabla(formula, list(_renglones_de_foundry(datos["results"][: MAX_FILAS + 1])), "results"), Tabla
    ):
        return tabla
    raise ErrorDeArchivo.de(Problema(error, archivo, clave=donde) for donde, error in tabla)
