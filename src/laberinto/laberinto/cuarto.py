"""The phases of a cuarto, and its end (L1, T3)."""

from ..base.firmas import regla
from ..base.valores import VACIO, con
from ..base.vocabulario import CAMPAMENTO, COMBATE, ENEMIGOS, RENDIDO, Actitud, Fase, Unidad
from ..eventos import Acampado, Cansado, CuartoTerminado
from ..modelo.agenda import Contexto, Vencimiento
from ..modelo.juego import NADIE
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..sorpresa import Encuentro
from ..tiempo import hay_cansancio
from .expedicion import Expedicion
from .objetivo import anotar_jefes, lograr
from .salas import guardar_monstruos, sacar_monstruos, volver_a_ver

manual = Manual[Expedicion]()


@regla
def fase_tras_entrar(actitud: Actitud | str | None, *, en_paz: bool = False) -> Fase:
    """The phase that follows entering a room (L1). Hostile monsters attack at once (L9); others let the court choose.

    :param actitud: That of the monsters on their feet, or None if there are none.
    :param en_paz: They have been dealt with by talk or trade.

    >>> print(*map(laberinto.fase_tras_entrar, ["hostil", "neutral", None]))
    combate encuentro campamento
    """
    if actitud == Actitud.HOSTIL:
        return COMBATE
    return CAMPAMENTO if actitud is None or en_paz else Fase.ENCUENTRO


def guia(juego: Expedicion) -> str:
    """Who goes first and rolls for the court: its spokesman or, if all sleep, the first on his feet."""
    return (juego.portavoz() or next(p for p in juego.corte if p.en_pie)).id


def contexto_de_la_corte(juego: Expedicion) -> Contexto:
    """The representative acts, and the first monster on its feet is the other party."""
    return Contexto(yo=guia(juego), objetivo=next((m.id for m in juego.en_pie(ENEMIGOS)), None), sujeto=guia(juego))


def salir_del_combate(paso: Paso[Expedicion], fase: Fase) -> None:
    juego = con(paso.juego, fase=fase, zonas=VACIO, ronda=0)
    paso.juego = con(juego, exhaustos=NADIE, bando_activo=None, activacion=None, brechas=NADIE)


def acampar(paso: Paso[Expedicion]) -> None:
    juego = paso.juego
    if juego.sala is None:  # a fight that the Narrador started outside
        guardar_monstruos(paso, en_paz=True)
        paso.juego = con(paso.juego, fase=Fase.ENTRAR)
        return
    residentes = any(m.en_pie for m in juego.monstruos_de(juego.sala))
    if not juego.enemigos or (residentes and not juego.en_pie(ENEMIGOS)):
        cautivos = [m for m in juego.enemigos if m.situacion is RENDIDO]
        guardar_monstruos(paso, en_paz=True, salvo=cautivos)
        de_paso = frozenset(m.id for m in cautivos if juego.errantes or m.id in juego.de_paso)
        paso.juego = con(paso.juego, de_paso=de_paso)
        sacar_monstruos(paso)
        volver_a_ver(paso)
    encuentro = paso.juego.encuentro and Encuentro(paso.juego.encuentro.distancia)  # E2: surprise is spent
    exhaustos = frozenset(id for id in juego.planificado if id in juego)
    paso.juego = con(paso.juego, fase=CAMPAMENTO, encuentro=encuentro, exhaustos=exhaustos, parlamento=False)
    anotar_jefes(paso, *paso.juego.monstruos_de(juego.sala))  # one who fell before a defeat counts again (L16)
    if not juego.escenario.salas[juego.sala].jefe:
        lograr(paso, juego.sala)
    paso.emitir(Acampado())


def cerrar_cuarto(paso: Paso[Expedicion]) -> None:
    paso.juego = con(paso.juego, fase=Fase.ENTRAR, exhaustos=NADIE, planificado=NADIE, puede_correr=False)
    correr_el_reloj(paso)


def correr_el_reloj(paso: Paso[Expedicion]) -> None:
    juego, reloj = paso.juego, paso.juego.reloj.avanzar()
    cansada = hay_cansancio(reloj, turnos_hasta_cansancio=juego.reglas.turnos_hasta_cansancio)
    paso.juego = con(juego, reloj=reloj, cansada=cansada, apoyos=VACIO, cuartos_en_sala=juego.cuartos_en_sala + 1)
    paso.emitir(CuartoTerminado(reloj.cuartos))
    if cansada and not juego.cansada:
        paso.emitir(Cansado())
    paso.programar(Vencimiento(Unidad.CUARTOS))


@manual.tras
def _despedir_el_cuarto(paso: Paso[Expedicion], vencimiento: Vencimiento, antes: Expedicion) -> None:
    """The monsters in the camp see the cuarto end too, and only then go back to their room."""
    atacan = paso.juego.actitud is Actitud.HOSTIL and paso.juego.en_pie(ENEMIGOS)
    if vencimiento.unidad is Unidad.CUARTOS and paso.juego.fase is Fase.ENTRAR and not atacan:
        anotar_jefes(paso)
        guardar_monstruos(paso, en_paz=True)
