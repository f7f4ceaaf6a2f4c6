"""What can be asked of `~laberinto.atender`. Each class is one ``op``, and its fields are the request's other keys."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar, Literal, TypeAlias, cast, get_args, get_origin

from attrs import evolve, frozen

from ..acciones import Accion
from ..base.valores import VACIO, Mapa
from ..errores import ErrorDeLaberinto, ValorInvalido
from ..fichas.conversion import es
from ..guardado.datos import con_errores_claros, de_su_clase, lector_de

Valor: TypeAlias = int | bool | tuple[str, ...]


@frozen(kw_only=True)
class Pedido:
    """What every request may say about its answer."""

    op: ClassVar[str]
    idioma: Literal["es", "en"] = "es"
    formato: Literal["texto", "markdown", "discord", "telegram", "html"] = "texto"
    detalle: Literal["completo", "breve"] = "completo"
    dibujos: tuple[Literal["campo", "campo-vertical", "mapa"], ...] = ()
    con_variantes: bool = False


@frozen(kw_only=True)
class PedirVer(Pedido):
    """Look. The buttons can be narrowed to one character's, or to one verb."""

    op = "ver"
    actor: str | None = None
    verbo: str | None = None


@frozen(kw_only=True)
class PedirSentarse(Pedido):
    """Take a member of the court whom nobody plays."""

    op = "sentarse"
    personaje: str


@frozen(kw_only=True)
class PedirLevantarse(Pedido):
    """Give a character back. The Narrador can free anybody's."""

    op = "levantarse"
    personaje: str


@frozen(kw_only=True)
class PedirJugar(Pedido):
    """Take an action, as text or as data."""

    op = "jugar"
    accion: Accion | str


@frozen(kw_only=True)
class PedirPulsar(Pedido):
    """Press a button, perhaps with other values for its parameters."""

    op = "pulsar"
    clave: str
    parametros: Mapa[str, Valor] = VACIO


@frozen(kw_only=True)
class PedirPrever(Pedido):
    """Ask for the odds of an action, or of a button, and take neither."""

    op = "prever"
    accion: Accion | str | None = None
    clave: str | None = None
    parametros: Mapa[str, Valor] = VACIO


@frozen(kw_only=True)
class PedirDados(Pedido):
    """Say whether you roll real dice."""

    op = "dados"
    fisicos: bool


@frozen(kw_only=True)
class PedirTirar(Pedido):
    """Give the faces of the pending roll or, with none, have them rolled."""

    op = "tirar"
    caras: tuple[int, ...] | None = None
    clave: str | None = None


@frozen(kw_only=True)
class PedirDeshacer(Pedido):
    """Take back the last step. With the ``clave`` of the step that you were shown, no other is taken back."""

    op = "deshacer"
    clave: str | None = None


@frozen(kw_only=True)
class PedirSuplir(Pedido):
    """Let the table's tactic take a character's turn."""

    op = "suplir"
    personaje: str


@frozen(kw_only=True)
class PedirResponder(Pedido):
    """Set a character's standing answer to falls and offers: true helps, false passes, and null asks."""

    op = "responder"
    personaje: str
    ayudar: bool | None


PEDIDOS: Mapping[str, type[Pedido]] = {
    vars(clase)["op"]: clase for clase in tuple(globals().values()) if isinstance(clase, type) and "op" in vars(clase)
}


def _accion(dato: object, _: object) -> Accion | str | None:
    return dato if dato is None or isinstance(dato, str) else _LECTOR.structure(dato, Accion)


def _literal(dato: object, tipo: object) -> object:
    if dato not in get_args(tipo):
        raise ValorInvalido("no-es-opcion", valor=dato, opciones=get_args(tipo))
    return dato


def _valor(dato: object, _: object) -> object:
    return dato if type(dato) in (int, bool) else _LECTOR.structure(dato, tuple[str, ...])


_LECTOR = lector_de(())
_LECTOR.register_structure_hook_func(es(Accion | str, Accion | str | None), _accion)
_LECTOR.register_structure_hook_func(es(Valor), _valor)
_LECTOR.register_structure_hook_func(lambda tipo: cast(object, get_origin(tipo)) is Literal, _literal)


def leer_peticion(datos: object) -> Pedido:
    return con_errores_claros(lambda: de_su_clase(_LECTOR, datos, "op", PEDIDOS), datos)


def lo_legible(datos: object) -> Pedido:
    """The language and format that a request asks for, so that even a malformed one is refused in them."""
    pedido = Pedido()
    for clave in ("idioma", "formato"):
        with suppress(ErrorDeLaberinto):
            leido = leer_peticion({"op": "ver", clave: datos.get(clave)} if isinstance(datos, dict) else None)
            pedido = evolve(pedido, **{clave: getattr(leido, clave)})
    return pedido
