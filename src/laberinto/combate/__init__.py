"""Fights: a whole one as a game, or single blows for a host that keeps its own state (C1 to C18, H1 to H6)."""

from ..modelo.campo import portavoz
from .posicion import Combate, iniciar_combate, montar_combate
from .suelto import Ataque, curar, herir, resolver_ataque

__all__ = ["Ataque", "Combate", "curar", "herir", "iniciar_combate", "montar_combate", "portavoz", "resolver_ataque"]
