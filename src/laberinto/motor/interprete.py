"""Running effects: finding their targets, and the effects that branch, ask or tell."""

from __future__ import annotations

from .. import efectos as ef
from ..base.campos import acotar
from ..base.valores import con
from ..base.vocabulario import TipoDePrueba
from ..dados.expresion import a_expresion
from ..eventos import Anunciado, Dicho, PrecioPedido, Remitido
from ..fichas.personaje import Personaje
from ..modelo.agenda import Arbitraje, Contexto, Opcion, Pregunta
from ..modelo.juego import Juego, clave_de_contador
from ..notacion.blancos import COMPARACIONES, Hecho
from . import caseras
from .cifras import leer_cifra, se_cumple
from .manual import Manual
from .paso import Paso
from .sujetos import elegidos, preguntar
from .tiradas import consultar, probar

manual = Manual[Juego]()


@manual.efecto
def _para(paso: Paso[Juego], efecto: ef.Para, contexto: Contexto) -> None:
    for id in elegidos(paso, efecto.a, contexto, lambda blanco: con(efecto, a=blanco)):
        paso.hacer(efecto.efectos, con(contexto, sujeto=id, yo=contexto.yo or id))


@manual.efecto_personal
def _si(paso: Paso[Juego], efecto: ef.Si, contexto: Contexto, sujeto: Personaje) -> None:
    hecho = efecto.hecho
    if isinstance(hecho, Hecho):
        cierto = se_cumple(paso.juego, hecho, sujeto)
    else:
        cierto = COMPARACIONES[hecho.signo](paso.valor(hecho.izquierda, contexto), paso.valor(hecho.derecha, contexto))
    paso.hacer(efecto.entonces if cierto else efecto.sino, contexto)


@manual.efecto_personal
def _probar(paso: Paso[Juego], efecto: ef.Probar, contexto: Contexto, sujeto: Personaje) -> None:
    if sujeto.vivo:
        dificultad = paso.valor(efecto.contra, contexto, "dificultad")
        exito = probar(paso, TipoDePrueba.EFECTO, sujeto.id, efecto.atributo, dificultad).exito
        paso.hacer(efecto.entonces if exito else efecto.sino, contexto)


@manual.efecto_personal
def _tirar_tabla(paso: Paso[Juego], efecto: ef.TirarTabla, contexto: Contexto, sujeto: Personaje) -> None:
    contexto = contexto if efecto.a is None else con(contexto, yo=sujeto.id)
    consultar(paso, efecto.tabla, contexto, paso.valor(efecto.mas, contexto))


def _oferta(id: str, texto: str, si: tuple[ef.Efecto, ...], no: tuple[ef.Efecto, ...], contexto: Contexto) -> Pregunta:
    return Pregunta(id, texto, (Opcion("aceptar", "", si, contexto), Opcion("pasar", "", no, contexto)), True)


@manual.efecto_personal
def _ofrecer(paso: Paso[Juego], efecto: ef.Ofrecer, contexto: Contexto, sujeto: Personaje) -> None:
    if paso.juego.capaz(sujeto.id):
        preguntar(paso, _oferta(sujeto.id, efecto.texto, efecto.entonces, efecto.sino, contexto))
    else:
        paso.hacer(efecto.sino, contexto)


@manual.efecto_personal
def _cobrar(paso: Paso[Juego], efecto: ef.Cobrar, contexto: Contexto, sujeto: Personaje) -> None:
    precio = paso.cantidad(efecto.cantidad, contexto, "precio")
    alcanza = precio <= leer_cifra(paso.juego, efecto.recurso, contexto)
    paso.emitir(PrecioPedido(sujeto.id, precio, efecto.recurso.nombre, alcanza))
    if alcanza:
        pagar = (ef.Perder(a_expresion(precio), efecto.recurso), *efecto.entonces)
        paso.programar(_oferta(sujeto.id, f"{precio} {efecto.recurso.nombre}", pagar, efecto.sino, contexto))
    else:
        paso.hacer(efecto.sino, contexto)


@manual.efecto_personal
def _elegir(paso: Paso[Juego], efecto: ef.Preguntar, contexto: Contexto, sujeto: Personaje) -> None:
    opciones = (Opcion(str(n), texto, efectos, contexto) for n, (texto, efectos) in enumerate(efecto.opciones, 1))
    preguntar(paso, Pregunta(sujeto.id, efecto.texto, tuple(opciones)))


@manual.marco
def _esperar_respuesta(paso: Paso[Juego], pregunta: Pregunta) -> None:
    if pregunta.actor in paso.juego and paso.juego.personaje(pregunta.actor).vivo:
        paso.esperar(pregunta)
    elif pregunta.oferta:
        paso.hacer(pregunta.opciones[-1].efectos, pregunta.opciones[-1].contexto)


@manual.efecto
def _arbitrar(paso: Paso[Juego], efecto: ef.Arbitrar, contexto: Contexto) -> None:
    paso.emitir(Remitido(efecto.texto))
    paso.programar(Arbitraje(efecto.texto))


@manual.marco
def _esperar_al_narrador(paso: Paso[Juego], arbitraje: Arbitraje) -> None:
    paso.esperar(arbitraje)


@manual.efecto
def _decir(paso: Paso[Juego], efecto: ef.Decir, contexto: Contexto) -> None:
    paso.emitir(Dicho(efecto.texto))


@manual.efecto_personal
def _anunciar(paso: Paso[Juego], efecto: ef.Anunciar, contexto: Contexto, sujeto: Personaje) -> None:
    paso.emitir(Anunciado(efecto.clave, sujeto.id, paso.valor(efecto.cantidad, contexto), contexto.yo))


@manual.efecto_personal
def _contar(paso: Paso[Juego], efecto: ef.Contar | ef.Reiniciar, contexto: Contexto, sujeto: Personaje) -> None:
    clave = clave_de_contador(efecto.clave, None if efecto.a is None else sujeto.id)
    contadores, total = paso.juego.contadores, 0
    if isinstance(efecto, ef.Contar):
        total = acotar(contadores.get(clave, 0) + paso.valor(efecto.cantidad, contexto))
    paso.juego = con(paso.juego, contadores=contadores.con(clave, total) if total else contadores.sin(clave))


@manual.efecto_personal
def _invocar(paso: Paso[Juego], efecto: ef.Invocar, contexto: Contexto, sujeto: Personaje) -> None:
    cantidad = paso.valor(efecto.cantidad, contexto)
    for origen, efectos in caseras.resolver(paso.juego, efecto, sujeto, cantidad):
        paso.hacer(efectos, con(contexto, origen=origen))
