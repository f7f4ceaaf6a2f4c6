"""`pensar` against `sugerir`, with the bundled court on both sides: python tests/rendimiento/espejo.py [FIGHTS]."""

import random
import sys
import time

from attrs import evolve

import laberinto as lb

REGLAS = lb.Reglas(iniciativa="d6", comando_para_enemigos=True)


def combate(rng):
    corte = lb.contenido.corte()
    copias = [evolve(p, id=f"{p.id}-2", nombre=f"{p.nombre} 2", importante=True) for p in corte]
    detras = {f"{id}-2": "retaguardia-enemiga" for id in corte.formacion}
    return lb.iniciar_combate(corte, copias, rng, zonas=detras, reglas=REGLAS)


def duelo(semilla, tactica=lb.pensar):
    """Whether the tactic won, and the time of each of its decisions. It changes sides with each seed."""
    rng, bando, tiempos = random.Random(semilla), tuple(lb.Bando)[semilla % 2], []
    juego, _ = combate(rng)
    while espera := lb.pendiente(juego):
        inicio = time.process_time()
        accion = (tactica if espera.bando is bando else lb.sugerir)(juego)
        if espera.bando is bando:
            tiempos.append(time.process_time() - inicio)
        juego, _ = lb.aplicar(juego, accion, rng)
    return juego.ganador is bando, tiempos


if __name__ == "__main__":
    duelos = [duelo(semilla) for semilla in range(int(sys.argv[1]) if sys.argv[1:] else 400)]
    tiempos = [tiempo for _, unos in duelos for tiempo in unos]
    ganados = sum(ganado for ganado, _ in duelos)
    print(f"pensar won {ganados} of {len(duelos)}, at {1e3 * sum(tiempos) / len(tiempos):.1f} ms a decision")
