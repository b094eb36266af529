"""Phrases that a tagger left out, although their own words show what they are."""

from collections.abc import Iterator

from scholarkg.base.patterns import lazy
from scholarkg.language.degrees import level_of
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

GUESS = 0.6
_REACH = 400  # characters of a line
_CAPITALISED = r"(?:(?:St|Univ|[A-Z])\.|(?:d['’])?[A-ZÀ-Þ][\w&'’-]*)"
_JOINER = r"(?:of|for|de|du|di|do|della|of the|and|&|without|in(?= \w+ Award))"
_NAME = lazy(rf"(?<![\w'’-]){_CAPITALISED}(?: (?:{_JOINER} )?{_CAPITALISED}){{1,8}}")
_EMPLOYER = lazy(
    r"\b(?:at|joined|au|chez|bei|[Ff]ounder of|C[ET]O of) (?:the )?"
    rf"({_CAPITALISED}(?: (?:{_JOINER} )?{_CAPITALISED}){{0,8}})"
)
_PHRASE = lazy(
    r"(?:^|(?<=[,;|·•\t@] )|(?<=\t)|(?<= [-–—] )|(?<= at ))[A-Z][\w&'’./ -]{0,70}?"
    r"(?= [-–—|·(]|[,;\t]|\.? ?$|(?<=\w{3})\. | at )"
)
_HELD = lazy(
    r"\b(?:(?:I was|I am|served as|worked as|work as) an?|held(?: an?)?) "
    r"((?:[\w-]+ ){0,3}?[\w-]+)(?: positions?)? (?:at|in|on|for) "
)
_OPENING = lazy(r"[A-Z][\w-]+(?: [\w-]+){0,2}?(?= (?:in|for|on|with) )")
_ABBREVIATION = lazy(r"(?:Honours )?(?:[A-Z][a-z]{0,3}\.?){2,3}(?<!\.)(?=\.?(?:,| in | and | with | \(|$))")


def missed_roles(line: Line, row: int, fields: list[Field]) -> Iterator[Field]:
    """A degree that opens a line of a list, or a job title that stands by itself."""
    if any(field.label in ("title", "degree") for field in fields):
        return
    degree = _ABBREVIATION.match(line.text)
    if degree and level_of(degree[0]) and _is_free(degree.span(), fields):
        yield Field("degree", line, row, *degree.span(), GUESS)
    for start, end in free_phrases(line, fields) if len(line.text) < 90 else ():
        parts = line.text[start:end].split()
        if 1 < len(parts) < 5 and "job" in cues_in(parts[-1]) and not parts[0].endswith(("ed", "ing")):
            yield Field("title", line, row, start, end, GUESS)


def missed_titles(line: Line, row: int, fields: list[Field]) -> Iterator[Field]:
    """In a sentence, as in "I was a research fellow" and "I held postdoctoral positions"."""
    for title in _HELD.finditer(line.text, 0, _REACH):
        if "job" in cues_in(title[1].rpartition(" ")[2]) and _is_free(title.span(1), fields):
            yield Field("title", line, row, *title.span(1), GUESS)


def opening_title(line: Line, row: int) -> Iterator[Field]:
    """A description that opens with the title, as in "Guest lecturer in the summer programme"."""
    title = _OPENING.match(line.text)
    if title and "job" in cues_in(title[0].split()[-1]) and not title[0].split()[0].endswith(("ed", "ing")):
        yield Field("title", line, row, *title.span(), GUESS)


def missed_names(line: Line, row: int, fields: list[Field], label: str, cue: str) -> Iterator[Field]:
    """Runs of capitalised words that hold a word such as "University"."""
    for name in _NAME.finditer(line.text, 0, _REACH):
        if cue in cues_in(name[0]) and _is_free(name.span(), fields):
            yield Field(label, line, row, *name.span(), GUESS)


def missed_employer(line: Line, row: int, fields: list[Field]) -> Iterator[Field]:
    """The name after "at", in a line that has a role and no organisation."""
    labels = {field.label for field in fields}
    name = (
        _EMPLOYER.search(line.text, 0, _REACH)
        if labels & {"title", "degree"} and "org" not in labels
        else None
    )
    if name and _is_free(name.span(1), fields):
        yield Field("org", line, row, *name.span(1), GUESS)


def free_phrases(line: Line, fields: list[Field]) -> list[tuple[int, int]]:
    """The parts of a line between its separators that open with a capital and are in no field."""
    text = line.text[:_REACH]
    for date in (field for field in fields[:8] if field.period and field.start):
        text = text[: date.start - 1] + "\t" + text[date.start :]
    spans = (phrase.span() for phrase in _PHRASE.finditer(text))
    return [span for span in spans if _is_free(span, fields)]


def _is_free(span: tuple[int, int], fields: list[Field]) -> bool:
    return all(field.end <= span[0] or span[1] <= field.start for field in fields)
