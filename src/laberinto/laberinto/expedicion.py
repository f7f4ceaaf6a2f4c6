"""An expedition's position."""

from collections.abc import Mapping

from attrs import field, fields, frozen

from ..base.nombres import clave
from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import ENEMIGOS, Actitud, Final, Zona, a_zonas
from ..combate.inicio import Combate
from ..errores import ValorInvalido
from ..fichas.personaje import Personaje
from ..interprete.personajes import ejemplar, preparar
from ..modelo.catalogo import hallar
from ..modelo.corte import Corte
from ..modelo.juego import NADIE, Juego, del_motor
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
    salas: Mapa[str, EstadoDeSala] = del_motor(VACIO)
    rastro: tuple[str, ...] = del_motor(())  # each room once, at its latest visit
    logros: frozenset[str] = del_motor(NADIE)
    muertes: Mapa[str, int] = del_motor(VACIO)
    en_paz: bool = del_motor(False)  # the monsters present have been dealt with by talk or trade
    de_paso: frozenset[str] = del_motor(NADIE)  # random monsters held captive among a room's own
    parlamento: bool = del_motor(False)  # hostile monsters are letting the court choose (E6)
    cuartos_en_sala: int = del_motor(0)
    tira_al_salir: bool = del_motor(False)  # L7: the court came back to this room or stayed in it
    corriendo: bool = del_motor(False)
    puede_correr: bool = del_motor(False)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        for id in (*self.salas, *self.rastro, *filter(None, [self.sala])):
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
        return tuple(sorted(self.rastro))

    def explorada(self, sala: str) -> bool:
        """Whether the court has entered this room."""
        return self.estado_de(sala).explorada

    def informe(self, sala: str) -> Informe | None:
        """What scouts last saw of this room, if it has been scouted."""
        return self.estado_de(sala).informe

    def salidas_de(self, sala: str | None) -> tuple[str, ...]:
        """The rooms one step from this one or, from outside, the entrances (L2)."""
        return self.escenario.entradas if sala is None else self.escenario.vecinas[sala]

    def transitable(self, sala: str) -> bool:
        """Whether a move can cross this room: it is explored and its monsters are dealt with (L3)."""
        estado = self.estado_de(sala)
        return estado.explorada and (estado.en_paz or not any(m.en_pie for m in self.monstruos_de(sala)))

    def estado_de(self, sala: str) -> EstadoDeSala:
        """:meta private:"""
        return self.salas.get(sala, _INTACTA)

    def monstruos_de(self, sala: str) -> tuple[Personaje, ...]:
        """Those who are in a room and not facing the court.

        :meta private:
        """
        if (monstruos := self.estado_de(sala).monstruos) is not None:
            return monstruos
        return tuple(self._nacer(tipo, numero) for tipo, numero in self.escenario.censo[sala])

    def _nacer(self, tipo: str, numero: int) -> Personaje:
        especie = hallar(self.catalogo.monstruos, tipo, "monstruos")
        monstruo = preparar(self.catalogo, ejemplar(especie, tipo, str(numero)), ENEMIGOS)
        unico = especie.importante and monstruo.id in self.escenario.jefes
        return con(monstruo, nombre=especie.nombre) if unico else monstruo

    def es_jefe(self, id: str) -> bool:
        """Whether he is the boss of a room."""
        return id in self.escenario.jefes

    def ids_usados(self) -> set[str]:
        return super().ids_usados() | set(map(clave, self.escenario.ids_de_monstruos(self.escenario.salas)))

    def _no_presente(self, id: str) -> Personaje:
        guardados = (m for sala in self.escenario.salas for m in self.monstruos_de(sala) if m.id == id)
        return next(guardados, None) or super()._no_presente(id)

    def puesto_de(self, id: str) -> Zona:
        return self.zonas.get(id) or self.formacion.get(id) or super().puesto_de(id)

    def areas(self) -> Mapping[str, str]:
        if self.sala is None:
            return {}
        detalles = self.escenario.salas[self.sala].detalles
        return {"sala": "sala", "corredores": "corredores", **{id: d.nombre for id, d in detalles.items()}}

    def __repr__(self) -> str:
        return f"<Expedicion {self.escenario.nombre!r}, {self.fase} en {self.sala}, cuarto {self.reloj.cuartos}>"


def con_sala(juego: Expedicion, sala: str, estado: EstadoDeSala) -> Expedicion:
    return con(juego, salas=juego.salas.con(sala, estado))
