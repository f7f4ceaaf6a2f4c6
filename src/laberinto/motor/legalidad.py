"""The one source of legality: listing and applying both go through `comprobar`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

from ..acciones import Accion, Individual, Maniobrar, verbo_de_accion
from ..base.nombres import clave, parecido
from ..base.reservadas import RESERVADAS
from ..errores import AccionIlegal
from ..fichas.personaje import Personaje
from ..modelo.agenda import Marco
from ..modelo.juego import Juego
from .caseras import maniobras, obligaciones, veto
from .ciclo import Motor

J = TypeVar("J", bound=Juego)
A = TypeVar("A", bound=Accion)


def comprobar(motor: Motor[J], juego: J, accion: A) -> A:
    """The action with its defaults filled in, or `AccionIlegal`. It draws no dice."""
    if juego.terminado:
        raise AccionIlegal("juego-terminado")
    accion = _permitida(motor, juego, accion)
    if juego._ganchos.obligar and isinstance(accion, Individual) and not (juego.agenda or accion._interrumpe):
        _exigir_lo_obligado(motor, juego, accion)
    return accion


def _permitida(motor: Motor[J], juego: J, accion: A) -> A:
    clase, espera = type(accion), juego.espera
    if clase not in motor.acciones:
        raise AccionIlegal("solo-en-expedicion")
    if espera and (admitir := motor.admisiones.get((clase, type(espera)))):
        accion = admitir(juego, accion, espera) or accion
    elif espera and not accion._interrumpe:
        raise rechazo_por_espera(juego, espera)
    elif comprobacion := motor.comprobaciones.get(clase):
        accion = comprobacion(juego, accion) or accion
    else:
        raise AccionIlegal("nada-que-responder")
    if accion.verbo not in RESERVADAS and clase is not Maniobrar:
        _ceder_el_verbo(juego, accion.verbo)
    if juego._ganchos.vetar and (rechazo := veto(juego, accion)) and not _es_el_ultimo_recurso(motor, juego, accion):
        raise rechazo
    return accion


def rechazo_por_espera(juego: Juego, espera: Marco) -> AccionIlegal:
    return espera._rechazo(juego.nombre_de)


def _ceder_el_verbo(juego: Juego, verbo: str) -> None:
    """A verb added since the first release gives way to a house rule that offers the same one."""
    for origen, maniobra in maniobras(juego, *juego.personajes):
        if clave(maniobra.verbo) == verbo:
            raise AccionIlegal("verbo-casero", verbo=verbo, casera=origen)


def _es_el_ultimo_recurso(motor: Motor[J], juego: J, accion: Accion) -> bool:
    """Whether vetoing this would leave the court with no way forward."""
    otras = (otra for lista in motor.conjuntas for otra in lista(juego) if not otra._ultimo_recurso)
    return accion._ultimo_recurso and not any(legal(motor, juego, otra) for otra in otras)


def _exigir_lo_obligado(motor: Motor[J], juego: J, accion: Individual) -> None:
    for regla, obligadas in obligaciones(juego, accion.actor):
        posibles = []
        for obligada in obligadas:
            with suppress(AccionIlegal):
                posibles.append(_permitida(motor, juego, obligada))
        if accion in posibles:  # the first rule that binds him wins, so two can never leave him stuck
            return
        if posibles:
            raise AccionIlegal("obligado", quien=juego.nombre_de(accion.actor), acciones=tuple(posibles), regla=regla)


def legal(motor: Motor[J], juego: J, accion: Accion) -> Accion | None:
    try:
        accion = comprobar(motor, juego, accion)
    except AccionIlegal:
        return None
    motor.comprobada = juego, accion
    return accion


def _las_legales(motor: Motor[J], juego: J, propuestas: list[Accion], verbo: str | None) -> Iterable[Accion]:
    if verbo is not None:
        propuestas = [accion for accion in propuestas if clave(verbo_de_accion(accion)) == clave(verbo)]
    admitidas = {}
    for candidata in propuestas:
        try:
            admitidas[comprobar(motor, juego, candidata)] = True
        except AccionIlegal:
            continue
    return admitidas


def conjuntas(motor: Motor[J], juego: J, verbo: str | None = None) -> Iterable[Accion]:
    """The legal actions that belong to no character."""
    return _las_legales(motor, juego, [accion for lista in motor.conjuntas for accion in lista(juego)], verbo)


def candidatas(motor: Motor[J], juego: J, personaje: Personaje) -> list[Accion]:
    """What he might do, before any check."""
    propuestas: list[Accion] = []
    for lista in motor.individuales:
        propuestas += lista(juego, personaje)
    return propuestas


def legales(motor: Motor[J], juego: J, actor: str | None = None, verbo: str | None = None) -> Iterator[Accion]:
    """Every legal action, up to its free parameters: each character's, then the joint ones."""
    for personaje in juego.personajes if actor is None else (presente(juego, actor),):
        yield from _las_legales(motor, juego, candidatas(motor, juego, personaje), verbo)
    if actor is None:
        yield from conjuntas(motor, juego, verbo)


def presente(juego: Juego, id: str) -> Personaje:
    try:
        return juego._fichas[id]
    except KeyError:
        raise AccionIlegal("personaje-desconocido", valor=id, parecido=parecido(id, juego._fichas)) from None
