"""Checks and table rolls made inside a game, with everything that modifies them."""

from __future__ import annotations

from functools import partial

from ..base.nombres import buscar
from ..base.valores import VACIO, con
from ..base.vocabulario import CORTE, Atributo, TipoDePrueba
from ..eventos import Consultado, Probado, RecursoCambiado
from ..fichas.personaje import Personaje
from ..fichas.prueba import Prueba
from ..fichas.tabla import Consulta
from ..modelo.agenda import Contexto
from ..modelo.casera import Intento
from ..modelo.catalogo import hallar
from ..modelo.juego import Juego
from ..pruebas import prueba
from .paso import Paso, retocar

_EFECTO = TipoDePrueba.EFECTO


def lanzar_prueba(
    paso: Paso[Juego],
    tipo: TipoDePrueba,
    id: str,
    atributo: Atributo,
    dificultad: int,
    objetivo: str | None = None,
    dados: int = 0,
    bono: int = 0,
) -> Prueba:
    """Roll a check, using up any help (P4). The caller tells of it, then calls `ganar_comando`."""
    juego, reglas = paso.juego, paso.juego.reglas
    modificador = getattr(juego._fichas[id], atributo) + bono
    if juego.cansada and juego.bando_de(id) is CORTE:
        modificador -= reglas.penalizacion_cansancio
    if juego.apoyos is not VACIO and id in juego.apoyos:
        modificador += juego.apoyos[id]
        paso.juego = con(paso.juego, apoyos=juego.apoyos.sin(id))
    pifia, critico = reglas.pifia_hasta, reglas.critico_desde
    if ganchos := juego._ganchos.ajustar_prueba:
        i = Intento(tipo, id, objetivo, atributo, modificador, dificultad, dados, pifia, critico)
        for gancho in ganchos:
            i = gancho.ajustar_prueba(juego, i)
        modificador, dificultad, dados = i.modificador, i.dificultad, i.dados_extra
        pifia, critico = i.pifia_hasta, i.critico_desde
    motivo = atributo if tipo is _EFECTO else tipo
    tirada = partial(
        prueba,
        modificador,
        dificultad,
        dados_extra=dados,
        pifia_hasta=pifia,
        critico_desde=critico,
        igualar_basta=reglas.igualar_basta,
        motivo=motivo,
        actor=id,
    )
    return paso.lanzar(tirada, con_evento=False)


def probar(
    paso: Paso[Juego],
    tipo: TipoDePrueba,
    id: str,
    atributo: Atributo,
    dificultad: int,
    *,
    objetivo: str | None = None,
    dados: int = 0,
) -> Prueba:
    """A whole check: spend the points declared (P3), roll (P1), and gain any earned (P2)."""
    gastar_comando(paso, id, dados)
    resultado = lanzar_prueba(paso, tipo, id, atributo, dificultad, objetivo, dados)
    paso.emitir(Probado(tipo, atributo, id, objetivo, resultado))
    ganar_comando(paso, id, resultado.puntos_comando)
    return resultado


def gastar_comando(paso: Paso[Juego], id: str, puntos: int) -> None:
    if puntos:
        total = paso.juego.personaje(id).puntos_comando - puntos
        retocar(paso, id, puntos_comando=total)
        paso.emitir(RecursoCambiado(id, "comando", -puntos, total, gastado=True))


def ganar_comando(paso: Paso[Juego], id: str, puntos: int) -> None:
    """Every gain of puntos de comando comes through here (P2, S2)."""
    juego = paso.juego
    if puntos <= 0 or not (juego.bando_de(id) is CORTE or juego.reglas.comando_para_enemigos):
        return
    personaje: Personaje = juego.personaje(id)
    for gancho in juego._ganchos.ajustar_comando:
        puntos = gancho.ajustar_comando(juego, puntos, personaje)
    puntos = min(puntos, juego.reglas.comando_maximo - personaje.puntos_comando)
    if puntos > 0:
        paso.poner(con(personaje, puntos_comando=personaje.puntos_comando + puntos))
        paso.emitir(RecursoCambiado(id, "comando", puntos, personaje.puntos_comando + puntos))


def consultar(paso: Paso[Juego], nombre: str, contexto: Contexto, modificador: int = 0) -> None:
    """Roll on a table and run its row."""
    tablas = paso.juego.catalogo.tablas
    tabla, nombre = hallar(tablas, nombre, "tablas"), buscar(nombre, tablas) or nombre
    actor = contexto.yo or contexto.sujeto
    consulta = paso.lanzar(partial(tabla.consultar, modificador=modificador, motivo=nombre, actor=actor))
    leer_fila(paso, nombre, consulta, contexto)


def leer_fila(paso: Paso[Juego], tabla: str, consulta: Consulta, contexto: Contexto) -> None:
    """Tell of the row that has come up, and run it."""
    fila, actor = consulta.fila, contexto.yo or contexto.sujeto
    paso.emitir(Consultado(tabla, actor, consulta.total, fila.texto, bool(fila.efectos), consulta.modificador))
    paso.hacer(fila.efectos, con(contexto, origen=tabla))
