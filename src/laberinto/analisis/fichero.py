"""Telling positions apart cheaply, and merging those that differ only in some pv that no longer matter."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from ..acciones import Accion
from ..base.campos import MAX_CIFRA
from ..base.valores import con, sin_campo
from ..eventos import Evento
from ..fichas.personaje import Personaje
from ..modelo.juego import Juego
from ..motor.ciclo import Motor
from ..motor.enumeracion import Detenida, Rama
from ..motor.paso import Paso

J = TypeVar("J", bound=Juego)
_NINGUNO = -2 * MAX_CIFRA


class Fichero:
    """Gives each different sheet a number."""

    def __init__(self) -> None:
        self.fichas: dict[Personaje, tuple[int, Personaje]] = {}
        self._vistas: dict[tuple[int, bool], tuple[int, Personaje, Personaje]] = {}

    def numerar(self, personaje: Personaje, *, sin_pv: bool) -> tuple[int, Personaje, Personaje]:
        """A sheet's number, the one object that stands for all its equals, and itself."""
        # Most sheets are the very object seen before, and hashing one is slow.
        if (vista := self._vistas.get((id(personaje), sin_pv))) is None:
            unica = sin_campo(personaje, "pv") if sin_pv else personaje
            clave = con(
                unica, pv=vars(unica).get("pv", _NINGUNO), puntos_comando=vars(unica).get("puntos_comando", _NINGUNO)
            )
            vista = (*self.fichas.setdefault(clave, (len(self.fichas), unica)), personaje)
            self._vistas[id(personaje), sin_pv] = vista
        return vista


def con_las_unicas(juego: J, fichas: Sequence[tuple[int, Personaje, Personaje]]) -> J:
    """The position with the sheets that `Fichero.numerar` has given, if any has lost its pv."""
    if not any("pv" in vars(vista) and "pv" not in vars(unica) for _, unica, vista in fichas):
        return juego
    unicas = tuple(ficha[1] for ficha in fichas)
    return juego._con_bandos(unicas[: len(juego.corte)], unicas[len(juego.corte) :])


def hasta_otra_tirada(
    motor: Motor[J], juego: J, accion: Accion | None, rama: Rama, *, avanzando: bool
) -> tuple[J, Sequence[Evento], bool]:
    """One run: where it gets to, its events, and whether it stopped short, at a frame that wants a second roll."""
    paso, corte = Paso(juego, rama), (juego, 0)

    def anotar(paso: Paso[J]) -> None:
        nonlocal corte
        if rama.paso:
            rama.detenida, corte = True, (paso.posicion(), len(paso.eventos))

    try:
        if accion:
            motor.ejecutar(paso, accion)
        return *motor.resolver(paso, avanzando=avanzando, al_seguir=anotar), False
    except Detenida:
        return corte[0], paso.eventos[: corte[1]], True
