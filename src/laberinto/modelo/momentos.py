"""The moments that an event marks. Those before a check's or a blow's outcome have no event: their frames mark them."""

from __future__ import annotations

from collections.abc import Iterator

from .. import eventos as ev
from ..base.vocabulario import Momento
from .agenda import Ocasion
from .juego import Juego

_DE_TODOS = {
    ev.CombateIniciado: Momento.AL_EMPEZAR_COMBATE,
    ev.CombateTerminado: Momento.AL_ACABAR_COMBATE,
    ev.RondaTerminada: Momento.CADA_RONDA,
    ev.CuartoTerminado: Momento.CADA_CUARTO,
}


def ocasiones_de(juego: Juego, evento: ev.Evento) -> Iterator[Ocasion]:
    match evento:
        case ev.CombateTerminado(ganador=bando) if bando:
            yield from (Ocasion(Momento.AL_VENCER, p.id) for p in juego.combatientes(bando))
        case ev.TurnoIniciado():
            yield from (Ocasion(Momento.AL_EMPEZAR_TURNO, p.id) for p in juego.combatientes(evento.bando))
        case ev.ActivacionTerminada():
            yield Ocasion(Momento.TRAS_ACTUAR, evento.actor)
        case ev.Movido(voluntario=True, continuacion=False):
            yield Ocasion(Momento.AL_MOVERSE, evento.actor)
        case ev.Atacado() if not evento.prueba.exito:
            yield Ocasion(Momento.AL_FALLAR, evento.actor, evento.objetivo)
            yield Ocasion(Momento.AL_ESQUIVAR, evento.objetivo, evento.actor)
        case ev.Danado() if evento.cantidad > 0:
            if evento.actor:
                yield Ocasion(Momento.AL_HERIR, evento.actor, evento.objetivo, evento.cantidad)
            yield Ocasion(Momento.AL_SUFRIR_DANO, evento.objetivo, evento.actor, evento.cantidad)
        case ev.Muerto():
            yield Ocasion(Momento.AL_MORIR, evento.objetivo, evento.actor)
    if (momento := _DE_TODOS.get(type(evento))) in juego._momentos and momento:
        yield from (Ocasion(momento, p.id) for p in juego.personajes if p.vivo)
