"""What happened, as facts. `~laberinto.narrar` turns them into text.

``actor`` is who did it and ``objetivo`` to whom, by id. Later releases may add events and fields.
"""

from typing import TYPE_CHECKING

from attrs import field, frozen

from .base.plazo import Plazo
from .base.valores import omisible, subclases
from .base.vocabulario import Actitud, Atributo, Audiencia, Bando, Final, Lugar, TipoDePrueba, Zona
from .fichas.prueba import Prueba


@frozen(slots=False)
class Evento:
    """The base of every event. Players must be told only of those whose audience is ``todos``."""

    audiencia: Audiencia = field(default=Audiencia.TODOS, kw_only=True, repr=False)


@frozen(slots=False)
class Tirado(Evento):
    """Dice were rolled for anything but a check. ``actor`` is an id, a side, or None for the Narrador."""

    motivo: str
    actor: str | None
    expresion: str
    dados: tuple[int, ...]
    total: int


@frozen(slots=False)
class Probado(Evento):
    """A check was made (P1)."""

    tipo: TipoDePrueba
    atributo: Atributo
    actor: str
    objetivo: str | None
    prueba: Prueba

    @property
    def dados(self) -> tuple[int, ...]:
        """The faces drawn."""
        return self.prueba.dados


@frozen(slots=False)
class Atacado(Probado):
    """An attack was rolled (C6). ``nombre`` is the weapon's; ``libre`` marks one given by an effect."""

    objetivo: str
    prueba: Prueba
    arma: str
    nombre: str
    contenido: bool
    libre: bool


@frozen(slots=False)
class Consultado(Evento):
    """A row of a table came up. ``total`` includes the ``modificador``."""

    tabla: str
    actor: str | None
    total: int
    texto: str
    con_efectos: bool
    modificador: int = 0


@frozen(slots=False)
class Apuntado(Evento):
    """The row of a table that has just come up has notes for the Narrador alone."""

    tabla: str
    texto: str


@frozen(slots=False)
class CadenaCortada(Evento):
    """Effects of the content kept setting each other off, and those still to run were dropped."""

    origenes: tuple[str, ...]


@frozen(slots=False)
class Lanzado(Evento):
    """A check's dice are on the table, and somebody may still change them. A `Probado` gives the outcome."""

    actor: str
    prueba: Prueba


@frozen(slots=False)
class Activado(Evento):
    """A reaction took effect, or an effect set off an object or a skill."""

    actor: str
    objeto: str
    nombre: str


@frozen(slots=False)
class GolpeDesviado(Evento):
    """A blow at ``objetivo`` will land on somebody else."""

    objetivo: str
    hacia: str


@frozen(slots=False)
class Saqueado(Evento):
    """A fallen monster was looted (L15). Other events tell of what was found."""

    actor: str
    objetivo: str


@frozen(slots=False)
class Danado(Evento):
    """A character took damage, maybe 0, and has ``pv`` left."""

    objetivo: str
    cantidad: int
    pv: int
    actor: str | None
    causa: str


@frozen(slots=False)
class Curado(Evento):
    """A character was healed."""

    objetivo: str
    cantidad: int
    pv: int


@frozen(slots=False)
class PvFijados(Evento):
    """A character's pv were set."""

    objetivo: str
    pv: int


@frozen(slots=False)
class Abatido(Evento):
    """An important character is at 0 pv or less; others may help (H2)."""

    objetivo: str


@frozen(slots=False)
class Desmayado(Evento):
    """A character fell unconscious (H3, C10)."""

    objetivo: str


@frozen(slots=False)
class Levantado(Evento):
    """An unconscious character got up (H4)."""

    objetivo: str


@frozen(slots=False)
class Muerto(Evento):
    """A character died."""

    objetivo: str
    actor: str | None


@frozen(slots=False)
class Revivido(Evento):
    """A dead character came back (H5)."""

    objetivo: str
    pv: int


@frozen(slots=False)
class Desahuciado(Evento):
    """A character will die unless he is healed in time (H3)."""

    objetivo: str
    plazo: Plazo


@frozen(slots=False)
class Salvado(Evento):
    """A character is no longer dying."""

    objetivo: str


@frozen(slots=False)
class EstadoGanado(Evento):
    """A character got a condition."""

    objetivo: str
    estado: str


@frozen(slots=False)
class EstadoRepetido(Evento):
    """A character was given a condition that he already had."""

    objetivo: str
    estado: str


@frozen(slots=False)
class EstadoPerdido(Evento):
    """A character lost a condition."""

    objetivo: str
    estado: str


@frozen(slots=False)
class Movido(Evento):
    """A character changed zone, by a move of his own if ``voluntario``.

    It is a ``continuacion`` if he went on with the same move after his side broke ranks (Z4).
    """

    actor: str
    desde: Zona
    hasta: Zona
    voluntario: bool
    continuacion: bool = False


@frozen(slots=False)
class Cargado(Evento):
    """A character took hold of somebody unconscious, to move him (C11)."""

    actor: str
    objetivo: str


@frozen(slots=False)
class FilasRotas(Evento):
    """Subordinados tried to force a way through (Z4)."""

    actor: str
    zona: Zona
    abierto: bool


@frozen(slots=False)
class RecursoCambiado(Evento):
    """A figure changed: a character's, the court's (no ``objetivo``), or that of ``objeto``.

    ``gastado`` tells puntos de comando that he chose to spend from those that he lost.
    """

    objetivo: str | None
    recurso: str
    cambio: int
    total: int
    hacia: str | None = None
    objeto: str | None = None
    gastado: bool = False


@frozen(slots=False)
class ObjetoGanado(Evento):
    """A character got an object."""

    objetivo: str
    objeto: str
    nombre: str


@frozen(slots=False)
class ObjetoPerdido(Evento):
    """A character lost an object, or it broke."""

    objetivo: str
    objeto: str
    nombre: str
    roto: bool


@frozen(slots=False)
class Entregado(Evento):
    """An object changed hands (C12, L13, H6)."""

    actor: str
    objetivo: str
    objeto: str
    nombre: str


@frozen(slots=False)
class Usado(Evento):
    """An object or a skill was used."""

    actor: str
    objetivo: str
    objeto: str
    nombre: str


@frozen(slots=False)
class Comido(Evento):
    """A member ate (L13)."""

    actor: str
    objeto: str
    nombre: str


@frozen(slots=False)
class Descansado(Evento):
    """A member rested (L13)."""

    actor: str
    atributo: Atributo


@frozen(slots=False)
class Apoyado(Evento):
    """A character's next check gets a bonus (P4)."""

    objetivo: str
    actor: str | None
    cantidad: int


@frozen(slots=False)
class Agotado(Evento):
    """An effect exhausted a character."""

    objetivo: str


@frozen(slots=False)
class Liberado(Evento):
    """An effect gave a character another action."""

    objetivo: str


@frozen(slots=False)
class Rendido(Evento):
    """A character surrendered (H6)."""

    actor: str


@frozen(slots=False)
class Capturado(Evento):
    """A member who had surrendered was left behind, a captive, as the court fled (C16)."""

    objetivo: str


@frozen(slots=False)
class Retirado(Evento):
    """A character left the game, or stayed out of an expedition."""

    objetivo: str


@frozen(slots=False)
class Incorporado(Evento):
    """A character joined a side."""

    objetivo: str
    bando: Bando
    zona: Zona | None


@frozen(slots=False)
class Preguntado(Evento):
    """A character was asked something."""

    objetivo: str
    texto: str


@frozen(slots=False)
class PrecioPedido(Evento):
    """A price was asked. There is no choice unless what he has ``alcanza``."""

    objetivo: str
    cantidad: int
    recurso: str
    alcanza: bool


@frozen(slots=False)
class Respondido(Evento):
    """A character gave his answer: an option's key, ``aceptar`` or ``pasar``."""

    actor: str
    clave: str
    texto: str


@frozen(slots=False)
class Remitido(Evento):
    """A result was left to the Narrador."""

    texto: str


@frozen(slots=False)
class Dicho(Evento):
    """A text was narrated."""

    texto: str


@frozen(slots=False)
class Anunciado(Evento):
    """A house rule's own event, from `~laberinto.efectos.Anunciar`: its subject, and its ``yo`` as ``actor``."""

    clave: str
    objetivo: str
    cantidad: int
    actor: str | None = None


@frozen(slots=False)
class Maniobrado(Evento):
    """A character took an action that a house rule adds."""

    actor: str
    verbo: str
    objetivo: str | None


@frozen(slots=False)
class Improvisado(Evento):
    """A character did something that the Narrador allowed (C15)."""

    actor: str
    texto: str


@frozen(slots=False)
class Intervenido(Evento):
    """The Narrador overrode the game; ``accion`` is the text. For him only."""

    accion: str


@frozen(slots=False)
class TrampaPuesta(Evento):
    """A trap was placed. For the Narrador only, unless the court placed it."""

    trampa: str
    nombre: str


@frozen(slots=False)
class TrampaDescubierta(Evento):
    """A trap was found (C13)."""

    trampa: str
    nombre: str
    lugar: Lugar
    en: str | None


@frozen(slots=False)
class Despejado(Evento):
    """An effect looked for traps, and there were none left to find."""


@frozen(slots=False)
class TrampaDesarmada(Evento):
    """A trap was disarmed (C14)."""

    actor: str
    trampa: str
    nombre: str


@frozen(slots=False)
class TrampaDisparada(Evento):
    """A trap was sprung."""

    objetivo: str
    trampa: str
    nombre: str
    descripcion: str


@frozen(slots=False)
class Averiguado(Evento):
    """An examination succeeded (C13). ``texto`` is what it taught, if anything."""

    actor: str
    area: str
    texto: str


@frozen(slots=False)
class CombateIniciado(Evento):
    """A fight began."""

    sorprendidos: tuple[Bando, ...]


@omisible("ronda")
@frozen(slots=False)
class RondaIniciada(Evento):
    """A round began."""

    ronda: int


@frozen(slots=False)
class TurnoIniciado(Evento):
    """A side's turn began."""

    bando: Bando


@frozen(slots=False)
class ActivacionTerminada(Evento):
    """A character's activation closed (C3)."""

    actor: str


@omisible("ronda")
@frozen(slots=False)
class RondaTerminada(Evento):
    """A round ended (C17)."""

    ronda: int


@frozen(slots=False)
class CombateTerminado(Evento):
    """A fight ended: with a winner, with a side's escape, or with neither (C16, C18)."""

    ganador: Bando | None
    huido: Bando | None


@frozen(slots=False)
class ExpedicionIniciada(Evento):
    """An expedition set out."""

    nombre: str
    descripcion: str


@frozen(slots=False)
class SalaDescubierta(Evento):
    """The court entered a room for the first time (L4). ``detalles`` are names."""

    sala: str
    nombre: str
    descripcion: str
    corredores: tuple[str, ...]
    salidas: tuple[str, ...]
    detalles: tuple[str, ...]


@frozen(slots=False)
class SalaRevisitada(Evento):
    """The court entered an explored room, or stayed in one."""

    sala: str
    nombre: str
    quieta: bool


@frozen(slots=False)
class SalaRevelada(Evento):
    """A room was scouted (L13). ``monstruos`` are names."""

    sala: str
    monstruos: tuple[str, ...]
    corredores: tuple[str, ...]
    trampas: int


@frozen(slots=False)
class Vigilado(Evento):
    """The roll for a random encounter was compared with its threshold (L7)."""

    umbral: int
    encuentro: bool


@frozen(slots=False)
class Avistado(Evento):
    """The court met monsters (E5)."""

    monstruos: tuple[str, ...]
    distancia: int | None
    sorprendidos: tuple[Bando, ...]
    actitud: Actitud


@frozen(slots=False)
class ActitudCambiada(Evento):
    """The monsters' attitude changed."""

    actitud: Actitud


@frozen(slots=False)
class Acampado(Evento):
    """The camp phase began (L13)."""


@frozen(slots=False)
class Formado(Evento):
    """A member changed his place in the formation (L13)."""

    actor: str
    zona: Zona


@frozen(slots=False)
class Retrocedido(Evento):
    """The court fell back to a room, or to outside (L14)."""

    sala: str | None
    nombre: str | None


@frozen(slots=False)
class Refugiado(Evento):
    """Escaped monsters went to a room (C16). For the Narrador only, unless it is explored."""

    sala: str
    nombre: str


@frozen(slots=False)
class CuartoTerminado(Evento):
    """A cuarto ended; ``cuartos`` have so far."""

    cuartos: int


@frozen(slots=False)
class Cansado(Evento):
    """The court became cansada (T3)."""


@frozen(slots=False)
class JefeDerrotado(Evento):
    """A boss was defeated (L6)."""

    objetivo: str
    region: str | None


@frozen(slots=False)
class ObjetivoCumplido(Evento):
    """The scenario's objective was met (L6)."""


@frozen(slots=False)
class ExpedicionTerminada(Evento):
    """The court is back in the kingdom (L5)."""

    final: Final
    victoria: bool
    regiones: tuple[str, ...]


if not TYPE_CHECKING:  # which sees every class as public
    __all__ = subclases(Evento, globals())
