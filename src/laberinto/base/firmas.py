"""Checking a rule's arguments by its annotations, so that its body can be the rule alone."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from enum import EnumType, StrEnum
from functools import cache, partial, wraps
from inspect import signature
from types import NoneType, UnionType
from typing import Annotated, Any, Protocol, TypeAlias, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from .campos import Entero, a_miembro, a_secuencia, exigir_tipo

F = TypeVar("F", bound=Callable[..., object])
_Exigencia: TypeAlias = Callable[[Any], object]

_AMPLIO = Entero(-(10**15), 10**15)
Natural: TypeAlias = Annotated[int, Entero(0, 10**15)]
Positivo: TypeAlias = Annotated[int, Entero(1, 10**15)]


def _tal_cual(valor: object) -> object:
    return valor


def _logico(campo: str, valor: object) -> object:
    return valor if valor in (True, False, None) else exigir_tipo(campo, valor, bool)


def _exigencia(campo: str, tipo: Any) -> _Exigencia:
    origen, partes = get_origin(tipo), get_args(tipo)
    if origen is Annotated or tipo is int:
        return partial((partes[1] if partes else _AMPLIO).exigir, campo)
    if tipo is bool:
        return partial(_logico, campo)
    if origen in (Union, UnionType):
        # An enumeration takes the strings that spell it. Any other choice of types is left to the function.
        primero, *otros = (parte for parte in partes if parte is not NoneType)
        una = _exigencia(campo, primero) if not otros or isinstance(primero, EnumType) else _tal_cual
        return (lambda valor: None if valor is None else una(valor)) if NoneType in partes else una
    if origen is Iterable:
        cada = _exigencia(campo, partes[0])
        return lambda valores: tuple(map(cada, a_secuencia(campo, valores)))
    if isinstance(tipo, type) and issubclass(tipo, StrEnum):
        return partial(a_miembro, tipo)
    clase = origen or tipo
    if isinstance(clase, type) and Protocol not in clase.__mro__:
        return lambda valor: valor if type(valor) is clase else exigir_tipo(campo, valor, clase)
    return _tal_cual


def regla(funcion: F) -> F:
    """Mark a rule's public function. A bad argument raises `ValorInvalido`, which names it."""

    @cache
    def exigencias() -> tuple[list[_Exigencia], dict[str, _Exigencia]]:
        tipos = get_type_hints(funcion, include_extras=True)
        por_nombre = {nombre: _exigencia(nombre, tipos[nombre]) for nombre in signature(funcion).parameters}
        return list(por_nombre.values()), por_nombre

    @wraps(funcion)
    def comprobada(*argumentos: object, **opciones: object) -> object:
        en_orden, por_nombre = exigencias()
        for nombre, valor in opciones.items():
            opciones[nombre] = por_nombre.get(nombre, _tal_cual)(valor)
        return funcion(*map(operator.call, en_orden, argumentos), *argumentos[len(en_orden) :], **opciones)

    return cast(F, comprobada)
