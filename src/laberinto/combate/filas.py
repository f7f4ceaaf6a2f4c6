"""Breaking ranks (Z4)."""

from collections.abc import Iterator

from .. import zonas
from ..acciones import Accion, RomperFilas
from ..base.memoria import una
from ..base.valores import con
from ..base.vocabulario import COMBATE
from ..dados.nodos import Cifra
from ..errores import AccionIlegal
from ..eventos import FilasRotas
from ..fichas.personaje import Personaje
from ..interprete.recursos import cambiar_cifra
from ..modelo.juego import Juego
from ..motor.manual import Manual
from ..motor.paso import Paso
from .activacion import dejar_restante, exigir_capaz

manual = Manual[Juego]()


def _obstruido(juego: Juego, id: str) -> bool:
    """There is no way forward to open from the other side's cuartel."""
    return juego.zona_de(id) is not zonas.cuartel(juego.bando_de(id).rival) and juego.obstruido(id)


def en_la_brecha(juego: Juego, id: str) -> bool:
    """Whether his side has broken ranks in his zone in this round."""
    return (juego.bando_de(id), juego.zona_de(id)) in juego.brechas


def pueden_abrirle_paso(juego: Juego, id: str) -> bool:
    """Whether he is obstructed, and somebody of his side in his zone could break ranks."""
    al_lado = (p for p in juego.capaces(juego.bando_de(id)) if not juego.distancia(p.id, id))
    return any(p.subordinados for p in al_lado) and _obstruido(juego, id)


@manual.comprueba
def _puede_romper_filas(juego: Juego, accion: RomperFilas) -> None:
    personaje = exigir_capaz(juego, accion.actor)
    if not juego.en_combate or juego.bando_activo is None:
        raise AccionIlegal("fase-equivocada", fase=juego.fase, fases=(COMBATE,))
    if personaje.subordinados < 1:
        raise AccionIlegal("sin-subordinados", quien=personaje.nombre)
    if not _obstruido(juego, personaje.id):
        raise AccionIlegal("no-hay-obstruccion", quien=personaje.nombre)


@manual.ejecuta
def _romper_filas(paso: Paso[Juego], accion: RomperFilas) -> None:
    juego, reglas, id = paso.juego, paso.juego.reglas, accion.actor
    tenia, zona = juego.personaje(id).subordinados, juego.zona_de(id)
    quedan, abierto = zonas.romper_filas(
        tenia, paso.azar, dados=reglas.dados_romper_filas, actor=id, exige_pago=reglas.romper_filas_exige_pago
    )
    cambiar_cifra(paso, id, Cifra("subordinados"), quedan - tenia)
    if abierto:
        paso.juego = con(paso.juego, brechas=juego.brechas | {(juego.bando_de(id), zona)})
    if juego.activacion and not en_la_brecha(paso.juego, juego.activacion.actor):
        dejar_restante(paso, 0)
    paso.emitir(FilasRotas(id, zona, abierto))


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    if juego.en_combate and personaje.subordinados:
        yield una(RomperFilas, personaje.id)
