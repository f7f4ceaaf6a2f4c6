// Draws what the server sends, and sends back what is pressed. It knows no rules.

const $ = (id) => document.getElementById(id);
const CIFRAS = {
  valor: "Valor", pericia: "Pericia", sabiduria: "Sabid.", carisma: "Carisma",
  defensa: "Defensa", movimiento: "Movim.", subordinados: "Subord.", puntos_comando: "Comando",
};
const SITUACIONES = { inconsciente: "Inconsciente", muerto: "Sin vida", rendido: "Se ha rendido" };

// The Narrador's secret follows the «#», which a browser puts in no request line and no Referer.
const enlaceSecreto = location.pathname.endsWith("/narrador");
let credencial = enlaceSecreto ? location.hash.slice(1) || "-" : localStorage.getItem("credencial") ?? "";
let mesa = null;
let ocupado = false;
let caducidad;
const abiertos = new Set();
const pintado = new Map();

// Talking to the server.

async function pedir(ruta, cuerpo) {
  const usada = credencial;
  const respuesta = await fetch(`api/${ruta}`, {
    method: cuerpo ? "POST" : "GET",
    headers: { "Content-Type": "application/json", "X-Credencial": usada },
    body: JSON.stringify(cuerpo),
    signal: AbortSignal.timeout(15_000),
  });
  const datos = await respuesta.json();
  if (usada !== credencial) return {}; // asked as an onlooker, answered after sitting down
  if (datos.credencial) {
    localStorage.setItem("credencial", (credencial = datos.credencial));
    mesa = null;
  }
  // Answers can arrive out of order.
  if (datos.mesa && datos.mesa.version > (mesa?.version ?? -1)) pintar((mesa = datos.mesa));
  return { estado: respuesta.status, error: datos.rechazo ?? datos.detail };
}

async function enviar(ruta, cuerpo) {
  if (ocupado) return false;
  document.body.ariaBusy = ocupado = true;
  const { error } = await pedir(ruta, cuerpo).catch(() => ({
    error: "La mesa no responde. Cuando vuelva, mira en el relato si tu jugada llegó.",
  }));
  avisar(error);
  document.body.ariaBusy = ocupado = false;
  return !error;
}

const ordenar = (verbo, datos) => enviar("orden", { verbo, ...datos });
const ordenarSiNadaCambia = (verbo, datos) => ordenar(verbo, { ...datos, version: mesa.version });

async function vigilar() {
  const respuesta = await pedir(mesa ? `mesa?version=${mesa.version}` : "mesa").catch(() => null);
  $("conexion").hidden = respuesta !== null;
  if (respuesta?.estado === 403) {
    document.querySelector("main").hidden = true;
    if (enlaceSecreto) return avisar(respuesta.error, 0);
    localStorage.removeItem("credencial"); // a seat at an earlier table
    [credencial, mesa] = ["", null];
  }
  setTimeout(vigilar, 700);
}

// Drawing. Strings become text nodes; only the library's own escaped markup is ever parsed as HTML.

function el(etiqueta, propiedades, ...hijos) {
  const elemento = Object.assign(document.createElement(etiqueta), propiedades);
  elemento.append(...hijos.flat().filter(Boolean));
  return elemento;
}

const boton = (texto, onclick, className = "") => el("button", { type: "button", onclick, className }, texto);
const nota = (texto, className = "tenue") => texto && el("p", { className }, texto);

function desplegable(clave, className, titulo, ...hijos) {
  const ontoggle = (evento) => (evento.target.open ? abiertos.add(clave) : abiertos.delete(clave));
  return el("details", { className, open: abiertos.has(clave), ontoggle }, el("summary", {}, titulo), ...hijos);
}

// Leaves a part alone if its data are the same, so that focus, scroll and half-typed dice survive.
function siCambia(id, datos, dibujar) {
  const huella = JSON.stringify(datos);
  if (pintado.get(id) !== huella) dibujar($(id));
  pintado.set(id, huella);
}

function avisar(texto, segundos = 12) {
  Object.assign($("aviso"), { textContent: texto ?? "", hidden: !texto });
  clearTimeout(caducidad);
  if (texto && segundos) caducidad = setTimeout(avisar, 1000 * segundos);
}

function menu({ actor, etiqueta, botones, definitivo }) {
  const pulsar = (texto) => {
    if (definitivo && !confirm(`${etiqueta}: ¿seguro?`)) return;
    abiertos.delete(`${actor} ${etiqueta}`);
    ordenar("pulsar", { texto });
  };
  const todos = botones.map((b) => boton(b.etiqueta, () => pulsar(b.clave)));
  if (todos.length === 1) return todos[0];
  return desplegable(`${actor} ${etiqueta}`, "menu", etiqueta, el("div", { className: "botones" }, todos));
}

function acciones({ grupos, vista, narrador }) {
  return [...new Set(grupos.map((grupo) => grupo.actor))].map((actor) => {
    const nombre = vista.personajes.find((p) => p.id === actor)?.nombre ?? "Para toda la mesa";
    const suplir = () => ordenarSiNadaCambia("suplir", { texto: actor });
    const botones = el("div", { className: "botones" },
      grupos.filter((grupo) => grupo.actor === actor).map(menu),
      vista.pendiente.actores.includes(actor) && boton(narrador ? "Suplir" : "Jugar por mí", suplir, "discreto"));
    return el("div", { className: "actor" }, el("h3", {}, nombre), botones);
  });
}

function usables(lista) {
  const partes = lista.flatMap(({ nombre, dano, cargas }) => {
    const detalle = dano ? ` (${dano})` : cargas === null ? "" : ` ×${cargas}`;
    return [" · ", nombre + detalle];
  });
  return partes.length > 0 && el("p", {}, partes.slice(1));
}

function explicaciones({ id, objetos, habilidades }) {
  const textos = new Set([...objetos, ...habilidades].filter((u) => u.descripcion).map((u) => `${u.nombre}: ${u.descripcion}`));
  return textos.size > 0 && desplegable(`ficha:${id}`, "tenue", "Para qué sirven", [...textos].map((texto) => nota(texto)));
}

function ficha(p) {
  const jugador = Object.hasOwn(mesa.jugadores, p.id) && mesa.jugadores[p.id];
  const mia = jugador && mesa.mios.includes(p.id);
  const marcas = [SITUACIONES[p.situacion], p.agonia && "Agoniza", ...p.estados.map((id) => mesa.vista.estados[id])];
  const cifra = ([clave, nombre]) => el("div", {}, el("dt", {}, nombre), el("dd", {}, `${p[clave]}`));
  const soltar = () => ordenar("soltar", { texto: p.id });
  const max = p.pv_max;
  return el("article", { className: `ficha ${p.bando} ${mia ? "mia" : ""}`, id: `ficha-${p.id}` },
    el("h3", {}, el("span", {}, p.nombre), el("span", { className: "pv" }, `${p.pv}/${max} pv`)),
    el("meter", { max, value: p.pv, low: max / 4, high: max / 2, optimum: max, ariaLabel: "Puntos de vida" }),
    nota(marcas.filter(Boolean).join(" · "), "marcas"),
    el("dl", {}, Object.entries(CIFRAS).map(cifra)),
    usables(p.objetos),
    usables(p.habilidades),
    explicaciones(p),
    nota(Object.entries(p.rasgos).map((rasgo) => rasgo.join(" ")).join(" · ")),
    nota(p.notas),
    nota(p.id === mesa.vista.representante && "Decide por la corte"),
    nota(jugador && `Juega: ${jugador}`, "jugador"),
    jugador && (mia || mesa.narrador) && boton("Dejar libre", soltar, "discreto"));
}

function sala({ id, nombre, descripcion, informacion, monstruos, trampas }) {
  const trampa = (t) => t.nombre + (t.en ? ` (${t.en})` : "") + (t.descubierta ? "" : ", oculta");
  return desplegable(`sala:${id}`, "", nombre,
    [descripcion, ...informacion].map((texto) => nota(texto)),
    nota(monstruos.length > 0 && `Monstruos: ${monstruos.join(", ")}.`),
    nota(trampas.length > 0 && `Trampas: ${trampas.map(trampa).join("; ")}.`));
}

function dados([cantidad, caras]) {
  const dado = { type: "number", min: 1, max: caras, required: true, placeholder: `d${caras}` };
  return Array.from({ length: cantidad }, (_, i) => el("input", { ...dado, ariaLabel: `Dado ${i + 1}` }));
}

function pintar({ vista, nombre, narrador }) {
  document.querySelector("main").hidden = false;
  $("titulo").textContent = vista.expedicion.nombre || "Laberinto";
  document.title = (mesa.me_toca ? "● " : "") + $("titulo").textContent;
  Object.assign($("yo"), { textContent: nombre ?? "", className: narrador ? "narrador" : "" });

  const sinJugador = vista.personajes.filter((p) => p.bando === "corte" && !Object.hasOwn(mesa.jugadores, p.id));
  const libres = nombre && !narrador ? sinJugador : [];
  const elegir = (p) =>
    boton(`Llevar a ${p.nombre}`, () => ordenar("elegir", { texto: p.id }), mesa.mios.length ? "discreto" : "principal");
  $("libres").replaceChildren(...libres.map(elegir));
  $("asientos").className = mesa.mios.length ? "sentado" : "";
  $("llegada").hidden = Boolean(nombre);
  $("asientos").hidden = Boolean(nombre) && !libres.length;

  $("turno").className = mesa.me_toca ? "me-toca" : "";
  const { final, victoria } = vista.expedicion;
  const otros = mesa.esperados.filter((quien) => quien !== nombre).join(", ");
  $("espera").textContent = (victoria ? "¡Victoria! " : final === "derrota" ? "Derrota. " : "") + mesa.espera;
  $("esperados").textContent = mesa.me_toca
    ? "Te toca." + (otros && ` Se espera también a: ${otros}.`)
    : otros && `Se espera a: ${otros}.`;
  $("orden").hidden = vista.terminado;
  $("mandos").hidden = !nombre;
  $("tirada").hidden = !mesa.tirada;
  $("fisicos").checked = mesa.fisicos;
  $("texto").placeholder = narrador ? "imponer danar 3 a paco" : "O escribe: atacar trasgo";
  Object.assign($("sugerida"), { textContent: `Sugerencia: ${mesa.sugerida?.etiqueta}`, hidden: !mesa.sugerida });

  const salas = vista.expedicion.salas.filter((s) => s.nombre !== null);
  $("lugares").hidden = !salas.length;
  $("fichas").replaceChildren(...vista.personajes.map(ficha));
  siCambia("salas", salas, (caja) => caja.replaceChildren(...salas.map(sala)));
  siCambia("acciones", mesa.grupos, (caja) => caja.replaceChildren(...acciones(mesa)));
  siCambia("caras", [mesa.tirada, mesa.espera], (caja) => caja.replaceChildren(...dados(mesa.tirada ?? [0])));
  siCambia("mapa", mesa.mapa, (caja) => (caja.innerHTML = mesa.mapa));
  siCambia("campo", mesa.campo, (caja) => (caja.innerHTML = mesa.campo));
  // On a phone the field scrolls: show the vanguards when a fight starts, and the court when it ends.
  const enCombate = vista.fase === "combate";
  siCambia("turno", enCombate, () => {
    const { scrollWidth, clientWidth } = $("campo");
    $("campo").scrollLeft = enCombate ? (scrollWidth - clientWidth) / 2 : 0;
  });
  siCambia("relato", mesa.relato, (caja) => {
    const alFinal = caja.scrollHeight - caja.scrollTop - caja.clientHeight < 40;
    caja.innerHTML = mesa.relato.map((jugada) => `<div>${jugada}</div>`).join("");
    if (alFinal) caja.scrollTop = caja.scrollHeight;
  });
}

// The fixed controls.

function alEnviar(id, accion) {
  $(id).onsubmit = async (evento) => {
    evento.preventDefault();
    if (await accion()) $(id).reset();
  };
}

alEnviar("llegada", () => enviar("sentarse", { nombre: $("nombre").value }));
alEnviar("orden", () => ordenar("escribir", { texto: $("texto").value }));
alEnviar("tirada", () => ordenarSiNadaCambia("lanzar", { caras: [...$("caras").children].map((d) => d.valueAsNumber) }));
$("maquina").onclick = () => ordenarSiNadaCambia("lanzar");
$("deshacer").onclick = () => ordenarSiNadaCambia("deshacer");
$("sugerida").onclick = () => ordenarSiNadaCambia("escribir", { texto: mesa.sugerida.texto });
$("fisicos").onchange = async () => {
  await ordenar("dados", { fisicos: $("fisicos").checked });
  $("fisicos").checked = mesa.fisicos;
};
$("aviso").onclick = () => avisar();
addEventListener("hashchange", () => location.reload());

// By the second half of a double click, another button may be under the pointer.
addEventListener("click", (evento) => {
  if (evento.detail < 2 || !evento.target.closest("button")) return;
  evento.preventDefault();
  evento.stopPropagation();
}, { capture: true });

vigilar();
