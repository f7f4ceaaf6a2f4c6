"""Saves: versioned JSON snapshots of a game or a `Partida`."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar, overload

import attrs
from cattrs.errors import BaseValidationError

from ..base.campos import a_secuencia, exigir_tipo
from ..contenido.texto import exigir_poco_anidado
from ..errores import ErrorDeCasera, ErrorDeGuardado, ErrorDeLaberinto, ValorInvalido
from ..fichas.conversion import escribir_ruta, fallos_de
from ..guardado.coherencia import exigir_tirada_posible
from ..guardado.juegos import JUEGOS, escribir_juego, leer_cambios, leer_juego, tipo_de
from ..guardado.textos import con_textos_aparte, con_textos_dentro
from ..guardado.valores import Clases, caseras_por_nombre, escribir_valor, leer_valor, restaurar_orden
from ..modelo.casera import Casera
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
    """A snapshot that `desde_json` restores whole, in any process and in every later release.

    :raises ErrorDeGuardado: If it could not be restored, as when it would be too large.
    """
    partida, posicion = (juego, juego.juego) if isinstance(juego, Partida) else (None, juego)
    datos = {"formato": FORMATO, "tipo": tipo_de(posicion), "juego": escribir_juego(posicion)}
    caseras_por_nombre([*posicion.reglas.caseras, *posicion.catalogo.estados.values()])
    if partida:
        campos = (campo for campo in attrs.fields(Partida) if campo.alias not in ("juego", "inicio", "registro"))
        jugadas = partida.jugadas
        puntos = [(n, j._antes) for n, j in enumerate(jugadas, 1) if j._antes and j.jugador is not None]
        datos["partida"] = {
            **{campo.alias: escribir_valor(getattr(partida, campo.name)) for campo in campos},
            "inicio": escribir_juego(partida.inicio, salvo=posicion),
            "registro": [[j.jugador, j.accion, j.caras, j.revela] for j in jugadas],
            "puntos": {str(n): escribir_juego(antes, salvo=posicion) for n, antes in puntos[-MAX_PUNTOS:]},
        }
    for forma in _formas(datos):
        if len(texto := json.dumps(forma, ensure_ascii=False, separators=(",", ":"))) <= MAX_CARACTERES:
            return texto
    raise ErrorDeGuardado("guardado-enorme", limite=MAX_CARACTERES)


def _formas(datos: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The same save in less and less room."""
    yield datos
    if "partida" in datos:  # undo can replay the record instead
        datos = datos | {"partida": datos["partida"] | {"puntos": {}}}
    yield con_textos_aparte(datos)


def _leer_partida(datos: dict[str, Any], juego: Juego, caseras: Clases) -> Partida:
    puntos = {int(numero): leer_cambios(cambios, juego, caseras) for numero, cambios in datos.pop("puntos").items()}
    filas = leer_valor(datos["registro"], tuple[tuple[str | None, str, tuple[int, ...], bool], ...])
    registro = Registro.de(Jugada(*fila, puntos.get(numero)) for numero, fila in enumerate(filas, 1))
    partes = {"juego": juego, "inicio": leer_cambios(datos["inicio"], juego, caseras), "registro": registro}
    partida = leer_valor(datos | partes, Partida)
    exigir_tirada_posible(juego, partida.tirada)
    return partida


def _leer(texto: str | bytes, caseras: Clases) -> Juego | Partida:
    if len(texto) > MAX_CARACTERES * (4 if isinstance(texto, bytes) else 1):
        raise ValorInvalido("demasiado-largo", limite=MAX_CARACTERES)
    try:
        datos = json.loads(texto.lstrip("\ufeff") if isinstance(texto, str) else texto, object_hook=restaurar_orden)
    except ValueError as error:
        raise ValorInvalido("json-mal-formado", causa=error) from None
    if not isinstance(datos, dict) or "formato" not in datos or datos.get("tipo") not in tuple(JUEGOS):
        raise ErrorDeGuardado("no-es-guardado", tipo="laberinto")
    if type(datos["formato"]) is not int or not 1 <= datos["formato"] <= FORMATO:
        raise ErrorDeGuardado("formato-desconocido", valor=datos["formato"], formato=FORMATO)
    exigir_poco_anidado(datos)
    if textos := datos.pop("textos", None):
        datos = con_textos_dentro(datos, leer_valor(textos, tuple[str, ...]))
    for formato in range(datos["formato"], FORMATO):
        datos = MIGRACIONES[formato](datos) if formato in MIGRACIONES else datos
    juego = leer_juego(datos["juego"], JUEGOS[datos["tipo"]], caseras)
    return _leer_partida(datos["partida"], juego, caseras) if "partida" in datos else juego


@overload
def desde_json(texto: str | bytes, *, caseras: Iterable[Casera | type[Casera]] = ()) -> Juego | Partida: ...
@overload
def desde_json(texto: str | bytes, tipo: type[T], *, caseras: Iterable[Casera | type[Casera]] = ()) -> T: ...
def desde_json(texto: str | bytes, tipo: type = object, *, caseras: Iterable[Casera | type[Casera]] = ()) -> Any:
    """Restore what `a_json` wrote. Name the ``tipo`` that you expect, to have it checked and typed.

    ``caseras`` are the Python house rules that the game may use, as classes or instances: their
    fields come from the save. Nothing else is imported or run.
    """
    clases = caseras_por_nombre(a_secuencia("caseras", caseras))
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
