"""A game as the data of a save, whole or as what differs from another."""

from __future__ import annotations

from typing import Any

import attrs

from ..base.campos import exigir_tipo
from ..combate.inicio import Combate
from ..errores import ValorInvalido
from ..laberinto.escenario import Sala
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from .coherencia import exigir_coherente
from .piezas import Armador, escribir, ordenar
from .valores import leer_valor

JUEGOS: dict[str, type[Juego]] = {"combate": Combate, "expedicion": Expedicion}
_BANDOS = {"corte", "enemigos"}


def escribir_juego(juego: Juego, piezas: dict[str, Any], salvo: Juego | None = None) -> Any:
    """``salvo`` is another game in the same save. A field that it shares is left out."""
    valores = ((c, getattr(juego, c.name)) for c in attrs.fields(type(juego)))
    propios = ((c, v) for c, v in valores if salvo is None or (v is not (otro := getattr(salvo, c.name)) and v != otro))
    return ordenar({campo.alias: escribir(valor) for campo, valor in propios}, piezas)


def tipo_de(juego: Juego) -> str:
    for tipo, clase in JUEGOS.items():
        if isinstance(juego, clase):
            return tipo
    raise ValorInvalido("no-es-juego", tipo=type(juego).__name__)


def _armado(datos: dict[str, Any], armar: Armador) -> dict[str, Any]:
    """Format 1 has a scenario's rooms in a list."""
    datos = exigir_tipo("juego", armar(datos), dict)
    if isinstance(escenario := datos.get("escenario"), dict) and isinstance(escenario["salas"], list):
        escenario["salas"] = {sala.id: sala for sala in leer_valor(escenario["salas"], tuple[Sala, ...])}
    return datos


def leer_juego(datos: dict[str, Any], clase: type[Juego], armar: Armador) -> Juego:
    juego = leer_valor(_armado(datos, armar), clase)
    exigir_coherente(juego)
    return juego


def leer_cambios(datos: dict[str, Any], base: Juego, armar: Armador) -> Juego:
    """Another game of the save, from what differs. In format 1, a sheet that is the same is just its id."""
    tipos: dict[str, Any] = {campo.alias: campo.type for campo in attrs.fields(type(base))}
    datos = _armado(datos, armar)
    datos |= {b: [base._fichas[p] if isinstance(p, str) else p for p in datos[b]] for b in datos.keys() & _BANDOS}
    juego = attrs.evolve(base, **{nombre: leer_valor(valor, tipos[nombre]) for nombre, valor in datos.items()})
    exigir_coherente(juego)
    return juego
