"""Where each key of a TOML text is written, which the parser does not say."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..fichas.conversion import Ruta, nombre_de_clave
from .texto import sin_textos

_CLAVE = re.compile(r"""(?:"(?:\\.|[^"\\])*+"|'[^']*+'|[^="'])*+""")


def _llana(ruta: Ruta) -> Ruta:
    return tuple(nombre_de_clave(parte) if isinstance(parte, str) else parte for parte in ruta)


def _sentencias(texto: str) -> Iterator[tuple[int, str]]:
    """The lines that start a heading or a key, with their numbers."""
    abiertos = 0
    for numero, (linea, desnuda) in enumerate(zip(texto.split("\n"), sin_textos(texto).split("\n"), strict=True), 1):
        if not abiertos and desnuda.strip():
            yield numero, linea.strip()
        abiertos += sum(map(desnuda.count, "[{")) - sum(map(desnuda.count, "]}"))


def _claves(sentencia: str) -> Iterator[str]:
    clave = _CLAVE.match(sentencia)
    with suppress(ValueError):
        datos: Any = tomllib.loads(sentencia if sentencia[0] == "[" or not clave else f"{clave[0]} = 0")
        while isinstance(datos, dict) and datos:
            ((nombre, datos),) = datos.items()
            yield nombre_de_clave(nombre)


class Lineas:
    """The lines of a text that is known to parse."""

    def __init__(self, texto: str) -> None:
        self._lineas: dict[Ruta, int] = {}
        listas, tabla = Counter[Ruta](), tuple[str | int, ...]()
        for numero, sentencia in _sentencias(texto):
            ruta = () if sentencia[0] == "[" else tabla
            *previas, ultima = [*_claves(sentencia)] or [""]
            for nombre in previas:  # a heading under [[corte]] is about its latest member
                ruta += (nombre, listas[*ruta, nombre] - 1) if (*ruta, nombre) in listas else (nombre,)
            ruta += (ultima,)
            if sentencia.startswith("[["):
                listas[ruta] += 1
                ruta += (listas[ruta] - 1,)
            tabla = ruta if sentencia[0] == "[" else tabla
            for largo in range(len(ruta)):
                self._lineas.setdefault(ruta[: largo + 1], numero)

    def de(self, ruta: Ruta) -> int | None:
        """The line of a key or, if it is missing or inside a value, of the nearest one that holds it."""
        ruta = _llana(ruta)
        return next((self._lineas[ruta[:n]] for n in range(len(ruta), 0, -1) if ruta[:n] in self._lineas), None)
