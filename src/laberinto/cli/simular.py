"""``laberinto simular``."""

import json
import random
import sys
import warnings
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from typing import Any

import attrs

import laberinto as lb

from .ordenes import decir, expedicion, semilla_de
from .procesos import obreros

_FILAS, _ANCHO = 12, 40


def _barra(pila: ExitStack, veces: int) -> Callable[[int], object] | None:
    try:
        from tqdm import tqdm
    except ImportError:  # it is an extra
        return None
    return pila.enter_context(tqdm(total=veces, disable=None, leave=False, unit="")).update


def simular(opciones: Namespace) -> int:
    semilla = semilla_de(opciones)
    juego, _ = expedicion(opciones, random.Random(semilla))
    otras = None if opciones.comparar is None else lb.cargar_reglas(opciones.comparar)
    with ExitStack() as pila:
        pila.enter_context(warnings.catch_warnings(action="ignore", category=lb.FilasSinEfectos))  # said below
        ejecutor = pila.enter_context(obreros(opciones.procesos)) if opciones.procesos > 1 else None
        resto: dict[str, Any] = {"semilla": semilla, "tactica": opciones.tactica, "ejecutor": ejecutor}
        resto["progreso"] = _barra(pila, opciones.veces)
        comparacion = lb.comparar(juego, juego.reglas, otras, opciones.veces, **resto) if otras else None
        resultados = (
            [comparacion.unas, comparacion.otras] if comparacion else [lb.simular(juego, opciones.veces, **resto)]
        )
    if tablas := sorted({tabla for resultado in resultados for tabla in resultado.filas_sin_efectos}):
        print(decir(opciones, "sin-efectos", tablas=", ".join(tablas)), file=sys.stderr)
    if opciones.json:
        datos = {"semilla": semilla, **_datos(resultados[0])}
        if comparacion:
            datos["otras"] = _datos(comparacion.otras) | {
                "diferencia": comparacion.diferencia,
                "intervalo_de_la_diferencia": comparacion.intervalo,
            }
        print(json.dumps(datos, indent=2))
        return 0
    for resultado in resultados:
        print(*_resumen(opciones, juego, resultado), "", sep="\n")
    if comparacion:
        desde, hasta = (_porcentaje(opciones, cifra, "+") for cifra in comparacion.intervalo)
        diferencia = _porcentaje(opciones, comparacion.diferencia, "+")
        print(decir(opciones, "diferencia", diferencia=diferencia, desde=desde, hasta=hasta))
    print(decir(opciones, "semilla", semilla=semilla))
    return 0


def _decimal(opciones: Namespace, cifra: float, signo: str = "") -> str:
    return f"{cifra:{signo}.1f}".replace(".", decir(opciones, "coma"))


def _porcentaje(opciones: Namespace, parte: float, signo: str = "") -> str:
    return decir(opciones, "porcentaje", cifra=_decimal(opciones, 100 * parte, signo))


def _datos(r: lb.Simulacion) -> dict[str, object]:
    cifras = {nombre: dict(v) if isinstance(v, Mapping) else v for nombre, v in attrs.asdict(r, recurse=False).items()}
    return cifras | {"tasa": r.tasa, "intervalo": r.intervalo, "rondas_medias": r.rondas_medias}


def _resumen(opciones: Namespace, juego: lb.Juego, r: lb.Simulacion) -> Iterator[str]:
    def parte(cuantas: float) -> str:
        return _porcentaje(opciones, cuantas / r.veces)

    desde, hasta = (_porcentaje(opciones, cifra) for cifra in r.intervalo)
    yield decir(
        opciones, "victorias", victorias=r.victorias, veces=r.veces, tasa=parte(r.victorias), desde=desde, hasta=hasta
    )
    yield decir(opciones, "finales", derrotas=r.derrotas, retiradas=r.retiradas, estancadas=r.estancadas)
    yield decir(opciones, "muertes", muerte=parte(r.con_muertes), agonia=parte(r.con_agonizantes))
    muertes = "; ".join(f"{lb.escapar(juego.nombre_de(id), 'texto')} {parte(veces)}" for id, veces in r.muertes.items())
    yield decir(opciones, "por-personaje", lista=muertes)
    yield decir(opciones, "subordinados", media=_decimal(opciones, r.subordinados_perdidos / r.veces))
    yield decir(opciones, "rondas", media=_decimal(opciones, r.rondas_medias))
    menor, paso = min(r.rondas), (max(r.rondas) - min(r.rondas)) // _FILAS + 1
    filas = Counter[int]()
    for rondas, veces in r.rondas.items():
        filas[(rondas - menor) // paso] += veces
    for fila in range(max(filas) + 1):
        inicio = menor + fila * paso
        tramo = f"{inicio}-{inicio + paso - 1}" if paso > 1 else str(inicio)
        yield f"{tramo:>9} {'#' * -(-_ANCHO * filas[fila] // max(filas.values())):{_ANCHO}} {filas[fila]}"
