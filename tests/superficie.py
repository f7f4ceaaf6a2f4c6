"""What a release promises, as data: `python tests/superficie.py` records that of the installed version."""

import contextlib
import inspect
import io
import json
import re
import tomllib
import typing
from enum import Enum
from importlib.resources import files
from pathlib import Path

import attrs

import laberinto as lb
from laberinto.cli import main

MUESTRAS = Path(__file__).with_name("muestras")
SIN_CONSTRUCTOR = (lb.Juego, lb.Combate, lb.Expedicion)


def parametros(funcion):
    """Each parameter as (name, kind, default). A default that is no plain constant is just "…"."""

    def defecto(valor):
        return repr(valor) if type(valor) in (bool, int, str, type(None)) else "…"

    if typing.is_typeddict(funcion):
        return []
    firma = inspect.signature(funcion).parameters.values()
    return [[p.name, p.kind.name.lower(), None if p.default is p.empty else defecto(p.default)] for p in firma]


def es_del_motor(miembro):
    return ":meta private:" in (inspect.getdoc(miembro) or "")


def miembros(clase):
    if issubclass(clase, Enum):
        yield from ((f"{miembro.name} = {miembro.value}", []) for miembro in clase)
        return
    if attrs.has(clase):
        yield from ((c.name, []) for c in attrs.fields(clase) if c.name[0] != "_" and not c.metadata.get("del_motor"))
    for base in (base for base in clase.__mro__ if base.__module__.startswith("laberinto")):
        for nombre in (nombre for nombre in vars(base) if nombre[0] != "_"):
            if not es_del_motor(miembro := getattr(clase, nombre)):
                yield nombre, parametros(miembro) if inspect.isroutine(miembro) and callable(miembro) else []
    if verbo := getattr(clase, "verbo", None):
        yield from [(f"verbo = {verbo}", [])] * isinstance(verbo, str)


def nombres(modulo, prefijo=""):
    for nombre in modulo.__all__:
        ruta, cosa = prefijo + nombre, getattr(modulo, nombre)
        if inspect.ismodule(cosa):
            yield from nombres(cosa, f"{ruta}.")
            continue
        con_firma = callable(cosa) and cosa not in SIN_CONSTRUCTOR and not isinstance(cosa, type(Enum))
        yield ruta, parametros(cosa) if con_firma and cosa is not lb.FilasSinEfectos else []
        if inspect.isclass(cosa):
            yield from ((f"{ruta}.{miembro}", firma) for miembro, firma in miembros(cosa))


def ayuda(*orden):
    with contextlib.redirect_stdout(io.StringIO()) as salida, contextlib.suppress(SystemExit):
        main([*orden, "--help"])
    return salida.getvalue()


def superficie():
    """Every public name, flag, error code and key of a text, each with its parameters."""
    ordenes = re.findall(r"^ {4}(\w+)", ayuda(), re.MULTILINE)
    codigos = tomllib.loads((files("laberinto") / "idiomas" / "errores.toml").read_text("utf-8"))
    palabras = [
        *(f"$ laberinto {orden} {opcion}" for orden in ordenes for opcion in re.findall(r"--[\w-]+", ayuda(orden))),
        *(f"error {codigo}" for codigo in codigos if codigo[0] != "_"),
        *(f"texto {clave}" for clave in lb.textos()),
    ]
    return dict(nombres(lb)) | {palabra: [] for palabra in palabras}


def admite(ahora, antes):
    """Whether every call that fitted the old parameters fits the new ones, and means the same."""
    nuevos = {nombre: (lugar, clase, defecto) for lugar, (nombre, clase, defecto) in enumerate(ahora)}
    for lugar, (nombre, clase, defecto) in enumerate(antes):
        if nombre not in nuevos:
            return False
        lugar_nuevo, clase_nueva, defecto_nuevo = nuevos.pop(nombre)
        misma_clase = clase_nueva in (clase, "positional_or_keyword")
        if not misma_clase or defecto not in (None, defecto_nuevo) or ("positional" in clase and lugar != lugar_nuevo):
            return False
    return all(defecto is not None or clase.startswith("var") for _, clase, defecto in nuevos.values())


def roturas(ahora, antes):
    return [nombre for nombre, firma in antes.items() if nombre not in ahora or not admite(ahora[nombre], firma)]


if __name__ == "__main__":
    lineas = (json.dumps({nombre: firma}, ensure_ascii=False)[1:-1] for nombre, firma in superficie().items())
    (MUESTRAS / f"api-{lb.__version__}.json").write_text("{\n" + ",\n".join(lineas) + "\n}\n", "utf-8")
