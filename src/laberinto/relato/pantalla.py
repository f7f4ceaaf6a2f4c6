"""The Narrador's screen: which events players are told, and what they are not told of monsters."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import StrEnum

from .. import eventos as ev
from ..base.campos import a_tupla_de, exigir_tipo
from ..base.vocabulario import ENEMIGOS, Audiencia, Bando
from ..eventos import Evento
from ..fichas.personaje import Personaje
from ..modelo.juego import NADIE, Juego


class Salud(StrEnum):
    """How somebody looks, which is all that players know of a monster's pv under ``ocultar_monstruos``."""

    ILESO = "ileso"
    HERIDO = "herido"
    MALHERIDO = "malherido"
    CAIDO = "caido"


def salud_de(personaje: Personaje) -> Salud:
    if personaje.pv <= 0:
        return Salud.CAIDO
    if personaje.pv == personaje.pv_max:
        return Salud.ILESO
    return Salud.HERIDO if 2 * personaje.pv > personaje.pv_max else Salud.MALHERIDO


def esta_velado(juego: Juego, id: str | None, *, narrador: bool) -> bool:
    """Whether this is a monster whose figures are kept from whoever asks."""
    if narrador or not juego.reglas.ocultar_monstruos or id is None or id in tuple(Bando):
        return False
    return id not in juego or juego.bando_de(id) is ENEMIGOS


def cifras_veladas(juego: Juego, evento: Evento, *, narrador: bool) -> frozenset[str]:
    """The figures of an event, or of its check, that would give a monster's away."""
    if narrador or not juego.reglas.ocultar_monstruos:
        return NADIE
    match evento:
        case ev.Probado() | ev.Lanzado():
            suyas = ("modificador", "total", "partes") if esta_velado(juego, evento.actor, narrador=False) else ()
            return frozenset(("dificultad", *suyas))
        case ev.Danado():
            suyo, ajeno = (esta_velado(juego, id, narrador=False) for id in (evento.objetivo, evento.actor))
            return frozenset(["pv"] * suyo + ["partes"] * (suyo or ajeno))
        case ev.Curado() | ev.PvFijados() | ev.Revivido():
            return frozenset(["pv"] if esta_velado(juego, evento.objetivo, narrador=False) else [])
    return NADIE


def _es_solo_una_cifra(juego: Juego, evento: Evento) -> bool:
    """Or only a skill."""
    match evento:
        case (
            ev.Tirado(actor=id)
            | ev.RecursoCambiado(objetivo=id)
            | ev.Apoyado(objetivo=id)
            | ev.HabilidadGanada(objetivo=id)
            | ev.HabilidadPerdida(objetivo=id)
        ):
            return esta_velado(juego, id, narrador=False)
    return False


def para(juego: Juego, eventos: Iterable[Evento], *, narrador: bool) -> Iterator[Evento]:
    """The events that are for the Narrador, or for the players."""
    exigir_tipo("narrador", narrador, bool)
    todos = a_tupla_de("eventos", eventos, Evento)
    return (e for e in todos if narrador or (e.audiencia is Audiencia.TODOS and not _es_solo_una_cifra(juego, e)))
