"""Whom an effect falls on."""

from __future__ import annotations

from collections.abc import Callable

from ..base.nombres import buscar, clave
from ..base.reservadas import PRIMEROS_BLANCOS
from ..base.vocabulario import CORTE, ENEMIGOS, INCONSCIENTE
from ..fichas.personaje import Personaje
from ..modelo.agenda import Contexto
from ..modelo.juego import Juego
from ..notacion.blancos import INDIVIDUOS, Blanco


def _juntos(juego: Juego, uno: str, otro: str | None) -> bool:
    """Whether they share a zone. Outside a fight, each side keeps together and apart from the other."""
    if otro is None or otro not in juego:
        return False
    return juego.zonas[uno] is juego.zonas[otro] if juego.zonas else juego.bando_de(uno) is juego.bando_de(otro)


def elegibles(juego: Juego, blanco: Blanco, contexto: Contexto) -> list[Personaje]:
    """Everybody whom a target could mean, in roster order, before any choice or draw."""
    quien, yo = blanco.quien, contexto.yo or contexto.sujeto
    propio = juego.bando_de(yo) if yo and yo in juego else CORTE
    if quien in INDIVIDUOS:
        todos = [p for p in juego.personajes if p.id == getattr(contexto, quien)]
    elif quien not in PRIMEROS_BLANCOS and (id := buscar(quien, juego._fichas)):
        todos = [juego.personaje(id)]
    else:  # a side, a zone or a kind
        bando = {"aliados": propio, "rivales": propio.rival, "corte": CORTE, "enemigos": ENEMIGOS}.get(quien)
        if "muerto" in blanco.filtros:
            grupo = juego.personajes if bando is None else juego.miembros(bando)
        else:
            grupo = juego.combatientes(bando)
        todos = [p for p in grupo if bando or clave(quien) in ("todos", juego.zonas.get(p.id), clave(p.tipo or ""))]
    filtros: dict[str, Callable[[Personaje], bool]] = {
        "misma-zona": lambda p: _juntos(juego, p.id, yo),
        "zona-del-objetivo": lambda p: _juntos(juego, p.id, contexto.objetivo),
        "aliado": lambda p: juego.bando_de(p.id) is propio,
        "rival": lambda p: juego.bando_de(p.id) is not propio,
        "sin-actuar": lambda p: not juego.exhausto(p.id),
        "en-pie": lambda p: p.en_pie,
        "inconsciente": lambda p: p.situacion is INCONSCIENTE,
        "muerto": lambda p: not p.vivo,
        "herido": lambda p: p.pv < p.pv_max,
        "otro": lambda p: p.id != yo,
    }
    return [p for p in todos if all(filtros[f](p) for f in blanco.filtros if f in filtros)]
