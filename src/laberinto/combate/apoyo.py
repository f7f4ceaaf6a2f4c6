"""Using an object or a skill, and cooperating, in a fight or in camp (C15, P4)."""

from collections.abc import Iterator

from ..acciones import Accion, Cooperar, Usar
from ..base.firmas import regla
from ..base.memoria import una
from ..base.valores import con
from ..base.vocabulario import CAMPAMENTO, EN_PIE, INCONSCIENTE, Sobre, Uso
from ..errores import AccionIlegal
from ..fichas.objetos import Usable
from ..fichas.personaje import Personaje
from ..interprete.inventario import usable_de, usar
from ..modelo.juego import Juego
from ..motor.legalidad import presente
from ..motor.manual import Manual
from ..motor.pagos import exigir_pago, puede_pagar
from ..motor.paso import Paso
from ..pruebas import apoyar
from .activacion import exigir_accion, exigir_aliado, gastar_accion, tiene_accion

manual = Manual[Juego]()


@regla
def sirve_sobre(usable: Usable, quien: Personaje, objetivo: Personaje, *, es_aliado: bool = True) -> bool:
    """Whether a support action can use this object or skill on that character (C15). Few work on the dead (H5).

    :param quien: Who uses it.
    :param es_aliado: The two are on one side.

    >>> ana, paco = Personaje("ana", pv=7), Personaje("paco", pv=0, pv_max=9, situacion="muerto")
    >>> [combate.sirve_sobre(contenido.objeto(id), ana, paco) for id in ("pocion", "elixir")]
    [False, True]
    """
    if Uso.APOYO not in usable.uso and Uso.PLANIFICACION not in usable.uso:
        return False
    match usable.sobre:
        case Sobre.YO:
            return objetivo.id == quien.id
        case Sobre.MUERTO:
            return es_aliado and not objetivo.vivo
    return es_aliado == (usable.sobre is Sobre.ALIADO) and objetivo.situacion in (EN_PIE, INCONSCIENTE)


@manual.comprueba
def _puede_usar(juego: Juego, accion: Usar) -> Usar:
    personaje = exigir_accion(juego, accion.actor)
    usable = usable_de(personaje, accion.objeto)
    objetivo = presente(juego, accion.objetivo or accion.actor)
    if Uso.APOYO not in usable.uso and not (Uso.PLANIFICACION in usable.uso and juego.fase is CAMPAMENTO):
        raise AccionIlegal("no-se-usa-ahora", objeto=usable.nombre, usos=tuple(sorted(usable.uso)))
    if usable.sobre is Sobre.RIVAL and Uso.PLANIFICACION not in usable.uso and juego.fase is CAMPAMENTO:
        raise AccionIlegal("solo-en-combate", objeto=usable.nombre)
    exigir_pago(juego, personaje, usable, objetivo.id)
    es_aliado = juego.bando_de(objetivo.id) is juego.bando_de(personaje.id)
    if not sirve_sobre(usable, personaje, objetivo, es_aliado=es_aliado):
        regla = "H5" if usable.sobre is Sobre.MUERTO or not objetivo.vivo else "C15"
        raise AccionIlegal("objetivo-equivocado", objeto=usable.nombre, sobre=usable.sobre, regla=regla)
    if juego.distancia(personaje.id, objetivo.id) > usable.radio:
        raise AccionIlegal("demasiado-lejos", quien=objetivo.nombre, zonas=usable.radio)
    return accion if accion.objetivo else con(accion, objetivo=objetivo.id)


@manual.ejecuta
def _usar(paso: Paso[Juego], accion: Usar) -> None:
    gastar_accion(paso, accion.actor)
    usar(paso, accion)


@manual.comprueba
def _puede_cooperar(juego: Juego, accion: Cooperar) -> None:
    aliado = exigir_aliado(juego, exigir_accion(juego, accion.actor), accion.objetivo)
    if not aliado.en_pie:
        raise AccionIlegal("no-esta-en-pie", quien=aliado.nombre)


@manual.ejecuta
def _cooperar(paso: Paso[Juego], accion: Cooperar) -> None:
    gastar_accion(paso, accion.actor)
    apoyar(paso, accion.objetivo, paso.juego.reglas.bono_cooperar, accion.actor)


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    if tiene_accion(juego, id := personaje.id):
        bando = juego.bando_de(id)
        for usable in (usable for usable in personaje.usables if usable.uso and puede_pagar(personaje, usable)):
            lado = (
                [personaje]
                if usable.sobre is Sobre.YO
                else juego.miembros(bando.rival if usable.sobre is Sobre.RIVAL else bando)
            )
            yield from [una(Usar, id, usable.id, otro.id) for otro in lado]
        yield from [una(Cooperar, id, aliado.id) for aliado in juego.en_pie(bando) if aliado.id != id]
