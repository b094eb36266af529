"""Takes e-mail, phone, street address and birth date out of a reading, wherever they stand."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.base.patterns import lazy
from scholarkg.profile.contact_details import MARK, before_street, redact, redact_in_name, reveals_contact
from scholarkg.profile.fields import Field, stated, walk
from scholarkg.profile.reading import Reading, Unread

_SENTENCE_END = lazy(
    r"(?<=\w\w[.!?]|.[)\d\0][.!?])(?<!\b(?:Dr|Mr|Ms|St|Ph|vs|al)\.)(?<!Prof\.) |(?<=[;|。；]) ?"
)
_ASIDE = lazy(r" ?\([^()\0]{0,30}\0[^()]{0,30}\)")
_GAP = "\0"  # never in cleaned text
_LABEL = lazy(
    r"\W{0,3}(?:(?:home|office|work|postal|mailing|private|permanent|current) ?)?"
    r"(?:(?:e-?mail|tel|(?:tele)?phone|mobile|fax|add?ress?e?|anschrift|dirección|indirizzo|endereço|home"
    r"|date of birth|birth ?date|birthday|born|dob|geburtsdatum|地址|住址|邮箱|电话|手机|出生日期|生日)"
    r"(?: address| number)?)\.? ?(?:[:：\t]|$)",
    re.I,
)
_BARE_NUMBER = lazy(r"(?!\d{4}\W{1,3}\d{4}$)\W{0,3}(?:\d\W{0,3}){6,15}")


def remove_contact(reading: Reading) -> bool:
    """Changes the reading in place. Tells whether a fact changed, and so needs cleaning again."""
    profile = reading.profile
    contact, profile.contact = profile.contact, None
    known = [text for text in (contact.email, contact.phone, contact.address) if text] if contact else []
    notes = list(dict.fromkeys(_scrub_facts(reading, known)))
    reading.unread = list(_redacted_lines(reading.unread, known))
    reading.diagnostics = [replace(d, message=redact(d.message, known)) for d in reading.diagnostics] + notes
    return bool(notes)


def prose_without_contact(text: str, known: Sequence[str] = ()) -> str:
    """The aside or the sentence that holds a detail goes with it, so that what is left still reads well."""
    marked = _ASIDE.sub("", redact(text, known, _GAP))
    return "\n".join(map(_sentences_without_gaps, marked.split("\n")))


def _redacted_lines(lines: list[Unread], known: Sequence[str]) -> Iterator[Unread]:
    """These are only shown, so whatever a label announces is hidden, and a number on its own too."""
    is_announced = False
    for line in lines:
        label = _LABEL.match(line.text)
        value = line.text[label.end() :].strip() if label else line.text
        if label and value:
            text = f"{label[0].strip()} {MARK}"
        elif _BARE_NUMBER.fullmatch(value) or (is_announced and re.search(r"\d| at ", value)):
            text = MARK
        else:
            text = redact(line.text, known)
        is_announced = not value
        yield replace(line, text=text)


def _scrub_facts(reading: Reading, known: Sequence[str]) -> Iterator[Diagnostic]:
    for fact in walk(reading.profile):
        for field, value in stated(fact):
            if field.kind not in ("text", "prose", "address"):
                continue
            new = (
                [_scrub(field, item, known) for item in value] if field.many else _scrub(field, value, known)
            )
            if new != value:
                setattr(fact, field.name, new)
                message = f"contact details were left out of the {field.name.replace('_', ' ')}"
                source = fact.source or reading.profile.source
                yield Diagnostic("note", message, source, "--include-contact keeps them")


def _scrub(field: Field, text: str, known: Sequence[str]) -> str:
    if field.kind == "prose":
        return prose_without_contact(text, known)
    if field.kind == "address":
        return "" if reveals_contact(text) else text
    if field.name == "location":
        marked = redact(text, known, _GAP)
    else:
        text = before_street(text) if field.name == "name" else text
        marked = redact_in_name(text, _GAP)
    return _ASIDE.sub("", marked).replace(_GAP, "").strip(" ,;:|<>-") if _GAP in marked else text


def _sentences_without_gaps(line: str) -> str:
    if _GAP not in line:
        return line
    return " ".join(sentence for sentence in _SENTENCE_END.split(line) if _GAP not in sentence).rstrip(" ;|")
