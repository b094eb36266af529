"""Counts in which kinds of text each word is used."""

import re
from collections import Counter
from math import log
from pathlib import Path
from random import Random

from scholarkg.language.text import fold
from scholarkg.read.extract.tagging.lexicon import KINDS, MODELS
from training.grammar import Grammar
from training.public import PublicData

_POOLS = {
    "person": ("given", "family", "cited-authors"),
    "title": ("cited-title",),
    "venue": ("cited-venue", "listed-journal", "short-journal", "cs-venue", "cs-acronym"),
    "org": ("ror-education", "ror-company", "ror-funder", "ror-other", "cited-publisher"),
    "place": ("ror-city",),
}
# Generated text adds today's words, which bibliographies of older works lack.
_RULES = {
    "person": "name",
    "title": "modern-title",
    "venue": "known-venue",
    "org": "known-org",
    "place": "place",
}
_GENERATED = 6000
_FLOOR = 2e-6  # the frequency of a word that was never seen
_WORD = re.compile(r"[a-z]{2,}")


def write_lexicon(data: PublicData, grammar: Grammar, dictionary: Path, random: Random) -> None:
    common = {word for word in dictionary.read_text(encoding="utf-8").split() if _WORD.fullmatch(word)}
    counts = []
    for kind in KINDS:
        texts = [text for pool in _POOLS[kind] for text in data.pools[pool]]
        texts += [grammar.make(_RULES[kind], random) for _ in range(_GENERATED)]
        counts.append(Counter(word for text in texts for word in _WORD.findall(fold(text))))
    totals = [count.total() for count in counts]
    seen = sum(counts, Counter[str]())
    kept = {word for word, times in seen.items() if times > 1} | set(counts[0]) | set(counts[-1])
    entries = []
    for word in sorted(kept | {word for word in common if len(word) < 11}):
        levels = [log(count[word] / total / _FLOOR + 1) for count, total in zip(counts, totals, strict=True)]
        excess = max(0.0, max(levels) - 6)
        digits = "".join(str(max(0, round(1.5 * (level - excess)))) for level in levels)
        if word not in kept:
            digits = "02000"  # any other English word is likeliest in a title
        entries.append(f"{word} {digits}{'e' if word in common else '-'}\n")
    (MODELS / "lexicon.txt").write_text("".join(entries), encoding="ascii")
