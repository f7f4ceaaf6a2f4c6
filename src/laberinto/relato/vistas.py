"""Games and events as plain data. These classes are the allow-list: what is not in them is not shown."""

from collections.abc import Iterable
from typing import Any

from attrs import frozen

from ..base.campos import exigir_tipo
from ..base.plazo import Plazo
from ..base.valores import VACIO, Mapa
from ..base.vocabulario import CORTE, Actitud, Bando, Fase, Final, Lugar, Situacion, Uso, Zona
from ..combate.inicio import Combate
from ..eventos import Evento
from ..fichas.conversion import a_datos
from ..fichas.objetos import Arma, Objeto, Usable
from ..fichas.personaje import Personaje
from ..fichas.trampa import Trampa
from ..juego.pendiente import Pendiente, pendiente
from ..laberinto.expedicion import Expedicion, Informe
from ..modelo.juego import Juego
from ..peticion import Peticion
from .fuente import Mesa, posicion_de
from .narracion import para


@frozen
class VistaDeUsable:
    id: str
    nombre: str
    descripcion: str
    uso: frozenset[Uso]
    cargas: int | None
    precio: int | None
    dano: str | None
    alcance: int | None


@frozen
class VistaDePersonaje:
    id: str
    nombre: str
    bando: Bando
    tipo: str | None
    pv: int
    pv_max: int
    valor: int
    pericia: int
    sabiduria: int
    carisma: int
    defensa: int
    movimiento: int
    subordinados: int
    puntos_comando: int
    situacion: Situacion
    agonia: Plazo | None
    estados: tuple[str, ...]
    exhausto: bool
    zona: Zona | None
    objetos: tuple[VistaDeUsable, ...]
    habilidades: tuple[VistaDeUsable, ...]
    rasgos: Mapa[str, int]
    notas: str


@frozen
class VistaDeTrampa:
    id: str
    nombre: str
    lugar: Lugar
    en: str | None
    descubierta: bool


@frozen
class VistaDeSala:
    """For players, a room that they have not entered is only an id."""

    id: str
    explorada: bool
    entrada: bool
    informe: Informe | None
    vecinas: tuple[str, ...] = ()
    nombre: str | None = None
    descripcion: str | None = None
    mapa: str | None = None
    detalles: Mapa[str, str] = VACIO
    monstruos: tuple[str, ...] = ()
    trampas: tuple[VistaDeTrampa, ...] = ()
    informacion: tuple[str, ...] = ()


@frozen
class VistaDeExpedicion:
    nombre: str
    sala: str | None
    cuartos: int
    turnos: int
    actitud: Actitud | None
    formacion: Mapa[str, Zona]
    salas: tuple[VistaDeSala, ...]
    objetivo_cumplido: bool
    regiones: tuple[str, ...]
    final: Final | None
    victoria: bool | None


@frozen
class VistaDeTirada:
    jugador: str | None
    peticion: Peticion
    clave: str


@frozen
class VistaDeMesa:
    narrador: str | None
    jugadores: Mapa[str, str]
    esperados: tuple[str, ...]
    tirada: VistaDeTirada | None


@frozen
class Vista:
    """``estados`` gives the name of each condition that somebody has. ``mesa`` is only for a `Partida`."""

    fase: Fase
    terminado: bool
    pendiente: Pendiente | None
    personajes: tuple[VistaDePersonaje, ...]
    representante: str | None
    cansada: bool
    rasgos: Mapa[str, int]
    ronda: int
    bando_activo: Bando | None
    activo: str | None
    iluminadas: tuple[Zona, ...]
    trampas: tuple[VistaDeTrampa, ...]
    ganador: Bando | None
    huido: Bando | None
    contadores: Mapa[str, int]
    estados: Mapa[str, str]
    expedicion: VistaDeExpedicion | None
    mesa: VistaDeMesa | None


def _usable(usable: Usable, personaje: Personaje) -> VistaDeUsable:
    cargas = None if usable.usos is None else usable.usos - personaje.gastos.get(usable.id, 0)
    dano, alcance = (usable.dano.texto, usable.alcance) if isinstance(usable, Arma) else (None, None)
    precio = usable.precio if isinstance(usable, Objeto) else None
    return VistaDeUsable(
        usable.id,
        usable.nombre,
        usable.descripcion,
        uso=usable.uso,
        cargas=cargas,
        precio=precio,
        dano=dano,
        alcance=alcance,
    )


def _personaje(juego: Juego, p: Personaje, narrador: bool) -> VistaDePersonaje:
    tal_cual = "id nombre tipo pv pv_max valor pericia sabiduria carisma subordinados puntos_comando situacion agonia"
    abierto = narrador or juego.bando_de(p.id) is CORTE
    return VistaDePersonaje(
        **{campo: getattr(p, campo) for campo in tal_cual.split()},
        bando=juego.bando_de(p.id),
        defensa=juego.defensa_de(p.id),
        movimiento=juego.movimiento_de(p.id),
        estados=tuple(sorted(p.estados)),
        exhausto=juego.exhausto(p.id),
        zona=juego.zonas.get(p.id),
        objetos=tuple(_usable(objeto, p) for objeto in p.objetos),
        habilidades=tuple(_usable(habilidad, p) for habilidad in p.habilidades),
        rasgos=p.rasgos if abierto else VACIO,
        notas=p.notas if abierto else "",
    )


def _trampas(trampas: Iterable[Trampa], narrador: bool) -> tuple[VistaDeTrampa, ...]:
    visibles = (t for t in trampas if narrador or t.descubierta)
    return tuple(VistaDeTrampa(t.referencia, t.nombre, t.lugar, t.en, t.descubierta) for t in visibles)


def _sala(juego: Expedicion, id: str, narrador: bool) -> VistaDeSala:
    sala, estado = juego.escenario.salas[id], juego.estado_de(id)
    if not (estado.explorada or narrador):
        return VistaDeSala(id, False, sala.entrada, estado.informe, estado.informe.corredores if estado.informe else ())
    textos = {"sala": sala.informacion, "corredores": sala.pistas} | {
        d.id: d.informacion for d in sala.detalles.values()
    }
    return VistaDeSala(
        id,
        estado.explorada,
        sala.entrada,
        informe=estado.informe,
        vecinas=juego.salidas_de(id),
        nombre=sala.nombre,
        descripcion=sala.descripcion,
        mapa=sala.mapa,
        detalles=Mapa({detalle.id: detalle.nombre for detalle in sala.detalles.values()}),
        monstruos=tuple(m.nombre for m in (*juego.monstruos_de(id), *juego.enemigos * (id == juego.sala)) if m.en_pie),
        trampas=_trampas(juego.trampas.get(id, ()), narrador),
        informacion=tuple(texto for area, texto in textos.items() if texto and (narrador or area in estado.examinadas)),
    )


def _expedicion(juego: Expedicion, narrador: bool) -> VistaDeExpedicion:
    conocidas = set(juego.escenario.salas if narrador else juego.escenario.entradas)
    for id, estado in juego.salas.items():
        if estado.explorada or estado.informe:
            conocidas |= {id, *(juego.salidas_de(id) if estado.explorada else estado.informe.corredores)}  # type: ignore[union-attr]
    desenlace = juego.desenlace
    return VistaDeExpedicion(
        juego.escenario.nombre,
        juego.sala,
        juego.reloj.cuartos,
        turnos=juego.reloj.turnos,
        actitud=juego.actitud,
        formacion=juego.formacion,
        salas=tuple(_sala(juego, id, narrador) for id in sorted(conocidas)),
        objetivo_cumplido=juego.objetivo_cumplido,
        regiones=desenlace.regiones if desenlace else juego.regiones,
        final=desenlace.final if desenlace else None,
        victoria=desenlace.victoria if desenlace else None,
    )


def _mesa(partida: Mesa) -> VistaDeMesa:
    tirada = VistaDeTirada(t.jugador, t.peticion, t.clave) if (t := partida.tirada) else None
    return VistaDeMesa(partida.narrador, partida.jugadores, partida.esperados, tirada)


def mirar(mesa: Juego | Mesa, *, narrador: bool) -> Vista:
    exigir_tipo("narrador", narrador, bool)
    juego = posicion_de(mesa)
    portavoz, luz = juego.portavoz(), juego.zonas_iluminadas()
    return Vista(
        fase=juego.fase,
        terminado=juego.terminado,
        pendiente=pendiente(juego),
        personajes=tuple(_personaje(juego, p, narrador) for p in juego.personajes),
        representante=portavoz.id if portavoz else None,
        cansada=juego.cansada,
        rasgos=juego.rasgos,
        ronda=juego.ronda,
        bando_activo=juego.bando_activo,
        activo=juego.activacion.actor if juego.activacion else None,
        iluminadas=tuple(zona for zona in Zona if zona in luz),
        trampas=_trampas(juego.trampas_aqui, narrador),
        ganador=juego.ganador if isinstance(juego, Combate) else None,
        huido=juego.huido if isinstance(juego, Combate) else None,
        contadores=juego.contadores if narrador else VACIO,
        estados=Mapa({id: juego.catalogo.estados[id].nombre for p in juego.personajes for id in sorted(p.estados)}),
        expedicion=_expedicion(juego, narrador) if isinstance(juego, Expedicion) else None,
        mesa=None if isinstance(mesa, Juego) else _mesa(mesa),
    )


def vista(juego: Juego | Mesa, *, narrador: bool = False) -> dict[str, Any]:
    """What players may know of a game, or all of it for the Narrador, as data ready for JSON."""
    datos: dict[str, Any] = a_datos(mirar(juego, narrador=narrador))
    return datos


def vista_de_eventos(juego: Juego | Mesa, eventos: Iterable[Evento], *, narrador: bool = False) -> list[dict[str, Any]]:
    """The events that players may know of, as data ready for JSON.

    Each has its class as ``evento``, its fields, and the ``nombres`` of the characters in it.
    """
    posicion = posicion_de(juego, al_dia=True)
    return [
        {"evento": type(e).__name__, **a_datos(e), "nombres": _nombres(posicion, e)}
        for e in para(eventos, narrador=narrador)
    ]


def _nombres(juego: Juego, evento: Evento) -> dict[str, str]:
    ids = (
        *(getattr(evento, campo, None) for campo in ("actor", "objetivo", "hacia")),
        *getattr(evento, "monstruos", ()),
    )
    return {id: juego.nombre_de(id) for id in ids if id is not None and (id in juego or id in juego.ausentes)}
