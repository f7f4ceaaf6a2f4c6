"""Traps: placed, found, disarmed and sprung (C13, C14)."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from .. import efectos as ef
from .. import zonas
from ..acciones import Accion, Desarmar, Examinar
from ..base.valores import con
from ..base.vocabulario import CORTE, ENEMIGOS, Atributo, Audiencia, Disparo, Lugar, TipoDePrueba
from ..errores import AccionIlegal
from ..eventos import Averiguado, Despejado, TrampaDesarmada, TrampaDescubierta, TrampaDisparada, TrampaPuesta
from ..fichas.personaje import Personaje
from ..fichas.trampa import Trampa
from ..modelo.agenda import Contexto
from ..modelo.catalogo import hallar
from ..modelo.juego import Juego
from .cifras import miembros_vivos
from .manual import Manual
from .paso import Paso
from .tiradas import probar
from .turno import exigir_accion, exigir_comando, exigir_miembro, gastar_accion, tiene_turno

manual = Manual[Juego]()

PARA_BUSCAR = (Atributo.SABIDURIA, Atributo.PERICIA)


def _sustituir(paso: Paso[Juego], trampa: Trampa, nueva: Trampa | None) -> None:
    sala = paso.juego.sala or ""
    _sustituir_en(paso, sala, trampa, nueva)
    if trampa.lugar is Lugar.CORREDOR and trampa.en and con(trampa, en=sala) in paso.juego.trampas.get(trampa.en, ()):
        _sustituir_en(paso, trampa.en, con(trampa, en=sala), nueva and con(nueva, en=sala))


def _sustituir_en(paso: Paso[Juego], sala: str, trampa: Trampa, nueva: Trampa | None) -> None:
    todas = paso.juego.trampas
    trampas = list(todas[sala])
    lugar = trampas.index(trampa)
    trampas[lugar : lugar + 1] = [nueva] if nueva else []
    paso.juego = con(paso.juego, trampas=todas.con(sala, tuple(trampas)) if trampas else todas.sin(sala))


def _disparar(paso: Paso[Juego], trampa: Trampa, victima: str) -> None:
    _sustituir(paso, trampa, con(trampa, descubierta=True) if trampa.persistente else None)
    paso.emitir(TrampaDisparada(victima, trampa.referencia, trampa.nombre, trampa.descripcion))
    paso.hacer(trampa.efectos, Contexto(victima, victima, victima, trampa.id))


def disparar(paso: Paso[Juego], disparo: Disparo, victima: str, lugar: Lugar, en: str | None = None) -> None:
    """Spring this room's traps that have this trigger and place, if they are for the victim's side."""
    juego = paso.juego
    for trampa in juego.trampas_aqui:
        if (trampa.disparo, trampa.lugar, trampa.en, trampa.contra) == (disparo, lugar, en, juego.bando_de(victima)):
            _disparar(paso, trampa, victima)


def descubrir(paso: Paso[Juego], incluye: Callable[[Trampa], bool]) -> None:
    for trampa in paso.juego.trampas_aqui:
        if not trampa.descubierta and incluye(trampa):
            _sustituir(paso, trampa, con(trampa, descubierta=True))
            paso.emitir(TrampaDescubierta(trampa.referencia, trampa.nombre, trampa.lugar, trampa.en))


@manual.efecto
def _revelar(paso: Paso[Juego], efecto: ef.RevelarTrampas, contexto: Contexto) -> None:
    if all(trampa.descubierta for trampa in paso.juego.trampas_aqui):
        paso.emitir(Despejado())
    descubrir(paso, lambda _: True)


@manual.efecto
def _poner(paso: Paso[Juego], efecto: ef.PonerTrampa, contexto: Contexto) -> None:
    juego = paso.juego
    trampa: Trampa = hallar(juego.catalogo.trampas, efecto.trampa, "trampas")
    autor = contexto.yo if contexto.objeto and contexto.yo in juego else None
    propia = autor is not None and juego.bando_de(autor) is CORTE
    a_sus_pies = contexto.sujeto if trampa.lugar is Lugar.ZONA and contexto.sujeto in juego else None
    zona = efecto.en or (juego.puesto_de(a_sus_pies) if a_sus_pies else None)
    disparos = (Disparo.ENTRAR, Disparo.RONDA) if zona else tuple(Disparo)
    trampa = con(
        trampa,
        lugar=Lugar.ZONA if zona else Lugar.SALA,
        en=zona.value if zona else None,
        disparo=trampa.disparo if trampa.disparo in disparos else Disparo.ENTRAR,
        contra=ENEMIGOS if propia else CORTE,
        descubierta=propia or trampa.descubierta,
        de_monstruo=trampa.de_monstruo or autor is not None,
    )
    paso.juego = con(paso.juego, trampas=juego.trampas.con(juego.sala or "", (*juego.trampas_aqui, trampa)))
    audiencia = Audiencia.TODOS if trampa.descubierta else Audiencia.NARRADOR
    paso.emitir(TrampaPuesta(trampa.referencia, trampa.nombre, audiencia=audiencia))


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
    exito = probar(paso, TipoDePrueba.EXAMINAR, accion.actor, accion.atributo, dificultad, dados=accion.dados).exito
    if exito:
        paso.emitir(Averiguado(accion.actor, accion.area, informacion))
        descubrir(paso, lambda trampa: _esta_en(trampa, accion.area))
    elif accion.area == "sala":
        disparar(paso, Disparo.EXAMINAR, accion.actor, Lugar.SALA)
    else:
        disparar(paso, Disparo.EXAMINAR, accion.actor, Lugar.OBJETO, accion.area)
    return exito


def descubiertas(juego: Juego) -> list[Trampa]:
    return [trampa for trampa in juego.trampas_aqui if trampa.descubierta]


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
    prueba = probar(paso, TipoDePrueba.DESARMAR, accion.actor, Atributo.PERICIA, trampa.dificultad, dados=accion.dados)
    if prueba.exito:
        _sustituir(paso, trampa, None)
        paso.emitir(TrampaDesarmada(accion.actor, trampa.referencia, trampa.nombre))
    elif prueba.pifia and paso.juego.reglas.pifia_dispara_trampa:
        _disparar(paso, trampa, accion.actor)


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    if not tiene_turno(juego, personaje.id):
        return
    yield from (Examinar(personaje.id, area, atributo) for area in juego.areas() for atributo in PARA_BUSCAR)
    yield from (Desarmar(personaje.id, trampa.referencia) for trampa in descubiertas(juego))
