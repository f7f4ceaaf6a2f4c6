"""The tactic's use of objects and skills, judged by what their effects do."""

from collections.abc import Iterator

from .. import efectos as ef
from ..acciones import Accion, Usar
from ..base.memoria import por_identidad
from ..base.vocabulario import Sobre, Uso
from ..fichas.objetos import Usable
from ..fichas.personaje import Personaje
from ..heridas.caida import es_importante
from ..modelo.juego import Juego
from ..motor.pagos import puede_pagar
from ..notacion.lenguaje import partes


@por_identidad
def _hacen(efectos: tuple[ef.Efecto, ...]) -> frozenset[type[ef.Efecto] | str]:
    """The kinds of these effects, and the conditions that they remove."""
    todos = [efecto for efecto, _, _ in partes(efectos)]
    return frozenset([*map(type, todos), *(e.estado for e in todos if isinstance(e, ef.QuitarEstado))])


@por_identidad
def _listos(personaje: Personaje) -> list[Usable]:
    return [u for u in personaje.usables if u.uso and Uso.COMIDA not in u.uso and puede_pagar(personaje, u)]


def puede_levantar(usable: Usable, herido: Personaje) -> bool:
    """False if all that it does is heal, and by too little to leave him above 0."""
    curas = [e.cantidad for e in usable.efectos if isinstance(e, ef.Curar) and not e.cantidad._cifras]
    return len(curas) < len(usable.efectos) or herido.pv + sum(cura.extremos[1] for cura in curas) > 0


def es_sanador(personaje: Personaje) -> bool:
    return any(
        Uso.APOYO in h.uso and h.sobre is Sobre.ALIADO and ef.Curar in _hacen(h.efectos) for h in personaje.habilidades
    )


def auxiliar(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    """Revive, get the fallen back on their feet, heal the badly hurt, and cure."""
    id, bando = personaje.id, juego.bando_de(personaje.id)
    aliados = [p for p in juego.miembros(bando) if 2 * p.pv <= p.pv_max or p.agonia or p.estados or not p.vivo]
    for usable in _listos(personaje) if aliados else ():
        hace = _hacen(usable.efectos)
        # What can be used as somebody falls is worth more kept for that.
        umbral = 0.0 if Uso.INTERRUPCION in usable.uso else 0.35 if juego.en_combate else 0.5
        for aliado in sorted(aliados, key=lambda p: p.pv):
            if not aliado.vivo:
                conviene = ef.Revivir in hace and es_importante(juego, aliado)
            else:
                le_urge = aliado.pv <= umbral * aliado.pv_max or aliado.agonia is not None
                conviene = (ef.Curar in hace and le_urge and puede_levantar(usable, aliado)) or (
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
