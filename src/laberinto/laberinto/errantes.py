"""Random encounters (L7)."""

from ..base.firmas import Natural, regla
from ..combate.examen import miembros_vivos
from ..dados.azar import Azar
from ..dados.expresion import tirar
from ..eventos import Vigilado
from ..motor.paso import Paso
from ..reglas import POR_DEFECTO, Reglas
from .cuarto import guia
from .expedicion import Expedicion


@regla
def tira_por_errantes(salas_exploradas: Natural, *, de_vuelta: bool = False) -> bool:
    """Whether a move calls for the roll (L7). Going on from a room just discovered into a new one does not.

    :param salas_exploradas: The explored rooms that it enters. Staying enters one.
    :param de_vuelta: The court had come back to the room that it leaves, or had stayed in it.

    >>> laberinto.tira_por_errantes(0), laberinto.tira_por_errantes(0, de_vuelta=True)
    (False, True)
    """
    return salas_exploradas > 0 or de_vuelta


@regla
def umbral_de_encuentro(miembros: Natural, salas_exploradas: Natural, cuartos_en_la_sala: Natural) -> int:
    """A roll at or under this brings a random encounter (L7).

    :param miembros: The living members of the court.
    :param salas_exploradas: The explored rooms that this move enters.
    :param cuartos_en_la_sala: The cuartos that have ended in the room being left since the court came into it.

    >>> laberinto.umbral_de_encuentro(4, 2, 1)
    7
    """
    return miembros + salas_exploradas + cuartos_en_la_sala


@regla
def hay_encuentro(umbral: Natural, rng: Azar, *, reglas: Reglas | None = None, actor: str | None = None) -> bool:
    """Roll for a random encounter, and say whether there is one (L7).

    :param umbral: The highest roll that brings one, as `umbral_de_encuentro` gives it.

    >>> laberinto.hay_encuentro(7, DadosFijos([3, 4]))
    True
    """
    return tirar((reglas or POR_DEFECTO).dados_errantes, rng, motivo="errantes", actor=actor).total <= umbral


def vigilar(paso: Paso[Expedicion], salas_exploradas: int) -> bool:
    """Make the roll, if the move calls for it. True if there is an encounter."""
    juego = paso.juego
    if not juego.reglas.con_errantes or not tira_por_errantes(salas_exploradas, de_vuelta=juego.tira_al_salir):
        return False
    umbral = umbral_de_encuentro(miembros_vivos(juego), salas_exploradas, juego.cuartos_en_sala)
    encuentro = hay_encuentro(umbral, paso.azar, reglas=juego.reglas, actor=guia(juego))
    paso.emitir(Vigilado(umbral, encuentro))
    return encuentro
