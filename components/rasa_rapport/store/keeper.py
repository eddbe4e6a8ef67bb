"""Runs a bot's private redis-server for as long as any process uses it.

`python -m rasa_rapport.store.keeper REDIS_SERVER FOLDER SOCKET LOCK_FD` returns at once.
"""

import ctypes
import fcntl
import os
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path
from threading import Thread

CLIENTS_LOCK, LOG_FILE = "clients.lock", "redis.log"

_PR_SET_PDEATHSIG = 1


def keep(program: str, folder: Path, socket: Path, server_lock: int) -> None:
    settings = {
        "port": "0",
        "unixsocket": socket,
        "unixsocketperm": "700",
        "dir": folder,
        "appendonly": "yes",
        "appendfsync": "always",  # a write is on disk before it is acknowledged
        "save": "",
    }
    arguments = [part for name, value in settings.items() for part in (f"--{name}", str(value))]
    with (folder / LOG_FILE).open("w") as log, (folder / CLIENTS_LOCK).open("a") as clients:
        # The server holds the lock too, so that no second one starts while it shuts down.
        server = subprocess.Popen(
            [program, *arguments],
            stdout=log,
            stderr=log,
            pass_fds=[server_lock],
            preexec_fn=partial(_end_with, os.getpid()) if sys.platform == "linux" else None,
        )

        def stop_when_unused() -> None:
            fcntl.flock(clients, fcntl.LOCK_EX)  # each client holds a shared lock while it lives
            server.terminate()

        Thread(target=stop_when_unused, daemon=True).start()
        server.wait()
        shutil.rmtree(socket.parent, ignore_errors=True)
        os.close(server_lock)


def _end_with(keeper: int) -> None:
    """If the keeper is killed, nothing else would ever stop the server."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
    if os.getppid() != keeper:
        os._exit(1)


if __name__ == "__main__" and os.fork() == 0:
    keep(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), int(sys.argv[4]))
