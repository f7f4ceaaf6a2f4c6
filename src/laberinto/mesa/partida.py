"""A game at a table: its record, its players, and what each of them may do."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import Any, TypeAlias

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
from ..juego.parametros import ajustada, variantes
from ..juego.pendiente import pendiente
from ..juego.tirada import TiradaPendiente, hasta_la_tirada
from ..modelo.juego import Juego
from ..motor.legalidad import conjuntas, legal, presente
from ..motor.paso import Paso
from ..peticion import Peticion
from ..relato.frases import Frases, Textos
from ..tactica.sugerencia import sugerir
from ..tactica.tacticas import NUESTRAS, Tactica, a_tactica, decidir_por
from . import registro
from .botones import Cuenta, Grupo, agrupar, firma, huella
from .lectura import exigir_legible, leer_de
from .rechazos import para_el_jugador
from .registro import Grabadora, Jugada, Registro

Jugador: TypeAlias = str | int
_Resultado: TypeAlias = "tuple[Partida, tuple[Evento, ...]]"

_MAX_AUTOMATICAS = 20_000
_AUTOMATICAS_POR_CABEZA = 400  # enough for a hundred rounds


def _a_jugador(valor: Jugador) -> str:
    return str(valor) if type(valor) is int else campos.exigir_tipo("jugador", valor, str)


def a_narrador(valor: Jugador | None) -> str | None:
    return None if valor is None else _a_jugador(valor)


def _a_id(valor: str | int) -> str:
    return str(valor) if type(valor) is int else campos.exigir_tipo("id", valor, str)


def _sin_narrador(partida: Partida) -> bool:
    return partida.narrador is None


def _a_jugadores(valores: Mapping[str, Jugador]) -> Mapa[str, str]:
    return campos.a_mapa("jugadores", valores, _a_jugador)


def _a_fisicos(valores: Iterable[Jugador]) -> frozenset[str]:
    return frozenset(map(_a_jugador, campos.a_secuencia("dados_fisicos", valores)))


def _a_tactica(valor: Tactica) -> Tactica:
    """One of ours is kept by its name, which a save can hold."""
    funcion = a_tactica(valor)
    return next((nombre for nombre, nuestra in NUESTRAS.items() if nuestra is funcion), valor)


def _su_juego(partida: Partida) -> Juego:
    return partida.juego


@frozen(slots=False, repr=False)
class Partida:
    """A table: a game, the people who play it, and a record of every step.

    It is immutable. The methods that play return a new table and the events, and `deshacer` and those that change a
    setting return only the new table. A ``jugador`` is any string or integer that identifies a player, and always comes
    back as a string. A ``personaje`` is a character's id or name. ``rng`` is the source of dice.

    :param narrador: The player who runs the game, and plays every character who has no player. With none, the monsters
        and the rulings are automatic, and anybody may act for a member who has no player.
    :param jugadores: The player of each character, by the character's id.
    :param monstruos_automaticos: Whether ``tactica`` plays the monsters that have no player.
    :param narrador_automatico: Whether the table takes the Narrador's rulings itself.
    :param dados_fisicos: The players who roll real dice. See `lanzar`.
    :param id: Give each game in one channel its own, so that the buttons of one cannot work in the next.
    :param tactica: How the computer plays: ``"sugerir"``, ``"rematar"``, ``"pensar"``, or a function from a game to an
        action. A save does not keep a function of your own: set it again after loading, with ``attrs.evolve``.
    :raises ValorInvalido: If ``jugadores`` names an unknown character, or if there is no ``narrador`` and the monsters
        or the rulings are not automatic.

    >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)])
    >>> Partida(juego, narrador="gm", jugadores={"paco": "eva"}).esperados
    ('eva',)
    """

    juego: Juego = field(validator=campos.de_tipo(Juego))
    narrador: str | None = field(default=None, converter=a_narrador, kw_only=True)
    jugadores: Mapa[str, str] = field(default=VACIO, converter=_a_jugadores, kw_only=True)
    monstruos_automaticos: bool = field(default=Factory(_sin_narrador, True), validator=campos.logico, kw_only=True)
    narrador_automatico: bool = field(default=Factory(_sin_narrador, True), validator=campos.logico, kw_only=True)
    dados_fisicos: frozenset[str] = field(default=frozenset(), converter=_a_fisicos, kw_only=True)
    id: str = field(default="", converter=_a_id, validator=campos.nombre_corto, kw_only=True)
    tactica: Tactica = field(
        default="sugerir", converter=_a_tactica, eq=False, kw_only=True, metadata=campos.antes("sugerir")
    )
    inicio: Juego = field(default=Factory(_su_juego, takes_self=True), kw_only=True)
    tirada: TiradaPendiente | None = field(default=None, kw_only=True)
    respuestas: Mapa[str, bool] = field(default=VACIO, kw_only=True)
    _registro: Registro = field(default=Registro(), kw_only=True)
    _cuenta: Cuenta = field(default=Cuenta(), kw_only=True)
    _datos: str = field(default="null", kw_only=True, metadata=campos.antes("null"))  # as JSON, which cannot change

    def __attrs_post_init__(self) -> None:
        if self.narrador is None and not (self.monstruos_automaticos and self.narrador_automatico):
            raise ValorInvalido("falta-narrador")
        for id in self.jugadores if not self._cuenta.decisiones else ():  # later, he may have left the game
            if id not in self.juego.ausentes:
                exigir_entre(id, [p.id for p in self.juego.personajes])

    def __repr__(self) -> str:
        return f"<Partida de {len(self.jugadas)} jugadas: {self.juego!r}>"

    @property
    def datos(self) -> Any:
        """A copy of whatever the host has stored with `con_datos`, or None. It is saved, and is in no view."""
        return json.loads(self._datos)

    def con_datos(self, datos: object) -> Partida:
        """Store your own data with the table, such as message ids. `datos` reads it back, and undo leaves it alone.

        :param datos: Any value that can be written as JSON. It replaces what was stored before.
        :raises ValorInvalido: If it cannot be written as JSON.

        >>> partida = Partida(montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)]))
        >>> partida.con_datos({"mensaje": 42}).datos
        {'mensaje': 42}
        """
        try:
            return con(self, _datos=json.dumps(datos, allow_nan=False))  # type: ignore[call-arg]
        except (TypeError, ValueError, RecursionError) as error:
            raise ValorInvalido("json-mal-formado", causa=error) from None

    # Who plays what.

    def jugador_de(self, personaje: str) -> str | None:
        """Say who plays a character: his own player, or else the Narrador, or None if there is neither.

        :raises AccionIlegal: If no character has that id or name.
        """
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
        """Say whether a player has the right to take an action. It does not check that the action is legal now.

        A player acts for his own characters, and for the whole court if he plays its representative. The Narrador may
        act for anybody.
        """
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
        """List the ids of the characters present whom a player plays. The Narrador has all those with no player."""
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
        """Give any character to a player, with no check of permission. For a player's own request, use `tomar`.

        If the table is waiting for that character's physical dice, the roll passes to the new player.

        :param jugador: The new player, or None to give the character back to the Narrador.
        :raises AccionIlegal: If no character has that id or name.
        """
        otros = self.jugadores.sin(id := self._nombrado(personaje, self.juego.personajes))
        jugadores = otros if jugador is None else otros.con(id, _a_jugador(jugador))
        if jugadores == self.jugadores:
            return self
        nueva = con(self, jugadores=jugadores, respuestas=self.respuestas.sin(id))
        # A pending roll goes with its character, or it would wait for a player who has left.
        return con(nueva, tirada=self.tirada and evolve(self.tirada, jugador=nueva._quien_tira(self.tirada.peticion)))

    def tomar(self, jugador: Jugador, personaje: str) -> Partida:
        """Let a player take a member of the court who has no player.

        :raises AccionIlegal: If the court has no such member, or somebody else plays him.

        >>> partida = Partida(montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)]))
        >>> partida.tomar("eva", "Paco").personajes_de("eva")
        ('paco',)
        """
        id = self._nombrado(personaje, self.juego.corte)
        if self.jugadores.get(id, _a_jugador(jugador)) != _a_jugador(jugador):
            raise AccionIlegal("personaje-ocupado", quien=self.juego.nombre_de(id))
        return self.asignar(id, jugador)

    def soltar(self, jugador: Jugador, personaje: str) -> Partida:
        """Leave a character without a player, so that the Narrador plays him or somebody else can take him.

        :param jugador: Who is asking: the character's player, or the Narrador.
        :raises AccionIlegal: If there is no such character, or he is not this player's.
        """
        return self.asignar(self._suyo(jugador, personaje), None)

    def con_dados_fisicos(self, jugador: Jugador, fisicos: bool = True) -> Partida:
        """Say that a player, or the Narrador, rolls real dice. The table then waits for `lanzar` at each of his rolls.

        :param fisicos: False to have ``rng`` roll for him again.
        """
        uno, fisicos = {_a_jugador(jugador)}, campos.exigir_tipo("fisicos", fisicos, bool)
        return con(self, dados_fisicos=self.dados_fisicos | uno if fisicos else self.dados_fisicos - uno)

    def con_respuesta(self, jugador: Jugador, personaje: str, ayudar: bool | None) -> Partida:
        """Set a character's standing answer, so that the game does not stop to ask his player.

        The table gives that answer whenever he could help somebody who has fallen to 0 pv, and whenever an effect makes
        him a yes-or-no offer. A question with several options is always asked. Call `seguir` afterwards, in case the
        game is already waiting for him.

        :param jugador: Who is asking: the character's player, or the Narrador.
        :param ayudar: True to help and accept, False to decline, or None to be asked again.
        :raises AccionIlegal: If there is no such character, or he is not this player's.

        >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)])
        >>> partida = Partida(juego, narrador="gm", jugadores={"paco": "eva"}).con_respuesta("eva", "paco", True)
        >>> partida, _ = partida.jugar("gm", 'imponer ofrecer "¿Bebes?" entonces { danar 2 }', DadosFijos([]))
        >>> partida.juego.personaje("paco").pv  # he accepted without being asked
        7
        """
        otras = self.respuestas.sin(id := self._suyo(jugador, personaje))
        respuestas = otras if ayudar is None else otras.con(id, campos.exigir_tipo("ayudar", ayudar, bool))
        return con(self, respuestas=respuestas)

    # Playing.

    def leer(self, jugador: Jugador, accion: Accion | str, *, textos: Textos = VACIO) -> Accion:
        """Read what a player has typed as `jugar` would, without playing it.

        :param accion: The text. An `Accion` is returned as it is.
        :param textos: The wording that you gave to `botones`, so that its labels are understood.
        :raises AccionIlegal: If the text is not an action, or a name in it is unknown or ambiguous.

        >>> partida = Partida(montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)]))
        >>> print(partida.leer("eva", "mover vanguardia enemiga"))
        mover paco vanguardia-enemiga
        """
        if isinstance(accion, Accion):
            return accion
        jugador, texto = _a_jugador(jugador), campos.exigir_tipo("accion", accion, str)
        suyos = self.personajes_de(jugador) or [p.id for p in self.juego.corte if self._lleva(jugador, p.id)]
        manda = jugador == self.narrador
        with self._explicando(jugador, textos):
            return leer_de(self.juego, texto, suyos, partial(self.puede, jugador), manda=manda, textos=textos)

    @contextmanager
    def _explicando(self, jugador: str, textos: Textos) -> Iterator[None]:
        try:
            yield
        except AccionIlegal as rechazo:
            puede, acciones = partial(self.puede, jugador), partial(self.acciones, jugador)
            suyo = para_el_jugador(rechazo, self.juego, puede=puede, acciones=acciones, textos=textos)
            raise suyo from rechazo.__cause__

    def jugar(self, jugador: Jugador, accion: Accion | str, rng: Azar, *, textos: Textos = VACIO) -> _Resultado:
        """Play a player's action, and then any automatic steps. It returns the new table and the events.

        If somebody must roll physical dice, the step stops there, and ``tirada`` says which. Go on with `lanzar`.

        :param accion: An action, its text, or the label of its button in either language. The text may leave out the
            actor if only one of the player's characters could do it, as in ``atacar al ogro``. Only the Narrador may
            give an override, such as ``imponer``.
        :param textos: The wording that you gave to `botones`, so that its labels are understood.
        :raises AccionIlegal: If the action cannot be read, is not legal or is not this player's, or if the table is
            waiting for physical dice.

        >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)])
        >>> partida = Partida(juego, narrador="gm", jugadores={"paco": "eva"})
        >>> partida, sucesos = partida.jugar("eva", "mover vanguardia enemiga", DadosFijos([]))
        >>> print(partida.juego.zona_de("paco"))
        vanguardia-enemiga
        """
        jugador = _a_jugador(jugador)
        self._exigir_sin_tirada()
        accion = self.leer(jugador, accion, textos=textos)
        if not self.puede(jugador, accion):
            raise AccionIlegal("solo-el-narrador" if isinstance(accion, DelNarrador) else "no-es-tuyo")
        with self._explicando(jugador, textos):
            hecho = self._paso(jugador, accion, (), rng)
        return self._y_seguir(hecho, rng)

    def seguir(self, rng: Azar) -> _Resultado:
        """Take any automatic steps that are due, such as the monsters' turn. It returns the new table and the events.

        Call it after you create a table, undo a step, or change a setting such as a standing answer.

        >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)], bando_activo="enemigos")
        >>> partida, sucesos = Partida(juego, jugadores={"paco": "eva"}).seguir(DadosFijos([1, 2]))  # the ogre misses
        >>> partida.esperados
        ('eva',)
        """
        return self._y_seguir((self, ()), rng)

    def suplir(self, jugador: Jugador, personaje: str, rng: Azar) -> _Resultado:
        """Have the computer play one turn for a character whose player is away. It returns the new table and the
        events.

        The table's ``tactica`` decides, and ``rng`` rolls even if that player uses physical dice. For the
        representative, it also takes the court's joint decisions.

        :param jugador: Who is asking: the character's player or the Narrador. If the rulings are automatic, anybody who
            plays a character may ask too.
        :raises AccionIlegal: If this player may not ask, if the character is unknown or has nothing to decide, or if
            the table is waiting for somebody else's dice.

        >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)])
        >>> partida = Partida(juego, narrador="gm", jugadores={"paco": "eva"})
        >>> partida, sucesos = partida.suplir("gm", "paco", DadosFijos([4, 5]))
        >>> partida.juego.personaje("ogro").pv
        8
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
            partida, eventos = partida._paso(jugador, decidir_por(self.tactica, self.juego, personaje), (), rng)
        while (
            not partida.tirada
            and (activo := partida.juego.activacion)
            and activo.actor == personaje
            and not partida.juego.agenda
        ):
            partida, nuevos = partida._paso(None, decidir_por(self.tactica, partida.juego, personaje), (), rng)
            eventos += nuevos
        partida, eventos = self._y_seguir((partida, eventos), rng)
        return con(partida, dados_fisicos=self.dados_fisicos), eventos

    def lanzar(
        self, jugador: Jugador, caras: Iterable[int] | None, rng: Azar, *, clave: str | None = None
    ) -> _Resultado:
        """Give the faces of the physical dice that the table is waiting for, and go on with the step.

        It returns the new table, and only the events that are new. The step may stop again for another roll.

        :param jugador: Who is answering: the player who must roll, or the Narrador.
        :param caras: One face for each die that ``tirada`` asks for, or None to have ``rng`` roll them.
        :param rng: The source of everybody else's dice.
        :param clave: The ``tirada.clave`` of the roll that is being answered. With it, a message that arrives twice is
            refused, instead of being taken for the next roll.
        :raises AccionIlegal: If no roll is pending, it is another player's, ``clave`` is not its key, or the faces do
            not fit the dice.

        >>> paco, ogro = Personaje("paco", pv=9), Personaje("ogro", pv=9)
        >>> juego = montar_combate([paco], [ogro], zonas={"ogro": "vanguardia-corte"})
        >>> partida = Partida(juego, narrador="gm", jugadores={"paco": "eva"}, dados_fisicos=["eva"])
        >>> partida, _ = partida.jugar("eva", "atacar al ogro", DadosFijos([]))
        >>> print(partida.tirada.peticion)
        2d6 (ataque, paco)
        >>> partida, sucesos = partida.lanzar("eva", [4, 5], DadosFijos([]))
        >>> partida.juego.personaje("ogro").pv
        8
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
                return decidir_por(self.tactica, self.juego, id, set(espera.actores) - self.jugadores.keys())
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

    def acciones(
        self, jugador: Jugador | None = None, *, actor: str | None = None, verbo: str | None = None
    ) -> tuple[Accion, ...]:
        """List the legal actions that a player may take. There are none while the table waits for physical dice.

        :param jugador: The player, or None for everybody's actions except the Narrador's rulings.
        :param actor: The id of a character, to list only his actions.
        :param verbo: The first word of an action, such as ``atacar``, to list only actions of that kind.
        :raises AccionIlegal: If no character present has the id ``actor``.
        """
        juego, quien = self.juego, None if jugador is None else _a_jugador(jugador)
        if self.tirada:
            return ()
        ids = [p.id for p in juego.personajes] if actor is None else [presente(juego, actor).id]
        suyos = (id for id in ids if quien is None or self._lleva(quien, id))
        de_todos = conjuntas(motor_de(juego), juego, verbo) if actor is None else ()
        return (
            *(accion for id in suyos for accion in acciones_legales(juego, id, verbo=verbo)),
            *(a for a in de_todos if (not isinstance(a, DelNarrador) if quien is None else self.puede(quien, a))),
        )

    def botones(
        self,
        jugador: Jugador | None = None,
        *,
        idioma: str = "es",
        textos: Textos = VACIO,
        actor: str | None = None,
        verbo: str | None = None,
        con_variantes: bool = False,
    ) -> tuple[Grupo, ...]:
        """Give a player's legal actions as buttons, in groups by character and by kind of action.

        Each `Boton` has a label to show, its ``etiqueta``, and a key that identifies it, its ``clave``. When somebody
        presses the button, pass that key to `pulsar`. ``actor`` and ``verbo`` narrow the list, as in `acciones`.

        :param jugador: The player, or None for everybody's buttons, to put in a message that they all share.
        :param idioma: The language of the labels: ``es`` or ``en``.
        :param textos: Your own wording, as in `~laberinto.narrar`.
        :param con_variantes: Add a button for each longer route, and for each way to spend up to five puntos de
            comando.
        :raises AccionIlegal: If no character present has the id ``actor``.

        >>> partida = Partida(montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)]))
        >>> (grupo,) = partida.botones("eva", verbo="mover", idioma="en")
        >>> grupo.etiqueta, len(grupo.botones)
        ('Paco: Move', 2)
        """
        acciones = self.acciones(jugador, actor=actor, verbo=verbo)
        if con_variantes:
            acciones += tuple(otra for accion in acciones for otra in variantes(self.juego, accion))
        return tuple(agrupar(self.id, self._cuenta, self.juego, acciones, Frases(self.juego, idioma, textos)))

    def accion_de(self, jugador: Jugador, clave: str) -> Accion:
        """Find the action that a button stands for, without playing it. `puede` says whether it is this player's.

        :param clave: The button's key, as `botones` gave it.
        :raises AccionIlegal: If the key is unknown (``boton-desconocido``), was already pressed (``boton-usado``) or
            has expired (``boton-caducado``), or if the table is waiting for physical dice.
        """
        buscada, juego = self._cuenta.exigir_vigente(clave, self.juego), self.juego
        self._exigir_sin_tirada()
        quienes = (*(p.id for p in juego.personajes), None)
        # The first release's tokens do not say whose they are.
        for actor in (id for id in quienes if clave.count(".") == 1 or clave.endswith(firma(id))):
            listadas = tuple(acciones_legales(juego, actor) if actor else conjuntas(motor_de(juego), juego))
            for accion in chain(listadas, (otra for una in listadas for otra in variantes(juego, una))):
                a_su_alcance = not isinstance(accion, DelNarrador) or _a_jugador(jugador) == self.narrador
                if a_su_alcance and huella(self.id, juego, accion) == buscada:
                    return accion
        raise self._cuenta.sin_accion(clave)

    def pulsar(self, jugador: Jugador, clave: str, rng: Azar, *, parametros: Mapping[str, Any] = VACIO) -> _Resultado:
        """Play the action of a button that a player has pressed. It returns the new table and the events, as `jugar`
        does.

        :param clave: The button's key, as `botones` gave it.
        :param parametros: Other values for the fields that `~laberinto.parametros` lists, such as ``{"dados": 1}`` to
            spend a punto de comando on an extra die.
        :raises AccionIlegal: If `accion_de` refuses the key, or `jugar` refuses the action.
        :raises ValorInvalido: If ``parametros`` names a field that cannot vary, or has a value that the field cannot
            hold.

        >>> partida = Partida(montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)]))
        >>> boton = partida.botones("eva", verbo="mover")[0].botones[0]
        >>> partida, sucesos = partida.pulsar("eva", boton.clave, DadosFijos([]))
        >>> partida.jugadas[-1].accion == str(boton.accion)
        True
        """
        accion = self.accion_de(jugador, clave)
        partida, eventos = self.jugar(jugador, ajustada(accion, parametros), rng)
        gastado = self._cuenta.decisiones, huella(self.id, self.juego, accion)
        cuenta = evolve(partida._cuenta, pulsados=tuple(dict.fromkeys((*partida._cuenta.pulsados, gastado))))
        return con(partida, _cuenta=cuenta), eventos  # type: ignore[call-arg]

    # The record.

    @property
    def jugadas(self) -> tuple[Jugada, ...]:
        """Every step so far."""
        return tuple(self._registro)

    def repetir(self) -> Iterator[tuple[Jugada, Juego, tuple[Evento, ...]]]:
        """Replay the game from its start with the recorded dice. It yields each step, the game after it, and its
        events.

        :raises ErrorDeGuardado: If a house rule or the library has changed, and now plays the record differently.

        >>> partida = Partida(montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)]))
        >>> partida, _ = partida.jugar("eva", "mover paco vanguardia-enemiga", DadosFijos([]))
        >>> [(jugada.jugador, jugada.accion) for jugada, juego, sucesos in partida.repetir()]
        [('eva', 'mover paco vanguardia-enemiga')]
        """
        return registro.repetir(self.inicio, self._registro, self.juego)

    def _exigir_que_pueda_deshacer(self, jugador: str) -> None:
        if self.tirada:
            autor, inocua = self.tirada.autor, registro.sin_empezar(self.tirada)
        elif cola := self._registro.cola:
            autor, inocua = cola[-1].jugador, not cola[-1].caras and not cola[-1].revela
        else:
            raise AccionIlegal("nada-que-deshacer")
        if jugador != self.narrador and not (autor == jugador and inocua):
            raise AccionIlegal("no-se-deshace")

    def por_deshacer(self, jugador: Jugador) -> Jugada | None:
        """The step that `deshacer` would take back for this player, or None if he may take back none."""
        try:
            self._exigir_que_pueda_deshacer(_a_jugador(jugador))
        except AccionIlegal:
            return None
        if (tirada := self.tirada) and tirada.autor is not None:
            return Jugada(tirada.autor, tirada.accion, tirada.caras, False, self.juego)
        jugadas = self.jugadas or (Jugada(None, tirada.accion if tirada else "", (), False),)
        return next((jugada for jugada in reversed(jugadas) if jugada.jugador is not None), jugadas[0])

    def deshacer(self, jugador: Jugador) -> Partida:
        """Take back the last step, and return the table as it was before.

        A player may take back only a step of his own that rolled no dice and revealed nothing. The Narrador may take
        back any, together with the automatic steps that followed it, or cancel a pending roll. The source of dice is
        not rewound, so a roll that is made again is a new roll. If the table takes automatic steps, call `seguir`
        afterwards.

        :raises AccionIlegal: If there is nothing to take back, or this player may not.
        :raises ErrorDeGuardado: If the step is so old that the record has to be replayed, and `repetir` fails.

        >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)])
        >>> partida, _ = Partida(juego).jugar("eva", "mover paco vanguardia-enemiga", DadosFijos([]))
        >>> partida.deshacer("eva").juego == juego
        True
        """
        self._exigir_que_pueda_deshacer(_a_jugador(jugador))
        hecho, juego = self._registro, self.juego
        if not self.tirada or self.tirada.autor is None:
            hecho, juego = registro.sin_la_ultima_decision(self.inicio, hecho, juego)
        # Whoever joined in what is undone leaves no seat behind.
        jugadores = Mapa({id: quien for id, quien in self.jugadores.items() if id in juego or id in juego.ausentes})
        respuestas = Mapa({id: ayudar for id, ayudar in self.respuestas.items() if id in juego})
        antes = con(self, juego=juego, jugadores=jugadores, respuestas=respuestas, tirada=None)
        return con(antes, _registro=hecho, _cuenta=self._cuenta.tras_deshacer())  # type: ignore[call-arg]
