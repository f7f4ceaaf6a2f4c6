"""The battlefield: distance, obstruction, range and light (Z1 to Z5, C4, C5)."""

from collections.abc import Iterable

from .base.campos import acotar
from .base.firmas import Natural, Positivo, regla
from .base.vocabulario import CORTE, Bando, Zona, a_bando, a_zona
from .dados.azar import Azar
from .dados.expresion import tirar
from .fichas.objetos import Arma

__all__ = [
    "al_alcance",
    "avance_obstruido",
    "avanzar",
    "camino",
    "cuartel",
    "distancia",
    "es_avance",
    "hay_luz_para",
    "iluminadas",
    "romper_filas",
    "vanguardia",
    "zonas_que_deja",
]

_LINEA = tuple(Zona)


class _Lugares(dict[str, int]):
    def __missing__(self, zona: str) -> int:
        return self[a_zona(zona)]


_LUGAR = _Lugares({zona: lugar for lugar, zona in enumerate(_LINEA)})


def _sentido(bando: Bando | str) -> int:
    return 1 if bando is CORTE or a_bando(bando) is CORTE else -1


def cuartel(bando: Bando | str) -> Zona:
    """A side's own cuartel (Z1).

    >>> print(zonas.cuartel("enemigos"))
    cuartel-enemigo
    """
    return _LINEA[0 if _sentido(bando) > 0 else 5]


def vanguardia(bando: Bando | str) -> Zona:
    """A side's own vanguardia (Z1).

    >>> print(zonas.vanguardia("corte"))
    vanguardia-corte
    """
    return _LINEA[2 if _sentido(bando) > 0 else 3]


def distancia(a: Zona | str, b: Zona | str) -> int:
    """How many zones apart two zones are (Z1).

    >>> zonas.distancia("retaguardia-corte", "vanguardia-enemiga")
    2
    """
    return abs(_LUGAR[a] - _LUGAR[b])


@regla
def avanzar(zona: Zona | str, bando: Bando | str, pasos: int = 1) -> Zona:
    """The zone so many steps forward for this side, or back if negative, stopping at the edge (Z1).

    >>> print(zonas.avanzar("vanguardia-corte", "enemigos"))
    retaguardia-corte
    """
    return _LINEA[acotar(_LUGAR[zona] + pasos * _sentido(bando), 0, 5)]


def es_avance(desde: Zona | str, hasta: Zona | str, bando: Bando | str) -> bool:
    """Whether this move goes toward the other side's cuartel (Z1).

    >>> zonas.es_avance("vanguardia-corte", "retaguardia-corte", "enemigos")
    True
    """
    return (_LUGAR[hasta] - _LUGAR[desde]) * _sentido(bando) > 0


def camino(desde: Zona | str, hasta: Zona | str) -> tuple[Zona, ...]:
    """Every zone from one to the other, both included (Z2).

    >>> print(*zonas.camino("cuartel-corte", "vanguardia-corte"))
    cuartel-corte retaguardia-corte vanguardia-corte
    """
    a, b = _LUGAR[desde], _LUGAR[hasta]
    return _LINEA[a : b + 1] if a <= b else _LINEA[b : a + 1][::-1]


def zonas_que_deja(desde: Zona | str, hasta: Zona | str, bando: Bando | str) -> tuple[Zona, ...]:
    """The zones in which a move can be obstructed: each that it leaves going forward, and none going back (Z3).

    >>> print(*zonas.zonas_que_deja("cuartel-corte", "vanguardia-corte", "corte"))
    cuartel-corte retaguardia-corte
    """
    return camino(desde, hasta)[:-1] if es_avance(desde, hasta, bando) else ()


@regla
def avance_obstruido(valor_propio: int, valor_rival: int, *, empate_obstruye: bool = True) -> bool:
    """Whether a side is held back in a zone that it shares with enemies (Z3).

    :param valor_propio: The valor of those of the side who are there, awake and on their feet, added up.
    :param valor_rival: The same for the other side.

    >>> zonas.avance_obstruido(4, 4)
    True
    """
    return valor_propio < valor_rival or (empate_obstruye and valor_propio == valor_rival)


@regla
def romper_filas(
    subordinados: Positivo, rng: Azar, *, dados: str = "1d6", actor: str | None = None, exige_pago: bool = True
) -> tuple[int, bool]:
    """Force a way through: the subordinados left, and whether the way is open (Z4).

    :param subordinados: Those that he has.
    :param exige_pago: The way stays shut if he rolls more than he has.

    >>> zonas.romper_filas(5, DadosFijos([3]))
    (2, True)
    """
    coste = max(tirar(dados, rng, motivo="romper-filas", actor=actor).total, 0)
    return max(subordinados - coste, 0), coste <= subordinados or not exige_pago


@regla
def iluminadas(fragmentos: Iterable[Zona | str], *, radio_de_luz: Natural = 1) -> frozenset[Zona]:
    """The zones lit by fragmentos de estrella that are in these zones (Z5).

    >>> print(*sorted(zonas.iluminadas(["cuartel-corte"])))
    cuartel-corte retaguardia-corte
    """
    return frozenset(zona for luz in fragmentos for zona in _LINEA if distancia(luz, zona) <= radio_de_luz)


@regla
def al_alcance(desde: Zona | str, hasta: Zona | str, alcance: int, *, alcance_minimo: Natural = 0) -> bool:
    """Whether a weapon with this range reaches from one zone to the other (C4).

    >>> zonas.al_alcance("retaguardia-corte", "vanguardia-enemiga", 2)
    True
    """
    return alcance_minimo <= abs(_LUGAR[desde] - _LUGAR[hasta]) <= alcance


@regla
def hay_luz_para(arma: Arma, zona: Zona | str, luz: Iterable[Zona | str], *, ve_en_oscuridad: bool = False) -> bool:
    """Whether a target in this zone can be seen well enough for this weapon (C5).

    :param luz: The zones that are `iluminadas`.
    :param ve_en_oscuridad: The attacker does.

    >>> zonas.hay_luz_para(Arma("arco", dano=2, alcance=2), "cuartel-enemigo", ["vanguardia-corte"])
    False
    """
    return not arma.a_distancia or ve_en_oscuridad or zona in luz
