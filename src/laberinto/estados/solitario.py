"""Running the rules on a character or two, for a host that keeps its own state."""

from typing import TypeVar

from .. import pruebas
from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import CORTE, ENEMIGOS, Ambito, Fase
from ..errores import LimiteExcedido
from ..eventos import Evento
from ..fichas.personaje import Personaje
from ..heridas import caida, dano, rendicion, situacion
from ..interprete import (
    agotamiento,
    anuncios,
    habilidades,
    inventario,
    personajes,
    preguntas,
    ramas,
    recursos,
    retoques,
    trampas,
)
from ..interprete.personajes import preparar
from ..modelo.catalogo import NADA, Catalogo
from ..modelo.corte import Corte
from ..modelo.juego import Juego, clave_de_contador
from ..motor.ciclo import Motor
from ..motor.legalidad import legales
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..reglas import POR_DEFECTO, Reglas
from . import cambios
from .catalogo import catalogo_de, con_lo_de

J = TypeVar("J", bound=Juego)

MAX_ESPERAS = 200
_DEL_JUEGO = "juego-"  # no counter's name has a hyphen

_MODULOS = (
    *(
        pruebas,
        ramas,
        preguntas,
        anuncios,
        recursos,
        inventario,
        habilidades,
        agotamiento,
        personajes,
        retoques,
        trampas,
    ),
    *(dano, caida, situacion, rendicion, cambios),
)
EN_TODO_JUEGO = Manual[Juego](*(modulo.manual for modulo in _MODULOS))
MOTOR_SUELTO = Motor(Ambito.CUALQUIERA, EN_TODO_JUEGO)


def a_solas(personaje: Personaje, reglas: Reglas | None, *, de_la_corte: bool) -> Juego:
    """A position with one character and nothing going on."""
    reglas = reglas or POR_DEFECTO
    catalogo = catalogo_de(reglas)
    solo = [preparar(catalogo, personaje, CORTE if de_la_corte else ENEMIGOS)]
    corte, enemigos = (solo, []) if de_la_corte else ([], solo)
    return con_sus_contadores(Juego(corte=corte, enemigos=enemigos, reglas=reglas, catalogo=catalogo, fase=Fase.ENTRAR))


def corte_a_solas(corte: Corte, reglas: Reglas = POR_DEFECTO, propio: Catalogo = NADA) -> Juego:
    """A position with a court and nothing going on."""
    return Juego(
        corte=corte.miembros,
        reglas=reglas,
        catalogo=con_lo_de(corte, catalogo_de(reglas, propio)),
        fase=Fase.ENTRAR,
        representante=corte.representante,
        rasgos=corte.rasgos,
    )


def con_sus_contadores(juego: J) -> J:
    """The position, with what earlier calls have counted on its sheets."""
    contadores = {
        nombre.removeprefix(_DEL_JUEGO) if nombre.startswith(_DEL_JUEGO) else clave_de_contador(nombre, p.id): cuenta
        for p in juego.personajes
        for nombre, cuenta in p.contadores.items()
    }
    return con(juego, contadores=Mapa(contadores)) if contadores else juego


def ficha_final(juego: Juego, personaje: Personaje) -> Personaje:
    """His sheet as the call leaves it, with his own counters and the game's."""
    claves = ((*clave.partition(" ")[::2], cuenta) for clave, cuenta in juego.contadores.items())
    contadores = {nombre if id else _DEL_JUEGO + nombre: n for nombre, id, n in claves if id in ("", personaje.id)}
    return con(
        juego.personaje(personaje.id) if personaje.id in juego else personaje, contadores=Mapa(contadores) or VACIO
    )


def sin_esperas(paso: Paso[J], motor: Motor[J], *, aceptando: bool = False) -> tuple[J, tuple[Evento, ...]]:
    """Resolve what a step has set off. Nobody can be asked, so every wait gets its last answer, or else its first."""
    juego, eventos = motor.resolver(paso, avanzando=False)
    for _ in range(MAX_ESPERAS):
        if not juego.agenda:
            return juego, eventos
        respuestas = [accion for accion in legales(motor, juego) if not accion._interrumpe]
        juego, nuevos = motor.dar_paso(paso.aparte(juego), respuestas[0 if aceptando else -1], avanzando=False)
        eventos += nuevos
    raise LimiteExcedido("cadena-sin-fin", limite=MAX_ESPERAS, origenes=())


def concluir(paso: Paso[Juego], personaje: Personaje) -> tuple[Personaje, tuple[Evento, ...]]:
    """Resolve a step over a position `a_solas`: the character as it leaves him, and the events."""
    juego, eventos = sin_esperas(paso, MOTOR_SUELTO)
    return ficha_final(juego, personaje), eventos
