"""Calling hooks: in order, and so that a faulty one is reported by name."""

from collections.abc import Callable, Container, Iterable
from functools import lru_cache
from types import GeneratorType
from typing import Any, NamedTuple

from attrs import frozen

from ..acciones import Accion
from ..base.campos import Entero, a_tupla_de, exigir_tipo
from ..base.vocabulario import Atributo, TipoDePrueba
from ..efectos import Efecto, a_efectos
from ..errores import ErrorDeCasera, ValorInvalido
from ..eventos import Evento
from .agenda import Golpe
from .casera import Casera, Intento, Maniobra
from .estado import Equipo, Estado, nombre_de_casera, puede_responder

_AMPLIO = Entero(-(10**12), 10**12)


def _numero(valor: object) -> int:
    return _AMPLIO.exigir("return", valor)


def _intento(valor: object) -> Intento:
    intento = exigir_tipo("return", valor, Intento)
    for campo in ("modificador", "dificultad", "pifia_hasta", "critico_desde"):
        _AMPLIO.exigir(campo, getattr(intento, campo))
    Entero(-100, 100).exigir("dados_extra", intento.dados_extra)
    return intento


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
    "ajustar_prueba": _intento,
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
    "retocar": _efectos,
    "responder": _efectos,
    "resolver": _efectos,
}
GANCHOS = tuple(_RESULTADOS)


def _revisar(juego: Container[str], antes: object, despues: object) -> None:
    """What a hook may not change would be ignored, so it is refused."""
    if isinstance(antes, Intento):
        for campo in ("tipo", "actor", "objetivo", "atributo", "usable"):
            if getattr(antes, campo) != getattr(despues, campo):
                raise ValorInvalido("campo-fijo", campo=campo)
    elif isinstance(despues, Golpe) and despues.objetivo not in juego:
        raise ValorInvalido("personaje-desconocido", valor=despues.objetivo)


def _vigilar(casera: Casera, nombre: str) -> Callable[..., object]:
    gancho, validar = getattr(casera, nombre), _RESULTADOS[nombre]

    def vigilado(juego: Container[str], *argumentos: object) -> object:
        try:
            resultado = validar(gancho(juego, *argumentos))
            if isinstance(resultado, (Intento, Golpe)) and resultado is not argumentos[0]:
                _revisar(juego, argumentos[0], resultado)
            return resultado
        except ErrorDeCasera:
            raise
        except Exception as error:
            datos = {"casera": nombre_de_casera(casera), "gancho": nombre, "tipo": type(error).__name__}
            raise ErrorDeCasera("casera-fallida", **datos, causa=error) from error

    return vigilado


@frozen(slots=False, eq=False)
class Vigilada(Casera):
    """A rule whose hooks have their results checked, and their faults reported under its name, ``origen``."""

    casera: Casera
    origen: str

    def __attrs_post_init__(self) -> None:
        # Our own rules need no watching. What a ``responder`` yields must still be gathered.
        nuestra = type(self.casera).__module__.startswith("laberinto.")
        for nombre in GANCHOS:
            sin_vigilar = nuestra and nombre != "responder"
            vars(self)[nombre] = getattr(self.casera, nombre) if sin_vigilar else _vigilar(self.casera, nombre)


class Oyentes(dict[type[Evento], tuple[Vigilada, ...]]):
    """For each kind of event, the rules that may answer it."""

    def __init__(self, todas: Iterable[Vigilada]) -> None:
        self._todas = tuple(todas)

    def __missing__(self, clase: type[Evento]) -> tuple[Vigilada, ...]:
        return self.setdefault(clase, tuple(una for una in self._todas if puede_responder(una.casera, clase)))


class Ganchos(NamedTuple):
    """For each hook, the rules in force that override it."""

    ajustar_prueba: tuple[Vigilada, ...]
    ajustar_golpe: tuple[Vigilada, ...]
    ajustar_dano: tuple[Vigilada, ...]
    ajustar_defensa: tuple[Vigilada, ...]
    ajustar_alcance: tuple[Vigilada, ...]
    ajustar_movimiento: tuple[Vigilada, ...]
    ajustar_comando: tuple[Vigilada, ...]
    desviar: tuple[Vigilada, ...]
    incapacitar: tuple[Vigilada, ...]
    vetar: tuple[Vigilada, ...]
    obligar: tuple[Vigilada, ...]
    ofrecer: tuple[Vigilada, ...]
    retocar: tuple[Vigilada, ...]
    responder: tuple[Vigilada, ...]
    resolver: tuple[Vigilada, ...]
    oyentes: Oyentes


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
    todas = [Vigilada(casera, nombre_de_casera(casera)) for casera in (Equipo(), *caseras)]
    ganchos = {nombre: tuple(v for v in todas if _hace_algo(v.casera, nombre, bonos)) for nombre in GANCHOS}
    return Ganchos(**ganchos, oyentes=Oyentes(ganchos["responder"]))
