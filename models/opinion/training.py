"""A small network on DINOv2's description of a crop: is it a body at all?"""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
import onnx
from skl2onnx import to_onnx
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from core.conduct.appearance import AppearanceModel
from core.hazards.rules import BODIES
from core.vision.card import ModelCard, checksum
from core.vision.detections import Floats
from core.vision.detector import THOROUGH
from core.watch.second_opinion import OPINION_MODEL, UNLIKE_A_BODY
from models.data.cache import Cache
from models.data.corpus import gather
from models.data.recipe import Recipe
from models.opinion.lessons import Subject, behind_debris, choose_subjects, varied_crop

Progress = Callable[[Sequence[Subject], int, str], Iterable[Subject]]

_BLIND_SPOTS = ["Birds, drones and aircraft were not learnt as bodies. Night was only simulated."]


def train_opinion(
    recipe: Recipe, sources: Path, weights: Path, out: Path, progress: Progress
) -> ModelCard:
    cache, rng = Cache(out / "cache"), np.random.default_rng(0)
    corpus = gather(recipe, sources, cache, weights / THOROUGH, print)
    subjects = choose_subjects(corpus.training, corpus.weights, rng)
    subjects += behind_debris(subjects, np.random.default_rng(1))
    appearance = AppearanceModel(weights)
    features = [
        appearance.scene(*varied_crop(subject, cache, rng))
        for subject in progress(subjects, len(subjects), "Describing crops")
    ]
    return fit(np.array(features), subjects, recipe, out / OPINION_MODEL)


def fit(features: Floats, subjects: Sequence[Subject], recipe: Recipe, target: Path) -> ModelCard:
    """The card's figures are the share of each kind that it disputes, in cross-validation."""
    kinds = np.array([subject.kind for subject in subjects])
    is_body = np.isin(kinds, list(BODIES)).astype(int)
    # Strongly held back, since some of the scenery holds people whom nobody labelled.
    network = MLPClassifier(
        128, alpha=4.0, learning_rate_init=4e-4, tol=0.01, n_iter_no_change=3, random_state=0
    )
    model = make_pipeline(StandardScaler(), network)
    groups = [subject.group for subject in subjects]
    chances = cross_val_predict(
        model, features, is_body, groups=groups, cv=GroupKFold(5), method="predict_proba"
    )
    disputed = chances[:, 1] < UNLIKE_A_BODY
    model.fit(features, is_body)
    onnx.save(to_onnx(model, features[:1], options={"zipmap": False}, target_opset=20), target)
    card = ModelCard(
        sha256=checksum(target),
        licence="GPL-3.0-or-later",
        provenance=["Trained by `beamwarden train-opinion` on:", *recipe.provenance()],
        figures={
            f"disputed_{kind}": round(float(disputed[kinds == kind].mean()), 4)
            for kind in np.unique(kinds)
        },
        blind_spots=_BLIND_SPOTS,
    )
    card.save(target)
    return card
