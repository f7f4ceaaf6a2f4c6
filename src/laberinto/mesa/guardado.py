"""Saves: versioned JSON snapshots of a game or a `Partida`."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar, overload

import attrs
from cattrs.errors import BaseValidationError

from ..base.campos import a_secuencia, exigir_tipo
from ..combate.posicion import Combate
from ..contenido.texto import exigir_poco_anidado
from ..errores import ErrorDeCasera, ErrorDeGuardado, ErrorDeLaberinto, ValorInvalido
from ..fichas.conversion import ESCRITOR, LECTOR, a_datos, es, escribir_ruta, escritor_de, fallos_de
from ..guardado.coherencia import exigir_coherente, exigir_tirada_posible
from ..laberinto.escenario import Escenario, Sala
from ..laberinto.expedicion import Desenlace, Expedicion
from ..modelo.agenda import MARCOS, Marco
from ..modelo.casera import Casera
from ..modelo.catalogo import Catalogo
from ..modelo.juego import Juego
from ..motor.condiciones import CLASES
from ..reglas import Reglas
from .partida import Partida
from .registro import Jugada, Registro

T = TypeVar("T", bound=Juego | Partida)
Clases = tuple[tuple[str, Any], ...]  # house rules by name

FORMATO = 1
MAX_CARACTERES = 50_000_000
MAX_PUNTOS = 5  # decisions that can be undone after loading, with no replay

# MIGRACIONES[n] turns the data of format n into that of format n + 1.
MIGRACIONES: Mapping[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}

_JUEGOS: dict[str, type[Juego]] = {"combate": Combate, "expedicion": Expedicion}
_CONSTANTES: dict[str, type] = {"reglas": Reglas, "catalogo": Catalogo, "escenario": Escenario}
_BANDOS = {"corte", "enemigos"}
_ORDENADOS = ("monstruos", "detalles", "estados")  # a database may re-sort the keys of a JSON object
_POR_ETIQUETA = {marco.etiqueta: marco for marco in MARCOS}


# Writing.


@cache
def _campos_de(clase: Any) -> Callable[[Any], dict[str, Any]]:
    return escritor_de(clase, ESCRITOR)


def _campos(valor: object) -> dict[str, Any]:
    clase: Any = type(valor)
    return _campos_de(clase)(valor)


def _nombre(clase: type[Casera]) -> str:
    return f"laberinto.{clase.__name__}" if clase in CLASES else clase.__name__


def _escribir_casera(casera: Casera) -> dict[str, Any]:
    """Its name and fields, once it is sure that they will bring it back."""
    try:
        campos = json.loads(json.dumps(_campos(casera)))
        vuelve = LECTOR.structure(campos, type(casera)) == casera
    except Exception:  # the fields are the user's, and can fail in any way
        vuelve = False
    if not vuelve:
        raise ErrorDeGuardado("casera-no-guardable", casera=type(casera).__name__)
    return {"$casera": _nombre(type(casera)), "campos": campos}


def _leer_marco(datos: Any, _: Any) -> Marco:
    campos = dict(exigir_tipo("agenda", datos, dict))
    if (etiqueta := str(campos.pop("marco", None))) not in _POR_ETIQUETA:
        raise ValorInvalido("no-es-opcion", valor=etiqueta, opciones=tuple(_POR_ETIQUETA))
    return LECTOR.structure(campos, _POR_ETIQUETA[etiqueta])


ESCRITOR.register_unstructure_hook(Casera, _escribir_casera)
ESCRITOR.register_unstructure_hook(Marco, lambda marco: {"marco": marco.etiqueta, **_campos(marco)})
LECTOR.register_structure_hook_func(es(Marco), _leer_marco)


def _con_orden(datos: Any, nombre: str = "") -> Any:
    """The data, with a note of the order of each object where it decides who or what comes first."""
    if isinstance(datos, list | tuple):
        return [_con_orden(dato) for dato in datos]
    if not isinstance(datos, dict) or "$casera" in datos:
        return datos
    orden = {"$orden": list(datos)} if nombre in _ORDENADOS and len(datos) > 1 else {}
    return {clave: _con_orden(dato, clave) for clave, dato in datos.items()} | orden


def _en_su_orden(datos: dict[str, Any]) -> dict[str, Any]:
    if "$orden" not in datos:
        return datos
    orden = datos.pop("$orden")
    if sorted(orden) != sorted(datos):
        raise ErrorDeGuardado("guardado-danado", causa=ValorInvalido("guardado-incoherente", parte="$orden"))
    return {clave: datos[clave] for clave in orden}


@lru_cache(maxsize=32)
def _constante_ordenada(valor: Reglas | Catalogo | Escenario, _identidad: int) -> Any:
    """Remembered by identity too, since equal constants may differ in order."""
    return _con_orden(_escribir_constante(valor))


def _escribir_constante(valor: Reglas | Catalogo | Escenario) -> dict[str, Any]:
    datos: dict[str, Any] = a_datos(valor)
    if isinstance(valor, Escenario):  # their order numbers the monsters, and a JSON object's may be lost
        datos["salas"] = list(datos["salas"].values())
    return datos


def _escribir_posicion(juego: Juego, salvo: Juego | None = None) -> dict[str, Any]:
    campos = [campo for campo in attrs.fields(type(juego)) if campo.name not in _CONSTANTES]
    valores = {campo.alias: getattr(juego, campo.name) for campo in campos}
    if salvo is not None:
        valores = {c.alias: valores[c.alias] for c in campos if valores[c.alias] != getattr(salvo, c.name)}
        for bando in valores.keys() & _BANDOS:
            valores[bando] = tuple(p.id if salvo._fichas.get(p.id) == p else p for p in valores[bando])
    return {nombre: a_datos(valor) for nombre, valor in valores.items()}


def _escribir_juego(juego: Juego, salvo: Juego | None = None) -> dict[str, Any]:
    """``salvo`` is another game in the same save. A field that it shares is left out, and a sheet is just its id."""
    datos: dict[str, Any] = _con_orden(_escribir_posicion(juego, salvo))
    for nombre in _CONSTANTES:
        if (valor := getattr(juego, nombre, None)) != getattr(salvo, nombre, None):
            datos[nombre] = _constante_ordenada(valor, id(valor))
    return datos


def _tipo_de(juego: Juego) -> str:
    for tipo, clase in _JUEGOS.items():
        if isinstance(juego, clase):
            return tipo
    raise ValorInvalido("no-es-juego", tipo=type(juego).__name__)


def a_json(juego: Juego | Partida) -> str:
    """A snapshot that `desde_json` restores whole, in any process and in every later release."""
    partida, posicion = (juego, juego.juego) if isinstance(juego, Partida) else (None, juego)
    datos = {"formato": FORMATO, "tipo": _tipo_de(posicion), "juego": _escribir_juego(posicion)}
    _por_nombre([*posicion.reglas.caseras, *posicion.catalogo.estados.values()])
    if partida:
        campos = (campo for campo in attrs.fields(Partida) if campo.alias not in ("juego", "inicio", "registro"))
        jugadas = partida.jugadas
        puntos = [(n, j._antes) for n, j in enumerate(jugadas, 1) if j._antes and j.jugador is not None]
        datos["partida"] = {
            **{campo.alias: a_datos(getattr(partida, campo.name)) for campo in campos},
            "inicio": _escribir_juego(partida.inicio, salvo=posicion),
            "registro": [[j.jugador, j.accion, j.caras, j.revela] for j in jugadas],
            "puntos": {str(n): _escribir_juego(antes, salvo=posicion) for n, antes in puntos[-MAX_PUNTOS:]},
        }
    return json.dumps(datos, ensure_ascii=False, separators=(",", ":"))


# Reading.


def _por_nombre(caseras: Iterable[Casera | type[Casera]]) -> Clases:
    clases: dict[str, type[Casera]] = {}
    for casera in (*CLASES, *caseras):
        clase = casera if isinstance(casera, type) else type(exigir_tipo("caseras", casera, Casera))
        if clases.setdefault(_nombre(clase), clase) is not clase:
            raise ErrorDeGuardado("caseras-homonimas", casera=clase.__name__)
    return tuple(clases.items())


def _con_caseras(texto: str, caseras: Clases) -> Any:
    """The data of a text, with each house rule and condition already a value."""

    def revivir(datos: dict[str, Any]) -> object:
        if "$casera" not in datos:
            return datos
        if datos["$casera"] not in dict(caseras):
            raise ErrorDeGuardado("falta-casera", casera=datos["$casera"])
        return LECTOR.structure(datos["campos"], dict(caseras)[datos["$casera"]])

    return json.loads(texto, object_hook=revivir)


@lru_cache(maxsize=32)
def _leer_constante(texto: str, clase: type, caseras: Clases) -> Any:
    datos = _con_caseras(texto, caseras)
    if clase is Escenario:
        datos["salas"] = {sala.id: sala for sala in LECTOR.structure(datos["salas"], tuple[Sala, ...])}
    valor: Any = LECTOR.structure(datos, clase)
    _exigir_entero(json.loads(texto), _escribir_constante(valor))
    return valor


def _exigir_entero(leido: Any, escrito: Any) -> None:
    """A field that is missing must not quietly take today's default. A house rule's may: it is not ours."""
    if isinstance(escrito, dict) and isinstance(leido, dict) and "$casera" not in escrito:
        for nombre, valor in escrito.items():
            if nombre not in leido:
                raise ValorInvalido("falta-clave", clave=nombre)
            _exigir_entero(leido[nombre], valor)
    elif isinstance(escrito, list) and isinstance(leido, list):
        for uno, otro in zip(leido, escrito, strict=False):
            _exigir_entero(uno, otro)


def _leer_definiciones(datos: dict[str, Any], caseras: Clases) -> dict[str, Any]:
    """The fields of a game that can hold house rules or conditions."""
    leidas = {n: _leer_constante(json.dumps(datos[n]), tipo, caseras) for n, tipo in _CONSTANTES.items() if n in datos}
    if datos.get("desenlace"):
        leidas["desenlace"] = LECTOR.structure(_con_caseras(json.dumps(datos["desenlace"]), caseras), Desenlace)
    return leidas


def _leer_juego(datos: dict[str, Any], clase: type[Juego], caseras: Clases) -> Juego:
    juego = LECTOR.structure(datos | _leer_definiciones(datos, caseras), clase)
    _exigir_entero(datos, _escribir_posicion(juego))
    exigir_coherente(juego)
    return juego


def _leer_cambios(datos: dict[str, Any], base: Juego, caseras: Clases) -> Juego:
    """Another game of the save, from what differs."""
    tipos: dict[str, Any] = {campo.alias: campo.type for campo in attrs.fields(type(base))}
    fichas = {b: [base._fichas[p] if isinstance(p, str) else p for p in datos[b]] for b in datos.keys() & _BANDOS}
    leidas = _leer_definiciones(datos, caseras)
    cambios = {n: LECTOR.structure(valor, tipos[n]) for n, valor in (datos | fichas).items() if n not in leidas}
    juego = attrs.evolve(base, **cambios, **leidas)
    _exigir_entero(datos, _escribir_posicion(juego, base))
    exigir_coherente(juego, con_salas=not _CONSTANTES.keys().isdisjoint(datos))
    return juego


def _leer_partida(datos: dict[str, Any], juego: Juego, caseras: Clases) -> Partida:
    _exigir_entero(datos, {campo.alias: None for campo in attrs.fields(Partida) if campo.alias != "juego"})
    puntos = {int(numero): _leer_cambios(cambios, juego, caseras) for numero, cambios in datos.pop("puntos").items()}
    filas = LECTOR.structure(datos["registro"], tuple[tuple[str | None, str, tuple[int, ...], bool], ...])
    registro = Registro.de(Jugada(*fila, puntos.get(numero)) for numero, fila in enumerate(filas, 1))
    partes = {"juego": juego, "inicio": _leer_cambios(datos["inicio"], juego, caseras), "registro": registro}
    partida = LECTOR.structure(datos | partes, Partida)
    exigir_tirada_posible(juego, partida.tirada)
    return partida


def _leer(texto: str | bytes, caseras: Clases) -> Juego | Partida:
    if len(texto) > MAX_CARACTERES:
        raise ValorInvalido("demasiado-largo", limite=MAX_CARACTERES)
    try:
        datos = json.loads(texto.lstrip("\ufeff") if isinstance(texto, str) else texto, object_hook=_en_su_orden)
    except ValueError as error:
        raise ValorInvalido("json-mal-formado", causa=error) from None
    if not isinstance(datos, dict) or "formato" not in datos or datos.get("tipo") not in tuple(_JUEGOS):
        raise ErrorDeGuardado("no-es-guardado", tipo="laberinto")
    if type(datos["formato"]) is not int or not 1 <= datos["formato"] <= FORMATO:
        raise ErrorDeGuardado("formato-desconocido", valor=datos["formato"], formato=FORMATO)
    exigir_poco_anidado(datos)
    for formato in range(datos["formato"], FORMATO):
        datos = MIGRACIONES[formato](datos)
    juego = _leer_juego(datos["juego"], _JUEGOS[datos["tipo"]], caseras)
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
    clases = _por_nombre(a_secuencia("caseras", caseras))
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
