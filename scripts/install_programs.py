"""Install Python 3.10, redis-server and the spaCy models from conda-forge into a folder.

`make setup` runs this with the machine's own Python, which may be as old as 3.9.
"""

import asyncio
import os
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve

PROGRAMS = ["python=3.10", "redis-server=8"]
SPACY_MODELS = ["spacy-model-en_core_web_md=3.8.0", "spacy-model-es_core_news_md=3.8.0"]


async def install_into(prefix: str) -> None:
    machine = VirtualPackage.detect()
    programs = await solve(["conda-forge"], PROGRAMS, virtual_packages=machine)
    # Libraries come from PyPI alone, so the models are taken without their dependencies.
    with_models = await solve(["conda-forge"], PROGRAMS + SPACY_MODELS, virtual_packages=machine)
    models = [each for each in with_models if each.name.normalized.startswith("spacy-model-")]
    await install(programs + models, prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install_into(str(Path(sys.argv[1]).resolve())))
    os._exit(0)  # rattler's threads can crash Python while it shuts down in the usual way
