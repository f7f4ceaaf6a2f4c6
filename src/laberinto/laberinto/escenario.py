"""Scenarios: rooms, what is in them, and how they join."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from attrs import Factory, field, frozen

from ..base import campos
from ..base.nombres import parecido
from ..base.reservadas import RESERVADAS
from ..base.valores import VACIO, Mapa
from ..base.vocabulario import Actitud, Lugar, Zona, a_actitud_opcional, a_zonas
from ..efectos import Efecto, a_efectos
from ..errores import ValorInvalido
from ..fichas.personaje import MAX_PERSONAJES
from ..fichas.trampa import Trampa, a_trampas
from ..modelo.catalogo import Catalogo, por_id
from ..modelo.corte import Corte, a_corte
from ..reglas import Reglas

MAX_SALAS = 5000
Ruta = tuple[str | int, ...]


def _id_de_detalle(_: object, campo: object, valor: str) -> None:
    campos.exigir_id(valor, RESERVADAS | {"sala", "corredores"})


@frozen
class Detalle:
    """An object described in a room. Examining it teaches ``informacion`` and, once, runs ``hallazgo``."""

    id: str = field(validator=_id_de_detalle)
    nombre: str = field(default=Factory(campos.nombre_de, takes_self=True), validator=campos.nombre_corto, kw_only=True)
    informacion: str = field(default="", validator=campos.texto, kw_only=True)
    hallazgo: tuple[Efecto, ...] = field(default=(), converter=a_efectos, kw_only=True)


def _a_detalles(valores: Mapping[str, Detalle] | Iterable[Detalle]) -> Mapa[str, Detalle]:
    return por_id("detalles", valores, Detalle)


def _a_monstruos(valores: Mapping[str, int]) -> Mapa[str, int]:
    cuantos = campos.a_mapa("monstruos", valores, lambda n: campos.Entero(1, MAX_PERSONAJES).exigir("monstruos", n))
    campos.Entero(0, MAX_PERSONAJES).exigir("monstruos", sum(cuantos.values()))
    return cuantos


@frozen(slots=False)
class Sala:
    """A room. ``corredores`` stay on its ``mapa`` and ``salidas`` lead to others; both run both ways.

    ``monstruos`` counts them by kind, ``zonas`` places them by kind or id, and ``jefe`` is the
    kind of its boss. Examining the room teaches ``informacion`` and, once, runs ``hallazgo``;
    examining its corridors teaches ``pistas``. ``al_entrar`` runs on the first visit.
    """

    id: str = field(validator=campos.identificador)
    nombre: str = field(default=Factory(campos.nombre_de, takes_self=True), validator=campos.nombre_corto, kw_only=True)
    descripcion: str = field(default="", validator=campos.texto, kw_only=True)
    mapa: str = field(default="", validator=campos.nombre_corto, kw_only=True)
    entrada: bool = field(default=False, validator=campos.logico, kw_only=True)
    corredores: tuple[str, ...] = field(default=(), converter=campos.a_ids, kw_only=True)
    salidas: tuple[str, ...] = field(default=(), converter=campos.a_ids, kw_only=True)
    iluminada: bool = field(default=False, validator=campos.logico, kw_only=True)
    monstruos: Mapa[str, int] = field(default=VACIO, converter=_a_monstruos, eq=campos.en_su_orden, kw_only=True)
    zonas: Mapa[str, Zona] = field(default=VACIO, converter=a_zonas, kw_only=True)
    actitud: Actitud | None = field(default=None, converter=a_actitud_opcional, kw_only=True)
    inesperado: bool = field(default=True, validator=campos.logico, kw_only=True)
    jefe: str | None = field(default=None, validator=campos.opcional(campos.identificador), kw_only=True)
    region: str | None = field(default=None, validator=campos.opcional(campos.nombre_corto), kw_only=True)
    trampas: tuple[Trampa, ...] = field(default=(), converter=a_trampas, kw_only=True)
    detalles: Mapa[str, Detalle] = field(default=VACIO, converter=_a_detalles, eq=campos.en_su_orden, kw_only=True)
    informacion: str = field(default="", validator=campos.texto, kw_only=True)
    pistas: str = field(default="", validator=campos.texto, kw_only=True)
    hallazgo: tuple[Efecto, ...] = field(default=(), converter=a_efectos, kw_only=True)
    al_entrar: tuple[Efecto, ...] = field(default=(), converter=a_efectos, kw_only=True)


def _a_salas(valores: Mapping[str, Sala] | Iterable[Sala]) -> Mapa[str, Sala]:
    salas = por_id("salas", valores, Sala)
    campos.Entero(1, MAX_SALAS).exigir("len(salas)", len(salas))
    return salas


def vecindario(salas: Mapping[str, Sala]) -> Mapa[str, tuple[str, ...]]:
    """For each room, those that one step reaches. They are sorted: file order would tell of unseen rooms."""
    vecinas: dict[str, set[str]] = {id: set() for id in salas}
    for sala in salas.values():
        for otra in (*sala.corredores, *sala.salidas):
            if otra in salas:
                vecinas[sala.id].add(otra)
                vecinas[otra].add(sala.id)
    return Mapa({id: tuple(sorted(otras)) for id, otras in vecinas.items()})


def censar(salas: Mapping[str, Sala]) -> Mapa[str, tuple[tuple[str, int], ...]]:
    """Each room's monsters as (kind, number), numbered per kind in file order."""
    vistos: Counter[str] = Counter()
    censadas = {}
    for sala in salas.values():
        censadas[sala.id] = tuple(
            (tipo, vistos[tipo] + n + 1) for tipo, cuantos in sala.monstruos.items() for n in range(cuantos)
        )
        vistos.update(sala.monstruos)
    return Mapa(censadas)


def _no_existe(codigo: str, valor: str, opciones: Iterable[str]) -> ValorInvalido:
    return ValorInvalido(codigo, valor=valor, parecido=parecido(valor, opciones))


def defectos(salas: Mapping[str, Sala], objetivo: Iterable[str]) -> Iterator[tuple[Ruta, ValorInvalido]]:
    """Everything wrong in how these rooms fit together, each with the keys that lead to it."""
    vecinas, monstruos = vecindario(salas), censar(salas)
    for sala in salas.values():
        for ruta, error in _defectos_de(sala, salas, vecinas[sala.id], monstruos[sala.id]):
            yield ("salas", sala.id, *ruta), error
    for id in objetivo:
        if id not in salas:
            yield ("objetivo",), _no_existe("sala-desconocida", id, salas)
    por_visitar = [sala.id for sala in salas.values() if sala.entrada]
    if not por_visitar:
        yield ("salas",), ValorInvalido("sin-entrada")
        return
    alcanzadas = set(por_visitar)
    while por_visitar:
        nuevas = set(vecinas[por_visitar.pop()]) - alcanzadas
        alcanzadas |= nuevas
        por_visitar += nuevas
    yield from ((("salas", id), ValorInvalido("sala-inalcanzable", valor=id)) for id in salas if id not in alcanzadas)


def _defectos_de(
    sala: Sala, salas: Mapping[str, Sala], vecinas: tuple[str, ...], monstruos: tuple[tuple[str, int], ...]
) -> Iterator[tuple[Ruta, ValorInvalido]]:
    for campo, otras in (("corredores", sala.corredores), ("salidas", sala.salidas)):
        for otra in otras:
            if otra not in salas:
                yield (campo,), _no_existe("sala-desconocida", otra, salas)
            elif otra == sala.id:
                yield (campo,), ValorInvalido("corredor-a-si-misma", valor=otra)
            elif (salas[otra].mapa == sala.mapa) != (campo == "corredores"):
                yield (campo,), ValorInvalido("mapa-equivocado", valor=otra)
    if sala.jefe and sala.jefe not in sala.monstruos:
        yield ("jefe",), _no_existe("monstruo-ausente", sala.jefe, sala.monstruos)
    presentes = [*sala.monstruos, *(f"{tipo}-{n}" for tipo, n in monstruos)]
    yield from ((("zonas", q), _no_existe("monstruo-ausente", q, presentes)) for q in sala.zonas if q not in presentes)
    for lugar, trampa in enumerate(sala.trampas):
        sitios = {Lugar.CORREDOR: vecinas, Lugar.OBJETO: tuple(sala.detalles)}.get(trampa.lugar)
        if sitios is not None and trampa.en not in sitios:
            yield ("trampas", lugar, "en"), ValorInvalido("no-es-opcion", valor=trampa.en, opciones=sitios)


@frozen(slots=False, kw_only=True, cache_hash=True, repr=False)
class Escenario:
    """A labyrinth to explore, with its own court, rules and definitions if it has them.

    The ``objetivo`` is a list of rooms, by default those with a boss. One with a boss counts
    once he is defeated; any other, once the court has camped in it (L6).
    """

    salas: Mapa[str, Sala] = field(converter=_a_salas, eq=campos.en_su_orden)
    nombre: str = field(default="", validator=campos.nombre_corto)
    descripcion: str = field(default="", validator=campos.texto)
    region: str | None = field(default=None, validator=campos.opcional(campos.nombre_corto))
    objetivo: tuple[str, ...] = field(default=(), converter=campos.a_ids)
    corte: Corte = field(default=Corte(), converter=a_corte)
    reglas: Reglas | None = None
    catalogo: Catalogo = field(default=Catalogo(), validator=campos.de_tipo(Catalogo))

    def __attrs_post_init__(self) -> None:
        for ruta, error in defectos(self.salas, self.objetivo):
            raise ValorInvalido("en-clave", clave=".".join(map(str, ruta)), causa=error)

    @cached_property
    def vecinas(self) -> Mapping[str, tuple[str, ...]]:
        """For each room, those that a corridor or an exit joins to it."""
        return vecindario(self.salas)

    @cached_property
    def entradas(self) -> tuple[str, ...]:
        """The rooms where an expedition can start (L2)."""
        return tuple(sorted(sala.id for sala in self.salas.values() if sala.entrada))

    @cached_property
    def censo(self) -> Mapping[str, tuple[tuple[str, int], ...]]:
        """:meta private:"""
        return censar(self.salas)

    def ids_de_monstruos(self, salas: Iterable[str]) -> list[str]:
        """:meta private:"""
        return [f"{tipo}-{numero}" for sala in salas for tipo, numero in self.censo[sala]]

    @cached_property
    def jefes(self) -> Mapping[str, str]:
        """Each boss's id, and the room where he starts."""
        salas = (sala for sala in self.salas.values() if sala.jefe)
        return Mapa({next(f"{tipo}-{n}" for tipo, n in self.censo[s.id] if tipo == s.jefe): s.id for s in salas})

    @cached_property
    def metas(self) -> frozenset[str]:
        """:meta private:"""
        return frozenset(self.objetivo or self.jefes.values())

    def __repr__(self) -> str:
        return f"<Escenario {self.nombre!r}, {len(self.salas)} salas>"
