"""The bundled content, all of it original to this project."""

from functools import cache
from importlib.resources import as_file, files

from ..base.campos import Entero
from ..base.valores import con
from ..estados.catalogo import catalogo_de
from ..fichas.objetos import Habilidad, Objeto
from ..fichas.personaje import MAX_PERSONAJES, Personaje
from ..fichas.tabla import Tabla
from ..fichas.trampa import Trampa
from ..interprete.personajes import ejemplar
from ..laberinto.escenario import Escenario
from ..modelo.catalogo import Catalogo, hallar
from ..modelo.corte import Corte
from ..reglas import POR_DEFECTO
from .escenarios import cargar_escenario

__all__ = ["catalogo", "corte", "escenario", "habilidad", "monstruo", "monstruos", "objeto", "tabla", "trampa"]


def catalogo() -> Catalogo:
    """Every bundled definition."""
    return catalogo_de(POR_DEFECTO)


def objeto(id: str) -> Objeto:
    """A bundled weapon or object, such as ``espada`` or ``pocion``."""
    return hallar(catalogo().objetos, id, "objetos")


def habilidad(id: str) -> Habilidad:
    """A bundled skill, such as ``presagio``."""
    return hallar(catalogo().habilidades, id, "habilidades")


def trampa(id: str) -> Trampa:
    """A bundled trap, such as ``foso``."""
    return hallar(catalogo().trampas, id, "trampas")


def tabla(nombre: str) -> Tabla:
    """A bundled table, such as ``criticos``."""
    return hallar(catalogo().tablas, nombre, "tablas")


def monstruo(tipo: str) -> Personaje:
    """One bundled monster, whose id is its kind."""
    especie = hallar(catalogo().monstruos, tipo, "monstruos")
    return con(especie, tipo=especie.id)


def monstruos(tipo: str, cuantos: int) -> tuple[Personaje, ...]:
    """Several bundled monsters of a kind: ``trasgo-1``, ``trasgo-2``, and so on."""
    especie = monstruo(tipo)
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
        return cargar_escenario(ruta)
