"""The step, over either kind of game. Import these from `laberinto`: the package is private."""

__all__: list[str] = []
