"""Characters joining and leaving."""

from taller import CE, VE, pelea

from laberinto import eventos as ev


def test_monsters_join_and_leave():
    g = pelea().imponer(f"anadir-monstruos 1d3 trasgo en {CE}; anadir-monstruos 1 trasgo", 2)
    assert [(m.id, m.nombre, m.tipo, g.zona_de(m.id)) for m in g.enemigos[2:]] == [
        ("trasgo-a", "Trasgo A", "trasgo", CE),
        ("trasgo-b", "Trasgo B", "trasgo", CE),
        ("trasgo-c", "Trasgo C", "trasgo", VE),
    ]
    assert g.eventos[-1] == ev.Incorporado("trasgo-c", "enemigos", VE)
    g = g.imponer("retirar a trasgo-a; anadir-monstruos 1 trasgo")
    assert ([m.id for m in g.enemigos[2:]], g.de_tipo("Retirado")) == (
        ["trasgo-b", "trasgo-c", "trasgo-d"],
        [ev.Retirado("trasgo-a")],
    )


def test_a_side_does_not_grow_past_its_limit():
    assert len(pelea().imponer("anadir-monstruos 9999 trasgo").enemigos) == 500
