"""The camp: planning actions, meals, formation and running ahead (L12, L13, H6)."""

from __future__ import annotations

from collections.abc import Iterator

from ..acciones import (
    Accion,
    Comer,
    Correr,
    Descansar,
    Examinar,
    Explorar,
    Formar,
    LevantarCampamento,
    Regatear,
    Trocar,
)
from ..base.valores import con
from ..base.vocabulario import CAMPAMENTO, RENDIDO, Actitud, Atributo, Disparo, Fase, Lugar, TipoDePrueba, Uso, Zona
from ..combate.activacion import exigir_acampado, exigir_accion, exigir_fase, exigir_miembro, gastar_accion, tiene_turno
from ..combate.examen import PARA_BUSCAR, atributo_para_buscar, examinar
from ..combate.intercambio import canjear, intercambiar, objetos_de
from ..dados.expresion import a_expresion
from ..efectos import Perder, TirarTabla
from ..errores import AccionIlegal
from ..eventos import Comido, Descansado, Formado
from ..fichas.personaje import Personaje
from ..fichas.prueba import Desafio
from ..interprete.inventario import activar, exigir_pago, usable_de
from ..interprete.trampas import disparar
from ..modelo.agenda import Contexto
from ..modelo.corte import ZONAS_DE_LA_CORTE
from ..motor.cifras import subordinados_de_la_corte
from ..motor.legalidad import presente
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..pruebas import exigir_comando, hacer_prueba
from .calculos import dificultad_de_correr, dificultad_de_trocar
from .cuarto import cerrar_cuarto, guia
from .expedicion import Expedicion
from .salas import anotar, guardar_monstruos, revelar

manual = Manual[Expedicion]()


@manual.ejecuta
def _examinar(paso: Paso[Expedicion], accion: Examinar) -> None:
    """C13, in a fight or in camp, with what the scenario has hidden there."""
    sala, area = paso.juego.escenario.salas[paso.juego.sala or ""], accion.area
    sitio = sala.detalles.get(area, sala)
    informacion, hallazgo = (sala.pistas, ()) if area == "corredores" else (sitio.informacion, sitio.hallazgo)
    examinadas = paso.juego.estado_de(sala.id).examinadas
    if examinar(paso, accion, informacion) and area not in examinadas:
        anotar(paso, sala.id, examinadas=examinadas | {area})
        paso.hacer(hallazgo, Contexto(accion.actor, None, accion.actor, sitio.id))


@manual.comprueba
def _puede_descansar(juego: Expedicion, accion: Descansar) -> None:
    exigir_accion(juego, accion.actor, CAMPAMENTO)


@manual.ejecuta
def _descansar(paso: Paso[Expedicion], accion: Descansar) -> None:
    id = accion.actor
    gastar_accion(paso, id)
    paso.emitir(Descansado(id, accion.atributo))
    disparar(paso, Disparo.DESCANSAR, id, Lugar.SALA)
    # Only if the traps leave him standing.
    paso.hacer([TirarTabla(f"descanso_{accion.atributo}", a="yo[en-pie]")], Contexto(id, None, id))


@manual.comprueba
def _puede_comer(juego: Expedicion, accion: Comer) -> Comer:
    personaje = exigir_acampado(juego, accion.actor)
    comidas = [
        objeto for objeto in personaje.objetos if Uso.COMIDA in objeto.uso and accion.objeto in (None, objeto.id)
    ]
    if not comidas:
        raise AccionIlegal("sin-comida", quien=personaje.nombre)
    exigir_pago(personaje, comidas[0])
    return con(accion, objeto=comidas[0].id)


@manual.ejecuta
def _comer(paso: Paso[Expedicion], accion: Comer) -> None:
    comida = usable_de(paso.juego.personaje(accion.actor), accion.objeto or "")
    paso.juego = con(paso.juego, puede_correr=False)
    paso.emitir(Comido(accion.actor, comida.id, comida.nombre))
    activar(paso, accion.actor, comida, accion.actor)


@manual.comprueba
def _puede_formar(juego: Expedicion, accion: Formar) -> None:
    exigir_fase(juego, CAMPAMENTO)
    # Whoever cannot walk is carried to his place.
    personaje = exigir_miembro(juego, presente(juego, accion.actor))
    if not personaje.vivo:
        raise AccionIlegal("esta-muerto", quien=personaje.nombre)
    if accion.zona not in ZONAS_DE_LA_CORTE:
        raise AccionIlegal("formacion-imposible", opciones=ZONAS_DE_LA_CORTE)
    if accion.zona is juego.puesto_de(personaje.id):
        raise AccionIlegal("ya-esta-ahi", quien=personaje.nombre, regla="L13")


@manual.ejecuta
def _formar(paso: Paso[Expedicion], accion: Formar) -> None:
    formacion, id = paso.juego.formacion, accion.actor
    paso.juego = con(
        paso.juego,
        formacion=formacion.sin(id) if accion.zona is Zona.VANGUARDIA_CORTE else formacion.con(id, accion.zona),
    )
    paso.emitir(Formado(id, accion.zona))


@manual.comprueba
def _puede_trocar(juego: Expedicion, accion: Trocar) -> None:
    personaje, mercader = exigir_accion(juego, accion.actor, CAMPAMENTO), presente(juego, accion.objetivo)
    if juego.actitud is not Actitud.AMIGABLE or mercader not in juego.enemigos or not juego.capaz(mercader.id):
        raise AccionIlegal("no-comercia", quien=mercader.nombre)
    intercambiar(personaje, mercader, da=accion.da, toma=accion.toma)
    exigir_comando(personaje, accion.dados)


@manual.ejecuta
def _trocar(paso: Paso[Expedicion], accion: Trocar) -> None:
    juego, id, mercader = paso.juego, accion.actor, accion.objetivo
    gastar_accion(paso, id)
    ofrecido = sum(objeto.precio for objeto in objetos_de(juego.personaje(id), accion.da))
    pedido = sum(objeto.precio for objeto in objetos_de(juego.personaje(mercader), accion.toma))
    dificultad = dificultad_de_trocar(ofrecido, pedido, reglas=juego.reglas)
    if (
        dificultad is None
        or hacer_prueba(
            paso, id, Desafio(TipoDePrueba.TROCAR, Atributo.CARISMA, dificultad), objetivo=mercader, dados=accion.dados
        ).exito
    ):
        canjear(paso, id, mercader, da=accion.da, toma=accion.toma)


@manual.comprueba
def _puede_explorar(juego: Expedicion, accion: Explorar) -> Explorar:
    personaje = exigir_accion(juego, accion.actor, CAMPAMENTO)
    if accion.sala not in juego.salidas_de(juego.sala):
        raise AccionIlegal("sin-corredor", sala=accion.sala, desde=juego.sala, regla="L13")
    if personaje.subordinados < 1:
        raise AccionIlegal("sin-subordinados", quien=personaje.nombre)
    exigir_comando(personaje, accion.dados)
    return con(accion, atributo=atributo_para_buscar(personaje, accion.atributo))


@manual.ejecuta
def _explorar(paso: Paso[Expedicion], accion: Explorar) -> None:
    reglas, id = paso.juego.reglas, accion.actor
    gastar_accion(paso, id)
    assert accion.atributo is not None
    if hacer_prueba(
        paso, id, Desafio(TipoDePrueba.EXPLORAR, accion.atributo, reglas.dificultad_explorar), dados=accion.dados
    ).exito:
        revelar(paso, accion.sala)
    else:
        paso.hacer([Perder(a_expresion(reglas.dados_explorar), "subordinados")], Contexto(id, None, id))


@manual.comprueba
def _puede_regatear(juego: Expedicion, accion: Regatear) -> None:
    personaje, cautivo = exigir_accion(juego, accion.actor, CAMPAMENTO), presente(juego, accion.objetivo)
    if cautivo.situacion is not RENDIDO:
        raise AccionIlegal("no-es-cautivo", quien=cautivo.nombre)
    if accion.objeto is not None:
        intercambiar(personaje, cautivo, toma=[accion.objeto])
    exigir_comando(personaje, accion.dados)


@manual.ejecuta
def _regatear(paso: Paso[Expedicion], accion: Regatear) -> None:
    reglas, id, cautivo = paso.juego.reglas, accion.actor, accion.objetivo
    gastar_accion(paso, id)
    dificultad = reglas.dificultad_regatear + paso.juego.personaje(cautivo).valor
    if not hacer_prueba(
        paso, id, Desafio(TipoDePrueba.REGATEAR, Atributo.CARISMA, dificultad), objetivo=cautivo, dados=accion.dados
    ).exito:
        return
    if accion.objeto is None:
        paso.hacer(reglas.informacion_del_cautivo, Contexto(id, cautivo, id))
    else:
        canjear(paso, id, cautivo, toma=[accion.objeto])


@manual.comprueba
def _puede_correr(juego: Expedicion, accion: Correr) -> None:
    exigir_fase(juego, CAMPAMENTO)
    if not juego.puede_correr or juego.planificado:
        raise AccionIlegal("campamento-empezado")
    exigir_comando(exigir_acampado(juego, guia(juego)), accion.dados)


@manual.ejecuta
def _correr(paso: Paso[Expedicion], accion: Correr) -> None:
    juego = paso.juego
    paso.juego = con(paso.juego, puede_correr=False)
    dificultad = dificultad_de_correr(subordinados_de_la_corte(juego), reglas=juego.reglas)
    if hacer_prueba(
        paso, guia(juego), Desafio(TipoDePrueba.CORRER, Atributo.CARISMA, dificultad), dados=accion.dados
    ).exito:
        guardar_monstruos(paso, en_paz=True)
        paso.juego = con(paso.juego, fase=Fase.ENTRAR, corriendo=True)


@manual.comprueba
def _puede_levantar(juego: Expedicion, accion: LevantarCampamento) -> None:
    exigir_fase(juego, CAMPAMENTO)


@manual.ejecuta
def _levantar(paso: Paso[Expedicion], accion: LevantarCampamento) -> None:
    cerrar_cuarto(paso)


@manual.propone
def _proponer(juego: Expedicion, personaje: Personaje) -> Iterator[Accion]:
    id = personaje.id
    if juego.fase is not CAMPAMENTO:
        return
    yield from (Formar(id, zona) for zona in ZONAS_DE_LA_CORTE)
    if not tiene_turno(juego, id):
        return
    yield from (Descansar(id, atributo) for atributo in Atributo)
    yield from (Comer(id, objeto.id) for objeto in personaje.objetos)
    yield from (Explorar(id, sala, atributo) for sala in juego.salidas_de(juego.sala) for atributo in PARA_BUSCAR)
    for monstruo in juego.enemigos:
        yield from (Regatear(id, monstruo.id, objeto) for objeto in (None, *(o.id for o in monstruo.equipaje)))
        if juego.actitud is Actitud.AMIGABLE:
            da, toma = ([(), *((o.id,) for o in quien.equipaje)] for quien in (personaje, monstruo))
            yield from (Trocar(id, monstruo.id, da=uno, toma=otro) for otro in toma for uno in da)


@manual.propone_conjuntas
def _proponer_conjuntas(juego: Expedicion) -> Iterator[Accion]:
    yield from (LevantarCampamento(), Correr())
