"""The manual's reference tables, from the code and from `reglamento.toml` and `efectos.toml`."""

import inspect
import pkgutil
import re
import tomllib
from collections.abc import Iterable, Iterator
from enum import Enum
from pathlib import Path
from typing import Any

import attrs

import laberinto as lb
from laberinto import errores
from laberinto.modelo import agenda
from laberinto.notacion import gramatica

DOCS = Path(__file__).parent
REGLAMENTO = tomllib.loads((DOCS / "reglamento.toml").read_text("utf-8"))
EFECTOS = tomllib.loads((DOCS / "efectos.toml").read_text("utf-8"))
OPCIONES = [campo for campo in attrs.fields(lb.Reglas) if "regla" in campo.metadata]
CAPITULOS = {
    "T": "Time",
    "E": "Opening an encounter",
    "P": "Checks",
    "Z": "The battlefield",
    "C": "Combat",
    "H": "Harm",
    "L": "The labyrinth",
    "S": "Conditions",
}
LIMITES = {
    "Dice notation": {
        "dados.notacion.MAX_LARGO": "Characters in an expression",
        "dados.notacion.MAX_PROFUNDIDAD": "Nested parentheses",
        "dados.notacion.MAX_DADOS": "Dice in an expression",
        "dados.notacion.MAX_CARAS": "Faces of a die",
        "dados.notacion.MAX_DIGITOS": "Digits in a number",
        "dados.nodos.MAX_EXPLOSIONES": "Explosions of one die, after which it stops",
    },
    "Values": {
        "base.campos.MAX_CIFRA": "Size of a figure, such as pv",
        "base.campos.MAX_ID": "Characters in an id",
        "base.campos.MAX_NOMBRE": "Characters in a name",
        "base.campos.MAX_TEXTO": "Characters in a description",
        "fichas.personaje.MAX_OBJETOS": "Objects that one character carries",
        "fichas.personaje.MAX_PERSONAJES": "Characters on a side",
        "fichas.tabla.MAX_FILAS": "Rows of a table",
        "fichas.tabla.MAX_TOTALES": "Different totals of a table's dice",
    },
    "Play": {
        "juego.notacion.MAX_LARGO": "Characters in a player's action",
        "juego.notacion.MAX_LARGO_DEL_NARRADOR": "Characters in the Narrador's action",
        "notacion.lenguaje.MAX_LARGO": "Characters in a text of effects",
        "notacion.lenguaje.MAX_BLOQUES": "Nested blocks of effects",
        "notacion.lenguaje.MAX_BLOQUES_EN_VALORES": "Nested blocks of effects that are built as values",
        "motor.ciclo.MAX_MARCOS": "Effects and other frames resolved in one step",
        "relato.etiquetas.MAX_ETIQUETA": "Characters in a button's label, after which it is shortened",
        "mesa.guardado.MAX_CARACTERES": "Characters in a save",
    },
    "Content files": {
        "contenido.texto.MAX_BYTES": "Bytes in a file",
        "contenido.texto.MAX_ANIDAMIENTO": "Levels of nesting",
        "contenido.documento.MAX_ARCHIVOS": "Files included",
        "definiciones.lectura.MAX_DEFINICIONES": "Definitions in a section",
        "laberinto.escenario.MAX_SALAS": "Rooms",
        "contenido.salas.MAX_MONSTRUOS": "Monsters in a scenario",
        "contenido.tablas.archivos.MAX_LINEAS": "Lines in a CSV or Markdown table file",
        "contenido.tablas.celdas.MAX_LINEA": "Characters in one of those lines",
        "contenido.tablas.celdas.MAX_COLUMNAS": "Columns in one of those lines",
        "contenido.tablas.markdown.MAX_CELDAS": "Cells in a Markdown file",
        "fichas.conversion.MAX_FALLOS": "Problems reported at once",
    },
    "Odds": {
        "analisis.distribucion.PRESUPUESTO": "Runs of `distribucion` (its `presupuesto`, by default)",
        "analisis.distribucion.MAX_TIRADAS": "Dice followed in one run",
        "mesa.guardado.MAX_PUNTOS": "Decisions that a restored `Partida` undoes with no replay",
        "estados.solitario.MAX_ESPERAS": "Questions answered in one preview, or in one call of a module on its own",
        "analisis.solucion.PRESUPUESTO": "Steps of `probabilidad_victoria` (its `presupuesto`, by default)",
        "analisis.simulacion.MAX_PASOS": "Actions in one simulated game (`max_pasos`, by default)",
    },
}


def hallar(nombre: str) -> Any:
    """What `prueba`, `zonas.camino` or `motor.ciclo.MAX_MARCOS` names inside the package."""
    return pkgutil.resolve_name(f"laberinto.{nombre}")


def ruta_publica(nombre: str) -> str:
    """A link to where the API page has a public name, shown as it was written."""
    resto = nombre.partition(".")[2]
    tambien_arriba = resto in lb.__all__ and getattr(lb, resto) is hallar(nombre)
    return f"{nombre} <laberinto.{resto if tambien_arriba else nombre}>"


def _prosa(texto: str | None) -> str:
    """A docstring as one line of Markdown."""
    return re.sub(r"`~(?:\w+\.)*", "`", " ".join((texto or "").split()).replace("``", "`"))


def _tabla(cabecera: str, filas: Iterable[Iterable[str]]) -> str:
    lineas = [cabecera, "|".join("---" for _ in cabecera.split("|"))]
    lineas += [" | ".join(celda.replace("|", r"\|") for celda in fila) for fila in filas]
    return "".join(f"| {linea} |\n" for linea in lineas)


def _codigo(nombres: Iterable[str]) -> str:
    return ", ".join(f"`{nombre}`" for nombre in nombres)


def _regla(id: str) -> str:
    return f"[{id}](#regla-{id.lower()})" if id in REGLAMENTO else id


def _clases(modulo: Any, base: type) -> list[Any]:
    """A module's public subclasses of ``base``, in the order of its source."""
    return [c for n, c in vars(modulo).items() if n in modulo.__all__ and isinstance(c, type) and issubclass(c, base)]


def _valor(valor: object) -> str:
    if isinstance(valor, bool | int):
        return str(valor).lower()
    return f'"{lb.efectos.escribir(valor) if isinstance(valor, tuple) else valor}"'


def reglamento() -> Iterator[str]:
    for id, regla in REGLAMENTO.items():
        if id[1:] == "1":
            yield f"## {CAPITULOS[id[0]]}"
        yield f"(regla-{id.lower()})=\n### {id}. {regla['titulo']}"
        for clave, rotulo in (("juegos", "From the games"), ("nuestro", "Our ruling")):
            if clave in regla:
                yield f"**{rotulo}.** {regla[clave]}"
        if opciones := [f"{c.name} = {_valor(c.default)}" for c in OPCIONES if c.metadata["regla"] == id]:
            yield f"*Options:* {_codigo(opciones)}"
        yield "*Functions:* " + ", ".join(f"{{py:obj}}`{ruta_publica(nombre)}`" for nombre in regla["codigo"].split())


def opciones() -> Iterator[str]:
    filas = (
        (f"`{c.name}`", f"`{_valor(c.default)}`", _regla(c.metadata["regla"]), _prosa(c.metadata["descripcion"]))
        for c in OPCIONES
    )
    yield _tabla("Option | Default | Rule | Meaning", filas)


def acciones() -> Iterator[str]:
    a = lb.acciones
    grupos = {
        "Of one character": a.Individual,
        "Joint decisions of the court": a.Conjunta,
        "The Narrador's rulings": a.DelNarrador,
        "The Narrador's overrides": a.Intervencion,
    }
    for titulo, base in grupos.items():
        clases = [c for c in _clases(a, base) if base in c.__bases__ and "verbo" in vars(c)]
        filas = ((f"`{gramatica.sintaxis(c)}`", f"`{c.__name__}`", _regla(c.regla), _prosa(c.__doc__)) for c in clases)
        yield f"## {titulo}"
        yield _tabla("Text | Class | Rule | Meaning", filas)


def eventos() -> Iterator[str]:
    filas = (
        (f"`{c.__name__}`", _codigo(f.name for f in attrs.fields(c) if f.name != "audiencia"), _prosa(c.__doc__))
        for c in _clases(lb.eventos, lb.Evento)
        if c is not lb.Evento
    )
    yield _tabla("Event | Fields | Meaning", filas)


def efectos(idioma: str) -> Iterator[str]:
    filas = []
    for verbo, clase in lb.efectos.VERBOS.items():
        datos = EFECTOS["efectos"][verbo]
        sentido = datos["es"] if idioma == "es" else f"{_prosa(clase.__doc__)} (`{clase.__name__}`)"
        filas.append((f"`{gramatica.sintaxis(clase)}`", sentido, f"`{datos['ejemplo']}`"))
    yield _tabla("Forma | Qué hace | Ejemplo" if idioma == "es" else "Form | Meaning | Example", filas)


def vocabulario(seccion: str, idioma: str) -> Iterator[str]:
    filas = ((_codigo(nombres.split("; ")), textos[idioma]) for nombres, textos in EFECTOS[seccion].items())
    yield _tabla("Se escribe | Significa" if idioma == "es" else "Written | Meaning", filas)


def codigos() -> Iterator[str]:
    filas = (
        (f"`{codigo}`", _regla(textos.get("regla", "")), re.sub(r"([\\`*_<\[\]])", r"\\\1", textos["en"]))
        for codigo, textos in sorted(errores._codigos().items())
    )
    yield _tabla("Code | Rule | English message", filas)


def limites() -> Iterator[str]:
    for titulo, grupo in LIMITES.items():
        yield f"## {titulo}"
        yield _tabla("What | At most", ((que, f"{hallar(nombre):,}") for nombre, que in grupo.items()))


def marcos() -> Iterator[str]:
    filas = (
        (f"`{c.etiqueta}`", _codigo(f.alias for f in attrs.fields(c)), _prosa(c.__doc__))
        for c in agenda.MARCOS.values()
    )
    yield _tabla("`marco` | Fields | Meaning", filas)


def _directiva(nombre: str, cosa: Any) -> str:
    if not isinstance(cosa, type):
        return f".. autofunction:: {nombre}\n"
    opciones = "   :members:\n" + "   :undoc-members:\n" * issubclass(cosa, Enum)
    return f".. auto{'exception' if issubclass(cosa, Exception) else 'class'}:: {nombre}\n{opciones}"


def api() -> Iterator[str]:
    publicos = {nombre: getattr(lb, nombre) for nombre in lb.__all__}
    modulos = {nombre: cosa for nombre, cosa in publicos.items() if inspect.ismodule(cosa)}
    secciones = {
        "Functions": ("laberinto", {n: c for n, c in publicos.items() if not isinstance(c, type) and n not in modulos}),
        "Classes": ("laberinto", {n: c for n, c in publicos.items() if isinstance(c, type)}),
    }
    for nombre, modulo in modulos.items():
        propios = {n: c for n in modulo.__all__ if (c := getattr(modulo, n)) is not publicos.get(n)}
        secciones[f"`laberinto.{nombre}`"] = (modulo.__name__, propios)
    for titulo, (ruta, cosas) in secciones.items():
        directivas = "\n".join(_directiva(n, c) for n, c in cosas.items() if callable(c))
        yield f"## {titulo}"
        if datos := [n for n, c in cosas.items() if not callable(c)]:
            yield f"Constants: {_codigo(datos)}."
        yield f"```{{eval-rst}}\n.. currentmodule:: {ruta}\n\n{directivas}```"


def paginas() -> dict[str, str]:
    """Each generated file's text, by its name."""
    partes = {f.__name__: f() for f in (reglamento, opciones, acciones, eventos, codigos, limites, marcos, api)}
    for idioma in ("en", "es"):
        partes[f"efectos-{idioma}"] = efectos(idioma)
        partes |= {f"{s}-{idioma}": vocabulario(s, idioma) for s in ("blancos", "filtros", "hechos", "cifras")}
    return {f"{nombre}.md": "\n\n".join(bloques) + "\n" for nombre, bloques in partes.items()}


def escribir() -> None:
    carpeta = DOCS / "_generado"
    carpeta.mkdir(exist_ok=True)
    for nombre, texto in paginas().items():
        if not (ruta := carpeta / nombre).exists() or ruta.read_text("utf-8") != texto:
            ruta.write_text(texto, "utf-8")
