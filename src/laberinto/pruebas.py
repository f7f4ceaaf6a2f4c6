"""Checks: 2d6 and a modifier against a difficulty, puntos de comando, and help (P1 to P4)."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from . import efectos as ef
from .base.campos import Entero, acotar
from .base.firmas import regla
from .base.valores import con, tiene_campo
from .base.vocabulario import CORTE, Momento, TipoDePrueba
from .dados.azar import Azar, lanzar
from .errores import AccionIlegal
from .eventos import Apoyado, Probado, RecursoCambiado
from .fichas.personaje import Personaje
from .fichas.prueba import Desafio, Prueba, Sumando
from .modelo.agenda import Contexto, DeEfecto, Lance, Resultado
from .modelo.casera import Intento
from .modelo.juego import Juego
from .motor import caseras
from .motor.cuentas import sumandos
from .motor.manual import Manual
from .motor.paso import Paso
from .motor.reacciones import hay_reacciones
from .reglas import POR_DEFECTO, Reglas

__all__ = ["Desafio", "Prueba", "comando_ganado", "modificador_de", "prueba"]

J = TypeVar("J", bound=Juego)
R = TypeVar("R", bound=Resultado)

manual = Manual[Juego]()


@regla
def prueba(
    modificador: int,
    dificultad: int,
    rng: Azar,
    *,
    dados_extra: Annotated[int, Entero(-100, 100)] = 0,
    pifia_hasta: int = 2,
    critico_desde: int = 12,
    igualar_basta: bool = True,
    motivo: str = "prueba",
    actor: str | None = None,
) -> Prueba:
    """Make a check (P1), with the puntos de comando that it earns (P2).

    :param modificador: Added to the two dice that count.
    :param dados_extra: One for each point spent (P3). The best two dice count or, if it is negative, the worst two.
    :param motivo: With ``actor``, what a source that asks is told about the roll.

    >>> prueba(2, 9, DadosFijos([3, 4])).exito
    True
    """
    dados = lanzar(rng, 2 + abs(dados_extra), 6, motivo=motivo, actor=actor)
    necesario = dificultad - modificador + (not igualar_basta)
    de_mayor_a_menor = sorted(dados, reverse=True)[-2 if dados_extra < 0 else 0 :]
    natural = sum(de_mayor_a_menor[:2])
    pifia = natural <= pifia_hasta
    critico = natural >= critico_desde and not pifia
    exito = critico or (natural >= necesario and not pifia)

    puntos = de_mayor_a_menor.count(6)
    if puntos == 1:  # a single six counts only if the check succeeds without it
        resto = de_mayor_a_menor[1:3]
        seria_pifia = len(resto) == 2 and sum(resto) <= pifia_hasta
        puntos = int(exito and sum(resto) >= necesario and not seria_pifia)
    return Prueba(
        dados,
        modificador,
        dificultad,
        natural + modificador,
        exito=exito,
        critico=critico,
        pifia=pifia,
        puntos_comando=puntos,
    )


@regla
def modificador_de(
    personaje: Personaje, desafio: Desafio, *, apoyo: int = 0, cansado: bool = False, reglas: Reglas = POR_DEFECTO
) -> int:
    """What he adds to the dice of a check: his attribute (P1), any help (P4), and less for fatigue (T3).

    :param apoyo: What his allies' cooperation has left him.
    :param cansado: He is a member of a court that is cansada.

    >>> paco = Personaje("paco", pv=9, valor=3)
    >>> pruebas.modificador_de(paco, Desafio("efecto", "valor", 9), apoyo=2, cansado=True)
    4
    """
    atributo: int = getattr(personaje, desafio.atributo)
    return atributo + desafio.modificador + apoyo - (reglas.penalizacion_cansancio if cansado else 0)


@regla
def comando_ganado(personaje: Personaje, puntos: int, *, de_la_corte: bool = True, reglas: Reglas = POR_DEFECTO) -> int:
    """How many of the puntos de comando that he earns he gets to keep (P2).

    :param de_la_corte: Only the court gains them.

    >>> pruebas.comando_ganado(Personaje("paco", pv=9, puntos_comando=2), 2)
    1
    """
    puede = de_la_corte or reglas.comando_para_enemigos
    return max(min(puntos, reglas.comando_maximo - personaje.puntos_comando), 0) if puede else 0


def tras_los_dados(paso: Paso[J], seguir: Callable[[Paso[J], R], None], resultado: R) -> None:
    """Go on from `lanzar_prueba` with the handler of its result: at once, unless somebody may change the dice."""
    if _hay_retoques(paso.juego):
        paso.programar(resultado)
    else:
        seguir(paso, resultado)


def _hay_retoques(juego: Juego) -> bool:
    return hay_reacciones(juego, Momento.AL_TIRAR) or bool(caseras.retocadoras(juego))


def contar_prueba(paso: Paso[Juego], resultado: Resultado, asunto: str = "") -> bool:
    """Tell how a check has gone, and give the points that it earns (P2). True if it succeeded."""
    desafio, prueba = resultado.desafio, resultado.prueba
    paso.emitir(Probado(desafio.tipo, desafio.atributo, resultado.actor, resultado.objetivo, prueba, asunto=asunto))
    ganar_comando(paso, resultado.actor, prueba.puntos_comando)
    return prueba.exito


def lanzar_prueba(
    paso: Paso[Juego],
    id: str,
    desafio: Desafio,
    *,
    objetivo: str | None = None,
    dados: int = 0,
    dano: int = 0,
    usable: str | None = None,
    partes: tuple[Sumando, ...] = (),
) -> Prueba:
    """Spend the points declared for dice and for damage (P3), use up any help, and roll. `tras_los_dados` follows.

    ``partes`` are those of the desafio's own modifier.
    """
    gastar_comando(paso, id, dados + dano)
    juego, reglas = paso.juego, paso.juego.reglas
    if id in juego.apoyos:
        paso.juego = con(juego, apoyos=juego.apoyos.sin(id))
    apoyo, cansado = juego.apoyos.get(id, 0), juego.cansada and juego.bando_de(id) is CORTE
    intento = Intento(
        tipo=desafio.tipo,
        actor=id,
        objetivo=objetivo,
        atributo=desafio.atributo,
        modificador=modificador_de(juego.personaje(id), desafio, apoyo=apoyo, cansado=cansado, reglas=reglas),
        dificultad=desafio.dificultad,
        dados_extra=dados,
        pifia_hasta=reglas.pifia_hasta,
        critico_desde=reglas.critico_desde,
        usable=usable,
    )
    suyo = getattr(juego.personaje(id), desafio.atributo)
    if desafio.modificador or apoyo or cansado:
        cansancio = intento.modificador - suyo - desafio.modificador - apoyo
        partes = (partes or sumandos(("modificador", desafio.modificador))) + sumandos(
            ("apoyo", apoyo), ("cansancio", cansancio)
        )
    intento, de_las_reglas = caseras.ajustar_prueba(juego, intento)
    if _hay_retoques(juego):
        paso.programar(Lance(intento.dados_extra, intento.pifia_hasta, intento.critico_desde, usable))
    tirada = paso.lanzar(tirada_de(intento, reglas), con_evento=False)
    return con(tirada, partes=(Sumando(desafio.atributo, suyo), *partes, *de_las_reglas))


def tirada_de(intento: Intento, reglas: Reglas) -> partial[Prueba]:
    """The check, lacking only its dice."""
    return partial(
        prueba,
        intento.modificador,
        intento.dificultad,
        dados_extra=intento.dados_extra,
        pifia_hasta=intento.pifia_hasta,
        critico_desde=intento.critico_desde,
        igualar_basta=reglas.igualar_basta,
        motivo=intento.atributo if intento.tipo is TipoDePrueba.EFECTO else intento.tipo,
        actor=intento.actor,
    )


def exigir_comando(personaje: Personaje, *gastos: int) -> None:
    """He has the points that he declares (P3)."""
    for gasto in gastos:
        if type(gasto) is not int or gasto < 0 or (gasto and sum(gastos) > personaje.puntos_comando):
            raise AccionIlegal("falta-comando", quien=personaje.nombre, tiene=personaje.puntos_comando)


def gastar_comando(paso: Paso[Juego], id: str, puntos: int) -> None:
    if puntos:
        _sumar_comando(paso, paso.juego.personaje(id), -puntos)


def ganar_comando(paso: Paso[Juego], id: str, puntos: int) -> None:
    """Every gain of puntos de comando comes through here (P2, S2)."""
    if puntos > 0 and tiene_campo(paso.juego.personaje(id), "puntos_comando"):
        juego, personaje = paso.juego, paso.juego.personaje(id)
        puntos = caseras.ajustar_comando(juego, puntos, personaje)
        if puntos := comando_ganado(personaje, puntos, de_la_corte=juego.bando_de(id) is CORTE, reglas=juego.reglas):
            _sumar_comando(paso, personaje, puntos)


def _sumar_comando(paso: Paso[Juego], personaje: Personaje, cambio: int) -> None:
    total = personaje.puntos_comando + cambio
    paso.poner(con(personaje, puntos_comando=total))
    paso.emitir(RecursoCambiado(personaje.id, "comando", cambio, total, gastado=cambio < 0))


def apoyar(paso: Paso[Juego], id: str, bono: int, actor: str | None = None) -> None:
    """Leave him a bonus for his next check (P4)."""
    apoyos = paso.juego.apoyos
    paso.juego = con(paso.juego, apoyos=apoyos.con(id, acotar(apoyos.get(id, 0) + bono)))
    paso.emitir(Apoyado(id, actor, bono))


@manual.efecto_personal
def _apoyar(paso: Paso[Juego], efecto: ef.Apoyar, contexto: Contexto, sujeto: Personaje) -> None:
    if sujeto.vivo:
        apoyar(paso, sujeto.id, paso.valor(efecto.cantidad, contexto))


@manual.efecto_personal
def _probar(paso: Paso[Juego], efecto: ef.Probar, contexto: Contexto, sujeto: Personaje) -> None:
    if sujeto.vivo:
        desafio = Desafio(TipoDePrueba.EFECTO, efecto.atributo, paso.valor(efecto.contra, contexto, "dificultad"))
        tirada = lanzar_prueba(paso, sujeto.id, desafio, usable=contexto.objeto)
        tras_los_dados(paso, tras_probar, DeEfecto(sujeto.id, desafio, tirada, efecto.entonces, efecto.sino, contexto))


@manual.marco
def tras_probar(paso: Paso[Juego], resultado: DeEfecto) -> None:
    efectos = resultado.entonces if contar_prueba(paso, resultado) else resultado.sino
    paso.hacer(efectos, con(resultado.contexto, prueba=resultado.prueba))
