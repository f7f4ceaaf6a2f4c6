"""The battlefield and the map, as text or SVG. Both are drawn from a view, so they keep its secrets."""

from collections.abc import Iterator

from ..base.valores import VACIO
from ..base.vocabulario import CORTE, EN_PIE, Zona
from ..errores import ValorInvalido
from ..modelo.juego import Juego
from . import svg
from .frases import Frases, Textos
from .fuente import Mesa, posicion_de
from .vistas import Vista, VistaDeExpedicion, VistaDePersonaje, VistaDeSala, mirar


def _es_svg(formato: str) -> bool:
    if formato not in ("texto", "svg"):
        raise ValorInvalido("no-es-opcion", valor=formato, opciones=("texto", "svg"))
    return formato == "svg"


def _marcas(vista: Vista, frases: Frases, p: VistaDePersonaje) -> list[str]:
    situacion = (
        [frases(f"situacion.{p.situacion}")] if p.situacion is not EN_PIE else [frases("dibujo.exhausto")] * p.exhausto
    )
    estados = [frases.contenido(vista.estados[id]).lower() for id in p.estados]
    return [*[frases("dibujo.agonia")] * bool(p.agonia), *estados, *situacion]


def _columnas(frases: Frases, vista: Vista) -> Iterator[svg.Columna]:
    formacion = vista.expedicion.formacion if vista.expedicion else VACIO
    for lugar, zona in enumerate(Zona):
        fichas = [
            svg.Ficha(
                frases.contenido(p.nombre),
                p.pv,
                p.pv_max,
                de_la_corte=p.bando is CORTE,
                marcas=_marcas(vista, frases, p),
                apagada=p.exhausto,
                activa=p.id == vista.activo,
            )
            for p in vista.personajes
            # Between fights, the court stands in its formation.
            if zona
            is (p.zona or formacion.get(p.id, Zona.VANGUARDIA_CORTE if p.bando is CORTE else Zona.VANGUARDIA_ENEMIGA))
        ]
        trampas = [frases("dibujo.trampa", nombre=frases.contenido(t.nombre)) for t in vista.trampas if t.en == zona]
        con_luz = zona in vista.iluminadas or not any(p.zona for p in vista.personajes)
        lado = frases("dibujo.corte" if lugar < 3 else "dibujo.enemigos")
        yield svg.Columna(lado, frases(f"dibujo.{zona.partition('-')[0]}"), con_luz, fichas, trampas)


def dibujar_campo(
    juego: Juego | Mesa,
    *,
    formato: str = "texto",
    idioma: str = "es",
    narrador: bool = False,
    textos: Textos = VACIO,
) -> str:
    """The six zones and who stands in them, as ``texto`` or ``svg``."""
    vista, frases = mirar(juego, narrador=narrador), Frases(posicion_de(juego), idioma, textos)
    columnas = list(_columnas(frases, vista))
    titulo = frases("dibujo.ronda", ronda=vista.ronda) if vista.ronda else frases("dibujo.campo")
    if _es_svg(formato):
        return svg.campo(titulo, columnas, frases("dibujo.oscura"))
    nombres = [f"{columna.nombre} ({columna.lado.lower()})" for columna in columnas]
    lineas = [titulo]
    for nombre, columna in zip(nombres, columnas, strict=True):
        fichas = [
            f"{f.nombre} ({f.pv}/{f.pv_max})" + f" [{', '.join(f.marcas)}]" * bool(f.marcas) for f in columna.fichas
        ]
        luz = "*" if columna.con_luz else "."
        lineas.append(f"{luz} {nombre:{max(map(len, nombres))}} | {', '.join([*fichas, *columna.trampas])}".rstrip())
    return "\n".join(lineas)


def _notas(frases: Frases, sala: VistaDeSala, expedicion: VistaDeExpedicion) -> list[str]:
    vistos = sala.informe if sala.nombre is None else None
    monstruos, trampas = (len(vistos.monstruos), vistos.trampas) if vistos else (len(sala.monstruos), len(sala.trampas))
    notas = {
        frases("dibujo.aqui"): sala.id == expedicion.sala,
        frases("dibujo.entrada"): sala.entrada,
        frases("dibujo.monstruos", cuantos=monstruos): monstruos > 0,
        frases("dibujo.trampas", cuantas=trampas): trampas > 0,
    }
    return [nota for nota, vale in notas.items() if vale] or [frases("dibujo.sin-explorar")] * (not sala.explorada)


def _niveles(salas: dict[str, VistaDeSala]) -> list[list[str]]:
    """The rooms by how many steps they are from an entrance; those with no known way in come last."""
    vecinas = {id: set(sala.vecinas) for id, sala in salas.items()}
    for id, sala in salas.items():
        for otra in sala.vecinas:
            vecinas[otra].add(id)
    niveles: list[list[str]] = []
    faltan, nivel = dict.fromkeys(salas), [id for id, sala in salas.items() if sala.entrada]
    while faltan:
        niveles.append(nivel := nivel or [next(iter(faltan))])
        for id in nivel:
            del faltan[id]
        nivel = list(dict.fromkeys(otra for id in nivel for otra in sorted(vecinas[id]) if otra in faltan))
    return niveles


def dibujar_mapa(
    juego: Juego | Mesa,
    *,
    formato: str = "texto",
    idioma: str = "es",
    narrador: bool = False,
    textos: Textos = VACIO,
) -> str:
    """The rooms that the court knows of, or all of them for the Narrador, as ``texto`` or ``svg``."""
    frases, expedicion = Frases(posicion_de(juego), idioma, textos), mirar(juego, narrador=narrador).expedicion
    if expedicion is None:
        raise ValorInvalido("solo-en-expedicion")
    salas = {sala.id: sala for sala in expedicion.salas}
    titulo = frases.contenido(expedicion.nombre) or frases("dibujo.mapa")
    reloj = frases("dibujo.reloj", cuartos=expedicion.cuartos, turnos=expedicion.turnos)
    niveles = [
        [
            svg.Nodo(
                id,
                nombre=frases.contenido(s.nombre or id),
                notas=_notas(frases, s, expedicion),
                explorada=s.explorada,
                actual=id == expedicion.sala,
                mapa=s.mapa,
                vecinas=s.vecinas,
            )
            for id in nivel
            for s in [salas[id]]
        ]
        for nivel in _niveles(salas)
    ]
    if _es_svg(formato):
        return svg.mapa(titulo, reloj, niveles)
    lineas = [f"{titulo} ({reloj})"]
    for nodo in (nodo for nivel in niveles for nodo in nivel):
        marca = "@" if nodo.actual else "#" if nodo.explorada else "?"
        notas, vecinas = (
            f" [{', '.join(nodo.notas)}]" * bool(nodo.notas),
            f" -> {', '.join(nodo.vecinas)}" * bool(nodo.vecinas),
        )
        lineas.append(f"{marca} {nodo.nombre}{notas}{vecinas}")
    return "\n".join(lineas)
