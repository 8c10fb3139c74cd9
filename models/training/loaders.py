"""Hands Lightning each epoch's batches and the held-out pictures."""

import math
import os
from typing import Any

import lightning
from torch.utils.data import DataLoader

from core.video.stills import Picture, resize
from core.vision.detector import STRIDE_PX
from models.data.cache import Cache
from models.data.composer import Composer
from models.data.corpus import Corpus
from models.data.example import Example
from models.export.fast import WHOLE_PICTURE
from models.training.batches import Batches
from models.training.settings import Settings


class Loaders(lightning.LightningDataModule):
    trainer: lightning.Trainer

    def __init__(
        self, settings: Settings, corpus: Corpus, cache: Cache, composer: Composer
    ) -> None:
        super().__init__()
        self._settings, self._corpus, self._cache = settings, corpus, cache
        self._composer = composer

    def train_dataloader(self) -> DataLoader[Any]:
        size, ranks = self._settings.batch_size, self.trainer.world_size
        pictures = self._settings.epoch_pictures or len(self._corpus.training)
        turn = self.trainer.current_epoch * ranks + self.trainer.global_rank
        batches = Batches(self._composer, self._settings, max(pictures // (size * ranks), 1), turn)
        # On a CPU the network needs every core; a GPU needs them all to keep it fed.
        on_cpu = self.trainer.strategy.root_device.type == "cpu"
        workers = 0 if on_cpu else min((os.cpu_count() or 1) // ranks, 8)
        return DataLoader(batches, batch_size=None, num_workers=workers)

    def val_dataloader(self) -> DataLoader[Any]:
        def with_picture(example: Any) -> tuple[Example, Picture]:
            return example, self.whole_picture(example)

        examples: Any = self._corpus.validation
        return DataLoader(examples, batch_size=None, collate_fn=with_picture)

    def whole_picture(self, example: Example) -> Picture:
        """At the size that the exported model's card gives it."""
        scale = math.sqrt(math.prod(WHOLE_PICTURE) / math.prod(example.size))
        width, height = (max(round(side * scale / STRIDE_PX), 1) for side in example.size)
        return resize(self._cache.picture(example.path), (width * STRIDE_PX, height * STRIDE_PX))
