"""The tactic between fights: where to go, whether to talk, and what to do in camp."""

from collections.abc import Iterator
from functools import partial

from .. import acciones as ac
from ..acciones import Accion
from ..base.vocabulario import ENEMIGOS, RENDIDO, Actitud, Atributo, Fase, Uso
from ..fichas.personaje import Personaje
from ..interprete.trampas import descubiertas
from ..laberinto.expedicion import Expedicion
from ..laberinto.rutas import rutas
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


def _viajar(juego: Expedicion) -> Iterator[Accion]:
    sin_fuerzas = _salud(juego) < 0.25 or 2 * sum(p.vivo for p in juego.corte) <= len(juego.corte)
    if juego.objetivo_cumplido or sin_fuerzas or juego.reloj.cuartos > 12 + 2 * len(juego.rastro):
        yield ac.Regresar()
    if _salud(juego) < 0.6 and juego.cuartos_en_sala < 3:
        yield ac.Quedarse()
    yield from map(ac.Entrar, rutas(juego, lambda sala: not juego.explorada(sala)))
    yield from map(ac.Entrar, rutas(juego, lambda sala: not juego.transitable(sala)))
    yield ac.Regresar()


def _encontrar(juego: Expedicion) -> Iterator[Accion]:
    if juego.actitud is Actitud.HOSTIL and _salud(juego) < 0.4:
        yield ac.Huir()
    if not _hay_jefe(juego):
        yield from (ac.Comerciar(), ac.Negociar())
    yield ac.Combatir()


def _acampar(juego: Expedicion, actor: str | None, decide: bool) -> Iterator[Accion]:
    sin_nada_que_hacer = _salud(juego) > 0.9 and len(juego.areas()) <= 2 and not descubiertas(juego)
    if decide and juego.objetivo_cumplido:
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
        yield from (ac.Examinar(id, area) for area in reversed(list(juego.areas())) if area not in examinadas)
    if miembro.subordinados > 6:
        nuevas = (otra for otra in juego.salidas_de(sala) if not juego.explorada(otra) and not juego.informe(otra))
        yield from (ac.Explorar(id, otra) for otra in nuevas)
    otros = [atributo for atributo in Atributo if atributo is not Atributo.VALOR]  # that table does little but heal
    yield ac.Descansar(id, Atributo.VALOR if miembro.pv < miembro.pv_max else max(otros, key=partial(getattr, miembro)))


def _tratar(juego: Expedicion, miembro: Personaje) -> Iterator[Accion]:
    comida = [objeto.id for objeto in miembro.equipaje if Uso.COMIDA in objeto.uso][:1]
    for monstruo in juego.enemigos:
        if monstruo.situacion is RENDIDO:
            yield ac.Regatear(miembro.id, monstruo.id)
        utiles = (objeto for objeto in monstruo.equipaje if Uso.INTERRUPCION in objeto.uso)
        yield from (ac.Trocar(miembro.id, monstruo.id, da=comida, toma=[objeto.id]) for objeto in utiles)
