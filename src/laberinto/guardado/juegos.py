"""A game as the data of a save, whole or as what differs from another."""

import json
from functools import lru_cache
from typing import Any

import attrs

from ..combate.inicio import Combate
from ..errores import ValorInvalido
from ..laberinto.escenario import Escenario, Sala
from ..laberinto.expedicion import Desenlace, Expedicion
from ..modelo.catalogo import Catalogo
from ..modelo.juego import Juego
from ..reglas import Reglas
from .coherencia import exigir_coherente
from .valores import Clases, con_caseras, con_orden, escribir_valor, leer_valor

JUEGOS: dict[str, type[Juego]] = {"combate": Combate, "expedicion": Expedicion}
_CONSTANTES: dict[str, type] = {"reglas": Reglas, "catalogo": Catalogo, "escenario": Escenario}
_BANDOS = {"corte", "enemigos"}


@lru_cache(maxsize=32)
def _escribir_constante(valor: Reglas | Catalogo | Escenario) -> Any:
    datos = escribir_valor(valor)
    if isinstance(valor, Escenario):  # their order numbers the monsters, and a JSON object's may be lost
        datos["salas"] = list(datos["salas"].values())
    return con_orden(datos)


def _escribir_posicion(juego: Juego, salvo: Juego | None = None) -> dict[str, Any]:
    campos = [campo for campo in attrs.fields(type(juego)) if campo.name not in _CONSTANTES]
    valores = {campo.alias: getattr(juego, campo.name) for campo in campos}
    if salvo is not None:
        valores = {c.alias: valores[c.alias] for c in campos if valores[c.alias] != getattr(salvo, c.name)}
        for bando in valores.keys() & _BANDOS:
            valores[bando] = tuple(p.id if salvo._fichas.get(p.id) == p else p for p in valores[bando])
    return {nombre: escribir_valor(valor) for nombre, valor in valores.items()}


def escribir_juego(juego: Juego, salvo: Juego | None = None) -> dict[str, Any]:
    """``salvo`` is another game in the same save. A field that it shares is left out, and a sheet is just its id."""
    datos: dict[str, Any] = con_orden(_escribir_posicion(juego, salvo))
    for nombre in _CONSTANTES:
        if (valor := getattr(juego, nombre, None)) != getattr(salvo, nombre, None):
            datos[nombre] = _escribir_constante(valor)
    return datos


def tipo_de(juego: Juego) -> str:
    for tipo, clase in JUEGOS.items():
        if isinstance(juego, clase):
            return tipo
    raise ValorInvalido("no-es-juego", tipo=type(juego).__name__)


@lru_cache(maxsize=32)
def _leer_constante(texto: str, clase: type, caseras: Clases) -> Any:
    datos = con_caseras(texto, caseras)
    if clase is Escenario:
        datos["salas"] = {sala.id: sala for sala in leer_valor(datos["salas"], tuple[Sala, ...])}
    return leer_valor(datos, clase)


def _leer_definiciones(datos: dict[str, Any], caseras: Clases) -> dict[str, Any]:
    """The fields of a game that can hold house rules or conditions."""
    leidas = {n: _leer_constante(json.dumps(datos[n]), tipo, caseras) for n, tipo in _CONSTANTES.items() if n in datos}
    if datos.get("desenlace"):
        leidas["desenlace"] = leer_valor(con_caseras(json.dumps(datos["desenlace"]), caseras), Desenlace)
    return leidas


def leer_juego(datos: dict[str, Any], clase: type[Juego], caseras: Clases) -> Juego:
    juego = leer_valor(datos | _leer_definiciones(datos, caseras), clase)
    exigir_coherente(juego)
    return juego


def leer_cambios(datos: dict[str, Any], base: Juego, caseras: Clases) -> Juego:
    """Another game of the save, from what differs."""
    tipos: dict[str, Any] = {campo.alias: campo.type for campo in attrs.fields(type(base))}
    fichas = {b: [base._fichas[p] if isinstance(p, str) else p for p in datos[b]] for b in datos.keys() & _BANDOS}
    leidas = _leer_definiciones(datos, caseras)
    cambios = {n: leer_valor(valor, tipos[n]) for n, valor in (datos | fichas).items() if n not in leidas}
    juego = attrs.evolve(base, **cambios, **leidas)
    exigir_coherente(juego, con_salas=not _CONSTANTES.keys().isdisjoint(datos))
    return juego
