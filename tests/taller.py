"""Scripted games for the tests of the rules: every step names the faces that it must draw."""

import pytest

import laberinto as lb

CC, RC, VC, VE, RE, CE = lb.Zona
GANA, PIERDE = (5, 5), (1, 2)  # a strategy roll
ACIERTA, FALLA = (4, 4), (1, 2)  # an attack with no modifier on defensa 7
ESPADA = lb.Arma("espada", dano=3)
ARCO = lb.Arma("arco", dano=2, alcance=2)
objeto = lb.contenido.objeto
CRITICO = 6, 6
FILA = HERIDA = 3, 4  # any row of a table
NADA = 6, 6  # no random encounter
LEJOS, CERCA = (5, 4), (1, 1)  # a distance
NADIE, LA_CORTE, ELLOS, TODOS = (3, 3), (2, 3), (3, 2), (1, 1)  # who is surprised
CAIDO, MUERTO = {"pv": 0, "pv_max": 10}, {"pv": -2, "pv_max": 10, "situacion": "muerto"}
RACION, POCION, LUZ = objeto("racion"), objeto("pocion"), objeto("fragmento-de-estrella")
PRESAGIO = lb.contenido.habilidad("presagio")
JAULA = lb.Trampa("jaula", "anadir-monstruos 1 ogro; actitud hostil")


def tabla(efectos="", dados="2d6"):
    """A table with one row."""
    menor, mayor = lb.Expresion(dados).extremos
    return lb.Tabla(dados, [lb.Fila(menor, mayor, "fila", efectos)])


def reglas(base=lb.Reglas, *, tablas=None, **cambios):
    """Rules whose tables do nothing, but for the effects given."""
    inertes = dict.fromkeys((n for n in lb.contenido.catalogo().tablas if n != "reaccion"), "")
    filas = inertes | {"encuentros": "anadir-monstruos 1 trasgo"} | (tablas or {})
    return base(tablas={n: f if isinstance(f, lb.Tabla) else tabla(f) for n, f in filas.items()}, **cambios)


def meikyuu(**cambios):
    return reglas(lb.Reglas.meikyuu, **cambios)


def pj(id, **campos):
    return lb.Personaje(id, **{"pv": 10, "objetos": [ESPADA], **campos})


class Guion:
    """A game that a test plays step by step."""

    def __init__(self, juego, eventos=()):
        self.juego, self.eventos = juego, eventos

    def __call__(self, accion, *caras):
        rng = lb.DadosFijos(caras)
        if isinstance(accion, str):
            accion = lb.leer_accion(self.juego, accion, narrador=True)
        siguiente = Guion(*lb.aplicar(self.juego, accion, rng))
        assert rng.restantes == 0, f"{accion}: {rng.restantes} dice left over"
        # Dice that can still be changed are told when they fall, and again when they stand.
        retocada = any(isinstance(e, lb.eventos.Lanzado) for e in siguiente.eventos)
        retocada = retocada or any(marco.etiqueta == "lance" for marco in self.juego.agenda)
        assert retocada or [cara for e in siguiente.eventos for cara in getattr(e, "dados", ())] == list(caras)
        return siguiente

    def __getitem__(self, id):
        return self.juego.personaje(id)

    def __getattr__(self, nombre):
        return getattr(self.juego, nombre)

    def imponer(self, efectos, *caras):
        return self(f"imponer {efectos}", *caras)

    def rechaza(self, accion, codigo, regla=None):
        with pytest.raises(lb.AccionIlegal) as rechazo:
            self(accion)
        error = rechazo.value
        assert (error.codigo, error.regla if regla else None) == (codigo, regla)
        assert "None" not in str(error)
        assert error.mensaje("en")
        assert str(accion) not in self.legales()
        return error

    def legales(self, empieza=""):
        return [texto for texto in map(str, lb.acciones_legales(self.juego)) if texto.startswith(empieza)]

    def de_tipo(self, nombre):
        return [evento for evento in self.eventos if type(evento).__name__ == nombre]

    @property
    def prueba(self):
        return next(evento.prueba for evento in self.eventos if isinstance(evento, lb.eventos.Probado))

    @property
    def espera(self):
        return lb.pendiente(self.juego)


def pelea(corte=None, enemigos=None, zonas=None, *, con=None, **opciones):
    """A fight in round 1 with the court to act, and everybody in its vanguardia unless placed."""
    corte, enemigos = corte or [pj("paco"), pj("ana")], enemigos or [pj("ogro"), pj("orco")]
    zonas = {p.id: VC for p in (*corte, *enemigos)} | (zonas or {})
    return Guion(lb.montar_combate(corte, enemigos, zonas=zonas, reglas=con or reglas(), **opciones))


def empezar(corte, enemigos, *caras, con=None, **opciones):
    rng = lb.DadosFijos(caras)
    guion = Guion(*lb.iniciar_combate(corte, enemigos, rng, reglas=con or reglas(), **opciones))
    assert rng.restantes == 0
    return guion


MONSTRUOS = [
    lb.Personaje("trasgo", pv=3, objetos=[ESPADA], rasgos={"nivel": 1}),
    lb.Personaje("ogro", pv=6, valor=1, objetos=[ESPADA], rasgos={"nivel": 3}),
]


def fila_de_salas(*ids, **cambios):
    """Rooms in a line from an entrance. ``cambios`` gives further fields by room."""
    return [
        lb.Sala(id, **{"entrada": n == 0, "corredores": ids[n + 1 : n + 2], **cambios.get(id, {})})
        for n, id in enumerate(ids)
    ]


def expedicion(salas=None, corte=None, *, con=None, monstruos=MONSTRUOS, **campos):
    escenario = lb.Escenario(
        salas=salas or fila_de_salas(*"abcde"),
        corte=corte or [pj("paco"), pj("ana")],
        catalogo=lb.Catalogo(monstruos=monstruos),
        **campos,
    )
    return Guion(*lb.iniciar_expedicion(escenario, lb.DadosFijos([]), reglas=con or meikyuu()))


def visitar(guion, *salas):
    """One uneventful cuarto in each of these new, empty rooms."""
    for sala in salas:
        guion = guion(f"entrar {sala}")("levantar-campamento")
    return guion


def campamento(corte=None, *, con=None, **sala):
    """In camp in the entrance, ``a``, which has these fields."""
    return expedicion(fila_de_salas(*"abc", a=sala), corte, con=con)("entrar a")


def ante(actitud, corte=None, *, con=None, especies=MONSTRUOS, **sala):
    """About to enter ``b``, where a trasgo waits in the court's vanguardia, after a cuarto in ``a``."""
    sala = {"monstruos": {"trasgo": 1}, "actitud": actitud, **sala}
    sala.setdefault("zonas", dict.fromkeys(sala["monstruos"], VC))
    return visitar(expedicion(fila_de_salas(*"abcd", b=sala), corte, con=con, monstruos=especies, region="valle"), "a")


def con_un_amigo(corte=None, **sala):
    """In camp with a friendly trasgo."""
    return ante("amigable", corte, **sala)("entrar b")("comerciar")


def golpe_a_paco(*aliados, caras=(), fila="", zonas=None, **campos):
    """The ogre's blow leaves Paco at -1."""
    corte = [pj("paco", pv=2, pv_max=10, **campos), *(aliados or [pj("ana")])]
    g = pelea(corte, zonas=zonas, bando_activo="enemigos", con=reglas(tablas={"heridas_fatales": fila}))
    return g("atacar ogro paco", *ACIERTA, *caras)


def critico(fila, *caras, **paco):
    """Paco's attack is a critico, with these effects."""
    g = pelea([pj("paco", **paco), pj("ana")], con=reglas(tablas={"criticos": fila}))
    return g("atacar paco ogro", *CRITICO, 3, 3, *caras)


def escapar(g):
    return g.imponer(f"colocar {CC} a corte")("escapar paco", 5, 5)


def umbral(g, accion):
    """That of the random encounter that this move risks."""
    return g(accion, *NADA).de_tipo("Vigilado")[0].umbral
