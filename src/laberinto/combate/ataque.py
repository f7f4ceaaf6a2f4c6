"""Attacks (C4 to C10)."""

from __future__ import annotations

from collections.abc import Iterator

from .. import efectos as ef
from .. import zonas
from ..acciones import Accion, Atacar
from ..base.valores import con
from ..base.vocabulario import COMBATE, CORTE, MUERTO, RENDIDO, Atributo, Bando, TipoDePrueba
from ..dados.azar import sortear
from ..errores import AccionIlegal
from ..eventos import Atacado
from ..fichas.objetos import Arma
from ..fichas.personaje import Personaje
from ..fichas.prueba import Desafio
from ..interprete.ramas import consultar
from ..modelo.agenda import Contexto, Golpe
from ..modelo.juego import MANOS, Juego
from ..motor.caseras import desviar, veto
from ..motor.legalidad import presente
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..motor.sujetos import elegidos
from ..pruebas import exigir_comando, ganar_comando, gastar_comando, lanzar_prueba
from .activacion import exigir_accion, gastar_accion, tiene_turno

manual = Manual[Juego]()

_ATAQUE, _VALOR = TipoDePrueba.ATAQUE, Atributo.VALOR
_CUARTEL_RIVAL = {bando: zonas.cuartel(bando.rival) for bando in Bando}


def _impedimento(juego: Juego, id: str, objetivo: Personaje, arma: Arma) -> AccionIlegal | None:
    if not juego.alcanza(id, objetivo.id, arma):
        return AccionIlegal("fuera-de-alcance", quien=objetivo.nombre, arma=arma.nombre)
    if arma.a_distancia and not juego.ve(id, objetivo.id, arma):
        return AccionIlegal("a-oscuras", quien=objetivo.nombre, arma=arma.nombre)
    return None


def apuntar(juego: Juego, accion: Atacar) -> Atacar:
    """The attack with its weapon named, if the target is an enemy in range (C4) and in sight (C5)."""
    id, objetivo = accion.actor, juego._fichas.get(accion.objetivo) or presente(juego, accion.objetivo)
    if juego._puestos[objetivo.id][0] is juego._puestos[id][0]:
        raise AccionIlegal("no-es-enemigo", quien=objetivo.nombre)
    if objetivo.situacion is MUERTO or objetivo.situacion is RENDIDO:
        raise AccionIlegal("esta-rendido" if objetivo.vivo else "esta-muerto", quien=objetivo.nombre)
    if accion.arma is None:
        armas = juego.armas_de(id)
        llegan = [arma for arma in armas if not _impedimento(juego, id, objetivo, arma)]
        arma = next((arma for arma in llegan if not veto(juego, con(accion, arma=arma.id))), None)
        # If none will do, explain the one that comes nearest.
        arma = arma or next((arma for arma in llegan + list(armas) if juego.alcanza(id, objetivo.id, arma)), armas[0])
        accion = con(accion, arma=arma.id)
    elif (arma := juego.arma_de(id, accion.arma)) is None:
        raise AccionIlegal("no-lo-tiene", quien=juego.nombre_de(id), objeto=accion.arma)
    if impedimento := _impedimento(juego, id, objetivo, arma):
        raise impedimento
    return accion


@manual.comprueba
def _puede_atacar(juego: Juego, accion: Atacar) -> Atacar:
    personaje = exigir_accion(juego, accion.actor, COMBATE)
    if accion.dados or accion.dano:
        exigir_comando(personaje, accion.dados, accion.dano)
    return apuntar(juego, accion)


@manual.ejecuta
def _atacar(paso: Paso[Juego], accion: Atacar) -> None:
    gastar_accion(paso, accion.actor, y_movimiento=accion.terminar)
    resolver(paso, accion)


def _bono_de_cuartel(juego: Juego, id: str) -> int:
    """C9."""
    bando = juego._puestos[id][0]
    if juego.zonas[id] is _CUARTEL_RIVAL[bando] and (bando is CORTE or juego.reglas.bono_cuartel_para_enemigos):
        return juego.reglas.bono_cuartel
    return 0


def resolver(paso: Paso[Juego], accion: Atacar, *, libre: bool = False) -> None:
    """Roll an attack whose weapon is named, and plan its tables and its damage, in that order (C7)."""
    juego, reglas, id, objetivo = paso.juego, paso.juego.reglas, accion.actor, accion.objetivo
    arma = juego.arma_de(id, accion.arma or "")
    assert arma is not None
    if juego._ganchos.desviar:
        objetivo = _desviado(paso, accion)
    if accion.dados or accion.dano:
        gastar_comando(paso, id, accion.dados + accion.dano)
    contenido = bool(accion.contenerse)
    bono = _bono_de_cuartel(juego, id) - contenido * reglas.contenerse_al_ataque
    prueba = lanzar_prueba(
        paso, id, Desafio(_ATAQUE, _VALOR, juego.defensa_de(objetivo, id), bono), objetivo=objetivo, dados=accion.dados
    )
    paso.emitir(Atacado(_ATAQUE, _VALOR, id, objetivo, prueba, arma.id, arma.nombre, contenido, libre))
    if prueba.puntos_comando:
        ganar_comando(paso, id, prueba.puntos_comando)
    if prueba.pifia:
        consultar(paso, "pifias", Contexto(id, objetivo, id, objeto=arma.id))
    if not prueba.exito:
        return
    if prueba.critico:
        consultar(paso, "criticos", Contexto(id, objetivo, objetivo, objeto=arma.id, contenido=contenido))
    suma = juego._fichas[id].hostilidad_hacia(juego._fichas[objetivo])
    suma += accion.dano * reglas.dano_por_comando - contenido * reglas.contenerse_al_dano
    paso.programar(Golpe(objetivo, arma.dano, id, "ataque", arma, suma, 1, contenido))


def _desviado(paso: Paso[Juego], accion: Atacar) -> str:
    juego = paso.juego
    return sortear(desviar(juego, accion), paso.azar, "blanco", accion.actor)


@manual.efecto_personal
def _acometer(paso: Paso[Juego], efecto: ef.Acometer, contexto: Contexto, sujeto: Personaje) -> None:
    if not paso.juego.en_combate or not paso.juego.capaz(sujeto.id) or sujeto.pv <= 0:
        return
    objetivos = elegidos(paso, efecto.contra, contexto, lambda blanco: con(efecto, contra=blanco))
    if len(objetivos) != 1:
        paso.hacer([ef.Acometer(id, a=sujeto.id) for id in objetivos], contexto)
        return
    try:
        ataque = apuntar(paso.juego, Atacar(sujeto.id, objetivos[0]))
    except AccionIlegal:
        return
    if not veto(paso.juego, ataque):
        resolver(paso, ataque, libre=True)


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    id = personaje.id
    if juego.en_combate and tiene_turno(juego, id) and id not in juego.exhaustos:
        armas = dict.fromkeys([*(o.id for o in personaje.armas), MANOS, *(o.id for o in personaje.objetos)])
        rivales = juego.combatientes(juego.bando_de(id).rival)
        for arma in armas:  # real weapons first, at the top of a menu
            for contenerse in (False, True):
                yield from (Atacar(id, rival.id, arma, contenerse=contenerse) for rival in rivales)
