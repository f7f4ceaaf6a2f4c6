"""Definitions and character sheets as a content file has them, where things are named by id."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import attrs
from cattrs.errors import BaseValidationError

from ..errores import ErrorDeLaberinto, ValorInvalido
from .base import buscar, parecido
from .catalogo import Catalogo, hallar
from .conversion import LECTOR, Fallo, Ruta, a_datos, con_claves_llanas, fallos_de, no_es, nombre_de_clave
from .estado import Estado
from .objetos import Arma, Habilidad, Objeto
from .personaje import Personaje
from .rangos import Renglon, armar_tabla
from .tabla import Tabla
from .trampa import Trampa

T = TypeVar("T")

SECCIONES = ("armas", "objetos", "habilidades", "trampas", "estados", "monstruos", "tablas")
# A monster's own attack can be written on its sheet with these keys of a weapon.
DEL_ATAQUE = ("dano", "alcance", "alcance_minimo", "a_distancia", "al_acertar")
_DE_FILA = ("rango", "desde", "hasta", "texto", "efectos")


class Lectura:
    """Reads plain data against a catalogue that grows as it goes, and keeps every fault."""

    def __init__(self, base: Catalogo) -> None:
        self.base = base
        self.propio = Catalogo()
        self.fallos: list[Fallo] = []
        self.rotos: set[str] = set()  # ids whose definition failed: naming one is not a second fault

    def intentar(self, ruta: Ruta, leer: Callable[..., T], *argumentos: Any) -> T | None:
        try:
            return leer(*argumentos)
        except (ErrorDeLaberinto, BaseValidationError) as error:
            self.fallos += [(r, e) for r, e in fallos_de(error, ruta) if not self.es_secuela(e)]
            return None

    def es_secuela(self, error: ErrorDeLaberinto) -> bool:
        return error.codigo == "no-definido" and nombre_de_clave(error.datos["valor"]) in self.rotos

    def valor(self, ruta: Ruta, datos: object, tipo: type[T]) -> T | None:
        return self.intentar(ruta, LECTOR.structure, datos, tipo)

    def claves(self, ruta: Ruta, datos: object, validas: Iterable[str] | None = None) -> dict[str, Any]:
        """A table with its keys normalised, and without those that are not valid."""
        llanas = self.intentar(ruta, con_claves_llanas, datos) or {}
        for sobra in [] if validas is None else [nombre for nombre in llanas if nombre not in validas]:
            cerca = parecido(sobra, validas or ())
            self.fallos.append(
                ((*ruta, sobra), ValorInvalido("clave-desconocida", parecido=cerca, opciones=tuple(validas or ())))
            )
            del llanas[sobra]
        return llanas

    def por_id(self, ruta: Ruta, datos: object, leer: Callable[[Ruta, Any], T | None]) -> dict[str, T]:
        """A table of things, each under its id."""
        if not isinstance(datos, Mapping):
            self.fallos.append((ruta, no_es(datos, "se-esperaba-tabla")))
            return {}
        leidos = {}
        for id, uno in datos.items():
            if isinstance(uno, Mapping) and uno.get("id", id) != id:
                self.fallos.append(((*ruta, id, "id"), ValorInvalido("id-distinto", valor=uno["id"], id=id)))
            if (leido := leer((*ruta, id), {**uno, "id": id} if isinstance(uno, Mapping) else uno)) is None:
                self.rotos.add(nombre_de_clave(id))
            else:
                leidos[id] = leido
        return leidos

    def definiciones(self, datos: Mapping[str, Any], ruta: Ruta = ()) -> Catalogo:
        """Read the sections of a file that define things, and return those definitions alone."""
        lectores: dict[str, Callable[[Ruta, Any], Any]] = {
            "armas": lambda r, d: self.valor(r, d, Arma),
            "objetos": lambda r, d: self.valor(r, d, Objeto),
            "habilidades": lambda r, d: self.valor(r, d, Habilidad),
            "trampas": lambda r, d: self.valor(r, d, Trampa),
            "estados": lambda r, d: self.valor(r, d, Estado),
            "monstruos": self.personaje,
            "tablas": self.tabla,
        }
        nuevas = Catalogo()
        for seccion in SECCIONES:
            leidos = self.por_id((*ruta, seccion), datos.get(seccion, {}), lectores[seccion])
            campo = "objetos" if seccion == "armas" else seccion
            for id in leidos.keys() & getattr(nuevas, campo).keys():
                self.fallos.append(((*ruta, seccion, id), ValorInvalido("id-repetido", valor=id)))
            parte = self.intentar((*ruta, seccion), lambda c=campo, v=leidos: Catalogo(**{c: v})) or Catalogo()
            nuevas, self.propio = nuevas | parte, self.propio | parte
        return nuevas

    def definido(self, seccion: str, id: str) -> Any:
        propias, de_serie = getattr(self.propio, seccion), getattr(self.base, seccion)
        if buscar(id, propias) is None and nombre_de_clave(id) in self.rotos:
            raise ValorInvalido("no-definido", valor=id, seccion=seccion)
        return hallar(propias if buscar(id, propias) else de_serie | propias, id, seccion)

    def lista(self, ruta: Ruta, datos: object, seccion: str, tipo: type[T]) -> list[T]:
        """Things named by id, defined in place, or named and then altered: ``{id = "foso", en = "…"}``."""
        if not isinstance(datos, list | str):
            self.fallos.append((ruta, no_es(datos, "se-esperaba-lista")))
            return []
        unos = enumerate([datos] if isinstance(datos, str) else datos)
        leidos = [self.intentar((*ruta, i), self._uno, uno, seccion, tipo) for i, uno in unos]
        return [leido for leido in leidos if leido is not None]

    def _uno(self, datos: object, seccion: str, tipo: type[T]) -> T:
        if isinstance(datos, str):
            return LECTOR.structure(self.definido(seccion, datos), tipo)
        propios = con_claves_llanas(datos)
        # Something that says what it is and does stands alone, whatever the catalogue calls by its id.
        if propios.pop("propio", False) is not True and isinstance(id := propios.get("id"), str):
            try:
                base = self.definido(seccion, id)
            except ValorInvalido:
                if tipo is Trampa and "efectos" not in propios:
                    raise
            else:
                propios = a_datos(base, breve=True) | propios | {"id": base.id}
        return LECTOR.structure(propios, tipo)

    def personaje(self, ruta: Ruta, datos: object) -> Personaje | None:
        validas = [*(str(campo.alias) for campo in attrs.fields(Personaje)), *DEL_ATAQUE, "ataque"]
        if not (ficha := self.claves(ruta, datos, validas)) and datos != {}:
            return None
        objetos = self.lista((*ruta, "objetos"), ficha.get("objetos", []), "objetos", Objeto)
        if ataque := {nombre: ficha.pop(nombre) for nombre in (*DEL_ATAQUE, "ataque") if nombre in ficha}:
            arma = {"id": "ataque", "nombre": ataque.pop("ataque", "Ataque"), "natural": True, **ataque}
            objetos = [*filter(None, [self.valor(ruta, arma, Arma)]), *objetos]
        habilidades = self.lista((*ruta, "habilidades"), ficha.get("habilidades", []), "habilidades", Habilidad)
        return self.valor(ruta, ficha | {"objetos": objetos, "habilidades": habilidades}, Personaje)

    def tabla(self, ruta: Ruta, datos: object) -> Tabla | None:
        """``dados`` and then either a key for each range, or a list of ``filas``."""
        if not isinstance(datos, Mapping):
            return datos if isinstance(datos, Tabla) else self.valor(ruta, datos, Tabla)
        antes, dados, filas = len(self.fallos), None, []
        for nombre, valor in datos.items():
            if nombre_de_clave(nombre) == "dados":
                dados = self.valor((*ruta, nombre), valor, str)
            elif nombre_de_clave(nombre) == "filas" and isinstance(valor, list):
                filas += [self._renglon((*ruta, nombre, i), None, fila) for i, fila in enumerate(valor)]
            elif nombre_de_clave(nombre) not in ("id", "nombre"):
                filas.append(self._renglon((*ruta, nombre), nombre, valor))
        if len(self.fallos) > antes:
            return None
        if isinstance(tabla := armar_tabla(dados, filas, ruta), Tabla):
            return tabla
        self.fallos += tabla
        return None

    def _renglon(self, ruta: Ruta, rango: str | None, datos: object) -> Renglon[Ruta]:
        fila = {"texto": datos} if isinstance(datos, str) else self.claves(ruta, datos, _DE_FILA[3 * bool(rango) :])
        if "desde" in fila:
            rango = f"{fila['desde']} a {fila.get('hasta', fila['desde'])}"
        texto = self.valor((*ruta, "texto"), fila.get("texto", ""), str)
        return Renglon(ruta, str(fila.get("rango", rango or "")), texto or "", fila.get("efectos", ""))
