"""What an action is likely to do, before it is taken."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from heapq import heappop, heappush
from itertools import count
from operator import attrgetter
from random import Random
from typing import NamedTuple

from attrs import field, fields, frozen

from ..acciones import Accion, Correr, DelNarrador, Individual, Saquear
from ..base.campos import acotar, exigir_tipo
from ..base.valores import VACIO, CampoOmitido, Mapa, con
from ..base.vocabulario import CORTE
from ..errores import LimiteExcedido
from ..estados.condiciones import CLASES
from ..estados.solitario import MAX_ESPERAS
from ..eventos import Abatido, Atacado, Consultado, Danado, Desmayado, Evento, Muerto, Probado
from ..juego.despacho import motor_de
from ..juego.jugar import exigir_legal, leer_accion
from ..juego.notacion import verbo_de
from ..juego.secretos import espera_un_secreto, lo_que_se_sabe
from ..modelo.agenda import Caida, Marco, Reactivo, Tarea
from ..modelo.casera import Casera
from ..modelo.juego import NADIE, Juego
from ..motor.ciclo import Motor
from ..motor.enumeracion import Enumerador
from ..motor.paso import Paso
from ..notacion.blancos import Blanco
from ..tactica.sugerencia import sugerir
from .fichero import Fichero, con_las_unicas, hasta_otra_tirada

PRESUPUESTO = 200_000
MUESTRAS = 400
_POR_TRAMO = 24  # a stretch of a step takes about as long as summing so many ways for dice to fall
_CERO = Fraction()


@frozen
class Riesgo:
    """The damage that somebody can expect up to his fall, and the chance that he falls."""

    dano: Fraction = _CERO
    derribo: Fraction = _CERO


@frozen
class Prevision:
    """An action's odds. They are ``exacta`` unless they were sampled.

    ``exito`` is the chance that its first check succeeds, or None if it makes none. ``dano`` is
    the damage expected on its target, and ``derribo`` the chance of bringing him to 0 pv or
    killing him, before anybody helps and before the wounds table. If it harms rivals and not its target,
    they are the damage to all the rivals, and the chance of felling any. ``por_personaje`` has both for everybody.
    Any question on the way is answered as `~laberinto.sugerir` would.
    """

    exito: Fraction | None
    dano: Fraction
    derribo: Fraction
    por_personaje: Mapa[str, Riesgo] = field(default=VACIO, kw_only=True, eq=False, repr=False)
    exacta: bool = field(default=True, kw_only=True, eq=False, repr=False)


def _clase_de(juego: Juego, accion: Accion | str) -> type[Accion]:
    return type(accion) if isinstance(accion, Accion) else verbo_de(juego, accion, narrador=False)[0]


def nadie_mira_las_caras(juego: Juego) -> bool:
    """Only a hook that answers events can see dice, and ours never do."""
    caseras = (*juego.reglas.caseras, *juego.catalogo.estados.values())
    nuestras = {clase.responder for clase in (Casera, *CLASES)}
    return all(type(casera).responder in nuestras for casera in caseras)


class _Marcha(NamedTuple):
    """What has to be remembered of the way to a position."""

    objetivo: str | None
    probado: bool = False
    caidos: frozenset[str] = NADIE
    cerrados: frozenset[str] = NADIE  # whatever else happens to these does not count


class _Cuentas:
    """Expected values add up, so each stretch of each way adds its own, and ways can then be merged."""

    def __init__(self, juego: Juego, accion: Accion) -> None:
        self._ids = [p.id for p in juego.personajes]
        bando = juego.bando_de(accion.actor) if isinstance(accion, Individual) else CORTE
        self._rivales = {p.id for p in juego.miembros(bando.rival)}
        self._sumas: dict[tuple[str, str], Fraction] = defaultdict(Fraction)

    def sumar(self, marcha: _Marcha, eventos: Iterable[Evento], peso: Fraction) -> _Marcha:
        objetivo, probado, caidos, cerrados = marcha
        for evento in eventos:
            if isinstance(evento, Probado) and not probado:
                # A dazed blow may land elsewhere.
                objetivo, probado = evento.objetivo if isinstance(evento, Atacado) else objetivo, True
                self._sumas["exito", ""] += peso * evento.prueba.exito
            elif isinstance(evento, Consultado) and evento.tabla == "heridas_fatales" and evento.actor:
                cerrados |= {evento.actor}
            elif isinstance(evento, Danado | Abatido | Muerto | Desmayado) and (id := evento.objetivo) not in cerrados:
                quienes = [id, *[" objetivo"] * (id == objetivo)]
                if isinstance(evento, Danado):
                    self._anotar("dano", quienes + [" rivales"] * (id in self._rivales), peso * evento.cantidad)
                elif id not in caidos:
                    es_el_primero = id in self._rivales and self._rivales.isdisjoint(caidos)
                    self._anotar("derribo", quienes + [" rivales"] * es_el_primero, peso)
                    caidos |= {id}
                cerrados |= {id} if isinstance(evento, Muerto | Desmayado) else NADIE
        return _Marcha(objetivo, probado, caidos, cerrados)

    def _anotar(self, cifra: str, quienes: Iterable[str], cuanto: Fraction) -> None:
        for quien in quienes:
            self._sumas[cifra, quien] += cuanto

    def prevision(self, *, exacta: bool) -> Prevision:
        def riesgo(quien: str) -> Riesgo:
            return Riesgo(self._sumas.get(("dano", quien), _CERO), self._sumas.get(("derribo", quien), _CERO))

        total = riesgo(" rivales") if riesgo(" objetivo") == Riesgo() else riesgo(" objetivo")
        riesgos = Mapa({id: riesgo(id) for id in self._ids})
        return Prevision(
            self._sumas.get(("exito", "")), total.dano, total.derribo, por_personaje=riesgos, exacta=exacta
        )


def _responder(juego: Juego, marcha: _Marcha) -> tuple[Juego, Accion | None, _Marcha]:
    """What goes on from a wait. A fall ends there, before anybody helps."""
    if isinstance(caida := juego.espera, Caida):
        return con(juego, agenda=juego.agenda[:-1]), None, marcha._replace(cerrados=marcha.cerrados | {caida.caido})
    return juego, sugerir(juego), marcha


def _citados(agenda: Iterable[Marco]) -> Iterator[str | None]:
    """Those whose pv the rest of the step is likely to read."""
    for marco in agenda:
        yield from (getattr(marco, campo, None) for campo in ("objetivo", "caido", "afectado"))
        if isinstance(marco, Tarea):
            yield from (marco.contexto.yo, marco.contexto.objetivo, marco.contexto.sujeto)
            yield blanco.quien if isinstance(blanco := getattr(marco.efecto, "a", None), Blanco) else None


def _exacta(motor: Motor[Juego], inicio: Juego, accion: Accion, *, olvidando: bool) -> Prevision:
    """Follow the step a roll at a time. ``olvidando`` merges ways that differ in the pv of those it is done with."""
    enumerador, fichero = Enumerador(PRESUPUESTO, ciego=nadie_mira_las_caras(inicio)), Fichero()
    cuentas, campos = _Cuentas(inicio, accion), fields(type(inicio))
    lo_demas = attrgetter(*(c.name for c in campos if c.name not in ("corte", "enemigos", "reglas", "catalogo")))
    # The longest agenda goes first, so that all the ways to a position meet before it is taken.
    cola: list[tuple[int, int, Hashable]] = [(0, 0, None)]
    abiertos: dict[Hashable, tuple[Juego, Accion | None, _Marcha, Fraction]] = {
        None: (inicio, accion, _Marcha(getattr(accion, "objetivo", None)), Fraction(1))
    }
    turnos = count(1)
    while cola:
        juego, primera, marcha, peso = abiertos.pop(heappop(cola)[2])
        seguido = _CERO
        for (llegada, eventos, a_medias), n, d in enumerador.hojas(
            partial(hasta_otra_tirada, motor, juego, primera, avanzando=False)
        ):
            enumerador.presupuesto -= _POR_TRAMO
            seguido += (parte := Fraction(n, d))
            despues, otra, respuesta = llegada, cuentas.sumar(marcha, eventos, peso * parte), None
            if despues.agenda and not a_medias:
                despues, respuesta, otra = _responder(despues, otra)
            if despues.agenda:
                citados = set(_citados(despues.agenda))
                heridos = {p.id for p in despues.personajes if p is not inicio._fichas.get(p.id)} - citados
                fichas = [fichero.numerar(p, sin_pv=olvidando and p.id in heridos) for p in despues.personajes]
                clave = (*[ficha[0] for ficha in fichas], lo_demas(despues), respuesta, otra)
                if not (antes := abiertos.get(clave)):
                    heappush(cola, (-len(despues.agenda), next(turnos), clave))
                posicion = antes[0] if antes else con_las_unicas(despues, fichas)
                abiertos[clave] = posicion, respuesta, otra, peso * parte + (antes[3] if antes else 0)
        if seguido != 1:
            resto = peso * (1 - seguido) + sum(abierto[3] for abierto in abiertos.values())
            raise LimiteExcedido("distribucion-incompleta", resto=f"{float(resto):.3g}")
    return cuentas.prevision(exacta=True)


def _estimada(motor: Motor[Juego], inicio: Juego, primera: Accion) -> Prevision:
    """It takes fewer samples of a longer step, and ten at least."""
    azar, cuentas = Random(0), _Cuentas(inicio, primera)

    def tramos() -> Iterator[tuple[Juego, Sequence[Evento]]]:
        juego, eventos = motor.dar_paso(Paso(inicio, azar), primera, avanzando=False)
        for _ in range(MAX_ESPERAS):
            yield juego, eventos
            if not juego.agenda:
                return
            juego, accion, _marcha = _responder(juego, _Marcha(None))
            paso = Paso(juego, azar)
            juego, eventos = (
                motor.dar_paso(paso, accion, avanzando=False) if accion else motor.resolver(paso, avanzando=False)
            )

    muestras = acotar(12_000 // (1 + sum(len(eventos) for _, eventos in tramos())), 10, MUESTRAS)
    for _ in range(muestras):
        marcha = _Marcha(getattr(primera, "objetivo", None))
        for juego, eventos in tramos():
            marcha = cuentas.sumar(marcha, eventos, Fraction(1, muestras))
            marcha = _responder(juego, marcha)[2] if isinstance(juego.espera, Caida) else marcha
    return cuentas.prevision(exacta=False)


def prever(juego: Juego, accion: Accion | str, *, narrador: bool = False, estimar: bool = False) -> Prevision:
    """The odds of a legal action, house rules included. It draws none of the game's dice.

    Unless it is for the ``narrador``, it reckons without what players do not know: hidden traps, and
    what follows from an answer to a room's, a trap's or the Narrador's question. It says nothing at all while
    monsters are present whose figures are hidden.

    :param estimar: If there are too many ways for it to go, sample some of them, always the same ones.
    :raises LimiteExcedido: If there are too many, without ``estimar``.
    :raises AccionIlegal: If the action is not legal.

    >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)], zonas={"ogro": "vanguardia-corte"})
    >>> prever(juego, "atacar paco ogro").exito  # 7 or more on 2d6
    Fraction(7, 12)
    """
    motor = motor_de(juego)
    exigir_tipo("narrador", narrador, bool)
    if not isinstance(accion, Accion):
        exigir_tipo("accion", accion, str)
    nada = Prevision(None, _CERO, _CERO, por_personaje=Mapa({p.id: Riesgo() for p in juego.personajes}))
    # Before any name is looked up: an error about the Narrador's own choices could tell a secret.
    if not narrador and issubclass(_clase_de(juego, accion), DelNarrador):
        return nada
    accion = accion if isinstance(accion, Accion) else leer_accion(juego, accion, narrador=narrador)
    legal = exigir_legal(motor, juego, accion)
    a_ciegas = espera_un_secreto(juego) or (juego.reglas.ocultar_monstruos and bool(juego.enemigos))
    if not isinstance(legal, Individual | Correr) or ((a_ciegas or isinstance(legal, Saquear)) and not narrador):
        return nada
    juego = juego if narrador else lo_que_se_sabe(juego, con_fichas=True)
    if not any(isinstance(marco, Reactivo) for marco in juego.agenda[:-1]):  # an answer: only what it sets off
        juego = con(juego, agenda=juego.agenda[-1:])
    try:
        with suppress(CampoOmitido):  # something has read the pv that were left out
            return _exacta(motor, juego, legal, olvidando=True)
        return _exacta(motor, juego, legal, olvidando=False)
    except LimiteExcedido as error:
        if not estimar or error.codigo != "distribucion-incompleta":
            raise
    return _estimada(motor, juego, legal)
