"""A game with nothing in it that players do not know, for looking ahead without cheating."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from typing import TypeVar, cast

from ..base.valores import VACIO, Mapa, con
from ..estados.catalogo import reunir
from ..fichas.objetos import Arma
from ..fichas.personaje import MAX_OBJETOS, Personaje
from ..laberinto.escenario import Detalle, Escenario, Sala, alcanzables, vecindario
from ..laberinto.expedicion import EstadoDeSala, Expedicion
from ..modelo.agenda import Arbitraje, Contexto, DeEfecto, Marco, Opcion, Pregunta, Tarea
from ..modelo.catalogo import TABLAS, Catalogo
from ..modelo.corte import lo_que_necesitan
from ..modelo.estado import nombre_de_casera
from ..modelo.juego import NADIE, Juego
from ..reglas import Reglas
from .despacho import motor_de

J = TypeVar("J", bound=Juego)
# What players must suppose of a monster whose figures are hidden.
_SUPUESTO = Personaje("monstruo", pv=8, valor=2, defensa=8, objetos=[Arma("ataque", dano="1d6", natural=True)])


def _es_publico(juego: Juego, contexto: Contexto) -> bool:
    """Whether effects come from a rule, from one of the game's tables or from a carried thing, which all can read."""
    reglas = map(nombre_de_casera, (*juego.reglas.caseras, *juego.catalogo.estados.values()))
    return bool(contexto.objeto) or contexto.origen in (*reglas, *TABLAS)


def espera_un_secreto(juego: Juego) -> bool:
    """Whether the game waits on a question whose answers have consequences that players cannot know."""
    return isinstance(pregunta := juego.espera, Pregunta) and not _es_publico(juego, pregunta.opciones[0].contexto)


def _agenda(juego: Juego) -> Iterator[Marco]:
    for marco in juego.agenda:
        if isinstance(marco, Pregunta | Arbitraje):
            opciones = (
                o if _es_publico(juego, o.contexto) else Opcion(o.clave, o.texto, (), Contexto())
                for o in marco.opciones
            )
            yield con(marco, opciones=tuple(opciones))
        elif isinstance(marco, DeEfecto) and not _es_publico(juego, marco.contexto):
            yield con(marco, entonces=(), sino=(), contexto=Contexto())
        elif not isinstance(marco, Tarea) or _es_publico(juego, marco.contexto):
            yield marco


def _monstruo(monstruo: Personaje, reglas: Reglas) -> Personaje:
    monstruo = con(monstruo, notas="", botin=(), rasgos=VACIO, vinculos=VACIO)
    if not reglas.ocultar_monstruos:
        return monstruo
    de_ocho = 8 if monstruo.pv == monstruo.pv_max else 6 if 2 * monstruo.pv > monstruo.pv_max else 2
    pv = de_ocho if monstruo.pv > 0 else 0
    supuesto = con(_SUPUESTO, id=monstruo.id, nombre=monstruo.nombre, tipo=monstruo.tipo, pv=pv, agonia=monstruo.agonia)
    objetos = (*monstruo.equipaje, *_SUPUESTO.objetos)[:MAX_OBJETOS]
    return con(supuesto, situacion=monstruo.situacion, estados=monstruo.estados, objetos=objetos)


@lru_cache(maxsize=32)
def _catalogo_de_todos(catalogo: Catalogo, reglas: Reglas) -> Catalogo:
    """That of the rules, with the scenario's conditions and its versions of the game's own tables."""
    tablas = {nombre: catalogo.tablas[nombre] for nombre in TABLAS}
    publico = reunir(reglas) | Catalogo(tablas=tablas, estados=catalogo.estados)
    return catalogo if publico == catalogo else lo_que_necesitan([publico], catalogo, salvo=publico) | publico


def _sala(juego: Expedicion, id: str, vecinas: Iterable[str], mapas: Mapping[str, str]) -> Sala:
    sala, vistas = juego.escenario.salas[id], juego.estado_de(id).examinadas
    otras = [otra for otra in vecinas if otra in mapas]
    corredores, salidas = ([o for o in otras if (mapas[o] == mapas[id]) is igual] for igual in (True, False))
    desnuda = Sala(id, entrada=sala.entrada, mapa=mapas[id], corredores=corredores, salidas=salidas)
    if not juego.explorada(id):
        return desnuda
    detalles = (
        Detalle(d.id, nombre=d.nombre, informacion=d.informacion * (d.id in vistas)) for d in sala.detalles.values()
    )
    return con(
        desnuda,
        nombre=sala.nombre,
        descripcion=sala.descripcion,
        iluminada=sala.iluminada,
        detalles=Mapa({detalle.id: detalle for detalle in detalles}),
        informacion=sala.informacion * ("sala" in vistas),
        pistas=sala.pistas * ("corredores" in vistas),
    )


def _laberinto(juego: Expedicion, monstruo: Callable[[Personaje], Personaje]) -> Expedicion:
    """The rooms that the court knows of, holding what it has seen in them."""
    todos, juego = {m.id for m in juego.guardados()}, juego.como_se_recuerda(juego.salas)
    conocidas, entrada = juego.salas_conocidas(), juego.escenario.entradas[0]
    mapas = {id: juego.escenario.salas[id].mapa if juego.explorada(id) else "" for id in conocidas}
    salas, estados = dict[str, Sala](), dict[str, EstadoDeSala]()
    for id in conocidas:
        estado = juego.estado_de(id)
        vecinas = juego.salidas_de(id) if estado.explorada else estado.informe.corredores if estado.informe else ()
        salas[id] = _sala(juego, id, (o for o in vecinas if estado.explorada or not juego.explorada(o)), mapas)
        if estado.explorada:
            estados[id] = con(estado, monstruos=tuple(map(monstruo, juego.monstruos_de(id))), corredores=VACIO)
        elif estado.informe:
            estados[id] = EstadoDeSala(informe=estado.informe)
    # A scenario must have a way to every room. To those with none that is known, it is a closed one.
    sueltas = sorted(salas.keys() - alcanzables(juego.escenario.entradas, vecindario(salas)))
    salas[entrada] = con(salas[entrada], secretos=tuple(sueltas))
    for una, otra in (par for suelta in sueltas for par in ((entrada, suelta), (suelta, entrada))):
        estado = estados.get(una, EstadoDeSala())
        estados[una] = con(estado, corredores=estado.corredores.con(otra, False))
    ocultos = todos - {m.id for estado in estados.values() for m in estado.monstruos or ()}
    return con(
        juego,
        escenario=Escenario(salas=salas, nombre=juego.escenario.nombre, descripcion=juego.escenario.descripcion),
        salas=Mapa(estados),
        apostados=VACIO if juego.en_combate else Mapa({m.id: juego.puesto_de(m.id) for m in juego.enemigos}),
        ausentes=Mapa({id: nombre for id, nombre in juego.ausentes.items() if id not in ocultos}),
        logros=NADIE,
        logros_previos=NADIE,
        anadidas=NADIE,
    )


def lo_que_se_sabe(juego: J, *, con_fichas: bool) -> J:
    """``con_fichas`` keeps the counters and the monsters' sheets, as the monsters themselves know them."""
    monstruo = (lambda uno: uno) if con_fichas else partial(_monstruo, reglas=juego.reglas)
    todas = {juego.sala or "": juego.trampas_aqui}
    if isinstance(juego, Expedicion):
        todas = {sala: juego.trampas_de(sala) for sala in juego.exploradas if juego.trampas}
    trampas = {sala: vistas for sala, unas in todas.items() if (vistas := tuple(t for t in unas if t.descubierta))}
    sabido = cast(J, _laberinto(juego, monstruo)) if isinstance(juego, Expedicion) else juego
    sabido = con(
        sabido,
        trampas=Mapa(trampas),
        agenda=tuple(_agenda(juego)),
        premios=tuple(premio for premio in juego.premios if _es_publico(juego, premio.contexto)),
        contadores=juego.contadores if con_fichas else VACIO,
    )
    return sabido if con_fichas else sabido._con_bandos(juego.corte, tuple(map(monstruo, juego.enemigos)))


def sin_secretos(juego: J) -> J:
    """A playable game that holds only what players know, so that looking ahead with `aplicar` gives nothing away.

    It has no hidden trap, secret corridor, counter or loot. Unvisited rooms are empty, a room's question has no
    consequences, and no monster is known to be a boss. Monsters whose figures are hidden get middling ones.

    >>> cepo = Trampa("cepo", "danar 5", lugar="zona", en="vanguardia-enemiga")
    >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)], trampas=[cepo])
    >>> aplicar(sin_secretos(juego), "mover paco vanguardia-enemiga", DadosFijos([]))[0].personaje("paco").pv
    9
    """
    motor_de(juego)
    sabido = lo_que_se_sabe(juego, con_fichas=False)
    if (catalogo := _catalogo_de_todos(juego.catalogo, juego.reglas)) is juego.catalogo:
        return sabido
    guardados = (sabido.salas,) if isinstance(sabido, Expedicion) else ()
    a_la_vista = (*sabido.personajes, sabido.trampas, sabido.agenda, sabido.premios, *guardados)
    return con(sabido, catalogo=lo_que_necesitan(a_la_vista, juego.catalogo, salvo=catalogo) | catalogo)
