from unittest.mock import patch

import pytest

from cli.folders import WEIGHTS
from core.site.model import Camera, Models, Zone
from core.vision.windows import plan_windows
from core.watch.looks import Examiner, ModelFiles
from tests.rigs.detectors import worker_picture
from tests.rigs.watching import ZONE

CAMERA = Camera(source="0", zones=[Zone(points=ZONE)])


@pytest.fixture(scope="module")
def examiner():
    return Examiner(ModelFiles.find(WEIGHTS, Models()))


@pytest.mark.parametrize(
    ("number", "is_late", "beyond"),
    [(0, False, ["whole"]), (1, False, ["near"]), (0, True, ["near"]), (3, True, [])],
)
def test_a_late_round_spares_the_whole_picture_but_never_the_zone(
    examiner, number, is_late, beyond
):
    picture = worker_picture()
    plan = plan_windows(CAMERA, picture.shape[1::-1])
    looks = examiner.round(picture, 0.0, plan, number, is_late)
    expected = [*plan.thorough, *(getattr(plan, name) for name in beyond)]
    assert [look.window for look in looks if look.thorough] == expected


def test_more_cameras_than_cores_are_told_that_they_see_less():
    def smallest_person_px(cores):
        with patch("os.cpu_count", return_value=cores):
            return plan_windows.__wrapped__(CAMERA, (1280, 720), 4).smallest_person_px

    assert smallest_person_px(2) > smallest_person_px(4)
