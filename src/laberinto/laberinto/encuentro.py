"""Meeting monsters: the opening, the court's choice, and what follows a fight (E1 to E6, L8 to L11, C16)."""

from __future__ import annotations

from collections.abc import Iterator

from .. import efectos as ef
from ..acciones import Accion, Capitular, Combatir, Comerciar, Huir, Negociar, Refugiar
from ..base.nombres import parecido
from ..base.valores import con
from ..base.vocabulario import CAMPAMENTO, CORTE, ENEMIGOS, Actitud, Audiencia, Fase, Final, Iniciativa
from ..combate import rondas
from ..combate.activacion import exigir_fase
from ..errores import AccionIlegal
from ..eventos import ActitudCambiada, Avistado, Consultado, Refugiado
from ..interprete.personajes import despedir
from ..interprete.ramas import consultar
from ..modelo.agenda import Apertura, Cierre, Contexto, Golpe, Refugio, Tarea
from ..modelo.juego import NADIE
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..sorpresa import Encuentro, actitud_de, sorpresa_efectiva, tirar_llegada, zona_inicial
from .calculos import se_vuelven_hostiles
from .cuarto import acampar, anotar_jefes, contexto_de_la_corte, salir_del_combate, terminar
from .expedicion import Expedicion
from .salas import anotar, volver_a_ver
from .viaje import retroceder

manual = Manual[Expedicion]()

HOSTIL, NEUTRAL, AMIGABLE = Actitud.HOSTIL, Actitud.NEUTRAL, Actitud.AMIGABLE


@manual.marco
def _abrir(paso: Paso[Expedicion], apertura: Apertura) -> None:
    paso.juego = con(paso.juego, fase=Fase.ENCUENTRO)
    juego, monstruos = paso.juego, paso.juego.en_pie(ENEMIGOS)
    if not monstruos or not juego.en_pie(CORTE):
        return
    if juego.en_paz and juego.actitud is not HOSTIL:
        volver_a_ver(paso)
        return
    encuentro = juego.encuentro or _tirar_apertura(paso)  # an effect may already have started the fight
    parlamento = juego.reglas.con_parlamento and CORTE not in encuentro.sorprendidos and not juego.encuentro
    paso.juego = con(paso.juego, encuentro=encuentro, actitud=encuentro.actitud, parlamento=parlamento)
    ids, sorprendidos = tuple(m.id for m in monstruos), tuple(sorted(encuentro.sorprendidos))
    paso.emitir(Avistado(ids, encuentro.distancia, sorprendidos, encuentro.actitud))


def _tirar_apertura(paso: Paso[Expedicion]) -> Encuentro:
    """Distance, surprise, initiative, reaction (E5), and last any grudge (L9)."""
    juego, reglas, sala = paso.juego, paso.juego.reglas, paso.juego.escenario.salas[paso.juego.sala or ""]
    alerta = reglas.explorar_evita_sorpresa and not juego.errantes and juego.informe(sala.id) is not None
    llegada = tirar_llegada(
        paso.azar,
        inesperado=juego.errantes or sala.inesperado,
        alerta=alerta,
        con_iniciativa=reglas.iniciativa is Iniciativa.D6,
        reglas=reglas,
    )
    actitud = juego.actitud or _reaccionar(paso)
    muertos = sum(juego.muertes.get(tipo, 0) for tipo in {m.tipo for m in juego.en_pie(ENEMIGOS)} if tipo)
    if actitud is not HOSTIL and se_vuelven_hostiles(muertos, paso.azar, reglas=reglas):
        actitud = HOSTIL
    return con(llegada, actitud=actitud, sorprendidos=sorpresa_efectiva(llegada.sorprendidos, actitud))


def _reaccionar(paso: Paso[Expedicion]) -> Actitud:
    consulta = paso.juego.catalogo.tablas["reaccion"].consultar(paso.azar, motivo="reaccion")
    fila, total = consulta.fila, consulta.total
    paso.emitir(Consultado("reaccion", None, total, fila.texto, bool(fila.efectos)))
    otros = [efecto for efecto in fila.efectos if not isinstance(efecto, ef.FijarActitud)]
    paso.hacer(otros, con(contexto_de_la_corte(paso.juego), origen="reaccion"))
    return actitud_de(fila)


def _cambiar_actitud(paso: Paso[Expedicion], actitud: Actitud) -> None:
    if actitud is not paso.juego.actitud:
        paso.juego = con(paso.juego, actitud=actitud)
        paso.emitir(ActitudCambiada(actitud))


@manual.efecto
def _fijar_actitud(paso: Paso[Expedicion], efecto: ef.FijarActitud, contexto: Contexto) -> None:
    if paso.juego.enemigos:
        _cambiar_actitud(paso, efecto.actitud)


@manual.tras
def _recibir_intrusos(paso: Paso[Expedicion], tarea: Tarea, antes: Expedicion) -> None:
    """Those who come upon the camp are met once the dust settles, unless the Narrador is staging it."""
    llegan = isinstance(tarea.efecto, ef.AnadirMonstruos) and tarea.contexto.origen != "narrador"
    if llegan and antes.fase is CAMPAMENTO and not antes.en_pie(ENEMIGOS) and paso.juego.en_pie(ENEMIGOS):
        paso.juego = con(paso.juego, actitud=None, encuentro=None, en_paz=False)
        paso.programar_al_final(Apertura())


@manual.tras
def _responder_a_la_agresion(paso: Paso[Expedicion], marco: Golpe | Tarea, antes: Expedicion) -> None:
    """Wounding a monster with an object or a skill is choosing to fight (L10)."""
    contexto = marco.contexto
    if not antes.en_combate and contexto and contexto.objeto and any(p.id == contexto.yo for p in antes.corte):
        pv = {m.id: m.pv for m in antes.en_pie(ENEMIGOS)}
        if any(m.pv < pv.get(m.id, m.pv) for m in paso.juego.enemigos):
            paso.hacer([ef.IniciarCombate()], contexto)


@manual.efecto
def _provocar(paso: Paso[Expedicion], efecto: ef.IniciarCombate, contexto: Contexto) -> None:
    juego = paso.juego
    if not juego.en_combate and juego.en_pie(ENEMIGOS):
        encuentro = con(juego.encuentro or Encuentro(), actitud=HOSTIL)
        if efecto.sorprendido:
            encuentro = con(encuentro, sorprendidos=frozenset([efecto.sorprendido]))
        paso.juego = con(paso.juego, encuentro=encuentro, parlamento=False)
        _cambiar_actitud(paso, HOSTIL)


def pelear(paso: Paso[Expedicion]) -> None:
    """The court takes its formation (L13), and the monsters their places (E1)."""
    juego, encuentro = paso.juego, paso.juego.encuentro or Encuentro()
    puestos = {} if juego.errantes or juego.sala is None else juego.escenario.salas[juego.sala].zonas
    por_distancia = zona_inicial(encuentro.distancia, reglas=juego.reglas)
    zonas = {p.id: juego.puesto_de(p.id) for p in juego.corte}
    zonas |= {m.id: puestos.get(m.id) or puestos.get(m.tipo or "") or por_distancia for m in juego.enemigos}
    zonas |= juego.apostados
    paso.juego = con(paso.juego, encuentro=None, en_paz=False, parlamento=False)
    rondas.empezar(paso, zonas, encuentro.sorprendidos, encuentro.iniciativa)


def avanzar(paso: Paso[Expedicion]) -> bool:
    """Take the next step that needs no decision. False if somebody must now decide."""
    juego = paso.juego
    if juego.terminado or juego.en_combate:
        return rondas.avanzar(paso)
    monstruos = juego.en_pie(ENEMIGOS)
    if anotar_jefes(paso):
        pass
    elif not juego.en_pie(CORTE):
        terminar(paso, Final.DERROTA)
    elif monstruos and juego.actitud is HOSTIL and not (juego.parlamento and juego.portavoz()):
        pelear(paso)
    elif juego.fase is Fase.ENCUENTRO and (not monstruos or juego.en_paz or not juego.portavoz()):
        acampar(paso)
    else:
        return False
    return True


# The court's choice.


@manual.comprueba
def _puede_combatir(juego: Expedicion, accion: Combatir) -> None:
    exigir_fase(juego, Fase.ENCUENTRO, CAMPAMENTO)
    if not juego.en_pie(ENEMIGOS):
        raise AccionIlegal("sin-monstruos")
    if juego.fase is CAMPAMENTO and juego.planificado:
        raise AccionIlegal("campamento-empezado", regla="L3")


@manual.ejecuta
def _combatir(paso: Paso[Expedicion], accion: Combatir) -> None:
    _cambiar_actitud(paso, HOSTIL)
    pelear(paso)


@manual.comprueba
def _puede_elegir(juego: Expedicion, accion: Negociar | Comerciar | Huir | Capitular) -> None:
    exigir_fase(juego, Fase.ENCUENTRO)
    if isinstance(accion, Comerciar):
        se_ofrece = juego.actitud is AMIGABLE
    else:
        se_ofrece = juego.reglas.con_parlamento or (isinstance(accion, Negociar) and juego.actitud is not AMIGABLE)
    if not se_ofrece:
        regla = "E6" if isinstance(accion, Huir | Capitular) else "L10"
        raise AccionIlegal("no-se-ofrece", verbo=accion.verbo, actitud=juego.actitud, regla=regla)


@manual.ejecuta
def _negociar(paso: Paso[Expedicion], accion: Negociar) -> None:
    juego = paso.juego
    encuentro = con(juego.encuentro or Encuentro(), sorprendidos=NADIE)  # E2: surprise is spent once the sides talk
    actitud = NEUTRAL if juego.actitud is HOSTIL else juego.actitud
    paso.juego = con(paso.juego, encuentro=encuentro, actitud=actitud, en_paz=True, parlamento=False)
    consultar(paso, "negociacion", contexto_de_la_corte(juego), -juego.reglas.penalizacion_errantes * juego.errantes)


@manual.ejecuta
def _comerciar(paso: Paso[Expedicion], accion: Comerciar) -> None:
    paso.juego = con(paso.juego, en_paz=True)


@manual.ejecuta
def _huir(paso: Paso[Expedicion], accion: Huir) -> None:
    retroceder(paso)


@manual.ejecuta
def _capitular(paso: Paso[Expedicion], accion: Capitular) -> None:
    terminar(paso, Final.DERROTA)


# After a fight.


@manual.marco
def _cerrar(paso: Paso[Expedicion], cierre: Cierre) -> None:
    rondas.recoger(paso, cierre)
    salir_del_combate(paso, Fase.ENCUENTRO)
    if cierre.huido is ENEMIGOS:
        paso.programar(Refugio())
        return
    anotar_jefes(paso)
    if cierre.ganador is None and paso.juego.en_pie(CORTE):  # with nobody standing, `avanzar` sees the defeat
        retroceder(paso)
    elif cierre.ganador is CORTE and not paso.juego.en_pie(CORTE) and not paso.juego.reglas.caida_mutua_es_derrota:
        terminar(paso, Final.REGRESO)


@manual.marco
def _esperar_refugio(paso: Paso[Expedicion], refugio: Refugio) -> None:
    if paso.juego.combatientes(ENEMIGOS):
        paso.esperar(refugio)


@manual.admite
def _puede_refugiar(juego: Expedicion, accion: Refugiar, refugio: Refugio) -> None:
    if accion.sala is not None and accion.sala not in juego.escenario.salas:
        raise AccionIlegal("sala-desconocida", valor=accion.sala, parecido=parecido(accion.sala, juego.escenario.salas))
    if accion.sala is not None and accion.sala == juego.sala:
        raise AccionIlegal("refugio-ocupado")


@manual.responde
def _refugiar(paso: Paso[Expedicion], accion: Refugiar, refugio: Refugio) -> None:
    juego, sala, huidos = paso.juego, accion.sala, paso.juego.combatientes(ENEMIGOS)
    despedir(paso, huidos)  # with nobody left to place, the wait is over
    if sala is not None:
        anotar(paso, sala, monstruos=juego.monstruos_de(sala) + huidos, actitud=HOSTIL, en_paz=False)
        audiencia = Audiencia.TODOS if juego.explorada(sala) else Audiencia.NARRADOR
        paso.emitir(Refugiado(sala, juego.escenario.salas[sala].nombre, audiencia=audiencia))


@manual.propone_conjuntas
def _proponer(juego: Expedicion) -> Iterator[Accion]:
    yield from (Combatir(), Negociar(), Comerciar(), Huir(), Capitular())
    if isinstance(juego.espera, Refugio):
        yield from (Refugiar(sala) for sala in (None, *juego.escenario.salas))
