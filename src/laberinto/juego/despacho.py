"""Which handlers a game plays by."""

from __future__ import annotations

from ..combate import posicion
from ..errores import ValorInvalido
from ..laberinto import inicio
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from ..motor.manual import Manual
from . import ampliacion

_DE_EXPEDICION = Manual(inicio.MANUAL, ampliacion.manual, avanzar=inicio.MANUAL.avanzar)


def manual_de(juego: Juego) -> Manual:
    if isinstance(juego, posicion.Combate):
        return posicion.MANUAL
    if isinstance(juego, Expedicion):
        return _DE_EXPEDICION
    raise ValorInvalido("no-es-juego", tipo=type(juego).__name__)
