"""The values that games are made of. Import them from `laberinto`: these modules are private."""

__all__: list[str] = []
