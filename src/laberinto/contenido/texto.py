"""Files to text, and text to plain data, within stated limits."""

import json
import os
import re
import tomllib
import unicodedata
from codecs import BOM_UTF8
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

from ..base.campos import exigir_tipo
from ..base.nombres import buscar, llano
from ..errores import ErrorDeArchivo, ErrorDeLaberinto, Problema, ValorInvalido
from ..fichas.conversion import MAX_FALLOS, no_es

Archivo: TypeAlias = str | os.PathLike[str]

FORMATO = 1
MAX_BYTES = 2_000_000
MAX_ANIDAMIENTO = 32

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_CODIFICACIONES = ("cp1252", "mac-roman", "cp850", "ascii", *_UNICODE)  # Windows, an old Mac and DOS come first

# A string or a comment. Its end is optional, so that an unclosed one is scanned only once.
_TEXTO_DE_TOML = re.compile(
    r'"{3}(?:\\.|[^"\\]|"(?!""))*+"{0,5}'
    r"|'{3}(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:\\[^\n]|[^"\\\n])*+"?'
    r"|'[^'\n]*+'?|#[^\n]*",
    re.DOTALL,
)
_CLAVES = re.compile(r"^\s*\[+([\w. -]+)\]+\s*$|(?:^|[{,])([\w. \t-]++)=")
_CLAVE_LARGA = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){33}")
_INVISIBLE = re.compile("[\xa0\u2000-\u200f\u202f\u2060\ufeff]")
_VALOR_DESNUDO = re.compile(r"=[\s\[]*(?!(?:true|false|_)\b)(?:[^\W\d]|\d+[dD])")
_MAX_LINEA = 1000


def fallo(error: ErrorDeLaberinto, archivo: str | None = None, linea: int | None = None) -> ErrorDeArchivo:
    return ErrorDeArchivo.de([Problema(error, archivo, linea)])


def _codificacion_de(crudo: bytes) -> str | None:
    """The encoding of a text, or None if it is no text."""
    import chardet

    # A file is held to its UTF-8 mark, so that a stray byte is reported and not garbled.
    posibles = ("utf-8",) if crudo.startswith(BOM_UTF8) else _CODIFICACIONES
    # DOS ends a text with Ctrl-Z, which in a short file would pass for binary data.
    return chardet.detect(
        crudo.rstrip(b"\x1a"), include_encodings=posibles, no_match_encoding=posibles[0], max_bytes=MAX_BYTES
    )["encoding"]


def leer_archivo(ruta: Archivo, codificacion: str | None = None) -> str:
    """A file's text, whatever its encoding and line ends."""
    if not isinstance(ruta, str | os.PathLike):
        exigir_tipo("ruta", ruta, Path)
    nombre = os.fsdecode(ruta)
    try:
        if not Path(nombre).is_file():
            raise fallo(ValorInvalido("archivo-inexistente"), nombre)
        with Path(nombre).open("rb") as archivo:
            crudo = archivo.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise fallo(ValorInvalido("archivo-ilegible", causa=error), nombre) from None
    return _a_texto(crudo, nombre, codificacion)


def _a_texto(crudo: bytes, archivo: str | None, codificacion: str | None) -> str:
    if len(crudo) > MAX_BYTES:
        raise fallo(ValorInvalido("archivo-enorme", limite=MAX_BYTES), archivo)
    codificacion = _codificacion_de(crudo) if codificacion is None else exigir_tipo("codificacion", codificacion, str)
    if codificacion is None or crudo.startswith((b"PK\x03\x04", b"%PDF")):
        raise fallo(ValorInvalido("archivo-binario"), archivo)
    try:
        texto = crudo.decode(codificacion)
    except UnicodeError as error:
        linea = crudo.count(b"\n", 0, getattr(error, "start", 0)) + 1
        causa = ValorInvalido("otra-codificacion", valor=codificacion)
        raise fallo(ValorInvalido("archivo-ilegible", causa=causa), archivo, linea) from None
    except (LookupError, ValueError):
        raise fallo(ValorInvalido("codificacion-desconocida", valor=codificacion), archivo) from None
    if "\0" in texto:
        raise fallo(ValorInvalido("archivo-binario"), archivo)
    return texto


def limpiar(texto: str | bytes, archivo: str | None = None, codificacion: str | None = None) -> str:
    """Text with no byte-order mark, plain line ends, and composed accents."""
    texto = _a_texto(texto, archivo, codificacion) if isinstance(texto, bytes) else exigir_tipo("texto", texto, str)
    if len(texto) > MAX_BYTES:
        raise fallo(ValorInvalido("archivo-enorme", limite=MAX_BYTES), archivo)
    return unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", texto.lstrip("\ufeff").rstrip("\x1a")))


def exigir_poco_anidado(datos: object, archivo: str | None = None) -> None:
    nivel = [datos]
    for _ in range(MAX_ANIDAMIENTO):
        nivel = [
            d for uno in nivel if isinstance(uno, dict | list) for d in (uno.values() if isinstance(uno, dict) else uno)
        ]
    if nivel:
        raise fallo(ValorInvalido("demasiado-anidado", limite=MAX_ANIDAMIENTO), archivo)


def sin_textos(texto: str) -> str:
    """TOML with each string as ``_`` and no comments, on the same lines."""
    return _TEXTO_DE_TOML.sub(lambda uno: "" if uno[0][0] == "#" else "_" + "\n" * uno[0].count("\n"), texto)


class Toml(dict[str, Any]):
    """What a text parses to, and the text, for pointing at its lines."""

    def __init__(self, datos: dict[str, Any], texto: str = "") -> None:
        super().__init__(datos)
        self.texto = texto


def analizar_toml(texto: str | bytes, archivo: str | None = None) -> Toml:
    texto = limpiar(texto, archivo)
    try:
        if _CLAVE_LARGA.search(sin_textos(texto)):  # tomllib takes quadratic time and memory over these
            raise RecursionError
        datos = tomllib.loads(texto)
    except RecursionError:
        raise fallo(ValorInvalido("demasiado-anidado", limite=MAX_ANIDAMIENTO), archivo) from None
    except ValueError as error:
        errores = _errores_de_toml(texto, str(error))
        raise ErrorDeArchivo.de(Problema(errores[n], archivo, n) for n in sorted(errores)) from None
    exigir_poco_anidado(datos, archivo)
    return Toml(datos, texto)


def _errores_de_toml(texto: str, mensaje: str) -> dict[int, ValorInvalido]:
    """By line: the error that stopped the parser, and the usual slips, which can all be found without it."""
    lineas = texto.split("\n")
    errores: dict[int, ValorInvalido] = {}
    ultima = texto.rstrip().count("\n") + 1
    parada = int(hallada[1]) if (hallada := re.search(r"\(at line (\d+), column \d+\)$", mensaje)) else ultima
    for numero, (linea, desnuda) in enumerate(zip(lineas, sin_textos(texto).split("\n"), strict=True), 1):
        if numero >= parada and desnuda and (error := _desliz(linea.strip(), desnuda[:_MAX_LINEA])):
            errores[numero] = error
        if len(errores) == MAX_FALLOS or (numero == parada and not errores):  # past that, strings may be out of step
            break
    if not errores:
        repetida = mensaje.startswith(("Cannot overwrite", "Cannot declare", "Duplicate"))
        codigo, causa = "toml-repetido" if repetida else "toml-mal-formado", mensaje.partition(" (at ")[0]
        errores[parada] = ValorInvalido(codigo, causa=causa, linea=lineas[parada - 1].strip())
    return errores


def _desliz(linea: str, desnuda: str) -> ValorInvalido | None:
    if _INVISIBLE.search(desnuda):
        return ValorInvalido("espacio-invisible", linea=_INVISIBLE.sub("□", linea))
    if re.search("[“”‘’«]", desnuda):
        return ValorInvalido("comillas-curvas", linea=linea)
    for encabezado, clave in _CLAVES.findall(desnuda):
        for parte in map(str.strip, (encabezado or clave).split(".")):
            if not parte.isascii():
                return ValorInvalido("clave-con-tilde", clave=parte, llana=llano(parte))
            if " " in parte:
                return ValorInvalido("clave-con-espacios", clave=parte)
    return ValorInvalido("valor-sin-comillas", linea=linea) if _VALOR_DESNUDO.search(desnuda) else None


def analizar_json(texto: str, archivo: str | None = None) -> Any:
    try:
        datos = json.loads(texto)
    except RecursionError:
        raise fallo(ValorInvalido("demasiado-anidado", limite=MAX_ANIDAMIENTO), archivo) from None
    except ValueError as error:
        raise fallo(ValorInvalido("json-mal-formado", causa=error), archivo, getattr(error, "lineno", None)) from None
    exigir_poco_anidado(datos, archivo)
    return datos


def sin_formato(datos: dict[str, Any], archivo: str | None) -> dict[str, Any]:
    """The data without the format's number, refusing one that this release does not know."""
    resto = dict(datos)
    formato = resto.pop(buscar("formato", resto) or "formato", FORMATO)
    if type(formato) is not int or formato != FORMATO:
        error = ValorInvalido("formato-desconocido", valor=formato, formato=FORMATO)
        if type(formato) is not int:
            error = no_es(formato, "se-esperaba-entero")
        raise ErrorDeArchivo.de([Problema(error, archivo, clave="formato")])
    return resto


def resumir(problemas: Sequence[Problema], archivo: str | None) -> tuple[Problema, ...]:
    """The first problems, and a last one that counts the rest."""
    if len(problemas) <= MAX_FALLOS:
        return tuple(problemas)
    resto = ValorInvalido("mas-problemas", cuantos=len(problemas) - MAX_FALLOS)
    return (*problemas[:MAX_FALLOS], Problema(resto, archivo, aviso=problemas[MAX_FALLOS].aviso))
