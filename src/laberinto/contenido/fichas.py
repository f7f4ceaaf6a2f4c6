"""Characters outside scenarios: a sheet or a whole court, to and from editable TOML."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from attrs import evolve, fields

from ..base.campos import exigir_tipo
from ..definiciones.lectura import DemasiadosFallos
from ..errores import ValorInvalido
from ..estados.catalogo import catalogo_de
from ..fichas.conversion import a_llano
from ..fichas.objetos import Usable
from ..fichas.personaje import Personaje
from ..laberinto.escenario import Escenario
from ..modelo.catalogo import Catalogo
from ..modelo.corte import Corte, a_corte, lo_que_necesitan
from ..reglas import POR_DEFECTO
from .documento import Documento
from .escenarios import leer_todo
from .texto import FORMATO, Archivo, Toml, analizar_toml, fallo, leer_archivo

_APARTE = ("miembros", "catalogo")


def personaje_de(datos: object, catalogo: Catalogo) -> Personaje:
    """A sheet that is already plain data."""
    documento, personaje = Documento(Toml({}), None, catalogo), None
    with suppress(DemasiadosFallos):
        personaje = documento.personaje((), datos)
    documento.exigir_sin_errores()
    assert personaje is not None
    return personaje


def _corte(texto: str | bytes, ruta: Path | None, escenario: Escenario | None) -> Corte:
    archivo = None if ruta is None else str(ruta)
    base = catalogo_de(escenario.reglas or POR_DEFECTO, escenario.catalogo) if escenario else None
    documento = Documento(analizar_toml(texto, archivo), ruta, base, fichas=True)
    documento.datos.pop("caseras", None)  # the court may be taken from a whole scenario
    corte = leer_todo(documento, cerrado=False).corte
    documento.exigir_sin_errores()
    if not corte:
        raise fallo(ValorInvalido("sin-fichas"), archivo)
    return evolve(corte, catalogo=lo_que_necesitan(corte, documento.propio, salvo=catalogo_de(POR_DEFECTO)))


def cargar_corte(ruta: Archivo, *, escenario: Escenario | None = None) -> Corte:
    """Read a court from a TOML file. The file may hold ``[[corte]]`` entries, as a scenario does, or a single sheet.

    :param escenario: A scenario whose objects, skills and other definitions the sheets may name.
    :raises ErrorDeArchivo: If the file cannot be read, has errors, or holds no character.
    """
    return _corte(leer_archivo(ruta), Path(ruta), escenario)


def leer_corte(texto: str | bytes, *, escenario: Escenario | None = None) -> Corte:
    """Read a court from TOML text, or from the bytes of an upload. The text cannot include other files.

    :param escenario: A scenario whose objects, skills and other definitions the sheets may name.
    :raises ErrorDeArchivo: If the text has errors, or holds no character.

    >>> corte = leer_corte('corte = [{ id = "paco", pv = 9 }, { id = "ana", pv = 7 }]')
    >>> [miembro.nombre for miembro in corte]
    ['Paco', 'Ana']
    """
    return _corte(texto, None, escenario)


def _el_unico(corte: Corte, archivo: str | None) -> Personaje:
    if len(corte) != 1:
        raise fallo(ValorInvalido("varias-fichas", cuantas=len(corte)), archivo)
    return corte[0]


def cargar_personaje(ruta: Archivo, *, escenario: Escenario | None = None) -> Personaje:
    """Read one character's sheet from a TOML file.

    :param escenario: A scenario whose objects, skills and other definitions the sheet may name.
    :raises ErrorDeArchivo: If the file cannot be read, has errors, or does not hold exactly one character.
    """
    return _el_unico(cargar_corte(ruta, escenario=escenario), str(ruta))


def leer_personaje(texto: str | bytes, *, escenario: Escenario | None = None) -> Personaje:
    """Read one character's sheet from TOML text, or from the bytes of an upload.

    :param escenario: A scenario whose objects, skills and other definitions the sheet may name.
    :raises ErrorDeArchivo: If the text has errors, or does not hold exactly one character.

    >>> paco = leer_personaje('''
    ... id = "paco"
    ... pv = 9
    ... objetos = ["espada"]
    ... ''')
    >>> paco.pv, paco.armas[0].id
    (9, 'espada')
    """
    return _el_unico(leer_corte(texto, escenario=escenario), None)


def _texto(valor: str) -> str:
    # JSON's strings are TOML's, but for a raw DEL. Reading composes accents, so loose ones are escaped.
    escrito = json.dumps(valor, ensure_ascii=False)
    delicados = "\x7f" if unicodedata.is_normalized("NFC", escrito) else "[^ -~]"
    return re.sub(delicados, lambda letra: f"\\U{ord(letra[0]):08x}", escrito)


def _toml(valor: object) -> str:
    if isinstance(valor, str):
        return _texto(valor)
    if isinstance(valor, dict):
        return "{ " + ", ".join(_pares(valor)) + " }"
    if isinstance(valor, list):
        if any(isinstance(uno, dict) for uno in valor):
            return "[\n" + "".join(f"  {_toml(uno)},\n" for uno in valor) + "]"
        return f"[{', '.join(map(_toml, valor))}]"
    return json.dumps(True if valor is None else valor)  # None is a condition with no countdown


def _clave(nombre: str) -> str:
    return nombre if re.fullmatch("[A-Za-z0-9_-]+", nombre) else _texto(nombre)


def _pares(datos: Mapping[str, object]) -> list[str]:
    return [f"{_clave(nombre)} = {_toml(valor)}" for nombre, valor in datos.items()]


def _usable(usable: Usable, definidos: Mapping[str, Usable]) -> object:
    """A bundled thing is written as its id; any other in full, and safe from whatever else has its id."""
    return usable.id if definidos.get(usable.id) == usable else {**a_llano(usable, breve=True), "propio": True}


def _ficha(personaje: Personaje) -> list[str]:
    ficha, catalogo = a_llano(exigir_tipo("personaje", personaje, Personaje), breve=True), catalogo_de(POR_DEFECTO)
    for seccion in ("objetos", "habilidades"):
        if seccion in ficha:
            ficha[seccion] = [_usable(usable, getattr(catalogo, seccion)) for usable in getattr(personaje, seccion)]
    if personaje.estados and not any(personaje.estados.values()):
        ficha["estados"] = list(personaje.estados)
    return _pares(ficha)


def _definiciones(catalogo: Catalogo) -> Iterator[str]:
    for seccion in fields(Catalogo):
        for id, cosa in getattr(catalogo, seccion.name).items():
            yield from ("", f"[{seccion.name}.{_clave(id)}]")
            yield from _ficha(cosa) if isinstance(cosa, Personaje) else _pares(a_llano(cosa, breve=True))


def escribir_personaje(personaje: Personaje) -> str:
    """Write a character's sheet as TOML text, which `leer_personaje` reads back as an equal character.

    >>> print(escribir_personaje(Personaje("paco", pv=9, valor=2)), end="")
    formato = 1
    id = "paco"
    pv = 9
    valor = 2
    """
    return "\n".join([f"formato = {FORMATO}", *_ficha(personaje), ""])


def escribir_corte(corte: Corte | Iterable[Personaje]) -> str:
    """Write a court as TOML text, which `leer_corte` reads back as an equal court.

    :param corte: A `Corte`, such as the one that came home from an expedition, or a list of characters.

    >>> corte = Corte([Personaje("paco", pv=9)], rasgos={"oro": 20})
    >>> leer_corte(escribir_corte(corte)) == corte
    True
    """
    corte = a_corte(corte)
    cabecera = {nombre: valor for nombre, valor in a_llano(corte, breve=True).items() if nombre not in _APARTE}
    fichas = (linea for miembro in corte for linea in ("", "[[corte]]", *_ficha(miembro)))
    return "\n".join([f"formato = {FORMATO}", *_pares(cabecera), *fichas, *_definiciones(corte.catalogo), ""])
