"""Pictures of an evaluation: precision against recall, and the worst misses."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from core.labels import Label
from core.video.stills import read_picture
from models.data.cache import shrink
from models.evaluation.report import Result

SHEET_ROWS, SHEET_COLUMNS = 4, 6
_SHOWN_SIDE_PX = 520  # twice a panel; whole drone photographs would fill the memory
# Matplotlib's own font cannot write a Chinese file name.
_FONT = Path(__file__).parents[2] / "resources" / "fonts" / "BeamWardenSans-Regular.otf"


def plot_precision(results: Mapping[Label, Result], target: Path) -> None:
    figure = Figure((7, 5), layout="constrained")
    axes = figure.subplots()
    for label, result in results.items():
        recall = np.linspace(0, 1, len(result.curve))
        axes.plot(recall, result.curve, label=f"{label} {result.curve.mean():.3f}")
    axes.set(xlabel="Recall", ylabel="Precision at IoU 0.5", xlim=(0, 1), ylim=(0, 1.02))
    axes.grid(alpha=0.3)
    axes.legend(title="AP50", loc="lower left")
    figure.savefig(target)


def plot_misses(results: Mapping[Label, Result], target: Path) -> None:
    """The largest misses of each label in turn: those are the least excusable."""
    ranked = [
        (rank, miss)
        for result in results.values()
        for rank, miss in enumerate(sorted(result.mistakes.misses, key=lambda m: -m.picture_share))
    ]
    worst = [miss for _, miss in sorted(ranked, key=lambda pair: pair[0])]
    figure = Figure((2.6 * SHEET_COLUMNS, 2.4 * SHEET_ROWS), layout="constrained")
    figure.suptitle(f"The worst of {len(worst)} misses")
    for place, miss in enumerate(worst[: SHEET_ROWS * SHEET_COLUMNS], start=1):
        axes = figure.add_subplot(SHEET_ROWS, SHEET_COLUMNS, place)
        left, top, right, bottom = miss.box.tolist()
        width, height = miss.example.size
        picture = shrink(read_picture(miss.example.path), _SHOWN_SIDE_PX)
        axes.imshow(picture[..., ::-1], extent=(0, width, height, 0))
        axes.add_patch(Rectangle((left, top), right - left, bottom - top, fill=False, ec="r", lw=2))
        title = f"{miss.label}: {miss.example.path.name[:24]}"
        axes.set_title(title, fontproperties=_FONT, fontsize=9, parse_math=False)
        axes.set_axis_off()
    figure.savefig(target)
