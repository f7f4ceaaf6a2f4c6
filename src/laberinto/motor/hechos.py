"""Whether a fact holds of a character, and so whom a target's filters leave."""

from collections.abc import Callable

from ..base.nombres import clave
from ..base.valores import con
from ..base.vocabulario import ENEMIGOS
from ..dados.azar import DadosFijos
from ..dados.expresion import Expresion
from ..dados.nodos import Cubilete
from ..fichas.personaje import Personaje
from ..modelo.agenda import Contexto
from ..modelo.juego import Juego
from ..notacion.blancos import COMPARACIONES, Blanco, Comparacion, Condicion, Hecho, Logica, hechos_en
from .blancos import CRITERIOS, nombrados
from .cifras import leer_cifra, objeto_llamado

_HECHOS: dict[str, Callable[[Juego, Contexto, Personaje], bool]] = {
    **CRITERIOS,
    "tiene-objeto": lambda _, __, p: bool(p.equipaje),
    "tiene-subordinados": lambda _, __, p: p.subordinados > 0,
    "es-monstruo": lambda juego, _, p: juego.bando_de(p.id) is ENEMIGOS,
    "en-combate": lambda juego, _, __: juego.en_combate,
    "exito": lambda _, contexto, __: bool(contexto.prueba and contexto.prueba.exito),
    "critico": lambda _, contexto, __: bool(contexto.prueba and contexto.prueba.critico),
    "pifia": lambda _, contexto, __: bool(contexto.prueba and contexto.prueba.pifia),
}
_CON_ID: dict[str, Callable[[Personaje, str], bool]] = {
    "tiene-objeto": lambda p, id: objeto_llamado(p, id) is not None,
    "tiene-estado": lambda p, id: clave(id) in p.estados,
    "es-tipo": lambda p, id: clave(p.tipo or "") == clave(id),
}


def se_cumple(
    juego: Juego, hecho: Condicion, p: Personaje, contexto: Contexto, valor: Callable[[Expresion], int] | None = None
) -> bool:
    """Whether it holds of ``p``. Only a fact with dice needs ``valor`` to roll them."""
    match hecho:
        case Logica(enlace=enlace, partes=partes):
            ciertos = (se_cumple(juego, parte, p, contexto, valor) for parte in partes)
            return all(ciertos) if enlace == "y" else any(ciertos) == (enlace == "o")
        case Comparacion() if valor:
            return COMPARACIONES[hecho.signo](valor(hecho.izquierda), valor(hecho.derecha))
        case Comparacion():
            suyo = con(contexto, sujeto=p.id)
            cubilete = Cubilete(DadosFijos([]), "", None, lambda cifra: leer_cifra(juego, cifra, suyo))
            return se_cumple(juego, hecho, p, contexto, lambda cantidad: cantidad._raiz.valor(cubilete))
    return _CON_ID[hecho.nombre](p, hecho.id) if hecho.id else _HECHOS[hecho.nombre](juego, contexto, p)


def elegibles(juego: Juego, blanco: Blanco, contexto: Contexto, *, con_muertos: bool = False) -> list[Personaje]:
    """Everybody whom a target could mean, in roster order, before any choice or draw."""
    filtros = [Hecho(f) if isinstance(f, str) else f for f in blanco.filtros if f not in ("azar", "elegido")]
    con_muertos = con_muertos or any(Hecho("muerto") in hechos_en(filtro) for filtro in filtros)
    todos = nombrados(juego, blanco.quien, contexto, con_muertos=con_muertos)
    return [p for p in todos if all(se_cumple(juego, filtro, p, contexto) for filtro in filtros)]
