"""Keeps copies of one picture on one side of a split, or validation would only measure memory."""

import random
from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np

from core.errors import InputError
from core.video.stills import Picture
from models.data.cache import Cache
from models.data.example import Example

VALIDATION_SHARE = 0.1  # Wu Jun et al. split 9:1
_THUMBNAIL_PX = 16
_SAME_CORRELATION = 0.95  # rescaled, relit or recompressed copies score above it


def near_duplicate_groups(examples: Sequence[Example], cache: Cache) -> list[int]:
    """A number for each example, shared by those that look alike or are known to be copies."""
    thumbnails = np.stack([_thumbnail(cache.picture(example.path)) for example in examples])
    flat = thumbnails.reshape(len(examples), -1)
    first_of_group: dict[str, int] = {}
    groups = np.arange(len(examples))
    for row, example in enumerate(examples):
        views = np.stack([flat[row], thumbnails[row, :, ::-1].ravel()], 1)  # mirrored too
        alike = np.flatnonzero((flat[:row] @ views).max(axis=1) > _SAME_CORRELATION)
        copies = np.append(alike, first_of_group.setdefault(example.group, row))
        groups[np.isin(groups, groups[copies])] = row
    return list(groups.tolist())


def split(examples: Sequence[Example], cache: Cache) -> tuple[list[Example], list[Example]]:
    """The examples to train on, and the whole groups held out to validate on."""
    groups = near_duplicate_groups(examples, cache)
    sizes = Counter(groups)
    if len(sizes) < 2:
        raise InputError(
            f"The pictures in {examples[0].path.parent} all look alike, so none can be held out "
            "to check the result. Add pictures of other scenes."
        )
    # Counted in pictures, not groups: one video's frames may be most of the set.
    room, held = max(round(len(examples) * VALIDATION_SHARE), min(sizes.values())), set()
    for group in random.Random(0).sample(list(sizes), len(sizes)):
        if sizes[group] <= room:
            held.add(group)
            room -= sizes[group]
    pairs = list(zip(examples, groups, strict=True))
    return (
        [example for example, group in pairs if group not in held],
        [example for example, group in pairs if group in held],
    )


def _thumbnail(picture: Picture) -> np.ndarray:
    small = cv2.resize(picture, (_THUMBNAIL_PX,) * 2, interpolation=cv2.INTER_AREA).mean(axis=2)
    centred = (small - small.mean()).astype(np.float32)
    return np.asarray(centred / max(np.linalg.norm(centred), 1e-6))
