"""``demo``, ``validar`` and ``esquema``, and what the other commands share."""

import json
import random
from argparse import Namespace

import laberinto as lb

_MAX_PASOS = 100_000


def decir(opciones: Namespace, clave: str, **datos: object) -> str:
    return lb.textos(opciones.idioma)[f"terminal.{clave}"].format(**datos)


def semilla_de(opciones: Namespace) -> int:
    return random.SystemRandom().randrange(10**6) if opciones.semilla is None else int(opciones.semilla)


def expedicion(opciones: Namespace, rng: lb.Azar) -> tuple[lb.Expedicion, tuple[lb.Evento, ...]]:
    escenario = lb.contenido.escenario() if opciones.archivo is None else lb.cargar_escenario(opciones.archivo)
    return lb.iniciar_expedicion(
        escenario,
        rng,
        corte=None if opciones.corte is None else lb.cargar_corte(opciones.corte, escenario=escenario),
        reglas=None if opciones.reglas is None else lb.cargar_reglas(opciones.reglas),
    )


def contar(opciones: Namespace, juego: lb.Juego, eventos: tuple[lb.Evento, ...]) -> None:
    for evento in eventos:
        if isinstance(evento, lb.eventos.SalaDescubierta | lb.eventos.SalaRevisitada | lb.eventos.RondaIniciada):
            print()
        if texto := lb.narrar(juego, [evento], idioma=opciones.idioma):
            print(texto)


def demo(opciones: Namespace) -> int:
    semilla = semilla_de(opciones)
    rng = random.Random(semilla)
    juego, eventos = expedicion(opciones, rng)
    contar(opciones, juego, eventos)
    for _ in range(_MAX_PASOS):
        if juego.terminado:
            break
        juego, eventos = lb.aplicar(juego, lb.sugerir(juego), rng)
        contar(opciones, juego, eventos)
        if juego.en_combate and any(isinstance(evento, lb.eventos.CombateIniciado) for evento in eventos):
            _, *zonas = lb.dibujar_campo(juego, idioma=opciones.idioma).splitlines()  # the round has just been told
            print("", *zonas, "", sep="\n")
    else:
        print(decir(opciones, "cortada", pasos=_MAX_PASOS))
    print(f"\n{lb.dibujar_mapa(juego, idioma=opciones.idioma)}\n\n{decir(opciones, 'semilla', semilla=semilla)}")
    return 0


def validar(opciones: Namespace) -> int:
    eleccion = {nombre: getattr(opciones, nombre) for nombre in ("titulo", "columna", "codificacion")}
    informes = [(archivo, lb.validar(archivo, **eleccion)) for archivo in opciones.archivos]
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
