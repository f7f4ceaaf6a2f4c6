"""The flow of a fight: rounds, turns, and how it ends (C1 to C3, C17, C18)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import (
    COMBATE,
    CORTE,
    EN_PIE,
    ENEMIGOS,
    INCONSCIENTE,
    RENDIDO,
    Atributo,
    Bando,
    Disparo,
    Iniciativa,
    Lugar,
    TipoDePrueba,
    Unidad,
    Zona,
)
from ..eventos import (
    ActivacionTerminada,
    CombateIniciado,
    CombateTerminado,
    RondaIniciada,
    RondaTerminada,
    TurnoIniciado,
)
from ..fichas.personaje import Personaje
from ..fichas.prueba import Desafio
from ..heridas.caida import morir_los_agonizantes
from ..interprete.trampas import disparar
from ..modelo.agenda import Cierre, PrimeraRonda, Vencimiento
from ..modelo.juego import NADIE, Juego
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..pruebas import hacer_prueba
from ..sorpresa import tirar_iniciativa

manual = Manual[Juego]()

_FIN_DE_RONDA = Vencimiento(Unidad.RONDAS)


def empezar(
    paso: Paso[Juego], zonas: Mapping[str, Zona], sorprendidos: frozenset[Bando], primero: Bando | None = None
) -> None:
    paso.juego = con(paso.juego, fase=COMBATE, zonas=Mapa(zonas), ronda=1, exhaustos=NADIE, bando_activo=None)
    paso.emitir(CombateIniciado(tuple(sorted(sorprendidos))))
    if paso.juego.trampas_aqui:
        _contra_los_enemigos(paso, Disparo.ENTRAR)
    paso.programar(PrimeraRonda(sorprendidos, primero))


@manual.marco
def _primera_ronda(paso: Paso[Juego], marco: PrimeraRonda) -> None:
    if veredicto(paso.juego):
        return
    paso.emitir(RondaIniciada(1))
    perdidos = {p.id for bando in marco.sorprendidos for p in paso.juego.miembros(bando)}
    paso.juego = con(paso.juego, exhaustos=paso.juego.exhaustos | perdidos)
    if len(marco.sorprendidos) == 2:  # E2
        _cerrar_ronda(paso)
    elif marco.sorprendidos:
        dar_turno(paso, ENEMIGOS if CORTE in marco.sorprendidos else CORTE)
    else:
        dar_turno(paso, marco.primero or _quien_empieza(paso))


def _quien_empieza(paso: Paso[Juego]) -> Bando:
    """The strategy roll (C1), or the d6 that replaces it (E3)."""
    juego = paso.juego
    if juego.reglas.iniciativa is Iniciativa.D6:
        return tirar_iniciativa(paso.azar, reglas=juego.reglas)
    if (portavoz := juego.portavoz()) is None:
        return ENEMIGOS
    astucia = max([p.sabiduria for p in juego.enemigos if p.situacion is EN_PIE and juego.capaz(p.id)] or [0])
    dificultad = juego.reglas.dificultad_estrategia + astucia
    return (
        CORTE
        if hacer_prueba(paso, portavoz.id, Desafio(TipoDePrueba.ESTRATEGIA, Atributo.SABIDURIA, dificultad)).exito
        else ENEMIGOS
    )


def dar_turno(paso: Paso[Juego], bando: Bando) -> None:
    paso.juego = con(paso.juego, bando_activo=bando)
    paso.emitir(TurnoIniciado(bando))


def _cerrar_ronda(paso: Paso[Juego]) -> None:
    paso.juego = con(paso.juego, bando_activo=None, brechas=NADIE)
    paso.emitir(RondaTerminada(paso.juego.ronda))
    if paso.juego.trampas_aqui:
        for personaje in paso.juego.combatientes():
            disparar(paso, Disparo.RONDA, personaje.id, Lugar.ZONA, paso.juego.zonas[personaje.id])
        if portavoz := paso.juego.portavoz():
            disparar(paso, Disparo.RONDA, portavoz.id, Lugar.SALA)
        _contra_los_enemigos(paso, Disparo.RONDA)
    paso.programar(_FIN_DE_RONDA)


def _contra_los_enemigos(paso: Paso[Juego], disparo: Disparo) -> None:
    """A room's traps fall on the first enemy standing, as they do on the court's spokesman."""
    for enemigo in paso.juego.en_pie(ENEMIGOS)[:1]:
        disparar(paso, disparo, enemigo.id, Lugar.SALA)


def primero_libre(juego: Juego, bando: Bando) -> Personaje | None:
    """The first of a side who has still to act in this round."""
    exhaustos, nadie_duerme = juego.exhaustos, not juego._ganchos.incapacitar
    for personaje in juego.corte if bando is CORTE else juego.enemigos:
        if (
            personaje.situacion is EN_PIE
            and personaje.id not in exhaustos
            and (nadie_duerme or juego.capaz(personaje.id))
        ):
            return personaje
    return None


def _alguien_en_pie(lado: Iterable[Personaje]) -> bool:
    for personaje in lado:  # noqa: SIM110  (any() with a generator is three times slower, on every step)
        if personaje.situacion is EN_PIE:
            return True
    return False


def veredicto(juego: Juego) -> Cierre | None:
    """How the fight has ended, if it has (C18)."""
    corte, enemigos = _alguien_en_pie(juego.corte), _alguien_en_pie(juego.enemigos)
    if corte and enemigos:
        todos_duermen = juego._ganchos.incapacitar and not any(juego.capaz(p.id) for p in juego.personajes)
        return Cierre() if todos_duermen else None
    return Cierre(CORTE if corte or not (enemigos or juego.reglas.caida_mutua_es_derrota) else ENEMIGOS)


def avanzar(paso: Paso[Juego]) -> bool:
    """Take the next step that needs no decision. False if somebody must now decide."""
    juego = paso.juego
    if juego.fase is not COMBATE:
        return False
    if cierre := veredicto(juego):
        acabar(paso, cierre)
    elif activacion := juego.activacion:
        if not (activacion.movido and activacion.actuado) and juego.capaz(activacion.actor):
            return False
        cerrar_activacion(paso, activacion.actor)
    elif (bando := juego.bando_activo) is None:
        _ronda_siguiente(paso)
    elif primero_libre(juego, bando):
        return False
    elif primero_libre(juego, bando.rival):
        dar_turno(paso, bando.rival)
    else:
        _cerrar_ronda(paso)
    return True


def cerrar_activacion(paso: Paso[Juego], id: str) -> None:
    paso.juego = con(paso.juego, activacion=None, exhaustos=paso.juego.exhaustos | {id})
    paso.emitir(ActivacionTerminada(id))


def _ronda_siguiente(paso: Paso[Juego]) -> None:
    limite = paso.juego.reglas.limite_de_rondas
    if limite and paso.juego.ronda >= limite:
        acabar(paso, Cierre())
    else:
        paso.juego = con(paso.juego, ronda=paso.juego.ronda + 1, exhaustos=NADIE)
        paso.emitir(RondaIniciada(paso.juego.ronda))
        dar_turno(paso, _quien_empieza(paso))


def acabar(paso: Paso[Juego], cierre: Cierre) -> None:
    paso.juego = con(paso.juego, bando_activo=None, activacion=None, brechas=NADIE, apoyos=VACIO)
    paso.emitir(CombateTerminado(cierre.ganador, cierre.huido))
    paso.programar(Vencimiento(Unidad.COMBATE), cierre)


def recoger(paso: Paso[Juego], cierre: Cierre) -> None:
    """After any fight: members who surrendered rejoin a court that has not lost (H6)."""
    if cierre.ganador is ENEMIGOS:
        morir_los_agonizantes(paso)
        return
    for miembro in paso.juego.corte:
        if miembro.situacion is RENDIDO:
            paso.poner(con(paso.juego.personaje(miembro.id), situacion=EN_PIE if miembro.pv > 0 else INCONSCIENTE))
