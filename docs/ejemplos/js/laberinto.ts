// A typed client for laberinto in Pyodide. Only text crosses between the languages, so there are no proxies to free.
import { loadPyodide } from "pyodide";
import type { Ficha, Peticion } from "./generado/peticion.js";
import type { Respuesta } from "./generado/respuesta.js";

const PUENTE = `
import json, random
import laberinto as lb

rng = random.SystemRandom() if semilla < 0 else random.Random(semilla)

def combate(corte, enemigos):
    bandos = ([lb.desde_datos(ficha, lb.Personaje) for ficha in json.loads(bando)] for bando in (corte, enemigos))
    partida, _ = lb.Partida(lb.montar_combate(*bandos)).seguir(rng)
    return lb.a_json(partida)

def atender(guardada, pedido):
    partida, respuesta = lb.atender(lb.desde_json(guardada, lb.Partida), *json.loads(pedido), rng)
    return json.dumps([lb.a_json(partida), respuesta])
`;

/** A table as `a_json` saves it. Store it where you like, and show it to no player: it holds the secrets. */
export type Partida = string;

export interface Laberinto {
  /** A fight with no Narrador, in which the enemies play themselves. It throws if a sheet is not valid. */
  combate(corte: Ficha[], enemigos: Ficha[]): Partida;
  /** The table after a request, and the answer. A refusal comes back as the answer's `error`. */
  atender(partida: Partida, jugador: string | null, peticion: Peticion): [Partida, Respuesta];
}

/** Start Python with these wheels: laberinto's and its dependencies'. A seed of 0 or more repeats the dice. */
export async function cargar(ruedas: Uint8Array[], semilla = -1): Promise<Laberinto> {
  const python = await loadPyodide();
  const extractDir: string = python.runPython("import site; site.getsitepackages()[0]");
  for (const rueda of ruedas) python.unpackArchive(new Uint8Array(rueda), "wheel", { extractDir });
  python.globals.set("semilla", semilla);
  python.runPython(PUENTE);
  const [combate, atender] = [python.globals.get("combate"), python.globals.get("atender")];
  return {
    combate: (corte, enemigos) => combate(JSON.stringify(corte), JSON.stringify(enemigos)),
    atender: (partida, jugador, peticion) => JSON.parse(atender(partida, JSON.stringify([jugador, peticion]))),
  };
}
