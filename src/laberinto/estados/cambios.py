"""Getting and losing conditions, and the countdowns that run out."""

from collections.abc import Callable
from functools import partial

from .. import efectos as ef
from ..base.nombres import clave
from ..base.plazo import Plazo
from ..base.valores import VACIO, con
from ..base.vocabulario import Unidad
from ..dados.azar import sortear
from ..eventos import EstadoGanado, EstadoPerdido, EstadoRepetido
from ..fichas.personaje import Personaje
from ..heridas.situacion import dar_muerte
from ..interprete.agotamiento import perder_la_ronda
from ..interprete.habilidades import poner_sello
from ..interprete.plazos import estrenar, tirar_plazo
from ..modelo.agenda import Contexto, Vencimiento
from ..modelo.catalogo import Catalogo, hallar
from ..modelo.estado import Estado
from ..modelo.juego import Juego
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..notacion.blancos import Lapso
from .condiciones import LOS_SEIS

manual = Manual[Juego]()


def pasajeros(catalogo: Catalogo, personaje: Personaje) -> list[str]:
    """His conditions but the permanent ones, which only an effect that names them removes (S4)."""
    return sorted(id for id in personaje.estados if not catalogo.estados[id].permanente)


def _poner(paso: Paso[Juego], personaje: Personaje, estado: str, plazo: Plazo | None) -> None:
    paso.poner(con(personaje, estados=personaje.estados.con(estado, plazo)))


def _empezar(paso: Paso[Juego], sujeto: Personaje, estado: Estado, lapso: Lapso | None, contexto: Contexto) -> None:
    _poner(paso, sujeto, estado.id, tirar_plazo(paso, lapso, contexto) or estado.dura)
    estrenar(paso, sujeto.id, estado.id)


def _quitar(paso: Paso[Juego], id: str, estado: str) -> None:
    personaje, era_capaz = paso.juego.personaje(id), paso.juego.capaz(id)
    if estado in personaje.estados:
        paso.poner(con(personaje, estados=personaje.estados.sin(estado) or VACIO))
        if not era_capaz and paso.juego.capaz(id):
            perder_la_ronda(paso, id)
        paso.emitir(EstadoPerdido(id, estado))


@manual.efecto_personal
def _dar_estado(paso: Paso[Juego], efecto: ef.DarEstado, contexto: Contexto, sujeto: Personaje) -> None:
    if not sujeto.vivo:
        return
    nombre = sortear(LOS_SEIS, paso.azar, "estado", sujeto.id) if clave(efecto.estado) == "azar" else efecto.estado
    estado = hallar(paso.juego.catalogo.estados, nombre, "estados")
    if estado.id in sujeto.estados:
        paso.emitir(EstadoRepetido(sujeto.id, estado.id))
    else:
        _empezar(paso, sujeto, estado, efecto.durante, contexto)
        paso.emitir(EstadoGanado(sujeto.id, estado.id))


@manual.efecto_personal
def _renovar_estado(paso: Paso[Juego], efecto: ef.RenovarEstado, contexto: Contexto, sujeto: Personaje) -> None:
    estado = hallar(paso.juego.catalogo.estados, efecto.estado, "estados")
    if estado.id in sujeto.estados:
        _empezar(paso, sujeto, estado, efecto.durante, contexto)


@manual.efecto_personal
def _quitar_estados(paso: Paso[Juego], efecto: ef.QuitarEstado, contexto: Contexto, sujeto: Personaje) -> None:
    cual, curables = clave(efecto.estado), pasajeros(paso.juego.catalogo, sujeto)
    if cual == "azar":
        cuales = [sortear(curables, paso.azar, "estado", sujeto.id)] if curables else []
    else:
        cuales = curables if cual == "todos" else [cual]
    for estado in cuales:
        _quitar(paso, sujeto.id, estado)


def _con_plazos(personaje: Personaje) -> bool:
    return personaje.estados is not VACIO or personaje.sellos is not VACIO or personaje.agonia is not None


def _correr_plazos(paso: Paso[Juego], id: str, resto_de: Callable[[str, Plazo], Plazo | None]) -> None:
    """His conditions, seals and time to live: each goes on with what is left of it, or runs out."""
    personaje = paso.juego.personaje(id)
    for estado, plazo in sorted(personaje.estados.items()):
        if plazo and not (resto := resto_de(estado, plazo)):
            _quitar(paso, id, estado)
        elif plazo and resto is not plazo:
            _poner(paso, paso.juego.personaje(id), estado, resto)
    for habilidad, plazo in sorted(personaje.sellos.items()):
        if plazo:
            poner_sello(paso, id, habilidad, resto_de(f"sello {habilidad}", plazo))
    if personaje.agonia and (resto := resto_de("", personaje.agonia)):
        paso.poner(con(paso.juego.personaje(id), agonia=resto))
    elif personaje.agonia:
        dar_muerte(paso, paso.juego.personaje(id))


def _tras(vencimiento: Vencimiento, id: str, ha_actuado: bool, nombre: str, plazo: Plazo) -> Plazo | None:
    unidad = vencimiento.unidad
    if (id, nombre) in vencimiento.recientes:
        return plazo
    if plazo.unidad is Unidad.ACTIVACION:  # a round in which he could not act was his next activation
        return plazo if unidad is Unidad.RONDAS and ha_actuado else None
    sin_mas_rondas = unidad is Unidad.COMBATE and plazo.unidad is Unidad.RONDAS
    return None if sin_mas_rondas and nombre else plazo.tras(unidad)


@manual.marco
def _vencer(paso: Paso[Juego], vencimiento: Vencimiento) -> None:
    for p in paso.juego.personajes:
        if _con_plazos(p):
            _correr_plazos(paso, p.id, partial(_tras, vencimiento, p.id, p.id in paso.juego.exhaustos))


def al_activarse(paso: Paso[Juego], id: str) -> None:
    """What lasted until his next activation ends as it opens."""
    if _con_plazos(paso.juego.personaje(id)):
        _correr_plazos(paso, id, lambda nombre, plazo: None if nombre and plazo.unidad is Unidad.ACTIVACION else plazo)
