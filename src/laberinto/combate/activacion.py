"""Whose turn it is, and what an action spends: the checks that every action starts with."""

from __future__ import annotations

from ..base.valores import con
from ..base.vocabulario import CAMPAMENTO, COMBATE, CORTE, EN_PIE, INCONSCIENTE, MUERTO, RENDIDO, Fase
from ..errores import AccionIlegal
from ..fichas.personaje import Personaje
from ..modelo.juego import Activacion, Juego
from ..motor.legalidad import presente
from ..motor.paso import Paso

_IMPEDIDO = {INCONSCIENTE: "esta-inconsciente", MUERTO: "esta-muerto", RENDIDO: "esta-rendido"}


def exigir_capaz(juego: Juego, id: str) -> Personaje:
    personaje = juego._fichas.get(id) or presente(juego, id)
    if (personaje.situacion is not EN_PIE or juego._ganchos.incapacitar) and not juego.capaz(id):
        raise AccionIlegal(_IMPEDIDO.get(personaje.situacion, "esta-dormido"), quien=personaje.nombre)
    return personaje


def exigir_fase(juego: Juego, *fases: Fase) -> None:
    """It is one of these phases."""
    if juego.fase not in fases:
        raise AccionIlegal("fase-equivocada", fase=juego.fase, fases=fases)


def exigir_activacion(juego: Juego, id: str) -> Personaje:
    """It is this character's turn in a fight, or he could start it (C2, C3)."""
    if juego.fase is not COMBATE:
        exigir_fase(juego, COMBATE)
    personaje = exigir_capaz(juego, id)
    if activacion := juego.activacion:
        if activacion.actor != id:
            raise AccionIlegal("activacion-abierta", quien=juego.nombre_de(activacion.actor))
    elif juego._puestos[id][0] is not juego.bando_activo:
        raise AccionIlegal("no-es-su-turno", quien=personaje.nombre)
    elif id in juego.exhaustos:
        raise AccionIlegal("esta-exhausto", quien=personaje.nombre, regla="C3")
    return personaje


def exigir_acampado(juego: Juego, id: str) -> Personaje:
    """He is a member, awake, in camp. He may have acted."""
    exigir_fase(juego, CAMPAMENTO)
    return exigir_miembro(juego, exigir_capaz(juego, id))


def exigir_miembro(juego: Juego, personaje: Personaje) -> Personaje:
    if juego.bando_de(personaje.id) is not CORTE:
        raise AccionIlegal("solo-la-corte", quien=personaje.nombre)
    return personaje


def exigir_accion(juego: Juego, id: str, fase: Fase | None = None) -> Personaje:
    """He still has his action, in a fight (C3) or in camp (L13); ``fase`` allows only one of them."""
    en_campamento = (fase or juego.fase) is CAMPAMENTO
    if fase is None and juego.fase is not COMBATE:
        exigir_fase(juego, COMBATE, CAMPAMENTO)
    personaje = exigir_acampado(juego, id) if en_campamento else exigir_activacion(juego, id)
    if id in juego.exhaustos:
        raise AccionIlegal("esta-exhausto", quien=personaje.nombre, regla="L13" if en_campamento else "C3")
    return personaje


def exigir_aliado(juego: Juego, personaje: Personaje, id: str) -> Personaje:
    otro = presente(juego, id)
    if id == personaje.id or juego.bando_de(id) is not juego.bando_de(personaje.id):
        raise AccionIlegal("no-es-aliado", quien=personaje.nombre, otro=otro.nombre)
    return otro


def gastar_accion(paso: Paso[Juego], id: str, *, y_movimiento: bool = False) -> None:
    juego = paso.juego
    if juego.fase is COMBATE:
        movido = y_movimiento or (juego.activacion is not None and juego.activacion.movido)
        paso.juego = con(paso.juego, exhaustos=juego.exhaustos | {id}, activacion=Activacion(id, movido, True))
    else:
        paso.juego = con(paso.juego, exhaustos=juego.exhaustos | {id}, planificado=juego.planificado | {id})


def tiene_turno(juego: Juego, id: str) -> bool:
    """Whether it is worth proposing actions for him, interruptions aside."""
    if juego.agenda:
        return False
    try:
        (exigir_activacion if juego.en_combate else exigir_acampado)(juego, id)
    except AccionIlegal:
        return False
    return True
