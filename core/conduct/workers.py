"""Follows each worker from look to look, and turns passing calls into lasting ones. No I/O."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from core.hazards import geometry
from core.hazards.marks import Box
from core.reasons import Cause
from core.vision.detections import Floats

PERSISTENCE = 3  # looks, about half a second apart, that start a call or end it
CALL_MEMORY_S = 6.0  # a call that nothing has borne out for this long is no longer known
WORKER_MEMORY_S = 30.0  # someone who steps behind the truck comes back as the same worker
WALK_HEIGHTS_PER_S = 1.5  # a jog
COLOUR_WEIGHT = 3.0  # unlike clothes outweigh nearness, which misleads when two people cross
COLOUR_LEARNING = 0.2
MAX_MISMATCH = 2.3
FALLEN_UNLIKENESS = 0.4  # still a match within reach, but worse than the same clothes standing


@dataclass(frozen=True)
class Judgement:
    calls: Mapping[Cause, bool]
    """True is a violation. A call that is left out is unknown."""
    keypoints: Floats | None = None
    """x, y and visibility of each `Joint`."""
    portrait: Box | None = None


UNKNOWN = Judgement({})


@dataclass(frozen=True)
class Figure:
    """One person in one look."""

    box: Box
    sure: bool
    """Whether the detector was sure enough for this to be a new worker."""
    colours: Floats
    """A hue-saturation histogram that sums to 1."""
    judgement: Judgement | None = None
    """None if there was no time for them in this look."""

    @property
    def has_fallen(self) -> bool:
        return bool(self.judgement and self.judgement.calls.get(Cause.FALLEN))


@dataclass
class Tally:
    """Stands once it has held for several looks, and until it has failed for as many."""

    count: int = 0
    stands: bool = False
    affirmed_at: float = 0.0

    def note(self, violation: bool, now: float) -> None:
        if now - self.affirmed_at > CALL_MEMORY_S:
            self.count, self.stands = 0, False
        if violation:
            self.affirmed_at = now
        self.count = min(self.count + 1, PERSISTENCE) if violation else max(self.count - 1, 0)
        self.stands = self.count == PERSISTENCE or (self.stands and self.count > 0)

    def stands_at(self, now: float) -> bool:
        return self.stands and now - self.affirmed_at <= CALL_MEMORY_S


@dataclass
class Worker:
    name: str
    box: Box
    colours: Floats
    seen_at: float
    judged: Figure | None = None
    """The last look in which they were judged."""
    earthing_seen: tuple[float, float] | None = None  # first and last, in one spell at the point
    _tallies: dict[Cause, Tally] = field(default_factory=dict)

    def note(self, calls: Mapping[Cause, bool], now: float) -> None:
        for call, violation in calls.items():
            self._tallies.setdefault(call, Tally()).note(violation, now)

    def calls(self, now: float) -> list[Cause]:
        return [call for call, tally in self._tallies.items() if tally.stands_at(now)]

    def mismatch(self, figure: Figure, now: float) -> float:
        """0 for the same clothes in the same place."""
        height = max(*geometry.sides(self.box), *geometry.sides(figure.box))
        step = np.subtract(geometry.centre(figure.box), geometry.centre(self.box))
        reach = height * (0.5 + WALK_HEIGHTS_PER_S * (now - self.seen_at))
        hellinger = max(1 - np.sqrt(self.colours * figure.colours).sum(), 0) ** 0.5
        if figure.has_fallen:  # the box holds much ground, and shows other sides of the clothes
            hellinger = min(hellinger, FALLEN_UNLIKENESS)
        return float(np.linalg.norm(step) / reach + COLOUR_WEIGHT * hellinger)


class Crew:
    def __init__(self) -> None:
        self.workers: list[Worker] = []
        self._count = 0

    def identify(self, figures: tuple[Figure, ...], now: float) -> list[tuple[Worker, Figure]]:
        """Who each figure is. The best matches are settled first."""
        self.workers = [w for w in self.workers if now - w.seen_at <= WORKER_MEMORY_S]
        mismatches = sorted(
            (worker.mismatch(figure, now), row, column)
            for row, worker in enumerate(self.workers)
            for column, figure in enumerate(figures)
        )
        rows: dict[int, int] = {}
        for mismatch, row, column in mismatches:
            if mismatch <= MAX_MISMATCH and column not in rows and row not in rows.values():
                rows[column] = row
        pairs = [
            (self.workers[rows[column]] if column in rows else self._enrol(figure, now), figure)
            for column, figure in enumerate(figures)
            if column in rows or figure.sure
        ]
        for worker, figure in pairs:
            worker.box, worker.seen_at = figure.box, now
            worker.colours = worker.colours + COLOUR_LEARNING * (figure.colours - worker.colours)
        return pairs

    def _enrol(self, figure: Figure, now: float) -> Worker:
        self._count += 1
        self.workers.append(Worker(f"worker {self._count}", figure.box, figure.colours, now))
        return self.workers[-1]
