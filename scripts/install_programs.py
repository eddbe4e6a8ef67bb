"""Install Python 3.10, redis-server and spaCy models from conda-forge: `FOLDER MODEL...`.

`make setup` runs this with the machine's own Python, which may be as old as 3.9.
"""

import asyncio
import os
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve

PROGRAMS = ["python=3.10", "redis-server=8"]


async def install_into(prefix: str, spacy_models: list[str]) -> None:
    machine = VirtualPackage.detect()
    programs = await solve(["conda-forge"], PROGRAMS, virtual_packages=machine)
    # Libraries come from PyPI alone, so the models are taken without their dependencies.
    wanted = [f"spacy-model-{name}=3.8.0" for name in spacy_models]
    with_models = await solve(["conda-forge"], PROGRAMS + wanted, virtual_packages=machine)
    models = [each for each in with_models if each.name.normalized.startswith("spacy-model-")]
    await install(programs + models, prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install_into(str(Path(sys.argv[1]).resolve()), sys.argv[2:]))
    os._exit(0)  # rattler's threads can crash Python while it shuts down in the usual way
