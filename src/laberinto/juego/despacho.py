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


_MANUALES: dict[type[Juego], Manual] = {posicion.Combate: posicion.MANUAL, Expedicion: _DE_EXPEDICION}


def manual_de(juego: Juego) -> Manual:
    try:
        return _MANUALES[type(juego)]
    except KeyError:
        raise ValorInvalido("no-es-juego", tipo=type(juego).__name__) from None
