"""Runs a bot's private redis-server for as long as any process uses it.

`python -m rasa_rapport.store.keeper REDIS_SERVER FOLDER SOCKET LOCK_FD` returns at once.
"""

import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Thread

CLIENTS_LOCK, LOG_FILE = "clients.lock", "redis.log"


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
        # The server holds the lock too, so that no second one starts if the keeper is killed.
        server = subprocess.Popen(
            [program, *arguments], stdout=log, stderr=log, pass_fds=[server_lock]
        )

        def stop_when_unused() -> None:
            fcntl.flock(clients, fcntl.LOCK_EX)  # each client holds a shared lock while it lives
            server.terminate()

        Thread(target=stop_when_unused, daemon=True).start()
        server.wait()
        shutil.rmtree(socket.parent, ignore_errors=True)
        os.close(server_lock)


if __name__ == "__main__" and os.fork() == 0:
    keep(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), int(sys.argv[4]))
