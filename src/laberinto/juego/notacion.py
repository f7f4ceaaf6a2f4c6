"""Reading an action's text. The grammar of each action comes from its fields."""

from __future__ import annotations

import json
import re
from typing import Any

from attrs import NOTHING, Attribute, fields

from .. import acciones
from ..acciones import Accion, Intervencion, Maniobrar
from ..base.nombres import clave, parecido
from ..contenido.fichas import personaje_de
from ..contenido.texto import analizar_json, analizar_toml
from ..errores import AccionIlegal, ErrorDeLaberinto
from ..modelo.juego import Juego
from ..motor.apoyo import maniobras
from .nombres import candidatos, desconocido, nombrado, reconocer

MAX_LARGO = 2000
MAX_LARGO_DEL_NARRADOR = 100_000

_CLASES: list[type[Accion]] = [getattr(acciones, nombre) for nombre in acciones.__all__]
VERBOS = {clase.verbo: clase for clase in _CLASES if "verbo" in vars(clase) and clase is not Maniobrar}

_CON_IGUAL = re.compile(r"(\w+)\s*=\s*")
_CITA = re.compile(r'"(?:[^"\\]|\\.)*"', re.DOTALL)
_CUALQUIER_CITA = re.compile(f"{_CITA.pattern}|«[^»]*»|“[^”]*”", re.DOTALL)
_NO_POSICIONALES = ("bandera", "puntos", "objetos", "maniobra", "texto", "efectos", "ficha", "fragmento")


def sintaxis(clase: type[Accion]) -> str:
    """How an action is written, for errors and for the manual."""
    partes = [clase.verbo]
    for campo in fields(clase):
        nombre, forma = campo.name, campo.metadata["forma"]
        formas = {"bandera": nombre, "puntos": f"{nombre}=N", "objetos": f"{nombre}=OBJETO,…", "ruta": "SALA …"}
        hueco = (formas | {"texto": '"TEXTO"', "ficha": "{FICHA}"}).get(forma, nombre.upper())
        partes += [] if forma == "maniobra" else [hueco if campo.default is NOTHING else f"[{hueco}]"]
    return " ".join(partes)


def verbo_de(juego: Juego, texto: str, *, narrador: bool) -> tuple[type[Accion], dict[str, Any], str]:
    """The kind of action that a text starts with, the values that its verb sets, and the rest."""
    if len(texto) > (limite := MAX_LARGO_DEL_NARRADOR if narrador else MAX_LARGO):
        raise AccionIlegal("demasiado-largo", limite=limite)
    caseros = {clave(m.verbo): m.verbo for p in juego.personajes for _, m in maniobras(juego, p)}
    for cuantas in (3, 2, 1):
        *palabras, resto = (texto.split(None, cuantas) + [""] * (cuantas + 1))[: cuantas + 1]
        verbo = clave(" ".join(palabras))
        if clase := VERBOS.get(verbo):
            if issubclass(clase, Intervencion) and not narrador:
                raise AccionIlegal("solo-el-narrador")
            return clase, {}, resto
        if verbo in caseros:
            return Maniobrar, {"maniobra": caseros[verbo]}, resto
    publicos = [verbo for verbo, clase in VERBOS.items() if narrador or not issubclass(clase, Intervencion)]
    raise AccionIlegal("verbo-desconocido", valor=verbo, parecido=parecido(verbo, [*publicos, *caseros]))


def analizar(juego: Juego, texto: str, *, narrador: bool) -> Accion:
    clase, valores, resto = verbo_de(juego, texto, narrador=narrador)
    try:
        if issubclass(clase, Intervencion):
            resto = _leer_textos(juego, clase, resto, valores)
        resto, listas = _leer_opciones(clase, resto, valores)
        _leer_posicionales(juego, clase, resto.split(), valores)
        for nombre, lista in listas.items():
            opciones = candidatos(juego, "objetos", {"actor": valores["actor" if nombre == "da" else "objetivo"]})
            valores[nombre] = [nombrado(uno.split(), opciones) for uno in lista.split(",")]
        return clase(**valores)
    except ErrorDeLaberinto as error:
        rechazo = error if isinstance(error, AccionIlegal) else AccionIlegal("por-causa", causa=error)
        # An override breaks no rule, and the players' legal actions are no answer to it.
        contexto = {"permitidas": ()} if issubclass(clase, Intervencion) else {"regla": clase.regla}
        raise AccionIlegal(rechazo.codigo, **{**contexto, **rechazo.datos}) from rechazo.datos.get("causa")


def _mal_escrita(clase: type[Accion]) -> AccionIlegal:
    return AccionIlegal("accion-mal-escrita", forma=sintaxis(clase))


def _leer_opciones(clase: type[Accion], resto: str, valores: dict[str, Any]) -> tuple[str, dict[str, str]]:
    """Take out the flags and the ``name=value`` pairs. Lists of objects are returned unread."""
    formas = {campo.name: campo.metadata["forma"] for campo in fields(clase)}
    banderas = [palabra for palabra in resto.split() if formas.get(clave(palabra)) == "bandera"]
    valores |= dict.fromkeys(map(clave, banderas), True)
    resto, *pares = _CON_IGUAL.split(" ".join(palabra for palabra in resto.split() if palabra not in banderas))
    listas = {}
    for nombre, valor in zip(map(clave, pares[::2]), pares[1::2], strict=True):
        numero, _, sobra = valor.partition(" ")
        if formas.get(nombre) == "objetos" and nombre not in listas:
            listas[nombre] = valor
        elif formas.get(nombre) == "puntos" and nombre not in valores and re.fullmatch(r"[0-9]{1,3}", numero):
            valores[nombre], resto = int(numero), f"{resto} {sobra}"
        else:
            raise _mal_escrita(clase)
    return resto, listas


def _leer_posicionales(juego: Juego, clase: type[Accion], palabras: list[str], valores: dict[str, Any]) -> None:
    """Ids alone first, so that what ``str`` wrote always reads back as it was; then names too."""
    campos = [campo for campo in fields(clase) if campo.metadata["forma"] not in _NO_POSICIONALES]
    try:
        valores |= _emparejar(juego, clase, campos, palabras, exacto=True)
    except AccionIlegal:
        valores |= _emparejar(juego, clase, campos, palabras, exacto=False)


def _emparejar(
    juego: Juego, clase: type[Accion], campos: list[Attribute[Any]], palabras: list[str], *, exacto: bool
) -> dict[str, Any]:
    leidos: dict[str, Any] = {}
    sin_leer: AccionIlegal | None = None
    for campo in campos:
        forma, necesario = campo.metadata["forma"], campo.default is NOTHING
        if not palabras:
            if necesario:
                raise _mal_escrita(clase)
            continue
        if forma == "ruta":
            return {campo.name: _leer_ruta(juego, palabras, exacto=exacto)}
        opciones = candidatos(juego, forma, leidos)
        # Of the trasgos, an attack means those who are still in the fight.
        vivos = [p.id for p in juego.combatientes()] if clase is acciones.Atacar and not exacto else []
        if hallado := reconocer(palabras, opciones, exacto=exacto, preferidas=vivos):
            leidos[campo.name], palabras, sin_leer = hallado[0], palabras[hallado[1] :], None
        elif necesario:
            raise desconocido(palabras[:1], opciones)
        else:
            sin_leer = sin_leer or desconocido(palabras, opciones)
    if palabras:
        raise sin_leer or _mal_escrita(clase)
    return leidos


def _leer_ruta(juego: Juego, palabras: list[str], *, exacto: bool) -> list[str]:
    """A word that names no known room is kept as typed: the refusal must not tell whether it exists."""
    ruta: list[str] = []
    while palabras:
        hallada = reconocer(palabras, candidatos(juego, "sala", {"desde": ruta[-1]} if ruta else {}), exacto=exacto)
        if hallada is None and exacto:
            raise desconocido(palabras, {})
        sala, cuantas = hallada or reconocer(palabras, candidatos(juego, "conocida", {})) or (palabras[0], 1)
        ruta, palabras = [*ruta, sala], palabras[cuantas:]
    return ruta


def _leer_textos(juego: Juego, clase: type[Accion], resto: str, valores: dict[str, Any]) -> str:
    """The parts of an override that are not words: effects, a quoted text, a sheet or a fragment."""
    if clase is acciones.Imponer:
        valores["efectos"] = resto
        return "" if resto else "?"
    if clase is acciones.Ampliar:
        valores["fragmento"] = _sin_comillas(resto.strip()) if _CITA.fullmatch(resto.strip()) else resto
        return "" if resto else "?"
    if clase is acciones.Improvisar:
        if not (cita := _CUALQUIER_CITA.search(resto)):
            raise _mal_escrita(clase)
        valores |= {"texto": _sin_comillas(cita[0]), "efectos": resto[cita.end() :]}
        return resto[: cita.start()]
    if clase is acciones.Incorporar:
        if not 0 <= (inicio := resto.find("{")) < (fin := resto.rfind("}") + 1):
            raise _mal_escrita(clase)
        valores["personaje"] = _leer_ficha(juego, resto[inicio:fin])
        return f"{resto[:inicio]} {resto[fin:]}"
    return resto


def _sin_comillas(cita: str) -> str:
    try:
        return str(json.loads(cita, strict=False)) if cita[0] == '"' else cita[1:-1]
    except ValueError:
        raise AccionIlegal("falta-texto") from None


def _leer_ficha(juego: Juego, texto: str) -> object:
    """A sheet as ``str`` writes it, in JSON, or as people type it, in a TOML inline table."""
    datos = analizar_json(texto) if re.match(r'\{\s*"[^"]*"\s*:', texto) else analizar_toml(f"ficha = {texto}")["ficha"]
    return personaje_de(datos, juego.catalogo)
