"""Taking a total apart by its sources."""

from __future__ import annotations

from collections.abc import Iterable

from ..base.memoria import una
from ..fichas.personaje import Personaje
from ..fichas.prueba import Sumando
from ..modelo.agenda import Ajuste, Golpe
from ..modelo.estado import Equipo
from ..modelo.ganchos import Vigilada


def sumandos(*partes: tuple[str, int]) -> tuple[Sumando, ...]:
    return tuple([una(Sumando, fuente, cantidad) for fuente, cantidad in partes if cantidad])


def de_una_regla(
    vigilada: Vigilada, cambio: int, *bonos: tuple[Personaje | None, Iterable[str], int]
) -> tuple[Sumando, ...]:
    """What a rule has added. The rule of standing bonuses gives way to the objects and skills that bring them."""
    if type(vigilada.casera) is not Equipo:
        return sumandos((vigilada.origen, cambio))
    suyos = ((u, nombres, signo) for p, nombres, signo in bonos if p for u in p.usables if u.bonos)
    return sumandos(*((u.id, signo * sum(u.bonos.get(n, 0) for n in nombres)) for u, nombres, signo in suyos))


def desglosar(golpe: Golpe, sacado: int) -> tuple[int, tuple[Sumando, ...]]:
    """The damage that a blow comes to with what its dice have given, and its parts."""
    partes, total = [una(Sumando, golpe.arma.id if golpe.arma else golpe.causa, sacado)], sacado
    for ajuste in (*golpe._ajustes, una(Ajuste, golpe.causa, golpe.suma, golpe.factor, golpe.divisor)):
        if cambio := (sacado * ajuste.factor + ajuste.suma) // ajuste.divisor - total:
            partes.append(Sumando(ajuste.fuente, cambio))
            total += cambio
    return total, tuple(partes)
