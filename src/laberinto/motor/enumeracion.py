"""Running a function of ``rng`` once for every way that its dice can fall."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any, TypeVar

from ..base.campos import Entero
from ..dados.azar import AzarExacto
from ..dados.expresion import Tirada
from ..errores import ValorInvalido
from ..fichas.prueba import Prueba
from ..fichas.tabla import Consulta
from ..peticion import Peticion

T = TypeVar("T")
_Pendiente = tuple[float, tuple[int, ...], int]  # priority, path, and how many choices its last step had
Opciones = Sequence[tuple[Any, int, int]]  # each result, with its chance as numerator and denominator
MAX_TIRADAS = 500
_MAX_CONJUNTOS = 100_000
_AVANCE = 24


class _Alto(BaseException):
    """Stops one run. It is no `Exception`, so that the function being run cannot swallow it."""


class Detenida(BaseException):
    """A `Rama` that was told to roll no more has been asked for dice."""


@lru_cache(maxsize=64)
def _conjuntos(cantidad: int, caras: int) -> Opciones:
    """The ways that these dice can fall when their order does not matter, likeliest first."""
    opciones = [
        (dados, factorial(cantidad) // prod(map(factorial, Counter(dados).values())), caras**cantidad)
        for dados in combinations_with_replacement(range(1, caras + 1), cantidad)
    ]
    return sorted(opciones, key=lambda opcion: -opcion[1])


def _lo_que_cuenta(resultado: object) -> Hashable:
    match resultado:
        case Prueba():
            return resultado.exito, resultado.critico, resultado.pifia, resultado.puntos_comando
        case Consulta():
            return resultado.fila.desde
        case Tirada():
            return resultado.total
    return resultado


class Enumerador:
    """Runs functions over all their dice within one budget, and remembers the rolls that it has summed up."""

    def __init__(self, presupuesto: int, *, ciego: bool) -> None:
        self.presupuesto = float(presupuesto)
        self.ciego = ciego
        self._resumenes: dict[Hashable, Opciones] = {}

    def hojas(self, funcion: Callable[[Any], T]) -> Iterator[tuple[T, int, int]]:
        """Each run's result and chance, likelier paths first, until the budget is spent."""
        pendientes: list[_Pendiente] = [(-1.0, (), 0)]
        while pendientes and self.presupuesto > 0:
            rama = Rama(self, heappop(pendientes), pendientes)
            self.presupuesto -= 1 + len(rama.camino) / 16
            try:
                resultado = funcion(rama)
            except _Alto:
                self.presupuesto -= _AVANCE / 2  # it has drawn that many dice more, and for nothing yet
                continue
            if rama.paso < len(rama.camino):
                raise ValorInvalido("funcion-impura")
            yield resultado, rama.numerador, rama.denominador

    def sumar(self, funcion: Callable[[Any], T], clave: Callable[[T], Hashable] | None = None) -> dict[T, Fraction]:
        """The chance of each result. Those with the same ``clave`` count as the first of them."""
        sumas: dict[Hashable, tuple[T, Counter[int]]] = {}
        for resultado, numerador, denominador in self.hojas(funcion):
            try:
                suma = sumas.setdefault(clave(resultado) if clave else resultado, (resultado, Counter()))
            except TypeError:
                raise ValorInvalido("resultado-mutable", tipo=type(resultado).__name__) from None
            suma[1][denominador] += numerador
        return {valor: sum((Fraction(n, d) for d, n in partes.items()), Fraction()) for valor, partes in sumas.values()}

    def resumen(self, tirada: partial[T]) -> Opciones:
        """The results of a roll, likeliest first. Those that a game cannot tell apart count as one."""
        clave = (tirada.func, tirada.args, *tirada.keywords.items())
        if (opciones := self._resumenes.get(clave)) is None:
            resultados = sorted(
                self.sumar(lambda rng: tirada(rng=rng), _lo_que_cuenta).items(), key=lambda par: -par[1]
            )
            opciones = self._resumenes[clave] = [(valor, p.numerator, p.denominator) for valor, p in resultados]
        return opciones


class Rama(AzarExacto):
    """The ``rng`` of one run: it follows a path of choices, then takes the first of each new one."""

    __slots__ = (
        "_enumerador",
        "_nuevo",
        "_pendientes",
        "_ultimas",
        "camino",
        "ciego",
        "denominador",
        "detenida",
        "numerador",
        "paso",
    )

    def __init__(self, enumerador: Enumerador, pendiente: _Pendiente, pendientes: list[_Pendiente]) -> None:
        self._enumerador, self.ciego, self._pendientes = enumerador, enumerador.ciego, pendientes
        _, self.camino, self._ultimas = pendiente
        self._nuevo = len(self.camino)
        self.paso, self.numerador, self.denominador, self.detenida = 0, 1, 1, False

    def _elegir(self, cuantas: int, opciones: Opciones | None) -> int:
        """The index to take among so many choices, equally likely unless ``opciones`` says otherwise."""
        if self.detenida:
            raise Detenida
        paso = self.paso
        if paso == len(self.camino):
            if paso >= MAX_TIRADAS or not cuantas:
                raise _Alto
            self.camino += (0,)
            if paso > self._nuevo + _AVANCE:  # a long run waits its turn behind likelier ones
                heappush(self._pendientes, (-self.numerador / self.denominador, self.camino, cuantas))
                raise _Alto
        if (indice := self.camino[paso]) >= cuantas or (paso == self._nuevo - 1 and cuantas != self._ultimas):
            raise ValorInvalido("funcion-impura")
        if paso >= self._nuevo - 1 and indice + 1 < cuantas:
            peso = opciones[indice + 1][1] / opciones[indice + 1][2] if opciones else 1 / cuantas
            siguiente = (*self.camino[:paso], indice + 1)
            heappush(self._pendientes, (-peso * (self.numerador / self.denominador), siguiente, cuantas))
        self.paso += 1
        if opciones:
            self.numerador *= opciones[indice][1]
        self.denominador *= opciones[indice][2] if opciones else cuantas
        return indice

    def randint(self, a: int, b: int, /) -> int:
        return a + self._elegir(Entero(1, 10**18).exigir("b - a + 1", b - a + 1), None)

    def lanzar(self, peticion: Peticion, /) -> Sequence[int]:
        cantidad, caras = peticion.cantidad, peticion.caras
        if (
            self.ciego
            and cantidad > 1
            and not peticion.ordenada
            and cantidad * comb(cantidad + caras - 1, cantidad) <= 10 * _MAX_CONJUNTOS
        ):
            opciones = _conjuntos(cantidad, caras)
            dados: Sequence[int] = opciones[self._elegir(len(opciones), opciones)][0]
            return dados
        return [1 + self._elegir(caras, None) for _ in range(cantidad)]

    def resumir(self, tirada: partial[T]) -> T:
        opciones = self._enumerador.resumen(tirada)
        es_seguro = opciones and opciones[0][1] == opciones[0][2]
        resultado: T = opciones[0 if es_seguro else self._elegir(len(opciones), opciones)][0]
        return resultado
