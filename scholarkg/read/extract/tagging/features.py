"""What a tagger sees of each word: the word, its neighbours, its phrase, its clause and its line."""

import re
import unicodedata
from bisect import bisect, bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.tagging.lexicon import KINDS, Word, describe
from scholarkg.read.extract.tagging.tokens import Token

_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("–—‐‑−―~", "-")
    | dict.fromkeys("“”„«»`《》「」‘’'", '"')
    | dict.fromkeys("·•∙◦｜", "|")
    | dict.fromkeys("†‡∗⋆#§✉^", "*")
    | dict(zip("，、。：；（）【】{}\t!", ",,.:;()[][]T.", strict=True))
)
_ENDS_PHRASE = lazy(r'[,.;:()\[\]"|T?E@/]|-_|_-')
_ENDS_CLAUSE = lazy(r'[.\[\]"|T?E]')
_QUOTED = lazy(
    r"[“„«「《][^“”„«»「」《》]{1,300}[”“»」》]|(?<!\w)[\"”][^\"”]{1,300}[\"”]|(?<!\w)‘[^‘]{1,300}?’(?!\w)"
)
_BRACKETED = lazy(r"[(\[（][^()\[\]（）]{1,200}[)\]）]")
_JOINING_WORDS = frozenset({"at", "with", "by", "from", "under", "as"})
_OF_SENTENCES = frozenset({"self", "verb", "owner"})
_VERB_ENDING = lazy(r"ed$|ing$|s$")
_REACH = 300  # characters in the longest quotation
_NO_SCORES = (0,) * len(KINDS)
_EDGE = Word("", "edge", "", "", _NO_SCORES, False)
_LENGTHS = (2, 3, 4, 6, 9, 14, 22, 40)

Describe = Callable[[str], Word]


def list_features(
    lines: Sequence[Line], tokens: Sequence[list[Token]], owner: frozenset[str], lookup: Describe = describe
) -> list[list[str]]:
    """The features of every token of these lines. `owner` holds the folded words of the owner's name."""
    views = [_LineView(line, row, owner, lookup) for line, row in zip(lines, tokens, strict=True) if row]
    features: list[list[str]] = []
    for index, view in enumerate(views):
        before = views[index - 1].outline if index else "none"
        after = views[index + 1].outline if index + 1 < len(views) else "none"
        features += view.features([f"line-1={before}", f"line+1={after}"])
    return features


class _LineView:
    def __init__(self, line: Line, tokens: list[Token], owner: frozenset[str], lookup: Describe) -> None:
        self.text, self.tokens = line.text, tokens
        self.words = [lookup(t.text) if t.kind == "word" else _whole_word(t) for t in tokens]
        self.is_owner = [word.form in owner for word in self.words]
        borders = [0, *(edge for token in tokens for edge in (token.start, token.end)), len(line.text)]
        self.marks = [_marks(line.text[a:b]) for a, b in zip(borders[::2], borders[1::2], strict=True)]
        self.marks[0] = "^" + self.marks[0].strip("_")
        self.marks[-1] = self.marks[-1].strip("_") + "$"
        self.start = (
            "heading" if line.heading else "bullet" if line.bullet else "gap" if line.gap else "break"
        )
        self.outline, self.cues = self._summarise(0, len(tokens))

    def features(self, neighbours: list[str]) -> list[list[str]]:
        rows = self._word_features()
        phrase_starts, clause_starts = self._borders()
        self._add_runs(rows, "phrase", phrase_starts)
        self._add_runs(rows, "clause", clause_starts)
        self._add_enclosures(rows)
        shared = [f"line={self.outline}", f"line-end={self.marks[-1]} {self.outline[-5:]}"]
        shared += [f"line-says={cue}" for cue in self.cues if cue in _OF_SENTENCES]
        if self.words[0].usage.endswith("e") and (ending := _VERB_ENDING.search(self.words[0].form)):
            shared.append(f"line-opens={ending[0]} {self.outline[-5:]}")
        rows[0] += [f"start={self.start}", *neighbours, *(f"line-has={cue}" for cue in self.cues)]
        for row in rows:
            row += shared
        return rows

    def _word_features(self) -> list[list[str]]:
        words = [_EDGE, _EDGE, *self.words, _EDGE, _EDGE]
        marks, tokens = self.marks, self.tokens
        rows = []
        lead = ""  # the last lower-case word, as "advised" in "advised by Prof. Ada Byron"
        for index, token in enumerate(tokens):
            far, before, word, after, beyond = words[index : index + 5]
            row = [
                *_own_features(word),
                f"mark={marks[index]}",
                f"mark+1={marks[index + 1]}",
                f"join={before.shape}{marks[index]}{word.shape}",
                f"word-1={before.form}",
                f"word+1={after.form}",
                f"next={marks[index + 1]}{after.cue or after.shape}",
                f"usage+1={after.usage}",
                f"lead={lead}",
            ]
            if before.cue:
                row += [f"cue-1={before.cue}{marks[index]}", f"words-2={far.form} {before.form}"]
            if after.cue:
                row.append(f"cue+2={after.cue} {beyond.cue or beyond.usage}")
            style_before = tokens[index - 1].style if index else ""
            if token.style or style_before:
                row.append(f"style={token.style}" if token.style == style_before else "style-change")
                row.append(f"in={token.style[:1]}")
            if self.is_owner[index]:
                row.append("owner")
            if word.shape == "a" and "function" not in word.cue:
                lead = word.form
            rows.append(row)
        return rows

    def _add_enclosures(self, rows: list[list[str]]) -> None:
        """Quotation marks and brackets bind words that the punctuation inside them would part."""
        starts = [token.start for token in self.tokens]
        for pattern in (_QUOTED, _BRACKETED):
            for found in pattern.finditer(self.text, max(0, starts[0] - _REACH), starts[-1] + _REACH):
                first, end = bisect_left(starts, found.start()), bisect_left(starts, found.end())
                name = "quote" if pattern is _QUOTED else "bracket"
                for row in rows[first:end]:
                    row.append(f"{name}={bisect(_LENGTHS, end - first) // 2}")
                for row in rows[first + 1 : end]:
                    row.append(f"{name}-goes-on")
                for row in rows[end : end + 1]:
                    row.append(f"after-{name}")

    def _borders(self) -> tuple[list[int], list[int]]:
        phrases, clauses = [0], [0]
        for index in range(1, len(self.tokens)):
            before, word, mark = self.words[index - 1], self.words[index], self.marks[index]
            if before.shape in ("A", "initials", "Aa.") or "honorific" in before.cue:
                mark = mark.removeprefix(".")
            restyled = self.tokens[index].style != self.tokens[index - 1].style
            if _ENDS_CLAUSE.search(mark):
                clauses.append(index)
            whole = self.tokens[index].kind != "word" or self.tokens[index - 1].kind != "word"
            joining = word.form in _JOINING_WORDS or before.form in _JOINING_WORDS
            if restyled or whole or joining or _ENDS_PHRASE.search(mark):
                phrases.append(index)
        return [*phrases, len(self.tokens)], [*clauses, len(self.tokens)]

    def _add_runs(self, rows: list[list[str]], name: str, borders: list[int]) -> None:
        runs = list(pairwise(borders))
        summaries = [("none", []), *(self._summarise(start, end) for start, end in runs), ("none", [])]
        for index, (start, end) in enumerate(runs):
            (before, cues_before), (outline, cues), (after, cues_after) = summaries[index : index + 3]
            shared = [f"{name}={outline}", *(f"{name}-has={cue}" for cue in cues)]
            if name == "phrase":
                shared.append(f"phrase-in={self.marks[start]} {self.marks[end]}")
                shared.append(f"phrase-last={self.words[end - 1].form}")
            for row in rows[start:end]:
                row += shared
            rows[start] += [f"{name}-start={outline}", f"{name}-1={before}", f"{name}+1={after}"]
            rows[start] += [f"{name}-1-has={cue}" for cue in cues_before]
            rows[start] += [f"{name}+1-has={cue}" for cue in cues_after]

    def _summarise(self, start: int, end: int) -> tuple[str, list[str]]:
        """A run's likeliest kind of text, length and use of capitals; and its cues."""
        words = self.words[start:end]
        totals = [sum(column) for column in zip(*(word.scores for word in words), strict=True)]
        kind = KINDS[totals.index(max(totals))] if any(totals) else words[0].shape
        content = [word for word in words if word.cue != "function"]
        lower = sum(word.shape in ("a", "a-") for word in content)
        case = "upper" if not lower else "lower" if 2 * lower >= len(content) else "mixed"
        cues = {cue for word in content if word.cue for cue in word.cue.split("+")}
        if any(self.is_owner[start:end]):
            cues.add("owner")
        return f"{kind} {bisect(_LENGTHS, len(words))} {case}", sorted(cues)


@lru_cache(maxsize=1 << 16)
def _own_features(word: Word) -> tuple[str, ...]:
    own = (f"word={word.form}", f"shape={word.shape}", f"usage={word.usage} {word.shape[:1]}")
    cues = [f"cue={cue}" for cue in word.cue.split("+") if cue]
    return (*own, *cues, f"suffix={word.form[-3:]}") if len(word.form) > 5 else (*own, *cues)


def _whole_word(token: Token) -> Word:
    period = token.period
    shape = (
        token.kind if not period else "period" if period.last else "date" if len(token.text) > 4 else "year"
    )
    return Word(f"<{shape}>", shape, token.kind, shape, _NO_SCORES, False)


@lru_cache(maxsize=4096)
def _marks(between: str) -> str:
    """The punctuation between two words, with `_` for a space, `T` for a cell and `E` for a picture."""
    plain = between[:12].translate(_PLAIN_MARKS).replace(" ", "_")
    plain = "".join(c if c.isascii() else "E" * unicodedata.category(c).startswith("S") for c in plain)
    plain = re.sub(r"(.)\1+", r"\1", plain)
    return (plain if len(plain) < 3 or plain == "_-_" else plain.replace("_", ""))[:3]
