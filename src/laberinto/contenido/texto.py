"""Files to text, and text to plain data, within stated limits."""

from __future__ import annotations

import codecs
import json
import os
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any, TypeAlias

from ..dados.notacion import llano
from ..errores import ErrorDeArchivo, ErrorDeLaberinto, Problema, ValorInvalido
from ..modelo.campos import exigir_tipo

Archivo: TypeAlias = str | os.PathLike[str]

MAX_BYTES = 2_000_000
MAX_ANIDAMIENTO = 32

_MARCAS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CLAVE_CON_TILDE = re.compile(r"(?:^|[{,.\[])\s*([\w-]*[^\x00-\x7f][\w-]*)\s*[=.\]]")
_CLAVE_LARGA = re.compile(r"""(?:\.[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*){33}""")


def fallo(error: ErrorDeLaberinto, archivo: str | None = None, linea: int | None = None) -> ErrorDeArchivo:
    return ErrorDeArchivo.de([Problema(error, archivo, linea)])


def _decodificar(crudo: bytes) -> str:
    for marca, codificacion in _MARCAS:
        if crudo.startswith(marca):
            return crudo.decode(codificacion)
    if crudo.count(0) > len(crudo) // 3:  # UTF-16 with no mark
        return crudo.decode("utf-16-le" if crudo[0] else "utf-16-be")
    try:
        return crudo.decode("utf-8")
    except UnicodeDecodeError:
        # What Windows, DOS or an old Mac saved: the right one is that which yields Spanish letters.
        lecturas = [crudo.decode(codificacion, "replace") for codificacion in ("cp1252", "mac_roman", "cp850")]
        return max(lecturas, key=lambda texto: len(re.findall("[áéíóúñüÁÉÍÓÚÑ¿¡]", texto)))


def leer_archivo(ruta: Archivo) -> str:
    """A file's text, whatever its encoding and line ends."""
    if not isinstance(ruta, str | os.PathLike):
        exigir_tipo("ruta", ruta, Path)
    nombre = os.fspath(ruta)
    try:
        if not Path(ruta).is_file():
            raise fallo(ValorInvalido("archivo-inexistente"), nombre)
        with Path(ruta).open("rb") as archivo:
            crudo = archivo.read(MAX_BYTES + 1)
        if len(crudo) > MAX_BYTES:
            raise fallo(ValorInvalido("archivo-enorme", limite=MAX_BYTES), nombre)
        texto = _decodificar(crudo)
    except (OSError, ValueError) as error:
        raise fallo(ValorInvalido("archivo-ilegible", causa=error), nombre) from None
    if "\0" in texto or crudo.startswith((b"PK\x03\x04", b"%PDF")):
        raise fallo(ValorInvalido("archivo-binario"), nombre)
    return texto


def limpiar(texto: str, archivo: str | None = None) -> str:
    """Text with no byte-order mark, plain line ends, and composed accents."""
    if len(exigir_tipo("texto", texto, str)) > MAX_BYTES:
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


def analizar_toml(texto: str, archivo: str | None = None) -> dict[str, Any]:
    texto = limpiar(texto, archivo)
    try:
        if _CLAVE_LARGA.search(texto):  # tomllib takes quadratic time and memory over these
            raise RecursionError
        datos = tomllib.loads(texto)
    except RecursionError:
        raise fallo(ValorInvalido("demasiado-anidado", limite=MAX_ANIDAMIENTO), archivo) from None
    except ValueError as error:
        raise _error_de_toml(texto, str(error), archivo) from None
    exigir_poco_anidado(datos, archivo)
    return datos


def _error_de_toml(texto: str, mensaje: str, archivo: str | None) -> ErrorDeArchivo:
    lineas = texto.split("\n")
    numero = int(hallada[1]) if (hallada := re.search(r"at line (\d+)", mensaje)) else len(lineas)
    linea = lineas[min(numero, len(lineas)) - 1][:1000]
    if con_tilde := _CLAVE_CON_TILDE.search(re.sub(r'"[^"]*"', '""', linea)):
        return fallo(ValorInvalido("clave-con-tilde", clave=con_tilde[1], llana=llano(con_tilde[1])), archivo, numero)
    codigo = "comillas-curvas" if re.search("=\\s*\\[?[“”‘’«]", linea) else "toml-mal-formado"
    return fallo(ValorInvalido(codigo, causa=mensaje.partition(" (at ")[0], linea=linea.strip()), archivo, numero)


def analizar_json(texto: str, archivo: str | None = None) -> Any:
    try:
        datos = json.loads(texto)
    except RecursionError:
        raise fallo(ValorInvalido("demasiado-anidado", limite=MAX_ANIDAMIENTO), archivo) from None
    except ValueError as error:
        raise fallo(ValorInvalido("json-mal-formado", causa=error), archivo, getattr(error, "lineno", None)) from None
    exigir_poco_anidado(datos, archivo)
    return datos
