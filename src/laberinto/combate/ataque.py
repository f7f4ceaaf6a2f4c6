"""Attacks (C4 to C10)."""

from collections.abc import Iterator
from itertools import chain

from .. import efectos as ef
from .. import zonas
from ..acciones import Accion, Atacar
from ..base.firmas import Natural, regla
from ..base.memoria import una
from ..base.valores import con
from ..base.vocabulario import COMBATE, CORTE, MUERTO, RENDIDO, Atributo, Bando, TipoDePrueba, Zona, a_bando
from ..errores import AccionIlegal
from ..estados.atontado import objetivo_al_azar
from ..eventos import Atacado
from ..fichas.objetos import Arma
from ..fichas.personaje import Personaje
from ..fichas.prueba import Desafio, Prueba
from ..interprete.inventario import pagar
from ..interprete.ramas import consultar
from ..modelo.agenda import Contexto, DeAtaque, Golpe, Renuncia
from ..modelo.juego import MANOS, Juego
from ..motor import caseras
from ..motor.cuentas import sumandos
from ..motor.legalidad import presente
from ..motor.manual import Manual
from ..motor.pagos import contexto_de_golpe, impago_de_ataque, partes_del_coste, se_paga_al_atacar
from ..motor.paso import Paso
from ..motor.sujetos import elegidos
from ..pruebas import exigir_comando, ganar_comando, lanzar_prueba, tras_los_dados
from ..reglas import POR_DEFECTO, Reglas
from .activacion import exigir_accion, gastar_accion, tiene_accion

manual = Manual[Juego]()


@regla
def bono_de_cuartel(zona: Zona | str, bando: Bando | str, *, reglas: Reglas = POR_DEFECTO) -> int:
    """What an attacker of this side adds for where he stands: 2 in the other side's cuartel (C9).

    >>> combate.bono_de_cuartel("cuartel-enemigo", "corte")
    2
    """
    le_vale = bando == CORTE or reglas.bono_cuartel_para_enemigos
    return reglas.bono_cuartel if le_vale and zona == zonas.cuartel(a_bando(bando).rival) else 0


@regla
def desafio_de_ataque(
    defensa: int, *, bono: int = 0, contenerse: bool = False, reglas: Reglas = POR_DEFECTO
) -> Desafio:
    """The roll to hit: valor against the target's defensa (C6), less for holding back (C10).

    :param bono: What `bono_de_cuartel` gives.

    >>> desafio = combate.desafio_de_ataque(9, contenerse=True)
    >>> print(desafio.atributo, desafio.dificultad, desafio.modificador)
    valor 9 -2
    """
    merma = reglas.contenerse_al_ataque if contenerse else 0
    return Desafio(TipoDePrueba.ATAQUE, Atributo.VALOR, defensa, modificador=bono - merma)


@regla
def tabla_del_ataque(prueba: Prueba) -> str | None:
    """The table that an attack's roll calls for, before any damage (C7).

    >>> combate.tabla_del_ataque(prueba(0, 7, DadosFijos([6, 6])))
    'criticos'
    """
    return "criticos" if prueba.critico else "pifias" if prueba.pifia else None


@regla
def bono_de_dano(
    hostilidad: int, *, comando: Natural = 0, contenerse: bool = False, reglas: Reglas = POR_DEFECTO
) -> int:
    """What an attack adds to its weapon: hostilidad (C8) and points spent (P3), less for holding back (C10).

    A critico's row may multiply it along with the weapon's dice.

    :param hostilidad: The attacker's hostilidad toward the target.
    :param comando: The puntos de comando that he spends on damage.
    :param contenerse: Whether he holds back.

    >>> combate.bono_de_dano(1, comando=2, contenerse=True)
    1
    """
    merma = reglas.contenerse_al_dano if contenerse else 0
    return hostilidad + comando * reglas.dano_por_comando - merma


@regla
def dano_de_ataque(
    del_arma: int, hostilidad: int, *, comando: Natural = 0, contenerse: bool = False, reglas: Reglas = POR_DEFECTO
) -> int:
    """An attack's damage: the weapon's plus `bono_de_dano` (C8). It is never negative (C10).

    :param del_arma: What the weapon's dice have given.
    :param hostilidad: The attacker's toward the target: see `~laberinto.Personaje.hostilidad_hacia`.
    :param comando: The puntos de comando that he spends on damage.

    >>> combate.dano_de_ataque(4, hostilidad=2)
    6
    """
    return max(del_arma + bono_de_dano(hostilidad, comando=comando, contenerse=contenerse, reglas=reglas), 0)


def _impedimento(juego: Juego, id: str, objetivo: Personaje, arma: Arma) -> AccionIlegal | None:
    if not juego.alcanza(id, objetivo.id, arma):
        return AccionIlegal("fuera-de-alcance", quien=objetivo.nombre, arma=arma.nombre)
    if not juego.ve(id, objetivo.id, arma):
        return AccionIlegal("a-oscuras", quien=objetivo.nombre, arma=arma.nombre)
    return impago_de_ataque(juego, id, arma, objetivo.id)


def _arma_de(juego: Juego, accion: Atacar) -> Arma:
    """The one named or else the first that will do (C4). If none will, the one that comes nearest, to explain why."""
    id, objetivo = accion.actor, juego.personaje(accion.objetivo)
    if accion.arma is not None:
        if (arma := juego.arma_de(id, accion.arma)) is None:
            raise AccionIlegal("no-lo-tiene", quien=juego.nombre_de(id), objeto=accion.arma)
        return arma
    armas = juego.armas_de(id)
    llegan = [arma for arma in armas if not _impedimento(juego, id, objetivo, arma)]
    sirven = (arma for arma in llegan if not caseras.veto(juego, con(accion, arma=arma.id)))
    return next(chain(sirven, llegan, (arma for arma in armas if juego.alcanza(id, objetivo.id, arma)), armas))


def _apuntar(juego: Juego, accion: Atacar) -> Atacar:
    """The attack with its weapon named, if the target is an enemy in range (C4) and in sight (C5)."""
    objetivo = presente(juego, accion.objetivo)
    if juego.bando_de(objetivo.id) is juego.bando_de(accion.actor):
        raise AccionIlegal("no-es-enemigo", quien=objetivo.nombre)
    if objetivo.situacion in (MUERTO, RENDIDO):
        raise AccionIlegal("esta-rendido" if objetivo.vivo else "esta-muerto", quien=objetivo.nombre)
    arma = _arma_de(juego, accion)
    if impedimento := _impedimento(juego, accion.actor, objetivo, arma):
        raise impedimento
    return accion if accion.arma else con(accion, arma=arma.id)


@manual.comprueba
def _puede_atacar(juego: Juego, accion: Atacar) -> Atacar:
    personaje = exigir_accion(juego, accion.actor, COMBATE)
    if accion.dados or accion.dano:
        exigir_comando(personaje, accion.dados, accion.dano)
        if se_paga_al_atacar(arma := _arma_de(juego, _apuntar(juego, accion))):
            exigir_comando(personaje, accion.dados, accion.dano, dict(partes_del_coste(arma)).get("comando", 0))
    return _apuntar(juego, accion)


@manual.ejecuta
def _atacar(paso: Paso[Juego], accion: Atacar) -> None:
    gastar_accion(paso, accion.actor)
    lanzar_ataque(paso, accion)
    if accion.terminar:
        paso.programar(Renuncia(accion.actor))


def lanzar_ataque(paso: Paso[Juego], accion: Atacar, *, libre: bool = False) -> None:
    """Roll an attack that has been checked."""
    juego, reglas, id, contenido = paso.juego, paso.juego.reglas, accion.actor, bool(accion.contenerse)
    arma, comando = _arma_de(juego, accion), accion.dano
    if se_paga_al_atacar(arma):
        pagar(paso, id, arma)
    objetivo = objetivo_al_azar(caseras.desviar(juego, accion), paso.azar, actor=id)
    bono = bono_de_cuartel(juego.zona_de(id), juego.bando_de(id), reglas=reglas)
    desafio = desafio_de_ataque(juego.defensa_de(objetivo, id), bono=bono, contenerse=contenido, reglas=reglas)
    suyos = sumandos(("cuartel", bono), ("contenerse", desafio.modificador - bono)) if bono or contenido else ()
    prueba = lanzar_prueba(
        paso, id, desafio, objetivo=objetivo, dados=accion.dados, dano=comando, usable=arma.id, partes=suyos
    )
    tras_los_dados(
        paso, _tras_atacar, DeAtaque(id, desafio, prueba, arma, comando, contenido, libre, objetivo=objetivo)
    )


@manual.marco
def _tras_atacar(paso: Paso[Juego], ataque: DeAtaque) -> None:
    """Plan its table and its damage, in that order."""
    juego, reglas, desafio, prueba = paso.juego, paso.juego.reglas, ataque.desafio, ataque.prueba
    id, objetivo, arma, comando, contenido = (
        ataque.actor,
        ataque.objetivo or "",
        ataque.arma,
        ataque.comando,
        ataque.contenido,
    )
    tirada = desafio.tipo, desafio.atributo, id, objetivo, prueba
    paso.emitir(Atacado(*tirada, arma=arma.id, nombre=arma.nombre, contenido=contenido, libre=ataque.libre))
    ganar_comando(paso, id, prueba.puntos_comando)

    if tabla := tabla_del_ataque(prueba):  # a critico falls on the target, and a pifia on the attacker
        contexto = contexto_de_golpe(juego, id, objetivo, arma, sujeto=id)
        consultar(paso, tabla, con(contexto, sujeto=objetivo, contenido=contenido) if prueba.critico else contexto)
    if prueba.exito:
        hostilidad = juego.personaje(id).hostilidad_hacia(juego.personaje(objetivo))
        golpe = Golpe(objetivo, arma.dano, id, "ataque", arma, contenido=contenido, tipo_dano=arma.tipo_dano)
        paso.programar(
            _con_su_bono(golpe, hostilidad, comando, reglas) if hostilidad or comando or contenido else golpe
        )


def _con_su_bono(golpe: Golpe, hostilidad: int, comando: int, reglas: Reglas) -> Golpe:
    """`bono_de_dano`, a source at a time."""
    sumas = {
        "hostilidad": bono_de_dano(hostilidad, reglas=reglas),
        "comando": bono_de_dano(hostilidad, comando=comando, reglas=reglas),
        "contenerse": bono_de_dano(hostilidad, comando=comando, contenerse=golpe.contenido, reglas=reglas),
    }
    for fuente, suma in sumas.items():
        golpe = con(golpe, suma=suma)._firmado(fuente)
    return golpe


@manual.efecto_personal
def _acometer(paso: Paso[Juego], efecto: ef.Acometer, contexto: Contexto, sujeto: Personaje) -> None:
    if not paso.juego.en_combate or not paso.juego.capaz(sujeto.id) or sujeto.pv <= 0:
        return
    objetivos = elegidos(paso, efecto.contra, contexto, lambda blanco: con(efecto, contra=blanco))
    if len(objetivos) != 1:
        paso.hacer([ef.Acometer(id, a=sujeto.id) for id in objetivos], contexto)
        return
    try:
        ataque = _apuntar(paso.juego, Atacar(sujeto.id, objetivos[0]))
    except AccionIlegal:
        return
    if not caseras.veto(paso.juego, ataque):
        lanzar_ataque(paso, ataque, libre=True)


@manual.propone
def _proponer(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    if juego.en_combate and tiene_accion(juego, id := personaje.id):
        armas = dict.fromkeys([*(o.id for o in personaje.armas), MANOS, *(o.id for o in personaje.objetos)])
        rivales = juego.combatientes(juego.bando_de(id).rival)
        for arma in filter(None, (juego.arma_de(id, arma) for arma in armas)):  # real weapons first, as a menu wants
            blancos = [rival.id for rival in rivales if juego.alcanza(id, rival.id, arma)]
            yield from [una(Atacar, id, b, arma.id, contenerse=flojo) for flojo in (False, True) for b in blancos]
