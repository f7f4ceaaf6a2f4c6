"""Starting an expedition."""

from collections.abc import Iterable

from ..base import campos
from ..base.valores import Mapa, con
from ..base.vocabulario import CORTE, MUERTO, RENDIDO, Ambito, Fase, Lugar
from ..combate.inicio import DE_PELEA
from ..dados.azar import Azar
from ..errores import ValorInvalido
from ..estados.catalogo import catalogo_de, con_lo_de
from ..eventos import Evento, ExpedicionIniciada, Retirado
from ..fichas.personaje import Personaje
from ..fichas.trampa import Trampa
from ..interprete.personajes import despedir, preparar
from ..modelo.catalogo import Catalogo, exigir_definidos, hallar
from ..modelo.corte import Corte, a_corte
from ..motor.caseras import exigir_verbos_distintos
from ..motor.ciclo import Motor
from ..motor.manual import Manual
from ..motor.paso import Paso
from ..reglas import POR_DEFECTO, Reglas
from ..tiempo import Reloj
from . import (
    campamento,
    comercio,
    correr,
    cuarto,
    encuentro,
    objetivo,
    regreso,
    salas,
    saqueo,
    tras_el_combate,
    trato,
    viaje,
)
from .escenario import Escenario, Sala
from .expedicion import Expedicion

# In the order in which their actions are listed.
_MODULOS = (
    viaje,
    trato,
    tras_el_combate,
    campamento,
    comercio,
    saqueo,
    correr,
    regreso,
    encuentro,
    cuarto,
    objetivo,
    salas,
)
DE_EXPEDICION = Manual[Expedicion](DE_PELEA, *(modulo.manual for modulo in _MODULOS))


_MOTOR = Motor(Ambito.EXPEDICION, DE_EXPEDICION, encuentro.avanzar)


def exigir_salas(salas: Iterable[Sala], catalogo: Catalogo) -> None:
    for sala in salas:
        exigir_definidos(sala, catalogo)
        for tipo in sala.monstruos:
            hallar(catalogo.monstruos, tipo, "monstruos")


def con_trampas(trampas: Mapa[str, tuple[Trampa, ...]], salas: Iterable[Sala]) -> Mapa[str, tuple[Trampa, ...]]:
    """The traps of a game with these rooms' added. A corridor's trap is kept at both of its ends."""
    todas = dict(trampas)
    for sala in salas:
        for trampa in sala.trampas:
            todas[sala.id] = (*todas.get(sala.id, ()), trampa)
            if trampa.lugar is Lugar.CORREDOR and trampa.en:
                todas[trampa.en] = (*todas.get(trampa.en, ()), con(trampa, en=sala.id))
    return Mapa(todas)


def iniciar_expedicion(
    escenario: Escenario, rng: Azar, *, corte: Corte | Iterable[Personaje] | None = None, reglas: Reglas | None = None
) -> tuple[Expedicion, tuple[Evento, ...]]:
    """Stand a court at the door of a labyrinth. ``corte`` and ``reglas`` default to the scenario's own.

    Other ``reglas`` replace the scenario's whole, house rules included.
    Members who died or were left captive in an earlier adventure stay out, and an event says so (H5).
    """
    campos.exigir_tipo("escenario", escenario, Escenario)
    reglas = campos.exigir_tipo("reglas", reglas or escenario.reglas or POR_DEFECTO, Reglas)
    corte = escenario.corte if corte is None else a_corte(corte)
    catalogo = con_lo_de(corte, catalogo_de(reglas, escenario.catalogo))
    if not any(miembro.en_pie for miembro in corte):
        raise ValorInvalido("sin-corte")
    campos.exigir_distintos([*(miembro.id for miembro in corte), *escenario.ids_de_monstruos(escenario.salas)])
    exigir_salas(escenario.salas.values(), catalogo)
    exigir_definidos(corte, catalogo)
    juego = Expedicion(
        escenario=escenario,
        corte=[preparar(catalogo, miembro, CORTE) for miembro in corte],
        reglas=reglas,
        catalogo=catalogo,
        fase=Fase.ENTRAR,
        reloj=Reloj(cuartos_por_turno=reglas.cuartos_por_turno),
        representante=corte.representante,
        formacion=corte.formacion,
        rasgos=corte.rasgos,
        trampas=con_trampas(Mapa(), escenario.salas.values()),
    )
    exigir_verbos_distintos(juego)
    paso = Paso(juego, rng)
    despedir(paso, ausentes := [miembro for miembro in corte if miembro.situacion in (MUERTO, RENDIDO)])
    paso.emitir(ExpedicionIniciada(escenario.nombre, escenario.descripcion))
    for ausente in ausentes:
        paso.emitir(Retirado(ausente.id))
    return _MOTOR.resolver(paso)
