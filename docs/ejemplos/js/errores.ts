// Slips that the generated types must catch. If one of them compiles, `tsc` fails. This file is never run.
import type { Peticion } from "./generado/peticion.js";
import type { Personaje, Zona } from "./generado/respuesta.js";

// @ts-expect-error: there is no such zone
export const zona: Zona = "vanguardia";
// @ts-expect-error: a press needs its clave
export const sinClave: Peticion = { op: "pulsar" };
// @ts-expect-error: a request cannot say who sent it
export const firmada: Peticion = { op: "ver", jugador: "gm" };
// @ts-expect-error: an attack needs its objetivo
export const alAire: Peticion = { op: "jugar", accion: { verbo: "atacar", actor: "paco" } };
// @ts-expect-error: a monster's pv may be hidden
export const pv = (personaje: Personaje): number => personaje.pv;
