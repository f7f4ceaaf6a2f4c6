"""Write `laberinto/tipos.py` from the schemas: `python docs/generar_tipos.py`. A test keeps the two in step."""

from pathlib import Path

import laberinto as lb

SIMPLES = {"string": "str", "integer": "int", "boolean": "bool", "number": "float", "null": "None"}
CABECERA = '''"""The requests and answers of `~laberinto.atender`, typed. This file is made from the schemas."""

# ruff: noqa: E501, I001
# fmt: off
from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict
'''


def tipo(esquema):
    if "$ref" in esquema:
        return esquema["$ref"].rpartition("/")[2]
    if valores := esquema.get("enum") or ("const" in esquema and [esquema["const"]]):
        return "Literal[" + ", ".join(f'"{valor}"' for valor in valores) + "]"
    if ramas := esquema.get("anyOf") or esquema.get("oneOf"):
        return " | ".join(map(tipo, ramas))
    if isinstance(clase := esquema["type"], list):
        return " | ".join(SIMPLES[una] for una in clase)
    if clase == "object":
        return f"dict[str, {tipo(esquema['additionalProperties'])}]"
    return f"list[{tipo(esquema['items'])}]" if clase == "array" else SIMPLES[clase]


def codigo():
    raices = [lb.esquema(nombre) for nombre in ("peticion", "respuesta")]
    definidas = {nombre: uno for raiz in raices for nombre, uno in {**raiz["$defs"], raiz["title"]: raiz}.items()}
    clases, alias = [], []
    for nombre, esquema in sorted(definidas.items()):
        if "properties" in esquema:
            campos = ((campo, tipo(uno), campo in esquema["required"]) for campo, uno in esquema["properties"].items())
            lineas = (f"    {campo}: {uno if fijo else f'NotRequired[{uno}]'}\n" for campo, uno, fijo in campos)
            clases.append(f"\nclass {nombre}(TypedDict):\n{''.join(lineas)}")
        else:
            alias.append(f"{nombre}: TypeAlias = {tipo(esquema)}\n")
    return "".join(
        [CABECERA, *clases, "\n", *alias, '\n__all__ = ["Accion", "Evento", "Peticion", "Respuesta", "Vista"]\n']
    )


if __name__ == "__main__":
    (Path(lb.__file__).parent / "tipos.py").write_text(codigo(), "utf-8")
