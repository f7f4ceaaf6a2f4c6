"""The few rules that a position needs in order to answer its own questions. Their chapters export them."""

from collections.abc import Iterable

from ..base.firmas import regla
from ..base.vocabulario import INCONSCIENTE
from ..fichas.personaje import Personaje
from ..reglas import POR_DEFECTO, Reglas


@regla
def defensa(personaje: Personaje, *, reglas: Reglas = POR_DEFECTO) -> int:
    """The difficulty of hitting him: the figure on his sheet, or 7 if he is unconscious (H4).

    >>> heridas.defensa(Personaje("paco", pv=0, pv_max=9, defensa=10))
    7
    """
    return reglas.defensa_inconsciente if personaje.situacion is INCONSCIENTE else personaje.defensa


@regla
def portavoz(capaces: Iterable[Personaje], representante: str | None = None) -> Personaje | None:
    """Who rolls for the court: its representative or, if he cannot act, the able member with most sabiduria (C1).

    :param capaces: The members who are awake and on their feet.
    :param representante: His id. By default, the first of them is.

    >>> combate.portavoz([Personaje("ana", pv=7, sabiduria=1), Personaje("eva", pv=7, sabiduria=3)], "paco").id
    'eva'
    """
    if representante is None:
        return next(iter(capaces), None)
    return max(capaces, key=lambda p: (p.id == representante, p.sabiduria), default=None)
