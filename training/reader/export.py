"""Writes a trained network as the files that ship: ONNX, with the encoder's weights in eight bits."""

from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from scholarkg.read.extract.marking.pairs import PAIR_TRAITS
from scholarkg.read.extract.marking.words import TRAITS
from training.reader.network import Linker, Reader, Tagger


class _Tagging(nn.Module):
    def __init__(self, tagger: Tagger) -> None:
        super().__init__()
        self.tagger = tagger

    def forward(self, states: Tensor, lines: Tensor) -> tuple[Tensor, ...]:
        states, tags, kinds, goes_on, _ = self.tagger(states, lines)
        return states, tags, kinds.softmax(1), goes_on.sigmoid()


class _Linking(nn.Module):
    def __init__(self, linker: Linker) -> None:
        super().__init__()
        self.linker = linker

    def forward(self, *given: Tensor) -> tuple[Tensor, ...]:
        return tuple(scores.sigmoid() for scores in self.linker(*given))


def export(reader: Reader, vocabulary: list[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "calibration.json").unlink(missing_ok=True)  # it was fitted to another network
    (folder / "vocabulary.txt").write_text("\n".join(vocabulary), "utf-8", newline="\n")
    window = {"pieces": _zeros(7), "traits": _zeros(7, len(TRAITS)), "firsts": _zeros(5)}
    _write(reader.encoder, window, folder / "encode.onnx")
    # Seven bits in the products, which a processor without VNNI would else overflow.
    quantize_dynamic(
        folder / "encode.onnx",
        folder / "encode.onnx",
        ["MatMul", "Gather"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        nodes_to_exclude=["/MatMul", "/places/Gather"],
    )
    states = reader.encoder(*window.values()).detach()
    _write(_Tagging(reader.tagger), {"states": states, "lines": _zeros(5)}, folder / "tag.onnx")
    pairs = {"spans": _zeros(4, 3), "openings": _zeros(2), "candidates": _zeros(2, 3)}
    given = {"states": states, **pairs, "traits": _zeros(2, 3, len(PAIR_TRAITS))}
    _write(_Linking(reader.linker), given, folder / "link.onnx")


def _write(module: nn.Module, given: dict[str, Tensor], file: Path) -> None:
    axes = {name: {axis: f"{name}{axis}" for axis in range(one.dim())} for name, one in given.items()}
    axes |= {"states": {0: "words"}} if "states" in given else {}
    torch.onnx.export(
        module.eval(),
        tuple(given.values()),
        file,
        input_names=list(given),
        dynamic_axes=axes,
        opset_version=17,
        dynamo=False,
    )


def _zeros(*shape: int) -> Tensor:
    return torch.zeros(shape, dtype=torch.int64)
