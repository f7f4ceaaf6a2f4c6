"""Labels for actions, and for their parameters."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve, fields

from ..acciones import Accion, Entrar, Maniobrar, Usar
from ..base.campos import exigir_tipo
from ..base.valores import VACIO
from ..juego.despacho import motor_de
from ..juego.jugar import exigir_legal
from ..juego.nombres import candidatos
from ..juego.parametros import Parametro, con_parametros, parametros_de
from ..laberinto.expedicion import Expedicion
from ..modelo.juego import Juego
from ..motor.pagos import partes_del_coste
from ..notacion.gramatica import partes_de
from ..tactica.consejos import aviso_de, usable_en
from .formatos import largo
from .frases import Frases, Textos
from .variantes import son_rivales

MAX_ETIQUETA = 80


def recortar(texto: str, reserva: int = 0) -> str:
    limite = MAX_ETIQUETA - reserva
    if largo(texto) <= limite:
        return texto or "…"
    texto = texto[:limite]
    while largo(texto) >= limite:
        texto = texto[:-1]
    return texto + "…"


def _abreviar(nombre: str) -> str:
    """A name that leaves room for the rest of its label, and keeps its closing quote."""
    if (corto := recortar(nombre, 46)) == nombre or not nombre.endswith(("»", "”")):
        return corto
    return f"{corto[:-2]}…{nombre[-1]}"


def _verbo(frases: Frases, verbo: str) -> str:
    return frases.buscar(f"verbo.{verbo}") or frases.buscar(verbo) or verbo.replace("-", " ").capitalize()


def titulo(frases: Frases, actor: str | None, verbo: str) -> str:
    return f"{recortar(frases.quien(actor), 35)}: {_verbo(frases, verbo)}" if actor else _verbo(frases, verbo)


def _huecos(juego: Juego, frases: Frases, accion: Accion, nombre: str, forma: str) -> dict[str, str]:
    valor = getattr(accion, nombre)
    if forma in ("zona", "atributo"):
        return {nombre: frases.termino(forma, valor)}
    if forma in ("personaje", "caido"):
        return {nombre: frases.quien(valor)}
    if forma in ("ruta", "sala") and isinstance(juego, Expedicion):
        return frases.cosas(nombre, [juego.nombre_de_sala(valor[-1] if forma == "ruta" else valor)])
    if forma in ("arma", "area") and valor in ("manos", "sala", "corredores"):
        return dict.fromkeys((nombre, f"el_{nombre}", f"un_{nombre}"), frases(f"area.{valor}"))
    de_quien = getattr(accion, "objetivo" if nombre == "toma" or forma == "ajeno" else "actor", None)
    nombres = candidatos(juego, forma, {"actor": de_quien}) if de_quien is None or de_quien in juego else {}
    unos = valor if isinstance(valor, tuple) else [str(valor)]
    return frases.cosas(nombre, (nombres.get(uno, str(uno)) for uno in unos), de=de_quien)


def _matices(juego: Juego, accion: Accion) -> list[str]:
    match accion:
        case Usar(actor=actor, objetivo=objetivo) if objetivo in (None, actor):
            return ["solo"]
        case Usar(actor=actor, objetivo=str(objetivo)) if son_rivales(juego, actor, objetivo):
            return ["rival"]
        case Entrar() if juego.sala is None and len(accion.ruta) == 1:
            return ["desde-fuera"]
        case Entrar() if isinstance(juego, Expedicion) and all(map(juego.explorada, accion.ruta)):
            return ["de-vuelta"]
    return []


def etiqueta_llana(juego: Juego, frases: Frases, accion: Accion) -> str:
    if isinstance(accion, Maniobrar):
        return recortar(
            ": ".join([_verbo(frases, accion.maniobra), *[frases.quien(accion.objetivo)] * bool(accion.objetivo)])
        )
    formas = {p.nombre: p.forma for p in partes_de(type(accion)) if getattr(accion, p.nombre)}
    # A text such as "accion.trocar+da+toma" is for when those optional parts are set.
    partes = "".join(f"+{nombre}" for nombre in ("contenerse", "da", "toma", "objeto", "sala") if nombre in formas)
    clave = next((c for c in (f"accion.{accion.verbo}{partes}", f"accion.{accion.verbo}") if frases.buscar(c)), None)
    if clave is None:
        return recortar(_verbo(frases, accion.verbo))
    huecos = {prefijo + campo.name: "…" for campo in fields(type(accion)) for prefijo in ("", "el_", "un_")}
    for nombre, forma in formas.items():
        huecos |= {hueco: _abreviar(texto) for hueco, texto in _huecos(juego, frases, accion, nombre, forma).items()}
    return recortar(frases(frases.matizar(clave, _matices(juego, accion)), **huecos))


def _apostillas(juego: Juego, frases: Frases, accion: Accion) -> Iterator[str]:
    """What it spends, and why to think twice."""
    for nombre in ("dados", "dano"):
        if puntos := getattr(accion, nombre, 0):
            valor = puntos * (juego.reglas.dano_por_comando if nombre == "dano" else 1)
            yield frases(f"apostilla.{nombre}{'-1' * (valor == 1 and nombre == 'dados')}", cantidad=valor)
    costes = Counter({"comando": getattr(accion, "dados", 0) + getattr(accion, "dano", 0)})
    costes.update(dict(partes_del_coste(usable)) if (usable := usable_en(juego, accion)) else {})
    for nombre, cantidad in (+costes).items():
        recurso = frases.recurso(nombre, cantidad) if nombre != "comando" else frases("apostilla.comando")
        yield frases("apostilla.coste", cantidad=cantidad, recurso=recurso)
    if isinstance(accion, Entrar) and len(accion.ruta) > 1:
        yield frases("apostilla.ruta", cantidad=len(accion.ruta))
    if aviso := aviso_de(juego, accion):
        yield frases(f"apostilla.{aviso}")


def rotular(juego: Juego, frases: Frases, accion: Accion) -> str:
    notas = (
        recortar(", ".join(apostillas), 38)
        if (apostillas := list(filter(None, _apostillas(juego, frases, accion))))
        else ""
    )
    nota = f" ({notas})" if notas else ""
    return recortar(etiqueta_llana(juego, frases, accion), largo(nota)) + nota


def etiqueta(juego: Juego, accion: Accion, *, idioma: str = "es", textos: Textos = VACIO) -> str:
    """Put an action into words for a button or a menu, as plain text of 80 characters at most.

    The label leaves out who takes the action. In brackets, it says what the action spends, and warns if it is wasteful
    or final. ``idioma`` and ``textos`` are as in `narrar`.

    :param accion: An `Accion`. To label a text, read it first with `leer_accion`.
    :raises ValorInvalido: If the language or a key of ``textos`` is unknown.

    >>> juego = montar_combate([Personaje("paco", pv=9)], [Personaje("ogro", pv=9)])
    >>> etiqueta(juego, acciones.Mover("paco", "vanguardia-enemiga"), idioma="en")
    'Go to the enemy vanguard'
    """
    motor_de(juego)
    return rotular(juego, Frases(juego, idioma, textos), exigir_tipo("accion", accion, Accion))


def parametros_rotulados(juego: Juego, frases: Frases, accion: Accion) -> tuple[Parametro, ...]:
    def rotulado(parametro: Parametro) -> Parametro:
        nombre = parametro.nombre
        valores = (*parametro.rutas, *((opcion,) for opcion in parametro.opciones))
        acciones = (con_parametros(accion, {nombre: valor}) for valor in valores)
        etiquetas = tuple(recortar(_huecos(juego, frases, una, nombre, parametro.tipo)[nombre]) for una in acciones)
        return evolve(parametro, etiqueta=frases.termino("parametro", nombre), etiquetas=etiquetas)

    return tuple(map(rotulado, parametros_de(juego, accion)))


def parametros(
    juego: Juego, accion: Accion | str, *, idioma: str = "es", textos: Textos = VACIO
) -> tuple[Parametro, ...]:
    """The fields of a legal action that can take other values now, with their ranges and their labels.

    :raises AccionIlegal: If the action is not legal.

    >>> paco = Personaje("paco", pv=9, puntos_comando=2)
    >>> juego = montar_combate([paco], [Personaje("ogro", pv=9)], zonas={"ogro": "vanguardia-corte"})
    >>> [(p.nombre, p.tipo, p.maximo) for p in parametros(juego, "atacar paco ogro")]
    [('dados', 'puntos', 2), ('dano', 'puntos', 2), ('terminar', 'bandera', 0)]
    >>> parametros(juego, "atacar paco ogro", idioma="en")[0].etiqueta
    'Command points for more dice'
    """
    legal = exigir_legal(motor_de(juego), juego, accion)
    return parametros_rotulados(juego, Frases(juego, idioma, textos), legal)
