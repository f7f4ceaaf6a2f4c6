"""The soak: `python tests/largas/remojo.py [EXPEDITIONS] [FIRST_SEED]`.

Each expedition has a random preset and random house rules from the cookbook, is played by a mix of
random actions, overrides and the tactic, is saved and restored at random steps, and is then replayed.
"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import laberinto as lb

EJEMPLOS = Path(__file__).parents[2] / "docs" / "ejemplos"
sys.path.insert(0, str(EJEMPLOS))
import recetas  # noqa: E402

CASERAS = [clase for clase in vars(recetas).values() if isinstance(clase, type) and issubclass(clase, lb.Casera)]
EN_DATOS = lb.cargar_reglas(EJEMPLOS / "recetas.toml").tablas
IMPOSICIONES = [
    "danar 2d6 a todos[azar]",
    "dar-estado azar a todos[azar]",
    "anadir-monstruos 1 bandido; iniciar-combate",
    "retirar a todos[azar]",
    "colocar cuartel-corte a corte; colocar cuartel-enemigo a enemigos",
    "poner-trampa red; revelar-trampas",
    'arbitrar "?"',
    "anadir-monstruos 1 trasgo en cuartel-enemigo; dar-estado envenenado a enemigos",
    "agonizar durante 1 cuarto a todos[azar]",
    "dar-estado dormido durante 1 ronda a corte",
]
CON_PRISA = {"regresar", "capitular", "rendirse"}  # at random, these would end most games in a few steps
MAX_PASOS = 20_000


def reglas_al_azar(azar):
    return azar.choice([lb.Reglas, lb.Reglas.meikyuu, lb.Reglas.marca])(
        caseras=[clase() for clase in azar.sample(CASERAS, azar.randint(0, 4))],
        tablas={nombre: tabla for nombre, tabla in EN_DATOS.items() if azar.random() < 0.3},
    )


def elegir(juego, azar, locura):
    if (suerte := azar.random()) > locura:
        return lb.sugerir(juego)
    if suerte < locura / 20:
        return lb.acciones.Imponer(azar.choice(IMPOSICIONES))
    actores = lb.pendiente(juego).actores
    legales = lb.acciones_legales(juego, azar.choice(actores) if actores and azar.random() < 0.9 else None)
    assert legales, "a dead end"
    return azar.choice([a for a in legales if a.verbo not in CON_PRISA or azar.random() < 0.1] or legales)


def remojar(semilla):
    """Play one expedition. Returns its steps, its restores and how it ended."""
    azar, rng, restauradas = random.Random(f"remojo {semilla}"), random.Random(semilla), 0
    partida = lb.Partida(
        lb.iniciar_expedicion(lb.contenido.escenario(), rng, reglas=reglas_al_azar(azar))[0], narrador="narrador"
    )
    locura = azar.choice([0.03, 0.1, 0.4])
    try:
        for pasos in range(MAX_PASOS):
            juego = partida.juego
            if juego.terminado:
                assert [despues for _, despues, _ in partida.repetir()][-1] == juego
                assert lb.desde_json(lb.a_json(partida), caseras=CASERAS) == partida
                return Counter({"steps": pasos, "restores": restauradas + 1, juego.desenlace.final.value: 1})
            esperando = lb.pendiente(juego).motivo in ("socorro", "pregunta", "arbitraje", "refugio")
            if azar.random() < (0.1 if esperando else 0.003):
                restaurada = lb.desde_json(lb.a_json(partida), caseras=CASERAS)
                assert restaurada == partida
                partida, restauradas = restaurada, restauradas + 1
            partida, _ = partida.jugar("narrador", elegir(partida.juego, azar, locura), rng)
        raise AssertionError("it never ends")
    except Exception as error:
        raise AssertionError(f"seed {semilla}: {error!r}") from error


if __name__ == "__main__":
    cuantas, primera = map(int, (sys.argv[1:] + ["10000", "0"][len(sys.argv) - 1 :]))
    with ProcessPoolExecutor() as ejecutor:
        total = sum(ejecutor.map(remojar, range(primera, primera + cuantas), chunksize=20), Counter())
    print(f"{cuantas} expeditions, no fault: {dict(total)}")
