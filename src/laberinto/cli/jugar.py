"""``laberinto jugar``: the court is yours, and the monsters play themselves."""

import random
import sys
from argparse import Namespace
from pathlib import Path

from attrs import evolve

import laberinto as lb

from . import archivos
from .archivos import barrer, cargar
from .ordenes import decir, expedicion, semilla_de
from .terminal import YO, Terminal


def _a_solas(juego: lb.Juego) -> lb.Partida:
    return lb.Partida(juego, narrador=YO, monstruos_automaticos=True, narrador_automatico=True)


def _cargar(opciones: Namespace, ruta: Path) -> lb.Partida:
    guardado = cargar(opciones, ruta)
    return guardado if isinstance(guardado, lb.Partida) else _a_solas(guardado)


def jugar(opciones: Namespace) -> int:
    es_guardado = archivos.es_guardado(opciones.archivo)
    ruta = Path(opciones.guardar or (opciones.archivo if es_guardado else "partida.json"))
    semilla, eventos = semilla_de(opciones), tuple[lb.Evento, ...]()
    if es_guardado:
        partida = _cargar(opciones, Path(opciones.archivo))
        if opciones.nueva and ruta.exists() and ruta.samefile(opciones.archivo):
            print(decir(opciones, "nueva-de-guardado", archivo=ruta), file=sys.stderr)
            return 1
    else:
        juego, eventos = expedicion(opciones, random.Random(semilla))
        partida = evolve(_a_solas(juego), tactica=opciones.tactica)
    if ruta.exists() and any(origen and ruta.samefile(origen) for origen in (opciones.tras, opciones.corte)):
        print(decir(opciones, "guardar-aparte", archivo=ruta), file=sys.stderr)
        return 1
    if ruta.exists() and opciones.nueva and ruta.suffix.lower() != ".json":
        _cargar(opciones, ruta)  # a damaged save may be replaced, but not a scenario named by mistake
    if ruta.exists() and not opciones.nueva and not (es_guardado and ruta.samefile(opciones.archivo)):
        anterior = _cargar(opciones, ruta)
        pide_otra = opciones.archivo or opciones.corte or opciones.reglas or opciones.tras
        if not anterior.juego.terminado:
            if es_guardado or (pide_otra and anterior.inicio != partida.inicio):
                print(decir(opciones, "otra-partida", archivo=ruta), file=sys.stderr)
                return 1
            partida, eventos = anterior, ()
        else:  # it may be all that a campaign has
            print(decir(opciones, "apartada", archivo=ruta, otro=archivos.apartar(ruta)))
    if not eventos:
        print(decir(opciones, "terminada" if partida.juego.terminado else "reanudada", archivo=ruta))
    if opciones.tactica != "sugerir":
        partida = evolve(partida, tactica=opciones.tactica)
    rng = random.Random(f"{semilla} {len(partida.jugadas)}")  # resuming must not deal the same dice again
    partida, primeros = partida.seguir(rng)
    barrer(ruta)
    Terminal(opciones, partida, ruta, rng).jugar(eventos + primeros)
    print(decir(opciones, "guardada", archivo=ruta))
    return 0
