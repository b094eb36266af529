"""One person's facts, what is left to check of them, and the corrections that were made."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.base.structured import Map, load_json
from scholarkg.profile.checks import sections_of
from scholarkg.profile.dump import to_data
from scholarkg.profile.fields import facts_in, fields_of, label, parts_of
from scholarkg.profile.load import SYNONYMS, Loader
from scholarkg.profile.model import Fact, Profile
from scholarkg.profile.reading import SURE, Reading, Unread
from scholarkg.profile.salvage import excerpt
from scholarkg.refine.corrections import naming
from scholarkg.refine.corrections.ledger import Ledger, Outcome, Target, gist
from scholarkg.refine.corrections.settling import Subjects, line_key, wording_of
from scholarkg.refine.corrections.stored import PROFILE
from scholarkg.web.review.items import Item, key_for, numbered
from scholarkg.web.review.wording import Detail, described, details_of, in_brief, name_of

_BY_DOUBT = ("error", "warning", "doubt", "unread", "note")
_QUOTED = re.compile('"[^"]*"|<[^ >]*>')
_IRI = re.compile("^<[^ >]*>")  # of a node without a name
_WORD = re.compile(r"\w+")


class Checklist:
    """With an empty reading, it holds what belongs to nobody in a group."""

    def __init__(self, key: str, reading: Reading, ledger: Ledger) -> None:
        self.key, self.reading, self.profile, self.ledger = key, reading, reading.profile, ledger
        self.messages: list[Diagnostic] = []  # of the steps after the corrections
        self.outcomes: dict[str, Outcome] = {}

    @cached_property
    def sections(self) -> dict[str, list[Item]]:
        """In each, the least sure come first. A fact stays in its place when it is corrected."""
        found = {PROFILE: [self._fact(PROFILE, PROFILE, self.profile)]} if self.profile.name else {}
        for section in sections_of(self.profile):
            if present := set(map(id, getattr(self.profile, section))):
                listed = self.ledger.listed(self.profile, section)
                keys = _keys(section, list(map(self.ledger.as_read, listed)))
                pairs = zip(keys, listed, strict=True)
                items = [self._fact(key, section, fact) for key, fact in pairs if id(fact) in present]
                found[section] = sorted(items, key=lambda item: item.confidence)
        return found

    @cached_property
    def facts(self) -> list[Item]:
        return [item for items in self.sections.values() for item in items]

    @cached_property
    def to_check(self) -> list[Item]:
        items = [
            *self._troubled_corrections(),
            *_folded(self._message(said, True) for said in self.reading.diagnostics),
            *_folded(self._message(said, False) for said in self.messages),
            *(item for item in self.facts if item.kind == "doubt"),
            *_folded(map(self._line, self.reading.unread)),
        ]
        return sorted(items, key=lambda item: (_BY_DOUBT.index(item.kind), item.confidence))

    @cached_property
    def families(self) -> Counter[str]:
        return Counter(item.family for item in self.to_check if item.family)

    @cached_property
    def history(self) -> list[Item]:
        """The latest first."""
        return [
            Item(key, "correction", described(outcome), ["undo"], self._reach(outcome), outcome=outcome)
            for key, outcome in reversed(self.outcomes.items())
        ]

    @property
    def latest(self) -> Item | None:
        """The last correction that was made for this person alone."""
        own = (item for item in self.history if item.outcome and not self._others(addressed(item.outcome)))
        return next(own, None)

    def item(self, key: str) -> Item | None:
        return next((item for item in (*self.facts, *self.to_check, *self.history) if item.key == key), None)

    def _fact(self, key: str, section: str, fact: Fact) -> Item:
        title, *details = details_of(fact) or [Detail("", "")]
        in_doubt = _confidence(fact) < SURE
        actions = [*["confirm"] * in_doubt, "change", *["remove"] * (section != PROFILE)]
        kind, confidence = "doubt" if in_doubt else "fact", _confidence(self.ledger.as_read(fact))
        return Item(key, kind, title.text, actions, [title, *details], [], section, fact, confidence)

    def _message(self, said: Diagnostic, is_from_reading: bool) -> Item:
        item = Item(key_for(gist(said.message)), said.severity, said.message, [])
        item.details = [Detail("", text) for text in (str(said.source or ""), said.hint) if text]
        item.sources, item.outlasts_a_fix = [said.source] if said.source else [], is_from_reading
        self._offer(item, self._subjects.of(said) or (self.profile if said.severity == "error" else None))
        if said.severity != "error":
            item.text, item.family = said.message, key_for(gist(_QUOTED.sub("", said.message)))
            item.actions.insert(0, "confirm" if said.severity == "note" else "ignore")
        if said.severity == "warning" and not item.fact and self.key:
            item.actions.append("add")
        if item.fact:
            name = f'"{excerpt(label(item.fact))}"'
            item.title = _IRI.sub(lambda _: name, item.title)
            words = _WORD.findall(_QUOTED.sub("", f"{said.message} {said.hint or ''}").lower())
            named = {name for part in parts_of(item.fact) for name in fields_of(type(part))}
            asked = (word if word in named else SYNONYMS.get(word, "") for word in words)
            item.asks_for = said.about.fields if said.about else tuple(filter(named.__contains__, asked))
            item.actions += ["remove"] * (item.fact is not self.profile)
        return item

    def _line(self, line: Unread) -> Item:
        item = Item(
            key_for(line_key(wording_of(line))), "unread", line.text, ["ignore", "add"], sources=[line.source]
        )
        item.text, item.outlasts_a_fix = wording_of(line), True
        item.details = [Detail("", line.reason)] * (line.reason != "not understood")
        section, item.guess = _guessed(line)
        if item.guess and section in sections_of(self.profile):
            item.section, item.confidence = section, 0.0
            item.details = [Detail("", line.reason.removeprefix("left out: "))]
            item.details += [
                Detail(name, text) for name, text, _ in details_of(item.guess) if text != line.text
            ]
            item.actions.insert(0, "confirm")
        else:
            item.guess = None
            self._offer(item, self._subjects.of(Diagnostic("note", line.text, line.source)))
        return item

    def _offer(self, item: Item, fact: Fact | None) -> None:
        """Its fact can be fixed. Failing one, a new fact is most often of the kind of the one above it."""
        if own := self._cards.get(id(fact)):
            item.section, item.fact, item.fact_key = own.section, fact, own.key
            item.details += own.details
            item.actions.append("change")
        elif item.sources:
            above = self._in_order[: bisect_right(self._in_order, (*_order(item.sources[0]), "~"))][-1:]
            item.section = next((name for file, *_, name in above if file == item.sources[0].file), "")

    def _troubled_corrections(self) -> Iterator[Item]:
        for key, outcome in self.outcomes.items():
            if not outcome.said:
                continue
            severity = min((said.severity for said in outcome.said), key=_BY_DOUBT.index)
            details = [*(Detail("", said.message) for said in outcome.said), *self._reach(outcome)]
            item = Item(f"{key}-said", severity, described(outcome), ["drop"], details, outcome=outcome)
            if len(outcome.targets) > 1:
                names = [self._choice(target) for target in outcome.targets]
                choices = zip(names, outcome.targets, strict=True)
                item.choices = dict(zip(numbered(map(key_for, names)), choices, strict=True))
                item.actions += ["keep"] * (severity == "note")
            yield item

    def _choice(self, target: Target) -> str:
        is_others = target.owner is not self.profile and target.fact is not target.owner
        return f"{in_brief(target.owner)}: " * is_others + in_brief(self.ledger.as_read(target.fact))

    def _reach(self, outcome: Outcome) -> list[Detail]:
        others = self._others(outcome.reached)
        names = ", ".join(map(name_of, others[:5])) + f" and {len(others) - 5} more" * (len(others) > 5)
        return [Detail("", str(outcome.correction.source)), *[Detail("also affects", names)] * bool(others)]

    def _others(self, profiles: Iterable[Profile]) -> list[Profile]:
        return list({id(profile): profile for profile in profiles if profile is not self.profile}.values())

    @cached_property
    def _cards(self) -> dict[int, Item]:
        return {id(item.fact): item for item in self.facts}

    @cached_property
    def _subjects(self) -> Subjects:
        return Subjects((item.fact for item in self.facts if item.fact), self.ledger)

    @cached_property
    def _in_order(self) -> list[tuple[str, int, int, str]]:
        placed = ((fact.source, name) for name, fact in facts_in(self.profile) if name != "links")
        return sorted((*_order(source), name) for source, name in placed if source)


def addressed(outcome: Outcome) -> list[Profile]:
    """Those whose facts it matches, or else the one person that it names."""
    owners = outcome.owners if len(outcome.owners) == 1 else []
    return [target.owner for target in outcome.targets] or owners


def _keys(section: str, facts: list[Fact]) -> list[str]:
    """By their names alone where those differ, so that a form outlives a change to the rest."""
    keys = [key_for(section, naming.name_of(fact)) for fact in facts]
    taken = Counter(keys)
    pairs = zip(keys, facts, strict=True)
    return numbered(key if taken[key] == 1 else key_for(section, to_data(fact)) for key, fact in pairs)


def _folded(items: Iterable[Item]) -> list[Item]:
    """What reads the same is ignored together, so it is one item with several places."""
    first: dict[str, Item] = {}
    for item in items:
        if first.setdefault(item.key, item) is not item:
            first[item.key].sources += item.sources
    return list(first.values())


def _confidence(fact: Fact) -> float:
    return fact.confidence if isinstance(fact, Profile) else min(part.confidence for part in parts_of(fact))


def _order(source: Source) -> tuple[str, int, int]:
    return source.file, source.line or 0, source.row or 0


def _guessed(line: Unread) -> tuple[str, Fact | None]:
    data = load_json(line.guess or "{}", line.source.file)
    lists = Loader(line.source.file).values(Profile, data) if isinstance(data, Map) else {}
    return next(((section, facts[0]) for section, facts in lists.items() if facts), ("", None))
