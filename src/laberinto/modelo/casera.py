"""House rules: the hooks, and the values that they see and return."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from attrs import field, frozen

from ..acciones import Accion, Atacar
from ..base import campos
from ..base.vocabulario import Atributo, TipoDePrueba
from ..efectos import Efecto, Invocar, a_efectos
from ..eventos import Evento
from ..fichas.objetos import Arma
from ..fichas.personaje import Personaje
from ..fichas.prueba import Prueba
from .agenda import Golpe

if TYPE_CHECKING:
    from .juego import Juego


@frozen(slots=False)
class Intento:
    """A check about to be rolled. ``modificador`` already holds the attribute and every bonus.

    A hook may change the figures, but not who rolls what. Negative ``dados_extra`` keep the worst two.
    ``usable`` is the id of the weapon, object or skill that is rolling, if one is.
    """

    tipo: TipoDePrueba
    actor: str
    objetivo: str | None
    atributo: Atributo
    modificador: int
    dificultad: int
    dados_extra: int
    pifia_hasta: int
    critico_desde: int
    usable: str | None = field(default=None, eq=False)


@frozen
class Maniobra:
    """An action that a house rule adds. Its text is ``verbo actor [objetivo]``.

    It takes the character's action unless it is ``gratuita``.
    """

    verbo: str = field(validator=campos.identificador)
    efectos: tuple[Efecto, ...] = field(converter=a_efectos)
    objetivo: str | None = field(default=None, kw_only=True)
    gratuita: bool = field(default=False, kw_only=True)


@frozen
class Casera:
    """A house rule: subclass it with ``@attrs.frozen`` and override the hooks that you need.

    Its fields are its parameters. Hooks are pure: they read ``juego`` and return values. The
    ``ajustar_`` hooks are chained, each given what the one before returned: first objects and
    skills, then conditions, then ``Reglas.caseras`` in order.

    ``textos`` words what the rule adds, by language: an `~laberinto.efectos.Anunciar` key, a
    `Maniobra`'s verb, or a key that `vetar` returns.

    Saves and files know it as ``package.Class``. Set ``id_estable`` to keep that id if you move or rename it.
    """

    textos: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    id_estable: ClassVar[str | None] = None

    def ajustar_prueba(self, juego: Juego, intento: Intento) -> Intento:
        """Change a check or its difficulty before the dice."""
        return intento

    def retocar(self, juego: Juego, intento: Intento, prueba: Prueba) -> Iterable[Efecto | str]:
        """Answer a check's dice, once and before anything follows, with effects such as ``repetir-tirada``."""
        return ()

    def ajustar_golpe(self, juego: Juego, golpe: Golpe) -> Golpe:
        """Change damage, or who takes it, before its dice."""
        return golpe

    def ajustar_dano(self, juego: Juego, dano: int, golpe: Golpe) -> int:
        """Change damage after its dice."""
        return dano

    def ajustar_defensa(self, juego: Juego, defensa: int, personaje: Personaje, atacante: Personaje | None) -> int:
        """Change a defensa. There is no attacker when it is the difficulty of an escape."""
        return defensa

    def ajustar_alcance(self, juego: Juego, alcance: int, personaje: Personaje, arma: Arma, objetivo: Personaje) -> int:
        """Change a weapon's range."""
        return alcance

    def ajustar_movimiento(self, juego: Juego, zonas: int, personaje: Personaje) -> int:
        """Change how many zones a move covers."""
        return zonas

    def ajustar_comando(self, juego: Juego, puntos: int, personaje: Personaje) -> int:
        """Change the puntos de comando about to be gained."""
        return puntos

    def desviar(self, juego: Juego, blancos: Sequence[str], ataque: Atacar) -> Sequence[str]:
        """Say whom an attack may land on. A die picks among several."""
        return blancos

    def incapacitar(self, juego: Juego, personaje: Personaje) -> bool:
        """Whether a character on his feet is unable to act or help, as a sleeper is."""
        return False

    def vetar(self, juego: Juego, accion: Accion) -> str | None:
        """Refuse an action, by returning the reason. A game's last way forward is never refused."""
        return None

    def obligar(self, juego: Juego, personaje: Personaje) -> Iterable[Accion]:
        """Actions of which he must take one before any other, if any of them is legal."""
        return ()

    def ofrecer(self, juego: Juego, personaje: Personaje) -> Iterable[Maniobra]:
        """Actions to add for a character, in a fight or in camp."""
        return ()

    def responder(self, juego: Juego, evento: Evento) -> Iterable[Efecto | str]:
        """Answer an event with effects. They run before whatever was to come next."""
        return ()

    def resolver(self, juego: Juego, efecto: Invocar, sujeto: Personaje, cantidad: int) -> Iterable[Efecto | str]:
        """Give an effect of your own, ``invocar CLAVE``, its meaning in other effects."""
        return ()
