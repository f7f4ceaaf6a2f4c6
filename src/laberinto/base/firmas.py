"""Checking a rule's arguments by its annotations, so that its body can be the rule alone."""

from collections.abc import Callable, Iterable
from enum import EnumType, StrEnum
from functools import partial, wraps
from inspect import Signature, signature, unwrap
from types import FunctionType, NoneType, UnionType
from typing import Annotated, Any, TypeAlias, TypeVar, Union, cast, get_args, get_origin, get_type_hints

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
    return partial(exigir_tipo, campo, tipo=origen or tipo)


def _lo_habitual(valor: str, tipo: Any, nombres: dict[str, object]) -> str:
    """A test, as source code, that passes what the engine gives: a value that needs no converting."""
    origen, partes = get_origin(tipo), get_args(tipo)
    if origen in (Union, UnionType):
        return " or ".join(_lo_habitual(valor, parte, nombres) for parte in (partes[0], *{NoneType} & {*partes}))
    if origen is Annotated or tipo is int:
        rango = partes[1] if partes else _AMPLIO
        return f"type({valor}) is int and {rango.menor} <= {valor} <= {rango.mayor}"
    alias = f"_tipo{len(nombres)}"
    if origen is Iterable:
        nombres[alias] = {(*get_args(partes[0]), partes[0])[0]}
        return f"type({valor}) in (tuple, list) and {alias}.issuperset(map(type, {valor}))"
    nombres[alias] = tipo
    return f"type({valor}) is {alias}"


def _compilar(funcion: Callable[..., object], nombres: dict[str, Any]) -> FunctionType:
    """The function behind its checks. ``nombres`` become its globals."""
    tipos, parametros = get_type_hints(funcion, include_extras=True), signature(funcion).parameters.values()
    nombres["_funcion"] = funcion
    cuerpo = ""
    for nombre in (p.name for p in parametros if p.name != "rng"):
        nombres[f"_exigir_{nombre}"] = _exigencia(nombre, tipos[nombre])
        cuerpo += (
            f"    if not ({_lo_habitual(nombre, tipos[nombre], nombres)}): {nombre} = _exigir_{nombre}({nombre})\n"
        )
    firma = Signature([p.replace(annotation=p.empty, default=p.empty) for p in parametros])
    llamada = ", ".join(f"{p.name}={p.name}" if p.kind is p.KEYWORD_ONLY else p.name for p in parametros)
    exec(f"def comprobada{firma}:\n{cuerpo}    return _funcion({llamada})", nombres)
    return cast(FunctionType, nombres["comprobada"])


def _esbozo(*argumentos: object, **nombrados: object) -> object:
    return globals()["_estrenar"](*argumentos, **nombrados)


def regla(funcion: F) -> F:
    """Mark a rule's public function. A bad argument raises `ValorInvalido`, which names it.

    The engine calls these on every step, so the checks are compiled, as attrs does with ``__init__``. That waits for
    the first call, which then puts the compiled code in the place of its own.
    """

    def estrenar(*argumentos: object, **nombrados: object) -> object:
        compilada, original = _compilar(funcion, comprobada.__globals__), unwrap(funcion)
        comprobada.__defaults__, comprobada.__kwdefaults__ = original.__defaults__, original.__kwdefaults__
        comprobada.__code__ = compilada.__code__
        return comprobada(*argumentos, **nombrados)

    comprobada = FunctionType(_esbozo.__code__, {"_estrenar": estrenar})
    return cast(F, wraps(funcion)(comprobada))
