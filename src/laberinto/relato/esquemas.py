"""JSON Schemas for views, events and scenario files, derived from the classes behind them."""

from copy import deepcopy
from enum import StrEnum
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

import attrs

from .. import eventos
from ..base.plazo import Plazo
from ..base.valores import Mapa, subclases
from ..base.vocabulario import Zona
from ..dados.expresion import Dados, Expresion
from ..definiciones.lectura import DEL_ATAQUE
from ..efectos import Efecto
from ..errores import ValorInvalido
from ..fichas.objetos import Arma, Habilidad, Objeto
from ..fichas.personaje import Personaje
from ..fichas.precio import Cupo
from ..fichas.trampa import Trampa
from ..laberinto.escenario import Detalle, Sala
from ..modelo.estado import Estado
from ..notacion.blancos import Blanco, Comparacion, Hecho, Logica
from ..reglas import Reglas
from .vistas import Vista

_Esquema = dict[str, Any]

_TEXTO, _ENTERO = {"type": "string"}, {"type": "integer"}
_CANTIDAD = {"type": ["string", "integer"]}
_SIMPLES: dict[Any, _Esquema] = {
    str: _TEXTO,
    int: _ENTERO,
    bool: {"type": "boolean"},
    NoneType: {"type": "null"},
    Plazo: _TEXTO,
    Expresion: _CANTIDAD,
    Dados: _CANTIDAD,
    **dict.fromkeys((Efecto, Cupo, Blanco, Hecho, Comparacion, Logica), _TEXTO),
}


def _uno_de(*esquemas: _Esquema) -> _Esquema:
    return {"anyOf": list(esquemas)}


def _lista(de: _Esquema) -> _Esquema:
    return {"type": "array", "items": de}


def _por_nombre(de: _Esquema) -> _Esquema:
    return {"type": "object", "additionalProperties": de}


def _objeto(propiedades: _Esquema, necesarias: list[str], *, cerrado: bool) -> _Esquema:
    return {"type": "object", "properties": propiedades, "required": necesarias, "additionalProperties": not cerrado}


def _de(tipo: Any, *, archivo: bool = False) -> _Esquema:
    """A type's schema. In a file, one string may stand for a list of them."""
    origen, partes = get_origin(tipo), get_args(tipo)
    if tipo in _SIMPLES:
        return _SIMPLES[tipo]
    if origen in (Union, UnionType):
        return _uno_de(*(_de(parte, archivo=archivo) for parte in partes))
    if origen is Mapa:
        return _por_nombre(_de(partes[1], archivo=archivo))
    if origen in (tuple, frozenset):
        cada = _de(partes[0], archivo=archivo)
        return _uno_de(cada, _lista(cada)) if archivo and cada.get("type") == "string" else _lista(cada)
    if issubclass(tipo, StrEnum):
        return {"type": "string", "enum": [miembro.value for miembro in tipo]}
    # Open, because later releases may add fields.
    campos = _campos(tipo, archivo=False)
    return _objeto(campos, list(campos), cerrado=False)


def _campos(clase: type, *, archivo: bool = True, salvo: tuple[str, ...] = ()) -> _Esquema:
    campos = attrs.fields(attrs.resolve_types(clase))
    return {campo.alias: _de(campo.type, archivo=archivo) for campo in campos if campo.alias not in salvo}


def _evento() -> _Esquema:
    ramas = []
    for nombre in subclases(eventos.Evento, vars(eventos)):
        if (clase := getattr(eventos, nombre)) is not eventos.Evento:
            campos = {"evento": {"const": nombre}, **_campos(clase, archivo=False), "nombres": _por_nombre(_TEXTO)}
            ramas.append(
                {"title": nombre, "description": clase.__doc__, **_objeto(campos, list(campos), cerrado=False)}
            )
    return {"oneOf": ramas}


def _escenario() -> _Esquema:
    def seccion(campos: _Esquema, *necesarias: str) -> _Esquema:
        return _por_nombre(_objeto(campos, list(necesarias), cerrado=True))

    def citas(clase: type) -> _Esquema:
        propia = _objeto({**_campos(clase), "propio": _SIMPLES[bool]}, ["id"], cerrado=True)
        return _uno_de(_TEXTO, _lista(_uno_de(_TEXTO, propia)))

    textos = _de(tuple[str, ...], archivo=True)
    ficha = _campos(Personaje, salvo=("objetos", "habilidades")) | {
        "objetos": citas(Arma),
        "habilidades": citas(Habilidad),
    }
    ficha |= {nombre: _campos(Arma)[nombre] for nombre in DEL_ATAQUE} | {"ataque": _TEXTO}
    ficha["estados"] = _uno_de(textos, _por_nombre(_uno_de(_TEXTO, {"const": True})))
    sala = _campos(Sala, salvo=("trampas", "detalles")) | {
        "trampas": citas(Trampa),
        "detalles": seccion(_campos(Detalle)),
    }
    fila = _objeto(
        {"rango": _CANTIDAD, "desde": _ENTERO, "hasta": _ENTERO, "texto": _TEXTO, "efectos": textos, "notas": _TEXTO},
        [],
        cerrado=True,
    )
    tabla = _por_nombre(_uno_de(_TEXTO, fila)) | {"properties": {"filas": _lista(fila)}}
    opciones = {
        c.name: _de(c.type, archivo=True) | {"description": c.metadata["descripcion"]}
        for c in attrs.fields(attrs.resolve_types(Reglas))
        if "regla" in c.metadata
    }
    claves = {
        "formato": {"const": 1},
        **dict.fromkeys(("nombre", "descripcion", "region", "representante"), _TEXTO),
        **dict.fromkeys(("incluir", "objetivo"), textos),
        "reglas": _objeto({"base": {"enum": ["completa", "meikyuu", "marca"]}, **opciones}, [], cerrado=True),
        "corte": _lista(_objeto(ficha, ["id", "pv"], cerrado=True)),
        "formacion": _por_nombre(_de(Zona)),
        "rasgos": _por_nombre(_ENTERO),
        "armas": seccion(_campos(Arma), "dano"),
        "objetos": seccion(_campos(Objeto) | _campos(Arma)),
        "habilidades": seccion(_campos(Habilidad)),
        "trampas": seccion(_campos(Trampa), "efectos"),
        "estados": seccion(_campos(Estado)),
        "monstruos": seccion(ficha, "pv"),
        "tablas": _por_nombre(_uno_de(_TEXTO, tabla)),
        "salas": seccion(sala),
    }
    return _objeto(claves, [], cerrado=True)


def esquema(nombre: str) -> dict[str, Any]:
    """The JSON Schema of a ``vista``, of one ``evento`` of `vista_de_eventos`, or of an ``escenario`` file."""
    constructores = {"vista": lambda: _de(Vista), "evento": _evento, "escenario": _escenario}
    if nombre not in constructores:
        raise ValorInvalido("no-es-opcion", valor=nombre, opciones=tuple(constructores))
    cuerpo = deepcopy(constructores[nombre]())
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"laberinto: {nombre}", **cuerpo}
