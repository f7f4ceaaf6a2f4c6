"""The built-in tactic. It draws no dice and reads no hidden trap, but it does read the monsters' true figures."""

from collections.abc import Iterable, Iterator

from ..acciones import Accion, Aceptar, Continuar, Elegir, Pasar, Refugiar, Usar
from ..base.vocabulario import COMBATE
from ..errores import AccionIlegal
from ..fichas.objetos import Objeto
from ..heridas.caida import socorristas, socorros_de
from ..juego.despacho import motor_de
from ..juego.pendiente import pendiente
from ..laberinto.expedicion import Expedicion
from ..modelo.agenda import Arbitraje, Caida, Pregunta
from ..modelo.juego import Juego
from ..motor.legalidad import legal, legales, presente
from .auxilios import puede_levantar
from .exploracion import explorar
from .pelea import pelear


def sugerir(juego: Juego, actor: str | None = None, *, rematar: bool = False) -> Accion:
    """Choose a sensible legal action, without playing it or drawing any dice.

    It attacks the weakest enemy in reach, heals, and breaks ranks to get at a boss. On an expedition it also explores,
    talks, rests, flees a lost fight and goes home. `pensar` is slower, and makes more use of objects and skills.

    :param actor: The id of the character to decide for. By default, whoever must decide.
    :param rematar: Whether to finish off fallen enemies too.
    :raises AccionIlegal: If the game is over, or the character is not present or has nothing to decide.

    >>> paco = Personaje("paco", pv=9, objetos=[Arma("maza", dano="1d6")])
    >>> print(sugerir(montar_combate([paco], [Personaje("ogro", pv=9)], zonas={"paco": "vanguardia-enemiga"})))
    atacar paco ogro maza
    """
    motor = motor_de(juego)
    if actor is not None:
        presente(juego, actor)
    ideas: Iterable[Accion]
    if juego.agenda:
        ideas = _responder(juego, actor)
    elif juego.fase is COMBATE:
        ideas = pelear(juego, actor, rematar)
    else:
        ideas = explorar(juego, actor) if isinstance(juego, Expedicion) and not juego.terminado else ()
    for idea in ideas:
        if accion := legal(motor, juego, idea):
            return accion
    if (espera := pendiente(juego)) is None:
        raise AccionIlegal("juego-terminado")
    if actor is not None and actor not in espera.actores:
        raise AccionIlegal("no-le-toca", quien=juego.nombre_de(actor))
    # House rules have refused every idea, or bind him to something else.
    for accion in legales(motor, juego, actor or next(iter(espera.actores), None)):
        return accion
    raise AccionIlegal("no-le-toca", quien=juego.nombre_de(actor or ""))


def _responder(juego: Juego, actor: str | None) -> Iterator[Accion]:
    match juego.agenda[-1]:
        case Caida() as caida:
            ayudantes = [juego.personaje(id) for id in socorristas(juego, caida) if actor in (None, id)]
            ayudas = [(p.id, usable) for p in ayudantes for usable in socorros_de(juego, p.id, caida)]
            ayudas = [ayuda for ayuda in ayudas if puede_levantar(ayuda[1], juego.personaje(caida.caido))]
            ayudas.sort(key=lambda ayuda: isinstance(ayuda[1], Objeto))  # a skill comes back at home
            yield from (Usar(id, usable.id, caida.caido) for id, usable in ayudas)
            yield from (Pasar(p.id) for p in ayudantes)
        case Pregunta() as pregunta if actor in (None, pregunta.actor):
            yield from (
                Aceptar(pregunta.actor),
                Pasar(pregunta.actor),
                Elegir(pregunta.actor, pregunta.opciones[0].clave),
            )
        case Arbitraje() if actor is None:
            yield Continuar()
        case _ if actor is None and isinstance(juego, Expedicion):
            if any(monstruo.id in juego.escenario.jefes for monstruo in juego.enemigos):  # keep him within reach
                yield from (Refugiar(sala) for sala in juego.salidas_de(juego.sala))
            yield Refugiar()
