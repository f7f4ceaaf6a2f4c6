"""Entering rooms, random encounters on the way, and falling back (L2 to L4, L7, L14)."""

from __future__ import annotations

from collections.abc import Iterator

from ..acciones import Accion, Entrar, Quedarse
from ..base.valores import con, sin_uno
from ..base.vocabulario import CORTE, ENEMIGOS, Actitud, Disparo, Fase, Lugar
from ..combate.activacion import exigir_fase
from ..combate.examen import miembros_vivos
from ..errores import AccionIlegal
from ..eventos import Retrocedido, SalaDescubierta, SalaRevisitada, Vigilado
from ..interprete.ramas import consultar
from ..interprete.trampas import disparar
from ..modelo.agenda import Apertura, Viaje
from ..motor.manual import Manual
from ..motor.paso import Paso
from .calculos import hay_encuentro, ruta, umbral_de_encuentro
from .cuarto import cerrar_cuarto, contexto_de_la_corte, guia
from .escenario import MAX_SALAS
from .expedicion import Expedicion
from .salas import anotar, guardar_monstruos, sacar_monstruos

manual = Manual[Expedicion]()


@manual.comprueba
def _puede_entrar(juego: Expedicion, accion: Entrar) -> None:
    exigir_fase(juego, Fase.ENTRAR)
    if not 1 <= len(accion.ruta) <= MAX_SALAS:
        raise AccionIlegal("ruta-vacia", limite=MAX_SALAS)
    aqui = juego.sala
    for paso, sala in enumerate(accion.ruta):
        if paso and aqui and not juego.transitable(aqui):
            raise AccionIlegal("monstruos-en-la-ruta" if juego.explorada(aqui) else "sala-sin-explorar", sala=aqui)
        if sala not in juego.salidas_de(aqui):
            # The same words whether or not such a room exists: the map is a secret.
            otra = ruta(juego, accion.ruta[-1])
            alternativa = {"permitidas": (str(Entrar(otra)),)} if otra else {}
            raise AccionIlegal("sin-corredor" if aqui else "no-es-entrada", sala=sala, desde=aqui, **alternativa)
        aqui = sala


def _vigilar(paso: Paso[Expedicion], salas_exploradas: int) -> bool:
    juego = paso.juego
    if not juego.reglas.con_errantes:
        return False
    umbral = umbral_de_encuentro(miembros_vivos(juego), salas_exploradas, juego.cuartos_en_sala)
    encuentro = hay_encuentro(umbral, paso.azar, reglas=juego.reglas, actor=guia(juego))
    paso.emitir(Vigilado(umbral, encuentro))
    return encuentro


@manual.ejecuta
def _entrar(paso: Paso[Expedicion], accion: Entrar) -> None:
    guardar_monstruos(paso, en_paz=True)
    juego, destino = paso.juego, accion.ruta[-1]
    exploradas = tuple(sala for sala in accion.ruta if juego.explorada(sala))
    esperan_monstruos = juego.explorada(destino) and not juego.transitable(destino)
    errantes = bool(exploradas or juego.tira_al_salir) and not esperan_monstruos and _vigilar(paso, len(exploradas))
    paso.juego = con(paso.juego, corriendo=False, puede_correr=True)
    paso.programar(Viaje(exploradas if errantes else accion.ruta, errantes))


@manual.comprueba
def _puede_quedarse(juego: Expedicion, accion: Quedarse) -> None:
    exigir_fase(juego, Fase.ENTRAR)
    if juego.sala is None or juego.corriendo or not juego.reglas.puede_quedarse:
        raise AccionIlegal("no-puede-quedarse", regla="L12" if juego.corriendo else "L2")


@manual.ejecuta
def _quedarse(paso: Paso[Expedicion], accion: Quedarse) -> None:
    guardar_monstruos(paso, en_paz=True)
    sala = paso.juego.escenario.salas[paso.juego.sala or ""]
    paso.emitir(SalaRevisitada(sala.id, sala.nombre, quieta=True))
    paso.juego = con(paso.juego, tira_al_salir=True, puede_correr=True)
    paso.programar(Viaje((), _vigilar(paso, 1)))


@manual.marco
def _viajar(paso: Paso[Expedicion], viaje: Viaje) -> None:
    juego = paso.juego
    if not juego.en_pie(CORTE):
        return
    if viaje.cruzado:
        _pisar(paso, viaje.ruta[0], a_quedarse=len(viaje.ruta) == 1 and not viaje.errantes)
        paso.programar(Viaje(viaje.ruta[1:], viaje.errantes))
    elif juego.en_pie(ENEMIGOS):  # the room's own, or some that a trap has let loose: the move stops
        paso.programar(Apertura())
    elif viaje.ruta:
        disparar(paso, Disparo.ENTRAR, guia(juego), Lugar.CORREDOR, viaje.ruta[0])
        paso.programar(con(viaje, cruzado=True))
    else:
        if viaje.errantes:
            paso.juego = con(paso.juego, errantes=True, actitud=Actitud.NEUTRAL, tira_al_salir=False)
            consultar(paso, "encuentros", contexto_de_la_corte(juego))
        paso.programar(Apertura())


def _llegar(paso: Paso[Expedicion], sala: str | None, *, de_vuelta: bool) -> None:
    rastro = paso.juego.rastro
    if sala is not None:
        rastro = (*(sin_uno(rastro, sala) if de_vuelta else rastro), sala)
    iluminada = sala is not None and paso.juego.escenario.salas[sala].iluminada
    paso.juego = con(
        paso.juego, sala=sala, iluminada=iluminada, rastro=rastro, cuartos_en_sala=0, tira_al_salir=de_vuelta
    )


def _pisar(paso: Paso[Expedicion], id: str, *, a_quedarse: bool) -> None:
    juego, sala = paso.juego, paso.juego.escenario.salas[id]
    nueva = not juego.explorada(id)
    _llegar(paso, id, de_vuelta=not nueva)
    if nueva:
        anotar(paso, id, explorada=True)
        vecinas = juego.salidas_de(id)
        salidas = tuple(otra for otra in vecinas if juego.escenario.salas[otra].mapa != sala.mapa)
        corredores = tuple(otra for otra in vecinas if otra not in salidas)
        detalles = tuple(detalle.nombre for detalle in sala.detalles.values())
        paso.emitir(SalaDescubierta(id, sala.nombre, sala.descripcion, corredores, salidas, detalles))
    else:
        paso.emitir(SalaRevisitada(id, sala.nombre, quieta=False))
    if a_quedarse:
        sacar_monstruos(paso)
    disparar(paso, Disparo.ENTRAR, guia(juego), Lugar.SALA)
    if nueva:
        paso.hacer(sala.al_entrar, con(contexto_de_la_corte(juego), origen=id))


def retroceder(paso: Paso[Expedicion]) -> None:
    """An escape: back along the trail to a safe room, with no camp (L14)."""
    guardar_monstruos(paso, en_paz=False)
    juego = paso.juego
    sala = next((s for s in reversed(juego.rastro) if s != juego.sala and juego.transitable(s)), None)
    _llegar(paso, sala, de_vuelta=sala is not None)
    paso.emitir(Retrocedido(sala, sala and juego.escenario.salas[sala].nombre))
    cerrar_cuarto(paso)


@manual.propone_conjuntas
def _proponer(juego: Expedicion) -> Iterator[Accion]:
    if juego.fase is Fase.ENTRAR:
        yield from (Entrar(sala) for sala in juego.salidas_de(juego.sala))
        yield Quedarse()
