"""Checking any content file without playing it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from ..errores import ErrorDeArchivo, Problema, ValorInvalido
from ..modelo.casera import Casera
from ..modelo.conversion import nombre_de_clave
from ..modelo.tabla import rango
from ..motor.montaje import DE_SERIE, catalogo_de
from .documento import CLAVES, OPCIONES, Documento
from .escenarios import leer_todo
from .fichas import cargar_corte, es_una_ficha
from .tablas import cargar_tabla
from .texto import Archivo, analizar_toml, leer_archivo

_DE_TABLAS = (".csv", ".tsv", ".txt", ".md", ".markdown", ".json")


def validar(ruta: Archivo, *, titulo: str | None = None, caseras: Iterable[Casera] = ()) -> tuple[Problema, ...]:
    """Every error and warning in a scenario, a rules file, a bestiary, a court, a sheet or a table."""
    try:
        texto = leer_archivo(ruta)
        if Path(ruta).suffix.lower() in _DE_TABLAS:
            return _de_tabla(ruta, titulo)
        datos = analizar_toml(texto, str(ruta))
        claves = set(map(nombre_de_clave, datos))
        if claves & {"dados", "filas"} or any(re.match(r"\W*\d", nombre) for nombre in claves):
            return _de_tabla(ruta, titulo)
        if es_una_ficha(datos):
            cargar_corte(ruta)
            return ()
        con_salas = bool(claves & {"salas", "region", "objetivo"})
        documento = Documento(
            texto, Path(ruta), catalogo_de(DE_SERIE), claves=CLAVES if con_salas else (*CLAVES, *OPCIONES)
        )
        leer_todo(documento, caseras, con_salas=con_salas)
        return documento.problemas()
    except ErrorDeArchivo as error:
        return error.problemas


def _de_tabla(ruta: Archivo, titulo: str | None) -> tuple[Problema, ...]:
    inertes = tuple(rango(f.desde, f.hasta) for f in cargar_tabla(ruta, titulo=titulo).filas if not f.efectos)
    return (Problema(ValorInvalido("filas-sin-efectos", filas=inertes), str(ruta), aviso=True),) if inertes else ()
