"""Whether a fact holds of a character, and so whom a target's filters leave."""

from collections.abc import Callable, Sequence

from ..base.memoria import por_identidad
from ..base.nombres import buscar, clave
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
_CON_ID: dict[str, Callable[[Contexto, Personaje, str], bool]] = {
    "tiene-objeto": lambda _, p, id: objeto_llamado(p, id) is not None,
    "tiene-habilidad": lambda _, p, id: buscar(id, [habilidad.id for habilidad in p.habilidades]) is not None,
    "tiene-estado": lambda _, p, id: clave(id) in p.estados,
    "es-tipo": lambda _, p, id: clave(p.tipo or "") == clave(id),
    "dano-de": lambda contexto, _, id: clave(contexto.tipo_dano or "") == clave(id),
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
    return _CON_ID[hecho.nombre](contexto, p, hecho.id) if hecho.id else _HECHOS[hecho.nombre](juego, contexto, p)


@por_identidad
def _filtros_de(blanco: Blanco) -> tuple[list[Condicion], bool]:
    """Those that are facts, and whether any of them speaks of the dead."""
    filtros = [Hecho(f) if isinstance(f, str) else f for f in blanco.filtros if f not in ("azar", "elegido")]
    return filtros, any(Hecho("muerto") in hechos_en(filtro) for filtro in filtros)


def elegibles(
    juego: Juego, blanco: Blanco, contexto: Contexto, *, con_muertos: bool = False, entre: Sequence[Personaje] = ()
) -> list[Personaje]:
    """Everybody whom a target could mean, in roster order, before any choice or draw."""
    filtros, busca_muertos = _filtros_de(blanco)
    todos = nombrados(juego, blanco.quien, contexto, con_muertos=con_muertos or busca_muertos, entre=entre)
    for filtro in filtros:
        todos = [p for p in todos if se_cumple(juego, filtro, p, contexto)]
    return todos
