"""Sphinx configuration. The reference tables are written to `_generado/` before each build."""

import re
import sys
from pathlib import Path

import laberinto

sys.path.insert(0, str(Path(__file__).parent))

import generar

generar.escribir()

project = "laberinto"
release = laberinto.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc"]
exclude_patterns = ["_build", "_generado", "ejemplos"]
default_role = "py:obj"
myst_heading_anchors = 3
autodoc_member_order = "bysource"
python_maximum_signature_line_length = 90
html_theme = "furo"
html_title = f"laberinto {release}"
html_show_copyright = False


def _firma(app, que, nombre, cosa, opciones, firma, retorno):
    """Show a default as it would be typed, not as its repr."""
    firma = firma and re.sub(r"<\w+\.\w+: ('[^']*')>|<function (\w+)>", lambda repr: repr[1] or repr[2], firma)
    return firma and firma.replace("Mapa({})", "{}"), retorno


def setup(app):
    app.connect("autodoc-process-signature", _firma)
