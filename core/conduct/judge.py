"""What one picture says about one person's conduct."""

from pathlib import Path

import numpy as np

from core.conduct.appearance import APPEARANCE, shared_appearance
from core.conduct.pose import POSE, PoseModel
from core.conduct.posture import ratios
from core.conduct.workers import UNKNOWN, Judgement
from core.hazards import geometry
from core.hazards.marks import Box
from core.reasons import Cause
from core.video.stills import Picture
from core.vision.runtime import CheckedModel

GEAR_MODEL, POSTURE_MODEL = "gear.onnx", "posture.onnx"
CONDUCT_MODELS = (APPEARANCE, POSE, GEAR_MODEL, POSTURE_MODEL)

# In the order of the models' outputs.
GEAR = (Cause.NO_HELMET, Cause.NO_VEST)
GEAR_STATES = ("worn", "missing", "hidden")
POSTURES = (Cause.CLIMBING, Cause.FALLEN)

SMALLEST_HEAD_PX = 24  # below this, a cap and a helmet look alike
LIKELY = 0.5
# In cross-validation this share of the forest finds 91% of falls and 93% of climbers, and wrongs
# under 1% of site workers. A half finds 85% of falls.
LEAST_VOTES = 0.3


class Judge:
    def __init__(self, weights: Path, threads: int = 1) -> None:
        self._appearance = shared_appearance(weights, threads)
        self._pose = PoseModel(weights, threads)
        self._gear = CheckedModel(weights / GEAR_MODEL)
        self._posture = CheckedModel(weights / POSTURE_MODEL)

    def judge(self, picture: Picture, box: Box, least_votes: float = LEAST_VOTES) -> Judgement:
        if min(geometry.sides(box)) < 0.75 * SMALLEST_HEAD_PX:  # narrower than such a head
            return UNKNOWN
        states, head = self._gear.run(tokens=self._appearance.figure(picture, box))
        centre, sides = head * geometry.sides(box)
        head_px = float(sides.max())
        if head_px < SMALLEST_HEAD_PX:
            return UNKNOWN
        calls = {
            call: bool(missing > worn)
            for call, (worn, missing, _) in zip(GEAR, states, strict=True)
            if max(worn, missing) >= LIKELY
        }
        keypoints = self._pose.keypoints(picture, box)
        features = np.concatenate([ratios(keypoints, box), self._appearance.scene(picture, box)])
        _, (chances,) = self._posture.run(features=features[None])
        calls |= {call: bool(chances[n] >= least_votes) for n, call in enumerate(POSTURES)}
        x, y = (centre + box[:2]).tolist()
        portrait = x - 1.3 * head_px, y - head_px, x + 1.3 * head_px, y + 1.6 * head_px
        return Judgement(calls, keypoints if keypoints[:, 2].any() else None, portrait)
