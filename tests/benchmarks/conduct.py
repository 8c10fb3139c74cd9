"""Conduct through `detect` on held-out people, and falls through `replay`.

python -m tests.benchmarks.conduct stills SOURCES CACHE
python -m tests.benchmarks.conduct clips GMDCSA24
"""

import json
import math
import sys
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import gettempdir

from cli.folders import WEIGHTS
from core.conduct.judge import POSTURES, SMALLEST_HEAD_PX
from core.hazards import geometry
from core.reasons import Cause
from core.vision.detector import THOROUGH, Detector
from tests.rigs.headless import beamwarden

CORNER = "0,0 0.02,0 0,0.02"  # a fall counts anywhere, so the zone is out of the way
BATCH = 100
SAMPLE_EVERY = 4  # but every climber and every fallen person, who are few
# Model-labelled: the first half second at which each clip's subject lies on the ground or bed.
LANDED_AT_S = {
    "Subject 1": {13: 1.5, 14: 2.5, 15: 3.0},
    "Subject 2": {12: 8.5, 13: 5.0, 14: 5.0},
    "Subject 3": {1: 1.5, 15: 3.0, 16: 3.0, 19: 3.0, 20: 3.5},
    "Subject 4": {1: 2.5, 2: 2.5, 3: 2.5},
}


def run(*arguments):
    done = beamwarden(*arguments, "--json", home=gettempdir())
    done.check_returncode()
    return [json.loads(line) for line in done.stdout.splitlines()]


def stills(sources, cache):
    """Someone who is missed or unknown counts as not called."""
    from models.conduct.sources import read_people
    from models.data.cache import Cache

    sets = read_people(sources, Detector(WEIGHTS / THOROUGH), Cache(cache))
    people = [(name, p) for name, found in sets.items() for p in found if p.held_out and big(p)]
    sampled = set(sorted({person.path for _, person in people})[::SAMPLE_EVERY])
    people = [
        (name, p) for name, p in people if p.path in sampled or any(map(p.calls.get, POSTURES))
    ]
    paths, seen = sorted({str(person.path) for _, person in people}), {}
    for start in range(0, len(paths), BATCH):
        seen |= {row["image"]: row["detections"] for row in run("detect", *paths[start:][:BATCH])}
    counts = defaultdict(Counter)
    for source, person in people:
        match = matching(person, [d for d in seen[str(person.path)] if d["label"] == "person"])
        for call, truth in person.calls.items():
            judged = match and call not in match["unknown"]
            for key in (call, source), (call, "all"):
                counts[key][truth, call in match["conduct"] if judged else None] += 1
    for (call, source), count in sorted(counts.items()):
        print(f"{call:10}{source:15}{summary(count)}")


def big(person):
    head = person.parts.get(Cause.NO_HELMET)
    return head is None or max(geometry.sides(head)) >= SMALLEST_HEAD_PX


def matching(person, found):
    """By overlap; or, where the source boxed only the head, the body that it best crowns."""
    from models.conduct.sources import misfit

    if person.path.name.startswith("hard_hat"):
        head = person.parts[Cause.NO_HELMET]
        fits = [(1 - misfit(head, d["box"], Cause.NO_HELMET), n) for n, d in enumerate(found)]
    else:
        fits = [(geometry.likeness(person.box, d["box"]) - 0.3, n) for n, d in enumerate(found)]
    fit, number = max(fits, default=(0, 0))
    return found[number] if fit > 0 else None


def summary(count):
    yes, no = (sum(count[truth, said] for said in (True, False, None)) for truth in (True, False))
    text = f"called {count[True, True]}/{yes} (unjudged {count[True, None]})  "
    text += f"wrongly {count[False, True]}/{no} (unjudged {count[False, None]})"
    if yes and no:
        text += f"  balanced {(count[True, True] / yes + 1 - count[False, True] / no) / 2:.3f}"
    return text


def clips(folder):
    delays_s, false_falls = [], []
    for clip in sorted(folder.glob("*/*/*.mp4")):
        frames = run("replay", clip, "--zone", CORNER)
        first = next((frame["time"] for frame in frames if "fallen" in frame["reasons"]), math.inf)
        print(clip.relative_to(folder), f"first fall alarm at {first:.1f} s")
        if clip.parent.name == "Fall":
            delays_s.append(first - LANDED_AT_S[clip.parts[-3]][int(clip.stem)])
        else:
            false_falls.append(first < math.inf)
    print(f"{sum(delay <= 2 for delay in delays_s)} of {len(delays_s)} falls alarm within 2 s")
    print(f"{sum(false_falls)} of {len(false_falls)} daily activities alarm")


if __name__ == "__main__":
    {"stills": stills, "clips": clips}[sys.argv[1]](*map(Path, sys.argv[2:]))
