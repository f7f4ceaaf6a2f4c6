"""The decorator of the values that the engine makes and copies on every step."""

from operator import attrgetter
from typing import TYPE_CHECKING

from attrs import fields, frozen

if TYPE_CHECKING:
    from attrs import frozen as inmutable  # so that mypy knows their fields

    __all__ = ["inmutable"]
else:

    def inmutable(clase):
        """``attrs.frozen(slots=False)``. Compiling three more methods for each class was a third of start-up."""
        clase = frozen(clase, slots=False, eq=False, repr=False)
        comparados = [campo.name for campo in fields(clase) if campo.eq]
        clave = attrgetter("__class__", *comparados)

        def __eq__(self, otro):
            return clave(self) == clave(otro) if type(otro) is type(self) else NotImplemented

        def __hash__(self):
            return hash(clave(self))

        def __repr__(self):
            campos = (f"{campo.name}={getattr(self, campo.name)!r}" for campo in fields(clase) if campo.repr)
            return f"{type(self).__qualname__.rpartition('>.')[2]}({', '.join(campos)})"

        for metodo in (__eq__, __hash__, __repr__):
            setattr(clase, metodo.__name__, metodo)
        return clase
