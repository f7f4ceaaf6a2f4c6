"""Which side acts first in a round (C1)."""

from collections.abc import Iterable

from ..base.firmas import regla
from ..base.valores import con
from ..base.vocabulario import CORTE, ENEMIGOS, Atributo, Bando, Iniciativa, TipoDePrueba
from ..eventos import TurnoIniciado
from ..fichas.personaje import Personaje
from ..fichas.prueba import Desafio
from ..modelo.agenda import DeEstrategia
from ..modelo.juego import Juego
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..pruebas import contar_prueba, lanzar_prueba, tras_los_dados
from ..reglas import POR_DEFECTO, Reglas
from ..sorpresa import tirar_iniciativa

manual = Manual[Juego]()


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


def decidir_turno(paso: Paso[Juego]) -> None:
    """The strategy roll, or the d6 that replaces it (E3)."""
    juego = paso.juego
    if juego.reglas.iniciativa is Iniciativa.D6:
        dar_turno(paso, tirar_iniciativa(paso.azar, reglas=juego.reglas))
    elif (portavoz := juego.portavoz()) is None:
        dar_turno(paso, ENEMIGOS)
    else:
        desafio = desafio_de_estrategia(juego.capaces(ENEMIGOS), reglas=juego.reglas)
        tirada = lanzar_prueba(paso, portavoz.id, desafio)
        tras_los_dados(paso, _tras_la_estrategia, DeEstrategia(portavoz.id, desafio, tirada))


@manual.marco
def _tras_la_estrategia(paso: Paso[Juego], resultado: DeEstrategia) -> None:
    dar_turno(paso, CORTE if contar_prueba(paso, resultado) else ENEMIGOS)


def dar_turno(paso: Paso[Juego], bando: Bando) -> None:
    paso.juego = con(paso.juego, bando_activo=bando)
    paso.emitir(TurnoIniciado(bando))
