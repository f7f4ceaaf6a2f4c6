"""The one source of legality: listing and applying both go through `comprobar`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..acciones import Accion, Combatir, Individual, Regresar, RomperFilas
from ..base.vocabulario import FINAL
from ..errores import AccionIlegal
from ..modelo.juego import Juego
from .caseras import obligaciones, veto
from .manual import Manual
from .turno import presente


def comprobar(manual: Manual, juego: Juego, accion: Accion) -> Accion:
    """The action with its defaults filled in, or `AccionIlegal`. It draws no dice."""
    if juego.fase is FINAL:
        raise AccionIlegal("juego-terminado")
    accion = _permitida(manual, juego, accion)
    if juego._ganchos.obligar and isinstance(accion, Individual):
        _exigir_lo_obligado(manual, juego, accion)
    return accion


def _permitida(manual: Manual, juego: Juego, accion: Accion) -> Accion:
    try:
        comprobacion = manual.comprobaciones[type(accion)]
    except KeyError:
        raise AccionIlegal("solo-en-expedicion") from None
    accion = comprobacion(juego, accion) or accion
    if juego._ganchos.vetar and (rechazo := veto(juego, accion)) and not _es_el_ultimo_recurso(manual, juego, accion):
        raise rechazo
    return accion


def _es_el_ultimo_recurso(manual: Manual, juego: Juego, accion: Accion) -> bool:
    """Whether vetoing this would leave the court with no way forward."""
    if not isinstance(accion, Regresar | Combatir):
        return False
    otras = (otra for lista in manual.conjuntas for otra in lista(juego) if not isinstance(otra, Regresar | Combatir))
    return not any(legal(manual, juego, otra) for otra in otras)


def _exigir_lo_obligado(manual: Manual, juego: Juego, accion: Individual) -> None:
    if juego.agenda or isinstance(accion, RomperFilas):  # interruptions are outside his turn
        return
    personaje = juego.personaje(accion.actor)
    for regla, obligadas in obligaciones(juego, accion.actor):
        posibles = []
        for obligada in obligadas:
            try:
                posibles.append(_permitida(manual, juego, obligada))
            except AccionIlegal:
                continue
        if posibles:  # the first rule that binds him wins, so two can never leave him stuck
            if accion in posibles:
                return
            raise AccionIlegal("obligado", quien=personaje.nombre, acciones=tuple(posibles), regla=regla)


def legal(manual: Manual, juego: Juego, accion: Accion) -> Accion | None:
    try:
        return comprobar(manual, juego, accion)
    except AccionIlegal:
        return None


def _las_legales(manual: Manual, juego: Juego, candidatas: Iterable[Accion]) -> Iterator[Accion]:
    return (accion for accion in dict.fromkeys(legal(manual, juego, c) for c in candidatas) if accion)


def conjuntas(manual: Manual, juego: Juego) -> Iterator[Accion]:
    """The legal actions that belong to no character."""
    return _las_legales(manual, juego, (accion for lista in manual.conjuntas for accion in lista(juego)))


def legales(manual: Manual, juego: Juego, actor: str | None = None) -> Iterator[Accion]:
    """Every legal action, up to its free parameters: each character's, then the joint ones."""
    for personaje in juego.personajes if actor is None else (presente(juego, actor),):
        yield from _las_legales(manual, juego, (a for lista in manual.individuales for a in lista(juego, personaje)))
    if actor is None:
        yield from conjuntas(manual, juego)
