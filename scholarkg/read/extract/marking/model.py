"""The trained network, as `training.reader` wrote it."""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from multiprocessing import parent_process
from pathlib import Path

import numpy as np

from scholarkg.base.machine import cores
from scholarkg.read.extract.marking.pairs import Pairs
from scholarkg.read.extract.marking.pieces import splitter
from scholarkg.read.extract.marking.spans import Scores
from scholarkg.read.extract.marking.windows import Numbers, Window

_MOST_THREADS = 8


class Model:
    def __init__(self, folder: Path) -> None:
        # ONNX Runtime reports to its maker unless this is set before it is loaded.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # so that no sum depends on the number of cores
        self._encode, self._tag, self._link = (
            onnxruntime.InferenceSession(folder / f"{name}.onnx", options, ["CPUExecutionProvider"])
            for name in ("encode", "tag", "link")
        )
        self.split = splitter((folder / "vocabulary.txt").read_text("utf-8").split("\n"))

    def encode(self, windows: Iterable[Window]) -> Scores:
        """A state for each of the windows' own words. A worker process has one core to itself."""
        with ThreadPoolExecutor(1 if parent_process() else min(cores(), _MOST_THREADS)) as pool:
            return np.concatenate(
                list(pool.map(lambda one: self._encode.run(None, one._asdict())[0], windows))
            )

    def tag(self, states: Scores, lines: Numbers) -> Sequence[Scores]:
        """For each word, a state that knows the whole page, and the scores of its tags.

        Then, supposing that a span begins there: the kind of entry that it opens, and whether it goes on
        with an interrupted field.
        """
        return list(self._tag.run(None, {"states": states, "lines": lines}))

    def link(self, states: Scores, pairs: Pairs) -> Sequence[Scores]:
        """For each opening, the probability that each candidate is its field, and that of each choice."""
        return list(self._link.run(None, {"states": states, **pairs._asdict()}))


model_in = cache(Model)
