"""Hosting a game: records, saves, views, narration and pictures. Import them from `laberinto`."""

__all__: list[str] = []
