"""Sources of dice. Every face that the library uses is drawn by `lanzar`."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import index
from random import Random
from typing import Any, Protocol, TypeVar

from ..errores import ErrorDeAzar, FaltanDados, ValorInvalido
from ..peticion import Peticion

T = TypeVar("T")


class Azar(Protocol):
    """Any source of dice, such as ``random.Random``."""

    def randint(self, a: int, b: int, /) -> int:
        """A whole number from ``a`` to ``b``, both included. Called once per die."""


class AzarDetallado(Azar, Protocol):
    """A source that is told each whole roll. The library then calls this, not ``randint``."""

    def lanzar(self, peticion: Peticion, /) -> Sequence[int]:
        """One face for each die asked for."""


class DadosFijos:
    """A source that gives these faces in order, then raises `FaltanDados`."""

    def __init__(self, caras: Iterable[int]) -> None:
        if not isinstance(caras, Iterable):
            raise ValorInvalido("tipo-equivocado", campo="caras", tipo="list", dado=type(caras).__name__)
        self._caras = deque(caras)

    @property
    def restantes(self) -> int:
        """How many faces are left."""
        return len(self._caras)

    def lanzar(self, peticion: Peticion, /) -> Sequence[int]:
        """The next faces, all of them or none."""
        if len(self._caras) < peticion.cantidad:
            raise FaltanDados("faltan-dados", peticion=peticion, restantes=len(self._caras))
        return [self._caras.popleft() for _ in range(peticion.cantidad)]

    def randint(self, a: int, b: int, /) -> int:
        """The next face."""
        (cara,) = self.lanzar(Peticion(1, b))
        return _cara_valida(cara, a, b)

    def __repr__(self) -> str:
        return f"DadosFijos({list(self._caras)})"


def _cara_valida(cara: Any, menor: int, mayor: int) -> int:
    if isinstance(cara, bool) or not hasattr(cara, "__index__") or not menor <= cara <= mayor:
        raise ErrorDeAzar("cara-imposible", cara=repr(cara) if isinstance(cara, str) else cara, caras=mayor)
    return index(cara)


def caras_validas(dados: Iterable[Any], cantidad: int, caras: int) -> tuple[int, ...]:
    """These faces, once it is sure that such a roll could show them."""
    validos = tuple([_cara_valida(cara, 1, caras) for cara in dados])
    if len(validos) != cantidad:
        raise ErrorDeAzar("cuenta-de-dados", dados=len(validos), cantidad=cantidad, caras=caras)
    return validos


def _exigir_fuente(rng: object) -> None:
    origenes = [getattr(rng, "__name__", ""), *(clase.__module__ for clase in type(rng).__mro__)]
    if any(str(origen).partition(".")[0] == "numpy" for origen in origenes):
        raise ErrorDeAzar("azar-de-numpy")
    if rng is Random or not callable(getattr(rng, "randint", None)):
        raise ErrorDeAzar("azar-sin-randint", tipo=type(rng).__name__)


def lanzar(
    rng: Azar,
    cantidad: int,
    caras: int,
    motivo: str = "",
    actor: str | None = None,
    ordenada: bool = False,
) -> tuple[int, ...]:
    """Draw the faces of one roll."""
    if type(rng) is Random:  # needs no checking, and is the source of every simulation
        dado = rng.randint
        if cantidad == 1:
            return (dado(1, caras),)
        if cantidad == 2:
            return dado(1, caras), dado(1, caras)
        return tuple([dado(1, caras) for _ in range(cantidad)])
    if detallado := getattr(rng, "lanzar", None):
        return caras_validas(detallado(Peticion(cantidad, caras, motivo, actor, ordenada)), cantidad, caras)
    _exigir_fuente(rng)
    return caras_validas((rng.randint(1, caras) for _ in range(cantidad)), cantidad, caras)


def resumido(rng: Azar, funcion: Callable[..., T], *argumentos: Hashable) -> T:
    """``funcion(rng, *argumentos)``, where only the result matters to the caller.

    The source behind exact odds then branches once per result, not once per face.
    """
    resumir: Callable[..., T] | None = getattr(rng, "_resumir", None)
    return funcion(rng, *argumentos) if resumir is None else resumir(funcion, argumentos, None)
