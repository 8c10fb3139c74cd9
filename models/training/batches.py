"""Turns composed pictures into batches of tensors."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from core.vision.detector import STRIDE_PX
from models.classes import CLASSES
from models.data.composer import Composer
from models.training.settings import Settings

# Of the usual side; every batch has about as many pixels. Trained at one size, a network takes
# its bearings from the picture's edges, and fails on larger pictures.
_SIDE_SHARES = (1, 1.3, 0.8, 1.2, 1.6)


class Batch(NamedTuple):
    pictures: Tensor
    known: Tensor
    """[pictures, rows, columns, classes]: whether a cell with no box counts as background."""
    boxes: list[Tensor]
    classes: list[Tensor]


class Batches(Dataset[Batch]):
    """One epoch. Each batch has a seed of its own, so a resumed run repeats none."""

    def __init__(self, composer: Composer, settings: Settings, count: int, epoch: int) -> None:
        self._composer, self._settings, self._count, self._epoch = composer, settings, count, epoch

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Batch:
        rng = np.random.default_rng([self._epoch, index])
        # By turns and not by chance, so that no process of a shared run waits for another.
        share = _SIDE_SHARES[index % len(_SIDE_SHARES)]
        side_px = round(self._settings.side_px * share / STRIDE_PX) * STRIDE_PX
        pictures = max(round(self._settings.batch_size / share**2), 2)
        canvases = [self._composer.compose(side_px, rng) for _ in range(pictures)]
        classes = [[CLASSES.index(label) for label in c.objects.labels] for c in canvases]
        return Batch(
            torch.from_numpy(np.stack([canvas.picture for canvas in canvases])),
            torch.from_numpy(np.stack([canvas.known for canvas in canvases])),
            [torch.from_numpy(canvas.objects.boxes) for canvas in canvases],
            [torch.tensor(numbers, dtype=torch.long) for numbers in classes],
        )
