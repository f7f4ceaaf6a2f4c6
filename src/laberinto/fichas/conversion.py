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
from ..notacion.blancos import Blanco, Comparacion, Condicion, Hecho, Logica
from ..notacion.lenguaje import a_plazo
from .objetos import Arma, Objeto
from .precio import Cargas, Coste, Cupo

T = TypeVar("T")
Ruta = tuple[str | int, ...]
Fallo = tuple[Ruta, ErrorDeLaberinto]
_Leer = Callable[[Any, Any], Any]

MAX_FALLOS = 100


def nombre_de_clave(texto: str) -> str:
    """The field that a key of a file means: ``"Sabiduría"`` is ``sabiduria``."""
    return clave(texto).replace("-", "_")


def no_es(valor: object, codigo: str) -> ValorInvalido:
    return ValorInvalido(codigo, valor=repr(valor) if isinstance(valor, str) else valor)


def con_claves_llanas(datos: object) -> dict[str, Any]:
    if not isinstance(datos, Mapping):
        raise no_es(datos, "se-esperaba-tabla")
    campos.exigir_distintos(campos.exigir_tipo("clave", nombre, str) for nombre in datos)
    return {nombre_de_clave(nombre): valor for nombre, valor in datos.items()}


def _simple(tipo: type, codigo: str) -> _Leer:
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


def es(*tipos: Any) -> Callable[[Any], bool]:
    """A predicate for exactly these types, not their subclasses."""
    return lambda tipo: any(tipo == uno for uno in tipos)


def _de_origen(*origenes: type) -> Callable[[Any], bool]:
    return lambda tipo: get_origin(tipo) in origenes


def _es_enumeracion(tipo: Any) -> bool:
    return isinstance(tipo, type) and issubclass(tipo, StrEnum)


def _es_valor(tipo: Any) -> bool:
    return isinstance(tipo, type) and attrs.has(tipo)


class LectorDeDatos(Converter):
    """Plain data to values. Whoever needs other rules makes his own, and never changes `LECTOR`."""

    def __init__(self) -> None:
        super().__init__()
        self.register_structure_hook_factory(_es_valor, self.de_clase)
        objeto, texto = self.de_clase(Objeto), _simple(str, "se-esperaba-texto")
        lecturas: dict[Callable[[Any], bool], _Leer] = {  # the latest that matches is the one used
            _de_origen(tuple, frozenset): self._coleccion,
            _de_origen(Mapa): self._mapa,
            es(Expresion): lambda valor, _: a_expresion(valor),
            es(Dados): lambda valor, _: a_expresion(valor).texto,
            es(Plazo): lambda valor, _: a_plazo(self.structure(valor, str)),
            es(Coste): lambda valor, _: self.structure(valor, Mapa[str, int] if isinstance(valor, Mapping) else int),
            es(Cargas): lambda valor, _: (
                valor if valor is None or isinstance(valor, str) else self.structure(valor, int)
            ),
            es(Condicion | None): lambda valor, _: None if valor is None else self.structure(valor, str),
            es(Blanco | None): lambda valor, _: None if valor is None else self.structure(valor, str),
            es(tuple[int, int] | None): lambda valor, _: (
                None if valor is None else self.structure(valor, tuple[int, ...])
            ),
            es(Efecto): self._efecto,
            es(tuple[Efecto, ...]): self._efectos,
            es(Objeto): lambda valor, tipo: self.structure(valor, Arma) if _es_arma(valor) else objeto(valor, tipo),
        }
        for predicado, leer in lecturas.items():
            self.register_structure_hook_func(predicado, leer)
        self.register_structure_hook(StrEnum, lambda valor, tipo: campos.a_miembro(tipo, valor))
        self.register_structure_hook(int, _simple(int, "se-esperaba-entero"))
        self.register_structure_hook(bool, _simple(bool, "se-esperaba-logico"))
        self.register_structure_hook(
            str, lambda valor, tipo: campos.a_miembro(tipo, valor) if _es_enumeracion(tipo) else texto(valor, tipo)
        )

    def completar(self, clase: type, datos: dict[str, Any]) -> dict[str, Any]:
        """The keys to make a value from. In a file, one that is missing takes its default."""
        return datos

    def de_clase(self, clase: type) -> _Leer:
        propios = {c.name: override(struct_hook=self._campo(c)) for c in attrs.fields(attrs.resolve_types(clase))}
        opciones: dict[str, Any] = {"_cattrs_use_alias": True, "_cattrs_forbid_extra_keys": True, **propios}
        leer: _Leer = make_dict_structure_fn(clase, self, **opciones)
        return lambda d, _: d if isinstance(d, clase) else leer(self.completar(clase, con_claves_llanas(d)), clase)

    def _campo(self, campo: attrs.Attribute[Any]) -> _Leer:
        """Validating here, not only in the constructor, is what finds every bad field at once."""

        def leer(valor: Any, _: Any) -> Any:
            leido = self.structure(valor, campo.type or Any)
            if campo.validator and not campo.converter:
                campo.validator(None, campo, leido)
            return campo.converter(leido) if callable(campo.converter) else leido

        return leer

    def _coleccion(self, valor: Any, tipo: Any) -> Any:
        contenedor, partes = get_origin(tipo), get_args(tipo)
        if isinstance(valor, str) and isinstance(partes[0], type) and issubclass(partes[0], str):
            valor = [valor]
        if not isinstance(valor, list | tuple):
            raise no_es(valor, "se-esperaba-lista")
        if contenedor is tuple and partes[-1] is not Ellipsis:
            if len(valor) != len(partes):
                raise no_es(valor, "se-esperaba-lista")
            return tuple(map(self.structure, valor, partes))
        return contenedor(_cada_uno(enumerate(valor), lambda uno: self.structure(uno, partes[0]), tipo))

    def _mapa(self, valor: Any, tipo: Any) -> Mapa[str, Any]:
        if isinstance(valor, Mapa):
            return valor
        de_valor = get_args(tipo)[1]
        if de_valor == Plazo | None and not isinstance(valor, Mapping):  # conditions, as a list of ids
            valor = dict.fromkeys(self.structure(valor, tuple[str, ...]))
        if not isinstance(valor, Mapping):
            raise no_es(valor, "se-esperaba-tabla")
        if de_valor == Plazo | None:  # TOML has no null
            valor = {estado: None if plazo is True else plazo for estado, plazo in valor.items()}
        leidos = _cada_uno(valor.items(), lambda uno: self.structure(uno, de_valor), tipo)
        return Mapa(zip(valor, leidos, strict=True)) or VACIO

    def leer_efectos(self, texto: object) -> tuple[Efecto, ...]:
        return a_efectos(self.structure(texto, str))

    def _efecto(self, texto: Any, _: Any) -> Efecto:
        if len(efectos := self.leer_efectos(texto)) != 1:
            raise no_es(texto, "se-esperaba-efecto")
        return efectos[0]

    def _efectos(self, valor: Any, _: Any) -> tuple[Efecto, ...]:
        if not isinstance(valor, list):
            return self.leer_efectos(valor)
        lineas = _cada_uno(enumerate(valor), self.leer_efectos, list)
        return tuple(efecto for linea in lineas for efecto in linea)


def _es_arma(datos: object) -> bool:
    return isinstance(datos, Arma) or (not isinstance(datos, Objeto) and "dano" in con_claves_llanas(datos))


class EscritorDeDatos(Converter):
    """Values to plain data. ``breve`` leaves out the fields that have their default."""

    def __init__(self, *, breve: bool = False) -> None:
        super().__init__()
        self._breve, escribir = breve, self.unstructure
        self.register_unstructure_hook_factory(_es_valor, self.de_clase)
        self.register_unstructure_hook_func(es(tuple), lambda valores: list(map(escribir, valores)))
        self.register_unstructure_hook_func(es(frozenset), lambda valores: list(map(escribir, sorted(valores))))
        self.register_unstructure_hook_func(es(Mapa), lambda mapa: {k: escribir(v) for k, v in mapa.items()})
        for clase in (StrEnum, Expresion, Plazo, Efecto, Cupo, Blanco, Hecho, Comparacion, Logica):
            self.register_unstructure_hook(clase, str)

    def de_clase(self, clase: type) -> Callable[[Any], dict[str, Any]]:
        # Each field is written as what it holds, so that a weapon among objects stays a weapon.
        propios: dict[str, Any] = {c.name: override(unstruct_hook=self.unstructure) for c in attrs.fields(clase)}
        return make_dict_unstructure_fn(
            clase, self, _cattrs_use_alias=True, _cattrs_omit_if_default=self._breve, **propios
        )


LECTOR = LectorDeDatos()
_ENTERO, _BREVE = EscritorDeDatos(), EscritorDeDatos(breve=True)


def a_llano(valor: object, *, breve: bool = False) -> Any:
    """A value as plain data. ``breve`` leaves out the fields that have their default."""
    return (_BREVE if breve else _ENTERO).unstructure(valor)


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
