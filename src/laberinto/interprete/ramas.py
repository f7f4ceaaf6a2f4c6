"""Effects that run other effects: loops, branches and tables."""

from functools import partial

from .. import efectos as ef
from ..base.nombres import buscar
from ..base.valores import con
from ..base.vocabulario import Audiencia
from ..eventos import Apuntado, Consultado
from ..fichas.personaje import Personaje
from ..fichas.tabla import Consulta
from ..modelo.agenda import Contexto
from ..modelo.catalogo import hallar
from ..modelo.juego import Juego
from ..motor.hechos import se_cumple
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..motor.sujetos import elegidos

manual = Manual[Juego]()


@manual.efecto
def _para(paso: Paso[Juego], efecto: ef.Para, contexto: Contexto) -> None:
    for id in elegidos(paso, efecto.a, contexto, lambda blanco: con(efecto, a=blanco)):
        paso.hacer(efecto.efectos, con(contexto, sujeto=id, yo=contexto.yo or id))


@manual.efecto_personal
def _si(paso: Paso[Juego], efecto: ef.Si, contexto: Contexto, sujeto: Personaje) -> None:
    cierto = se_cumple(paso.juego, efecto.hecho, sujeto, contexto, partial(paso.valor, contexto=contexto))
    paso.hacer(efecto.entonces if cierto else efecto.sino, contexto)


@manual.efecto_personal
def _tirar_tabla(paso: Paso[Juego], efecto: ef.TirarTabla, contexto: Contexto, sujeto: Personaje) -> None:
    contexto = contexto if efecto.a is None else con(contexto, yo=sujeto.id)
    consultar(paso, efecto.tabla, contexto, paso.valor(efecto.mas, contexto))


def consultar(paso: Paso[Juego], nombre: str, contexto: Contexto, modificador: int = 0) -> None:
    """Roll on a table and run its row."""
    tablas = paso.juego.catalogo.tablas
    tabla, nombre = hallar(tablas, nombre, "tablas"), buscar(nombre, tablas) or nombre
    actor = contexto.yo or contexto.sujeto
    consulta = paso.lanzar(partial(tabla.consultar, modificador=modificador, motivo=nombre, actor=actor))
    leer_fila(paso, nombre, consulta, contexto)


def leer_fila(paso: Paso[Juego], tabla: str, consulta: Consulta, contexto: Contexto) -> None:
    """Tell of the row that has come up, and run it."""
    anunciar_fila(paso, tabla, consulta, contexto.yo or contexto.sujeto)
    paso.hacer(consulta.fila.efectos, con(contexto, origen=tabla))


def anunciar_fila(paso: Paso[Juego], tabla: str, consulta: Consulta, actor: str | None) -> None:
    fila = consulta.fila
    paso.emitir(Consultado(tabla, actor, consulta.total, fila.texto, bool(fila.efectos), consulta.modificador))
    if fila.notas:
        paso.emitir(Apuntado(tabla, fila.notas, audiencia=Audiencia.NARRADOR))
