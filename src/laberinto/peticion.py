"""A request for dice, which sources are given and errors carry."""

from attrs import frozen


@frozen
class Peticion:
    """A roll that is wanted: how many dice, of how many faces, why, and by whom.

    ``actor`` is a character's id, the name of a side, or None for the Narrador. ``ordenada``
    says that the order of the dice matters, as in a d66.
    """

    cantidad: int
    caras: int
    motivo: str = ""
    actor: str | None = None
    ordenada: bool = False

    def __str__(self) -> str:
        detalle = ", ".join(filter(None, (self.motivo, self.actor)))
        return f"{self.cantidad}d{self.caras}" + (f" ({detalle})" if detalle else "")
