"""Writing each sheet, object, table and room once in a save, and not reading again what has just been read.

A piece is filed under a digest of its data, and ``{"$": digest}`` stands wherever it is used. It leaves out the fields
that have their default, so the save also holds those defaults, as ``moldes``: a later release may have others.
"""

from __future__ import annotations

import json
from base64 import urlsafe_b64encode
from collections.abc import Callable, Mapping
from functools import cache
from hashlib import blake2s
from typing import Any, cast

import attrs
from attrs import NOTHING, Factory, fields

from ..errores import ValorInvalido
from ..fichas.conversion import EscritorDeDatos
from ..fichas.objetos import Arma, Habilidad, Objeto
from ..fichas.personaje import Personaje
from ..fichas.tabla import Tabla
from ..fichas.trampa import Trampa
from ..laberinto.escenario import Escenario, Sala
from ..laberinto.expedicion import EstadoDeSala
from ..modelo.agenda import Marco
from ..modelo.casera import Casera
from ..modelo.catalogo import Catalogo
from ..modelo.identidad import Clases, clase_llamada
from ..reglas import Reglas
from .valores import escribir_casera, leer_valor

_CLASES: dict[str, type] = {
    clase.__name__: clase
    for clase in (Arma, Objeto, Habilidad, Personaje, Trampa, Tabla, Sala, EstadoDeSala, Reglas, Catalogo, Escenario)
}
_ORDENADOS = ("monstruos", "detalles", "estados", "salas")  # a database may re-sort the keys of a JSON object
_EN_MEMORIA = 8192
_canonico = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def _huella(datos: object) -> str:
    return urlsafe_b64encode(blake2s(_canonico(datos).encode(), digest_size=9).digest()).decode()


# Writing.


class _Cita(dict[str, str]):
    """What stands for a piece. It brings the data of that piece, and of all those inside it."""

    piezas: dict[str, Any]


def ordenar(datos: Any, piezas: dict[str, Any], nombre: str = "") -> Any:
    """The data, with a note of each object's order where that matters. Its pieces are added to ``piezas``."""
    if type(datos) is _Cita:
        piezas.update(() if datos["$"] in piezas else datos.piezas)
    elif type(datos) is list:
        return [ordenar(dato, piezas) for dato in datos]
    elif type(datos) is dict and "$casera" not in datos:
        orden = {"$orden": list(datos)} if nombre in _ORDENADOS and len(datos) > 1 else {}
        return {clave: ordenar(dato, piezas, clave) for clave, dato in datos.items()} | orden
    return datos


_ESCRITOR = EscritorDeDatos()
escribir = _ESCRITOR.unstructure
_escritas: dict[int, tuple[object, _Cita]] = {}  # by identity: hashing a sheet takes as long as writing it


@cache
def _molde(clase: type) -> dict[str, Any]:
    defectos = ((c.alias, c.default) for c in fields(clase) if c.default is not NOTHING)
    simples = {nombre: valor for nombre, valor in defectos if not isinstance(valor, cast(type, Factory))}
    return {nombre: escribir(valor) for nombre, valor in simples.items() if not attrs.has(type(valor))}


def moldes(piezas: Mapping[str, Any]) -> dict[str, Any]:
    return {nombre: _molde(_CLASES[nombre]) for nombre in sorted({pieza["$de"] for pieza in piezas.values()})}


def _citar(valor: Any) -> _Cita:
    if escrita := _escritas.get(id(valor)):
        return escrita[1]
    clase = next(clase for clase in _CLASES.values() if isinstance(valor, clase))
    molde, piezas = _molde(clase), dict[str, Any]()
    campos = ((campo.alias, escribir(getattr(valor, campo.name))) for campo in fields(clase))
    datos = ordenar({"$de": clase.__name__} | {n: v for n, v in campos if n not in molde or molde[n] != v}, piezas)
    cita = _Cita({"$": _huella(datos)})
    cita.piezas = piezas | {cita["$"]: datos}
    if len(_escritas) >= _EN_MEMORIA:
        _escritas.clear()
    _escritas[id(valor)] = valor, cita
    return cita


_de_clase: Callable[[type], Callable[[Any], dict[str, Any]]] = cache(_ESCRITOR.de_clase)
for _clase in _CLASES.values():
    _ESCRITOR.register_unstructure_hook(_clase, _citar)
_ESCRITOR.register_unstructure_hook(Casera, escribir_casera)
_ESCRITOR.register_unstructure_hook(Marco, lambda marco: {"marco": marco.etiqueta, **_de_clase(type(marco))(marco)})


# Reading.

_leidas: dict[object, object] = {}
_cotejadas: dict[str, object] = {}


def _es_su_huella(huella: str, datos: object) -> bool:
    """Comparing with data that had this digest is much quicker than working it out again."""
    if huella not in _cotejadas and _huella(datos) == huella:
        if len(_cotejadas) >= _EN_MEMORIA:
            _cotejadas.clear()
        _cotejadas[huella] = datos
    return huella in _cotejadas and _cotejadas.get(huella) == datos


class Armador:
    """Turns the pieces and the house rules in a save's data into values. Format 1 has no pieces."""

    def __init__(self, guardado: Mapping[str, Any], caseras: Clases) -> None:
        self._piezas, self._moldes, self._caseras = guardado.get("piezas", {}), guardado.get("moldes", {}), caseras
        # A digest speaks for a piece only if nobody has edited the save.
        intacto = all(_es_su_huella(huella, datos) for huella, datos in self._piezas.items())
        self._leidas = _leidas if intacto else {}
        self._sello = _huella(self._moldes), caseras

    def __call__(self, datos: Any) -> Any:
        if type(datos) is list:
            return [self(dato) if type(dato) in (list, dict) else dato for dato in datos]
        if type(datos) is not dict:
            return datos
        if "$" in datos:
            return self._pieza(datos["$"])
        if "$casera" in datos:
            return leer_valor(datos["campos"], clase_llamada(datos["$casera"], self._caseras))
        claves = datos.get("$orden", datos)
        if claves is not datos and sorted([*claves, "$orden"]) != sorted(datos):
            raise ValorInvalido("guardado-incoherente", parte="$orden")
        return {clave: self(datos[clave]) for clave in claves}

    def _pieza(self, huella: str) -> object:
        pieza = self._piezas[huella]
        if (valor := self._leidas.get((huella, self._sello))) is None:
            datos = self(pieza)
            clase = _CLASES[nombre := datos.pop("$de")]
            valor = leer_valor(self._moldes[nombre] | datos, clase)
            if len(self._leidas) >= _EN_MEMORIA:
                self._leidas.clear()
            self._leidas[huella, self._sello] = valor
        return valor
