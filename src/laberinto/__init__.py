"""Rules for a court of adventurers who explore a labyrinth and fight on a field of six zones.

Everything follows from one pure step: ``juego, eventos = aplicar(juego, accion, rng)``.
"""

import re as _re
from importlib import import_module as _import_module
from pkgutil import get_data as _get_data

from .base import cuaderno as _cuaderno

__version__ = "0.2.0"

# The public names are those of __init__.pyi. Each is imported when first used, so that a die does not load a game.
_ORIGENES = {
    nombre: modulo
    for modulo, nombre in _re.findall(
        r"^from \.(\S*) import (\w+)", _get_data(__name__, "__init__.pyi").decode(), _re.M
    )
}
__all__ = [*_ORIGENES]


def __getattr__(nombre: str) -> object:
    if nombre not in _ORIGENES:
        raise AttributeError(f"module {__name__!r} has no attribute {nombre!r}")
    modulo = _import_module(f".{_ORIGENES[nombre] or nombre}", __name__)
    valor = globals()[nombre] = getattr(modulo, nombre) if _ORIGENES[nombre] else modulo
    return valor


def __dir__() -> list[str]:
    return __all__


_cuaderno.dibujar = lambda juego: __getattr__("dibujar_campo" if juego.zonas else "dibujar_mapa")(juego, formato="svg")
