"""The Narrador's overrides that both kinds of game share (C15)."""

from collections.abc import Iterable
from itertools import takewhile

from .. import efectos as ef
from ..acciones import Imponer, Improvisar, Incorporar
from ..base.nombres import clave
from ..efectos import Efecto
from ..errores import AccionIlegal
from ..eventos import Improvisado
from ..fichas.personaje import MAX_PERSONAJES
from ..interprete.nombres import nombres_desconocidos
from ..interprete.personajes import incorporar
from ..modelo.agenda import Contexto
from ..modelo.juego import Juego
from ..motor.caseras import hay_quien_resuelva
from ..motor.hechos import elegibles
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..notacion.lenguaje import partes
from .activacion import exigir_accion, gastar_accion

manual = Manual[Juego]()


def _exigir_que_existan(juego: Juego, efectos: Iterable[Efecto], actor: str | None = None) -> None:
    for error in nombres_desconocidos(juego, efectos):
        raise AccionIlegal(error.codigo, **error.datos)
    for efecto, _, _ in partes(efectos):
        if isinstance(efecto, ef.Invocar) and not hay_quien_resuelva(juego):
            raise AccionIlegal("nadie-lo-resuelve", valor=efecto.clave)
    for efecto in takewhile(lambda uno: not isinstance(uno, ef.CambiarBando), efectos):
        if isinstance(efecto, ef.Acometer) and juego.en_combate:
            _exigir_un_rival(juego, efecto, actor)


def _exigir_un_rival(juego: Juego, efecto: ef.Acometer, actor: str | None) -> None:
    contexto = Contexto(yo=actor, sujeto=actor)
    por_defecto = [juego.personaje(actor)] if actor else filter(None, [juego.portavoz()])
    atacantes = list(elegibles(juego, efecto.a, contexto) if efecto.a else por_defecto)
    blancos = elegibles(juego, efecto.contra, contexto)
    if atacantes and blancos and len({juego.bando_de(p.id) for p in (*atacantes, *blancos)}) == 1:
        raise AccionIlegal("no-es-enemigo", quien=blancos[0].nombre)


@manual.comprueba
def _puede_imponer(juego: Juego, accion: Imponer) -> None:
    if not accion.efectos:
        raise AccionIlegal("accion-mal-escrita", forma="imponer EFECTOS")
    _exigir_que_existan(juego, accion.efectos)


@manual.ejecuta
def _imponer(paso: Paso[Juego], accion: Imponer) -> None:
    paso.hacer(accion.efectos, Contexto(origen="narrador"))


@manual.comprueba
def _puede_improvisar(juego: Juego, accion: Improvisar) -> None:
    exigir_accion(juego, accion.actor)
    _exigir_que_existan(juego, accion.efectos, accion.actor)


@manual.ejecuta
def _improvisar(paso: Paso[Juego], accion: Improvisar) -> None:
    gastar_accion(paso, accion.actor)
    paso.emitir(Improvisado(accion.actor, accion.texto))
    paso.hacer(accion.efectos, Contexto(yo=accion.actor, sujeto=accion.actor, origen="narrador"))


@manual.comprueba
def _puede_incorporar(juego: Juego, accion: Incorporar) -> None:
    if clave(accion.personaje.id) in juego.ids_usados():
        raise AccionIlegal("id-repetido", valor=accion.personaje.id)
    if len(juego.miembros(accion.bando)) >= MAX_PERSONAJES:
        raise AccionIlegal("demasiados-personajes", limite=MAX_PERSONAJES)
    for estado in accion.personaje.estados:
        if estado not in juego.catalogo.estados:
            raise AccionIlegal("no-definido", valor=estado, seccion="estados")


@manual.ejecuta
def _incorporar(paso: Paso[Juego], accion: Incorporar) -> None:
    incorporar(paso, accion.personaje, accion.bando, accion.zona)
