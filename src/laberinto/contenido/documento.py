"""A content file and those that it includes, merged, remembering where each part came from."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import fields

from ..errores import ErrorDeArchivo, ErrorDeLaberinto, Problema, ValorInvalido
from ..modelo.base import buscar
from ..modelo.catalogo import Catalogo
from ..modelo.conversion import Ruta, escribir_ruta
from ..modelo.definiciones import SECCIONES, Lectura
from ..modelo.tabla import Tabla
from ..reglas import Reglas
from .tablas import cargar_tabla
from .texto import MAX_BYTES, analizar_toml, leer_archivo

FORMATO = 1
MAX_ARCHIVOS = 50
MAX_PROBLEMAS = 100

OPCIONES = ("base", *(campo.name for campo in fields(Reglas) if campo.metadata))
DE_CORTE = ("corte", "representante", "formacion", "rasgos")
DE_ESCENARIO = ("nombre", "descripcion", "region", "objetivo", "salas")
CLAVES = ("formato", "incluir", "reglas", *DE_CORTE, *DE_ESCENARIO, *SECCIONES)
_POR_ID = (*SECCIONES, "salas", "reglas", "formacion", "rasgos")


def exigir_formato(datos: dict[str, Any], archivo: str | None) -> None:
    """Take the format's number out of the data, refusing one that this release does not know."""
    formato = datos.pop(buscar("formato", datos) or "formato", FORMATO)
    if type(formato) is not int or formato != FORMATO:
        error = ValorInvalido("formato-desconocido", valor=formato, formato=FORMATO)
        raise ErrorDeArchivo.de([Problema(error, archivo, clave="formato")])


class Documento(Lectura):
    """``datos`` holds the merged keys. A file wins over those that it includes, and a later one over an earlier."""

    def __init__(self, texto: str, ruta: Path | None, base: Catalogo, *, claves: tuple[str, ...] = CLAVES) -> None:
        super().__init__(base)
        self.archivo = None if ruta is None else str(ruta)
        self.datos: dict[str, Any] = {}
        self.incompleto = False  # an include failed, so names that it defines may be missing
        self._problemas: list[Problema] = []
        self._origenes: dict[Ruta, tuple[str | None, Ruta]] = {}
        self._carpeta = ruta and ruta.resolve().parent
        self._claves = claves
        self._leidos: set[Path] = set()
        self._tamano = 0
        self._fundir(analizar_toml(texto, self.archivo), ruta, ())

    def anotar(self, ruta: Ruta, error: ErrorDeLaberinto, *, aviso: bool = False) -> None:
        """Record a problem at a key of the merged data."""
        prefijo = next((ruta[:n] for n in (2, 1) if ruta[:n] in self._origenes), ())
        archivo, original = self._origenes.get(prefijo, (self.archivo, ()))
        clave = escribir_ruta((*original, *ruta[len(prefijo) :]))
        self._problemas.append(Problema(error, archivo, clave=clave or None, aviso=aviso))

    def es_secuela(self, error: ErrorDeLaberinto) -> bool:
        return super().es_secuela(error) or (self.incompleto and error.codigo == "no-definido")

    def problemas(self) -> tuple[Problema, ...]:
        for ruta, error in self.fallos:
            self.anotar(ruta, error)
        self.fallos.clear()
        todos = sorted(self._problemas, key=lambda problema: problema.aviso)
        if len(todos) > MAX_PROBLEMAS:
            resto = ValorInvalido("mas-problemas", cuantos=len(todos) - MAX_PROBLEMAS)
            todos[MAX_PROBLEMAS:] = [Problema(resto, self.archivo, aviso=todos[MAX_PROBLEMAS].aviso)]
        return tuple(todos)

    def exigir_sin_errores(self) -> None:
        if errores := [problema for problema in self.problemas() if not problema.aviso]:
            raise ErrorDeArchivo.de(errores)

    def _fundir(self, crudo: dict[str, Any], ruta: Path | None, pila: tuple[Path, ...]) -> None:
        archivo, local = None if ruta is None else str(ruta), Lectura(self.base)
        datos = local.claves((), crudo, self._claves)
        exigir_formato(datos, archivo)
        for nombre in local.valor(("incluir",), datos.pop("incluir", []), tuple[str, ...]) or ():
            self._incluir(local, nombre, ruta, pila)
        sueltas = {nombre: datos.pop(nombre) for nombre in OPCIONES if nombre in datos}
        if "reglas" in datos or sueltas:
            datos["reglas"] = local.claves(("reglas",), datos.get("reglas", {}), OPCIONES) | sueltas
        for nombre, valor in datos.items():
            if nombre == "tablas" and isinstance(valor, dict):
                valor = {id: t for id, uno in valor.items() if (t := self._tabla(local, id, uno, ruta)) is not None}  # noqa: PLW2901
            self._poner(nombre, valor, archivo)
        self._problemas += [
            Problema(error, archivo, clave=escribir_ruta(donde) or None) for donde, error in local.fallos
        ]

    def _poner(self, nombre: str, valor: Any, archivo: str | None) -> None:
        antes = self.datos.get(nombre)
        if nombre in _POR_ID and isinstance(valor, dict):
            self.datos[nombre] = (antes if isinstance(antes, dict) else {}) | valor
            self._origenes |= {(nombre, id): (archivo, (nombre, id)) for id in valor}
        elif nombre == "corte" and isinstance(valor, list):
            antes = antes if isinstance(antes, list) else []
            self._origenes |= {(nombre, len(antes) + i): (archivo, (nombre, i)) for i in range(len(valor))}
            self.datos[nombre] = antes + valor
        else:
            self.datos[nombre] = valor
            self._origenes[nombre,] = archivo, (nombre,)

    def _resolver(self, nombre: str, desde: Path | None) -> Path:
        """Where a named file is, if it is inside the folder of the first one, links and all."""
        if desde is None or self._carpeta is None:
            raise ValorInvalido("incluir-sin-archivo", valor=nombre)
        ruta = desde.parent / nombre.replace("\\", "/")
        try:
            dentro = ruta.resolve().is_relative_to(self._carpeta)
        except (OSError, ValueError, RuntimeError):
            dentro = False
        if not dentro:
            raise ValorInvalido("incluir-fuera", valor=nombre)
        return ruta

    def _contar(self, ruta: Path) -> None:
        self._leidos.add(ruta.resolve())
        self._tamano += len(leer_archivo(ruta))
        if len(self._leidos) > MAX_ARCHIVOS or self._tamano > 2 * MAX_BYTES:
            error = ValorInvalido("demasiados-archivos", limite=MAX_ARCHIVOS, tamano=2 * MAX_BYTES)
            raise _Demasiado.de([Problema(error, self.archivo, clave="incluir")])

    def _incluir(self, local: Lectura, nombre: str, desde: Path | None, pila: tuple[Path, ...]) -> None:
        try:
            ruta = self._resolver(nombre, desde)
            pila = (*pila, (desde or ruta).resolve())
            if ruta.resolve() in pila:
                local.fallos.append(
                    (("incluir",), ValorInvalido("incluir-en-bucle", cadena=(*(p.name for p in pila), ruta.name)))
                )
            elif ruta.resolve() not in self._leidos:
                self._contar(ruta)
                self._fundir(analizar_toml(leer_archivo(ruta), str(ruta)), ruta, pila)
        except ErrorDeLaberinto as error:
            self.incompleto = True
            self._fallo_de_archivo(local, ("incluir",), error)

    def _tabla(self, local: Lectura, id: str, datos: object, desde: Path | None) -> Tabla | object | None:
        """A table given as a file's name, or as ``{archivo = "…", titulo = "…"}``, is read here."""
        if isinstance(datos, Mapping) and buscar("archivo", datos):
            cita = local.claves(("tablas", id), datos, ("archivo", "titulo"))
        elif isinstance(datos, str):
            cita = {"archivo": datos}
        else:
            return datos
        try:
            ruta = self._resolver(str(cita.get("archivo")), desde)
            self._contar(ruta)
            return cargar_tabla(ruta, titulo=str(cita["titulo"]) if "titulo" in cita else None)
        except ErrorDeLaberinto as error:
            self.rotos.add(id)
            self._fallo_de_archivo(local, ("tablas", id), error)
            return None

    def _fallo_de_archivo(self, local: Lectura, ruta: Ruta, error: ErrorDeLaberinto) -> None:
        if isinstance(error, _Demasiado):
            raise error
        if isinstance(error, ErrorDeArchivo):
            self._problemas += error.problemas
        else:
            local.fallos.append((ruta, error))


class _Demasiado(ErrorDeArchivo):
    """Past the limit on files: stop reading at once."""
