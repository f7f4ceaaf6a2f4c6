"""Support actions, in a fight or in camp (C12, C15, P4), and the answers to a wait (H2)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from ..acciones import Accion, Aceptar, Continuar, Cooperar, Elegir, Intercambiar, Maniobrar, Pasar, Usar
from ..base.valores import con, sin_uno
from ..base.vocabulario import CAMPAMENTO, RENDIDO, Sobre, Uso
from ..errores import AccionIlegal
from ..eventos import Entregado, Maniobrado, Respondido, Usado
from ..fichas.objetos import Objeto, Usable
from ..fichas.personaje import MAX_OBJETOS, Personaje
from ..modelo.agenda import Arbitraje, Caida, Contexto, Opcion, Pregunta
from ..modelo.casera import Maniobra
from ..modelo.juego import Juego
from .bienes import apoyar
from .caseras import maniobras
from .dano import llega, puede_pagar, socorristas, socorros
from .manual import Manual
from .paso import Paso, retocar
from .tiradas import gastar_comando
from .turno import (
    exigir_acampado,
    exigir_accion,
    exigir_activacion,
    exigir_aliado,
    gastar_accion,
    presente,
    rechazo_por_espera,
    tiene_turno,
)

manual = Manual()


def _espera(juego: Juego) -> object:
    return juego.espera


# Objects and skills.


def usable_de(personaje: Personaje, id: str) -> Usable:
    for usable in personaje.usables:
        if usable.id == id:
            return usable
    raise AccionIlegal("no-lo-tiene", quien=personaje.nombre, objeto=id)


def exigir_pago(personaje: Personaje, usable: Usable) -> None:
    if not puede_pagar(personaje, usable):
        codigo = "falta-comando" if usable.coste > personaje.puntos_comando else "sin-cargas"
        raise AccionIlegal(codigo, quien=personaje.nombre, tiene=personaje.puntos_comando, objeto=usable.nombre)


def _sirve_sobre(juego: Juego, personaje: Personaje, usable: Usable, objetivo: Personaje) -> bool:
    aliado = juego.bando_de(objetivo.id) is juego.bando_de(personaje.id)
    match usable.sobre:
        case Sobre.YO:
            return objetivo.id == personaje.id
        case Sobre.MUERTO:
            return aliado and not objetivo.vivo
    return aliado == (usable.sobre is Sobre.ALIADO) and objetivo.vivo and objetivo.situacion is not RENDIDO


@manual.comprueba(Usar)
def _puede_usar(juego: Juego, accion: Usar) -> Usar:
    if isinstance(caida := _espera(juego), Caida):
        personaje = _exigir_socorrista(juego, accion.actor, caida)
        usable = usable_de(personaje, accion.objeto)
        if accion.objetivo not in (None, caida.caido) or usable not in socorros(juego, personaje, caida.caido):
            raise AccionIlegal("no-socorre", objeto=usable.nombre, quien=juego.nombre_de(caida.caido))
        return con(accion, objetivo=caida.caido)
    personaje = exigir_accion(juego, accion.actor)
    usable = usable_de(personaje, accion.objeto)
    objetivo = presente(juego, accion.objetivo or accion.actor)
    if Uso.APOYO not in usable.uso and not (Uso.PLANIFICACION in usable.uso and juego.fase is CAMPAMENTO):
        raise AccionIlegal("no-se-usa-ahora", objeto=usable.nombre, usos=tuple(sorted(usable.uso)))
    if usable.sobre is Sobre.RIVAL and Uso.PLANIFICACION not in usable.uso and juego.fase is CAMPAMENTO:
        raise AccionIlegal("solo-en-combate", objeto=usable.nombre)
    exigir_pago(personaje, usable)
    if not _sirve_sobre(juego, personaje, usable, objetivo):
        regla = "H5" if usable.sobre is Sobre.MUERTO or not objetivo.vivo else "C15"
        raise AccionIlegal("objetivo-equivocado", objeto=usable.nombre, sobre=usable.sobre, regla=regla)
    if not llega(juego, personaje.id, usable, objetivo.id):
        raise AccionIlegal("demasiado-lejos", quien=objetivo.nombre, zonas=usable.radio)
    return con(accion, objetivo=objetivo.id)


@manual.ejecuta(Usar)
def _usar(paso: Paso[Any], accion: Usar) -> None:
    if paso.agenda:
        _anotar_respuesta(paso, accion.actor)
    else:
        gastar_accion(paso, accion.actor)
    usable = usable_de(paso.juego.personaje(accion.actor), accion.objeto)
    assert accion.objetivo is not None
    paso.emitir(Usado(accion.actor, accion.objetivo, usable.id, usable.nombre))
    activar(paso, accion.actor, usable, accion.objetivo)


def activar(paso: Paso[Any], id: str, usable: Usable, objetivo: str) -> None:
    """Pay for an object or skill, and run its effects."""
    gastar_comando(paso, id, usable.coste)
    personaje = paso.juego.personaje(id)
    gastos = personaje.gastos.get(usable.id, 0) + 1
    if isinstance(usable, Objeto) and usable.consumible and gastos >= (usable.cargas or 1):
        retocar(paso, id, objetos=sin_uno(personaje.objetos, usable), gastos=personaje.gastos.sin(usable.id))
    elif usable.cargas is not None:
        retocar(paso, id, gastos=personaje.gastos.con(usable.id, gastos))
    paso.hacer(usable.efectos, Contexto(id, objetivo, objetivo, usable.id, objeto=usable.id))


# Cooperating and swapping.


@manual.comprueba(Cooperar)
def _puede_cooperar(juego: Juego, accion: Cooperar) -> None:
    aliado = exigir_aliado(juego, exigir_accion(juego, accion.actor), accion.objetivo)
    if not aliado.en_pie:
        raise AccionIlegal("no-esta-en-pie", quien=aliado.nombre)


@manual.ejecuta(Cooperar)
def _cooperar(paso: Paso[Any], accion: Cooperar) -> None:
    gastar_accion(paso, accion.actor)
    apoyar(paso, accion.objetivo, paso.juego.reglas.bono_cooperar, accion.actor)


def objetos_de(personaje: Personaje, ids: Iterable[str]) -> list[Objeto]:
    """The objects that these ids name, each a different one of those he can hand over."""
    quedan, hallados = list(personaje.equipaje), []
    for id in ids:
        if (objeto := next((o for o in quedan if o.id == id), None)) is None:
            raise AccionIlegal("no-lo-tiene", quien=personaje.nombre, objeto=id)
        quedan.remove(objeto)
        hallados.append(objeto)
    return hallados


def exigir_canje(uno: Personaje, otro: Personaje, da: tuple[str, ...], toma: tuple[str, ...]) -> None:
    if not da and not toma:
        raise AccionIlegal("canje-vacio")
    saldo = len(objetos_de(otro, toma)) - len(objetos_de(uno, da))
    if max(len(uno.objetos) + saldo, len(otro.objetos) - saldo) > MAX_OBJETOS:
        raise AccionIlegal("demasiados-objetos", limite=MAX_OBJETOS)


def canjear(paso: Paso[Any], uno: str, otro: str, da: tuple[str, ...], toma: tuple[str, ...]) -> None:
    entregas = [(uno, otro, objeto) for objeto in objetos_de(paso.juego.personaje(uno), da)]
    entregas += [(otro, uno, objeto) for objeto in objetos_de(paso.juego.personaje(otro), toma)]
    for de, a, objeto in entregas:
        antes, despues = paso.juego.personaje(de), paso.juego.personaje(a)
        retocar(paso, de, objetos=sin_uno(antes.objetos, objeto))
        retocar(paso, a, objetos=(*despues.objetos, objeto))
        if objeto.id in antes.gastos:  # spent charges go with it
            retocar(paso, de, gastos=antes.gastos.sin(objeto.id))
            retocar(paso, a, gastos=despues.gastos.con(objeto.id, antes.gastos[objeto.id]))
        paso.emitir(Entregado(de, a, objeto.id, objeto.nombre))


@manual.comprueba(Intercambiar)
def _puede_intercambiar(juego: Juego, accion: Intercambiar) -> None:
    personaje = exigir_accion(juego, accion.actor)
    aliado = exigir_aliado(juego, personaje, accion.objetivo)
    if aliado.situacion is RENDIDO:
        raise AccionIlegal("esta-rendido", quien=aliado.nombre)
    if juego.zonas.get(personaje.id) is not juego.zonas.get(aliado.id):
        raise AccionIlegal("demasiado-lejos", quien=aliado.nombre, zonas=0)
    exigir_canje(personaje, aliado, accion.da, accion.toma)


@manual.ejecuta(Intercambiar)
def _intercambiar(paso: Paso[Any], accion: Intercambiar) -> None:
    gastar_accion(paso, accion.actor)
    canjear(paso, accion.actor, accion.objetivo, accion.da, accion.toma)


# Actions that house rules add.


def _maniobra(juego: Juego, accion: Maniobrar) -> tuple[str, Maniobra]:
    for origen, maniobra in maniobras(juego, presente(juego, accion.actor)):
        if (maniobra.verbo, maniobra.objetivo) == (accion.maniobra, accion.objetivo):
            return origen, maniobra
    raise AccionIlegal("maniobra-no-ofrecida", quien=juego.nombre_de(accion.actor), verbo=accion.maniobra)


@manual.comprueba(Maniobrar)
def _puede_maniobrar(juego: Juego, accion: Maniobrar) -> None:
    (exigir_activacion if juego.en_combate else exigir_acampado)(juego, accion.actor)
    if not _maniobra(juego, accion)[1].gratuita:
        exigir_accion(juego, accion.actor)


@manual.ejecuta(Maniobrar)
def _maniobrar(paso: Paso[Any], accion: Maniobrar) -> None:
    origen, maniobra = _maniobra(paso.juego, accion)
    if not maniobra.gratuita:
        gastar_accion(paso, accion.actor)
    paso.emitir(Maniobrado(accion.actor, maniobra.verbo, accion.objetivo))
    paso.hacer(maniobra.efectos, Contexto(accion.actor, accion.objetivo, accion.objetivo or accion.actor, origen))


# Answers.


def _exigir_socorrista(juego: Juego, id: str, caida: Caida) -> Personaje:
    personaje = presente(juego, id)
    if id not in socorristas(juego, caida):
        raise AccionIlegal("no-puede-socorrer", quien=personaje.nombre)
    return personaje


def _anotar_respuesta(paso: Paso[Any], id: str) -> None:
    caida = paso.agenda[-1]
    assert isinstance(caida, Caida)
    paso.agenda[-1] = con(caida, respondieron=caida.respondieron | {id})


def _opcion(pregunta: Pregunta, accion: Aceptar | Pasar | Elegir) -> Opcion | None:
    if accion.actor != pregunta.actor or isinstance(accion, Elegir) == pregunta.oferta:
        return None
    clave = accion.opcion if isinstance(accion, Elegir) else accion.verbo
    return next((opcion for opcion in pregunta.opciones if opcion.clave == clave), None)


@manual.comprueba(Pasar, Aceptar, Elegir)
def _puede_responder(juego: Juego, accion: Aceptar | Pasar | Elegir) -> None:
    espera = _espera(juego)
    if espera is None:
        raise AccionIlegal("nada-que-responder")
    if isinstance(espera, Caida) and isinstance(accion, Pasar):
        _exigir_socorrista(juego, accion.actor, espera)
    elif not isinstance(espera, Pregunta) or not _opcion(espera, accion):
        raise rechazo_por_espera(juego)


@manual.ejecuta(Pasar, Aceptar, Elegir)
def _responder(paso: Paso[Any], accion: Aceptar | Pasar | Elegir) -> None:
    if isinstance(pregunta := paso.agenda[-1], Pregunta) and (opcion := _opcion(pregunta, accion)):
        paso.agenda.pop()
        paso.emitir(Respondido(accion.actor, opcion.clave, opcion.texto))
        paso.hacer(opcion.efectos, opcion.contexto)
    else:
        _anotar_respuesta(paso, accion.actor)
        paso.emitir(Respondido(accion.actor, "pasar", ""))


@manual.comprueba(Continuar)
def _puede_continuar(juego: Juego, accion: Continuar) -> None:
    if not isinstance(_espera(juego), Arbitraje):
        raise rechazo_por_espera(juego) if juego.agenda else AccionIlegal("nada-que-responder")


@manual.ejecuta(Continuar)
def _continuar(paso: Paso[Any], accion: Continuar) -> None:
    paso.agenda.pop()


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    id = personaje.id
    match _espera(juego):
        case Caida(caido=caido):
            yield from (Usar(id, usable.id, caido) for usable in personaje.usables)
            yield Pasar(id)
        case Pregunta(oferta=True):
            yield from (Aceptar(id), Pasar(id))
        case Pregunta(opciones=opciones):
            yield from (Elegir(id, opcion.clave) for opcion in opciones)
        case None if tiene_turno(juego, id):
            yield from (Maniobrar(id, m.verbo, m.objetivo) for _, m in maniobras(juego, personaje))
            yield from () if id in juego.exhaustos else _de_apoyo(juego, personaje)


def _de_apoyo(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    id = personaje.id
    yield from (Usar(id, u.id, otro.id) for u in personaje.usables if u.uso for otro in juego.personajes)
    aliados = [p for p in juego.miembros(juego.bando_de(id)) if p.id != id]
    yield from (Cooperar(id, aliado.id) for aliado in aliados)
    for aliado in aliados:
        yield from (Intercambiar(id, aliado.id, da=[objeto.id]) for objeto in personaje.equipaje)
        yield from (Intercambiar(id, aliado.id, toma=[objeto.id]) for objeto in aliado.equipaje)


@manual.propone_conjuntas
def _proponer_continuar(juego: Juego) -> Iterator[Accion]:
    yield Continuar()
