"""Characters joining and leaving a game under way."""

from collections.abc import Iterable, Iterator
from itertools import count, islice, product
from string import ascii_lowercase

from .. import efectos as ef
from .. import zonas
from ..base.campos import MAX_NOMBRE
from ..base.nombres import clave
from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import CORTE, EN_PIE, ENEMIGOS, INCONSCIENTE, RENDIDO, Bando, Unidad, Zona
from ..eventos import BandoCambiado, Incorporado, Nombrado, Retirado
from ..fichas.objetos import Habilidad
from ..fichas.personaje import MAX_OBJETOS, MAX_PERSONAJES, Personaje
from ..modelo.agenda import Contexto, Vencimiento
from ..modelo.catalogo import Catalogo, hallar
from ..modelo.juego import Juego
from ..motor.blancos import bando_propio
from ..motor.manual import Manual
from ..motor.paso import Paso
from .agotamiento import perder_la_ronda

manual = Manual[Juego]()


def de_serie(catalogo: Catalogo, personaje: Personaje, bando: Bando) -> list[Habilidad]:
    """The skills that the catalogue gives to his side or to his kind."""
    suyos = ("todos", bando, clave(personaje.tipo or ""))
    return [una for una in catalogo.habilidades.values() if una.de_serie and clave(una.de_serie) in suyos]


def _con_las_de_serie(catalogo: Catalogo, personaje: Personaje, bando: Bando) -> tuple[Habilidad, ...]:
    suyos = {usable.id for usable in personaje.objetos + personaje.habilidades}
    nuevas = (habilidad for habilidad in de_serie(catalogo, personaje, bando) if habilidad.id not in suyos)
    return (*personaje.habilidades, *nuevas)[:MAX_OBJETOS]


def preparar(catalogo: Catalogo, personaje: Personaje, bando: Bando) -> Personaje:
    """A sheet as it enters a game: with the skills `de_serie`, its conditions' countdowns, and not standing at 0 pv."""
    personaje = con(personaje, habilidades=_con_las_de_serie(catalogo, personaje, bando))
    if personaje.estados:
        plazos = {id: plazo or hallar(catalogo.estados, id, "estados").dura for id, plazo in personaje.estados.items()}
        personaje = con(personaje, estados=Mapa(plazos))
    if personaje.en_pie and personaje.pv <= 0:
        return con(personaje, situacion=INCONSCIENTE)
    if personaje.situacion is INCONSCIENTE and personaje.pv > 0:
        return con(personaje, pv=0)
    return personaje


def sin_las_de_serie(catalogo: Catalogo, personaje: Personaje, bando: Bando) -> Personaje:
    """They belong to these rules and to that side, not to his sheet."""
    prestadas = de_serie(catalogo, personaje, bando)
    return con(personaje, habilidades=tuple(una for una in personaje.habilidades if una not in prestadas))


def al_dia(personaje: Personaje, bando: Bando, antes: Catalogo, ahora: Catalogo) -> Personaje:
    """His sheet under another catalogue: the skills that came from it follow it, and lost conditions go."""
    olvidadas = [una for una in de_serie(antes, personaje, bando) if una not in personaje.habilidades]
    suyas = sin_las_de_serie(antes, personaje, bando).habilidades
    nuevas = tuple(ahora.habilidades.get(h.id, h) if antes.habilidades.get(h.id) == h else h for h in suyas)
    estados = Mapa({id: plazo for id, plazo in personaje.estados.items() if id in ahora.estados}) or VACIO
    personaje = con(personaje, habilidades=nuevas, estados=estados)
    return con(
        personaje, habilidades=tuple(h for h in _con_las_de_serie(ahora, personaje, bando) if h not in olvidadas)
    )


def ejemplar(especie: Personaje, tipo: str, sufijo: str) -> Personaje:
    """One monster of a kind: ``ogro-1``, called Ogro 1."""
    id = f"{tipo}-{sufijo}"
    numero = sufijo.rpartition("-")[2].upper()
    nombre = f"{especie.nombre[: MAX_NOMBRE - len(numero) - 1]} {numero}"
    return con(especie, id=id, nombre=nombre, tipo=especie.tipo or tipo)


def letras() -> Iterator[str]:
    return ("".join(letras) for largo in count(1) for letras in product(ascii_lowercase, repeat=largo))


def recien_llegados(juego: Juego, especie: Personaje) -> Iterator[Personaje]:
    """New monsters of a kind. They take letters: the next free number would tell how many wait unseen."""
    usados = juego.ids_usados()
    return (m for sufijo in letras() if clave((m := ejemplar(especie, especie.id, sufijo)).id) not in usados)


def incorporar(paso: Paso[Juego], personaje: Personaje, bando: Bando, zona: Zona | None) -> None:
    juego, id = paso.juego, personaje.id
    if juego.en_combate:
        paso.juego = con(juego, zonas=juego.zonas.con(id, zona or zonas.vanguardia(bando)))
    elif zona and bando is ENEMIGOS:
        paso.juego = con(juego, apostados=juego.apostados.con(id, zona))
    lado = (*juego.miembros(bando), preparar(juego.catalogo, personaje, bando))
    paso.poner_bandos(lado if bando is CORTE else juego.corte, juego.enemigos if bando is CORTE else lado)
    paso.emitir(Incorporado(id, bando, paso.juego.zonas[id] if juego.en_combate else None))


@manual.efecto
def _anadir_monstruos(paso: Paso[Juego], efecto: ef.AnadirMonstruos, contexto: Contexto) -> None:
    especie = hallar(paso.juego.catalogo.monstruos, efecto.monstruo, "monstruos")
    cuantos = min(paso.cantidad(efecto.cantidad, contexto, "monstruos"), MAX_PERSONAJES - len(paso.juego.enemigos))
    for _, monstruo in zip(range(cuantos), recien_llegados(paso.juego, especie), strict=False):
        incorporar(paso, monstruo, ENEMIGOS, efecto.en)


@manual.efecto
def _anadir_aliados(paso: Paso[Juego], efecto: ef.AnadirAliados, contexto: Contexto) -> None:
    juego, yo = paso.juego, contexto.yo or contexto.sujeto
    bando = bando_propio(juego, contexto)
    especie = con(hallar(juego.catalogo.monstruos, efecto.monstruo, "monstruos"), efimero=bool(efecto.durante))
    cuantos = min(paso.cantidad(efecto.cantidad, contexto, "monstruos"), MAX_PERSONAJES - len(juego.miembros(bando)))
    usados = juego.ids_usados()
    numerados = (m for n in count(1) if clave((m := ejemplar(especie, especie.id, str(n))).id) not in usados)
    # Where the scenario has that kind, the next free number would tell how many wait unseen.
    a_la_vista = {clave(id) for id in (*juego.ausentes, *(p.id for p in juego.personajes))}
    con_ocultos = any(id.startswith(f"{clave(especie.id)}-") for id in usados - a_la_vista)
    for aliado in islice(recien_llegados(juego, especie) if con_ocultos else numerados, cuantos):
        incorporar(paso, aliado, bando, efecto.en or juego.zonas.get(yo or ""))


@manual.efecto_personal
def _cambiar_bando(paso: Paso[Juego], efecto: ef.CambiarBando, contexto: Contexto, sujeto: Personaje) -> None:
    juego, id, antiguo = paso.juego, sujeto.id, paso.juego.bando_de(sujeto.id)
    if not sujeto.vivo or len(juego.miembros(antiguo.rival)) >= MAX_PERSONAJES:
        return
    sujeto = sin_las_de_serie(juego.catalogo, sujeto, antiguo)
    if sujeto.situacion is RENDIDO:  # a captive is free on his new side
        sujeto = con(sujeto, situacion=EN_PIE if sujeto.pv > 0 else INCONSCIENTE)
    sujeto = con(sujeto, habilidades=_con_las_de_serie(juego.catalogo, sujeto, antiguo.rival))
    quedan, otros = [p for p in juego.miembros(antiguo) if p.id != id], [*juego.miembros(antiguo.rival), sujeto]
    paso.poner_bandos(*((quedan, otros) if antiguo is CORTE else (otros, quedan)))
    paso.juego = con(
        paso.juego,
        activacion=None if juego.activacion and juego.activacion.actor == id else juego.activacion,
        representante=None if juego.representante == id else juego.representante,
        apostados=juego.apostados.sin(id),
    )
    perder_la_ronda(paso, id)
    paso.emitir(BandoCambiado(id, antiguo.rival))


@manual.efecto_personal
def _nombrar(paso: Paso[Juego], efecto: ef.Nombrar, contexto: Contexto, sujeto: Personaje) -> None:
    if sujeto.vivo and paso.juego.bando_de(sujeto.id) is CORTE and paso.juego.representante != sujeto.id:
        paso.juego = con(paso.juego, representante=sujeto.id)
        paso.emitir(Nombrado(sujeto.id))


@manual.tras
def _despedir_efimeros(paso: Paso[Juego], vencimiento: Vencimiento, antes: Juego) -> None:
    """They leave as the fight ends or, if there was none, the cuarto."""
    if vencimiento.unidad is not Unidad.RONDAS and (idos := [p for p in paso.juego.personajes if p.efimero]):
        despedir(paso, idos)
        for ido in idos:
            paso.emitir(Retirado(ido.id))


def despedir(paso: Paso[Juego], personajes: Iterable[Personaje]) -> None:
    """Take these characters off the table, remembering only their names."""
    juego, idos = paso.juego, {p.id: p.nombre for p in personajes}
    if not idos:
        return
    paso.poner_bandos([p for p in juego.corte if p.id not in idos], [p for p in juego.enemigos if p.id not in idos])
    paso.juego = con(
        paso.juego,
        zonas=Mapa({id: zona for id, zona in juego.zonas.items() if id not in idos}),
        exhaustos=juego.exhaustos.difference(idos),
        activacion=None if juego.activacion and juego.activacion.actor in idos else juego.activacion,
        representante=None if juego.representante in idos else juego.representante,
        apoyos=Mapa({id: bono for id, bono in juego.apoyos.items() if id not in idos}),
        apostados=Mapa({id: zona for id, zona in juego.apostados.items() if id not in idos}),
        ausentes=juego.ausentes | idos,
    )


@manual.efecto_personal
def _retirar(paso: Paso[Juego], efecto: ef.Retirar, contexto: Contexto, sujeto: Personaje) -> None:
    despedir(paso, [sujeto])
    paso.emitir(Retirado(sujeto.id))
