"""Where the names in an entry start and end, when its punctuation shows that better than the tagger."""

from msgspec.structs import replace

from scholarkg.language import wordlists
from scholarkg.language.text import words
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.talks.fields import NAMES, is_quoted

_LONGEST_LABEL = 4  # words


def recut_names(entry: Entry) -> None:
    fields = [_after_label(field) if field.label in NAMES else field for field in entry.fields]
    entry.fields = _with_whole_events([field for field in fields if not _is_role(field)])


def _after_label(field: Field) -> Field:
    """No name starts in one cell, such as "Invited talk", and ends in the next."""
    label, tab, name = field.line.text[field.start : field.end].partition("\t")
    is_label = tab and len(label.split()) <= _LONGEST_LABEL < len(name.split())
    return replace(field, start=field.end - len(name)) if is_label else field


def _is_role(field: Field) -> bool:
    """Words such as "Invited Speaker" name no talk and no event."""
    if field.label not in NAMES or is_quoted(field):
        return False
    roles = wordlists.folded("talk-words", "spoke", "listened", "helped")
    said = set(words(field.text))
    return bool(said & roles) and said - roles <= wordlists.folded("talk-words", "qualifier")


def _with_whole_events(fields: list[Field]) -> list[Field]:
    """ "SC 2024 Workshop on Tides" is one name."""
    whole: list[Field] = []
    for field in fields:
        if len(whole) > 1 and _is_one_event(whole[-2], whole[-1], field):
            whole[-2] = replace(whole[-2], end=field.end)
        else:
            whole.append(field)
    return whole


def _is_one_event(first: Field, year: Field, rest: Field) -> bool:
    if (first.label, year.label, rest.label) != ("event", "date", "event") or first.row != rest.row:
        return False
    between = first.line.text[first.end : rest.start]
    return between == f" {year.text} " and year.text.isdigit() and "event" in cues_in(rest.text)
