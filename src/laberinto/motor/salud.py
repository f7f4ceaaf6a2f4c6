"""The effects on a character's body: damage, healing, conditions, and their countdowns."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from .. import efectos as ef
from ..base.campos import acotar
from ..base.nombres import clave
from ..base.plazo import Plazo
from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import EN_PIE, INCONSCIENTE, Unidad
from ..eventos import Desahuciado, EstadoGanado, EstadoPerdido, EstadoRepetido, Revivido
from ..fichas.personaje import Personaje
from ..modelo.agenda import Caida, Contexto, Golpe, Vencimiento
from ..modelo.catalogo import Catalogo, hallar
from ..notacion.blancos import Lapso
from .dano import curar, desmayar, fijar_pv, matar
from .interprete import cantidad, valor
from .manual import Manual
from .paso import Paso, retocar, sortear
from .turno import perder_la_ronda

E = TypeVar("E", bound=ef.Efecto)
Manejo = Callable[[Paso[Any], E, Contexto, Personaje], None]

LOS_SEIS = ("envenenado", "desorientado", "obeso", "maldito", "dormido", "atontado")

manual = Manual()


def si_vive(manejo: Manejo[E]) -> Manejo[E]:
    """The effect does nothing to the dead."""

    @wraps(manejo)
    def envuelto(paso: Paso[Any], efecto: E, contexto: Contexto, sujeto: Personaje) -> None:
        if sujeto.vivo:
            manejo(paso, efecto, contexto, sujeto)

    return envuelto


@manual.efecto(ef.SumarDano, ef.MultiplicarDano, ef.AnularDano)
def _retocar_golpe(
    paso: Paso[Any], efecto: ef.SumarDano | ef.MultiplicarDano | ef.AnularDano, contexto: Contexto
) -> None:
    lugar = max((i for i, marco in enumerate(paso.agenda) if isinstance(marco, Golpe | Caida)), default=None)
    match efecto, None if lugar is None else paso.agenda[lugar]:
        case ef.AnularDano(), Caida() as caida if caida.caido in paso.juego:
            if (caido := paso.juego.personaje(caida.caido)).vivo:
                fijar_pv(paso, caido, caido.pv + caida.perdida)
        case ef.AnularDano(), Golpe():
            del paso.agenda[lugar or 0]
        case ef.SumarDano() as suma, Golpe() as golpe:
            mas = valor(paso, suma.cantidad, contexto, "dano-extra") * golpe.divisor
            paso.agenda[lugar or 0] = con(golpe, suma=acotar(golpe.suma + mas))
        case ef.MultiplicarDano() as producto, Golpe() as golpe:
            veces, entre = (cantidad(paso, termino, contexto) for termino in producto.cantidad._como_fraccion())
            golpe = con(golpe, suma=acotar(golpe.suma * veces), factor=acotar(golpe.factor * veces))
            paso.agenda[lugar or 0] = con(golpe, divisor=acotar(golpe.divisor * entre, 1))


def _se_contiene(contexto: Contexto) -> bool:
    """A blow that is held back never kills its target, whatever its critico says (C10)."""
    return contexto.contenido and contexto.sujeto == contexto.objetivo


@manual.efecto(ef.Danar)
def _danar(paso: Paso[Any], efecto: ef.Danar, contexto: Contexto, sujeto: Personaje) -> None:
    actor = contexto.yo if contexto.yo != sujeto.id else None
    golpe = Golpe(
        sujeto.id, efecto.cantidad, actor, contexto.origen, contenido=_se_contiene(contexto), contexto=contexto
    )
    paso.programar(golpe)


@manual.efecto(ef.Curar)
@si_vive
def _curar(paso: Paso[Any], efecto: ef.Curar, contexto: Contexto, sujeto: Personaje) -> None:
    curar(paso, sujeto, cantidad(paso, efecto.cantidad, contexto, "curacion"))


@manual.efecto(ef.FijarPv)
@si_vive
def _fijar_pv(paso: Paso[Any], efecto: ef.FijarPv, contexto: Contexto, sujeto: Personaje) -> None:
    pv = valor(paso, efecto.cantidad, contexto)
    if pv <= 0 and _se_contiene(contexto):
        desmayar(paso, sujeto.id)
    else:
        fijar_pv(paso, sujeto, pv)


@manual.efecto(ef.Matar)
@si_vive
def _matar(paso: Paso[Any], efecto: ef.Matar, contexto: Contexto, sujeto: Personaje) -> None:
    if _se_contiene(contexto):
        desmayar(paso, sujeto.id)
    else:
        matar(paso, sujeto.id, contexto.yo if contexto.yo != sujeto.id else None)


@manual.efecto(ef.Revivir)
def _revivir(paso: Paso[Any], efecto: ef.Revivir, contexto: Contexto, sujeto: Personaje) -> None:
    if not sujeto.vivo:
        pv = acotar(cantidad(paso, efecto.cantidad, contexto, "curacion"), 1, sujeto.pv_max)
        retocar(paso, sujeto.id, pv=pv, situacion=EN_PIE)
        perder_la_ronda(paso, sujeto.id)
        paso.emitir(Revivido(sujeto.id, pv))


def _plazo(paso: Paso[Any], lapso: Lapso | None, contexto: Contexto) -> Plazo | None:
    return Plazo(max(cantidad(paso, lapso.cantidad, contexto, "plazo"), 1), lapso.unidad) if lapso else None


def _estrenar(paso: Paso[Any], id: str, estado: str = "") -> None:
    """A countdown that starts as a round or a cuarto ends does not count that one."""
    for lugar, marco in enumerate(paso.agenda):
        if isinstance(marco, Vencimiento):
            paso.agenda[lugar] = con(marco, recientes=marco.recientes | {(id, estado)})


@manual.efecto(ef.Agonizar)
@si_vive
def _agonizar(paso: Paso[Any], efecto: ef.Agonizar, contexto: Contexto, sujeto: Personaje) -> None:
    if not _se_contiene(contexto):
        plazo = _plazo(paso, efecto.durante, contexto) or Plazo(1, Unidad.COMBATE)
        retocar(paso, sujeto.id, agonia=plazo)
        _estrenar(paso, sujeto.id)
        paso.emitir(Desahuciado(sujeto.id, plazo))


@manual.efecto(ef.DarEstado)
@si_vive
def _dar_estado(paso: Paso[Any], efecto: ef.DarEstado, contexto: Contexto, sujeto: Personaje) -> None:
    nombre = sortear(paso, LOS_SEIS, "estado", sujeto.id) if clave(efecto.estado) == "azar" else efecto.estado
    estado = hallar(paso.juego.catalogo.estados, nombre, "estados")
    if estado.id in sujeto.estados:
        paso.emitir(EstadoRepetido(sujeto.id, estado.id))
    else:
        plazo = _plazo(paso, efecto.durante, contexto) or estado.dura
        retocar(paso, sujeto.id, estados=sujeto.estados.con(estado.id, plazo))
        _estrenar(paso, sujeto.id, estado.id)
        paso.emitir(EstadoGanado(sujeto.id, estado.id))


@manual.efecto(ef.RenovarEstado)
def _renovar_estado(paso: Paso[Any], efecto: ef.RenovarEstado, contexto: Contexto, sujeto: Personaje) -> None:
    estado = hallar(paso.juego.catalogo.estados, efecto.estado, "estados")
    if estado.id in sujeto.estados:
        plazo = _plazo(paso, efecto.durante, contexto) or estado.dura
        retocar(paso, sujeto.id, estados=sujeto.estados.con(estado.id, plazo))
        _estrenar(paso, sujeto.id, estado.id)


@manual.efecto(ef.QuitarEstado)
def _quitar_estados(paso: Paso[Any], efecto: ef.QuitarEstado, contexto: Contexto, sujeto: Personaje) -> None:
    cual, curables = clave(efecto.estado), pasajeros(paso.juego.catalogo, sujeto)
    if cual == "azar":
        cuales = [sortear(paso, curables, "estado", sujeto.id)] if curables else []
    else:
        cuales = curables if cual == "todos" else [cual]
    for estado in cuales:
        quitar_estado(paso, sujeto.id, estado)


def pasajeros(catalogo: Catalogo, personaje: Personaje) -> list[str]:
    """His conditions but the permanent ones, which only an effect that names them removes (S4)."""
    return sorted(id for id in personaje.estados if not catalogo.estados[id].permanente)


def quitar_estado(paso: Paso[Any], id: str, estado: str) -> None:
    personaje, era_capaz = paso.juego.personaje(id), paso.juego.capaz(id)
    if estado in personaje.estados:
        retocar(paso, id, estados=personaje.estados.sin(estado) or VACIO)
        if not era_capaz and paso.juego.capaz(id):
            perder_la_ronda(paso, id)
        paso.emitir(EstadoPerdido(id, estado))


@manual.marco(Vencimiento)
def vencer(paso: Paso[Any], vencimiento: Vencimiento) -> None:
    unidad, recientes = vencimiento.unidad, vencimiento.recientes
    for personaje in paso.juego._fichas.values():
        if personaje.estados is not VACIO:
            for estado, plazo in sorted(personaje.estados.items()):
                if plazo is None or (personaje.id, estado) in recientes:
                    continue
                sin_mas_rondas = unidad is Unidad.COMBATE and plazo.unidad is Unidad.RONDAS
                if not sin_mas_rondas and (resto := plazo.tras(unidad)):
                    retocar(paso, personaje.id, estados=paso.juego.personaje(personaje.id).estados.con(estado, resto))
                else:
                    quitar_estado(paso, personaje.id, estado)
        if personaje.agonia and (personaje.id, "") not in recientes:
            if resto := personaje.agonia.tras(unidad):
                retocar(paso, personaje.id, agonia=resto)
            else:
                matar(paso, personaje.id)


def preparar(catalogo: Catalogo, personaje: Personaje) -> Personaje:
    """A sheet as it enters a game: conditions get their usual countdown, and 0 pv is not on his feet."""
    if personaje.estados:
        plazos = {id: plazo or hallar(catalogo.estados, id, "estados").dura for id, plazo in personaje.estados.items()}
        personaje = con(personaje, estados=Mapa(plazos))
    if personaje.en_pie and personaje.pv <= 0:
        return con(personaje, situacion=INCONSCIENTE)
    if personaje.situacion is INCONSCIENTE and personaje.pv > 0:
        return con(personaje, pv=0)
    return con(personaje)  # laid out like the engine's own copies, which CPython then reads faster
