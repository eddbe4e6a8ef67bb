"""What the benchmarks share. They start their servers as the tests do."""

import json
import os
import statistics
import sys
import time
from pathlib import Path

import psutil
import requests

sys.path.append(str(Path(__file__).parent.parent / "tests"))
os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ.pop("RAPPORT_REDIS_URL", None)  # never the developer's own data

import helpers as helpers


def read(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def write(path: Path, rows) -> Path:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def timed(action, *arguments, **options) -> float:
    start = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - start


def milliseconds(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=20)
    return (
        f"median {cuts[9] * 1000:.1f} ms, 95th percentile {cuts[18] * 1000:.1f} ms, "
        f"longest {max(seconds) * 1000:.0f} ms, of {len(seconds):,}"
    )


def megabytes(pid: int | None = None) -> float:
    """Resident memory."""
    return psutil.Process(pid).memory_info().rss / 1e6


class Console:
    """The console's calls, as its pages make them."""

    def __init__(self, url: str, bot: Path) -> None:
        self._url = f"{url}/webhooks/rapport"
        token = (bot / ".rapport/console_token").read_text().strip()
        self._headers = {"Authorization": f"Bearer {token}"}

    def post(self, path: str, **options) -> requests.Response:
        response = requests.post(f"{self._url}/{path}", headers=self._headers, **options)
        response.raise_for_status()
        return response

    def call(self, name: str, **given):
        return self.post(f"api/{name}", json=given).json()
