"""One way to open an ONNX model, so that every model shares the processor politely."""

import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime as ort
from numpy.typing import NDArray

from core.errors import InputError
from core.vision.card import ModelCard, load_card_as
from core.vision.spare_time import SpareTime

_PROVIDERS_BEST_FIRST = ("CUDAExecutionProvider", "DmlExecutionProvider", "CPUExecutionProvider")
_spare_time: SpareTime | None = None


def run_models_in_spare_time() -> None:
    """From now on, for every model in this process."""
    global _spare_time
    _spare_time = SpareTime() if sys.platform == "linux" else None


def insist_on_time() -> None:
    if _spare_time:
        _spare_time.insist()


def run_session(session: ort.InferenceSession, inputs: Mapping[str, NDArray[Any]]) -> list[Any]:
    work = partial(session.run, None, inputs)
    return list(_spare_time.run(work) if _spare_time else work())


def open_session(model_path: Path, threads: int = 1) -> ort.InferenceSession:
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4  # failures arrive as exceptions
    # A spinning thread would take the core that another camera needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Both of these keep memory for every input size ever seen, and crops change size all day.
    options.enable_mem_pattern = False
    options.enable_cpu_mem_arena = False
    providers = [name for name in _PROVIDERS_BEST_FIRST if name in ort.get_available_providers()]
    try:
        return ort.InferenceSession(model_path, options, providers=providers)
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise InputError(
            f"{model_path} is not an ONNX model that can run here ({error}). Export it again."
        ) from error


class CheckedModel:
    """A model that matches its card, and whose answers are finite numbers."""

    def __init__(self, model_path: Path, threads: int = 1) -> None:
        self.card = load_card_as(ModelCard, model_path)
        self._session = open_session(model_path, threads)

    def run(self, **inputs: NDArray[Any]) -> list[NDArray[np.float32]]:
        outputs: list[NDArray[np.float32]] = run_session(self._session, inputs)
        if not all(np.isfinite(output).all() for output in outputs):
            raise ValueError("The model's answer holds values that are not finite numbers")
        return outputs
