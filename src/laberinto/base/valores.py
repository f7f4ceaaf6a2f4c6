"""The frozen mapping and the cheap copy."""

from __future__ import annotations

from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from typing import TYPE_CHECKING, Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")


class Mapa(Mapping[K, V]):
    """An immutable mapping that hashes and pickles."""

    __slots__ = ("_datos", "_hash")

    def __init__(self, datos: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        self._datos: dict[K, V] = dict(datos._datos if type(datos) is Mapa else datos)
        self._hash: int | None = None

    def con(self, clave: K, valor: V) -> Mapa[K, V]:
        """A copy with this key set."""
        copia: Mapa[K, V] = object.__new__(Mapa)
        copia._datos, copia._hash = self._datos.copy(), None
        copia._datos[clave] = valor
        return copia

    def sin(self, clave: K) -> Mapa[K, V]:
        """A copy without this key."""
        copia = Mapa(self._datos)
        copia._datos.pop(clave, None)
        return copia or VACIO

    def __or__(self, otro: Mapping[K, V]) -> Mapa[K, V]:
        return Mapa({**self._datos, **otro}) if otro else self

    def __getitem__(self, clave: K) -> V:
        return self._datos[clave]

    def __iter__(self) -> Iterator[K]:
        return iter(self._datos)

    def __len__(self) -> int:
        return len(self._datos)

    def __contains__(self, clave: object) -> bool:
        return clave in self._datos

    if not TYPE_CHECKING:  # Mapping's own is right, but raises and catches on every miss

        def get(self, key, default=None):
            return self._datos.get(key, default)

    def keys(self) -> KeysView[K]:
        return self._datos.keys()

    def values(self) -> ValuesView[V]:
        return self._datos.values()

    def items(self) -> ItemsView[K, V]:
        return self._datos.items()

    def __eq__(self, otro: object) -> bool:
        return self._datos == (otro._datos if type(otro) is Mapa else otro)

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(frozenset(self._datos.items()))
        return self._hash

    def __reduce__(self) -> str | tuple[Any, ...]:
        # The cached hash is only good in this process, and the engine's shortcuts know `VACIO` by identity.
        return "VACIO" if self is VACIO else (Mapa, (self._datos,))

    def __repr__(self) -> str:
        return f"Mapa({self._datos!r})"


VACIO: Mapa[Any, Any] = Mapa()

if TYPE_CHECKING:
    from attrs import evolve as con  # so that mypy checks the names and types of the changes

    __all__ = ["con"]
else:
    _nuevo, _fijar = object.__new__, object.__setattr__

    def con(valor, /, **cambios):
        """`attrs.evolve` for the engine: no converters, no validators, and caches are kept."""
        copia = _nuevo(type(valor))
        _fijar(copia, "__dict__", valor.__dict__ | cambios)
        return copia


def sin_uno(valores: tuple[T, ...], valor: T) -> tuple[T, ...]:
    """The tuple without the first item equal to this one."""
    lugar = valores.index(valor)
    return valores[:lugar] + valores[lugar + 1 :]


class CampoOmitido(BaseException):
    """Somebody has read a field that `sin_campo` left out. It is no `Exception`, so that nothing swallows it."""


class _Omisible:
    def __init__(self, nombre: str) -> None:
        self._nombre = nombre

    def __get__(self, valor: object, clase: type) -> _Omisible:
        if valor is None:
            return self
        raise CampoOmitido(self._nombre)  # a value that has the field never gets here


def omisible(nombre: str) -> Callable[[type[T]], type[T]]:
    """Allow `sin_campo` for a field of a class."""

    def decorar(clase: type[T]) -> type[T]:
        setattr(clase, nombre, _Omisible(nombre))
        return clase

    return decorar


def sin_campo(valor: T, nombre: str) -> T:
    """A copy that lacks a field. The solver merges positions that differ only in it, unless something reads it."""
    copia = object.__new__(type(valor))
    vars(copia).update({campo: dato for campo, dato in vars(valor).items() if campo != nombre})
    return copia


def tiene_campo(valor: object, nombre: str) -> bool:
    """False if `sin_campo` has left it out, so that there is no point in keeping it up to date."""
    return nombre in valor.__dict__


def subclases(base: type, nombres: Mapping[str, object]) -> list[str]:
    """The names that a module gives to a class and its subclasses."""
    return sorted(nombre for nombre, cosa in nombres.items() if isinstance(cosa, type) and issubclass(cosa, base))
