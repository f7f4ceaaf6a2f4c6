"""Games and events as plain data. These classes are the allow-list: what is not in them is not shown."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

from attrs import evolve, frozen

from ..base.campos import exigir_tipo
from ..base.plazo import Plazo
from ..base.valores import VACIO, Mapa
from ..base.vocabulario import CORTE, Actitud, Atributo, Bando, Fase, Final, Lugar, Momento, Situacion, Uso, Zona
from ..combate.inicio import Combate
from ..eventos import Evento
from ..fichas.conversion import a_llano
from ..fichas.objetos import Arma, Objeto, Usable
from ..fichas.personaje import Personaje
from ..fichas.trampa import Trampa
from ..juego.pendiente import Pendiente, pendiente
from ..laberinto.expedicion import Expedicion, Informe
from ..modelo.juego import Activacion, Juego
from ..motor.pagos import partes_del_coste
from ..peticion import Peticion
from .frases import Frases, Textos
from .fuente import Fuente, Mesa, escena_de, posicion_de
from .pantalla import Salud, cifras_veladas, esta_velado, para, salud_de

if TYPE_CHECKING:
    from .. import tipos

_SENAS = ("id", "nombre", "tipo", "situacion", "agonia")
_CIFRAS = ("pv", "pv_max", *map(str, Atributo), "subordinados", "puntos_comando")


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
    alcance_minimo: int | None
    radio: int
    coste: Mapa[str, int]
    cuando: Momento | None
    sellada: bool


@frozen
class VistaDePersonaje:
    """The figures are None only for a monster, under ``ocultar_monstruos``.

    ``puesto`` is where he stands or would start a fight, ``plazos`` are his conditions' countdowns, and ``apoyo`` is
    what his next check will get.
    """

    id: str
    nombre: str
    bando: Bando
    tipo: str | None
    pv: int | None
    pv_max: int | None
    salud: Salud
    valor: int | None
    pericia: int | None
    sabiduria: int | None
    carisma: int | None
    defensa: int | None
    movimiento: int | None
    subordinados: int | None
    puntos_comando: int | None
    situacion: Situacion
    agonia: Plazo | None
    estados: tuple[str, ...]
    exhausto: bool
    zona: Zona | None
    objetos: tuple[VistaDeUsable, ...]
    habilidades: tuple[VistaDeUsable, ...]
    rasgos: Mapa[str, int]
    notas: str
    puesto: Zona
    plazos: Mapa[str, Plazo]
    apoyo: int
    hostilidad: Mapa[str, int]
    vinculos: Mapa[str, Mapa[str, int]]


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
    posicion: tuple[int, int] | None = None
    jefe: str | None = None
    secretos: tuple[str, ...] = ()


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
    activacion: Activacion | None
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
        alcance_minimo=usable.alcance_minimo if isinstance(usable, Arma) else None,
        radio=usable.radio,
        coste=Mapa({nombre: cantidad for nombre, cantidad in partes_del_coste(usable) if cantidad}),
        cuando=usable.cuando,
        sellada=usable.id in personaje.sellos,
    )


def _personaje(juego: Juego, p: Personaje, narrador: bool) -> VistaDePersonaje:
    abierto = narrador or juego.bando_de(p.id) is CORTE
    vista = VistaDePersonaje(
        **{campo: getattr(p, campo) for campo in (*_SENAS, *_CIFRAS)},
        salud=salud_de(p),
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
        puesto=juego.puesto_de(p.id),
        plazos=Mapa({id: plazo for id, plazo in sorted(p.estados.items()) if plazo}),
        apoyo=juego.apoyos.get(p.id, 0),
        hostilidad=p.hostilidad if abierto else Mapa({id: n for id, n in p.hostilidad.items() if id in juego}),
        vinculos=p.vinculos if abierto else VACIO,
    )
    if not esta_velado(juego, p.id, narrador=narrador):
        return vista
    cifras: dict[str, Any] = dict.fromkeys((*_CIFRAS, "defensa", "movimiento"))
    a_la_vista = (objeto for objeto, suyo in zip(vista.objetos, p.objetos, strict=True) if suyo in p.equipaje)
    return evolve(vista, **cifras, objetos=tuple(a_la_vista), habilidades=(), hostilidad=VACIO)


def _trampas(trampas: Iterable[Trampa], narrador: bool) -> tuple[VistaDeTrampa, ...]:
    visibles = (t for t in trampas if narrador or t.descubierta)
    return tuple(VistaDeTrampa(t.referencia, t.nombre, t.lugar, t.en, t.descubierta) for t in visibles)


def _sala(juego: Expedicion, id: str, narrador: bool) -> VistaDeSala:
    sala, estado = juego.escenario.salas[id], juego.estado_de(id)
    if not (estado.explorada or narrador):
        vecinas = estado.informe.corredores if estado.informe else ()
        return VistaDeSala(id, False, sala.entrada, estado.informe, vecinas, posicion=sala.posicion)
    residentes = (juego if narrador else juego.como_se_recuerda([id])).monstruos_de(id)
    monstruos = [m for m in (*residentes, *juego.enemigos * (id == juego.sala)) if m.en_pie]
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
        monstruos=tuple(m.nombre for m in monstruos),
        trampas=_trampas(juego.trampas.get(id, ()) if narrador else juego.trampas_de(id), narrador),
        posicion=sala.posicion,
        jefe=next((m.nombre for m in monstruos if narrador and juego.es_jefe(m.id)), None),
        secretos=juego.secretos_de(id) if narrador else (),
        informacion=tuple(texto for area, texto in textos.items() if texto and (narrador or area in estado.examinadas)),
    )


def mirar_expedicion(juego: Expedicion, narrador: bool) -> VistaDeExpedicion:
    conocidas = juego.escenario.salas if narrador else juego.salas_conocidas()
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
        activacion=juego.activacion,
        iluminadas=tuple(zona for zona in Zona if zona in luz),
        trampas=_trampas(juego.trampas_aqui, narrador),
        ganador=juego.ganador if isinstance(juego, Combate) else None,
        huido=juego.huido if isinstance(juego, Combate) else None,
        contadores=juego.contadores if narrador else VACIO,
        estados=Mapa({id: juego.catalogo.estados[id].nombre for p in juego.personajes for id in sorted(p.estados)}),
        expedicion=mirar_expedicion(juego, narrador) if isinstance(juego, Expedicion) else None,
        mesa=None if isinstance(mesa, Juego) else _mesa(mesa),
    )


_CON_TEXTO = (
    *("nombre", "descripcion", "notas", "texto", "asunto"),
    *("mapa", "jefe", "monstruos", "informacion", "regiones"),
)
_POR_ID = ("rasgos", "vinculos", "hostilidad", "contadores", "coste", "plazos", "jugadores", "formacion")


def _traducida(dato: Any, frases: Frases, *, es_texto: bool = False) -> Any:
    """A view's data, with the content's names and texts as the narration has them."""
    if isinstance(dato, list):
        return [_traducida(uno, frases, es_texto=es_texto) for uno in dato]
    if not isinstance(dato, dict):
        return frases.contenido(dato) if es_texto and isinstance(dato, str) else dato
    return {
        clave: uno
        if clave in _POR_ID and not es_texto
        else _traducida(
            uno,
            frases,
            es_texto=es_texto or clave in _CON_TEXTO or (clave in ("detalles", "estados") and isinstance(uno, dict)),
        )
        for clave, uno in dato.items()
    }


def vista(juego: Juego | Mesa, *, narrador: bool = False, idioma: str = "es", textos: Textos = VACIO) -> tipos.Vista:
    """Describe a game as plain data, ready for JSON, with only what its players may know.

    ``idioma`` and ``textos`` translate the content's names and texts, as in `narrar`. Ids never change.

    :param juego: A game, or a `Partida`. With a `Partida`, the key ``mesa`` says who plays and who is awaited.
    :param narrador: Whether to include the Narrador's secrets.
    :raises ValorInvalido: If the language or a key of ``textos`` is unknown.

    >>> datos = vista(montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=5)]))
    >>> [(personaje["nombre"], personaje["pv"]) for personaje in datos["personajes"]]
    [('Paco', 9), ('Ogro', 5)]
    """
    datos = a_llano(mirar(juego, narrador=narrador))
    traducir = idioma != "es" or textos
    return cast("tipos.Vista", _traducida(datos, Frases(posicion_de(juego), idioma, textos)) if traducir else datos)


def vista_de_eventos(
    juego: Fuente, eventos: Iterable[Evento], *, narrador: bool = False, idioma: str = "es", textos: Textos = VACIO
) -> list[tipos.Evento]:
    """Describe some events as plain data, ready for JSON, with only what the players may know.

    Each event has the name of its class under ``evento``, its fields, and the ``nombres`` of the characters in it. Each
    of the ``partes`` that add up to a check or to damage has the ``nombre`` of its source. ``idioma`` and ``textos``
    are as in `vista`.

    :param juego: The game or the `Partida` after those events, or anything else that `narrar` takes in its place.
    :param narrador: Whether to include the Narrador's secrets.
    :raises ValorInvalido: If the language or a key of ``textos`` is unknown.

    >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)])
    >>> juego, sucesos = aplicar(juego, "mover paco vanguardia-enemiga", DadosFijos([]))
    >>> [(uno["evento"], uno["hasta"], uno["nombres"]) for uno in vista_de_eventos(juego, sucesos)]
    [('Movido', 'vanguardia-enemiga', {'paco': 'Paco'})]
    """
    frases = Frases(posicion := escena_de(juego), idioma, textos)
    vistos = []
    for evento in para(posicion, eventos, narrador=narrador):
        datos = {"evento": type(evento).__name__, **_datos(posicion, evento, narrador)}
        datos = _traducida(datos, frases) if idioma != "es" or textos else datos
        for parte in datos.get("prueba", datos).get("partes") or ():
            parte["nombre"] = frases.fuente(parte["fuente"], datos.get("actor"), datos.get("objetivo"))
        nombres = _nombres(posicion, evento).items()
        datos["nombres"] = {id: nombre if idioma == "es" and not textos else frases.quien(id) for id, nombre in nombres}
        vistos.append(cast("tipos.Evento", datos))
    return vistos


def _datos(juego: Juego, evento: Evento, narrador: bool) -> dict[str, Any]:
    datos: dict[str, Any] = a_llano(evento)
    datos.get("prueba", datos).update(dict.fromkeys(cifras_veladas(juego, evento, narrador=narrador)))
    return datos


def _nombres(juego: Juego, evento: Evento) -> dict[str, str]:
    ids = (
        *(getattr(evento, campo, None) for campo in ("actor", "objetivo", "hacia")),
        *getattr(evento, "monstruos", ()),
    )
    return {id: juego.nombre_de(id) for id in ids if id is not None and (id in juego or id in juego.ausentes)}
