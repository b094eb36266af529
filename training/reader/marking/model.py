"""The trained network, as `training.reader` wrote it."""

from collections.abc import Sequence
from pathlib import Path

from onnxruntime import InferenceSession, SessionOptions
from tokenizers import Tokenizer

from training.reader.marking.pairs import Pairs
from training.reader.marking.spans import Scores
from training.reader.marking.windows import Numbers, Window
from training.reader.marking.words import splitter


class Model:
    def __init__(self, folder: Path) -> None:
        options = SessionOptions()
        options.intra_op_num_threads = 1
        self._encode, self._tag, self._link = (
            InferenceSession(folder / f"{name}.onnx", options, ["CPUExecutionProvider"])
            for name in ("encode", "tag", "link")
        )
        self.split = splitter(Tokenizer.from_str((folder / "vocabulary.json").read_text("utf-8")))

    def encode(self, window: Window) -> Scores:
        """A state for each of the window's own words."""
        states: Scores = self._encode.run(None, window._asdict())[0]
        return states

    def tag(self, states: Scores, lines: Numbers) -> Sequence[Scores]:
        """For each word, a state that knows the whole page, and the scores of its tags.

        Then, supposing that a span begins there: the kind of entry that it opens, and whether it goes on
        with an interrupted field.
        """
        return list(self._tag.run(None, {"states": states, "lines": lines}))

    def link(self, states: Scores, pairs: Pairs) -> Sequence[Scores]:
        """For each opening, the probability that each candidate is its field, and that of each choice."""
        return list(self._link.run(None, {"states": states, **pairs._asdict()}))
