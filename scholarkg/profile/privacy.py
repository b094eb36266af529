"""Takes e-mail, phone, street address and birth date out of a reading, wherever they stand."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.base.patterns import lazy
from scholarkg.language.wordlists import any_of
from scholarkg.profile.contact_details import (
    Stretch,
    births,
    contact_stretches,
    joined,
    mail,
    phones,
    streets,
)
from scholarkg.profile.fields import Field, stated, walk
from scholarkg.profile.model import Fact, News, Topic
from scholarkg.profile.reading import Reading, Unread

MARK = "[contact details]"

_GAP = "\0"  # never in cleaned text
_SENTENCE_END = lazy(
    r"(?<=\w\w[.!?] |.[)”\"\d][.!?] |\w[.!?][”\"] )(?<!\b(?:Dr|Mr|Ms|St|Ph|vs|al|No|Nr|Av)\. )(?<!\bProf\. )"
    rf"(?!\d\d?\b|(?<=\d\d\. | \d\. )(?<!\d\d\d\. )(?i:{any_of('months')})\b)"
    r"|(?<=\0[.!?] )(?![a-z\d])|(?<=[;|] |[。；！？].)(?<= )|(?<=[。；！？])(?! )"
)
_ASIDE = lazy(r" ?[(（][^()（）\0]{0,30}\0[^()（）]{0,30}[)）]")
# A number, or a house and its number. The heading that announced it is not among the unread lines.
_BARE_VALUE = lazy(
    r"(?!\d{4}\W{1,3}\d{4}$)\W{0,3}(?:\d\W{0,3}){6,15}"
    r"|(?:[A-ZÀ-Þ][^\W\d]{1,25},? (?:[a-z]{2,3} )?){2,3}\d{1,3}[a-z]?(?:, [^\t]{2,40})?"
)
_MAY_HOLD_MAIL_OR_PHONE = lazy(r"[@＠#.\[({]|dot|DOT|\d(?:\D{0,3}\d){6}")
_ABOUT_BIRTH_DATE = lazy(r"(?:left out )?the birth[ _]date ")


def remove_contact(reading: Reading) -> bool:
    """Changes the reading in place. Tells whether a fact changed, and so needs cleaning again."""
    profile = reading.profile
    contact, profile.contact = profile.contact, None
    known = [text for text in (contact.email, contact.phone, contact.address) if text] if contact else []
    notes = list(dict.fromkeys(_scrub_facts(reading, known)))
    profile.news = [news for news in profile.news if news.text]  # or a warning would name it by its date
    reading.unread = list(_redacted_lines(reading.unread, known))
    reading.diagnostics = [*_redacted_messages(reading.diagnostics, known), *notes]
    return bool(notes)


def prose_without_contact(text: str, known: Sequence[str] = ()) -> str:
    """The aside or the sentence that holds a detail goes with it, so that what is left still reads well."""
    marked = _replaced(text, _stretches(text, known), _GAP)
    if _GAP not in marked:
        return text
    return "\n".join(_without_gaps(line, "") for line in _ASIDE.sub("", marked).split("\n"))


def _stretches(text: str, known: Sequence[str], previous: str = "") -> list[Stretch]:
    """`known` are details that the input labelled as such, whatever they look like."""
    telling = (detail for detail in known if len(detail) > 6 and re.search(r"[\d@]", detail))
    repeats = (found.span() for detail in telling for found in re.finditer(re.escape(detail), text))
    return [*repeats, *contact_stretches(text, previous)]


def _replaced(text: str, stretches: Iterable[Stretch], mark: str) -> str:
    edges = [0, *(edge for stretch in joined(stretches) for edge in stretch), len(text)]
    return mark.join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _without_gaps(line: str, mark: str) -> str:
    if _GAP not in line:
        return line
    return "".join(mark if _GAP in part else part for part in _SENTENCE_END.split(line)).rstrip(" ;|")


def _redacted_lines(lines: list[Unread], known: Sequence[str]) -> Iterator[Unread]:
    """These are only shown, so more is hidden than in a fact."""
    previous = ""
    for line in lines:
        text = _GAP if _BARE_VALUE.fullmatch(line.text) else line.text
        marked = _replaced(text, _stretches(text, known, previous), _GAP)
        guess = "" if _GAP in marked or _stretches(line.guess, known) else line.guess
        yield replace(line, text=_without_gaps(marked, f"{MARK} "), guess=guess)
        previous = line.text


def _redacted_messages(diagnostics: list[Diagnostic], known: Sequence[str]) -> Iterator[Diagnostic]:
    for one in diagnostics:
        if not _ABOUT_BIRTH_DATE.match(one.message):  # a fault in what is left out anyway
            message = _replaced(one.message, _stretches(one.message, known), MARK)
            hint = one.hint and _replaced(one.hint, _stretches(one.hint, known), MARK)
            yield replace(one, message=message, hint=hint)


def _scrub_facts(reading: Reading, known: Sequence[str]) -> Iterator[Diagnostic]:
    for fact in walk(reading.profile):
        for field, value in stated(fact):
            if field.kind not in ("text", "prose", "address"):
                continue
            new = (
                [_scrub(field, item, known) for item in value] if field.many else _scrub(field, value, known)
            )
            if field.required and _is_a_detail(fact):
                new = ""
            if new != value:
                setattr(fact, field.name, new)
                message = f"contact details were left out of the {field.name.replace('_', ' ')}"
                source = _source_of(fact, field) or reading.profile.source
                yield Diagnostic("note", message, source, "--include-contact keeps them")


def _is_a_detail(fact: Fact) -> bool:
    if isinstance(fact, News):  # a timeline may start with "Born in Lagos"
        told = f"{fact.text.rstrip('.!。！')} {fact.date}"
        return any(end == len(told) for _, end in births.find(told))
    if isinstance(fact, Topic):  # a list may run on into the address below it
        has_digit = any(map(str.isdigit, fact.name))
        return bool(has_digit and contact_stretches(fact.name)) or streets.is_without_its_number(fact.name)
    return False


def _source_of(fact: Fact, field: Field) -> Source | None:
    places = fact.places.get(field.name) if fact.places else None
    return places[0].source if places else fact.source


def _scrub(field: Field, text: str, known: Sequence[str]) -> str:
    if field.kind == "prose":
        return prose_without_contact(text, known)
    if field.kind == "address":
        return "" if mail.is_in_link(text) else text
    if field.name == "location":
        marked = _replaced(text, _stretches(text, known), _GAP)
    else:  # a name or a title may well hold a street, or a year of birth, so those stay
        text = _before_street(text) if field.name == "name" else text
        if not _MAY_HOLD_MAIL_OR_PHONE.search(text):
            return text
        marked = _replaced(text, [*mail.find(text), *phones.find(text)], _GAP)
    if _GAP not in marked:
        return text
    return re.sub(r",? ?\0", "", _ASIDE.sub("", marked)).strip(" ,;:|<>-")


def _before_street(name: str) -> str:
    """An organisation's name without the postal address that follows it."""
    start = min((start for start, _ in streets.numbered(name)), default=0) if "," in name else 0
    return name[:start].rstrip(", ") if name[:start].rstrip().endswith(",") else name
