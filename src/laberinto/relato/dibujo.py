"""The battlefield, as text or SVG. It is drawn from a view, and so keeps its secrets."""

from collections.abc import Iterator

from ..base.valores import VACIO
from ..base.vocabulario import CORTE, EN_PIE, Zona
from ..errores import ValorInvalido
from ..modelo.juego import Juego
from .frases import Frases, Textos
from .fuente import Mesa, posicion_de
from .pantalla import Salud
from .svg.campo import Columna, Ficha, campo, campo_vertical
from .svg.lienzo import TEMAS, con_tema
from .vistas import Vista, VistaDePersonaje, mirar


def es_svg(formato: str, tema: str) -> bool:
    for valor, opciones in ((formato, ("texto", "svg")), (tema, tuple(TEMAS))):
        if valor not in opciones:
            raise ValorInvalido("no-es-opcion", valor=valor, opciones=opciones)
    return formato == "svg"


def _vida(frases: Frases, p: VistaDePersonaje) -> tuple[str, float]:
    if p.pv is None or p.pv_max is None:
        return frases(f"salud.{p.salud}"), dict(zip(Salud, (1, 0.7, 0.3, 0), strict=True))[p.salud]
    return f"{p.pv}/{p.pv_max}", min(max(p.pv, 0) / p.pv_max, 1)


def _marcas(vista: Vista, frases: Frases, p: VistaDePersonaje) -> list[str]:
    situacion = (
        [frases(f"situacion.{p.situacion}")] if p.situacion is not EN_PIE else [frases("dibujo.exhausto")] * p.exhausto
    )
    estados = [frases.contenido(vista.estados[id]).lower() for id in p.estados]
    return [*[frases("dibujo.agonia")] * bool(p.agonia), *estados, *situacion]


def _columnas(frases: Frases, vista: Vista) -> Iterator[Columna]:
    for lugar, zona in enumerate(Zona):
        fichas = [
            Ficha(
                p.id,
                frases.contenido(p.nombre),
                *_vida(frases, p),
                de_la_corte=p.bando is CORTE,
                marcas=_marcas(vista, frases, p),
                apagada=p.exhausto,
                activa=p.id == vista.activo,
            )
            for p in vista.personajes
            if p.puesto is zona
        ]
        trampas = [frases("dibujo.trampa", nombre=frases.contenido(t.nombre)) for t in vista.trampas if t.en == zona]
        con_luz = zona in vista.iluminadas or not any(p.zona for p in vista.personajes)
        lado = frases("dibujo.corte" if lugar < 3 else "dibujo.enemigos")
        yield Columna(zona, lado, frases(f"dibujo.{zona.partition('-')[0]}"), con_luz, fichas, trampas)


def dibujar_campo(
    juego: Juego | Mesa,
    *,
    formato: str = "texto",
    idioma: str = "es",
    narrador: bool = False,
    textos: Textos = VACIO,
    tema: str = "oscuro",
    vertical: bool = False,
) -> str:
    """Draw the battlefield: its six zones, and who stands in each.

    In text, ``*`` marks a lit zone and ``.`` a dark one. In SVG, each zone has a ``data-zona`` attribute and each
    character a ``data-personaje``. ``idioma`` and ``textos`` are as in `narrar`.

    :param juego: A game, or a `Partida`.
    :param formato: ``texto`` or ``svg``.
    :param narrador: Whether to show secrets, such as hidden traps.
    :param tema: The colours of an SVG: ``oscuro``, or ``claro`` for printing.
    :param vertical: Whether to make the SVG tall and narrow, to fit a phone.
    :raises ValorInvalido: If the format, the theme or the language is unknown.

    >>> print(dibujar_campo(montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)]), idioma="en"))
    Round 1
    . Headquarters (court)   |
    . Rear (court)           |
    . Vanguard (court)       | Paco (9/9)
    . Vanguard (enemies)     | Ogre (9/9)
    . Rear (enemies)         |
    . Headquarters (enemies) |
    """
    vista, frases = mirar(juego, narrador=narrador), Frases(posicion_de(juego), idioma, textos)
    columnas = list(_columnas(frases, vista))
    titulo = frases("dibujo.ronda", ronda=vista.ronda) if vista.ronda else frases("dibujo.campo")
    if es_svg(formato, tema):
        return con_tema((campo_vertical if vertical else campo)(titulo, columnas, frases("dibujo.oscura")), tema)
    nombres = [f"{columna.nombre} ({columna.lado.lower()})" for columna in columnas]
    lineas = [titulo]
    for nombre, columna in zip(nombres, columnas, strict=True):
        fichas = [f"{f.nombre} ({f.puntos})" + f" [{', '.join(f.marcas)}]" * bool(f.marcas) for f in columna.fichas]
        luz = "*" if columna.con_luz else "."
        lineas.append(f"{luz} {nombre:{max(map(len, nombres))}} | {', '.join([*fichas, *columna.trampas])}".rstrip())
    return "\n".join(lineas)
