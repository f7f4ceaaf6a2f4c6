"""The Narrador's overrides that both kinds of game share."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..acciones import Imponer, Improvisar, Incorporar
from ..efectos import Efecto
from ..errores import AccionIlegal
from ..eventos import Improvisado
from ..modelo.agenda import Contexto
from ..modelo.base import buscar, clave, parecido
from ..modelo.blancos import GRUPOS, INDIVIDUOS
from ..modelo.catalogo import sin_definir
from ..modelo.juego import Juego
from ..modelo.lenguaje import partes
from ..modelo.personaje import MAX_PERSONAJES
from .manual import Manual
from .paso import Paso
from .reparto import ids_usados, incorporar
from .turno import exigir_accion, gastar_accion

__all__: list[str] = []

manual = Manual()


def _exigir_que_existan(juego: Juego, efectos: Iterable[Efecto]) -> None:
    """A mistyped name must not pass for an effect that fell on nobody."""
    for error in sin_definir(efectos, juego.catalogo):
        raise AccionIlegal(error.codigo, **error.datos)
    trae_monstruos = any(forma == "monstruo" for _, forma, _ in partes(efectos))
    for efecto, forma, valor in partes(efectos):
        if forma == "blanco" and valor.quien not in INDIVIDUOS + GRUPOS and not trae_monstruos:
            es_un_tipo = getattr(efecto, "hacia", None) == valor and buscar(valor.quien, juego.catalogo.monstruos)
            if not es_un_tipo and not buscar(valor.quien, [*juego._fichas, *(p.tipo or "" for p in juego.personajes)]):
                raise AccionIlegal(
                    "personaje-desconocido", valor=valor.quien, parecido=parecido(valor.quien, juego._fichas)
                )


@manual.comprueba(Imponer)
def puede_imponer(juego: Juego, accion: Imponer) -> None:
    if not accion.efectos:
        raise AccionIlegal("accion-mal-escrita", forma="imponer EFECTOS")
    _exigir_que_existan(juego, accion.efectos)


@manual.ejecuta(Imponer)
def _imponer(paso: Paso[Any], accion: Imponer) -> None:
    paso.hacer(accion.efectos, Contexto(origen="narrador"))


@manual.comprueba(Improvisar)
def _puede_improvisar(juego: Juego, accion: Improvisar) -> None:
    exigir_accion(juego, accion.actor)
    _exigir_que_existan(juego, accion.efectos)


@manual.ejecuta(Improvisar)
def _improvisar(paso: Paso[Any], accion: Improvisar) -> None:
    gastar_accion(paso, accion.actor)
    paso.emitir(Improvisado(accion.actor, accion.texto))
    paso.hacer(accion.efectos, Contexto(accion.actor, None, accion.actor, "narrador"))


@manual.comprueba(Incorporar)
def puede_incorporar(juego: Juego, accion: Incorporar) -> None:
    if clave(accion.personaje.id) in ids_usados(juego):
        raise AccionIlegal("id-repetido", valor=accion.personaje.id)
    if len(juego.miembros(accion.bando)) >= MAX_PERSONAJES:
        raise AccionIlegal("demasiados-personajes", limite=MAX_PERSONAJES)
    for estado in accion.personaje.estados:
        if estado not in juego.catalogo.estados:
            raise AccionIlegal("no-definido", valor=estado, seccion="estados")


@manual.ejecuta(Incorporar)
def _incorporar(paso: Paso[Any], accion: Incorporar) -> None:
    incorporar(paso, accion.personaje, accion.bando, accion.zona)
