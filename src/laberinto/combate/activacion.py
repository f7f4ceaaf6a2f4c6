"""Whose turn it is, and what a move and an action spend (C2, C3). Every action's check starts here."""

from collections.abc import Iterator

from ..acciones import Accion, Terminar
from ..base.firmas import regla
from ..base.memoria import por_posicion, una
from ..base.valores import con
from ..base.vocabulario import CAMPAMENTO, COMBATE, CORTE, INCONSCIENTE, MUERTO, RENDIDO, Fase
from ..errores import AccionIlegal
from ..estados.cambios import al_activarse
from ..eventos import ActivacionTerminada
from ..fichas.personaje import Personaje
from ..modelo.juego import Activacion, Juego
from ..motor.legalidad import presente
from ..motor.manual import Manual
from ..motor.paso import Paso

manual = Manual[Juego]()


_IMPEDIDO = {INCONSCIENTE: "esta-inconsciente", MUERTO: "esta-muerto", RENDIDO: "esta-rendido"}


@regla
def tras_moverse(id: str, activacion: Activacion | None = None) -> Activacion:
    """His activation once he has made his one move (C2).

    :param activacion: His own, if he has already opened it with his action.

    >>> combate.tras_moverse("paco")
    Activacion(actor='paco', movido=True, actuado=False, restante=0)
    """
    return Activacion(id, movido=True, actuado=activacion is not None and activacion.actuado)


@regla
def tras_actuar(id: str, activacion: Activacion | None = None) -> Activacion:
    """His activation once he has taken his one action. All that is left is a move that he has not made (C2, C3).

    :param id: The character who acts.
    :param activacion: His activation so far, or None if he has done nothing yet.

    >>> combate.tras_actuar("paco", combate.tras_moverse("paco")).agotada
    True
    """
    return Activacion(id, movido=activacion is not None and activacion.movido, actuado=True)


def exigir_capaz(juego: Juego, id: str) -> Personaje:
    personaje = presente(juego, id)
    if not juego.capaz(id):
        raise AccionIlegal(_IMPEDIDO.get(personaje.situacion, "esta-dormido"), quien=personaje.nombre)
    return personaje


@por_posicion
def exigir_activacion(juego: Juego, id: str) -> Personaje:
    """It is this character's turn in a fight, or he could start it."""
    exigir_fase(juego, COMBATE)
    personaje = exigir_capaz(juego, id)
    if activacion := juego.activacion:
        if activacion.actor != id:
            raise AccionIlegal("activacion-abierta", quien=juego.nombre_de(activacion.actor))
    elif juego.bando_de(id) is not juego.bando_activo:
        raise AccionIlegal("no-es-su-turno", quien=personaje.nombre)
    elif id in juego.exhaustos:
        raise AccionIlegal("esta-exhausto", quien=personaje.nombre, regla="C3")
    return personaje


def exigir_turno(juego: Juego, id: str) -> Personaje:
    """He may do things now, in a fight or in camp, though he may have used his action."""
    return exigir_activacion(juego, id) if juego.en_combate else exigir_acampado(juego, id)


@por_posicion
def exigir_accion(juego: Juego, id: str, fase: Fase | None = None) -> Personaje:
    """He still has his action, in a fight (C3) or in camp (L13); ``fase`` allows only one of them."""
    exigir_fase(juego, *([fase] if fase else [COMBATE, CAMPAMENTO]))
    personaje = exigir_turno(juego, id)
    if id in juego.exhaustos:
        raise AccionIlegal("esta-exhausto", quien=personaje.nombre, regla="C3" if juego.en_combate else "L13")
    return personaje


@por_posicion
def tiene_turno(juego: Juego, id: str) -> bool:
    """Whether it is worth proposing actions for him, interruptions aside."""
    try:
        exigir_turno(juego, id)
    except AccionIlegal:
        return False
    return not juego.espera


def tiene_accion(juego: Juego, id: str) -> bool:
    """The same, for what would spend his action."""
    return id not in juego.exhaustos and tiene_turno(juego, id)


def exigir_fase(juego: Juego, *fases: Fase) -> None:
    """It is one of these phases."""
    if juego.fase not in fases:
        raise AccionIlegal("fase-equivocada", fase=juego.fase, fases=fases)


def exigir_acampado(juego: Juego, id: str) -> Personaje:
    """He is a member, awake, in camp. He may have acted."""
    exigir_fase(juego, CAMPAMENTO)
    return exigir_miembro(juego, exigir_capaz(juego, id))


def exigir_miembro(juego: Juego, personaje: Personaje) -> Personaje:
    if juego.bando_de(personaje.id) is not CORTE:
        raise AccionIlegal("solo-la-corte", quien=personaje.nombre)
    return personaje


def exigir_aliado(juego: Juego, personaje: Personaje, id: str) -> Personaje:
    otro = presente(juego, id)
    if id == personaje.id or juego.bando_de(id) is not juego.bando_de(personaje.id):
        raise AccionIlegal("no-es-aliado", quien=personaje.nombre, otro=otro.nombre)
    return otro


def abrir_activacion(paso: Paso[Juego], id: str) -> None:
    """Whatever he first does in his turn opens it."""
    if paso.juego.activacion is None and paso.juego.en_combate:
        al_activarse(paso, id)


def gastar_accion(paso: Paso[Juego], id: str) -> None:
    abrir_activacion(paso, id)
    juego = paso.juego
    if juego.en_combate:
        paso.juego = con(juego, exhaustos=juego.exhaustos | {id}, activacion=tras_actuar(id, juego.activacion))
    else:
        paso.juego = con(juego, exhaustos=juego.exhaustos | {id}, planificado=juego.planificado | {id})


def gastar_movimiento(paso: Paso[Juego], id: str) -> None:
    abrir_activacion(paso, id)
    paso.juego = con(paso.juego, activacion=tras_moverse(id, paso.juego.activacion))


def dejar_restante(paso: Paso[Juego], zonas: int) -> None:
    """Note what the character whose turn it is could still cover of his last move. Doing anything else loses it."""
    if (activacion := paso.juego.activacion) and activacion.restante != zonas:
        paso.juego = con(paso.juego, activacion=con(activacion, restante=zonas))


def cerrar_activacion(paso: Paso[Juego], id: str) -> None:
    paso.juego = con(paso.juego, activacion=None, exhaustos=paso.juego.exhaustos | {id})
    paso.emitir(ActivacionTerminada(id))


@manual.comprueba
def _puede_terminar(juego: Juego, accion: Terminar) -> None:
    exigir_activacion(juego, accion.actor)


@manual.ejecuta
def _terminar(paso: Paso[Juego], accion: Terminar) -> None:
    abrir_activacion(paso, accion.actor)
    cerrar_activacion(paso, accion.actor)


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    if juego.en_combate and tiene_turno(juego, personaje.id):
        yield una(Terminar, personaje.id)
