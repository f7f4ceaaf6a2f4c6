"""The manual tells the truth: its examples run, and its reference covers the code."""

import doctest
import io
import pkgutil
import re
import runpy
import shlex
import shutil
from importlib import import_module
from pathlib import Path

import attrs
import pytest

import laberinto as lb
from laberinto.cli import main
from laberinto.contenido.documento import CLAVES
from laberinto.fichas.objetos import BONOS
from laberinto.motor.cifras import CIFRAS_PROPIAS
from laberinto.notacion import blancos

RAIZ = Path(__file__).parent.parent
DOCS = RAIZ / "docs"
EJEMPLOS = DOCS / "ejemplos"
PAGINAS = [RAIZ / "README.md", *sorted(p for p in DOCS.rglob("*.md") if p.relative_to(DOCS).parts[0][0] != "_")]
CUANTAS_REGLAS = {"T": 4, "E": 6, "P": 4, "Z": 5, "C": 18, "H": 6, "L": 15, "S": 6}
BLOQUE = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
GENERAR = runpy.run_path(str(DOCS / "generar.py"))


def nombre(ruta):
    return ruta.relative_to(RAIZ).as_posix()


def bloques(pagina, *lenguajes):
    """A page's code blocks in these languages, with the sessions that it includes from files."""
    hallados = []
    for cabecera, texto in BLOQUE.findall(pagina.read_text("utf-8")):
        directiva, _, argumento = cabecera.partition(" ")
        if directiva == "{literalinclude}" and argumento.rpartition(".")[2] in {"pycon", "console"} & {*lenguajes}:
            hallados.append((pagina.parent / argumento).read_text("utf-8"))
        elif (argumento if directiva in ("{code-block}", "{code}") else directiva) in lenguajes:
            hallados.append(texto)
    return hallados


def ordenes(pagina):
    """Each ``$ laberinto`` command of a page, with the output shown under it."""
    sesiones = "".join(f"{bloque}$\n" for bloque in bloques(pagina, "console"))
    return re.findall(r"^\$ laberinto (.*)\n((?:[^$\n].*\n|\n)*)", sesiones, re.MULTILINE)


def ejecutar(prueba):
    informe = []
    doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(prueba, out=informe.append)
    if informe:
        pytest.fail("".join(informe), pytrace=False)


@pytest.fixture
def junto_a_los_ejemplos(tmp_path, monkeypatch):
    shutil.copytree(EJEMPLOS, tmp_path / "ejemplos", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.chdir(tmp_path / "ejemplos")


@pytest.mark.usefixtures("junto_a_los_ejemplos")
@pytest.mark.parametrize("pagina", [p for p in PAGINAS if bloques(p, "pycon")], ids=nombre)
def test_python_sessions_give_what_they_show(pagina):
    texto = "\n".join(bloques(pagina, "pycon"))
    ejecutar(doctest.DocTestParser().get_doctest(texto, {"__name__": "__main__"}, nombre(pagina), None, 0))


def test_docstring_examples_give_what_they_show():
    modulos = [m.name for m in pkgutil.walk_packages(lb.__path__, "laberinto.") if not m.name.endswith("__main__")]
    publicos = {n: getattr(lb, n) for n in lb.__all__}
    pruebas = [p for m in modulos for p in doctest.DocTestFinder().find(import_module(m), extraglobs=publicos)]
    assert any(prueba.examples for prueba in pruebas)
    for prueba in pruebas:
        ejecutar(prueba)


def test_no_page_has_python_that_nothing_runs():
    assert [nombre(p) for p in PAGINAS if bloques(p, "python", "python3")] == []


# The README and the measurements show long runs, from the root of a clone.
CON_ORDENES = [p for p in PAGINAS if ordenes(p) and p.name not in ("README.md", "rendimiento.md", "pruebas.md")]


@pytest.mark.usefixtures("junto_a_los_ejemplos")
@pytest.mark.parametrize("pagina", CON_ORDENES, ids=nombre)
def test_commands_run_and_print_what_they_show(pagina, capsys, monkeypatch):
    for orden, esperado in ordenes(pagina):
        monkeypatch.setattr("sys.stdin", io.StringIO("\nsalir\n"))
        estado = main(shlex.split(orden.partition(" > ")[0], comments=True))
        assert estado == int("con-erratas" in orden), orden
        salida = capsys.readouterr().out.replace("\\", "/")
        assert not esperado or salida == esperado


ARCHIVOS = sorted(p for p in (EJEMPLOS / "molino").iterdir() if p.name != "con-erratas.toml")


@pytest.mark.parametrize("archivo", ARCHIVOS, ids=nombre)
def test_example_files_have_no_error_or_warning(archivo):
    assert [str(problema) for problema in lb.validar(archivo)] == []


def test_files_written_in_a_page_load(tmp_path):
    for pagina in PAGINAS:
        for extension in ("toml", "csv"):
            for texto in bloques(pagina, extension):
                (ruta := tmp_path / f"bloque.{extension}").write_text(texto, "utf-8")
                assert [str(p) for p in lb.validar(ruta) if not p.aviso] == [], nombre(pagina)


@pytest.mark.parametrize(
    ("ingles", "espanol"), [("tutorial", "tutorial"), ("contenido", "contenido"), ("referencia/efectos", "efectos")]
)
def test_both_languages_include_the_same_examples(ingles, espanol):
    def incluidos(pagina):
        return re.findall(r"\{literalinclude\} (?:\.\./)?(\S+)", (DOCS / f"{pagina}.md").read_text("utf-8"))

    assert incluidos(ingles) == incluidos(f"es/{espanol}") != []


def test_every_rule_has_an_entry():
    reglamento = GENERAR["REGLAMENTO"]
    assert list(reglamento) == [f"{letra}{n + 1}" for letra, cuantas in CUANTAS_REGLAS.items() for n in range(cuantas)]
    assert {campo.metadata["regla"] for campo in GENERAR["OPCIONES"]} <= set(reglamento)
    assert all(regla.get("juegos") or regla.get("nuestro") for regla in reglamento.values())


def reglas_citadas(texto):
    tramos = re.findall(r"\b([A-Z])(\d+)(?: to [A-Z](\d+))?\b", texto)
    return {f"{letra}{n}" for letra, desde, hasta in tramos for n in range(int(desde), int(hasta or desde) + 1)}


@pytest.mark.parametrize("id", GENERAR["REGLAMENTO"])
def test_a_rule_links_to_public_functions_that_name_it_and_show_an_example(id):
    for ruta in GENERAR["REGLAMENTO"][id]["codigo"].split() or ["none"]:
        primero, _, resto = ruta.partition(".")
        assert primero in lb.__all__
        assert resto.partition(".")[0] in getattr(getattr(lb, primero), "__all__", [resto])
        texto = GENERAR["hallar"](ruta).__doc__
        assert (id in reglas_citadas(texto), ">>>" in texto) == (True, True), ruta


def test_every_effect_has_a_spanish_description_and_an_example_that_parses():
    efectos = GENERAR["EFECTOS"]["efectos"]
    assert set(efectos) == set(lb.efectos.VERBOS)
    for verbo, datos in efectos.items():
        assert datos["es"]
        assert [efecto.verbo for efecto in lb.efectos.leer(datos["ejemplo"])] == [verbo]


@pytest.mark.parametrize(
    ("seccion", "palabras"),
    [
        ("blancos", blancos.INDIVIDUOS + blancos.GRUPOS),
        ("filtros", blancos.FILTROS),
        ("hechos", sorted(blancos.HECHOS.keys() - set(blancos.FILTROS))),
        ("cifras", CIFRAS_PROPIAS),
    ],
)
def test_every_word_of_the_effect_language_is_explained(seccion, palabras):
    assert set(palabras) <= set(re.findall(r"[\w-]+", " ".join(GENERAR["EFECTOS"][seccion])))


@pytest.mark.parametrize("pagina", ["contenido.md", "es/contenido.md"])
def test_the_content_guide_names_every_key(pagina):
    clases = (lb.Sala, lb.Detalle, lb.Personaje, lb.Arma, lb.Habilidad, lb.Trampa, lb.Estado)
    claves = {*CLAVES, *BONOS, *(campo.alias for clase in clases for campo in attrs.fields(clase))}
    assert claves - set(re.findall(r"`\[*(\w+)", (DOCS / pagina).read_text("utf-8"))) == set()


def test_the_house_rules_guide_names_every_hook():
    texto = (DOCS / "caseras.md").read_text("utf-8")
    assert [
        n for n, valor in vars(lb.Casera).items() if n[0] != "_" and callable(valor) and f"`{n}(" not in texto
    ] == []


def test_every_generated_table_is_included_in_a_page():
    texto = "".join(pagina.read_text("utf-8") for pagina in PAGINAS)
    assert set(re.findall(r"\{include\} \S*_generado/(\S+)", texto)) == set(GENERAR["paginas"]())
