"""Calling hooks: in order, and so that a faulty one is reported by name."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from types import GeneratorType
from typing import Any, NamedTuple

from ..acciones import Accion
from ..base.campos import Entero, a_tupla_de, exigir_tipo
from ..base.vocabulario import Atributo, TipoDePrueba
from ..efectos import Efecto, a_efectos
from ..errores import ErrorDeCasera, ValorInvalido
from ..fichas.personaje import exigir_entre
from .agenda import Golpe
from .casera import Casera, Intento, Maniobra
from .estado import Equipo, Estado, nombre_de_casera

_AMPLIO = Entero(-(10**12), 10**12)


def _numero(valor: object) -> int:
    return _AMPLIO.exigir("return", valor)


def _golpe(valor: object) -> Golpe:
    golpe = exigir_tipo("return", valor, Golpe)
    _AMPLIO.exigir("suma", golpe.suma)
    _AMPLIO.exigir("factor", golpe.factor)
    Entero(1).exigir("divisor", golpe.divisor)
    return golpe


def _efectos(valor: Any) -> tuple[Efecto, ...]:
    valor = tuple(valor) if type(valor) is GeneratorType else valor
    return () if valor is None or valor == () else a_efectos(valor)


_RESULTADOS: dict[str, Callable[[Any], object]] = {
    "ajustar_prueba": lambda valor: exigir_tipo("return", valor, Intento),
    "ajustar_golpe": _golpe,
    "ajustar_dano": _numero,
    "ajustar_defensa": _numero,
    "ajustar_alcance": _numero,
    "ajustar_movimiento": _numero,
    "ajustar_comando": _numero,
    "desviar": lambda valor: a_tupla_de("return", valor, str),
    "incapacitar": bool,
    "vetar": lambda valor: valor if valor is None else exigir_tipo("return", valor, str),
    "obligar": lambda valor: a_tupla_de("return", valor, Accion),
    "ofrecer": lambda valor: a_tupla_de("return", valor, Maniobra),
    "responder": _efectos,
    "resolver": _efectos,
}


def _revisar(juego: Any, antes: object, despues: object) -> None:
    """What a hook may not change would be ignored, so it is refused."""
    if isinstance(antes, Intento):
        for campo in ("tipo", "actor", "objetivo", "atributo"):
            if getattr(antes, campo) != getattr(despues, campo):
                raise ValorInvalido("campo-fijo", campo=campo)
    elif isinstance(despues, Golpe):
        exigir_entre(despues.objetivo, juego._fichas)


class Gancho:
    """One hook of one rule."""

    __slots__ = ("_metodo", "_nombre", "_validar", "casera", "origen")

    def __init__(self, casera: Casera, nombre: str) -> None:
        self.casera = casera
        self.origen = nombre_de_casera(casera)
        self._nombre = nombre
        self._metodo = getattr(casera, nombre)
        self._validar = _RESULTADOS[nombre]

    def __call__(self, *argumentos: object) -> Any:
        try:
            resultado = self._validar(self._metodo(*argumentos))
            if isinstance(resultado, (Intento, Golpe)) and resultado is not argumentos[1]:
                _revisar(argumentos[0], argumentos[1], resultado)
            return resultado
        except ErrorDeCasera:
            raise
        except Exception as error:
            raise ErrorDeCasera(
                "casera-fallida", casera=self.origen, gancho=self._nombre, tipo=type(error).__name__, causa=error
            ) from error


class Ganchos(NamedTuple):
    """For each hook, the rules in force that override it."""

    ajustar_prueba: tuple[Gancho, ...]
    ajustar_golpe: tuple[Gancho, ...]
    ajustar_dano: tuple[Gancho, ...]
    ajustar_defensa: tuple[Gancho, ...]
    ajustar_alcance: tuple[Gancho, ...]
    ajustar_movimiento: tuple[Gancho, ...]
    ajustar_comando: tuple[Gancho, ...]
    desviar: tuple[Gancho, ...]
    incapacitar: tuple[Gancho, ...]
    vetar: tuple[Gancho, ...]
    obligar: tuple[Gancho, ...]
    ofrecer: tuple[Gancho, ...]
    responder: tuple[Gancho, ...]
    resolver: tuple[Gancho, ...]


# The bonuses that each hook of `Equipo` reads. With none of them in play, calling it would only take time.
_BONOS_DE = {
    "ajustar_prueba": {"pruebas", *Atributo, *TipoDePrueba},
    "ajustar_dano": {"dano", "armadura"},
    "ajustar_defensa": {"defensa"},
    "ajustar_alcance": {"alcance"},
    "ajustar_movimiento": {"movimiento"},
}


def _hace_algo(casera: Casera, nombre: str, bonos: Iterable[str]) -> bool:
    metodo = getattr(type(casera), nombre)
    if nombre in _BONOS_DE and metodo is getattr(Equipo, nombre):
        return not _BONOS_DE[nombre].isdisjoint(casera.bonos if isinstance(casera, Estado) else bonos)
    if isinstance(casera, Estado) and metodo is Estado.incapacitar:
        return casera.incapacita
    return metodo is not getattr(Casera, nombre)


@lru_cache(maxsize=256)
def ganchos_de(bonos: frozenset[str], caseras: tuple[Casera, ...]) -> Ganchos:
    """The hooks in force, given the bonuses that objects and skills bring."""
    todas = (Equipo(), *caseras)
    return Ganchos._make(tuple(Gancho(c, n) for c in todas if _hace_algo(c, n, bonos)) for n in Ganchos._fields)
