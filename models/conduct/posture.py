"""Upright, climbing or fallen: a random forest on keypoint ratios and two SVMs' scores."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnx
from scipy.linalg import block_diag
from skl2onnx import to_onnx
from sklearn.compose import ColumnTransformer
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from core.conduct.appearance import SCENE_FEATURES, AppearanceModel
from core.conduct.judge import POSTURES
from core.conduct.pose import PoseModel
from core.conduct.posture import ratios
from core.hazards import geometry
from core.reasons import Cause
from core.vision.detections import Floats
from models.conduct.sources import Person
from models.conduct.views import View
from models.data.cache import Cache

UPRIGHT = len(POSTURES)
_VIEWS = {Cause.CLIMBING: 3, Cause.FALLEN: 2}  # the scarcer, the more
_WORKERS_TAKEN = 0.4  # standing workers are plentiful and alike
_TURNED = 0.2
_EMPTY = 0.25
_GAMMA = 1 / 750  # about one over the variance of a reduced row
_OPSET = 17

Lesson = tuple[Floats, int]


def posture_lessons(
    person: Person, pose: PoseModel, appearance: AppearanceModel, cache: Cache
) -> Iterator[Lesson]:
    """Rows of features, each with its posture's number. Held-out people are seen as they are."""
    chance = random.Random(f"{person.path.name}{person.box}")
    if Cause.FALLEN not in person.calls or (person.parts and chance.random() > _WORKERS_TAKEN):
        return
    posture = next((call for call in POSTURES if person.calls[call]), None)
    number, plain = POSTURES.index(posture) if posture else UPRIGHT, View.of(person)
    views = [(plain, number)]
    if not person.held_out:
        views = [(plain.varied(chance), number) for _ in range(_VIEWS[posture] if posture else 1)]
        width, height = geometry.sides(person.box)
        # No public picture shows a fallen worker in a helmet and vest, so standing ones are turned.
        if not posture and height > 2 * width and chance.random() < _TURNED:
            views.append((plain.turned(chance).varied(chance), POSTURES.index(Cause.FALLEN)))
        # Detectors take logs and bedding for people, and any wide box would pass for a fall.
        if chance.random() < _EMPTY:
            views += [(empty, UPRIGHT) for empty in plain.beside(chance)]
    for view, number in views:

        def features(view: View = view) -> Floats:
            shape = ratios(pose.keypoints(view.picture, view.box), view.box)
            return np.concatenate([shape, appearance.scene(view.picture, view.box)])

        yield np.array(cache.array(person.path, f"posture {view.box}", features)), number


def train_posture(
    lessons: Sequence[Lesson], held_out: Sequence[Lesson], target: Path
) -> dict[str, float]:
    """Writes the forest. Returns its held-out balanced accuracies beside those of its rivals."""
    rows, truths = map(np.array, zip(*lessons, strict=True))
    held_rows, held_truths = map(np.array, zip(*held_out, strict=True))
    ratio_count = rows.shape[1] - SCENE_FEATURES
    reducer = _reducer(ratio_count).fit(rows)
    reduced, held_reduced = reducer.transform(rows), reducer.transform(held_rows)
    svms = {number: _svm().fit(reduced, truths == number) for number in range(UPRIGHT)}
    # Scores of the very rows that an SVM learnt would teach the forest to trust it blindly.
    scores = [
        cross_val_predict(svm, reduced, truths == number, method="decision_function")
        for number, svm in svms.items()
    ]
    held_scores = [svm.decision_function(held_reduced) for svm in svms.values()]
    shapes, held_shapes = rows[:, :ratio_count], held_rows[:, :ratio_count]
    forest = _forest().fit(np.column_stack([shapes, *scores]), truths)
    rivals = {
        "forest": forest.predict(np.column_stack([held_shapes, *held_scores])),
        "svm": _svm().fit(reduced, truths).predict(held_reduced),
        "forest_on_ratios_alone": _forest().fit(shapes, truths).predict(held_shapes),
    }
    _export(reducer, list(svms.values()), forest, target)
    return {
        f"{call}_{name}": round(balanced_accuracy_score(held_truths == n, answers == n), 3)
        for name, answers in rivals.items()
        for n, call in enumerate(POSTURES)
    }


def _svm() -> SVC:
    return SVC(C=3, gamma=_GAMMA)


def _forest() -> RandomForestClassifier:
    return RandomForestClassifier(100, min_samples_leaf=5, max_features=0.3, random_state=0)


def _reducer(ratio_count: int) -> Pipeline:
    """Shortens appearance, and weighs the few ratios so that it does not drown them."""
    parts = [
        ("ratios", "passthrough", slice(0, ratio_count)),
        ("scene", PCA(128, random_state=0), slice(ratio_count, ratio_count + SCENE_FEATURES)),
    ]
    weights = {"ratios": 3}
    return make_pipeline(StandardScaler(), ColumnTransformer(parts, transformer_weights=weights))


def _export(
    reducer: Pipeline, svms: Sequence[SVC], forest: RandomForestClassifier, target: Path
) -> None:
    """skl2onnx cannot feed SVMs' scores to a forest, so that part is spelt out."""
    width = reducer.n_features_in_
    offset = reducer.transform(np.zeros((1, width)))
    constants = {
        "projection": reducer.transform(np.eye(width)) - offset,
        "offset": offset,
        "supports": np.vstack([svm.support_vectors_ for svm in svms]),
        "falloff": -_GAMMA,
        "duals": block_diag(*(svm.dual_coef_.T for svm in svms)),
        "intercepts": np.concatenate([svm.intercept_ for svm in svms]),
        "ratio_columns": np.eye(width, width - SCENE_FEATURES),
    }
    front = onnx.parser.parse_graph(f"""
        front (float[1, {width}] features) => (float[1, {forest.n_features_in_}] X) {{
            reduced = Gemm(features, projection, offset)
            gaps = Sub(supports, reduced)
            distances = ReduceSumSquare <axes = [1]> (gaps)
            exponents = Mul(distances, falloff)
            kernels = Exp(exponents)
            scores = Gemm <transA = 1> (kernels, duals, intercepts)
            ratios = MatMul(features, ratio_columns)
            X = Concat <axis = 1> (ratios, scores)
        }}""")
    for name, values in constants.items():
        front.initializer.append(onnx.numpy_helper.from_array(np.array(values, np.float32), name))
    example = np.zeros((1, forest.n_features_in_), np.float32)
    trees = to_onnx(forest, example, options={"zipmap": False}, target_opset=_OPSET).graph
    graph = onnx.compose.merge_graphs(front, trees, [("X", "X")])
    opsets = [onnx.helper.make_opsetid("", _OPSET), onnx.helper.make_opsetid("ai.onnx.ml", 1)]
    onnx.save(onnx.helper.make_model_gen_version(graph, opset_imports=opsets), target)
