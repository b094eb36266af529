"""Marks a page part by part, and keeps each answer in the marks file."""

import re
from collections.abc import Callable, Iterator, Sequence

from scholarkg.base.diagnostics import Diagnostic, Source, invalid
from scholarkg.base.files import write_atomic
from scholarkg.read.documents.model import Document
from scholarkg.read.marks.grounding import Dropped, ground
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.notation import read_claims, write_entry
from scholarkg.read.marks.privacy import HIDDEN, hidden_stretches, without_contact
from scholarkg.read.marks.sheet import Sheet
from scholarkg.read.marks.standing import digests, standing
from scholarkg.read.marks.stored import UNSEEN, MarkedPage, MarksFile
from scholarkg.refine.marking.chat import TooLongError
from scholarkg.refine.marking.request import next_part, request_for

PASTED_PART = 24_000  # characters of a page in one request
SENT_PART = 8_000
_SMALLEST_PART = 1_000
_END = re.compile(r"^[\s*`>_]*END[\s*`._]*$", re.MULTILINE | re.IGNORECASE)
_THOUGHTS = re.compile(r"\A.*</think>", re.DOTALL)


class Marker:
    def __init__(self, document: Document, stored: MarksFile, pages: Sequence[Document] = ()) -> None:
        self.file, self.sheet, self._stored = document.file, Sheet(document), stored
        self._digests = digests(self.sheet)
        siblings = [digests(Sheet(one)) for one in pages if one.file == self.file and one is not document]
        self._page = stored.find(document.file, self._digests, siblings)
        self._entries: list[Entry] = []
        self._seen: set[int] = set()
        if self._page:
            stands = standing(self.sheet, self._page)
            self._entries, self._seen = stands.intact, stands.seen - stands.disturbed

    @property
    def unseen(self) -> list[int]:
        return [row for row in range(len(self.sheet.lines)) if row not in self._seen]

    def part(self, size: int) -> range:
        return next_part(self.sheet, self.unseen, size)

    def ask_all(self, ask: Callable[[str], str], source: Source) -> Iterator[list[Diagnostic]]:
        """Yields each part's warnings. A part that is too long for the model is halved."""
        size = SENT_PART
        while self.unseen:
            part = self.part(size)
            try:
                yield self.take(ask(request_for(self.sheet, part)), part, source)
            except TooLongError:
                start, end = self.sheet.whole(part)
                size = (end - start) // 2
                if size < _SMALLEST_PART or len(part) == 1:
                    raise

    def take(self, reply: str, part: range, source: Source) -> list[Diagnostic]:
        """Only the entries of the part's new lines count, so that those the user has checked stay."""
        entries, dropped = self._grounded(_THOUGHTS.sub("", reply), source)
        new = set(part) - self._seen
        self._entries += [entry for entry in entries if self._belongs(entry, new)]
        self._seen |= new
        self._save()
        warnings = list(map(self._warning, dropped))
        if not (self._entries or self.unseen):
            hint = f"if it does state facts, delete its record in {self._stored.path} and ask again"
            warnings.append(Diagnostic("warning", "nothing was marked on this page", Source(self.file), hint))
        return warnings

    def _grounded(self, reply: str, source: Source) -> tuple[list[Entry], list[Dropped]]:
        claims, odd = read_claims(reply.replace(HIDDEN, "…"))
        *before, after = _END.split(reply)
        if not before or read_claims(after)[0]:
            problem = "the answer is cut off: it has no line END" if claims else "the answer holds no marks"
            said = "" if claims or not reply.strip() else f': "{" ".join(reply.split())[:120]}"'
            raise invalid(
                problem + said, source, "ask again, or ask a larger model, and give its whole reply"
            )
        entries, lost = ground(self.sheet, claims)
        if 2 * len(lost) > sum(len(entry.marks) for entry in entries) or (odd and not entries):
            message = f"much of the answer is not on {self.file}: {(lost + odd)[0].message}"
            raise invalid(message, source, "check that it answers this request, or ask a larger model")
        entries, private = without_contact(self.sheet, entries)
        return entries, odd + lost + private

    def _belongs(self, entry: Entry, new: set[int]) -> bool:
        """An entry on a part's border is the first part's that marks it."""
        rows = {self.sheet.row_at(mark.start) for mark in entry.marks}
        if entry.kind == "owner":
            return not rows.isdisjoint(new) or all(known.kind != "owner" for known in self._entries)
        start, end = entry.head.start, entry.head.end
        known = (other.head for other in self._entries if other.kind == entry.kind)
        return not rows.isdisjoint(new) and not any(head.start < end and start < head.end for head in known)

    def _warning(self, dropped: Dropped) -> Diagnostic:
        lines = self.sheet.lines
        source = lines[dropped.row].source if 0 <= dropped.row < len(lines) else Source(self.file)
        return Diagnostic("warning", f"dropped: {dropped.message}", source)

    def _save(self) -> None:
        hidden = hidden_stretches(self.sheet)
        entries = sorted(self._entries, key=lambda entry: entry.head.start)
        page = MarkedPage(
            self._stored.name_for(self.file),
            [digest if row in self._seen else UNSEEN for row, digest in enumerate(self._digests)],
            "\n".join(write_entry(self.sheet, entry, hidden) for entry in entries),
        )
        self._stored.put(page, self._page)
        self._page = page
        write_atomic(self._stored.path, self._stored.text())
