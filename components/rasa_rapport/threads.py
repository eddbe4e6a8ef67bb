"""On a turn's small matrices, a second thread of BLAS or OpenMP only spins."""

from contextlib import AbstractContextManager

from threadpoolctl import ThreadpoolController


class OneThread:
    """Make it once the libraries are loaded, as finding them takes milliseconds."""

    def __init__(self) -> None:
        self._pools = ThreadpoolController()

    def __call__(self) -> AbstractContextManager[object]:
        limit: AbstractContextManager[object] = self._pools.limit(limits=1)
        return limit
