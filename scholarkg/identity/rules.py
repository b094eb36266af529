"""The identities file, in which the user forces or forbids merges."""

from collections.abc import Collection
from difflib import get_close_matches

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Source, invalid
from scholarkg.base.structured import Map, Seq, Value, load_yaml
from scholarkg.identity.model import Rule, Rules

VERSION = "1"
KINDS = ("person", "work", "venue", "organization")
_EXAMPLE = "write each rule as: - person: [W. Pang @ ana.html, Wei Pang @ wei.html]"


def read_rules(text: str, file: str) -> Rules:
    document = load_yaml(text, file)
    if not isinstance(document, Map) or "version" not in document:
        raise invalid("is not an identities file", Source(file, 1), f"start it with 'version: {VERSION}'")
    if document["version"] != VERSION:
        message = f"has version {document['version']}, and this release reads version {VERSION}"
        raise invalid(message, Source(file, document.lines["version"]), "upgrade scholarkg")
    found: list[Rule | Diagnostic] = []
    for verdict, entries in document.items():
        source = Source(file, document.lines[verdict])
        if verdict not in ("version", "same", "different"):
            found.append(_unknown(verdict, ("same", "different"), source))
        elif isinstance(entries, Seq):
            for entry, line in zip(entries, entries.lines, strict=True):
                found.append(_rule(entry, verdict == "same", Source(file, line)))
        elif entries and verdict != "version":
            found.append(Diagnostic("error", f"'{verdict}' must be a list of rules", source, _EXAMPLE))
    if errors := [item for item in found if isinstance(item, Diagnostic)]:
        raise InvalidDataError(errors)
    return [item for item in found if isinstance(item, Rule)]


def _rule(entry: Value, same: bool, source: Source) -> Rule | Diagnostic:
    if not isinstance(entry, Map) or len(entry) != 1:
        return Diagnostic("error", "a rule is one kind of thing with a list of mentions", source, _EXAMPLE)
    ((kind, listed),) = entry.items()
    if kind not in KINDS:
        return _unknown(kind, KINDS, source)
    if not isinstance(listed, Seq) or not all(isinstance(mention, str) for mention in listed):
        hint = f'{_EXAMPLE}, with "quotes" around a name that holds a comma or a colon'
        return Diagnostic("error", "the mentions of a rule must be a list of names", source, hint)
    if len(listed) < (1 if same else 2):
        return Diagnostic("error", "this rule names too few mentions", source, _EXAMPLE)
    return Rule(kind, same, tuple(map(str, listed)), source)


def _unknown(word: str, known: Collection[str], source: Source) -> Diagnostic:
    close = get_close_matches(word, known, 1)
    hint = f"did you mean '{close[0]}'?" if close else f"use one of: {', '.join(known)}"
    return Diagnostic("error", f"unknown key '{word}'", source, hint)
