"""Joins sightings into tracks. They come from several channels, some of them late."""

import itertools
import math
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from core.hazards import geometry
from core.hazards.marks import Box
from core.hazards.rules import CONFIRMED_HOLD_S, STRUCTURES
from core.hazards.track import MOTION, Track
from core.labels import Label

MAX_TRACKS = 200  # a tower's worth of insulators and a crowd
GATE_EXTENTS = 0.5  # how far a sighting may lie from where its track was expected
GATE_EXTENTS_S = 1.5  # and how quickly that doubt grows: a brisk walk is one height a second
MOVER_GATE_PX_S = 600  # scraps and birds cross many times their own size in a frame
SIZE_RATIO = 2.5
VELOCITY_SPAN_S = 0.25
TRUSTED_SPAN_S = 1.1  # across a longer gap, two sightings may well be of two people
JITTER_SHARE = 0.05  # of its extent, by which a still object's box wanders
CONFIRMING_SIGHTINGS = 3
MIN_TRAVEL_PX = 5
STIRRED_SHARE = 0.15
# One sure sighting of these is enough for doubtful ones to keep them.
KEPT_IN_DOUBT = STRUCTURES | {Label.PERSON, MOTION}


@dataclass(frozen=True, slots=True)
class Sighting:
    label: str
    score: float
    box: Box
    sure: bool = True  # may begin a track; a doubtful one only keeps a track alive
    confirming: bool = False
    tentative: bool = False  # a body that the fast detector is only fairly sure of
    unlike: bool = False  # a body that a second opinion disputes
    partial: bool = False  # cut off by the edge of the window that it was seen in
    sudden: bool = False
    foreign: bool = False


class Tracker:
    def __init__(self, first_id: int | None = None) -> None:
        """By default, ids differ from those of every other camera and every earlier worker."""
        self._ids = itertools.count(secrets.randbits(20) << 32 if first_id is None else first_id)
        self._waypoints: dict[int, tuple[float, Box]] = {}
        self.tracks: list[Track] = []

    def advance(self, dx: float, dy: float, now: float) -> None:
        """Follow the camera's own movement, and forget what no rule could still need."""
        self.tracks = [
            t for t in self.tracks if now <= t.due_at + CONFIRMED_HOLD_S * t.confirmed + 1
        ]
        waypoints = {}
        for track in self.tracks:
            track.box = geometry.moved(track.box, dx, dy)
            track.first_box = geometry.moved(track.first_box, dx, dy)
            passed_at, box = self._waypoints[track.id]
            waypoints[track.id] = passed_at, geometry.moved(box, dx, dy)
        self._waypoints = waypoints

    def observe(self, sightings: Sequence[Sighting], seen_at: float, due_at: float) -> None:
        """Take in one look at the frame from `seen_at`. The same look is next due by `due_at`."""
        pairs = sorted(
            (distance + (not sighting.sure), index, place)
            for place, track in enumerate(self.tracks)
            for index, sighting in enumerate(sightings)
            if sighting.label == track.label
            and (distance := _distance(track, sighting, seen_at)) < 1
        )
        new, taken = dict(enumerate(sightings)), set()
        for _, index, place in pairs:
            if index in new and place not in taken:
                taken.add(place)
                self._update(self.tracks[place], new.pop(index), seen_at, due_at)
        for sighting in new.values():
            if sighting.sure and not self._is_part_of_a_tower(sighting):
                self._begin(sighting, seen_at, due_at)
        for track in self.tracks:
            track.stirred = track.stirred or self.stirs(track.box)
        if len(self.tracks) > MAX_TRACKS:
            self.tracks.sort(key=lambda t: (t.label != Label.PERSON, t.label == MOTION, -t.seen_at))
            del self.tracks[MAX_TRACKS:]

    def stirs(self, box: Box) -> bool:
        """Whether something has lately moved there."""
        movers = (track.box for track in self.tracks if track.label == MOTION)
        return any(geometry.covered_share(box, mover) > STIRRED_SHARE for mover in movers)

    def _is_part_of_a_tower(self, sighting: Sighting) -> bool:
        """Each window sees a different piece of one, and a box for each would bury the picture."""
        towers = (track.box for track in self.tracks if track.label == Label.TOWER)
        return sighting.label == Label.TOWER and any(
            geometry.covered_share(sighting.box, tower) > 0.5 for tower in towers
        )

    def _begin(self, sighting: Sighting, seen_at: float, due_at: float) -> None:
        box = sighting.box
        track = Track(
            next(self._ids), sighting.label, sighting.score, box, seen_at, due_at, box, seen_at
        )
        track.confirmed, track.foreign = sighting.confirming, sighting.foreign
        track.sudden, track.unlike = sighting.sudden, sighting.unlike
        # Losing someone for a moment must not turn them into scenery.
        track.arrived = track.label != MOTION and _overlaps_an_arrival(box, self.tracks)
        self._waypoints[track.id] = seen_at, box
        self.tracks.append(track)

    def _update(self, track: Track, sighting: Sighting, seen_at: float, due_at: float) -> None:
        track.due_at = max(track.due_at, due_at)
        track.sightings += sighting.sure
        track.confirmed |= track.label != MOTION and (
            sighting.confirming or track.sightings >= CONFIRMING_SIGHTINGS
        )
        track.unlike &= sighting.unlike or not sighting.sure
        track.sudden |= sighting.sudden
        track.foreign |= sighting.foreign
        # The closer look, which comes seldom, knows a structure best.
        steadfast = track.label in STRUCTURES
        track.score = max(track.score, sighting.score) if steadfast else sighting.score
        a_part = sighting.partial and geometry.covered_share(sighting.box, track.box) > 0.9
        if seen_at < track.seen_at or (a_part and track.label != MOTION):
            return  # it is still there, but a newer or a fuller sighting says where
        track.box, track.seen_at = sighting.box, seen_at

        passed_at, waypoint = self._waypoints[track.id]
        span_s = seen_at - passed_at
        young = track.label == MOTION and track.sightings <= CONFIRMING_SIGHTINGS
        if span_s >= VELOCITY_SPAN_S or (young and span_s > 0):
            dx, dy = _shift(waypoint, track.box)
            moving = math.hypot(dx, dy) > JITTER_SHARE * track.extent_px and span_s < TRUSTED_SPAN_S
            track.velocity = (dx / span_s, dy / span_s) if moving else (0.0, 0.0)
            self._waypoints[track.id] = seen_at, track.box
        travel_px = math.hypot(*_shift(track.first_box, track.box))
        # Foliage sways by about its own size, but brings no new colours as it goes.
        native = track.label == MOTION and not track.foreign
        needed_px = max(min(geometry.sides(track.box)), MIN_TRAVEL_PX) * (2.5 if native else 1)
        steady = track.label != MOTION or track.sightings > CONFIRMING_SIGHTINGS
        track.arrived |= steady and travel_px > needed_px


def _shift(before: Box, after: Box) -> tuple[float, float]:
    """The movement that opposite edges agree on. A box that grows or flutters has gone nowhere."""

    def agreed(near: float, far: float) -> float:
        return min(near, far, key=abs) if near * far > 0 else 0.0

    return (
        agreed(after[0] - before[0], after[2] - before[2]),
        agreed(after[1] - before[1], after[3] - before[3]),
    )


def _distance(track: Track, sighting: Sighting, seen_at: float) -> float:
    """Below 1 if the sighting may be of this track; the lower, the likelier."""
    expected, box = track.box_at(seen_at), sighting.box
    overlap = max(geometry.likeness(box, expected), geometry.likeness(box, track.box))
    if not sighting.sure:
        return (
            1 - overlap
            if overlap > 0.4 and (track.confirmed or track.label in KEPT_IN_DOUBT)
            else 1
        )
    if overlap > 0.2:
        return (1 - overlap) / 2
    if max(geometry.covered_share(box, expected), geometry.covered_share(expected, box)) > 0.8:
        return 0.5 if sighting.partial or track.label == MOTION else 1
    smaller_px, larger_px = sorted((max(geometry.sides(box)), track.extent_px))
    if larger_px > SIZE_RATIO * smaller_px or seen_at > track.due_at:
        return 1  # a lost track is found again only where it was, or it could be led away
    gap_s = abs(seen_at - track.seen_at)
    gate_px = smaller_px * (GATE_EXTENTS + GATE_EXTENTS_S * gap_s)
    if track.label == MOTION and track.sightings == 1:
        gate_px += MOVER_GATE_PX_S * min(gap_s, 0.1)
    return 0.5 + math.dist(geometry.centre(box), geometry.centre(expected)) / (2 * gate_px + 1e-9)


def _overlaps_an_arrival(box: Box, tracks: Iterable[Track]) -> bool:
    arrivals = (track.box for track in tracks if track.arrived or track.sudden)
    return any(
        geometry.covered_share(box, a) > 0.5 or geometry.likeness(box, a) > 0.25 for a in arrivals
    )
