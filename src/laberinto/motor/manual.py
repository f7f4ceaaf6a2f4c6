"""How a kind of game tells the engine what its actions, effects and frames do."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from ..acciones import Accion
from ..efectos import Efecto
from ..modelo.agenda import Marco

if TYPE_CHECKING:
    from .paso import Paso


F = TypeVar("F", bound=Callable[..., Any])


def _anotar(tabla: dict[Any, Any], tipos: Iterable[type]) -> Callable[[F], F]:
    def decorar(funcion: F) -> F:
        tabla.update(dict.fromkeys(tipos, funcion))
        return funcion

    return decorar


class Manual:
    """Handlers by type. Each module fills its own at import, and a game's is their union."""

    def __init__(self, *partes: Manual, avanzar: Callable[[Paso[Any]], bool] = lambda _: False) -> None:
        self.avanzar = avanzar
        self.marcos: dict[type[Marco], Callable[..., None]] = {}
        self.efectos: dict[type[Efecto], Callable[..., None]] = {}
        self.comprobaciones: dict[type[Accion], Callable[..., Accion | None]] = {}
        self.ejecuciones: dict[type[Accion], Callable[..., object]] = {}
        self.individuales: list[Callable[..., Iterable[Accion]]] = []
        self.conjuntas: list[Callable[..., Iterable[Accion]]] = []
        for parte in partes:
            self.marcos |= parte.marcos
            self.efectos |= parte.efectos
            self.comprobaciones |= parte.comprobaciones
            self.ejecuciones |= parte.ejecuciones
            self.individuales += parte.individuales
            self.conjuntas += parte.conjuntas

    def marco(self, *tipos: type[Marco]) -> Callable[[F], F]:
        """``(paso, marco)`` resolves a frame."""
        return _anotar(self.marcos, tipos)

    def efecto(self, *tipos: type[Efecto]) -> Callable[[F], F]:
        """``(paso, efecto, contexto)`` runs an effect; a personal one also gets its subject."""
        return _anotar(self.efectos, tipos)

    def comprueba(self, *tipos: type[Accion]) -> Callable[[F], F]:
        """``(juego, accion)`` raises `AccionIlegal`, or may return the action with its defaults filled in."""
        return _anotar(self.comprobaciones, tipos)

    def ejecuta(self, *tipos: type[Accion]) -> Callable[[F], F]:
        """``(paso, accion)`` carries out an action that has been checked."""
        return _anotar(self.ejecuciones, tipos)

    def propone(self, funcion: F) -> F:
        """``(juego, personaje)`` yields candidates for listing. The checks decide which are legal."""
        self.individuales.append(funcion)
        return funcion

    def propone_conjuntas(self, funcion: F) -> F:
        """``(juego)`` yields candidates that belong to no character."""
        self.conjuntas.append(funcion)
        return funcion
