"""Effects that change a figure: a character's, an object's or the court's."""

from .. import efectos as ef
from ..base.campos import MAX_CIFRA, acotar
from ..base.nombres import buscar
from ..base.valores import VACIO, con, tiene_campo
from ..dados.nodos import Cifra
from ..eventos import RecursoCambiado
from ..fichas.personaje import Personaje
from ..modelo.agenda import Contexto
from ..modelo.juego import Juego
from ..motor.cifras import CAMPOS, con_cifra, contraparte, leer_recurso, objeto_llamado, titular
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..motor.sujetos import elegidos
from ..pruebas import ganar_comando

manual = Manual[Juego]()


_LIMITES = {"pv_max": (1, MAX_CIFRA), "movimiento": (0, 5)}


@manual.efecto_personal
def _cambiar_recurso(
    paso: Paso[Juego], efecto: ef.Ganar | ef.Perder | ef.Fijar, contexto: Contexto, sujeto: Personaje
) -> None:
    cifra, dueno = efecto.recurso, titular(paso.juego, efecto.recurso, contexto)
    if dueno is None or (cifra.ambito not in ("corte", "objeto") and _no_se_lleva(dueno, cifra.nombre)):
        return
    if cifra.nombre == "hostilidad" or efecto.hacia:
        for hacia in _destinatarios(paso, efecto, dueno, contexto):
            _cambiar_vinculo(paso, efecto, contexto, paso.juego.personaje(dueno.id), hacia)
        return
    actual = leer_recurso(paso.juego, cifra, contexto, a_secas=True)
    if cambio := _nuevo_total(paso, efecto, actual, contexto) - actual:
        cambiar_cifra(paso, dueno.id, cifra, cambio, contexto.objeto)


def _no_se_lleva(personaje: Personaje, nombre: str) -> bool:
    """Whether it is his comando, and the solver has left that out. Changing it is not reading it."""
    return CAMPOS.get(nombre) == "puntos_comando" and not tiene_campo(personaje, "puntos_comando")


def _cambiar_vinculo(paso: Paso[Juego], efecto: ef.DeRecurso, contexto: Contexto, dueno: Personaje, hacia: str) -> None:
    nombre = efecto.recurso.nombre
    antes = dueno.hostilidad if nombre == "hostilidad" else dueno.vinculos.get(nombre, VACIO)
    total = _nuevo_total(paso, efecto, antes.get(hacia, 0), contexto)
    ahora = antes.con(hacia, total) if total else antes.sin(hacia)
    if nombre == "hostilidad":
        paso.poner(con(dueno, hostilidad=ahora))
    else:
        paso.poner(con(dueno, vinculos=dueno.vinculos.con(nombre, ahora) if ahora else dueno.vinculos.sin(nombre)))
    paso.emitir(RecursoCambiado(dueno.id, nombre, total - antes.get(hacia, 0), total, hacia))


def _nuevo_total(paso: Paso[Juego], efecto: ef.DeRecurso, actual: int, contexto: Contexto) -> int:
    if isinstance(efecto, ef.Fijar):
        return paso.valor(efecto.cantidad, contexto, efecto.recurso.nombre)
    cuanto = paso.cantidad(efecto.cantidad, contexto, efecto.recurso.nombre)
    return acotar(actual + cuanto) if isinstance(efecto, ef.Ganar) else max(actual - cuanto, min(actual, 0))


def _destinatarios(paso: Paso[Juego], efecto: ef.DeRecurso, dueno: Personaje, contexto: Contexto) -> list[str]:
    """Toward whom it changes: characters, a kind of monster, or by default the other party."""
    if efecto.hacia is None:
        return list(filter(None, [contraparte(dueno, contexto)]))
    if tipo := buscar(efecto.hacia.quien, paso.juego.catalogo.monstruos):
        return [tipo]
    return elegidos(paso, efecto.hacia, contexto, lambda blanco: con(efecto, hacia=blanco))


def cambiar_cifra(paso: Paso[Juego], id: str, cifra: Cifra, cambio: int, objeto: str | None = None) -> None:
    juego, nombre = paso.juego, cifra.nombre
    personaje = juego.personaje(id)
    if cifra.ambito == "corte" and nombre == "subordinados":
        _repartir_subordinados(paso, id, cambio)
    elif cifra.ambito == "corte":
        total = juego.rasgos.get(nombre, 0) + cambio
        paso.juego = con(paso.juego, rasgos=juego.rasgos.con(nombre, total))
        paso.emitir(RecursoCambiado(None, nombre, cambio, total))
    elif cifra.ambito == "objeto":
        _cambiar_objeto(paso, personaje, cifra.objeto or objeto, nombre, cambio)
    elif CAMPOS.get(nombre) == "puntos_comando" and cambio > 0:
        ganar_comando(paso, id, cambio)
    elif campo := CAMPOS.get(nombre):
        antes = getattr(personaje, campo)
        suelo = 0 if campo in ("subordinados", "puntos_comando") else -MAX_CIFRA
        total = acotar(antes + cambio, *_LIMITES.get(campo, (suelo, MAX_CIFRA)))
        personaje = con_cifra(personaje, campo, total)
        paso.poner(con(personaje, pv=min(personaje.pv, personaje.pv_max)))
        paso.emitir(RecursoCambiado(id, nombre.removeprefix("puntos_"), total - antes, total))
    else:
        total = personaje.rasgo(nombre) + cambio
        paso.poner(con(personaje, rasgos=personaje.rasgos.con(nombre, total)))
        paso.emitir(RecursoCambiado(id, nombre, cambio, total))


def _cambiar_objeto(paso: Paso[Juego], personaje: Personaje, id: str | None, nombre: str, cambio: int) -> None:
    if objeto := objeto_llamado(personaje, id):
        if nombre == "precio":
            cambio = max(cambio, -objeto.precio)
            nuevo = con(objeto, precio=(total := objeto.precio + cambio))
        else:
            nuevo = con(objeto, rasgos=objeto.rasgos.con(nombre, total := objeto.rasgos.get(nombre, 0) + cambio))
        objetos = list(personaje.objetos)
        objetos[objetos.index(objeto)] = nuevo
        paso.poner(con(personaje, objetos=tuple(objetos)))
        paso.emitir(RecursoCambiado(personaje.id, nombre, cambio, total, objeto=objeto.id))


def _repartir_subordinados(paso: Paso[Juego], id: str, cambio: int) -> None:
    """The court's gain goes to the subject; its loss is taken from whoever has most."""
    vivos = sorted(
        (p for p in paso.juego.corte if p.vivo), key=lambda p: (p.id != id) if cambio > 0 else -p.subordinados
    )
    for miembro in vivos:
        if parte := max(cambio, -miembro.subordinados):
            cambiar_cifra(paso, miembro.id, Cifra("subordinados"), parte)
            cambio -= parte
