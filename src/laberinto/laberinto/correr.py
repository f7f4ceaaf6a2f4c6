"""Running ahead instead of camping (L12)."""

from collections.abc import Iterator

from ..acciones import Accion, Correr
from ..base.firmas import Natural, regla
from ..base.valores import con
from ..base.vocabulario import CAMPAMENTO, Atributo, Fase, TipoDePrueba
from ..combate.activacion import exigir_acampado, exigir_fase
from ..errores import AccionIlegal
from ..fichas.prueba import Desafio
from ..modelo.agenda import DeCorrer
from ..motor.cifras import subordinados_de_la_corte
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..pruebas import contar_prueba, exigir_comando, lanzar_prueba, tras_los_dados
from ..reglas import POR_DEFECTO, Reglas
from .cuarto import guia
from .expedicion import Expedicion
from .salas import guardar_monstruos

manual = Manual[Expedicion]()


@regla
def dificultad_de_correr(subordinados: Natural, *, reglas: Reglas | None = None) -> int:
    """The difficulty of running ahead with so many subordinados (L12).

    The check is the representative's, of carisma.

    >>> laberinto.dificultad_de_correr(25)
    9
    """
    reglas = reglas or POR_DEFECTO
    return reglas.dificultad_correr + subordinados // reglas.subordinados_por_punto


@manual.comprueba
def _puede_correr(juego: Expedicion, accion: Correr) -> None:
    exigir_fase(juego, CAMPAMENTO)
    if not juego.puede_correr or juego.planificado:
        raise AccionIlegal("campamento-empezado")
    exigir_comando(exigir_acampado(juego, guia(juego)), accion.dados)


@manual.ejecuta
def _correr(paso: Paso[Expedicion], accion: Correr) -> None:
    paso.juego = juego = con(paso.juego, puede_correr=False)
    dificultad = dificultad_de_correr(subordinados_de_la_corte(juego), reglas=juego.reglas)
    desafio = Desafio(TipoDePrueba.CORRER, Atributo.CARISMA, dificultad)
    tirada = lanzar_prueba(paso, guia(juego), desafio, dados=accion.dados)
    tras_los_dados(paso, _tras_correr, DeCorrer(guia(juego), desafio, tirada))


@manual.marco
def _tras_correr(paso: Paso[Expedicion], resultado: DeCorrer) -> None:
    if contar_prueba(paso, resultado):
        guardar_monstruos(paso, en_paz=True)
        paso.juego = con(paso.juego, fase=Fase.ENTRAR, corriendo=True)


@manual.propone_conjuntas
def _proponer(juego: Expedicion) -> Iterator[Accion]:
    yield Correr()
