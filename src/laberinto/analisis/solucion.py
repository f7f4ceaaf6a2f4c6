"""The exact chance of winning a small fight: every position that it can reach, as a Markov chain."""

from fractions import Fraction
from math import prod

from attrs import evolve

from ..base.campos import Entero
from ..base.valores import CampoOmitido, con, sin_campo
from ..base.vocabulario import CORTE
from ..combate.inicio import Combate
from ..dados.expresion import Expresion
from ..efectos import Cobrar
from ..errores import LimiteExcedido, ValorInvalido
from ..estados.condiciones import CLASES
from ..fichas.objetos import Usable
from ..juego.despacho import motor_de
from ..laberinto.expedicion import Expedicion
from ..modelo.catalogo import efectos_en, hallados
from ..modelo.juego import Juego
from ..notacion.lenguaje import partes
from ..tactica.sugerencia import Decisor, a_tactica, sugerir
from .cadena import probabilidades
from .grafo import GANADO, INICIO, Grafo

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
    combate: Juego, *, tactica: Decisor | str = sugerir, presupuesto: int = PRESUPUESTO
) -> Fraction:
    """The court's exact chance of winning this fight, or an expedition's current one, if both sides follow a tactic.

    The tactic is a deterministic function, or ``"rematar"`` as in `simular`. The fight is solved as
    if it had no round limit, so that positions can repeat; one that never ends is not won. If it has
    more than one chance in 10⁹ of reaching the limit, or anything reads the round's number, it is
    solved round by round instead, limit included.

    Past about ``presupuesto`` steps it raises `LimiteExcedido`: use `simular`.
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
    if (tactica is sugerir or isinstance(tactica, str)) and _el_comando_no_cuenta(pelea):
        pelea = con(pelea, reglas=evolve(pelea.reglas, comando_maximo=0))
    return _resolver(pelea, decidir, presupuesto, sin_ronda=True, sin_muertos=True)


def _resolver(pelea: Combate, tactica: Decisor, presupuesto: int, *, sin_ronda: bool, sin_muertos: bool) -> Fraction:
    """Solve it without the round's number and the pv of the dead. If either matters, start again with it."""
    limite = pelea.reglas.limite_de_rondas
    inicio = sin_campo(con(pelea, reglas=evolve(pelea.reglas, limite_de_rondas=0)), "ronda") if sin_ronda else pelea
    try:
        grafo = Grafo(inicio, tactica, presupuesto, sin_pv_de_muertos=sin_muertos)
        valores = probabilidades(grafo.cadena, INICIO, GANADO, grafo.gastar)
        if not (sin_ronda and limite and _puede_durar(grafo, max(limite - pelea.ronda, 0), valores)):
            return valores[INICIO]
    except CampoOmitido as leido:
        if leido.args == ("pv",):
            return _resolver(pelea, tactica, presupuesto, sin_ronda=sin_ronda, sin_muertos=False)
    return _resolver(pelea, tactica, presupuesto, sin_ronda=False, sin_muertos=sin_muertos)
