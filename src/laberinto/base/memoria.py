"""Remembering answers. Positions never change and rules are pure, so this is invisible but for the time saved."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import TYPE_CHECKING, ParamSpec, TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])
P = ParamSpec("P")
T = TypeVar("T")
V = TypeVar("V")

_MAX_RECUERDOS = 1024


def por_posicion(pregunta: F) -> F:
    """Remember a function's answers about the last position that it was given. Its other arguments are positional."""
    ultima: tuple[object, dict[tuple[Hashable, ...], object]] = None, {}

    @wraps(pregunta)
    def recordada(juego: object, *argumentos: Hashable) -> object:
        nonlocal ultima
        posicion, respuestas = ultima  # read and replaced as one, so threads never mix two positions
        if posicion is not juego:
            ultima = juego, (respuestas := {})
        elif argumentos in respuestas:
            return respuestas[argumentos]
        respuesta = respuestas[argumentos] = pregunta(juego, *argumentos)
        return respuesta

    return cast(F, recordada)


def por_identidad(pregunta: Callable[[V], T]) -> Callable[[V], T]:
    """Remember what follows from a value that never changes, with no need to hash or compare it."""
    respuestas: dict[int, tuple[V, T]] = {}  # the value is kept, so that no other can take its id

    @wraps(pregunta)
    def recordada(valor: V) -> T:
        if (sabido := respuestas.get(id(valor))) is None:
            if len(respuestas) >= _MAX_RECUERDOS:
                respuestas.clear()
            sabido = respuestas[id(valor)] = valor, pregunta(valor)
        return sabido[1]

    return recordada


def una(clase: Callable[P, T], /, *argumentos: P.args, **nombrados: P.kwargs) -> T:
    """``clase(…)``, built and validated once: the same actions come up in one position after another."""
    return clase(*argumentos, **nombrados)


if not TYPE_CHECKING:  # the cache's own type would lose the signature
    una = lru_cache(maxsize=8 * _MAX_RECUERDOS, typed=True)(una)
