"""A tactic of one's own."""

import laberinto as lb


def con_bramido(juego: lb.Juego) -> lb.Accion:
    """Paco uses his skill when he shares a zone with two monsters. `sugerir` decides everything else."""
    for accion in lb.acciones_legales(juego, verbo="usar"):
        if isinstance(accion, lb.acciones.Usar) and accion.objeto == "bramido":
            cerca = [rival for rival in juego.en_pie("enemigos") if juego.distancia(accion.actor, rival.id) == 0]
            if len(cerca) >= 2:
                return accion
    return lb.sugerir(juego)
