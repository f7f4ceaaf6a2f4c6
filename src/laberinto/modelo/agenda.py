"""The agenda: what remains to be resolved, as data. Every frame here is part of the save format."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Self

from attrs import field, frozen

from ..base.campos import antes
from ..base.clases import inmutable
from ..base.valores import con
from ..base.vocabulario import Ambito, Bando, Momento, Unidad
from ..dados.expresion import Expresion, a_expresion
from ..efectos import Efecto
from ..errores import AccionIlegal
from ..fichas.objetos import Arma, Objeto
from ..fichas.prueba import Desafio, Prueba


@inmutable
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
    tipo_dano: str | None = field(default=None, metadata=antes(None))
    gastado: Objeto | None = field(default=None, metadata=antes(None))  # ``objeto``, if using it has used it up


@frozen
class Premio:
    """Effects that wait for a fight to be won."""

    efectos: tuple[Efecto, ...]
    contexto: Contexto


@inmutable
class Marco:
    """A frame of the agenda. ``etiqueta`` is its name in a save."""

    etiqueta: ClassVar[str]
    _ambito: ClassVar[Ambito] = Ambito.CUALQUIERA

    def _rechazo(self, nombre_de: Callable[[str], str]) -> AccionIlegal:
        """What to tell whoever does something else while the game waits on this frame."""
        return AccionIlegal("espera-del-narrador", regla="C15")


@inmutable
class Tarea(Marco):
    """An effect to run."""

    etiqueta = "tarea"
    efecto: Efecto
    contexto: Contexto


@inmutable
class Reactivo(Marco):
    """Something that can be reacted to. ``atendidas`` are the reactions that have had their turn: ``"paco parada"``."""

    atendidas: frozenset[str] = field(default=frozenset(), kw_only=True, repr=False, metadata=antes(frozenset()))


@inmutable
class Ocasion(Reactivo):
    """A chance for reactions: the ``momento`` has just come for the character ``afectado``.

    ``otro`` is the other character involved, such as his attacker.
    """

    etiqueta = "ocasion"
    momento: Momento
    afectado: str
    otro: str | None = None
    dano: int = 0
    tipo_dano: str | None = field(default=None, metadata=antes(None))


@inmutable
class Lance(Reactivo):
    """A check's dice have been rolled, and reactions may still change them. The next frame to run holds the dice."""

    etiqueta = "lance"
    dados_extra: int
    pifia_hasta: int
    critico_desde: int
    usable: str | None = None


@inmutable
class Resultado(Marco):
    """What follows from a check. Each rule that rolls one has its own kind, with what it needs to go on."""

    actor: str
    desafio: Desafio
    prueba: Prueba
    objetivo: str | None = field(default=None, kw_only=True)


@inmutable
class DeEfecto(Resultado):
    """The check of a ``probar`` effect, and its two branches."""

    etiqueta = "de-efecto"
    entonces: tuple[Efecto, ...] = ()
    sino: tuple[Efecto, ...] = ()
    contexto: Contexto = Contexto()


@inmutable
class DeAtaque(Resultado):
    """An attack (C6). ``comando`` is the points declared for its damage."""

    etiqueta, _ambito = "de-ataque", Ambito.COMBATE
    arma: Arma
    comando: int
    contenido: bool
    libre: bool


@inmutable
class DeEstrategia(Resultado):
    """The strategy roll (C1)."""

    etiqueta, _ambito = "de-estrategia", Ambito.COMBATE


@inmutable
class DeEscapar(Resultado):
    """An attempt to escape (C16)."""

    etiqueta, _ambito = "de-escapar", Ambito.COMBATE


@inmutable
class DeExaminar(Resultado):
    """A search (C13)."""

    etiqueta, _ambito = "de-examinar", Ambito.COMBATE
    area: str


@inmutable
class DeDesarmar(Resultado):
    """An attempt to disarm a trap."""

    etiqueta, _ambito = "de-desarmar", Ambito.COMBATE
    trampa: str


@inmutable
class DeExplorar(Resultado):
    """Scouting a room (L13)."""

    etiqueta, _ambito = "de-explorar", Ambito.EXPEDICION
    sala: str


@inmutable
class DeTrato(Resultado):
    """A swap or a bargain: for these objects or, with none, for information."""

    etiqueta, _ambito = "de-trato", Ambito.EXPEDICION
    da: tuple[str, ...]
    toma: tuple[str, ...]


@inmutable
class DeCorrer(Resultado):
    """Running ahead (L12)."""

    etiqueta, _ambito = "de-correr", Ambito.EXPEDICION


@inmutable
class Ajuste:
    """A blow's arithmetic as one source left it, so that the damage can be taken apart."""

    fuente: str
    suma: int
    factor: int = 1
    divisor: int = 1


@inmutable
class Golpe(Reactivo):
    """Damage about to be rolled: ``dados`` times ``factor``, plus ``suma``, all over ``divisor``.

    ``causa`` is ``ataque``, or the id of the table, trap, object or rule behind it.
    ``tipo_dano`` is its kind, such as ``fuego``, if it has one.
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
    tipo_dano: str | None = field(default=None, kw_only=True, metadata=antes(None))
    _ajustes: tuple[Ajuste, ...] = field(default=(), kw_only=True, eq=False, repr=False, metadata=antes(()))

    def _firmado(self, fuente: str) -> Self:
        """Itself, with whatever has changed since the last source put down to this one."""
        ajustes = (*self._ajustes, Ajuste(fuente, self.suma, self.factor, self.divisor))
        return con(self, _ajustes=ajustes)  # type: ignore[call-arg]


@inmutable
class Caida(Reactivo):
    """A character has fallen to 0 pv or less. The game waits for his helpers (H2), then rolls for his wounds (H3)."""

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


@inmutable
class Pregunta(Marco):
    """A wait for a character's answer: ``elegir`` or, if it is an ``oferta``, ``aceptar`` or ``pasar``."""

    etiqueta = "pregunta"
    actor: str
    texto: str
    opciones: tuple[Opcion, ...]
    oferta: bool = False

    def _rechazo(self, nombre_de: Callable[[str], str]) -> AccionIlegal:
        return AccionIlegal("espera-de-respuesta", quien=nombre_de(self.actor))


@inmutable
class Arbitraje(Marco):
    """A wait for the Narrador to say ``continuar``. If it has ``opciones``, a yes and a no, he may say ``denegar``."""

    etiqueta = "arbitraje"
    texto: str
    opciones: tuple[Opcion, ...] = field(default=(), metadata=antes(()))


@inmutable
class Refugio(Marco):
    """A wait for the Narrador to say where escaping monsters go (C16)."""

    etiqueta, _ambito = "refugio", Ambito.EXPEDICION

    def _rechazo(self, nombre_de: Callable[[str], str]) -> AccionIlegal:
        return AccionIlegal("espera-del-narrador", regla="C16")


@inmutable
class Vencimiento(Marco):
    """Advance the countdowns, because a round, a fight or a cuarto has ended.

    Those in ``recientes`` are skipped, because that same ending started them. Each is a character's id and what is
    counting down: a condition, ``sello`` and a skill, or "" if he is dying.
    """

    etiqueta = "vencimiento"
    unidad: Unidad
    recientes: frozenset[tuple[str, str]] = frozenset()


@inmutable
class PrimeraRonda(Marco):
    """Open round 1, with any surprise or initiative that the encounter has settled."""

    etiqueta, _ambito = "primera-ronda", Ambito.COMBATE
    sorprendidos: frozenset[Bando] = frozenset()
    primero: Bando | None = None


@inmutable
class Renuncia(Marco):
    """End the activation of a character who attacked with ``terminar``, unless he is still obliged to move (S6)."""

    etiqueta, _ambito = "renuncia", Ambito.COMBATE
    actor: str


@inmutable
class Cierre(Marco):
    """Leave a fight that has ended."""

    etiqueta, _ambito = "cierre", Ambito.COMBATE
    ganador: Bando | None = None
    huido: Bando | None = None


@inmutable
class Viaje(Marco):
    """The rest of the court's move: the rooms still to enter, and whether a random encounter ends it (L7).

    ``cruzado`` is true once the court has passed the corridor to the first of them, and its traps.
    """

    etiqueta, _ambito = "viaje", Ambito.EXPEDICION
    ruta: tuple[str, ...]
    errantes: bool = False
    cruzado: bool = False


@inmutable
class Apertura(Marco):
    """Open the encounter with whoever is present (E5); with nobody, go to camp."""

    etiqueta, _ambito = "apertura", Ambito.EXPEDICION


MARCOS: Mapping[str, type[Marco]] = {
    clase.etiqueta: clase
    for base in (Marco, Reactivo, Resultado)
    for clase in base.__subclasses__()
    if "etiqueta" in vars(clase)
}
