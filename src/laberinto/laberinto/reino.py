"""Changing a court between expeditions. The kingdom phase is a host's to build on this."""

from __future__ import annotations

from collections.abc import Iterable

from ..base import campos
from ..dados.azar import Azar
from ..efectos import AnadirMonstruos, Efecto, PonerTrampa, a_efectos
from ..errores import ValorInvalido
from ..estados.solitario import MOTOR_SUELTO, corte_a_solas, sin_esperas
from ..eventos import Evento
from ..fichas.personaje import Personaje
from ..interprete.nombres import nombres_desconocidos
from ..modelo.agenda import Contexto
from ..modelo.catalogo import NADA, Catalogo
from ..modelo.corte import Corte, a_corte
from ..motor.paso import Paso
from ..notacion.lenguaje import partes
from ..reglas import POR_DEFECTO, Reglas
from .regreso import corte_de


def afectar_corte(
    corte: Corte | Iterable[Personaje],
    efectos: str | Efecto | Iterable[Efecto | str],
    rng: Azar,
    *,
    reglas: Reglas | None = None,
    catalogo: Catalogo = NADA,
) -> tuple[Corte, tuple[Evento, ...]]:
    """Run effects on a court that is in no game: the court as they leave it, and the events.

    Those that name no target fall on the representative. Nobody is asked anything: an offer is accepted, a price is
    paid if it can be, and a question gets its first answer.

    :param catalogo: Further definitions that the effects may name, such as a scenario's.
    :raises ValorInvalido: If they name somebody or something that is not there.

    >>> corte, sucesos = afectar_corte([Personaje("paco", pv=9)], "ganar 1 valor; dar-habilidad nana", DadosFijos([]))
    >>> print(narrar(corte, sucesos))
    Paco gana 1 de valor (tiene 1).
    Paco aprende «Nana».
    """
    corte, efectos = a_corte(corte), a_efectos(efectos)
    reglas = campos.exigir_tipo("reglas", reglas or POR_DEFECTO, Reglas)
    juego = corte_a_solas(corte, reglas, campos.exigir_tipo("catalogo", catalogo, Catalogo))
    for error in nombres_desconocidos(juego, efectos):
        raise error
    if any(isinstance(efecto, AnadirMonstruos | PonerTrampa) for efecto, _, _ in partes(efectos)):
        raise ValorInvalido("solo-en-expedicion")
    paso = Paso(juego, rng)
    paso.hacer(efectos, Contexto(origen="narrador"))
    juego, eventos = sin_esperas(paso, MOTOR_SUELTO, aceptando=True)
    return corte_de(juego, juego.corte, corte.formacion), eventos
