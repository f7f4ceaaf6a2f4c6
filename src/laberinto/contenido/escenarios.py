"""Reading scenarios, rules and courts from content files."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve, fields

from ..base import campos
from ..base.nombres import buscar, clave, parecido
from ..base.vocabulario import Zona
from ..definiciones.lectura import SECCIONES, DemasiadosFallos
from ..errores import ValorInvalido
from ..estados.catalogo import reunir
from ..fichas.conversion import Ruta
from ..fichas.personaje import Personaje
from ..laberinto.escenario import Escenario, Sala, censar
from ..modelo.casera import Casera
from ..modelo.catalogo import Catalogo
from ..modelo.corte import ZONAS_DE_LA_CORTE, Corte
from ..reglas import POR_DEFECTO, Reglas
from .documento import CON_OPCIONES, Documento
from .revision import Revision
from .salas import leer_salas
from .texto import Archivo, Toml, analizar_toml, leer_archivo

_BASES: dict[str, Callable[..., Reglas]] = {"completa": Reglas, "meikyuu": Reglas.meikyuu, "marca": Reglas.marca}


def cargar_escenario(ruta: Archivo, *, caseras: Iterable[Casera] = ()) -> Escenario:
    """Read a scenario file, and those that it includes. `ErrorDeArchivo` lists all that is wrong.

    ``caseras`` are house rules to play it with, which its effects may then name.
    """
    return _escenario(Documento(analizar_toml(leer_archivo(ruta), str(ruta)), Path(ruta)), caseras)


def leer_escenario(texto: str | bytes, *, caseras: Iterable[Casera] = ()) -> Escenario:
    """Read a scenario from text or from an upload's bytes, which can include no file."""
    return _escenario(Documento(analizar_toml(texto), None), caseras)


def cargar_reglas(ruta: Archivo, *, caseras: Iterable[Casera] = ()) -> Reglas:
    """Read a file of options and definitions, and add these house rules to it."""
    return _solo_reglas(analizar_toml(leer_archivo(ruta), str(ruta)), Path(ruta), caseras)


def leer_reglas(texto: str | bytes, *, caseras: Iterable[Casera] = ()) -> Reglas:
    """Read options and definitions from text or from an upload's bytes, which can include no file."""
    return _solo_reglas(analizar_toml(texto), None, caseras)


def _escenario(documento: Documento, caseras: Iterable[Casera]) -> Escenario:
    escenario = leer_todo(documento, caseras, con_salas=True).escenario
    documento.exigir_sin_errores()
    assert escenario is not None
    return escenario


def _solo_reglas(datos: Toml, ruta: Path | None, caseras: Iterable[Casera]) -> Reglas:
    documento = Documento(datos, ruta, claves=CON_OPCIONES)
    reglas = leer_todo(documento, caseras).reglas
    documento.exigir_sin_errores()
    return evolve(reglas, **{seccion.name: getattr(documento.propio, seccion.name) for seccion in fields(Catalogo)})


class Leido(NamedTuple):
    """What a document holds. It is only good if the document has no errors."""

    escenario: Escenario | None = None
    reglas: Reglas = POR_DEFECTO
    corte: Corte = Corte()


def leer_todo(
    documento: Documento, caseras: Iterable[Casera] = (), *, con_salas: bool = False, cerrado: bool = True
) -> Leido:
    """Read every part of a document, noting its problems."""
    if not documento.cortado:
        with suppress(DemasiadosFallos):
            return _leer_todo(documento, caseras, con_salas=con_salas, cerrado=cerrado)
    return Leido()


def _leer_todo(documento: Documento, caseras: Iterable[Casera], *, con_salas: bool, cerrado: bool) -> Leido:
    datos = documento.datos
    cabecera = _cabecera(documento)
    documento.definiciones(datos)
    reglas = evolve(_reglas(documento), caseras=caseras)
    catalogo = reunir(reglas, documento.propio)
    fichas = _fichas(documento)
    corte = _corte(documento, fichas.values())
    salas: dict[str, Sala] = {}
    objetivo: tuple[str, ...] = ()
    if con_salas or "salas" in datos or "objetivo" in datos:
        salas, objetivo = leer_salas(documento, catalogo.monstruos, {})
        monstruos = {clave(f"{tipo}-{n}") for unos in censar(salas).values() for tipo, n in unos}
        for lugar, ficha in fichas.items():
            if clave(ficha.id) in monstruos:
                documento.fallar(("corte", lugar, "id"), ValorInvalido("id-repetido", valor=ficha.id))
    Revision(documento, catalogo, reglas, fichas, salas, cerrado=cerrado).revisar(corte)
    if not salas or documento.fallos:
        return Leido(None, reglas, corte)
    propias = reglas if "reglas" in datos or reglas.caseras else None
    escenario = Escenario(
        salas=salas, objetivo=objetivo, corte=corte, reglas=propias, catalogo=documento.propio, **cabecera
    )
    return Leido(escenario, reglas, corte)


def leer_fragmento(texto: str, escenario: Escenario, catalogo: Catalogo) -> tuple[dict[str, Sala], Catalogo]:
    """New rooms, which may join those of the scenario, and new definitions."""
    documento = Documento(analizar_toml(texto), None, catalogo, claves=("formato", "salas", *SECCIONES))
    salas: dict[str, Sala] = {}
    with suppress(DemasiadosFallos):
        documento.definiciones(documento.datos)
        catalogo |= documento.propio
        salas, _ = leer_salas(documento, catalogo.monstruos, escenario.salas)
        Revision(documento, catalogo, POR_DEFECTO, {}, salas, ya_existen=escenario.salas, cerrado=False).revisar(
            Corte()
        )
    documento.exigir_sin_errores()
    return salas, documento.propio


def _cabecera(documento: Documento) -> dict[str, Any]:
    cabecera = {}
    for campo in fields(Escenario):
        if campo.name in ("nombre", "descripcion", "region") and campo.name in documento.datos and campo.validator:
            cabecera[campo.name] = texto = documento.valor((campo.name,), documento.datos[campo.name], str)
            documento.intentar((campo.name,), campo.validator, None, campo, texto or "")
    return cabecera


def _reglas(documento: Documento) -> Reglas:
    opciones = dict(documento.datos.get("reglas", {}))
    nombre = documento.valor(("reglas", "base"), opciones.pop("base", "completa"), str)
    base = "completa" if nombre is None else buscar(nombre, _BASES)
    if base is None:
        error = ValorInvalido("no-es-opcion", valor=nombre, opciones=tuple(_BASES), parecido=parecido(nombre, _BASES))
        documento.fallar(("reglas", "base"), error)
    leidas = documento.rescatar(("reglas",), opciones, Reglas) or POR_DEFECTO
    return _BASES[base or "completa"](**{opcion: getattr(leidas, opcion) for opcion in opciones})


def _fichas(documento: Documento) -> dict[int, Personaje]:
    """The members that could be read, by their place in the file."""
    fichas: dict[int, Personaje] = {}
    vistos: set[str] = set()
    for lugar, datos in enumerate(documento.datos.get("corte", [])):
        if (ficha := documento.personaje(("corte", lugar), datos)) is None:
            documento.lagunas.add("corte")
        elif clave(ficha.id) in vistos:
            documento.fallar(("corte", lugar, "id"), ValorInvalido("id-repetido", valor=ficha.id))
        else:
            fichas[lugar] = ficha
            vistos.add(clave(ficha.id))
    return fichas


def _corte(documento: Documento, miembros: Iterable[Personaje]) -> Corte:
    datos, corte = documento.datos, Corte(miembros)
    ids = {clave(miembro.id): miembro.id for miembro in corte}

    def miembro(ruta: Ruta, nombre: str | None) -> str | None:
        if nombre is not None and clave(nombre) not in ids and "corte" not in documento.lagunas:
            error = ValorInvalido("personaje-desconocido", valor=nombre, parecido=parecido(nombre, ids.values()))
            documento.fallar(ruta, error)
        return ids.get(clave(nombre or ""))

    partes: dict[str, Any] = {"miembros": corte.miembros, "formacion": {}, "rasgos": datos.get("rasgos", {})}
    if "representante" in datos:
        ruta: Ruta = ("representante",)
        partes["representante"] = miembro(ruta, documento.valor(ruta, datos["representante"], str))
    formacion: Mapping[str, object] = datos.get("formacion", {})
    documento.intentar(("formacion",), campos.exigir_distintos, formacion)
    for nombre, escrita in formacion.items():
        ruta = ("formacion", nombre)
        id, zona = miembro(ruta, nombre), documento.valor(ruta, escrita, Zona)
        if zona is not None and zona not in ZONAS_DE_LA_CORTE:
            documento.fallar(ruta, ValorInvalido("no-es-opcion", valor=zona, opciones=ZONAS_DE_LA_CORTE))
        elif id and zona is not None:
            partes["formacion"][id] = zona
    return documento.rescatar((), partes, Corte) or corte
