"""The camp: examining, resting, scouting, meals and formation (L13)."""

from collections.abc import Iterable, Iterator

from ..acciones import Accion, Comer, Descansar, Examinar, Explorar, Formar, LevantarCampamento
from ..base.firmas import regla
from ..base.memoria import una
from ..base.valores import con
from ..base.vocabulario import CAMPAMENTO, CORTE, Atributo, Disparo, Lugar, TipoDePrueba, Uso, Zona
from ..combate.activacion import (
    exigir_acampado,
    exigir_accion,
    exigir_capaz,
    exigir_fase,
    exigir_miembro,
    gastar_accion,
    tiene_accion,
)
from ..combate.examen import PARA_BUSCAR, atributo_para_buscar, examinar, exigir_para_buscar, trampas_en, tras_examinar
from ..dados.azar import Azar
from ..efectos import Perder, TirarTabla
from ..errores import AccionIlegal
from ..estados.solitario import a_solas, concluir
from ..eventos import Comido, Descansado, Evento, Formado
from ..fichas.personaje import Personaje
from ..fichas.prueba import Desafio
from ..interprete.inventario import activar, usable_de
from ..interprete.trampas import descubrir, disparar
from ..modelo.agenda import Contexto, DeExaminar, DeExplorar
from ..modelo.catalogo import hallar
from ..modelo.corte import ZONAS_DE_LA_CORTE
from ..modelo.juego import Juego
from ..motor.legalidad import presente
from ..motor.manual import Manual
from ..motor.pagos import exigir_pago
from ..motor.paso import Paso
from ..pruebas import contar_prueba, exigir_comando, lanzar_prueba, tras_los_dados
from ..reglas import POR_DEFECTO, Reglas
from .cuarto import cerrar_cuarto
from .escenario import Escenario
from .expedicion import Expedicion
from .salas import anotar, poner_corredor, revelar

manual = Manual[Expedicion]()


@regla
def descansar(
    personaje: Personaje, atributo: Atributo | str, rng: Azar, *, reglas: Reglas = POR_DEFECTO
) -> tuple[Personaje, tuple[Evento, ...]]:
    """A member rests in camp, which cures poison (S1), and rolls on the rest table of an attribute (L13).

    :returns: Him as the row leaves him, and the events. A row that asks him something gets its last answer.
    :raises AccionIlegal: If he is not awake and on his feet.

    >>> import random
    >>> paco = Personaje("paco", pv=2, pv_max=9, estados=["envenenado"])
    >>> paco, _ = laberinto.descansar(paco, "valor", random.Random(1))
    >>> paco.estados
    Mapa({})
    """
    paso = Paso(a_solas(personaje, reglas, de_la_corte=True), rng)
    exigir_capaz(paso.juego, personaje.id)
    _reposar(paso, personaje.id, Atributo(atributo))
    return concluir(paso, personaje)


def _reposar(paso: Paso[Juego], id: str, atributo: Atributo) -> None:
    paso.emitir(Descansado(id, atributo))
    disparar(paso, Disparo.DESCANSAR, id, Lugar.SALA)
    # Only if the traps leave him standing.
    paso.hacer([TirarTabla(f"descanso_{atributo}", a="yo[en-pie]")], Contexto(yo=id, sujeto=id))


@regla
def desafio_de_explorar(atributo: Atributo | str, *, reglas: Reglas = POR_DEFECTO) -> Desafio:
    """The check for sending subordinados to scout an adjacent room. Failing it costs 1d6 of them (L13).

    :param atributo: Sabiduria or pericia.

    >>> laberinto.desafio_de_explorar("sabiduria").dificultad
    9
    """
    return Desafio(TipoDePrueba.EXPLORAR, exigir_para_buscar(atributo), reglas.dificultad_explorar)


@regla
def corredores_hallados(escenario: Escenario, sala: str, *, conocidos: Iterable[str] = ()) -> tuple[str, ...]:
    """The rooms to which examining a room's corridors finds a secret way. Either end will do (L17).

    :param conocidos: Those that had been found before.

    >>> cueva = Escenario(salas=[Sala("boca", entrada=True, secretos=["tesoro"]), Sala("tesoro")])
    >>> laberinto.corredores_hallados(cueva, "tesoro")
    ('boca',)
    """
    return tuple(
        otra for otra in escenario.secretas[hallar(escenario.salas, sala, "salas").id] if otra not in conocidos
    )


@manual.ejecuta
def _examinar(paso: Paso[Expedicion], accion: Examinar) -> None:
    tras_los_dados(paso, _tras_examinar, examinar(paso, accion))


@manual.marco
def _tras_examinar(paso: Paso[Expedicion], resultado: DeExaminar) -> None:
    """C13, in a fight or in camp, with what the scenario has hidden there."""
    sala, area = paso.juego.escenario.salas[paso.juego.sala or ""], resultado.area
    sitio = sala.detalles.get(area, sala)
    informacion, hallazgo = (sala.pistas, ()) if area == "corredores" else (sitio.informacion, sitio.hallazgo)
    examinadas = paso.juego.estado_de(sala.id).examinadas
    if not tras_examinar(paso, resultado, informacion):
        return
    if area == "corredores":
        for otra in corredores_hallados(
            paso.juego.escenario, sala.id, conocidos=paso.juego.estado_de(sala.id).corredores
        ):
            poner_corredor(paso, sala.id, otra, abierto=True, secreto=True)
        descubrir(paso, trampas_en(area, paso.juego.trampas_aqui))
    if area not in examinadas:
        anotar(paso, sala.id, con(paso.juego.estado_de(sala.id), examinadas=examinadas | {area}))
        paso.hacer(hallazgo, Contexto(yo=resultado.actor, sujeto=resultado.actor, origen=sitio.id))


@manual.comprueba
def _puede_descansar(juego: Expedicion, accion: Descansar) -> None:
    exigir_accion(juego, accion.actor, CAMPAMENTO)


@manual.ejecuta
def _descansar(paso: Paso[Expedicion], accion: Descansar) -> None:
    gastar_accion(paso, accion.actor)
    _reposar(paso, accion.actor, accion.atributo)


@manual.comprueba
def _puede_comer(juego: Expedicion, accion: Comer) -> Comer:
    personaje = exigir_acampado(juego, accion.actor)
    comidas = [
        objeto for objeto in personaje.objetos if Uso.COMIDA in objeto.uso and accion.objeto in (None, objeto.id)
    ]
    if not comidas:
        raise AccionIlegal("sin-comida", quien=personaje.nombre)
    exigir_pago(juego, personaje, comidas[0], personaje.id)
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
    formacion = formacion.sin(id) if accion.zona is Zona.VANGUARDIA_CORTE else formacion.con(id, accion.zona)
    paso.juego = con(paso.juego, formacion=formacion)
    paso.emitir(Formado(id, accion.zona))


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
    desafio = desafio_de_explorar(str(accion.atributo), reglas=reglas)
    tirada = lanzar_prueba(paso, id, desafio, dados=accion.dados)
    tras_los_dados(paso, _tras_explorar, DeExplorar(id, desafio, tirada, accion.sala))


@manual.marco
def _tras_explorar(paso: Paso[Expedicion], resultado: DeExplorar) -> None:
    reglas, id = paso.juego.reglas, resultado.actor
    if contar_prueba(paso, resultado, paso.juego.nombre_de_sala(resultado.sala)):
        revelar(paso, resultado.sala)
    else:
        paso.hacer([Perder(reglas.dados_explorar, "subordinados")], Contexto(yo=id, sujeto=id))


@manual.comprueba
def _puede_levantar(juego: Expedicion, accion: LevantarCampamento) -> None:
    exigir_fase(juego, CAMPAMENTO)


@manual.ejecuta
def _levantar(paso: Paso[Expedicion], accion: LevantarCampamento) -> None:
    cerrar_cuarto(paso)


@manual.propone
def _proponer(juego: Expedicion, personaje: Personaje) -> Iterator[Accion]:
    if juego.fase is not CAMPAMENTO or juego.bando_de(id := personaje.id) is not CORTE:
        return
    yield from [una(Formar, id, zona) for zona in ZONAS_DE_LA_CORTE if zona is not juego.puesto_de(id)]
    if libre := tiene_accion(juego, id):
        yield from [una(Descansar, id, atributo) for atributo in Atributo]
    yield from [una(Comer, id, objeto.id) for objeto in personaje.objetos if Uso.COMIDA in objeto.uso]
    for sala in juego.salidas_de(juego.sala) if libre else ():
        yield from [una(Explorar, id, sala, atributo) for atributo in PARA_BUSCAR]


@manual.propone_conjuntas
def _proponer_conjuntas(juego: Expedicion) -> Iterator[Accion]:
    yield LevantarCampamento()
