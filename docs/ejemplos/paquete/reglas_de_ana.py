"""A package of house rules, as small as one can be."""

from collections.abc import Iterator

from attrs import frozen

import laberinto as lb


@frozen
class Moral(lb.Casera):
    """Each victory heals the court."""

    cura: int = 1
    textos = {"es": {"animo": "¡La victoria da ánimos!"}, "en": {"animo": "Victory lifts their spirits!"}}

    def responder(self, juego: lb.Juego, evento: lb.Evento) -> Iterator[str]:
        if isinstance(evento, lb.eventos.CombateTerminado) and evento.ganador == "corte":
            yield f"anunciar animo; curar {self.cura} a corte"
