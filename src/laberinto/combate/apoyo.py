"""Support actions, in a fight or in camp (C12, C15, P4), and the answers to a wait (H2)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..acciones import Accion, Cooperar, Intercambiar, Maniobrar, Usar
from ..base.valores import con, sin_uno
from ..base.vocabulario import CAMPAMENTO, RENDIDO, Sobre, Uso
from ..errores import AccionIlegal
from ..eventos import Entregado, Maniobrado
from ..fichas.objetos import Objeto, Usable
from ..fichas.personaje import MAX_OBJETOS, Personaje
from ..interprete.inventario import exigir_pago, usable_de, usar
from ..modelo.agenda import Contexto
from ..modelo.casera import Maniobra
from ..modelo.juego import Juego
from ..motor.caseras import maniobras
from ..motor.legalidad import presente
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..pruebas import apoyar
from .activacion import exigir_acampado, exigir_accion, exigir_activacion, exigir_aliado, gastar_accion, tiene_turno

manual = Manual[Juego]()


# Objects and skills.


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
    if juego.distancia(personaje.id, objetivo.id) > usable.radio:
        raise AccionIlegal("demasiado-lejos", quien=objetivo.nombre, zonas=usable.radio)
    return con(accion, objetivo=objetivo.id)


@manual.ejecuta
def _usar(paso: Paso[Juego], accion: Usar) -> None:
    gastar_accion(paso, accion.actor)
    usar(paso, accion)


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
        paso.poner(con(paso.juego.personaje(de), objetos=sin_uno(antes.objetos, objeto)))
        paso.poner(con(paso.juego.personaje(a), objetos=(*despues.objetos, objeto)))
        if objeto.id in antes.gastos:  # spent charges go with it
            paso.poner(con(paso.juego.personaje(de), gastos=antes.gastos.sin(objeto.id)))
            paso.poner(con(paso.juego.personaje(a), gastos=despues.gastos.con(objeto.id, antes.gastos[objeto.id])))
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


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    if tiene_turno(juego, id := personaje.id):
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
