"""A kind of game, put together from manuals, and the loop that plays it up to the next decision."""

from collections.abc import Callable, Container, Iterable
from typing import Any, Generic, TypeVar

from .. import acciones, efectos
from ..acciones import Accion, Intervencion
from ..base.valores import con
from ..base.vocabulario import Ambito, Audiencia
from ..efectos import Personal
from ..errores import ErrorDeCasera, LimiteExcedido, ValorInvalido
from ..eventos import CadenaCortada, Evento, Intervenido, Omitido
from ..modelo.agenda import MARCOS, Marco, Tarea
from ..modelo.estado import nombre_de_casera
from ..modelo.juego import Juego
from ..notacion.blancos import Blanco
from ..notacion.gramatica import Frase
from .manual import Manual, Papel
from .paso import Paso
from .sujetos import sujetos

J = TypeVar("J", bound=Juego)

MAX_MARCOS = 20_000
_MARCOS_RECORDADOS = 200  # to say where an endless chain comes from


class Motor(Generic[J]):
    """The handlers of every word that has a meaning in an ``ambito``. One missing or doubled is a `TypeError`.

    ``avanzar`` takes the next step that needs no decision once the agenda is empty, or returns False.
    """

    def __init__(self, ambito: Ambito, manual: Manual[J], avanzar: Callable[[Paso[J]], bool] = lambda _: False) -> None:
        self._ambito, self._entradas, self._avanzar = ambito, manual.entradas, avanzar
        self.comprobaciones, self._ejecuciones = self._tabla("comprueba"), self._tabla("ejecuta")
        self.admisiones, self._respuestas = self._tabla("admite"), self._tabla("responde")
        self._efectos, self._personales = self._tabla("efecto"), self._tabla("personal")
        self.marcos = self._tabla("marco")
        self.marcos[Tarea] = self._cumplir
        self._secuelas = {marco: self._lista("tras", marco) for marco in self.marcos}
        self.individuales, self.conjuntas = self._lista("propone"), self._lista("conjuntas")
        self.comprobada: tuple[object, object] = (
            None,
            None,
        )  # the last action found legal, which is often the next played
        self.acciones = {*self.comprobaciones, *(accion for accion, _ in self.admisiones)}

        de_alguien = [clase for clase in efectos.VERBOS.values() if issubclass(clase, Personal)]
        faltan = [
            *self._sin_manejo(acciones.VERBOS.values(), self.acciones),
            *self._sin_manejo(de_alguien, self._personales),
            *self._sin_manejo((c for c in efectos.VERBOS.values() if c not in de_alguien), self._efectos),
            *self._sin_manejo(MARCOS.values(), self.marcos),
            *(self.comprobaciones.keys() ^ self._ejecuciones.keys()),
            *(self.admisiones.keys() ^ self._respuestas.keys()),
        ]
        if faltan:
            raise TypeError(f"a handler is missing for {', '.join(map(str, faltan))}")

    def _tabla(self, papel: Papel) -> dict[Any, Callable[..., Any]]:
        tabla: dict[Any, Callable[..., Any]] = {}
        for _, para, manejo in (entrada for entrada in self._entradas if entrada.papel == papel):
            if (clave := para if len(para) > 1 else para[0]) in tabla:
                raise TypeError(f"{clave} has two handlers: {tabla[clave].__name__} and {manejo.__name__}")
            tabla[clave] = manejo
        return tabla

    def _lista(self, papel: Papel, *para: type) -> list[Callable[..., Any]]:
        return [entrada.manejo for entrada in self._entradas if entrada[:2] == (papel, para)]

    def _sin_manejo(self, clases: Iterable[type[Frase | Marco]], tabla: Container[type]) -> list[type]:
        return [clase for clase in clases if clase._ambito <= self._ambito and clase not in tabla]

    # Playing.

    def dar_paso(self, paso: Paso[J], accion: Accion, *, avanzando: bool = True) -> tuple[J, tuple[Evento, ...]]:
        """Carry out an action that has been checked, and resolve what follows."""
        self.ejecutar(paso, accion)
        try:
            return self.resolver(paso, avanzando=avanzando)
        except LimiteExcedido as error:
            # A Narrador can give another order and a programmer can mend his rule, but a player must be able to play.
            origenes, de_python = error.datos.get("origenes"), set(map(nombre_de_casera, paso.juego.reglas.caseras))
            if isinstance(accion, Intervencion) or not origenes or not de_python.isdisjoint(origenes):
                raise
        paso.cortar_efectos()
        paso.emitir(CadenaCortada(origenes))
        return self.resolver(paso, avanzando=avanzando)

    def ejecutar(self, paso: Paso[J], accion: Accion) -> None:
        if isinstance(accion, Intervencion):
            paso.emitir(Intervenido(str(accion), audiencia=Audiencia.NARRADOR))
        espera = paso.espera
        if espera and (responder := self._respuestas.get((type(accion), type(espera)))):
            responder(paso, accion, espera)
        else:
            self._ejecuciones[type(accion)](paso, accion)

    def resolver(
        self, paso: Paso[J], *, avanzando: bool = True, al_seguir: Callable[[Paso[J]], None] | None = None
    ) -> tuple[J, tuple[Evento, ...]]:
        """Run until somebody must decide or, if not ``avanzando``, only until the agenda is empty.

        ``al_seguir`` is called at each point from which another step could go on.
        """
        origenes: dict[str, None] = {}
        for vuelta in range(MAX_MARCOS):
            if al_seguir:
                al_seguir(paso)
            if marco := paso.siguiente():
                antes = paso.juego
                self.marcos[type(marco)](paso, marco)
                for secuela in self._secuelas[type(marco)]:
                    secuela(paso, marco, antes)
                if vuelta > MAX_MARCOS - _MARCOS_RECORDADOS and isinstance(marco, Tarea):
                    origenes[marco.contexto.origen] = None
            if paso.parado or not (marco or (avanzando and self._avanzar(paso))):
                return paso.posicion(), tuple(paso.eventos)
        raise LimiteExcedido("cadena-sin-fin", limite=MAX_MARCOS, origenes=tuple(origenes))

    def _cumplir(self, paso: Paso[J], tarea: Tarea) -> None:
        """Content is checked as it loads, but an effect that a hook returns is first seen here."""
        efecto, contexto = tarea.efecto, tarea.contexto
        antes = paso.huella() if contexto.origen == "narrador" else None
        try:
            if efecto._ambito > self._ambito:
                pass
            elif not isinstance(efecto, Personal):
                self._efectos[type(efecto)](paso, efecto, contexto)
            elif len(ids := sujetos(paso, efecto, contexto)) == 1:
                self._personales[type(efecto)](paso, efecto, con(contexto, sujeto=ids[0]), paso.juego.personaje(ids[0]))
            else:
                paso.hacer([con(efecto, a=Blanco(id)) for id in ids], contexto)
        except ValorInvalido as error:
            if contexto.origen not in map(nombre_de_casera, paso.juego.reglas.caseras):
                raise
            raise ErrorDeCasera("efecto-fallido", casera=contexto.origen, efecto=efecto, causa=error) from error
        if antes and antes == paso.huella():
            paso.emitir(Omitido(str(efecto), audiencia=Audiencia.NARRADOR))
