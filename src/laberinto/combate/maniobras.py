"""The actions that house rules add (C15)."""

from collections.abc import Iterator

from ..acciones import Accion, Maniobrar
from ..errores import AccionIlegal
from ..eventos import Maniobrado
from ..fichas.personaje import Personaje
from ..modelo.agenda import Contexto
from ..modelo.casera import Maniobra
from ..modelo.juego import Juego
from ..motor.caseras import maniobras
from ..motor.legalidad import presente
from ..motor.manual import Manual
from ..motor.paso import Paso
from .activacion import dejar_restante, exigir_accion, exigir_turno, gastar_accion, tiene_turno

manual = Manual[Juego]()


def _maniobra(juego: Juego, accion: Maniobrar) -> tuple[str, Maniobra]:
    for origen, maniobra in maniobras(juego, presente(juego, accion.actor)):
        if (maniobra.verbo, maniobra.objetivo) == (accion.maniobra, accion.objetivo):
            return origen, maniobra
    raise AccionIlegal("maniobra-no-ofrecida", quien=juego.nombre_de(accion.actor), verbo=accion.maniobra)


@manual.comprueba
def _puede_maniobrar(juego: Juego, accion: Maniobrar) -> None:
    exigir_turno(juego, accion.actor)
    if not _maniobra(juego, accion)[1].gratuita:
        exigir_accion(juego, accion.actor)


@manual.ejecuta
def _maniobrar(paso: Paso[Juego], accion: Maniobrar) -> None:
    origen, maniobra = _maniobra(paso.juego, accion)
    dejar_restante(paso, 0)
    if not maniobra.gratuita:
        gastar_accion(paso, accion.actor)
    paso.emitir(Maniobrado(accion.actor, maniobra.verbo, accion.objetivo))
    paso.hacer(
        maniobra.efectos,
        Contexto(yo=accion.actor, objetivo=accion.objetivo, sujeto=accion.objetivo or accion.actor, origen=origen),
    )


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    if tiene_turno(juego, personaje.id):
        yield from (Maniobrar(personaje.id, m.verbo, m.objetivo) for _, m in maniobras(juego, personaje))
