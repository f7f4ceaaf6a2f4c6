"""Conditions (S1 to S6), for a host that keeps its own characters.

Each function takes a character and returns him changed, with the events. They run the same code
as a game does, house rules included. ``de_la_corte`` makes him important (H1). Nobody is asked to
help if he falls: heal him first, or use `~laberinto.aplicar`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .base.campos import exige, natural
from .base.plazo import Plazo
from .base.vocabulario import Unidad
from .dados.azar import Azar
from .efectos import DarEstado, Efecto, QuitarEstado, a_efectos
from .eventos import CombateTerminado, CuartoTerminado, Evento, RondaTerminada
from .fichas.personaje import Personaje
from .modelo.agenda import Contexto, Vencimiento
from .modelo.juego import Juego
from .motor.comun import A_SOLAS, sin_esperas
from .motor.condiciones import Atontado, Desorientado, Dormido, Maldito, Obeso
from .motor.montaje import a_solas
from .motor.narrador import nombres_desconocidos
from .motor.paso import Paso
from .reglas import Reglas

__all__ = [
    "Atontado",
    "Desorientado",
    "Dormido",
    "Maldito",
    "Obeso",
    "dar",
    "fin_de_combate",
    "fin_de_cuarto",
    "fin_de_ronda",
    "quitar",
    "reaccionar",
    "sufrir",
]

_Resultado = tuple[Personaje, tuple[Evento, ...]]


def _resolver(
    personaje: Personaje, rng: Azar, reglas: Reglas | None, de_la_corte: bool, que: Callable[[Paso[Juego]], None]
) -> _Resultado:
    que(paso := Paso(a_solas(personaje, reglas, de_la_corte=de_la_corte), rng))
    juego, eventos = sin_esperas(A_SOLAS, paso, rng)
    return juego._fichas.get(personaje.id, personaje), eventos


def _vencer(unidad: Unidad, evento: Evento) -> Callable[[Paso[Juego]], None]:
    def vencer(paso: Paso[Juego]) -> None:
        paso.emitir(evento)
        paso.programar(Vencimiento(unidad))

    return vencer


def sufrir(
    personaje: Personaje,
    efectos: str | Efecto | Iterable[Efecto],
    rng: Azar,
    *,
    reglas: Reglas | None = None,
    de_la_corte: bool = False,
) -> _Resultado:
    """Run any effects on him."""

    def hacer(paso: Paso[Juego]) -> None:
        leidos = a_efectos(efectos)
        for error in nombres_desconocidos(paso.juego, leidos):
            raise error
        paso.hacer(leidos, Contexto(personaje.id, personaje.id, personaje.id))

    return _resolver(personaje, rng, reglas, de_la_corte, hacer)


def dar(
    personaje: Personaje,
    estado: str,
    rng: Azar,
    *,
    durante: Plazo | str | None = None,
    reglas: Reglas | None = None,
    de_la_corte: bool = False,
) -> _Resultado:
    """Give him a condition. One that he has does nothing, but a second sleep is damage (S5)."""
    return sufrir(personaje, DarEstado(estado, durante=durante), rng, reglas=reglas, de_la_corte=de_la_corte)


def quitar(
    personaje: Personaje, estado: str, rng: Azar, *, reglas: Reglas | None = None, de_la_corte: bool = False
) -> _Resultado:
    """Remove a condition; ``todos`` removes those that returning to the kingdom would."""
    return sufrir(personaje, QuitarEstado(estado), rng, reglas=reglas, de_la_corte=de_la_corte)


@exige(evento=Evento)
def reaccionar(
    personaje: Personaje, evento: Evento, rng: Azar, *, reglas: Reglas | None = None, de_la_corte: bool = False
) -> _Resultado:
    """Let his conditions answer an event of the host's own game, such as a move (S3) or a rest (S1)."""
    return _resolver(personaje, rng, reglas, de_la_corte, lambda paso: paso.emitir(evento))


@exige(numero=natural)
def fin_de_ronda(
    personaje: Personaje, rng: Azar, *, numero: int = 1, reglas: Reglas | None = None, de_la_corte: bool = False
) -> _Resultado:
    """One round, the ``numero``-th, ends: poison bites (S1) and countdowns tick."""
    return _resolver(personaje, rng, reglas, de_la_corte, _vencer(Unidad.RONDAS, RondaTerminada(numero)))


def fin_de_combate(
    personaje: Personaje, rng: Azar, *, reglas: Reglas | None = None, de_la_corte: bool = False
) -> _Resultado:
    """A fight ends: a sleeper wakes (S5), and one who had only until now dies (H3)."""
    return _resolver(personaje, rng, reglas, de_la_corte, _vencer(Unidad.COMBATE, CombateTerminado(None, None)))


@exige(numero=natural)
def fin_de_cuarto(
    personaje: Personaje, rng: Azar, *, numero: int = 1, reglas: Reglas | None = None, de_la_corte: bool = False
) -> _Resultado:
    """One cuarto, the ``numero``-th, ends: poison bites (S1), a fast goes on (S3), and countdowns tick."""
    return _resolver(personaje, rng, reglas, de_la_corte, _vencer(Unidad.CUARTOS, CuartoTerminado(numero)))
