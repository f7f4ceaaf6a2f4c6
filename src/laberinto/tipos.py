"""The requests and answers of `~laberinto.atender`, typed. This file is made from the schemas."""

# ruff: noqa: E501, I001
# fmt: off
from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict

class Abatido(TypedDict):
    evento: Literal["Abatido"]
    audiencia: Audiencia
    objetivo: str
    nombres: dict[str, str]

class Acampado(TypedDict):
    evento: Literal["Acampado"]
    audiencia: Audiencia
    nombres: dict[str, str]

class Aceptar(TypedDict):
    verbo: Literal["aceptar"]
    actor: str

class ActitudCambiada(TypedDict):
    evento: Literal["ActitudCambiada"]
    audiencia: Audiencia
    actitud: Actitud
    nombres: dict[str, str]

class Activacion(TypedDict):
    actor: str
    movido: bool
    actuado: bool
    restante: int

class ActivacionTerminada(TypedDict):
    evento: Literal["ActivacionTerminada"]
    audiencia: Audiencia
    actor: str
    nombres: dict[str, str]

class Activado(TypedDict):
    evento: Literal["Activado"]
    audiencia: Audiencia
    actor: str
    objeto: str
    nombre: str
    gastado: bool
    nombres: dict[str, str]

class Agotado(TypedDict):
    evento: Literal["Agotado"]
    audiencia: Audiencia
    objetivo: str
    nombres: dict[str, str]

class Ampliar(TypedDict):
    verbo: Literal["ampliar"]
    fragmento: str

class Anunciado(TypedDict):
    evento: Literal["Anunciado"]
    audiencia: Audiencia
    clave: str
    objetivo: str
    cantidad: int
    actor: str | None
    nombres: dict[str, str]

class Apoyado(TypedDict):
    evento: Literal["Apoyado"]
    audiencia: Audiencia
    objetivo: str
    actor: str | None
    cantidad: int
    nombres: dict[str, str]

class Apuntado(TypedDict):
    evento: Literal["Apuntado"]
    audiencia: Audiencia
    tabla: str
    texto: str
    nombres: dict[str, str]

class Arma(TypedDict):
    id: str
    nombre: NotRequired[str]
    descripcion: NotRequired[str]
    uso: NotRequired[list[Uso]]
    efectos: NotRequired[list[str]]
    sobre: NotRequired[Sobre]
    radio: NotRequired[int]
    coste: NotRequired[int | dict[str, int]]
    cargas: NotRequired[int | str | None]
    bonos: NotRequired[dict[str, int]]
    requiere: NotRequired[str | None]
    cuando: NotRequired[Momento | None]
    de: NotRequired[str | None]
    opcional: NotRequired[bool]
    precio: NotRequired[int]
    consumible: NotRequired[bool]
    luz: NotRequired[bool]
    rasgos: NotRequired[dict[str, int]]
    dano: str | int
    alcance: NotRequired[int]
    alcance_minimo: NotRequired[int]
    a_distancia: NotRequired[bool]
    natural: NotRequired[bool]
    al_acertar: NotRequired[list[str]]
    tipo_dano: NotRequired[str | None]

class Atacado(TypedDict):
    evento: Literal["Atacado"]
    audiencia: Audiencia
    tipo: TipoDePrueba
    atributo: Atributo
    actor: str
    asunto: str
    objetivo: str
    prueba: Prueba
    arma: str
    nombre: str
    contenido: bool
    libre: bool
    nombres: dict[str, str]

class Atacar(TypedDict):
    verbo: Literal["atacar"]
    actor: str
    objetivo: str
    arma: NotRequired[str | None]
    contenerse: NotRequired[bool]
    dados: NotRequired[int]
    dano: NotRequired[int]
    terminar: NotRequired[bool]

class Averiguado(TypedDict):
    evento: Literal["Averiguado"]
    audiencia: Audiencia
    actor: str
    area: str
    texto: str
    nombres: dict[str, str]

class Avistado(TypedDict):
    evento: Literal["Avistado"]
    audiencia: Audiencia
    monstruos: list[str]
    distancia: int | None
    sorprendidos: list[Bando]
    actitud: Actitud
    nombres: dict[str, str]

class BandoCambiado(TypedDict):
    evento: Literal["BandoCambiado"]
    audiencia: Audiencia
    objetivo: str
    bando: Bando
    nombres: dict[str, str]

class Boton(TypedDict):
    clave: str
    etiqueta: str
    accion: Accion
    texto: str
    destacado: bool
    aviso: Aviso | None
    parametros: list[Parametro]

class CadenaCortada(TypedDict):
    evento: Literal["CadenaCortada"]
    audiencia: Audiencia
    origenes: list[str]
    nombres: dict[str, str]

class CambiarReglas(TypedDict):
    verbo: Literal["cambiar-reglas"]
    fragmento: str

class Cansado(TypedDict):
    evento: Literal["Cansado"]
    audiencia: Audiencia
    nombres: dict[str, str]

class Capitular(TypedDict):
    verbo: Literal["capitular"]

class Capturado(TypedDict):
    evento: Literal["Capturado"]
    audiencia: Audiencia
    objetivo: str
    nombres: dict[str, str]

class Cargado(TypedDict):
    evento: Literal["Cargado"]
    audiencia: Audiencia
    actor: str
    objetivo: str
    nombres: dict[str, str]

class Cargar(TypedDict):
    verbo: Literal["cargar"]
    actor: str
    objetivo: str
    zona: Zona

class CombateIniciado(TypedDict):
    evento: Literal["CombateIniciado"]
    audiencia: Audiencia
    sorprendidos: list[Bando]
    nombres: dict[str, str]

class CombateTerminado(TypedDict):
    evento: Literal["CombateTerminado"]
    audiencia: Audiencia
    ganador: Bando | None
    huido: Bando | None
    nombres: dict[str, str]

class Combatir(TypedDict):
    verbo: Literal["combatir"]

class Comer(TypedDict):
    verbo: Literal["comer"]
    actor: str
    objeto: NotRequired[str | None]

class Comerciar(TypedDict):
    verbo: Literal["comerciar"]

class Comido(TypedDict):
    evento: Literal["Comido"]
    audiencia: Audiencia
    actor: str
    objeto: str
    nombre: str
    nombres: dict[str, str]

class Concluir(TypedDict):
    verbo: Literal["concluir"]
    final: Final
    victoria: NotRequired[bool]

class Consultado(TypedDict):
    evento: Literal["Consultado"]
    audiencia: Audiencia
    tabla: str
    actor: str | None
    total: int
    texto: str
    con_efectos: bool
    modificador: int
    nombres: dict[str, str]

class Continuar(TypedDict):
    verbo: Literal["continuar"]

class Cooperar(TypedDict):
    verbo: Literal["cooperar"]
    actor: str
    objetivo: str

class CorredorCambiado(TypedDict):
    evento: Literal["CorredorCambiado"]
    audiencia: Audiencia
    sala: str
    otra: str
    abierto: bool
    secreto: bool
    nombres: dict[str, str]

class Correr(TypedDict):
    verbo: Literal["correr"]
    dados: NotRequired[int]

class CuartoTerminado(TypedDict):
    evento: Literal["CuartoTerminado"]
    audiencia: Audiencia
    cuartos: int
    nombres: dict[str, str]

class Curado(TypedDict):
    evento: Literal["Curado"]
    audiencia: Audiencia
    objetivo: str
    cantidad: int
    pv: int | None
    nombres: dict[str, str]

class DadosPedidos(TypedDict):
    cantidad: int
    caras: int
    motivo: str
    actor: str | None
    ordenada: bool

class Danado(TypedDict):
    evento: Literal["Danado"]
    audiencia: Audiencia
    objetivo: str
    cantidad: int
    pv: int | None
    actor: str | None
    causa: str
    tipo_dano: str | None
    partes: list[Sumando] | None
    nombres: dict[str, str]

class Denegar(TypedDict):
    verbo: Literal["denegar"]

class Desahuciado(TypedDict):
    evento: Literal["Desahuciado"]
    audiencia: Audiencia
    objetivo: str
    plazo: str
    nombres: dict[str, str]

class Desarmar(TypedDict):
    verbo: Literal["desarmar"]
    actor: str
    trampa: str
    dados: NotRequired[int]

class Descansado(TypedDict):
    evento: Literal["Descansado"]
    audiencia: Audiencia
    actor: str
    atributo: Atributo
    nombres: dict[str, str]

class Descansar(TypedDict):
    verbo: Literal["descansar"]
    actor: str
    atributo: Atributo

class Desmayado(TypedDict):
    evento: Literal["Desmayado"]
    audiencia: Audiencia
    objetivo: str
    nombres: dict[str, str]

class Despejado(TypedDict):
    evento: Literal["Despejado"]
    audiencia: Audiencia
    nombres: dict[str, str]

class Dicho(TypedDict):
    evento: Literal["Dicho"]
    audiencia: Audiencia
    texto: str
    nombres: dict[str, str]

class Difusion(TypedDict):
    eventos: list[Evento]
    relato: str

class Elegir(TypedDict):
    verbo: Literal["elegir"]
    actor: str
    opcion: str

class Entrar(TypedDict):
    verbo: Literal["entrar"]
    ruta: list[str]

class Entregado(TypedDict):
    evento: Literal["Entregado"]
    audiencia: Audiencia
    actor: str
    objetivo: str
    objeto: str
    nombre: str
    nombres: dict[str, str]

class Escapar(TypedDict):
    verbo: Literal["escapar"]
    actor: str
    dados: NotRequired[int]

class EstadoGanado(TypedDict):
    evento: Literal["EstadoGanado"]
    audiencia: Audiencia
    objetivo: str
    estado: str
    nombres: dict[str, str]

class EstadoPerdido(TypedDict):
    evento: Literal["EstadoPerdido"]
    audiencia: Audiencia
    objetivo: str
    estado: str
    nombres: dict[str, str]

class EstadoRepetido(TypedDict):
    evento: Literal["EstadoRepetido"]
    audiencia: Audiencia
    objetivo: str
    estado: str
    nombres: dict[str, str]

class Examinar(TypedDict):
    verbo: Literal["examinar"]
    actor: str
    area: NotRequired[str]
    atributo: NotRequired[Atributo | None]
    dados: NotRequired[int]

class Expedicion(TypedDict):
    nombre: str
    sala: str | None
    cuartos: int
    turnos: int
    actitud: Actitud | None
    formacion: dict[str, Zona]
    salas: list[Sala]
    objetivo_cumplido: bool
    regiones: list[str]
    final: Final | None
    victoria: bool | None

class ExpedicionIniciada(TypedDict):
    evento: Literal["ExpedicionIniciada"]
    audiencia: Audiencia
    nombre: str
    descripcion: str
    nombres: dict[str, str]

class ExpedicionTerminada(TypedDict):
    evento: Literal["ExpedicionTerminada"]
    audiencia: Audiencia
    final: Final
    victoria: bool
    regiones: list[str]
    nombres: dict[str, str]

class Explorar(TypedDict):
    verbo: Literal["explorar"]
    actor: str
    sala: str
    atributo: NotRequired[Atributo | None]
    dados: NotRequired[int]

class Ficha(TypedDict):
    id: str
    pv: int
    nombre: NotRequired[str]
    pv_max: NotRequired[int]
    valor: NotRequired[int]
    pericia: NotRequired[int]
    sabiduria: NotRequired[int]
    carisma: NotRequired[int]
    defensa: NotRequired[int | None]
    movimiento: NotRequired[int]
    subordinados: NotRequired[int]
    puntos_comando: NotRequired[int]
    objetos: NotRequired[list[Objeto | Arma]]
    habilidades: NotRequired[list[Habilidad]]
    estados: NotRequired[dict[str, str | None]]
    hostilidad: NotRequired[dict[str, int]]
    rasgos: NotRequired[dict[str, int]]
    tipo: NotRequired[str | None]
    importante: NotRequired[bool]
    ve_en_oscuridad: NotRequired[bool]
    notas: NotRequired[str]
    situacion: NotRequired[Situacion]
    agonia: NotRequired[str | None]
    gastos: NotRequired[dict[str, int]]
    contadores: NotRequired[dict[str, int]]
    vinculos: NotRequired[dict[str, dict[str, int]]]
    botin: NotRequired[list[str]]
    efimero: NotRequired[bool]
    sellos: NotRequired[dict[str, str | None]]

class FilasRotas(TypedDict):
    evento: Literal["FilasRotas"]
    audiencia: Audiencia
    actor: str
    zona: Zona
    abierto: bool
    nombres: dict[str, str]

class Formado(TypedDict):
    evento: Literal["Formado"]
    audiencia: Audiencia
    actor: str
    zona: Zona
    nombres: dict[str, str]

class Formar(TypedDict):
    verbo: Literal["formar"]
    actor: str
    zona: Zona

class GolpeDesviado(TypedDict):
    evento: Literal["GolpeDesviado"]
    audiencia: Audiencia
    objetivo: str
    hacia: str
    nombres: dict[str, str]

class Grupo(TypedDict):
    actor: str | None
    verbo: str
    etiqueta: str
    nombre: str
    botones: list[Boton]

class Habilidad(TypedDict):
    id: str
    nombre: NotRequired[str]
    descripcion: NotRequired[str]
    uso: NotRequired[list[Uso]]
    efectos: NotRequired[list[str]]
    sobre: NotRequired[Sobre]
    coste: NotRequired[int | dict[str, int]]
    cargas: NotRequired[int | str | None]
    bonos: NotRequired[dict[str, int]]
    requiere: NotRequired[str | None]
    cuando: NotRequired[Momento | None]
    de: NotRequired[str | None]
    opcional: NotRequired[bool]
    radio: NotRequired[int]
    de_serie: NotRequired[str | None]

class HabilidadGanada(TypedDict):
    evento: Literal["HabilidadGanada"]
    audiencia: Audiencia
    objetivo: str
    habilidad: str
    nombre: str
    sellada: bool
    nombres: dict[str, str]

class HabilidadPerdida(TypedDict):
    evento: Literal["HabilidadPerdida"]
    audiencia: Audiencia
    objetivo: str
    habilidad: str
    nombre: str
    sellada: bool
    nombres: dict[str, str]

class Huir(TypedDict):
    verbo: Literal["huir"]

class Imponer(TypedDict):
    verbo: Literal["imponer"]
    efectos: list[str]

class Improvisado(TypedDict):
    evento: Literal["Improvisado"]
    audiencia: Audiencia
    actor: str
    texto: str
    nombres: dict[str, str]

class Improvisar(TypedDict):
    verbo: Literal["improvisar"]
    actor: str
    texto: str
    efectos: NotRequired[list[str]]

class Incorporado(TypedDict):
    evento: Literal["Incorporado"]
    audiencia: Audiencia
    objetivo: str
    bando: Bando
    zona: Zona | None
    nombres: dict[str, str]

class Incorporar(TypedDict):
    verbo: Literal["incorporar"]
    bando: Bando
    personaje: Ficha
    zona: NotRequired[Zona | None]

class Informe(TypedDict):
    monstruos: list[str]
    corredores: list[str]
    trampas: int

class Intercambiar(TypedDict):
    verbo: Literal["intercambiar"]
    actor: str
    objetivo: str
    da: NotRequired[list[str]]
    toma: NotRequired[list[str]]

class Intervenido(TypedDict):
    evento: Literal["Intervenido"]
    audiencia: Audiencia
    accion: str
    nombres: dict[str, str]

class JefeDerrotado(TypedDict):
    evento: Literal["JefeDerrotado"]
    audiencia: Audiencia
    objetivo: str
    region: str | None
    nombres: dict[str, str]

class Lanzado(TypedDict):
    evento: Literal["Lanzado"]
    audiencia: Audiencia
    actor: str
    prueba: Prueba
    nombres: dict[str, str]

class Levantado(TypedDict):
    evento: Literal["Levantado"]
    audiencia: Audiencia
    objetivo: str
    nombres: dict[str, str]

class LevantarCampamento(TypedDict):
    verbo: Literal["levantar-campamento"]

class Liberado(TypedDict):
    evento: Literal["Liberado"]
    audiencia: Audiencia
    objetivo: str
    nombres: dict[str, str]

class Maniobrado(TypedDict):
    evento: Literal["Maniobrado"]
    audiencia: Audiencia
    actor: str
    verbo: str
    objetivo: str | None
    nombres: dict[str, str]

class Maniobrar(TypedDict):
    verbo: Literal["maniobrar"]
    actor: str
    maniobra: str
    objetivo: NotRequired[str | None]

class Mesa(TypedDict):
    narrador: str | None
    jugadores: dict[str, str]
    esperados: list[str]
    tirada: Tirada | None

class Mover(TypedDict):
    verbo: Literal["mover"]
    actor: str
    zona: Zona

class MoverDeNuevo(TypedDict):
    verbo: Literal["movimiento-adicional"]
    actor: str
    zona: Zona

class Movido(TypedDict):
    evento: Literal["Movido"]
    audiencia: Audiencia
    actor: str
    desde: Zona
    hasta: Zona
    voluntario: bool
    continuacion: bool
    nombres: dict[str, str]

class Muerto(TypedDict):
    evento: Literal["Muerto"]
    audiencia: Audiencia
    objetivo: str
    actor: str | None
    nombres: dict[str, str]

class Negociar(TypedDict):
    verbo: Literal["negociar"]

class Nombrado(TypedDict):
    evento: Literal["Nombrado"]
    audiencia: Audiencia
    objetivo: str
    nombres: dict[str, str]

class ObjetivoCumplido(TypedDict):
    evento: Literal["ObjetivoCumplido"]
    audiencia: Audiencia
    nombres: dict[str, str]

class Objeto(TypedDict):
    id: str
    nombre: NotRequired[str]
    descripcion: NotRequired[str]
    uso: NotRequired[list[Uso]]
    efectos: NotRequired[list[str]]
    sobre: NotRequired[Sobre]
    radio: NotRequired[int]
    coste: NotRequired[int | dict[str, int]]
    cargas: NotRequired[int | str | None]
    bonos: NotRequired[dict[str, int]]
    requiere: NotRequired[str | None]
    cuando: NotRequired[Momento | None]
    de: NotRequired[str | None]
    opcional: NotRequired[bool]
    precio: NotRequired[int]
    consumible: NotRequired[bool]
    luz: NotRequired[bool]
    rasgos: NotRequired[dict[str, int]]

class ObjetoGanado(TypedDict):
    evento: Literal["ObjetoGanado"]
    audiencia: Audiencia
    objetivo: str
    objeto: str
    nombre: str
    nombres: dict[str, str]

class ObjetoPerdido(TypedDict):
    evento: Literal["ObjetoPerdido"]
    audiencia: Audiencia
    objetivo: str
    objeto: str
    nombre: str
    roto: bool
    nombres: dict[str, str]

class Omitido(TypedDict):
    evento: Literal["Omitido"]
    audiencia: Audiencia
    efecto: str
    nombres: dict[str, str]

class Parametro(TypedDict):
    nombre: str
    tipo: Literal["puntos", "bandera", "objetos", "ruta"]
    maximo: int
    opciones: list[str]
    rutas: list[list[str]]
    etiqueta: str
    etiquetas: list[str]

class Pasar(TypedDict):
    verbo: Literal["pasar"]
    actor: str

class PedirDados(TypedDict):
    op: Literal["dados"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    fisicos: bool

class PedirDeshacer(TypedDict):
    op: Literal["deshacer"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    clave: NotRequired[str | None]

class PedirJugar(TypedDict):
    op: Literal["jugar"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    accion: Accion | str

class PedirLevantarse(TypedDict):
    op: Literal["levantarse"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    personaje: str

class PedirPrever(TypedDict):
    op: Literal["prever"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    accion: NotRequired[Accion | str | None]
    clave: NotRequired[str | None]
    parametros: NotRequired[dict[str, int | bool | list[str]]]

class PedirPulsar(TypedDict):
    op: Literal["pulsar"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    clave: str
    parametros: NotRequired[dict[str, int | bool | list[str]]]

class PedirResponder(TypedDict):
    op: Literal["responder"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    personaje: str
    ayudar: bool | None

class PedirSentarse(TypedDict):
    op: Literal["sentarse"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    personaje: str

class PedirSuplir(TypedDict):
    op: Literal["suplir"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    personaje: str

class PedirTirar(TypedDict):
    op: Literal["tirar"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    caras: NotRequired[list[int] | None]
    clave: NotRequired[str | None]

class PedirVer(TypedDict):
    op: Literal["ver"]
    idioma: NotRequired[Literal["es", "en"]]
    formato: NotRequired[Literal["texto", "markdown", "discord", "telegram", "html"]]
    detalle: NotRequired[Literal["completo", "breve"]]
    dibujos: NotRequired[list[Literal["campo", "campo-vertical", "mapa"]]]
    con_variantes: NotRequired[bool]
    actor: NotRequired[str | None]
    verbo: NotRequired[str | None]

class Pendiente(TypedDict):
    motivo: Motivo
    bando: Bando | None
    actores: list[str]
    conjunta: bool
    objetivo: str | None
    texto: str

class Personaje(TypedDict):
    id: str
    nombre: str
    bando: Bando
    tipo: str | None
    pv: int | None
    pv_max: int | None
    salud: Salud
    valor: int | None
    pericia: int | None
    sabiduria: int | None
    carisma: int | None
    defensa: int | None
    movimiento: int | None
    subordinados: int | None
    puntos_comando: int | None
    situacion: Situacion
    agonia: str | None
    estados: list[str]
    exhausto: bool
    zona: Zona | None
    objetos: list[Usable]
    habilidades: list[Usable]
    rasgos: dict[str, int]
    notas: str
    puesto: Zona
    plazos: dict[str, str]
    apoyo: int
    hostilidad: dict[str, int]
    vinculos: dict[str, dict[str, int]]

class PrecioPedido(TypedDict):
    evento: Literal["PrecioPedido"]
    audiencia: Audiencia
    objetivo: str
    cantidad: int
    recurso: str
    alcanza: bool
    nombres: dict[str, str]

class Preguntado(TypedDict):
    evento: Literal["Preguntado"]
    audiencia: Audiencia
    objetivo: str
    texto: str
    nombres: dict[str, str]

class Prevision(TypedDict):
    exito: float | None
    dano: float
    derribo: float
    por_personaje: dict[str, Riesgo]
    exacta: bool

class Probado(TypedDict):
    evento: Literal["Probado"]
    audiencia: Audiencia
    tipo: TipoDePrueba
    atributo: Atributo
    actor: str
    objetivo: str | None
    prueba: Prueba
    asunto: str
    nombres: dict[str, str]

class Prueba(TypedDict):
    dados: list[int]
    modificador: int | None
    dificultad: int | None
    total: int | None
    exito: bool
    critico: bool
    pifia: bool
    puntos_comando: int
    partes: list[Sumando] | None

class PvFijados(TypedDict):
    evento: Literal["PvFijados"]
    audiencia: Audiencia
    objetivo: str
    pv: int | None
    nombres: dict[str, str]

class Quedarse(TypedDict):
    verbo: Literal["quedarse"]

class Rechazo(TypedDict):
    codigo: str
    mensaje: str
    regla: str | None
    permitidas: list[str]

class RecursoCambiado(TypedDict):
    evento: Literal["RecursoCambiado"]
    audiencia: Audiencia
    objetivo: str | None
    recurso: str
    cambio: int
    total: int
    hacia: str | None
    objeto: str | None
    gastado: bool
    nombres: dict[str, str]

class Refugiado(TypedDict):
    evento: Literal["Refugiado"]
    audiencia: Audiencia
    sala: str
    nombre: str
    nombres: dict[str, str]

class Refugiar(TypedDict):
    verbo: Literal["refugiar"]
    sala: NotRequired[str | None]

class Regatear(TypedDict):
    verbo: Literal["regatear"]
    actor: str
    objetivo: str
    objeto: NotRequired[str | None]
    dados: NotRequired[int]

class Regresar(TypedDict):
    verbo: Literal["regresar"]

class Remitido(TypedDict):
    evento: Literal["Remitido"]
    audiencia: Audiencia
    texto: str
    nombres: dict[str, str]

class Rendido(TypedDict):
    evento: Literal["Rendido"]
    audiencia: Audiencia
    actor: str
    nombres: dict[str, str]

class Rendirse(TypedDict):
    verbo: Literal["rendirse"]
    actor: str

class Respondido(TypedDict):
    evento: Literal["Respondido"]
    audiencia: Audiencia
    actor: str
    clave: str
    texto: str
    nombres: dict[str, str]

class Respuesta(TypedDict):
    error: Rechazo | None
    vista: Vista
    eventos: list[Evento]
    relato: str
    para_todos: Difusion
    para_el_narrador: Difusion | None
    espera: str
    botones: list[Grupo]
    personajes: list[str]
    es_narrador: bool
    dados_fisicos: bool
    deshacer: Retroceso | None
    prevision: Prevision | None
    dibujos: dict[str, str]

class Retirado(TypedDict):
    evento: Literal["Retirado"]
    audiencia: Audiencia
    objetivo: str
    nombres: dict[str, str]

class Retrocedido(TypedDict):
    evento: Literal["Retrocedido"]
    audiencia: Audiencia
    sala: str | None
    nombre: str | None
    nombres: dict[str, str]

class Retroceso(TypedDict):
    clave: str
    jugador: str | None
    texto: str
    con_dados: bool

class Revivido(TypedDict):
    evento: Literal["Revivido"]
    audiencia: Audiencia
    objetivo: str
    pv: int | None
    nombres: dict[str, str]

class Riesgo(TypedDict):
    dano: float
    derribo: float

class RomperFilas(TypedDict):
    verbo: Literal["romper-filas"]
    actor: str

class RondaIniciada(TypedDict):
    evento: Literal["RondaIniciada"]
    audiencia: Audiencia
    ronda: int
    nombres: dict[str, str]

class RondaTerminada(TypedDict):
    evento: Literal["RondaTerminada"]
    audiencia: Audiencia
    ronda: int
    nombres: dict[str, str]

class Sala(TypedDict):
    id: str
    explorada: bool
    entrada: bool
    informe: Informe | None
    vecinas: list[str]
    nombre: str | None
    descripcion: str | None
    mapa: str | None
    detalles: dict[str, str]
    monstruos: list[str]
    trampas: list[Trampa]
    informacion: list[str]
    posicion: list[int] | None
    jefe: str | None
    secretos: list[str]

class SalaAlterada(TypedDict):
    evento: Literal["SalaAlterada"]
    audiencia: Audiencia
    sala: str
    nombre: str
    nombres: dict[str, str]

class SalaDescubierta(TypedDict):
    evento: Literal["SalaDescubierta"]
    audiencia: Audiencia
    sala: str
    nombre: str
    descripcion: str
    corredores: list[str]
    salidas: list[str]
    detalles: list[str]
    nombres: dict[str, str]

class SalaRevelada(TypedDict):
    evento: Literal["SalaRevelada"]
    audiencia: Audiencia
    sala: str
    monstruos: list[str]
    corredores: list[str]
    trampas: int
    nombres: dict[str, str]

class SalaRevisitada(TypedDict):
    evento: Literal["SalaRevisitada"]
    audiencia: Audiencia
    sala: str
    nombre: str
    quieta: bool
    nombres: dict[str, str]

class Salvado(TypedDict):
    evento: Literal["Salvado"]
    audiencia: Audiencia
    objetivo: str
    nombres: dict[str, str]

class Saqueado(TypedDict):
    evento: Literal["Saqueado"]
    audiencia: Audiencia
    actor: str
    objetivo: str
    nombres: dict[str, str]

class Saquear(TypedDict):
    verbo: Literal["saquear"]
    actor: str
    objetivo: str
    toma: NotRequired[list[str]]

class Sumando(TypedDict):
    fuente: str
    cantidad: int
    nombre: str

class Terminar(TypedDict):
    verbo: Literal["terminar"]
    actor: str

class Tirada(TypedDict):
    jugador: str | None
    peticion: DadosPedidos
    clave: str

class Tirado(TypedDict):
    evento: Literal["Tirado"]
    audiencia: Audiencia
    motivo: str
    actor: str | None
    expresion: str
    dados: list[int]
    total: int
    nombres: dict[str, str]

class Trampa(TypedDict):
    id: str
    nombre: str
    lugar: Lugar
    en: str | None
    descubierta: bool

class TrampaDesarmada(TypedDict):
    evento: Literal["TrampaDesarmada"]
    audiencia: Audiencia
    actor: str
    trampa: str
    nombre: str
    nombres: dict[str, str]

class TrampaDescubierta(TypedDict):
    evento: Literal["TrampaDescubierta"]
    audiencia: Audiencia
    trampa: str
    nombre: str
    lugar: Lugar
    en: str | None
    nombres: dict[str, str]

class TrampaDisparada(TypedDict):
    evento: Literal["TrampaDisparada"]
    audiencia: Audiencia
    objetivo: str
    trampa: str
    nombre: str
    descripcion: str
    camino_de: str | None
    nombres: dict[str, str]

class TrampaPuesta(TypedDict):
    evento: Literal["TrampaPuesta"]
    audiencia: Audiencia
    trampa: str
    nombre: str
    nombres: dict[str, str]

class Trasladado(TypedDict):
    evento: Literal["Trasladado"]
    audiencia: Audiencia
    nombres: dict[str, str]

class Trocar(TypedDict):
    verbo: Literal["trocar"]
    actor: str
    objetivo: str
    da: NotRequired[list[str]]
    toma: NotRequired[list[str]]
    dados: NotRequired[int]

class TurnoIniciado(TypedDict):
    evento: Literal["TurnoIniciado"]
    audiencia: Audiencia
    bando: Bando
    nombres: dict[str, str]

class Usable(TypedDict):
    id: str
    nombre: str
    descripcion: str
    uso: list[Uso]
    cargas: int | None
    precio: int | None
    dano: str | None
    alcance: int | None
    alcance_minimo: int | None
    radio: int
    coste: dict[str, int]
    cuando: Momento | None
    sellada: bool

class Usado(TypedDict):
    evento: Literal["Usado"]
    audiencia: Audiencia
    actor: str
    objetivo: str
    objeto: str
    nombre: str
    nombres: dict[str, str]

class Usar(TypedDict):
    verbo: Literal["usar"]
    actor: str
    objeto: str
    objetivo: NotRequired[str | None]

class Vigilado(TypedDict):
    evento: Literal["Vigilado"]
    audiencia: Audiencia
    umbral: int
    encuentro: bool
    nombres: dict[str, str]

class Vista(TypedDict):
    fase: Fase
    terminado: bool
    pendiente: Pendiente | None
    personajes: list[Personaje]
    representante: str | None
    cansada: bool
    rasgos: dict[str, int]
    ronda: int
    bando_activo: Bando | None
    activo: str | None
    activacion: Activacion | None
    iluminadas: list[Zona]
    trampas: list[Trampa]
    ganador: Bando | None
    huido: Bando | None
    contadores: dict[str, int]
    estados: dict[str, str]
    expedicion: Expedicion | None
    mesa: Mesa | None

Accion: TypeAlias = Mover | Atacar | Terminar | MoverDeNuevo | Cargar | RomperFilas | Escapar | Rendirse | Usar | Cooperar | Intercambiar | Examinar | Desarmar | Descansar | Comer | Formar | Trocar | Explorar | Regatear | Saquear | Pasar | Aceptar | Elegir | Maniobrar | Entrar | Quedarse | Combatir | Negociar | Comerciar | Huir | Capitular | Correr | LevantarCampamento | Regresar | Continuar | Denegar | Refugiar | Imponer | Improvisar | Incorporar | Ampliar | CambiarReglas | Concluir
Actitud: TypeAlias = Literal["amigable", "neutral", "hostil"]
Atributo: TypeAlias = Literal["valor", "pericia", "sabiduria", "carisma"]
Audiencia: TypeAlias = Literal["todos", "narrador"]
Aviso: TypeAlias = Literal["inutil", "definitivo", "prematuro"]
Bando: TypeAlias = Literal["corte", "enemigos"]
Evento: TypeAlias = Abatido | Acampado | ActitudCambiada | ActivacionTerminada | Activado | Agotado | Anunciado | Apoyado | Apuntado | Atacado | Averiguado | Avistado | BandoCambiado | CadenaCortada | Cansado | Capturado | Cargado | CombateIniciado | CombateTerminado | Comido | Consultado | CorredorCambiado | CuartoTerminado | Curado | Danado | Desahuciado | Descansado | Desmayado | Despejado | Dicho | Entregado | EstadoGanado | EstadoPerdido | EstadoRepetido | ExpedicionIniciada | ExpedicionTerminada | FilasRotas | Formado | GolpeDesviado | HabilidadGanada | HabilidadPerdida | Improvisado | Incorporado | Intervenido | JefeDerrotado | Lanzado | Levantado | Liberado | Maniobrado | Movido | Muerto | Nombrado | ObjetivoCumplido | ObjetoGanado | ObjetoPerdido | Omitido | PrecioPedido | Preguntado | Probado | PvFijados | RecursoCambiado | Refugiado | Remitido | Rendido | Respondido | Retirado | Retrocedido | Revivido | RondaIniciada | RondaTerminada | SalaAlterada | SalaDescubierta | SalaRevelada | SalaRevisitada | Salvado | Saqueado | Tirado | TrampaDesarmada | TrampaDescubierta | TrampaDisparada | TrampaPuesta | Trasladado | TurnoIniciado | Usado | Vigilado
Fase: TypeAlias = Literal["entrar", "encuentro", "combate", "campamento", "final"]
Final: TypeAlias = Literal["regreso", "derrota"]
Lugar: TypeAlias = Literal["sala", "corredor", "objeto", "zona"]
Momento: TypeAlias = Literal["al-empezar-combate", "al-acabar-combate", "al-vencer", "cada-ronda", "cada-cuarto", "al-empezar-turno", "tras-actuar", "al-moverse", "al-tirar", "al-fallar", "al-esquivar", "al-golpear", "al-recibir-golpe", "al-recibir-dano", "al-herir", "al-sufrir-dano", "al-abatir", "al-caer", "al-morir", "al-curarse", "al-comer", "al-descansar"]
Motivo: TypeAlias = Literal["activacion", "socorro", "pregunta", "arbitraje", "refugio", "entrar", "encuentro", "campamento"]
Peticion: TypeAlias = PedirVer | PedirSentarse | PedirLevantarse | PedirJugar | PedirPulsar | PedirPrever | PedirDados | PedirTirar | PedirDeshacer | PedirSuplir | PedirResponder
Salud: TypeAlias = Literal["ileso", "herido", "malherido", "caido"]
Situacion: TypeAlias = Literal["en-pie", "inconsciente", "muerto", "rendido"]
Sobre: TypeAlias = Literal["yo", "aliado", "rival", "muerto"]
TipoDePrueba: TypeAlias = Literal["estrategia", "ataque", "examinar", "desarmar", "escapar", "correr", "trocar", "explorar", "regatear", "efecto"]
Uso: TypeAlias = Literal["apoyo", "planificacion", "interrupcion", "comida"]
Zona: TypeAlias = Literal["cuartel-corte", "retaguardia-corte", "vanguardia-corte", "vanguardia-enemiga", "retaguardia-enemiga", "cuartel-enemigo"]

__all__ = ["Accion", "Evento", "Peticion", "Respuesta", "Vista"]
