"""The arithmetic of the labyrinth phase, over plain values."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from ..base.campos import Entero, exige
from ..dados.azar import Azar
from ..dados.expresion import tirar
from ..reglas import POR_DEFECTO, Reglas
from .expedicion import Expedicion

_CUENTA = Entero(0, 10**12)


@exige(miembros=_CUENTA, salas_exploradas=_CUENTA, cuartos_en_la_sala=_CUENTA)
def umbral_de_encuentro(miembros: int, salas_exploradas: int, cuartos_en_la_sala: int) -> int:
    """A roll at or under this brings a random encounter (L7)."""
    return miembros + salas_exploradas + cuartos_en_la_sala


@exige(umbral=_CUENTA, reglas=Reglas)
def hay_encuentro(umbral: int, rng: Azar, *, reglas: Reglas | None = None, actor: str | None = None) -> bool:
    """Roll for a random encounter (L7)."""
    return tirar((reglas or POR_DEFECTO).dados_errantes, rng, motivo="errantes", actor=actor).total <= umbral


@exige(muertos=_CUENTA, reglas=Reglas)
def se_vuelven_hostiles(muertos: int, rng: Azar, *, reglas: Reglas | None = None) -> bool:
    """Whether monsters turn on a court that has killed so many of their kind (L9). With none, no die."""
    reglas = reglas or POR_DEFECTO
    return reglas.con_rencor and muertos > 0 and tirar(reglas.dados_rencor, rng, motivo="rencor").total <= muertos


@exige(subordinados=_CUENTA, reglas=Reglas)
def dificultad_de_correr(subordinados: int, *, reglas: Reglas | None = None) -> int:
    """The difficulty of running ahead with so many subordinados (L12)."""
    reglas = reglas or POR_DEFECTO
    return reglas.dificultad_correr + subordinados // reglas.subordinados_por_punto


@exige(ofrecido=_CUENTA, pedido=_CUENTA, reglas=Reglas)
def dificultad_de_trocar(ofrecido: int, pedido: int, *, reglas: Reglas | None = None) -> int | None:
    """The difficulty of a swap at these prices, or None if it is accepted as it is (L13)."""
    return None if ofrecido >= pedido else (reglas or POR_DEFECTO).dificultad_trocar + pedido - ofrecido


def rutas(expedicion: Expedicion, quiere: Callable[[str], bool]) -> Iterator[tuple[str, ...]]:
    """The shortest single move to each wanted room, nearest first. It uses only what the court knows."""
    origen = expedicion.sala
    previa: dict[str | None, str | None] = {origen: None}
    cola: deque[str | None] = deque([origen])
    while cola:
        aqui = cola.popleft()
        for sala in expedicion.salidas_de(aqui):
            if sala not in previa:
                previa[sala] = aqui
                if quiere(sala):
                    yield tuple(_hacia_atras(previa, sala, origen))[::-1]
                if expedicion.transitable(sala):
                    cola.append(sala)


def _hacia_atras(previa: dict[str | None, str | None], sala: str | None, origen: str | None) -> Iterable[str]:
    while sala is not None and sala != origen:
        yield sala
        sala = previa[sala]


@exige(expedicion=Expedicion, destino=str)
def ruta(expedicion: Expedicion, destino: str) -> tuple[str, ...] | None:
    """The shortest route for `~laberinto.acciones.Entrar` to reach a room in one move, if there is one (L3)."""
    return next(rutas(expedicion, destino.__eq__), None)
