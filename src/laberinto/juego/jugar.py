"""Listing, reading and applying actions."""

from __future__ import annotations

from ..acciones import Accion, DelNarrador, Intervencion, Mover, Rendirse
from ..base.campos import exigir_tipo
from ..dados.azar import Azar
from ..errores import AccionIlegal
from ..eventos import Evento
from ..modelo.juego import Juego
from ..motor.comun import dar_paso
from ..motor.legalidad import comprobar, conjuntas, legal, legales
from ..motor.manual import Manual
from ..motor.paso import J, Paso
from .despacho import manual_de
from .notacion import analizar
from .pendiente import pendiente

_MAX_PERMITIDAS = 6


def acciones_legales(juego: Juego, actor: str | None = None) -> tuple[Accion, ...]:
    """Every action that `aplicar` would accept now, or only those of one character.

    Free parameters are left out: points spent, ``terminar`` on an attack, larger sets of objects
    and routes of several rooms. So are the Narrador's overrides.
    """
    return tuple(legales(manual_de(juego), juego, actor))


def leer_accion(juego: Juego, texto: str, *, narrador: bool = False) -> Accion:
    """The action that a line of text spells. Case, accents, spaces and names for ids are tolerated.

    If it is legal its defaults are filled in, as they are in `acciones_legales`.
    """
    manual = manual_de(juego)
    exigir_tipo("narrador", narrador, bool)
    try:
        accion = analizar(juego, exigir_tipo("texto", texto, str), narrador=narrador)
    except AccionIlegal as rechazo:
        raise _explicado(rechazo, juego, None) from rechazo.__cause__
    return legal(manual, juego, accion) or accion


def aplicar(juego: J, accion: Accion | str, rng: Azar) -> tuple[J, tuple[Evento, ...]]:
    """Take an action and resolve everything up to the next decision: the new game, and what happened.

    A refusal raises `AccionIlegal` and draws no dice. The game given is never changed.
    """
    manual = manual_de(juego)
    accion = exigir_legal(manual, juego, accion)
    return dar_paso(Paso(juego, rng, manual), accion)


def exigir_legal(manual: Manual, juego: Juego, accion: Accion | str) -> Accion:
    """The action with its defaults filled in, or its refusal, explained."""
    if not isinstance(accion, Accion):
        accion = leer_accion(juego, accion)
    try:
        return comprobar(manual, juego, accion)
    except AccionIlegal as rechazo:
        raise _explicado(rechazo, juego, accion) from rechazo.__cause__


def _explicado(rechazo: AccionIlegal, juego: Juego, accion: Accion | None) -> AccionIlegal:
    """The refusal, with the rule of the action if it has none of its own, and with what would be allowed."""
    if isinstance(accion, Intervencion):
        return rechazo
    datos = {"regla": getattr(accion, "regla", None), **rechazo.datos}
    if "permitidas" not in datos and (espera := pendiente(juego)):
        manual, actor = manual_de(juego), getattr(accion, "actor", None)
        opciones = list(legales(manual, juego, actor)) if actor in juego else []
        if not opciones and espera.actores:
            opciones = list(legales(manual, juego, espera.actores[0]))
        opciones += (otra for otra in conjuntas(manual, juego) if not isinstance(otra, DelNarrador))
        datos["permitidas"] = tuple(map(str, _las_mas_utiles(opciones, accion)))
    return AccionIlegal(rechazo.codigo, **datos)


def _las_mas_utiles(opciones: list[Accion], pedida: Accion | None) -> list[Accion]:
    """Those of the kind that was wanted or, failing that, every move and one of each other kind."""
    primeras: dict[object, Accion] = {}
    for opcion in opciones:
        if not isinstance(opcion, Rendirse):
            primeras.setdefault(opcion if isinstance(opcion, Mover) else type(opcion), opcion)
    return ([opcion for opcion in opciones if type(opcion) is type(pedida)] or [*primeras.values()])[:_MAX_PERMITIDAS]
