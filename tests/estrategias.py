"""What hypothesis draws for the property tests. Dice and moves are drawn too, so that a failure shrinks."""

from hypothesis import strategies as st

import laberinto as lb

CATALOGO = lb.contenido.catalogo()
ZONAS, BANDOS, ACTITUDES = (st.sampled_from(tipo) for tipo in (lb.Zona, lb.Bando, lb.Actitud))
CIFRAS, CUENTAS = st.integers(-5, 15), st.integers(0, 40)
OBJETOS = st.lists(st.sampled_from(list(CATALOGO.objetos.values())), max_size=3)
FICHAS = st.fixed_dictionaries(
    {
        "pv": st.integers(1, 9),
        "valor": st.integers(-1, 4),
        "sabiduria": st.integers(-1, 4),
        "movimiento": st.integers(0, 2),
        "subordinados": st.integers(0, 8),
        "puntos_comando": st.integers(0, 3),
        "importante": st.booleans(),
        "ve_en_oscuridad": st.booleans(),
        "objetos": OBJETOS,
        "habilidades": st.lists(st.sampled_from(list(CATALOGO.habilidades.values())), max_size=2),
        "estados": st.lists(st.sampled_from(sorted(CATALOGO.estados)), max_size=2),
    }
)


def bando(prefijo):
    """One to three characters on their feet."""
    fichas = st.lists(FICHAS, min_size=1, max_size=3)
    return fichas.map(lambda todas: [lb.Personaje(f"{prefijo}{n}", **ficha) for n, ficha in enumerate(todas)])


@st.composite
def personajes(draw, id="paco"):
    """One character, in any state."""
    ficha, situacion = draw(FICHAS), draw(st.sampled_from(lb.Situacion))
    pv = draw(st.integers(-3, 0)) if situacion in ("inconsciente", "muerto") else ficha["pv"]
    return lb.Personaje(id, **ficha | {"pv": pv, "pv_max": 9, "situacion": situacion})


def grupo(prefijo):
    return st.tuples(*(personajes(f"{prefijo}{n}") for n in range(3)))


class Dados:
    """A source whose faces hypothesis chooses."""

    def __init__(self, datos):
        self._datos, self.caras = datos, []

    def randint(self, a, b):
        self.caras.append(self._datos.draw(st.integers(a, b), label=f"d{b}"))
        return self.caras[-1]


DADOS = st.builds(Dados, st.data())
