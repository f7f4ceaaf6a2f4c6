"""Effects that wait for an answer."""

from taller import critico, pelea, pj

import laberinto as lb
from laberinto import eventos as ev


def test_a_question():
    g = pelea().imponer(
        'preguntar "¿Cuál?" a ana opcion "La roja" { danar 1 } opcion "La azul" { danar 2 }; decir "Fin."'
    )
    assert (g.legales(), g.eventos[-1]) == (["elegir ana 1", "elegir ana 2"], ev.Preguntado("ana", "¿Cuál?"))
    for otra in ("elegir paco 1", "pasar ana", "terminar paco", lb.acciones.Elegir("ana", "3")):
        g.rechaza(otra, "espera-de-respuesta")
    tras = g("elegir ana azul")
    assert (tras["ana"].pv, tras.eventos[0], tras.eventos[-1]) == (
        8,
        ev.Respondido("ana", "2", "La azul"),
        ev.Dicho("Fin."),
    )
    assert g.imponer("matar a ana").espera.motivo == "activacion"


def test_an_offer():
    oferta = 'ofrecer "¿Bebes?" a ana entonces { danar 1 a ogro } sino { danar 1 a orco }'
    g = pelea().imponer(oferta)
    assert g.legales() == ["aceptar ana", "pasar ana"]
    g.rechaza(lb.acciones.Elegir("ana", "aceptar"), "espera-de-respuesta")
    respuestas = (
        g("aceptar ana"),
        g("pasar ana"),
        g.imponer("retirar a ana"),
        pelea().imponer(f"dar-estado dormido a ana; {oferta}"),
    )
    assert [[m.pv for m in r.enemigos] for r in respuestas] == [[9, 10], [10, 9], [10, 9], [10, 9]]


def test_a_price_is_rolled_once():
    def cobrar(cara):
        return pelea([pj("paco", subordinados=4)]).imponer(
            "cobrar 1d6 subordinados entonces { ganar 1 paz } sino { danar 1 }", cara
        )

    g = cobrar(4)
    assert (g.eventos[-1], g.espera.texto) == (ev.PrecioPedido("paco", 4, "subordinados", True), "4 subordinados")
    assert (g("aceptar paco")["paco"].subordinados, g("aceptar paco")["paco"].rasgos) == (0, {"paz": 1})
    assert (g("pasar paco")["paco"].subordinados, g("pasar paco")["paco"].pv) == (4, 9)


def test_a_price_that_he_cannot_pay_is_not_asked():
    def cobrar(cara):
        return pelea([pj("paco", subordinados=4)]).imponer(
            "cobrar 1d6 subordinados entonces { ganar 1 paz } sino { danar 1 }", cara
        )

    assert (cobrar(5)["paco"].pv, cobrar(5).espera.motivo) == (9, "activacion")


def test_a_result_left_to_the_narrador():
    g = critico('arbitrar "Algo raro."')
    assert (g.espera, g.legales(), g.eventos[-1]) == (
        lb.Pendiente("arbitraje", None, texto="Algo raro."),
        ["continuar"],
        ev.Remitido("Algo raro."),
    )
    g.rechaza("terminar paco", "espera-del-narrador", "C15")
    assert g.imponer("sumar-dano 4")("continuar")["ogro"].pv == 3


def test_continuar_needs_something_to_go_on_from():
    pelea().rechaza("continuar", "nada-que-responder")


def test_a_question_to_somebody_who_has_gone_is_dropped():
    g = pelea().imponer('preguntar "¿?" a ana opcion "A" { danar 1 a ogro }').imponer("retirar a ana")
    assert (g["ogro"].pv, g.espera.motivo) == (10, "activacion")
