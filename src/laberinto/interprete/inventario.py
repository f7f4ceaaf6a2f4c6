"""Objects and skills: getting them, losing them, paying for them and setting them off."""

from .. import efectos as ef
from ..acciones import Usar
from ..base.nombres import clave
from ..base.valores import con, sin_uno
from ..base.vocabulario import Uso
from ..dados.azar import sortear
from ..errores import AccionIlegal
from ..eventos import Comido, ObjetoGanado, ObjetoPerdido, Usado
from ..fichas.objetos import Objeto, Usable
from ..fichas.personaje import MAX_OBJETOS, Personaje
from ..modelo.agenda import Contexto
from ..modelo.catalogo import hallar
from ..modelo.juego import Juego
from ..motor.cifras import objeto_llamado
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..pruebas import gastar_comando

manual = Manual[Juego]()


@manual.efecto_personal
def _dar_objeto(paso: Paso[Juego], efecto: ef.DarObjeto, contexto: Contexto, sujeto: Personaje) -> None:
    objetos = paso.juego.catalogo.objetos
    id = sortear(sorted(objetos), paso.azar, "objeto", sujeto.id) if clave(efecto.objeto) == "azar" else efecto.objeto
    objeto = hallar(objetos, id, "objetos")
    if len(sujeto.objetos) < MAX_OBJETOS:
        paso.poner(con(sujeto, objetos=(*sujeto.objetos, objeto)))
        paso.emitir(ObjetoGanado(sujeto.id, objeto.id, objeto.nombre))


@manual.efecto_personal
def _quitar_objeto(
    paso: Paso[Juego], efecto: ef.QuitarObjeto | ef.RomperObjeto, contexto: Contexto, sujeto: Personaje
) -> None:
    if clave(efecto.objeto) == "azar":
        objeto = sortear(sujeto.equipaje, paso.azar, "objeto", sujeto.id) if sujeto.equipaje else None
    elif clave(efecto.objeto) == "en-uso":  # its user's, whoever the subject is
        sujeto = paso.juego.personaje(contexto.yo) if contexto.yo and contexto.yo in paso.juego else sujeto
        objeto = objeto_llamado(sujeto, contexto.objeto) if sujeto.id == contexto.yo else None
    else:
        objeto = objeto_llamado(sujeto, efecto.objeto)
    if objeto in sujeto.equipaje and objeto:
        paso.poner(con(sujeto, objetos=sin_uno(sujeto.objetos, objeto)))
        paso.emitir(ObjetoPerdido(sujeto.id, objeto.id, objeto.nombre, isinstance(efecto, ef.RomperObjeto)))


def usable_de(personaje: Personaje, id: str) -> Usable:
    for usable in personaje.usables:
        if usable.id == id:
            return usable
    raise AccionIlegal("no-lo-tiene", quien=personaje.nombre, objeto=id)


def puede_pagar(personaje: Personaje, usable: Usable) -> bool:
    """Whether he has the puntos de comando, and it has a charge left."""
    con_cargas = usable.cargas is None or personaje.gastos.get(usable.id, 0) < usable.cargas
    return con_cargas and usable.coste <= personaje.puntos_comando


def exigir_pago(personaje: Personaje, usable: Usable) -> None:
    if not puede_pagar(personaje, usable):
        codigo = "falta-comando" if usable.coste > personaje.puntos_comando else "sin-cargas"
        raise AccionIlegal(codigo, quien=personaje.nombre, tiene=personaje.puntos_comando, objeto=usable.nombre)


def usar(paso: Paso[Juego], accion: Usar) -> None:
    usable = usable_de(paso.juego.personaje(accion.actor), accion.objeto)
    assert accion.objetivo is not None
    paso.emitir(Usado(accion.actor, accion.objetivo, usable.id, usable.nombre))
    if Uso.COMIDA in usable.uso:  # food that can also be given is a meal all the same (S3)
        paso.emitir(Comido(accion.objetivo, usable.id, usable.nombre))
    activar(paso, accion.actor, usable, accion.objetivo)


def activar(paso: Paso[Juego], id: str, usable: Usable, objetivo: str) -> None:
    """Pay for an object or skill, and run its effects."""
    gastar_comando(paso, id, usable.coste)
    personaje = paso.juego.personaje(id)
    gastos = personaje.gastos.get(usable.id, 0) + 1
    if isinstance(usable, Objeto) and usable.consumible and gastos >= (usable.cargas or 1):
        paso.poner(con(personaje, objetos=sin_uno(personaje.objetos, usable), gastos=personaje.gastos.sin(usable.id)))
    elif usable.cargas is not None:
        paso.poner(con(personaje, gastos=personaje.gastos.con(usable.id, gastos)))
    paso.hacer(usable.efectos, Contexto(yo=id, objetivo=objetivo, sujeto=objetivo, origen=usable.id, objeto=usable.id))
