"""The training and validation steps."""

from copy import deepcopy
from pathlib import Path
from statistics import fmean
from typing import Any

import lightning
import numpy as np
import torch
from lightning.pytorch.callbacks import Timer
from torch import Tensor
from torchvision.ops import batched_nms

from core.video.stills import Picture
from core.vision.detections import Detections
from models.classes import CLASSES
from models.data.example import Example
from models.evaluation.precision import average_precisions
from models.network.detector import Network, save_network
from models.training.batches import Batch
from models.training.loss import detection_loss
from models.training.optimiser import Muon, suits_muon
from models.training.plots import Epoch, plot_history
from models.training.settings import Settings

BEST = "best.safetensors"
UNFROZEN_PRECISION = "unfrozen mAP50"
"""What early stopping watches. A plateau while the backbone is frozen must not end the run."""
_BACKBONE_RATE_SHARE = 0.25  # it has more to lose than the neck has
_WEIGHT_DECAY = 0.05
_AVERAGED_STEPS = 300
_MOST_CANDIDATES, _SUPPRESSION_IOU = 300, 0.5


class Training(lightning.LightningModule):
    def __init__(self, network: Network, settings: Settings, timer: Timer, folder: Path) -> None:
        super().__init__()
        self.network = network.to(memory_format=torch.channels_last)
        self.average = deepcopy(self.network).requires_grad_(False).eval()
        """A moving average of the weights: what is validated and kept."""
        self.earlier = deepcopy(self.average) if settings.start else None
        self.history: list[Epoch] = []
        self._settings, self._timer, self._folder = settings, timer, folder
        self._losses: list[float] = []
        self._answers: list[tuple[Example, Detections]] = []

    def configure_optimizers(self) -> Muon:
        neck = [*self.network.neck.parameters(), *self.network.heads.parameters()]
        backbone = [*self.network.stem.parameters(), *self.network.stages.parameters()]
        backbone_share = _BACKBONE_RATE_SHARE if self._settings.frozen_share else 1
        groups = [
            {
                "params": [weight for weight in weights if suits_muon(weight) == muon],
                "muon": muon,
                "share": share,
                "weight_decay": _WEIGHT_DECAY * muon,
            }
            for weights, share in ((neck, 1), (backbone, backbone_share))
            for muon in (True, False)
        ]
        return Muon(groups, bfloat16=self.trainer.precision == "bf16-mixed")

    def on_train_batch_start(self, batch: Batch, batch_idx: int) -> None:
        progress = self._progress(batch_idx)
        for group in self.trainer.optimizers[0].param_groups:
            group["lr"] = self._settings.rate_at(progress) * group["share"]
        # A trained stem stays frozen: edges need no relearning, and cost the most to train.
        frozen_share = self._settings.frozen_share
        self.network.stem.requires_grad_(not frozen_share)
        self.network.stages.requires_grad_(progress >= frozen_share)
        # One utility's few pictures would skew the statistics that every class relies on.
        self.network.train(self.earlier is None)
        self.network.stem.train(not frozen_share)

    def _progress(self, batch: int) -> float:
        epochs = self.current_epoch + batch / self.trainer.num_training_batches
        progress = epochs / self._settings.epochs
        if self._settings.minutes:
            progress = max(progress, self._timer.time_elapsed() / 60 / self._settings.minutes)
        return self.trainer.strategy.broadcast(progress)

    def training_step(self, batch: Batch) -> Tensor:
        earlier_scores = self.earlier.eval()(batch.pictures).scores if self.earlier else None
        prediction = self.network(batch.pictures)
        with torch.autocast(self.device.type, enabled=False):
            loss = detection_loss(prediction, batch, self._settings.giou, earlier_scores)
        self._losses.append(loss.item())
        self.log("loss", fmean(self._losses[-50:]), prog_bar=True)
        return loss

    def on_train_batch_end(self, *_: Any) -> None:
        share = max(1 / _AVERAGED_STEPS, 10 / (10 + self.global_step))
        pairs = zip(
            self.average.state_dict().values(), self.network.state_dict().values(), strict=True
        )
        for average, latest in pairs:
            if average.is_floating_point():
                average.lerp_(latest, share)

    def transfer_batch_to_device(
        self, batch: Any, device: torch.device, dataloader_idx: int
    ) -> Any:
        if not self.trainer.training:
            return batch
        return super().transfer_batch_to_device(batch, device, dataloader_idx)

    def validation_step(self, view: tuple[Example, Picture]) -> None:
        example, picture = view
        boxes, scores, _ = self.average(torch.tensor(picture, device=self.device)[None])
        best, places = scores[0].flatten().topk(min(_MOST_CANDIDATES, scores.numel()))
        boxes, classes = boxes[0, places // len(CLASSES)], places % len(CLASSES)
        kept = batched_nms(boxes, best, classes, _SUPPRESSION_IOU)
        scale = np.divide(example.size, picture.shape[1::-1])
        corners = (boxes[kept].numpy(force=True) * np.tile(scale, 2)).clip(0, example.size * 2)
        labels = [CLASSES[number] for number in classes[kept].tolist()]
        self._answers.append((example, Detections(corners, best[kept].tolist(), labels)))

    def on_validation_epoch_end(self) -> None:
        precisions = average_precisions(*zip(*self._answers, strict=True))
        epoch = Epoch(
            pictures=self.global_step * self._settings.batch_size * self.trainer.world_size,
            loss=fmean(self._losses),
            precisions=precisions,
        )
        self._answers, self._losses = [], []
        self.log("mAP50", epoch.mean_precision, prog_bar=True, sync_dist=True)
        if next(self.network.stages.parameters()).requires_grad:
            self.log(UNFROZEN_PRECISION, epoch.mean_precision, sync_dist=True)
        is_best = all(epoch.mean_precision >= other.mean_precision for other in self.history)
        self.history.append(epoch)
        if self.trainer.is_global_zero:
            if is_best:
                save_network(self.average, self._folder / BEST)
            plot_history(self.history, self._folder)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint["history"] = [epoch.model_dump(mode="json") for epoch in self.history]

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        self.history = [Epoch.model_validate(epoch) for epoch in checkpoint["history"]]
