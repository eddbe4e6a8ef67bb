"""`rapport evaluate`: run a task's test file through the bot's own code, and report."""

import json
from argparse import Namespace
from importlib import import_module


def run(options: Namespace) -> None:
    predictions, scores = import_module(f"{__name__}_{options.task}").evaluate(options)
    if options.predictions:
        lines = (json.dumps(each, ensure_ascii=False) + "\n" for each in predictions)
        options.predictions.write_text("".join(lines), encoding="utf-8")
    report = {"rows": len(predictions), **{name: round(each, 3) for name, each in scores.items()}}
    lines = (f"{name.replace('_', ' '):<26}{value}" for name, value in report.items())
    print(json.dumps(report) if options.json else "\n".join(lines))
