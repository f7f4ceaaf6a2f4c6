"""Ten house rules. Play with any of them: ``lb.Reglas(caseras=[Defender(), Hambre(cuartos=6)])``."""

from collections.abc import Iterator

from attrs import evolve, frozen

import laberinto as lb
from laberinto import acciones, efectos, eventos


@frozen
class CriticoDeLaCorte(lb.Casera):
    desde: int = 11

    def ajustar_prueba(self, juego: lb.Juego, intento: lb.Intento) -> lb.Intento:
        de_la_corte = juego.bando_de(intento.actor) is lb.Bando.CORTE
        return evolve(intento, critico_desde=self.desde) if de_la_corte else intento


@frozen
class Armadura(lb.Casera):
    def ajustar_dano(self, juego: lb.Juego, dano: int, golpe: lb.Golpe) -> int:
        if golpe.causa != "ataque" or dano <= 0:
            return dano
        armadura = sum(objeto.rasgos.get("armadura", 0) for objeto in juego.personaje(golpe.objetivo).objetos)
        return max(dano - armadura, 1)


@frozen
class Sangrando(lb.Estado):
    id: str = "sangrando"
    dura: lb.Plazo | None = lb.Plazo(3, "rondas")

    def responder(self, juego: lb.Juego, evento: lb.Evento) -> Iterator[lb.Efecto]:
        if isinstance(evento, eventos.RondaTerminada):
            yield from (efectos.Danar(1, a=p.id) for p in juego.combatientes() if self.afecta(juego, p.id))
        elif isinstance(evento, eventos.Curado):
            yield efectos.QuitarEstado(self.id, a=evento.objetivo)


@frozen
class Defender(lb.Casera):
    textos = {"es": {"defender": "Defenderse"}, "en": {"defender": "Defend"}}

    def ofrecer(self, juego: lb.Juego, personaje: lb.Personaje) -> list[lb.Maniobra]:
        return [lb.Maniobra("defender", "contar guardia 2 a yo")] if juego.en_combate else []

    def ajustar_defensa(self, juego: lb.Juego, defensa: int, personaje: lb.Personaje, atacante: object) -> int:
        return defensa + juego.contador("guardia", personaje.id)

    def responder(self, juego: lb.Juego, evento: lb.Evento) -> Iterator[lb.Efecto]:
        if isinstance(evento, eventos.TurnoIniciado | eventos.CombateTerminado):
            yield efectos.Reiniciar("guardia", a=getattr(evento, "bando", "todos"))


@frozen
class Contraataque(lb.Casera):
    textos = {"en": {"contenido.¿Contraatacar?": "Strike back?"}}

    def responder(self, juego: lb.Juego, evento: lb.Evento) -> Iterator[lb.Efecto]:
        if isinstance(evento, eventos.Atacado) and not evento.prueba.exito and not evento.libre:
            cuerpo_a_cuerpo = juego.zona_de(evento.actor) is juego.zona_de(evento.objetivo)
            if cuerpo_a_cuerpo:
                yield efectos.Ofrecer("¿Contraatacar?", a=evento.objetivo, entonces=efectos.Acometer(evento.actor))


@frozen
class Moral(lb.Casera):
    dificultad: int = 8

    def responder(self, juego: lb.Juego, evento: lb.Evento) -> Iterator[lb.Efecto]:
        a_la_mitad = 2 * len(juego.en_pie("enemigos")) <= len(juego.enemigos)
        if isinstance(evento, eventos.CombateIniciado):
            yield efectos.Reiniciar("moral")
        elif isinstance(evento, eventos.Muerto | eventos.Desmayado) and a_la_mitad and not juego.contador("moral"):
            yield efectos.Contar("moral")
            yield efectos.Probar("valor", self.dificultad, a="enemigos[en-pie]", sino="rendir")


@frozen
class DadosExplosivos(lb.Casera):
    def ajustar_golpe(self, juego: lb.Juego, golpe: lb.Golpe) -> lb.Golpe:
        return evolve(golpe, dados=golpe.dados.explosiva()) if golpe.causa == "ataque" else golpe


@frozen
class Flechas(lb.Casera):
    textos = {"es": {"sin-flechas": "No quedan flechas."}, "en": {"sin-flechas": "No arrows are left."}}

    def vetar(self, juego: lb.Juego, accion: lb.Accion) -> str | None:
        arma = juego.personaje(accion.actor).objeto(accion.arma or "") if isinstance(accion, acciones.Atacar) else None
        return "sin-flechas" if arma and arma.rasgos.get("flechas") == 0 else None

    def responder(self, juego: lb.Juego, evento: lb.Evento) -> Iterator[lb.Efecto]:
        if isinstance(evento, eventos.Atacado):
            yield efectos.Perder(1, f"objeto[{evento.arma}].flechas", a=evento.actor)


@frozen
class Hambre(lb.Casera):
    cuartos: int = 4
    textos = {"es": {"hambre": "{objetivo} tiene hambre."}, "en": {"hambre": "{objetivo} is hungry."}}

    def responder(self, juego: lb.Juego, evento: lb.Evento) -> Iterator[lb.Efecto]:
        if isinstance(evento, eventos.Comido):
            yield efectos.Reiniciar("ayuno", a=evento.actor)
        elif isinstance(evento, eventos.CuartoTerminado):
            for miembro in juego.en_pie("corte"):
                yield efectos.Contar("ayuno", a=miembro.id)
                if juego.contador("ayuno", miembro.id) >= self.cuartos:
                    yield efectos.Para(miembro.id, "anunciar hambre; danar 1")


@frozen
class SegundaFase(lb.Casera):
    tipo: str = "campanero"
    textos = {"es": {"furia": "¡{objetivo} se alza con furia!"}, "en": {"furia": "{objetivo} rises in fury!"}}

    def responder(self, juego: lb.Juego, evento: lb.Evento) -> Iterator[lb.Efecto]:
        if isinstance(evento, eventos.Danado) and evento.pv <= 0:
            jefe = juego.personaje(evento.objetivo)
            if jefe.tipo == self.tipo and not juego.contador("fase", jefe.id):
                yield efectos.Contar("fase", a=jefe.id)
                yield efectos.Para(jefe.id, "anunciar furia; fijar-pv pv_max / 2; ganar 1 valor")
