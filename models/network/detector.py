"""A backbone, the neck and a YOLO head, and the file that keeps them."""

import math
from pathlib import Path
from typing import Literal, NamedTuple

import torch
from pydantic import BaseModel
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import Tensor, nn

from core.errors import InputError
from models.classes import CLASSES
from models.network.backbones import csp_darknet_tiny, mobilenet
from models.network.layers import PathAggregation, convolution

STRIDES_PX = {"mobilenet": (8, 16, 32), "paper": (16, 32)}
_FIELDS = 5 + len(CLASSES)  # four edges, objectness, classes
_IMAGENET_MEAN_BGR = (103.5, 116.3, 123.7)
_IMAGENET_SPREAD = 57.6
_FIRST_SCORE = 0.07  # of objectness and class alike, so that background does not swamp early steps


class Design(BaseModel):
    version: Literal[1] = 1
    backbone: Literal["mobilenet", "paper"]
    anchors: list[list[tuple[float, float]]]
    """For each scale, finest first, its anchors' widths and heights in pixels."""


class Prediction(NamedTuple):
    boxes: Tensor
    """[pictures, N, 4] as x1, y1, x2, y2, with one row for each anchor of each cell."""
    scores: Tensor
    """[pictures, N, classes]"""
    centres: Tensor
    """[N, 2]: the middle of each row's cell."""


class Network(nn.Module):
    mean: Tensor

    def __init__(self, design: Design, pretrained: bool = False) -> None:
        super().__init__()
        self.design = design
        parts = csp_darknet_tiny() if design.backbone == "paper" else mobilenet(pretrained)
        self.stem, self.stages = parts.stem, nn.ModuleList(parts.stages)
        self.neck = PathAggregation(parts.channels, parts.neck_widths, parts.activation)
        self.heads = nn.ModuleList(
            nn.Sequential(
                convolution(width, width, 3, parts.activation), _output(width, len(sizes))
            )
            for width, sizes in zip(parts.neck_widths, design.anchors, strict=True)
        )
        self.register_buffer("mean", torch.tensor(_IMAGENET_MEAN_BGR), persistent=False)

    def forward(self, pictures: Tensor) -> Prediction:
        """`pictures` is uint8 [count, height, width, 3] in BGR order."""
        levels = self.features(pictures)
        return self._decode([head(level) for head, level in zip(self.heads, levels, strict=True)])

    def features(self, pictures: Tensor) -> list[Tensor]:
        """The neck's feature maps, finest first."""
        scaled = (pictures.float() - self.mean) / _IMAGENET_SPREAD
        levels = [self.stem(scaled.permute(0, 3, 1, 2))]
        for stage in self.stages:
            levels.append(stage(levels[-1]))
        return list(self.neck(levels[1:]))

    def _decode(self, outputs: list[Tensor]) -> Prediction:
        rows, centres, reaches = [], [], []
        strides = STRIDES_PX[self.design.backbone]
        for output, stride, sizes in zip(outputs, strides, self.design.anchors, strict=True):
            count, _, height, width = output.shape
            rows.append(output.float().permute(0, 2, 3, 1).reshape(count, -1, _FIELDS))
            ys, xs = (torch.arange(side, device=output.device) for side in (height, width))
            cells = torch.stack(torch.meshgrid(ys, xs, indexing="ij")[::-1], -1).reshape(-1, 1, 2)
            # Adding zeros repeats each cell for every anchor without fixing the exported size.
            halves = torch.tensor(sizes, device=output.device) / 2
            centres.append(((cells + 0.5) * stride + 0 * halves).reshape(-1, 2))
            reaches.append((0 * cells + halves).reshape(-1, 2))
        raw, centre, reach = torch.cat(rows, 1), torch.cat(centres), torch.cat(reaches)
        # Each edge is measured from the cell, so any cell on a long object can describe all of it.
        edges = (2 * raw[..., :4].sigmoid()) ** 2
        boxes = torch.cat([centre - edges[..., :2] * reach, centre + edges[..., 2:] * reach], -1)
        return Prediction(boxes, raw[..., 4:5].sigmoid() * raw[..., 5:].sigmoid(), centre)


def _output(width: int, anchors: int) -> nn.Conv2d:
    layer = nn.Conv2d(width, anchors * _FIELDS, 1)
    first = [0.0] * 4 + [math.log(_FIRST_SCORE / (1 - _FIRST_SCORE))] * (_FIELDS - 4)
    layer.bias = nn.Parameter(torch.tensor(first * anchors))
    return layer


def save_network(network: Network, path: Path) -> None:
    """In half precision, which costs far less accuracy than int8 does afterwards."""
    weights = {
        name: (value.half() if value.ndim > 1 else value).contiguous()
        for name, value in network.state_dict().items()
    }
    partial = path.with_suffix(".partial")  # a kill must not cost the best epoch so far
    partial.write_bytes(save(weights, {"design": network.design.model_dump_json()}))
    partial.replace(path)


def load_network(path: Path) -> Network:
    try:
        with safe_open(path, "pt") as file:
            network = Network(Design.model_validate_json(file.metadata()["design"]))
        network.load_state_dict(load_file(path))
    except (OSError, SafetensorError, LookupError, TypeError, ValueError, RuntimeError) as error:
        raise InputError(
            f"Cannot read a network from {path}. Give a .safetensors file that training wrote."
        ) from error
    return network.eval()
