"""Any value as a save has it, with its house rules and its frames tagged."""

import json
from functools import cache
from typing import Any

from attrs import fields

from ..base.campos import exigir_tipo
from ..efectos import Efecto, de_texto
from ..errores import ErrorDeGuardado, ValorInvalido
from ..fichas.conversion import EscritorDeDatos, LectorDeDatos, es
from ..modelo.agenda import MARCOS, Marco
from ..modelo.casera import Casera
from ..modelo.identidad import id_de_casera
from ..tactica.tacticas import Tactica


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


def escribir_casera(casera: Casera) -> dict[str, Any]:
    """Its name and fields, once it is sure that they will bring it back."""
    try:
        campos = json.loads(json.dumps(_campos(casera)))
        vuelve = leer_valor(campos, type(casera)) == casera
    except Exception:  # the fields are the user's, and can fail in any way
        vuelve = False
    if not vuelve:
        raise ErrorDeGuardado("casera-no-guardable", casera=type(casera).__name__)
    return {"$casera": id_de_casera(type(casera)), "campos": campos}


def _leer_marco(datos: Any, _: Any) -> Marco:
    campos = dict(exigir_tipo("agenda", datos, dict))
    if (etiqueta := str(campos.pop("marco", None))) not in MARCOS:
        raise ValorInvalido("no-es-opcion", valor=etiqueta, opciones=tuple(MARCOS))
    return leer_valor(campos, MARCOS[etiqueta])


_ESCRITOR.register_unstructure_hook(Casera, escribir_casera)
_LECTOR.register_structure_hook_func(es(Marco), _leer_marco)
_LECTOR.register_structure_hook_func(es(Tactica), lambda nombre, _: leer_valor(nombre, str))
