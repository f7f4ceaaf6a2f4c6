"""Scenarios, rules and includes: what loads, and what is said about what does not."""

import subprocess
import sys
from importlib.resources import files

import pytest

import laberinto as lb
from laberinto.contenido.escenarios import leer_fragmento

MINA = """
nombre = "La mina"

[[corte]]
id = "eva"
pv = 9
objetos = ["pico"]

[armas.pico]
dano = "1d6+1"

[monstruos.topo-ciego]
pv = 4
sabiduria = 2
dano = 2

[salas.boca]
entrada = true
corredores = ["tunel"]

[salas.tunel]
corredores = ["veta"]
trampas = [{ id = "foso", en = "veta" }, { id = "aguja", en = "cofre" }]
detalles.cofre.hallazgo = "dar-objeto pico"

[salas.veta]
monstruos = { topo-ciego = 2 }
zonas = { topo-ciego-2 = "retaguardia-enemiga" }
actitud = "hostil"
jefe = "topo-ciego"
"""


def mina(*cambios):
    texto = MINA
    for antes, despues in zip(cambios[::2], cambios[1::2], strict=True):
        assert antes in texto
        texto = texto.replace(antes, despues, 1)
    return texto


def problemas(leer, fuente):
    with pytest.raises(lb.ErrorDeArchivo) as error:
        leer(fuente)
    assert error.value.mensaje("es") != error.value.mensaje("en")
    return error.value.problemas


def resumen(unos):
    return [f"{uno.clave or uno.linea} {uno.error.codigo}" for uno in unos]


def fallos(fuente, leer=lb.leer_escenario):
    return resumen(problemas(leer, fuente))


@pytest.fixture
def escribir(tmp_path):
    def escribir(texto, nombre="mina.toml"):
        (ruta := tmp_path / "juego" / nombre).parent.mkdir(parents=True, exist_ok=True)
        ruta.write_bytes(texto if isinstance(texto, bytes) else texto.encode())
        return ruta

    return escribir


def test_a_scenario_loads_with_its_values(escribir):
    escenario = lb.cargar_escenario(escribir(MINA))
    assert escenario.vecinas["tunel"] == ("boca", "veta")
    assert escenario.jefes == {"topo-ciego-1": "veta"}
    assert str(escenario.corte[0].armas[0].dano) == "1d6+1"
    assert escenario.catalogo.monstruos["topo-ciego"].armas[0].natural
    assert [trampa.referencia for trampa in escenario.salas["tunel"].trampas] == ["foso-veta", "aguja-cofre"]
    assert lb.validar(escribir(MINA)) == lb.validar(escribir(MINA, "mina.toml.txt")) == ()


def test_case_accents_and_windows_do_not_count(escribir):
    texto = mina(
        *("[salas.boca]", '[salas.boca]\nID = "Boca"', "entrada", "ENTRADA", '["tunel"]', '"Túnel"'),
        *("dano = 2", '"Daño" = 2', "sabiduria", '"sabiduría"', '["pico"]', '["PICO"]', '"hostil"', '"Hostil"'),
        *("{ topo-ciego =", '{ "Topo ciego" =', "topo-ciego-2", "Topo_Ciego_2", '= "topo-ciego"', '= "TOPO CIEGO"'),
        *('en = "veta"', 'en = "Veta"', 'en = "cofre"', 'en = "Cofre"', "[armas.", "[Armas."),
    )
    assert lb.cargar_escenario(escribir(texto.replace("\n", "\r\n").encode("cp1252"))) == lb.leer_escenario(MINA)


def test_toml_slips_are_all_named_with_their_fix():
    texto = 'nombre = "daño = 1"\ndaño = 1\n[salas.túnel]\na = { sabiduría = 1 }\nb = hostil\nc = “x”\n'
    texto += "d =\xa01\ne f = 1\ng = 1"
    vistos = problemas(lb.leer_escenario, texto)
    assert resumen(vistos) == [
        *(f"{linea} clave-con-tilde" for linea in (2, 3, 4)),
        *("5 valor-sin-comillas", "6 comillas-curvas", "7 espacio-invisible", "8 clave-con-espacios"),
    ]
    assert 'Escribe "daño" entre comillas, o bien dano' in str(vistos[0])


SUFIJO = 'jefe = "topo-ciego"'
# One slip, and exactly what is said of it: nothing that merely follows from it.
DESLICES = [
    ("pv = 9", "pv = 9\npv = 8", "7 toml-repetido"),
    ('"La mina"', '"La mina', "2 toml-mal-formado"),
    ('"1d6+1"', "1d6+1", "10 valor-sin-comillas"),
    ("nombre", 'formato = "1"\nnombre', "formato se-esperaba-entero"),
    ('"La mina"', "7", "nombre se-esperaba-texto"),
    ("La mina", "x" * 300, "nombre no-es-texto"),
    ("nombre", 'objetivo = "beta"\nnombre', "objetivo sala-desconocida"),
    ("nombre", 'representante = "ava"\nnombre', "representante personaje-desconocido"),
    ("nombre", 'formacion.eva = "cuartel-enemigo"\nnombre', "formacion.eva no-es-opcion"),
    ("nombre", 'formacion.eva = "detras"\nnombre', "formacion.eva no-es-opcion"),
    ("nombre", 'rasgos.oro = "9"\nnombre', "rasgos.oro se-esperaba-entero"),
    ("nombre", "estados = 1\nnombre", "estados se-esperaba-tabla"),
    ("nombre", "tablas.t = 1\nnombre", "tablas.t se-esperaba-tabla"),
    ("nombre", 'incluir = "otro.toml"\nnombre', "incluir incluir-sin-archivo"),
    ("nombre", "incluir = 3\nnombre", "incluir se-esperaba-lista"),
    ("nombre", 'tablas.pifias = "t.csv"\nnombre', "tablas.pifias incluir-sin-archivo"),
    ("nombre", "tablas.pifias.archivo = 1\nnombre", "tablas.pifias.archivo se-esperaba-texto"),
    ("nombre", 'tablas.critico = { 1 = "a", 2 = "b" }\nnombre', "tablas.critico tabla-sin-uso"),
    ("nombre", 'reglas.base = "meikyu"\nnombre', "reglas.base no-es-opcion"),
    ("nombre", "objetos.Pico.precio = 1\nnombre", "objetos.Pico id-repetido"),
    ("nombre", "objetos.dardo.alcance = 1\nnombre", "objetos.dardo falta-clave"),
    ("nombre", 'tablas."a b" = { 1 = "a", 2 = "b" }\nnombre', "tablas.a b id-invalido"),
    ("[[corte]]", 'representante = "eva"\n[corte]', "corte corte-mal-escrita"),
    ('id = "eva"', 'id = "eva"\npv = 1\n[[corte]]\nid = "Eva"', "corte[2].id id-repetido"),
    ('"eva"', '"topo-ciego-1"', "corte[1].id id-repetido"),
    ('"eva"', '"eva maria"', "corte[1].id id-invalido"),
    ("pv = 9", "pv = 9\nPV = 9", "corte[1].PV clave-repetida"),
    ("pv = 9", 'pv = 9\nestados = ["dormdo"]', "corte[1].estados no-definido"),
    ('["pico"]', '["pico", "pica"]', "corte[1].objetos[2] no-definido"),
    ('["pico"]', "[3]", "corte[1].objetos[1] se-esperaba-tabla"),
    ('["pico"]', "3", "corte[1].objetos se-esperaba-lista"),
    ('["pico"]', str(["pico"] * 101), "corte[1].objetos lista-enorme"),
    ('dano = "1d6+1"', 'danno = "1d6+1"', "armas.pico.danno clave-desconocida"),
    ('dano = "1d6+1"', 'dano = "1d6+"', "armas.pico.dano falta-termino"),
    ('dano = "1d6+1"', 'dano = 1\nefectos = "agotar"', "armas.pico efectos-sin-uso"),
    ('dano = "1d6+1"', 'dano = 1\nal_acertar = "tirar-tabla nada"', "armas.pico.al_acertar no-definido"),
    (
        "[salas.boca]",
        '[trampas.foso]\nlugar = "corredor"\nefectos = "dar-estado x"\n[salas.boca]',
        "trampas.foso.efectos no-definido",
    ),
    ('"foso",', '"foso", efectos = "dar-estado x",', "salas.tunel.trampas[1].efectos no-definido"),
    ("nombre", 'tablas.pifias.1-6.efectos = "dar-estado x"\nnombre', "tablas.pifias.1-6.efectos no-definido"),
    ("[armas.pico]", '[armas.pico]\nid = "pala"', "armas.pico.id id-distinto"),
    ("[monstruos.", "[monstruo.", "monstruo clave-desconocida"),
    ("pv = 4", 'pv = "4"', "monstruos.topo-ciego.pv se-esperaba-entero"),
    ("pv = 4", "pv = 4\npv_max = 3", "monstruos.topo-ciego pv-sobre-el-maximo"),
    ("pv = 4", "pv = 4\nataque = 3", "monstruos.topo-ciego.ataque se-esperaba-texto"),
    ("pv = 4", 'pv = 4\nal_acertar = "dar-estado x"', "monstruos.topo-ciego.al_acertar no-definido"),
    ("[salas.tunel]", "[sala.tunel]", "sala clave-desconocida"),
    ("[salas.tunel]", "[salas.Boca]\n[salas.tunel]", "salas.Boca id-repetido"),
    ("[salas.tunel]", "[salas.huir]\n[salas.tunel]", "salas.huir.id id-reservado"),
    ("[salas.tunel]", "[salas.isla]\n[salas.tunel]", "salas.isla sala-inalcanzable"),
    ("entrada = true", "", "salas sin-entrada"),
    ("entrada", "entrda", "salas.boca.entrda clave-desconocida"),
    ("entrada = true", 'entrada = "si"', "salas.boca.entrada se-esperaba-logico"),
    ("corredores", "coredores", "salas.boca.coredores clave-desconocida"),
    ("corredores", "salidas", "salas.boca.salidas mapa-equivocado"),
    ('["tunel"]', '["tunnel"]', "salas.boca.corredores sala-desconocida"),
    ('["tunel"]', '["tunel", "xyz"]', "salas.boca.corredores sala-desconocida"),
    ('["tunel"]', '["tunel", "boca"]', "salas.boca.corredores corredor-a-si-misma"),
    ('["veta"]', "5", "salas.tunel.corredores se-esperaba-lista"),
    ('"foso"', '"fosso"', "salas.tunel.trampas[1] no-definido"),
    (', en = "veta"', "", "salas.tunel.trampas[1] trampa-mal-puesta"),
    ('en = "veta"', "en = 1", "salas.tunel.trampas[1].en se-esperaba-texto"),
    ('en = "cofre"', 'en = "arca"', "salas.tunel.trampas[2].en no-es-opcion"),
    ('cofre.hallazgo = "dar-objeto pico"', "cofre = 1", "salas.tunel.detalles.cofre se-esperaba-tabla"),
    ("dar-objeto pico", "revelar-sala beta", "salas.tunel.detalles.cofre.hallazgo sala-desconocida"),
    ("dar-objeto pico", "danar 1 a aliadso", "salas.tunel.detalles.cofre.hallazgo blanco-desconocido"),
    ("ciego = 2 }", "ciego = 2, orco = 1 }", "salas.veta.monstruos no-definido"),
    ("ciego = 2 }", "ciego = 2, Topo-ciego = 2 }", "salas.veta.monstruos clave-repetida"),
    ("{ topo-ciego = 2 }", '["topo-ciego"]', "salas.veta.monstruos se-esperaba-tabla"),
    (SUFIJO, 'jefe = "ogro"', "salas.veta.jefe monstruo-ausente"),
]


@pytest.mark.parametrize(("antes", "despues", "esperado"), DESLICES, ids=[uno[2] for uno in DESLICES])
def test_one_slip_is_one_problem(antes, despues, esperado):
    assert fallos(mina(antes, despues)) == [esperado]


def test_a_wrong_map_name_does_not_fault_its_corridors():
    texto = '[salas.a]\nentrada = true\nmapa = 1\ncorredores = "b"\n[salas.b]\nmapa = "1"'
    assert fallos(texto) == ["salas.a.mapa se-esperaba-texto"]


def test_problems_of_many_kinds_come_at_once_with_file_and_suggestion(escribir):
    ruta = escribir(
        mina(
            *("pv = 4", 'pv = "4"\nal_acertar = "dar-estado dormdo"', "actitud", "actitut", '["tunel"]', '["tunnel"]'),
            *('"foso"', '"fosso"', 'en = "cofre"', 'en = "arca"', "ciego = 2 }", "ciego = 2, trsgo = 1 }"),
        )
        + '[salas.isla]\n[tablas.pifias]\ndados = "1d6"\n1-3 = "a"\n3-5 = "b"'
    )
    vistos = lb.validar(ruta)
    assert {(p.clave, p.error.codigo, p.error.datos.get("parecido")) for p in vistos} == {
        ("monstruos.topo-ciego.pv", "se-esperaba-entero", None),
        ("monstruos.topo-ciego.al_acertar", "no-definido", "dormido"),
        ("tablas.pifias.3-5", "filas-solapadas", None),
        ("tablas.pifias.3-5", "hueco-en-tabla", None),
        ("salas.boca.corredores", "sala-desconocida", "tunel"),
        ("salas.tunel.trampas[1]", "no-definido", "foso"),
        ("salas.tunel.trampas[2].en", "no-es-opcion", None),
        ("salas.veta.actitut", "clave-desconocida", "actitud"),
        ("salas.veta.monstruos", "no-definido", "trasgo"),
        ("salas.isla", "sala-inalcanzable", None),
    }
    assert {p.archivo for p in vistos} == {str(ruta)}
    assert resumen(problemas(lb.cargar_escenario, ruta)) == resumen(vistos)


def test_only_the_tables_of_an_endless_loop_are_faulted():
    saltos = {"pifias": ("a", "a"), "a": ("b", "b"), "b": ("a", "b"), "c": ("c", "criticos")}
    texto = "".join(
        f'[tablas.{id}]\n1.efectos = "tirar-tabla {uno}"\n2.efectos = "tirar-tabla {otro}"\n'
        for id, (uno, otro) in saltos.items()
    )
    assert fallos(texto, lb.leer_reglas) == ["tablas.a tabla-en-bucle", "tablas.b tabla-en-bucle"]


def test_warnings_do_not_stop_a_file_from_loading(escribir):
    efectos = (
        "si tiene-objeto pcion entonces { invocar x }; si nivl > 1 entonces { danar 1 a topo-ciego-1 };"
        "dar-estado dormido durante furia rondas; ganar 1 fama; curar fama; quitar-estado todos"
    )
    texto = mina("dar-objeto pico", efectos, SUFIJO, "", '["pico"]', '[{ id = "pcio" }]\nhostilidad.Ogro = 1')
    ruta = escribir(texto + '[tablas.clima]\n1 = "sol"\n2 = "lluvia"')
    assert [(p.error.codigo, p.error.datos.get("valor")) for p in lb.validar(ruta) if p.aviso] == [
        ("definido-en-el-sitio", "pcio"),
        ("hostilidad-sin-destino", "Ogro"),
        ("objeto-sin-definir", "pcion"),
        ("necesita-casera", "x"),
        ("rasgo-sin-definir", "nivl"),
        ("rasgo-sin-definir", "furia"),
        ("tabla-sin-uso", "clima"),
        ("filas-sin-efectos", None),
        ("sin-objetivo", None),
    ]
    assert lb.cargar_escenario(ruta).nombre == "La mina"


def test_many_warnings_do_not_hide_an_error():
    texto = "".join(f'[trampas.t{n}]\nefectos = "danar rasgo{n}"\n' for n in range(300))
    assert fallos(texto + '[trampas.z]\nefectos = "tirar-tabla nada"', lb.leer_reglas) == [
        "trampas.z.efectos no-definido"
    ]


def test_rules_and_every_kind_of_definition_load_from_toml(escribir):
    reglas = lb.cargar_reglas(
        escribir("""
            base = "Meikyuu"
            comando_maximo = 5
            reglas.iniciativa = "D6"
            armas.hoz.dano = 3
            objetos.tonico = { uso = "apoyo", efectos = ["curar 2", "quitar-estado helado"] }
            habilidades.vista.bonos.Examinar = 2
            trampas.cepo.efectos = "dar-estado Helado"
            estados.Helado = { dura = "2 rondas", cada_ronda = "danar 1" }
            monstruos.yeti = { pv = 9, objetos = "hoz", habilidades = ["vista"] }
            tablas.pifias = { 1-3 = "Nada", 4-6 = { efectos = "anadir-monstruos 1 yeti" } }
        """)
    )
    assert (reglas.con_sorpresa, reglas.comando_maximo, reglas.iniciativa) == (False, 5, "d6")
    assert [usable.id for usable in reglas.monstruos["yeti"].usables] == ["hoz", "vista"]
    assert reglas.habilidades["vista"].bonos == {"examinar": 2}
    assert (str(reglas.estados["helado"].dura), len(reglas.objetos["tonico"].efectos)) == ("2 rondas", 2)
    assert (reglas.tablas["pifias"].fila(2).texto, list(reglas.trampas)) == ("Nada", ["cepo"])
    assert lb.leer_escenario(MINA + "[reglas]\nbase = 'marca'").reglas == lb.Reglas.marca()
    assert lb.leer_escenario(MINA).reglas is None
    assert fallos(
        "pifia_hasta = 1\n[reglas]\npifia_hasta = 2\ncritico_desd = 1\nradio_de_luz = -1", lb.leer_reglas
    ) == [
        "pifia_hasta clave-repetida",
        "reglas.critico_desd clave-desconocida",
        "reglas.radio_de_luz no-es-entero",
    ]


def test_includes_merge_and_the_including_file_wins(escribir):
    escribir(
        'incluir = ["../casa.toml"]\n[monstruos.Topo-Ciego]\npv = 1\n[monstruos.lobo]\npv = 5', "comun/bichos.toml"
    )
    escribir('comando_maximo = 7\n[[corte]]\nid = "leo"\npv = 3', "casa.toml")
    escribir("d6;x\n1-6;Resbala", "pifias.csv")
    escribir("# A\nd6|x\n-|-\n1-6|a\n\n# B\nd6|x\n-|-\n1-6|b", "wiki.md")
    cabecera = """incluir = ['comun\\bichos.toml', "casa.toml"]
        tablas = { pifias = "pifias.csv", criticos = { archivo = "wiki.md", titulo = "B" } }"""
    escenario = lb.cargar_escenario(escribir(cabecera + MINA))
    assert {id: uno.pv for id, uno in escenario.catalogo.monstruos.items()} == {"lobo": 5, "topo-ciego": 4}
    assert [miembro.id for miembro in escenario.corte] == ["leo", "eva"]
    assert escenario.reglas.comando_maximo == 7
    assert [tabla.fila(1).texto for tabla in escenario.catalogo.tablas.values()] == ["Resbala", "b"]


def test_each_problem_names_the_file_that_has_it(escribir):
    otro = escribir('incluir = "mina.toml"\nobjetos = 1\n[monstruos.lobo]\n[[corte]]\nid = "leo"\npv = 1', "otro.toml")
    tabla = escribir("d6;x\n1-5;a", "t.csv")
    cabecera = 'incluir = "otro.toml"\ntablas.t = "t.csv"'
    ruta = escribir(cabecera + mina("pv = 9", "pv = true", "dar-objeto pico", "tirar-tabla T"))
    assert [(p.archivo, *resumen([p])) for p in lb.validar(ruta)] == [
        (str(otro), "incluir incluir-en-bucle"),
        (str(otro), "objetos se-esperaba-tabla"),
        (str(otro), "monstruos.lobo falta-clave"),
        (str(tabla), "2 hueco-en-tabla"),
        (str(ruta), "corte[1].pv se-esperaba-entero"),
    ]


def test_a_missing_include_is_the_only_problem(escribir):
    escribir("", "bestiario.toml")
    texto = 'incluir = "bestario.toml"\nrepresentante = "leo"\n[salas.a]\ncorredores = "b"\nmonstruos.lobo = 1'
    (problema,) = lb.validar(escribir(texto))
    assert (problema.error.codigo, problema.error.datos["parecido"]) == ("incluir-inexistente", "bestiario.toml")


@pytest.mark.parametrize("clave", ["incluir", "tablas.pifias"])
@pytest.mark.parametrize("como", ["dots", "absolute", "link"])
def test_an_include_cannot_leave_the_folder(tmp_path, escribir, clave, como):
    (fuera := tmp_path / "fuera.toml").write_text("esto no debe leerse")
    nombre = {"dots": "../fuera.toml", "absolute": fuera, "link": "enlace.toml"}[como]
    ruta = escribir(f"{clave} = '{nombre}'" + MINA)
    if como == "link":
        try:
            (ruta.parent / "enlace.toml").symlink_to(fuera)
        except OSError:
            pytest.skip("this system makes no symbolic links")
    assert resumen(lb.validar(ruta)) == [f"{clave} incluir-fuera"]


def test_too_many_files_stop_the_reading(escribir):
    for n in range(60):
        escribir(f'incluir = "{n + 1}.toml"', f"{n}.toml")
    for incluidos in ("'0.toml'", ["0.toml"] * 51):
        assert resumen(lb.validar(escribir(f"incluir = {incluidos}"))) == ["incluir demasiados-archivos"]


def salas(cuantas, resto=""):
    unas = (f'[salas.s{n}]\ncorredores = "S{n - 1}"\n{resto}\n' for n in range(1, cuantas))
    return "[salas.s0]\nentrada = true\n" + "".join(unas)


LIMITES = {
    "archivo-enorme": lambda: "#" * 2_000_001,
    "demasiado-anidado": lambda: "a = " + "[" * 40 + "]" * 40,
    "demasiado-anidado, by keys": lambda: "a" + '."b"' * 50_000 + " = 1",
    "demasiadas-salas": lambda: salas(5001),
    "demasiados-personajes": lambda: salas(102, "monstruos.trasgo = 500"),
    "demasiadas-definiciones": lambda: MINA + "".join(f"[estados.e{n}]\n" for n in range(5001)),
    "sin-salas": lambda: "",
}


@pytest.mark.parametrize("caso", LIMITES)
def test_limits(caso):
    assert [p.error.codigo for p in problemas(lb.leer_escenario, LIMITES[caso]())] == [caso.split(",")[0]]


@pytest.mark.parametrize("texto", [salas(300, "x = 1"), f"incluir = {[1] * 300}"], ids=["rooms", "a list"])
def test_a_flood_of_problems_is_cut_short(texto):
    vistos = problemas(lb.leer_escenario, texto)
    assert (len(vistos), vistos[-1].error.codigo) == (101, "mas-problemas")


def test_a_thousand_rooms_load():
    assert lb.leer_escenario(salas(1000, "monstruos.Trasgo = 2")).vecinas["s500"] == ("s499", "s501")


@pytest.mark.parametrize(
    ("crudo", "codigo"),
    [
        (b"# nada\n", "archivo-vacio"),
        (b"PK\x03\x04hoja", "archivo-binario"),
        (b"\xff\xfea", "archivo-ilegible"),
        (b" " * 2_000_001, "archivo-enorme"),
    ],
    ids=lambda valor: valor if isinstance(valor, str) else "",
)
def test_files_that_hold_no_content(escribir, crudo, codigo):
    assert [p.error.codigo for p in lb.validar(escribir(crudo))] == [codigo]


def test_what_is_not_a_file(tmp_path):
    assert fallos(tmp_path / "nada.toml", lb.cargar_escenario) == ["None archivo-inexistente"]
    with pytest.raises(lb.ValorInvalido, match="ruta"):
        lb.cargar_escenario(3)


def test_a_fragment_joins_the_rooms_of_a_scenario():
    escenario, catalogo = lb.leer_escenario(MINA), lb.contenido.catalogo()
    nuevas, definido = leer_fragmento('monstruos.x.pv = 1\n[salas.pozo]\ncorredores = "Veta"', escenario, catalogo)
    assert (nuevas["pozo"].corredores, list(definido.monstruos)) == (("veta",), ["x"])
    assert fallos("[salas.Veta]", lambda texto: leer_fragmento(texto, escenario, catalogo)) == [
        "salas.Veta id-repetido"
    ]


@pytest.mark.parametrize("archivo", sorted((files("laberinto") / "datos").iterdir()), ids=lambda archivo: archivo.name)
def test_bundled_files_have_no_problems(archivo):
    assert lb.validar(archivo) == ()


def laberinto(*argumentos):
    orden = [sys.executable, "-X", "utf8", "-m", "laberinto", *map(str, argumentos)]
    return subprocess.run(orden, capture_output=True, encoding="utf-8", check=False)


def test_the_command_lists_problems_and_fails(escribir):
    salida = laberinto("validar", escribir(mina("entrada", "entrda", "pv = 4", "")))
    assert salida.returncode == 1
    assert "¿Querías decir «entrada»?" in salida.stdout
    assert "Falta «pv»" in salida.stdout


def test_demo_plays_with_a_court_and_rules_from_files(escribir):
    corte = escribir('id = "zoe"\nnombre = "Zoé"\npv = 90\nvalor = 9\nobjetos = ["mandoble"]', "zoe.toml")
    reglas = escribir('[monstruos.topo-ciego]\nnombre = "Topo de otra casa"\npv = 1', "reglas.toml")
    salida = laberinto("demo", escribir(MINA), "--corte", corte, "--reglas", reglas, "--semilla", 1)
    assert salida.returncode == 0, salida.stderr
    assert "Zoé" in salida.stdout
    assert "Topo de otra casa" in salida.stdout
    assert "Eva" not in salida.stdout


def test_the_bytes_of_an_upload_are_decoded_as_a_file_would_be():
    ficha = 'id = "ines"\r\nnombre = "Inés"\r\npv = 3\r\n'
    assert {lb.leer_personaje(ficha.encode(c)).nombre for c in ("utf-8-sig", "cp1252", "utf-16")} == {"Inés"}
    assert lb.leer_tabla("1d6;texto\n1-6;Sí".encode("cp1252")).fila(1).texto == "Sí"
