"""Checks as values."""

from __future__ import annotations

from attrs import frozen


@frozen
class Prueba:
    """The result of a check. ``dados`` has every face drawn, of which two count."""

    dados: tuple[int, ...]
    modificador: int
    dificultad: int
    total: int
    exito: bool
    critico: bool
    pifia: bool
    puntos_comando: int
