"""Events as text."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from attrs import asdict

from .. import eventos as ev
from ..base.campos import a_tupla_de, exigir_tipo
from ..base.plazo import Plazo
from ..base.valores import VACIO
from ..base.vocabulario import Audiencia, Lugar, TipoDePrueba
from ..dados.expresion import a_expresion
from ..eventos import Evento
from ..fichas.prueba import Prueba
from ..juego.nombres import nombre_de_sala
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from .formatos import formato_de, linea, partir
from .frases import Frases, Textos
from .fuente import Mesa, posicion_de

_TITULOS = (
    ev.ExpedicionIniciada,
    ev.SalaDescubierta,
    ev.SalaRevisitada,
    ev.CombateIniciado,
    ev.RondaIniciada,
    ev.CombateTerminado,
    ev.ObjetivoCumplido,
    ev.ExpedicionTerminada,
)
_CON_FRASE = ("dano", "curacion", "cantidad", "blanco")  # rolls that have a sentence of their own
_TERMINOS = {
    "desde": "zona",
    "hasta": "zona",
    "zona": "zona",
    "tipo": "prueba",
    "motivo": "motivo",
    "tabla": "tabla",
    "atributo": "atributo",
    "actitud": "actitud",
    "recurso": "recurso",
}


def narrar(
    juego: Juego | Mesa,
    eventos: Iterable[Evento],
    *,
    idioma: str = "es",
    formato: str = "texto",
    narrador: bool = False,
    textos: Textos = VACIO,
) -> str:
    """Tell what happened, a line at a time. ``juego`` is the game, or the table, after those events.

    ``formato`` is ``texto``, ``discord``, ``telegram`` (for its HTML mode) or ``html``. Secrets
    are told only if ``narrador``. ``textos`` rewords any of `~laberinto.textos`; an empty text drops its line.
    """
    formato_de(formato)
    return "\n".join(
        linea(texto, formato, titulo=titulo) for texto, titulo in _lineas(juego, eventos, idioma, narrador, textos)
    )


def narrar_en_partes(
    juego: Juego | Mesa,
    eventos: Iterable[Evento],
    limite: int = 2000,
    *,
    idioma: str = "es",
    formato: str = "texto",
    narrador: bool = False,
    textos: Textos = VACIO,
) -> tuple[str, ...]:
    """`narrar`, split into messages of at most ``limite`` characters, each well formed on its own."""
    return partir(_lineas(juego, eventos, idioma, narrador, textos), formato, limite)


def para(eventos: Iterable[Evento], *, narrador: bool) -> Iterator[Evento]:
    exigir_tipo("narrador", narrador, bool)
    return (
        evento for evento in a_tupla_de("eventos", eventos, Evento) if narrador or evento.audiencia is Audiencia.TODOS
    )


def _lineas(
    mesa: Juego | Mesa, eventos: Iterable[Evento], idioma: str, narrador: bool, textos: Textos
) -> Iterator[tuple[str, bool]]:
    frases = Frases(juego := posicion_de(mesa, al_dia=True), idioma, textos)
    for evento in para(eventos, narrador=narrador):
        datos = _datos(juego, frases, evento)
        for lugar, clave in enumerate(_claves(juego, frases, evento)):
            if texto := frases(clave, **datos).strip():
                yield frases.con_mayuscula(texto), lugar == 0 and isinstance(evento, _TITULOS)


def cuenta(frases: Frases, prueba: Prueba) -> str:
    """``4+5+3 = 12 contra 8``."""
    dados = list(prueba.dados)
    orden = sorted(dados)
    sobran = orden[:-2] if sum(orden[-2:]) + prueba.modificador == prueba.total else orden[2:]
    for cara in sobran:
        dados.remove(cara)
    suma = "+".join(map(str, dados)) + (f"{prueba.modificador:+}" if prueba.modificador else "")
    texto = frases("tirada.contra", suma=suma, total=prueba.total, dificultad=prueba.dificultad)
    return texto + (frases("tirada.descartes", dados=frases.lista(map(str, sobran))) if sobran else "")


def _tirada(frases: Frases, tirado: ev.Tirado) -> str:
    """``1d6 = 4``, ``2d6 (5+1) = 6``, or with any other arithmetic ``1d6+2 = 6 (dado: 4)``."""
    caras = [str(cara) for cara in tirado.dados]
    if not caras or (tirado.expresion.isalnum() and sum(tirado.dados) == tirado.total):
        forma = "suma" if len(caras) > 1 else "simple"
    else:  # the names of figures are for authors, not for players
        forma = ("con-cifras" if a_expresion(tirado.expresion)._cifras else "compuesta") + "-1" * (len(caras) == 1)
    return frases(
        f"tirada.{forma}", expresion=tirado.expresion, total=tirado.total, suma="+".join(caras), dados=", ".join(caras)
    )


def _plazo(frases: Frases, plazo: Plazo) -> str:
    return frases(f"plazo.{plazo.unidad}{'-1' * (plazo.cantidad == 1)}", cantidad=plazo.cantidad)


def _sala(juego: Juego, frases: Frases, id: str) -> str:
    return frases.contenido(nombre_de_sala(juego, id)) if isinstance(juego, Expedicion) else id


def _datos(juego: Juego, frases: Frases, evento: Evento) -> dict[str, Any]:
    """An event's fields, as words."""
    datos: dict[str, Any] = asdict(evento, recurse=False)
    salas = partial(_sala, juego, frases)
    for campo, valor in datos.items():
        if campo in ("actor", "objetivo", "hacia", "bando"):
            datos[campo] = frases.quien(valor)
        elif campo in _TERMINOS and valor:
            datos[campo] = frases.termino(_TERMINOS[campo], valor)
        elif isinstance(valor, str):
            datos[campo] = frases.contenido(valor)
        elif isinstance(valor, tuple) and campo != "dados":
            de_monstruos = frases.quien if isinstance(evento, ev.Avistado) else frases.contenido
            nombrar = salas if campo in ("corredores", "salidas") else de_monstruos
            datos[campo] = frases.lista(map(nombrar, valor))
    match evento:
        case ev.Tirado():
            datos["cuenta"] = _tirada(frases, evento)
            datos["motivo"] = frases.motivo(evento.motivo)
        case ev.Lanzado():
            datos["cuenta"] = cuenta(frases, evento.prueba)
        case ev.Probado(prueba=prueba):
            resultado = (
                "critico" if prueba.critico else "pifia" if prueba.pifia else "exito" if prueba.exito else "fallo"
            )
            datos["cuenta"] = cuenta(frases, prueba)
            datos["tipo"] = datos["atributo" if evento.tipo is TipoDePrueba.EFECTO else "tipo"]
            datos["resultado"] = frases(f"{'golpe' if isinstance(evento, ev.Atacado) else 'resultado'}.{resultado}")
        case ev.EstadoGanado() | ev.EstadoPerdido() | ev.EstadoRepetido() if evento.estado in juego.catalogo.estados:
            datos["estado"] = frases.contenido(juego.catalogo.estados[evento.estado].nombre)
        case ev.Danado() if evento.causa in juego.catalogo.estados:
            datos["causa"] = frases.contenido(juego.catalogo.estados[evento.causa].nombre)
        case ev.RecursoCambiado():
            datos["cantidad"], datos["objetivo"] = abs(evento.cambio), frases.quien(evento.objetivo or "corte")
            datos["recurso"] = frases.recurso(evento.recurso, abs(evento.cambio))
        case ev.PrecioPedido():
            datos["recurso"] = frases.recurso(evento.recurso, evento.cantidad)
        case ev.Desahuciado():
            datos["plazo"] = _plazo(frases, evento.plazo)
        case ev.Apoyado():
            datos["cantidad"] = f"{evento.cantidad:+}"
        case ev.Maniobrado():
            datos["verbo"] = frases.buscar(evento.verbo) or evento.verbo.replace("-", " ")
        case ev.Averiguado():
            nombre = frases.contenido(juego.areas().get(evento.area, evento.area))
            generica = evento.area in ("sala", "corredores")
            datos["area"] = frases(f"area.{evento.area if generica else 'objeto'}", nombre=nombre)
        case ev.Consultado():
            datos["modificador"] = f"{evento.modificador:+}"
        case ev.SalaRevelada():
            datos["sala"] = salas(evento.sala)
        case ev.TrampaDescubierta(lugar=Lugar.OBJETO):
            datos["en"] = frases.contenido(juego.areas().get(evento.en or "") or evento.en or "")
        case ev.TrampaDescubierta(lugar=Lugar.CORREDOR):
            datos["en"] = salas(evento.en or "")
        case ev.TrampaDescubierta():
            datos["en"] = frases.termino("zona", evento.en or "")
    return datos


def _claves(juego: Juego, frases: Frases, evento: Evento) -> list[str]:
    """The texts that tell of an event: its own name, or variants of it."""
    nombre = type(evento).__name__
    variantes: list[str | None]
    match evento:
        case ev.Anunciado():
            return [evento.clave if frases.buscar(evento.clave) is not None else "evento.Anunciado"]
        case ev.Tirado():
            variantes = [evento.motivo if evento.motivo in _CON_FRASE else "" if evento.actor else "narrador"]
        case ev.Atacado():
            variantes = ["contenido" if evento.contenido else ""]
        case ev.Danado() if evento.cantidad and evento.causa in juego.catalogo.estados:  # no other line says why
            variantes = ["estado"]
        case ev.Danado() | ev.Curado():
            variantes = ["" if evento.cantidad else "nada"]
        case ev.Movido():
            variantes = ["" if evento.voluntario else "forzado"]
        case ev.FilasRotas():
            variantes = ["" if evento.abierto else "en-vano"]
        case ev.Consultado():
            variantes = ["modificado" if evento.modificador else ""]
        case ev.RecursoCambiado(gastado=True):
            variantes = ["gasta"]
        case ev.RecursoCambiado():
            de_que = "-hacia" if evento.hacia else "-objeto" if evento.objeto else ""
            variantes = [("gana" if evento.cambio > 0 else "pierde") + de_que if evento.cambio else None]
        case ev.ObjetoPerdido():
            variantes = ["roto" if evento.roto else ""]
        case ev.Usado() | ev.Maniobrado():
            variantes = ["solo" if evento.objetivo in (None, evento.actor) else ""]
        case ev.Apoyado():
            variantes = ["" if evento.actor else "solo"]
        case ev.PrecioPedido():
            variantes = ["" if evento.alcanza else "de-mas"]
        case ev.Respondido():
            variantes = ["" if evento.texto else evento.clave]
        case ev.Averiguado():
            variantes = ["" if evento.texto else "nada"]
        case ev.TrampaDescubierta():
            variantes = [evento.lugar]
        case ev.TurnoIniciado():
            variantes = [evento.bando]
        case ev.CombateIniciado():
            variantes = ["", *(f"sorpresa-{bando}" for bando in evento.sorprendidos)]
        case ev.CombateTerminado():
            variantes = [f"gana-{evento.ganador}" if evento.ganador else f"huye-{evento.huido}" if evento.huido else ""]
        case ev.ExpedicionIniciada():
            variantes = ["" if evento.nombre else "sin-nombre", "descripcion"]
        case ev.SalaDescubierta():
            variantes = [
                "",
                "descripcion",
                *(parte for parte in ("detalles", "corredores", "salidas") if getattr(evento, parte)),
            ]
        case ev.SalaRevisitada():
            variantes = ["quieta" if evento.quieta else ""]
        case ev.Vigilado():
            variantes = ["encuentro" if evento.encuentro else ""]
        case ev.Avistado():
            variantes = [{None: "sin-distancia", 1: "1"}.get(evento.distancia, "")]
        case ev.Retrocedido():
            variantes = ["" if evento.sala else "fuera"]
        case ev.JefeDerrotado():
            variantes = ["", "region" if evento.region else None]
        case ev.ExpedicionTerminada():
            variantes = ["victoria" if evento.victoria else evento.final, "regiones" if evento.regiones else None]
        case _:
            variantes = [""]
    return [f"evento.{nombre}-{v}" if v else f"evento.{nombre}" for v in variantes if v is not None]
