"""The exact chance of winning a small fight: every position that it can reach, as a Markov chain."""

from fractions import Fraction
from math import prod

from attrs import evolve

from ..base.campos import Entero
from ..base.valores import CampoOmitido, con, sin_campo
from ..base.vocabulario import CORTE, Bando
from ..combate.inicio import Combate
from ..errores import LimiteExcedido, ValorInvalido
from ..juego.despacho import motor_de
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from ..tactica.sugerencia import sugerir
from ..tactica.tacticas import Decisor, Tactica, a_tactica
from .cadena import probabilidades
from .grafo import GANADO, INICIO, Grafo
from .prevision import nadie_mira_las_caras

PRESUPUESTO = 200_000
DESPRECIABLE = 1e-9


def _puede_durar(grafo: Grafo, rondas: int, valores: dict[int, Fraction]) -> bool:
    """Whether a fight that can still be won has more than a negligible chance of outlasting these rounds."""
    # Chance flows through a round in a few steps, and what starts the next is set aside.
    saltos = [
        [
            (destino, n / d, nuevas > 0)
            for (destino, n, d), nuevas in zip(fila, cuantas, strict=True)
            if destino >= INICIO and valores[destino]
        ]
        for fila, cuantas in zip(grafo.cadena, grafo.rondas, strict=True)
    ]
    rondas //= max(nuevas for fila in grafo.rondas for nuevas in (1, *fila))
    siguiente = {INICIO: 1.0}
    for _ in range(rondas + 1):
        masa, siguiente = siguiente, {}
        while masa:
            grafo.gastar(len(masa) // 16)
            antes, masa = masa, {}
            for estado, p in antes.items():
                for destino, peso, nueva in saltos[estado] if p > 1e-18 else ():
                    adonde = siguiente if nueva else masa
                    adonde[destino] = adonde.get(destino, 0.0) + p * peso
        if sum(siguiente.values()) < DESPRECIABLE:
            return False
    return True


def probabilidad_victoria(combate: Juego, *, tactica: Tactica = sugerir, presupuesto: int = PRESUPUESTO) -> Fraction:
    """Work out the court's exact chance of winning a small fight, if both sides follow a tactic.

    The fight is solved as if it had no round limit, so that positions can repeat, and one that never ends is not won.
    If it has more than one chance in 10⁹ of reaching the limit, or anything reads the round's number, it is solved
    round by round instead, limit included.

    :param combate: A fight, or an expedition that is in one.
    :param tactica: ``"sugerir"``, ``"rematar"``, ``"pensar"``, or a function from a game to an action. It must always
        choose the same action in the same position.
    :param presupuesto: About how many steps of work it may take.
    :raises LimiteExcedido: If the fight needs more than that. Use `simular` instead.
    :raises ValorInvalido: If the expedition is not in a fight, or the tactic's name is unknown.

    >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)])
    >>> probabilidad_victoria(juego, tactica=lambda juego: "rendirse paco")
    Fraction(0, 1)
    """
    motor_de(combate)
    Entero(1, 10**9).exigir("presupuesto", presupuesto)
    decidir = a_tactica(tactica)
    if not isinstance(pelea := combate.combate if isinstance(combate, Expedicion) else combate, Combate):
        raise ValorInvalido("no-hay-combate")
    if pelea.terminado:
        return Fraction(pelea.ganador is CORTE)
    if prod(max(p.pv, 1) for p in pelea.personajes if p.en_pie) > presupuesto and len(pelea.personajes) > 2:
        raise LimiteExcedido("combate-enorme", limite=presupuesto)  # the pv alone make too many positions
    # A rule that answers events would miss those of a figure that is not kept.
    omitidos = {"ronda", "pv", "puntos_comando"} if nadie_mira_las_caras(pelea) else {"ronda", "pv"}
    return _resolver(pelea, decidir, presupuesto, omitidos)


def _resolver(pelea: Combate, tactica: Decisor, presupuesto: int, omitidos: set[str]) -> Fraction:
    """Solve it without the round's number, the pv of the dead, or comando. If one is read, start again with it."""
    inicio, limite, falta = pelea, pelea.reglas.limite_de_rondas, "ronda"
    if "puntos_comando" in omitidos:
        corte, enemigos = (tuple(sin_campo(p, "puntos_comando") for p in pelea.miembros(bando)) for bando in Bando)
        inicio = inicio._con_bandos(corte, enemigos)
    if sin_ronda := "ronda" in omitidos:
        inicio = sin_campo(con(inicio, reglas=evolve(pelea.reglas, limite_de_rondas=0)), "ronda")
    try:
        grafo = Grafo(inicio, tactica, presupuesto, sin_pv_de_muertos="pv" in omitidos)
        valores = probabilidades(grafo.cadena, INICIO, GANADO, grafo.gastar)
        if not (sin_ronda and limite and _puede_durar(grafo, max(limite - pelea.ronda, 0), valores)):
            return valores[INICIO]
    except CampoOmitido as leido:
        (falta,) = leido.args
    return _resolver(pelea, tactica, presupuesto, omitidos - {falta})
