"""Runs the owner's work away from the event loop, on which every conversation depends."""

import asyncio
import re
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rasa_rapport.api.rapport import Rapport
from rasa_rapport.errors import DataError

_PROGRESS = re.compile(r"\r(\w+): +(\d+%)?")
_SECONDS_BETWEEN_REPORTS = 1


class Owner:
    """`model` is the one that is being served, or None for the project's newest."""

    def __init__(self, project: Path) -> None:
        self._project = project
        self._thread = ThreadPoolExecutor(1, "rapport-console")  # `Rapport` takes one at a time
        self._opened: tuple[Path | None, Rapport] | None = None

    async def call(self, model: Path | None, function: Callable[..., Any], given: Any) -> Any:
        running = self._thread.submit(lambda: function(self._bot(model), **given))
        return await asyncio.wrap_future(running)

    async def export(self, model: Path | None, *arguments: str) -> bytes:
        async with self._command(model, self._project, *arguments) as process:
            output, log = await process.communicate()
        _check(process, log.decode(errors="replace"))
        return output

    async def upload(
        self, model: Path | None, command: list[str], name: str, content: bytes
    ) -> AsyncGenerator[dict[str, str], None]:
        """Reports of progress, and then the result."""
        if not re.fullmatch(r"[^/\\\x00-\x1f]{1,120}\.\w{1,8}", name):
            raise DataError("The file needs a name that ends in its type, such as faq.csv.")
        # In a folder of its own, so that a case's source is the file's bare name.
        with TemporaryDirectory() as folder:
            await asyncio.to_thread(Path(folder, name).write_bytes, content)
            async with self._command(model, Path(folder), *command, f"./{name}") as process:
                assert process.stdout and process.stderr
                log = ""
                while not process.stderr.at_eof():
                    with suppress(asyncio.TimeoutError):
                        more = asyncio.wait_for(
                            process.stderr.read(2**16), _SECONDS_BETWEEN_REPORTS
                        )
                        log = log[-5000:] + (await more).decode(errors="replace")
                    yield {"progress": " ".join([("Reading",), *_PROGRESS.findall(log)][-1])}
                output = await process.stdout.read()
                await process.wait()
        _check(process, log)
        yield {"done": output.decode().strip()}

    @asynccontextmanager
    async def _command(
        self, model: Path | None, folder: Path, *given: str
    ) -> AsyncIterator[Process]:
        """A file may take minutes of Python's time, which a thread would take from the turns."""
        options = ["--project", str(self._project), *(["--model", str(model)] if model else [])]
        # With -m, an uploaded "json.py" in the folder would be imported.
        start = "import sys; del sys.path[0]; from rasa_rapport.cli.main import main; main()"
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", start, *given, *options),
            cwd=folder,
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=PIPE,
        )
        try:
            yield process
        finally:
            if process.returncode is None:  # the page was closed, and an import is all or nothing
                process.kill()
                await process.wait()

    def _bot(self, model: Path | None) -> Rapport:
        if self._opened is None or self._opened[0] != model:
            previous, self._opened = self._opened, (model, Rapport(self._project, model))
            if previous:
                previous[1].close()
        return self._opened[1]


def _check(process: Process, log: str) -> None:
    if process.returncode:
        _, found, message = log.partition("rapport: ")
        raise DataError((message if found else log.strip().rpartition("\n")[2]).strip())
