"""What a lone fight and an expedition have in common, and the questions that both answer."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast

from attrs import field, fields, frozen

from .. import zonas as geometria
from ..base import campos, cuaderno
from ..base.campos import antes
from ..base.memoria import por_identidad, por_posicion
from ..base.nombres import clave, parecido
from ..base.valores import VACIO, Mapa, con, omisible
from ..base.vocabulario import (
    COMBATE,
    CORTE,
    EN_PIE,
    ENEMIGOS,
    FINAL,
    INCONSCIENTE,
    Bando,
    Fase,
    Momento,
    Zona,
    a_bando,
    a_bando_opcional,
    a_zonas,
)
from ..errores import ValorInvalido
from ..fichas.objetos import Arma, Objeto, Usable
from ..fichas.personaje import Personaje, a_personajes, exigir_entre
from ..fichas.trampa import Trampa
from ..reglas import Reglas
from ..tiempo import Reloj
from .agenda import Marco, Premio
from .campo import defensa, portavoz
from .catalogo import Catalogo, hallar
from .estado import reaccion_de
from .ganchos import Ganchos, ganchos_de

T = TypeVar("T")

MANOS = "manos"
NADIE: frozenset[Any] = frozenset()


@frozen(slots=False)
class Activacion:
    """The character in the middle of his turn, and what he has spent of it (C2).

    ``restante`` is the zones left of a move that an obstruction has cut short, while his side could break ranks (Z4).
    """

    actor: str
    movido: bool = False
    actuado: bool = False
    restante: int = field(default=0, kw_only=True, metadata=antes(0))

    @property
    def agotada(self) -> bool:
        """Whether he has nothing left, so that it closes (C3)."""
        return self.movido and self.actuado and not self.restante


def del_motor(defecto: T, metadatos: Mapping[str, object] = VACIO) -> T:
    """A field that the rules keep for themselves. It is saved, but it is not part of the API."""
    return field(default=defecto, metadata={"del_motor": True, **metadatos})


def clave_de_contador(nombre: str, id: str | None) -> str:
    return campos.nombre_de_rasgo(nombre) + ("" if id is None else f" {id}")


def _a_conjunto(valores: Iterable[str]) -> frozenset[str]:
    return frozenset(campos.a_ids(valores, "exhaustos"))


@lru_cache(maxsize=256)
def _improvisada(id: str, nombre: str, dano: str) -> Arma:
    return Arma(id, nombre=nombre, dano=dano)


@lru_cache(maxsize=256)
def _zonas_al_alcance(desde: Zona, alcance: int, minimo: int) -> frozenset[Zona]:
    return frozenset(zona for zona in Zona if geometria.al_alcance(desde, zona, alcance, alcance_minimo=minimo))


@por_identidad
def _lo_que_traen(usables: tuple[Usable, ...]) -> tuple[set[str], list[Usable]]:
    """The names of their bonuses, and those of them that react."""
    return {bono for usable in usables for bono in usable.bonos}, [usable for usable in usables if usable.cuando]


@por_identidad
def _alumbran(objetos: tuple[Objeto, ...]) -> bool:
    return any(objeto.luz for objeto in objetos)


@omisible("ronda")
@frozen(slots=False, kw_only=True, repr=False)
class Juego:
    """A position: a `Combate` or an `Expedicion`. Hooks and tactics are given one.

    It is immutable and hashable, and holds no log. ``enemigos`` are those present now.
    """

    corte: tuple[Personaje, ...] = field(converter=a_personajes)
    enemigos: tuple[Personaje, ...] = field(default=(), converter=a_personajes)
    reglas: Reglas
    catalogo: Catalogo
    fase: Fase
    sala: str | None = None
    reloj: Reloj = Reloj()
    cansada: bool = False
    representante: str | None = None
    rasgos: Mapa[str, int] = field(default=VACIO, converter=campos.a_rasgos)
    exhaustos: frozenset[str] = field(default=NADIE, converter=_a_conjunto)
    zonas: Mapa[str, Zona] = field(default=VACIO, converter=a_zonas)
    iluminada: bool = field(default=False, validator=campos.logico)
    ronda: int = field(default=0, validator=campos.natural)
    bando_activo: Bando | None = field(default=None, converter=a_bando_opcional)
    activacion: Activacion | None = None
    brechas: frozenset[tuple[Bando, Zona]] = del_motor(NADIE)
    apoyos: Mapa[str, int] = del_motor(VACIO)
    contadores: Mapa[str, int] = del_motor(VACIO)
    trampas: Mapa[str, tuple[Trampa, ...]] = del_motor(VACIO)
    ausentes: Mapa[str, str] = del_motor(VACIO)
    apostados: Mapa[str, Zona] = del_motor(VACIO)  # monsters that were given a zone before there was a fight
    planificado: frozenset[str] = del_motor(NADIE, antes(NADIE))  # who has had his camp action, should a fight break in
    premios: tuple[Premio, ...] = del_motor((), antes(()))  # what waits for a fight to be won
    agenda: tuple[Marco, ...] = del_motor(())  # the next frame is the last

    def __attrs_post_init__(self) -> None:
        campos.exigir_distintos(p.id for p in self.personajes)
        self._indexar()
        activo = self.activacion.actor if self.activacion else None
        for id in (*self.zonas, *sorted(self.exhaustos), *filter(None, [activo])):
            exigir_entre(id, self._fichas)
        if self.representante is not None:
            exigir_entre(self.representante, [p.id for p in self.corte])
        for personaje in self.personajes:
            if self.en_combate and personaje.id not in self.zonas:
                raise ValorInvalido("sin-zona", id=personaje.id)

    def __getstate__(self) -> dict[str, object]:
        return {campo.name: getattr(self, campo.name) for campo in fields(type(self))}

    def __setstate__(self, campos: Mapping[str, object]) -> None:
        vars(self).update(campos)
        self._indexar()

    def _repr_svg_(self) -> str:
        return cuaderno.dibujar(self)

    # Indexes, which are no part of the value. The engine carries them from one position to the next.

    if TYPE_CHECKING:
        _fichas: ClassVar[MappingProxyType[str, Personaje]]
        _puestos: ClassVar[Mapping[str, tuple[Bando, int]]]
        _ganchos: ClassVar[Ganchos]
        _momentos: ClassVar[Mapping[Momento, list[str]]]  # those with a reaction, and who watches for another's
        _de_pie: ClassVar[dict[Bando, tuple[Personaje, ...]]]

    def _indexar(self) -> None:
        bandos = (CORTE, self.corte), (ENEMIGOS, self.enemigos)
        puestos = {p.id: (bando, lugar) for bando, lado in bandos for lugar, p in enumerate(lado)}
        vars(self).update(
            _fichas=MappingProxyType({p.id: p for p in self.personajes}), _puestos=MappingProxyType(puestos)
        )
        vars(self)["_de_pie"] = {bando: tuple([p for p in lado if p.situacion is EN_PIE]) for bando, lado in bandos}
        self._enganchar()

    def _con_personaje(self, personaje: Personaje) -> Self:
        bando, lugar = self._puestos[personaje.id]
        fichas, lado = self._fichas.copy(), list(self.corte if bando is CORTE else self.enemigos)
        antes, fichas[personaje.id], lado[lugar] = lado[lugar], personaje, personaje
        juego = con(self, corte=tuple(lado)) if bando is CORTE else con(self, enemigos=tuple(lado))
        de_pie = {**self._de_pie, bando: tuple([p for p in lado if p.situacion is EN_PIE])}
        vars(juego).update(_fichas=MappingProxyType(fichas), _de_pie=de_pie)
        if (
            (antes.estados is not personaje.estados and antes.estados.keys() != personaje.estados.keys())
            or antes.objetos is not personaje.objetos
            or antes.habilidades is not personaje.habilidades
            or antes.sellos is not personaje.sellos
        ):
            juego._enganchar()
        return juego

    def _con_bandos(self, corte: tuple[Personaje, ...], enemigos: tuple[Personaje, ...]) -> Self:
        juego = con(self, corte=corte, enemigos=enemigos)
        juego._indexar()
        return juego

    def _enganchar(self) -> None:
        """Find the rules in force: those of what is carried, then conditions, then house rules."""
        bonos: set[str] = set()
        reaccionan = []
        for p in self.personajes:
            (de_objetos, unas), (de_habilidades, otras) = _lo_que_traen(p.objetos), _lo_que_traen(p._sin_sellar)
            bonos |= de_objetos | de_habilidades
            if unas or otras or p.estados._datos:
                reaccionan.append(p.id)
        presentes = sorted({estado for id in reaccionan for estado in self._fichas[id].estados._datos})
        estados = [hallar(self.catalogo.estados, id, "estados") for id in presentes]
        momentos: dict[Momento, list[str]] = {}
        for id in reaccionan:
            for reaccion in self.reacciones_de(id):
                momentos.setdefault(cast(Momento, reaccion.cuando), []).extend([id] if reaccion.de else [])
        ganchos = ganchos_de(frozenset(bonos), (*estados, *self.reglas._permanentes))
        vars(self).update(_ganchos=ganchos, _momentos=momentos)

    def reacciones_de(self, id: str) -> list[Usable]:
        """Those of his conditions, then of his objects, then of his skills.

        :meta private:
        """
        personaje = self._fichas[id]
        propias = _lo_que_traen(personaje.objetos)[1] + _lo_que_traen(personaje._sin_sellar)[1]
        if not personaje.estados._datos:
            return propias
        estados = [hallar(self.catalogo.estados, estado, "estados") for estado in sorted(personaje.estados._datos)]
        return [*filter(None, map(reaccion_de, estados)), *propias]

    # Who is here.

    @property
    def terminado(self) -> bool:
        """Whether the game is over."""
        return self.fase is FINAL

    @property
    def en_combate(self) -> bool:
        """Whether a fight is under way."""
        return self.fase is COMBATE

    @property
    def personajes(self) -> tuple[Personaje, ...]:
        """Everybody present, in roster order: the court first."""
        return self.corte + self.enemigos

    def __contains__(self, id: object) -> bool:
        return id in self._fichas

    def personaje(self, id: str) -> Personaje:
        """The character with this id.

        :raises ValorInvalido: If the game has no such character.
        """
        try:
            return self._fichas[id]
        except KeyError:
            return self._no_presente(id)

    def _no_presente(self, id: str) -> Personaje:
        raise ValorInvalido("personaje-desconocido", valor=id, parecido=parecido(id, self._fichas))

    def nombre_de(self, id: str) -> str:
        """A character's name, even if he has left the game."""
        return self._fichas[id].nombre if id in self._fichas else self.ausentes.get(id, id)

    def bando_de(self, id: str) -> Bando:
        """The side that a character is on.

        :raises ValorInvalido: If the game has no such character.
        """
        try:
            return self._puestos[id][0]
        except KeyError:
            self._no_presente(id)
            return ENEMIGOS

    def miembros(self, bando: Bando | str) -> tuple[Personaje, ...]:
        """Everybody on a side, fallen or not."""
        return self.corte if bando is CORTE or (bando is not ENEMIGOS and a_bando(bando) is CORTE) else self.enemigos

    def combatientes(self, bando: Bando | str | None = None) -> tuple[Personaje, ...]:
        """Those on a side, or on both, who are neither dead nor surrendered."""
        lado = self.personajes if bando is None else self.miembros(bando)
        return tuple([p for p in lado if p.situacion is EN_PIE or p.situacion is INCONSCIENTE])

    def en_pie(self, bando: Bando | str) -> tuple[Personaje, ...]:
        """Those on a side who are on their feet."""
        return self._de_pie[bando if type(bando) is Bando else a_bando(bando)]

    def capaz(self, id: str) -> bool:
        """Whether he is on his feet and awake."""
        personaje = self._fichas.get(id) or self._no_presente(id)
        if personaje.situacion is not EN_PIE:
            return False
        for casera in self._ganchos.incapacitar:  # noqa: SIM110
            if casera.incapacitar(self, personaje):
                return False
        return True

    def capaces(self, bando: Bando | str) -> tuple[Personaje, ...]:
        """Those on a side who are on their feet and awake."""
        en_pie = self._de_pie[bando if type(bando) is Bando else a_bando(bando)]
        return tuple([p for p in en_pie if self.capaz(p.id)]) if self._ganchos.incapacitar else en_pie

    def libres(self, bando: Bando | str) -> tuple[Personaje, ...]:
        """Those on a side who have still to act in this round or camp."""
        exhaustos = self.exhaustos
        return tuple([p for p in self.capaces(bando) if p.id not in exhaustos])

    def exhausto(self, id: str) -> bool:
        """Whether he has used his action, or is in no state to act (C3, H4, S5)."""
        return id in self.exhaustos or not self.capaz(id)

    def portavoz(self) -> Personaje | None:
        """The representative or, if he cannot act, the able member with the most sabiduria (C1)."""
        capaces = self.capaces(CORTE)
        return portavoz(capaces, self.representante or self.corte[0].id) if capaces else None

    def es_jefe(self, id: str) -> bool:
        """Whether he is a boss: a room's or, in a lone fight, any important enemy."""
        return self.bando_de(id) is ENEMIGOS and self.personaje(id).importante

    def contador(self, clave: str, id: str | None = None) -> int:
        """What `~laberinto.efectos.Contar` has counted for a character, or for the game.

        :param clave: The counter's name.
        :param id: The character whose counter it is, or None for the game's.
        """
        return self.contadores.get(clave_de_contador(clave, id), 0)

    @property
    def espera(self) -> Marco | None:
        """The frame that waits for an answer, if one does.

        :meta private:
        """
        return self.agenda[-1] if self.agenda else None

    def ids_usados(self) -> set[str]:
        """Those that a newcomer cannot take, as they are compared.

        :meta private:
        """
        return {clave(id) for id in (*self._fichas, *self.ausentes)}

    @property
    def trampas_aqui(self) -> tuple[Trampa, ...]:
        """The traps within reach, hidden ones too. A corridor's trap is kept at both of its ends.

        :meta private:
        """
        return self.trampas.get(self.sala or "", ())

    def areas(self) -> Mapping[str, str]:
        """What can be examined here, with its name (C13).

        :meta private:
        """
        return {"sala": "sala"}

    def todas_las_salas(self) -> Mapping[str, str]:
        """Every room, with its true name.

        :meta private:
        """
        return VACIO

    def salas_conocidas(self) -> Mapping[str, str]:
        """The rooms that players know of, each with what they call it.

        :meta private:
        """
        return VACIO

    # The battlefield.

    def zona_de(self, id: str) -> Zona:
        """The zone where a character stands in the fight.

        :raises ValorInvalido: If the game has no such character, or he is in no fight.
        """
        try:
            return self.zonas[id]
        except KeyError:
            self.personaje(id)
            raise ValorInvalido("sin-zona", id=id) from None

    def puesto_de(self, id: str) -> Zona:
        """Where he stands or, between fights, where he would start one.

        :meta private:
        """
        return self.zonas.get(id) or self.apostados.get(id) or geometria.vanguardia(self.bando_de(id))

    def distancia(self, uno: str, otro: str) -> int:
        """How many zones apart two characters are. Outside a fight, 0."""
        return geometria.distancia(self.zona_de(uno), self.zona_de(otro)) if self.en_combate else 0

    def defensa_de(self, id: str, atacante: str | None = None) -> int:
        """The total that an attack needs to hit a character now.

        It is the defensa on his sheet, or 7 if he is unconscious (H4), with bonuses and house rules applied.

        :param atacante: The id of the attacker, for house rules that depend on him.
        """
        personaje = self._fichas.get(id) or self._no_presente(id)
        total = defensa(personaje, reglas=self.reglas)
        for casera in self._ganchos.ajustar_defensa:
            total = casera.ajustar_defensa(self, total, personaje, self.personaje(atacante) if atacante else None)
        return total

    def movimiento_de(self, id: str) -> int:
        """How many zones one move of his covers (Z2)."""
        personaje = self.personaje(id)
        zonas = personaje.movimiento
        for casera in self._ganchos.ajustar_movimiento:
            zonas = casera.ajustar_movimiento(self, zonas, personaje)
        return zonas

    def obstruido(self, id: str, zona: Zona | None = None) -> bool:
        """Whether enemies keep a character from advancing out of a zone (Z3, Z4).

        :param zona: The zone to ask about, as if he were there. By default, the one where he stands.
        """
        bando, zonas = self.bando_de(id), self.zonas._datos
        zona = zona or self.zona_de(id)
        rivales = [p.valor for p in self.miembros(bando.rival) if zonas[p.id] is zona and self.capaz(p.id)]
        if not rivales or (bando, zona) in self.brechas:
            return False
        propios = [p.valor for p in self.miembros(bando) if (p.id == id or zonas[p.id] is zona) and self.capaz(p.id)]
        return geometria.avance_obstruido(sum(propios), sum(rivales), empate_obstruye=self.reglas.empate_obstruye)

    @por_posicion
    def zonas_iluminadas(self) -> frozenset[Zona]:
        """Where there is light (Z5)."""
        if self.iluminada:
            return frozenset(Zona)
        luces = {zona for id, zona in self.zonas.items() if _alumbran(self._fichas[id].objetos)}
        return geometria.iluminadas(luces, radio_de_luz=self.reglas.radio_de_luz)

    def arma_de(self, id: str, arma: str) -> Arma | None:
        """One of a character's objects as a weapon, improvised if it is not one, or None if he has no such object (C4).

        :param arma: The object's id, or ``manos`` for his bare hands.
        """
        objeto = self.personaje(id).objeto(arma)
        if isinstance(objeto, Arma):
            return objeto
        if objeto is None and arma != MANOS:
            return None
        return _improvisada(arma, objeto.nombre if objeto else "Manos", self.reglas.dano_improvisado)

    def armas_de(self, id: str) -> tuple[Arma, ...]:
        """His weapons, then his bare hands: the order in which one is chosen for him (C4)."""
        return (*self.personaje(id).armas, _improvisada(MANOS, "Manos", self.reglas.dano_improvisado))

    def alcanza(self, id: str, objetivo: str, arma: Arma) -> bool:
        """Whether the target is within this weapon's range (C4)."""
        alcance, zonas = arma.alcance, self.zonas._datos
        for casera in self._ganchos.ajustar_alcance:
            alcance = casera.ajustar_alcance(self, alcance, self.personaje(id), arma, self.personaje(objetivo))
        return zonas[objetivo] in _zonas_al_alcance(zonas[id], alcance, arma.alcance_minimo)

    def ve(self, id: str, objetivo: str, arma: Arma, luz: frozenset[Zona] | None = None) -> bool:
        """Whether a character has enough light to attack a target with this weapon (C5).

        :param luz: The zones to take as lit. By default, `zonas_iluminadas`.
        """
        if not arma.a_distancia:
            return True
        zona = self.zonas[objetivo]
        if zona is self.zonas[id] and not self.reglas.luz_en_la_propia_zona:
            return True
        luz = self.zonas_iluminadas() if luz is None else luz
        return geometria.hay_luz_para(arma, zona, luz, ve_en_oscuridad=self.personaje(id).ve_en_oscuridad)

    def a_tiro(self, id: str, arma: Arma) -> tuple[Personaje, ...]:
        """The enemies on their feet whom he can attack with this weapon from where he stands."""
        rivales = self.en_pie(self.bando_de(id).rival)
        if arma.a_distancia or self._ganchos.ajustar_alcance:
            luz = self.zonas_iluminadas()
            return tuple([p for p in rivales if self.alcanza(id, p.id, arma) and self.ve(id, p.id, arma, luz)])
        zonas = self.zonas._datos  # with nothing but distance to ask, it is asked once per zone
        cerca = _zonas_al_alcance(zonas[id], arma.alcance, arma.alcance_minimo)
        return tuple([p for p in rivales if zonas[p.id] in cerca])
