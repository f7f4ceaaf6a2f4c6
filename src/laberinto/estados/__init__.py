"""Conditions (S1 to S6).

The functions that take a character and ``rng`` return him changed, with the events. They run the same code as a game
does, house rules included. Nobody is asked to help if he falls: heal him first, or use `~laberinto.aplicar`.
"""

from .atontado import Atontado, objetivo_al_azar, se_aleja, zonas_obligadas
from .condiciones import Desorientado, Dormido, Maldito, Obeso, envenenado
from .por_separado import dar, fin_de_combate, fin_de_cuarto, fin_de_ronda, quitar, reaccionar, sufrir

__all__ = [
    "Atontado",
    "Desorientado",
    "Dormido",
    "Maldito",
    "Obeso",
    "dar",
    "envenenado",
    "fin_de_combate",
    "fin_de_cuarto",
    "fin_de_ronda",
    "objetivo_al_azar",
    "quitar",
    "reaccionar",
    "se_aleja",
    "sufrir",
    "zonas_obligadas",
]
