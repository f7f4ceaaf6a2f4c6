"""L13 and H6: swaps and bargains."""

from pathlib import Path

import pytest
from taller import ante, pj, reglas

import laberinto as lb


def ante_el_mercader(precio, **cambios):
    """Paco has something of this price, and the trader something worth 6."""
    mercader = pj("trasgo", objetos=[lb.Objeto("joya", precio=6)])
    corte = [pj("paco", objetos=[lb.Objeto("piedra", precio=precio)])]
    return ante("amigable", corte, especies=[mercader], con=reglas(lb.Reglas.meikyuu, **cambios))("entrar b")(
        "comerciar"
    )


@pytest.mark.parametrize("oferta", ["toma=joya", "da=piedra toma=joya"])
def test_l13_less_than_half_is_refused(oferta):
    ante_el_mercader(2).rechaza(f"trocar paco trasgo-1 {oferta}", "oferta-muy-baja", "L13")


def test_l13_just_half_is_rolled_for():
    assert ante_el_mercader(3)("trocar paco trasgo-1 da=piedra toma=joya", 5, 5).prueba.dificultad == 10


def test_l13_a_table_can_allow_any_offer():
    g = ante_el_mercader(0, trocar_exige_la_mitad=False)("trocar paco trasgo-1 toma=joya", 6, 6)
    assert g["paco"].objeto("joya")


def test_l13_a_game_saved_before_the_option_goes_on_without_it():
    guardado = Path(__file__).parents[1] / "muestras" / "v1-viaje.json"
    assert lb.desde_json(guardado.read_bytes()).reglas.trocar_exige_la_mitad is False
