"""The Narrador's overrides that both kinds of game share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..acciones import Imponer, Improvisar, Incorporar
from ..base.nombres import buscar, clave, parecido
from ..efectos import Efecto
from ..errores import AccionIlegal, ValorInvalido
from ..eventos import Improvisado
from ..fichas.personaje import MAX_PERSONAJES
from ..modelo.agenda import Contexto
from ..modelo.catalogo import sin_definir
from ..modelo.juego import Juego
from ..notacion.blancos import GRUPOS, INDIVIDUOS, cifras_en
from ..notacion.lenguaje import partes
from .cifras import CIFRAS_PROPIAS
from .manual import Manual
from .paso import Paso
from .reparto import incorporar
from .turno import exigir_accion, gastar_accion

manual = Manual[Juego]()


def nombres_desconocidos(juego: Juego, efectos: Iterable[Efecto]) -> Iterator[ValorInvalido]:
    """A mistyped name must not pass for an effect that fell on nobody, or for a figure that is 0."""
    yield from sin_definir(efectos, juego.catalogo)
    trae_monstruos = any(forma == "monstruo" for _, forma, _ in partes(efectos))
    blancos = [*INDIVIDUOS, *GRUPOS, *juego._fichas, *(p.tipo for p in juego.personajes if p.tipo)]
    cifras = _rasgos(juego, efectos).union(CIFRAS_PROPIAS)
    for efecto, forma, valor in partes(efectos):
        if forma == "blanco" and not trae_monstruos:
            tipos = juego.catalogo.monstruos if getattr(efecto, "hacia", None) == valor else ()
            if not buscar(valor.quien, [*blancos, *tipos]):
                yield ValorInvalido("personaje-desconocido", valor=valor.quien, parecido=parecido(valor.quien, blancos))
        for cifra in cifras_en(valor) if forma != "recurso" else ():
            if cifra.nombre and cifra.nombre not in cifras and cifra.ambito != "contador":
                yield ValorInvalido("cifra-desconocida", valor=cifra.nombre, parecido=parecido(cifra.nombre, cifras))


def _rasgos(juego: Juego, efectos: Iterable[Efecto]) -> set[str]:
    """Those that somebody or something has, or that these effects name as what changes."""
    fichas = (*juego.personajes, *juego.catalogo.monstruos.values())
    objetos = (*juego.catalogo.objetos.values(), *(objeto for p in fichas for objeto in p.objetos))
    cambiados = {valor.nombre for _, forma, valor in partes(efectos) if forma == "recurso"}
    return cambiados.union(juego.rasgos, *(p.rasgos for p in fichas), *(objeto.rasgos for objeto in objetos))


def _exigir_que_existan(juego: Juego, efectos: Iterable[Efecto]) -> None:
    for error in nombres_desconocidos(juego, efectos):
        raise AccionIlegal(error.codigo, **error.datos)


@manual.comprueba
def puede_imponer(juego: Juego, accion: Imponer) -> None:
    if not accion.efectos:
        raise AccionIlegal("accion-mal-escrita", forma="imponer EFECTOS")
    _exigir_que_existan(juego, accion.efectos)


@manual.ejecuta
def _imponer(paso: Paso[Juego], accion: Imponer) -> None:
    paso.hacer(accion.efectos, Contexto(origen="narrador"))


@manual.comprueba
def _puede_improvisar(juego: Juego, accion: Improvisar) -> None:
    exigir_accion(juego, accion.actor)
    _exigir_que_existan(juego, accion.efectos)


@manual.ejecuta
def _improvisar(paso: Paso[Juego], accion: Improvisar) -> None:
    gastar_accion(paso, accion.actor)
    paso.emitir(Improvisado(accion.actor, accion.texto))
    paso.hacer(accion.efectos, Contexto(accion.actor, None, accion.actor, "narrador"))


@manual.comprueba
def puede_incorporar(juego: Juego, accion: Incorporar) -> None:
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
