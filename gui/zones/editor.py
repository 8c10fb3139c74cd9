"""What each gesture does to one camera's zones. Points here are in the picture's pixels.

A gesture opens the contact as it starts, and its result is in force and saved as it ends.
"""

import math
from enum import Enum, auto

import shapely
from pydantic import ValidationError

from core.hazards.marks import Mark
from core.hazards.proposal import propose_zone
from core.hazards.rules import would_block
from core.labels import DEBRIS, Label
from core.site.model import MAX_ZONE_POINTS, MAX_ZONES, Camera, Role, Zone
from gui.language import tr
from gui.live.session import Session

Point = tuple[float, float]
MIDPOINT_EDGE = 3  # in handle radii: a shorter edge has no room for a handle at its middle


class Tool(Enum):
    ADJUST = auto()
    DRAW = auto()
    CROSSHAIR = auto()
    PROTECT = auto()
    TIGHTEN = auto()
    LIVE_EQUIPMENT = auto()
    EARTHING_POINT = auto()


_PLACES = {Tool.CROSSHAIR: "boresight", Tool.EARTHING_POINT: "earthing_point"}


class Editor:
    def __init__(self, session: Session, name: str) -> None:
        self._session, self.name = session, name
        self.size = (1, 1)
        self.tool = Tool.ADJUST
        self.draft: list[Point] = []  # the shape being drawn, or the zone being reshaped
        self.zone: int | None = None
        self.vertex: int | None = None
        self.insulator: Mark | None = None  # whose box the outline being drawn will replace
        self._past: list[Camera] = []
        self._future: list[Camera] = []

    @property
    def camera(self) -> Camera:
        return next(camera for camera in self._session.cameras if camera.name == self.name)

    @property
    def is_reshaping(self) -> bool:
        return self.tool is Tool.ADJUST and bool(self.draft)

    @property
    def is_drawing(self) -> bool:
        return self.tool is not Tool.ADJUST and bool(self.draft)

    @property
    def can_undo(self) -> bool:
        return bool(self.draft or self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future) and not self.draft

    def zones(self) -> list[list[Point]]:
        zones = [self._pixels(zone) for zone in self.camera.zones]
        if self.is_reshaping and self.zone is not None:
            zones[self.zone] = self.draft
        return zones

    def marks(self) -> tuple[Mark, ...]:
        overlay = self._session.overlay(self.name)
        return overlay.marks if overlay else ()

    def blockers(self) -> list[Mark]:
        """What would forbid firing if the zone in hand were finished now."""
        if self.tool not in (Tool.ADJUST, Tool.DRAW):
            return []
        return would_block(self.marks(), tuple(self.draft), self.camera.role)

    def use(self, tool: Tool) -> None:
        self._drop_draft()
        self.tool, self.zone, self.vertex = tool, None, None

    def grab(self, point: Point, radius: float) -> bool:
        """Take hold of a corner, or of the new corner at the middle of an edge."""
        if self.tool is not Tool.ADJUST:
            return False
        handles = [
            (math.dist(point, at), zone, vertex, at, is_new)
            for zone, points in enumerate(self.zones())
            for vertex, at, is_new in handles_of(points, radius)
        ]
        if not handles or min(handles)[0] > radius:
            return False
        _, zone, vertex, at, is_new = min(handles)
        self.zone, self.vertex = zone, vertex
        self._begin(self.zones()[zone])
        if is_new:
            self.draft.insert(vertex, at)
        return True

    def drag(self, point: Point) -> None:
        if self.is_reshaping and self.vertex is not None:
            self.draft[self.vertex] = self._inside(point)

    def release(self) -> None:
        if self.is_reshaping and self.zone is not None:
            if not self._put_zone(self.zone, self.draft):
                self.vertex = None
            self._drop_draft()

    def click(self, point: Point, radius: float) -> None:
        point = self._inside(point)
        if self.tool is Tool.ADJUST:
            self._choose(point)
        elif self.tool in _PLACES:
            self._commit(self.camera.changed(**{_PLACES[self.tool]: self._fractions(point)}))
            self.use(Tool.ADJUST)
        elif self.tool is Tool.TIGHTEN and self.insulator is None:
            self.insulator = self._mark_at(point, {Label.INSULATOR})
        elif not self.draft:
            self._begin([point])
        elif min(math.dist(point, end) for end in (self.draft[0], self.draft[-1])) <= radius:
            self.finish()
        elif len(self.draft) < MAX_ZONE_POINTS:
            self.draft.append(point)

    def finish(self) -> None:
        """A shape that cannot be used stays in hand, so that its last corner can be undone."""
        if not self.is_drawing or len(self.draft) < 3:
            return
        if self.tool is Tool.DRAW:
            if self._put_zone(len(self.camera.zones), self.draft):
                self.use(Tool.ADJUST)
        elif self.tool is Tool.LIVE_EQUIPMENT:
            equipment = self.camera.live_equipment
            if self._has_room(len(equipment)) and (shape := self._as_zone(self.draft)):
                self._commit(self.camera.changed(live_equipment=(*equipment, shape)))
                self.use(Tool.ADJUST)
        elif self._as_zone(self.draft) and (station := self._session.station):
            points, replaces = tuple(self.draft), self.insulator.track if self.insulator else None
            self.use(Tool.ADJUST)
            with self._session.telling_errors():
                station.declarations.outline(self.name, points, replaces)

    def delete(self) -> None:
        """The chosen corner; or the whole zone, if no corner is chosen or it has only three."""
        if self.zone is None or self.draft:
            return
        points, zones = self.zones()[self.zone], list(self.camera.zones)
        if self.vertex is not None and len(points) > 3:
            del points[self.vertex]
            self._put_zone(self.zone, points)
        else:
            del zones[self.zone]
            self._commit(self.camera.changed(zones=zones))
        self.use(Tool.ADJUST)

    def clear_outlines(self) -> None:
        if self.camera.role is Role.SITE:
            self._commit(self.camera.changed(live_equipment=(), earthing_point=None))
        elif self._session.station:
            self._session.station.declarations.clear_outlines(self.name)

    def undo(self) -> None:
        if self.is_drawing and len(self.draft) > 1:
            self.draft.pop()
        elif self.draft:
            self.use(Tool.ADJUST)
        else:
            self._travel(self._past, self._future)

    def redo(self) -> None:
        if self.can_redo:
            self._travel(self._future, self._past)

    def _travel(self, source: list[Camera], trail: list[Camera]) -> None:
        if source:
            trail.append(self.camera)
            self.use(Tool.ADJUST)
            self._apply(source.pop())

    def _choose(self, point: Point) -> None:
        """A click chooses a zone, asks for one round debris, or begins to draw one."""
        zones = enumerate(self.zones())
        self.zone = next(
            (i for i, z in zones if shapely.contains_xy(shapely.Polygon(z), *point)), None
        )
        self.vertex = None
        if self.zone is not None:
            return
        if self.camera.role is Role.LASER and (debris := self._mark_at(point, set(DEBRIS))):
            self._propose(debris)
        else:
            self.tool = Tool.DRAW
            self._begin([point])

    def _propose(self, debris: Mark) -> None:
        if zone := propose_zone(debris, self.marks(), self.size):
            self._put_zone(len(self.camera.zones), self._pixels(zone))
        else:
            self._session.told.emit(
                tr("The insulator's box leaves no room for a zone. Use Tighten insulator first.")
            )

    def _mark_at(self, point: Point, labels: set[str]) -> Mark | None:
        boxes = {mark: shapely.box(*mark.box) for mark in self.marks() if mark.label in labels}
        under = [mark for mark, box in boxes.items() if shapely.contains_xy(box, *point)]
        return min(under, key=lambda mark: boxes[mark].area, default=None)

    def _has_room(self, index: int) -> bool:
        if index >= MAX_ZONES:
            self._session.told.emit(tr("A camera can have {count} zones.").format(count=MAX_ZONES))
        return index < MAX_ZONES

    def _put_zone(self, index: int, points: list[Point]) -> bool:
        if not self._has_room(index):
            return False
        if index < len(self.camera.zones) and points == self._pixels(self.camera.zones[index]):
            return True
        if zone := self._as_zone(points):
            zones = self.camera.zones
            self._commit(self.camera.changed(zones=(*zones[:index], zone, *zones[index + 1 :])))
        return zone is not None

    def _pixels(self, zone: Zone) -> list[Point]:
        return [(x * self.size[0], y * self.size[1]) for x, y in zone.points]

    def _as_zone(self, points: list[Point]) -> Zone | None:
        try:
            return Zone(points=tuple(map(self._fractions, points)))
        except ValidationError:
            self._session.told.emit(tr("The outline must enclose an area, and not cross itself."))
            return None

    def _commit(self, camera: Camera) -> None:
        self._past.append(self.camera)
        self._future.clear()
        self._apply(camera)

    def _apply(self, camera: Camera) -> None:
        if site := self._session.site:
            self._session.change(site.with_camera(camera))

    def _begin(self, draft: list[Point]) -> None:
        if self._session.station:
            self._session.station.begin_edit()
        self.draft = draft

    def _drop_draft(self) -> None:
        if self.draft and self._session.station:
            self._session.station.cancel_edit()
        self.draft, self.insulator = [], None

    def _inside(self, point: Point) -> Point:
        return min(max(point[0], 0), self.size[0]), min(max(point[1], 0), self.size[1])

    def _fractions(self, point: Point) -> Point:
        return round(point[0] / self.size[0], 4), round(point[1] / self.size[1], 4)


def handles_of(points: list[Point], radius: float) -> list[tuple[int, Point, bool]]:
    """Each as the corner's index, its place, and whether taking it adds that corner."""
    handles = [(index, point, False) for index, point in enumerate(points)]
    for index, (start, end) in enumerate(zip(points, [*points[1:], points[0]], strict=True)):
        if math.dist(start, end) >= MIDPOINT_EDGE * radius:
            handles.append((index + 1, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), True))
    return handles
