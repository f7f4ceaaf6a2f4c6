"""Finding the names in effects that mean nothing in a game."""

from collections.abc import Iterable, Iterator

from ..base.nombres import buscar, parecido
from ..efectos import Efecto, EnSala
from ..errores import ValorInvalido
from ..modelo.catalogo import sin_definir
from ..modelo.juego import Juego
from ..motor.cifras import CIFRAS_PROPIAS, rasgos_en_juego
from ..notacion.blancos import GRUPOS, INDIVIDUOS, cifras_en
from ..notacion.lenguaje import partes


def nombres_desconocidos(juego: Juego, efectos: Iterable[Efecto]) -> Iterator[ValorInvalido]:
    """A mistyped name must not pass for an effect that fell on nobody, or for a figure that is 0."""
    yield from sin_definir(efectos, juego.catalogo)
    trae_monstruos = any(forma == "monstruo" or isinstance(e, EnSala) for e, forma, _ in partes(efectos))
    salas = juego.todas_las_salas()
    blancos = [*INDIVIDUOS, *GRUPOS, *(p.id for p in juego.personajes), *(p.tipo for p in juego.personajes if p.tipo)]
    habilidades = [
        "azar",
        "todas",
        *juego.catalogo.habilidades,
        *(h.id for p in juego.personajes for h in p.habilidades),
    ]
    cifras = rasgos_en_juego(juego, efectos).union(CIFRAS_PROPIAS)
    for efecto, forma, valor in partes(efectos):
        if forma == "blanco" and not trae_monstruos:
            tipos = juego.catalogo.monstruos if getattr(efecto, "hacia", None) == valor else ()
            if not buscar(valor.quien, [*blancos, *tipos]):
                yield ValorInvalido("personaje-desconocido", valor=valor.quien, parecido=parecido(valor.quien, blancos))
        if forma == "sala" and salas and not buscar(valor, [*salas, "azar"]):
            yield ValorInvalido("sala-desconocida", valor=valor, parecido=parecido(valor, salas))
        if forma == "suya" and not buscar(valor, habilidades):
            yield ValorInvalido(
                "no-definido", valor=valor, seccion="habilidades", parecido=parecido(valor, habilidades)
            )
        for cifra in cifras_en(valor) if forma != "recurso" else ():
            if cifra.nombre and cifra.nombre not in cifras and cifra.ambito != "contador":
                yield ValorInvalido("cifra-desconocida", valor=cifra.nombre, parecido=parecido(cifra.nombre, cifras))
