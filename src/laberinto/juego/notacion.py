"""The forms that actions are made of: names of what is in the game, points, lists and the Narrador's texts."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any

from attrs import NOTHING

from ..acciones import VERBOS, Accion, Atacar, Incorporar, Intervencion, Maniobrar
from ..base.nombres import clave, parecido
from ..base.reservadas import PRIMERAS_MARCAS, RESERVADAS
from ..contenido.fichas import personaje_de
from ..contenido.texto import analizar_json, analizar_toml
from ..errores import AccionIlegal, ErrorDeLaberinto
from ..fichas.personaje import Personaje
from ..modelo.juego import Juego
from ..motor.caseras import maniobras
from ..notacion.gramatica import Frase, LectorDeFrases, Parte, partes_de, sintaxis
from .nombres import candidatos, desconocido, nombrado, reconocer

MAX_LARGO = 2000
MAX_LARGO_DEL_NARRADOR = 100_000

_PUNTOS = re.compile(r"[0-9]{1,3}(?!\S)")
_HASTA_UN_IGUAL = re.compile(r".*?(?=\b\w+\s*=|\Z)", re.DOTALL)
_HASTA_UNA_CITA = re.compile(r'[^"«“]*')


def verbo_de(juego: Juego, texto: str, *, narrador: bool) -> tuple[type[Accion], dict[str, str], str]:
    """The kind of action that a text starts with, the values that its verb sets, and the rest."""
    if len(texto) > (limite := MAX_LARGO_DEL_NARRADOR if narrador else MAX_LARGO):
        raise AccionIlegal("demasiado-largo", limite=limite)
    caseros = {clave(m.verbo): m.verbo for _, m in maniobras(juego, *juego.personajes)}
    cortes = [(texto.split(None, cuantas) + [""] * (cuantas + 1))[: cuantas + 1] for cuantas in (3, 2, 1)]
    restos = {clave(" ".join(palabras)): resto for *palabras, resto in cortes}
    # The longest verb wins, but one added since the first release gives way to a house rule's.
    for verbo in sorted(restos, key=lambda verbo: verbo not in RESERVADAS and verbo not in caseros):
        if verbo in caseros:
            return Maniobrar, {"maniobra": caseros[verbo]}, restos[verbo]
        if clase := VERBOS.get(verbo):
            if issubclass(clase, Intervencion) and not narrador:
                raise AccionIlegal("solo-el-narrador")
            return clase, {}, restos[verbo]
    publicos = [v for v, c in VERBOS.items() if c is not Maniobrar and (narrador or not issubclass(c, Intervencion))]
    verbo = clave(cortes[-1][0])
    raise AccionIlegal("verbo-desconocido", valor=verbo, parecido=parecido(verbo, [*publicos, *caseros]))


def analizar(juego: Juego, texto: str, *, narrador: bool) -> Accion:
    """Ids alone first, so that what ``str`` wrote always reads back as it was; then names too."""
    clase, del_verbo, resto = verbo_de(juego, texto, narrador=narrador)
    try:
        with suppress(AccionIlegal):
            return clase(**_LectorDeAcciones(resto, juego, clase, exacto=True).partes(clase, **del_verbo))
        return clase(**_LectorDeAcciones(resto, juego, clase, exacto=False).partes(clase, **del_verbo))
    except ErrorDeLaberinto as error:
        rechazo = error if isinstance(error, AccionIlegal) else AccionIlegal("por-causa", causa=error)
        # An override breaks no rule, and the players' legal actions are no answer to it.
        contexto = {"permitidas": ()} if issubclass(clase, Intervencion) else {"regla": clase.regla}
        raise AccionIlegal(rechazo.codigo, **{**contexto, **rechazo.datos}) from rechazo.datos.get("causa")


class _LectorDeAcciones(LectorDeFrases):
    fin = re.compile(r"\Z")
    espacio = re.compile(r"\s*")

    def __init__(self, texto: str, juego: Juego, clase: type[Accion], *, exacto: bool) -> None:
        llaves = texto[texto.find("{") : texto.rfind("}") + 1]
        self._ficha = llaves if clase is Incorporar and llaves.startswith("{") else ""  # it may stand anywhere
        super().__init__(texto.replace(self._ficha, " ") if self._ficha else texto)
        self._juego, self._clase, self._exacto = juego, clase, exacto
        self._sin_leer: AccionIlegal | None = None

    def error(self, codigo: str = "", lugar: int | None = None, **datos: object) -> ErrorDeLaberinto:
        return AccionIlegal("accion-mal-escrita", forma=sintaxis(self._clase))

    def mal_escrita(self, clase: type[Frase]) -> ErrorDeLaberinto:
        return self._sin_leer or self.error()

    def _palabras(self) -> list[str]:
        """Those that could be names: up to the next mark or quotation."""
        hasta = _HASTA_UNA_CITA if issubclass(self._clase, Intervencion) else _HASTA_UN_IGUAL
        banderas = PRIMERAS_MARCAS & {parte.marca for parte in partes_de(self._clase) if not parte.union}
        tramo = hasta.match(self.texto, self.lugar)
        return list(takewhile(lambda palabra: clave(palabra) not in banderas, tramo[0].split() if tramo else ()))

    def _pasar(self, palabras: Iterable[str]) -> None:
        for palabra in palabras:
            self.lugar = self.texto.index(palabra, self.lugar) + len(palabra)

    def nombre(self, parte: Parte, leidos: Mapping[str, Any]) -> object:
        juego, palabras, necesario = self._juego, self._palabras(), parte.defecto is NOTHING
        if not palabras or (parte.marca and "objetivo" not in leidos):
            raise self.error()
        if parte.forma == "objetos":
            self._pasar(palabras)
            opciones = candidatos(juego, "objetos", {"actor": leidos["actor" if parte.nombre == "da" else "objetivo"]})
            return [nombrado(uno.split(), opciones) for uno in " ".join(palabras).split(",")]
        opciones = candidatos(juego, parte.forma, leidos)
        # Of the trasgos, an attack means those who are still in the fight.
        vivos = [p.id for p in juego.combatientes()] if self._clase is Atacar and not self._exacto else []
        if hallado := reconocer(palabras, opciones, exacto=self._exacto, preferidas=vivos):
            self._pasar(palabras[: hallado[1]])
            self._sin_leer = None
            return hallado[0]
        if necesario:
            raise desconocido(palabras[:1], opciones)
        self._sin_leer = self._sin_leer or desconocido(palabras, opciones)
        return None

    def leer_puntos(self) -> int:
        if not (puntos := self.tomar(_PUNTOS)):
            raise self.error()
        return int(puntos[0])

    def leer_ruta(self) -> list[str]:
        """A word that names no known room is kept as typed: the refusal must not tell whether it exists."""
        ruta: list[str] = []
        if not (palabras := self._palabras()):
            raise self.error()
        self._pasar(palabras)
        while palabras:
            vecinas = candidatos(self._juego, "sala", {"desde": ruta[-1]} if ruta else {})
            if not (hallada := reconocer(palabras, vecinas, exacto=self._exacto)) and self._exacto:
                raise self.error()
            sala, cuantas = hallada or reconocer(palabras, candidatos(self._juego, "conocida", {})) or (palabras[0], 1)
            ruta, palabras = [*ruta, sala], palabras[cuantas:]
        return ruta

    def leer_efectos(self) -> str:
        resto, self.lugar = self.texto[self.lugar :], len(self.texto)
        if not resto.strip():
            raise self.error()
        return resto

    def leer_fragmento(self) -> str:
        """In quotes, as ``str`` writes it, or bare."""
        resto = self.leer_efectos()
        with suppress(ValueError):
            return str(json.loads(resto, strict=False)) if resto.startswith('"') else resto
        return resto

    def leer_ficha(self) -> Personaje:
        """A sheet as ``str`` writes it, in JSON, or as people type it, in a TOML inline table."""
        if not (ficha := self._ficha):
            raise self.error()
        es_json = re.match(r'\{\s*"[^"]*"\s*:', ficha)
        datos = analizar_json(ficha) if es_json else analizar_toml(f"ficha = {ficha}")["ficha"]
        return personaje_de(datos, self._juego.catalogo)
