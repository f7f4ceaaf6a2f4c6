"""The labyrinth phase: a whole expedition as a game, or its arithmetic alone (L1 to L14)."""

from .calculos import (
    dificultad_de_correr,
    dificultad_de_trocar,
    hay_encuentro,
    ruta,
    se_vuelven_hostiles,
    umbral_de_encuentro,
)
from .expedicion import Desenlace, Expedicion, Informe
from .inicio import iniciar_expedicion

__all__ = [
    "Desenlace",
    "Expedicion",
    "Informe",
    "dificultad_de_correr",
    "dificultad_de_trocar",
    "hay_encuentro",
    "iniciar_expedicion",
    "ruta",
    "se_vuelven_hostiles",
    "umbral_de_encuentro",
]
