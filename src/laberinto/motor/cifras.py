"""What the names in an effect stand for: its figures and its facts."""

from collections.abc import Callable, Iterable
from typing import Any

from ..base.nombres import buscar, clave
from ..base.reservadas import PRIMERAS_CIFRAS
from ..base.valores import con
from ..base.vocabulario import ENEMIGOS, Atributo
from ..dados.nodos import Cifra
from ..efectos import Efecto
from ..fichas.objetos import Objeto
from ..fichas.personaje import Personaje
from ..modelo.agenda import Contexto
from ..modelo.catalogo import efectos_en
from ..modelo.juego import Juego
from ..notacion.blancos import Blanco, Hecho
from ..notacion.lenguaje import partes
from .blancos import elegibles

# The names that an expression may use for a character's own figures. Any other is a rasgo, so a new
# figure goes in `_DEL_JUEGO`, where it gives way to a rasgo of its name.
CAMPOS = {
    **{nombre: str(nombre) for nombre in (*Atributo, "pv", "pv_max", "defensa", "movimiento", "subordinados")},
    "comando": "puntos_comando",
    "puntos_comando": "puntos_comando",
}
_DEL_JUEGO: dict[str, Callable[[Juego, Contexto], int]] = {
    "dano": lambda _, contexto: contexto.dano,
    "ronda": lambda juego, _: juego.ronda,
    "cuartos": lambda juego, _: juego.reloj.cuartos,
}
CIFRAS_PROPIAS = (*CAMPOS, *_DEL_JUEGO, "hostilidad", "precio")


def _de(personaje: Personaje, nombre: str) -> int:
    return int(getattr(personaje, CAMPOS[nombre])) if nombre in CAMPOS else personaje.rasgo(nombre)


def titular(juego: Juego, cifra: Cifra, contexto: Contexto) -> Personaje | None:
    """Whose figure this is, if he is present."""
    id = {"yo": contexto.yo, "objetivo": contexto.objetivo}.get(cifra.ambito, contexto.sujeto)
    if cifra.ambito == "objeto" and not cifra.objeto:
        id = contexto.yo
    return juego.personaje(id) if id is not None and id in juego else None


def objeto_llamado(personaje: Personaje, id: str | None) -> Objeto | None:
    hallado = id and buscar(id, [objeto.id for objeto in personaje.objetos])
    return personaje.objeto(hallado) if hallado else None


def leer_cifra(juego: Juego, cifra: Cifra, contexto: Contexto) -> int:
    """A figure's value. One of somebody or something that is not there is 0."""
    nombre = cifra.nombre
    if cifra.agregado:
        valores = [_de(p, nombre) for p in elegibles(juego, Blanco(cifra.ambito), contexto)]
        resumen: dict[str, Callable[[list[int]], int]] = {"max": max, "min": min, "suma": sum, "cuenta": len}
        return resumen[cifra.agregado](valores) if valores else 0
    if cifra.ambito == "contador":
        return juego.contador(nombre)
    if not cifra.ambito and nombre in _DEL_JUEGO and not _es_del_usuario(juego, nombre):
        return _DEL_JUEGO[nombre](juego, contexto)
    return leer_recurso(juego, cifra, contexto)


def _es_del_usuario(juego: Juego, nombre: str) -> bool:
    """Whether it is a rasgo in this game, to which a figure added since the first release gives way."""
    return nombre not in PRIMERAS_CIFRAS and nombre in rasgos_en_juego(juego, (e for _, e in efectos_en(juego)))


def leer_recurso(juego: Juego, cifra: Cifra, contexto: Contexto) -> int:
    """The value of a figure that belongs to the court, to a character or to an object."""
    nombre = cifra.nombre
    if cifra.ambito == "corte":
        return subordinados_de_la_corte(juego) if nombre == "subordinados" else juego.rasgos.get(nombre, 0)
    if (personaje := titular(juego, cifra, contexto)) is None:
        return 0
    if cifra.ambito == "objeto":
        objeto = objeto_llamado(personaje, cifra.objeto or contexto.objeto)
        return 0 if objeto is None else objeto.precio if nombre == "precio" else objeto.rasgos.get(nombre, 0)
    if nombre == "hostilidad":
        otro = contraparte(personaje, contexto)
        return personaje.hostilidad_hacia(juego.personaje(otro)) if otro and otro in juego else 0
    return _de(personaje, nombre)


def contraparte(personaje: Personaje, contexto: Contexto) -> str | None:
    """The other party to what is happening, as this character sees it."""
    return contexto.yo if personaje.id == contexto.objetivo else contexto.objetivo


def subordinados_de_la_corte(juego: Juego) -> int:
    return sum(miembro.subordinados for miembro in juego.corte if miembro.vivo)


def se_cumple(juego: Juego, hecho: Hecho, personaje: Personaje) -> bool:
    match hecho.nombre:
        case "tiene-objeto":
            return bool(objeto_llamado(personaje, hecho.id) if hecho.id else personaje.equipaje)
        case "tiene-estado":
            return clave(hecho.id or "") in personaje.estados
        case "tiene-subordinados":
            return personaje.subordinados > 0
        case "es-monstruo":
            return juego.bando_de(personaje.id) is ENEMIGOS
        case "es-tipo":
            return clave(personaje.tipo or "") == clave(hecho.id or "")
    return juego.en_combate


def con_cifra(personaje: Personaje, campo: str, total: int) -> Personaje:
    """Him, with one of the `CAMPOS` set."""
    cambio: dict[str, Any] = {campo: total}
    return con(personaje, **cambio)


def rasgos_en_juego(juego: Juego, efectos: Iterable[Efecto]) -> set[str]:
    """Those that somebody or something has, or that these effects name as what changes."""
    fichas = (*juego.personajes, *juego.catalogo.monstruos.values())
    objetos = (*juego.catalogo.objetos.values(), *(objeto for p in fichas for objeto in p.objetos))
    cambiados = {valor.nombre for _, forma, valor in partes(efectos) if forma == "recurso"}
    return cambiados.union(juego.rasgos, *(p.rasgos for p in fichas), *(objeto.rasgos for objeto in objetos))
