"""Listing, reading and applying actions."""

from functools import partial
from typing import TypeVar

from ..acciones import Accion, DelNarrador, Intervencion, Mover, Rendirse
from ..base.campos import exigir_tipo
from ..dados.azar import Azar
from ..errores import AccionIlegal
from ..eventos import Evento
from ..modelo.juego import Juego
from ..motor.ciclo import Motor
from ..motor.legalidad import comprobar, conjuntas, legal, legales
from ..motor.paso import Paso
from .despacho import motor_de
from .notacion import analizar
from .pendiente import pendiente

J = TypeVar("J", bound=Juego)

_MAX_PERMITIDAS = 6


def acciones_legales(juego: Juego, actor: str | None = None) -> tuple[Accion, ...]:
    """Every action that `aplicar` would accept now, or only those of one character.

    Free parameters are left out: points spent, ``terminar`` on an attack, larger sets of objects
    and routes of several rooms. So are the Narrador's overrides.
    """
    return tuple(legales(motor_de(juego), juego, actor))


def leer_accion(juego: Juego, texto: str, *, narrador: bool = False) -> Accion:
    """The action that a line of text spells. Case, accents, spaces and names for ids are tolerated.

    If it is legal its defaults are filled in, as they are in `acciones_legales`.
    """
    motor = motor_de(juego)
    exigir_tipo("narrador", narrador, bool)
    try:
        accion = analizar(juego, exigir_tipo("texto", texto, str), partial(legal, motor, juego), narrador=narrador)
    except AccionIlegal as rechazo:
        raise _explicado(rechazo, juego, None) from rechazo.__cause__
    return legal(motor, juego, accion) or accion


def aplicar(juego: J, accion: Accion | str, rng: Azar) -> tuple[J, tuple[Evento, ...]]:
    """Take an action and resolve everything up to the next decision: the new game, and what happened.

    A refusal raises `AccionIlegal` and draws no dice. The game given is never changed.
    """
    motor = motor_de(juego)
    accion = exigir_legal(motor, juego, accion)
    return motor.dar_paso(Paso(juego, rng), accion)


def exigir_legal(motor: Motor[J], juego: J, accion: Accion | str) -> Accion:
    """The action with its defaults filled in, or its refusal, explained."""
    if not isinstance(accion, Accion):
        accion = leer_accion(juego, accion)
    try:
        return comprobar(motor, juego, accion)
    except AccionIlegal as rechazo:
        raise _explicado(rechazo, juego, accion) from rechazo.__cause__


def _explicado(rechazo: AccionIlegal, juego: Juego, accion: Accion | None) -> AccionIlegal:
    """The refusal, with the rule of the action if it has none of its own, and with what would be allowed."""
    if isinstance(accion, Intervencion):
        return rechazo
    datos = {"regla": getattr(accion, "regla", None), **rechazo.datos}
    if "permitidas" not in datos and (espera := pendiente(juego)):
        motor, actor = motor_de(juego), getattr(accion, "actor", None)
        opciones = list(legales(motor, juego, actor)) if actor in juego else []
        if not opciones and espera.actores:
            opciones = list(legales(motor, juego, espera.actores[0]))
        opciones += (otra for otra in conjuntas(motor, juego) if not isinstance(otra, DelNarrador))
        datos["permitidas"] = tuple(map(str, _las_mas_utiles(opciones, accion)))
    return AccionIlegal(rechazo.codigo, **datos)


def _las_mas_utiles(opciones: list[Accion], pedida: Accion | None) -> list[Accion]:
    """Those of the kind that was wanted or, failing that, every move and one of each other kind."""
    primeras: dict[object, Accion] = {}
    for opcion in opciones:
        if not isinstance(opcion, Rendirse):
            primeras.setdefault(opcion if isinstance(opcion, Mover) else type(opcion), opcion)
    return ([opcion for opcion in opciones if type(opcion) is type(pedida)] or [*primeras.values()])[:_MAX_PERMITIDAS]
