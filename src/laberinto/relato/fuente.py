"""What can be shown: a game, or a table with its game."""

from typing import Protocol

from ..base.valores import Mapa
from ..errores import ValorInvalido
from ..juego.tirada import TiradaPendiente, hasta_la_tirada
from ..modelo.juego import Juego


class Mesa(Protocol):
    """What is shown of a `~laberinto.Partida`."""

    @property
    def juego(self) -> Juego: ...
    @property
    def narrador(self) -> str | None: ...
    @property
    def jugadores(self) -> Mapa[str, str]: ...
    @property
    def esperados(self) -> tuple[str, ...]: ...
    @property
    def tirada(self) -> TiradaPendiente | None: ...


def posicion_de(fuente: Juego | Mesa, *, al_dia: bool = False) -> Juego:
    """The game, or a table's. ``al_dia`` takes it as far as the roll that the table waits for, to narrate from."""
    if isinstance(fuente, Juego):
        return fuente
    if not hasattr(fuente, "tirada"):
        raise ValorInvalido("no-es-juego", tipo=type(fuente).__name__)
    return hasta_la_tirada(fuente.juego, fuente.tirada)[0] if al_dia else fuente.juego
