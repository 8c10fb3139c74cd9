from functools import partial

import cv2
import numpy as np
import pytest

from core.video.frame import Frame
from core.video.health import Health, thumbnail
from tests.rigs import weather
from tests.rigs.watching import Watching, with_block


def captioned(picture, time_s):
    picture = picture.copy()
    cv2.putText(picture, f"2027-01-02 08:00:{time_s:04.1f}", (10, 35), 0, 1, (255, 255, 255), 2)
    return picture


def zoomed(picture, time_s):
    move = cv2.getRotationMatrix2D((480, 270), 0, 1 + 0.15 * time_s)
    return cv2.warpAffine(picture, move, (960, 540))


FAULTS = {
    "dark": {"paint": lambda p, t: captioned(p // 32, t)},
    "covered": {"paint": lambda p, t: captioned(np.full_like(p, 70), t)},
    "dazzled": {"paint": lambda p, _: cv2.add(p, (215,) * 3)},
    "blurred": {"paint": lambda p, t: captioned(cv2.GaussianBlur(p, (0, 0), 8), t)},
    "frozen": {"paint": captioned, "noisy": False},
    "resized": {"paint": lambda p, _: cv2.resize(p, (640, 360)), "noisy": False},
    "lagging": {"lag_s": 0.3},
    "too_slow": {"step": 3},
}


@pytest.mark.parametrize("role", ["site", "laser"])
@pytest.mark.parametrize("cause", FAULTS)
def test_rule_3_each_picture_fault_blocks_under_its_own_name_and_then_clears(role, cause):
    watching = Watching(role).settled()
    assert watching.play(1.5, **FAULTS[cause])[-1] == [cause]
    assert watching.play(2)[-1] == []


@pytest.mark.parametrize(
    "knock", [{"dx": 40, "dy": 0}, {"dx": 300, "dy": 90}, {"dx": 0, "dy": 0, "degrees": 6}]
)
def test_a_knocked_site_camera_blocks_until_it_is_put_back_or_its_zones_are_confirmed(knock):
    def knocked(picture, _):
        return weather.shifted(picture, **knock)

    watching = Watching().settled()
    assert all("camera_moved" in causes for causes in watching.play(2, knocked))
    assert watching.play(2)[-1] == []
    watching.play(0.5, knocked)
    watching.change(boresight=(0.5, 0.5))
    assert "camera_moved" in watching.play(2, knocked)[-1]
    watching.watch.confirm_view()
    watching.settled(paint=knocked)


@pytest.mark.parametrize("seen_s", [0, 11], ids=["during the restart", "long before it"])
@pytest.mark.parametrize(
    ("cause", "paint"),
    [
        ("camera_moved", lambda p, _: weather.shifted(p, 40, 0)),
        ("resized", lambda p, _: cv2.resize(p, (640, 360))),
    ],
)
def test_a_restart_does_not_accept_a_changed_view(cause, paint, seen_s):
    watching = Watching().settled()
    watching.play(seen_s, paint, noisy=False, step=5)
    watching.restart()
    assert all(cause in causes for causes in watching.play(1, paint, noisy=False))
    watching.settled()


def test_the_view_kept_for_a_restart_follows_the_light():
    watching = Watching().settled()
    watching.play(10, lambda p, _: p // 2, step=5)
    assert watching.watch.right_view.seen_at == 10


@pytest.mark.parametrize("role", ["site", "laser"])
def test_rule_3_a_black_zone_blocks_though_the_rest_of_the_picture_is_fine(role):
    assert Watching(role).play(2, lambda p, _: with_block(p, (300, 200, 660, 540), 0))[-1] == [
        "dark"
    ]


def test_rule_5_a_fast_pan_or_a_zoom_blocks():
    assert (
        "fast_pan"
        in Watching("laser").settled().play(0.6, lambda p, t: weather.shifted(p, 300 * t, 0))[-1]
    )
    assert "zoom" in Watching("laser").settled().play(1, zoomed)[-1]


def test_rule_5_a_thorough_verdict_covers_only_the_ground_that_it_saw():
    def pan(picture, time_s):
        return weather.shifted(picture, 80 * time_s, 0)

    assert not any(Watching("laser").settled().play(1, pan))
    assert Watching("laser").settled().play(1, pan, sees=None)[-1] == ["unchecked"]
    assert not any(Watching("laser").settled().play(1, sees=None))


@pytest.mark.parametrize(
    ("role", "effect"),
    [
        ("site", weather.dusk),
        ("site", weather.shake),
        ("site", weather.rain),
        ("site", weather.cloud_shadows),
        ("site", weather.far_birds),
        ("site", weather.falling_scraps),
        ("site", weather.swaying),
        ("laser", weather.slow_pan),
        ("laser", partial(weather.burning, box=(420, 300, 540, 440))),
    ],
)
def test_weather_and_the_burn_itself_do_not_block(role, effect):
    watching = Watching(role)
    causes = watching.play(8, effect(np.random.default_rng(1), watching.size))
    assert not any(causes[20:])


@pytest.mark.parametrize("sky", [(230, 180, 140), (255, 255, 255)])
def test_a_plain_or_blown_out_sky_behind_a_target_does_not_block(sky):
    watching = Watching("laser")
    plain = np.full_like(watching.backdrop, sky)
    random = np.random.default_rng(0)

    def target(_picture, _time_s):
        return with_block(plain, (460, 340, 500, 390), random.integers(50, 56, (50, 40, 3)))

    assert not any(watching.play(4, target, noisy=False)[20:])


def test_an_encoder_may_repeat_a_still_scene_but_not_its_keyframes():
    watching, health = Watching(), Health("site", [])
    first, second = watching.backdrop, cv2.add(watching.backdrop, (1,) * 3)

    def group(picture, start_s):
        frames = [Frame(picture.view, start_s + n / 10, keyframe=not n) for n in range(20)]
        return [health.faults(frame, thumbnail(picture)) for frame in frames]

    assert not any(group(first, 0) + group(second, 2))
    assert group(second, 4) == [["frozen"]] * 20
    assert not any(group(first, 6))
