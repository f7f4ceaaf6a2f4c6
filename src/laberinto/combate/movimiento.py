"""Moving on the battlefield (Z2, Z3, C16)."""

from __future__ import annotations

from collections.abc import Iterator

from .. import efectos as ef
from .. import zonas
from ..acciones import Accion, Mover, MoverDeNuevo
from ..base.valores import con
from ..base.vocabulario import COMBATE, Disparo, Lugar, Zona
from ..errores import AccionIlegal
from ..eventos import Movido
from ..fichas.personaje import Personaje
from ..interprete.trampas import disparar
from ..modelo.agenda import Contexto
from ..modelo.juego import Juego
from ..motor.manual import Manual
from ..motor.paso import Paso
from .activacion import exigir_accion, exigir_activacion, gastar_accion, gastar_movimiento, tiene_turno

manual = Manual[Juego]()


def exigir_camino(juego: Juego, personaje: Personaje, hasta: Zona, maximo: int) -> None:
    """The zone is within reach (Z2), and the way to it is open (Z3)."""
    desde = juego.zona_de(personaje.id)
    if hasta is desde:
        raise AccionIlegal("ya-esta-ahi", quien=personaje.nombre)
    if zonas.distancia(desde, hasta) > maximo:
        raise AccionIlegal("zona-lejana", quien=personaje.nombre, zonas=max(maximo, 0))
    exigir_paso_libre(juego, personaje, desde, hasta)


def exigir_paso_libre(juego: Juego, personaje: Personaje, desde: Zona, hasta: Zona) -> None:
    for zona in zonas.zonas_que_deja(desde, hasta, juego.bando_de(personaje.id)):
        if juego.obstruido(personaje.id, zona):
            raise AccionIlegal("avance-obstruido", quien=personaje.nombre, zona=zona)


def desplazar(paso: Paso[Juego], id: str, hasta: Zona, *, voluntario: bool) -> None:
    juego, desde = paso.juego, paso.juego.zona_de(id)
    if hasta is not desde:
        paso.juego = con(juego, zonas=juego.zonas.con(id, hasta))
        paso.emitir(Movido(id, desde, hasta, voluntario))
        for zona in zonas.camino(desde, hasta)[1:] if juego.personaje(id).vivo else ():
            disparar(paso, Disparo.ENTRAR, id, Lugar.ZONA, zona)


@manual.comprueba
def _puede_mover(juego: Juego, accion: Mover) -> None:
    personaje = exigir_activacion(juego, accion.actor)
    if juego.activacion and juego.activacion.movido:
        raise AccionIlegal("ya-se-ha-movido", quien=personaje.nombre)
    exigir_camino(juego, personaje, accion.zona, juego.movimiento_de(accion.actor))


@manual.ejecuta
def _mover(paso: Paso[Juego], accion: Mover) -> None:
    gastar_movimiento(paso, accion.actor)
    desplazar(paso, accion.actor, accion.zona, voluntario=True)


@manual.comprueba
def _puede_mover_de_nuevo(juego: Juego, accion: MoverDeNuevo) -> None:
    exigir_camino(juego, exigir_accion(juego, accion.actor, COMBATE), accion.zona, juego.movimiento_de(accion.actor))


@manual.ejecuta
def _mover_de_nuevo(paso: Paso[Juego], accion: MoverDeNuevo) -> None:
    gastar_accion(paso, accion.actor)
    desplazar(paso, accion.actor, accion.zona, voluntario=True)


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
    desplazar(paso, sujeto.id, hasta, voluntario=False)


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    if juego.en_combate and tiene_turno(juego, personaje.id):
        yield from (mover(personaje.id, zona) for mover in (Mover, MoverDeNuevo) for zona in Zona)
