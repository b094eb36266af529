"""The enrichment file: what was looked up, for the user to read, edit and commit."""

from collections.abc import Iterable
from textwrap import indent
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Source, invalid
from scholarkg.base.structured import Map, load_yaml
from scholarkg.language.text import key
from scholarkg.profile.load import VERSION, Loader, check_version, items_of
from scholarkg.profile.model import Organization, Profile, Work

_HEADER = f"""\
# What `scholarkg enrich` found. `scholarkg export` applies it, offline; your own sources win.
# Edit freely. To turn a match down, add `ignore: true` to it: one that is deleted is looked up again.
version: {VERSION}
matches:
"""
_FOUND: dict[str, type[Profile | Work | Organization]] = {
    "orcid": Profile,
    "work": Work,
    "organization": Organization,
}
_CONTEXT = {"orcid": (), "work": ("year",), "organization": ("within",)}
_UNSURE = "  # not sure: delete this line to accept the match\n"

F = TypeVar("F", Profile, Work, Organization)


class Finding(NamedTuple, Generic[F]):
    fact: F
    sure: bool


class Subject(Struct, frozen=True):
    """What a match is for, as the user's own sources have it."""

    kind: str  # "orcid", "work" or "organization"
    name: str  # the iD, the title or the name
    context: str | None = None  # a work's year, or the name of an organisation's parent
    venue: str | None = None  # a work's; spellings vary, so it is no part of the key

    @property
    def key(self) -> tuple[str, str, str]:
        return self.kind, key(self.name), key(self.context or "")


class Match(Struct):
    subject: Subject
    found: Profile | Work | Organization | None  # None where the user turned it down
    offered: Profile | Work | Organization | None = None  # written for the user to accept


class Enrichment:
    def __init__(self, matches: Iterable[Match] = ()) -> None:
        self.matches: list[Match] = []
        self._index: dict[tuple[str, str, str], list[Match]] = {}
        for match in matches:
            self.add(match)

    def add(self, match: Match) -> None:
        self.matches.append(match)
        self._index.setdefault(match.subject.key, []).append(match)

    def about(self, subject: Subject) -> list[Match]:
        return self._index.get(subject.key, [])


def read_enrichment(text: str, file: str) -> Enrichment:
    errors: list[Diagnostic] = []
    data = load_yaml(text, file, duplicates=errors)
    if not isinstance(data, Map) or "matches" not in data:
        raise invalid("is not an enrichment file", Source(file), "name a file that `scholarkg enrich` wrote")
    check_version(data, file)
    loader = Loader(file, errors)
    loader.check_keys(data, ("version", "matches"))
    matches = [
        _match(item, line, loader) for item, line in items_of(data["matches"], data.lines["matches"]) if item
    ]
    loader.raise_errors()
    return Enrichment(filter(None, matches))


def _match(item: object, line: int, loader: Loader) -> Match | None:
    kind = next((kind for kind in _FOUND if isinstance(item, Map) and isinstance(item.get(kind), str)), None)
    if not kind or not isinstance(item, Map):
        loader.error(
            "the match does not say what it is for",
            line,
            "start it with `work:`, `organization:` or `orcid:`",
        )
        return None
    loader.check_keys(
        item, (kind, *_CONTEXT[kind], *(["venue"] if kind == "work" else []), "found", "ignore")
    )
    context = next((str(item[name]) for name in _CONTEXT[kind] if item.get(name)), None)
    venue = str(item["venue"]) if item.get("venue") else None
    subject, found = Subject(kind, str(item[kind]), context, venue), item.get("found")
    ignore = str(item.get("ignore") or "false").lower()
    if ignore in ("true", "yes"):
        return Match(subject, None)
    if ignore not in ("false", "no"):
        loader.error("`ignore` is not true or false", item.lines["ignore"], "write `ignore: true`")
    elif not isinstance(found, Map):
        loader.error("the match has no `found` details", line, "add them, or add `ignore: true`")
    else:
        return Match(subject, loader.fact(_FOUND[kind], found, item.lines["found"]))
    return None


def with_matches(text: str | None, file: str, new: list[Match]) -> str:
    """The file with more matches. They are appended, so that the user's edits and comments stay."""
    old = read_enrichment(text, file).matches if text else []
    for margin in ("  ", "", "    ") if text else ():
        longer = f"{(text or '').rstrip()}\n{_listed(new, margin)}"
        try:
            if len(read_enrichment(longer, file).matches) == len(old) + len(new):
                return longer
        except InvalidDataError:
            continue
    return _HEADER + _listed([*old, *new], "  ")


def _listed(matches: list[Match], margin: str) -> str:
    from scholarkg.profile.dump import field_data, list_item

    def written(match: Match) -> str:
        subject, fact = match.subject, match.found or match.offered
        data: dict[str, Any] = {
            subject.kind: subject.name,
            **dict.fromkeys(_CONTEXT[subject.kind], subject.context),
            "venue": subject.venue,
            "found": fact and field_data(fact),
            "ignore": not match.found,
        }
        text = list_item({name: value for name, value in data.items() if value})
        return text.rstrip() + _UNSURE if match.offered else text

    return "".join("\n" + indent(written(match), margin) for match in matches)
