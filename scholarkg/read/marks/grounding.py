"""From what a reader claims to marks on the sheet. What the sheet does not hold is dropped."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from scholarkg.read.marks.model import KINDS, MORE, PASSAGES, Entry, Mark
from scholarkg.read.marks.quoting import Quote, Stretch, chosen, places_of
from scholarkg.read.marks.sheet import Sheet

_LONGEST_BREAK = 200  # characters between the pieces of one field
_LONGEST_QUOTED = 80


class Quoted(NamedTuple):
    field: str
    quote: Quote  # without words, it stands for whole lines


class Claim(NamedTuple):
    """An entry as it is written, before its quotations are looked for."""

    kind: str
    fields: tuple[Quoted, ...]
    choices: frozenset[str]
    unsure: bool


class Dropped(NamedTuple):
    row: int
    message: str


def ground(sheet: Sheet, claims: Iterable[Claim]) -> tuple[list[Entry], list[Dropped]]:
    """The entries whose words are on the sheet, and a message for each quotation that is not."""
    entries: list[Entry] = []
    dropped: list[Dropped] = []
    cursors: dict[str, int] = {}
    for claim in claims:
        marks, lost = _marks(sheet, claim, cursors.get(claim.kind, -1))
        dropped += [_not_found(claim, one) for one in lost]
        # Without its title, an entry would tell of something else.
        if marks and not any(one.field in (*KINDS[claim.kind].heads, "title") for one in lost):
            entries.append(Entry(claim.kind, tuple(marks), claim.choices, claim.unsure))
            cursors[claim.kind] = entries[-1].head.start
    return list(dict.fromkeys(entries)), list(dict.fromkeys(dropped))


def _marks(sheet: Sheet, claim: Claim, cursor: int) -> tuple[list[Mark], list[Quoted]]:
    """A field stands or falls with all its pieces, which follow one another closely."""
    options = [_options(sheet, one) for one in claim.fields]
    places = {index: found[0] for index, found in enumerate(options) if found}
    short = [index for index in places if claim.fields[index].field not in PASSAGES]
    places.update(zip(short, chosen([options[index] for index in short], cursor), strict=True))
    marks: list[Mark] = []
    lost: list[Quoted] = []
    starts = [index for index, one in enumerate(claim.fields) if one.field != MORE]
    for first, stop in pairwise([*starts, len(claim.fields)]):
        pieces = [Mark(claim.fields[i].field, *places[i]) for i in range(first, stop) if i in places]
        follows = all(0 <= b.start - a.end <= _LONGEST_BREAK for a, b in pairwise(pieces))
        if follows and len(pieces) == stop - first:
            marks += pieces
        else:
            field, quote = claim.fields[first]
            words = " + ".join(one.quote.words for one in claim.fields[first:stop])
            lost.append(Quoted(field, quote._replace(words=words)))
    return marks, lost


def _options(sheet: Sheet, one: Quoted) -> list[Stretch]:
    words, rows, _ = one.quote
    if words.strip("…. "):
        return places_of(sheet, one.quote)
    exists = 0 <= rows.start < rows.stop <= len(sheet.lines)
    return [sheet.whole(rows)] if exists and one.field in PASSAGES else []


def _not_found(claim: Claim, one: Quoted) -> Dropped:
    words = one.quote.words[:_LONGEST_QUOTED]
    return Dropped(
        one.quote.rows.start, f'the {claim.kind}\'s {one.field} "{words}" is not on the page there'
    )
