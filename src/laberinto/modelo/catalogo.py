"""The definitions that effects can name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar, cast

from attrs import evolve, field, fields, frozen

from ..base import campos
from ..base.nombres import buscar, clave, parecido
from ..base.valores import VACIO, Mapa
from ..efectos import Efecto, Para, Si
from ..errores import ValorInvalido
from ..fichas.objetos import Habilidad, Objeto
from ..fichas.personaje import Personaje
from ..fichas.tabla import Tabla
from ..fichas.trampa import Trampa
from ..notacion.blancos import Blanco, Condicion
from ..notacion.lenguaje import partes
from .estado import Estado

T = TypeVar("T")

TABLAS = (
    "criticos",
    "pifias",
    "heridas_fatales",
    "negociacion",
    "descanso_valor",
    "descanso_pericia",
    "descanso_sabiduria",
    "descanso_carisma",
    "reaccion",
    "encuentros",
)
# For each kind of name in an effect, where it is defined and the words that stand for "any".
REFERENCIAS = {
    "tabla": ("tablas", ()),
    "objeto": ("objetos", ("azar",)),
    "habilidad": ("habilidades", ("azar",)),
    "monstruo": ("monstruos", ()),
    "trampa": ("trampas", ()),
    "estado": ("estados", ("azar", "todos")),
}


def por_id(campo: str, valores: Mapping[str, T] | Iterable[T], tipo: type[T]) -> Mapa[str, T]:
    cosas: Iterable[Any] = valores.values() if isinstance(valores, Mapping) else valores
    definidas = campos.a_tupla_de(campo, cosas, tipo)
    campos.exigir_distintos(cosa.id for cosa in definidas)
    if isinstance(valores, Mapping):
        definidas = tuple(c if c.id == id else evolve(c, id=id) for id, c in zip(valores, definidas, strict=True))
    return Mapa({cosa.id: cosa for cosa in definidas}) or VACIO


def a_tablas(valores: Mapping[str, Tabla]) -> Mapa[str, Tabla]:
    tablas = campos.a_mapa("tablas", valores, lambda tabla: campos.exigir_tipo("tablas", tabla, Tabla))
    campos.exigir_distintos(tablas)
    return tablas


def a_objetos(valores: Mapping[str, Objeto] | Iterable[Objeto]) -> Mapa[str, Objeto]:
    return por_id("objetos", valores, Objeto)


def a_habilidades(valores: Mapping[str, Habilidad] | Iterable[Habilidad]) -> Mapa[str, Habilidad]:
    return por_id("habilidades", valores, Habilidad)


def a_monstruos(valores: Mapping[str, Personaje] | Iterable[Personaje]) -> Mapa[str, Personaje]:
    monstruos = por_id("monstruos", valores, Personaje)
    for tipo in monstruos:  # each one's id will be its kind and a suffix
        if len(tipo) > campos.MAX_ID - 10:
            raise ValorInvalido("id-invalido", valor=tipo, limite=campos.MAX_ID - 10)
    return monstruos


def a_trampas(valores: Mapping[str, Trampa] | Iterable[Trampa]) -> Mapa[str, Trampa]:
    return por_id("trampas", valores, Trampa)


def a_estados(valores: Mapping[str, Estado] | Iterable[Estado]) -> Mapa[str, Estado]:
    return por_id("estados", valores, Estado)


@frozen(kw_only=True, cache_hash=True, repr=False)
class Catalogo:
    """Tables, objects, skills, monsters, traps and conditions, by id.

    ``a | b`` lets ``b`` win, and ``a - b`` has what ``b`` lacks or defines otherwise.
    """

    tablas: Mapa[str, Tabla] = field(default=VACIO, converter=a_tablas)
    objetos: Mapa[str, Objeto] = field(default=VACIO, converter=a_objetos)
    habilidades: Mapa[str, Habilidad] = field(default=VACIO, converter=a_habilidades)
    monstruos: Mapa[str, Personaje] = field(default=VACIO, converter=a_monstruos)
    trampas: Mapa[str, Trampa] = field(default=VACIO, converter=a_trampas)
    estados: Mapa[str, Estado] = field(default=VACIO, converter=a_estados)

    def __or__(self, otro: Catalogo) -> Catalogo:
        secciones: dict[str, Any] = {}
        for seccion in fields(Catalogo):
            unidas = dict(getattr(self, seccion.name))
            escritas = {clave(id): id for id in unidas}
            unidas |= {escritas.get(clave(id), id): cosa for id, cosa in getattr(otro, seccion.name).items()}
            secciones[seccion.name] = unidas
        return Catalogo(**secciones)

    def __sub__(self, otro: Catalogo) -> Catalogo:
        secciones: dict[str, Any] = {}
        for seccion in fields(Catalogo):
            suyas, ajenas = getattr(self, seccion.name), getattr(otro, seccion.name)
            secciones[seccion.name] = {id: cosa for id, cosa in suyas.items() if ajenas.get(id) != cosa}
        return Catalogo(**secciones)

    def __repr__(self) -> str:
        cuentas = [f"{len(definidas)} {s.name}" for s in fields(Catalogo) if (definidas := getattr(self, s.name))]
        return f"<Catalogo {', '.join(cuentas)}>" if cuentas else "Catalogo()"


NADA = Catalogo()


def hallar(definidas: Mapping[str, T], id: str, seccion: str) -> T:
    """A definition by its id, however that was typed."""
    if type(id) is str and id in definidas:
        return definidas[id]
    if (hallada := buscar(campos.exigir_tipo("id", id, str), definidas)) is None:
        raise ValorInvalido("no-definido", valor=id, seccion=seccion, parecido=parecido(id, definidas))
    return definidas[hallada]


def hallados(
    valor: object, tipo: type[T], ruta: tuple[str | int, ...] = ()
) -> Iterator[tuple[tuple[str | int, ...], T]]:
    """Every outermost value of a type inside another, with the path that leads to it."""
    if isinstance(valor, tipo):
        yield ruta, valor
    elif isinstance(valor, Mapa | tuple):
        for lugar, uno in valor.items() if isinstance(valor, Mapa) else enumerate(valor):
            yield from hallados(uno, tipo, (*ruta, lugar))
    else:
        for campo in getattr(valor, "__attrs_attrs__", ()):
            if not isinstance(dentro := getattr(valor, campo.name), int | str | None):
                yield from hallados(dentro, tipo, (*ruta, campo.name))


def efectos_en(valor: object) -> Iterator[tuple[tuple[str | int, ...], Efecto]]:
    """Every outermost effect inside a value, with the path to the field that lists it.

    A ``requiere`` or a ``de`` comes as an effect that does nothing, so that its names are checked too.
    """
    for ruta, cosa in hallados(valor, cast("type[object]", Efecto | Blanco | Condicion)):
        if isinstance(cosa, Efecto):
            yield ruta[:-1], cosa
        elif isinstance(cosa, Blanco | Condicion):
            yield ruta, Para(cosa, ()) if isinstance(cosa, Blanco) else Si(cosa)


def citados(efectos: Iterable[Efecto]) -> Iterator[tuple[str, str]]:
    """The section and the name of each definition that these effects need."""
    for efecto, forma, valor in partes(efectos):
        if forma == "hecho" and getattr(valor, "nombre", None) == "tiene-estado":
            forma, valor = "estado", valor.id  # noqa: PLW2901
        # An object to be lost need not be in the catalogue: a sheet can define its own.
        if forma in REFERENCIAS and (forma != "objeto" or efecto.verbo == "dar-objeto"):
            seccion, comodines = REFERENCIAS[forma]
            if clave(valor) not in comodines:
                yield seccion, valor


def sin_definir(efectos: Iterable[Efecto], catalogo: Catalogo) -> Iterator[ValorInvalido]:
    """An error for each name in these effects that the catalogue lacks."""
    for seccion, nombre in citados(efectos):
        try:
            hallar(getattr(catalogo, seccion), nombre, seccion)
        except ValorInvalido as error:
            yield error


def exigir_definidos(valor: object, catalogo: Catalogo) -> None:
    """Refuse a value if any effect inside it names something that the catalogue lacks."""
    for error in sin_definir((efecto for _, efecto in efectos_en(valor)), catalogo):
        raise error
