"""The training loop."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from multiprocessing import get_context
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scholarkg.read.extract.marking.spans import TAGS
from scholarkg.read.extract.marking.windows import ENDS
from scholarkg.read.extract.marking.words import FIRST_VALUES, TRAITS
from training.reader.lessons import Lesson, MarkedPage
from training.reader.network import Reader
from training.reader.swaps import Swaps

_PARTS_IN_A_STEP = 4
_ENCODER_RATE, _NEW_RATE = 1.5e-4, 1e-3
_WARMING = 0.03  # of all steps
_MASK, _HIDDEN_PIECES = 103, 0.06
_RESTING_LAYERS, _RESTING_STEPS = 6, 0.6  # the lower layers change little, and this saves a fifth
_PLAIN_PAGES = 0.15
_LOOKS = ("bold", "italic", "underline", "sup", "link", "heading", "closes", "opens")


def fit(reader: Reader, pages: Sequence[MarkedPage], epochs: int, workers: int) -> Iterator[str]:
    """Yields a line about the first worker's share of each epoch.

    Each worker has one core, and all update the same weights without waiting. That is a third faster than
    threads, but two runs differ a little.
    """
    reader.share_memory()
    random = Random(0)
    parts = [[(page, rows) for page in pages for rows in page.parts(random)] for _ in range(epochs)]
    for of_epoch in parts:
        random.shuffle(of_epoch)
    swaps = Swaps()
    for page in pages:
        swaps.add(page.words, page.sorts)
    own, *shares = (_fitting(reader, [one[n::workers] for one in parts], swaps, n) for n in range(workers))
    others = [get_context("fork").Process(target=list, args=(share,), daemon=True) for share in shares]
    for other in others:
        other.start()
    yield from own
    for other in others:
        other.join()
        if other.exitcode:
            raise RuntimeError("a worker failed")


def _fitting(
    reader: Reader, parts: list[list[tuple[MarkedPage, list[int]]]], swaps: Swaps, seed: int
) -> Iterator[str]:
    random = Random(seed)
    torch.manual_seed(seed)
    steps = sum(-(-len(of_epoch) // _PARTS_IN_A_STEP) for of_epoch in parts)
    old = [*reader.encoder.layers.parameters(), *reader.encoder.norm.parameters()]
    groups = [
        {"params": old, "lr": _ENCODER_RATE},
        {"params": [reader.encoder.traits.weight, reader.encoder.borrowed.weight], "lr": _NEW_RATE},
        {"params": [*reader.tagger.parameters(), *reader.linker.parameters()], "lr": _NEW_RATE},
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / max(_WARMING * steps, 40), 1, 1.15 * (1 - step / steps))
    )
    for epoch, of_epoch in enumerate(parts, 1):
        reader.train()
        totals, pieces, began = Counter[str](), 0, time.monotonic()
        for at in range(0, len(of_epoch), _PARTS_IN_A_STEP):
            lessons = [
                page.lesson(rows, random, swaps) for page, rows in of_epoch[at : at + _PARTS_IN_A_STEP]
            ]
            losses = [loss for pair in _encoded(reader, lessons, random) for loss in _losses(reader, *pair)]
            (torch.stack([loss for _, loss in losses]).sum() / 1000).backward()
            torch.nn.utils.clip_grad_norm_(reader.parameters(), 1.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
            pieces += sum(len(window.pieces) for lesson in lessons for window in lesson.windows)
            for name, loss in losses:
                totals[name] += loss.item()
        means = ", ".join(f"{name} {1000 * total / pieces:.1f}" for name, total in totals.items())
        yield f"epoch {epoch}: {pieces} pieces in {time.monotonic() - began:.0f} s; losses: {means}"


def _encoded(reader: Reader, lessons: list[Lesson], random: Random) -> Iterator[tuple[Lesson, Tensor]]:
    windows = [window for lesson in lessons for window in lesson.windows]
    lengths = [len(window.pieces) for window in windows]
    pieces = torch.from_numpy(np.concatenate([window.pieces for window in windows]))
    pieces[(torch.rand(len(pieces)) < _HIDDEN_PIECES) & ~torch.isin(pieces, torch.tensor(ENDS))] = _MASK
    traits = torch.cat([_traits(lesson, random.random() < _PLAIN_PAGES) for lesson in lessons])
    firsts = np.concatenate(
        [w.firsts + at for w, at in zip(windows, [0, *accumulate(lengths)], strict=False)]
    )
    # The products are compiled for each length, so there are few lengths.
    filler = -len(pieces) % 32
    pieces, traits = functional.pad(pieces, (0, filler)), functional.pad(traits, (0, 0, 0, filler))
    resting = _RESTING_LAYERS * (random.random() < _RESTING_STEPS)
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported()):
        states = reader.encoder(
            pieces, traits, torch.from_numpy(firsts), lengths + [filler] * bool(filler), resting
        )
    return zip(lessons, states.float().split([len(lesson.lines) for lesson in lessons]), strict=True)


def _traits(lesson: Lesson, is_plain: bool) -> Tensor:
    """A page that is pasted as plain text loses its looks."""
    traits = torch.from_numpy(np.concatenate([window.traits for window in lesson.windows]))
    for column, (name, first) in enumerate(zip(TRAITS, FIRST_VALUES, strict=False)):
        if is_plain and name in _LOOKS:
            traits[:, column] = first
    return traits


def _losses(reader: Reader, lesson: Lesson, states: Tensor) -> Iterator[tuple[str, Tensor]]:
    states, tags, kinds, goes_on, line_kinds = reader.tagger(states, torch.from_numpy(lesson.lines))
    wanted = torch.from_numpy(lesson.tags) + torch.tensor([0, *accumulate(TAGS[:-1])])
    weights = torch.from_numpy(lesson.weights)
    yield "tags", -(tags.gather(1, wanted) * weights).sum()
    yield "lines", 0.5 * _surprise(line_kinds, torch.from_numpy(lesson.line_kinds))
    firsts, opened, is_more = torch.from_numpy(lesson.spans).unbind(1)
    yield "kinds", functional.cross_entropy(kinds[firsts], opened, reduction="sum")
    yield "kinds", _surprise(goes_on[firsts], is_more.float())
    if lesson.pairs:
        _, openings, candidates, _ = given = list(map(torch.from_numpy, lesson.pairs))
        links, choices = reader.linker(states, *given)
        is_other = candidates != openings[:, None]
        yield "links", _surprise(links[is_other], torch.from_numpy(lesson.links)[is_other])
        chosen = torch.from_numpy(lesson.choices)
        yield "choices", _surprise(choices[chosen >= 0], chosen[chosen >= 0])


def _surprise(scores: Tensor, wanted: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(scores, wanted, reduction="sum")
