"""The agenda: what remains to be resolved, as data. Every frame here is part of the save format."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from attrs import field, frozen

from ..base.campos import antes
from ..base.vocabulario import Ambito, Bando, Momento, Unidad
from ..dados.expresion import Expresion, a_expresion
from ..efectos import Efecto
from ..errores import AccionIlegal
from ..fichas.objetos import Arma
from ..fichas.prueba import Desafio, Prueba


@frozen(slots=False)
class Contexto:
    """Who is who while effects run. An effect that names no target falls on ``sujeto``."""

    yo: str | None = None
    objetivo: str | None = None
    sujeto: str | None = None
    origen: str = "efecto"
    dano: int = 0
    objeto: str | None = None
    contenido: bool = False
    afectado: str | None = field(default=None, metadata=antes(None))  # whom a reaction's moment is about
    prueba: Prueba | None = field(default=None, metadata=antes(None))  # the check that has just been rolled


@frozen(slots=False)
class Marco:
    """A frame of the agenda. ``etiqueta`` is its name in a save."""

    etiqueta: ClassVar[str]
    _ambito: ClassVar[Ambito] = Ambito.CUALQUIERA

    def _rechazo(self, nombre_de: Callable[[str], str]) -> AccionIlegal:
        """What to tell whoever does something else while the game waits on this frame."""
        return AccionIlegal("espera-del-narrador", regla="C15")


@frozen(slots=False)
class Tarea(Marco):
    """An effect to run."""

    etiqueta = "tarea"
    efecto: Efecto
    contexto: Contexto


@frozen(slots=False)
class Reactivo(Marco):
    """Something that can be reacted to. ``atendidas`` are the reactions that have had their turn: ``"paco parada"``."""

    atendidas: frozenset[str] = field(default=frozenset(), kw_only=True, repr=False, metadata=antes(frozenset()))


@frozen(slots=False)
class Ocasion(Reactivo):
    """A moment of one character's. ``otro`` is the other party to it."""

    etiqueta = "ocasion"
    momento: Momento
    afectado: str
    otro: str | None = None
    dano: int = 0


@frozen(slots=False)
class Lance(Reactivo):
    """A check's dice are on the table. Its `Resultado` comes next, and holds them."""

    etiqueta = "lance"
    dados_extra: int
    pifia_hasta: int
    critico_desde: int
    usable: str | None = None


@frozen(slots=False)
class Resultado(Marco):
    """What follows from a check. Each rule that rolls one has its own kind, with what it needs to go on."""

    actor: str
    desafio: Desafio
    prueba: Prueba
    objetivo: str | None = field(default=None, kw_only=True)


@frozen(slots=False)
class DeEfecto(Resultado):
    """The check of a ``probar`` effect, and its two branches."""

    etiqueta = "de-efecto"
    entonces: tuple[Efecto, ...] = ()
    sino: tuple[Efecto, ...] = ()
    contexto: Contexto = Contexto()


@frozen(slots=False)
class DeAtaque(Resultado):
    """An attack (C6). ``comando`` is the points declared for its damage."""

    etiqueta, _ambito = "de-ataque", Ambito.COMBATE
    arma: Arma
    comando: int
    contenido: bool
    libre: bool


@frozen(slots=False)
class DeEstrategia(Resultado):
    """The strategy roll (C1)."""

    etiqueta, _ambito = "de-estrategia", Ambito.COMBATE


@frozen(slots=False)
class DeEscapar(Resultado):
    """An attempt to escape (C16)."""

    etiqueta, _ambito = "de-escapar", Ambito.COMBATE


@frozen(slots=False)
class DeExaminar(Resultado):
    """A search (C13)."""

    etiqueta, _ambito = "de-examinar", Ambito.COMBATE
    area: str


@frozen(slots=False)
class DeDesarmar(Resultado):
    """An attempt to disarm a trap."""

    etiqueta, _ambito = "de-desarmar", Ambito.COMBATE
    trampa: str


@frozen(slots=False)
class DeExplorar(Resultado):
    """Scouting a room (L13)."""

    etiqueta, _ambito = "de-explorar", Ambito.EXPEDICION
    sala: str


@frozen(slots=False)
class DeTrato(Resultado):
    """A swap or a bargain: for these objects or, with none, for information."""

    etiqueta, _ambito = "de-trato", Ambito.EXPEDICION
    da: tuple[str, ...]
    toma: tuple[str, ...]


@frozen(slots=False)
class DeCorrer(Resultado):
    """Running ahead (L12)."""

    etiqueta, _ambito = "de-correr", Ambito.EXPEDICION


@frozen(slots=False)
class Golpe(Reactivo):
    """Damage about to be rolled: ``dados`` times ``factor``, plus ``suma``, all over ``divisor``.

    ``causa`` is ``ataque``, or the id of the table, trap, object or rule behind it.
    """

    etiqueta = "golpe"
    objetivo: str
    dados: Expresion = field(converter=a_expresion)
    actor: str | None = None
    causa: str = "efecto"
    arma: Arma | None = None
    suma: int = 0
    factor: int = 1
    contenido: bool = False
    contexto: Contexto | None = None
    divisor: int = 1


@frozen(slots=False)
class Caida(Reactivo):
    """A character at 0 pv or less: it waits for his helpers (H2), then rolls (H3)."""

    etiqueta = "caida"
    caido: str
    dano: int
    perdida: int
    agresor: str | None = None
    respondieron: frozenset[str] = frozenset()
    tirada: bool = False

    def _rechazo(self, nombre_de: Callable[[str], str]) -> AccionIlegal:
        return AccionIlegal("espera-de-socorro", quien=nombre_de(self.caido))


@frozen
class Opcion:
    """One answer to a question, and what follows from it."""

    clave: str
    texto: str
    efectos: tuple[Efecto, ...]
    contexto: Contexto


@frozen(slots=False)
class Pregunta(Marco):
    """A wait for ``elegir``; or, with the keys ``aceptar`` and ``pasar``, for one of those."""

    etiqueta = "pregunta"
    actor: str
    texto: str
    opciones: tuple[Opcion, ...]
    oferta: bool = False

    def _rechazo(self, nombre_de: Callable[[str], str]) -> AccionIlegal:
        return AccionIlegal("espera-de-respuesta", quien=nombre_de(self.actor))


@frozen(slots=False)
class Arbitraje(Marco):
    """A wait for the Narrador's ``continuar``."""

    etiqueta = "arbitraje"
    texto: str


@frozen(slots=False)
class Refugio(Marco):
    """A wait for the Narrador to say where escaping monsters go (C16)."""

    etiqueta, _ambito = "refugio", Ambito.EXPEDICION

    def _rechazo(self, nombre_de: Callable[[str], str]) -> AccionIlegal:
        return AccionIlegal("espera-del-narrador", regla="C16")


@frozen(slots=False)
class Vencimiento(Marco):
    """A round, a fight or a cuarto has ended: countdowns tick, but for those that its end has just started.

    Each of those ``recientes`` is a character and his condition, or "" if he is dying.
    """

    etiqueta = "vencimiento"
    unidad: Unidad
    recientes: frozenset[tuple[str, str]] = frozenset()


@frozen(slots=False)
class PrimeraRonda(Marco):
    """Open round 1, with any surprise or initiative that the encounter has settled."""

    etiqueta, _ambito = "primera-ronda", Ambito.COMBATE
    sorprendidos: frozenset[Bando] = frozenset()
    primero: Bando | None = None


@frozen(slots=False)
class Renuncia(Marco):
    """An attack that was to end the activation is over: he gives up his move, unless he is bound to make it (S6)."""

    etiqueta, _ambito = "renuncia", Ambito.COMBATE
    actor: str


@frozen(slots=False)
class Cierre(Marco):
    """Leave a fight that has ended."""

    etiqueta, _ambito = "cierre", Ambito.COMBATE
    ganador: Bando | None = None
    huido: Bando | None = None


@frozen(slots=False)
class Viaje(Marco):
    """The rooms that a move has still to enter, and whether a random encounter ends it (L7).

    ``cruzado`` says that the corridor to the first of them, with its traps, is behind.
    """

    etiqueta, _ambito = "viaje", Ambito.EXPEDICION
    ruta: tuple[str, ...]
    errantes: bool = False
    cruzado: bool = False


@frozen(slots=False)
class Apertura(Marco):
    """Open the encounter with whoever is present (E5); with nobody, go to camp."""

    etiqueta, _ambito = "apertura", Ambito.EXPEDICION


MARCOS: Mapping[str, type[Marco]] = {
    clase.etiqueta: clase
    for base in (Marco, Reactivo, Resultado)
    for clase in base.__subclasses__()
    if "etiqueta" in vars(clase)
}
