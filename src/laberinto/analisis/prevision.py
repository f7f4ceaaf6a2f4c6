"""What an action is likely to do, before it is taken."""

from __future__ import annotations

from fractions import Fraction

from attrs import frozen

from ..acciones import Accion, Correr, DelNarrador, Examinar, Individual
from ..dados import Azar
from ..errores import AccionIlegal, LimiteExcedido
from ..eventos import Atacado, Danado, Desmayado, Evento, Muerto, Probado, PvFijados
from ..juego.despacho import manual_de
from ..juego.jugar import explicado, leer_accion
from ..juego.notacion import verbo_de
from ..modelo.base import Mapa, con
from ..modelo.campos import exigir_tipo
from ..modelo.casera import Casera
from ..modelo.juego import Juego
from ..motor import trampas
from ..motor.comun import dar_paso
from ..motor.condiciones import CLASES
from ..motor.legalidad import comprobar
from ..motor.manual import Manual
from .distribucion import PRESUPUESTO, Distribucion, Enumerador

__all__ = ["Prevision", "prever"]


@frozen
class Prevision:
    """An action's exact odds.

    ``exito`` is the chance that its first check succeeds, or None if it makes none. ``dano`` is
    the damage expected on its target, and ``derribo`` the chance of bringing him to 0 pv or
    killing him, before anybody helps and before the wounds table.
    """

    exito: Fraction | None
    dano: Fraction
    derribo: Fraction


_SIN_DADOS = Prevision(None, Fraction(), Fraction())


def _clase_de(juego: Juego, accion: Accion | str) -> type[Accion]:
    return type(accion) if isinstance(accion, Accion) else verbo_de(juego, accion, narrador=False)[0]


def nadie_mira_las_caras(juego: Juego) -> bool:
    """Only a hook that answers events can see dice, and ours never do."""
    caseras = (*juego.reglas.caseras, *juego.catalogo.estados.values())
    nuestras = {clase.responder for clase in (Casera, *CLASES)}
    return all(type(casera).responder in nuestras for casera in caseras)


def _resumir(eventos: tuple[Evento, ...], objetivo: str | None) -> tuple[bool | None, int, bool]:
    prueba = next((evento for evento in eventos if isinstance(evento, Probado)), None)
    objetivo = prueba.objetivo if isinstance(prueba, Atacado) else objetivo  # a dazed blow may land elsewhere
    dano, derribado = 0, False
    for evento in eventos:
        if not derribado and objetivo and getattr(evento, "objetivo", None) == objetivo:
            dano += evento.cantidad if isinstance(evento, Danado) else 0
            sin_pv = isinstance(evento, Danado | PvFijados) and evento.pv <= 0 and getattr(evento, "cantidad", 1) > 0
            derribado = sin_pv or isinstance(evento, Muerto | Desmayado)
    return prueba.prueba.exito if prueba else None, dano, derribado


def prever(juego: Juego, accion: Accion | str, *, narrador: bool = False) -> Prevision:
    """The odds of a legal action, house rules included. It draws none of the game's dice.

    Unless it is for the ``narrador``, it reckons without what players do not know, such as hidden traps.
    """
    # With no flow of its own, this manual stops when the action has been resolved.
    manual = Manual(manual_de(juego))
    if not isinstance(accion, Accion):
        exigir_tipo("accion", accion, str)
    # Before any name is looked up: an error about the Narrador's own choices could tell a secret.
    if not narrador and issubclass(_clase_de(juego, accion), DelNarrador):
        return _SIN_DADOS
    accion = accion if isinstance(accion, Accion) else leer_accion(juego, accion, narrador=narrador)
    try:
        legal = comprobar(manual, juego, accion)
    except AccionIlegal as rechazo:
        raise explicado(rechazo, juego, accion) from None
    if not isinstance(legal, Individual | Correr):
        return _SIN_DADOS
    if not narrador:
        manual.ejecuciones[Examinar] = trampas.examinar  # without what the scenario has hidden there
        a_la_vista = Mapa({juego.sala or "": tuple(trampas.descubiertas(juego))})
        juego = con(juego, _trampas=a_la_vista)  # type: ignore[call-arg]
    if juego._agenda:  # an answer: only what it sets off, not all that waits behind it
        juego = con(juego, _agenda=juego._agenda[-1:])  # type: ignore[call-arg]

    def probar(rng: Azar) -> tuple[bool | None, int, bool]:
        return _resumir(dar_paso(manual, juego, legal, rng)[1], getattr(legal, "objetivo", None))

    casos = Distribucion(Enumerador(PRESUPUESTO, ciego=nadie_mira_las_caras(juego)).sumar(probar))
    if casos.sin_explorar:
        raise LimiteExcedido("distribucion-incompleta", resto=f"{float(casos.sin_explorar):.3g}")
    return Prevision(
        casos.probabilidad(lambda r: r[0]) if any(exito is not None for exito, _, _ in casos) else None,
        sum((dano * p for (_, dano, _), p in casos.items()), Fraction()),
        casos.probabilidad(lambda r: r[2]),
    )
