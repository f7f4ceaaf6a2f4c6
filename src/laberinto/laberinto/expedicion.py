"""An expedition's position."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import field, fields, frozen

from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import Actitud, Final, Zona, a_zonas
from ..combate.posicion import Combate
from ..errores import ValorInvalido
from ..fichas.personaje import Personaje
from ..modelo.catalogo import hallar
from ..modelo.corte import Corte
from ..modelo.juego import NADIE, Juego
from ..motor.reparto import ejemplar
from ..motor.salud import preparar
from ..sorpresa import Encuentro
from .escenario import Escenario


@frozen
class Informe:
    """What scouts saw of a room: its monsters' names, its corridors, and how many traps (L13)."""

    monstruos: tuple[str, ...]
    corredores: tuple[str, ...]
    trampas: int


@frozen(slots=False)
class EstadoDeSala:
    """What has changed in a room. ``monstruos`` is None while they are as the scenario has them."""

    explorada: bool = False
    informe: Informe | None = None
    monstruos: tuple[Personaje, ...] | None = None
    actitud: Actitud | None = None
    en_paz: bool = False
    examinadas: frozenset[str] = NADIE


@frozen
class Desenlace:
    """How an expedition ended, the regions won, and the court that came home, ready for another (L5, L6)."""

    final: Final
    victoria: bool
    regiones: tuple[str, ...]
    corte: Corte


_INTACTA = EstadoDeSala()


@frozen(slots=False, kw_only=True, repr=False)
class Expedicion(Juego):
    """An expedition. ``sala`` is None outside; ``desenlace`` is None until it is over.

    ``actitud`` is that of the monsters present, and ``errantes`` says that they came at random.
    """

    escenario: Escenario
    formacion: Mapa[str, Zona] = field(default=VACIO, converter=a_zonas)
    actitud: Actitud | None = None
    errantes: bool = False
    encuentro: Encuentro | None = None
    objetivo_cumplido: bool = False
    regiones: tuple[str, ...] = ()
    desenlace: Desenlace | None = None
    _salas: Mapa[str, EstadoDeSala] = VACIO
    _rastro: tuple[str, ...] = ()  # each room once, at its latest visit
    _logros: frozenset[str] = NADIE
    _muertes: Mapa[str, int] = VACIO
    _en_paz: bool = False  # the monsters present have been dealt with by talk or trade
    _de_paso: frozenset[str] = NADIE  # random monsters held captive among a room's own
    _parlamento: bool = False  # hostile monsters are letting the court choose (E6)
    _cuartos_en_sala: int = 0
    _tira_al_salir: bool = False  # L7: the court came back to this room or stayed in it
    _corriendo: bool = False
    _puede_correr: bool = False
    _planificado: frozenset[str] = NADIE  # who has had his camp action, should a fight break into the camp

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        for id in (*self._salas, *self._rastro, *filter(None, [self.sala])):
            if id not in self.escenario.salas:
                raise ValorInvalido("sala-desconocida", valor=id)

    @property
    def combate(self) -> Combate | None:
        """The fight under way, as a game of its own: for drawing it, or for its odds."""
        if not self.en_combate:
            return None
        return Combate(**{str(campo.alias): getattr(self, campo.name) for campo in fields(Juego)})

    @property
    def exploradas(self) -> tuple[str, ...]:
        """The rooms that the court has entered, sorted by id."""
        return tuple(sorted(self._rastro))

    def explorada(self, sala: str) -> bool:
        """Whether the court has entered this room."""
        return self._estado_de(sala).explorada

    def informe(self, sala: str) -> Informe | None:
        """What scouts last saw of this room, if it has been scouted."""
        return self._estado_de(sala).informe

    def salidas_de(self, sala: str | None) -> tuple[str, ...]:
        """The rooms one step from this one or, from outside, the entrances (L2)."""
        return self.escenario.entradas if sala is None else self.escenario.vecinas[sala]

    def transitable(self, sala: str) -> bool:
        """Whether a move can cross this room: it is explored and its monsters are dealt with (L3)."""
        estado = self._estado_de(sala)
        return estado.explorada and (estado.en_paz or not any(m.en_pie for m in self._monstruos_de(sala)))

    def _estado_de(self, sala: str) -> EstadoDeSala:
        return self._salas.get(sala, _INTACTA)

    def _monstruos_de(self, sala: str) -> tuple[Personaje, ...]:
        """Those who are in a room and not facing the court."""
        if (monstruos := self._estado_de(sala).monstruos) is not None:
            return monstruos
        return tuple(self._nacer(tipo, numero) for tipo, numero in self.escenario._censo[sala])

    def _nacer(self, tipo: str, numero: int) -> Personaje:
        especie = hallar(self.catalogo.monstruos, tipo, "monstruos")
        monstruo = preparar(self.catalogo, ejemplar(especie, tipo, str(numero)))
        unico = especie.importante and monstruo.id in self.escenario.jefes
        return con(monstruo, nombre=especie.nombre) if unico else monstruo

    def _no_presente(self, id: str) -> Personaje:
        guardados = (m for sala in self.escenario.salas for m in self._monstruos_de(sala) if m.id == id)
        return next(guardados, None) or super()._no_presente(id)

    def _puesto_de(self, id: str) -> Zona:
        return self.zonas.get(id) or self.formacion.get(id) or super()._puesto_de(id)

    def _areas(self) -> Mapping[str, str]:
        if self.sala is None:
            return {}
        detalles = self.escenario.salas[self.sala].detalles
        return {"sala": "sala", "corredores": "corredores", **{id: d.nombre for id, d in detalles.items()}}

    def __repr__(self) -> str:
        return f"<Expedicion {self.escenario.nombre!r}, {self.fase} en {self.sala}, cuarto {self.reloj.cuartos}>"
