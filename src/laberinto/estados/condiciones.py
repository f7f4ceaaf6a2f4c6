"""The six conditions (S1 to S6), written with the hooks that any house rule has."""

from collections.abc import Iterable

from attrs import evolve, field, frozen

from ..base.firmas import regla
from ..base.plazo import Plazo
from ..base.vocabulario import Unidad
from ..dados.expresion import Expresion, a_expresion
from ..efectos import Danar, Efecto, QuitarEstado, RenovarEstado
from ..eventos import CombateTerminado, Comido, Danado, EstadoRepetido, Evento, Probado
from ..fichas.personaje import Personaje
from ..modelo.casera import Intento
from ..modelo.estado import Estado, atiende
from ..modelo.juego import Juego
from ..reglas import POR_DEFECTO, Reglas
from .atontado import Atontado


@regla
def envenenado(reglas: Reglas = POR_DEFECTO) -> Estado:
    """Poison (S1): damage as each round and each cuarto ends, until he rests or goes home.

    >>> estados.fin_de_ronda(Personaje("paco", pv=9, estados=["envenenado"]), DadosFijos([]))[0]
    <Personaje paco 8/9 pv en-pie envenenado>
    """
    veneno = Danar(reglas.dano_envenenado)
    return Estado("envenenado", cada_ronda=veneno, cada_cuarto=veneno, cura_el_descanso=True)


@frozen
class Desorientado(Estado):
    """No puntos de comando, until a critico or a pifia clears his head (S2).

    >>> paco = Personaje("paco", pv=9, estados=["desorientado"])
    >>> paco, _, _ = probar(paco, Desafio("efecto", "valor", 9), DadosFijos([6, 6]))
    >>> paco, paco.puntos_comando
    (<Personaje paco 9/9 pv en-pie>, 0)
    """

    def ajustar_comando(self, juego: Juego, puntos: int, personaje: Personaje) -> int:
        return 0 if self.afecta(juego, personaje.id) else puntos

    @atiende(Probado)
    def responder(self, juego: Juego, evento: Evento) -> Iterable[Efecto | str]:
        if isinstance(evento, Probado) and (evento.prueba.critico or evento.prueba.pifia):
            yield QuitarEstado(self.id, a=evento.actor)
        yield from super().responder(juego, evento)


@frozen
class Obeso(Estado):
    """Each move of his own in a fight hurts, and every meal restarts the fast that cures it (S3).

    >>> paso = eventos.Movido("paco", Zona.CUARTEL_CORTE, Zona.RETAGUARDIA_CORTE, voluntario=True)
    >>> estados.reaccionar(Personaje("paco", pv=9, estados=["obeso"]), paso, DadosFijos([]))[0].pv
    8
    """

    @atiende(Comido)
    def responder(self, juego: Juego, evento: Evento) -> Iterable[Efecto | str]:
        if isinstance(evento, Comido):
            # The cuarto of the meal is still to end, and is no part of the fast.
            ayuno = self.dura and self.dura.unidad is Unidad.CUARTOS and f"{self.dura.cantidad + 1} cuartos"
            yield RenovarEstado(self.id, a=evento.actor, durante=ayuno or None)
        yield from super().responder(juego, evento)


@frozen
class Maldito(Estado):
    """A pifia comes on higher dice (S4). Only an effect that names the curse lifts it.

    >>> paco = Personaje("paco", pv=9, estados=["maldito"])
    >>> probar(paco, Desafio("efecto", "valor", 2), DadosFijos([1, 2]))[1].pifia
    True
    """

    pifia_hasta: int = 3

    def ajustar_prueba(self, juego: Juego, intento: Intento) -> Intento:
        if self.afecta(juego, intento.actor):
            intento = evolve(intento, pifia_hasta=max(intento.pifia_hasta, self.pifia_hasta))
        return super().ajustar_prueba(juego, intento)


@frozen
class Dormido(Estado):
    """He cannot act until damage or the end of the fight wakes him, and a second sleep is damage (S5).

    Like anybody who comes to in a fight, he acts from the next round. Outside one, he wakes as the cuarto ends.

    >>> estados.dar(Personaje("ogro", pv=9, estados=["dormido"]), "dormido", DadosFijos([4]))[0]
    <Personaje ogro 5/9 pv en-pie>
    """

    dano: Expresion = field(default=a_expresion("1d6"), converter=a_expresion)

    @atiende(Danado, EstadoRepetido, CombateTerminado)
    def responder(self, juego: Juego, evento: Evento) -> Iterable[Efecto | str]:
        if isinstance(evento, Danado) and evento.cantidad > 0:
            yield QuitarEstado(self.id, a=evento.objetivo)
        elif isinstance(evento, EstadoRepetido) and evento.estado == self.id:
            yield Danar(self.dano, a=evento.objetivo)
        elif isinstance(evento, CombateTerminado):  # however long he was meant to sleep
            yield QuitarEstado(self.id, a="todos")
        yield from super().responder(juego, evento)


CLASES = (Estado, Desorientado, Obeso, Maldito, Dormido, Atontado)


def los_seis(reglas: Reglas) -> tuple[Estado, ...]:
    """The six conditions, with the figures of these rules."""
    return (
        envenenado(reglas),
        Desorientado("desorientado"),
        Obeso("obeso", al_moverse=Danar(reglas.dano_obeso), dura=Plazo(reglas.cuartos_de_ayuno, "cuartos")),
        Maldito("maldito", reglas.pifia_maldito, permanente=reglas.maldicion_permanente),
        Dormido("dormido", reglas.dano_dormido, incapacita=True, dura="combate"),
        Atontado("atontado"),
    )


LOS_SEIS = tuple(estado.id for estado in los_seis(POR_DEFECTO))
