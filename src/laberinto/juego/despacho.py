"""Which handlers a game plays by."""

from typing import Any, TypeVar

from ..base.vocabulario import Ambito
from ..combate import rondas
from ..combate.inicio import DE_COMBATE, Combate
from ..errores import ValorInvalido
from ..laberinto import encuentro, inicio
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from ..motor.ciclo import Motor
from ..motor.manual import Manual
from . import ampliacion, reglamento

J = TypeVar("J", bound=Juego)

_MOTORES: dict[type, Motor[Any]] = {
    Combate: Motor(Ambito.COMBATE, Manual(DE_COMBATE, reglamento.manual), rondas.avanzar),
    Expedicion: Motor(
        Ambito.CON_ARCHIVOS, Manual(inicio.DE_EXPEDICION, ampliacion.manual, reglamento.manual), encuentro.avanzar
    ),
}


def motor_de(juego: J) -> Motor[J]:
    try:
        return _MOTORES[type(juego)]
    except KeyError:
        raise ValorInvalido("no-es-juego", tipo=type(juego).__name__) from None
