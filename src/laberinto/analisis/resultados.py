"""What a simulation reports."""

from math import sqrt

from attrs import frozen

from ..base.valores import VACIO, Mapa

_Z = 1.959963984540054  # the normal quantile for 95%


class FilasSinEfectos(UserWarning):
    """A simulation rolled table rows that are text alone, so its figures leave out what they say."""


def intervalo_de(casos: int, veces: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share."""
    n, p = veces, casos / veces
    centro, radio = p + _Z**2 / (2 * n), _Z * sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2))
    escala = 1 + _Z**2 / n
    return min(p, max(0.0, (centro - radio) / escala)), max(p, min(1.0, (centro + radio) / escala))


@frozen(kw_only=True)
class Peligro:
    """What happened in one room, or against wandering monsters.

    ``visitas`` are the games that entered the room, or the random encounters. The pv are the court's mean total as it
    first came in, and as it then left. ``caidas`` counts members brought to 0 pv there, and ``muertes`` those who died
    there, or later of a fall there.
    """

    visitas: int = 0
    pv_al_entrar: float = 0.0
    pv_al_salir: float = 0.0
    caidas: int = 0
    muertes: int = 0


@frozen(kw_only=True)
class Simulacion:
    """Counts over ``veces`` games, from the court's side.

    Each game is one of ``victorias``, ``derrotas``, ``retiradas`` (an escape, or going home short
    of the objective) and ``estancadas`` (no winner, or cut off). ``con_muertes`` and
    ``con_agonizantes`` count those that end with a member dead or dying. ``rondas`` counts games
    by their rounds of combat, ``muertes`` by member, and ``filas_sin_efectos`` rolls by table.

    ``pv_restantes`` is the court's mean total at the end, before it is healed at home. ``caidas`` counts its members'
    falls, and ``con_caidas`` the games with any. ``salas`` and ``errantes`` say where they happened.

    Two fields warn of what the figures leave out. ``sin_usar`` are the skills and house rules' actions that somebody
    had and nobody ever took. ``arbitrajes`` counts the results left to the Narrador, which were passed over.
    """

    veces: int
    victorias: int
    derrotas: int
    retiradas: int
    estancadas: int
    con_muertes: int
    con_agonizantes: int
    subordinados_perdidos: int
    muertes: Mapa[str, int]
    rondas: Mapa[int, int]
    filas_sin_efectos: Mapa[str, int]
    pv_restantes: float = 0.0
    caidas: int = 0
    con_caidas: int = 0
    salas: Mapa[str, Peligro] = VACIO
    errantes: Peligro = Peligro()
    sin_usar: tuple[str, ...] = ()
    arbitrajes: Mapa[str, int] = VACIO

    @property
    def tasa(self) -> float:
        """The share of games won."""
        return self.victorias / self.veces

    @property
    def intervalo(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for `tasa`."""
        return intervalo_de(self.victorias, self.veces)

    @property
    def peligro(self) -> dict[str, float]:
        """The falls for each visit to each room that was entered, which `~laberinto.dibujar_mapa` can shade."""
        return {id: sala.caidas / sala.visitas for id, sala in self.salas.items() if sala.visitas}

    @property
    def rondas_medias(self) -> float:
        """The mean rounds of combat in a game."""
        return sum(rondas * veces for rondas, veces in self.rondas.items()) / self.veces


@frozen
class Comparacion:
    """Two simulations on the same seeds, and how many seeds were won under only one set of rules."""

    unas: Simulacion
    otras: Simulacion
    solo_unas: int
    solo_otras: int

    @property
    def diferencia(self) -> float:
        """The share won under ``otras``, less that under ``unas``."""
        return (self.solo_otras - self.solo_unas) / self.unas.veces

    @property
    def intervalo(self) -> tuple[float, float]:
        """A 95% confidence interval for `diferencia`: Wald's for pairs, with Agresti and Min's adjustment."""
        n, unas, otras = self.unas.veces + 2, self.solo_unas + 0.5, self.solo_otras + 0.5
        radio = _Z * sqrt(unas + otras - (otras - unas) ** 2 / n) / n
        return max(-1.0, (otras - unas) / n - radio), min(1.0, (otras - unas) / n + radio)
