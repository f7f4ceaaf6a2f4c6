"""The bundled content's names and texts in English."""

import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files


@cache
def en_ingles() -> Mapping[str, str]:
    """Each of them, by its Spanish text."""
    textos: dict[str, str] = tomllib.loads((files("laberinto") / "idiomas/contenido-en.toml").read_text("utf-8"))[
        "contenido"
    ]
    return textos


def traducir(texto: str, buscar: Callable[[str], str | None]) -> str:
    """The text as ``buscar`` has it, if it does. A monster keeps its number or its letter."""
    base, _, sufijo = texto.rpartition(" ")
    if len(sufijo) <= 3 and (sufijo.isdigit() or sufijo.isupper()) and (especie := buscar(base)):
        return f"{especie} {sufijo}"
    return buscar(texto) or texto
