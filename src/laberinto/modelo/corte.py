"""The court, between adventures."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from attrs import field, frozen

from ..base import campos
from ..base.nombres import buscar
from ..base.valores import VACIO, Mapa
from ..base.vocabulario import Zona, a_zonas
from ..errores import ValorInvalido
from ..fichas.personaje import Personaje, a_personajes, exigir_entre
from .catalogo import NADA, Catalogo, citados, efectos_en
from .estado import Estado

ZONAS_DE_LA_CORTE = tuple(Zona)[:3]


@frozen
class Corte:
    """A court outside any game: its members, its ``rasgos`` (such as gold) and its formation.

    It iterates over its members, and a plain list of them is accepted wherever it is.
    ``catalogo`` has the conditions, tables and the like that they need and the library lacks; a
    game takes from it whatever it does not define itself.
    """

    miembros: tuple[Personaje, ...] = field(default=(), converter=a_personajes)
    representante: str | None = field(default=None, kw_only=True)
    formacion: Mapa[str, Zona] = field(default=VACIO, converter=a_zonas, kw_only=True)
    rasgos: Mapa[str, int] = field(default=VACIO, converter=campos.a_rasgos, kw_only=True)
    catalogo: Catalogo = field(default=NADA, validator=campos.de_tipo(Catalogo), kw_only=True, repr=False)

    def __attrs_post_init__(self) -> None:
        ids = [miembro.id for miembro in self.miembros]
        campos.exigir_distintos(ids)
        for id in (*self.formacion, *filter(None, [self.representante])):
            exigir_entre(id, ids)
        for zona in self.formacion.values():
            if zona not in ZONAS_DE_LA_CORTE:
                raise ValorInvalido("no-es-opcion", valor=zona, opciones=ZONAS_DE_LA_CORTE)

    def __iter__(self) -> Iterator[Personaje]:
        return iter(self.miembros)

    def __len__(self) -> int:
        return len(self.miembros)

    def __getitem__(self, lugar: int) -> Personaje:
        return self.miembros[lugar]


def lo_que_necesitan(miembros: Iterable[object], catalogo: Catalogo, salvo: Catalogo) -> Catalogo:
    """The definitions that these sheets name, and those that these name in turn, but for any in ``salvo``."""
    secciones: dict[str, dict[str, Any]] = defaultdict(dict)
    por_mirar: list[object] = list(miembros)
    while por_mirar:
        cosa = por_mirar.pop()
        citas = [("estados", id) for id in cosa.estados] if isinstance(cosa, Personaje) else []
        for seccion, nombre in [*citas, *citados(efecto for _, efecto in efectos_en(cosa))]:
            definidas = getattr(catalogo, seccion)
            id = buscar(nombre, definidas)
            # A condition written in Python is a house rule, and stays with the rules.
            es_un_dato = id and (seccion != "estados" or type(definidas[id]) is Estado)
            if id and es_un_dato and id not in secciones[seccion] and not buscar(id, getattr(salvo, seccion)):
                secciones[seccion][id] = definidas[id]
                por_mirar.append(definidas[id])
    return Catalogo(**secciones)


def a_corte(valor: Corte | Iterable[Personaje]) -> Corte:
    return valor if isinstance(valor, Corte) else Corte(valor)
