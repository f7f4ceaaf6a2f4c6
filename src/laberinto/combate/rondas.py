"""The flow of a fight: rounds, turns, and how it ends (C3, C17, C18)."""

import operator
from collections.abc import Iterable, Mapping

from .. import efectos as ef
from ..base.firmas import regla
from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import COMBATE, CORTE, EN_PIE, ENEMIGOS, Bando, Disparo, Lugar, Unidad, Zona, a_bando
from ..eventos import CombateIniciado, CombateTerminado, RondaIniciada, RondaTerminada
from ..fichas.personaje import Personaje
from ..interprete.trampas import disparar
from ..modelo.agenda import Cierre, Contexto, Premio, PrimeraRonda, Vencimiento
from ..modelo.juego import NADIE, Juego
from ..motor.blancos import bando_propio
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..reglas import POR_DEFECTO, Reglas
from .activacion import cerrar_activacion
from .estrategia import dar_turno, decidir_turno

manual = Manual[Juego]()
_situacion = operator.attrgetter("situacion")


@regla
def turno_siguiente(activo: Bando | str, con_libres: Iterable[Bando | str]) -> Bando | None:
    """Whose turn it is: the same side's until it has nobody left to act (C3), then the other's.

    None is the end of the round, when the exhausted are free again and the strategy roll is repeated (C17).

    :param con_libres: The sides that have somebody who can still act in this round.

    >>> print(combate.turno_siguiente("corte", ["enemigos"]), combate.turno_siguiente("enemigos", []))
    enemigos None
    """
    bando = a_bando(activo)
    return bando if bando in con_libres else bando.rival if bando.rival in con_libres else None


@regla
def ganador(corte: Iterable[Personaje], enemigos: Iterable[Personaje], *, reglas: Reglas = POR_DEFECTO) -> Bando | None:
    """The side that has won, because nobody on the other is on his feet; None while both have somebody (C18).

    If both fall together, the court has lost.

    >>> print(combate.ganador([Personaje("paco", pv=1)], [Personaje("ogro", pv=0, pv_max=9)]))
    corte
    """
    hay_corte, hay_enemigos = EN_PIE in map(_situacion, corte), EN_PIE in map(_situacion, enemigos)
    if hay_corte == hay_enemigos:
        return None if hay_corte else ENEMIGOS if reglas.caida_mutua_es_derrota else CORTE
    return CORTE if hay_corte else ENEMIGOS


def empezar(
    paso: Paso[Juego], zonas: Mapping[str, Zona], sorprendidos: frozenset[Bando], primero: Bando | None = None
) -> None:
    paso.juego = con(paso.juego, fase=COMBATE, zonas=Mapa(zonas), ronda=1, exhaustos=NADIE, bando_activo=None)
    paso.emitir(CombateIniciado(tuple(sorted(sorprendidos))))
    _contra_los_enemigos(paso, Disparo.ENTRAR)
    paso.programar(PrimeraRonda(sorprendidos, primero))


@manual.marco
def _primera_ronda(paso: Paso[Juego], marco: PrimeraRonda) -> None:
    if _cierre(paso.juego):
        return
    paso.emitir_de_la_ronda(RondaIniciada)
    perdidos = {p.id for bando in marco.sorprendidos for p in paso.juego.miembros(bando)}
    paso.juego = con(paso.juego, exhaustos=paso.juego.exhaustos | perdidos)
    if len(marco.sorprendidos) == 2:  # E2
        _cerrar_ronda(paso)
    elif marco.sorprendidos:
        dar_turno(paso, ENEMIGOS if CORTE in marco.sorprendidos else CORTE)
    elif marco.primero:
        dar_turno(paso, marco.primero)
    else:
        decidir_turno(paso)


def _cerrar_ronda(paso: Paso[Juego]) -> None:
    paso.juego = con(paso.juego, bando_activo=None, brechas=NADIE)
    paso.emitir_de_la_ronda(RondaTerminada)
    if paso.juego.trampas_aqui:
        for personaje in paso.juego.combatientes():
            disparar(paso, Disparo.RONDA, personaje.id, Lugar.ZONA, en=paso.juego.zonas[personaje.id])
        if portavoz := paso.juego.portavoz():
            disparar(paso, Disparo.RONDA, portavoz.id, Lugar.SALA)
        _contra_los_enemigos(paso, Disparo.RONDA)
    paso.programar(Vencimiento(Unidad.RONDAS))


def _contra_los_enemigos(paso: Paso[Juego], disparo: Disparo) -> None:
    """A room's traps fall on the first enemy standing, as they do on the court's spokesman."""
    for enemigo in paso.juego.en_pie(ENEMIGOS)[:1]:
        disparar(paso, disparo, enemigo.id, Lugar.SALA)


def _cierre(juego: Juego) -> Cierre | None:
    """How the fight has ended, if it has. With nobody awake, there is no winner (C18)."""
    if bando := ganador(juego.en_pie(CORTE), juego.en_pie(ENEMIGOS), reglas=juego.reglas):
        return Cierre(ganador=bando)
    return None if juego.capaces(CORTE) or juego.capaces(ENEMIGOS) else Cierre()


def avanzar(paso: Paso[Juego], *, interrumpido: bool = False) -> bool:
    """Take the next step that needs no decision. False if somebody must now decide."""
    juego = paso.juego
    if not juego.en_combate:
        return False
    if (cierre := _cierre(juego)) or interrumpido:
        acabar(paso, cierre or Cierre())
    elif activacion := juego.activacion:
        if not activacion.agotada and juego.capaz(activacion.actor):
            return False
        cerrar_activacion(paso, activacion.actor)
    elif juego.bando_activo is None:
        _ronda_siguiente(paso)
    elif juego.libres(juego.bando_activo):
        return False
    elif bando := turno_siguiente(juego.bando_activo, filter(juego.libres, Bando)):
        dar_turno(paso, bando)
    else:
        _cerrar_ronda(paso)
    return True


def _ronda_siguiente(paso: Paso[Juego]) -> None:
    limite = paso.juego.reglas.limite_de_rondas
    if limite and paso.juego.ronda >= limite:
        acabar(paso, Cierre())
    else:
        paso.contar_ronda()
        paso.juego = con(paso.juego, exhaustos=NADIE)
        paso.emitir_de_la_ronda(RondaIniciada)
        decidir_turno(paso)


def acabar(paso: Paso[Juego], cierre: Cierre) -> None:
    paso.juego = con(paso.juego, bando_activo=None, activacion=None, brechas=NADIE, apoyos=VACIO)
    paso.emitir(CombateTerminado(cierre.ganador, cierre.huido))
    paso.programar(Vencimiento(Unidad.COMBATE))
    for premio in paso.juego.premios:
        if bando_propio(paso.juego, premio.contexto) is cierre.ganador:
            paso.hacer(premio.efectos, premio.contexto)
    paso.programar(cierre)


@manual.efecto
def _aplazar(paso: Paso[Juego], efecto: ef.AlVencer, contexto: Contexto) -> None:
    paso.juego = con(paso.juego, premios=(*paso.juego.premios, Premio(efecto.efectos, contexto)))


@manual.tras
def _olvidar_premios(paso: Paso[Juego], vencimiento: Vencimiento, antes: Juego) -> None:
    if paso.juego.premios and vencimiento.unidad is not Unidad.RONDAS:
        paso.juego = con(paso.juego, premios=())
