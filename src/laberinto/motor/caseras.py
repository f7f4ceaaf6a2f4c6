"""Asking the house rules and the conditions in force. Rule code reaches their hooks only through here."""

from collections.abc import Iterable, Iterator, Sequence

from ..acciones import Accion, Atacar
from ..base.campos import acotar
from ..base.memoria import por_posicion
from ..base.nombres import clave
from ..efectos import Efectos, Invocar, a_efectos
from ..errores import AccionIlegal, ErrorDeCasera
from ..fichas.personaje import Personaje
from ..fichas.prueba import Sumando
from ..modelo.agenda import Golpe
from ..modelo.casera import Intento, Maniobra
from ..modelo.ganchos import Vigilada
from ..modelo.juego import Juego
from .cuentas import de_una_regla


def ajustar_prueba(juego: Juego, intento: Intento) -> tuple[Intento, tuple[Sumando, ...]]:
    """The check as the rules leave it, and what each has added to its modifier."""
    partes: tuple[Sumando, ...] = ()
    for casera in juego._ganchos.ajustar_prueba:
        antes, intento = intento, casera.ajustar_prueba(juego, intento)
        if intento is not antes:
            bonos = juego.personaje(intento.actor), ("pruebas", intento.atributo, intento.tipo), 1
            partes += de_una_regla(casera, intento.modificador - antes.modificador, bonos)
    return intento, partes


def retocadoras(juego: Juego) -> Sequence[Vigilada]:
    """The rules that answer a check's dice."""
    return juego._ganchos.retocar


def ajustar_golpe(juego: Juego, golpe: Golpe) -> Golpe:
    for casera in juego._ganchos.ajustar_golpe:
        golpe = casera.ajustar_golpe(juego, golpe)._firmado(casera.origen)
    return golpe


def ajustar_dano(juego: Juego, dano: int, golpe: Golpe) -> tuple[int, tuple[Sumando, ...]]:
    """The damage as the rules leave it, and what each has added to it."""
    partes: tuple[Sumando, ...] = ()
    for casera in juego._ganchos.ajustar_dano:
        antes, dano = dano, casera.ajustar_dano(juego, acotar(dano), golpe)
        if dano != antes:
            atacante, herido = juego._fichas.get(golpe.actor or ""), juego.personaje(golpe.objetivo)
            partes += de_una_regla(casera, dano - antes, (atacante, ["dano"], 1), (herido, ["armadura"], -1))
    return dano, partes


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


def hay_quien_resuelva(juego: Juego) -> bool:
    return bool(juego._ganchos.resolver)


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


@por_posicion
def obligaciones(juego: Juego, id: str) -> Sequence[tuple[str, Iterable[Accion]]]:
    """For each rule that binds him, its id and the actions of which he must take one."""
    todas = [(casera, casera.obligar(juego, juego.personaje(id))) for casera in juego._ganchos.obligar]
    return [(_regla_de(casera), obligadas) for casera, obligadas in todas if obligadas]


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
