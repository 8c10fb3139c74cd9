"""What the crew tells the cameras' workers about the scene: waivers, outlines and the earthing."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass

from core.errors import InputError
from core.hazards.marks import Points
from core.journal.events import Note
from core.names import folded
from core.reasons import Cause, Reason
from core.station.child import Child
from core.station.feed import Feed
from core.station.orders import AddOutline, ClearOutlines, ConfirmView, Earthed, Report, Waive
from core.video.stills import encode_jpeg

LEAST_HEAD_COUNT = 2  # the two who swear to it


@dataclass(frozen=True, slots=True)
class Oath:
    """Two people's word that everyone is counted, and that a detection is none of them."""

    operator: str
    witness: str
    head_count: int

    @property
    def is_complete(self) -> bool:
        names = {folded(self.operator), folded(self.witness)} - {""}
        return len(names) == 2 and self.head_count >= LEAST_HEAD_COUNT


class Declarations:
    """They live in one launch of the workers. Each is journalled, and most disarm first."""

    def __init__(
        self,
        workers: Mapping[str, Child],
        feeds: Mapping[str, Feed],
        disarm: Callable[[], None],
        is_permitted: Callable[[], bool],
        record: Callable[[Note], None],
        lost_outlines: Iterable[str],
    ) -> None:
        self._workers, self._feeds = workers, feeds
        self._disarm, self._is_permitted, self._record = disarm, is_permitted, record
        # By camera: how often its worker had been restarted when it was told.
        self._outlined: dict[str, int | None] = dict.fromkeys(lost_outlines)
        self.earthed = False

    @property
    def has_outlines(self) -> bool:
        return bool(self._outlined)

    def blockers(self) -> list[Reason]:
        """Outlines die with their worker."""
        return [
            Reason(Cause.OUTLINE_LOST, camera)
            for camera, restarts in self._outlined.items()
            if restarts != self._workers[camera].restarts
        ]

    def confirm_view(self, camera: str) -> None:
        self._order(camera, ConfirmView())

    def waive(self, camera: str, track: int, oath: Oath) -> None:
        overlay, shot = self._feeds[camera].overlay, self._feeds[camera].picture()
        mark = next((m for m in overlay.marks if m.track == track), None) if overlay else None
        if self._is_permitted():
            raise InputError("A waiver cannot be made while firing is permitted. Stop first.")
        if not (overlay and shot and mark and mark.waivable):
            raise InputError("That detection was seen moving in, or is gone, and cannot be waived.")
        if not oath.is_complete:
            raise InputError("A waiver needs a head count, confirmed by two different people.")
        self._order(camera, Waive(track))
        seen = {"camera": camera, "label": mark.label, "box": mark.box, "overlay": asdict(overlay)}
        self._record(Note("waiver", {**seen, **asdict(oath)}, {camera: encode_jpeg(shot.image)}))

    def outline(self, camera: str, points_px: Points, replaces: int | None = None) -> None:
        shot = self._feeds[camera].picture()
        if shot is None or len(points_px) < 3:
            raise InputError("An outline needs a live picture and at least three points.")
        self._order(camera, AddOutline(tuple(points_px), replaces))
        self._outlined.setdefault(camera, self._workers[camera].restarts)
        facts = {"camera": camera, "points": points_px, "replaces_box": replaces is not None}
        self._record(Note("outline", facts, {camera: encode_jpeg(shot.image)}))

    def clear_outlines(self, camera: str) -> None:
        self._order(camera, ClearOutlines())
        self._outlined.pop(camera, None)
        self._record(Note("outline", {"camera": camera, "points": []}))

    def confirm_earthing(self, camera: str | None = None) -> None:
        """The operator's word, unless a camera saw it done. It only ever ends a warning."""
        self.earthed = True
        self._record(Note("earthing", {"by": "camera" if camera else "operator", "camera": camera}))

    def follow(self, report: Report) -> None:
        """Spreads word of the earthing to any worker that lacks it, a restarted one included."""
        camera = report.overlay.camera
        if report.earthed and not self.earthed:
            self.confirm_earthing(camera)
        elif self.earthed and not report.earthed:
            self._workers[camera].link.send(Earthed())

    def _order(self, camera: str, order: object) -> None:
        self._disarm()
        self._workers[camera].link.send(order)
