"""What a menu should say of an action: that people want it first, or that they may regret it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum

from .. import acciones as ac
from .. import efectos as ef
from ..acciones import Accion
from ..base.nombres import clave
from ..base.vocabulario import CORTE, Atributo
from ..combate.examen import atributo_para_buscar
from ..errores import AccionIlegal
from ..fichas.objetos import Arma, Usable
from ..fichas.personaje import Personaje
from ..juego.despacho import motor_de
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from ..motor.legalidad import legal
from ..motor.pagos import se_paga_al_atacar
from .sugerencia import sugerir


class Aviso(StrEnum):
    """Why to think twice: it would do nothing, it cannot be taken back, or others have still to act."""

    INUTIL = "inutil"
    DEFINITIVO = "definitivo"
    PREMATURO = "prematuro"


def _sobra(efecto: ef.Efecto, sujeto: Personaje) -> bool:
    match efecto:
        case ef.Curar(a=None):
            return sujeto.pv >= sujeto.pv_max
        case ef.QuitarEstado(a=None):
            return (
                not sujeto.estados if efecto.estado in ("azar", "todos") else clave(efecto.estado) not in sujeto.estados
            )
    return False


def aviso_de(juego: Juego, accion: Accion) -> Aviso | None:
    match accion:
        case ac.Rendirse() | ac.Capitular() | ac.Regresar():
            return Aviso.DEFINITIVO
        case ac.LevantarCampamento() if juego.libres(CORTE):
            return Aviso.PREMATURO
        case ac.Usar() | ac.Comer() if usable := usable_en(juego, accion):
            id = getattr(accion, "objetivo", None) or accion.actor
            if id in juego and usable.efectos and all(_sobra(efecto, juego.personaje(id)) for efecto in usable.efectos):
                return Aviso.INUTIL
    return None


def usable_en(juego: Juego, accion: Accion) -> Usable | None:
    """What the action uses, and would pay for."""
    if not isinstance(accion, ac.Usar | ac.Comer | ac.Atacar) or accion.actor not in juego:
        return None
    id = accion.arma if isinstance(accion, ac.Atacar) else accion.objeto
    usable = next((uno for uno in juego.personaje(accion.actor).usables if uno.id == id), None)
    return (
        usable
        if not isinstance(accion, ac.Atacar) or (isinstance(usable, Arma) and se_paga_al_atacar(usable))
        else None
    )


_MAX_DESTACADAS = 3  # of one kind, for one character


def _vale_la_pena(juego: Juego, accion: Accion) -> bool:
    match accion:
        case ac.Atacar(contenerse=False, dados=0, dano=0):
            de_oficio = legal(motor_de(juego), juego, ac.Atacar(accion.actor, accion.objetivo))
            return de_oficio == accion and juego.personaje(accion.objetivo).en_pie
        case ac.Examinar(dados=0):
            vistas = juego.estado_de(juego.sala or "").examinadas if isinstance(juego, Expedicion) else ()
            mejor = atributo_para_buscar(juego.personaje(accion.actor), None)
            return not juego.en_combate and accion.atributo is mejor and accion.area not in vistas
        case ac.Descansar():
            return accion.atributo is Atributo.VALOR
        case ac.Usar():
            return bool(juego.espera)
        case ac.Desarmar(dados=0) | ac.Escapar(dados=0) | ac.Mover() | ac.Terminar() | ac.Saquear() | ac.Maniobrar():
            return True
        case ac.Regresar():
            return isinstance(juego, Expedicion) and juego.objetivo_cumplido
    return isinstance(accion, ac.Aceptar | ac.Pasar | ac.Elegir | ac.DelNarrador | ac.Conjunta) and not isinstance(
        accion, ac.Capitular | ac.Correr
    )


def destacadas(juego: Juego, acciones: Iterable[Accion]) -> set[Accion]:
    """The few of these legal actions that people look for first. What `sugerir` would do is one of them."""
    grupos: dict[tuple[str | None, str], list[Accion]] = defaultdict(list)
    for accion in (accion for accion in acciones if _vale_la_pena(juego, accion)):
        grupos[getattr(accion, "actor", None), accion.verbo].append(accion)
    elegidas = {
        a
        for (actor, _), grupo in grupos.items()
        for a in grupo[: _MAX_DESTACADAS if actor and not juego.espera else None]
    }
    for actor in {actor for actor, _ in grupos if actor} if not juego.reglas.ocultar_monstruos else ():
        with suppress(AccionIlegal):
            elegidas.add(sugerir(juego, actor))
    return elegidas
