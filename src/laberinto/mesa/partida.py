"""A game at a table: its record, its players, and what each of them may do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import TypeAlias

from attrs import Factory, evolve, field, frozen

from ..acciones import Accion, DelNarrador, Individual, Intervencion, Pasar
from ..base import campos
from ..base.valores import VACIO, Mapa, con
from ..base.vocabulario import CORTE
from ..dados.azar import Azar, caras_validas, lanzar_lo_pedido
from ..errores import AccionIlegal, ErrorDeAzar, FaltanDados, ValorInvalido
from ..eventos import Evento
from ..fichas.personaje import Personaje, exigir_entre
from ..juego.despacho import motor_de
from ..juego.jugar import acciones_legales, exigir_legal, leer_accion
from ..juego.nombres import nombrado
from ..juego.pendiente import pendiente
from ..juego.tirada import TiradaPendiente, hasta_la_tirada
from ..modelo.juego import Juego
from ..motor.legalidad import legal
from ..motor.paso import Paso
from ..peticion import Peticion
from ..relato.frases import Textos
from ..tactica.sugerencia import sugerir
from . import registro
from .botones import Cuenta, Grupo, agrupar, huella
from .lectura import exigir_legible, leer_de
from .registro import Grabadora, Jugada, Registro

Jugador: TypeAlias = str | int
_Resultado: TypeAlias = "tuple[Partida, tuple[Evento, ...]]"

_MAX_AUTOMATICAS = 20_000
_AUTOMATICAS_POR_CABEZA = 400  # enough for a hundred rounds


def _a_jugador(valor: Jugador) -> str:
    return str(valor) if type(valor) is int else campos.exigir_tipo("jugador", valor, str)


def _a_narrador(valor: Jugador | None) -> str | None:
    return None if valor is None else _a_jugador(valor)


def _a_id(valor: str | int) -> str:
    return str(valor) if type(valor) is int else campos.exigir_tipo("id", valor, str)


def _sin_narrador(partida: Partida) -> bool:
    return partida.narrador is None


def _a_jugadores(valores: Mapping[str, Jugador]) -> Mapa[str, str]:
    return campos.a_mapa("jugadores", valores, _a_jugador)


def _a_fisicos(valores: Iterable[Jugador]) -> frozenset[str]:
    return frozenset(map(_a_jugador, campos.a_secuencia("dados_fisicos", valores)))


def _su_juego(partida: Partida) -> Juego:
    return partida.juego


@frozen(slots=False, repr=False)
class Partida:
    """An immutable record of a game and of who plays it. Every method that plays returns a new one.

    ``jugadores`` says who plays each character, and the ``narrador`` plays all the rest. With
    ``monstruos_automaticos``, `~laberinto.sugerir` plays the monsters; with ``narrador_automatico``
    it takes the Narrador's rulings. A table with no ``narrador`` has both, and its members with no
    player are anybody's. Those in ``dados_fisicos`` roll real dice. Give each game in one channel
    its own ``id``, and an earlier game's buttons cannot work in it. Integers are kept as text.
    """

    juego: Juego = field(validator=campos.de_tipo(Juego))
    narrador: str | None = field(default=None, converter=_a_narrador, kw_only=True)
    jugadores: Mapa[str, str] = field(default=VACIO, converter=_a_jugadores, kw_only=True)
    monstruos_automaticos: bool = field(default=Factory(_sin_narrador, True), validator=campos.logico, kw_only=True)
    narrador_automatico: bool = field(default=Factory(_sin_narrador, True), validator=campos.logico, kw_only=True)
    dados_fisicos: frozenset[str] = field(default=frozenset(), converter=_a_fisicos, kw_only=True)
    id: str = field(default="", converter=_a_id, validator=campos.nombre_corto, kw_only=True)
    inicio: Juego = field(default=Factory(_su_juego, takes_self=True), kw_only=True)
    tirada: TiradaPendiente | None = field(default=None, kw_only=True)
    respuestas: Mapa[str, bool] = field(default=VACIO, kw_only=True)
    _registro: Registro = field(default=Registro(), kw_only=True)
    _cuenta: Cuenta = field(default=Cuenta(), kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.narrador is None and not (self.monstruos_automaticos and self.narrador_automatico):
            raise ValorInvalido("falta-narrador")
        for id in self.jugadores if not self._cuenta.decisiones else ():  # later, he may have left the game
            if id not in self.juego.ausentes:
                exigir_entre(id, [p.id for p in self.juego.personajes])

    def __repr__(self) -> str:
        return f"<Partida de {len(self.jugadas)} jugadas: {self.juego!r}>"

    # Who plays what.

    def jugador_de(self, personaje: str) -> str | None:
        """Who plays this character, given by id or by name. None if he is anybody's or plays himself."""
        return self._dueno(self._nombrado(personaje, self.juego.personajes))

    def _dueno(self, id: str | None) -> str | None:
        return self.jugadores.get(id or "", self.narrador)

    def _portavoz(self) -> str | None:
        portavoz = self.juego.portavoz()
        return portavoz.id if portavoz else None

    def _lleva(self, jugador: str, id: str | None) -> bool:
        """Whether he may decide for this character or, with None, for a court that has no spokesman."""
        if (dueno := self._dueno(id)) is None:
            return id is None or id not in self.juego or self.juego.bando_de(id) is CORTE
        return jugador in (dueno, self.narrador)

    def puede(self, jugador: Jugador, accion: Accion) -> bool:
        """Whether this action is his to take: his character's, or a joint one if he plays the representative."""
        if isinstance(campos.exigir_tipo("accion", accion, Accion), DelNarrador):
            return _a_jugador(jugador) == self.narrador
        return self._lleva(_a_jugador(jugador), accion.actor if isinstance(accion, Individual) else self._portavoz())

    @property
    def esperados(self) -> tuple[str, ...]:
        """The players whom the game is waiting for. If it is anybody's turn, all those who have a seat."""
        if self.tirada:
            quienes = [self.tirada.jugador]
        elif espera := pendiente(self.juego):
            quienes = [*map(self._dueno, [*espera.actores, *[self._portavoz()] * espera.conjunta])] or [self.narrador]
        else:
            quienes = []
        return tuple(dict.fromkeys(uno for quien in quienes for uno in ([quien] if quien else self.jugadores.values())))

    def personajes_de(self, jugador: Jugador) -> tuple[str, ...]:
        """The characters present whom he plays."""
        return tuple(p.id for p in self.juego.personajes if self._dueno(p.id) == _a_jugador(jugador))

    def _nombrado(self, texto: str, entre: Iterable[Personaje]) -> str:
        if campos.exigir_tipo("personaje", texto, str) in self.jugadores:  # a seat may outlast its character
            return texto
        return nombrado(texto.split(), {p.id: p.nombre for p in entre})

    def _suyo(self, jugador: Jugador, personaje: str) -> str:
        if not self._lleva(_a_jugador(jugador), id := self._nombrado(personaje, self.juego.personajes)):
            raise AccionIlegal("no-es-tuyo")
        return id

    def asignar(self, personaje: str, jugador: Jugador | None) -> Partida:
        """Give a character to a player or, with None, back to the Narrador. It asks nobody's leave."""
        otros = self.jugadores.sin(id := self._nombrado(personaje, self.juego.personajes))
        jugadores = otros if jugador is None else otros.con(id, _a_jugador(jugador))
        if jugadores == self.jugadores:
            return self
        nueva = con(self, jugadores=jugadores, respuestas=self.respuestas.sin(id))
        # A pending roll goes with its character, or it would wait for a player who has left.
        return con(nueva, tirada=self.tirada and evolve(self.tirada, jugador=nueva._quien_tira(self.tirada.peticion)))

    def tomar(self, jugador: Jugador, personaje: str) -> Partida:
        """A player takes a member of the court whom nobody else plays, by id or by name."""
        id = self._nombrado(personaje, self.juego.corte)
        if self.jugadores.get(id, _a_jugador(jugador)) != _a_jugador(jugador):
            raise AccionIlegal("personaje-ocupado", quien=self.juego.nombre_de(id))
        return self.asignar(id, jugador)

    def soltar(self, jugador: Jugador, personaje: str) -> Partida:
        """A player gives a character of his back to the Narrador, or the Narrador takes one back."""
        return self.asignar(self._suyo(jugador, personaje), None)

    def con_dados_fisicos(self, jugador: Jugador, fisicos: bool = True) -> Partida:
        """Say whether a player, or the Narrador, rolls real dice."""
        uno, fisicos = {_a_jugador(jugador)}, campos.exigir_tipo("fisicos", fisicos, bool)
        return con(self, dados_fisicos=self.dados_fisicos | uno if fisicos else self.dados_fisicos - uno)

    def con_respuesta(self, jugador: Jugador, personaje: str, ayudar: bool | None) -> Partida:
        """A character's standing answer to falls and offers: True helps and accepts, False passes, None asks."""
        otras = self.respuestas.sin(id := self._suyo(jugador, personaje))
        respuestas = otras if ayudar is None else otras.con(id, campos.exigir_tipo("ayudar", ayudar, bool))
        return con(self, respuestas=respuestas)

    # Playing.

    def jugar(self, jugador: Jugador, accion: Accion | str, rng: Azar, *, textos: Textos = VACIO) -> _Resultado:
        """Take an action, and then any automatic steps. Only the Narrador's text may be an override.

        The actor can be left out if only one of the player's characters could do it: ``atacar al ogro``.
        The words of a button will do too, in either language; ``textos`` are those given to `botones`.
        """
        jugador = _a_jugador(jugador)
        self._exigir_sin_tirada()
        if not isinstance(accion, Accion):
            suyos = self.personajes_de(jugador) or [p.id for p in self.juego.corte if self._lleva(jugador, p.id)]
            texto = campos.exigir_tipo("accion", accion, str)
            accion = leer_de(
                self.juego, texto, suyos, partial(self.puede, jugador), manda=jugador == self.narrador, textos=textos
            )
        if not self.puede(jugador, accion):
            raise AccionIlegal("solo-el-narrador" if isinstance(accion, DelNarrador) else "no-es-tuyo")
        return self._y_seguir(self._paso(jugador, accion, (), rng), rng)

    def seguir(self, rng: Azar) -> _Resultado:
        """Take the automatic steps that are due: after creating it, undoing, or setting a standing answer."""
        return self._y_seguir((self, ()), rng)

    def suplir(self, jugador: Jugador, personaje: str, rng: Azar) -> _Resultado:
        """Let `~laberinto.sugerir` take one character's turn, with the machine's dice.

        For the representative, that includes the court's joint decisions. His own player and the
        Narrador may ask for it and, if the Narrador's rulings are automatic, any player with a seat.
        """
        jugador = _a_jugador(jugador)
        if self.narrador_automatico and jugador in self.jugadores.values():
            personaje = self._nombrado(personaje, self.juego.personajes)
        else:
            personaje = self._suyo(jugador, personaje)
        dueno = self._dueno(personaje)
        partida = con(self, dados_fisicos=self.dados_fisicos - {dueno})
        if self.tirada and self.tirada.jugador == dueno:
            partida, eventos = partida._reanudar(None, rng)
        else:
            self._exigir_sin_tirada()
            partida, eventos = partida._paso(jugador, sugerir(self.juego, personaje), (), rng)
        while (
            not partida.tirada
            and (activo := partida.juego.activacion)
            and activo.actor == personaje
            and not partida.juego.agenda
        ):
            partida, nuevos = partida._paso(None, sugerir(partida.juego, personaje), (), rng)
            eventos += nuevos
        partida, eventos = self._y_seguir((partida, eventos), rng)
        return con(partida, dados_fisicos=self.dados_fisicos), eventos

    def lanzar(
        self, jugador: Jugador, caras: Iterable[int] | None, rng: Azar, *, clave: str | None = None
    ) -> _Resultado:
        """Give the faces of the physical roll that is pending or, with None, have ``rng`` roll it.

        With the roll's ``clave``, faces that arrive twice are refused instead of taken for the next roll.
        """
        if self.tirada is None:
            raise AccionIlegal("no-hay-tirada")
        if clave not in (None, self.tirada.clave):
            raise AccionIlegal("tirada-pasada")
        if self.tirada.jugador is not None and _a_jugador(jugador) not in (self.tirada.jugador, self.narrador):
            raise AccionIlegal("no-es-tuyo")
        return self._y_seguir(self._reanudar(caras, rng), rng)

    @property
    def adelanto(self) -> tuple[Evento, ...]:
        """What has happened so far in the action that waits for a roll. `juego` changes only when it is over."""
        return hasta_la_tirada(self.juego, self.tirada)[1]

    def _reanudar(self, caras: Iterable[int] | None, rng: Azar) -> _Resultado:
        assert self.tirada is not None
        p = self.tirada.peticion
        if caras is None:
            caras = lanzar_lo_pedido(rng, p)
        try:
            nuevas = caras_validas(campos.a_secuencia("caras", caras), p.cantidad, p.caras)
        except ErrorDeAzar as error:
            raise AccionIlegal(error.codigo, **error.datos) from None
        accion = leer_accion(self.juego, self.tirada.accion, narrador=True)
        partida, eventos = self._paso(self.tirada.autor, accion, self.tirada.caras + nuevas, rng)
        return partida, eventos[len(self.adelanto) :]

    def _exigir_sin_tirada(self) -> None:
        if self.tirada:
            raise AccionIlegal("espera-de-dados", dados=f"{self.tirada.peticion.cantidad}d{self.tirada.peticion.caras}")

    def _quien_tira(self, peticion: Peticion) -> str | None:
        return self._dueno(self._portavoz() if peticion.actor == CORTE else peticion.actor)

    def _paso(self, jugador: str | None, accion: Accion, previas: tuple[int, ...], rng: Azar) -> _Resultado:
        antes, motor = self.juego, motor_de(self.juego)
        accion = exigir_legal(motor, antes, accion)
        if isinstance(accion, Intervencion):
            exigir_legible(antes, accion)
        dados = Grabadora(previas, rng, lambda peticion: self._quien_tira(peticion) in self.dados_fisicos)
        pulsado = huella(self.id, antes, accion) if jugador is not None and not self.tirada else None
        paso = Paso(antes, dados)
        try:
            juego, eventos = motor.dar_paso(paso, accion)
        except FaltanDados as falta:
            if not falta.datos.get("de_la_mesa"):
                raise
            cuenta, quien = self._cuenta.tras(antes, antes, pulsado), self._quien_tira(falta.peticion)
            clave = f"{cuenta.decisiones}.{huella(self.id, antes, accion)}"
            tirada = TiradaPendiente(
                quien, falta.peticion, accion=str(accion), autor=jugador, caras=tuple(dados.caras), clave=clave
            )
            return con(self, tirada=tirada, _cuenta=cuenta), tuple(paso.eventos)  # type: ignore[call-arg]
        jugada = Jugada(jugador, str(accion), tuple(dados.caras), registro.revela(antes, eventos), antes)
        cuenta = self._cuenta.tras(antes, juego, pulsado)
        return con(self, juego=juego, tirada=None, _registro=self._registro.con(jugada), _cuenta=cuenta), eventos  # type: ignore[call-arg]

    def _automatica(self) -> Accion | None:
        hay_automatismos = self.monstruos_automaticos or self.narrador_automatico or self.respuestas
        if self.tirada or not hay_automatismos or (espera := pendiente(self.juego)) is None:
            return None
        for id in espera.actores:
            # A choice among options has no "pass", and no standing answer either.
            if id in self.respuestas and (pasar := legal(motor_de(self.juego), self.juego, Pasar(id))):
                return sugerir(self.juego, id) if self.respuestas[id] else pasar
            if self.monstruos_automaticos and espera.bando is not CORTE and id not in self.jugadores:
                return sugerir(self.juego, id)
        return sugerir(self.juego) if self.narrador_automatico and espera.bando is None else None

    @staticmethod
    def _y_seguir(hasta_ahora: _Resultado, rng: Azar) -> _Resultado:
        partida, eventos = hasta_ahora[0], list(hasta_ahora[1])
        for _ in range(max(_MAX_AUTOMATICAS, _AUTOMATICAS_POR_CABEZA * len(partida.juego.enemigos))):
            if (accion := partida._automatica()) is None:
                break
            partida, nuevos = partida._paso(None, accion, (), rng)
            eventos += nuevos
        return partida, tuple(eventos)  # a fight with no round limit may never end: the Narrador can step in

    # Buttons.

    def acciones(self, jugador: Jugador | None = None) -> tuple[Accion, ...]:
        """The legal actions that are this player's or, with None, all but the Narrador's own."""
        legales = () if self.tirada else acciones_legales(self.juego)
        if jugador is None:
            return tuple(accion for accion in legales if not isinstance(accion, DelNarrador))
        return tuple(accion for accion in legales if self.puede(jugador, accion))

    def botones(
        self, jugador: Jugador | None = None, *, idioma: str = "es", textos: Textos = VACIO
    ) -> tuple[Grupo, ...]:
        """`acciones` as buttons, grouped by character and kind. With None they suit a shared message."""
        return tuple(
            agrupar(
                self.id,
                cuenta=self._cuenta,
                juego=self.juego,
                acciones=self.acciones(jugador),
                idioma=idioma,
                textos=textos,
            )
        )

    def pulsar(self, jugador: Jugador, clave: str, rng: Azar) -> _Resultado:
        """Play a button by its token. A second press, or an old button, is refused as such."""
        buscada = self._cuenta.exigir_vigente(clave, self.juego)
        self._exigir_sin_tirada()
        for accion in self.acciones(self.narrador if _a_jugador(jugador) == self.narrador else None):
            if huella(self.id, self.juego, accion) == buscada:
                return self.jugar(jugador, accion, rng)
        raise self._cuenta.sin_accion(clave)

    # The record.

    @property
    def jugadas(self) -> tuple[Jugada, ...]:
        """Every step so far."""
        return tuple(self._registro)

    def repetir(self) -> Iterator[tuple[Jugada, Juego, tuple[Evento, ...]]]:
        """Replay it from `inicio` with the recorded faces: each step, the game after it, and its events."""
        return registro.repetir(self.inicio, self._registro, self.juego)

    def deshacer(self, jugador: Jugador) -> Partida:
        """Take back the last step. No dice source is rewound, so a roll made again is a new roll.

        A player may take back only his own, if it rolled and revealed nothing. The Narrador may
        take back any, along with the automatic steps that followed it, or cancel a pending roll.
        """
        jugador, hecho, juego = _a_jugador(jugador), self._registro, self.juego
        if self.tirada:
            autor, inocua = self.tirada.autor, registro.sin_empezar(self.tirada)
        elif hecho.cola:
            autor, inocua = hecho.cola[-1].jugador, not hecho.cola[-1].caras and not hecho.cola[-1].revela
        else:
            raise AccionIlegal("nada-que-deshacer")
        if jugador != self.narrador and not (autor == jugador and inocua):
            raise AccionIlegal("no-se-deshace")
        if not self.tirada or self.tirada.autor is None:
            hecho, juego = registro.sin_la_ultima_decision(self.inicio, hecho, juego)
        # Whoever joined in what is undone leaves no seat behind.
        jugadores = Mapa({id: quien for id, quien in self.jugadores.items() if id in juego or id in juego.ausentes})
        respuestas = Mapa({id: ayudar for id, ayudar in self.respuestas.items() if id in juego})
        antes = con(self, juego=juego, jugadores=jugadores, respuestas=respuestas, tirada=None)
        return con(antes, _registro=hecho, _cuenta=self._cuenta.tras_deshacer())  # type: ignore[call-arg]
