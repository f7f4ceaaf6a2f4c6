"""Which of the catalogue's texts tell of an event."""

from .. import eventos as ev
from ..base.campos import legible
from ..eventos import Evento
from ..modelo.juego import Juego
from .frases import Frases
from .hilo import Pasaje

_CON_FRASE = ("dano", "curacion", "cantidad", "blanco")  # rolls that have a sentence of their own


def claves_de(juego: Juego, frases: Frases, evento: Evento) -> list[str]:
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
        case ev.HabilidadGanada() | ev.HabilidadPerdida():
            variantes = ["sellada" if evento.sellada else ""]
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
        case ev.CorredorCambiado():
            variantes = ["secreto" if evento.secreto else "abierto" if evento.abierto else "cerrado"]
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


def son_rivales(juego: Juego, uno: str, otro: str) -> bool:
    miembros = {p.id for p in juego.corte}
    return (uno in miembros) is not (otro in miembros)


def matices_de(juego: Juego, pasaje: Pasaje) -> list[str]:
    """What may follow a key's ``+``, for a text that fits this passage better than the plain one. The best is first."""
    if len(pasaje.eventos) > 1:
        return ["varios"]
    match evento := pasaje.evento:
        case ev.EstadoGanado(estado=id) | ev.EstadoPerdido(estado=id) | ev.Danado(causa=id):
            estado = juego.catalogo.estados.get(id)
            return [id] if estado and estado.nombre == legible(id) else []  # a renamed one is told by its name
        case ev.Consultado() if pasaje.tiradas and evento.texto:
            return [evento.tabla, "con-tirada"]
        case ev.Tirado():
            return [evento.motivo]
        case ev.Probado():
            return [f"{evento.tipo}-{'exito' if evento.prueba.exito else 'fallo'}", evento.tipo]
        case ev.Averiguado(texto="") if isinstance(pasaje.siguiente, ev.TrampaDescubierta | ev.CorredorCambiado):
            return ["con-hallazgo"]
        case ev.Averiguado() | ev.TrampaDesarmada() if isinstance(pasaje.anterior, ev.Probado | ev.RecursoCambiado):
            return ["tras-la-prueba"]
        case ev.Usado() if son_rivales(juego, evento.actor, evento.objetivo):
            return ["rival"]
        case ev.TrampaDisparada() if evento.camino_de:
            return ["de-camino"]
        case ev.Preguntado(objetivo=id) if id in juego:
            return ["reaccion"] * any(reaccion.nombre == evento.texto for reaccion in juego.reacciones_de(id))
        case ev.Intervenido():
            return evento.accion.split()[:1]
    return []
