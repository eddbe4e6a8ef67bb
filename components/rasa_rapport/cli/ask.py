"""`rapport ask`: what the memory would say, and why."""

from argparse import Namespace
from contextlib import closing
from typing import Any

from rasa_rapport.api.models import open_memory
from rasa_rapport.api.project import Project
from rasa_rapport.cli.output import print_json
from rasa_rapport.memory.context import PreviousTurn
from rasa_rapport.memory.reply import by_preference
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.follower import Follower
from rasa_rapport.store.store import Store


def run(options: Namespace) -> None:
    project = Project(options.project, options.model)
    memory = open_memory(project)
    with closing(Store(Connection(project.folder, project.about.assistant_id))) as store:
        follower = Follower(memory, store, project.about.trained_at)
        follower.catch_up()
    previous = PreviousTurn(replies=(options.after,) if options.after else ())
    recall = memory.recall(options.text, previous)
    best = next(iter(by_preference(recall.replies, previous.replies)), None)
    overruled = follower.overruled_lesson(options.text, options.after or "")
    overruled = overruled or follower.overruled_lesson(recall.prompt or "", options.after or "")
    result = {
        "answer": best.text if best and not recall.declined_because else None,
        "declined": recall.declined_because is not None,
        "reason": recall.declined_because,
        "confidence": round(recall.confidence, 3),
        "ep": recall.ep,
        "ep_weight": memory.structures.structure_weight(recall.ep),
        "prompt": recall.prompt,
        "source": best.source if best else None,
        "answer_ep": best.ep if best else None,
        "relation_weight": best.weight if best else None,
        "overruled_correction": " / ".join(each.text for each in overruled.answers) or "(removed)"
        if overruled
        else None,
    }
    if options.json:
        print_json(result)
    else:
        print(_as_text(result))


def _as_text(result: dict[str, Any]) -> str:
    details = {
        "confidence": f"{result['confidence']:.2f}",
        "EP": result["ep"],
        "nearest" if result["declined"] else "prompt": result["prompt"],
        "source": result["source"],
        "overruled": result["overruled_correction"]
        and f"{result['overruled_correction']} (a correction; the file has changed since)",
    }
    heading = result["answer"] or f"No answer: {result['reason']}."
    return "\n".join(
        [heading, *(f"  {name:<11}{value}" for name, value in details.items() if value)]
    )
