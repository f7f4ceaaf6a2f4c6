"""Opening an encounter: distance, surprise, initiative and reaction (E1 to E6)."""

from collections.abc import Iterable

from attrs import field, frozen

from .acciones import Accion, Capitular, Combatir, Comerciar, Huir, Negociar
from .base.firmas import regla
from .base.valores import con
from .base.vocabulario import CORTE, ENEMIGOS, Actitud, Bando, Zona, a_actitud, a_bando_opcional, a_bandos
from .dados.azar import Azar, lanzar, resumible
from .dados.expresion import tirar
from .efectos import FijarActitud
from .estados.catalogo import catalogo_de
from .fichas.tabla import Fila
from .modelo.juego import NADIE
from .reglas import POR_DEFECTO, Reglas

__all__ = [
    "Encuentro",
    "opciones_del_encuentro",
    "sorpresa_efectiva",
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


@regla
@resumible
def tirar_distancia(rng: Azar, *, reglas: Reglas | None = None) -> int:
    """How many metres away the monsters are (E1).

    >>> sorpresa.tirar_distancia(DadosFijos([2, 4]))
    18
    """
    return tirar((reglas or POR_DEFECTO).dados_distancia, rng, motivo="distancia").total


@regla
def zona_inicial(distancia: int | None, *, reglas: Reglas | None = None) -> Zona:
    """Where monsters start a fight (E1).

    :param distancia: In metres, or None if it was not rolled.

    >>> print(sorpresa.zona_inicial(18))
    retaguardia-enemiga
    """
    reglas = reglas or POR_DEFECTO
    if distancia is None or distancia <= reglas.metros_vanguardia:
        return Zona.VANGUARDIA_ENEMIGA
    return Zona.RETAGUARDIA_ENEMIGA if distancia <= reglas.metros_retaguardia else Zona.CUARTEL_ENEMIGO


@regla
@resumible
def tirar_sorpresa(rng: Azar, *, alerta: bool = False, reglas: Reglas | None = None) -> frozenset[Bando]:
    """The sides that are surprised (E2).

    :param alerta: The court has scouted the room, and does not roll.

    >>> print(*sorpresa.tirar_sorpresa(DadosFijos([3, 2])))
    enemigos
    """
    hasta, bandos = (reglas or POR_DEFECTO).sorpresa_hasta, (ENEMIGOS,) if alerta else (CORTE, ENEMIGOS)
    return frozenset(bando for bando in bandos if lanzar(rng, 1, 6, motivo="sorpresa", actor=bando.value)[0] <= hasta)


@regla
def sorpresa_efectiva(sorprendidos: Iterable[Bando | str], actitud: Actitud | str) -> frozenset[Bando]:
    """The sides that lose the first asalto if it comes to a fight (E2).

    :param sorprendidos: Those that the dice surprised.
    :param actitud: The monsters'. A court that alone is surprised loses nothing unless they are hostile.

    >>> sorpresa.sorpresa_efectiva(["corte"], "neutral")
    frozenset()
    """
    bandos = a_bandos(sorprendidos)
    return NADIE if bandos == {CORTE} and actitud != Actitud.HOSTIL else bandos


@resumible
def _primero(rng: Azar, *, empates: int) -> Bando:
    corte, enemigos = (lanzar(rng, 1, 6, motivo="iniciativa", actor=bando.value)[0] for bando in (CORTE, ENEMIGOS))
    if corte != enemigos:
        return CORTE if corte > enemigos else ENEMIGOS
    return _primero(rng, empates=empates - 1) if empates > 1 else CORTE


@regla
def tirar_iniciativa(rng: Azar, *, reglas: Reglas | None = None) -> Bando:
    """The side that acts first: the higher d6, with ties rolled again (E3).

    >>> print(sorpresa.tirar_iniciativa(DadosFijos([3, 3, 2, 5])))
    enemigos
    """
    return _primero(rng, empates=(reglas or POR_DEFECTO).empates_de_iniciativa)


def actitud_de(fila: Fila) -> Actitud:
    return next((e.actitud for e in reversed(fila.efectos) if isinstance(e, FijarActitud)), Actitud.NEUTRAL)


@regla
@resumible
def tirar_reaccion(rng: Azar, *, reglas: Reglas | None = None) -> Actitud:
    """The monsters' attitude, from the table ``reaccion`` (E4). A row that sets none is neutral.

    >>> print(sorpresa.tirar_reaccion(DadosFijos([5, 5])))
    hostil
    """
    return actitud_de(catalogo_de(reglas or POR_DEFECTO).tablas["reaccion"].consultar(rng, motivo="reaccion").fila)


def tirar_llegada(rng: Azar, *, inesperado: bool, alerta: bool, con_iniciativa: bool, reglas: Reglas) -> Encuentro:
    """Everything before the reaction, which an expedition rolls on its own table."""
    distancia = tirar_distancia(rng, reglas=reglas) if reglas.con_distancia else None
    sorprendidos = tirar_sorpresa(rng, alerta=alerta, reglas=reglas) if reglas.con_sorpresa and inesperado else NADIE
    iniciativa = tirar_iniciativa(rng, reglas=reglas) if con_iniciativa and not sorprendidos else None
    return Encuentro(distancia, sorprendidos, iniciativa)


@regla
def tirar_encuentro(
    rng: Azar,
    *,
    actitud: Actitud | str | None = None,
    inesperado: bool = True,
    alerta: bool = False,
    reglas: Reglas | None = None,
) -> Encuentro:
    """The whole opening, in order: distance, surprise, initiative, reaction (E5).

    :param actitud: The monsters', if it is known. It is then not rolled.
    :param inesperado: Whether there can be surprise.
    :param alerta: The court has scouted the room.

    >>> sorpresa.tirar_encuentro(DadosFijos([2, 4, 3, 6, 2, 5, 3, 4])).distancia
    18
    """
    reglas = reglas or POR_DEFECTO
    llegada = tirar_llegada(rng, inesperado=inesperado, alerta=alerta, con_iniciativa=True, reglas=reglas)
    return con(llegada, actitud=actitud or tirar_reaccion(rng, reglas=reglas))


@regla
def opciones_del_encuentro(actitud: Actitud | str, *, reglas: Reglas = POR_DEFECTO) -> tuple[Accion, ...]:
    """What the court may do about monsters that have not attacked it (E6, L10, L11).

    :param actitud: The monsters'.

    >>> print(*sorpresa.opciones_del_encuentro("amigable"))
    combatir comerciar
    >>> print(*sorpresa.opciones_del_encuentro("neutral", reglas=Reglas.marca()))
    combatir negociar huir capitular
    """
    amigables = actitud == Actitud.AMIGABLE
    ofrecidas = {
        Combatir(): True,
        Negociar(): reglas.con_parlamento or not amigables,
        Comerciar(): amigables,
        Huir(): reglas.con_parlamento,
        Capitular(): reglas.con_parlamento,
    }
    return tuple(accion for accion, se_ofrece in ofrecidas.items() if se_ofrece)
