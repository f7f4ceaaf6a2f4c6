"""SVG markup for the two pictures. It has no script, style sheet or outside reference."""

from __future__ import annotations

from typing import NamedTuple

from .formatos import escapar

_FONDO, _ZONA_OSCURA, _ZONA_CON_LUZ = "#17151f", "#211e2c", "#4a4030"
_TINTA, _TENUE, _ORO, _AZUL, _ROJO = "#f3ead7", "#a9a2b8", "#f0c05a", "#2f5f96", "#93392f"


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


def _texto(
    x: float, y: float, texto: str, cabe: int, tamano: int = 12, color: str = _TINTA, **atributos: object
) -> str:
    corto = texto if len(texto) <= cabe else texto[: cabe - 1] + "…"
    return _etiqueta("text", escapar(corto, "html"), x=x, y=y, font_size=tamano, fill=color, **atributos)


def _titulo(*partes: str) -> str:
    return _etiqueta("title", escapar(" · ".join(partes), "html"))


def _lienzo(ancho: int, alto: int, titulo: str, partes: list[str]) -> str:
    fondo = _etiqueta("rect", width=ancho, height=alto, rx=12, fill=_FONDO)
    medidas = {"viewBox": f"0 0 {ancho} {alto}", "width": ancho, "height": alto}
    dentro = "\n".join([_titulo(titulo), fondo, *partes])
    return _etiqueta(
        "svg", dentro, xmlns="http://www.w3.org/2000/svg", role="img", font_family="system-ui, sans-serif", **medidas
    )


def _ficha(x: int, y: int, ficha: Ficha) -> str:
    vida = max(ficha.pv, 0) / ficha.pv_max
    color = "#8fd694" if vida > 0.5 else _ORO if vida > 0.25 else "#ff8a73"
    borde = {"stroke": _ORO, "stroke_width": 2} if ficha.activa else {}
    partes = [
        _titulo(ficha.nombre, f"{ficha.pv}/{ficha.pv_max}", *ficha.marcas),
        _etiqueta("rect", x=x, y=y, width=132, height=52, rx=7, fill=_AZUL if ficha.de_la_corte else _ROJO, **borde),
        _texto(x + 8, y + 17, ficha.nombre, 16, font_weight=600),
        _etiqueta("rect", x=x + 8, y=y + 25, width=76, height=6, rx=3, fill=_FONDO),
        _etiqueta("rect", x=x + 8, y=y + 25, width=round(76 * vida, 1), height=6, rx=3, fill=color),
        _texto(x + 125, y + 32, f"{ficha.pv}/{ficha.pv_max}", 7, 10, text_anchor="end"),
        _texto(x + 8, y + 45, ", ".join(ficha.marcas), 22, 10),
    ]
    return _etiqueta("g", "".join(partes), opacity=0.6 if ficha.apagada and not ficha.activa else 1)


def campo(titulo: str, columnas: list[Columna], a_oscuras: str) -> str:
    alto = 104 + max(116, *(58 * len(c.fichas) + 16 * len(c.trampas) for c in columnas))
    partes = [_texto(456, 26, titulo, 30, 15, font_weight=600, text_anchor="middle")]
    for lugar, columna in enumerate(columnas):
        x = 10 + 148 * lugar + 8 * (lugar > 2)
        if lugar in (1, 4):
            color = "#8db8ea" if lugar == 1 else "#eb9c92"
            partes.append(
                _texto(x + 72, 26, columna.lado.upper(), 20, 11, color, text_anchor="middle", letter_spacing=2)
            )
        relleno = _ZONA_CON_LUZ if columna.con_luz else _ZONA_OSCURA
        partes.append(_etiqueta("rect", x=x, y=40, width=144, height=alto - 50, rx=8, fill=relleno))
        partes.append(
            _texto(x + 72, 60, columna.nombre, 18, 12, _ORO if columna.con_luz else _TENUE, text_anchor="middle")
        )
        partes += (_ficha(x + 6, 70 + 58 * fila, ficha) for fila, ficha in enumerate(columna.fichas))
        pie = [*columna.trampas, *[a_oscuras] * (not columna.con_luz)]
        partes += (
            _texto(x + 72, alto - 18 - 16 * i, nota, 24, 10, _TENUE, text_anchor="middle")
            for i, nota in enumerate(pie[::-1])
        )
    return _lienzo(912, alto, titulo, partes)


def _corredor(a: tuple[float, float], b: tuple[float, float], *, entre_mapas: bool) -> str:
    # Between rooms of one row it dips, so as not to run behind those in between.
    curva = f"Q{(a[0] + b[0]) / 2} {a[1] + 70}" if a[1] == b[1] and abs(a[0] - b[0]) > 200 else "L"
    trazo = {"stroke": _ORO, "stroke_dasharray": "3 5"} if entre_mapas else {"stroke": "#6d6680"}
    return _etiqueta("path", d=f"M{a[0]} {a[1]} {curva} {b[0]} {b[1]}", fill="none", stroke_width=3, **trazo)


def _sala(x: float, y: float, nodo: Nodo) -> str:
    relleno = _AZUL if nodo.actual else _ZONA_CON_LUZ if nodo.explorada else _ZONA_OSCURA
    borde = (
        {"stroke": _ORO, "stroke_width": 2}
        if nodo.actual
        else {}
        if nodo.explorada
        else {"stroke": "#6d6680", "stroke_dasharray": "4 3"}
    )
    notas = nodo.notas[1:] or nodo.notas if nodo.actual else nodo.notas
    partes = [
        _titulo(nodo.nombre, *nodo.notas),
        _etiqueta("rect", x=x - 84, y=y - 22, width=168, height=44, rx=8, fill=relleno, **borde),
        _texto(
            x,
            y + (-3 if notas else 4),
            nodo.nombre,
            21,
            12,
            _TINTA if nodo.explorada else _TENUE,
            text_anchor="middle",
            font_weight=600,
        ),
        _texto(x, y + 13, " · ".join(notas), 29, 10, _TINTA if nodo.actual else _TENUE, text_anchor="middle"),
    ]
    return _etiqueta("g", "".join(partes))


def mapa(titulo: str, reloj: str, niveles: list[list[Nodo]]) -> str:
    ancho, alto = max(420, 16 + 188 * max(map(len, niveles))), 62 + 68 * len(niveles)
    nodos = {nodo.id: nodo for nivel in niveles for nodo in nivel}
    sitios = {
        nodo.id: (ancho / 2 + 188 * (lugar - (len(nivel) - 1) / 2), 88.0 + 68 * fila)
        for fila, nivel in enumerate(niveles)
        for lugar, nodo in enumerate(nivel)
    }
    partes = [
        _texto(ancho / 2, 28, titulo, 42, 15, font_weight=600, text_anchor="middle"),
        _texto(ancho / 2, 47, reloj, 60, 11, _TENUE, text_anchor="middle"),
    ]
    for a, b in sorted({(min(id, otra), max(id, otra)) for id, nodo in nodos.items() for otra in nodo.vecinas}):
        partes.append(_corredor(sitios[a], sitios[b], entre_mapas=len({nodos[a].mapa, nodos[b].mapa} - {None}) > 1))
    return _lienzo(ancho, alto, titulo, partes + [_sala(*sitios[id], nodo) for id, nodo in nodos.items()])
