"""The web table, as a real process on a loopback port and in a real browser."""

import ast
import hashlib
import json
import os
import random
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
MOVIL = {"ancho": 390, "alto": 664}  # what a phone's browser leaves for the page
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

    def intentar(self, credencial, op, **datos):
        return self.pedir("api/atender", credencial, {"op": op, **datos})

    def ordenar(self, *argumentos, **datos):
        respuesta = self.intentar(*argumentos, **datos).json()
        assert "rechazo" not in respuesta, respuesta["rechazo"]
        return respuesta["mesa"]

    def narrar(self, *textos):
        for texto in textos:
            self.ordenar(self.secreto, "jugar", accion=texto)

    def sentar(self, nombre, personaje):
        credencial = self.pedir("api/sentarse", cuerpo={"nombre": nombre}).json()["credencial"]
        self.ordenar(credencial, "sentarse", personaje=personaje)
        return credencial

    def jugadas(self):
        return [jugada.accion for jugada in lb.desde_json(self.archivo.read_bytes(), lb.Partida).jugadas]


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

    def abrir(enlace, *, tolera=None, ancho=1280, alto=900, al_preguntar=None, junto_a=None):
        def en_consola(mensaje):
            if mensaje.type == "error" and not (tolera and re.search(tolera, mensaje.text)):
                problemas.append(mensaje.text)

        if not junto_a:
            contextos.append(navegador.new_context(viewport={"width": ancho, "height": alto}))
        pagina = (junto_a.context if junto_a else contextos[-1]).new_page()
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


def desplegar(pagina, *menus):
    for menu in menus:
        pagina.locator("#acciones summary", has_text=menu).first.click()


def a_la_vista(elemento):
    expect(elemento).to_be_in_viewport(ratio=0.99)


def pulsar(pagina, nombre, menu=None):
    if menu:
        desplegar(pagina, "Más acciones", menu)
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


def en_combate(servidor):
    """It is the court's turn, and both of its members have the trasgos within reach."""
    servidor.narrar("entrar patio", "levantar-campamento", "entrar cuadra")
    for _ in range(20):
        mesa = servidor.mirar(servidor.secreto)
        if mesa["vista"]["bando_activo"] == "corte":
            break
        servidor.ordenar(servidor.secreto, "jugar", accion=mesa["sugerida"]["accion"])
    assert mesa["vista"]["pendiente"]["actores"] == ["ines", "paco"]
    assert any(grupo["verbo"] == "atacar" and grupo["actor"] == "paco" for grupo in mesa["botones"])


def congelar(pagina):
    """From now on the page hears of nobody else's moves, as on a slow connection."""
    pagina.route("**/api/mesa*", lambda ruta: ruta.fulfill(json={}))


# In the browser.


def test_a_player_clicks_from_the_door_to_the_end_of_a_fight(apagado, abrir):
    servidor = apagado.arrancar("--automatica")
    pagina = sentarse(abrir(servidor.enlace), "Marta", "Inés", "Paco")
    expect(pagina.locator("#esperados")).to_have_text("Te toca.")
    for nombre in ("Entrar por «patio»", "Levantar el campamento", "Entrar en «cuadra»"):
        pulsar(pagina, nombre)
    expect(pagina.locator("#mapa")).to_contain_text("Caballerizas")
    if boton(pagina, "Combatir").is_visible():
        pulsar(pagina, "Combatir")
    expect(pagina.locator("#campo")).to_contain_text("Trasgo 2")
    pulsar(pagina, "Atacar a Trasgo 2 con la lanza")
    assert any(jugada.startswith("atacar ines trasgo-2") for jugada in servidor.jugadas())
    for _ in range(40):
        if "Campamento" in pagina.locator("#espera").inner_text():
            break
        pulsar(pagina, "Jugar por mí")
    expect(pagina.locator("#espera")).to_contain_text("Campamento")
    assert any(jugada.startswith("atacar paco") for jugada in servidor.jugadas())
    expect(pagina.locator("#relato")).to_contain_text("Ronda 1")


def test_going_home_is_asked_twice_and_a_refusal_fades(servidor, abrir):
    servidor.narrar("entrar patio", "levantar-campamento")
    respuestas = iter(["dismiss", "accept"])
    pagina = abrir(servidor.enlace_secreto, al_preguntar=lambda pregunta: getattr(pregunta, next(respuestas))())
    pagina.clock.install()
    escribir(pagina, "volar")
    expect(pagina.locator("#aviso")).to_be_visible()
    pagina.clock.fast_forward(13_000)
    expect(pagina.locator("#aviso")).to_be_hidden()
    desplegar(pagina, "Más acciones")
    pulsar(pagina, "Regresar al reino (sin vuelta atrás)")
    assert servidor.jugadas() == ["entrar patio", "levantar-campamento"]
    pulsar(pagina, "Regresar al reino")
    expect(pagina.locator("#orden")).to_be_hidden()
    assert servidor.jugadas() == ["entrar patio", "levantar-campamento", "regresar"]


def test_whoever_must_roll_reads_what_has_led_to_it(servidor):
    servidor.ordenar(servidor.secreto, "dados", fisicos=True)
    servidor.narrar('imponer decir "El suelo cede."; danar 1d6')
    mesa = servidor.mirar(servidor.secreto)
    assert mesa["vista"]["mesa"]["tirada"]["peticion"]["caras"] == 6
    assert mesa["relato"][-1].splitlines()[-1] == "<p>El suelo cede.</p>"


def test_two_players_press_camp_buttons_that_they_got_at_the_same_time(servidor, abrir):
    servidor.narrar("entrar patio")
    marta, luis = sentarse(abrir(servidor.enlace), "Marta", "Inés"), sentarse(abrir(servidor.enlace), "Luis", "Paco")
    expect(luis.locator("#acciones h3")).to_have_text(["Paco"])
    congelar(luis)
    pulsar(marta, "Descansar (valor)")
    pulsar(luis, "Descansar (valor)")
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
    expect(luis.locator("#deshacer")).to_be_hidden()
    expect(luis.locator("#intervenir")).to_be_hidden()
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
    pulsar(pagina, "Examinar la sala")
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
    pulsar(pagina, "Entrar por «patio»")
    servidor.matar()
    expect(pagina.locator("#conexion")).to_be_visible()
    servidor.arrancar()
    expect(pagina.locator("#conexion")).to_be_hidden()
    pulsar(pagina, "Descansar (valor)")
    assert len(servidor.jugadas()) == 2
    pagina.reload()
    expect(pagina.locator("#yo")).to_have_text("Marta")
    expect(pagina.locator("#relato")).to_contain_text("Un patio vacío.")


def test_a_seat_at_an_earlier_table_is_forgotten(servidor, abrir):
    pagina = sentarse(abrir(servidor.enlace, tolera="net::ERR_|403"), "Marta", "Inés")
    servidor.matar()
    servidor.arrancar("--guardar", "otra.json")
    expect(sentarse(pagina, "Eva", "Paco").locator("#ficha-paco")).to_contain_text("Juega: Eva")


def test_an_onlookers_page_follows_the_server_to_a_new_game(servidor, abrir):
    servidor.narrar("entrar patio", "concluir regreso")
    pagina = abrir(servidor.enlace, tolera="net::ERR_")
    expect(pagina.locator("#espera")).to_contain_text("La partida ha terminado.")
    servidor.matar()
    servidor.arrancar("--guardar", "otra.json")
    expect(pagina.locator("#espera")).to_have_text("La corte decide adónde ir.")
    expect(pagina.locator("#relato")).not_to_contain_text("Un patio vacío.")


@pytest.mark.parametrize("enterada", [True, False])
def test_a_second_tab_shares_the_first_ones_seat(servidor, abrir, enterada):
    primera = abrir(servidor.enlace)
    segunda = abrir(servidor.enlace, junto_a=primera)
    segunda.get_by_label("Tu nombre").fill("Eva")
    if not enterada:
        congelar(segunda)
    sentarse(primera, "Marta", "Inés")
    if not enterada:
        pulsar(segunda, "Sentarme")
        expect(segunda.get_by_role("alert")).to_contain_text("Ya tienes un sitio")
    expect(segunda.locator("#yo")).to_have_text("Marta")
    primera.reload()
    pulsar(primera, "Entrar por «patio»")
    assert sorted(servidor.mirar()["nombres"].values()) == ["Marta", "Narrador"]


def test_a_phone_shows_all_six_zones_and_every_fighter(servidor, abrir):
    en_combate(servidor)
    pagina = abrir(servidor.enlace, **MOVIL)
    for selector, cuantos in (("#campo [data-zona]", 6), ("#campo [data-personaje]", 4)):
        expect(pagina.locator(selector)).to_have_count(cuantos)
        for elemento in pagina.locator(selector).all():
            a_la_vista(elemento)
    assert pagina.locator("#campo svg").bounding_box()["height"] > 300  # upright, and not merely shrunk
    pagina.set_viewport_size({"width": 1280, "height": 900})
    expect(pagina.locator("#campo svg")).to_have_attribute("width", "912")


def test_a_phone_shows_a_new_room_beside_the_buttons(servidor, abrir):
    pagina = sentarse(abrir(servidor.enlace, **MOVIL), "Marta", "Inés", "Paco")
    pulsar(pagina, "Entrar por «patio»")
    a_la_vista(pagina.get_by_text("Un patio vacío.").first)
    a_la_vista(pagina.locator("#acciones button").first)


def test_a_phone_shows_the_dice_fields_and_the_result_of_an_attack(servidor, abrir):
    en_combate(servidor)
    pagina = sentarse(abrir(servidor.enlace, **MOVIL), "Marta", "Inés", "Paco")
    pagina.get_by_label("Tiro mis propios dados").check()
    en_reposo(pagina)
    pagina.get_by_label("Acción escrita").evaluate("campo => campo.scrollIntoView()")
    escribir(pagina, "atacar paco trasgo-1")
    for dado in ("Dado 1", "Dado 2"):
        a_la_vista(pagina.get_by_label(dado))
    expect(pagina.get_by_label("Dado 1")).to_be_focused()
    for tecla in ("1", "Tab", "2", "Enter"):
        pagina.keyboard.press(tecla)
    a_la_vista(pagina.get_by_text("Paco ataca a Trasgo 1 con la espada: 1+2").first)
    a_la_vista(pagina.locator("#acciones button").first)


def test_the_story_follows_again_after_being_scrolled_up(servidor, abrir):
    servidor.narrar("entrar patio", *(f'imponer decir "Gota {n}."' for n in range(20)))
    relato = abrir(servidor.enlace).locator("#relato")
    a_la_vista(relato.get_by_text("Gota 19."))
    relato.evaluate("caja => caja.scrollTo(0, 0)")
    expect(relato.get_by_text("Gota 19.")).not_to_be_in_viewport()
    servidor.narrar('imponer decir "Un trueno."')
    a_la_vista(relato.get_by_text("Un trueno."))


def test_a_lone_player_is_offered_whoever_is_awaited(servidor, abrir):
    pagina = sentarse(abrir(servidor.enlace, **MOVIL), "Luis")
    expect(pagina.locator("#libres button")).to_have_text(["Llevar a Inés (representante)", "Llevar a Paco"])
    pulsar(pagina, "Llevar a Paco")
    a_la_vista(pagina.get_by_text("Nadie lleva a Inés (que decide por la corte)."))
    boton(pagina.locator("#turno"), "Llevar a Inés").click()
    en_reposo(pagina)
    pulsar(pagina, "Entrar por «patio»")
    expect(pagina.locator("#vacantes")).to_be_hidden()
    assert servidor.jugadas() == ["entrar patio"]


def test_undo_names_a_players_attack_asks_first_and_tells_the_table(servidor, abrir):
    en_combate(servidor)
    preguntas, respuestas = [], iter(["dismiss", "accept"])

    def responder(pregunta):
        preguntas.append(pregunta.message)
        getattr(pregunta, next(respuestas))()

    luis = sentarse(abrir(servidor.enlace), "Luis", "Paco")
    narrador = abrir(servidor.enlace_secreto, al_preguntar=responder)
    antes, jugada = servidor.jugadas(), "Paco: Atacar a Trasgo 1 con la espada"
    pulsar(luis, "Atacar a Trasgo 1 con la espada")
    pulsar(narrador, f"Deshacer «{jugada}»")
    assert preguntas == [f"¿Deshacer la jugada de Luis, «{jugada}»? Su tirada se perderá."]
    assert servidor.jugadas() != antes
    pulsar(narrador, "Deshacer")
    a_la_vista(luis.locator("#relato").get_by_text(f"Se deshace: {jugada}."))
    assert servidor.jugadas() == antes


def test_the_narrador_has_controls_for_the_usual_overrides(servidor, abrir):
    en_combate(servidor)
    pagina = abrir(servidor.enlace_secreto)
    panel, ficha = pagina.locator("#intervenir"), pagina.locator("#ficha-paco")
    servidor.narrar("imponer curar 40 a paco")
    for campo, valor in (("Personaje", "Paco"), ("Estado", "Maldito"), ("Objeto", "Poción"), ("Monstruo", "Trasgo")):
        panel.get_by_role("combobox", name=campo).select_option(label=valor)
    for cantidad, mando, resultado in (
        ("5", "Hacer daño", "35/40 pv"),
        ("2", "Curar", "37/40 pv"),
        ("2", "Dar puntos de comando", "Comando2"),
        ("2", "Dar el objeto", "Poción"),
        ("2", "Nombrar representante", "Representante"),
        ("2", "Poner el estado", "Maldito"),
    ):
        expect(ficha).not_to_contain_text(resultado)
        panel.get_by_label("Cantidad").fill(cantidad)
        pulsar(pagina, mando)
        expect(ficha).to_contain_text(resultado)
    pulsar(pagina, "Quitar el estado")
    expect(ficha).not_to_contain_text("Maldito")
    panel.get_by_role("combobox", name="Zona").select_option(label="Cuartel enemigo")
    pulsar(pagina, "Añadir el monstruo")
    nuevo = servidor.mirar()["vista"]["personajes"][-1]
    assert (nuevo["tipo"], nuevo["zona"]) == ("trasgo", "cuartel-enemigo")
    panel.get_by_role("combobox", name="Personaje").select_option(nuevo["id"])
    pulsar(pagina, "Retirar del juego")
    expect(pagina.locator(".ficha")).to_have_count(4)
    panel.get_by_label("Narración").fill(dicho := 'Grita "¡alto!"; danar 3 \\ {quien}')
    pulsar(pagina, "Contar a la mesa")
    expect(pagina.locator("#ultimo p").last).to_have_text(dicho)


def test_the_keyboard_keeps_its_place(servidor, abrir):
    pagina = sentarse(abrir(servidor.enlace), "Marta", "Inés", "Paco")
    boton(pagina, "Entrar por «patio»").press("Enter")
    expect(pagina.locator("#espera")).to_contain_text("Campamento")
    expect(pagina.locator("#acciones")).to_be_focused()
    pagina.keyboard.press("Tab")
    expect(pagina.locator("#acciones button").first).to_be_focused()
    boton(pagina, "Descansar (valor)").focus()
    servidor.narrar("imponer danar 1 a paco")
    expect(pagina.locator("#ficha-paco .pv")).to_have_text("39/40 pv")
    expect(boton(pagina, "Descansar (valor)")).to_be_focused()


def test_the_usual_buttons_come_first_and_warnings_show(servidor, abrir):
    servidor.narrar("entrar patio", "imponer dar-objeto pocion a ines")
    pagina = sentarse(abrir(servidor.enlace), "Marta", "Inés")
    botones = [b for grupo in servidor.mirar(servidor.secreto)["botones"] for b in grupo["botones"]]
    primeros = [b["etiqueta"] for b in botones if b["destacado"] and b["accion"].get("actor") != "paco"]
    assert [t for t in pagina.locator("#acciones button:visible").all_inner_texts() if t != "Jugar por mí"] == primeros
    desplegar(pagina, "Más acciones", "Usar")
    expect(boton(pagina, "Usar una poción (no le hace falta)")).to_have_class("inutil")
    expect(boton(pagina, "Levantar el campamento")).to_have_class("prematuro")


def test_a_player_spends_points_even_if_the_table_moves_while_he_chooses(servidor, abrir):
    en_combate(servidor)
    servidor.narrar("imponer ganar 3 comando a paco")
    pagina = sentarse(abrir(servidor.enlace, **MOVIL), "Luis", "Paco")
    pulsar(pagina, "+ Comando (Atacar a Trasgo 1 con la espada)")
    pagina.get_by_label("más dados").select_option("2")
    pagina.get_by_label("más daño").select_option("1")
    servidor.narrar('imponer decir "Un trueno."')
    expect(pagina.locator("#ultimo")).to_contain_text("Un trueno.")
    pulsar(pagina, "Hacerlo")
    assert servidor.jugadas()[-1] == str(lb.acciones.Atacar("paco", "trasgo-1", arma="espada", dados=2, dano=1))
    expect(pagina.locator("#acciones")).to_be_focused()


def test_a_player_picks_a_route_and_the_objects_of_a_swap(apagado, abrir):
    servidor = apagado.arrancar(escenario=ESCENARIO.replace("monstruos = { trasgo = 2 }", ""))
    servidor.narrar("entrar patio", "levantar-campamento", "entrar cuadra", "levantar-campamento", "entrar pasillo")
    pagina = sentarse(abrir(servidor.enlace), "Marta", "Inés")
    desplegar(pagina, "Más acciones", "Intercambiar")
    pulsar(pagina, "Objetos… (Dar la lanza a Paco)")
    pagina.get_by_role("checkbox", name="Espada").check()
    pulsar(pagina, "Hacerlo")
    expect(pagina.locator("#ficha-ines")).to_contain_text("Espada")
    expect(pagina.locator("#ficha-paco")).to_contain_text("Lanza")
    pulsar(pagina, "Levantar el campamento")
    pulsar(pagina, "Ruta…")
    pagina.get_by_role("combobox", name="Ruta").select_option(label="Caballerizas → Patio")
    pulsar(pagina, "Hacerlo")
    assert servidor.jugadas()[-1] == "entrar cuadra patio"


# Over HTTP.


@pytest.mark.parametrize("fisicos", [False, True])
def test_the_narrador_reads_the_secret_part_of_a_players_move_once(apagado, fisicos):
    al_entrar = 'al_entrar = "tirar-tabla ecos; tirar-tabla susurros en-secreto"\ninformacion = "Oculto-indicio"'
    tabla = '[tablas.susurros]\ndados = "1d2"\nfilas = [{ rango = "1-2", texto = "Oculto-susurro" }]'
    tabla += '\n[tablas.ecos]\ndados = "1d2"\n1-2 = "Un eco."'
    servidor = apagado.arrancar(escenario=ESCENARIO.replace('informacion = "Oculto-indicio"', al_entrar) + tabla)
    marta = servidor.sentar("Marta", "ines")
    servidor.ordenar(marta, "dados", fisicos=fisicos)
    mesa = servidor.ordenar(marta, "jugar", accion="entrar patio")
    assert bool(mesa["vista"]["mesa"]["tirada"]) == fisicos
    while mesa["vista"]["mesa"]["tirada"]:
        mesa = servidor.ordenar(marta, "tirar")
    del_narrador = " ".join(servidor.mirar(servidor.secreto)["relato"])
    assert (del_narrador.count("Un patio vacío."), del_narrador.count("Oculto-susurro")) == (1, 1)
    assert "Oculto-susurro" not in json.dumps(mesa)


def test_the_first_releases_file_opens_with_its_link_seats_and_story(apagado):
    rng, luis = random.Random(1), hashlib.sha256(b"de-luis").hexdigest()
    juego, _ = lb.iniciar_expedicion(lb.leer_escenario(ESCENARIO), rng)
    partida = lb.Partida(juego, narrador="narrador", jugadores={"paco": luis})
    for orden in ("entrar patio", "imponer danar 3 a paco"):
        partida, _ = partida.jugar("narrador", orden, rng)
    datos = {"version": 4, "secreto": "el-secreto", "nombres": {luis: "Luis"}, "prologo": "<p>Al principio.</p>"}
    apagado.archivo.write_text(json.dumps(datos | {"partida": lb.a_json(partida)}), "utf-8")
    servidor = apagado.arrancar()
    relato = servidor.ordenar("de-luis", "jugar", accion="descansar paco valor")["relato"]
    assert (servidor.secreto, relato[0], len(relato)) == ("el-secreto", "<p>Al principio.</p>", 4)
    assert "imponer" not in relato[2]
    assert "imponer" in servidor.mirar("el-secreto")["relato"][2]
    servidor.matar()
    assert servidor.arrancar().mirar("de-luis")["relato"] == relato


@pytest.mark.parametrize(
    ("escenario", "cura"),
    [(None, 1), (ESCENARIO, 1), (ESCENARIO + '[[caseras]]\ncasera = "moral"\ncura = 3', 3)],
    ids=["bundled", "defaults", "parameters"],
)
def test_an_installed_house_rule_is_played_and_needed_to_resume(apagado, monkeypatch, escenario, cura):
    (paquete := apagado.carpeta / "reglas_de_ana-1.0.dist-info").mkdir()
    (paquete / "METADATA").write_text("Name: reglas-de-ana\nVersion: 1.0\n")
    (paquete / "entry_points.txt").write_text("[laberinto.caseras]\nmoral = reglas_de_ana:Moral\n")
    shutil.copy(EJEMPLO.parent / "paquete" / "reglas_de_ana.py", apagado.carpeta)
    monkeypatch.setenv("PYTHONPATH", str(apagado.carpeta), prepend=os.pathsep)
    assert "nada" in apagado.no_arranca("--casera", "moral", "--casera", "nada")
    servidor = apagado.arrancar("--casera", "moral", "--automatica", escenario=escenario)
    servidor.matar()
    assert "Moral" in servidor.no_arranca()
    mesa = servidor.arrancar("--casera", "moral", escenario=escenario).mirar(servidor.secreto)
    servidor.narrar("imponer danar 5 a paco")
    while "La victoria da ánimos" not in mesa["relato"][-1]:
        mesa = servidor.ordenar(servidor.secreto, "jugar", accion=mesa["sugerida"]["accion"])
    assert f"recupera {cura} pv" in mesa["relato"][-1]


def test_a_kill_loses_no_move_link_seat_or_pending_roll(servidor):
    luis, enlace = servidor.sentar("Luis", "paco"), servidor.enlace_secreto
    servidor.narrar("entrar patio", "imponer danar 3 a paco")
    servidor.ordenar(luis, "dados", fisicos=True)
    del_jugador = servidor.ordenar(luis, "jugar", accion="examinar paco sala")
    del_narrador = servidor.mirar(servidor.secreto)
    servidor.matar()
    servidor.arrancar()
    assert servidor.enlace_secreto == enlace
    assert del_jugador["vista"]["mesa"]["tirada"]["peticion"]["cantidad"] == 2
    assert (servidor.mirar(luis), servidor.mirar(servidor.secreto)) == (del_jugador, del_narrador)
    assert os.name != "posix" or servidor.archivo.stat().st_mode & 0o077 == 0


def test_a_move_that_cannot_be_saved_does_not_count(servidor):
    antes = servidor.mirar()
    servidor.archivo.unlink()
    servidor.archivo.mkdir()
    assert servidor.intentar(servidor.secreto, "jugar", accion="entrar patio").status_code == 503
    assert servidor.mirar() == antes
    assert list(servidor.carpeta.glob("*.tmp")) == []


def test_one_button_sent_many_times_at_once_plays_once(servidor):
    clave = servidor.mirar(servidor.secreto)["botones"][0]["botones"][0]["clave"]
    with ThreadPoolExecutor(6) as hilos:
        respuestas = list(
            hilos.map(lambda _: servidor.intentar(servidor.secreto, "pulsar", clave=clave).json(), range(6))
        )
    assert [r["rechazo"] for r in respuestas if "rechazo" in r] == ["Ese botón ya se ha pulsado."] * 5
    assert servidor.jugadas() == ["entrar patio"]


def test_a_player_cannot_pass_for_the_narrador_or_for_another(servidor):
    servidor.sentar("Marta", "ines")
    luis = servidor.sentar("Luis", "paco")
    servidor.narrar("entrar patio")
    antes = servidor.archivo.read_bytes()
    for nombre in ("Narrador", " narrador ", "MARTA", " "):
        assert "rechazo" in servidor.pedir("api/sentarse", cuerpo={"nombre": nombre}).json()
    for credencial in ("narrador", servidor.secreto[:-1], *servidor.mirar()["nombres"]):
        assert servidor.intentar(credencial, "deshacer").status_code == 403
    assert "rechazo" in servidor.intentar("", "jugar", accion="levantar-campamento").json()
    for op in ("levantarse", "sentarse", "suplir"):
        assert "rechazo" in servidor.intentar(luis, op, personaje="ines").json()
    for extra in ({}, {"jugador": "narrador"}):
        assert "rechazo" in servidor.intentar(luis, "deshacer", **extra).json()
        assert "rechazo" in servidor.intentar(luis, "jugar", accion="levantar-campamento", **extra).json()
    for ruta in ("mesa.json", "escenario.toml", "mesa_web.py", "docs"):
        assert servidor.pedir(ruta).status_code in (404, 422)
    assert servidor.archivo.read_bytes() == antes


def test_bad_and_stale_orders_change_nothing(servidor):
    servidor.narrar("entrar patio")
    antes = servidor.archivo.read_bytes()
    tardia = servidor.pedir("api/atender?version=0", servidor.secreto, {"op": "suplir", "personaje": "paco"})
    assert "acaba de cambiar" in tardia.json()["rechazo"]
    claves = {"sentarse": "personaje", "pulsar": "clave", "jugar": "accion", "tirar": "caras", "volar": "alto"}
    for op, clave in claves.items():
        for valor in ("", "\x00", "\ud800", "x" * 100_001, None, [{}]):
            assert "rechazo" in servidor.intentar(servidor.secreto, op, **{clave: valor}).json()
    assert servidor.pedir("api/atender", servidor.secreto, ["ver"]).status_code == 422
    servidor.ordenar(servidor.secreto, "ver")
    assert servidor.archivo.read_bytes() == antes


def test_the_bundled_scenario_plays_to_its_end(apagado):
    servidor = apagado.arrancar("--automatica", escenario=None)
    mesa = servidor.mirar(servidor.secreto)
    for _ in range(600):
        if "sugerida" not in mesa:
            break
        mesa = servidor.ordenar(servidor.secreto, "jugar", accion=mesa["sugerida"]["accion"])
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
