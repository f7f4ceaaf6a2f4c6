"""What an action is likely to do, before it is taken."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from attrs import frozen

from ..acciones import Accion, Correr, DelNarrador, Individual
from ..base.campos import exigir_tipo
from ..base.valores import Mapa, con
from ..dados.azar import Azar
from ..errores import LimiteExcedido
from ..estados.condiciones import CLASES
from ..estados.solitario import MAX_ESPERAS
from ..eventos import Abatido, Atacado, Consultado, Danado, Desmayado, Evento, Muerto, Probado
from ..interprete.trampas import descubiertas
from ..juego.despacho import motor_de
from ..juego.jugar import exigir_legal, leer_accion
from ..juego.notacion import verbo_de
from ..juego.pendiente import Motivo, pendiente
from ..laberinto.expedicion import Expedicion, con_sala
from ..modelo.agenda import Pregunta
from ..modelo.casera import Casera
from ..modelo.catalogo import TABLAS
from ..modelo.estado import nombre_de_casera
from ..modelo.juego import Juego
from ..motor.ciclo import Motor
from ..motor.paso import Paso
from ..tactica.sugerencia import sugerir
from .distribucion import PRESUPUESTO, Distribucion, Enumerador


@frozen
class Prevision:
    """An action's exact odds.

    ``exito`` is the chance that its first check succeeds, or None if it makes none. ``dano`` is
    the damage expected on its target, and ``derribo`` the chance of bringing him to 0 pv or
    killing him, before anybody helps and before the wounds table. Any question on the way is
    answered as `~laberinto.sugerir` would.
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


def _alcanzado(eventos: Sequence[Evento], objetivo: str | None) -> tuple[int, bool]:
    """The damage that he takes up to his fall, and whether he falls."""
    dano, derribado = 0, False
    for evento in eventos:
        if isinstance(evento, Consultado) and (evento.tabla, evento.actor) == ("heridas_fatales", objetivo):
            break
        if objetivo and getattr(evento, "objetivo", None) == objetivo:
            if isinstance(evento, Muerto | Desmayado):
                return dano, True
            dano += evento.cantidad if isinstance(evento, Danado) else 0
            derribado |= isinstance(evento, Abatido)
    return dano, derribado


def _seguir(motor: Motor[Juego], juego: Juego, accion: Accion, rng: Azar) -> tuple[bool | None, int, bool]:
    """One way that it can go: whether its first check succeeds, the damage, and whether the target falls."""
    objetivo, eventos = getattr(accion, "objetivo", None), list[Evento]()
    for _ in range(MAX_ESPERAS):
        juego, nuevos = motor.dar_paso(Paso(juego, rng), accion, avanzando=False)
        eventos += nuevos
        prueba = next((evento for evento in eventos if isinstance(evento, Probado)), None)
        objetivo = prueba.objetivo if isinstance(prueba, Atacado) else objetivo  # a dazed blow may land elsewhere
        espera = pendiente(juego) if juego.agenda else None
        if espera is None or (espera.motivo is Motivo.SOCORRO and espera.objetivo == objetivo):
            return prueba.prueba.exito if prueba else None, *_alcanzado(eventos, objetivo)
        accion = sugerir(juego)
    raise LimiteExcedido("cadena-sin-fin", limite=MAX_ESPERAS, origenes=())


def _es_secreta(juego: Juego) -> bool:
    """What lies behind a question is secret, unless a rule, one of the game's tables or a carried thing asks it."""
    reglas = map(nombre_de_casera, (*juego.reglas.caseras, *juego.catalogo.estados.values()))
    match juego.agenda[-1:]:
        case (Pregunta(opciones=(opcion, *_)),):
            return not opcion.contexto.objeto and opcion.contexto.origen not in (*reglas, *TABLAS)
    return False


def _sin_lo_oculto(juego: Juego) -> Juego:
    """With no hidden traps, and nothing left to find by examining."""
    juego = con(juego, trampas=Mapa({juego.sala or "": tuple(descubiertas(juego))}))
    if isinstance(juego, Expedicion) and juego.sala:
        return con_sala(juego, juego.sala, con(juego.estado_de(juego.sala), examinadas=frozenset(juego.areas())))
    return juego


def prever(juego: Juego, accion: Accion | str, *, narrador: bool = False) -> Prevision:
    """The odds of a legal action, house rules included. It draws none of the game's dice.

    Unless it is for the ``narrador``, it reckons without what players do not know: hidden traps, and
    what follows from an answer to a room's, a trap's or the Narrador's question.
    """
    motor = motor_de(juego)
    exigir_tipo("narrador", narrador, bool)
    if not isinstance(accion, Accion):
        exigir_tipo("accion", accion, str)
    # Before any name is looked up: an error about the Narrador's own choices could tell a secret.
    if not narrador and issubclass(_clase_de(juego, accion), DelNarrador):
        return _SIN_DADOS
    accion = accion if isinstance(accion, Accion) else leer_accion(juego, accion, narrador=narrador)
    legal = exigir_legal(motor, juego, accion)
    if not isinstance(legal, Individual | Correr) or (not narrador and _es_secreta(juego)):
        return _SIN_DADOS
    if not narrador:
        juego = _sin_lo_oculto(juego)
    if juego.agenda:  # an answer: only what it sets off, not all that waits behind it
        juego = con(juego, agenda=juego.agenda[-1:])

    enumerador = Enumerador(PRESUPUESTO, ciego=nadie_mira_las_caras(juego))
    casos = Distribucion(enumerador.sumar(partial(_seguir, motor, juego, legal)))
    if casos.sin_explorar:
        raise LimiteExcedido("distribucion-incompleta", resto=f"{float(casos.sin_explorar):.3g}")
    return Prevision(
        casos.probabilidad(lambda r: r[0]) if any(exito is not None for exito, _, _ in casos) else None,
        sum((dano * p for (_, dano, _), p in casos.items()), Fraction()),
        casos.probabilidad(lambda r: r[2]),
    )
