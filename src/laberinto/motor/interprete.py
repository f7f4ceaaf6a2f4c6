"""Running effects: finding their targets, and the effects that branch, ask or tell."""

from __future__ import annotations

from typing import Any

from .. import efectos as ef
from ..base.campos import acotar
from ..base.valores import con
from ..base.vocabulario import TipoDePrueba
from ..dados.expresion import Expresion, a_expresion
from ..errores import ErrorDeCasera, ValorInvalido
from ..eventos import Anunciado, Dicho, PrecioPedido, Preguntado, Remitido
from ..fichas.personaje import Personaje
from ..modelo.agenda import Arbitraje, Contexto, Opcion, Pregunta, Tarea
from ..modelo.estado import nombre_de_casera
from ..modelo.juego import clave_de_contador
from ..notacion.blancos import COMPARACIONES, Blanco, Hecho
from .cifras import candidatos, leer_cifra, se_cumple
from .manual import Manual
from .paso import Paso, sortear
from .tiradas import consultar, probar

manual = Manual()


def valor(paso: Paso[Any], expresion: Expresion, contexto: Contexto, motivo: str = "cantidad") -> int:
    """An amount of an effect. It may be negative."""
    return acotar(paso.tirar(expresion, motivo, contexto.yo or contexto.sujeto, contexto))


def cantidad(paso: Paso[Any], expresion: Expresion, contexto: Contexto, motivo: str = "cantidad") -> int:
    return max(valor(paso, expresion, contexto, motivo), 0)


@manual.marco(Tarea)
def _cumplir(paso: Paso[Any], tarea: Tarea) -> None:
    """Content is checked as it loads, but an effect that a hook returns is first seen here."""
    try:
        _ejecutar(paso, tarea.efecto, tarea.contexto)
    except ValorInvalido as error:
        if tarea.contexto.origen not in map(nombre_de_casera, paso.juego.reglas.caseras):
            raise
        raise ErrorDeCasera("efecto-fallido", casera=tarea.contexto.origen, efecto=tarea.efecto, causa=error) from error


def _ejecutar(paso: Paso[Any], efecto: ef.Efecto, contexto: Contexto) -> None:
    juego = paso.juego
    if (manejo := paso.manual.efectos.get(type(efecto))) is None:
        return  # it has no meaning in this kind of game
    if not isinstance(efecto, ef.Personal):
        manejo(paso, efecto, contexto)
        return
    if efecto.a is None:
        por_defecto = (
            [contexto.sujeto] if contexto.sujeto else [p.id for p in (juego.portavoz(), *juego.personajes) if p]
        )
        sujetos = [id for id in por_defecto[:1] if id in juego]
    else:
        sujetos = elegidos(paso, efecto, "a", contexto)
    if len(sujetos) == 1:
        manejo(paso, efecto, con(contexto, sujeto=sujetos[0]), paso.juego.personaje(sujetos[0]))
    else:
        paso.hacer([con(efecto, a=Blanco(id)) for id in sujetos], contexto)


def elegidos(paso: Paso[Any], efecto: ef.Efecto, campo: str, contexto: Contexto) -> list[str]:
    """The ids that a target field comes to. If one must be chosen, it asks, and gives none for now."""
    blanco: Blanco = getattr(efecto, campo)
    todos = candidatos(paso.juego, blanco, contexto)
    if todos and "azar" in blanco.filtros:
        return [sortear(paso, todos, "blanco", contexto.yo).id]
    if len(todos) > 1 and "elegido" in blanco.filtros:
        quien = contexto.yo if contexto.yo in paso.juego else None
        cambio: dict[str, Any]
        opciones = []
        for personaje in todos:
            cambio = {campo: Blanco(personaje.id)}
            opciones.append(Opcion(personaje.id, personaje.nombre, (con(efecto, **cambio),), contexto))
        _preguntar(paso, Pregunta(quien or (paso.juego.portavoz() or todos[0]).id, "¿A quién?", tuple(opciones)))
        return []
    return [personaje.id for personaje in todos]


@manual.efecto(ef.Para)
def _para(paso: Paso[Any], efecto: ef.Para, contexto: Contexto) -> None:
    for id in elegidos(paso, efecto, "a", contexto):
        paso.hacer(efecto.efectos, con(contexto, sujeto=id, yo=contexto.yo or id))


@manual.efecto(ef.Si)
def _si(paso: Paso[Any], efecto: ef.Si, contexto: Contexto, sujeto: Personaje) -> None:
    hecho = efecto.hecho
    if isinstance(hecho, Hecho):
        cierto = se_cumple(paso.juego, hecho, sujeto)
    else:
        cierto = COMPARACIONES[hecho.signo](
            valor(paso, hecho.izquierda, contexto), valor(paso, hecho.derecha, contexto)
        )
    paso.hacer(efecto.entonces if cierto else efecto.sino, contexto)


@manual.efecto(ef.Probar)
def _probar(paso: Paso[Any], efecto: ef.Probar, contexto: Contexto, sujeto: Personaje) -> None:
    if sujeto.vivo:
        dificultad = valor(paso, efecto.contra, contexto, "dificultad")
        exito = probar(paso, TipoDePrueba.EFECTO, sujeto.id, efecto.atributo, dificultad).exito
        paso.hacer(efecto.entonces if exito else efecto.sino, contexto)


@manual.efecto(ef.TirarTabla)
def _tirar_tabla(paso: Paso[Any], efecto: ef.TirarTabla, contexto: Contexto, sujeto: Personaje) -> None:
    contexto = contexto if efecto.a is None else con(contexto, yo=sujeto.id)
    consultar(paso, efecto.tabla, contexto, valor(paso, efecto.mas, contexto))


def _preguntar(paso: Paso[Any], pregunta: Pregunta) -> None:
    paso.emitir(Preguntado(pregunta.actor, pregunta.texto))
    paso.programar(pregunta)


def _oferta(id: str, texto: str, si: tuple[ef.Efecto, ...], no: tuple[ef.Efecto, ...], contexto: Contexto) -> Pregunta:
    return Pregunta(id, texto, (Opcion("aceptar", "", si, contexto), Opcion("pasar", "", no, contexto)), True)


@manual.efecto(ef.Ofrecer)
def _ofrecer(paso: Paso[Any], efecto: ef.Ofrecer, contexto: Contexto, sujeto: Personaje) -> None:
    if paso.juego.capaz(sujeto.id):
        _preguntar(paso, _oferta(sujeto.id, efecto.texto, efecto.entonces, efecto.sino, contexto))
    else:
        paso.hacer(efecto.sino, contexto)


@manual.efecto(ef.Cobrar)
def _cobrar(paso: Paso[Any], efecto: ef.Cobrar, contexto: Contexto, sujeto: Personaje) -> None:
    precio = cantidad(paso, efecto.cantidad, contexto, "precio")
    alcanza = precio <= leer_cifra(paso.juego, efecto.recurso, contexto)
    paso.emitir(PrecioPedido(sujeto.id, precio, efecto.recurso.nombre, alcanza))
    if alcanza:
        pagar = (ef.Perder(a_expresion(precio), efecto.recurso), *efecto.entonces)
        paso.programar(_oferta(sujeto.id, f"{precio} {efecto.recurso.nombre}", pagar, efecto.sino, contexto))
    else:
        paso.hacer(efecto.sino, contexto)


@manual.efecto(ef.Preguntar)
def _elegir(paso: Paso[Any], efecto: ef.Preguntar, contexto: Contexto, sujeto: Personaje) -> None:
    opciones = (Opcion(str(n), texto, efectos, contexto) for n, (texto, efectos) in enumerate(efecto.opciones, 1))
    _preguntar(paso, Pregunta(sujeto.id, efecto.texto, tuple(opciones)))


@manual.marco(Pregunta)
def _esperar_respuesta(paso: Paso[Any], pregunta: Pregunta) -> None:
    if pregunta.actor in paso.juego and paso.juego.personaje(pregunta.actor).vivo:
        paso.esperar(pregunta)
    elif pregunta.oferta:
        paso.hacer(pregunta.opciones[-1].efectos, pregunta.opciones[-1].contexto)


@manual.efecto(ef.Arbitrar)
def _arbitrar(paso: Paso[Any], efecto: ef.Arbitrar, contexto: Contexto) -> None:
    paso.emitir(Remitido(efecto.texto))
    paso.programar(Arbitraje(efecto.texto))


@manual.marco(Arbitraje)
def _esperar_al_narrador(paso: Paso[Any], arbitraje: Arbitraje) -> None:
    paso.esperar(arbitraje)


@manual.efecto(ef.Decir)
def _decir(paso: Paso[Any], efecto: ef.Decir, contexto: Contexto) -> None:
    paso.emitir(Dicho(efecto.texto))


@manual.efecto(ef.Anunciar)
def _anunciar(paso: Paso[Any], efecto: ef.Anunciar, contexto: Contexto, sujeto: Personaje) -> None:
    paso.emitir(Anunciado(efecto.clave, sujeto.id, valor(paso, efecto.cantidad, contexto), contexto.yo))


@manual.efecto(ef.Contar, ef.Reiniciar)
def _contar(paso: Paso[Any], efecto: ef.Contar | ef.Reiniciar, contexto: Contexto, sujeto: Personaje) -> None:
    clave = clave_de_contador(efecto.clave, None if efecto.a is None else sujeto.id)
    contadores, total = paso.juego.contadores, 0
    if isinstance(efecto, ef.Contar):
        total = acotar(contadores.get(clave, 0) + valor(paso, efecto.cantidad, contexto))
    paso.cambiar(contadores=contadores.con(clave, total) if total else contadores.sin(clave))


@manual.efecto(ef.Invocar)
def _invocar(paso: Paso[Any], efecto: ef.Invocar, contexto: Contexto, sujeto: Personaje) -> None:
    cuanto = valor(paso, efecto.cantidad, contexto)
    for gancho in paso.juego._ganchos.resolver:
        paso.hacer(gancho.resolver(paso.juego, efecto, sujeto, cuanto), con(contexto, origen=gancho.origen))
