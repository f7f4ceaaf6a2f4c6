"""The tactic that thinks: it tries actions by running the rules on a game with no secrets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from itertools import islice
from math import inf
from operator import itemgetter
from typing import Any, TypeAlias, cast

from .. import acciones as ac
from ..acciones import Accion
from ..base.campos import Entero
from ..base.vocabulario import ENEMIGOS
from ..dados.azar import Azar
from ..dados.expresion import Tirada
from ..errores import ErrorDeLaberinto
from ..fichas.prueba import Prueba
from ..juego.despacho import motor_de
from ..juego.parametros import variantes
from ..juego.secretos import espera_un_secreto, lo_que_se_sabe
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import MANOS, Juego
from ..motor.enumeracion import Enumerador, Opciones
from ..motor.legalidad import candidatas, legal
from ..motor.paso import Paso
from .consejos import aviso_de
from .pelea import perdida
from .sugerencia import sugerir
from .valoracion import Tasador

PRESUPUESTO = 800  # steps tried for one decision
_POR_ACCION = 30
_POR_SABER = 1.5  # what a search is worth, since what it would find is secret
_POR_MOVERSE = 0.01  # so that he stays where he is, all else being equal
_MAX_ESPERAS = 20
_NUNCA = (ac.Intercambiar, ac.Rendirse, ac.Escapar, ac.Examinar, ac.Explorar, ac.Formar, ac.Trocar, ac.Regatear)
_PREPARATIVOS = (ac.Mover, ac.MoverDeNuevo, ac.RomperFilas, ac.Cargar, ac.Cooperar, ac.Terminar)
_Plan: TypeAlias = tuple[float, Accion]


def _el_mejor(planes: Iterable[_Plan]) -> _Plan | None:
    """Ties go to the first."""
    return max(planes, key=itemgetter(0), default=None)


def _representantes(opciones: Opciones) -> Opciones:
    """A roll's results, coarsened: a check succeeds or fails, and an amount is low, middling or high."""
    grupos: dict[object, list[tuple[Any, Fraction]]] = defaultdict(list)
    hasta = Fraction()
    for resultado, n, d in sorted(opciones, key=lambda opcion: getattr(opcion[0], "total", 0)):
        tramo = resultado.exito if isinstance(resultado, Prueba) else int(3 * (hasta + Fraction(n, 2 * d)))
        grupos[tramo].append((resultado, Fraction(n, d)))
        hasta += Fraction(n, d)
    elegidos = []
    for numero, grupo in enumerate(grupos.values()):
        es_cantidad = isinstance(grupo[0][0], Tirada)
        tipico = grupo[(len(grupo) - 1 + numero % 2) // 2] if es_cantidad else max(grupo, key=lambda par: par[1])
        elegidos.append((tipico[0], sum((p for _, p in grupo), Fraction())))
    return [(resultado, p.numerator, p.denominator) for resultado, p in sorted(elegidos, key=lambda par: -par[1])]


@lru_cache(maxsize=2048)
def _a_bulto(funcion: Callable[..., object], argumentos: tuple[Any, ...], *nombrados: tuple[str, Any]) -> Opciones:
    return _representantes(Enumerador(2000, ciego=True).resumen(partial(funcion, *argumentos, **dict(nombrados))))


class _Tosco(Enumerador):
    def resumen(self, tirada: partial[Any]) -> Opciones:
        return _a_bulto(tirada.func, tirada.args, *tirada.keywords.items())


class _Mente:
    """One decision's look ahead, within its budget."""

    def __init__(self, juego: Juego, tasar: Tasador, presupuesto: int) -> None:
        self.motor, self.tasar, self.quedan = motor_de(juego), tasar, presupuesto

    def _jugar(self, juego: Juego, accion: Accion, rng: Azar) -> Juego:
        juego, _ = self.motor.dar_paso(Paso(juego, rng), accion, avanzando=False)
        for _vez in range(_MAX_ESPERAS):
            if not juego.agenda:
                break
            juego, _ = self.motor.dar_paso(Paso(juego, rng), sugerir(juego), avanzando=False)
        return juego

    def finales(self, juego: Juego, accion: Accion) -> list[tuple[Juego, float]]:
        """The likeliest ways that it can go. There are none if it needs something that is secret."""
        try:
            hojas = list(_Tosco(_POR_ACCION, ciego=True).hojas(partial(self._jugar, juego, accion)))
        except ErrorDeLaberinto:
            hojas = []
        self.quedan -= len(hojas) or 1
        return [(final, n / d) for final, n, d in hojas]

    def valor(self, juego: Juego, accion: Accion) -> float:
        finales = self.finales(juego, accion)
        return sum(self.tasar(final) * p for final, p in finales) / sum(p for _, p in finales) if finales else -inf

    def planes(self, juego: Juego, acciones: Iterable[Accion]) -> list[_Plan]:
        return [(self.valor(juego, accion), accion) for accion in acciones if self.quedan > 0]

    def mejor(self, juego: Juego, acciones: Iterable[Accion]) -> _Plan | None:
        return _el_mejor(self.planes(juego, acciones))

    def afinar(self, juego: Juego, plan: _Plan) -> _Plan:
        otro = self.mejor(juego, islice(variantes(juego, plan[1]), 9))
        return otro if otro and otro[0] > plan[0] else plan


def _candidatas(juego: Juego, id: str) -> list[Accion]:
    """His legal actions, but for those that are plainly worse than another, or that no look ahead can judge."""

    def vale(accion: Accion) -> bool:
        if isinstance(accion, ac.Atacar):
            return accion.arma in armas and not accion.contenerse and juego.personaje(accion.objetivo).en_pie
        return not isinstance(accion, _NUNCA) and aviso_de(juego, accion) is None

    armas, motor = {arma.id for arma in juego.armas_de(id)}, motor_de(juego)
    propuestas = filter(vale, candidatas(motor, juego, juego.personaje(id)))
    acciones = list(dict.fromkeys(filter(None, (legal(motor, juego, accion) for accion in propuestas))))
    a_tiro = {a.objetivo for a in acciones if isinstance(a, ac.Atacar) and a.arma != MANOS}
    return [a for a in acciones if not (isinstance(a, ac.Atacar) and a.arma == MANOS and a.objetivo in a_tiro)]


def _provechosa(mente: _Mente, juego: Juego, acciones: Iterable[Accion], quieto: float) -> _Plan | None:
    """The best thing to do where he stands. An attack will do even if it looks bad, or a fight might never end."""
    planes = mente.planes(juego, (accion for accion in acciones if not isinstance(accion, _PREPARATIVOS)))
    return _el_mejor(plan for plan in planes if plan[0] > quieto or isinstance(plan[1], ac.Atacar))


def _caminos(mente: _Mente, juego: Juego, id: str, legales: Sequence[Accion]) -> Iterator[tuple[Accion, Juego]]:
    """Each position that he can move to, with the first step there: the move, or breaking ranks for it."""
    for paso in (accion for accion in legales if isinstance(accion, ac.Mover | ac.RomperFilas)):
        for alli, _ in mente.finales(juego, paso)[:1] if mente.quedan > 0 else ():
            if id in alli and isinstance(paso, ac.Mover):
                yield paso, alli
            elif id in alli:
                nuevos = [a for a in _candidatas(alli, id) if isinstance(a, ac.Mover) and a not in legales]
                yield from ((paso, final) for _, final in _caminos(mente, alli, id, nuevos))


def _en_pelea(mente: _Mente, juego: Juego, id: str, legales: Sequence[Accion]) -> _Plan | None:
    """Act where he stands, or first make the move after which he could do best. Having acted, find a good place."""
    quieto = mente.valor(juego, terminar := ac.Terminar(id))
    aqui = _provechosa(mente, juego, legales, quieto)
    andando, despues = list[_Plan](), [(quieto, cast(Accion, terminar))]
    for paso, alli in _caminos(mente, juego, id, legales):
        parado = mente.valor(alli, terminar)
        despues.append((parado - _POR_MOVERSE, paso))
        if plan := _provechosa(mente, alli, _candidatas(alli, id), parado):
            andando.append((plan[0] - 2 * _POR_MOVERSE, paso))
    sitio = max(despues, key=itemgetter(0))
    if id in juego.exhaustos:
        return sitio
    mejor = _el_mejor(andando)
    if aqui and (not mejor or aqui[0] + sitio[0] - quieto >= mejor[0]):
        valor, accion = mente.afinar(juego, aqui)
        return valor + sitio[0] - quieto, accion
    return mejor


def _en_campamento(mente: _Mente, juego: Juego, legales: Iterable[Accion], sugerida: Accion) -> Accion:
    """Something of his own, if it does more than the routine thing."""
    propias = (accion for accion in legales if isinstance(accion, ac.Usar | ac.Maniobrar))
    rutina = mente.valor(juego, sugerida) if isinstance(sugerida, ac.Descansar | ac.Usar) else mente.tasar(juego)
    rutina += _POR_SABER if isinstance(sugerida, ac.Examinar | ac.Desarmar) else 0.01
    mejor = mente.mejor(juego, propias)
    return mejor[1] if mejor and mejor[0] > rutina else sugerida


def pensar(juego: Juego, actor: str | None = None, *, presupuesto: int = PRESUPUESTO) -> Accion:
    """A good legal action, found by trying them: it uses any object, skill, reaction or house rule, on either side.

    It looks at `sin_secretos`, draws none of the game's dice, and always gives one answer for one position. It leaves
    travel, talk, searching and flight to `sugerir`.

    :param actor: The character to decide for. By default, in a fight, whoever has the best thing to do.
    :param presupuesto: About how many steps it may try for one decision.
    :raises AccionIlegal: If the game is over, or the character has nothing to decide.

    >>> rayo = Habilidad("rayo", uso="apoyo", sobre="yo", efectos="danar 9 a rivales")
    >>> print(pensar(montar_combate([Personaje("ana", pv=7, habilidades=[rayo])], [Personaje("ogro", pv=9)])))
    usar ana rayo ana
    """
    Entero(1).exigir("presupuesto", presupuesto)
    sugerida = sugerir(juego, actor)
    if (
        not isinstance(sugerida, ac.Individual)
        or espera_un_secreto(juego)
        or isinstance(sugerida, ac.Saquear | ac.Comer)
    ):
        return sugerida
    id = juego.activacion.actor if juego.activacion and not juego.espera else actor or sugerida.actor
    bando, pelea = juego.bando_de(id), juego.combate if isinstance(juego, Expedicion) else None
    if isinstance(juego, Expedicion) and pelea and not juego.espera and perdida(juego, bando):
        return sugerida
    sabido = lo_que_se_sabe(pelea if pelea and not juego.agenda else juego, con_fichas=bando is ENEMIGOS)
    ante_un_jefe = any(monstruo.importante for monstruo in juego.en_pie(ENEMIGOS))
    ahorrando = isinstance(juego, Expedicion) and bando is not ENEMIGOS and not ante_un_jefe
    mente, legales = _Mente(sabido, Tasador(sabido, bando, ahorrando=ahorrando), presupuesto), _candidatas(juego, id)
    if juego.espera:
        respuestas = [accion for accion in legales if not accion._interrumpe]
        return plan[1] if (plan := mente.mejor(sabido, [sugerida, *respuestas])) else sugerida
    if not juego.en_combate:
        return _en_campamento(mente, sabido, legales, sugerida)
    otros = [p.id for p in juego.libres(bando) if p.id != id] if actor is None and not juego.activacion else []
    planes = [_en_pelea(mente, sabido, id, legales)]
    planes += [
        _en_pelea(mente, sabido, otro, _candidatas(juego, otro)) for otro in otros if mente.quedan > presupuesto / 2
    ]
    elegido = _el_mejor(filter(None, planes))
    return (elegido and legal(motor_de(juego), juego, elegido[1])) or sugerida
