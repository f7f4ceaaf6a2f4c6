"""Characters, small games and house rules for the tests of hosting and odds. None uses the bundled figures."""

import random

import attrs

import laberinto as lb
from laberinto import Arma, DadosFijos, Personaje

POCION = lb.Objeto("pocion", nombre="Poción", uso=["apoyo", "interrupcion"], efectos="curar 1d6", consumible=True)


def tabla(efectos="", dados="2d6"):
    """A table of one row."""
    return lb.Tabla(dados, [lb.Fila(1, 12, "Lo de siempre.", efectos)])


def reglas(tablas=None, **cambios):
    """Rules whose tables do nothing, but for those given."""
    quietas = dict.fromkeys(("criticos", "pifias", "heridas_fatales"), tabla())
    return lb.Reglas(tablas=quietas | (tablas or {}), **cambios)


def paco(**cambios):
    return Personaje("paco", **{"pv": 12, "valor": 3, "objetos": [Arma("espada", dano="1d6")], **cambios})


def ana(**cambios):
    return Personaje("ana", **{"pv": 10, "valor": 1, "objetos": [Arma("daga", dano=2), POCION], **cambios})


def ogro(numero=1, **cambios):
    ficha = {"nombre": f"Ogro {numero}", "pv": 10, "valor": 2, "defensa": 8, "objetos": [Arma("maza", dano=3)]}
    return Personaje(f"ogro-{numero}", **ficha | cambios)


def pelea(corte=None, enemigos=None, *, con=None, caras=(6, 5)):
    """A fight with everybody in one zone. With the default faces, the court acts first."""
    corte, enemigos = corte or [paco(), ana()], enemigos or [ogro()]
    zonas = {p.id: "vanguardia-corte" for p in (*corte, *enemigos)}
    return lb.iniciar_combate(corte, enemigos, DadosFijos(caras), zonas=zonas, reglas=con or reglas())[0]


def tras(juego, texto, *caras):
    """The game after an action, the Narrador's included, that draws just these faces."""
    dados = DadosFijos(caras)
    juego, _ = lb.aplicar(juego, lb.leer_accion(juego, texto, narrador=True), dados)
    assert dados.restantes == 0
    return juego


CUEVA = """
formato = 1
nombre = "La cueva"
objetivo = ["fondo"]

[reglas]
con_errantes = false

[[corte]]
id = "paco"
pv = 14
valor = 3
subordinados = 6
objetos = ["sable"]

[[corte]]
id = "ana"
pv = 12
valor = 2
sabiduria = 3
objetos = ["sable", "pocion"]

[armas.sable]
dano = "1d6"

[monstruos.topo]
pv = 4
valor = 1
dano = 2

[monstruos.grillo]
pv = 3
dano = 1

[monstruos.basilisco]
pv = 9
dano = 3

[trampas.cepo]
efectos = "danar 1"

[salas.boca]
entrada = true
iluminada = true
corredores = ["galeria"]
detalles.urna.nombre = "Urna de barro"
detalles.arcon.informacion = "Está vacío."
# boca

[salas.galeria]
corredores = ["fondo"]
monstruos = { topo = 1, grillo = 1 }
actitud = "hostil"
inesperado = false

[salas.fondo]
# fondo
"""


def cueva(*, boca="", fondo="", mas=""):
    """The text of a scenario of three rooms in a line, with more lines for two of them and for the end."""
    return CUEVA.replace("# boca", boca).replace("# fondo", fondo) + mas


def expedicion(*, con=None, **lineas):
    return lb.iniciar_expedicion(lb.leer_escenario(cueva(**lineas)), DadosFijos([]), reglas=con)[0]


def campamento(**lineas):
    return tras(expedicion(**lineas), "entrar boca")


def refugio(**lineas):
    """The monsters have escaped, and the Narrador must say where to."""
    juego = tras(campamento(**lineas), "imponer anadir-monstruos 1 topo en cuartel-enemigo")
    juego = tras(juego, "imponer iniciar-combate", 1, 2)
    (topo,) = juego.enemigos
    juego = tras(juego, f"imponer colocar cuartel-enemigo a {topo.id}")
    return tras(juego, f"escapar {topo.id}", 6, 6)


def mesa(juego=None, **opciones):
    """Pepe plays Paco, the representative, and Eva plays Ana."""
    return lb.Partida(juego or pelea(), jugadores={"paco": "pepe", "ana": "eva"}, narrador="dj", **opciones)


def jugar(partida, jugador, texto, *caras):
    dados = DadosFijos(caras)
    partida, _ = partida.jugar(jugador, texto, dados)
    assert dados.restantes == 0
    return partida


def pasos(juego, semilla, *, al_azar=0.0, limite=400):
    """Each position and its events, under the built-in tactic with a share of random actions."""
    rng, capricho = random.Random(semilla), random.Random(f"capricho {semilla}")
    for _ in range(limite):
        if juego.terminado:
            return
        opciones = lb.acciones_legales(juego) if capricho.random() < al_azar else [lb.sugerir(juego)]
        juego, eventos = lb.aplicar(juego, capricho.choice(opciones), rng)
        yield juego, eventos


def codigo(funcion, *argumentos, **opciones):
    """The code of the error that a call must raise."""
    try:
        funcion(*argumentos, **opciones)
    except lb.ErrorDeLaberinto as error:
        return error.codigo
    raise AssertionError("it was not refused")


@attrs.frozen
class Furia(lb.Casera):
    """Every blow does more damage."""

    extra: int = 1

    def ajustar_dano(self, juego, dano, golpe):
        return dano + self.extra


@attrs.frozen
class Grito(lb.Casera):
    """A free action with its own wording."""

    textos = {"es": {"gritar": "Dar un grito", "eco": "{objetivo} oye el eco."}, "en": {"gritar": "Shout"}}

    def ofrecer(self, juego, personaje):
        yield lb.Maniobra("gritar", "anunciar eco", gratuita=True)
        yield lb.Maniobra("hacer-burla", "anunciar burla", objetivo="ogro-1", gratuita=True)


def desplegado(guardado):
    """A save's data with every piece written out where it is used, as in format 1."""
    piezas, moldes = guardado.get("piezas", {}), guardado.get("moldes", {})

    def abrir(dato):
        if isinstance(dato, list):
            return [abrir(uno) for uno in dato]
        if not isinstance(dato, dict):
            return dato
        if "$" not in dato:
            return {clave: abrir(uno) for clave, uno in dato.items()}
        pieza = abrir(moldes[piezas[dato["$"]]["$de"]] | piezas[dato["$"]])
        if pieza.pop("$de") == "Escenario":
            pieza["salas"] = [pieza["salas"][id] for id in pieza["salas"].get("$orden", pieza["salas"])]
        return pieza

    return abrir({clave: dato for clave, dato in guardado.items() if clave not in ("piezas", "moldes")})
