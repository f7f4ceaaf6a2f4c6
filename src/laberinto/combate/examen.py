"""Traps: placed, found, disarmed and sprung (C13, C14)."""

from __future__ import annotations

from collections.abc import Iterator

from .. import zonas
from ..acciones import Accion, Desarmar, Examinar
from ..base.valores import con
from ..base.vocabulario import Atributo, Disparo, Lugar, TipoDePrueba
from ..errores import AccionIlegal
from ..eventos import Averiguado, TrampaDesarmada
from ..fichas.personaje import Personaje
from ..fichas.prueba import Desafio
from ..fichas.trampa import Trampa
from ..interprete.trampas import descubiertas, descubrir, disparar, hacer_saltar, sustituir_trampa
from ..modelo.juego import Juego
from ..motor.cifras import miembros_vivos
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..pruebas import exigir_comando, hacer_prueba
from .activacion import exigir_accion, exigir_miembro, gastar_accion, tiene_turno

manual = Manual[Juego]()

PARA_BUSCAR = (Atributo.SABIDURIA, Atributo.PERICIA)


def atributo_para_buscar(personaje: Personaje, atributo: Atributo | None) -> Atributo:
    """Sabiduria or pericia: the one named, or else his better one (C13, L13)."""
    if atributo not in (None, *PARA_BUSCAR):
        raise AccionIlegal("atributo-equivocado", opciones=PARA_BUSCAR)
    return atributo or max(PARA_BUSCAR, key=lambda uno: getattr(personaje, uno))


def _esta_en(trampa: Trampa, area: str) -> bool:
    if trampa.lugar is Lugar.OBJETO:
        return trampa.en == area
    return area == ("corredores" if trampa.lugar is Lugar.CORREDOR else "sala")


@manual.comprueba
def _puede_examinar(juego: Juego, accion: Examinar) -> Examinar:
    personaje = exigir_miembro(juego, exigir_accion(juego, accion.actor))
    if accion.area not in juego.areas():
        raise AccionIlegal("area-desconocida", valor=accion.area, opciones=tuple(juego.areas()))
    exigir_comando(personaje, accion.dados)
    return con(accion, atributo=atributo_para_buscar(personaje, accion.atributo))


def examinar(paso: Paso[Juego], accion: Examinar, informacion: str = "") -> bool:
    gastar_accion(paso, accion.actor)
    dificultad = paso.juego.reglas.dificultad_examinar + miembros_vivos(paso.juego)
    assert accion.atributo is not None
    exito = hacer_prueba(
        paso, accion.actor, Desafio(TipoDePrueba.EXAMINAR, accion.atributo, dificultad), dados=accion.dados
    ).exito
    if exito:
        paso.emitir(Averiguado(accion.actor, accion.area, informacion))
        descubrir(paso, lambda trampa: _esta_en(trampa, accion.area))
    elif accion.area == "sala":
        disparar(paso, Disparo.EXAMINAR, accion.actor, Lugar.SALA)
    else:
        disparar(paso, Disparo.EXAMINAR, accion.actor, Lugar.OBJETO, accion.area)
    return exito


def _a_desarmar(juego: Juego, accion: Desarmar) -> Trampa:
    for trampa in descubiertas(juego):
        if trampa.referencia == accion.trampa:
            return trampa
    raise AccionIlegal("trampa-desconocida", valor=accion.trampa)


@manual.comprueba
def _puede_desarmar(juego: Juego, accion: Desarmar) -> None:
    personaje = exigir_accion(juego, accion.actor)
    trampa = _a_desarmar(juego, accion)
    if not trampa.desarmable:
        raise AccionIlegal("trampa-no-desarmable", trampa=trampa.nombre)
    if juego.en_combate:
        desde = [zonas.cuartel(juego.bando_de(personaje.id).rival).value]
        if trampa.de_monstruo and trampa.lugar is Lugar.ZONA and trampa.en:
            desde.append(trampa.en)
        if juego.zonas[personaje.id] not in desde:
            raise AccionIlegal("trampa-lejana", trampa=trampa.nombre, zonas=tuple(desde))
    exigir_comando(personaje, accion.dados)


@manual.ejecuta
def _desarmar(paso: Paso[Juego], accion: Desarmar) -> None:
    trampa = _a_desarmar(paso.juego, accion)
    gastar_accion(paso, accion.actor)
    prueba = hacer_prueba(
        paso, accion.actor, Desafio(TipoDePrueba.DESARMAR, Atributo.PERICIA, trampa.dificultad), dados=accion.dados
    )
    if prueba.exito:
        sustituir_trampa(paso, trampa, None)
        paso.emitir(TrampaDesarmada(accion.actor, trampa.referencia, trampa.nombre))
    elif prueba.pifia and paso.juego.reglas.pifia_dispara_trampa:
        hacer_saltar(paso, trampa, accion.actor)


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    if not tiene_turno(juego, personaje.id):
        return
    yield from (Examinar(personaje.id, area, atributo) for area in juego.areas() for atributo in PARA_BUSCAR)
    yield from (Desarmar(personaje.id, trampa.referencia) for trampa in descubiertas(juego))
