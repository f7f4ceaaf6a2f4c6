"""Asking the house rules and the conditions in force. Rule code reaches their hooks only through here."""

from collections.abc import Iterable, Iterator, Sequence

from ..acciones import Accion, Atacar
from ..base.campos import acotar
from ..base.nombres import clave
from ..efectos import Efectos, Invocar, a_efectos
from ..errores import AccionIlegal, ErrorDeCasera
from ..fichas.personaje import Personaje
from ..modelo.agenda import Golpe
from ..modelo.casera import Intento, Maniobra
from ..modelo.ganchos import Vigilada
from ..modelo.juego import Juego


def ajustar_prueba(juego: Juego, intento: Intento) -> Intento:
    for casera in juego._ganchos.ajustar_prueba:
        intento = casera.ajustar_prueba(juego, intento)
    return intento


def ajustar_golpe(juego: Juego, golpe: Golpe) -> Golpe:
    for casera in juego._ganchos.ajustar_golpe:
        golpe = casera.ajustar_golpe(juego, golpe)
    return golpe


def ajustar_dano(juego: Juego, dano: int, golpe: Golpe) -> int:
    for casera in juego._ganchos.ajustar_dano:
        dano = casera.ajustar_dano(juego, acotar(dano), golpe)
    return dano


def ajustar_comando(juego: Juego, puntos: int, personaje: Personaje) -> int:
    for casera in juego._ganchos.ajustar_comando:
        puntos = casera.ajustar_comando(juego, puntos, personaje)
    return puntos


def desviar(juego: Juego, ataque: Atacar) -> Sequence[str]:
    """Those on whom an attack may land: its target at least."""
    blancos: Sequence[str] = (ataque.objetivo,)
    for casera in juego._ganchos.desviar:
        blancos = casera.desviar(juego, blancos, ataque)
    return [id for id in blancos if id in juego] or [ataque.objetivo]


def resolver(juego: Juego, efecto: Invocar, sujeto: Personaje, cantidad: int) -> Iterator[tuple[str, Efectos]]:
    """What each rule makes of an effect of its own, with the rule's name."""
    return ((c.origen, a_efectos(c.resolver(juego, efecto, sujeto, cantidad))) for c in juego._ganchos.resolver)


def _regla_de(vigilada: Vigilada) -> str:
    return getattr(vigilada.casera, "_regla", vigilada.origen)


def hay_trabas(juego: Juego) -> bool:
    """Whether some rule could refuse an action that is otherwise legal."""
    return bool(juego._ganchos.vetar or juego._ganchos.obligar)


def veto(juego: Juego, accion: Accion) -> AccionIlegal | None:
    """The first rule's refusal, if there is one."""
    for vigilada in juego._ganchos.vetar if accion._vetable else ():
        if (motivo := vigilada.vetar(juego, accion)) is not None:
            es, en = (vigilada.casera.textos.get(idioma, {}).get(motivo, motivo) for idioma in ("es", "en"))
            return AccionIlegal("vetada", es=es, en=en, regla=_regla_de(vigilada))
    return None


def obligaciones(juego: Juego, id: str) -> Iterator[tuple[str, Iterable[Accion]]]:
    """For each rule, its id and the actions of which he must take one."""
    return ((_regla_de(casera), casera.obligar(juego, juego.personaje(id))) for casera in juego._ganchos.obligar)


def maniobras(juego: Juego, *personajes: Personaje) -> Iterator[tuple[str, Maniobra]]:
    """The actions that rules add for these characters, each with its rule's name. No two rules may share a verb."""
    duenas: dict[str, Vigilada] = {}
    for vigilada in juego._ganchos.ofrecer:
        for maniobra in (maniobra for personaje in personajes for maniobra in vigilada.ofrecer(juego, personaje)):
            duena = duenas.setdefault(clave(maniobra.verbo), vigilada)
            if type(duena.casera) is not type(vigilada.casera):
                raise ErrorDeCasera("verbo-repetido", verbo=maniobra.verbo, casera=duena.origen, otra=vigilada.origen)
            yield vigilada.origen, maniobra


def exigir_verbos_distintos(juego: Juego) -> None:
    """Refuse at the start of a game what can already be seen. A rule that fails for being asked so early is let be."""
    try:
        list(maniobras(juego, *juego.personajes))
    except ErrorDeCasera as error:
        if error.codigo == "verbo-repetido":
            raise
