"""Every position that a fight can reach under a tactic, and the chance of each move between them."""

from collections import deque
from collections.abc import Hashable
from functools import partial
from math import gcd, lcm, prod
from operator import attrgetter

from attrs import fields

from ..acciones import Accion
from ..base.vocabulario import CORTE, MUERTO, Bando
from ..combate.inicio import MOTOR, Combate
from ..errores import LimiteExcedido
from ..eventos import RondaIniciada
from ..juego.jugar import exigir_legal
from ..motor.enumeracion import Enumerador, Rama
from ..tactica.tacticas import Decisor
from .fichero import Fichero, con_las_unicas, hasta_otra_tirada
from .prevision import nadie_mira_las_caras

_Cola = deque[tuple[int, Combate]]

GANADO, NO_GANADO, INICIO = range(3)
_FUERA_DE_LA_CLAVE = ("corte", "enemigos", "reglas", "catalogo", "ronda", "reloj", "fase", "ganador", "huido")
_resto_de_la_clave = attrgetter(*(campo.name for campo in fields(Combate) if campo.name not in _FUERA_DE_LA_CLAVE))


class Grafo:
    """A Markov chain whose states are decisions, and the points inside a step where a further roll is due.

    Cutting there lets the many ways of reaching one blow, or one new round, share what follows.
    """

    def __init__(self, combate: Combate, tactica: Decisor, presupuesto: int, *, sin_pv_de_muertos: bool) -> None:
        self.cadena: list[list[tuple[int, int, int]]] = [[], []]
        self.rondas: list[list[int]] = [[], []]  # how many rounds each move begins
        self._limite, self._sin_pv_de_muertos = presupuesto, sin_pv_de_muertos
        self._enumerador = Enumerador(presupuesto, ciego=nadie_mira_las_caras(combate))
        self._fichero = Fichero()
        self._numeros: dict[Hashable, int] = {}
        self._decisiones: _Cola = deque()
        self._a_medias: _Cola = deque()
        self._numerar(combate, self._decisiones)
        inicio, vistas = combate, 0
        while self._decisiones:
            numero, combate = self._decisiones.popleft()
            self._expandir(numero, combate, exigir_legal(MOTOR, combate, tactica(combate)))
            while self._a_medias:
                self._expandir(*self._a_medias.pop(), None)
            # Give up as soon as the decisions to come, at the cost of those seen, would not fit.
            if (vistas := vistas + 1) % 32 == 0:
                todas = max(vistas + len(self._decisiones), self._decisiones_previstas(inicio))
                if (presupuesto - self._enumerador.presupuesto) / vistas * todas > 1.5 * presupuesto:
                    raise LimiteExcedido("combate-enorme", limite=presupuesto)

    def _decisiones_previstas(self, inicio: Combate) -> int:
        """A low guess: a few for each fighter, at each total that each side's pv can come down through."""
        totales = []
        for bando in Bando:
            pv = {p.id: p.pv for p in inicio.en_pie(bando)}
            salto = gcd(*(pv[p.id] - p.pv for p in self._fichero.fichas if p.id in pv and p.en_pie))
            totales.append(sum(pv.values()) // salto if salto else 1)
        return 3 * len(inicio.combatientes()) * prod(totales)

    def gastar(self, operaciones: int) -> None:
        self._enumerador.presupuesto -= operaciones / 4
        if self._enumerador.presupuesto <= 0:
            raise LimiteExcedido("combate-enorme", limite=self._limite)

    def _numerar(self, combate: Combate, cola: _Cola) -> int:
        """A position's number. A new one joins the queue of those to expand."""
        if combate.terminado:
            return GANADO if combate.ganador is CORTE else NO_GANADO
        numerar, sin_pv, en_la_corte = self._fichero.numerar, self._sin_pv_de_muertos, len(combate.corte)
        fichas = [numerar(p, sin_pv=sin_pv and p.situacion is MUERTO) for p in combate.personajes]
        ronda = vars(combate).get("ronda")
        clave = (*[ficha[0] for ficha in fichas], en_la_corte, ronda, _resto_de_la_clave(combate))
        numero = self._numeros.setdefault(clave, len(self.cadena))
        if numero == len(self.cadena):
            cola.append((numero, con_las_unicas(combate, fichas)))
            self.cadena.append([])
            self.rondas.append([])
        return numero

    def _seguir(self, combate: Combate, accion: Accion | None, rama: Rama) -> tuple[int, int]:
        """Where one run gets to, and how many rounds it begins."""
        destino, eventos, a_medias = hasta_otra_tirada(MOTOR, combate, accion, rama, avanzando=True)
        return self._numerar(destino, self._a_medias if a_medias else self._decisiones), [*map(type, eventos)].count(
            RondaIniciada
        )

    def _expandir(self, numero: int, combate: Combate, accion: Accion | None) -> None:
        hojas = list(self._enumerador.hojas(partial(self._seguir, combate, accion)))
        self.gastar(0)
        comun = lcm(*{denominador for _, _, denominador in hojas})
        pesos: dict[tuple[int, int], int] = {}
        for salto, numerador, denominador in hojas:
            pesos[salto] = pesos.get(salto, 0) + numerador * (comun // denominador)
        if sum(pesos.values()) != comun:  # a roll whose dice never end
            raise LimiteExcedido("combate-enorme", limite=self._limite)
        self.cadena[numero] = [(destino, peso, comun) for (destino, _), peso in pesos.items()]
        self.rondas[numero] = [rondas for _, rondas in pesos]
