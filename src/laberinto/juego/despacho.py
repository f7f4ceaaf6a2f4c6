"""Which handlers a game plays by."""

from typing import TypeVar, cast

from ..base.vocabulario import Ambito
from ..combate.inicio import MOTOR, Combate
from ..errores import ValorInvalido
from ..laberinto import encuentro, inicio
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from ..motor.ciclo import Motor
from ..motor.manual import Manual
from . import ampliacion

J = TypeVar("J", bound=Juego)

_MOTORES = {
    Combate: MOTOR,
    Expedicion: Motor(Ambito.CON_ARCHIVOS, Manual(inicio.DE_EXPEDICION, ampliacion.manual), encuentro.avanzar),
}


def motor_de(juego: J) -> Motor[J]:
    try:
        return cast("Motor[J]", _MOTORES[type(juego)])
    except KeyError:
        raise ValorInvalido("no-es-juego", tipo=type(juego).__name__) from None
