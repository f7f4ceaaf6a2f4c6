"""The effect language: each effect's fields give its grammar, for reading and for writing."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Any, ClassVar, TypeAlias, TypeVar

from attrs import NOTHING, fields, frozen

from ..base.campos import MAX_ID, a_secuencia, exigir_tipo
from ..base.nombres import clave, parecido
from ..base.plazo import Plazo
from ..base.vocabulario import Actitud, Atributo, Bando, Unidad, Zona
from ..dados.expresion import Expresion, a_expresion
from ..dados.nodos import Cifra
from ..dados.notacion import Lector
from ..errores import ValorInvalido
from .blancos import COMPARACIONES, FILTROS, GRUPOS, HECHOS, INDIVIDUOS, Blanco, Comparacion, Hecho, Lapso

T = TypeVar("T")

MAX_LARGO = 10_000
MAX_BLOQUES = 12

_PALABRA = re.compile(r"[^\W_][\w-]*")
_TEXTO = re.compile(r'"(?:[^"\\]|\\.)*"|«[^»]*»|“[^”]*”|\'[^\']*\'')
_SEPARADOR = re.compile(r"[;\s]*")
_FIN_DE_EFECTO = re.compile(r"(?=[;\n}])|\Z")
_SALTOS = re.compile(r"\s*")
_SIGNO = re.compile("|".join(COMPARACIONES))
_ABRE, _CIERRA = re.compile(r"\s*\{"), re.compile(r"\}")
_ABRE_FILTROS, _CIERRA_FILTROS, _COMA = re.compile(r"\["), re.compile(r"\]"), re.compile(",")
_ENUMERACIONES: dict[str, type[StrEnum]] = {"zona": Zona, "atributo": Atributo, "actitud": Actitud, "bando": Bando}
_UNIDADES = {"ronda": Unidad.RONDAS, "rondas": Unidad.RONDAS, "cuarto": Unidad.CUARTOS, "cuartos": Unidad.CUARTOS}

VERBOS: dict[str, type[Efecto]] = {}


def parte(forma: str, palabra: str | None = None) -> Mapping[str, str | None]:
    """A field's place in the grammar: how it is read, and the word before it unless positional."""
    return {"forma": forma, "palabra": palabra}


@frozen(slots=False)
class Efecto:
    """Something that happens in a game. ``str(efecto)`` is its line in the effect language."""

    verbo: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if cls.__module__ == "laberinto.efectos" and "verbo" in vars(cls):
            VERBOS[cls.verbo] = cls

    def __str__(self) -> str:
        posicionales, con_palabra = [self.verbo], []
        for campo in fields(type(self)):
            valor, (forma, palabra) = getattr(self, campo.name), campo.metadata.values()
            if valor == campo.default or valor is None:
                continue
            if forma == "opciones":
                con_palabra += [f"{palabra} {_citar(texto)} {_bloque(efectos)}" for texto, efectos in valor]
                continue
            texto = _citar(valor) if forma == "texto" else _bloque(valor) if forma == "bloque" else str(valor)
            (con_palabra if palabra else posicionales).append(f"{palabra} {texto}" if palabra else texto)
        return " ".join(posicionales + con_palabra)


Efectos: TypeAlias = tuple[Efecto, ...]


def _citar(texto: str) -> str:
    return json.dumps(texto, ensure_ascii=False)


def _bloque(efectos: Efectos) -> str:
    return f"{{ {escribir(efectos)} }}"


def escribir(efectos: Iterable[Efecto]) -> str:
    """Effects as one line of the effect language."""
    return "; ".join(map(str, efectos))


class _LectorDeEfectos(Lector):
    def __init__(self, texto: str) -> None:
        super().__init__(texto, con_cifras=True)
        self._bloques = 0
        if len(texto) > MAX_LARGO:
            raise self.error("demasiado-largo", MAX_LARGO, limite=MAX_LARGO)

    def efectos(self) -> Efectos:
        leidos = []
        self.tomar(_SEPARADOR)
        while self.lugar < len(self.texto) and self.texto[self.lugar] != "}":
            leidos.append(self._efecto())
            self.tomar(_SEPARADOR)
        return tuple(leidos)

    def _efecto(self) -> Efecto:
        inicio = self.lugar
        clase = VERBOS[self._una_de(VERBOS, "efecto-desconocido")]
        valores: dict[str, Any] = {}
        por_palabra = {campo.metadata["palabra"]: campo for campo in fields(clase) if campo.metadata["palabra"]}
        for campo in fields(clase):
            if not campo.metadata["palabra"] and (campo.default is NOTHING or self._sigue_dato(por_palabra)):
                valores[campo.alias] = self._dato(campo.metadata["forma"])
        while palabra := self._palabra_de(por_palabra):
            campo = por_palabra[palabra]
            if campo.metadata["forma"] == "opciones":
                valores[campo.alias] = (*valores.get(campo.alias, ()), (self.cita(), self.bloque()))
            elif campo.alias in valores:
                raise self.error("palabra-repetida", palabra=palabra)
            else:
                valores[campo.alias] = self._dato(campo.metadata["forma"])
        completo = all(campo.alias in valores for campo in fields(clase) if campo.default is NOTHING)
        if not self.tomar(_FIN_DE_EFECTO) or not completo:
            raise self.error("efecto-mal-escrito", forma=sintaxis(clase))
        try:
            return clase(**valores)
        except ValorInvalido as error:
            raise self.error("por-causa", inicio, causa=error) from None

    def _sigue_dato(self, palabras: Iterable[str]) -> bool:
        lugar = self.lugar
        sigue = not self.tomar(_FIN_DE_EFECTO) and not self._palabra_de(palabras)
        self.lugar = lugar
        return sigue

    def _palabra_de(self, palabras: Iterable[str]) -> str | None:
        """Consume one of these words if it comes next, even on a later line."""
        lugar = self.lugar
        self.tomar(_SALTOS)
        if (hallada := self.tomar(_PALABRA)) and clave(hallada[0]) in palabras:
            return clave(hallada[0])
        self.lugar = lugar
        return None

    def _una_de(self, opciones: Iterable[str], codigo: str = "no-es-opcion") -> str:
        self.saltar_espacio()
        lugar, palabra = self.lugar, self.id()
        if clave(palabra) not in opciones:
            cerca = parecido(palabra, opciones)
            raise self.error(codigo, lugar, valor=palabra, opciones=tuple(opciones), parecido=cerca)
        return clave(palabra)

    def _dato(self, forma: str) -> object:
        if enumeracion := _ENUMERACIONES.get(forma):
            return self._una_de(tuple(enumeracion))
        lector: Callable[[], object] = getattr(self, "cita" if forma == "texto" else forma, self.id)
        return lector()

    def id(self) -> str:
        if not (hallada := self.tomar(_PALABRA)) or len(hallada[0]) > MAX_ID:
            raise self.error("falta-palabra")
        return hallada[0]

    def cita(self) -> str:
        if not (hallado := self.tomar(_TEXTO)):
            raise self.error("falta-texto")
        try:
            return str(json.loads(hallado[0], strict=False)) if hallado[0][0] == '"' else hallado[0][1:-1]
        except ValueError:
            raise self.error("falta-texto", hallado.start()) from None

    def cantidad(self) -> Expresion:
        inicio = self.lugar
        self.expresion()
        return a_expresion(self.texto[inicio : self.lugar])

    def recurso(self) -> Cifra:
        if not (cifra := self.cifra()):
            raise self.error("falta-palabra")
        return cifra

    def bloque(self) -> Efectos:
        self.exigir(_ABRE, "{")
        self._bloques += 1
        if self._bloques > MAX_BLOQUES:
            raise self.error("demasiado-anidado", limite=MAX_BLOQUES)
        efectos = self.efectos()
        self.exigir(_CIERRA, "}")
        self._bloques -= 1
        return efectos

    def blanco(self) -> Blanco:
        quien, filtros = self.id(), []
        if self.tomar(_ABRE_FILTROS):
            filtros.append(self._una_de(FILTROS))
            while self.tomar(_COMA):
                filtros.append(self._una_de(FILTROS))
            self.exigir(_CIERRA_FILTROS, "]")
        return Blanco(clave(quien) if clave(quien) in INDIVIDUOS + GRUPOS else quien, tuple(filtros))

    def hecho(self) -> Hecho | Comparacion:
        if nombre := self._palabra_de(HECHOS):
            lleva_id = HECHOS[nombre]
            if lleva_id is None:
                lleva_id = self._sigue_dato(("a", "entonces", "sino"))
            return Hecho(nombre, self.id() if lleva_id else None)
        izquierda = self.cantidad()
        if not (signo := self.tomar(_SIGNO)):
            raise self.error("hecho-mal-escrito", opciones=tuple(HECHOS))
        return Comparacion(izquierda, signo[0], self.cantidad())

    def plazo(self) -> Lapso:
        if self._palabra_de(("combate",)):
            return Lapso(a_expresion(1), Unidad.COMBATE)
        inicio, cantidad = self.lugar, self.cantidad()
        if cantidad._fija is not None and cantidad._fija < 1:
            raise self.error("plazo-nulo", inicio)
        return Lapso(cantidad, _UNIDADES[self._una_de(_UNIDADES)])


@lru_cache(maxsize=1024)
def _leer(texto: str, que: Callable[[_LectorDeEfectos], Any]) -> Any:
    lector = _LectorDeEfectos(texto)
    leido = que(lector)
    lector.exigir_fin()
    return leido


def _convertir(campo: str, valor: object, que: Callable[[_LectorDeEfectos], T]) -> T:
    leido: T = _leer(exigir_tipo(campo, valor, str), que)
    return leido


def a_efectos(valor: str | Efecto | Iterable[Efecto | str]) -> Efectos:
    """Effects from a line of the effect language, from values, or from a list of either."""
    if isinstance(valor, str | Efecto):
        valor = (valor,)
    efectos: list[Efecto] = []
    for uno in a_secuencia("efectos", valor):
        efectos += (uno,) if type(uno) in VERBOS.values() else _convertir("efectos", uno, _LectorDeEfectos.efectos)  # type: ignore[arg-type]
    return tuple(efectos)


def a_opciones(
    valor: Mapping[str, str | Iterable[Efecto]] | Iterable[tuple[str, str | Iterable[Efecto]]],
) -> tuple[tuple[str, Efectos], ...]:
    pares = valor.items() if isinstance(valor, Mapping) else valor
    if not (opciones := tuple((exigir_tipo("opciones", texto, str), a_efectos(que)) for texto, que in pares)):
        raise ValorInvalido("falta-clave", clave="opcion")
    return opciones


def a_blanco(valor: Blanco | str) -> Blanco:
    return valor if isinstance(valor, Blanco) else _convertir("a", valor, _LectorDeEfectos.blanco)


def a_blanco_opcional(valor: Blanco | str | None) -> Blanco | None:
    return None if valor is None else a_blanco(valor)


def a_hecho(valor: Hecho | Comparacion | str) -> Hecho | Comparacion:
    return valor if isinstance(valor, Hecho | Comparacion) else _convertir("hecho", valor, _LectorDeEfectos.hecho)


def a_recurso(valor: Cifra | str) -> Cifra:
    return valor if isinstance(valor, Cifra) else _convertir("recurso", valor, _LectorDeEfectos.recurso)


def a_lapso(valor: Lapso | Plazo | str | None) -> Lapso | None:
    if valor is None or isinstance(valor, Lapso):
        return valor
    return _convertir("durante", str(valor) if isinstance(valor, Plazo) else valor, _LectorDeEfectos.plazo)


def a_plazo(valor: Plazo | str | None) -> Plazo | None:
    if valor is None or isinstance(valor, Plazo):
        return valor
    lapso = _convertir("plazo", valor, _LectorDeEfectos.plazo)
    if lapso.cantidad._fija is None:
        raise ValorInvalido("plazo-con-dados", valor=valor)
    return Plazo(lapso.cantidad._fija, lapso.unidad)


def sintaxis(clase: type[Efecto]) -> str:
    """How an effect is written, for errors and for the manual."""
    posicionales, con_palabra = [clase.verbo], list[str]()
    for campo in fields(clase):
        forma, palabra = campo.metadata.values()
        hueco = {"texto": '"TEXTO"', "bloque": "{ … }", "opciones": '"TEXTO" { … } …'}.get(forma, forma.upper())
        hueco = f"{palabra} {hueco}" if palabra else hueco
        (con_palabra if palabra else posicionales).append(hueco if campo.default is NOTHING else f"[{hueco}]")
    return " ".join(posicionales + con_palabra)


def partes(efectos: Iterable[Efecto]) -> Iterator[tuple[Efecto, str, Any]]:
    """Every field that is set in these effects and in their blocks, as (effect, form, value)."""
    for efecto in efectos:
        yield efecto, "verbo", efecto.verbo
        for campo in fields(type(efecto)):
            forma, valor = campo.metadata["forma"], getattr(efecto, campo.name)
            if forma == "bloque":
                yield from partes(valor)
            elif forma == "opciones":
                yield from partes(uno for _, bloque in valor for uno in bloque)
            elif valor is not None:
                yield efecto, forma, valor
