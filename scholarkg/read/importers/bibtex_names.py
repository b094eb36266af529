"""BibTeX name lists. Braces and BibLaTeX's named parts are read here, and the rest as any list of names."""

import re
from collections.abc import Iterator

from bibtexparser.middlewares.names import parse_single_name_into_parts

from scholarkg.language.bylines import Byline, split_items
from scholarkg.language.citations import plain_names
from scholarkg.language.latex import Latex
from scholarkg.language.signatures import join_name
from scholarkg.read.importers.people import read_unsplit

_NAMED_PART = re.compile(r"(?:^|,) ?(family|given|prefix|suffix) ?= ?([^,]*)")
# Braces that keep words together. Those of a command, or that open with one, only style their text.
_KEPT_TOGETHER = re.compile(r"(?:^|(?<=[ ,~]))\{(?!\\[A-Za-z]{2})(?:[^{}]|\{[^{}]*\})*\}(?=$|[ ,~])")
_RAISED = re.compile(r"\$(?:\{\})?\^([^$]{1,40})\$")
_BRACE_OR_AND = re.compile(r"\\[{}]|[{}]|(?<![^ ,])(and)(?= |$)", re.IGNORECASE)


def read_names(value: str, latex: Latex) -> list[Byline]:
    """One for each of the names that "and" parts."""
    value = _RAISED.sub(r"\\textsuperscript{$\1$}", " ".join(value.split()))
    written = list(filter(None, _split(value)))
    texts = [plain_names(latex.text(name)) for name in written]
    return [
        _as_braced(name, text, latex) or byline
        for name, text, byline in zip(written, texts, split_items(texts), strict=True)
    ]


def _split(value: str) -> Iterator[str]:
    """bibtexparser's own splitter drops a command that opens a name."""
    start = depth = 0
    for mark in _BRACE_OR_AND.finditer(value):
        depth += (mark[0] == "{") - (mark[0] == "}")
        if depth == 0 and mark[1]:
            yield value[start : mark.start()].strip()
            start = mark.end()
    yield value[start:].strip()


def _as_braced(written: str, text: str, latex: Latex) -> Byline | None:
    if named := dict(_NAMED_PART.findall(written)):
        family = f"{named.get('prefix', '')} {named.get('family', '')}"
        return Byline(
            [join_name(*map(latex.text, (named.get("given", ""), family, named.get("suffix", ""))))]
        )
    groups = _KEPT_TOGETHER.findall(written)
    if groups == [written]:
        return read_unsplit(text)
    if (
        not any(" " in latex.text(group) for group in groups)
        or _KEPT_TOGETHER.sub("", written).count(",") > 2
    ):
        return None
    parts = parse_single_name_into_parts(written, strict=False)
    given, family, generation = (" ".join(part) for part in (parts.first, parts.von + parts.last, parts.jr))
    return Byline([join_name(*(plain_names(latex.text(part)) for part in (given, family, generation)))])
