"""The site: what one job is set up with. A site that exists is a valid one."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator
from shapely import Polygon

from core.site.conduct import Conduct
from core.site.laser import Laser
from core.site.relay import RelaySettings
from core.site.section import Section, lowered
from core.site.source import (
    DEMO_PREFIX,
    NETWORK_SCHEMES,
    SourceKind,
    source_kind,
    without_passwords,
)

MAX_SITE_CAMERAS = 3
MAX_ZONES = 16
MAX_ZONE_POINTS = 256
_LOGIN = re.compile(r"[^:/\\]{2,}:.*@")  # user:password@, unlike a drive's letter


class Role(StrEnum):
    LASER = "laser"
    SITE = "site"


def _within_picture(point: tuple[float, float]) -> tuple[float, float]:
    if not all(0 <= value <= 1 for value in point):
        raise ValueError(
            f"{list(point)} lies outside the picture. Points are fractions from 0 to 1: "
            "divide pixels by the picture's width and height"
        )
    return point


Point = Annotated[tuple[float, float], AfterValidator(_within_picture)]


class Zone(Section):
    points: tuple[Point, ...]

    @field_validator("points")
    @classmethod
    def _enclose_an_area(cls, points: tuple[Point, ...]) -> tuple[Point, ...]:
        if not 3 <= len(points) <= MAX_ZONE_POINTS:
            raise ValueError(f"a zone needs 3 to {MAX_ZONE_POINTS} points, not {len(points)}")
        outline = Polygon(points)
        if outline.convex_hull.area < 1e-9:
            raise ValueError("the zone's points lie on one line. Move one, to enclose an area")
        if not outline.is_valid:
            raise ValueError("the zone's outline crosses itself. List its points in order round it")
        return points


class Camera(Section):
    name: str = Field(default="camera", min_length=1, max_length=80)
    role: Annotated[Role, BeforeValidator(lowered)] = Role.SITE
    source: str = Field(min_length=1, repr=False, coerce_numbers_to_str=True)
    zones: tuple[Zone, ...] = Field(default=(), alias="zone", max_length=MAX_ZONES)
    boresight: Point | None = None
    live_equipment: tuple[Zone, ...] = Field(default=(), max_length=MAX_ZONES)
    earthing_point: Point | None = None

    @field_validator("source")
    @classmethod
    def _known_kind(cls, source: str) -> str:
        source = source.strip()
        kind = source_kind(source)
        if kind is SourceKind.DEMO and source.removeprefix(DEMO_PREFIX) not in set(Role):
            raise ValueError("the demo's cameras are demo:laser and demo:site")
        if kind is SourceKind.FILE and _LOGIN.match(source):
            raise ValueError("a camera's address must begin with rtsp:// or http://")
        if kind is SourceKind.NETWORK:
            scheme, rest = source.split("://", 1)
            if scheme.lower() not in NETWORK_SCHEMES:
                raise ValueError("a camera's address must begin with rtsp:// or http://")
            return f"{scheme.lower()}://{rest}"
        return source

    @property
    def is_live(self) -> bool:
        return source_kind(self.source) in (SourceKind.NETWORK, SourceKind.USB)


class Models(Section):
    """ONNX files to use in place of the shipped ones."""

    fast: Path | None = None
    thorough: Path | None = None


class Site(Section):
    version: Literal[1] = 1
    cameras: tuple[Camera, ...] = Field(default=(), alias="camera")
    relay: RelaySettings = RelaySettings()
    laser: Laser = Laser()
    models: Models = Models()
    conduct: Conduct = Conduct()

    @field_validator("version", mode="before")
    @classmethod
    def _not_from_the_future(cls, version: object) -> object:
        if isinstance(version, int) and version > 1:
            raise ValueError("a later BeamWarden wrote this file. Update this one")
        return version

    @model_validator(mode="after")
    def _usable_cameras(self) -> Self:
        roles = [camera.role for camera in self.cameras]
        if not roles:
            raise ValueError("there is no camera. Add a [[camera]] table with a source")
        if roles.count(Role.LASER) > 1 or roles.count(Role.SITE) > MAX_SITE_CAMERAS:
            raise ValueError(f"use at most one laser camera and {MAX_SITE_CAMERAS} site cameras")
        if len({camera.name for camera in self.cameras}) < len(roles):
            raise ValueError("two cameras have the same name. Give each its own")
        for camera in self.cameras:
            if self.relay.is_real and not camera.is_live:
                raise ValueError(
                    f"camera {camera.name!r} is a recording or the demo, which may not drive a "
                    'real relay. Use a live camera, or the relay driver "simulated"'
                )
        return self

    @property
    def is_drill(self) -> bool:
        """Whether any picture is a recording or the demo, so that alarms are not real events."""
        return not all(camera.is_live for camera in self.cameras)

    def facts(self) -> dict[str, object]:
        """Every setting but the passwords, for a record or a report."""
        cameras = [c.changed(source=without_passwords(c.source)) for c in self.cameras]
        return self.changed(cameras=cameras).model_dump(mode="json")

    def with_camera(self, changed: Camera) -> "Site":
        """This site with the camera of that name replaced."""
        cameras = [changed if c.name == changed.name else c for c in self.cameras]
        return self.changed(cameras=cameras)
