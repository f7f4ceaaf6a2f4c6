"""A simulation shared between two processes."""

import random
from concurrent.futures import ProcessPoolExecutor

import laberinto as lb

if __name__ == "__main__":
    juego, _ = lb.iniciar_expedicion(lb.cargar_escenario("bodega.toml"), random.Random(1))
    with ProcessPoolExecutor(2) as ejecutor:
        resultado = lb.simular(juego, 40, semilla=1, ejecutor=ejecutor)
    print(f"{resultado.victorias} wins in {resultado.veces} games")
