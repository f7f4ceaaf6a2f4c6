"""Buttons: legal actions with labels and tokens, and which tokens are still good."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from hashlib import blake2s

from attrs import evolve, field, frozen

from ..acciones import Accion, verbo_de_accion
from ..base.vocabulario import CAMPAMENTO
from ..errores import AccionIlegal
from ..modelo.agenda import Caida
from ..modelo.juego import Juego
from ..motor.legalidad import rechazo_por_espera
from ..relato.etiquetas import recortar, rotular, titulo
from ..relato.frases import Frases
from ..tactica.consejos import Aviso, aviso_de, destacadas

POR_MENU = 25
_SIN_VUELTA = ("rendirse", "capitular", "regresar")  # these go last, away from a hurried thumb
_RECUERDO = 200
_CLAVE = re.compile(r"([0-9]{1,15})\.([0-9a-f]{16})(?:\.[0-9a-f]{4})?")


@frozen
class Boton:
    """A legal action as a button, with a label to show and a key that identifies it.

    The label, ``etiqueta``, has 80 characters at most. The key, ``clave``, has 40 ASCII characters at most, and is what
    `Partida.pulsar` takes. ``destacado`` marks the few buttons that people look for first, and ``aviso`` is a warning
    that the action is wasteful, final or premature.
    """

    clave: str
    etiqueta: str
    accion: Accion
    destacado: bool = field(default=False, kw_only=True)
    aviso: Aviso | None = field(default=None, kw_only=True)


@frozen
class Grupo:
    """Up to 25 buttons of one kind for one character. ``actor`` is None for the decisions that are no character's.

    ``etiqueta`` names the character and the kind; ``nombre`` names the kind alone.
    """

    actor: str | None
    verbo: str
    etiqueta: str
    nombre: str
    botones: tuple[Boton, ...]


def huella(partida: str, juego: Juego, accion: Accion) -> str:
    """A digest of the action's text, never of the position: that would leak secrets."""
    return blake2s(repr((partida, bool(juego.agenda), str(accion))).encode(), digest_size=8).hexdigest()


def firma(actor: str | None) -> str:
    """What ends the tokens of a character's buttons, so that a press need not list everybody's actions."""
    return "." + blake2s((actor or "").encode(), digest_size=2).hexdigest()


def _misma_caida(antes: Juego, despues: Juego) -> bool:
    match antes.agenda[-1:], despues.agenda[-1:]:
        case (Caida() as una,), (Caida() as otra,):
            return una.caido == otra.caido and una.respondieron < otra.respondieron
    return False


@frozen
class Cuenta:
    """The count of decisions, which undo never rewinds, and the oldest counts whose buttons still work.

    A button lasts until the next decision. In camp, and while helpers answer one fall, several
    players press buttons of the same message, so there it lasts until that camp or fall is over.
    """

    decisiones: int = 0
    desde: int = 0
    desde_la_espera: int = 0
    pulsados: tuple[tuple[int, str], ...] = ()

    def tras(self, antes: Juego, despues: Juego, pulsado: str | None) -> Cuenta:
        ahora = self.decisiones + 1
        mismo_campamento = antes.fase is despues.fase is CAMPAMENTO
        return Cuenta(
            ahora,
            self.desde if mismo_campamento else ahora,
            self.desde_la_espera if _misma_caida(antes, despues) else ahora,
            (*self.pulsados[-_RECUERDO if mismo_campamento else -8 :], (self.decisiones, pulsado))
            if pulsado
            else self.pulsados,
        )

    def tras_deshacer(self) -> Cuenta:
        ahora = self.decisiones + 1
        return evolve(self, decisiones=ahora, desde=ahora, desde_la_espera=ahora)

    def exigir_vigente(self, clave: str, juego: Juego) -> str:
        """The digest in a token, if the token is still good."""
        if not isinstance(clave, str) or not (partes := _CLAVE.fullmatch(clave)) or int(partes[1]) > self.decisiones:
            raise AccionIlegal("boton-desconocido")
        numero = int(partes[1])
        if any(pulsado == partes[2] and numero <= cuando for cuando, pulsado in self.pulsados):
            raise AccionIlegal("boton-usado")
        if numero < self.desde:
            if not juego.agenda or numero < self.desde_la_espera:
                raise AccionIlegal("boton-caducado")
        elif juego.espera and numero < self.desde_la_espera:  # this camp's: it will work again after the answer
            raise rechazo_por_espera(juego, juego.espera)
        return partes[2]

    def sin_accion(self, clave: str) -> AccionIlegal:
        """The refusal of a good token that names no legal action. In camp, the action may have lapsed."""
        return AccionIlegal("boton-caducado" if int(clave.partition(".")[0]) < self.decisiones else "boton-desconocido")


def agrupar(partida: str, cuenta: Cuenta, juego: Juego, acciones: Sequence[Accion], frases: Frases) -> Iterator[Grupo]:
    grupos: dict[tuple[str | None, str], list[Boton]] = {}
    primeras = destacadas(juego, acciones)
    for accion in acciones:
        actor, aviso = getattr(accion, "actor", None), aviso_de(juego, accion)
        clave = f"{cuenta.decisiones}.{huella(partida, juego, accion)}{firma(actor)}"
        destacado = accion in primeras and aviso is not Aviso.INUTIL
        boton = Boton(clave, rotular(juego, frases, accion), accion, destacado=destacado, aviso=aviso)
        grupos.setdefault((actor, verbo_de_accion(accion)), []).append(boton)
    orden = {actor: lugar for lugar, actor in enumerate(dict.fromkeys(actor for actor, _ in grupos))}
    for actor, verbo in sorted(grupos, key=lambda par: (orden[par[0]], par[1] in _SIN_VUELTA)):
        botones, nombres = grupos[actor, verbo], (titulo(frases, actor, verbo), titulo(frases, None, verbo))
        for inicio in range(0, len(botones), POR_MENU):
            pagina = f" ({inicio // POR_MENU + 1})" * (len(botones) > POR_MENU)
            con_actor, solo = (recortar(nombre, len(pagina)) + pagina for nombre in nombres)
            yield Grupo(actor, verbo, con_actor, solo, tuple(botones[inicio : inicio + POR_MENU]))
