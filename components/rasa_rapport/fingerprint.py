"""A digest of the package, for caches that must not outlive an upgrade."""

from functools import cache
from hashlib import sha256
from pathlib import Path


@cache
def package_fingerprint() -> str:
    digest = sha256()
    for path in sorted(Path(__file__).parent.rglob("*")):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.read_bytes())
    return digest.hexdigest()
