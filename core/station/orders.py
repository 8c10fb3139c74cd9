"""What the station and its workers say to each other."""

from dataclasses import dataclass

from core.hazards.marks import Overlay, Points
from core.site.model import Site


@dataclass(frozen=True, slots=True)
class Setup:
    site: Site
    revision: int


@dataclass(frozen=True, slots=True)
class Waive:
    track: int


@dataclass(frozen=True, slots=True)
class AddOutline:
    points: Points
    replaces: int | None


@dataclass(frozen=True, slots=True)
class ClearOutlines:
    """Forget the operator's outlines."""


@dataclass(frozen=True, slots=True)
class Earthed:
    """The earthing is in place, so an approach to the equipment is no longer unearthed."""


@dataclass(frozen=True, slots=True)
class ConfirmView:
    """The zones lie where they should on the present picture."""


@dataclass(frozen=True, slots=True)
class Alive:
    """From a worker with nothing else to say."""


@dataclass(frozen=True, slots=True)
class RoundDone:
    took_s: float
    failure: str | None = None


@dataclass(frozen=True, slots=True)
class Timing:
    fps: float
    motion_s: float
    fast_s: float
    thorough_s: float
    verdict_s: float  # from the frame's arrival
    worst_age_s: float  # that a verdict has lately reached before the next replaced it


@dataclass(frozen=True, slots=True)
class Report:
    overlay: Overlay
    timing: Timing
    earthed: bool
