"""The turn of the cuarto, the objective, and going home (L1, L5, L6, T3)."""

from __future__ import annotations

from collections.abc import Iterator

from .. import efectos as ef
from ..acciones import Accion, Concluir, Entrar, Regresar
from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import CAMPAMENTO, EN_PIE, ENEMIGOS, FINAL, RENDIDO, Actitud, Fase, Final, Unidad
from ..combate.activacion import exigir_fase
from ..errores import AccionIlegal
from ..estados.cambios import pasajeros
from ..estados.catalogo import catalogo_de
from ..eventos import Acampado, Cansado, CuartoTerminado, ExpedicionTerminada, JefeDerrotado, ObjetivoCumplido
from ..fichas.personaje import Personaje
from ..heridas.caida import abandonar_lo_pendiente, morir_los_agonizantes
from ..modelo.agenda import Contexto, Vencimiento
from ..modelo.corte import Corte, lo_que_necesitan
from ..modelo.juego import NADIE
from ..motor.caseras import veto
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..reglas import POR_DEFECTO
from ..sorpresa import Encuentro
from ..tiempo import hay_cansancio
from .expedicion import Desenlace, Expedicion
from .salas import guardar_monstruos, sacar_monstruos, volver_a_ver

manual = Manual[Expedicion]()


def guia(juego: Expedicion) -> str:
    """Who goes first and rolls for the court: its spokesman or, if all sleep, the first on his feet."""
    return (juego.portavoz() or next(p for p in juego.corte if p.en_pie)).id


def contexto_de_la_corte(juego: Expedicion) -> Contexto:
    """The representative acts, and the first monster on its feet is the other party."""
    return Contexto(guia(juego), next((m.id for m in juego.en_pie(ENEMIGOS)), None), guia(juego))


def salir_del_combate(paso: Paso[Expedicion], fase: Fase) -> None:
    paso.juego = con(
        paso.juego, fase=fase, zonas=VACIO, ronda=0, exhaustos=NADIE, bando_activo=None, activacion=None, brechas=NADIE
    )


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
        paso.juego = con(
            paso.juego, de_paso=frozenset(m.id for m in cautivos if juego.errantes or m.id in juego.de_paso)
        )
        sacar_monstruos(paso)
        volver_a_ver(paso)
    encuentro = paso.juego.encuentro and Encuentro(paso.juego.encuentro.distancia)  # E2: surprise is spent
    exhaustos = frozenset(id for id in juego.planificado if id in juego)
    paso.juego = con(paso.juego, fase=CAMPAMENTO, encuentro=encuentro, exhaustos=exhaustos, parlamento=False)
    if not juego.escenario.salas[juego.sala].jefe:
        _lograr(paso, juego.sala)
    paso.emitir(Acampado())


def cerrar_cuarto(paso: Paso[Expedicion]) -> None:
    juego, reloj = paso.juego, paso.juego.reloj.avanzar()
    cansada = hay_cansancio(reloj, turnos_hasta_cansancio=juego.reglas.turnos_hasta_cansancio)
    paso.juego = con(
        paso.juego, fase=Fase.ENTRAR, reloj=reloj, cansada=cansada, cuartos_en_sala=juego.cuartos_en_sala + 1
    )
    paso.juego = con(paso.juego, exhaustos=NADIE, planificado=NADIE, apoyos=VACIO, puede_correr=False)
    paso.emitir(CuartoTerminado(reloj.cuartos))
    if cansada and not juego.cansada:
        paso.emitir(Cansado())
    paso.programar(Vencimiento(Unidad.CUARTOS))


@manual.tras
def _despedir_el_cuarto(paso: Paso[Expedicion], vencimiento: Vencimiento, antes: Expedicion) -> None:
    """The monsters in the camp see the cuarto end too, and only then go back to their room."""
    atacan = paso.juego.actitud is Actitud.HOSTIL and paso.juego.en_pie(ENEMIGOS)
    if vencimiento.unidad is Unidad.CUARTOS and not atacan:
        anotar_jefes(paso)
        guardar_monstruos(paso, en_paz=True)


def anotar_jefes(paso: Paso[Expedicion]) -> bool:
    """Note each boss present who is dead, unconscious or surrendered (L6). True if there was one."""
    antes, escenario = paso.juego, paso.juego.escenario
    for monstruo in antes.enemigos:
        if not monstruo.en_pie and (sala := escenario.jefes.get(monstruo.id)) and sala not in antes.logros:
            regiones = {s: escenario.salas[s].region or escenario.region for s in escenario.jefes.values()}
            quedan = [s for s, region in regiones.items() if region == regiones[sala] and s not in paso.juego.logros]
            ganada = regiones[sala] if quedan == [sala] else None
            if ganada and ganada not in paso.juego.regiones:
                paso.juego = con(paso.juego, regiones=(*paso.juego.regiones, ganada))
            paso.emitir(JefeDerrotado(monstruo.id, ganada))
            _lograr(paso, sala)
    return paso.juego is not antes


def _lograr(paso: Paso[Expedicion], sala: str) -> None:
    escenario = paso.juego.escenario
    if sala in escenario.metas or escenario.salas[sala].jefe:
        paso.juego = con(paso.juego, logros=paso.juego.logros | {sala})
        if escenario.metas and escenario.metas <= paso.juego.logros:
            _cumplir(paso)


@manual.efecto
def _cumplir_objetivo(paso: Paso[Expedicion], efecto: ef.CumplirObjetivo, contexto: Contexto) -> None:
    _cumplir(paso)


def _cumplir(paso: Paso[Expedicion]) -> None:
    if not paso.juego.objetivo_cumplido:
        paso.juego = con(paso.juego, objetivo_cumplido=True)
        paso.emitir(ObjetivoCumplido())


def _en_casa(juego: Expedicion, miembro: Personaje, final: Final) -> Personaje:
    """A member as he comes home. The dead, and the captives of a lost fight, do not (H5, H6)."""
    if not miembro.vivo or (miembro.situacion is RENDIDO and final is Final.DERROTA):
        return miembro
    curados = pasajeros(juego.catalogo, miembro)
    monstruos = {*juego.ausentes, *(m.id for m in juego.enemigos)}  # another labyrinth will reuse their ids
    return con(
        miembro,
        pv=miembro.pv_max if juego.reglas.curar_al_regresar else max(miembro.pv, 1),
        situacion=EN_PIE,
        agonia=None,
        gastos=VACIO,
        estados=Mapa({id: plazo for id, plazo in miembro.estados.items() if id not in curados}),
        hostilidad=Mapa({id: cuanta for id, cuanta in miembro.hostilidad.items() if id not in monstruos}),
    )


def terminar(paso: Paso[Expedicion], final: Final, *, victoria: bool = False) -> None:
    """The court is back in the kingdom, and nothing more happens to it (L5, L6)."""
    if final is Final.DERROTA:
        morir_los_agonizantes(paso)
    juego = paso.juego
    pierde_lo_ganado = final is Final.DERROTA and juego.reglas.derrota_anula_victoria and not victoria
    victoria = victoria or (juego.objetivo_cumplido and not pierde_lo_ganado)
    regiones = () if pierde_lo_ganado else juego.regiones
    miembros = tuple(_en_casa(juego, miembro, final) for miembro in juego.corte)
    vuelven = {miembro.id: miembro for miembro in miembros if miembro.en_pie}
    corte = Corte(
        vuelven.values(),
        representante=juego.representante if juego.representante in vuelven else None,
        formacion={id: zona for id, zona in juego.formacion.items() if id in vuelven},
        rasgos=juego.rasgos,
        catalogo=lo_que_necesitan(vuelven.values(), juego.catalogo, salvo=catalogo_de(POR_DEFECTO)),
    )
    salir_del_combate(paso, FINAL)
    paso.poner_bandos(miembros, juego.enemigos)
    paso.juego = con(paso.juego, cansada=False, desenlace=Desenlace(final, victoria, regiones, corte))
    paso.emitir(ExpedicionTerminada(final, victoria, regiones))
    paso.olvidar()


@manual.comprueba
def _puede_regresar(juego: Expedicion, accion: Regresar) -> None:
    exigir_fase(juego, Fase.ENTRAR, CAMPAMENTO)
    # Before the first move it is allowed only if house rules have barred every entrance.
    if not juego.rastro and not all(veto(juego, Entrar(sala)) for sala in juego.escenario.entradas):
        raise AccionIlegal("aun-no-ha-entrado")


@manual.ejecuta
def _regresar(paso: Paso[Expedicion], accion: Regresar) -> None:
    terminar(paso, Final.REGRESO)


@manual.comprueba
def _puede_concluir(juego: Expedicion, accion: Concluir) -> None:
    """The Narrador can always end an expedition."""


@manual.ejecuta
def _concluir(paso: Paso[Expedicion], accion: Concluir) -> None:
    abandonar_lo_pendiente(paso)
    anotar_jefes(paso)
    region = paso.juego.escenario.region
    if accion.victoria and region and region not in paso.juego.regiones:
        paso.juego = con(paso.juego, regiones=(*paso.juego.regiones, region))
    terminar(paso, accion.final, victoria=accion.victoria)


@manual.propone_conjuntas
def _proponer(juego: Expedicion) -> Iterator[Accion]:
    yield Regresar()
