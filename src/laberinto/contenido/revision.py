"""Checks that need the whole of a file: names that nothing defines, loops, and warnings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from attrs import fields

from .. import efectos as ef
from ..dados.expresion import Expresion
from ..dados.nodos import Cifra
from ..errores import ValorInvalido
from ..modelo.base import Mapa, buscar, clave, parecido
from ..modelo.blancos import GRUPOS, INDIVIDUOS, Comparacion, Lapso
from ..modelo.catalogo import TABLAS, Catalogo, efectos_en, hallar, sin_definir
from ..modelo.conversion import Ruta
from ..modelo.escenario import Sala
from ..modelo.lenguaje import partes
from ..modelo.personaje import Corte, Personaje
from ..modelo.tabla import rango
from ..motor.cifras import CIFRAS_PROPIAS
from ..reglas import Reglas
from .documento import MAX_PROBLEMAS, Documento


def revisar(
    documento: Documento,
    catalogo: Catalogo,
    reglas: Reglas,
    corte: Corte,
    salas: Mapping[str, Sala],
    *,
    ya_existen: Mapping[str, Sala] = Mapa(),
    cerrado: bool = True,
) -> None:
    """``cerrado`` says that the document stands alone, with no game or scenario to draw on."""
    partes_del_archivo = Mapa(
        {
            **{seccion.name: getattr(documento.propio, seccion.name) for seccion in fields(Catalogo)},
            "corte": corte.miembros,
            "salas": Mapa(salas),
            "reglas": Mapa({"informacion_del_cautivo": reglas.informacion_del_cautivo}),
        }
    )
    efectos = [(_ruta_escrita(documento, ruta), efecto) for ruta, efecto in efectos_en(partes_del_archivo)]
    nombres = _Nombres(catalogo, reglas, corte, {**ya_existen, **salas}, [efecto for _, efecto in efectos], cerrado)
    hallazgos = (
        *(_en_efectos(ruta, efecto, catalogo, nombres) for ruta, efecto in efectos),
        _en_fichas(documento, catalogo, corte, salas),
        _en_tablas(documento.propio, catalogo, nombres),
    )
    for cuenta, (ruta, error, aviso) in enumerate(uno for varios in hallazgos for uno in varios):
        if cuenta > 2 * MAX_PROBLEMAS:
            break
        # A court's file may name what only the scenario that it joins defines; starting the game checks that.
        if not documento.es_secuela(error) and (cerrado or ruta[0] != "corte"):
            documento.anotar(ruta, error, aviso=aviso)
    por_efecto = any(isinstance(efecto, ef.CumplirObjetivo) for efecto, _, _ in partes(e for _, e in efectos))
    if salas and cerrado and not (por_efecto or documento.datos.get("objetivo") or any(s.jefe for s in salas.values())):
        documento.anotar(("objetivo",), ValorInvalido("sin-objetivo"), aviso=True)


_Hallazgo = tuple[Ruta, ValorInvalido, bool]  # where, what, and whether it is only a warning


def _ruta_escrita(documento: Documento, ruta: Ruta) -> Ruta:
    """A value's path as the file has it: rows by their range, and weapons under ``armas``."""
    if ruta[0] == "tablas":
        fila = documento.propio.tablas[str(ruta[1])].filas[int(ruta[3])]
        return (*ruta[:2], rango(fila.desde, fila.hasta), *ruta[4:])
    armas = documento.datos.get("armas")
    return ("armas", *ruta[1:]) if ruta[0] == "objetos" and isinstance(armas, dict) and ruta[1] in armas else ruta


class _Nombres:
    """The names that the effects of a file may use."""

    def __init__(
        self,
        catalogo: Catalogo,
        reglas: Reglas,
        corte: Corte,
        salas: Mapping[str, Sala],
        efectos: list[ef.Efecto],
        cerrado: bool,
    ) -> None:
        todas = list(partes([*efectos, *(efecto for _, efecto in efectos_en(catalogo))]))
        personajes = (*corte, *catalogo.monstruos.values())
        objetos = (*catalogo.objetos.values(), *(objeto for p in personajes for objeto in p.objetos))
        self.salas = {clave(id) for id in salas}
        self.tablas = {clave(valor) for _, forma, valor in todas if forma == "tabla"}
        self.objetos = {clave(objeto.id) for objeto in objetos} | {"azar"}
        self.blancos = {*INDIVIDUOS, *GRUPOS, *(clave(p.id) for p in personajes)}
        self.cifras = {
            *CIFRAS_PROPIAS,
            *corte.rasgos,
            *(rasgo for uno in (*personajes, *objetos) for rasgo in uno.rasgos),
        }
        self.cifras |= {
            valor.nombre
            for efecto, forma, valor in todas
            if forma == "recurso" and isinstance(efecto, ef.Ganar | ef.Fijar)
        }
        self.con_caseras, self.cerrado = bool(reglas.caseras), cerrado


def _cifras(valor: object) -> tuple[Cifra, ...]:
    match valor:
        case Comparacion():
            return valor.izquierda._cifras + valor.derecha._cifras
        case Lapso():
            return valor.cantidad._cifras
    return valor._cifras if isinstance(valor, Expresion) else (valor,) if isinstance(valor, Cifra) else ()


def _en_efectos(ruta: Ruta, efecto: ef.Efecto, catalogo: Catalogo, nombres: _Nombres) -> Iterator[_Hallazgo]:
    yield from ((ruta, error, False) for error in sin_definir([efecto], catalogo))
    for uno, forma, valor in partes([efecto]):
        if forma == "sala" and nombres.salas and clave(valor) not in nombres.salas:
            yield ruta, ValorInvalido("sala-desconocida", valor=valor, parecido=parecido(valor, nombres.salas)), False
        elif (
            forma == "blanco"
            and nombres.cerrado
            and not {clave(valor.quien), clave(valor.quien).rpartition("-")[0]} & nombres.blancos
        ):
            yield (
                ruta,
                ValorInvalido("blanco-desconocido", valor=valor.quien, parecido=parecido(valor.quien, nombres.blancos)),
                False,
            )
        elif forma == "objeto" and not isinstance(uno, ef.DarObjeto) and clave(valor) not in nombres.objetos:
            yield (
                ruta,
                ValorInvalido("objeto-sin-definir", valor=valor, parecido=parecido(valor, nombres.objetos)),
                True,
            )
        elif forma == "clave" and isinstance(uno, ef.Invocar) and not nombres.con_caseras:
            yield ruta, ValorInvalido("necesita-casera", valor=valor), True
        for cifra in _cifras(valor):
            if cifra.nombre and cifra.nombre not in nombres.cifras:
                yield (
                    ruta,
                    ValorInvalido(
                        "rasgo-sin-definir", valor=cifra.nombre, parecido=parecido(cifra.nombre, nombres.cifras)
                    ),
                    True,
                )


def _en_fichas(
    documento: Documento, catalogo: Catalogo, corte: Corte, salas: Mapping[str, Sala]
) -> Iterator[_Hallazgo]:
    fichas: list[tuple[Ruta, Personaje]] = [(("corte", lugar), miembro) for lugar, miembro in enumerate(corte)]
    fichas += [(("monstruos", id), monstruo) for id, monstruo in documento.propio.monstruos.items()]
    citas = [(ruta, "estados", id) for ruta, ficha in fichas for id in ficha.estados]
    citas += [(("salas", sala.id), "monstruos", tipo) for sala in salas.values() for tipo in sala.monstruos]
    for ruta, seccion, id in citas:
        try:
            hallar(getattr(catalogo, seccion), id, seccion)
        except ValorInvalido as error:
            yield (*ruta, seccion), error, False


def _en_tablas(propio: Catalogo, catalogo: Catalogo, nombres: _Nombres) -> Iterator[_Hallazgo]:
    sin_salida = _sin_salida(catalogo)
    for nombre, tabla in propio.tablas.items():
        if clave(nombre) in sin_salida:
            yield ("tablas", nombre), ValorInvalido("tabla-en-bucle", valor=nombre), False
        if clave(nombre) not in nombres.tablas and not buscar(nombre, TABLAS) and not nombres.con_caseras:
            cerca = parecido(nombre, TABLAS, 0.85)
            yield ("tablas", nombre), ValorInvalido("tabla-sin-uso", valor=nombre, parecido=cerca), cerca is None
        if inertes := tuple(rango(fila.desde, fila.hasta) for fila in tabla.filas if not fila.efectos):
            yield ("tablas", nombre), ValorInvalido("filas-sin-efectos", filas=inertes), True


def _sin_salida(catalogo: Catalogo) -> set[str]:
    """The tables that can never stop: every row rolls, unconditionally, on one of these."""
    saltos = {
        clave(nombre): [{clave(e.tabla) for e in fila.efectos if isinstance(e, ef.TirarTabla)} for fila in tabla.filas]
        for nombre, tabla in catalogo.tablas.items()
    }
    atrapadas = set(saltos)
    while libres := {nombre for nombre in atrapadas if not all(fila & atrapadas for fila in saltos[nombre])}:
        atrapadas -= libres
    return atrapadas
