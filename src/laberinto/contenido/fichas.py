"""Characters outside scenarios: a sheet or a whole court, to and from editable TOML."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..errores import ErrorDeArchivo, Problema, ValorInvalido
from ..modelo.base import buscar
from ..modelo.campos import exigir_tipo
from ..modelo.catalogo import Catalogo
from ..modelo.conversion import a_datos, escribir_ruta, nombre_de_clave
from ..modelo.definiciones import Lectura
from ..modelo.objetos import Usable
from ..modelo.personaje import Corte, Personaje, a_corte
from ..motor.montaje import DE_SERIE, catalogo_de
from .documento import FORMATO, Documento, exigir_formato
from .escenarios import leer_todo
from .texto import Archivo, analizar_toml, fallo, leer_archivo


def personaje_de(datos: object, catalogo: Catalogo, archivo: str | None = None) -> Personaje:
    lectura = Lectura(catalogo)
    personaje = lectura.personaje((), datos)
    if personaje is None or lectura.fallos:
        raise ErrorDeArchivo.de(
            Problema(error, archivo, clave=escribir_ruta(ruta) or None) for ruta, error in lectura.fallos
        )
    return personaje


def es_una_ficha(datos: Mapping[str, Any]) -> bool:
    return bool({"id", "pv"} & set(map(nombre_de_clave, datos)))


def _corte(texto: str, ruta: Path | None) -> Corte:
    archivo = None if ruta is None else str(ruta)
    if es_una_ficha(datos := analizar_toml(texto, archivo)):
        exigir_formato(datos, archivo)
        return Corte([personaje_de(datos, catalogo_de(DE_SERIE), archivo)])
    documento = Documento(texto, ruta, catalogo_de(DE_SERIE))
    corte = leer_todo(documento, cerrado=False)[2]
    documento.exigir_sin_errores()
    if not corte:
        raise fallo(ValorInvalido("sin-corte"), archivo)
    return corte


def cargar_corte(ruta: Archivo) -> Corte:
    """Read a court from a file: its ``[[corte]]`` entries, or one sheet."""
    return _corte(leer_archivo(ruta), Path(ruta))


def leer_corte(texto: str) -> Corte:
    """Read a court from text, which can include no file."""
    return _corte(texto, None)


def _el_unico(corte: Corte, archivo: str | None) -> Personaje:
    if len(corte) != 1:
        raise fallo(ValorInvalido("varias-fichas", cuantas=len(corte)), archivo)
    return corte[0]


def cargar_personaje(ruta: Archivo) -> Personaje:
    """Read one character's sheet from a file."""
    return _el_unico(cargar_corte(ruta), str(ruta))


def leer_personaje(texto: str) -> Personaje:
    """Read one character's sheet from text."""
    return _el_unico(leer_corte(texto), None)


def _toml(valor: object) -> str:
    if isinstance(valor, dict):
        return "{ " + ", ".join(_pares(valor)) + " }" if valor else "{}"
    if isinstance(valor, list):
        partes = list(map(_toml, valor))
        return (
            "[\n" + "".join(f"  {p},\n" for p in partes) + "]"
            if any("{" in p for p in partes)
            else f"[{', '.join(partes)}]"
        )
    # JSON's strings, numbers and booleans are TOML's, but for a raw DEL. A null is a condition with no countdown.
    return json.dumps(True if valor is None else valor, ensure_ascii=False).replace("\x7f", "\\u007f")


def _pares(datos: Mapping[str, object]) -> list[str]:
    return [f"{k if re.fullmatch('[A-Za-z0-9_-]+', k) else _toml(k)} = {_toml(v)}" for k, v in datos.items()]


def _usable(usable: Usable, definidos: Mapping[str, Usable]) -> object:
    """A bundled thing is written as its id; any other, in full."""
    if definidos.get(usable.id) == usable:
        return usable.id
    return {**a_datos(usable, breve=True), **({"propio": True} if buscar(usable.id, definidos) else {})}


def _ficha(personaje: Personaje) -> list[str]:
    ficha, catalogo = a_datos(exigir_tipo("personaje", personaje, Personaje), breve=True), catalogo_de(DE_SERIE)
    for seccion in ("objetos", "habilidades"):
        if seccion in ficha:
            ficha[seccion] = [_usable(usable, getattr(catalogo, seccion)) for usable in getattr(personaje, seccion)]
    if personaje.estados and not any(personaje.estados.values()):
        ficha["estados"] = list(personaje.estados)
    return _pares(ficha)


def escribir_personaje(personaje: Personaje) -> str:
    """A character's sheet as TOML, which `leer_personaje` reads back equal."""
    return "\n".join([f"formato = {FORMATO}", *_ficha(personaje), ""])


def escribir_corte(corte: Corte | Iterable[Personaje]) -> str:
    """A court as TOML, which `leer_corte` reads back equal."""
    corte = a_corte(corte)
    cabecera = {nombre: valor for nombre, valor in a_datos(corte, breve=True).items() if nombre != "miembros"}
    fichas = (linea for miembro in corte for linea in ("", "[[corte]]", *_ficha(miembro)))
    return "\n".join([f"formato = {FORMATO}", *_pares(cabecera), *fichas, ""])
