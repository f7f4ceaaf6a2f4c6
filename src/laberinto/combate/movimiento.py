"""Moving on the battlefield, and leaving it (Z2 to Z4, C2, C3, C11, C16, H6)."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from .. import efectos as ef
from .. import zonas
from ..acciones import Accion, Cargar, Escapar, Mover, MoverDeNuevo, Rendirse, RomperFilas, Terminar
from ..base.valores import VACIO, con
from ..base.vocabulario import COMBATE, INCONSCIENTE, Atributo, Bando, Disparo, Lugar, TipoDePrueba, Zona
from ..dados.nodos import Cifra
from ..errores import AccionIlegal
from ..eventos import Cargado, FilasRotas, Movido
from ..fichas.personaje import Personaje
from ..fichas.prueba import Desafio
from ..heridas.rendicion import rendir
from ..interprete.recursos import cambiar_cifra
from ..interprete.trampas import disparar
from ..modelo.agenda import Cierre, Contexto
from ..modelo.juego import Activacion, Juego
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..pruebas import exigir_comando, hacer_prueba
from .activacion import exigir_accion, exigir_activacion, exigir_aliado, exigir_capaz, gastar_accion, tiene_turno
from .rondas import acabar, cerrar_activacion

manual = Manual[Juego]()


@cache
def _zonas_que_deja(desde: Zona, hasta: Zona, bando: Bando) -> tuple[Zona, ...]:
    """Those that could obstruct a move: going back, none."""
    return zonas.camino(desde, hasta)[:-1] if zonas.es_avance(desde, hasta, bando) else ()


def _exigir_camino(juego: Juego, personaje: Personaje, hasta: Zona, maximo: int) -> None:
    """The zone is within reach (Z2), and no zone that a forward move leaves is obstructed (Z3)."""
    id = personaje.id
    desde = juego.zonas[id]
    if hasta is desde:
        raise AccionIlegal("ya-esta-ahi", quien=personaje.nombre)
    if zonas.distancia(desde, hasta) > maximo:
        raise AccionIlegal("zona-lejana", quien=personaje.nombre, zonas=max(maximo, 0))
    for zona in _zonas_que_deja(desde, hasta, juego.bando_de(id)):
        if juego.obstruido(id, zona):
            raise AccionIlegal("avance-obstruido", quien=personaje.nombre, zona=zona)


def _desplazar(paso: Paso[Juego], id: str, hasta: Zona, *, voluntario: bool) -> None:
    juego = paso.juego
    desde = juego.zonas[id]
    if hasta is not desde:
        paso.juego = con(paso.juego, zonas=juego.zonas.con(id, hasta))
        paso.emitir(Movido(id, desde, hasta, voluntario))
        if juego.trampas is not VACIO and juego.personaje(id).vivo:
            for zona in zonas.camino(desde, hasta)[1:]:
                disparar(paso, Disparo.ENTRAR, id, Lugar.ZONA, zona)


@manual.comprueba
def _puede_mover(juego: Juego, accion: Mover) -> None:
    personaje = exigir_activacion(juego, accion.actor)
    if juego.activacion and juego.activacion.movido:
        raise AccionIlegal("ya-se-ha-movido", quien=personaje.nombre)
    _exigir_camino(juego, personaje, accion.zona, juego.movimiento_de(accion.actor))


@manual.ejecuta
def _mover(paso: Paso[Juego], accion: Mover) -> None:
    activacion = paso.juego.activacion
    paso.juego = con(
        paso.juego, activacion=Activacion(accion.actor, True, activacion is not None and activacion.actuado)
    )
    _desplazar(paso, accion.actor, accion.zona, voluntario=True)


@manual.comprueba
def _puede_mover_de_nuevo(juego: Juego, accion: MoverDeNuevo) -> None:
    _exigir_camino(juego, exigir_accion(juego, accion.actor, COMBATE), accion.zona, juego.movimiento_de(accion.actor))


@manual.ejecuta
def _mover_de_nuevo(paso: Paso[Juego], accion: MoverDeNuevo) -> None:
    gastar_accion(paso, accion.actor)
    _desplazar(paso, accion.actor, accion.zona, voluntario=True)


@manual.comprueba
def _puede_terminar(juego: Juego, accion: Terminar) -> None:
    exigir_activacion(juego, accion.actor)


@manual.ejecuta
def _terminar(paso: Paso[Juego], accion: Terminar) -> None:
    cerrar_activacion(paso, accion.actor)


def _destino_del_cargado(juego: Juego, accion: Cargar) -> Zona:
    """Both go the same way, and one already at the edge stays (C11)."""
    desde, bando = juego.zonas[accion.actor], juego.bando_de(accion.actor)
    avanza = accion.zona is zonas.cuartel(bando.rival) or zonas.es_avance(desde, accion.zona, bando)
    return zonas.avanzar(juego.zonas[accion.objetivo], bando, 1 if avanza else -1)


@manual.comprueba
def _puede_cargar(juego: Juego, accion: Cargar) -> None:
    personaje = exigir_accion(juego, accion.actor, COMBATE)
    cargado = exigir_aliado(juego, personaje, accion.objetivo)
    desde, donde_yace = juego.zonas[personaje.id], juego.zonas[cargado.id]
    if cargado.situacion is not INCONSCIENTE:
        raise AccionIlegal("no-esta-inconsciente", quien=cargado.nombre)
    if zonas.distancia(desde, donde_yace) > 1:
        raise AccionIlegal("demasiado-lejos", quien=cargado.nombre, zonas=1)
    en_el_borde = desde in (Zona.CUARTEL_CORTE, Zona.CUARTEL_ENEMIGO)
    if not (en_el_borde and accion.zona is desde and donde_yace is not desde):
        _exigir_camino(juego, personaje, accion.zona, 1)


@manual.ejecuta
def _cargar(paso: Paso[Juego], accion: Cargar) -> None:
    destino = _destino_del_cargado(paso.juego, accion)
    gastar_accion(paso, accion.actor)
    paso.emitir(Cargado(accion.actor, accion.objetivo))
    _desplazar(paso, accion.actor, accion.zona, voluntario=True)
    _desplazar(paso, accion.objetivo, destino, voluntario=False)


@manual.comprueba
def _puede_romper_filas(juego: Juego, accion: RomperFilas) -> None:
    personaje = exigir_capaz(juego, accion.actor)
    if not juego.en_combate or juego.bando_activo is None:
        raise AccionIlegal("fase-equivocada", fase=juego.fase, fases=(COMBATE,))
    if personaje.subordinados < 1:
        raise AccionIlegal("sin-subordinados", quien=personaje.nombre)
    al_fondo = juego.zonas[personaje.id] is zonas.cuartel(juego.bando_de(personaje.id).rival)
    if al_fondo or not juego.obstruido(personaje.id):
        raise AccionIlegal("no-hay-obstruccion", quien=personaje.nombre)


@manual.ejecuta
def _romper_filas(paso: Paso[Juego], accion: RomperFilas) -> None:
    juego, id = paso.juego, accion.actor
    tenia, zona = juego.personaje(id).subordinados, juego.zonas[id]
    quedan, abierto = zonas.romper_filas(tenia, paso.azar, dados=juego.reglas.dados_romper_filas, actor=id)
    abierto = abierto or not juego.reglas.romper_filas_exige_pago
    cambiar_cifra(paso, id, Cifra("subordinados"), quedan - tenia)
    if abierto:
        paso.juego = con(paso.juego, brechas=juego.brechas | {(juego.bando_de(id), zona)})
    paso.emitir(FilasRotas(id, zona, abierto))


def rezagados(juego: Juego, id: str) -> list[Personaje]:
    """The allies, himself included, who must reach their cuartel before he can escape (C16)."""
    bando = juego.bando_de(id)
    cuentan = juego.combatientes(bando) if juego.reglas.escapar_exige_inconscientes else juego.en_pie(bando)
    return [aliado for aliado in cuentan if juego.zonas[aliado.id] is not zonas.cuartel(bando)]


@manual.comprueba
def _puede_escapar(juego: Juego, accion: Escapar) -> None:
    personaje = exigir_accion(juego, accion.actor, COMBATE)
    if faltan := rezagados(juego, accion.actor):
        raise AccionIlegal("faltan-en-el-cuartel", quienes=tuple(aliado.nombre for aliado in faltan))
    exigir_comando(personaje, accion.dados)


@manual.ejecuta
def _escapar(paso: Paso[Juego], accion: Escapar) -> None:
    gastar_accion(paso, accion.actor)
    juego, bando = paso.juego, paso.juego.bando_de(accion.actor)
    dificultad = max(juego.defensa_de(rival.id) for rival in juego.combatientes(bando.rival))
    if hacer_prueba(
        paso, accion.actor, Desafio(TipoDePrueba.ESCAPAR, Atributo.PERICIA, dificultad), dados=accion.dados
    ).exito:
        acabar(paso, Cierre(huido=bando))


@manual.comprueba
def _puede_rendirse(juego: Juego, accion: Rendirse) -> None:
    exigir_accion(juego, accion.actor, COMBATE)


@manual.ejecuta
def _rendirse(paso: Paso[Juego], accion: Rendirse) -> None:
    gastar_accion(paso, accion.actor)
    rendir(paso, accion.actor)


@manual.efecto_personal
def _recolocar(
    paso: Paso[Juego], efecto: ef.Avanzar | ef.Empujar | ef.Colocar, contexto: Contexto, sujeto: Personaje
) -> None:
    juego = paso.juego
    if not juego.en_combate:
        return
    if isinstance(efecto, ef.Colocar):
        hasta = efecto.zona
    else:
        pasos = paso.cantidad(efecto.cantidad, contexto, "zonas") * (1 if isinstance(efecto, ef.Avanzar) else -1)
        hasta = zonas.avanzar(juego.zonas[sujeto.id], juego.bando_de(sujeto.id), pasos)
    _desplazar(paso, sujeto.id, hasta, voluntario=False)


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    id = personaje.id
    if juego.en_combate and tiene_turno(juego, id):
        yield from (mover(id, zona) for mover in (Mover, MoverDeNuevo) for zona in Zona)
        caidos = [p for p in juego.miembros(juego.bando_de(id)) if p.situacion is INCONSCIENTE]
        yield from (Cargar(id, caido.id, zona) for caido in caidos for zona in Zona)
        yield from (Terminar(id), Escapar(id), Rendirse(id))
    if juego.en_combate:
        yield RomperFilas(id)
