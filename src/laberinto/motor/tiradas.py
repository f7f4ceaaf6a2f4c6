"""Checks and table rolls made inside a game, with everything that modifies them."""

from __future__ import annotations

from typing import Any

from ..base.nombres import buscar
from ..base.valores import VACIO, con
from ..base.vocabulario import CORTE, Atributo, TipoDePrueba
from ..dados.azar import Azar, lanzar
from ..dados.expresion import tirar
from ..eventos import Consultado, Probado, RecursoCambiado
from ..fichas.personaje import Personaje
from ..fichas.prueba import Prueba
from ..fichas.tabla import Tabla
from ..modelo.agenda import Contexto
from ..modelo.casera import Intento
from ..modelo.catalogo import hallar
from ..pruebas import _juzgar
from .paso import Paso, retocar

_EFECTO = TipoDePrueba.EFECTO


def _prueba(rng: Azar, cuantos: int, *terminos: Any) -> Prueba:
    return _juzgar(lanzar(rng, cuantos, 6), *terminos)


def _veredicto(prueba: Prueba) -> tuple[bool, bool, bool, int]:
    return prueba.exito, prueba.critico, prueba.pifia, prueba.puntos_comando


def lanzar_prueba(
    paso: Paso[Any],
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
        paso.cambiar(apoyos=juego.apoyos.sin(id))
    pifia, critico = reglas.pifia_hasta, reglas.critico_desde
    if ganchos := juego._ganchos.ajustar_prueba:
        i = Intento(tipo, id, objetivo, atributo, modificador, dificultad, dados, pifia, critico)
        for gancho in ganchos:
            i = gancho.ajustar_prueba(juego, i)
        modificador, dificultad, dados = i.modificador, i.dificultad, i.dados_extra
        pifia, critico = i.pifia_hasta, i.critico_desde
    terminos = modificador, dificultad, pifia, critico, reglas.igualar_basta, dados < 0
    if paso.resumir:
        resumida: Prueba = paso.resumir(_prueba, (2 + abs(dados), *terminos), _veredicto)
        return resumida
    return _juzgar(lanzar(paso.rng, 2 + abs(dados), 6, atributo if tipo is _EFECTO else tipo, id), *terminos)


def probar(
    paso: Paso[Any],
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
    prueba = lanzar_prueba(paso, tipo, id, atributo, dificultad, objetivo, dados)
    paso.emitir(Probado(tipo, atributo, id, objetivo, prueba))
    ganar_comando(paso, id, prueba.puntos_comando)
    return prueba


def gastar_comando(paso: Paso[Any], id: str, puntos: int) -> None:
    if puntos:
        total = paso.juego.personaje(id).puntos_comando - puntos
        retocar(paso, id, puntos_comando=total)
        paso.emitir(RecursoCambiado(id, "comando", -puntos, total, gastado=True))


def ganar_comando(paso: Paso[Any], id: str, puntos: int) -> None:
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


def _inicio_de_fila(rng: Azar, tabla: Tabla, mas: int) -> int:
    return tabla.fila(tirar(tabla.dados, rng).total + mas).desde


def consultar(paso: Paso[Any], nombre: str, contexto: Contexto, mas: int = 0) -> None:
    """Roll on a table and run its row."""
    tablas = paso.juego.catalogo.tablas
    tabla, nombre = hallar(tablas, nombre, "tablas"), buscar(nombre, tablas) or nombre
    actor = contexto.yo or contexto.sujeto
    if paso.resumir:
        total = paso.resumir(_inicio_de_fila, (tabla, mas), None)
    else:
        total = paso.tirar(tabla.dados, nombre, actor) + mas
    fila = tabla.fila(total)
    paso.emitir(Consultado(nombre, actor, total, fila.texto, bool(fila.efectos), mas))
    paso.hacer(fila.efectos, con(contexto, origen=nombre))
