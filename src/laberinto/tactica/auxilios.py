"""The tactic's use of objects and skills, judged by what their effects do."""

from collections.abc import Iterator
from functools import lru_cache

from .. import efectos as ef
from ..acciones import Accion, Usar
from ..base.vocabulario import Sobre, Uso
from ..fichas.objetos import Usable
from ..fichas.personaje import Personaje
from ..heridas.caida import es_importante
from ..modelo.juego import Juego
from ..motor.pagos import puede_pagar
from ..notacion.lenguaje import partes


@lru_cache(maxsize=512)
def _hacen(efectos: tuple[ef.Efecto, ...]) -> frozenset[type[ef.Efecto] | str]:
    """The kinds of these effects, and the conditions that they remove."""
    todos = [efecto for efecto, _, _ in partes(efectos)]
    return frozenset([*map(type, todos), *(e.estado for e in todos if isinstance(e, ef.QuitarEstado))])


def _listos(personaje: Personaje) -> list[Usable]:
    return [u for u in personaje.usables if u.uso and Uso.COMIDA not in u.uso and puede_pagar(personaje, u)]


def auxiliar(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    """Revive, get the fallen back on their feet, heal the badly hurt, and cure."""
    id, aliados = personaje.id, juego.miembros(juego.bando_de(personaje.id))
    for usable in _listos(personaje):
        hace = _hacen(usable.efectos)
        # What can be used as somebody falls is worth more kept for that.
        umbral = 0.0 if Uso.INTERRUPCION in usable.uso else 0.35 if juego.en_combate else 0.5
        for aliado in sorted(aliados, key=lambda p: p.pv):
            if not aliado.vivo:
                conviene = ef.Revivir in hace and es_importante(juego, aliado)
            else:
                conviene = (ef.Curar in hace and aliado.pv <= umbral * aliado.pv_max) or (
                    not juego.en_combate and any(estado in hace for estado in aliado.estados)
                )
            if conviene:
                yield Usar(id, usable.id, aliado.id)


def hostigar(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    """Use on enemies what is better than a blow: on a crowd, or on one who is much the strongest."""
    id, rivales = personaje.id, juego.en_pie(juego.bando_de(personaje.id).rival)
    for usable in _listos(personaje):
        if usable.sobre is Sobre.RIVAL and len(rivales) > 1:
            sanos = [rival for rival in rivales if not rival.estados and rival.pv >= personaje.pv_max * 0.75]
            yield from (Usar(id, usable.id, rival.id) for rival in sorted(sanos, key=lambda p: -p.valor))
        elif usable.sobre is Sobre.YO and ef.Danar in _hacen(usable.efectos):
            al_lado = [rival for rival in rivales if juego.zonas[rival.id] is juego.zonas[id]]
            if len(al_lado) > 1:
                yield Usar(id, usable.id, id)
