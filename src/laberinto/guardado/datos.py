"""Actions, sheets, courts, tables and rules as plain JSON data, and back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from cattrs.errors import BaseValidationError

from .. import acciones
from ..acciones import Accion, Maniobrar
from ..base.campos import a_secuencia, exigir_tipo
from ..base.nombres import buscar, parecido
from ..contenido.escenarios import leer_casera
from ..contenido.texto import exigir_poco_anidado
from ..errores import ErrorDeLaberinto, ValorInvalido
from ..estados.condiciones import CLASES
from ..fichas.conversion import EscritorDeDatos, LectorDeDatos, con_claves_llanas, es, escribir_ruta, fallos_de
from ..fichas.objetos import Usable
from ..fichas.personaje import Personaje
from ..fichas.tabla import Tabla
from ..fichas.trampa import Trampa
from ..modelo.casera import Casera
from ..modelo.catalogo import Catalogo
from ..modelo.corte import Corte
from ..modelo.estado import Estado
from ..modelo.identidad import Clases, clases_de, id_de_casera
from ..reglas import Reglas
from .valores import escribir_casera

T = TypeVar("T")
# A house rule's action has a verb of its own, so its class goes by this one.
ACCIONES = {"maniobrar" if clase is Maniobrar else verbo: clase for verbo, clase in acciones.VERBOS.items()}
_VERBOS = {clase: verbo for verbo, clase in ACCIONES.items()}
_TIPOS = (Accion, Personaje, Corte, Tabla, Reglas, Usable, Trampa, Catalogo)


def _escribir_casera(casera: Casera) -> dict[str, Any]:
    campos = escribir_casera(casera)["campos"]
    return dict(campos) if type(casera) is Estado else {"casera": id_de_casera(type(casera)), **campos}


_ESCRITOR = EscritorDeDatos(breve=True)
_de_clase: Callable[[type], Callable[[Any], dict[str, Any]]] = cache(_ESCRITOR.de_clase)
_ESCRITOR.register_unstructure_hook(Casera, _escribir_casera)
_ESCRITOR.register_unstructure_hook(Accion, lambda a: {"verbo": _VERBOS[type(a)], **_de_clase(type(a))(a)})


def a_datos(valor: Accion | Personaje | Corte | Tabla | Reglas | Usable | Trampa | Catalogo) -> dict[str, Any]:
    """A value as plain JSON data, without the fields that have their default. For a whole game, see `a_json`.

    :raises ValorInvalido: If the value is of any other class, such as a game.

    >>> a_datos(acciones.Atacar("paco", "ogro", dados=1))
    {'verbo': 'atacar', 'actor': 'paco', 'objetivo': 'ogro', 'dados': 1}
    """
    _exigir_con_datos(type(valor))
    datos: dict[str, Any] = _ESCRITOR.unstructure(valor)
    return datos


def _exigir_con_datos(tipo: object) -> None:
    if not isinstance(tipo, type) or not issubclass(tipo, _TIPOS):
        raise ValorInvalido(
            "no-es-opcion", valor=getattr(tipo, "__name__", tipo), opciones=[t.__name__ for t in _TIPOS]
        )


def de_su_clase(lector: LectorDeDatos, datos: object, marca: str, clases: Mapping[str, type[T]]) -> T:
    """A value of whichever class one of its keys names."""
    campos = con_claves_llanas(datos)
    if marca not in campos:
        raise ValorInvalido("falta-clave", clave=marca)
    if not isinstance(escrito := campos.pop(marca), str) or not (nombre := buscar(escrito, clases)):
        raise ValorInvalido("no-es-opcion", valor=escrito, opciones=tuple(clases), parecido=parecido(escrito, clases))
    return lector.structure(campos, clases[nombre])


def lector_de(caseras: Clases) -> LectorDeDatos:
    def casera(datos: Any, tipo: type) -> object:
        es_un_estado = tipo is Estado and "casera" not in con_claves_llanas(datos)
        return estado(datos, tipo) if es_un_estado else leer_casera(datos, caseras)

    lector = LectorDeDatos()
    estado = lector.de_clase(Estado)
    lector.register_structure_hook_func(es(Casera, Estado), casera)
    lector.register_structure_hook_func(es(Accion), lambda datos, _: de_su_clase(lector, datos, "verbo", ACCIONES))
    return lector


_lector = cast("Callable[[Clases], LectorDeDatos]", lru_cache(maxsize=16)(lector_de))


def con_errores_claros(leer: Callable[[], T], datos: object) -> T:
    """What reading some data gives, or its first fault with the keys that lead to it."""
    try:
        exigir_poco_anidado(datos)
        return leer()
    except (ErrorDeLaberinto, BaseValidationError) as error:
        ruta, causa = next(fallos_de(error))
        if ruta:
            raise ValorInvalido("en-clave", clave=escribir_ruta(ruta), causa=causa) from None
        raise (causa if isinstance(causa, ValorInvalido) else ValorInvalido("por-causa", causa=causa)) from None


def desde_datos(datos: object, tipo: type[T], *, caseras: Iterable[Casera | type[Casera]] = ()) -> T:
    """The value that `a_datos` would write as this data. A key that is left out takes its default.

    :param tipo: `Accion`, `Personaje`, `Corte`, `Tabla` or `Reglas`; or an object, a skill, a trap or a catalogue.
    :param caseras: The house rules that the data may name.
    :raises ValorInvalido: If a key is unknown or missing, or a value is of the wrong type.

    >>> print(desde_datos({"verbo": "atacar", "actor": "paco", "objetivo": "ogro", "dano": 1}, Accion))
    atacar paco ogro dano=1
    """
    _exigir_con_datos(tipo)
    lector = _lector(clases_de([*CLASES, *a_secuencia("caseras", caseras)]))
    leido: object = con_errores_claros(
        lambda: lector.structure(datos, cast(type, Accion if issubclass(tipo, Accion) else tipo)), datos
    )
    return exigir_tipo("datos", leido, tipo)
