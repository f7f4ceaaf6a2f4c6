"""Growth breaks nothing. These tests add fields and words to a copy of the package, as a later release would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import recetas

import laberinto as lb

FUENTE, PRUEBAS = Path(lb.__file__).parent, Path(__file__).parent

# For each file, what is added after a line of it.
ANADIDOS = {
    "fichas/personaje.py": {
        "    tipo: str | None = field(": "    suerte: int = field(default=3, kw_only=True, metadata=campos.antes(1))"
    },
    "reglas.py": {"    dano_por_comando: int = ": '    con_suerte: bool = _opcion(True, "P1", "Luck.", antes=False)'},
    "acciones.py": {
        '    verbo, regla = "rendirse"': """
@inmutable
class Defender(Individual):
    verbo, regla = "defender", "C15"
""",
        "    dano: int = field(default=0": """
    rapido: bool = field(default=False, metadata=parte("bandera", "rapido"))
""",
    },
    "combate/apoyo.py": {
        "manual = Manual": """
from ..acciones import Defender
@manual.comprueba
def _puede_defender(juego: Juego, accion: Defender) -> None:
    exigir_accion(juego, accion.actor)
@manual.ejecuta
def _defender(paso: Paso[Juego], accion: Defender) -> None:
    gastar_accion(paso, accion.actor)
@manual.propone
def _proponer_defender(juego: Juego, personaje: Personaje) -> list[Accion]:
    return [Defender(personaje.id)]
"""
    },
    "efectos.py": {
        '    verbo, _ambito = "empujar"': """
    salto: Expresion | None = field(default=None, metadata=parte("cantidad", "salto"), kw_only=True)
"""
    },
    "notacion/blancos.py": {'    "en-combate": False': '    "miedo": False,', "GRUPOS = ": 'GRUPOS += ("cabecilla",)'},
    "motor/blancos.py": {'    "todos": lambda': '    "cabecilla": lambda juego, _, p: p.importante,'},
    "motor/cifras.py": {'    "ronda": lambda': '    "holgura": lambda juego, _: 7,'},
}


@pytest.fixture(scope="module")
def con_lo_nuevo(tmp_path_factory):
    """What some code prints under the grown package, with the helpers of `taller`."""
    carpeta = tmp_path_factory.mktemp("crecido")
    shutil.copytree(FUENTE, carpeta / "laberinto")
    for archivo, anadidos in ANADIDOS.items():
        lineas = (FUENTE / archivo).read_text("utf-8").splitlines()
        for inicio, nuevo in anadidos.items():
            lineas.insert(1 + next(n for n, linea in enumerate(lineas) if linea.startswith(inicio)), nuevo)
        (carpeta / "laberinto" / archivo).write_text("\n".join(lineas), "utf-8")
    rutas = os.pathsep.join(map(str, (carpeta, PRUEBAS, Path(recetas.__file__).parent)))

    def ejecutar(codigo):
        orden = [sys.executable, "-c", f"import recetas, pathlib\nfrom taller import *\n{codigo}"]
        hecho = subprocess.run(
            orden, env=os.environ | {"PYTHONPATH": rutas}, capture_output=True, text=True, check=False
        )
        assert hecho.returncode == 0, hecho.stderr
        return hecho.stdout.strip()

    return ejecutar


def test_a_new_field_takes_its_old_value_wherever_its_class_sits_in_a_save(con_lo_nuevo):
    codigo = f"""
import json, re
from mesa_de_juego import desplegado
vistos = set()
for ruta in pathlib.Path({str(PRUEBAS)!r}).glob("muestras/v*.json"):
    leido = lb.desde_json(ruta.read_bytes(), caseras=[recetas.Hambre, recetas.Sangrando, recetas.Contraataque])
    vistos |= set(re.findall(r'suerte": (\\w+)', json.dumps(desplegado(json.loads(lb.a_json(leido))))))
print(*sorted(vistos))
"""
    assert con_lo_nuevo(codigo) == "1 false"


def test_a_new_game_has_the_new_fields_default(con_lo_nuevo):
    codigo = "j = lb.desde_json(lb.a_json(pelea().juego)); print(j.corte[0].suerte, j.reglas.con_suerte)"
    assert con_lo_nuevo(codigo) == "3 True"


def test_a_new_verb_is_read_listed_and_played(con_lo_nuevo):
    assert (
        con_lo_nuevo("g = pelea(); print(*g.legales('defender p'), g('defender paco').exhausto('paco'))")
        == "defender paco True"
    )


def test_a_house_rules_verb_wins_over_a_new_one(con_lo_nuevo):
    codigo = """
g = pelea(con=reglas(caseras=[recetas.Defender()]))
print(*g.legales("defender p"), g("defender paco").contador("guardia", "paco"))
"""
    assert con_lo_nuevo(codigo) == "defender paco 2"


def test_a_new_word_is_not_reserved(con_lo_nuevo):
    assert (
        con_lo_nuevo("print(*(pj(id).id for id in ('defender', 'cabecilla', 'rapido')))") == "defender cabecilla rapido"
    )


@pytest.mark.parametrize(("arma", "leida"), [("rapido", "rapido False"), ("espada", "espada True")])
def test_a_weapons_id_wins_over_a_new_flag(con_lo_nuevo, arma, leida):
    codigo = f"""
a = lb.leer_accion(pelea([pj("paco", objetos=[lb.Arma("{arma}", dano=1)])]).juego, "atacar paco ogro rapido")
print(a.arma, a.rapido)
"""
    assert con_lo_nuevo(codigo) == leida


@pytest.mark.parametrize(
    ("otro", "heridos"),
    [("'orco'", "ogro"), ("'cabecilla'", "cabecilla"), ("'orco', tipo='cabecilla'", "orco")],
    ids=["ours", "id", "kind"],
)
def test_an_id_or_a_kind_wins_over_a_new_target(con_lo_nuevo, otro, heridos):
    codigo = f"""
g = pelea(enemigos=[pj("ogro", importante=True), pj({otro})]).imponer("danar 1 a cabecilla")
print(*(e.objetivo for e in g.de_tipo("Danado")))
"""
    assert con_lo_nuevo(codigo) == heridos


@pytest.mark.parametrize(("rasgos", "pv"), [({}, "3"), ({"holgura": 2}, "8")])
def test_a_rasgo_wins_over_a_new_figure(con_lo_nuevo, rasgos, pv):
    assert con_lo_nuevo(f"print(pelea([pj('paco', rasgos={rasgos})]).imponer('danar holgura')['paco'].pv)") == pv


def test_a_rasgo_wins_over_a_new_fact(con_lo_nuevo):
    codigo = "print(*(type(e.hecho).__name__ for e in lb.efectos.leer('si miedo > 1; si miedo')))"
    assert con_lo_nuevo(codigo) == "Comparacion Hecho"


def test_a_rasgo_wins_over_a_new_mark(con_lo_nuevo):
    codigo = "print(*((str(e.cantidad), str(e.salto)) for e in lb.efectos.leer('empujar salto a yo; empujar salto 3')))"
    assert con_lo_nuevo(codigo) == "('salto', 'None') ('1', '3')"
