"""The message catalogues, and the names that fill them."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Set
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import TypeAlias

from ..base import campos
from ..base.campos import exigir_tipo
from ..base.nombres import parecido
from ..base.traduccion import en_ingles, traducir
from ..base.valores import VACIO
from ..errores import ValorInvalido
from ..laberinto.escenario import Escenario
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from .formatos import en_una_linea

Textos: TypeAlias = Mapping[str, str]

IDIOMAS = ("es", "en")
# Sections whose keys can come from the content or from house rules.
_ABIERTAS = ("accion", "area", "atributo", "contenido", "fuente", "motivo", "recurso", "sustantivo", "tabla", "verbo")
_DEFINIDOS = {"un": "el", "una": "la", "unos": "los", "unas": "las", "a": "the", "an": "the", "some": "the"}
_HUECO = re.compile(r"(\b(?:a|de) )?\{(\w+)\}")


@cache
def _catalogo(idioma: str) -> Textos:
    if idioma not in IDIOMAS:
        raise ValorInvalido("no-es-opcion", valor=idioma, opciones=IDIOMAS)
    secciones = tomllib.loads((files("laberinto") / "idiomas" / f"{idioma}.toml").read_text("utf-8"))
    secciones["contenido"] = en_ingles() if idioma == "en" else {}
    return {f"{seccion}.{clave}": texto for seccion, textos in secciones.items() for clave, texto in textos.items()}


def textos(idioma: str = "es") -> dict[str, str]:
    """Give every text that the narration uses, by its key.

    To reword some, pass their keys with your own texts as the ``textos`` of `narrar`. A word in braces is filled in
    when the text is used.

    :param idioma: ``es`` or ``en``.
    :raises ValorInvalido: If it is any other language.

    >>> textos("es")["espera.activacion"]
    'Turno de {actores}.'
    """
    return dict(_catalogo(idioma))


def _exigir_claves(propios: Textos) -> None:
    """A misspelt key would quietly reword nothing. One with no section is a house rule's."""
    nuestros = _catalogo("es")
    if not isinstance(propios, Mapping):
        exigir_tipo("textos", propios, dict)
    for clave, texto in propios.items():
        seccion, punto, _ = exigir_tipo("textos", clave, str).partition(".")
        exigir_tipo(clave, texto, str)
        if punto and clave.partition("+")[0] not in nuestros and seccion not in _ABIERTAS:
            raise ValorInvalido("texto-desconocido", valor=clave, parecido=parecido(clave, nuestros))


@lru_cache(maxsize=32)
def _lugares(escenario: Escenario) -> frozenset[str]:
    """The names of its maps, rooms and details. A room with one of our descriptions is ours, and is left out."""
    propios: set[str] = set()
    nuestros: set[str] = set()
    for sala in escenario.salas.values():
        nombres = (
            sala.nombre,
            campos.legible(sala.id),
            sala.mapa,
            *(detalle.nombre for detalle in sala.detalles.values()),
        )
        (nuestros if sala.descripcion in en_ingles() else propios).update(nombres)
    return frozenset(propios - nuestros)


class Frases:
    """Wording for one game in one language. The host's texts win over a house rule's, and those over ours."""

    def __init__(self, juego: Juego | None, idioma: str, propios: Textos = VACIO) -> None:
        _exigir_claves(propios)
        self.juego = juego
        self._contrae = idioma == "es"
        self._textos = [propios, _catalogo(idioma)]
        self._formas: dict[str, tuple[str, str, str]] = {}  # a menu names the same few things over and over
        if juego is not None:
            caseras = (*juego.reglas.caseras, *juego.catalogo.estados.values())
            self._textos[1:1] = [c.textos.get(uno, VACIO) for uno in (idioma, "es") for c in caseras if c.textos]

    def buscar(self, clave: str) -> str | None:
        for textos in self._textos:
            if clave in textos:
                return textos[clave]
        return None

    def es_ajeno(self, clave: str) -> bool:
        """Whether the host or a house rule has put other words in place of ours."""
        return self.buscar(clave) != self._textos[-1].get(clave)

    def matizar(self, clave: str, matices: Iterable[str]) -> str:
        """The first ``clave+matiz`` that has a text, or the plain key. Ours give way to any that is reworded."""
        claves = [*(fina for matiz in matices if self.buscar(fina := f"{clave}+{matiz}") is not None), clave]
        return next(filter(self.es_ajeno, claves), claves[0])

    def __call__(self, clave: str, /, **datos: object) -> str:
        """A text with its holes filled, in one pass: whatever a name holds is never read as a hole."""
        plantilla = self.buscar(clave)

        def rellenar(hueco: re.Match[str]) -> str:
            antes, valor = hueco[1] or "", str(datos.get(hueco[2], f"{{{hueco[2]}}}"))
            if antes and valor.startswith("el ") and self._contrae:  # a el cuartel: al cuartel
                return f"{antes.strip()}l {valor[3:]}"
            return antes + valor

        return _HUECO.sub(rellenar, clave if plantilla is None else plantilla)

    def termino(self, seccion: str, id: str) -> str:
        """Our word for an id, or the id made readable."""
        return self.buscar(f"{seccion}.{id}") or en_una_linea(id.replace("_", " "))

    def contenido(self, texto: str) -> str:
        """A name or a text of the content, translated if a catalogue has it."""
        return traducir(en_una_linea(texto), self._traduccion)

    def _traduccion(self, texto: str) -> str | None:
        clave, (*ajenos, nuestros) = f"contenido.{texto}", self._textos
        if (traducido := next((textos[clave] for textos in ajenos if clave in textos), None)) is not None:
            return traducido
        return nuestros[clave] if clave in nuestros and texto not in self._nombres_propios else None

    @cached_property
    def _nombres_propios(self) -> Set[str]:
        """What a user has called his own characters and places. That one of ours has the same name is chance."""
        juego = self.juego
        nombres = {p.nombre for p in juego.corte if not p.tipo} if juego else set()
        return nombres | _lugares(juego.escenario) if isinstance(juego, Expedicion) else nombres

    def sustantivo(self, nombre: str, *, definido: bool = True) -> str:
        """A thing's name inside a sentence: with its article if a catalogue has that, and otherwise in quotes."""
        clave = f"sustantivo.{nombre}"
        es_de_otro = nombre in self._nombres_propios or self.es_ajeno(f"contenido.{nombre}")
        if not (texto := self.buscar(clave)) or (es_de_otro and not self.es_ajeno(clave)):
            return self.citar(nombre)
        articulo, espacio, resto = texto.partition(" ")
        return _DEFINIDOS.get(articulo, articulo) + espacio + resto if definido else texto

    def citar(self, nombre: str) -> str:
        return self("nombre.citado", nombre=self.contenido(nombre))

    def cosas(self, hueco: str, nombres: Iterable[str], *, de: str | None = None) -> dict[str, str]:
        """Three holes for these names: ``X`` as they are, and ``el_X`` and ``un_X`` for inside a sentence.

        A skill ``de`` this character is a title, which takes no article even if some object has the same name.
        """
        suyas = self.juego.personaje(de).habilidades if self.juego and de and de in self.juego else ()
        formas = [self._formas_de(nombre, es_titulo=any(h.nombre == nombre for h in suyas)) for nombre in nombres]
        return {pre + hueco: self.lista([una[n] for una in formas]) for n, pre in enumerate(("", "el_", "un_"))}

    def _formas_de(self, nombre: str, *, es_titulo: bool) -> tuple[str, str, str]:
        if es_titulo:
            return self.contenido(nombre), self.citar(nombre), self.citar(nombre)
        if nombre not in self._formas:
            indefinido = self.sustantivo(nombre, definido=False)
            self._formas[nombre] = self.contenido(nombre), self.sustantivo(nombre), indefinido
        return self._formas[nombre]

    def quien(self, id: str | None) -> str:
        """A character, a side, or with None the Narrador."""
        if id in (None, "corte", "enemigos") or self.juego is None:
            return self(f"bando.{id or 'narrador'}")
        return self.contenido(self.juego.nombre_de(id or ""))

    def con_mayuscula(self, linea: str) -> str:
        """Our own words take a capital at the start of a line. A name is left as its owner wrote it."""
        nuestra = linea.startswith(tuple(self.quien(id) for id in (None, "corte", "enemigos")))
        return linea[:1].upper() + linea[1:] if nuestra else linea

    def motivo(self, motivo: str) -> str:
        """What a roll is for: a purpose of ours, a kind of check, a figure or a table."""
        palabras = (self.buscar(f"{seccion}.{motivo}") for seccion in ("motivo", "prueba", "atributo", "recurso"))
        return next(filter(None, palabras), None) or self.termino("tabla", motivo)

    def fuente(self, id: str, *de_quienes: str | None) -> str:
        """What a part of a total comes from: something of these characters', a condition, a table or a rule."""
        if juego := self.juego:
            suyas = (juego.personaje(quien) for quien in de_quienes if quien and quien in juego)
            cosas = (
                *(u for p in suyas for u in p.usables),
                juego.catalogo.estados.get(id),
                juego.catalogo.trampas.get(id),
            )
            if cosa := next((cosa for cosa in cosas if cosa and cosa.id == id), None):
                return self.contenido(cosa.nombre)
        propias = (self.buscar(f"{seccion}.{id}") for seccion in ("fuente", "atributo", "tabla", "area"))
        return next(filter(None, propias), None) or self.contenido(campos.legible(id))

    def recurso(self, recurso: str, cantidad: int) -> str:
        """What follows an amount of something."""
        propio = self.buscar(f"recurso.{recurso}{'-1' * (cantidad == 1)}")
        return propio or self("recurso.otro", nombre=self.termino("atributo", recurso))

    def lista(self, cosas: Iterable[str]) -> str:
        *otras, ultima = list(cosas) or [self("lista.vacia")]
        if not otras:
            return ultima
        y = self("lista.y-ante-i" if re.match(r"h?[ií](?![aeo])", ultima.lower()) else "lista.y")
        return f"{', '.join(otras)} {y} {ultima}"
