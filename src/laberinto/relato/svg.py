"""SVG markup for the two pictures. It has no script, style sheet or outside reference."""

from functools import partial
from itertools import accumulate
from typing import NamedTuple
from unicodedata import combining

from .formatos import en_una_linea, escapar

_FONDO, _ZONA_OSCURA, _ZONA_CON_LUZ, _LINEA = "#17151f", "#1f1c2a", "#3b3429", "#6d6680"
_TINTA, _TENUE, _ORO, _VERDE = "#f3ead7", "#b3acc2", "#f0c05a", "#8fd694"
_AZUL, _AZUL_CLARO, _ROJO, _ROJO_CLARO, _GRIS = "#2b5486", "#8db8ea", "#82352e", "#f2a79c", "#34303f"

_ZONA, _FICHA, _SALA = 144, 132, 168  # widths
_RENGLON = 14


class Ficha(NamedTuple):
    nombre: str
    pv: int
    pv_max: int
    de_la_corte: bool
    marcas: list[str]
    apagada: bool
    activa: bool


class Columna(NamedTuple):
    lado: str
    nombre: str
    con_luz: bool
    fichas: list[Ficha]
    trampas: list[str]


class Nodo(NamedTuple):
    id: str
    nombre: str
    notas: list[str]
    explorada: bool
    actual: bool
    mapa: str | None
    vecinas: tuple[str, ...]


def _etiqueta(nombre: str, dentro: str = "", /, **atributos: object) -> str:
    pares = "".join(f' {clave.replace("_", "-")}="{valor}"' for clave, valor in atributos.items())
    return f"<{nombre}{pares}>{dentro}</{nombre}>"


def _ancho(texto: str, tamano: int) -> float:
    """A generous guess: the font is the viewer's, and SVG neither wraps nor cuts text."""

    def em(letra: str) -> float:
        if letra in " .,:;·'iíjlI":
            return 0.33
        if letra in "ftr-/()":
            return 0.44
        if letra in "mwMW@%…" or letra >= "\u2e80":
            return 1.15 if letra > "\uffff" else 1.0
        return 0 if combining(letra) else 0.76 if letra.isupper() else 0.63

    return tamano * sum(map(em, texto))


def _caben(texto: str, ancho: float, tamano: int) -> int:
    return sum(hasta <= ancho for hasta in accumulate(_ancho(letra, tamano) for letra in texto[:200]))


def _renglones(texto: str, ancho: float, tamano: int, maximo: int = 1) -> list[str]:
    """Lines that fit. The last is cut if it must be, but keeps the number that tells two monsters apart."""
    texto = en_una_linea(texto)
    if not texto or (corte := _caben(texto, ancho, tamano)) == len(texto):
        return [texto] if texto else []
    if maximo > 1:
        espacios = [n for n in range(1, corte + 1) if texto[n] == " " and not texto[n + 1 : n + 2].isdecimal()]
        corte = max(espacios, default=corte)  # a number stays with the word before it
        return [texto[:corte], *_renglones(texto[corte:], ancho, tamano, maximo - 1)]
    numero = texto.rpartition(" ")[2]
    final = f"… {numero}" if numero.isdecimal() and len(numero) < 4 else "…"
    return [texto[: _caben(texto, ancho - _ancho(final, tamano), tamano)].rstrip() + final]


def _texto(x: float, y: float, renglones: list[str], tamano: int, color: str = _TINTA, **atributos: object) -> str:
    atributos = {"font_size": tamano, "fill": color, "text_anchor": "middle", **atributos}
    return "".join(
        _etiqueta("text", escapar(renglon, "html"), x=x, y=y + _RENGLON * n, **atributos)
        for n, renglon in enumerate(renglones)
    )


def _titulo(*partes: str) -> str:
    return _etiqueta("title", escapar(" · ".join(partes), "html"))


def _lienzo(ancho: int, alto: int, titulo: str, partes: list[str]) -> str:
    fondo = _etiqueta("rect", width=ancho, height=alto, rx=12, fill=_FONDO)
    medidas = {"viewBox": f"0 0 {ancho} {alto}", "width": ancho, "height": alto}
    dentro = "\n".join([_titulo(titulo), fondo, *partes])
    return _etiqueta(
        "svg", dentro, xmlns="http://www.w3.org/2000/svg", role="img", font_family="system-ui, sans-serif", **medidas
    )


# The battlefield.


def _ficha(x: int, y: int, ficha: Ficha) -> tuple[str, int]:
    """A token, and its height: it grows with its name and its marks."""
    nombre = _renglones(ficha.nombre, _FICHA - 16, 13, 2)  # measured a size up, as it is bold
    marcas = _renglones(", ".join(ficha.marcas), _FICHA - 16, 10, 3)
    puntos, vida = f"{ficha.pv}/{ficha.pv_max}", min(max(ficha.pv, 0) / ficha.pv_max, 1)
    barra, largo = y + 11 + _RENGLON * len(nombre), max(_FICHA - 22 - round(_ancho(puntos, 11)), 0)
    alto = barra - y + 16 + _RENGLON * len(marcas)
    relleno = _GRIS if ficha.pv <= 0 else _AZUL if ficha.de_la_corte else _ROJO
    borde = _ORO if ficha.activa else _AZUL_CLARO if ficha.de_la_corte else _ROJO_CLARO
    trazo = {"stroke_width": 2.5} if ficha.activa else {"stroke_opacity": 0.35}
    opacidad = 0.55 if ficha.apagada and not ficha.activa else 1  # only the ground fades: the text must stay legible
    salud = _VERDE if vida > 0.5 else _ORO if vida > 0.25 else "#ff8a73"
    partes = [
        _titulo(ficha.nombre, puntos, *ficha.marcas),
        _etiqueta(
            "rect",
            x=x,
            y=y,
            width=_FICHA,
            height=alto,
            rx=7,
            fill=relleno,
            fill_opacity=opacidad,
            stroke=borde,
            **trazo,
        ),
        _texto(x + 8, y + 18, nombre, 12, text_anchor="start", font_weight=600),
        _etiqueta("rect", x=x + 8, y=barra, width=largo, height=6, rx=3, fill=_FONDO),
        _etiqueta("rect", x=x + 8, y=barra, width=round(largo * vida, 1), height=6, rx=3, fill=salud),
        _texto(x + _FICHA - 8, barra + 7, [puntos], 11, text_anchor="end"),
        _texto(x + 8, barra + 21, marcas, 10, "#f5d9a0", text_anchor="start"),
    ]
    return _etiqueta("g", "".join(partes)), alto


def _contenido(x: int, columna: Columna) -> tuple[str, int]:
    """What stands in a zone, and how far down it reaches."""
    centro, y = x + _ZONA // 2, 74
    partes = [_texto(centro, 63, _renglones(columna.nombre, _FICHA, 12), 12, _ORO if columna.con_luz else _TENUE)]
    for ficha in columna.fichas:
        dibujo, alto = _ficha(x + 6, y, ficha)
        partes.append(dibujo)
        y += alto + 6
    for trampa in columna.trampas:
        renglones = _renglones(trampa, _FICHA - 12, 10, 2)
        alto = 8 + _RENGLON * len(renglones)
        marco = _etiqueta(
            "rect", x=x + 6, y=y, width=_FICHA, height=alto, rx=7, fill=_FONDO, stroke=_ROJO_CLARO, stroke_dasharray=3
        )
        partes.append(_etiqueta("g", _titulo(trampa) + marco + _texto(centro, y + 15, renglones, 10, _ROJO_CLARO)))
        y += alto + 6
    return "".join(partes), y


def campo(titulo: str, columnas: list[Columna], a_oscuras: str) -> str:
    sitios = [10 + (_ZONA + 4) * lugar + 8 * (lugar > 2) for lugar in range(len(columnas))]
    contenidos = [_contenido(x, columna) for x, columna in zip(sitios, columnas, strict=True)]
    alto = 32 + max(168, *(hasta for _, hasta in contenidos))
    partes = [
        _texto(456, 27, _renglones(titulo, 280, 17), 15, font_weight=600),
        _etiqueta("path", d=f"M456 46 V{alto - 14}", stroke=_LINEA, stroke_dasharray="2 5"),
    ]
    for lugar, color in ((1, _AZUL_CLARO), (4, _ROJO_CLARO)):
        lado = _renglones(columnas[lugar].lado.upper(), _ZONA, 11)
        partes.append(_texto(sitios[lugar] + _ZONA // 2, 27, lado, 11, color, letter_spacing=2))
    for x, columna, (contenido, _) in zip(sitios, columnas, contenidos, strict=True):
        relleno = _ZONA_CON_LUZ if columna.con_luz else _ZONA_OSCURA
        partes += [_etiqueta("rect", x=x, y=42, width=_ZONA, height=alto - 52, rx=8, fill=relleno), contenido]
        if not columna.con_luz:
            nota = _renglones(a_oscuras, _FICHA, 10)
            partes.append(_texto(x + _ZONA // 2, alto - 19, nota, 10, _TENUE, font_style="italic"))
    return _lienzo(912, alto, titulo, partes)


# The map.


class _Caja(NamedTuple):
    """Where a room is drawn: its centre, and the height of its row."""

    x: float
    y: float
    alto: int


def _rotulos(nodo: Nodo) -> tuple[list[str], list[str]]:
    notas: list[str] = []
    for nota in nodo.notas:
        if notas and _ancho(juntas := f"{notas[-1]} · {nota}", 10) <= _SALA - 12:
            notas[-1] = juntas
        else:
            notas += _renglones(nota, _SALA - 12, 10)
    return _renglones(nodo.nombre, _SALA - 16, 13, 2), notas


def _bajo_sus_vecinas(nodo: Nodo, colocados: list[tuple[Nodo, _Caja]]) -> float:
    """Where a room would best go across the page. In this order, few corridors cross."""
    sitios = [caja.x for otro, caja in colocados if otro.id in nodo.vecinas or nodo.id in otro.vecinas]
    return sum(sitios) / max(len(sitios), 1)


def _corredor(a: _Caja, b: _Caja, *, entre_mapas: bool) -> str:
    a, b = (a, b) if a.y <= b.y else (b, a)
    salida, llegada = a.y + a.alto / 2, b.y - b.alto / 2
    if a.y != b.y:
        medio = (salida + llegada) / 2
        ruta = f"M{a.x} {salida} C{a.x} {medio} {b.x} {medio} {b.x} {llegada}"
    elif abs(a.x - b.x) < 2 * _SALA:
        ruta = f"M{a.x} {a.y} H{b.x}"
    else:  # it dips, so as not to run behind the rooms in between
        ruta = f"M{a.x} {salida} C{a.x} {salida + 22} {b.x} {salida + 22} {b.x} {salida}"
    trazo = {"stroke": _ORO, "stroke_dasharray": "1 6"} if entre_mapas else {"stroke": _LINEA}
    return _etiqueta("path", d=ruta, fill="none", stroke_width=3, stroke_linecap="round", **trazo)


def _sala(caja: _Caja, nodo: Nodo) -> str:
    estilo: dict[str, object] = {"fill": _ZONA_OSCURA, "stroke": _LINEA, "stroke_dasharray": "4 3"}
    if nodo.actual:
        estilo = {"fill": _AZUL, "stroke": _ORO, "stroke_width": 2.5}
    elif nodo.explorada:
        estilo = {"fill": _ZONA_CON_LUZ, "stroke": "#75654a"}
    nombre, notas = _rotulos(nodo)
    y = caja.y + 11 - _RENGLON * len(nombre + notas) / 2
    partes = [
        _titulo(nodo.nombre, *nodo.notas),
        _etiqueta(
            "rect", x=caja.x - _SALA / 2, y=caja.y - caja.alto / 2, width=_SALA, height=caja.alto, rx=8, **estilo
        ),
        _texto(caja.x, y, nombre, 12, _TINTA if nodo.explorada else _TENUE, font_weight=600),
        _texto(caja.x, y + _RENGLON * len(nombre), notas, 10, _TINTA if nodo.actual else _TENUE),
    ]
    return _etiqueta("g", "".join(partes))


def mapa(titulo: str, reloj: str, niveles: list[list[Nodo]]) -> str:
    paso = _SALA + 20
    ancho, y = max(400, 12 + paso * max(map(len, niveles))), 64
    nodos = {nodo.id: nodo for nivel in niveles for nodo in nivel}
    cajas: dict[str, _Caja] = {}
    for nivel, anterior in zip(niveles, [[], *niveles], strict=False):
        encima = [(nodo, cajas[nodo.id]) for nodo in anterior]
        alto = 14 + _RENGLON * max(2, *(len(nombre + notas) for nombre, notas in map(_rotulos, nivel)))
        for lugar, nodo in enumerate(sorted(nivel, key=partial(_bajo_sus_vecinas, colocados=encima))):
            cajas[nodo.id] = _Caja(ancho / 2 + paso * (lugar - (len(nivel) - 1) / 2), y + alto / 2, alto)
        y += alto + 20 + 6 * min(len(nivel), 5)  # a wide row has more corridors to tell apart
    partes = [
        _texto(ancho / 2, 28, _renglones(titulo, ancho - 24, 17), 15, font_weight=600),
        _texto(ancho / 2, 47, _renglones(reloj, ancho - 24, 11), 11, _TENUE),
    ]
    for a, b in sorted({(min(id, otra), max(id, otra)) for id, nodo in nodos.items() for otra in nodo.vecinas}):
        partes.append(_corredor(cajas[a], cajas[b], entre_mapas=len({nodos[a].mapa, nodos[b].mapa} - {None}) > 1))
    return _lienzo(ancho, y - 6, titulo, partes + [_sala(cajas[id], nodo) for id, nodo in nodos.items()])
