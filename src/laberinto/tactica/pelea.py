"""The tactic in a fight: ideas, best first. Whoever asks keeps the first that is legal."""

from collections.abc import Iterable, Iterator
from functools import partial
from operator import attrgetter

from .. import zonas
from ..acciones import Accion, Atacar, Cargar, Cooperar, Escapar, Mover, MoverDeNuevo, Rendirse, RomperFilas, Terminar
from ..base.memoria import una
from ..base.vocabulario import CORTE, ENEMIGOS, INCONSCIENTE, Bando, Zona
from ..combate.huida import rezagados
from ..fichas.objetos import Arma
from ..fichas.personaje import Personaje
from ..juego.despacho import motor_de
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from ..motor.caseras import hay_trabas
from ..motor.legalidad import legal
from ..motor.pagos import impago_de_ataque, se_paga_al_atacar
from .auxilios import auxiliar, es_sanador, hostigar

_pv = attrgetter("pv")


def pelear(juego: Juego, actor: str | None, rematar: bool) -> Iterable[Accion]:
    activacion = juego.activacion
    id = actor or (activacion and activacion.actor)
    personaje = juego.personaje(id) if isinstance(id, str) else juego.libres(juego.bando_activo or CORTE)[0]
    if isinstance(juego, Expedicion) and perdida(juego, juego.bando_de(personaje.id)):
        return _huir(juego, personaje)
    if activacion and activacion.actuado:
        return (una(Terminar, personaje.id),)
    return _luchar(juego, personaje, activacion is not None and activacion.movido, rematar)


def _luchar(juego: Juego, personaje: Personaje, movido: bool, rematar: bool) -> Iterator[Accion]:
    id, rival = personaje.id, juego.bando_de(personaje.id).rival
    for usable in personaje.objetos + personaje.habilidades:
        if usable.uso:
            yield from auxiliar(juego, personaje)
            yield from hostigar(juego, personaje)
            break
    jefe = (
        next((m for m in juego.en_pie(rival) if m.id in juego.escenario.jefes), None)
        if isinstance(juego, Expedicion)
        else None
    )
    if jefe and not movido:
        yield from _abrirse_paso(juego, personaje, jefe)
    armas = personaje.armas or juego.armas_de(id)
    if len(armas) > 1:
        armas = tuple(sorted(armas, key=lambda arma: -sum(arma.dano.extremos)))
    if rematar:
        caidos = [p for p in juego.miembros(rival) if p.situacion is INCONSCIENTE]
        a_mano = ((p.id, a.id) for p in caidos for a in armas if juego.alcanza(id, p.id, a) and juego.ve(id, p.id, a))
        yield from (
            Atacar(id, caido, arma) for caido, arma in a_mano if legal(motor_de(juego), juego, Atacar(id, caido, arma))
        )
    yield from _atacar(juego, personaje, armas, jefe)
    aqui = juego.zonas[id]
    ocupadas = dict.fromkeys([juego.zonas[p.id] for p in juego.capaces(rival) or juego.en_pie(rival)])
    pasos = _hacia(juego, id, min(ocupadas, key=partial(zonas.distancia, aqui)))
    if personaje.habilidades and (escolta := _escolta(juego, personaje)):
        bando = rival.rival
        pasos = tuple(
            zona
            for zona in pasos
            if zonas.es_avance(zona, juego.zonas[escolta.id], bando) or not zonas.es_avance(aqui, zona, bando)
        )
        if not pasos or movido:
            yield Cooperar(id, escolta.id)
    if not movido:
        yield from [una(Mover, id, zona) for zona in pasos]
    yield from _atacar(juego, personaje, juego.armas_de(id)[-1:], jefe)
    yield from (MoverDeNuevo(id, zona) for zona in pasos)
    yield Terminar(id)


def _escolta(juego: Juego, personaje: Personaje) -> Personaje | None:
    """If he is a healer, the foremost of the allies behind whom he keeps."""
    bando = juego.bando_de(personaje.id)
    otros = (p for p in juego.capaces(bando) if not es_sanador(p)) if es_sanador(personaje) else ()
    return max(otros, key=lambda p: zonas.distancia(zonas.cuartel(bando), juego.zonas[p.id]), default=None)


def _atacar(juego: Juego, personaje: Personaje, armas: tuple[Arma, ...], jefe: Personaje | None) -> list[Accion]:
    ataques: list[Accion] = []
    rival = juego.bando_de(personaje.id).rival
    for arma in armas if personaje.id not in juego.exhaustos else ():
        blancos = juego.a_tiro(personaje.id, arma)
        if blancos and len(despiertos := juego.capaces(rival)) < len(juego.en_pie(rival)) and despiertos:
            # Sleepers are let lie, unless the blow is sure to fell them.
            blancos = tuple(p for p in blancos if juego.capaz(p.id) or p.pv <= arma.dano.extremos[0])
        if se_paga_al_atacar(arma):
            blancos = tuple(p for p in blancos if not impago_de_ataque(juego, personaje.id, arma, p.id))
        # Second choices only matter if a house rule can refuse the first.
        for blanco in sorted(blancos, key=_pv) if hay_trabas(juego) or not blancos else [min(blancos, key=_pv)]:
            if blanco is jefe and personaje.puntos_comando and not arma.coste:
                ataques.append(Atacar(personaje.id, blanco.id, arma.id, dados=1))
            ataques.append(una(Atacar, personaje.id, blanco.id, arma.id))
    return ataques


def _hacia(juego: Juego, id: str, zona: Zona) -> tuple[Zona, ...]:
    """The zones on the way that one move could reach, furthest first."""
    return zonas.camino(juego.zonas[id], zona)[1 : max(juego.movimiento_de(id), 0) + 1][::-1]


def _abrirse_paso(juego: Juego, personaje: Personaje, jefe: Personaje) -> Iterator[Accion]:
    """Get past the guards to a boss who is out of reach, if that takes one move."""
    id, alli = personaje.id, juego.zonas[jefe.id]
    if alli in _hacia(juego, id, alli) and not any(jefe in juego.a_tiro(id, arma) for arma in personaje.armas):
        yield Mover(id, alli)
        yield from (
            RomperFilas(p.id) for p in juego.corte if p.subordinados >= 6 and juego.zonas[p.id] is juego.zonas[id]
        )


def perdida(juego: Expedicion, bando: Bando) -> bool:
    propios, rivales = juego.en_pie(bando), juego.en_pie(bando.rival)
    if bando is ENEMIGOS:
        solo_y_herido = len(propios) == 1 and len(rivales) > 2 and 2 * propios[0].pv <= propios[0].pv_max
        # It can bargain, or has no body to drag out.
        tiene_salida = solo_y_herido and (propios[0].equipaje or len(juego.combatientes(bando)) == 1)
        return bool(tiene_salida) and len(juego.enemigos) > 1 and not juego.es_jefe(propios[0].id)
    pv = sum(map(_pv, propios))
    if sum(map(_pv, rivales)) <= pv or 3 * pv >= sum([p.pv_max for p in juego.corte if p.vivo]):
        return False
    return not any(juego.es_jefe(p.id) and p.pv <= 6 for p in rivales)  # unless one good blow would win


def _huir(juego: Juego, personaje: Personaje) -> Iterator[Accion]:
    id, bando = personaje.id, juego.bando_de(personaje.id)
    if bando is ENEMIGOS and personaje.equipaje:  # he has something to bargain with
        yield Rendirse(id)
    pasos = _hacia(juego, id, zonas.cuartel(bando))
    caidos = [
        p
        for p in rezagados(juego.miembros(bando), juego.zonas, bando, reglas=juego.reglas)
        if p.situacion is INCONSCIENTE
    ]
    yield Escapar(id, dados=min(personaje.puntos_comando, 1))
    yield from auxiliar(juego, personaje)
    yield from (Cargar(id, caido.id, zonas.avanzar(juego.zonas[id], bando, -1)) for caido in caidos)
    if caidos:  # nobody is left behind
        yield from (Mover(id, zona) for zona in _hacia(juego, id, zonas.avanzar(juego.zonas[caidos[0].id], bando, -1)))
    else:
        yield from (mover(id, zona) for mover in (Mover, MoverDeNuevo) for zona in pasos)
    yield from _atacar(juego, personaje, juego.armas_de(id), None)
    yield Terminar(id)
