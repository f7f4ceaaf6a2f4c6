"""Atontado (S6): he must close in on the nearest enemy, and his blows go to one at random."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from .. import zonas
from ..acciones import Accion, Atacar, Cargar, Mover, MoverDeNuevo
from ..base.firmas import regla
from ..base.vocabulario import Zona
from ..dados.azar import Azar, sortear
from ..errores import ValorInvalido
from ..fichas.personaje import Personaje
from ..modelo.estado import Estado
from ..modelo.juego import Juego


@regla
def zonas_obligadas(desde: Zona | str, enemigos: Iterable[Zona | str]) -> tuple[Zona, ...]:
    """Where somebody atontado, with no enemy in range, must move: any zone on the way to the nearest (S6).

    :param desde: His zone.
    :param enemigos: The zones of the enemies on their feet.

    >>> print(*estados.zonas_obligadas("retaguardia-corte", ["vanguardia-enemiga", "cuartel-enemigo"]))
    vanguardia-corte vanguardia-enemiga
    """
    cercanas = [zona for zona in enemigos if zonas.distancia(desde, zona) == _hasta_el_mas_cercano(desde, enemigos)]
    return tuple(zona for zona in Zona if any(zona in zonas.camino(desde, cercana)[1:] for cercana in cercanas))


@regla
def se_aleja(desde: Zona | str, hasta: Zona | str, enemigos: Iterable[Zona | str]) -> bool:
    """Whether a move leaves him further from the nearest enemy, which he may not do while none is in range (S6).

    :param enemigos: The zones of the enemies on their feet.

    >>> estados.se_aleja("vanguardia-corte", "retaguardia-corte", ["cuartel-enemigo"])
    True
    """
    return _hasta_el_mas_cercano(hasta, enemigos) > _hasta_el_mas_cercano(desde, enemigos)


def _hasta_el_mas_cercano(desde: Zona | str, enemigos: Iterable[Zona | str]) -> int:
    return min((zonas.distancia(desde, zona) for zona in enemigos), default=0)


@regla
def objetivo_al_azar(candidatos: Iterable[str], rng: Azar, *, actor: str | None = None) -> str:
    """Whom an attack of somebody atontado lands on: a die with a face for each, and none if there is only one (S6).

    :param candidatos: The ids of the enemies on their feet and in range, in roster order.

    >>> estados.objetivo_al_azar(["ogro", "rata", "trasgo"], DadosFijos([2]))
    'rata'
    """
    if not (ids := tuple(candidatos)):
        raise ValorInvalido("bando-vacio")
    return sortear(ids, rng, "blanco", actor)


@frozen
class Atontado(Estado):
    """S6, as a condition. See `zonas_obligadas`, `se_aleja` and `objetivo_al_azar`."""

    _regla = "S6"
    textos = {
        "es": {
            "atontado": "Quien está atontado solo ataca a enemigos que sigan en pie.",
            "atontado-se-aleja": "Quien está atontado no se aleja mientras no tenga a ningún enemigo a su alcance.",
        },
        "en": {
            "atontado": "A dazed character only attacks enemies who are on their feet.",
            "atontado-se-aleja": "A dazed character does not move away from the enemy while none is in his range.",
        },
    }

    def _enemigos_lejanos(self, juego: Juego, id: str) -> list[Zona]:
        """Where his enemies stand, if he has the condition and none is in range."""
        if not juego.en_combate or not self.afecta(juego, id) or any(juego.a_tiro(id, a) for a in juego.armas_de(id)):
            return []
        return [juego.zona_de(enemigo.id) for enemigo in juego.en_pie(juego.bando_de(id).rival)]

    def obligar(self, juego: Juego, personaje: Personaje) -> Iterable[Accion]:
        enemigos = self._enemigos_lejanos(juego, id := personaje.id)
        return [Mover(id, zona) for zona in zonas_obligadas(juego.zona_de(id), enemigos)] if enemigos else []

    def vetar(self, juego: Juego, accion: Accion) -> str | None:
        if isinstance(accion, Atacar) and self.afecta(juego, accion.actor):
            return None if juego.personaje(accion.objetivo).en_pie else "atontado"
        if isinstance(accion, MoverDeNuevo | Cargar) and (enemigos := self._enemigos_lejanos(juego, accion.actor)):
            return "atontado-se-aleja" if se_aleja(juego.zona_de(accion.actor), accion.zona, enemigos) else None
        return None

    def desviar(self, juego: Juego, blancos: Sequence[str], ataque: Atacar) -> Sequence[str]:
        if self.afecta(juego, ataque.actor) and (arma := juego.arma_de(ataque.actor, ataque.arma or "")):
            return [rival.id for rival in juego.a_tiro(ataque.actor, arma)]
        return blancos
