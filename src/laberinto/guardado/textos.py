"""Writing each long text once, for a save that would otherwise be too large."""

from collections.abc import Sequence
from typing import Any

from ..base.campos import MAX_TEXTO
from ..errores import ValorInvalido

_LARGO = 40  # a shorter text takes no more room than a reference to it
_MAX_EXPANSION = 2_000_000_000  # characters that the references may stand for


def con_textos_aparte(datos: dict[str, Any]) -> dict[str, Any]:
    """The data with a list of ``textos``, and ``{"$texto": n}`` where each stood."""
    textos: dict[str, int] = {}

    def apartar(dato: Any) -> Any:
        if isinstance(dato, str) and _LARGO < len(dato) <= MAX_TEXTO:
            return {"$texto": textos.setdefault(dato, len(textos))}
        if isinstance(dato, list | tuple):
            return [apartar(uno) for uno in dato]
        if isinstance(dato, dict) and "$casera" not in dato:
            return {clave: uno if clave == "$orden" else apartar(uno) for clave, uno in dato.items()}
        return dato

    return {**apartar(datos), "textos": list(textos)}


def con_textos_dentro(datos: dict[str, Any], textos: Sequence[str]) -> dict[str, Any]:
    """The reverse of `con_textos_aparte`."""
    total = 0

    def reponer(dato: Any) -> Any:
        nonlocal total
        if isinstance(dato, list):
            return [reponer(uno) for uno in dato]
        if not isinstance(dato, dict) or "$casera" in dato:
            return dato
        if "$texto" not in dato:
            return {clave: reponer(uno) for clave, uno in dato.items()}
        if (total := total + len(texto := textos[dato["$texto"]])) > _MAX_EXPANSION:
            raise ValorInvalido("demasiado-largo", limite=_MAX_EXPANSION)
        return texto

    return dict(reponer(datos))
