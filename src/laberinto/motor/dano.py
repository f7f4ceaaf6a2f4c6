"""Harm, in and out of combat: damage, falling, healing and death (H1 to H5)."""

from __future__ import annotations

from .. import zonas
from ..base.campos import MAX_CIFRA, acotar
from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import CORTE, EN_PIE, INCONSCIENTE, MUERTO, Sobre, Uso
from ..eventos import Abatido, Curado, Danado, Desmayado, Levantado, Muerto, PvFijados, Salvado
from ..fichas.objetos import Usable
from ..fichas.personaje import Personaje
from ..modelo.agenda import Caida, Contexto, Golpe
from ..modelo.juego import Juego
from .manual import Manual
from .paso import Paso, retocar
from .tiradas import consultar
from .turno import perder_la_ronda

manual = Manual[Juego]()


def es_importante(juego: Juego, personaje: Personaje) -> bool:
    return personaje.importante or juego._puestos[personaje.id][0] is CORTE


@manual.marco
def _golpear(paso: Paso[Juego], golpe: Golpe) -> None:
    juego = paso.juego
    ganchos, objetivo = juego._ganchos, juego._fichas.get(golpe.objetivo)
    for gancho in ganchos.ajustar_golpe if objetivo and objetivo.situacion is not MUERTO else ():
        golpe = gancho.ajustar_golpe(juego, golpe)
        objetivo = juego._fichas[golpe.objetivo]
    if objetivo is None or objetivo.situacion is MUERTO:
        _al_acertar(paso, golpe, 0)
        return
    if golpe.dados._cifras:
        contexto = golpe.contexto or Contexto(
            golpe.actor, golpe.objetivo, golpe.actor, objeto=golpe.arma.id if golpe.arma else None
        )
        base = paso.tirar(golpe.dados, "dano", golpe.actor, contexto)
    else:
        base = paso.tirar(golpe.dados, "dano", golpe.actor)
    dano = (base * golpe.factor + golpe.suma) // golpe.divisor
    for gancho in ganchos.ajustar_dano:
        dano = gancho.ajustar_dano(juego, acotar(dano), golpe)
    dano = dano if 0 <= dano <= MAX_CIFRA else acotar(dano, 0)
    if golpe.arma is None or not golpe.arma.al_acertar:
        _herir(paso, objetivo, dano, golpe)
    elif es_importante(juego, objetivo):  # H3: one attack makes one fall, so the weapon has its say first
        _al_acertar(paso, golpe, dano)
        _herir(paso, objetivo, dano, golpe)
    else:
        _herir(paso, objetivo, dano, golpe)
        _al_acertar(paso, golpe, dano)


def _al_acertar(paso: Paso[Juego], golpe: Golpe, dano: int) -> None:
    if arma := golpe.arma:
        id = golpe.objetivo
        paso.hacer(arma.al_acertar, Contexto(golpe.actor, id, id, arma.id, dano, arma.id, golpe.contenido))


def _herir(paso: Paso[Juego], herido: Personaje, dano: int, golpe: Golpe) -> None:
    id, pv = herido.id, _con_suelo(paso.juego, herido.pv - dano)
    paso.poner(con(herido, pv=pv))
    paso.emitir(Danado(id, dano, pv, golpe.actor, golpe.causa))
    if dano == 0 or pv > 0:
        return
    if golpe.contenido:  # C10
        desmayar(paso, id)
    elif herido.situacion is INCONSCIENTE:  # H4
        matar(paso, id, golpe.actor)
    else:
        _caer(paso, Caida(id, dano, herido.pv - pv, golpe.actor))


def _con_suelo(juego: Juego, pv: int) -> int:
    return pv if pv >= 0 else max(pv, -MAX_CIFRA) if juego.reglas.pv_negativos else 0


def _caer(paso: Paso[Juego], caida: Caida) -> None:
    """H3: one roll per fall, whatever the row does, and one fall per attack, whatever its critico does."""
    id = caida.caido
    if en_curso := next((otra for otra in paso.pendientes(Caida) if otra.caido == id), None):
        if not en_curso.tirada:
            dano, perdida = en_curso.dano + caida.dano, en_curso.perdida + caida.perdida
            paso.sustituir(en_curso, con(en_curso, dano=dano, perdida=perdida))
    elif not es_importante(paso.juego, paso.juego.personaje(id)):
        paso.programar(caida)
    else:
        paso.emitir(Abatido(id))
        if ataques := [golpe for golpe in paso.pendientes(Golpe) if golpe.objetivo == id and golpe.arma]:
            paso.programar_tras(ataques[-1], caida)
        else:
            paso.programar(caida)


@manual.marco
def _resolver_caida(paso: Paso[Juego], caida: Caida) -> None:
    juego, id = paso.juego, caida.caido
    caido = juego._fichas.get(id)
    if caido is None or caido.pv > 0 or caido.situacion in (MUERTO, INCONSCIENTE):
        return
    if not es_importante(juego, caido):
        matar(paso, id, caida.agresor)
    elif caida.tirada:
        desmayar(paso, id)
    elif socorristas(juego, caida):
        paso.esperar(caida)
    else:
        consultar(paso, "heridas_fatales", Contexto(id, caida.agresor, id, dano=caida.dano))
        paso.programar(con(caida, tirada=True))


def puede_pagar(personaje: Personaje, usable: Usable) -> bool:
    """Whether he has the puntos de comando, and it has a charge left."""
    con_cargas = usable.cargas is None or personaje.gastos.get(usable.id, 0) < usable.cargas
    return con_cargas and usable.coste <= personaje.puntos_comando


def llega(juego: Juego, id: str, usable: Usable, objetivo: str) -> bool:
    """Whether the target is near enough. Outside a fight everybody is."""
    return not juego.en_combate or zonas.distancia(juego.zonas[id], juego.zonas[objetivo]) <= usable.radio


def socorros(juego: Juego, ayudante: Personaje, caido: str) -> list[Usable]:
    """What this ally could use on somebody who has just fallen (H2)."""
    sobre = (Sobre.ALIADO, Sobre.YO) if ayudante.id == caido else (Sobre.ALIADO,)
    return [
        usable
        for usable in ayudante.usables
        if Uso.INTERRUPCION in usable.uso
        and usable.sobre in sobre
        and puede_pagar(ayudante, usable)
        and llega(juego, ayudante.id, usable, caido)
    ]


def socorristas(juego: Juego, caida: Caida) -> tuple[str, ...]:
    """Those who can still help, and have not yet acted or passed (H2)."""
    return tuple(
        aliado.id
        for aliado in juego.miembros(juego.bando_de(caida.caido))
        if aliado.id not in caida.respondieron and socorros(juego, aliado, caida.caido) and juego.capaz(aliado.id)
    )


def desmayar(paso: Paso[Juego], id: str) -> None:
    personaje = paso.juego.personaje(id)
    if personaje.situacion is not INCONSCIENTE:
        paso.poner(con(personaje, situacion=INCONSCIENTE, pv=min(personaje.pv, 0)))
        paso.emitir(Desmayado(id))


def matar(paso: Paso[Juego], id: str, autor: str | None = None) -> None:
    personaje = paso.juego._fichas[id]
    if estados := personaje.estados:  # S4: not even death lifts a curse
        estados = Mapa({e: plazo for e, plazo in estados.items() if paso.juego.catalogo.estados[e].permanente})
    paso.poner(con(personaje, situacion=MUERTO, pv=min(personaje.pv, 0), agonia=None, estados=estados or VACIO))
    paso.emitir(Muerto(id, autor))


def curar(paso: Paso[Juego], personaje: Personaje, cantidad: int) -> None:
    pv = min(personaje.pv + cantidad, personaje.pv_max)
    paso.poner(con(personaje, pv=pv))
    paso.emitir(Curado(personaje.id, pv - personaje.pv, pv))
    if cantidad > 0 and pv > 0:
        _recobrar(paso, personaje)


def fijar_pv(paso: Paso[Juego], personaje: Personaje, pv: int) -> None:
    pv = min(_con_suelo(paso.juego, pv), personaje.pv_max)
    paso.poner(con(personaje, pv=pv))
    paso.emitir(PvFijados(personaje.id, pv))
    if pv > 0 and personaje.situacion is INCONSCIENTE:  # one who has not yet passed out can fight on, still dying
        _recobrar(paso, personaje)
    elif pv <= 0 < personaje.pv:
        _caer(paso, Caida(personaje.id, 0, personaje.pv - pv))


def _recobrar(paso: Paso[Juego], personaje: Personaje) -> None:
    id = personaje.id
    if personaje.situacion is INCONSCIENTE:
        retocar(paso, id, situacion=EN_PIE)
        perder_la_ronda(paso, id)
        paso.emitir(Levantado(id))
    if personaje.agonia:
        retocar(paso, id, agonia=None)
        paso.emitir(Salvado(id))


def morir_los_agonizantes(paso: Paso[Juego]) -> None:
    """A defeated court cannot save those who were dying (H3)."""
    for miembro in paso.juego.corte:
        if miembro.agonia:
            matar(paso, miembro.id)


def cortar_por_lo_sano(paso: Paso[Juego]) -> None:
    """Drop whatever remained to be resolved. Those who were falling fall, with no help and no roll."""
    paso.olvidar()
    for personaje in paso.juego.personajes:
        if personaje.en_pie and personaje.pv <= 0:
            (desmayar if es_importante(paso.juego, personaje) else matar)(paso, personaje.id)
