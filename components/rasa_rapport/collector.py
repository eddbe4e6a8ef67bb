"""Keep Python's memory management from adding to the cost of loading a large memory."""

import ctypes
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """The garbage collector would go over the new objects again and again."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def release_freed_memory() -> None:
    """glibc keeps what growing tables have left behind."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
