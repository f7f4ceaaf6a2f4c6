"""One step of a game: it runs the agenda until somebody must decide."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from ..base.valores import con
from ..base.vocabulario import CORTE
from ..dados.azar import Azar, lanzar
from ..dados.expresion import Expresion, Tirada, tirar
from ..dados.nodos import Cubilete
from ..efectos import Efecto, a_efectos
from ..errores import LimiteExcedido
from ..eventos import Danado, Evento, Tirado
from ..fichas.personaje import Personaje
from ..modelo.agenda import Contexto, Marco, Tarea
from ..modelo.juego import Juego
from ..peticion import Peticion
from .cifras import leer_cifra
from .manual import Manual

J = TypeVar("J", bound=Juego)
T = TypeVar("T")

MAX_MARCOS = 20_000
SIN_CONTEXTO = Contexto()
_nuevo, _fijar = object.__new__, object.__setattr__


def _total(rng: Azar, expresion: Expresion) -> int:
    return tirar(expresion, rng).total


class Paso(Generic[J]):
    """The scratch pad of one call. ``juego`` is always a whole, immutable position."""

    __slots__ = ("_nuevos", "_parado", "_respuestas", "agenda", "eventos", "juego", "manual", "resumir", "rng")

    def __init__(self, juego: J, rng: Azar, manual: Manual) -> None:
        self.juego = juego
        self.rng = rng
        self.manual = manual
        self.eventos: list[Evento] = []
        self.agenda = [*juego.agenda]  # the next frame is the last
        self._nuevos: list[Marco] = []
        self._respuestas: list[Marco] = []
        self._parado = False
        # Exact odds may promise that nobody will look at the faces, and then branch on results only.
        ciego = type(rng) is not Random and getattr(rng, "_ciego", False) is True
        self.resumir: Callable[..., Any] | None = getattr(rng, "_resumir", None) if ciego else None
        if self.agenda:
            self.cambiar(agenda=())

    # Changing the position.

    def cambiar(self, **cambios: object) -> None:
        # `con`, written out: this is the engine's hottest line.
        juego = _nuevo(type(self.juego))
        _fijar(juego, "__dict__", {**self.juego.__dict__, **cambios})
        self.juego = juego

    def poner(self, personaje: Personaje) -> None:
        """Replace the character who has this one's id."""
        juego, id = self.juego, personaje.id
        bando, lugar = juego._puestos[id]
        fichas = juego._fichas.copy()
        antes, fichas[id] = fichas[id], personaje
        lado = list(juego.corte if bando is CORTE else juego.enemigos)
        lado[lugar] = personaje
        if bando is CORTE:
            self.cambiar(corte=tuple(lado), _fichas=MappingProxyType(fichas))
        else:
            self.cambiar(enemigos=tuple(lado), _fichas=MappingProxyType(fichas))
        if antes.estados is not personaje.estados or antes.objetos is not personaje.objetos:
            self.juego._enganchar()

    def cambiar_personajes(self, **cambios: object) -> None:
        """Change who is present, or many of them at once."""
        self.cambiar(**cambios)
        self.juego._indexar()

    # Telling what happened, and planning what comes next.

    def emitir(self, evento: Evento) -> None:
        self.eventos.append(evento)
        for gancho in self.juego._ganchos.responder:
            if efectos := gancho.responder(self.juego, evento):
                yo, objetivo = getattr(evento, "actor", None), getattr(evento, "objetivo", None)
                yo = yo if yo in self.juego else None
                dano = evento.cantidad if isinstance(evento, Danado) else 0
                contexto = Contexto(yo, objetivo, objetivo or yo, gancho.origen, dano)
                self._respuestas += [Tarea(efecto, contexto) for efecto in a_efectos(efectos)]

    def programar(self, *marcos: Marco) -> None:
        """Resolve these next, after the hooks' answers and anything already planned in this frame."""
        self._nuevos += marcos

    def hacer(self, efectos: Iterable[Efecto], contexto: Contexto) -> None:
        self._nuevos += [Tarea(efecto, contexto) for efecto in efectos]

    def esperar(self, marco: Marco) -> None:
        """Put this frame back and stop: it will be looked at afresh after the next action."""
        self.agenda.append(marco)
        self._parado = True

    def olvidar(self) -> None:
        """Drop whatever remained to be resolved."""
        self.agenda.clear()
        self._nuevos, self._respuestas = [], []

    # Dice.

    def tirar(self, expresion: Expresion, motivo: str, actor: str | None, contexto: Contexto = SIN_CONTEXTO) -> int:
        """The value of an amount. Its dice, if any, go into an event."""
        if expresion._fija is not None:
            return expresion._fija
        cubilete = Cubilete(self.rng, motivo, actor)
        if expresion._cifras:
            cubilete.leer = lambda cifra: leer_cifra(self.juego, cifra, contexto)
        elif self.resumir:
            return int(self.resumir(_total, (expresion,), None))
        total = expresion._raiz.valor(cubilete)
        if cubilete.dados:
            self.emitir(Tirado(motivo, actor, expresion.texto, cubilete.dados, total))
        return total

    @property
    def azar(self) -> Azar:
        """A source for the free-standing rule functions, which puts their dice into events."""
        return self.rng if self.resumir else _Testigo(self)

    # Running.

    def resolver(self) -> tuple[J, tuple[Evento, ...]]:
        """Run until somebody must decide or the game is over."""
        agenda, marcos, avanzar = self.agenda, self.manual.marcos, self.manual.avanzar
        origenes: list[str] = []
        for vuelta in range(MAX_MARCOS):
            if self._nuevos or self._respuestas:
                agenda += reversed(self._respuestas + self._nuevos)
                self._nuevos, self._respuestas = [], []
            if agenda:
                marco = agenda.pop()
                marcos[type(marco)](self, marco)
                if self._parado:
                    self.cambiar(agenda=tuple(agenda))
                    break
                if vuelta > MAX_MARCOS - 200 and isinstance(marco, Tarea):
                    origenes.append(marco.contexto.origen)
            elif not avanzar(self):
                break
        else:
            raise LimiteExcedido("cadena-sin-fin", limite=MAX_MARCOS, origenes=tuple(dict.fromkeys(origenes)))
        return self.juego, tuple(self.eventos)


class _Testigo:
    __slots__ = ("_paso",)

    def __init__(self, paso: Paso[Any]) -> None:
        self._paso = paso

    def lanzar(self, peticion: Peticion, /) -> Sequence[int]:
        cantidad, caras, motivo, actor = peticion.cantidad, peticion.caras, peticion.motivo, peticion.actor
        dados = lanzar(self._paso.rng, cantidad, caras, motivo, actor, peticion.ordenada)
        self._paso.emitir(Tirado(motivo, actor, f"{cantidad}d{caras}", dados, sum(dados)))
        return dados

    def _tirar_en_juego(self, expresion: Expresion, motivo: str, actor: str | None) -> Tirada:
        """A whole expression makes one event, so that its arithmetic can be told."""
        return Tirada(self._paso.tirar(expresion, motivo, actor), ())

    def randint(self, a: int, b: int, /) -> int:
        return self.lanzar(Peticion(1, b))[0]


def sortear(paso: Paso[Any], candidatos: Sequence[T], motivo: str, actor: str | None) -> T:
    """One of these: a die with a face for each, and no die if there is only one (S6)."""
    if len(candidatos) == 1:
        return candidatos[0]
    return candidatos[lanzar(paso.azar, 1, len(candidatos), motivo, actor)[0] - 1]


def retocar(paso: Paso[Any], id: str, **cambios: Any) -> Personaje:
    """Change some fields of a character, and return him."""
    personaje: Personaje = con(paso.juego.personaje(id), **cambios)
    paso.poner(personaje)
    return personaje
