"""The effects on a character's body: damage, healing, conditions, and their countdowns."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from .. import efectos as ef
from ..base.campos import acotar
from ..base.nombres import clave
from ..base.plazo import Plazo
from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import EN_PIE, INCONSCIENTE, Unidad
from ..dados.azar import sortear
from ..eventos import Desahuciado, EstadoGanado, EstadoPerdido, EstadoRepetido, Revivido
from ..fichas.personaje import Personaje
from ..modelo.agenda import Caida, Contexto, Golpe, Marco, Vencimiento
from ..modelo.catalogo import Catalogo, hallar
from ..modelo.juego import Juego
from ..notacion.blancos import Lapso
from .dano import curar, desmayar, fijar_pv, matar
from .manual import Manual
from .paso import Paso, retocar
from .turno import perder_la_ronda

E = TypeVar("E", bound=ef.Efecto)
Manejo = Callable[[Paso[Juego], E, Contexto, Personaje], None]

LOS_SEIS = ("envenenado", "desorientado", "obeso", "maldito", "dormido", "atontado")

manual = Manual[Juego]()


def si_vive(manejo: Manejo[E]) -> Manejo[E]:
    """The effect does nothing to the dead."""

    @wraps(manejo)
    def envuelto(paso: Paso[Juego], efecto: E, contexto: Contexto, sujeto: Personaje) -> None:
        if sujeto.vivo:
            manejo(paso, efecto, contexto, sujeto)

    return envuelto


def _en_curso(paso: Paso[Juego]) -> Golpe | Caida | None:
    """The blow about to land, or the fall being rolled for, whichever is nearer."""
    return next((marco for marco in paso.pendientes(Marco) if isinstance(marco, Golpe | Caida)), None)


@manual.efecto
def _sumar_dano(paso: Paso[Juego], efecto: ef.SumarDano, contexto: Contexto) -> None:
    if isinstance(golpe := _en_curso(paso), Golpe):
        mas = paso.valor(efecto.cantidad, contexto, "dano-extra") * golpe.divisor
        paso.sustituir(golpe, con(golpe, suma=acotar(golpe.suma + mas)))


@manual.efecto
def _multiplicar_dano(paso: Paso[Juego], efecto: ef.MultiplicarDano, contexto: Contexto) -> None:
    if isinstance(golpe := _en_curso(paso), Golpe):
        veces, entre = (paso.cantidad(termino, contexto) for termino in efecto.cantidad._como_fraccion())
        suma, factor, divisor = (
            acotar(golpe.suma * veces),
            acotar(golpe.factor * veces),
            acotar(golpe.divisor * entre, 1),
        )
        paso.sustituir(golpe, con(golpe, suma=suma, factor=factor, divisor=divisor))


@manual.efecto
def _anular_dano(paso: Paso[Juego], efecto: ef.AnularDano, contexto: Contexto) -> None:
    match _en_curso(paso):
        case Golpe() as golpe:
            paso.descartar(golpe)
        case Caida(caido=id, perdida=perdida) if id in paso.juego and (caido := paso.juego.personaje(id)).vivo:
            fijar_pv(paso, caido, caido.pv + perdida)


def _se_contiene(contexto: Contexto) -> bool:
    """A blow that is held back never kills its target, whatever its critico says (C10)."""
    return contexto.contenido and contexto.sujeto == contexto.objetivo


@manual.efecto_personal
def _danar(paso: Paso[Juego], efecto: ef.Danar, contexto: Contexto, sujeto: Personaje) -> None:
    actor = contexto.yo if contexto.yo != sujeto.id else None
    golpe = Golpe(
        sujeto.id, efecto.cantidad, actor, contexto.origen, contenido=_se_contiene(contexto), contexto=contexto
    )
    paso.programar(golpe)


@manual.efecto_personal
@si_vive
def _curar(paso: Paso[Juego], efecto: ef.Curar, contexto: Contexto, sujeto: Personaje) -> None:
    curar(paso, sujeto, paso.cantidad(efecto.cantidad, contexto, "curacion"))


@manual.efecto_personal
@si_vive
def _fijar_pv(paso: Paso[Juego], efecto: ef.FijarPv, contexto: Contexto, sujeto: Personaje) -> None:
    pv = paso.valor(efecto.cantidad, contexto)
    if pv <= 0 and _se_contiene(contexto):
        desmayar(paso, sujeto.id)
    else:
        fijar_pv(paso, sujeto, pv)


@manual.efecto_personal
@si_vive
def _matar(paso: Paso[Juego], efecto: ef.Matar, contexto: Contexto, sujeto: Personaje) -> None:
    if _se_contiene(contexto):
        desmayar(paso, sujeto.id)
    else:
        matar(paso, sujeto.id, contexto.yo if contexto.yo != sujeto.id else None)


@manual.efecto_personal
def _revivir(paso: Paso[Juego], efecto: ef.Revivir, contexto: Contexto, sujeto: Personaje) -> None:
    if not sujeto.vivo:
        pv = acotar(paso.cantidad(efecto.cantidad, contexto, "curacion"), 1, sujeto.pv_max)
        retocar(paso, sujeto.id, pv=pv, situacion=EN_PIE)
        perder_la_ronda(paso, sujeto.id)
        paso.emitir(Revivido(sujeto.id, pv))


def _plazo(paso: Paso[Juego], lapso: Lapso | None, contexto: Contexto) -> Plazo | None:
    return Plazo(max(paso.cantidad(lapso.cantidad, contexto, "plazo"), 1), lapso.unidad) if lapso else None


def _estrenar(paso: Paso[Juego], id: str, estado: str = "") -> None:
    """A countdown that starts as a round or a cuarto ends does not count that one."""
    for vencimiento in paso.pendientes(Vencimiento):
        paso.sustituir(vencimiento, con(vencimiento, recientes=vencimiento.recientes | {(id, estado)}))


@manual.efecto_personal
@si_vive
def _agonizar(paso: Paso[Juego], efecto: ef.Agonizar, contexto: Contexto, sujeto: Personaje) -> None:
    if not _se_contiene(contexto):
        plazo = _plazo(paso, efecto.durante, contexto) or Plazo(1, Unidad.COMBATE)
        retocar(paso, sujeto.id, agonia=plazo)
        _estrenar(paso, sujeto.id)
        paso.emitir(Desahuciado(sujeto.id, plazo))


@manual.efecto_personal
@si_vive
def _dar_estado(paso: Paso[Juego], efecto: ef.DarEstado, contexto: Contexto, sujeto: Personaje) -> None:
    nombre = sortear(LOS_SEIS, paso.azar, "estado", sujeto.id) if clave(efecto.estado) == "azar" else efecto.estado
    estado = hallar(paso.juego.catalogo.estados, nombre, "estados")
    if estado.id in sujeto.estados:
        paso.emitir(EstadoRepetido(sujeto.id, estado.id))
    else:
        plazo = _plazo(paso, efecto.durante, contexto) or estado.dura
        retocar(paso, sujeto.id, estados=sujeto.estados.con(estado.id, plazo))
        _estrenar(paso, sujeto.id, estado.id)
        paso.emitir(EstadoGanado(sujeto.id, estado.id))


@manual.efecto_personal
def _renovar_estado(paso: Paso[Juego], efecto: ef.RenovarEstado, contexto: Contexto, sujeto: Personaje) -> None:
    estado = hallar(paso.juego.catalogo.estados, efecto.estado, "estados")
    if estado.id in sujeto.estados:
        plazo = _plazo(paso, efecto.durante, contexto) or estado.dura
        retocar(paso, sujeto.id, estados=sujeto.estados.con(estado.id, plazo))
        _estrenar(paso, sujeto.id, estado.id)


@manual.efecto_personal
def _quitar_estados(paso: Paso[Juego], efecto: ef.QuitarEstado, contexto: Contexto, sujeto: Personaje) -> None:
    cual, curables = clave(efecto.estado), pasajeros(paso.juego.catalogo, sujeto)
    if cual == "azar":
        cuales = [sortear(curables, paso.azar, "estado", sujeto.id)] if curables else []
    else:
        cuales = curables if cual == "todos" else [cual]
    for estado in cuales:
        quitar_estado(paso, sujeto.id, estado)


def pasajeros(catalogo: Catalogo, personaje: Personaje) -> list[str]:
    """His conditions but the permanent ones, which only an effect that names them removes (S4)."""
    return sorted(id for id in personaje.estados if not catalogo.estados[id].permanente)


def quitar_estado(paso: Paso[Juego], id: str, estado: str) -> None:
    personaje, era_capaz = paso.juego.personaje(id), paso.juego.capaz(id)
    if estado in personaje.estados:
        retocar(paso, id, estados=personaje.estados.sin(estado) or VACIO)
        if not era_capaz and paso.juego.capaz(id):
            perder_la_ronda(paso, id)
        paso.emitir(EstadoPerdido(id, estado))


@manual.marco
def vencer(paso: Paso[Juego], vencimiento: Vencimiento) -> None:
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
