"""`rapport evaluate recall` on the public dev splits and on the project's own FAQ sets.

python benchmarks/recall.py RECALL_FOLDER [more options for rapport evaluate]
"""

import json
import subprocess
import sys
from pathlib import Path

OWN_SETS = sorted((Path(__file__).parent / "data" / "measure").iterdir())

if __name__ == "__main__":
    public_sets = [Path(sys.argv[1], name) for name in ("chitchat_en", "chitchat_es", "clinc")]
    for folder in public_sets + OWN_SETS:
        command = [Path(sys.executable).with_name("rapport"), "evaluate", "recall", "--json"]
        command += ["--train", folder / "train.jsonl", "--test", folder / "dev.jsonl"]
        command += ["--language", "es" if folder.name.endswith("_es") else "en", *sys.argv[2:]]
        scores = json.loads(subprocess.check_output(command))
        print("|", " | ".join(map(str, [folder.name, *scores.values()])), "|")
