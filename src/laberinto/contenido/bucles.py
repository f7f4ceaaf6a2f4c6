"""Finding tables that roll on each other for ever."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..base.nombres import clave
from ..efectos import TirarTabla
from ..fichas.tabla import Fila, Tabla

_MAX_SALTOS = 200  # with a modifier of their own; any more are taken to reach every row


class _Salto(NamedTuple):
    """A roll on a table, and the first and last of the rows that it can land on."""

    tabla: str
    primera: int
    ultima: int


def _salto(nombre: str, tabla: Tabla, efecto: TirarTabla) -> _Salto:
    if efecto.mas._cifras:
        return _Salto(nombre, 0, len(tabla.filas) - 1)
    mas = efecto.mas.extremos
    desdes = [fila.desde for fila in tabla.filas]
    primera, ultima = (max(bisect_right(desdes, a + b) - 1, 0) for a, b in zip(tabla.dados.extremos, mas, strict=True))
    return _Salto(nombre, primera, ultima)


def _grafo(tablas: Mapping[str, Tabla]) -> dict[_Salto, list[set[_Salto]]]:
    """For each roll, what each of its rows is sure to roll next."""
    conocidos: dict[tuple[str, str], _Salto] = {}

    def de_fila(fila: Fila) -> set[_Salto]:
        saltos = set()
        for efecto in fila.efectos:
            if isinstance(efecto, TirarTabla) and (nombre := clave(efecto.tabla)) in tablas:
                if (cual := (nombre, efecto.mas.texto)) not in conocidos:
                    entera = _Salto(nombre, 0, len(tablas[nombre].filas) - 1)
                    exacto = efecto.mas._fija == 0 or len(conocidos) < _MAX_SALTOS
                    conocidos[cual] = _salto(nombre, tablas[nombre], efecto) if exacto else entera
                saltos.add(conocidos[cual])
        return saltos

    filas = {nombre: [de_fila(fila) for fila in tabla.filas] for nombre, tabla in tablas.items()}
    return {s: [set(uno) for uno in filas[s.tabla][s.primera : s.ultima + 1]] for s in set(conocidos.values())}


def tablas_en_bucle(tablas: Mapping[str, Tabla]) -> set[str]:
    """The tables of a loop that can never stop: every row that can come up rolls, unconditionally, on one of them."""
    grafo = _grafo({clave(nombre): tabla for nombre, tabla in tablas.items()})
    quien_tira = defaultdict(list)
    for salto, filas in grafo.items():
        for fila in filas:
            for destino in fila:
                quien_tira[destino].append((salto, fila))
    # A roll can stop if it has a row whose rolls can all stop.
    atrapados = set(grafo)
    libres = [salto for salto, filas in grafo.items() if not all(filas)]
    while libres:
        if (libre := libres.pop()) in atrapados:
            atrapados.remove(libre)
            for salto, fila in quien_tira[libre]:
                fila.remove(libre)
                libres += [] if fila else [salto]
    # One that only leads into a loop is not at fault.
    siguientes = {salto: set[_Salto]().union(*grafo[salto]) for salto in atrapados}
    llegadas = Counter(destino for destinos in siguientes.values() for destino in destinos)
    de_paso = [salto for salto in atrapados if not llegadas[salto]]
    while de_paso:
        atrapados.remove(salto := de_paso.pop())
        llegadas.subtract(siguientes[salto])
        de_paso += [destino for destino in siguientes[salto] if not llegadas[destino]]
    return {salto.tabla for salto in atrapados}
