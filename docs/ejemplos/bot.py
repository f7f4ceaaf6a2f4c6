"""A whole chat bot. Run it, and type lines such as `eva: soy paco`."""

import random
import sys

import laberinto as lb

guardadas: dict[str, str] = {}  # each channel's save; a real bot keeps these in a database


def responder(canal: str, usuario: str, texto: str, rng: lb.Azar) -> str:
    try:
        if canal not in guardadas or texto == "empezar":
            juego, eventos = lb.iniciar_expedicion(lb.cargar_escenario("molino/minimo.toml"), rng)
            partida = lb.Partida(juego)
        elif texto.startswith("soy "):
            partida, eventos = lb.desde_json(guardadas[canal], lb.Partida).tomar(usuario, texto[4:]), ()
        else:
            partida, eventos = lb.desde_json(guardadas[canal], lb.Partida).jugar(usuario, texto, rng)
    except lb.ErrorDeLaberinto as error:
        return lb.escapar(str(error), "texto")
    guardadas[canal] = lb.a_json(partida)
    ideas = [boton.etiqueta for grupo in partida.botones(usuario) for boton in grupo.botones if boton.destacado]
    return "\n".join(filter(None, [lb.narrar(partida, eventos), lb.narrar_espera(partida), " | ".join(ideas)]))


if __name__ == "__main__":
    for linea in sys.stdin:
        usuario, _, texto = linea.partition(":")
        print(responder("terminal", usuario.strip(), texto.strip(), random.Random()))
