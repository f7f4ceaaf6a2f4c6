"""Tables as people keep them: CSV, TSV, Markdown, TOML and Foundry VTT's JSON."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

from ..base.campos import exigir_tipo
from ..base.nombres import buscar, clave, parecido
from ..definiciones.lectura import DemasiadosFallos, Lectura
from ..definiciones.rangos import Renglon, armar_tabla, es_rango
from ..errores import ErrorDeArchivo, ErrorDeLaberinto, Problema, ValorInvalido
from ..fichas.conversion import Fallo, Ruta, escribir_ruta
from ..fichas.tabla import MAX_FILAS, Tabla
from ..modelo.catalogo import Catalogo
from .celdas import Rejilla, rejilla_de_csv, rejillas_de_markdown, sin_entidades
from .columnas import leer_rejilla
from .lineas import Lineas
from .texto import Archivo, Toml, analizar_json, analizar_toml, fallo, leer_archivo, limpiar, resumir, sin_formato

T = TypeVar("T")

MAX_LINEAS = 20_000

# Past any comments, a [heading] or a key and its equals sign.
_ES_TOML = re.compile(
    r"""(?:\s*+#.*+)*+\s*+(?:\[++[\w."' -]++\]++[ \t]*+(?:#|\n)|(?!sep=)(?:"[^"\n]*+"|[\w.-]++)[ \t]*+=)"""
)


def cargar_tabla(ruta: Archivo, *, titulo: str | None = None) -> Tabla:
    """Read a table from a file. ``titulo`` picks one from a Markdown or TOML file that has several."""
    return tabla_de_texto(leer_archivo(ruta), titulo, str(ruta))


def leer_tabla(texto: str | bytes, *, titulo: str | None = None) -> Tabla:
    """Read a table from text or bytes, in any of the forms that `cargar_tabla` reads.

    >>> leer_tabla("1d6;resultado\\n1-4;nada\\n5 o más;algo").fila(6).texto
    'algo'
    """
    return tabla_de_texto(texto, titulo, None)


def es_toml(texto: str, archivo: str | None) -> bool:
    """Whether a file is TOML: by its name if that tells, or else by how it starts."""
    nombre = (archivo or "").lower()
    return nombre.endswith(".toml") or (not nombre.endswith((".md", ".csv", ".tsv")) and bool(_ES_TOML.match(texto)))


def tabla_de_texto(texto: str | bytes, titulo: str | None, archivo: str | None) -> Tabla:
    texto = limpiar(texto, archivo)
    if titulo is not None:
        exigir_tipo("titulo", titulo, str)
    try:
        if es_toml(texto, archivo):
            return _de_toml(analizar_toml(texto, archivo), titulo, archivo)
        if texto.lstrip().startswith("{"):
            return _de_foundry(analizar_json(texto, archivo), archivo)
        if texto.count("\n") > MAX_LINEAS:
            raise ValorInvalido("demasiadas-lineas", limite=MAX_LINEAS)
        if rejillas := rejillas_de_markdown(texto, archivo):
            return tabla_de_rejilla(_elegir([(rejilla.titulo, rejilla) for rejilla in rejillas], titulo), archivo)
        return tabla_de_rejilla(rejilla_de_csv(texto, archivo), archivo)
    except ValorInvalido as error:
        raise fallo(error, archivo) from None


def _elegir(tablas: Sequence[tuple[str, T]], titulo: str | None) -> T:
    """The only table, or that with this title, with or without a remark in brackets."""
    elegidas = [tabla for nombre, tabla in tablas if titulo is None or clave(nombre) == clave(titulo)]
    elegidas = elegidas or [tabla for nombre, tabla in tablas if clave(nombre.partition("(")[0]) == clave(titulo or "")]
    if len(elegidas) != 1:
        titulos = tuple(nombre for nombre, _ in tablas)
        raise ValorInvalido("elegir-tabla", titulos=titulos, parecido=parecido(titulo or "?", titulos, 0.6))
    return elegidas[0]


def _armar(dados: str | None, renglones: Sequence[Renglon[T]], cabecera: T) -> Tabla | list[tuple[T, ErrorDeLaberinto]]:
    """`armar_tabla`, refusing also a row that says nothing: it is a merged cell or a lost column."""
    tabla = armar_tabla(dados, renglones, cabecera)
    vacios: list[tuple[T, ErrorDeLaberinto]] = [
        (uno.lugar, ValorInvalido("fila-vacia"))
        for uno in renglones
        if uno.rango and es_rango(uno.rango) and not uno.texto and not uno.efectos
    ]
    return (vacios or tabla) if isinstance(tabla, Tabla) else tabla + vacios


def tabla_de_rejilla(rejilla: Rejilla, archivo: str | None) -> Tabla:
    try:
        tabla = _armar(*leer_rejilla(rejilla))
    except ValorInvalido as error:
        raise fallo(error, archivo) from None
    if isinstance(tabla, Tabla):
        return tabla
    problemas = [Problema(error, archivo, linea) for linea, error in sorted(tabla, key=lambda par: par[0])]
    raise ErrorDeArchivo.de(resumir(problemas, archivo))


def _por_clave(fallos: Sequence[Fallo], archivo: str | None, toml: str = "") -> ErrorDeArchivo:
    lineas = Lineas(toml)
    problemas = [Problema(error, archivo, lineas.de(donde), escribir_ruta(donde) or None) for donde, error in fallos]
    return ErrorDeArchivo.de(resumir(problemas, archivo))


def _de_toml(toml: Toml, titulo: str | None, archivo: str | None) -> Tabla:
    ruta: Ruta = ()
    datos = sin_formato(toml, archivo)
    if (seccion := buscar("tablas", datos)) and isinstance(datos[seccion], dict):
        nombre = _elegir([(nombre, nombre) for nombre in datos[seccion]], titulo)
        ruta, datos = (seccion, nombre), datos[seccion][nombre]
    lectura, tabla = Lectura(Catalogo()), None
    with suppress(DemasiadosFallos):
        tabla = lectura.tabla(ruta, datos)
    if tabla is None or lectura.fallos:
        raise _por_clave(lectura.fallos, archivo, toml.texto)
    return tabla


def _sin_html(texto: str) -> str:
    texto = re.sub(r"@\w++\[[^\[\]]*+\]\{([^{}]*+)\}", r"\1", texto)  # a link to another document
    texto = re.sub(r"\[\[(?:/\w++ )?([^\[\]]*+)\]\]", r"\1", texto)  # an inline roll
    texto = re.sub(r"</(?:p|div|li|h\d)>|<br ?/?>", " ", texto)
    return " ".join(sin_entidades(re.sub(r"</?[a-zA-Z][^<>]*+>", "", texto)).split())


def _renglon_de_foundry(lectura: Lectura, ruta: Ruta, fila: Any) -> Renglon[Ruta]:
    if not lectura.es_tabla(ruta, fila):
        return Renglon(ruta, None, "")
    rango = lectura.valor((*ruta, "range"), fila.get("range"), tuple[int, int])
    # The text is in "text" up to v12, and in "name", "description" or both from v13.
    partes = (lectura.valor((*ruta, campo), fila.get(campo) or "", str) for campo in ("text", "name", "description"))
    textos = dict.fromkeys(filter(None, (_sin_html(parte or "") for parte in partes)))
    efectos = lectura.valor((*ruta, "efectos"), fila.get("efectos", ()), tuple[str, ...])
    return Renglon(ruta, "{} a {}".format(*rango) if rango else None, ": ".join(textos), efectos or ())


def _de_foundry(datos: dict[str, Any], archivo: str | None) -> Tabla:
    if not isinstance(filas := datos.get("results"), list):
        raise ValorInvalido("falta-clave", clave="results")
    lectura = Lectura(Catalogo())
    with suppress(DemasiadosFallos):
        formula = lectura.valor(("formula",), datos.get("formula") or "", str) or ""
        renglones = [
            _renglon_de_foundry(lectura, ("results", i), fila) for i, fila in enumerate(filas[: MAX_FILAS + 1])
        ]
        tabla = _armar(formula.strip() or None, renglones, ("formula" if 0 < len(filas) <= MAX_FILAS else "results",))
        if isinstance(tabla, Tabla) and not lectura.fallos:
            return tabla
        lectura.fallos += [] if isinstance(tabla, Tabla) else tabla
    raise _por_clave(lectura.fallos, archivo)
