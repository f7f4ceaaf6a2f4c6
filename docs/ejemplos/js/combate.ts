// Eva plays a fight to its end by pressing buttons.
import { readdirSync, readFileSync } from "node:fs";
import type { Peticion } from "./generado/peticion.js";
import type { Personaje, Respuesta, Zona } from "./generado/respuesta.js";
import { cargar } from "./laberinto.js";

const ruedas = readdirSync("generado/ruedas").map((nombre) => readFileSync(`generado/ruedas/${nombre}`));
const lb = await cargar(ruedas, 1);
let partida = lb.combate(
  [{ id: "paco", pv: 20, valor: 3, puntos_comando: 1, objetos: [{ id: "maza", dano: "1d6" }] }],
  [{ id: "ogro", pv: 12, valor: 1 }],
);

function pedir(peticion: Peticion): Respuesta {
  let respuesta: Respuesta;
  [partida, respuesta] = lb.atender(partida, "eva", peticion);
  if (respuesta.error) throw new Error(respuesta.error.mensaje);
  if (respuesta.relato) console.log(respuesta.relato);
  return respuesta;
}

function describir(personaje: Personaje): string {
  const zona: Zona | null = personaje.zona;
  return `${personaje.nombre}: ${personaje.pv} pv, ${zona ?? "fuera del campo"}`;
}

let respuesta = pedir({ op: "sentarse", personaje: "paco" });
while (!respuesta.vista.terminado) {
  const botones = respuesta.botones.flatMap((grupo) => grupo.botones).filter((boton) => boton.destacado);
  const boton = botones.find(({ accion }) => accion.verbo === "atacar") ?? botones.at(-1);
  if (!boton) throw new Error(respuesta.espera);
  const dano = boton.parametros.find(({ nombre }) => nombre === "dano");
  respuesta = pedir({ op: "pulsar", clave: boton.clave, parametros: dano ? { dano: dano.maximo } : {} });
}
console.log(respuesta.vista.personajes.map(describir).join("\n"));
console.log(`Ganador: ${respuesta.vista.ganador ?? "nadie"}`);
