"""Marks as text, one entry to a line. A language model answers in it, and the marks file holds it.

job 14 current | title: Research Scientist | org@15: Example Research | date: Sep 2024 – present
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from scholarkg.read.marks.grounding import Claim, Dropped, Quoted
from scholarkg.read.marks.model import KINDS, MORE, PASSAGES, Entry, Kind, Mark
from scholarkg.read.marks.quoting import GAP, Quote, Stretch
from scholarkg.read.marks.sheet import Sheet

_NAMES = "|".join(sorted({name for kind in KINDS.values() for name in (*kind.heads, *kind.fields)}))
_OPENING = re.compile(
    r"[\s>*`|•-]*+(?:\d+[.)] [*`]*+)?(?P<kind>[a-z]+)(?P<unsure>\?)?[ *`]*+@?"
    r"(?P<line>\d{1,6})(?:[-–]\d+)?(?P<choices>[a-z ?,:*`()\[\]]*+)\|",
    re.IGNORECASE,
)
_LIKE_AN_ENTRY = re.compile(rf"\W*+(?:{'|'.join(KINDS)})\b.*\| *(?:{_NAMES}) ?[:@]", re.IGNORECASE)
_FIELD = re.compile(
    rf"\| *(?P<name>{_NAMES}|(?i:{_NAMES})(?=@\d|: )|\+|[a-z_]{{2,12}}(?=@\d|: ))"
    r"(?: ?@(?P<first>\d{1,6})(?:-(?P<last>\d{1,6}))?)? *(?::|(?=\||$))"
)
_MOST_FIELDS = 300


def read_claims(text: str) -> tuple[list[Claim], list[Dropped]]:
    """Lines that are no entries, such as an assistant's remarks and code fences, are passed over."""
    claims: list[Claim] = []
    dropped: list[Dropped] = []
    for line in text.replace("\\|", "|").replace("\xa0", " ").splitlines():
        if not (opening := _OPENING.match(line)):
            if _LIKE_AN_ENTRY.match(line):
                dropped.append(Dropped(-1, f'"{line.strip()[:60]}" does not begin with a kind and a line'))
            continue
        name, row = opening["kind"].lower(), int(opening["line"]) - 1
        if name not in KINDS:
            dropped.append(Dropped(row, f'"{name}" is no kind of entry'))
            continue
        kind, said = KINDS[name], re.findall("[a-z]+", opening["choices"].lower())
        choices = frozenset(
            choice for among in kind.choices for choice in [c for c in said if c in among][:1]
        )
        fields = list(_fields(opening.string[opening.end() - 1 :].rstrip("` "), row))
        known = (MORE, *kind.heads, *kind.fields)
        odd = [word for word in said if word not in choices]
        odd += [one.field for one in fields if one.field not in known]
        dropped += [Dropped(row, f'"{word}" cannot be said of this {name}') for word in odd]
        unsure = bool(opening["unsure"]) or "?" in opening["choices"]
        groups = _by_head([one for one in fields if one.field in known], kind)
        claims += [Claim(name, tuple(group), choices, unsure) for group in groups if group]
    return claims, dropped


def write_entry(sheet: Sheet, entry: Entry, hidden: Sequence[Stretch] = ()) -> str:
    """An ellipsis stands for each stretch of the sheet that is `hidden`."""
    row = sheet.row_at(entry.marks[0].start)
    choices = [choice for among in KINDS[entry.kind].choices for choice in among if choice in entry.choices]
    parts = [" ".join([entry.kind + "?" * entry.unsure, str(row + 1), *choices])]
    for mark in entry.marks:
        rows = sheet.rows(mark.start, mark.end)
        if mark.field in PASSAGES and (mark.start, mark.end) == sheet.whole(rows):
            parts.append(f"{mark.field}@{rows[0] + 1}" + f"-{rows[-1] + 1}" * (len(rows) > 1))
        else:
            place = f"@{rows[0] + 1}" * (rows[0] != row)
            parts.append(f"{mark.field}{place}: {_quotation(sheet, mark, hidden)}")
        row = rows[0]
    return " | ".join(parts)


def _quotation(sheet: Sheet, mark: Mark, hidden: Sequence[Stretch]) -> str:
    cuts = [edge for start, end in hidden if start < mark.end and end > mark.start for edge in (start, end)]
    shown = [sheet.text[start:end] for start, end in pairwise([mark.start, *cuts, mark.end])][::2]
    return " ".join(" … ".join(GAP.sub(" ", piece).replace("|", " ") for piece in shown).split())


def _fields(text: str, row: int) -> Iterator[Quoted]:
    found = list(_FIELD.finditer(text))[:_MOST_FIELDS]
    for field, following in zip(found, [*found[1:], None], strict=False):
        row = int(field["first"]) - 1 if field["first"] else row
        rows = range(row, max(row + 1, int(field["last"] or 0)))
        words = text[field.end() : following.start() if following else None].strip(" |")
        name = field["name"].lower()
        if words or (name in PASSAGES and not field[0].endswith(":")):
            yield Quoted(name, Quote(words, rows))


def _by_head(fields: list[Quoted], kind: Kind) -> list[list[Quoted]]:
    """Each head is an entry, with the fields that follow it and those that stand before the first head."""
    heads = [index for index, one in enumerate(fields) if one.field in kind.heads]
    return [fields[: heads[0]] + fields[a:b] for a, b in pairwise([*heads, len(fields)])] or [fields]
