"""L7 and L8."""

from taller import CC, GANA, expedicion, fila_de_salas, visitar

from laberinto import eventos as ev


def lejos_del_trasgo():
    """In ``a``, having fled from ``c`` to ``b`` and walked back."""
    salas = fila_de_salas(*"abc", c={"monstruos": {"trasgo": 1}, "actitud": "hostil"})
    g = visitar(expedicion(salas), "a", "b")("entrar c", *GANA).imponer(f"colocar {CC} a corte")("escapar paco", 4, 4)
    return g("entrar a", 6, 6)("levantar-campamento")


def test_l7_a_long_route_to_waiting_monsters_rolls_for_the_rooms_on_the_way():
    g = lejos_del_trasgo()("entrar b c", 6, 6, *GANA)
    assert (g.de_tipo("Vigilado"), g.sala, g.fase) == ([ev.Vigilado(2 + 1 + 1, False)], "c", "combate")


def test_l7_an_encounter_on_that_route_stops_short_of_them():
    g = lejos_del_trasgo()("entrar b c", 1, 1, 3, 3)
    assert (g.sala, g.errantes) == ("b", True)
