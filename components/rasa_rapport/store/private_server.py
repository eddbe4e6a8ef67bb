"""A redis-server of the bot's own, started on demand and shared by all its processes."""

import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

import redis

from rasa_rapport.errors import MissingRequirementError
from rasa_rapport.store.keeper import CLIENTS_LOCK, LOG_FILE

STATE_FOLDER = ".rapport"

_START_SECONDS = 30
_LEAST_FREE_BYTES = 10_000_000  # Redis takes back the part that it wrote of a transaction


class PrivateServer:
    """The server stays up while any of these objects, in any process, is open."""

    def __init__(self, project: Path) -> None:
        self._folder = state_folder(project)
        self._membership = (self._folder / CLIENTS_LOCK).open("a")
        fcntl.flock(self._membership, fcntl.LOCK_SH)

    def close(self) -> None:
        self._membership.close()

    def url(self) -> str:
        """Start the server unless it runs, and wait until it answers."""
        with (self._folder / "start.lock").open("a") as start_lock:
            fcntl.flock(start_lock, fcntl.LOCK_EX)
            deadline = time.monotonic() + _START_SECONDS
            has_started = False
            while time.monotonic() < deadline:
                with (self._folder / "server.lock").open("a") as server_lock:
                    if _try_lock(server_lock):
                        if has_started:
                            break
                        self._start(server_lock)
                        has_started = True
                url = f"unix://{(self._folder / 'socket').read_text()}"
                if _answers(url):
                    return url
                time.sleep(0.01)
        raise ConnectionError(f"It did not start. See {self._folder / LOG_FILE}.")

    def _start(self, server_lock: IO[str]) -> None:
        program = _find_redis_server()
        # A socket's path holds at most 107 bytes, so it cannot be in the bot's folder.
        socket = Path(tempfile.mkdtemp(prefix="rapport-", dir="/tmp"), "redis.sock")
        (self._folder / "socket").write_text(str(socket))
        keeper = [sys.executable, "-m", "rasa_rapport.store.keeper", program]
        subprocess.run(
            [*keeper, self._folder, socket, str(server_lock.fileno())],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=[server_lock.fileno()],
            start_new_session=True,
        )


def state_folder(project: Path) -> Path:
    """Made on first use, and kept from other users and from git."""
    folder = project.resolve() / STATE_FOLDER
    folder.mkdir(mode=0o700, exist_ok=True)
    if not (ignored := folder / ".gitignore").exists() or not ignored.stat().st_size:
        ignored.write_text("*\n")
    return folder


def disk_fault(project: Path) -> str | None:
    """Redis exits when it cannot write, and may not even be able to log why."""
    with suppress(OSError):
        if shutil.disk_usage(project).free < _LEAST_FREE_BYTES:
            return f"The disk that holds {project.resolve() / STATE_FOLDER} is full."
    return None


def _find_redis_server() -> str:
    # Python's own folder counts too, as an environment need not be activated.
    folders = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    program = shutil.which("redis-server", path=folders)
    if program is None:
        raise MissingRequirementError(
            "redis-server is not installed. Get it with `apt install redis-server`, `brew install "
            "redis` or `conda install -c conda-forge redis-server`, or set RAPPORT_REDIS_URL."
        )
    return program


def _try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _answers(url: str) -> bool:
    try:
        with redis.Redis.from_url(url, socket_timeout=1) as client:
            return client.ping()
    except redis.ConnectionError:  # not listening yet, or still loading its data
        return False
