"""Countdowns."""

from __future__ import annotations

from attrs import field, frozen

from .campos import Entero
from .vocabulario import Unidad, a_unidad

SIN_CUENTA = Unidad.COMBATE, Unidad.ACTIVACION  # these happen once


@frozen
class Plazo:
    """A countdown: so many rounds or cuartos still to end, the end of the fight, or his next activation."""

    cantidad: int = field(validator=Entero(1))
    unidad: Unidad = field(converter=a_unidad)

    def __attrs_post_init__(self) -> None:
        if self.unidad in SIN_CUENTA:
            Entero(1, 1).exigir("cantidad", self.cantidad)

    def tras(self, unidad: Unidad) -> Plazo | None:
        """What is left once a round, a fight or a cuarto ends; None if it has run out."""
        if unidad is self.unidad:
            return Plazo(self.cantidad - 1, unidad) if self.cantidad > 1 else None
        # Whatever is measured in rounds or by a fight does not outlast its cuarto.
        return None if unidad is Unidad.CUARTOS else self

    def __str__(self) -> str:
        return str(self.unidad) if self.unidad in SIN_CUENTA else f"{self.cantidad} {self.unidad}"
