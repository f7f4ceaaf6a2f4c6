"""Reading what somebody at the table has typed."""

from collections.abc import Sequence

from ..acciones import Accion, DelNarrador, Individual
from ..errores import AccionIlegal
from ..juego.jugar import leer_accion
from ..juego.nombres import candidatos, reconocer
from ..juego.notacion import verbo_de
from ..juego.pendiente import pendiente
from ..modelo.juego import Juego


def leer_de(juego: Juego, texto: str, suyos: Sequence[str], *, manda: bool) -> Accion:
    """The action of somebody who plays ``suyos``. If only one of them could be meant, he need not name him."""
    clase, valores, resto = verbo_de(juego, texto, narrador=manda)
    # Before any name is looked up: an error about the Narrador's own choices could tell a secret.
    if not manda and issubclass(clase, DelNarrador):
        raise AccionIlegal("solo-el-narrador")
    try:
        return leer_accion(juego, texto, narrador=manda)
    except AccionIlegal as rechazo:
        if not issubclass(clase, Individual):
            raise
        if not suyos:
            raise AccionIlegal("sin-personaje") from None
        espera = pendiente(juego)
        suyos = [id for id in suyos if espera and id in espera.actores] or suyos
        if len(suyos) > 1:
            raise
        try:
            return leer_accion(juego, f"{valores.get('maniobra', clase.verbo)} {suyos[0]} {resto}")
        except AccionIlegal as abreviado:
            raise rechazo if _empieza_por_alguien(juego, resto) else abreviado from None


def _empieza_por_alguien(juego: Juego, texto: str) -> bool:
    return reconocer(texto.split(), candidatos(juego, "personaje", {})) is not None


def exigir_legible(juego: Juego, accion: Accion) -> None:
    """The record keeps an action as its text, so one that would not read back cannot be taken."""
    if leer_accion(juego, str(accion), narrador=True) != accion:
        raise AccionIlegal("accion-ilegible")
