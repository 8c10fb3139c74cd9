"""What forbids firing, given one camera's tracks and zones."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from core.hazards import geometry, movers
from core.hazards.marks import Box, Mark, Points
from core.hazards.track import MOTION, Track
from core.labels import DEBRIS, Label
from core.reasons import Cause, Reason, by_importance
from core.site.laser import REACH_M, Laser
from core.site.model import Role

# Safety rule 5.
PERSON_HEIGHT_M = 1.75  # turns a person's height in pixels into a scale
VEHICLE_MARGIN_SHARE = 0.1  # of its length, for doors and loose boxes
EQUIPMENT_MARGIN_PX = 4.0
# A site camera sees the ground at a slant, so a step toward it or away from it spans fewer pixels
# than a step across. This holds for ground at least twice as far off as the camera is high.
GROUND_FORESHORTENING = 0.5
# Safety rule 6.
CONFIRMED_HOLD_S = 5.0
UNCONFIRMED_HOLD_S = 0.5
EDGE_PX = 3.0
FIRST_LOOKS_S = 2.5  # five rounds of the thorough detector, which finds a parked vehicle by then
INSISTENT_SIGHTINGS = 6
PLAIN_SCORE = 0.6  # up to this, the shipped model finds structures in kites, flames and trees
SUSTAINED_FIRE_S = 3.0  # a burning scrap has fallen or gone out by then

BODIES: frozenset[str] = frozenset({Label.PERSON, Label.VEHICLE, Label.ANIMAL})
STRUCTURES: frozenset[str] = frozenset({Label.TOWER, Label.INSULATOR, Cause.EQUIPMENT})
BLOCKS_IN_ZONE: dict[Role, frozenset[str]] = {
    Role.LASER: BODIES | {MOTION, Cause.VANISHED, Label.INSULATOR, Cause.EQUIPMENT},
    Role.SITE: BODIES | {MOTION, Cause.VANISHED, Label.FIRE},
}
WARNS_IN_ZONE: dict[Role, frozenset[str]] = {
    Role.LASER: frozenset({Label.TOWER, Label.FIRE}),
    Role.SITE: frozenset(),
}


@dataclass(frozen=True, slots=True)
class View:
    """One camera at one moment."""

    role: Role
    size: tuple[int, int]
    zones: tuple[Points, ...]
    laser: Laser
    now: float
    slack_px: float = 0.0  # how far the camera's own movement may carry a zone before beam-off
    watched_since: float = math.inf  # this ground, without a break or a pan

    def zones_touching(self, box: Box, outline: Points = ()) -> list[int]:
        """With an outline, `box` is its bounding box plus the margin."""
        if outline:
            shape, margin_px = _polygon(outline), geometry.bounds(outline)[0] - box[0]
        else:
            shape, margin_px = shapely.box(*box), 0.0
        return [
            i for i, zone in enumerate(self.zones) if _polygon(zone).distance(shape) <= margin_px
        ]


@dataclass(frozen=True, slots=True)
class Finding:
    cause: Cause
    zone: int | None
    blocks: bool  # or else warns


def mark_of(track: Track, view: View) -> Mark | None:
    """The track with its margin, if it counts at this moment."""
    label = _standing(track, view)
    if label is None:
        return None
    box = track.box if label == Cause.VANISHED else track.box_at(view.now)
    return Mark(label, track.score, box, _reach(track, view), track.id)


def judge(
    marks: Sequence[Mark], view: View, camera: str
) -> tuple[list[Mark], tuple[Reason, ...], tuple[Reason, ...]]:
    """The marks with those that block flagged, the reasons to block, and the warnings."""
    judged = [(mark, _findings(mark, marks, view)) for mark in marks]
    found = [finding for _, findings in judged for finding in findings]
    named_zones = {f.zone for f in found if f.blocks and f.cause in BODIES}

    def is_news(finding: Finding) -> bool:
        return finding.blocks and not (finding.cause == MOTION and finding.zone in named_zones)

    return (
        [replace(mark, blocking=any(map(is_news, findings))) for mark, findings in judged],
        by_importance([Reason(f.cause, camera, f.zone) for f in found if is_news(f)]),
        by_importance([Reason(f.cause, camera, f.zone) for f in found if not f.blocks]),
    )


def _findings(mark: Mark, marks: Iterable[Mark], view: View) -> list[Finding]:
    """What one of `marks` means for firing."""
    if mark.waived:
        return []
    if mark.label == Label.AIRCRAFT:
        # Kites are often taken for aeroplanes.
        is_target = bool(view.zones_touching(mark.box)) and any(
            other.label in DEBRIS and geometry.likeness(mark.box, other.box) > 0.5
            for other in marks
        )
        return [] if is_target else [Finding(Cause.AIRCRAFT, None, view.role is Role.LASER)]
    blocks = mark.label in BLOCKS_IN_ZONE[view.role]
    if not blocks and mark.label not in WARNS_IN_ZONE[view.role]:
        return []
    blocks = blocks and not _is_a_stray_insulator(mark, marks)
    zones = view.zones_touching(mark.reach, mark.outline)
    return [Finding(Cause(mark.label), zone, blocks) for zone in zones]


def _is_a_faint_insulator(mark: Mark) -> bool:
    return mark.label == Label.INSULATOR and mark.score < PLAIN_SCORE


def _is_a_stray_insulator(mark: Mark, marks: Iterable[Mark]) -> bool:
    """Stripes and folds look faintly like an insulator's discs. A real one hangs from something."""
    return _is_a_faint_insulator(mark) and not any(
        other.label in STRUCTURES and not _is_a_faint_insulator(other) for other in marks
    )


def would_block(marks: Sequence[Mark], zone: Points, role: Role) -> list[Mark]:
    """For the zone editor: the marks that would forbid firing if this were the zone."""
    if len(zone) < 3:
        return []
    view = View(role, (0, 0), (zone,), Laser(), 0.0)
    return [mark for mark in marks if any(f.blocks for f in _findings(mark, marks, view))]


def has_left(track: Track, view: View) -> bool:
    """Whether it was last seen outside every zone, or on its way out of the picture."""
    (left, top, right, bottom), (across, down) = track.box, track.velocity
    width, height = view.size
    leaving_picture = (
        (left <= EDGE_PX and across < 0)
        or (top <= EDGE_PX and down < 0)
        or (right >= width - EDGE_PX and across > 0)
        or (bottom >= height - EDGE_PX and down > 0)
    )
    return (leaving_picture and view.now > track.due_at) or not view.zones_touching(track.box)


def _standing(track: Track, view: View) -> str | None:
    """The label under which a track counts now, if it does."""
    if track.label == MOTION:
        inland = geometry.grown((0, 0, *view.size), -EDGE_PX)
        walked_in = geometry.hull(inland, track.first_box) != inland  # over the picture's edge
        born_inside = bool(view.zones_touching(track.first_box)) and not walked_in
        if not movers.is_intruder(track, view.role, born_inside, view.size[1]):
            return None
    if track.label == Label.FIRE and view.role is Role.SITE:
        burning_s = track.seen_at - track.first_seen_at
        if burning_s < SUSTAINED_FIRE_S or movers.is_falling(track):
            return None
    if _is_misread(track, view):
        return None
    lost_for_s = view.now - track.due_at
    if lost_for_s <= 0:
        return track.label
    hold_s = CONFIRMED_HOLD_S if track.confirmed else UNCONFIRMED_HOLD_S
    if lost_for_s > hold_s or track.label not in BLOCKS_IN_ZONE[view.role] or has_left(track, view):
        return None
    return Cause.VANISHED.value if track.confirmed and track.label in BODIES else track.label


def _is_misread(track: Track, view: View) -> bool:
    """Rocks pass for animals, walls for trucks and flames for insulators now and then. A person is
    doubted only if a second opinion has disputed every sighting."""
    if track.label == Label.ANIMAL and not track.confirmed:
        return True  # a real one trips as it moves
    on_site = view.role is Role.SITE
    moved = track.arrived or (on_site and track.stirred)  # the target's flutter stirs everything
    suspect = track.unlike or (on_site and track.label in (Label.VEHICLE, Label.ANIMAL))
    faint = track.label in STRUCTURES and track.score < PLAIN_SCORE
    # What has not moved was there all along, and the first looks should have found it.
    late = track.first_seen_at > view.watched_since + FIRST_LOOKS_S
    lasting = track.seen_at - track.first_seen_at >= FIRST_LOOKS_S
    insistent = track.label == Label.PERSON or track.sightings >= INSISTENT_SIGHTINGS
    return (faint or (suspect and not moved)) and late and not (lasting and insistent)


def _reach(track: Track, view: View) -> Box:
    """Everywhere that it is, or could get to before the beam stops."""
    box = geometry.hull(track.box, track.box_at(view.now))
    width, height = geometry.sides(track.box)
    if track.label == Label.PERSON:
        margin_px = view.laser.separation_m / PERSON_HEIGHT_M * track.extent_px
    elif track.label in (MOTION, Label.ANIMAL):
        # It may be a person, so it gets an arm's reach. Its width takes in its shadow.
        margin_px = REACH_M / PERSON_HEIGHT_M * min(height, 3 * width)
    elif track.label == Label.VEHICLE:
        margin_px = VEHICLE_MARGIN_SHARE * track.extent_px
    else:
        return geometry.grown(box, EQUIPMENT_MARGIN_PX + view.slack_px)
    if track.label != Label.PERSON:  # whose margin already allows for a step in any direction
        across, down = (speed * view.laser.response_s for speed in track.velocity)
        box = geometry.hull(box, geometry.moved(box, across, down))
    slant = GROUND_FORESHORTENING if view.role is Role.SITE else 1.0
    return geometry.grown(geometry.grown(box, margin_px, margin_px * slant), view.slack_px)


@lru_cache(maxsize=64)
def _polygon(points: Points) -> BaseGeometry:
    # A zone that is still being drawn may cross itself.
    return shapely.make_valid(shapely.Polygon(points))
