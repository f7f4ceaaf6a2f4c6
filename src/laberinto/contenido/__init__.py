"""The bundled content, all of it original to this project."""

from functools import cache
from importlib.resources import as_file, files

from ..base.campos import Entero, exigir_tipo
from ..base.valores import con
from ..estados.catalogo import catalogo_de
from ..fichas.objetos import Habilidad, Objeto
from ..fichas.personaje import MAX_PERSONAJES, Personaje
from ..fichas.tabla import Tabla
from ..fichas.trampa import Trampa
from ..interprete.personajes import ejemplar
from ..laberinto.escenario import Escenario
from ..modelo.catalogo import NADA, Catalogo, hallar
from ..modelo.corte import Corte
from ..reglas import POR_DEFECTO
from .escenarios import escenario_de_archivo

__all__ = ["catalogo", "corte", "escenario", "habilidad", "monstruo", "monstruos", "objeto", "tabla", "trampa"]


def catalogo() -> Catalogo:
    """Every bundled definition."""
    return catalogo_de(POR_DEFECTO)


def objeto(id: str) -> Objeto:
    """A bundled weapon or object, such as ``espada`` or ``pocion``.

    :raises ValorInvalido: If there is none with that id. `catalogo` has them all.
    """
    return hallar(catalogo().objetos, id, "objetos")


def habilidad(id: str) -> Habilidad:
    """A bundled skill, such as ``presagio``.

    :raises ValorInvalido: If there is none with that id. `catalogo` has them all.
    """
    return hallar(catalogo().habilidades, id, "habilidades")


def trampa(id: str) -> Trampa:
    """A bundled trap, such as ``foso``.

    :raises ValorInvalido: If there is none with that id. `catalogo` has them all.
    """
    return hallar(catalogo().trampas, id, "trampas")


def tabla(nombre: str) -> Tabla:
    """A bundled table, such as ``criticos``.

    :raises ValorInvalido: If there is none with that name. `catalogo` has them all.
    """
    return hallar(catalogo().tablas, nombre, "tablas")


def monstruo(tipo: str, *, catalogo: Catalogo = NADA) -> Personaje:
    """One monster, whose id is the name of its kind.

    :param catalogo: More kinds than the bundled ones, such as a scenario's.
    :raises ValorInvalido: If there is no such kind.
    """
    especie = hallar(catalogo_de(POR_DEFECTO, exigir_tipo("catalogo", catalogo, Catalogo)).monstruos, tipo, "monstruos")
    return con(especie, tipo=especie.id)


def monstruos(tipo: str, cuantos: int, *, catalogo: Catalogo = NADA) -> tuple[Personaje, ...]:
    """Several monsters of a kind, as `monstruo` finds it, each with its own id.

    :raises ValorInvalido: If there is no such kind, or ``cuantos`` is negative or too large.

    >>> [monstruo.id for monstruo in contenido.monstruos("trasgo", 2)]
    ['trasgo-1', 'trasgo-2']
    """
    especie = monstruo(tipo, catalogo=catalogo)
    return tuple(
        ejemplar(especie, especie.id, str(n + 1)) for n in range(Entero(0, MAX_PERSONAJES).exigir("cuantos", cuantos))
    )


def corte() -> Corte:
    """A court of four, ready to play."""
    return escenario().corte


@cache
def escenario() -> Escenario:
    """The bundled scenario: thirteen rooms on two maps."""
    datos = files("laberinto") / "datos"
    with as_file(datos / "corte.toml"), as_file(datos / "campanario.toml") as ruta:
        return escenario_de_archivo(ruta, codificacion="utf-8")
