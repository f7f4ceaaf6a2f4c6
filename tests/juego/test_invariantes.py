"""State machines that play fights and expeditions at random, under all three presets."""

import os
import pickle
import random
import subprocess
import sys
from collections import Counter

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

import laberinto as lb
from laberinto import acciones

CATALOGO = lb.contenido.catalogo()
ESTADOS = st.lists(st.sampled_from(sorted(CATALOGO.estados)), max_size=2)
FICHAS = st.fixed_dictionaries(
    {
        "pv": st.integers(1, 9),
        "valor": st.integers(-1, 4),
        "movimiento": st.integers(0, 2),
        "subordinados": st.integers(0, 8),
        "puntos_comando": st.integers(0, 3),
        "importante": st.booleans(),
        "ve_en_oscuridad": st.booleans(),
        "objetos": st.lists(st.sampled_from(list(CATALOGO.objetos.values())), max_size=3),
        "habilidades": st.lists(st.sampled_from(list(CATALOGO.habilidades.values())), max_size=2),
        "estados": ESTADOS,
    }
)
LIBRES = {"dados": 0, "dano": 0, "terminar": False}


def bando(prefijo):
    fichas = st.lists(FICHAS, min_size=1, max_size=3)
    return fichas.map(lambda todas: [lb.Personaje(f"{prefijo}{n}", **ficha) for n, ficha in enumerate(todas)])


class Grabadora:
    def __init__(self, semilla):
        self.rng, self.caras = random.Random(semilla), []

    def randint(self, a, b):
        self.caras.append(self.rng.randint(a, b))
        return self.caras[-1]


def cualquier_accion(juego, azar):
    """An action of any kind, put together from the words in play, with no thought for the rules."""
    clase = azar.choice(
        [
            c
            for c in map(vars(acciones).get, acciones.__all__)
            if "verbo" in vars(c) and not issubclass(c, acciones.Intervencion)
        ]
    )
    espera = lb.pendiente(juego)
    actor = azar.choice([*map(juego.personaje, espera.actores * 3), *juego.personajes])
    cosas = [usable.id for usable in actor.usables]
    salas = list(juego.escenario.salas) if isinstance(juego, lb.Expedicion) else ["a"]
    palabras = {
        "actor": [actor.id],
        "objetivo": [p.id for p in juego.personajes],
        "zona": list(lb.Zona),
        "arma": [None, "manos", *cosas],
        "objeto": [*cosas, "pocion"],
        "atributo": list(lb.Atributo),
        "area": ["sala", "corredores", "atril"],
        "trampa": [t["id"] for t in lb.vista(juego, narrador=True)["trampas"]] or ["foso"],
        "opcion": ["1", "2", "aceptar", actor.id],
        "contenerse": [False, True],
        "maniobra": ["bailar"],
        "sala": salas,
        "ruta": salas,
        "da": [[cosa] for cosa in cosas] or [[]],
        "toma": [[]],
    }
    return clase(**{c.name: azar.choice(palabras[c.name]) for c in attrs.fields(clase) if c.name not in LIBRES})


def alcanzables(valor):
    yield valor
    if attrs.has(type(valor)):
        dentro = [getattr(valor, campo.name) for campo in attrs.fields(type(valor))]
    else:
        dentro = valor.values() if hasattr(valor, "values") else valor if isinstance(valor, tuple | frozenset) else ()
    for uno in dentro:
        yield from alcanzables(uno)


class Maquina(RuleBasedStateMachine):
    def __init__(self, reglas):
        super().__init__()
        self.reglas = reglas

    def aplicar(self, accion, semilla):
        antes, rng = self.juego, Grabadora(semilla)
        copia = [attrs.evolve(p) for p in antes.personajes], attrs.evolve(antes)
        despues, eventos = lb.aplicar(antes, accion, rng)
        assert (list(antes.personajes), antes) == copia, "the input was changed"
        assert [cara for evento in eventos for cara in getattr(evento, "dados", ())] == rng.caras
        assert lb.aplicar(copia[1], str(accion), lb.DadosFijos(rng.caras)) == (despues, eventos)
        assert despues.reloj.cuartos >= antes.reloj.cuartos
        if isinstance(accion, acciones.Individual) and not isinstance(
            accion, acciones.Formar | acciones.Elegir | acciones.Aceptar | acciones.Pasar
        ):
            assert antes.personaje(accion.actor).situacion == "en-pie"
        if isinstance(accion, acciones.Intercambiar | acciones.Trocar) and not any(
            isinstance(e, lb.eventos.Consultado) for e in eventos
        ):
            assert Counter(o for p in antes.personajes for o in despues.personaje(p.id).objetos) == Counter(
                o for p in antes.personajes for o in p.objetos
            )
        self.juego = despues

    @rule(semilla=st.integers(0, 10**6))
    def una_de_la_lista(self, semilla):
        azar = random.Random(semilla)
        if legales := [a for a in lb.acciones_legales(self.juego) if a.verbo != "regresar"]:
            verbo = azar.choice(sorted({accion.verbo for accion in legales}))
            self.aplicar(azar.choice([accion for accion in legales if accion.verbo == verbo]), semilla)

    @rule(semilla=st.integers(0, 10**6), pasos=st.integers(1, 12), rematar=st.booleans())
    def la_tactica(self, semilla, pasos, rematar):
        for paso in range(pasos):
            if not self.juego.terminado:
                self.aplicar(lb.sugerir(self.juego, rematar=rematar), semilla + paso)

    @rule(semilla=st.integers(0, 10**6))
    def listada_si_y_solo_si_aceptada(self, semilla):
        azar, legales = random.Random(semilla), lb.acciones_legales(self.juego)
        assert len(set(legales)) == len(legales)
        for accion in azar.sample(legales, min(len(legales), 15)):
            assert lb.leer_accion(self.juego, str(accion)) == accion
            lb.aplicar(self.juego, accion, azar)
        for accion in (cualquier_accion(self.juego, azar) for _ in range(15 * bool(legales))):
            rng = Grabadora(semilla)
            try:
                lb.aplicar(self.juego, accion, rng)
            except lb.AccionIlegal as rechazo:
                assert (accion in legales, rng.caras, bool(rechazo.regla)) == (False, [], True)
            else:
                assert lb.leer_accion(self.juego, str(accion)) in legales

    @invariant()
    def la_posicion_tiene_sentido(self):
        juego, espera = self.juego, lb.pendiente(self.juego)
        assert juego.terminado == (espera is None)
        assert juego.terminado or lb.acciones_legales(juego, next(iter(espera.actores), None))
        for p in juego.personajes:
            assert p.pv <= p.pv_max
            assert min(p.subordinados, p.puntos_comando) >= 0
            assert p.pv <= 0 or p.situacion in ("en-pie", "rendido")

    def teardown(self):
        if hasattr(self, "juego"):
            assert not [valor for valor in alcanzables(self.juego) if isinstance(valor, list | dict | set)]
            for copia in (pickle.loads(pickle.dumps(self.juego)), lb.desde_json(lb.a_json(self.juego))):
                assert (copia, hash(copia)) == (self.juego, hash(self.juego))


class DeCombate(Maquina):
    @initialize(
        corte=bando("c"),
        enemigos=bando("e"),
        sorprendidos=st.sets(st.sampled_from(lb.Bando)),
        semilla=st.integers(0, 10**6),
    )
    def empezar(self, corte, enemigos, sorprendidos, semilla):
        azar = random.Random(semilla)
        zonas = {p.id: azar.choice(list(lb.Zona)) for p in corte + enemigos}
        trampas = [attrs.evolve(CATALOGO.trampas["red"], en=azar.choice(list(lb.Zona)))]
        self.juego, _ = lb.iniciar_combate(
            corte, enemigos, azar, zonas=zonas, reglas=self.reglas, sorprendidos=sorprendidos, trampas=trampas
        )


class DeExpedicion(Maquina):
    @initialize(corte=st.none() | bando("c"))
    def empezar(self, corte):
        self.juego, _ = lb.iniciar_expedicion(
            lb.contenido.escenario(), lb.DadosFijos([]), corte=corte, reglas=self.reglas
        )


@pytest.mark.parametrize("reglas", [lb.Reglas, lb.Reglas.meikyuu, lb.Reglas.marca])
@pytest.mark.parametrize("maquina", [DeCombate, DeExpedicion])
def test_invariants(maquina, reglas):
    run_state_machine_as_test(lambda: maquina(reglas()), settings=settings(max_examples=12, stateful_step_count=40))


PROGRAMA = """
import hashlib, random, laberinto as lb
huella = hashlib.sha256()
for semilla, reglas in enumerate([lb.Reglas(), lb.Reglas.meikyuu(), lb.Reglas.marca()] * 2):
    rng = random.Random(semilla)
    juego, _ = lb.iniciar_expedicion(lb.contenido.escenario(), rng, reglas=reglas)
    while not juego.terminado:
        accion = lb.sugerir(juego) if rng.random() < 0.9 else rng.choice(lb.acciones_legales(juego))
        juego, eventos = lb.aplicar(juego, accion, rng)
        huella.update(f"{accion}{eventos}".encode())
    huella.update(lb.a_json(juego).encode())
print(huella.hexdigest())
"""


def test_the_same_faces_give_the_same_game_whatever_the_hash_seed():
    def huella(semilla):
        entorno = {**os.environ, "PYTHONHASHSEED": semilla}
        return subprocess.run([sys.executable, "-c", PROGRAMA], env=entorno, capture_output=True, check=True).stdout

    assert huella("1") == huella("2") == huella("3") != b""
