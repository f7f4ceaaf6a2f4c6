"""Tactics, exact odds and simulation. Import them from `laberinto`: the package is private."""

__all__: list[str] = []
