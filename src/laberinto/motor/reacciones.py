"""Finding who reacts to a moment. One reaction is planned at a time, since each can change what the next sees."""

from collections.abc import Iterator
from typing import TypeVar

from ..base.valores import con
from ..base.vocabulario import Momento
from ..efectos import Activar
from ..eventos import Evento
from ..fichas.objetos import Usable
from ..fichas.personaje import Personaje
from ..fichas.prueba import Prueba
from ..modelo.agenda import Contexto, Ocasion, Opcion, Pregunta, Reactivo
from ..modelo.juego import Juego
from .hechos import elegibles
from .pagos import puede_pagar, viene_al_caso
from .paso import Paso
from .sujetos import preguntar

R = TypeVar("R", bound=Reactivo)


def hay_reacciones(juego: Juego, *momentos: Momento) -> bool:
    """Whether anybody present has one to any of these moments. Most games have none, and need not look."""
    return not juego._momentos.keys().isdisjoint(momentos)


def _puede(juego: Juego, personaje: Personaje, reaccion: Usable, contexto: Contexto) -> bool:
    """What is his own and asks for no choice works even if he is asleep or unconscious."""
    es_suyo = contexto.afectado == personaje.id
    sin_querer = es_suyo and not reaccion.opcional and (personaje.vivo or reaccion.cuando is Momento.AL_MORIR)
    if not (sin_querer or juego.capaz(personaje.id)) or not puede_pagar(personaje, reaccion):
        return False
    afectado = [juego.personaje(contexto.afectado)] if contexto.afectado and contexto.afectado in juego else []
    de = reaccion.de
    le_toca = bool(afectado and elegibles(juego, de, contexto, con_muertos=True, entre=afectado)) if de else es_suyo
    return le_toca and viene_al_caso(juego, personaje, reaccion, contexto)


def _candidatas(juego: Juego, ocasion: Ocasion, prueba: Prueba | None) -> Iterator[tuple[Usable, Contexto]]:
    """The afectado's come first, and then the others' in roster order."""
    ids = dict.fromkeys([ocasion.afectado, *juego._momentos[ocasion.momento]])
    for p in (juego.personaje(id) for id in ids if id in juego):
        for reaccion in juego.reacciones_de(p.id):
            if reaccion.cuando is ocasion.momento:
                quienes = Contexto(yo=p.id, objetivo=ocasion.otro, sujeto=p.id, afectado=ocasion.afectado)
                contexto = con(quienes, origen=reaccion.id, objeto=reaccion.id, prueba=prueba)
                contexto = con(contexto, dano=ocasion.dano, tipo_dano=ocasion.tipo_dano)
                if _puede(juego, p, reaccion, contexto):
                    yield reaccion, contexto


def reaccionar(
    paso: Paso[Juego], marco: R, *ocasiones: Ocasion, prueba: Prueba | None = None, aviso: Evento | None = None
) -> bool:
    """Plan the next reaction to these moments, and then this frame again. False if there is none left.

    None answers the same thing twice, nor anything that its own answer has set off. ``aviso`` is told first.
    """
    juego = paso.juego
    for ocasion in ocasiones:
        for reaccion, contexto in _candidatas(juego, ocasion, prueba) if ocasion.momento in juego._momentos else ():
            cual = f"{contexto.yo} {reaccion.id}"
            if not any(cual in otro.atendidas for otro in paso.pendientes(Reactivo)) and cual not in marco.atendidas:
                if aviso:
                    paso.emitir(aviso)
                _planear(paso, reaccion, contexto)
                paso.programar(con(marco, atendidas=marco.atendidas | {cual}))
                return True
    return False


def _planear(paso: Paso[Juego], reaccion: Usable, contexto: Contexto) -> None:
    efectos = (Activar(reaccion.id),)
    if reaccion.opcional and contexto.yo:
        opciones = Opcion("aceptar", "", efectos, contexto), Opcion("pasar", "", (), contexto)
        preguntar(paso, Pregunta(contexto.yo, reaccion.nombre, opciones, oferta=True))
    else:
        paso.hacer(efectos, contexto)
