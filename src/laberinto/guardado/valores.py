"""Any value as a save has it, with its house rules and its frames tagged."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from attrs import fields

from ..base.campos import exigir_tipo
from ..efectos import Efecto, de_texto
from ..errores import ErrorDeGuardado, ValorInvalido
from ..estados.condiciones import CLASES
from ..fichas.conversion import EscritorDeDatos, LectorDeDatos, es
from ..modelo.agenda import MARCOS, Marco
from ..modelo.casera import Casera

Clases = tuple[tuple[str, Any], ...]  # house rules by name

_ORDENADOS = ("monstruos", "detalles", "estados")  # a database may re-sort the keys of a JSON object


class _LectorDeGuardados(LectorDeDatos):
    def leer_efectos(self, texto: object) -> tuple[Efecto, ...]:
        return de_texto(self.structure(texto, str), guardado=True)

    def completar(self, clase: type, datos: dict[str, Any]) -> dict[str, Any]:
        """A missing field is what it declares for older saves, and never today's default.

        A house rule's may take its default, since it is not ours.
        """
        for campo in fields(clase):
            if campo.alias in datos:
                continue
            if "antes" in campo.metadata:
                datos[campo.alias] = escribir_valor(campo.metadata["antes"])
            elif clase.__module__.startswith("laberinto.") and not issubclass(clase, Casera):
                raise ValorInvalido("falta-clave", clave=campo.alias)
        return datos


_LECTOR, _ESCRITOR = _LectorDeGuardados(), EscritorDeDatos()
leer_valor, escribir_valor = _LECTOR.structure, _ESCRITOR.unstructure
_escritor_de = cache(_ESCRITOR.de_clase)


def _campos(valor: object) -> dict[str, Any]:
    clase: Any = type(valor)
    return _escritor_de(clase)(valor)


def _nombre(clase: type[Casera]) -> str:
    return f"laberinto.{clase.__name__}" if clase in CLASES else clase.__name__


def _escribir_casera(casera: Casera) -> dict[str, Any]:
    """Its name and fields, once it is sure that they will bring it back."""
    try:
        campos = json.loads(json.dumps(_campos(casera)))
        vuelve = leer_valor(campos, type(casera)) == casera
    except Exception:  # the fields are the user's, and can fail in any way
        vuelve = False
    if not vuelve:
        raise ErrorDeGuardado("casera-no-guardable", casera=type(casera).__name__)
    return {"$casera": _nombre(type(casera)), "campos": campos}


def _leer_marco(datos: Any, _: Any) -> Marco:
    campos = dict(exigir_tipo("agenda", datos, dict))
    if (etiqueta := str(campos.pop("marco", None))) not in MARCOS:
        raise ValorInvalido("no-es-opcion", valor=etiqueta, opciones=tuple(MARCOS))
    return leer_valor(campos, MARCOS[etiqueta])


_ESCRITOR.register_unstructure_hook(Casera, _escribir_casera)
_ESCRITOR.register_unstructure_hook(Marco, lambda marco: {"marco": marco.etiqueta, **_campos(marco)})
_LECTOR.register_structure_hook_func(es(Marco), _leer_marco)


def caseras_por_nombre(caseras: Iterable[Casera | type[Casera]]) -> Clases:
    clases: dict[str, type[Casera]] = {}
    for casera in (*CLASES, *caseras):
        clase = casera if isinstance(casera, type) else type(exigir_tipo("caseras", casera, Casera))
        if clases.setdefault(_nombre(clase), clase) is not clase:
            raise ErrorDeGuardado("caseras-homonimas", casera=clase.__name__)
    return tuple(clases.items())


def con_caseras(texto: str, caseras: Clases) -> Any:
    """The data of a text, with each house rule and condition already a value."""

    def revivir(datos: dict[str, Any]) -> object:
        if "$casera" not in datos:
            return datos
        if datos["$casera"] not in dict(caseras):
            raise ErrorDeGuardado("falta-casera", casera=datos["$casera"])
        return leer_valor(datos["campos"], dict(caseras)[datos["$casera"]])

    return json.loads(texto, object_hook=revivir)


def con_orden(datos: Any, nombre: str = "") -> Any:
    """The data, with a note of the order of each object where it decides who or what comes first."""
    if isinstance(datos, list | tuple):
        return [con_orden(dato) for dato in datos]
    if not isinstance(datos, dict) or "$casera" in datos:
        return datos
    orden = {"$orden": list(datos)} if nombre in _ORDENADOS and len(datos) > 1 else {}
    return {clave: con_orden(dato, clave) for clave, dato in datos.items()} | orden


def restaurar_orden(datos: dict[str, Any]) -> dict[str, Any]:
    if "$orden" not in datos:
        return datos
    orden = datos.pop("$orden")
    if sorted(orden) != sorted(datos):
        raise ErrorDeGuardado("guardado-danado", causa=ValorInvalido("guardado-incoherente", parte="$orden"))
    return {clave: datos[clave] for clave in orden}
