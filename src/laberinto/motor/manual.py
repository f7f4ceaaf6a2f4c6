"""How a module of rules says what its actions, effects and frames do."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from inspect import get_annotations
from itertools import product
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from ..acciones import Accion
from ..efectos import Efecto, Personal
from ..fichas.personaje import Personaje
from ..modelo.agenda import Contexto, Marco
from ..modelo.juego import Juego
from .paso import Paso

J_contra = TypeVar("J_contra", bound=Juego, contravariant=True)
A = TypeVar("A", bound=Accion)
E = TypeVar("E", bound=Efecto)
P = TypeVar("P", bound=Personal)
M = TypeVar("M", bound=Marco)

Papel: TypeAlias = Literal[
    "comprueba", "ejecuta", "admite", "responde", "efecto", "personal", "marco", "tras", "propone", "conjuntas"
]


class Entrada(NamedTuple):
    papel: Papel
    para: tuple[type, ...]
    manejo: Callable[..., Any]


class Manual(Generic[J_contra]):
    """A module's handlers. Each is for the class, or the classes, that its second parameter is annotated with."""

    def __init__(self, *partes: Manual[J_contra]) -> None:
        self.entradas: list[Entrada] = [entrada for parte in partes for entrada in parte.entradas]

    def _anotar(self, papel: Papel, manejo: Callable[..., object], claves: int = 1) -> None:
        tipos = list(get_annotations(manejo, eval_str=True).values())[1 : 1 + claves]
        self.entradas += (Entrada(papel, para, manejo) for para in product(*(get_args(t) or [t] for t in tipos)))

    def comprueba(self, manejo: Callable[[J_contra, A], A | None]) -> None:
        """It raises `AccionIlegal`, and may return the action with its defaults filled in."""
        self._anotar("comprueba", manejo)

    def ejecuta(self, manejo: Callable[[Paso[J_contra], A], None]) -> None:
        """It carries out an action that has been checked."""
        self._anotar("ejecuta", manejo)

    def admite(self, manejo: Callable[[J_contra, A, M], A | None]) -> None:
        """As `comprueba`, for an action that answers a frame on which the game waits."""
        self._anotar("admite", manejo, claves=2)

    def responde(self, manejo: Callable[[Paso[J_contra], A, M], None]) -> None:
        """As `ejecuta`, for such an answer. The frame is still on the agenda."""
        self._anotar("responde", manejo, claves=2)

    def efecto(self, manejo: Callable[[Paso[J_contra], E, Contexto], None]) -> None:
        """It runs an effect that falls on nobody in particular."""
        self._anotar("efecto", manejo)

    def efecto_personal(self, manejo: Callable[[Paso[J_contra], P, Contexto, Personaje], None]) -> None:
        """It runs an effect on one of its targets."""
        self._anotar("personal", manejo)

    def marco(self, manejo: Callable[[Paso[J_contra], M], None]) -> Callable[[Paso[J_contra], M], None]:
        """It resolves a frame of the agenda."""
        self._anotar("marco", manejo)
        return manejo

    def tras(self, manejo: Callable[[Paso[J_contra], M, J_contra], None]) -> None:
        """It follows up a frame that another module resolves, and is also given the position before it."""
        self._anotar("tras", manejo)

    def propone(self, manejo: Callable[[J_contra, Personaje], Iterable[Accion]]) -> None:
        """It gives a character's candidates for listing. The checks decide which are legal."""
        self._anotar("propone", manejo, claves=0)

    def propone_conjuntas(self, manejo: Callable[[J_contra], Iterable[Accion]]) -> None:
        """It gives the candidates that belong to no character."""
        self._anotar("conjuntas", manejo, claves=0)
