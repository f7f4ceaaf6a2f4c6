"""The forms that effects are made of: amounts, targets, facts, lengths of time and blocks."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Any, Generic, TypeVar

from ..base.campos import MAX_ID, exigir_tipo
from ..base.nombres import clave, parecido
from ..base.plazo import Plazo
from ..base.reservadas import PRIMEROS_BLANCOS
from ..base.valores import VACIO
from ..base.vocabulario import Actitud, Atributo, Bando, Final, Unidad, Zona
from ..dados.expresion import Expresion, a_expresion
from ..dados.nodos import Cifra
from ..errores import ErrorDeLaberinto, ErrorDeNotacion, ValorInvalido
from .blancos import COMPARACIONES, FILTROS, HECHOS, Blanco, Comparacion, Hecho, Lapso
from .gramatica import PALABRA, Frase, LectorDeFrases, Parte, partes_de, sintaxis

T = TypeVar("T")
F = TypeVar("F", bound=Frase)

MAX_LARGO = 10_000
MAX_BLOQUES = 12
MAX_BLOQUES_EN_VALORES = 40

_SEPARADOR = re.compile(r"[;\s]*")
_SIGNO = re.compile("|".join(COMPARACIONES))
_ABRE, _CIERRA = re.compile(r"\s*\{"), re.compile(r"\}")
_ABRE_FILTROS, _CIERRA_FILTROS, _COMA = re.compile(r"\["), re.compile(r"\]"), re.compile(",")
_UNIDADES = {"ronda": Unidad.RONDAS, "rondas": Unidad.RONDAS, "cuarto": Unidad.CUARTOS, "cuartos": Unidad.CUARTOS}
_TRAS_UN_HECHO = {marca: Parte("", marca) for marca in ("a", "entonces", "sino")}
ENUMERACIONES: Mapping[str, type[StrEnum]] = {
    tipo.__name__.lower(): tipo for tipo in (Zona, Atributo, Actitud, Bando, Final)
}


class LectorDeEfectos(LectorDeFrases, Generic[F]):
    fin = re.compile(r"(?=[;\n}])|\Z")

    def __init__(self, texto: str, verbos: Mapping[str, type[F]] = VACIO, *, guardado: bool = False) -> None:
        """A save holds whatever a value can be, which is more than anybody may type."""
        super().__init__(texto)
        self._verbos, self._bloques = verbos, 0
        self._max_bloques = MAX_BLOQUES_EN_VALORES if guardado else MAX_BLOQUES
        if len(texto) > MAX_LARGO and not guardado:
            raise self.error("demasiado-largo", MAX_LARGO, limite=MAX_LARGO)

    def entero(self, leido: T) -> T:
        """What has been read, if that was the whole text."""
        self.exigir_fin()
        return leido

    def efectos(self) -> tuple[F, ...]:
        leidos = []
        self.tomar(_SEPARADOR)
        while self.lugar < len(self.texto) and self.texto[self.lugar] != "}":
            inicio, clase = self.lugar, self._verbos[self._una_de(self._verbos, "efecto-desconocido")]
            partes = self.partes(clase)
            try:
                leidos.append(clase(**partes))
            except ValorInvalido as error:
                raise self.error("por-causa", inicio, causa=error) from None
            self.tomar(_SEPARADOR)
        return tuple(leidos)

    def nombre(self, parte: Parte, leidos: Mapping[str, Any]) -> str:
        return self._una_de(tuple(ENUMERACIONES[parte.forma])) if parte.forma in ENUMERACIONES else self._id()

    def mal_escrita(self, clase: type[Frase]) -> ErrorDeLaberinto:
        return self.error("efecto-mal-escrito", forma=sintaxis(clase))

    def _una_de(self, opciones: Collection[str], codigo: str = "no-es-opcion") -> str:
        self.saltar_espacio()
        lugar, palabra = self.lugar, self._id()
        if clave(palabra) not in opciones:
            cerca = parecido(palabra, opciones)
            raise self.error(codigo, lugar, valor=palabra, opciones=tuple(opciones), parecido=cerca)
        return clave(palabra)

    def _id(self) -> str:
        if not (hallada := self.tomar(PALABRA)) or len(hallada[0]) > MAX_ID:
            raise self.error("falta-palabra")
        return hallada[0]

    def leer_cantidad(self) -> Expresion:
        inicio = self.lugar
        self.expresion()
        return a_expresion(self.texto[inicio : self.lugar])

    def leer_recurso(self) -> Cifra:
        if not (cifra := self.cifra()):
            raise self.error("falta-palabra")
        return cifra

    def leer_bloque(self) -> tuple[F, ...]:
        self.exigir(_ABRE, "{")
        self._bloques += 1
        if self._bloques > self._max_bloques:
            raise self.error("demasiado-anidado", limite=self._max_bloques)
        efectos = self.efectos()
        self.exigir(_CIERRA, "}")
        self._bloques -= 1
        return efectos

    def leer_opciones(self) -> tuple[str, tuple[F, ...]]:
        return self.leer_texto(), self.leer_bloque()

    def leer_quien(self) -> str:
        return self._id()

    def leer_blanco(self) -> Blanco:
        quien, filtros = self.leer_quien(), []
        if self.tomar(_ABRE_FILTROS):
            filtros.append(self._una_de(FILTROS))
            while self.tomar(_COMA):
                filtros.append(self._una_de(FILTROS))
            self.exigir(_CIERRA_FILTROS, "]")
        return Blanco(clave(quien) if clave(quien) in PRIMEROS_BLANCOS else quien, tuple(filtros))

    def leer_hecho(self) -> Hecho | Comparacion:
        """A comparison comes first, so that no fact ever takes the place of a rasgo."""
        inicio = self.lugar
        try:
            izquierda = self.leer_cantidad()
            if signo := self.tomar(_SIGNO):
                return Comparacion(izquierda, signo[0], self.leer_cantidad())
            raise self.error("hecho-mal-escrito", opciones=tuple(HECHOS))
        except ErrorDeNotacion:
            self.lugar = inicio
            if not (nombre := self.palabra_de(HECHOS)):
                raise
        lleva_id = self.sigue_dato(_TRAS_UN_HECHO) if HECHOS[nombre] is None else HECHOS[nombre]
        return Hecho(nombre, self._id() if lleva_id else None)

    def leer_plazo(self) -> Lapso:
        if self.palabra_de(("combate",)):
            return Lapso(a_expresion(1), Unidad.COMBATE)
        inicio, cantidad = self.lugar, self.leer_cantidad()
        if cantidad._fija is not None and cantidad._fija < 1:
            raise self.error("plazo-nulo", inicio)
        return Lapso(cantidad, _UNIDADES[self._una_de(_UNIDADES)])


def _conversor(campo: str, leer: Callable[[LectorDeEfectos[Frase]], T]) -> Callable[[object], T]:
    @lru_cache(maxsize=1024)
    def de_texto(texto: str) -> T:
        lector = LectorDeEfectos[Frase](texto)
        return lector.entero(leer(lector))

    return lambda valor: de_texto(exigir_tipo(campo, valor, str))


_blanco = _conversor("a", LectorDeEfectos.leer_blanco)
_hecho = _conversor("hecho", LectorDeEfectos.leer_hecho)
_recurso = _conversor("recurso", LectorDeEfectos.leer_recurso)
_lapso = _conversor("durante", LectorDeEfectos.leer_plazo)


def a_blanco(valor: Blanco | str) -> Blanco:
    return valor if isinstance(valor, Blanco) else _blanco(valor)


def a_blanco_opcional(valor: Blanco | str | None) -> Blanco | None:
    return None if valor is None else a_blanco(valor)


def a_hecho(valor: Hecho | Comparacion | str) -> Hecho | Comparacion:
    return valor if isinstance(valor, Hecho | Comparacion) else _hecho(valor)


def a_recurso(valor: Cifra | str) -> Cifra:
    return valor if isinstance(valor, Cifra) else _recurso(valor)


def a_lapso(valor: Lapso | Plazo | str | None) -> Lapso | None:
    if valor is None or isinstance(valor, Lapso):
        return valor
    return _lapso(str(valor) if isinstance(valor, Plazo) else valor)


def a_plazo(valor: Plazo | str | None) -> Plazo | None:
    if valor is None or isinstance(valor, Plazo):
        return valor
    lapso = _lapso(exigir_tipo("plazo", valor, str))
    if lapso.cantidad._fija is None:
        raise ValorInvalido("plazo-con-dados", valor=valor)
    return Plazo(lapso.cantidad._fija, lapso.unidad)


def bloques_de(efecto: F) -> Iterator[tuple[F, ...]]:
    """The blocks that an effect holds directly."""
    for parte in partes_de(type(efecto)):
        if parte.forma == "bloque":
            yield getattr(efecto, parte.nombre)
        elif parte.forma == "opciones":
            yield from (bloque for _, bloque in getattr(efecto, parte.nombre))


def profundidad(efectos: Iterable[Frase]) -> int:
    """How many blocks deep they go."""
    return max((1 + profundidad(bloque) for efecto in efectos for bloque in bloques_de(efecto) if bloque), default=0)


def partes(efectos: Iterable[F]) -> Iterator[tuple[F, str, Any]]:
    """Every field that is set in these effects and in their blocks, as (effect, form, value)."""
    for efecto in efectos:
        yield efecto, "verbo", efecto.verbo
        for parte in partes_de(type(efecto)):
            valor = getattr(efecto, parte.nombre)
            if parte.forma == "bloque":
                yield from partes(valor)
            elif parte.forma == "opciones":
                yield from partes(uno for _, bloque in valor for uno in bloque)
            elif valor is not None:
                yield efecto, parte.forma, valor
