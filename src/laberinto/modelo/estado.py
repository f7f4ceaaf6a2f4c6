"""Conditions and standing bonuses, both written with the hooks of any house rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, TypeVar

from attrs import field, fields, frozen

from ..base import campos
from ..base.memoria import por_identidad
from ..base.nombres import clave
from ..base.plazo import Plazo
from ..base.reservadas import RESERVADAS
from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import Momento
from ..efectos import Efecto, Para, QuitarEstado, a_efectos
from ..eventos import Danado, Evento
from ..fichas.objetos import Arma, Habilidad, a_bonos, a_momento
from ..fichas.personaje import Personaje
from ..notacion.blancos import Blanco, Condicion
from ..notacion.lenguaje import a_blanco_opcional, a_plazo, a_requisito
from .agenda import Golpe
from .casera import Casera, Intento
from .momentos import MOMENTOS_DE, ocasiones_de

if TYPE_CHECKING:
    from .juego import Juego

F = TypeVar("F", bound=Callable[..., object])


@por_identidad
def _bonos_de(personaje: Personaje) -> list[tuple[str, int]]:
    return [bono for usable in personaje.usables if usable.bonos is not VACIO for bono in usable.bonos.items()]


@frozen
class Equipo(Casera):
    """The ``bonos`` of the objects that a character carries and of the skills that he has."""

    def _bono(self, personaje: Personaje, *nombres: str) -> int:
        return sum([valor for nombre, valor in _bonos_de(personaje) if nombre in nombres])

    def ajustar_prueba(self, juego: Juego, intento: Intento) -> Intento:
        bono = self._bono(juego.personaje(intento.actor), "pruebas", intento.atributo, intento.tipo)
        return con(intento, modificador=intento.modificador + bono) if bono else intento

    def ajustar_dano(self, juego: Juego, dano: int, golpe: Golpe) -> int:
        if golpe.causa != "ataque":
            return dano
        if golpe.actor is not None and golpe.actor in juego:
            dano += self._bono(juego.personaje(golpe.actor), "dano")
        return dano - self._bono(juego.personaje(golpe.objetivo), "armadura")

    def ajustar_defensa(self, juego: Juego, defensa: int, personaje: Personaje, atacante: Personaje | None) -> int:
        return defensa + self._bono(personaje, "defensa") if personaje.en_pie else defensa

    def ajustar_alcance(self, juego: Juego, alcance: int, personaje: Personaje, arma: Arma, objetivo: Personaje) -> int:
        return alcance + self._bono(personaje, "alcance") if arma.a_distancia else alcance

    def ajustar_movimiento(self, juego: Juego, zonas: int, personaje: Personaje) -> int:
        return zonas + self._bono(personaje, "movimiento")


_DE_REACCION = ("cuando", "de", "requiere", "opcional", "efectos")
_ATENDIDOS: dict[object, tuple[type[Evento], ...]] = {}


def atiende(*clases: type[Evento]) -> Callable[[F], F]:
    """Say which events a condition's ``responder`` looks at, besides those of its keys. It is spared the others."""

    def anotar(responder: F) -> F:
        _ATENDIDOS[responder] = clases
        return responder

    return anotar


@frozen
class Estado(Equipo):
    """A condition. Its fields cover the usual cases as data; subclass it for any other hook.

    The fields work through its own hooks, so one that you override should call ``super()``.

    Its hooks run while anybody in the game has it. It lasts for ``dura``, if given, and
    returning to the kingdom removes it unless it is ``permanente``. Whoever has one that
    ``incapacita`` is as good as asleep. ``cuando``, ``de``, ``requiere``, ``opcional`` and ``efectos``
    give him a reaction, as a skill's do.
    """

    id: str
    nombre: str = field(default="", validator=campos.nombre_corto, kw_only=True)
    dura: Plazo | None = field(default=None, converter=a_plazo, kw_only=True)
    permanente: bool = field(default=False, validator=campos.logico, kw_only=True)
    incapacita: bool = field(default=False, validator=campos.logico, kw_only=True)
    cura_el_descanso: bool = field(default=False, validator=campos.logico, kw_only=True)
    bonos: Mapa[str, int] = field(default=VACIO, converter=a_bonos, kw_only=True)
    cada_ronda: tuple[Efecto, ...] = field(default=(), converter=a_efectos, kw_only=True)
    cada_cuarto: tuple[Efecto, ...] = field(default=(), converter=a_efectos, kw_only=True)
    al_moverse: tuple[Efecto, ...] = field(default=(), converter=a_efectos, kw_only=True)
    al_sufrir_dano: tuple[Efecto, ...] = field(default=(), converter=a_efectos, kw_only=True)
    cuando: Momento | None = field(default=None, converter=a_momento, kw_only=True, metadata=campos.antes(None))
    de: Blanco | None = field(default=None, converter=a_blanco_opcional, kw_only=True, metadata=campos.antes(None))
    requiere: Condicion | None = field(default=None, converter=a_requisito, kw_only=True, metadata=campos.antes(None))
    opcional: bool = field(default=False, validator=campos.logico, kw_only=True, metadata=campos.antes(False))
    efectos: tuple[Efecto, ...] = field(default=(), converter=a_efectos, kw_only=True, metadata=campos.antes(()))

    def __attrs_post_init__(self) -> None:
        # Not a converter and a factory: a subclass that gives ``id`` a default would lose them.
        object.__setattr__(self, "id", clave(campos.exigir_id(self.id, RESERVADAS | {"azar", "todos"})))
        object.__setattr__(self, "nombre", self.nombre or campos.nombre_de(self))
        for campo in fields(Estado):  # nor does a field that a subclass declares again keep its converter
            if callable(campo.converter) and campo.name not in _DE_REACCION:
                object.__setattr__(self, campo.name, campo.converter(getattr(self, campo.name)))
        reaccion_de(self)  # a faulty one is refused now

    def afecta(self, juego: Juego, id: str | None) -> bool:
        """Whether the character with this id is in the game and has the condition."""
        return id is not None and id in juego and self.id in juego.personaje(id).estados

    def _bono(self, personaje: Personaje, *nombres: str) -> int:
        return sum([self.bonos.get(nombre, 0) for nombre in nombres]) if self.id in personaje.estados._datos else 0

    def incapacitar(self, juego: Juego, personaje: Personaje) -> bool:
        return self.incapacita and self.id in personaje.estados._datos

    @atiende()
    def responder(self, juego: Juego, evento: Evento) -> Iterable[Efecto | str]:
        es_suyo_el_dano = isinstance(evento, Danado) and evento.causa == self.id
        for momento in () if es_suyo_el_dano else MOMENTOS_DE.get(type(evento), ()):
            if efectos := efectos_por_momento(self).get(momento):
                afectados = (ocasion.afectado for ocasion in ocasiones_de(juego, evento, momento))
                return [Para(Blanco(id), efectos) for id in afectados if self.afecta(juego, id)]
        return ()


@por_identidad
def efectos_por_momento(estado: Estado) -> Mapping[Momento, tuple[Efecto, ...]]:
    """Each of these keys is short for a reaction to one moment."""
    return {
        Momento.CADA_RONDA: estado.cada_ronda,
        Momento.CADA_CUARTO: estado.cada_cuarto,
        Momento.AL_MOVERSE: estado.al_moverse,
        Momento.AL_SUFRIR_DANO: estado.al_sufrir_dano,
        Momento.AL_DESCANSAR: (QuitarEstado(estado.id),) if estado.cura_el_descanso else (),
    }


def puede_responder(casera: Casera, clase: type[Evento]) -> bool:
    """False if its ``responder`` is one of ours, and has nothing to say to this kind of event."""
    if not isinstance(casera, Estado) or (propios := _ATENDIDOS.get(type(casera).responder)) is None:
        return True
    return issubclass(clase, propios) or any(map(efectos_por_momento(casera).get, MOMENTOS_DE.get(clase, ())))


@por_identidad
def reaccion_de(estado: Estado) -> Habilidad | None:
    """Its reaction, as a skill. A subclass's own field with one of those names keeps the meaning that it had."""
    heredados = (c.name for c in fields(type(estado)) if c.name in _DE_REACCION and c.metadata)
    partes = {nombre: valor for nombre in heredados if (valor := getattr(estado, nombre))}
    return Habilidad(estado.id, nombre=estado.nombre, **partes) if partes else None


def nombre_de_casera(casera: Casera) -> str:
    """What errors and events call a rule."""
    return casera.id if isinstance(casera, Estado) else type(casera).__name__
