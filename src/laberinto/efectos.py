"""The effects that tables, objects, skills, traps, conditions and house rules are written in.

Each is a value and a line of text: ``Danar("1d6", a="objetivo")`` is ``danar 1d6 a objetivo``.
An effect that has no meaning where it happens, such as a push in camp, does nothing.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias

from attrs import field, frozen

from .base import campos
from .base.reservadas import PRIMERAS_CIFRAS
from .base.vocabulario import (
    Actitud,
    Ambito,
    Atributo,
    Bando,
    Zona,
    a_actitud,
    a_atributo,
    a_bando_opcional,
    a_zona,
    a_zona_opcional,
)
from .dados.expresion import Expresion, a_expresion
from .dados.nodos import Cifra
from .errores import ValorInvalido
from .notacion.blancos import Blanco, Condicion, Lapso
from .notacion.gramatica import Frase, parte, por_verbo
from .notacion.gramatica import escribir as escribir
from .notacion.lenguaje import (
    MAX_BLOQUES_EN_VALORES,
    LectorDeEfectos,
    a_blanco,
    a_blanco_opcional,
    a_hecho,
    a_lapso,
    a_recurso,
    profundidad,
)

_DE_CADA_UNO = ("pv_max", "movimiento", "comando", "puntos_comando", "hostilidad")


@frozen(slots=False)
class Efecto(Frase):
    """Something that happens in a game. ``str(efecto)`` is its line in the effect language."""


Efectos: TypeAlias = tuple[Efecto, ...]


def leer(texto: str) -> tuple[Efecto, ...]:
    """The effects that a text of the effect language spells.

    >>> efectos.leer("Dañar 2 a rivales") == (efectos.Danar(2, a="rivales"),)
    True
    """
    return a_efectos(texto)


@lru_cache(maxsize=1024)
def de_texto(texto: str, *, guardado: bool = False) -> Efectos:
    lector = LectorDeEfectos(texto, VERBOS, guardado=guardado)
    return lector.entero(lector.efectos())


def a_efectos(valor: str | Efecto | Iterable[Efecto | str]) -> Efectos:
    """Effects from a line of the effect language, from values, or from a list of either."""
    efectos: list[Efecto] = []
    for uno in (valor,) if isinstance(valor, str | Efecto) else campos.a_secuencia("efectos", valor):
        if isinstance(uno, Efecto) and type(uno) in VERBOS.values():
            efectos.append(uno)
        else:
            efectos += de_texto(campos.exigir_tipo("efectos", uno, str))
    return tuple(efectos)


def _a_bloque(valor: str | Efecto | Iterable[Efecto | str]) -> Efectos:
    if profundidad(efectos := a_efectos(valor)) >= MAX_BLOQUES_EN_VALORES:
        raise ValorInvalido("demasiado-anidado", limite=MAX_BLOQUES_EN_VALORES)
    return efectos


def _a_opciones(
    valor: Mapping[str, str | Iterable[Efecto]] | Iterable[tuple[str, str | Iterable[Efecto]]],
) -> tuple[tuple[str, Efectos], ...]:
    pares = valor.items() if isinstance(valor, Mapping) else valor
    if not (opciones := tuple((campos.exigir_tipo("opciones", texto, str), _a_bloque(que)) for texto, que in pares)):
        raise ValorInvalido("falta-clave", clave="opcion")
    return opciones


def _palabra(_: object, campo: Any, valor: Any) -> None:
    campos.exigir_id(valor, frozenset())


def _modificable(_: object, campo: Any, recurso: Cifra) -> None:
    solo_de_uno = recurso.ambito == "corte" and recurso.nombre in (*Atributo, *_DE_CADA_UNO)
    if solo_de_uno or recurso.ambito == "contador" or recurso.nombre in ("pv", "dano", "defensa", "ronda", "cuartos"):
        raise ValorInvalido("cifra-no-modificable", valor=recurso)


def _un_combate(_: object, campo: Any, lapso: Lapso | None) -> None:
    if lapso and str(lapso) != "combate":
        raise ValorInvalido("no-es-opcion", valor=str(lapso), opciones=("combate",))


def _con_destinatario(efecto: Any, campo: Any, hacia: Blanco | None) -> None:
    recurso = efecto.recurso
    es_rasgo = recurso.nombre not in PRIMERAS_CIFRAS and recurso.ambito not in ("corte", "objeto")
    if hacia is not None and recurso.nombre != "hostilidad" and not es_rasgo:
        raise ValorInvalido("hacia-sin-hostilidad", valor=recurso)


@frozen(slots=False)
class Personal(Efecto):
    """An effect that falls on each of its targets in turn; with none named, on its subject."""

    a: Blanco | None = field(default=None, converter=a_blanco_opcional, kw_only=True, metadata=parte("blanco", "a"))


@frozen(slots=False)
class SumarDano(Efecto):
    """Add to the damage of the blow being resolved; a negative amount takes away."""

    verbo = "sumar-dano"
    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class MultiplicarDano(Efecto):
    """Multiply the damage of the blow being resolved; ``1/2`` halves it, rounding down."""

    verbo = "multiplicar-dano"
    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class AnularDano(Efecto):
    """Cancel the blow being resolved; on ``heridas_fatales``, undo the one that felled him."""

    verbo = "anular-dano"


@frozen(slots=False)
class DesviarGolpe(Personal):
    """He takes the blow being resolved, in place of its target."""

    verbo = "desviar-golpe"


@frozen(slots=False)
class RepetirTirada(Efecto):
    """In ``al-tirar``, roll all the check's dice again."""

    verbo = "repetir-tirada"


@frozen(slots=False)
class CambiarDado(Efecto):
    """In ``al-tirar``, turn a die to this face: the lowest of an ally's check, or the highest of a rival's."""

    verbo = "cambiar-dado"
    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class SumarTirada(Efecto):
    """In ``al-tirar``, add to the check's total; a negative amount takes away."""

    verbo = "sumar-tirada"
    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class Activar(Personal):
    """He sets off an object or a skill of his, at no cost in actions, if he can pay for it."""

    verbo = "activar"
    usable: str = field(validator=_palabra, metadata=parte("usable"))


@frozen(slots=False)
class Danar(Personal):
    """Deal damage."""

    verbo = "danar"
    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class Curar(Personal):
    """Heal, up to the maximum. Above 0, the unconscious get up and the dying are saved."""

    verbo = "curar"
    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class FijarPv(Personal):
    """Set pv, which is not damage. ``fijar-pv pv / 2`` halves them."""

    verbo = "fijar-pv"
    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class Matar(Personal):
    """Kill outright."""

    verbo = "matar"


@frozen(slots=False)
class Revivir(Personal):
    """Bring the dead back with so many pv."""

    verbo = "revivir"
    cantidad: Expresion = field(default=a_expresion(1), converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class Agonizar(Personal):
    """He dies unless healed in time: by default, before the fight ends."""

    verbo = "agonizar"
    durante: Lapso | None = field(default=None, converter=a_lapso, kw_only=True, metadata=parte("plazo", "durante"))


@frozen(slots=False)
class DarEstado(Personal):
    """Give a condition, or one of the six at random with ``azar``."""

    verbo = "dar-estado"
    estado: str = field(validator=_palabra, metadata=parte("estado"))
    durante: Lapso | None = field(default=None, converter=a_lapso, kw_only=True, metadata=parte("plazo", "durante"))


@frozen(slots=False)
class QuitarEstado(Personal):
    """Remove a condition. ``azar`` and ``todos`` spare permanent ones, such as maldito."""

    verbo = "quitar-estado"
    estado: str = field(validator=_palabra, metadata=parte("estado"))


@frozen(slots=False)
class RenovarEstado(Personal):
    """Restart the countdown of a condition that he has."""

    verbo = "renovar-estado"
    estado: str = field(validator=_palabra, metadata=parte("estado"))
    durante: Lapso | None = field(default=None, converter=a_lapso, kw_only=True, metadata=parte("plazo", "durante"))


@frozen(slots=False)
class Avanzar(Personal):
    """Move him so many zones forward, ignoring obstruction."""

    verbo, _ambito = "avanzar", Ambito.COMBATE
    cantidad: Expresion = field(default=a_expresion(1), converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class Empujar(Personal):
    """Push him so many zones back."""

    verbo, _ambito = "empujar", Ambito.COMBATE
    cantidad: Expresion = field(default=a_expresion(1), converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class Colocar(Personal):
    """Put him in a zone."""

    verbo, _ambito = "colocar", Ambito.COMBATE
    zona: Zona = field(converter=a_zona, metadata=parte("zona"))


@frozen(slots=False)
class Agotar(Personal):
    """Exhaust him, closing his activation."""

    verbo = "agotar"


@frozen(slots=False)
class Liberar(Personal):
    """Grant him another action."""

    verbo = "liberar"


@frozen(slots=False)
class Apoyar(Personal):
    """Add to his next check in this fight or cuarto."""

    verbo = "apoyar"
    cantidad: Expresion = field(default=a_expresion(1), converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class Acometer(Personal):
    """He makes a free attack on somebody, if a weapon of his reaches."""

    verbo, _ambito = "acometer", Ambito.COMBATE
    contra: Blanco = field(converter=a_blanco, metadata=parte("blanco"))


@frozen(slots=False)
class Rendir(Personal):
    """He surrenders."""

    verbo = "rendir"


@frozen(slots=False)
class Retirar(Personal):
    """He leaves the game."""

    verbo = "retirar"


@frozen(slots=False)
class DeRecurso(Personal):
    """An effect that changes one figure."""

    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))
    recurso: Cifra = field(converter=a_recurso, validator=_modificable, metadata=parte("recurso"))
    hacia: Blanco | None = field(
        default=None,
        converter=a_blanco_opcional,
        validator=_con_destinatario,
        kw_only=True,
        metadata=parte("blanco", "hacia"),
    )


@frozen(slots=False)
class Ganar(DeRecurso):
    """Gain subordinados, comando, an attribute, hostilidad or any rasgo; those two can be ``hacia`` somebody."""

    verbo = "ganar"


@frozen(slots=False)
class Perder(DeRecurso):
    """Lose what ``ganar`` gives, down to 0."""

    verbo = "perder"


@frozen(slots=False)
class Fijar(DeRecurso):
    """Set what ``ganar`` gives."""

    verbo = "fijar"


@frozen(slots=False)
class DarObjeto(Personal):
    """Give him an object of the catalogue."""

    verbo = "dar-objeto"
    objeto: str = field(validator=_palabra, metadata=parte("objeto"))


@frozen(slots=False)
class QuitarObjeto(Personal):
    """He loses an object: a named one, any with ``azar``, or that which ``yo`` has ``en-uso``."""

    verbo = "quitar-objeto"
    objeto: str = field(validator=_palabra, metadata=parte("objeto"))


@frozen(slots=False)
class RomperObjeto(Personal):
    """An object of his breaks and is gone: a named one, any with ``azar``, or that which ``yo`` has ``en-uso``."""

    verbo = "romper-objeto"
    objeto: str = field(validator=_palabra, metadata=parte("objeto"))


@frozen(slots=False)
class AnadirMonstruos(Efecto):
    """Bring in monsters of the catalogue."""

    verbo = "anadir-monstruos"
    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))
    monstruo: str = field(validator=_palabra, metadata=parte("monstruo"))
    en: Zona | None = field(default=None, converter=a_zona_opcional, kw_only=True, metadata=parte("zona", "en"))


@frozen(slots=False)
class AnadirAliados(Efecto):
    """Bring in monsters of the catalogue on the side of ``yo``, in his zone: for good, or ``durante combate``."""

    verbo = "anadir-aliados"
    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))
    monstruo: str = field(validator=_palabra, metadata=parte("monstruo"))
    en: Zona | None = field(default=None, converter=a_zona_opcional, kw_only=True, metadata=parte("zona", "en"))
    durante: Lapso | None = field(
        default=None, converter=a_lapso, validator=_un_combate, kw_only=True, metadata=parte("plazo", "durante")
    )


@frozen(slots=False)
class PonerTrampa(Efecto):
    """Place a trap of the catalogue in this room or in a zone. A member's trap is for the enemies."""

    verbo = "poner-trampa"
    trampa: str = field(validator=_palabra, metadata=parte("trampa"))
    en: Zona | None = field(default=None, converter=a_zona_opcional, kw_only=True, metadata=parte("zona", "en"))


@frozen(slots=False)
class RevelarTrampas(Efecto):
    """Discover every trap in this room and its corridors."""

    verbo = "revelar-trampas"


@frozen(slots=False)
class RevelarSala(Efecto):
    """Show a room as scouting would; by default, every unexplored room next to this one."""

    verbo, _ambito = "revelar-sala", Ambito.EXPEDICION
    sala: str | None = field(default=None, validator=campos.opcional(_palabra), metadata=parte("sala"))


@frozen(slots=False)
class FijarActitud(Efecto):
    """Set the monsters' attitude. Hostile ones attack."""

    verbo, _ambito = "actitud", Ambito.EXPEDICION
    actitud: Actitud = field(converter=a_actitud, metadata=parte("actitud"))


@frozen(slots=False)
class IniciarCombate(Efecto):
    """Start a fight with the monsters present, with or without a surprised side."""

    verbo, _ambito = "iniciar-combate", Ambito.EXPEDICION
    sorprendido: Bando | None = field(
        default=None, converter=a_bando_opcional, kw_only=True, metadata=parte("bando", "sorprendido")
    )


@frozen(slots=False)
class CumplirObjetivo(Efecto):
    """The scenario's objective is met."""

    verbo, _ambito = "cumplir-objetivo", Ambito.EXPEDICION


@frozen(slots=False)
class Probar(Personal):
    """He makes a check, and the result picks a branch."""

    verbo = "probar"
    atributo: Atributo = field(converter=a_atributo, metadata=parte("atributo"))
    contra: Expresion = field(converter=a_expresion, metadata=parte("cantidad", "contra"))
    entonces: Efectos = field(default=(), converter=_a_bloque, kw_only=True, metadata=parte("bloque", "entonces"))
    sino: Efectos = field(default=(), converter=_a_bloque, kw_only=True, metadata=parte("bloque", "sino"))


@frozen(slots=False)
class Si(Personal):
    """Branch on a fact about him, or on a comparison."""

    verbo = "si"
    hecho: Condicion = field(converter=a_hecho, metadata=parte("hecho"))
    entonces: Efectos = field(default=(), converter=_a_bloque, kw_only=True, metadata=parte("bloque", "entonces"))
    sino: Efectos = field(default=(), converter=_a_bloque, kw_only=True, metadata=parte("bloque", "sino"))


@frozen(slots=False)
class Para(Efecto):
    """Run a block once for each of the targets."""

    verbo = "para"
    a: Blanco = field(converter=a_blanco, metadata=parte("blanco"))
    efectos: Efectos = field(converter=_a_bloque, metadata=parte("bloque"))


@frozen(slots=False)
class Ofrecer(Personal):
    """Interrupt the game with an offer that he may ``aceptar`` or ``pasar``."""

    verbo = "ofrecer"
    texto: str = field(validator=campos.texto, metadata=parte("texto"))
    entonces: Efectos = field(default=(), converter=_a_bloque, kw_only=True, metadata=parte("bloque", "entonces"))
    sino: Efectos = field(default=(), converter=_a_bloque, kw_only=True, metadata=parte("bloque", "sino"))


@frozen(slots=False)
class Preguntar(Personal):
    """Wait for him to ``elegir`` one of the options."""

    verbo = "preguntar"
    texto: str = field(validator=campos.texto, metadata=parte("texto"))
    opciones: tuple[tuple[str, Efectos], ...] = field(converter=_a_opciones, metadata=parte("opciones", "opcion"))


@frozen(slots=False)
class Cobrar(Personal):
    """Ask him a price. Refusing it, or not having enough, takes the ``sino`` branch."""

    verbo = "cobrar"
    cantidad: Expresion = field(converter=a_expresion, metadata=parte("cantidad"))
    recurso: Cifra = field(converter=a_recurso, validator=_modificable, metadata=parte("recurso"))
    entonces: Efectos = field(default=(), converter=_a_bloque, kw_only=True, metadata=parte("bloque", "entonces"))
    sino: Efectos = field(default=(), converter=_a_bloque, kw_only=True, metadata=parte("bloque", "sino"))


@frozen(slots=False)
class TirarTabla(Personal):
    """He rolls on a table."""

    verbo = "tirar-tabla"
    tabla: str = field(validator=_palabra, metadata=parte("tabla"))
    mas: Expresion = field(
        default=a_expresion(0), converter=a_expresion, kw_only=True, metadata=parte("cantidad", "mas")
    )


@frozen(slots=False)
class Arbitrar(Efecto):
    """Leave the result to the Narrador: the game waits until he says ``continuar``."""

    verbo = "arbitrar"
    texto: str = field(validator=campos.texto, metadata=parte("texto"))


@frozen(slots=False)
class Decir(Efecto):
    """Narrate a text."""

    verbo = "decir"
    texto: str = field(validator=campos.texto, metadata=parte("texto"))


@frozen(slots=False)
class Anunciar(Personal):
    """Emit a house rule's own event, worded by that rule's ``textos``."""

    verbo = "anunciar"
    clave: str = field(validator=_palabra, metadata=parte("clave"))
    cantidad: Expresion = field(default=a_expresion(0), converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class Contar(Personal):
    """Add to a hidden counter: that of the target named with ``a``, or else the game's."""

    verbo = "contar"
    clave: str = field(validator=_palabra, metadata=parte("clave"))
    cantidad: Expresion = field(default=a_expresion(1), converter=a_expresion, metadata=parte("cantidad"))


@frozen(slots=False)
class Reiniciar(Personal):
    """Set such a counter back to 0."""

    verbo = "reiniciar"
    clave: str = field(validator=_palabra, metadata=parte("clave"))


@frozen(slots=False)
class Invocar(Personal):
    """Run a house rule's own effect, through its ``resolver`` hook."""

    verbo = "invocar"
    clave: str = field(validator=_palabra, metadata=parte("clave"))
    cantidad: Expresion = field(default=a_expresion(0), converter=a_expresion, metadata=parte("cantidad"))


VERBOS = por_verbo(Efecto, globals())


if not TYPE_CHECKING:  # which sees every class as public
    __all__ = ["Efecto", "escribir", "leer", *sorted(clase.__name__ for clase in VERBOS.values())]
