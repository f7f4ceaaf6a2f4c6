"""Plain data to values and back, for files and saves. Reading reports every fault, with its keys."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Any, TypeVar, get_args, get_origin

import attrs
from cattrs import Converter
from cattrs.errors import (
    BaseValidationError,
    ClassValidationError,
    ForbiddenExtraKeysError,
    IterableValidationError,
    IterableValidationNote,
)
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from ..base import campos
from ..base.nombres import clave, parecido
from ..base.plazo import Plazo
from ..base.valores import VACIO, Mapa
from ..dados.expresion import Dados, Expresion, a_expresion
from ..efectos import Efecto, a_efectos
from ..errores import ErrorDeLaberinto, ValorInvalido
from ..notacion.lenguaje import a_plazo
from .objetos import Arma, Objeto

T = TypeVar("T")
Ruta = tuple[str | int, ...]
Fallo = tuple[Ruta, ErrorDeLaberinto]

MAX_FALLOS = 100


def nombre_de_clave(texto: str) -> str:
    """The field that a key of a file means: ``"Sabiduría"`` is ``sabiduria``."""
    return clave(texto).replace("-", "_")


def no_es(valor: object, codigo: str) -> ValorInvalido:
    return ValorInvalido(codigo, valor=repr(valor) if isinstance(valor, str) else valor)


def con_claves_llanas(datos: object) -> dict[str, Any]:
    if not isinstance(datos, Mapping):
        raise no_es(datos, "se-esperaba-tabla")
    campos.exigir_distintos(datos)
    return {nombre_de_clave(nombre): valor for nombre, valor in datos.items()}


def _simple(tipo: type, codigo: str) -> Callable[[Any, Any], Any]:
    def leer(valor: Any, _: Any) -> Any:
        if type(valor) is not tipo:
            raise no_es(valor, codigo)
        return valor

    return leer


def _cada_uno(pares: Iterable[tuple[Any, Any]], leer: Callable[[Any], T], tipo: Any) -> list[T]:
    leidos, errores = [], []
    for lugar, valor in pares:
        try:
            leidos.append(leer(valor))
        except (ErrorDeLaberinto, BaseValidationError) as error:
            error.add_note(IterableValidationNote("", lugar, tipo))
            errores.append(error)
            if len(errores) > MAX_FALLOS:
                break
    if errores:
        raise IterableValidationError("", errores, tipo)
    return leidos


def _leer_coleccion(valor: Any, tipo: Any) -> Any:
    contenedor, partes = get_origin(tipo), get_args(tipo)
    if isinstance(valor, str) and isinstance(partes[0], type) and issubclass(partes[0], str):
        valor = [valor]
    if not isinstance(valor, list | tuple):
        raise no_es(valor, "se-esperaba-lista")
    if contenedor is tuple and partes[-1] is not Ellipsis:
        if len(valor) != len(partes):
            raise no_es(valor, "se-esperaba-lista")
        return tuple(map(LECTOR.structure, valor, partes))
    return contenedor(_cada_uno(enumerate(valor), lambda uno: LECTOR.structure(uno, partes[0]), tipo))


def _leer_mapa(valor: Any, tipo: Any) -> Mapa[str, Any]:
    if isinstance(valor, Mapa):
        return valor
    de_valor = get_args(tipo)[1]
    if de_valor == Plazo | None and not isinstance(valor, Mapping):  # conditions, as a list of ids
        valor = dict.fromkeys(LECTOR.structure(valor, tuple[str, ...]))
    if not isinstance(valor, Mapping):
        raise no_es(valor, "se-esperaba-tabla")
    if de_valor == Plazo | None:  # TOML has no null
        valor = {estado: None if plazo is True else plazo for estado, plazo in valor.items()}
    leidos = _cada_uno(valor.items(), lambda uno: LECTOR.structure(uno, de_valor), tipo)
    return Mapa(zip(valor, leidos, strict=True)) or VACIO


def _leer_campo(campo: attrs.Attribute[Any]) -> Callable[[Any, Any], Any]:
    """Validating here, not only in the constructor, is what finds every bad field at once."""

    def leer(valor: Any, _: Any) -> Any:
        leido = LECTOR.structure(valor, campo.type or Any)
        if campo.validator and not campo.converter:
            campo.validator(None, campo, leido)
        return campo.converter(leido) if callable(campo.converter) else leido

    return leer


def lector_de(clase: type[Any]) -> Callable[[Any, Any], Any]:
    propios = {
        campo.name: override(struct_hook=_leer_campo(campo)) for campo in attrs.fields(attrs.resolve_types(clase))
    }
    opciones: dict[str, Any] = {"_cattrs_use_alias": True, "_cattrs_forbid_extra_keys": True, **propios}
    leer = make_dict_structure_fn(clase, LECTOR, **opciones)
    return lambda datos, _: datos if isinstance(datos, clase) else leer(con_claves_llanas(datos), clase)


def _leer_objeto(datos: Any, _: Any) -> Objeto:
    es_arma = isinstance(datos, Arma) or (not isinstance(datos, Objeto) and "dano" in con_claves_llanas(datos))
    objeto: Objeto = LECTOR.structure(datos, Arma) if es_arma else _objeto_simple(datos, Objeto)
    return objeto


def _leer_efecto(texto: Any, _: Any) -> Efecto:
    if len(efectos := a_efectos(LECTOR.structure(texto, str))) != 1:
        raise no_es(texto, "se-esperaba-efecto")
    return efectos[0]


def _leer_efectos(valor: Any, _: Any) -> tuple[Efecto, ...]:
    if not isinstance(valor, list):
        return a_efectos(LECTOR.structure(valor, str))
    lineas = _cada_uno(enumerate(valor), lambda uno: a_efectos(LECTOR.structure(uno, str)), list)
    return tuple(efecto for linea in lineas for efecto in linea)


def es(*tipos: Any) -> Callable[[Any], bool]:
    """A predicate for exactly these types, not their subclasses."""
    return lambda tipo: any(tipo == uno for uno in tipos)


def _de_origen(*origenes: type) -> Callable[[Any], bool]:
    return lambda tipo: get_origin(tipo) in origenes


def _es_enumeracion(tipo: Any) -> bool:
    return isinstance(tipo, type) and issubclass(tipo, StrEnum)


def _es_valor(tipo: Any) -> bool:
    return isinstance(tipo, type) and attrs.has(tipo)


_texto = _simple(str, "se-esperaba-texto")

# The latest hook that matches is the one used.
LECTOR = Converter()
LECTOR.register_structure_hook_factory(_es_valor, lector_de)
LECTOR.register_structure_hook_func(_de_origen(tuple, frozenset), _leer_coleccion)
LECTOR.register_structure_hook_func(_de_origen(Mapa), _leer_mapa)
LECTOR.register_structure_hook_func(es(Expresion), lambda valor, _: a_expresion(valor))
LECTOR.register_structure_hook_func(es(Dados), lambda valor, _: a_expresion(valor).texto)
LECTOR.register_structure_hook_func(es(Plazo), lambda valor, _: a_plazo(LECTOR.structure(valor, str)))
LECTOR.register_structure_hook_func(es(Efecto), _leer_efecto)
LECTOR.register_structure_hook_func(es(tuple[Efecto, ...]), _leer_efectos)
LECTOR.register_structure_hook_func(es(Objeto), _leer_objeto)
LECTOR.register_structure_hook(StrEnum, lambda valor, tipo: campos.a_miembro(tipo, valor))
LECTOR.register_structure_hook(int, _simple(int, "se-esperaba-entero"))
LECTOR.register_structure_hook(bool, _simple(bool, "se-esperaba-logico"))
LECTOR.register_structure_hook(
    str, lambda valor, tipo: campos.a_miembro(tipo, valor) if _es_enumeracion(tipo) else _texto(valor, tipo)
)
_objeto_simple = lector_de(Objeto)


def escritor_de(clase: type, escritor: Converter, *, breve: bool = False) -> Callable[[Any], dict[str, Any]]:
    # Each field is written as what it holds, so that a weapon among objects stays a weapon.
    propios: dict[str, Any] = {
        campo.name: override(unstruct_hook=escritor.unstructure) for campo in attrs.fields(clase)
    }
    return make_dict_unstructure_fn(clase, escritor, _cattrs_use_alias=True, _cattrs_omit_if_default=breve, **propios)


def _escritor(*, breve: bool) -> Converter:
    escritor = Converter()
    escribir = escritor.unstructure
    escritor.register_unstructure_hook_factory(_es_valor, lambda clase: escritor_de(clase, escritor, breve=breve))
    escritor.register_unstructure_hook_func(es(tuple), lambda valores: list(map(escribir, valores)))
    escritor.register_unstructure_hook_func(es(frozenset), lambda valores: list(map(escribir, sorted(valores))))
    escritor.register_unstructure_hook_func(es(Mapa), lambda mapa: {k: escribir(v) for k, v in mapa.items()})
    for clase in (StrEnum, Expresion, Plazo, Efecto):
        escritor.register_unstructure_hook(clase, str)
    return escritor


ESCRITOR, _BREVE = _escritor(breve=False), _escritor(breve=True)


def a_datos(valor: object, *, breve: bool = False) -> Any:
    """A value as plain data. ``breve`` leaves out the fields that have their default."""
    return (_BREVE if breve else ESCRITOR).unstructure(valor)


def fallos_de(error: BaseException, ruta: Ruta = ()) -> Iterator[Fallo]:
    """The faults behind an error of `LECTOR`, each with the keys that lead to it."""
    if isinstance(error, ErrorDeLaberinto):
        yield ruta, error
    elif isinstance(error, ForbiddenExtraKeysError):
        validas = [campo.alias for campo in attrs.fields(error.cl)]
        for sobra in sorted(error.extra_fields):
            yield (
                (*ruta, sobra),
                ValorInvalido("clave-desconocida", parecido=parecido(sobra, validas), opciones=validas),
            )
    elif isinstance(error, ClassValidationError):
        de_campos, sueltos = error.group_exceptions()
        for causa, nota in de_campos:
            if isinstance(causa, KeyError):
                yield ruta, ValorInvalido("falta-clave", clave=nota.name.lstrip("_"))
            else:
                yield from fallos_de(causa, (*ruta, nota.name.lstrip("_")))
        for causa in sueltos:
            yield from fallos_de(causa, ruta)
    elif isinstance(error, IterableValidationError):
        for causa, lugar in error.group_exceptions()[0]:
            yield from fallos_de(causa, (*ruta, lugar.index))
    else:
        yield ruta, ValorInvalido("por-causa", causa=error)


def escribir_ruta(ruta: Ruta) -> str:
    """``salas.atrio.trampas[1].en``, counting list items from 1 as people do."""
    return "".join(f"[{parte + 1}]" if isinstance(parte, int) else f".{parte}" for parte in ruta).lstrip(".")
