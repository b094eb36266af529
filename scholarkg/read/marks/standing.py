"""Which stored marks still stand on a page that may have been edited since."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from hashlib import blake2b

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.read.marks.grounding import Claim, Quoted, ground
from scholarkg.read.marks.model import PASSAGES, Entry
from scholarkg.read.marks.notation import read_claims
from scholarkg.read.marks.privacy import shown_lines, without_contact
from scholarkg.read.marks.sheet import Sheet, may_be_heading
from scholarkg.read.marks.stored import MarkedPage

_NOWHERE = range(-1, 0)


class Standing(Struct):
    intact: list[Entry]
    edited: list[Entry]  # what is left of the entries that had a line changed
    seen: set[int]  # the lines that are as the model read them
    disturbed: set[int]  # those of them that belong to an entry which had another line changed
    warnings: list[Diagnostic]


def digests(sheet: Sheet) -> list[str]:
    """A line under another heading is another line: "Under review" and "Former students" change its sense.

    Contact details are no part of a digest, or trying every date would give a birth date away.
    """
    found, heading = [], ""
    for row, (line, text) in enumerate(zip(sheet.lines, shown_lines(sheet), strict=True)):
        heading = "" if row == sheet.body.stop or may_be_heading(line) else heading
        found.append(blake2b(f"{heading}\n{text}".encode(), digest_size=3).hexdigest())
        heading = text if may_be_heading(line) and row > sheet.body.start else heading
    return found


def standing(sheet: Sheet, page: MarkedPage) -> Standing:
    same, changed = _aligned(page.lines, digests(sheet))
    claims, odd = read_claims(page.marks)
    intact: list[Claim] = []
    edited: list[Claim] = []
    disturbed: set[int] = set()
    for claim in claims:
        moved = claim._replace(
            fields=tuple(part for one in claim.fields for part in _moved(one, same, changed))
        )
        rows = [row for one in claim.fields for row in one.quote.rows[: len(page.lines)]]
        if all(row in same for row in rows):
            intact.append(moved)
        else:
            edited.append(moved)
            disturbed.update(same[row] for row in rows if row in same)
    grounded, lost = ground(sheet, intact)
    entries, private = without_contact(sheet, grounded)
    remains, _ = without_contact(sheet, ground(sheet, edited)[0])
    hint = "quote the page exactly, or delete the mark"
    warnings = [
        Diagnostic("warning", f"dropped: {one.message}", page.source, hint) for one in odd + lost + private
    ]
    result = Standing([], remains, set(same.values()), disturbed, warnings)
    for entry in entries:  # a quotation may run on into an edited line
        rows_now = {row for mark in entry.marks for row in sheet.rows(mark.start, mark.end)}
        (result.intact if rows_now <= result.seen else result.edited).append(entry)
    return result


def _aligned(old: list[str], new: list[str]) -> tuple[dict[int, int], dict[int, range]]:
    """Where each old line is now, or else the new lines that stand in its place."""
    same: dict[int, int] = {}
    changed: dict[int, range] = {}
    arrived = defaultdict(list)
    for action, start, stop, new_start, new_stop in SequenceMatcher(
        None, old, new, len(old) > 5000
    ).get_opcodes():
        if action == "equal":
            same.update(zip(range(start, stop), range(new_start, new_stop), strict=True))
            continue
        changed |= dict.fromkeys(range(start, stop), range(new_start, new_stop))
        for row in range(new_start, new_stop):
            arrived[new[row]].append(row)
    same |= {row: arrived[old[row]].pop(0) for row in changed if arrived[old[row]]}
    return same, changed


def _moved(one: Quoted, same: dict[int, int], changed: dict[int, range]) -> Iterator[Quoted]:
    """Whole lines have no words to be known by, so they count only as they were, or as edited one for one."""
    words, rows, _ = one.quote
    is_whole = one.field in PASSAGES and not words
    for row in rows[: len(same) + len(changed)] if is_whole else rows[:1]:
        now = range(same[row], same[row] + 1) if row in same else changed.get(row) or _NOWHERE
        if is_whole and row not in same:
            was = [other for other, place in changed.items() if place == now]
            if one.field == "links" or len(was) != len(now):
                continue
            now = now[was.index(row) :][:1]
        yield Quoted(one.field, one.quote._replace(rows=now, slack=0))
