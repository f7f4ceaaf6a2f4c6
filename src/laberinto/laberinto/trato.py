"""The court's choice about monsters that have not attacked: fight, talk, trade, flee or give up (E6, L10, L11)."""

from collections.abc import Iterator

from ..acciones import Accion, Capitular, Combatir, Comerciar, Huir, Negociar
from ..base.firmas import regla
from ..base.valores import con
from ..base.vocabulario import CAMPAMENTO, ENEMIGOS, HOSTIL, NEUTRAL, Fase, Final
from ..combate.activacion import exigir_fase
from ..dados.azar import Azar
from ..errores import AccionIlegal
from ..estados.catalogo import catalogo_de
from ..fichas.tabla import Consulta, Tabla
from ..interprete.ramas import consultar
from ..modelo.juego import NADIE
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..reglas import POR_DEFECTO, Reglas
from ..sorpresa import Encuentro, opciones_del_encuentro
from .cuarto import contexto_de_la_corte
from .encuentro import cambiar_actitud, pelear
from .expedicion import Expedicion
from .regreso import terminar
from .viaje import retroceder

manual = Manual[Expedicion]()


@regla
def negociar(
    rng: Azar,
    *,
    errantes: bool = False,
    actor: str | None = None,
    tabla: Tabla | None = None,
    reglas: Reglas = POR_DEFECTO,
) -> Consulta:
    """The representative's roll on ``negociacion`` (L11). The row's effects say whether it comes to a fight.

    :param errantes: The monsters came at random, which takes 2 from it (L8).
    :param tabla: By default, that of the rules.

    >>> laberinto.negociar(DadosFijos([4, 5]), errantes=True).total
    7
    """
    tabla = tabla or catalogo_de(reglas).tablas["negociacion"]
    return tabla.consultar(rng, modificador=_modificador(errantes, reglas), motivo="negociacion", actor=actor)


def _modificador(errantes: bool, reglas: Reglas) -> int:
    return -reglas.penalizacion_errantes if errantes else 0


@manual.comprueba
def _puede_combatir(juego: Expedicion, accion: Combatir) -> None:
    exigir_fase(juego, Fase.ENCUENTRO, CAMPAMENTO)
    if not juego.en_pie(ENEMIGOS):
        raise AccionIlegal("sin-monstruos")
    if juego.fase is CAMPAMENTO and juego.planificado:
        raise AccionIlegal("campamento-empezado", regla="L3")


@manual.ejecuta
def _combatir(paso: Paso[Expedicion], accion: Combatir) -> None:
    cambiar_actitud(paso, HOSTIL)
    pelear(paso)


@manual.comprueba
def _puede_elegir(juego: Expedicion, accion: Negociar | Comerciar | Huir | Capitular) -> None:
    exigir_fase(juego, Fase.ENCUENTRO)
    if accion not in opciones_del_encuentro(juego.actitud or NEUTRAL, reglas=juego.reglas):
        id = "E6" if isinstance(accion, Huir | Capitular) else "L10"
        raise AccionIlegal("no-se-ofrece", verbo=accion.verbo, actitud=juego.actitud, regla=id)


@manual.ejecuta
def _negociar(paso: Paso[Expedicion], accion: Negociar) -> None:
    juego = paso.juego
    encuentro = con(juego.encuentro or Encuentro(), sorprendidos=NADIE)  # E2: surprise is spent once the sides talk
    actitud = NEUTRAL if juego.actitud is HOSTIL else juego.actitud
    paso.juego = con(juego, encuentro=encuentro, actitud=actitud, en_paz=True, parlamento=False)
    consultar(paso, "negociacion", contexto_de_la_corte(juego), _modificador(juego.errantes, juego.reglas))


@manual.ejecuta
def _comerciar(paso: Paso[Expedicion], accion: Comerciar) -> None:
    paso.juego = con(paso.juego, en_paz=True)


@manual.ejecuta
def _huir(paso: Paso[Expedicion], accion: Huir) -> None:
    retroceder(paso)


@manual.ejecuta
def _capitular(paso: Paso[Expedicion], accion: Capitular) -> None:
    terminar(paso, Final.DERROTA)


@manual.propone_conjuntas
def _proponer(juego: Expedicion) -> Iterator[Accion]:
    if not juego.en_combate:
        yield from (Combatir(), Negociar(), Comerciar(), Huir(), Capitular())
