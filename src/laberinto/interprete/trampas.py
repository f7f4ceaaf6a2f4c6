"""Traps in a room: placed, revealed and sprung."""

from collections.abc import Iterable

from .. import efectos as ef
from ..base.valores import con
from ..base.vocabulario import CORTE, ENEMIGOS, Audiencia, Disparo, Fase, Lugar
from ..eventos import Despejado, TrampaDescubierta, TrampaDisparada, TrampaPuesta
from ..fichas.trampa import Trampa
from ..modelo.agenda import Contexto
from ..modelo.catalogo import hallar
from ..modelo.juego import Juego
from ..motor.manual import Manual
from ..motor.paso import Paso

manual = Manual[Juego]()


def sustituir_trampa(paso: Paso[Juego], trampa: Trampa, nueva: Trampa | None) -> None:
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


def hacer_saltar(paso: Paso[Juego], trampa: Trampa, victima: str) -> None:
    sustituir_trampa(paso, trampa, con(trampa, descubierta=True) if trampa.persistente else None)
    destino = trampa.en if trampa.lugar is Lugar.CORREDOR and paso.juego.fase is Fase.ENTRAR else None
    paso.emitir(TrampaDisparada(victima, trampa.referencia, trampa.nombre, trampa.descripcion, camino_de=destino))
    paso.hacer(trampa.efectos, Contexto(yo=victima, objetivo=victima, sujeto=victima, origen=trampa.id))


def disparar(paso: Paso[Juego], disparo: Disparo, victima: str, lugar: Lugar, *, en: str | None = None) -> None:
    """Spring this room's traps that have this trigger and place, if they are for the victim's side."""
    juego = paso.juego
    for trampa in juego.trampas_aqui:
        if (trampa.disparo, trampa.lugar, trampa.en, trampa.contra) == (disparo, lugar, en, juego.bando_de(victima)):
            hacer_saltar(paso, trampa, victima)


def descubrir(paso: Paso[Juego], trampas: Iterable[Trampa]) -> None:
    for trampa in trampas:
        if not trampa.descubierta:
            sustituir_trampa(paso, trampa, con(trampa, descubierta=True))
            paso.emitir(TrampaDescubierta(trampa.referencia, trampa.nombre, trampa.lugar, trampa.en))


def descubiertas(juego: Juego) -> list[Trampa]:
    return [trampa for trampa in juego.trampas_aqui if trampa.descubierta]


@manual.efecto
def _revelar(paso: Paso[Juego], efecto: ef.RevelarTrampas, contexto: Contexto) -> None:
    if all(trampa.descubierta for trampa in paso.juego.trampas_aqui):
        paso.emitir(Despejado())
    descubrir(paso, paso.juego.trampas_aqui)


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
    paso.juego = con(
        paso.juego, trampas=juego.trampas.con(juego.sala or "", (*juego.trampas.get(juego.sala or "", ()), trampa))
    )
    audiencia = Audiencia.TODOS if trampa.descubierta else Audiencia.NARRADOR
    paso.emitir(TrampaPuesta(trampa.referencia, trampa.nombre, audiencia=audiencia))
