"""Checks: 2d6 and a modifier against a difficulty (P1 to P3)."""

from __future__ import annotations

from functools import lru_cache

from .base.campos import Entero
from .base.firmas import regla
from .dados.azar import Azar, lanzar
from .fichas.prueba import Prueba

__all__ = ["Prueba", "prueba"]

_DADOS_EXTRA = Entero(-100, 100)


@regla
def prueba(
    modificador: int,
    dificultad: int,
    rng: Azar,
    *,
    dados_extra: int = 0,
    pifia_hasta: int = 2,
    critico_desde: int = 12,
    igualar_basta: bool = True,
    motivo: str = "prueba",
    actor: str | None = None,
) -> Prueba:
    """Make a check (P1), with the puntos de comando that it earns (P2) and any extra dice (P3).

    The best two dice count or, if ``dados_extra`` is negative, the worst two.

    >>> prueba(2, 9, DadosFijos([3, 4])).exito
    True
    """
    dados = lanzar(rng, 2 + abs(_DADOS_EXTRA.exigir("dados_extra", dados_extra)), 6, motivo, actor)
    return _juzgar(dados, modificador, dificultad, pifia_hasta, critico_desde, igualar_basta, dados_extra < 0)


@lru_cache(maxsize=8192)
def _juzgar(
    dados: tuple[int, ...],
    modificador: int,
    dificultad: int,
    pifia_hasta: int,
    critico_desde: int,
    igualar_basta: bool,
    peores: bool,
) -> Prueba:
    necesario = dificultad - modificador + (not igualar_basta)
    de_mayor_a_menor = sorted(dados, reverse=True)[-2 if peores else 0 :]
    natural = sum(de_mayor_a_menor[:2])
    pifia = natural <= pifia_hasta
    critico = natural >= critico_desde and not pifia
    exito = critico or (natural >= necesario and not pifia)

    puntos = de_mayor_a_menor.count(6)
    if puntos == 1:
        resto = de_mayor_a_menor[1:3]
        seria_pifia = len(resto) == 2 and sum(resto) <= pifia_hasta
        puntos = int(exito and sum(resto) >= necesario and not seria_pifia)
    return Prueba(dados, modificador, dificultad, natural + modificador, exito, critico, pifia, puntos)
