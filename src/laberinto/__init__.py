"""Rules for a court of adventurers who explore a labyrinth and fight on a field of six zones.

Everything follows from one pure step: ``juego, eventos = aplicar(juego, accion, rng)``.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

__all__ = [
    "Accion",
    "AccionIlegal",
    "Actitud",
    "Activacion",
    "Arma",
    "Atributo",
    "Audiencia",
    "Azar",
    "AzarDetallado",
    "Bando",
    "Boton",
    "Casera",
    "Catalogo",
    "Combate",
    "Comparacion",
    "Corte",
    "DadosFijos",
    "Desenlace",
    "Detalle",
    "Disparo",
    "Distribucion",
    "Efecto",
    "ErrorDeArchivo",
    "ErrorDeAzar",
    "ErrorDeCasera",
    "ErrorDeGuardado",
    "ErrorDeLaberinto",
    "ErrorDeNotacion",
    "Escenario",
    "Estado",
    "Evento",
    "Expedicion",
    "Expresion",
    "FaltanDados",
    "Fase",
    "Fila",
    "FilasSinEfectos",
    "Final",
    "Golpe",
    "Grupo",
    "Habilidad",
    "Iniciativa",
    "Intento",
    "Juego",
    "Jugada",
    "LimiteExcedido",
    "Lugar",
    "Maniobra",
    "Mapa",
    "Motivo",
    "Objeto",
    "Partida",
    "Pendiente",
    "Personaje",
    "Peticion",
    "Plazo",
    "Prevision",
    "Problema",
    "Prueba",
    "Reglas",
    "Sala",
    "Simulacion",
    "Situacion",
    "Sobre",
    "Tabla",
    "TipoDePrueba",
    "Tirada",
    "TiradaPendiente",
    "Trampa",
    "Unidad",
    "Usable",
    "Uso",
    "ValorInvalido",
    "Zona",
    "a_json",
    "acciones",
    "acciones_legales",
    "aplicar",
    "cargar_corte",
    "cargar_escenario",
    "cargar_personaje",
    "cargar_reglas",
    "cargar_tabla",
    "combate",
    "comparar",
    "contenido",
    "desde_json",
    "dibujar_campo",
    "dibujar_mapa",
    "distribucion",
    "efectos",
    "escapar",
    "escribir_corte",
    "escribir_personaje",
    "esquema",
    "estados",
    "etiqueta",
    "eventos",
    "iniciar_combate",
    "iniciar_expedicion",
    "laberinto",
    "leer_accion",
    "leer_corte",
    "leer_escenario",
    "leer_personaje",
    "leer_reglas",
    "leer_tabla",
    "montar_combate",
    "narrar",
    "narrar_en_partes",
    "narrar_espera",
    "pendiente",
    "prever",
    "probabilidad_victoria",
    "prueba",
    "simular",
    "sorpresa",
    "sugerir",
    "textos",
    "tiempo",
    "tirar",
    "validar",
    "vista",
    "vista_de_eventos",
    "zonas",
]

if TYPE_CHECKING:
    from . import acciones, combate, contenido, efectos, estados, eventos, laberinto, sorpresa, tiempo, zonas
    from .acciones import Accion
    from .analisis.distribucion import Distribucion, distribucion
    from .analisis.prevision import Prevision, prever
    from .analisis.resultados import Comparacion, FilasSinEfectos, Simulacion
    from .analisis.simulacion import comparar, simular
    from .analisis.solucion import probabilidad_victoria
    from .analisis.tactica import sugerir
    from .combate import Combate, iniciar_combate, montar_combate
    from .contenido.escenarios import cargar_escenario, cargar_reglas, leer_escenario, leer_reglas
    from .contenido.fichas import (
        cargar_corte,
        cargar_personaje,
        escribir_corte,
        escribir_personaje,
        leer_corte,
        leer_personaje,
    )
    from .contenido.tablas import cargar_tabla, leer_tabla
    from .contenido.validacion import validar
    from .dados import Azar, AzarDetallado, DadosFijos, Expresion, Peticion, Tirada, tirar
    from .efectos import Efecto
    from .errores import (
        AccionIlegal,
        ErrorDeArchivo,
        ErrorDeAzar,
        ErrorDeCasera,
        ErrorDeGuardado,
        ErrorDeLaberinto,
        ErrorDeNotacion,
        FaltanDados,
        LimiteExcedido,
        Problema,
        ValorInvalido,
    )
    from .eventos import Evento
    from .juego.jugar import acciones_legales, aplicar, leer_accion
    from .juego.pendiente import Motivo, Pendiente, pendiente
    from .laberinto import Desenlace, Expedicion, iniciar_expedicion
    from .mesa.avisos import narrar_espera
    from .mesa.botones import Boton, Grupo
    from .mesa.dibujo import dibujar_campo, dibujar_mapa
    from .mesa.esquemas import esquema
    from .mesa.etiquetas import etiqueta
    from .mesa.formatos import escapar
    from .mesa.frases import textos
    from .mesa.guardado import a_json, desde_json
    from .mesa.narracion import narrar, narrar_en_partes
    from .mesa.partida import Partida
    from .mesa.registro import Jugada, TiradaPendiente
    from .mesa.vistas import vista, vista_de_eventos
    from .modelo.agenda import Golpe
    from .modelo.base import Mapa
    from .modelo.blancos import Plazo
    from .modelo.casera import Casera, Intento, Maniobra
    from .modelo.catalogo import Catalogo
    from .modelo.corte import Corte
    from .modelo.escenario import Detalle, Escenario, Sala
    from .modelo.estado import Estado
    from .modelo.juego import Activacion, Juego
    from .modelo.objetos import Arma, Habilidad, Objeto, Usable
    from .modelo.personaje import Personaje
    from .modelo.tabla import Fila, Tabla
    from .modelo.trampa import Trampa
    from .modelo.vocabulario import (
        Actitud,
        Atributo,
        Audiencia,
        Bando,
        Disparo,
        Fase,
        Final,
        Iniciativa,
        Lugar,
        Situacion,
        Sobre,
        TipoDePrueba,
        Unidad,
        Uso,
        Zona,
    )
    from .pruebas import Prueba, prueba
    from .reglas import Reglas
else:
    # Each name is imported when first used, so that rolling a die does not load a whole game.
    _MODULOS = {
        "acciones": "Accion",
        "analisis.distribucion": "Distribucion distribucion",
        "analisis.prevision": "Prevision prever",
        "analisis.resultados": "Comparacion FilasSinEfectos Simulacion",
        "analisis.simulacion": "comparar simular",
        "analisis.solucion": "probabilidad_victoria",
        "analisis.tactica": "sugerir",
        "combate": "Combate iniciar_combate montar_combate",
        "contenido.escenarios": "cargar_escenario cargar_reglas leer_escenario leer_reglas",
        "contenido.fichas": "cargar_corte cargar_personaje escribir_corte escribir_personaje leer_corte leer_personaje",
        "contenido.tablas": "cargar_tabla leer_tabla",
        "contenido.validacion": "validar",
        "dados": "Azar AzarDetallado DadosFijos Expresion Peticion Tirada tirar",
        "efectos": "Efecto",
        "errores": (
            "AccionIlegal ErrorDeArchivo ErrorDeAzar ErrorDeCasera ErrorDeGuardado ErrorDeLaberinto "
            "ErrorDeNotacion FaltanDados LimiteExcedido Problema ValorInvalido"
        ),
        "eventos": "Evento",
        "juego.jugar": "acciones_legales aplicar leer_accion",
        "juego.pendiente": "Motivo Pendiente pendiente",
        "laberinto": "Desenlace Expedicion iniciar_expedicion",
        "mesa.avisos": "narrar_espera",
        "mesa.botones": "Boton Grupo",
        "mesa.dibujo": "dibujar_campo dibujar_mapa",
        "mesa.esquemas": "esquema",
        "mesa.etiquetas": "etiqueta",
        "mesa.formatos": "escapar",
        "mesa.frases": "textos",
        "mesa.guardado": "a_json desde_json",
        "mesa.narracion": "narrar narrar_en_partes",
        "mesa.partida": "Partida",
        "mesa.registro": "Jugada TiradaPendiente",
        "mesa.vistas": "vista vista_de_eventos",
        "modelo.agenda": "Golpe",
        "modelo.base": "Mapa",
        "modelo.blancos": "Plazo",
        "modelo.casera": "Casera Intento Maniobra",
        "modelo.catalogo": "Catalogo",
        "modelo.corte": "Corte",
        "modelo.escenario": "Detalle Escenario Sala",
        "modelo.estado": "Estado",
        "modelo.juego": "Activacion Juego",
        "modelo.objetos": "Arma Habilidad Objeto Usable",
        "modelo.personaje": "Personaje",
        "modelo.tabla": "Fila Tabla",
        "modelo.trampa": "Trampa",
        "modelo.vocabulario": (
            "Actitud Atributo Audiencia Bando Disparo Fase Final Iniciativa Lugar Situacion "
            "Sobre TipoDePrueba Unidad Uso Zona"
        ),
        "pruebas": "Prueba prueba",
        "reglas": "Reglas",
    }
    _ORIGENES = {nombre: modulo for modulo, nombres in _MODULOS.items() for nombre in nombres.split()}

    def __getattr__(nombre):
        if nombre not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {nombre!r}")
        modulo = _import_module(f".{_ORIGENES.get(nombre, nombre)}", __name__)
        valor = globals()[nombre] = getattr(modulo, nombre) if nombre in _ORIGENES else modulo
        return valor

    def __dir__():
        return __all__
