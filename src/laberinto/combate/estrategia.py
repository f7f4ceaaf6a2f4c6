"""Which side acts first in a round (C1)."""

from collections.abc import Iterable

from ..base.firmas import regla
from ..base.vocabulario import CORTE, ENEMIGOS, Atributo, Bando, Iniciativa, TipoDePrueba
from ..fichas.personaje import Personaje
from ..fichas.prueba import Desafio
from ..modelo.juego import Juego
from ..motor.paso import Paso
from ..pruebas import hacer_prueba
from ..reglas import POR_DEFECTO, Reglas
from ..sorpresa import tirar_iniciativa


@regla
def desafio_de_estrategia(enemigos: Iterable[Personaje], *, reglas: Reglas = POR_DEFECTO) -> Desafio:
    """The strategy roll, which the court's `portavoz` makes. If he passes it, the court acts first (C1).

    :param enemigos: Those who are able to act.

    >>> desafio = combate.desafio_de_estrategia([Personaje("bruja", pv=6, sabiduria=3)])
    >>> probar(Personaje("ana", pv=7, sabiduria=2), desafio, DadosFijos([4, 4]))[1].exito
    True
    """
    astucia = max((enemigo.sabiduria for enemigo in enemigos), default=0)
    return Desafio(TipoDePrueba.ESTRATEGIA, Atributo.SABIDURIA, reglas.dificultad_estrategia + astucia)


def quien_empieza(paso: Paso[Juego]) -> Bando:
    """The strategy roll, or the d6 that replaces it (E3)."""
    juego = paso.juego
    if juego.reglas.iniciativa is Iniciativa.D6:
        return tirar_iniciativa(paso.azar, reglas=juego.reglas)
    if (portavoz := juego.portavoz()) is None:
        return ENEMIGOS
    desafio = desafio_de_estrategia(juego.capaces(ENEMIGOS), reglas=juego.reglas)
    return CORTE if hacer_prueba(paso, portavoz.id, desafio).exito else ENEMIGOS
