"""The web table, as a real process on a loopback port and in a real browser."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

import laberinto as lb

EJEMPLO = Path(__file__).parents[2] / "docs" / "ejemplos" / "mesa_web.py"
SIN_RED = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
HOSTIL = "<img src=x onerror=alert(1)>"

# Whatever players must not know yet has «oculto» in it.
ESCENARIO = """
formato = 1
nombre = "La prueba"
objetivo = ["oculto-fondo"]
representante = "ines"
corte = [
  { id = "ines", nombre = "Inés", valor = 2, pv = 40, objetos = ["lanza"] },
  { id = "paco", nombre = "Paco", valor = 3, pv = 40, objetos = ["espada"] },
]

[salas.patio]
descripcion = "Un patio vacío."
entrada = true
iluminada = true
inesperado = false
corredores = ["cuadra"]
informacion = "Oculto-indicio"
trampas = [{ id = "oculto-cepo", nombre = "Oculto-cepo", lugar = "objeto", en = "arcon", efectos = "danar 1" }]
detalles.arcon.informacion = "Oculto-botín"

[salas.cuadra]
nombre = "Caballerizas"
iluminada = true
inesperado = false
actitud = "hostil"
monstruos = { trasgo = 2 }
corredores = ["pasillo"]

[salas.pasillo]
nombre = "Oculto-nombre"
corredores = ["oculto-fondo"]

[salas.oculto-fondo]
descripcion = "Oculto-descripción"
"""

expect.set_options(timeout=20_000)


class Servidor:
    def __init__(self, carpeta):
        self.carpeta, self.archivo, self.puerto, self.proceso = carpeta, carpeta / "mesa.json", 0, None
        self.http = httpx.Client(trust_env=False, timeout=30)

    def comando(self, *opciones):
        return [sys.executable, EJEMPLO, *opciones, "--puerto", str(self.puerto), "--semilla", "1"]

    def arrancar(self, *opciones, escenario=ESCENARIO):
        if escenario:
            (self.carpeta / "escenario.toml").write_text(escenario, "utf-8")
            opciones = ("escenario.toml", *opciones)
        self.proceso = subprocess.Popen(self.comando(*opciones), cwd=self.carpeta, stdout=subprocess.PIPE, text=True)
        enlaces = re.findall(r"http://\S+", self.proceso.stdout.readline() + self.proceso.stdout.readline())
        assert len(enlaces) == 2, "the server did not print its two links"
        self.enlace, self.enlace_secreto = enlaces
        self.puerto, self.secreto = httpx.URL(self.enlace).port, self.enlace_secreto.partition("#")[2]
        return self

    def matar(self):
        if self.proceso:
            self.proceso.kill()
            self.proceso.communicate()
            self.proceso = None

    def no_arranca(self, *opciones):
        hecho = subprocess.run(self.comando(*opciones), cwd=self.carpeta, capture_output=True, timeout=60, check=False)
        assert hecho.returncode == 1
        assert b"Traceback" not in hecho.stderr
        return hecho.stderr.decode(errors="replace")

    def pedir(self, ruta, credencial="", cuerpo=None):
        cabeceras = {"X-Credencial": credencial, "Content-Type": "application/json"}
        metodo, contenido = ("GET", None) if cuerpo is None else ("POST", json.dumps(cuerpo))
        return self.http.request(metodo, self.enlace + ruta, headers=cabeceras, content=contenido)

    def mirar(self, credencial=""):
        return self.pedir("api/mesa", credencial).json()["mesa"]

    def intentar(self, credencial, verbo, texto="", **datos):
        return self.pedir("api/orden", credencial, {"verbo": verbo, "texto": texto, **datos})

    def ordenar(self, *argumentos, **datos):
        respuesta = self.intentar(*argumentos, **datos).json()
        assert "mesa" in respuesta, respuesta
        return respuesta["mesa"]

    def narrar(self, *textos):
        for texto in textos:
            self.ordenar(self.secreto, "escribir", texto)

    def sentar(self, nombre, personaje):
        credencial = self.pedir("api/sentarse", cuerpo={"nombre": nombre}).json()["credencial"]
        self.ordenar(credencial, "elegir", personaje)
        return credencial

    def jugadas(self):
        partida = lb.desde_json(json.loads(self.archivo.read_bytes())["partida"], lb.Partida)
        return [jugada.accion for jugada in partida.jugadas]


@pytest.fixture
def apagado(tmp_path):
    servidor = Servidor(tmp_path)
    yield servidor
    servidor.matar()
    servidor.http.close()


@pytest.fixture
def servidor(apagado):
    return apagado.arrancar()


@pytest.fixture(scope="module")
def navegador():
    if not (ruta := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.fail("These tests need Chromium on PATH (on Debian: apt-get install chromium).", pytrace=False)
    with sync_playwright() as playwright:
        navegador = playwright.chromium.launch(executable_path=ruta, args=SIN_RED)
        yield navegador
        navegador.close()


@pytest.fixture
def abrir(navegador, apagado):
    """Opens a page in a browser of its own. An error in its console, a dialog or an outside request fails the test."""
    contextos, problemas = [], []

    def abrir(enlace, *, tolera=None, ancho=1280, al_preguntar=None):
        def en_consola(mensaje):
            if mensaje.type == "error" and not (tolera and re.search(tolera, mensaje.text)):
                problemas.append(mensaje.text)

        contextos.append(navegador.new_context(viewport={"width": ancho, "height": 900}))
        pagina = contextos[-1].new_page()
        pagina.on("console", en_consola)
        pagina.on("pageerror", lambda error: problemas.append(str(error)))
        pagina.on("dialog", al_preguntar or (lambda dialogo: (problemas.append(dialogo.message), dialogo.dismiss())))
        pagina.on("request", lambda p: p.url.startswith(apagado.enlace) or problemas.append(p.url))
        pagina.goto(enlace)
        return pagina

    yield abrir
    for contexto in contextos:
        contexto.close()
    assert problemas == []


def en_reposo(pagina):
    expect(pagina.locator("body")).not_to_have_attribute("aria-busy", "true")


def boton(pagina, nombre):
    return pagina.get_by_role("button", name=nombre).first


def pulsar(pagina, nombre, menu=None):
    if menu:
        pagina.locator("#acciones summary", has_text=menu).first.click()
    boton(pagina, nombre).click()
    en_reposo(pagina)


def escribir(pagina, texto):
    pagina.get_by_label("Acción escrita").fill(texto)
    pulsar(pagina, "Enviar")


def sentarse(pagina, nombre, *personajes):
    pagina.get_by_label("Tu nombre").fill(nombre)
    pulsar(pagina, "Sentarme")
    for personaje in personajes:
        pulsar(pagina, f"Llevar a {personaje}")
    return pagina


def congelar(pagina):
    """From now on the page hears of nobody else's moves, as on a slow connection."""
    pagina.route("**/api/mesa*", lambda ruta: ruta.fulfill(json={}))


# In the browser.


def test_a_player_clicks_from_the_door_to_the_end_of_a_fight(apagado, abrir):
    servidor = apagado.arrancar("--automatica")
    pagina = sentarse(abrir(servidor.enlace), "Marta", "Inés", "Paco")
    expect(pagina.locator("#esperados")).to_have_text("Te toca.")
    for nombre in ("Entrar en patio", "Levantar el campamento", "Entrar en cuadra"):
        pulsar(pagina, nombre)
    expect(pagina.locator("#mapa")).to_contain_text("Caballerizas")
    if boton(pagina, "Combatir").is_visible():
        pulsar(pagina, "Combatir")
    expect(pagina.locator("#campo")).to_contain_text("Trasgo 2")
    pulsar(pagina, "Atacar a Trasgo 2 con Lanza", menu="Atacar")
    assert any(jugada.startswith("atacar ines trasgo-2") for jugada in servidor.jugadas())
    for _ in range(40):
        if "Campamento" in pagina.locator("#espera").inner_text():
            break
        pulsar(pagina, "Jugar por mí")
    expect(pagina.locator("#espera")).to_contain_text("Campamento")
    assert any(jugada.startswith("atacar paco") for jugada in servidor.jugadas())
    expect(pagina.locator("#relato")).to_contain_text("Ronda 1")


def test_going_home_is_asked_twice_and_a_refusal_fades(servidor, abrir):
    servidor.narrar("entrar patio")
    respuestas = iter(["dismiss", "accept"])
    pagina = abrir(servidor.enlace_secreto, al_preguntar=lambda pregunta: getattr(pregunta, next(respuestas))())
    pagina.clock.install()
    escribir(pagina, "volar")
    expect(pagina.locator("#aviso")).to_be_visible()
    pagina.clock.fast_forward(13_000)
    expect(pagina.locator("#aviso")).to_be_hidden()
    pulsar(pagina, "Regresar al reino")
    assert servidor.jugadas() == ["entrar patio"]
    pulsar(pagina, "Regresar al reino")
    expect(pagina.locator("#orden")).to_be_hidden()
    assert servidor.jugadas() == ["entrar patio", "regresar"]


def test_whoever_must_roll_reads_what_has_led_to_it(servidor):
    servidor.ordenar(servidor.secreto, "dados", fisicos=True)
    servidor.narrar('imponer decir "El suelo cede."; danar 1d6')
    mesa = servidor.mirar(servidor.secreto)
    assert (mesa["tirada"], mesa["relato"][-1].splitlines()[-1]) == ([1, 6], "<p>El suelo cede.</p>")


def test_two_players_press_camp_buttons_that_they_got_at_the_same_time(servidor, abrir):
    servidor.narrar("entrar patio")
    marta, luis = sentarse(abrir(servidor.enlace), "Marta", "Inés"), sentarse(abrir(servidor.enlace), "Luis", "Paco")
    expect(luis.locator("#acciones h3")).to_have_text(["Paco"])
    congelar(luis)
    pulsar(marta, "Descansar (valor)", menu="Descansar")
    pulsar(luis, "Descansar (valor)", menu="Descansar")
    assert [jugada.split()[:2] for jugada in servidor.jugadas()[1:]] == [["descansar", "ines"], ["descansar", "paco"]]
    expect(marta.locator("#espera")).to_contain_text("Todos han actuado")


@pytest.mark.parametrize("lento", [False, True])
def test_a_double_click_plays_once(servidor, abrir, lento):
    servidor.narrar("entrar patio", "imponer danar 1 a paco", "imponer danar 2 a paco")
    pagina = abrir(servidor.enlace_secreto)
    if lento:  # the answer comes between the two clicks
        pulsar(pagina, "Deshacer")
        boton(pagina, "Deshacer").hover()
        pagina.mouse.down(click_count=2)
        pagina.mouse.up(click_count=2)
    else:
        boton(pagina, "Deshacer").dblclick()
    en_reposo(pagina)
    expect(pagina.locator("#ficha-paco .pv")).to_have_text("39/40 pv")
    assert len(servidor.jugadas()) == 2


def test_the_narrador_overrides_stands_in_frees_a_seat_and_undoes(servidor, abrir):
    servidor.narrar("entrar patio")
    luis, narrador = sentarse(abrir(servidor.enlace), "Luis", "Paco"), abrir(servidor.enlace_secreto)
    escribir(luis, "imponer danar 3 a paco")
    expect(luis.get_by_role("alert")).to_contain_text("solo puede hacerlo el Narrador")
    escribir(narrador, "imponer danar 3 a paco")
    expect(luis.locator("#ficha-paco .pv")).to_have_text("37/40 pv")
    pulsar(luis, "Deshacer")
    expect(luis.get_by_role("alert")).to_contain_text("Solo puedes deshacer")
    pulsar(narrador, "Deshacer")
    expect(luis.locator("#ficha-paco .pv")).to_have_text("40/40 pv")
    boton(narrador.locator(".actor", has=narrador.get_by_role("heading", name="Paco")), "Suplir").click()
    expect(luis.locator("#espera")).to_have_text("Campamento. Aún pueden actuar: Inés.")
    en_reposo(narrador)
    pulsar(narrador, "Dejar libre")
    expect(boton(luis, "Llevar a Paco")).to_be_visible()


def test_physical_dice_are_asked_for_and_told(servidor, abrir):
    servidor.narrar("entrar patio")
    pagina = sentarse(abrir(servidor.enlace), "Luis", "Paco")
    pagina.get_by_label("Tiro mis propios dados").check()
    en_reposo(pagina)
    pulsar(pagina, "Examinar la sala (sabiduría)", menu="Examinar")
    expect(pagina.locator("#espera")).to_contain_text("Tira Paco: 2d6")
    pagina.get_by_label("Dado 1").fill("2")
    pagina.get_by_label("Dado 2").fill("3")
    pulsar(pagina, "Anotar la tirada")
    expect(pagina.locator("#relato")).to_contain_text("2+3")
    expect(pagina.locator("#tirada")).to_be_hidden()


def test_nothing_that_reaches_a_players_browser_holds_a_secret(servidor, abrir):
    ajena, recibido = servidor.sentar("Marta", "ines"), []

    def anotar(ruta):
        respuesta = ruta.fetch()
        recibido.append(f"{respuesta.headers} {respuesta.text()}")
        ruta.fulfill(response=respuesta)

    pagina = abrir(servidor.enlace)
    pagina.route("**/*", anotar)
    pagina.reload()
    sentarse(pagina, "Luis", "Paco")
    servidor.narrar("entrar patio", "imponer danar 3 a paco")
    expect(pagina.locator("#ficha-paco .pv")).to_have_text("37/40 pv")
    for texto in ("desarmar paco cepo", "explorar paco fondo", "entrar fondo", "refugiar fondo"):
        escribir(pagina, texto)
        expect(pagina.get_by_role("alert")).to_be_visible()
    pagina.unroute_all(behavior="wait")

    todo, del_narrador = " ".join(recibido), json.dumps(servidor.mirar(servidor.secreto), ensure_ascii=False)
    assert "Un patio vacío" in todo
    for secreto in (
        "Oculto-cepo",
        "Oculto-indicio",
        "Oculto-nombre",
        "oculto-fondo",
        "Caballerizas",
        "imponer danar 3",
    ):
        assert secreto in del_narrador
    assert not re.findall(r"(?i)oculto-\w+|Caballerizas|Trasgo 1", todo)
    assert "imponer danar 3" not in " ".join(texto for texto in recibido if "application/json'" in texto)
    assert servidor.secreto not in todo
    assert ajena not in todo + del_narrador + servidor.archivo.read_text("utf-8")


@pytest.mark.parametrize("final", ["", "#equivocado", "#ñ"])
def test_a_wrong_secret_link_shows_nothing(servidor, abrir, final):
    pagina = abrir(f"{servidor.enlace}narrador{final}", tolera="403")
    expect(pagina.get_by_role("alert")).to_have_text("Ese enlace no es de esta mesa.")
    expect(pagina.locator("main")).to_be_hidden()
    assert "La prueba" not in pagina.content()


def test_hostile_names_stay_text_and_fit_a_phone(apagado, abrir):
    escenario = ESCENARIO.replace("Paco", "<b>Paco</b>").replace("Un patio vacío.", HOSTIL).replace("La prueba", HOSTIL)
    servidor = apagado.arrancar(escenario=escenario.replace("[salas.patio]", f'[salas.patio]\nnombre = "{HOSTIL}"'))
    pagina = sentarse(abrir(servidor.enlace, ancho=360), HOSTIL, "<b>Paco</b>")
    servidor.sentar("W" * 40, "ines")
    servidor.narrar("entrar patio", "imponer danar 1 a paco")
    escribir(pagina, "descansar <b>nadie</b>")
    expect(pagina.get_by_role("alert")).to_contain_text("<b>nadie</b>")
    for una in (pagina, abrir(servidor.enlace_secreto, ancho=360)):
        for parte in ("#titulo", "#yo" if una is pagina else "#esperados", "#ficha-paco", "#relato", "#mapa", "#salas"):
            expect(una.locator(parte)).to_contain_text(HOSTIL)
        for parte in ("#espera", "#acciones", "#ficha-paco", "#relato", "#campo"):
            expect(una.locator(parte)).to_contain_text("<b>Paco</b>")
        assert una.locator("img, b").count() == 0
        assert una.evaluate("document.documentElement.scrollWidth") == 360


def test_an_open_page_plays_on_after_a_kill(servidor, abrir):
    pagina = sentarse(abrir(servidor.enlace, tolera="net::ERR_"), "Marta", "Inés")
    pulsar(pagina, "Entrar en patio")
    servidor.matar()
    expect(pagina.locator("#conexion")).to_be_visible()
    servidor.arrancar()
    expect(pagina.locator("#conexion")).to_be_hidden()
    pulsar(pagina, "Descansar (valor)", menu="Descansar")
    assert len(servidor.jugadas()) == 2
    pagina.reload()
    expect(pagina.locator("#yo")).to_have_text("Marta")
    expect(pagina.locator("#relato")).to_contain_text("Un patio vacío.")


def test_a_seat_at_an_earlier_table_is_forgotten(servidor, abrir):
    pagina = sentarse(abrir(servidor.enlace, tolera="net::ERR_|403"), "Marta", "Inés")
    servidor.matar()
    servidor.arrancar("--guardar", "otra.json")
    expect(sentarse(pagina, "Eva", "Paco").locator("#ficha-paco")).to_contain_text("Juega: Eva")


# Over HTTP.


def test_a_kill_loses_no_move_link_seat_or_pending_roll(servidor):
    luis, enlace = servidor.sentar("Luis", "paco"), servidor.enlace_secreto
    servidor.narrar("entrar patio", "imponer danar 3 a paco")
    servidor.ordenar(luis, "dados", fisicos=True)
    del_jugador = servidor.ordenar(luis, "escribir", "examinar paco sala")
    del_narrador = servidor.mirar(servidor.secreto)
    servidor.matar()
    servidor.arrancar()
    assert servidor.enlace_secreto == enlace
    assert del_jugador["tirada"] == [2, 6]
    assert (servidor.mirar(luis), servidor.mirar(servidor.secreto)) == (del_jugador, del_narrador)
    assert os.name != "posix" or servidor.archivo.stat().st_mode & 0o077 == 0


def test_a_move_that_cannot_be_saved_does_not_count(servidor):
    antes = servidor.mirar()
    servidor.archivo.unlink()
    servidor.archivo.mkdir()
    assert servidor.intentar(servidor.secreto, "escribir", "entrar patio").status_code == 503
    assert servidor.mirar() == antes
    assert list(servidor.carpeta.glob("*.tmp")) == []


def test_one_button_sent_many_times_at_once_plays_once(servidor):
    clave = servidor.mirar(servidor.secreto)["grupos"][0]["botones"][0]["clave"]
    with ThreadPoolExecutor(6) as hilos:
        respuestas = list(hilos.map(lambda _: servidor.intentar(servidor.secreto, "pulsar", clave).json(), range(6)))
    assert [r["rechazo"] for r in respuestas if "mesa" not in r] == ["Ese botón ya se ha pulsado."] * 5
    assert servidor.jugadas() == ["entrar patio"]


def test_a_player_cannot_pass_for_the_narrador_or_for_another(servidor):
    servidor.sentar("Marta", "ines")
    luis = servidor.sentar("Luis", "paco")
    servidor.narrar("entrar patio")
    antes = servidor.archivo.read_bytes()
    for nombre in ("Narrador", " narrador ", "MARTA", " "):
        assert "rechazo" in servidor.pedir("api/sentarse", cuerpo={"nombre": nombre}).json()
    for credencial in ("", "narrador", "publico", servidor.secreto[:-1], *json.loads(antes)["nombres"]):
        assert servidor.intentar(credencial, "deshacer").status_code == 403
    for orden in (["deshacer"], ["soltar", "ines"], ["elegir", "ines"], ["suplir", "ines"], ["escribir", "levantar"]):
        assert "rechazo" in servidor.intentar(luis, *orden, quien="narrador").json()
    for ruta in ("mesa.json", "escenario.toml", "mesa_web.py", "docs"):
        assert servidor.pedir(ruta).status_code in (404, 422)
    assert servidor.archivo.read_bytes() == antes


def test_bad_and_stale_orders_change_nothing(servidor):
    servidor.narrar("entrar patio")
    antes = servidor.archivo.read_bytes()
    assert "acaba de cambiar" in servidor.intentar(servidor.secreto, "deshacer", version=0).json()["rechazo"]
    for verbo in ("elegir", "soltar", "pulsar", "escribir", "suplir", "lanzar", "volar"):
        for texto in ("", "\x00", "\ud800", "x" * 100_001):
            respuesta = servidor.intentar(servidor.secreto, verbo, texto)
            assert respuesta.status_code == 422 or "rechazo" in respuesta.json()
    assert servidor.archivo.read_bytes() == antes


def test_the_bundled_scenario_plays_to_its_end(apagado):
    servidor = apagado.arrancar("--automatica", escenario=None)
    mesa = servidor.mirar(servidor.secreto)
    for _ in range(600):
        if not mesa["sugerida"]:
            break
        mesa = servidor.ordenar(servidor.secreto, "escribir", mesa["sugerida"]["texto"])
    assert servidor.mirar()["espera"] == "La partida ha terminado."


def test_it_listens_on_loopback_and_never_replaces_a_saved_file(servidor):
    assert servidor.enlace.startswith("http://127.0.0.1:")
    antes = servidor.archivo.read_bytes()
    assert "No se puede abrir" in servidor.no_arranca()  # the port is taken
    servidor.matar()
    (servidor.carpeta / "otro.toml").write_text(ESCENARIO.replace("La prueba", "Otra"), "utf-8")
    assert "otro escenario" in servidor.no_arranca("otro.toml")
    assert servidor.archivo.read_bytes() == antes
    servidor.archivo.write_bytes(antes[:100])
    assert "no es una mesa guardada" in servidor.no_arranca()
    assert servidor.archivo.read_bytes() == antes[:100]


def test_the_example_uses_only_public_names():
    fuente = EJEMPLO.read_text("utf-8")
    atributos = [nodo for nodo in ast.walk(ast.parse(fuente)) if isinstance(nodo, ast.Attribute)]
    assert re.findall(r"(?m)^ *(?:import|from) laberinto.*", fuente) == ["import laberinto as lb"]
    assert {nodo.attr for nodo in atributos if ast.unparse(nodo.value) == "lb"} <= set(lb.__all__)
    assert [nodo.attr for nodo in atributos if nodo.attr.startswith("_")] == []
