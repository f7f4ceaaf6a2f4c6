"""Checks that need the whole of a file: names that nothing defines, loops, and warnings."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from attrs import fields

from .. import efectos as ef
from ..base.campos import nombre_de_rasgo
from ..base.nombres import clave, parecido
from ..base.valores import VACIO, Mapa
from ..base.vocabulario import Bando, Momento, Uso
from ..errores import ErrorDeNotacion, ValorInvalido
from ..fichas.conversion import Ruta
from ..fichas.objetos import Arma, Habilidad, Usable
from ..fichas.personaje import Personaje
from ..fichas.tabla import Tabla, inalcanzables, rango
from ..heridas.dano import ANTES_DEL_DANO
from ..laberinto.escenario import Sala, censar
from ..modelo.catalogo import REFERENCIAS, TABLAS, Catalogo, efectos_en, hallados
from ..modelo.corte import Corte
from ..modelo.estado import reaccion_de
from ..motor.cifras import CIFRAS_PROPIAS
from ..motor.pagos import partes_del_coste
from ..notacion.blancos import GRUPOS, INDIVIDUOS, Hecho, cifras_en
from ..notacion.lenguaje import partes
from ..reglas import Reglas
from .bucles import tablas_en_bucle
from .documento import Documento

_RETOQUES = (ef.SumarDano, ef.MultiplicarDano, ef.AnularDano)
_SUS_MOMENTOS: dict[type, tuple[Momento, ...]] = {
    **dict.fromkeys((ef.RepetirTirada, ef.CambiarDado, ef.SumarTirada), (Momento.AL_TIRAR,)),
    **dict.fromkeys((ef.SumarDano, ef.MultiplicarDano, ef.DesviarGolpe), ANTES_DEL_DANO),
    ef.AnularDano: (*ANTES_DEL_DANO, Momento.AL_CAER),
}
_NO_SE_PAGAN = set(CIFRAS_PROPIAS) - {"comando", "subordinados", "pv"}


def avisos_de_tabla(tabla: Tabla) -> Iterator[ValorInvalido]:
    """Of the rows that the dice alone cannot reach, and of those that have no effects."""
    if lejanas := inalcanzables(tabla.dados, tabla.filas):
        yield ValorInvalido("filas-inalcanzables", filas=lejanas, dados=tabla.dados.texto)
    if inertes := tuple(rango(fila.desde, fila.hasta) for fila in tabla.filas if not fila.efectos):
        yield ValorInvalido("filas-sin-efectos", filas=inertes)


class Revision:
    """``cerrado`` says that the document stands alone, with no game or scenario to draw on."""

    def __init__(
        self,
        documento: Documento,
        catalogo: Catalogo,
        reglas: Reglas,
        fichas: Mapping[int, Personaje],
        salas: Mapping[str, Sala],
        *,
        ya_existen: Mapping[str, Sala] = VACIO,
        cerrado: bool = True,
        por_sala: bool = False,
    ) -> None:
        self._documento, self._catalogo, self._fichas, self._salas = documento, catalogo, fichas, salas
        self._con_caseras, self._cerrado = bool(reglas.caseras), cerrado
        self._secretas = reglas.tablas_secretas
        # After a fault, "nobody has this" may only be true of the part that could be read.
        self._entero = not documento.fallos
        escrito: dict[str, Any] = {campo.name: getattr(documento.propio, campo.name) for campo in fields(Catalogo)}
        escrito["corte"], escrito["salas"] = Mapa(fichas), Mapa(salas)
        escrito["reglas"] = Mapa({"informacion_del_cautivo": reglas.informacion_del_cautivo})
        self._efectos = [(ruta, efecto) for ruta, efecto in efectos_en(Mapa(escrito)) if not self._heredado(ruta)]
        self._partes = list(partes(efecto for _, efecto in (*self._efectos, *efectos_en(documento.base))))
        self._personajes = {personaje.id for personaje in (*fichas.values(), *catalogo.monstruos.values())}
        self._nombres = {campo.name: _por_clave(getattr(catalogo, campo.name)) for campo in fields(Catalogo)}
        self._nombres["salas"] = _por_clave((*ya_existen, *salas))
        personajes = (*fichas.values(), *catalogo.monstruos.values())
        self._tipos = _por_clave((*catalogo.monstruos, *(uno.tipo for uno in personajes if uno.tipo)))
        self._nombres["blancos"] = _por_clave((*INDIVIDUOS, *GRUPOS, *sorted(self._personajes))) | self._tipos
        self.censo = {
            clave(f"{tipo}-{n}")
            for unos in censar({**ya_existen, **salas}, por_sala=por_sala).values()
            for tipo, n in unos
        }
        self._contadores = {
            nombre_de_rasgo(efecto.clave) for efecto, _, _ in self._partes if isinstance(efecto, ef.Contar)
        }
        objetos = (*catalogo.objetos.values(), *(objeto for uno in personajes for objeto in uno.objetos))
        self._objetos = _por_clave(("azar", "en-uso", *(objeto.id for objeto in objetos)))
        habilidades = (*catalogo.habilidades.values(), *(una for uno in personajes for una in uno.habilidades))
        self._habilidades = _por_clave(("azar", "todas", *(habilidad.id for habilidad in habilidades)))
        de_armas = (objeto.tipo_dano for objeto in objetos if isinstance(objeto, Arma) and objeto.tipo_dano)
        self._tipos_de_dano = _por_clave((*de_armas, *(valor for _, forma, valor in self._partes if forma == "tipo")))
        self._usables = [(ruta, uno) for ruta, uno in hallados(Mapa(escrito), Usable) if not self._heredado(ruta)]
        self._cifras = set(CIFRAS_PROPIAS).union(
            *([*uno.rasgos, *uno.vinculos] for uno in personajes), *(uno.rasgos for uno in objetos)
        )
        ganadas = {efecto.recurso.nombre for efecto, _, _ in self._partes if isinstance(efecto, ef.Ganar | ef.Fijar)}
        # Gaining a rasgo defines it, unless it looks like a slip for a figure that everybody has.
        con_sus_letras = [sorted(cifra) for cifra in CIFRAS_PROPIAS]
        self._cifras |= {
            n for n in ganadas if not parecido(n, CIFRAS_PROPIAS, 0.95) and sorted(n) not in con_sus_letras
        }

    def revisar(self, corte: Corte) -> None:
        self._cifras |= set(corte.rasgos)
        for ruta, escrito in self._efectos:
            for efecto, forma, valor in partes([escrito]):
                self._en_efecto(ruta, efecto, forma, valor)
        for ruta, usable in self._usables:
            self._en_usable(ruta, usable)
        for id, estado in self._documento.propio.estados.items():
            if reaccion := reaccion_de(estado):
                self._en_usable(("estados", id), reaccion)
        for lugar, ficha in self._fichas.items():
            self._en_ficha(("corte", lugar), ficha)
        for id, ficha in self._documento.propio.monstruos.items():
            self._en_ficha(("monstruos", id), ficha)
        for sala in self._salas.values():
            for tipo in sala.monstruos:
                self._exigir(("salas", sala.id, "monstruos"), "monstruos", tipo)
        for nombre in self._secretas:
            self._sospechar(("reglas", "tablas_secretas"), nombre, self._nombres["tablas"])
        self._en_tablas()
        if self._salas and self._cerrado and not self._hay_objetivo():
            self._avisar(("objetivo",), "sin-objetivo")

    def _heredado(self, ruta: Ruta) -> bool:
        escrita = self._documento.como_se_escribio(ruta)
        return bool({escrita, escrita[:-1]} & self._documento.heredadas)

    def _hay_objetivo(self) -> bool:
        por_efecto = any(isinstance(efecto, ef.CumplirObjetivo) for efecto, _, _ in self._partes)
        return por_efecto or bool(self._documento.datos.get("objetivo")) or any(s.jefe for s in self._salas.values())

    def _escrita(self, ruta: Ruta) -> Ruta:
        """A value's path as the file has it, and rows by their range."""
        if ruta[0] == "tablas" and len(ruta) > 3:
            fila = self._documento.propio.tablas[str(ruta[1])].filas[int(ruta[3])]
            return (*ruta[:2], rango(fila.desde, fila.hasta), *ruta[4:])
        return self._documento.como_se_escribio(ruta)

    def _avisar(self, ruta: Ruta, codigo: str, entre: Collection[str] = (), **datos: object) -> None:
        if self._entero:
            self._documento.avisar(self._escrita(ruta), codigo, entre=entre, **datos)

    def _exigir(self, ruta: Ruta, seccion: str, id: str, codigo: str = "no-definido") -> None:
        nombres = self._nombres[seccion]
        if clave(id) in nombres or self._documento.roto(seccion, id):
            return
        # A court's file may name what only the scenario that it joins defines; starting the game checks that.
        if not self._cerrado and ruta[0] == "corte":
            self._avisar(ruta, codigo, nombres.values(), valor=id, seccion=seccion)
        else:
            error = ValorInvalido(codigo, valor=id, seccion=seccion, parecido=parecido(id, nombres.values()))
            self._documento.fallar(self._escrita(ruta), error)

    def _en_efecto(self, ruta: Ruta, efecto: ef.Efecto, forma: str, valor: Any) -> None:
        if isinstance(valor, Hecho) and valor.id and valor.nombre in ("tiene-estado", "tiene-objeto"):
            forma, valor = valor.nombre.removeprefix("tiene-"), valor.id
        if forma == "objeto" and not isinstance(efecto, ef.DarObjeto):  # a sheet can define its own
            if clave(valor) not in self._objetos:
                self._avisar(ruta, "objeto-sin-definir", self._objetos.values(), valor=valor)
        elif forma in REFERENCIAS:
            seccion, comodines = REFERENCIAS[forma]
            if clave(valor) not in comodines:
                self._exigir(ruta, seccion, valor)
        elif forma == "sala" and self._nombres["salas"] and clave(valor) != "azar":
            self._exigir(ruta, "salas", valor, "sala-desconocida")
        elif forma == "suya" or (isinstance(valor, Hecho) and valor.nombre == "tiene-habilidad"):
            self._sospechar(ruta, getattr(valor, "id", valor), self._habilidades)
        elif isinstance(valor, Hecho) and valor.nombre == "dano-de":
            self._sospechar(ruta, valor.id or "", self._tipos_de_dano)
        elif forma == "blanco" and self._cerrado:
            self._en_blanco(ruta, valor.quien)
        elif forma == "clave" and isinstance(efecto, ef.Invocar) and not self._con_caseras:
            self._avisar(ruta, "necesita-casera", valor=valor)
        elif isinstance(valor, Hecho) and valor.nombre == "es-tipo" and clave(valor.id or "") not in self._tipos:
            self._avisar(ruta, "blanco-ausente", self._tipos.values(), valor=valor.id)
        elif forma == "verbo" and isinstance(efecto, _RETOQUES) and ruta[-1] in ("al_acertar", "al_sufrir_dano"):
            self._avisar(ruta, "dano-ya-hecho", efecto=efecto.verbo)
        for cifra in cifras_en(valor):
            if cifra.ambito == "contador":
                if cifra.nombre not in self._contadores and not self._con_caseras:
                    self._avisar(ruta, "contador-sin-contar", self._contadores, valor=cifra.nombre)
            elif cifra.nombre and cifra.nombre not in self._cifras:
                self._avisar(ruta, "rasgo-sin-definir", self._cifras, valor=cifra.nombre)

    def _sospechar(self, ruta: Ruta, nombre: str, conocidos: Mapping[str, str]) -> None:
        if clave(nombre) not in conocidos:
            self._avisar(ruta, "nada-se-llama-asi", conocidos.values(), valor=nombre)

    def _en_usable(self, ruta: Ruta, usable: Usable) -> None:
        for nombre, _ in partes_del_coste(usable):
            self._sospechar((*ruta, "coste"), nombre, self._objetos | _por_clave(self._cifras - _NO_SE_PAGAN))
        if isinstance(usable, Habilidad) and usable.de_serie:
            self._sospechar((*ruta, "de_serie"), usable.de_serie, _por_clave((*Bando, "todos")) | self._tipos)
        for efecto in {efecto.verbo: efecto for efecto, _, _ in partes(usable.efectos)}.values():
            momentos = _SUS_MOMENTOS.get(type(efecto))
            if momentos and usable.cuando not in momentos and Uso.INTERRUPCION not in usable.uso:
                self._avisar((*ruta, "efectos"), "fuera-de-momento", efecto=efecto.verbo, opciones=momentos)
        if usable.cuando in ANTES_DEL_DANO:
            valores = [valor for _, _, valor in partes(efecto for _, efecto in efectos_en(usable))]
            if any((c.ambito, c.nombre) == ("", "dano") for valor in valores for c in cifras_en(valor)):
                self._documento.fallar(self._escrita(ruta), ValorInvalido("dano-sin-tirar", momento=usable.cuando))

    def _en_blanco(self, ruta: Ruta, quien: str) -> None:
        tipo = clave(quien).rpartition("-")[0]  # of trasgo-2
        dudoso = any(self._documento.roto(seccion, id) for seccion in ("corte", "monstruos") for id in (quien, tipo))
        if tipo not in self._nombres["monstruos"] and not dudoso and clave(quien) not in self.censo:
            self._exigir(ruta, "blancos", quien, "blanco-desconocido")
        elif self._salas and quien.rpartition("-")[2].isdigit() and clave(quien) not in self.censo:
            self._avisar(ruta, "blanco-ausente", valor=quien)

    def _en_ficha(self, ruta: Ruta, ficha: Personaje) -> None:
        for estado in ficha.estados:
            self._exigir((*ruta, "estados"), "estados", estado)
        for quien in ficha.hostilidad:
            if not {quien, quien.rpartition("-")[0]} & self._personajes:
                self._avisar((*ruta, "hostilidad"), "hostilidad-sin-destino", self._personajes, valor=quien)

    def _en_tablas(self) -> None:
        documento = self._documento
        en_bucle = tablas_en_bucle(self._catalogo.tablas)
        usadas = {*map(clave, TABLAS), *(clave(valor) for _, forma, valor in self._partes if forma == "tabla")}
        # A house rule may roll on any table, and so may an effect that could not be read.
        con_otros_usos = (
            self._con_caseras
            or bool(documento.lagunas)
            or any(isinstance(error, ErrorDeNotacion) for _, error in documento.fallos)
        )
        for nombre, tabla in documento.propio.tablas.items():
            ruta = ("tablas", nombre)
            if clave(nombre) in en_bucle:
                documento.fallar(ruta, ValorInvalido("tabla-en-bucle", valor=nombre))
            if clave(nombre) not in usadas and not con_otros_usos:
                if cerca := parecido(nombre, TABLAS, 0.85):
                    documento.fallar(ruta, ValorInvalido("tabla-sin-uso", valor=nombre, parecido=cerca))
                else:
                    self._avisar(ruta, "tabla-sin-uso", valor=nombre)
            for aviso in avisos_de_tabla(tabla):
                self._avisar(ruta, aviso.codigo, (), **aviso.datos)


def _por_clave(ids: Iterable[str]) -> dict[str, str]:
    return {clave(id): id for id in ids}
