"""Small pieces of Markdown that read the same in a repository and in the built manual."""

import re
from collections.abc import Iterable


def prosa(texto: str | None, *, resumida: bool = False) -> str:
    """A docstring as one line, without its arguments and examples. A summary is only its first paragraph."""
    frases = re.split(r"\n\s*\n" if resumida else r"\n\s*(?::param |:raises |:returns?:|>>> )", texto or "")[0]
    return re.sub(r"(?::\w+:)?`~(?:\w+\.)*", "`", " ".join(frases.split()).replace("``", "`"))


def tabla(cabecera: str, filas: Iterable[Iterable[str]]) -> str:
    lineas = [cabecera, " | ".join("---" for _ in cabecera.split("|"))]
    lineas += [" | ".join(celda.replace("|", r"\|") for celda in fila) for fila in filas]
    return "\n".join(f"| {linea} |" for linea in lineas)


def codigo(nombres: Iterable[str]) -> str:
    return ", ".join(f"`{nombre}`" for nombre in nombres)


def ancla(titulo: str) -> str:
    """The anchor that both GitHub and Sphinx give to a heading."""
    return re.sub(r"[^\w\- ]", "", titulo.lower()).replace(" ", "-")
