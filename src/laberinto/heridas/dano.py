"""Damage: a blow from its dice to the pv that it takes (H1, H4), and the effects that deal or alter one."""

from collections.abc import Iterator

from .. import efectos as ef
from ..base.campos import MAX_CIFRA, acotar
from ..base.firmas import Natural, regla
from ..base.plazo import Plazo
from ..base.valores import con
from ..base.vocabulario import EN_PIE, INCONSCIENTE, RENDIDO, Momento, Unidad
from ..eventos import Danado, Desahuciado, GolpeDesviado, PvFijados
from ..fichas.personaje import Personaje
from ..fichas.prueba import Sumando
from ..interprete.plazos import estrenar, tirar_plazo
from ..modelo.agenda import Caida, Contexto, Golpe, Marco, Ocasion
from ..modelo.juego import Juego
from ..motor import caseras
from ..motor.cuentas import desglosar, sumandos
from ..motor.manual import Manual
from ..motor.pagos import contexto_de_golpe
from ..motor.paso import Paso
from ..motor.reacciones import hay_reacciones, reaccionar
from ..reglas import POR_DEFECTO, Reglas
from .caida import Consecuencia, caer, es_importante
from .situacion import dar_muerte, dejar_inconsciente, recobrar

manual = Manual[Juego]()
ANTES_DEL_DANO = Momento.AL_GOLPEAR, Momento.AL_RECIBIR_GOLPE, Momento.AL_RECIBIR_DANO


@regla
def restar_pv(pv: int, dano: Natural, *, reglas: Reglas = POR_DEFECTO) -> int:
    """The pv left after damage. They may go below 0 (H1).

    >>> heridas.restar_pv(2, 5)
    -3
    """
    return max(pv - dano, -MAX_CIFRA if reglas.pv_negativos else 0)


@regla
def consecuencia_del_dano(herido: Personaje, dano: Natural, *, contenido: bool = False) -> Consecuencia:
    """What damage does besides taking pv: at 0 or less he falls (H1) or, if he was unconscious, dies (H4).

    :param herido: As he was before it.
    :param contenido: The blow was held back, and only knocks him out (C10).

    >>> print(heridas.consecuencia_del_dano(Personaje("ogro", pv=3), 3))
    caida
    """
    if dano == 0 or herido.pv > dano or not herido.vivo:
        return Consecuencia.NINGUNA
    if contenido:
        return Consecuencia.DESMAYO
    sin_sentido = herido.situacion is INCONSCIENTE or (herido.situacion is RENDIDO and herido.pv <= 0)
    return Consecuencia.MUERTE if sin_sentido else Consecuencia.CAIDA


def _vive(juego: Juego, id: str) -> bool:
    return id in juego and juego.personaje(id).vivo


def _ocasiones(juego: Juego, golpe: Golpe) -> Iterator[Ocasion]:
    """The two ends of an attack, and then whoever is about to take any damage."""
    actor, objetivo, tipo = golpe.actor, golpe.objetivo, golpe.tipo_dano
    if _vive(juego, objetivo):
        if golpe.arma and actor:
            yield Ocasion(Momento.AL_GOLPEAR, actor, objetivo, tipo_dano=tipo)
            yield Ocasion(Momento.AL_RECIBIR_GOLPE, objetivo, actor, tipo_dano=tipo)
        yield Ocasion(Momento.AL_RECIBIR_DANO, objetivo, actor, tipo_dano=tipo)


@manual.marco
def _golpear(paso: Paso[Juego], golpe: Golpe) -> None:
    juego = paso.juego
    if hay_reacciones(juego, *ANTES_DEL_DANO) and reaccionar(paso, golpe, *_ocasiones(juego, golpe)):
        return
    if _vive(juego, golpe.objetivo):
        golpe = caseras.ajustar_golpe(juego, golpe)
    if not _vive(juego, golpe.objetivo):
        _al_acertar(paso, golpe, 0)
        return
    contexto = golpe.contexto or contexto_de_golpe(juego, golpe.actor, golpe.objetivo, golpe.arma, sujeto=golpe.actor)
    dano, partes = desglosar(golpe, paso.tirar(golpe.dados, "dano", golpe.actor, contexto))
    ajustado, de_las_reglas = caseras.ajustar_dano(juego, dano, golpe)
    dano = acotar(ajustado, 0)
    partes += de_las_reglas + sumandos(("tope", dano - ajustado))
    herido = juego.personaje(golpe.objetivo)
    if es_importante(juego, herido):  # H3: one attack makes one fall, so the weapon has its say first
        _al_acertar(paso, golpe, dano)
        _herir(paso, herido, dano, golpe, partes)
    else:
        _herir(paso, herido, dano, golpe, partes)
        _al_acertar(paso, golpe, dano)


def _al_acertar(paso: Paso[Juego], golpe: Golpe, dano: int) -> None:
    if (arma := golpe.arma) and arma.al_acertar:
        quienes = contexto_de_golpe(paso.juego, golpe.actor, golpe.objetivo, arma, sujeto=golpe.objetivo)
        paso.hacer(arma.al_acertar, con(quienes, origen=arma.id, dano=dano, contenido=golpe.contenido))


def _herir(paso: Paso[Juego], antes: Personaje, dano: int, golpe: Golpe, partes: tuple[Sumando, ...]) -> None:
    paso.poner(herido := con(antes, pv=restar_pv(antes.pv, dano, reglas=paso.juego.reglas)))
    paso.emitir(Danado(herido.id, dano, herido.pv, golpe.actor, golpe.causa, golpe.tipo_dano, partes=partes))
    if antes.situacion is RENDIDO and any(caida.caido == antes.id for caida in paso.pendientes(Caida)):
        antes = con(antes, situacion=EN_PIE)  # at 0 pv, but he has not passed out yet
    match consecuencia_del_dano(antes, dano, contenido=golpe.contenido):
        case Consecuencia.CAIDA:
            caer(paso, Caida(herido.id, dano=dano, perdida=antes.pv - herido.pv, agresor=golpe.actor))
        case Consecuencia.DESMAYO:
            dejar_inconsciente(paso, herido)
        case Consecuencia.MUERTE:
            dar_muerte(paso, herido, golpe.actor)


def _fijar(paso: Paso[Juego], antes: Personaje, pv: int) -> None:
    pv = min(restar_pv(pv, 0, reglas=paso.juego.reglas), antes.pv_max)
    paso.poner(personaje := con(antes, pv=pv))
    paso.emitir(PvFijados(antes.id, pv))
    if pv > 0 and antes.situacion is INCONSCIENTE:  # one who has not yet passed out can fight on, still dying
        recobrar(paso, personaje)
    elif pv <= 0 < antes.pv:
        caer(paso, Caida(antes.id, dano=0, perdida=antes.pv - pv))


def _en_curso(paso: Paso[Juego]) -> Golpe | Caida | None:
    """The blow about to land, or the fall being rolled for, whichever is nearer."""
    return next((marco for marco in paso.pendientes(Marco) if isinstance(marco, Golpe | Caida)), None)


@manual.efecto
def _sumar_dano(paso: Paso[Juego], efecto: ef.SumarDano, contexto: Contexto) -> None:
    if isinstance(golpe := _en_curso(paso), Golpe):
        mas = paso.valor(efecto.cantidad, contexto, "dano-extra") * golpe.divisor
        paso.sustituir(golpe, con(golpe, suma=acotar(golpe.suma + mas))._firmado(contexto.origen))


@manual.efecto
def _multiplicar_dano(paso: Paso[Juego], efecto: ef.MultiplicarDano, contexto: Contexto) -> None:
    if isinstance(golpe := _en_curso(paso), Golpe):
        veces, entre = (paso.cantidad(termino, contexto) for termino in efecto.cantidad._como_fraccion())
        suma, factor, divisor = (
            acotar(golpe.suma * veces),
            acotar(golpe.factor * veces),
            acotar(golpe.divisor * entre, 1),
        )
        paso.sustituir(golpe, con(golpe, suma=suma, factor=factor, divisor=divisor)._firmado(contexto.origen))


@manual.efecto
def _anular_dano(paso: Paso[Juego], efecto: ef.AnularDano, contexto: Contexto) -> None:
    match _en_curso(paso):
        case Golpe() as golpe:
            paso.descartar(golpe)
        case Caida(caido=id, perdida=perdida) if id in paso.juego and (caido := paso.juego.personaje(id)).vivo:
            _fijar(paso, caido, caido.pv + perdida)


@manual.efecto_personal
def _desviar_golpe(paso: Paso[Juego], efecto: ef.DesviarGolpe, contexto: Contexto, sujeto: Personaje) -> None:
    if isinstance(golpe := _en_curso(paso), Golpe) and sujeto.vivo and sujeto.id != golpe.objetivo:
        paso.sustituir(golpe, con(golpe, objetivo=sujeto.id))
        paso.emitir(GolpeDesviado(golpe.objetivo, sujeto.id))


def _se_contiene(contexto: Contexto) -> bool:
    """A blow that is held back never kills its target, whatever its critico says (C10)."""
    return contexto.contenido and contexto.sujeto == contexto.objetivo


def _autor(contexto: Contexto) -> str | None:
    return contexto.yo if contexto.yo != contexto.sujeto else None


@manual.efecto_personal
def _danar(paso: Paso[Juego], efecto: ef.Danar, contexto: Contexto, sujeto: Personaje) -> None:
    golpe = Golpe(sujeto.id, efecto.cantidad, actor=_autor(contexto), causa=contexto.origen, tipo_dano=efecto.de)
    paso.programar(con(golpe, contenido=_se_contiene(contexto), contexto=contexto))


@manual.efecto_personal
def _fijar_pv(paso: Paso[Juego], efecto: ef.FijarPv, contexto: Contexto, sujeto: Personaje) -> None:
    if not sujeto.vivo:
        return
    if (pv := paso.valor(efecto.cantidad, contexto)) <= 0 and _se_contiene(contexto):
        dejar_inconsciente(paso, sujeto)
    else:
        _fijar(paso, sujeto, pv)


@manual.efecto_personal
def _matar(paso: Paso[Juego], efecto: ef.Matar, contexto: Contexto, sujeto: Personaje) -> None:
    if sujeto.vivo and _se_contiene(contexto):
        dejar_inconsciente(paso, sujeto)
    elif sujeto.vivo:
        dar_muerte(paso, sujeto, _autor(contexto))


@manual.efecto_personal
def _agonizar(paso: Paso[Juego], efecto: ef.Agonizar, contexto: Contexto, sujeto: Personaje) -> None:
    if sujeto.vivo and not _se_contiene(contexto):
        plazo = tirar_plazo(paso, efecto.durante, contexto) or Plazo(1, Unidad.COMBATE)
        paso.poner(con(sujeto, agonia=plazo))
        estrenar(paso, sujeto.id)
        paso.emitir(Desahuciado(sujeto.id, plazo))
