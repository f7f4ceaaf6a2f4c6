"""One attack or one wound, for a host that keeps its own state. The code is the game's own."""

from __future__ import annotations

from attrs import frozen

from .. import estados
from ..acciones import Atacar
from ..base.campos import exige, natural
from ..base.nombres import buscar
from ..base.vocabulario import CORTE, Bando, Zona, a_bando
from ..dados.azar import Azar
from ..dados.expresion import Expresion
from ..efectos import Curar, Danar
from ..estados.solitario import sin_esperas
from ..eventos import Atacado, Danado, Evento
from ..fichas.personaje import Personaje
from ..fichas.prueba import Prueba
from ..motor.legalidad import comprobar
from ..motor.paso import Paso
from ..reglas import Reglas
from . import ataque
from .posicion import MOTOR, posicion


@frozen
class Ataque:
    """What came of an attack: both characters as it left them, and where it left them."""

    atacante: Personaje
    objetivo: Personaje
    desde: Zona
    hasta: Zona
    prueba: Prueba
    dano: int
    eventos: tuple[Evento, ...]


@exige(atacante=Personaje, objetivo=Personaje, arma=str, dados=natural, dano=natural)
def resolver_ataque(
    atacante: Personaje,
    objetivo: Personaje,
    rng: Azar,
    *,
    arma: str | None = None,
    bando: Bando | str = Bando.CORTE,
    desde: Zona | str = Zona.VANGUARDIA_CORTE,
    hasta: Zona | str | None = None,
    iluminada: bool = False,
    contenerse: bool = False,
    dados: int = 0,
    dano: int = 0,
    reglas: Reglas | None = None,
) -> Ataque:
    """One whole attack: range, light, the roll, its tables, the damage and the fall (C4 to C10, H1 to H4).

    ``bando`` is the attacker's and ``hasta`` the target's zone, by default the same as ``desde``.
    ``arma`` is the id of one that he carries; ``dados`` and ``dano`` spend puntos de comando (P3).
    Pass ``iluminada`` if a third character lights the target. Nobody is asked to help if he falls.
    """
    bando, arma = a_bando(bando), arma and (buscar(arma, [o.id for o in atacante.objetos]) or arma)
    corte, enemigos = ([atacante], [objetivo]) if bando is CORTE else ([objetivo], [atacante])
    zonas = {atacante.id: desde, objetivo.id: hasta or desde}
    antes = posicion(corte, enemigos, zonas, reglas, ronda=1, bando_activo=bando, iluminada=iluminada)
    accion = comprobar(
        MOTOR, antes, Atacar(atacante.id, objetivo.id, arma, contenerse=contenerse, dados=dados, dano=dano)
    )
    assert isinstance(accion, Atacar)
    ataque.resolver(paso := Paso(antes, rng), accion)
    despues, eventos = sin_esperas(paso, rng, MOTOR)
    fichas, zonas_finales = antes._fichas | despues._fichas, antes.zonas | despues.zonas
    return Ataque(
        fichas[atacante.id],
        fichas[objetivo.id],
        zonas_finales[atacante.id],
        zonas_finales[objetivo.id],
        next(evento.prueba for evento in eventos if isinstance(evento, Atacado)),
        sum(e.cantidad for e in eventos if isinstance(e, Danado) and e.objetivo == objetivo.id),
        eventos,
    )


def herir(
    personaje: Personaje,
    dano: int | str | Expresion,
    rng: Azar,
    *,
    reglas: Reglas | None = None,
    de_la_corte: bool = False,
) -> tuple[Personaje, tuple[Evento, ...]]:
    """Wound a character, with whatever follows: waking, the wounds table, falling or dying (H1, H3, H4)."""
    return estados.sufrir(personaje, Danar(dano), rng, reglas=reglas, de_la_corte=de_la_corte)


def curar(
    personaje: Personaje,
    cantidad: int | str | Expresion,
    rng: Azar,
    *,
    reglas: Reglas | None = None,
    de_la_corte: bool = False,
) -> tuple[Personaje, tuple[Evento, ...]]:
    """Heal a character. Above 0 pv, the unconscious get up (H1, H4)."""
    return estados.sufrir(personaje, Curar(cantidad), rng, reglas=reglas, de_la_corte=de_la_corte)
