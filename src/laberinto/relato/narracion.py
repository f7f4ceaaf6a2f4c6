"""Events as text."""

from collections.abc import Iterable, Iterator

from .. import eventos as ev
from ..base.valores import VACIO
from ..errores import ValorInvalido
from ..eventos import Evento
from .cuentas import con_nota
from .formatos import formato_de, linea, partir
from .frases import Frases, Textos
from .fuente import Fuente, escena_de
from .hilo import hilar
from .huecos import huecos_de
from .pantalla import cifras_veladas, para
from .variantes import claves_de, matices_de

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
DETALLES = ("completo", "breve")


def narrar(
    juego: Fuente,
    eventos: Iterable[Evento],
    *,
    idioma: str = "es",
    formato: str = "texto",
    narrador: bool = False,
    textos: Textos = VACIO,
    detalle: str = "completo",
) -> str:
    """Tell some events in words, a line at a time.

    Events given together are told together: a roll goes in brackets after what it decided, and a cure that heals
    nothing is left out. An event whose text you have reworded always keeps a line of its own.

    :param juego: The game, or the `Partida`, after those events. If they come from no game, as those of `afectar_corte`
        do, give the court or the characters in them, or None.
    :param idioma: ``es`` or ``en``.
    :param formato: Where the text will be shown: ``texto``, ``markdown``, ``discord``, ``telegram`` (in its HTML mode)
        or ``html``.
    :param narrador: Whether the text is for the Narrador. Only then are secrets told.
    :param textos: Your own wording, by the keys of `~laberinto.textos`. An empty text drops its line.
    :param detalle: ``completo``, or ``breve`` to leave out the dice and the turns.
    :raises ValorInvalido: If the language, the format, the level of detail or a key of ``textos`` is unknown.

    >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)])
    >>> juego, sucesos = aplicar(juego, "mover paco vanguardia-enemiga", DadosFijos([]))
    >>> print(narrar(juego, sucesos, idioma="en"))
    Paco moves to the enemy vanguard.
    """
    formato_de(formato)
    return "\n".join(
        linea(texto, formato, titulo=titulo)
        for texto, titulo in _lineas(juego, eventos, idioma, narrador, textos, detalle)
    )


def narrar_en_partes(
    juego: Fuente,
    eventos: Iterable[Evento],
    limite: int = 2000,
    *,
    idioma: str = "es",
    formato: str = "texto",
    narrador: bool = False,
    textos: Textos = VACIO,
    detalle: str = "completo",
) -> tuple[str, ...]:
    """Tell some events as `narrar` does, split into messages that fit a chat's limit on length.

    A message holds as many whole lines as fit, and its markup is complete. The other arguments are those of `narrar`.

    :param limite: The most characters in a message, counted in UTF-16 units as Discord and Telegram count them.
    :raises ValorInvalido: If ``limite`` is under 40, or as `narrar` does.

    >>> sucesos = [eventos.Dicho("Algo gotea en la oscuridad."), eventos.Dicho("Una puerta se cierra.")]
    >>> narrar_en_partes(None, sucesos, 40)
    ('Algo gotea en la oscuridad.', 'Una puerta se cierra.')
    """
    return partir(_lineas(juego, eventos, idioma, narrador, textos, detalle), formato, limite)


def _lineas(
    mesa: Fuente, eventos: Iterable[Evento], idioma: str, narrador: bool, textos: Textos, detalle: str
) -> Iterator[tuple[str, bool]]:
    if detalle not in DETALLES:
        raise ValorInvalido("no-es-opcion", valor=detalle, opciones=DETALLES)
    frases = Frases(juego := escena_de(mesa), idioma, textos)

    def claves(evento: Evento) -> Iterator[str]:
        # These sections reword an event, or one variant of it. Each wins over those after it.
        secciones = ["velado"] * ("pv" in cifras_veladas(juego, evento, narrador=narrador))
        secciones += ["breve"] * (detalle == "breve")
        for clave in claves_de(juego, frases, evento):
            nombres = clave.removeprefix("evento."), type(evento).__name__
            otras = (f"{seccion}.{nombre}" for nombre in nombres for seccion in secciones)
            yield next((otra for otra in otras if frases.buscar(otra) is not None), clave)

    def es_nuestro(evento: Evento) -> bool:
        return not any(map(frases.es_ajeno, claves(evento)))

    for pasaje in hilar(list(para(juego, eventos, narrador=narrador)), es_nuestro):
        evento, veladas = pasaje.evento, cifras_veladas(juego, pasaje.evento, narrador=narrador)
        huecos, matices = huecos_de(juego, frases, pasaje, veladas), matices_de(juego, pasaje)
        for lugar, clave in enumerate(claves(evento)):
            if texto := frases(frases.matizar(clave, matices), **huecos).strip():
                if lugar == 0 and detalle == "completo" and es_nuestro(evento):
                    texto = con_nota(frases, texto, pasaje, veladas)
                yield frases.con_mayuscula(texto), lugar == 0 and isinstance(evento, _TITULOS)
