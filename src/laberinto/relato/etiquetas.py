"""Labels for actions."""

from attrs import fields

from ..acciones import Accion, Maniobrar
from ..base.campos import exigir_tipo
from ..base.valores import VACIO
from ..juego.despacho import motor_de
from ..juego.nombres import candidatos, nombre_de_sala
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from ..notacion.gramatica import partes_de
from .formatos import largo
from .frases import Frases, Textos

MAX_ETIQUETA = 80


def recortar(texto: str, reserva: int = 0) -> str:
    limite = MAX_ETIQUETA - reserva
    if largo(texto) <= limite:
        return texto or "…"
    texto = texto[:limite]
    while largo(texto) >= limite:
        texto = texto[:-1]
    return texto + "…"


def _verbo(frases: Frases, verbo: str) -> str:
    return frases.buscar(f"verbo.{verbo}") or frases.buscar(verbo) or verbo.replace("-", " ").capitalize()


def titulo(juego: Juego, actor: str | None, verbo: str, idioma: str, textos: Textos) -> str:
    frases = Frases(juego, idioma, textos)
    return f"{recortar(frases.quien(actor), 35)}: {_verbo(frases, verbo)}" if actor else _verbo(frases, verbo)


def _dato(juego: Juego, frases: Frases, accion: Accion, nombre: str, forma: str) -> str:
    valor = getattr(accion, nombre)
    if forma in ("zona", "atributo"):
        return frases.termino(forma, valor)
    if forma in ("personaje", "caido"):
        return frases.quien(valor)
    if forma in ("ruta", "sala") and isinstance(juego, Expedicion):
        sala = valor[-1] if forma == "ruta" else valor
        return frases.contenido(nombre_de_sala(juego, sala))
    de_quien = getattr(accion, "objetivo" if nombre == "toma" or forma == "ajeno" else "actor", None)
    nombres = candidatos(juego, forma, {"actor": de_quien}) if de_quien is None or de_quien in juego else {}
    unos = valor if isinstance(valor, tuple) else [str(valor)]
    propios = ("manos", "sala", "corredores")
    return frases.lista(
        frases(f"area.{uno}") if uno in propios and forma != "refugio" else frases.contenido(nombres.get(uno, str(uno)))
        for uno in unos
    )


def etiqueta(juego: Juego, accion: Accion, *, idioma: str = "es", textos: Textos = VACIO) -> str:
    """An action in words, as plain text of 80 characters at most. It leaves out who takes it."""
    motor_de(juego)
    exigir_tipo("accion", accion, Accion)
    frases = Frases(juego, idioma, textos)
    if isinstance(accion, Maniobrar):
        return recortar(
            ": ".join([_verbo(frases, accion.maniobra), *[frases.quien(accion.objetivo)] * bool(accion.objetivo)])
        )
    formas = {p.nombre: p.forma for p in partes_de(type(accion)) if getattr(accion, p.nombre)}
    # A text such as "accion.trocar+da+toma" is for when those optional parts are set.
    partes = "".join(f"+{nombre}" for nombre in ("contenerse", "da", "toma", "objeto", "sala") if nombre in formas)
    clave = next((c for c in (f"accion.{accion.verbo}{partes}", f"accion.{accion.verbo}") if frases.buscar(c)), None)
    if clave is None:
        return recortar(_verbo(frases, accion.verbo))
    datos = {campo.name: "…" for campo in fields(type(accion))}
    datos |= {nombre: recortar(_dato(juego, frases, accion, nombre, forma), 48) for nombre, forma in formas.items()}
    return recortar(frases(clave, **datos))
