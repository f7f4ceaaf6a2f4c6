"""Opening an encounter: distance, surprise, initiative and reaction (E1 to E5)."""

from __future__ import annotations

from attrs import field, frozen

from .base.campos import exige, exigir_tipo
from .base.valores import con
from .base.vocabulario import CORTE, ENEMIGOS, Actitud, Bando, Zona, a_actitud, a_bando_opcional, a_bandos
from .dados.azar import Azar, lanzar, resumido
from .dados.expresion import tirar
from .efectos import FijarActitud
from .fichas.tabla import Fila, Tabla
from .motor.montaje import catalogo_de
from .reglas import POR_DEFECTO, Reglas

__all__ = [
    "Encuentro",
    "tirar_distancia",
    "tirar_encuentro",
    "tirar_iniciativa",
    "tirar_reaccion",
    "tirar_sorpresa",
    "zona_inicial",
]


@frozen(slots=False)
class Encuentro:
    """How a meeting opens. ``distancia`` is in metres; it and ``iniciativa`` are None if not rolled."""

    distancia: int | None = None
    sorprendidos: frozenset[Bando] = field(default=frozenset(), converter=a_bandos)
    iniciativa: Bando | None = field(default=None, converter=a_bando_opcional)
    actitud: Actitud = field(default=Actitud.NEUTRAL, converter=a_actitud)


def _metros(rng: Azar, dados: str) -> int:
    return tirar(dados, rng, motivo="distancia").total


@exige(reglas=Reglas)
def tirar_distancia(rng: Azar, *, reglas: Reglas | None = None) -> int:
    """How many metres away the monsters are (E1)."""
    return resumido(rng, _metros, (reglas or POR_DEFECTO).dados_distancia)


@exige(reglas=Reglas)
def zona_inicial(distancia: int | None, *, reglas: Reglas | None = None) -> Zona:
    """Where monsters met at this distance start a fight (E1)."""
    reglas = reglas or POR_DEFECTO
    if distancia is None or exigir_tipo("distancia", distancia, int) <= reglas.metros_vanguardia:
        return Zona.VANGUARDIA_ENEMIGA
    return Zona.RETAGUARDIA_ENEMIGA if distancia <= reglas.metros_retaguardia else Zona.CUARTEL_ENEMIGO


def _sorprendido(rng: Azar, bando: Bando, hasta: int) -> bool:
    return lanzar(rng, 1, 6, "sorpresa", bando.value)[0] <= hasta


@exige(reglas=Reglas)
def tirar_sorpresa(rng: Azar, *, alerta: bool = False, reglas: Reglas | None = None) -> frozenset[Bando]:
    """The sides that are surprised (E2). A court that is ``alerta``, having scouted, does not roll."""
    hasta = (reglas or POR_DEFECTO).sorpresa_hasta
    bandos = (ENEMIGOS,) if alerta else (CORTE, ENEMIGOS)
    return frozenset([bando for bando in bandos if resumido(rng, _sorprendido, bando, hasta)])


def _primero(rng: Azar, empates: int) -> Bando:
    corte, enemigos = (lanzar(rng, 1, 6, "iniciativa", bando.value)[0] for bando in (CORTE, ENEMIGOS))
    if corte != enemigos:
        return CORTE if corte > enemigos else ENEMIGOS
    return resumido(rng, _primero, empates - 1) if empates > 1 else CORTE


@exige(reglas=Reglas)
def tirar_iniciativa(rng: Azar, *, reglas: Reglas | None = None) -> Bando:
    """The side that acts first: the higher d6, with ties rolled again (E3)."""
    return resumido(rng, _primero, (reglas or POR_DEFECTO).empates_de_iniciativa)


def _total_de_reaccion(rng: Azar, tabla: Tabla) -> int:
    return tirar(tabla.dados, rng, motivo="reaccion").total


def _actitud_de(fila: Fila) -> Actitud:
    return next((e.actitud for e in reversed(fila.efectos) if isinstance(e, FijarActitud)), Actitud.NEUTRAL)


def _reaccion(rng: Azar, tabla: Tabla) -> Actitud:
    return _actitud_de(tabla.fila(_total_de_reaccion(rng, tabla)))


@exige(reglas=Reglas)
def tirar_reaccion(rng: Azar, *, reglas: Reglas | None = None) -> Actitud:
    """The monsters' attitude, from the table ``reaccion`` (E4). A row that sets none is neutral."""
    return resumido(rng, _reaccion, catalogo_de(reglas or POR_DEFECTO).tablas["reaccion"])


def _tirar_llegada(rng: Azar, reglas: Reglas, inesperado: bool, alerta: bool, con_iniciativa: bool) -> Encuentro:
    """Everything before the reaction, which an expedition rolls on its own table."""
    distancia = tirar_distancia(rng, reglas=reglas) if reglas.con_distancia else None
    sorprendidos = (
        tirar_sorpresa(rng, alerta=alerta, reglas=reglas) if reglas.con_sorpresa and inesperado else frozenset()
    )
    iniciativa = tirar_iniciativa(rng, reglas=reglas) if con_iniciativa and not sorprendidos else None
    return Encuentro(distancia, sorprendidos, iniciativa)


@exige(reglas=Reglas)
def tirar_encuentro(
    rng: Azar,
    *,
    actitud: Actitud | str | None = None,
    inesperado: bool = True,
    alerta: bool = False,
    reglas: Reglas | None = None,
) -> Encuentro:
    """The whole opening, in order: distance, surprise, initiative, reaction (E5).

    A known ``actitud`` is not rolled, and there is no surprise unless the meeting is ``inesperado``.

    >>> sorpresa.tirar_encuentro(DadosFijos([2, 4, 3, 6, 2, 5, 3, 4])).distancia
    18
    """
    conocida = None if actitud is None else a_actitud(actitud)
    llegada = _tirar_llegada(rng, reglas or POR_DEFECTO, inesperado, alerta, con_iniciativa=True)
    return con(llegada, actitud=conocida or tirar_reaccion(rng, reglas=reglas))
