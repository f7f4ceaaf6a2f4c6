"""The handlers that every game has, and a way to run them with no game at all."""

from __future__ import annotations

from typing import TypeVar

from ..acciones import Examinar
from ..base.vocabulario import Ambito
from ..dados.azar import Azar
from ..errores import LimiteExcedido
from ..eventos import Evento
from ..modelo.juego import Juego
from . import apoyo, bienes, dano, interprete, narrador, reparto, salud, trampas
from .ciclo import Motor
from .legalidad import legales
from .manual import Manual
from .paso import Paso

J = TypeVar("J", bound=Juego)
MAX_ESPERAS = 200
COMUN = Manual[Juego](
    *(modulo.manual for modulo in (dano, interprete, salud, bienes, reparto, apoyo, trampas, narrador))
)
examinando = Manual[Juego]()


@examinando.ejecuta
def _examinar(paso: Paso[Juego], accion: Examinar) -> None:
    trampas.examinar(paso, accion)


A_SOLAS = Motor(Ambito.CUALQUIERA, Manual(COMUN, examinando))


def sin_esperas(motor: Motor[J], paso: Paso[J], rng: Azar) -> tuple[J, tuple[Evento, ...]]:
    """Resolve something for a host that keeps its own state. Every wait gets its last answer: ``pasar``."""
    juego, eventos = motor.resolver(paso, avanzando=False)
    for _ in range(MAX_ESPERAS):
        if not juego.agenda:
            return juego, eventos
        respuesta = [accion for accion in legales(motor, juego) if not accion._interrumpe][-1]
        juego, nuevos = motor.dar_paso(Paso(juego, rng), respuesta, avanzando=False)
        eventos += nuevos
    raise LimiteExcedido("cadena-sin-fin", limite=MAX_ESPERAS, origenes=())
