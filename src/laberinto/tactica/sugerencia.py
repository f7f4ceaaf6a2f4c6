"""The built-in tactic. It draws no dice, and knows nothing that the players do not."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random
from typing import TypeAlias

from ..acciones import Accion, Aceptar, Continuar, Elegir, Pasar, Refugiar, Usar
from ..base.vocabulario import COMBATE
from ..errores import AccionIlegal, ValorInvalido
from ..fichas.objetos import Objeto
from ..heridas.caida import socorristas, socorros_de
from ..juego.despacho import motor_de
from ..juego.jugar import acciones_legales
from ..juego.pendiente import pendiente
from ..laberinto.expedicion import Expedicion
from ..modelo.agenda import Arbitraje, Caida, Pregunta
from ..modelo.juego import Juego
from ..motor.caseras import hay_trabas
from ..motor.legalidad import legal, legales, presente
from .exploracion import explorar
from .pelea import SEGURAS, pelear

Decisor: TypeAlias = Callable[[Juego], Accion | str]


def sugerir(juego: Juego, actor: str | None = None, *, rematar: bool = False) -> Accion:
    """A sensible legal action, for whoever must decide or for this character.

    It attacks the weakest enemy in reach, heals, and breaks ranks to get at a boss. On an
    expedition it also explores, talks, rests, flees a lost fight and goes home. With ``rematar``
    it finishes off fallen enemies.
    """
    motor = motor_de(juego)
    if actor is not None:
        presente(juego, actor)
    ideas: Iterable[Accion]
    if juego.agenda:
        ideas = _responder(juego, actor)
    elif juego.fase is COMBATE:
        ideas = pelear(juego, actor, rematar)
    else:
        ideas = explorar(juego, actor) if isinstance(juego, Expedicion) and not juego.terminado else ()
    sin_trabas = actor is None and not hay_trabas(juego)
    for idea in ideas:
        if sin_trabas and type(idea) in SEGURAS:
            return idea
        if accion := legal(motor, juego, idea):
            return accion
    if (espera := pendiente(juego)) is None:
        raise AccionIlegal("juego-terminado")
    if actor is not None and actor not in espera.actores:
        raise AccionIlegal("no-le-toca", quien=juego.nombre_de(actor))
    # House rules have refused every idea, or bind him to something else.
    for accion in legales(motor, juego, actor or next(iter(espera.actores), None)):
        return accion
    raise AccionIlegal("no-le-toca", quien=juego.nombre_de(actor or ""))


def a_tactica(tactica: Decisor | str, azar: Random | None = None) -> Decisor:
    """A tactic, or the one that a name stands for. Choosing at random needs a source."""
    con_nombre: dict[str, Decisor] = {"sugerir": sugerir, "rematar": partial(sugerir, rematar=True)}
    if azar:
        con_nombre["azar"] = lambda juego: azar.choice(acciones_legales(juego))
    if callable(tactica):
        return tactica
    if not isinstance(tactica, str) or tactica not in con_nombre:
        raise ValorInvalido("no-es-opcion", valor=tactica, opciones=tuple(con_nombre))
    return con_nombre[tactica]


def _responder(juego: Juego, actor: str | None) -> Iterator[Accion]:
    match juego.agenda[-1]:
        case Caida() as caida:
            ayudantes = [juego.personaje(id) for id in socorristas(juego, caida) if actor in (None, id)]
            ayudas = [(p.id, usable) for p in ayudantes for usable in socorros_de(juego, p.id, caida)]
            ayudas.sort(key=lambda ayuda: isinstance(ayuda[1], Objeto))  # a skill comes back at home
            yield from (Usar(id, usable.id, caida.caido) for id, usable in ayudas)
            yield from (Pasar(p.id) for p in ayudantes)
        case Pregunta() as pregunta if actor in (None, pregunta.actor):
            yield from (
                Aceptar(pregunta.actor),
                Pasar(pregunta.actor),
                Elegir(pregunta.actor, pregunta.opciones[0].clave),
            )
        case Arbitraje() if actor is None:
            yield Continuar()
        case _ if actor is None and isinstance(juego, Expedicion):
            if any(monstruo.id in juego.escenario.jefes for monstruo in juego.enemigos):  # keep him within reach
                yield from (Refugiar(sala) for sala in juego.salidas_de(juego.sala))
            yield Refugiar()
