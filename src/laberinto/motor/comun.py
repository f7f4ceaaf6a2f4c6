"""The handlers that every game has, and a way to run them with no game at all."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..acciones import Accion, Intervencion, RomperFilas
from ..base.vocabulario import Audiencia
from ..dados.azar import Azar
from ..errores import LimiteExcedido
from ..eventos import Evento, Intervenido
from ..modelo.juego import Juego
from . import apoyo, bienes, dano, interprete, narrador, reparto, salud, trampas
from .legalidad import legales
from .manual import Manual
from .paso import J, Paso

MAX_ESPERAS = 200
_INTERVENCIONES = frozenset(Intervencion.__subclasses__())

COMUN = Manual(*(modulo.manual for modulo in (dano, interprete, salud, bienes, reparto, apoyo, trampas, narrador)))


def dar_paso(paso: Paso[J], accion: Accion) -> tuple[J, tuple[Evento, ...]]:
    """Carry out an action that has been checked."""
    if type(accion) in _INTERVENCIONES:
        paso.emitir(Intervenido(str(accion), audiencia=Audiencia.NARRADOR))
    paso.manual.ejecuciones[type(accion)](paso, accion)
    return paso.resolver()


def sin_esperas(
    manual: Manual, juego: Juego, rng: Azar, empezar: Callable[[Paso[Any]], None]
) -> tuple[Juego, tuple[Evento, ...]]:
    """Resolve something for a host that keeps its own state. Every wait gets its last answer: ``pasar``."""
    paso = Paso(juego, rng, manual)
    empezar(paso)
    juego, eventos = paso.resolver()
    for _ in range(MAX_ESPERAS):
        if not juego.agenda:
            return juego, eventos
        respuestas = [accion for accion in legales(manual, juego) if not isinstance(accion, RomperFilas)]
        juego, nuevos = dar_paso(Paso(juego, rng, manual), respuestas[-1])
        eventos += nuevos
    raise LimiteExcedido("cadena-sin-fin", limite=MAX_ESPERAS, origenes=())
