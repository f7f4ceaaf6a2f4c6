"""Playing a game many times over."""

import pickle
import warnings
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from functools import partial
from itertools import islice
from random import Random
from typing import Any, TypeAlias

from attrs import evolve, fields

from .. import eventos as ev
from ..base.campos import Entero, exigir_tipo
from ..base.valores import Mapa
from ..base.vocabulario import CORTE, ENEMIGOS, Final
from ..combate.inicio import Combate
from ..errores import ValorInvalido
from ..estados.catalogo import catalogo_de, reunir
from ..juego.despacho import motor_de
from ..juego.jugar import aplicar
from ..laberinto.expedicion import Expedicion
from ..modelo.catalogo import Catalogo
from ..modelo.juego import Juego
from ..reglas import Reglas
from ..tactica.sugerencia import Decisor, a_tactica, sugerir
from .resultados import Comparacion, FilasSinEfectos, Simulacion

Tactica: TypeAlias = Decisor | str
Cuentas: TypeAlias = Counter[tuple[int, str, str | int]]  # by game, kind of figure, and detail

MAX_PASOS = 10_000
_LOTES_EN_VUELO = 64


def _final(juego: Juego) -> str:
    if isinstance(juego, Expedicion) and juego.desenlace:
        return (
            "victorias"
            if juego.desenlace.victoria
            else "derrotas"
            if juego.desenlace.final is Final.DERROTA
            else "retiradas"
        )
    if isinstance(juego, Combate) and (juego.ganador or juego.huido):
        return {CORTE: "victorias", ENEMIGOS: "derrotas", None: "retiradas"}[juego.ganador]
    return "estancadas"


def _jugar(inicio: Juego, tactica: Tactica, semilla: str, max_pasos: int) -> Iterator[tuple[str, str | int, int]]:
    """One game's figures. The first is how it ended."""
    juego, rng = inicio, Random(semilla)
    decidir = a_tactica(tactica, Random(f"tactica {semilla}"))  # not the game's dice, which no tactic should shift
    rondas, subordinados, inertes = int(inicio.en_combate), 0, Counter[str]()
    agonizan = {p.id for p in inicio.corte if p.agonia}
    for _ in range(max_pasos):
        if juego.terminado:
            break
        juego, eventos = aplicar(juego, decidir(juego), rng)
        for evento in eventos:
            if type(evento) in _CONTADOS:
                match evento:
                    case ev.RondaIniciada():
                        rondas += 1
                    case ev.Consultado(con_efectos=False):
                        inertes[evento.tabla] += 1
                    case ev.RecursoCambiado(recurso="subordinados") if evento.cambio < 0 and _es_miembro(
                        juego, evento.objetivo
                    ):
                        subordinados -= evento.cambio
                    case ev.Desahuciado():
                        agonizan.add(evento.objetivo)
                    case ev.Salvado() | ev.Muerto():
                        agonizan.discard(evento.objetivo)
    ya_muertos = {p.id for p in inicio.corte if not p.vivo}
    muertos = [p.id for p in juego.corte if not p.vivo and p.id not in ya_muertos]
    yield from ((_final(juego), "", 1), ("rondas", rondas, 1), ("subordinados_perdidos", "", subordinados))
    yield "con_muertes", "", bool(muertos)
    yield "con_agonizantes", "", any(_es_miembro(juego, id) for id in agonizan)
    yield from (("muertes", id, 1) for id in muertos)
    yield from (("filas_sin_efectos", tabla, veces) for tabla, veces in inertes.items())


_CONTADOS = frozenset([ev.RondaIniciada, ev.Consultado, ev.RecursoCambiado, ev.Desahuciado, ev.Salvado, ev.Muerto])


def _es_miembro(juego: Juego, id: str | None) -> bool:
    return any(p.id == id for p in juego.corte)


def _lote(juegos: tuple[Juego, ...], tactica: Tactica, semilla: int | str, max_pasos: int, numeros: range) -> Cuentas:
    """Each game has its own seed, so the sum is the same however they are shared out."""
    cuentas: Cuentas = Counter()
    for numero in numeros:
        ganados = []
        for cual, juego in enumerate(juegos):
            cifras = list(_jugar(juego, tactica, f"{semilla} {numero}", max_pasos))
            ganados.append(cifras[0][0] == "victorias")
            cuentas.update({(cual, cifra, detalle): int(cuanto) for cifra, detalle, cuanto in cifras})
        if ganados.count(True) == 1:
            cuentas[ganados.index(True), "solo", ""] += 1
    return cuentas


def _repartir(
    juegos: tuple[Juego, ...],
    veces: int,
    semilla: int | str,
    tactica: Tactica,
    ejecutor: Executor | None,
    max_pasos: int,
    progreso: Callable[[int], object] | None,
) -> Cuentas:
    Entero(1, 10**9).exigir("veces", veces)
    Entero(1, 10**9).exigir("max_pasos", max_pasos)
    a_tactica(tactica, Random(0))  # a misspelt name is refused here, not in a worker
    tarea = partial(
        _lote, juegos, tactica, semilla if type(semilla) is int else exigir_tipo("semilla", semilla, str), max_pasos
    )
    if isinstance(ejecutor, ProcessPoolExecutor):
        try:
            pickle.dumps(tarea)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise ValorInvalido("no-se-puede-enviar", causa=error) from None
    tamano = min(-(-veces // 40), 500)
    lotes = (range(inicio, min(inicio + tamano, veces)) for inicio in range(0, veces, tamano))
    total: Cuentas = Counter()
    for lote, cuentas in _en_paralelo(ejecutor, tarea, lotes) if ejecutor else ((lote, tarea(lote)) for lote in lotes):
        total.update(cuentas)
        if progreso:
            progreso(len(lote))
    if tablas := sorted({str(tabla) for _, cifra, tabla in total if cifra == "filas_sin_efectos"}):
        warnings.warn(FilasSinEfectos(str(ValorInvalido("simulacion-sin-efectos", tablas=tablas))), stacklevel=3)
    return total


def _en_paralelo(
    ejecutor: Executor, tarea: Callable[[range], Cuentas], lotes: Iterator[range]
) -> Iterator[tuple[range, Cuentas]]:
    """Only so many batches are ever submitted ahead, so that memory does not grow with the work."""
    en_vuelo: deque[tuple[range, Future[Cuentas]]] = deque()
    try:
        while True:
            en_vuelo += (
                (lote, ejecutor.submit(tarea, lote)) for lote in islice(lotes, _LOTES_EN_VUELO - len(en_vuelo))
            )
            if not en_vuelo:
                return
            lote, futuro = en_vuelo.popleft()
            yield lote, futuro.result()
    finally:
        for _, futuro in en_vuelo:
            futuro.cancel()


def _resultado(juego: Juego, cual: int, veces: int, cuentas: Cuentas) -> Simulacion:
    def por_detalle(cifra: str) -> dict[Any, int]:
        return dict(
            sorted((detalle, n) for (uno, nombre, detalle), n in cuentas.items() if (uno, nombre) == (cual, cifra))
        )

    simples = (
        "victorias",
        "derrotas",
        "retiradas",
        "estancadas",
        "con_muertes",
        "con_agonizantes",
        "subordinados_perdidos",
    )
    return Simulacion(
        veces=veces,
        **{cifra: cuentas[cual, cifra, ""] for cifra in simples},
        muertes=Mapa({p.id: 0 for p in juego.corte} | por_detalle("muertes")),
        rondas=Mapa(por_detalle("rondas")),
        filas_sin_efectos=Mapa(por_detalle("filas_sin_efectos")),
    )


def simular(
    juego: Juego,
    veces: int,
    *,
    semilla: int | str,
    tactica: Tactica = sugerir,
    ejecutor: Executor | None = None,
    max_pasos: int = MAX_PASOS,
    progreso: Callable[[int], object] | None = None,
) -> Simulacion:
    """Play a fight or an expedition to its end from this position, so many times.

    ``tactica`` is a function from a game to an action, or ``"rematar"`` (`sugerir`, finishing off
    the fallen) or ``"azar"``. One seed gives one result, with any ``ejecutor`` or none. A game is
    cut off after ``max_pasos`` actions. ``progreso`` is told how many games each batch has played.
    """
    motor_de(juego)
    return _resultado(
        juego,
        0,
        veces,
        _repartir((juego,), veces, semilla, tactica=tactica, ejecutor=ejecutor, max_pasos=max_pasos, progreso=progreso),
    )


def _del_escenario(juego: Juego) -> Catalogo:
    """The definitions that do not come from its rules: the scenario's, the court's and the Narrador's."""
    de_las_reglas = reunir(juego.reglas)
    secciones: dict[str, Any] = {}
    for seccion in fields(Catalogo):
        suyas, dadas = getattr(juego.catalogo, seccion.name), getattr(de_las_reglas, seccion.name)
        secciones[seccion.name] = {id: cosa for id, cosa in suyas.items() if dadas.get(id) != cosa}
    return (juego.escenario.catalogo if isinstance(juego, Expedicion) else Catalogo()) | Catalogo(**secciones)


def _con_reglas(juego: Juego, reglas: Reglas) -> Juego:
    motor_de(juego)
    catalogo = catalogo_de(exigir_tipo("reglas", reglas, Reglas), _del_escenario(juego))
    return evolve(
        juego, reglas=reglas, catalogo=catalogo, reloj=evolve(juego.reloj, cuartos_por_turno=reglas.cuartos_por_turno)
    )


def comparar(
    juego: Juego,
    unas: Reglas,
    otras: Reglas,
    veces: int,
    *,
    semilla: int | str,
    tactica: Tactica = sugerir,
    ejecutor: Executor | None = None,
    max_pasos: int = MAX_PASOS,
    progreso: Callable[[int], object] | None = None,
) -> Comparacion:
    """`simular` from the same position and on the same seeds, under each of two sets of rules."""
    juegos = _con_reglas(juego, unas), _con_reglas(juego, otras)
    cuentas = _repartir(
        juegos, veces, semilla, tactica=tactica, ejecutor=ejecutor, max_pasos=max_pasos, progreso=progreso
    )
    return Comparacion(
        _resultado(juego, 0, veces, cuentas),
        _resultado(juego, 1, veces, cuentas),
        cuentas[0, "solo", ""],
        cuentas[1, "solo", ""],
    )
