"""Worker processes that stop when the command does."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_MAX_EN_WINDOWS = 61


def _obedecer(aviso: Connection) -> None:
    """A worker leaves Ctrl+C to the command, and ends when the command says so or is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    padre = multiprocessing.parent_process()
    assert padre is not None

    def vigilar() -> None:
        wait([aviso, padre.sentinel])
        os._exit(1)

    threading.Thread(target=vigilar, daemon=True).start()


class _Obreros(ProcessPoolExecutor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        futuro = super().submit(fn, *args, **kwargs)
        # Python 3.11's pool hangs if its workers end while it holds a cancelled future.
        futuro.cancel = lambda: False  # type: ignore[method-assign]
        return futuro


def cuantos(pedidos: int) -> int:
    return min(pedidos, 4 * (os.cpu_count() or 1), _MAX_EN_WINDOWS if sys.platform == "win32" else pedidos)


@contextmanager
def obreros(pedidos: int) -> Iterator[Executor]:
    aviso, avisar = multiprocessing.Pipe(duplex=False)
    with aviso, avisar, _Obreros(cuantos(pedidos), initializer=_obedecer, initargs=(aviso,)) as ejecutor:
        try:
            yield ejecutor
        except BaseException:  # otherwise the pool would wait for the batches in hand
            avisar.send_bytes(b"")
            raise
