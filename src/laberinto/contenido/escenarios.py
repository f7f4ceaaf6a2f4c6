"""Reading scenarios, rules and courts from content files."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import evolve, fields

from ..errores import ValorInvalido
from ..modelo import campos
from ..modelo.base import buscar, clave, parecido
from ..modelo.casera import Casera
from ..modelo.catalogo import Catalogo
from ..modelo.conversion import Ruta, no_es
from ..modelo.definiciones import SECCIONES
from ..modelo.escenario import MAX_SALAS, Detalle, Escenario, Sala, censo, defectos
from ..modelo.personaje import MAX_PERSONAJES, Corte
from ..modelo.trampa import Trampa
from ..modelo.vocabulario import Lugar
from ..motor.montaje import DE_SERIE, catalogo_de, reunir
from ..reglas import Reglas
from .documento import CLAVES, MAX_PROBLEMAS, OPCIONES, Documento
from .revision import revisar
from .texto import Archivo, leer_archivo

MAX_MONSTRUOS = 50_000

_BASES: dict[str, Callable[..., Reglas]] = {"completa": Reglas, "meikyuu": Reglas.meikyuu, "marca": Reglas.marca}


def cargar_escenario(ruta: Archivo, *, caseras: Iterable[Casera] = ()) -> Escenario:
    """Read a scenario file, and those that it includes. `ErrorDeArchivo` lists all that is wrong.

    ``caseras`` are house rules to play it with, which its effects may then name.
    """
    return _escenario(Documento(leer_archivo(ruta), Path(ruta), catalogo_de(DE_SERIE)), caseras)


def leer_escenario(texto: str, *, caseras: Iterable[Casera] = ()) -> Escenario:
    """Read a scenario from text, which can include no file."""
    return _escenario(Documento(texto, None, catalogo_de(DE_SERIE)), caseras)


def cargar_reglas(ruta: Archivo, *, caseras: Iterable[Casera] = ()) -> Reglas:
    """Read a file of options and definitions, and add these house rules to it."""
    return _solo_reglas(leer_archivo(ruta), Path(ruta), caseras)


def leer_reglas(texto: str, *, caseras: Iterable[Casera] = ()) -> Reglas:
    """Read options and definitions from text, which can include no file."""
    return _solo_reglas(texto, None, caseras)


def _escenario(documento: Documento, caseras: Iterable[Casera]) -> Escenario:
    escenario = leer_todo(documento, caseras, con_salas=True)[0]
    documento.exigir_sin_errores()
    assert escenario is not None
    return escenario


def _solo_reglas(texto: str, ruta: Path | None, caseras: Iterable[Casera]) -> Reglas:
    documento = Documento(texto, ruta, catalogo_de(DE_SERIE), claves=(*CLAVES, *OPCIONES))
    _, reglas, _ = leer_todo(documento, caseras)
    documento.exigir_sin_errores()
    return evolve(reglas, **{seccion.name: getattr(documento.propio, seccion.name) for seccion in fields(Catalogo)})


def leer_todo(
    documento: Documento, caseras: Iterable[Casera] = (), *, con_salas: bool = False, cerrado: bool = True
) -> tuple[Escenario | None, Reglas, Corte]:
    """Read every part of a document, noting its problems. There is a scenario only if it has none."""
    datos = documento.datos
    documento.definiciones(datos)
    reglas, corte = evolve(_reglas(documento), caseras=caseras), _corte(documento)
    catalogo = reunir(reglas, documento.propio)
    cabecera = {
        nombre: documento.valor((nombre,), datos[nombre], str)
        for nombre in ("nombre", "descripcion", "region")
        if nombre in datos
    }
    salas: dict[str, Sala] = {}
    objetivo: tuple[str, ...] = ()
    if con_salas or "salas" in datos:
        objetivo = documento.valor(("objetivo",), datos.get("objetivo", []), tuple[str, ...]) or ()
        salas, objetivo = _salas(documento, {}, catalogo, objetivo)
        ids = [*(miembro.id for miembro in corte), *(f"{t}-{n}" for unos in censo(salas).values() for t, n in unos)]
        documento.intentar(("corte",), campos.exigir_distintos, ids)
    revisar(documento, catalogo, reglas, corte, salas, cerrado=cerrado)
    if not salas or any(not problema.aviso for problema in documento.problemas()):
        return None, reglas, corte
    propias = reglas if "reglas" in datos or reglas.caseras else None
    partes: dict[str, Any] = {
        "salas": salas,
        "objetivo": objetivo,
        "corte": corte,
        "reglas": propias,
        "catalogo": documento.propio,
    }
    return documento.intentar((), lambda: Escenario(**partes, **cabecera)), reglas, corte  # type: ignore[arg-type]


def leer_fragmento(texto: str, escenario: Escenario, catalogo: Catalogo) -> tuple[dict[str, Sala], Catalogo]:
    """New rooms, which may join those of the scenario, and new definitions."""
    documento = Documento(texto, None, catalogo, claves=("formato", "salas", *SECCIONES))
    documento.definiciones(documento.datos)
    catalogo |= documento.propio
    salas, _ = _salas(documento, escenario.salas, catalogo, ())
    revisar(documento, catalogo, DE_SERIE, Corte(), salas, ya_existen=escenario.salas, cerrado=False)
    documento.exigir_sin_errores()
    return salas, documento.propio


def _reglas(documento: Documento) -> Reglas:
    opciones = dict(documento.datos.get("reglas", {}))
    nombre = opciones.pop("base", "completa")
    if not (base := buscar(str(nombre), _BASES)):
        error = ValorInvalido("no-es-opcion", valor=nombre, opciones=tuple(_BASES), parecido=parecido(nombre, _BASES))
        documento.fallos.append((("reglas", "base"), error))
    leidas = documento.valor(("reglas",), opciones, Reglas)
    return _BASES[base or "completa"](**{opcion: getattr(leidas, opcion) for opcion in opciones} if leidas else {})


def _corte(documento: Documento) -> Corte:
    fichas = documento.datos.get("corte", [])
    if not isinstance(fichas, list) or len(fichas) > MAX_PERSONAJES:
        documento.fallos.append((("corte",), ValorInvalido("corte-mal-escrita", limite=MAX_PERSONAJES)))
        return Corte()
    miembros = [documento.personaje(("corte", lugar), ficha) for lugar, ficha in enumerate(fichas)]
    if None in miembros:
        return Corte()
    ids = [miembro.id for miembro in miembros if miembro]
    resto: dict[str, Any] = {
        nombre: documento.datos[nombre]
        for nombre in ("representante", "formacion", "rasgos")
        if nombre in documento.datos
    }
    if isinstance(representante := resto.get("representante"), str):
        resto["representante"] = buscar(representante, ids) or representante
    if isinstance(formacion := resto.get("formacion"), dict):
        resto["formacion"] = dict(zip([buscar(id, ids) or id for id in formacion], formacion.values(), strict=True))
    return documento.valor((), {"miembros": miembros, **resto}, Corte) or Corte()


def _salas(
    documento: Documento, ya_existen: Mapping[str, Sala], catalogo: Catalogo, objetivo: tuple[str, ...]
) -> tuple[dict[str, Sala], tuple[str, ...]]:
    crudas = documento.datos.get("salas", {})
    if isinstance(crudas, dict) and len(crudas) > MAX_SALAS:
        documento.fallos.append((("salas",), ValorInvalido("demasiadas-salas", limite=MAX_SALAS)))
        return {}, ()
    ids = [*ya_existen, *(crudas if isinstance(crudas, dict) else ())]
    documento.intentar(("salas",), campos.exigir_distintos, ids)
    escritas = {clave(id): id for id in ids}
    salas = documento.por_id(("salas",), crudas, lambda ruta, datos: _sala(documento, ruta, datos, escritas, catalogo))
    objetivo = tuple(escritas.get(clave(id), id) for id in objetivo)
    if sum(sum(sala.monstruos.values()) for sala in salas.values()) > MAX_MONSTRUOS:
        documento.fallos.append((("salas",), ValorInvalido("demasiados-personajes", limite=MAX_MONSTRUOS)))
        return {}, ()
    if isinstance(crudas, dict) and len(salas) == len(crudas):
        documento.fallos += islice(defectos({**ya_existen, **salas}, objetivo), MAX_PROBLEMAS + 1)
    return salas, objetivo


def _sala(
    documento: Documento, ruta: Ruta, datos: object, escritas: Mapping[str, str], catalogo: Catalogo
) -> Sala | None:
    """A room. Keys that are wrong are noted and left out, so that the map can still be checked."""
    if not isinstance(datos, Mapping):
        documento.fallos.append((ruta, no_es(datos, "se-esperaba-tabla")))
        return None
    sala = documento.claves(ruta, datos, [campo.name for campo in fields(Sala)])
    sala["trampas"] = documento.lista((*ruta, "trampas"), sala.get("trampas", []), "trampas", Trampa)
    sala["detalles"] = documento.por_id(
        (*ruta, "detalles"), sala.get("detalles", {}), lambda r, d: documento.valor(r, d, Detalle)
    )
    antes = len(documento.fallos)
    if (leida := documento.valor(ruta, sala, Sala)) is None:
        malas = {donde[len(ruta)] for donde, _ in documento.fallos[antes:] if len(donde) > len(ruta)}
        if (
            "id" in malas
            or not malas
            or (leida := documento.valor(ruta, {k: v for k, v in sala.items() if k not in malas}, Sala)) is None
        ):
            return None
        if "entrada" in malas:
            leida = evolve(leida, entrada=True)

    def sala_escrita(id: str) -> str:
        return escritas.get(clave(id), id)

    def tipo_escrito(id: str) -> str:
        return buscar(id, catalogo.monstruos) or id

    sitios: dict[Lugar, Callable[[str], str]] = {
        Lugar.CORREDOR: sala_escrita,
        Lugar.OBJETO: lambda id: buscar(id, leida.detalles) or id,
    }
    documento.intentar((*ruta, "monstruos"), campos.exigir_distintos, leida.monstruos)
    return evolve(
        leida,
        corredores=map(sala_escrita, leida.corredores),
        salidas=map(sala_escrita, leida.salidas),
        monstruos={tipo_escrito(tipo): cuantos for tipo, cuantos in leida.monstruos.items()},
        zonas={tipo_escrito(quien): zona for quien, zona in leida.zonas.items()},
        jefe=leida.jefe and tipo_escrito(leida.jefe),
        trampas=[evolve(t, en=sitios[t.lugar](t.en)) if t.en and t.lugar in sitios else t for t in leida.trampas],
    )
