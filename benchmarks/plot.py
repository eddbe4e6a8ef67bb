"""Draw `make bench`'s figures: `python benchmarks/plot.py FIGURES.json OUT.png`."""

import json
import statistics
import sys
from pathlib import Path

from matplotlib import pyplot

SHOWN = ("`rasa", "Start", "CPU for", "Turns", "Resident", "Lookup", "Held-out intents", "Taught")

if __name__ == "__main__":
    figures = json.loads(Path(sys.argv[1]).read_text())
    measures = [measure for start in SHOWN for measure in figures if measure.startswith(start)]
    picture, panels = pyplot.subplots(4, 2, figsize=(9, 7.5), constrained_layout=True)
    for panel, measure in zip(panels.flat, measures, strict=True):
        names = sorted(
            figures[measure], key=lambda name: (name != "Rapport", name != "stock", name)
        )
        rounds = [figures[measure][name] for name in names]
        middles = list(map(statistics.median, rounds))
        errors = zip(
            *((m - min(r), max(r) - m) for m, r in zip(middles, rounds, strict=True)), strict=True
        )
        colours = ["#0b7466" if name == "Rapport" else "#aeb6bf" for name in names]
        bars = panel.barh(names, middles, xerr=list(errors), color=colours, ecolor="#444")
        panel.bar_label(
            bars, [f"{each:.0f}" if each > 20 else f"{each:.1f}" for each in middles], padding=3
        )
        panel.set(xticks=[], xlim=(0, 1.2 * max(map(max, rounds))), ylim=(len(names) - 0.4, -0.6))
        panel.set_title(measure.replace("`", ""), loc="left", fontsize=10, fontweight="bold")
        panel.spines[["top", "right", "bottom"]].set_visible(False)
    picture.savefig(sys.argv[2], dpi=90)
