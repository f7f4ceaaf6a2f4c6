"""The tactic between fights: where to go, whether to talk, and what to do in camp."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from .. import acciones as ac
from ..acciones import Accion
from ..base.vocabulario import CORTE, ENEMIGOS, RENDIDO, Actitud, Atributo, Fase, Uso
from ..fichas.personaje import Personaje
from ..interprete.trampas import descubiertas
from ..laberinto.expedicion import Expedicion
from ..laberinto.rutas import rutas
from ..laberinto.saqueo import caidos
from .auxilios import auxiliar


def explorar(juego: Expedicion, actor: str | None) -> Iterator[Accion]:
    portavoz = juego.portavoz()
    decide = actor is None or (portavoz is not None and actor == portavoz.id)
    if juego.fase is Fase.CAMPAMENTO:
        yield from _acampar(juego, actor, decide)
    elif decide:
        yield from _viajar(juego) if juego.fase is Fase.ENTRAR else _encontrar(juego)


def _salud(juego: Expedicion) -> float:
    return sum(max(p.pv, 0) for p in juego.corte) / sum(p.pv_max for p in juego.corte)


def _hay_jefe(juego: Expedicion) -> bool:
    return any(monstruo.id in juego.escenario.jefes for monstruo in juego.en_pie(ENEMIGOS))


def _hay_moribundos(juego: Expedicion) -> bool:
    return any(miembro.agonia for miembro in juego.corte)


def _cambia_de_mapa(juego: Expedicion, ruta: tuple[str, ...]) -> bool:
    salas = juego.escenario.salas
    return juego.sala is not None and salas[ruta[-1]].mapa != salas[juego.sala].mapa


def _viajar(juego: Expedicion) -> Iterator[Accion]:
    sin_fuerzas = _salud(juego) < 0.25 or 2 * sum(p.vivo for p in juego.corte) <= len(juego.corte)
    if (
        _hay_moribundos(juego)
        or juego.objetivo_cumplido
        or sin_fuerzas
        or juego.reloj.cuartos > 12 + 2 * len(juego.rastro)
    ):
        yield ac.Regresar()
    if _salud(juego) < 0.6 and juego.cuartos_en_sala < 3:
        yield ac.Quedarse()
    nuevas = islice(rutas(juego, lambda sala: not juego.explorada(sala)), 20)
    # One map is finished before the next.
    yield from map(ac.Entrar, sorted(nuevas, key=partial(_cambia_de_mapa, juego)))
    yield from map(ac.Entrar, rutas(juego, lambda sala: not juego.parece_transitable(sala)))
    yield ac.Regresar()


def _encontrar(juego: Expedicion) -> Iterator[Accion]:
    if juego.actitud is Actitud.HOSTIL and _salud(juego) < 0.4:
        yield ac.Huir()
    if not _hay_jefe(juego):
        yield from (ac.Comerciar(), ac.Negociar())
    yield ac.Combatir()


def _acampar(juego: Expedicion, actor: str | None, decide: bool) -> Iterator[Accion]:
    registrada = juego.estado_de(juego.sala or "").examinadas >= juego.areas().keys()
    sin_nada_que_hacer = registrada and _salud(juego) > 0.9 and not descubiertas(juego)
    for miembro in juego.capaces(CORTE):
        if actor in (None, miembro.id):
            yield from _saquear(juego, miembro)
    if _hay_moribundos(juego):  # heal them or, failing that, get them home
        yield from (cura for p in juego.libres(CORTE) if actor in (None, p.id) for cura in auxiliar(juego, p))
    if decide and (juego.objetivo_cumplido or _hay_moribundos(juego)):
        yield ac.Regresar()
    if decide and _hay_jefe(juego):
        yield ac.Combatir()
    if decide and sin_nada_que_hacer and not juego.enemigos and not juego.cansada and len(juego.rastro) > 1:
        yield ac.Correr()
    for miembro in sorted(juego.corte, key=lambda p: -p.pericia):  # the deft go first, to find and disarm
        if actor in (None, miembro.id) and not juego.exhausto(miembro.id):
            yield from _planificar(juego, miembro)
    if decide:
        yield ac.LevantarCampamento()


def _saquear(juego: Expedicion, miembro: Personaje) -> Iterator[Accion]:
    """Take what can be used up, and leave the rest."""
    for id, monstruo in caidos(juego).items():
        if (utiles := [objeto.id for objeto in monstruo.equipaje if objeto.consumible]) or monstruo.botin:
            yield ac.Saquear(miembro.id, id, toma=utiles)


def _planificar(juego: Expedicion, miembro: Personaje) -> Iterator[Accion]:
    id, sala = miembro.id, juego.sala or ""
    if miembro.pv_max - miembro.pv >= 4:
        yield ac.Comer(id)
    yield from auxiliar(juego, miembro)
    if "envenenado" in miembro.estados or miembro.pv < 0.7 * miembro.pv_max:
        yield ac.Descansar(id, Atributo.VALOR)
    if miembro.pericia > 0:
        yield from (ac.Desarmar(id, trampa.referencia) for trampa in descubiertas(juego))
    if miembro.carisma > 0:
        yield from _tratar(juego, miembro)
    if max(miembro.sabiduria, miembro.pericia) > 1:
        examinadas = juego.estado_de(sala).examinadas
        yield from (
            ac.Examinar(id, area) for area in ("corredores", *reversed(list(juego.areas()))) if area not in examinadas
        )
    if miembro.subordinados > 6:
        nuevas = (otra for otra in juego.salidas_de(sala) if not juego.explorada(otra) and not juego.informe(otra))
        yield from (ac.Explorar(id, otra) for otra in nuevas)
    sin_estropicios = Atributo.VALOR, Atributo.SABIDURIA, Atributo.CARISMA  # resting by pericia can break an object
    suyo = max(sin_estropicios, key=partial(getattr, miembro))
    yield ac.Descansar(id, Atributo.VALOR if miembro.pv < miembro.pv_max else suyo)


def _tratar(juego: Expedicion, miembro: Personaje) -> Iterator[Accion]:
    comida = [objeto.id for objeto in miembro.equipaje if Uso.COMIDA in objeto.uso][:1]
    for monstruo in juego.enemigos:
        if monstruo.situacion is RENDIDO:
            yield ac.Regatear(miembro.id, monstruo.id)
        utiles = (objeto for objeto in monstruo.equipaje if Uso.INTERRUPCION in objeto.uso)
        yield from (ac.Trocar(miembro.id, monstruo.id, da=comida, toma=[objeto.id]) for objeto in utiles)
