"""The exact chance of winning a small fight: every position that it can reach, as a Markov chain."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from fractions import Fraction
from math import lcm, prod
from operator import attrgetter
from typing import Any, NoReturn

from attrs import evolve, fields

from ..acciones import Accion
from ..combate.posicion import Combate
from ..dados import Azar, Expresion
from ..efectos import Cobrar
from ..errores import LimiteExcedido, ValorInvalido
from ..eventos import RondaIniciada
from ..juego.despacho import manual_de
from ..juego.jugar import aplicar, leer_accion
from ..laberinto.expedicion import Expedicion
from ..modelo.base import con
from ..modelo.campos import Entero
from ..modelo.catalogo import efectos_en, hallados
from ..modelo.juego import Juego
from ..modelo.lenguaje import partes
from ..modelo.objetos import Usable
from ..modelo.personaje import Personaje
from ..modelo.vocabulario import CORTE
from ..motor.condiciones import CLASES
from .cadena import probabilidades
from .distribucion import Enumerador
from .prevision import nadie_mira_las_caras
from .tactica import sugerir

__all__ = ["probabilidad_victoria"]

PRESUPUESTO = 150_000
DESPRECIABLE = 1e-9

_GANADO, _NO_GANADO, _INICIO = range(3)
_FUERA_DE_LA_CLAVE = ("corte", "enemigos", "reglas", "catalogo", "ronda", "reloj", "fase", "ganador", "huido")
_resto_de_la_clave = attrgetter(*(campo.name for campo in fields(Combate) if campo.name not in _FUERA_DE_LA_CLAVE))


class _LeeLaRonda(BaseException):
    """A rule or the tactic has used the round's number, so positions cannot be merged across rounds."""


class _RondaOculta:
    """Stands for the round's number. It can be counted up, and any other use gives the reader away."""

    def __add__(self, otro: object) -> _RondaOculta:
        return self

    def _leida(self, *_: object) -> NoReturn:
        raise _LeeLaRonda

    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = __bool__ = __index__ = __float__ = _leida
    __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = __rmod__ = __neg__ = __abs__ = _leida
    __floordiv__ = __rfloordiv__ = __truediv__ = __rtruediv__ = __pow__ = __rpow__ = __divmod__ = _leida
    __and__ = __rand__ = __rshift__ = __rlshift__ = __round__ = __repr__ = __format__ = __getattr__ = _leida


class _Grafo:
    """The positions of a fight under a tactic. Each move notes how many rounds it begins."""

    def __init__(self, combate: Combate, tactica: Callable[[Juego], Accion | str], presupuesto: int) -> None:
        self._limite = presupuesto
        self._enumerador = Enumerador(presupuesto, ciego=nadie_mira_las_caras(combate))
        self._fichas: dict[Personaje, int] = {}
        self._ya_vistas: dict[int, tuple[Personaje, int]] = {}
        self._numeros: dict[Hashable, int] = {}
        self._posiciones: list[Any] = [None, None]
        self.cadena: list[list[tuple[int, int, int]]] = [[], []]
        self.rondas: list[list[int]] = [[], []]
        self._numerar(combate)
        while len(self.cadena) < len(self._posiciones):
            self._expandir(self._posiciones[len(self.cadena)], tactica)
            # Give up as soon as the positions already found, at the cost of those seen, would not fit.
            coste = (presupuesto - self._enumerador.presupuesto) / len(self.cadena)
            if len(self.cadena) > 200 and coste * len(self._posiciones) > 1.2 * presupuesto:
                raise LimiteExcedido("combate-enorme", limite=presupuesto)

    def gastar(self, operaciones: int) -> None:
        self._enumerador.presupuesto -= operaciones / 4
        if self._enumerador.presupuesto <= 0:
            raise LimiteExcedido("combate-enorme", limite=self._limite)

    def _ficha(self, personaje: Personaje) -> int:
        # Most sheets are the very object seen before, and hashing one is slow.
        if (vista := self._ya_vistas.get(id(personaje))) is None:
            vista = self._ya_vistas[id(personaje)] = personaje, self._fichas.setdefault(personaje, len(self._fichas))
        return vista[1]

    def _numerar(self, combate: Combate) -> int:
        if combate.terminado:
            return _GANADO if combate.ganador is CORTE else _NO_GANADO
        ronda = combate.ronda if type(combate.ronda) is int else None
        clave = (*map(self._ficha, combate.personajes), len(combate.corte), ronda, _resto_de_la_clave(combate))
        numero = self._numeros.setdefault(clave, len(self._posiciones))
        if numero == len(self._posiciones):
            self._posiciones.append(combate)
        return numero

    def _expandir(self, combate: Combate, tactica: Callable[[Juego], Accion | str]) -> None:
        elegida = tactica(combate)
        accion = elegida if isinstance(elegida, Accion) else leer_accion(combate, elegida)

        def paso(rng: Azar) -> tuple[int, int]:
            despues, eventos = aplicar(combate, accion, rng)
            return self._numerar(despues), [*map(type, eventos)].count(RondaIniciada)

        hojas = list(self._enumerador.hojas(paso))
        self.gastar(0)
        comun = lcm(*{denominador for _, _, denominador in hojas})
        pesos: dict[tuple[int, int], int] = {}
        for salto, numerador, denominador in hojas:
            pesos[salto] = pesos.get(salto, 0) + numerador * (comun // denominador)
        if sum(pesos.values()) != comun:  # a step whose dice never end
            raise LimiteExcedido("combate-enorme", limite=self._limite)
        self.cadena.append([(destino, peso, comun) for (destino, _), peso in pesos.items()])
        self.rondas.append([rondas for _, rondas in pesos])

    def puede_durar(self, rondas: int, valores: dict[int, Fraction]) -> bool:
        """Whether a fight that can still be won has more than a negligible chance of outlasting these rounds."""
        # Chance flows through a round in a few steps, and what starts the next is set aside.
        saltos = [
            [
                (destino, n / d, nuevas > 0)
                for (destino, n, d), nuevas in zip(fila, cuantas, strict=True)
                if destino >= _INICIO and valores[destino]
            ]
            for fila, cuantas in zip(self.cadena, self.rondas, strict=True)
        ]
        if any(nuevas > 1 for fila in self.rondas for nuevas in fila):
            rondas //= max(nuevas for fila in self.rondas for nuevas in fila)
        siguiente = {_INICIO: 1.0}
        for _ in range(rondas + 1):
            masa, siguiente = siguiente, {}
            while masa:
                self.gastar(len(masa) // 16)
                antes, masa = masa, {}
                for estado, p in antes.items():
                    for destino, peso, nueva in saltos[estado] if p > 1e-18 else ():
                        adonde = siguiente if nueva else masa
                        adonde[destino] = adonde.get(destino, 0.0) + p * peso
            if sum(siguiente.values()) < DESPRECIABLE:
                return False
        return True


def _el_comando_no_cuenta(combate: Combate) -> bool:
    """Whether nothing can read or spend puntos de comando, which would only multiply the positions.

    In a lone fight `sugerir` spends them on nothing but what has a ``coste``.
    """
    caseras = (*combate.reglas.caseras, *combate.catalogo.estados.values())
    en_juego = (combate.personajes, combate.catalogo.objetos, combate.catalogo.monstruos)
    cifras = [cifra for _, expresion in hallados(combate, Expresion) for cifra in expresion._cifras]
    cifras += [e.recurso for e, _, _ in partes(e for _, e in efectos_en(combate)) if isinstance(e, Cobrar)]
    return (
        all(type(casera) in CLASES for casera in caseras)
        and not any(usable.coste for _, usable in hallados(en_juego, Usable))
        and not any("comando" in cifra.nombre for cifra in cifras)
    )


def probabilidad_victoria(
    combate: Juego, *, tactica: Callable[[Juego], Accion | str] = sugerir, presupuesto: int = PRESUPUESTO
) -> Fraction:
    """The court's exact chance of winning this fight, or an expedition's current one, if both sides follow a tactic.

    The tactic must be deterministic. The fight is solved as if it had no round limit, so that
    positions can repeat; one that never ends is not won. If it has more than one chance in 10⁹ of
    reaching the limit, or anything reads the round's number, it is solved round by round instead,
    limit included. Past about ``presupuesto`` steps it raises `LimiteExcedido`: use `simular`.
    """
    manual_de(combate)
    Entero(1, 10**9).exigir("presupuesto", presupuesto)
    if not isinstance(pelea := combate.combate if isinstance(combate, Expedicion) else combate, Combate):
        raise ValorInvalido("no-hay-combate")
    if pelea.terminado:
        return Fraction(pelea.ganador is CORTE)
    if prod(max(p.pv, 1) for p in pelea.personajes if p.en_pie) > presupuesto and len(pelea.personajes) > 2:
        raise LimiteExcedido("combate-enorme", limite=presupuesto)  # the pv alone make too many positions
    if tactica is sugerir and _el_comando_no_cuenta(pelea):
        pelea = con(pelea, reglas=evolve(pelea.reglas, comando_maximo=0))
    limite, oculta = pelea.reglas.limite_de_rondas, _RondaOculta()
    try:
        sin_limite = con(pelea, reglas=evolve(pelea.reglas, limite_de_rondas=0), ronda=oculta)  # type: ignore[arg-type]
        grafo = _Grafo(sin_limite, tactica, presupuesto)
        valores = probabilidades(grafo.cadena, _INICIO, _GANADO, grafo.gastar)
        if not limite or not grafo.puede_durar(max(limite - pelea.ronda, 0), valores):
            return valores[_INICIO]
    except _LeeLaRonda:
        pass
    grafo = _Grafo(pelea, tactica, presupuesto)
    return probabilidades(grafo.cadena, _INICIO, _GANADO, grafo.gastar)[_INICIO]
