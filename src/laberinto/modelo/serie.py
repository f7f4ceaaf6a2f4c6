"""The bundled definitions, read when first needed."""

from __future__ import annotations

import tomllib
from functools import cache
from importlib.resources import files

from ..errores import ErrorDeArchivo, Problema
from .catalogo import Catalogo

__all__: list[str] = []


def texto_de_serie(nombre: str) -> str:
    return (files("laberinto") / "datos" / f"{nombre}.toml").read_text("utf-8")


@cache
def catalogo_de_serie() -> Catalogo:
    from .conversion import escribir_ruta
    from .definiciones import Lectura

    lectura = Lectura(Catalogo())
    for nombre in ("objetos", "habilidades", "trampas", "monstruos", "tablas"):
        lectura.definiciones(tomllib.loads(texto_de_serie(nombre)))
    if lectura.fallos:
        raise ErrorDeArchivo.de(Problema(error, clave=escribir_ruta(ruta)) for ruta, error in lectura.fallos)
    return lectura.propio
