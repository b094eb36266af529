"""Takes out the messages and unread lines that the corrections have answered."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.language.text import key, words
from scholarkg.profile.fields import facts_in, parts_of, sections, stated
from scholarkg.profile.model import Fact, Profile
from scholarkg.profile.reading import Reading, Unread
from scholarkg.refine.corrections.ledger import Ledger, gist
from scholarkg.refine.corrections.stored import flat

_QUOTED = 40  # characters of a value that a message is sure to hold


class Subjects:
    """Finds the fact that a message is about."""

    def __init__(self, facts: Iterable[Fact], ledger: Ledger) -> None:
        self._ledger = ledger
        self._at: dict[Source | None, dict[int, Fact]] = defaultdict(dict)
        for fact in facts:
            for part in (*parts_of(fact), *parts_of(ledger.as_read(fact))):
                self._at[part.source][id(fact)] = fact

    def of(self, said: Diagnostic) -> Fact | None:
        """Of several facts on one line, it is the one that the message quotes most of, if there is one."""
        sources = filter(None, (said.about.source if said.about else None, said.source))
        facts = next(filter(None, map(self._at.get, sources)), {}).values()
        fields = said.about.fields if said.about else ()
        able = [fact for fact in facts if all(hasattr(fact, field) for field in fields)]
        scores = [_quoted(self._ledger.as_read(fact), said.message) for fact in able]
        best = max(scores, default=(0, 0))
        return able[scores.index(best)] if scores.count(best) == 1 else None


def settle(readings: Sequence[Reading], ledger: Ledger) -> None:
    texts: dict[int, list[str]] = defaultdict(list)
    for outcome in ledger.outcomes:
        for owner in outcome.owners:
            texts[id(owner)] += outcome.correction.settles
    reached = {id(owner) for outcome in ledger.outcomes for owner in outcome.reached}
    for reading in readings:
        own = texts[id(reading.profile)]
        lines, gists = set(map(line_key, own)), set(map(gist, own))
        reading.unread = [
            line for line in reading.unread if lines.isdisjoint(map(line_key, (line.text, wording_of(line))))
        ]
        reading.diagnostics = [said for said in reading.diagnostics if gist(said.message) not in gists]
        if id(reading.profile) in reached:
            reading.diagnostics = _unanswered(reading, ledger)


def wording_of(line: Unread) -> str:
    """Entries that were left out may begin alike, so each is known by all that it seemed to say."""
    return flat(json.loads(line.guess or "{}")) or line.text


def line_key(text: str) -> str:
    return key(text) or " ".join(text.split())


def _unanswered(reading: Reading, ledger: Ledger) -> list[Diagnostic]:
    profile = reading.profile
    present = {id(profile), *(id(fact) for _, fact in facts_in(profile))}
    subjects = Subjects([profile, *(f for name in sections() for f in ledger.listed(profile, name))], ledger)

    def is_answered(said: Diagnostic) -> bool:
        if not (said.about and (fact := subjects.of(said))):
            return False
        if id(fact) not in present or (said.severity == "note" and id(fact) in ledger.changed):
            return True
        return not ledger.changed.get(id(fact), {}).keys().isdisjoint(said.about.fields)

    return [said for said in reading.diagnostics if not is_answered(said)]


def _quoted(fact: Fact, message: str) -> tuple[int, int]:
    """The characters of its values, and then its words, as in an IRI. Every IRI has those of the owner."""
    texts = {text[:_QUOTED] for part in parts_of(fact) for _, text in stated(part) if isinstance(text, str)}
    shared = set() if isinstance(fact, Profile) else set(words(" ".join(texts))).intersection(words(message))
    return sum(len(text) for text in texts if text in message), len(shared)
