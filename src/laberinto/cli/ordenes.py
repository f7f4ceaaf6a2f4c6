"""``demo``, ``validar`` and ``esquema``, and what the other commands share."""

import json
import random
import sys
from argparse import Namespace

from attrs import evolve

import laberinto as lb

from .archivos import cargar_expedicion, caseras_de, es_guardado

_MAX_PASOS = 100_000
_ABREN_PARRAFO = (lb.eventos.SalaDescubierta, lb.eventos.SalaRevisitada, lb.eventos.RondaIniciada)


def decir(opciones: Namespace, clave: str, **datos: object) -> str:
    return lb.textos(opciones.idioma)[f"terminal.{clave}"].format(**datos)


def semilla_de(opciones: Namespace) -> int:
    return random.SystemRandom().randrange(10**6) if opciones.semilla is None else int(opciones.semilla)


def _corte(opciones: Namespace, archivo: str, escenario: lb.Escenario | None) -> lb.Corte | lb.Expedicion:
    if es_guardado(archivo):
        return cargar_expedicion(opciones, archivo, terminada=True)
    return lb.cargar_corte(archivo, escenario=escenario)


def avisar_de_las_reglas(opciones: Namespace, escenario: lb.Escenario, archivo: str | None) -> None:
    if archivo and evolve(escenario.reglas or lb.Reglas(), caseras=()) != lb.Reglas():
        print(decir(opciones, "reglas-sustituidas", archivo=archivo), file=sys.stderr)


def expedicion(opciones: Namespace, rng: lb.Azar) -> tuple[lb.Expedicion, tuple[lb.Evento, ...]]:
    tras = None if opciones.tras is None else cargar_expedicion(opciones, opciones.tras, terminada=True)
    if opciones.archivo is not None:
        escenario = lb.cargar_escenario(opciones.archivo, caseras=caseras_de(opciones))
    else:
        escenario = (tras.escenario if tras else lb.contenido.escenario()).con_caseras(*caseras_de(opciones))
    avisar_de_las_reglas(opciones, escenario, opciones.reglas)
    return lb.iniciar_expedicion(
        escenario,
        rng,
        corte=None if opciones.corte is None else _corte(opciones, opciones.corte, escenario),
        reglas=None if opciones.reglas is None else lb.cargar_reglas(opciones.reglas, caseras=caseras_de(opciones)),
        tras=tras,
    )


def corte_de(juego: lb.Juego) -> lb.Corte:
    """The court that came home or, before that, the court as it stands."""
    if isinstance(juego, lb.Expedicion) and juego.desenlace:
        return juego.desenlace.corte
    formacion = juego.formacion.items() if isinstance(juego, lb.Expedicion) else ()
    suya = {id: zona for id, zona in formacion if id in juego and juego.bando_de(id) is lb.Bando.CORTE}
    return lb.Corte(juego.corte, representante=juego.representante, rasgos=juego.rasgos, formacion=suya)


def contar(opciones: Namespace, juego: lb.Juego, eventos: tuple[lb.Evento, ...]) -> None:
    """Narrate, with a paragraph for each room and each round."""
    parrafos: list[list[lb.Evento]] = [[]]
    for evento in eventos:
        de_paso = [type(uno) for uno in (*parrafos[-1][-1:], evento)] == [lb.eventos.SalaRevisitada] * 2
        if isinstance(evento, _ABREN_PARRAFO) and not de_paso:
            parrafos.append([])
        parrafos[-1].append(evento)
    for lugar, parrafo in enumerate(parrafos):
        if texto := lb.narrar(juego, parrafo, idioma=opciones.idioma):
            print(f"\n{texto}" if lugar else texto)


def demo(opciones: Namespace) -> int:
    semilla = semilla_de(opciones)
    rng, decidir = random.Random(semilla), lb.por_bando(opciones.tactica, opciones.tactica)
    juego, eventos = expedicion(opciones, rng)
    contar(opciones, juego, eventos)
    eventos = ()
    for _ in range(_MAX_PASOS):
        if juego.terminado:
            break
        juego, nuevos = lb.aplicar(juego, decidir(juego), rng)
        eventos += nuevos
        if juego.activacion:  # a character's whole turn is told at once
            continue
        contar(opciones, juego, eventos)
        if juego.en_combate and any(isinstance(evento, lb.eventos.CombateIniciado) for evento in eventos):
            _, *zonas = lb.dibujar_campo(juego, idioma=opciones.idioma).splitlines()  # the round has just been told
            print("", *zonas, decir(opciones, "leyenda-campo"), "", sep="\n")
        eventos = ()
    else:
        contar(opciones, juego, eventos)
        print(decir(opciones, "cortada", pasos=_MAX_PASOS))
    print(f"\n{lb.dibujar_mapa(juego, idioma=opciones.idioma)}\n\n{decir(opciones, 'semilla', semilla=semilla)}")
    return 0


def validar(opciones: Namespace) -> int:
    eleccion = {nombre: getattr(opciones, nombre) for nombre in ("titulo", "columna", "codificacion")}
    informes = [
        (archivo, lb.validar(archivo, **eleccion, caseras=caseras_de(opciones))) for archivo in opciones.archivos
    ]
    # Settled before anything is printed, since whoever reads may not read to the end.
    opciones.estado = int(any(not problema.aviso for _, problemas in informes for problema in problemas))
    for archivo, problemas in informes:
        for problema in problemas:
            print(lb.escapar(problema.mensaje(opciones.idioma), "texto"))
        if all(problema.aviso for problema in problemas):
            print(decir(opciones, "valido", archivo=archivo))
    return int(opciones.estado)


def esquema(opciones: Namespace) -> int:
    print(json.dumps(lb.esquema(opciones.nombre), indent=2))
    return 0
