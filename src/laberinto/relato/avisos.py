"""Words for what a game is waiting for."""

from ..base.valores import VACIO
from ..efectos import Perder
from ..juego.pendiente import Motivo, pendiente
from ..modelo.agenda import Opcion, Pregunta
from ..modelo.juego import Juego
from .formatos import escapar
from .frases import Frases, Textos
from .fuente import Mesa, posicion_de


def _precio(juego: Juego) -> tuple[int, str] | None:
    """The amount and the resource, if the game waits on a price: an offer whose text is just what it takes."""
    match juego.agenda[-1:]:
        case (Pregunta(oferta=True, texto=texto, opciones=(Opcion(efectos=(Perder() as pago, *_)), *_)),) if (
            texto == f"{pago.cantidad.texto} {pago.recurso.nombre}" and pago.cantidad.texto.isdecimal()
        ):
            return int(pago.cantidad.texto), pago.recurso.nombre
    return None


def narrar_espera(juego: Juego | Mesa, *, idioma: str = "es", formato: str = "texto", textos: Textos = VACIO) -> str:
    """Say in one line what the game is waiting for: who must decide what, or who must roll which dice.

    :param juego: A game, or a `Partida`. Only a `Partida` knows of a pending roll of physical dice.
    :raises ValorInvalido: If ``idioma``, ``formato`` or ``textos`` is not one that `narrar` accepts.

    >>> narrar_espera(montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)]))
    'Turno de Paco.'
    """
    posicion, tirada = posicion_de(juego), None if isinstance(juego, Juego) else juego.tirada
    frases, espera = Frases(posicion_de(juego, al_dia=True), idioma, textos), pendiente(posicion)
    if tirada:
        p, motivo = tirada.peticion, frases.motivo(tirada.peticion.motivo)
        texto = frases("espera.dados", actor=frases.quien(p.actor), dados=f"{p.cantidad}d{p.caras}", motivo=motivo)
    elif espera is None:
        texto = frases("espera.final")
    elif precio := _precio(posicion):
        cantidad, recurso = precio[0], frases.recurso(precio[1], precio[0])
        texto = frases("espera.precio", actores=frases.quien(espera.actores[0]), cantidad=cantidad, recurso=recurso)
    else:
        variante = "-hecho" if espera.motivo is Motivo.CAMPAMENTO and not espera.actores else ""
        texto = frases(
            f"espera.{espera.motivo}{variante}",
            actores=frases.lista([*map(frases.quien, espera.actores[:8]), *["…"] * (len(espera.actores) > 8)]),
            objetivo=frases.quien(espera.objetivo),
            texto=frases.contenido(espera.texto[:300]),
        )
    return escapar(frases.con_mayuscula(texto), formato)
