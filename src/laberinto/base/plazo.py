"""Countdowns."""

from __future__ import annotations

from attrs import field, frozen

from .campos import Entero
from .vocabulario import Unidad, a_unidad


@frozen
class Plazo:
    """A countdown: so many rounds or cuartos still to end, or the end of the fight."""

    cantidad: int = field(validator=Entero(1))
    unidad: Unidad = field(converter=a_unidad)

    def __attrs_post_init__(self) -> None:
        if self.unidad is Unidad.COMBATE:
            Entero(1, 1).exigir("cantidad", self.cantidad)

    def tras(self, unidad: Unidad) -> Plazo | None:
        """What is left once a round, a fight or a cuarto ends; None if it has run out."""
        if unidad is self.unidad:
            return Plazo(self.cantidad - 1, unidad) if self.cantidad > 1 else None
        # Whatever is measured in rounds or by a fight does not outlast its cuarto.
        return None if unidad is Unidad.CUARTOS else self

    def __str__(self) -> str:
        return "combate" if self.unidad is Unidad.COMBATE else f"{self.cantidad} {self.unidad}"
