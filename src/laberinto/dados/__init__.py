"""Dice: where faces come from, and the notation that asks for them."""

from ..peticion import Peticion
from .azar import Azar, AzarDetallado, DadosFijos
from .expresion import Expresion, Tirada, tirar

__all__ = ["Azar", "AzarDetallado", "DadosFijos", "Expresion", "Peticion", "Tirada", "tirar"]
