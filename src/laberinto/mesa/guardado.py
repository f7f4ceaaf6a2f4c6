"""Saves: versioned JSON snapshots of a game or a `Partida`."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, overload

import attrs
from cattrs.errors import BaseValidationError

from ..base.campos import a_secuencia, exigir_tipo
from ..errores import ErrorDeCasera, ErrorDeGuardado, ErrorDeLaberinto, ValorInvalido
from ..estados.condiciones import CLASES
from ..fichas.conversion import escribir_ruta, fallos_de
from ..guardado.coherencia import exigir_tirada_posible
from ..guardado.juegos import JUEGOS, escribir_juego, leer_cambios, leer_juego, tipo_de
from ..guardado.piezas import Armador, moldes
from ..guardado.valores import escribir_valor, leer_valor
from ..modelo.casera import Casera
from ..modelo.identidad import Clases, clases_de
from ..modelo.juego import Juego
from .partida import Partida
from .registro import Jugada, Registro

T = TypeVar("T", bound=Juego | Partida)

FORMATO = 2
MAX_CARACTERES = 50_000_000
MAX_PUNTOS = 5  # decisions that can be undone after loading, with no replay

# MIGRACIONES[n] turns the data of format n into that of n + 1. A field that was only added needs none: see `antes`.
MIGRACIONES: Mapping[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}


def a_json(juego: Juego | Partida) -> str:
    """Save a game, or a whole `Partida`, as JSON text.

    `desde_json` restores it in any process, and in every later release. A save holds the Narrador's secrets, so show
    players a `vista` instead. It does not hold the source of dice.

    :raises ErrorDeGuardado: If it could not be restored, as when it would be too large.

    >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)])
    >>> desde_json(a_json(juego)) == juego
    True
    """
    partida, posicion = (juego, juego.juego) if isinstance(juego, Partida) else (None, juego)
    piezas: dict[str, Any] = {}
    datos = {"formato": FORMATO, "tipo": tipo_de(posicion), "juego": escribir_juego(posicion, piezas)}
    clases_de([*posicion.reglas.caseras, *posicion.catalogo.estados.values()])
    if partida:
        campos = (
            campo for campo in attrs.fields(Partida) if campo.alias not in ("juego", "inicio", "registro", "tactica")
        )
        jugadas = partida.jugadas
        puntos = [(n, j._antes) for n, j in enumerate(jugadas, 1) if j._antes and j.jugador is not None]
        datos["partida"] = {
            **{campo.alias: escribir_valor(getattr(partida, campo.name)) for campo in campos},
            "tactica": partida.tactica if isinstance(partida.tactica, str) else "sugerir",
            "inicio": escribir_juego(partida.inicio, piezas, salvo=posicion),
            "registro": [[j.jugador, j.accion, j.caras, j.revela] for j in jugadas],
            "puntos": {str(n): escribir_juego(antes, piezas, salvo=posicion) for n, antes in puntos[-MAX_PUNTOS:]},
        }
    datos |= {"moldes": moldes(piezas), "piezas": piezas}
    if (
        len(texto := json.dumps(datos, ensure_ascii=False, check_circular=False, separators=(",", ":")))
        > MAX_CARACTERES
    ):
        raise ErrorDeGuardado("guardado-enorme", limite=MAX_CARACTERES)
    return texto


def _leer_jugada(fila: list[Any], antes: Juego | None) -> Jugada:
    match fila:
        case [str() | None as jugador, str(accion), list(caras), bool(revela)] if {int} >= set(map(type, caras)):
            return Jugada(jugador, accion, tuple(caras), revela, antes)
    raise ValorInvalido("guardado-incoherente", parte="registro")


def _leer_partida(datos: dict[str, Any], juego: Juego, armar: Armador) -> Partida:
    puntos = {int(numero): leer_cambios(cambios, juego, armar) for numero, cambios in datos.pop("puntos").items()}
    registro = Registro.de(_leer_jugada(fila, puntos.get(n)) for n, fila in enumerate(datos["registro"], 1))
    partes = {"juego": juego, "inicio": leer_cambios(datos["inicio"], juego, armar), "registro": registro}
    partida = leer_valor(datos | partes, Partida)
    exigir_tirada_posible(juego, partida.tirada)
    return partida


def _leer(texto: str | bytes, caseras: Clases) -> Juego | Partida:
    if len(texto) > MAX_CARACTERES * (4 if isinstance(texto, bytes) else 1):
        raise ValorInvalido("demasiado-largo", limite=MAX_CARACTERES)
    try:
        datos = json.loads(texto.lstrip("\ufeff") if isinstance(texto, str) else texto)
    except ValueError as error:
        raise ValorInvalido("json-mal-formado", causa=error) from None
    if not isinstance(datos, dict) or "formato" not in datos or datos.get("tipo") not in tuple(JUEGOS):
        raise ErrorDeGuardado("no-es-guardado", tipo="laberinto")
    if type(datos["formato"]) is not int or not 1 <= datos["formato"] <= FORMATO:
        raise ErrorDeGuardado("formato-desconocido", valor=datos["formato"], formato=FORMATO)
    for formato in range(datos["formato"], FORMATO):
        datos = MIGRACIONES[formato](datos) if formato in MIGRACIONES else datos
    juego = leer_juego(datos["juego"], JUEGOS[datos["tipo"]], armar := Armador(datos, caseras))
    return _leer_partida(datos["partida"], juego, armar) if "partida" in datos else juego


@overload
def desde_json(texto: str | bytes, *, caseras: Iterable[Casera | type[Casera]] = ()) -> Juego | Partida: ...
@overload
def desde_json(texto: str | bytes, tipo: type[T], *, caseras: Iterable[Casera | type[Casera]] = ()) -> T: ...
def desde_json(texto: str | bytes, tipo: type = object, *, caseras: Iterable[Casera | type[Casera]] = ()) -> Any:
    """Restore the game or the `Partida` that `a_json` saved.

    :param tipo: The class that you expect, such as `Partida` or `Combate`. The result is checked against it, and a type
        checker knows its type.
    :param caseras: The Python house rules that the game may use, as classes or instances. Their parameters come from
        the save. Nothing else is imported or run.
    :raises ErrorDeGuardado: If the text is not a save, is damaged, is in a newer format, holds something other than
        ``tipo``, or needs a house rule that is not in ``caseras``.

    >>> partida = Partida(montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)]), narrador="gm")
    >>> desde_json(a_json(partida), Partida).narrador
    'gm'
    """
    clases = clases_de([*CLASES, *a_secuencia("caseras", caseras)])
    exigir_tipo("tipo", tipo, type)
    try:
        leido = _leer(texto if isinstance(texto, bytes) else exigir_tipo("texto", texto, str), clases)
    except (ErrorDeGuardado, ErrorDeCasera):
        raise
    except (ErrorDeLaberinto, BaseValidationError) as error:
        ruta, causa = next(fallos_de(error))
        causa = ValorInvalido("en-clave", clave=escribir_ruta(ruta), causa=causa) if ruta else causa
        raise ErrorDeGuardado("guardado-danado", causa=causa) from None
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError, StopIteration) as error:
        causa = ValorInvalido("guardado-incoherente", parte=repr(error))
        raise ErrorDeGuardado("guardado-danado", causa=causa) from error
    if not isinstance(leido, tipo):
        raise ErrorDeGuardado("no-es-guardado", tipo=tipo.__name__)
    return leido
