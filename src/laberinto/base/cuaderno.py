"""How a notebook shows a game. Pictures are far above games, so the package's front door says how to draw one."""

from collections.abc import Callable

dibujar: Callable[[object], str] = repr
