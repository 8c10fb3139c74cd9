"""A whole run in one folder: gather the data, train or resume, and keep the best epoch."""

import logging
import warnings
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

import lightning
import numpy as np
import torch
from lightning.pytorch.callbacks import EarlyStopping, ModelCheckpoint, Timer
from pydantic import ValidationError

from core.errors import InputError
from core.vision.card import Card, load_card
from core.vision.detector import FAST, THOROUGH
from models.data.cache import Cache
from models.data.composer import Composer
from models.data.corpus import gather
from models.export.fast import export_fast
from models.network.anchors import make_anchors
from models.network.detector import STRIDES_PX, Design, Network, load_network
from models.training.loaders import Loaders
from models.training.module import BEST, UNFROZEN_PRECISION, Training
from models.training.plots import plot_features
from models.training.settings import Settings

_CHECKPOINT = "last.ckpt"
_CALIBRATION_PICTURES = 100
_PATIENCE_EPOCHS = 12  # longer than the dip while the unfrozen phase is at its highest rate
_ANCHOR_SAMPLES = 300
_ORIGINS = {
    "mobilenet": ["timm/mobilenetv4_conv_small.e2400_r224_in1k (Apache-2.0): the backbone's start"],
    "paper": [],
}


def _claim_folder(folder: Path, settings: Settings) -> None:
    """Makes the run's folder, or checks that the run already in it is this one."""
    record = folder / "settings.json"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()) and Settings.model_validate_json(record.read_bytes()) == settings:
            return
        if any((folder / name).exists() for name in (_CHECKPOINT, BEST, FAST)):
            raise InputError(
                f"{folder} holds a run with other settings (see {record.name}). "
                "Repeat that command to resume it, or choose another folder."
            )
        record.write_text(settings.model_dump_json(indent=2), encoding="utf-8")
    except (FileNotFoundError, ValidationError) as error:
        raise InputError(f"{folder} holds other files. Choose a new or empty folder.") from error
    except OSError as error:
        raise InputError(f"Cannot use {folder}: {error.strerror}. Choose another.") from error


def train(
    settings: Settings, folder: Path, weights: Path, devices: int, report: Callable[[str], None]
) -> Card:
    """Trains, or resumes, and exports the best epoch. `weights` holds the shipped detectors."""
    if 0 < torch.cuda.device_count() < devices:
        raise InputError(f"This computer has fewer than {devices} GPUs. Ask for fewer devices.")
    _claim_folder(folder, settings)
    cache = Cache(folder / "cache")
    corpus = gather(settings.recipe, settings.sources, cache, weights / THOROUGH, report)
    if settings.start and (unboxed := corpus.drop_unboxed_labels()):
        report(
            f"No picture has a box for {', '.join(unboxed)}, so these are held to the shipped "
            "model's answers. To teach it what they are not, add pictures of real ones too."
        )
    composer = Composer(corpus, cache)
    loaders = Loaders(settings, corpus, cache, composer)
    with warnings.catch_warnings():
        # Lightning's advice is for programmers, and would bury the reports of bad labels.
        warnings.filterwarnings("ignore", module="lightning")
        logging.getLogger("lightning.pytorch").setLevel(logging.WARNING)
        _fit(settings, _first_network(settings, composer), loaders, folder, devices)

    network, rng = load_network(folder / BEST), np.random.default_rng(0)
    plot_features(network, loaders.whole_picture(corpus.validation[0]), folder / "features.png")
    earlier = load_card(weights / FAST) if settings.start else None
    learnt_from = settings.recipe.provenance()
    warnings.filterwarnings("ignore", "torch.tensor results")  # the anchors are meant as constants
    return export_fast(
        network,
        folder / FAST,
        calibration=[
            composer.compose(settings.side_px, rng).picture for _ in range(_CALIBRATION_PICTURES)
        ],
        validation=corpus.validation,
        provenance=(earlier.provenance if earlier else _ORIGINS[settings.backbone]) + learnt_from,
        blind_spots=(earlier.blind_spots if earlier else []) + settings.recipe.blind_spots,
        earlier_thresholds=earlier.thresholds if earlier else {},
    )


def _fit(
    settings: Settings, network: Network, loaders: Loaders, folder: Path, devices: int
) -> None:
    last = folder / _CHECKPOINT
    timer = Timer(timedelta(minutes=settings.minutes) if settings.minutes else None)
    trainer = lightning.Trainer(
        devices=devices,
        strategy="ddp_find_unused_parameters_true" if devices > 1 else "auto",
        precision="bf16-mixed" if _has_quick_bfloat16() else "32-true",
        max_epochs=settings.epochs,
        callbacks=[
            timer,
            EarlyStopping(UNFROZEN_PRECISION, mode="max", patience=_PATIENCE_EPOCHS, strict=False),
            ModelCheckpoint(folder, last.stem, enable_version_counter=False),
        ],
        logger=False,
        enable_model_summary=False,
        num_sanity_val_steps=0,
        reload_dataloaders_every_n_epochs=1,
        use_distributed_sampler=False,
    )
    trainer.fit(
        Training(network, settings, timer, folder),
        datamodule=loaders,
        ckpt_path=last if last.exists() else None,
    )
    if not trainer.is_global_zero:
        raise SystemExit  # the first process alone goes on to export


def _has_quick_bfloat16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def _first_network(settings: Settings, composer: Composer) -> Network:
    if settings.start:
        return load_network(settings.start)
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    count = _ANCHOR_SAMPLES if settings.anchors == "clustered" else 1
    boxes = np.concatenate(
        [composer.compose(settings.side_px, rng).objects.boxes for _ in range(count)]
    )
    strides = STRIDES_PX[settings.backbone]
    anchors = make_anchors(settings.anchors, strides, boxes[:, 2:] - boxes[:, :2])
    try:
        return Network(Design(backbone=settings.backbone, anchors=anchors), pretrained=True)
    except OSError as error:
        raise InputError(
            "Cannot download the backbone from the Hugging Face hub. Connect to the internet once."
        ) from error
