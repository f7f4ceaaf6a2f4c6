"""Support actions, in a fight or in camp (C12, C15, P4), and the answers to a wait (H2)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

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
from .legalidad import presente, rechazo_por_espera
from .manual import Manual
from .paso import Paso, retocar
from .tiradas import gastar_comando
from .turno import exigir_acampado, exigir_accion, exigir_activacion, exigir_aliado, gastar_accion, tiene_turno

manual = Manual[Juego]()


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


@manual.comprueba
def _puede_usar(juego: Juego, accion: Usar) -> Usar:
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


@manual.ejecuta
def _usar(paso: Paso[Juego], accion: Usar) -> None:
    gastar_accion(paso, accion.actor)
    usar(paso, accion)


def usar(paso: Paso[Juego], accion: Usar) -> None:
    usable = usable_de(paso.juego.personaje(accion.actor), accion.objeto)
    assert accion.objetivo is not None
    paso.emitir(Usado(accion.actor, accion.objetivo, usable.id, usable.nombre))
    activar(paso, accion.actor, usable, accion.objetivo)


def activar(paso: Paso[Juego], id: str, usable: Usable, objetivo: str) -> None:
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


@manual.comprueba
def _puede_cooperar(juego: Juego, accion: Cooperar) -> None:
    aliado = exigir_aliado(juego, exigir_accion(juego, accion.actor), accion.objetivo)
    if not aliado.en_pie:
        raise AccionIlegal("no-esta-en-pie", quien=aliado.nombre)


@manual.ejecuta
def _cooperar(paso: Paso[Juego], accion: Cooperar) -> None:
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


def canjear(paso: Paso[Juego], uno: str, otro: str, da: tuple[str, ...], toma: tuple[str, ...]) -> None:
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


@manual.comprueba
def _puede_intercambiar(juego: Juego, accion: Intercambiar) -> None:
    personaje = exigir_accion(juego, accion.actor)
    aliado = exigir_aliado(juego, personaje, accion.objetivo)
    if aliado.situacion is RENDIDO:
        raise AccionIlegal("esta-rendido", quien=aliado.nombre)
    if juego.zonas.get(personaje.id) is not juego.zonas.get(aliado.id):
        raise AccionIlegal("demasiado-lejos", quien=aliado.nombre, zonas=0)
    exigir_canje(personaje, aliado, accion.da, accion.toma)


@manual.ejecuta
def _intercambiar(paso: Paso[Juego], accion: Intercambiar) -> None:
    gastar_accion(paso, accion.actor)
    canjear(paso, accion.actor, accion.objetivo, accion.da, accion.toma)


# Actions that house rules add.


def _maniobra(juego: Juego, accion: Maniobrar) -> tuple[str, Maniobra]:
    for origen, maniobra in maniobras(juego, presente(juego, accion.actor)):
        if (maniobra.verbo, maniobra.objetivo) == (accion.maniobra, accion.objetivo):
            return origen, maniobra
    raise AccionIlegal("maniobra-no-ofrecida", quien=juego.nombre_de(accion.actor), verbo=accion.maniobra)


@manual.comprueba
def _puede_maniobrar(juego: Juego, accion: Maniobrar) -> None:
    (exigir_activacion if juego.en_combate else exigir_acampado)(juego, accion.actor)
    if not _maniobra(juego, accion)[1].gratuita:
        exigir_accion(juego, accion.actor)


@manual.ejecuta
def _maniobrar(paso: Paso[Juego], accion: Maniobrar) -> None:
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


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    id = personaje.id
    match juego.espera:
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


@manual.admite
def _puede_socorrer(juego: Juego, accion: Usar | Pasar, caida: Caida) -> Usar | None:
    personaje = _exigir_socorrista(juego, accion.actor, caida)
    if isinstance(accion, Pasar):
        return None
    usable = usable_de(personaje, accion.objeto)
    if accion.objetivo not in (None, caida.caido) or usable not in socorros(juego, personaje, caida.caido):
        raise AccionIlegal("no-socorre", objeto=usable.nombre, quien=juego.nombre_de(caida.caido))
    return con(accion, objetivo=caida.caido)


@manual.responde
def _socorrer(paso: Paso[Juego], accion: Usar | Pasar, caida: Caida) -> None:
    paso.sustituir(caida, con(caida, respondieron=caida.respondieron | {accion.actor}))
    if isinstance(accion, Usar):
        usar(paso, accion)
    else:
        paso.emitir(Respondido(accion.actor, "pasar", ""))


def _opcion(pregunta: Pregunta, accion: Aceptar | Pasar | Elegir) -> Opcion | None:
    if accion.actor != pregunta.actor or isinstance(accion, Elegir) == pregunta.oferta:
        return None
    clave = accion.opcion if isinstance(accion, Elegir) else accion.verbo
    return next((opcion for opcion in pregunta.opciones if opcion.clave == clave), None)


@manual.admite
def _puede_responder(juego: Juego, accion: Aceptar | Pasar | Elegir, pregunta: Pregunta) -> None:
    if not _opcion(pregunta, accion):
        raise rechazo_por_espera(juego, pregunta)


@manual.responde
def _responder(paso: Paso[Juego], accion: Aceptar | Pasar | Elegir, pregunta: Pregunta) -> None:
    opcion = _opcion(pregunta, accion)
    assert opcion is not None
    paso.descartar(pregunta)
    paso.emitir(Respondido(accion.actor, opcion.clave, opcion.texto))
    paso.hacer(opcion.efectos, opcion.contexto)


@manual.admite
def _puede_continuar(juego: Juego, accion: Continuar, arbitraje: Arbitraje) -> None:
    """The Narrador can always go on."""


@manual.responde
def _continuar(paso: Paso[Juego], accion: Continuar, arbitraje: Arbitraje) -> None:
    paso.descartar(arbitraje)
