"""The six conditions (S1 to S6), written with the hooks that any house rule has."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from attrs import evolve, field, frozen

from .. import zonas
from ..acciones import Accion, Atacar, Mover
from ..base.plazo import Plazo
from ..base.vocabulario import Zona
from ..dados.expresion import Expresion, a_expresion
from ..efectos import Danar, Efecto, QuitarEstado, RenovarEstado
from ..eventos import CombateTerminado, Comido, Danado, EstadoRepetido, Evento, Probado
from ..fichas.personaje import Personaje
from ..modelo.casera import Intento
from ..modelo.estado import Estado
from ..modelo.juego import Juego
from ..reglas import Reglas


@frozen
class Desorientado(Estado):
    """S2: no puntos de comando, until a critico or a pifia clears his head."""

    def ajustar_comando(self, juego: Juego, puntos: int, personaje: Personaje) -> int:
        return 0 if self.afecta(juego, personaje.id) else puntos

    def responder(self, juego: Juego, evento: Evento) -> Iterable[Efecto | str]:
        if isinstance(evento, Probado) and (evento.prueba.critico or evento.prueba.pifia):
            yield QuitarEstado(self.id, a=evento.actor)
        yield from super().responder(juego, evento)


@frozen
class Obeso(Estado):
    """S3: moving hurts, and every meal restarts the fast that cures it."""

    def responder(self, juego: Juego, evento: Evento) -> Iterable[Efecto | str]:
        if isinstance(evento, Comido):
            yield RenovarEstado(self.id, a=evento.actor)
        yield from super().responder(juego, evento)


@frozen
class Maldito(Estado):
    """S4: a pifia comes on higher dice."""

    pifia_hasta: int = 3

    def ajustar_prueba(self, juego: Juego, intento: Intento) -> Intento:
        if self.afecta(juego, intento.actor):
            intento = evolve(intento, pifia_hasta=max(intento.pifia_hasta, self.pifia_hasta))
        return super().ajustar_prueba(juego, intento)


@frozen
class Dormido(Estado):
    """S5: damage wakes him, and being put to sleep again is damage."""

    dano: Expresion = field(default=a_expresion("1d6"), converter=a_expresion)

    def responder(self, juego: Juego, evento: Evento) -> Iterable[Efecto | str]:
        if isinstance(evento, Danado) and evento.cantidad > 0:
            yield QuitarEstado(self.id, a=evento.objetivo)
        elif isinstance(evento, EstadoRepetido) and evento.estado == self.id:
            yield Danar(self.dano, a=evento.objetivo)
        elif isinstance(evento, CombateTerminado):  # however long he was meant to sleep
            yield QuitarEstado(self.id, a="todos")
        yield from super().responder(juego, evento)


@frozen
class Atontado(Estado):
    """S6: he must close in on the nearest enemy, and his blows go to one at random."""

    _regla = "S6"
    textos = {
        "es": {"atontado": "Quien está atontado solo ataca a enemigos que sigan en pie."},
        "en": {"atontado": "A dazed character only attacks enemies who are on their feet."},
    }

    def obligar(self, juego: Juego, personaje: Personaje) -> Iterable[Accion]:
        id = personaje.id
        if not juego.en_combate or not self.afecta(juego, id):
            return []
        if any(juego.a_tiro(id, arma) for arma in juego.armas_de(id)):
            return []
        aqui = juego.zona_de(id)
        rivales = [juego.zona_de(p.id) for p in juego.en_pie(juego.bando_de(id).rival)]
        menor = min((zonas.distancia(aqui, zona) for zona in rivales), default=0)
        cercanas = [zona for zona in rivales if zonas.distancia(aqui, zona) == menor]
        return [Mover(id, zona) for zona in Zona if any(zona in zonas.camino(aqui, c)[1:] for c in cercanas)]

    def vetar(self, juego: Juego, accion: Accion) -> str | None:
        if isinstance(accion, Atacar) and self.afecta(juego, accion.actor):
            return None if juego.personaje(accion.objetivo).en_pie else "atontado"
        return None

    def desviar(self, juego: Juego, blancos: Sequence[str], ataque: Atacar) -> Sequence[str]:
        if self.afecta(juego, ataque.actor) and (arma := juego.arma_de(ataque.actor, ataque.arma or "")):
            return [rival.id for rival in juego.a_tiro(ataque.actor, arma)]
        return blancos


CLASES = (Estado, Desorientado, Obeso, Maldito, Dormido, Atontado)


def los_seis(reglas: Reglas) -> tuple[Estado, ...]:
    """The six conditions, with the figures of these rules."""
    veneno = Danar(reglas.dano_envenenado)
    return (
        Estado("envenenado", cada_ronda=veneno, cada_cuarto=veneno, cura_el_descanso=True),
        Desorientado("desorientado"),
        Obeso("obeso", al_moverse=Danar(reglas.dano_obeso), dura=Plazo(reglas.cuartos_de_ayuno, "cuartos")),
        Maldito("maldito", reglas.pifia_maldito, permanente=reglas.maldicion_permanente),
        Dormido("dormido", reglas.dano_dormido, incapacita=True, dura="combate"),
        Atontado("atontado"),
    )
