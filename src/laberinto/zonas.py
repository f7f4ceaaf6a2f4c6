"""The battlefield: distance, obstruction, range and light (Z1 to Z5, C4, C5)."""

from __future__ import annotations

from collections.abc import Iterable

from .base.campos import Entero, a_secuencia, acotar, entero, exige, natural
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
]

_LINEA = tuple(Zona)
_SUMA = Entero(-(10**12), 10**12)


class _Lugares(dict[str, int]):
    def __missing__(self, zona: str) -> int:
        return self[a_zona(zona)]


_LUGAR = _Lugares({zona: lugar for lugar, zona in enumerate(_LINEA)})


def _sentido(bando: Bando | str) -> int:
    return 1 if bando is CORTE or a_bando(bando) is CORTE else -1


def cuartel(bando: Bando | str) -> Zona:
    """A side's own cuartel."""
    return _LINEA[0 if _sentido(bando) > 0 else 5]


def vanguardia(bando: Bando | str) -> Zona:
    """A side's own vanguardia."""
    return _LINEA[2 if _sentido(bando) > 0 else 3]


def distancia(a: Zona | str, b: Zona | str) -> int:
    """How many zones apart two zones are."""
    return abs(_LUGAR[a] - _LUGAR[b])


@exige(pasos=entero)
def avanzar(zona: Zona | str, bando: Bando | str, pasos: int = 1) -> Zona:
    """The zone so many steps forward for this side, or back if negative, stopping at the edge (Z1)."""
    return _LINEA[acotar(_LUGAR[zona] + pasos * _sentido(bando), 0, 5)]


def es_avance(desde: Zona | str, hasta: Zona | str, bando: Bando | str) -> bool:
    """Whether this move goes toward the other side's cuartel (Z1)."""
    return (_LUGAR[hasta] - _LUGAR[desde]) * _sentido(bando) > 0


def camino(desde: Zona | str, hasta: Zona | str) -> tuple[Zona, ...]:
    """Every zone from one to the other, both included (Z2)."""
    a, b = _LUGAR[desde], _LUGAR[hasta]
    return _LINEA[a : b + 1] if a <= b else _LINEA[b : a + 1][::-1]


@exige(valor_propio=_SUMA, valor_rival=_SUMA)
def avance_obstruido(valor_propio: int, valor_rival: int, *, empate_obstruye: bool = True) -> bool:
    """Whether a side is held back in a zone that it shares with enemies (Z3)."""
    return valor_propio < valor_rival or (empate_obstruye and valor_propio == valor_rival)


@exige(subordinados=Entero(1))
def romper_filas(subordinados: int, rng: Azar, *, dados: str = "1d6", actor: str | None = None) -> tuple[int, bool]:
    """Force a way through: the subordinados left, and whether the way is open (Z4)."""
    coste = max(tirar(dados, rng, motivo="romper-filas", actor=actor).total, 0)
    return max(subordinados - coste, 0), coste <= subordinados


@exige(radio_de_luz=natural)
def iluminadas(fragmentos: Iterable[Zona | str], *, radio_de_luz: int = 1) -> frozenset[Zona]:
    """The zones lit by fragmentos de estrella that are in these zones (Z5)."""
    luces = a_secuencia("fragmentos", fragmentos)
    return frozenset(zona for luz in luces for zona in _LINEA if distancia(luz, zona) <= radio_de_luz)


@exige(alcance=_SUMA, alcance_minimo=natural)
def al_alcance(desde: Zona | str, hasta: Zona | str, alcance: int, *, alcance_minimo: int = 0) -> bool:
    """Whether a weapon with this range reaches from one zone to the other (C4)."""
    return alcance_minimo <= abs(_LUGAR[desde] - _LUGAR[hasta]) <= alcance


@exige(arma=Arma)
def hay_luz_para(arma: Arma, zona: Zona | str, luz: Iterable[Zona | str], *, ve_en_oscuridad: bool = False) -> bool:
    """Whether a target in this zone can be seen well enough for this weapon (C5)."""
    return not arma.a_distancia or ve_en_oscuridad or a_zona(zona) in map(a_zona, a_secuencia("luz", luz))
