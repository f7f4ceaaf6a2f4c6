"""The words of the first release. These lists never grow.

They keep their meaning wherever they stand. Any word added since gives way to a user's id, verb or rasgo
of the same name, so that no release changes what a user's file or program says.
"""

_ZONAS = "cuartel-corte retaguardia-corte vanguardia-corte vanguardia-enemiga retaguardia-enemiga cuartel-enemigo"
_DE_ACCIONES = """
    aceptar ampliar atacar capitular cargar combatir comer comerciar concluir contenerse continuar cooperar
    correr desarmar descansar elegir entrar escapar examinar explorar formar huir imponer improvisar
    incorporar intercambiar levantar-campamento manos mover movimiento-adicional negociar pasar quedarse
    refugiar regatear regresar rendirse romper-filas terminar trocar usar
"""
_BLANCOS = "yo objetivo aliados rivales corte enemigos todos"
_CIFRAS = """
    valor pericia sabiduria carisma pv pv_max defensa movimiento subordinados comando puntos_comando
    dano ronda cuartos hostilidad precio
"""
_MARCAS = (
    "a contra da dados dano durante en entonces hacia mas opcion sino sorprendido toma victoria contenerse terminar"
)

RESERVADAS = frozenset(f"{_DE_ACCIONES} {_ZONAS}".split())  # no id may be one of these
PRIMEROS_BLANCOS = frozenset(f"{_BLANCOS} {_ZONAS}".split())  # nor a character's id one of these
PRIMERAS_CIFRAS = frozenset(_CIFRAS.split())
PRIMERAS_MARCAS = frozenset(_MARCAS.split())  # the words that bring in a part of an action or an effect
