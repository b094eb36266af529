"""Whether a field that the teaching tagger found can be what it is called."""

from scholarkg.base.patterns import lazy
from scholarkg.read.extract.duties.words import (
    is_job,
    is_label,
    is_mention,
    is_only,
    is_role,
    opens_with,
    says,
)
from scholarkg.read.extract.naming.organizations import is_place
from scholarkg.read.extract.naming.people import looks_like_name
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

_CODE = lazy(r"[A-Z]{2,5} ?\d{2,5}[A-Z]?")
_CODE_SHAPE = lazy(r"(?!AY)[A-Z][A-Za-z/&. -]{0,12}\d|\d\d?[.-]\d{3}|\d{3,6}[A-Z]?$")
_BODY = lazy(
    r"^(?:Department|Division|Office|Faculty) of |Universit"
    r"| (?:Cent(?:er|re)|Club|Institute|College|Dept|Building)$"
)
_OWNED_QUOTE = ("’s “", "'s \"")
_UNLIKELY, LIKELY, SURE = 0.4, 0.6, 0.9
_MOST_SMALL_WORDS = 7


def is_plausible(field: Field) -> bool:
    text = field.text
    if field.label == "code":
        return bool(_CODE_SHAPE.match(text))
    if field.label == "org":
        is_person = not cues_in(text) and len(text.split()) > 1 and looks_like_name(text)
        return field.confidence > _UNLIKELY and not (is_person or is_job(text.partition(" ")[2]))
    if field.label == "date":
        return not field.before(1).isupper()  # the number in a code
    return field.label != "role" or is_role(text)


def is_course(field: Field) -> bool:
    return not (_is_in_description(field) or _is_remark(field) or _names_another_thing(field.text))


def _is_in_description(field: Field) -> bool:
    before = field.before(25)
    is_led = says(before, "course-lead", "course-prefix") or before.endswith(" and ")
    return is_mention(field, "teaching") and (not is_led or field.text[0].islower())


def _is_remark(field: Field) -> bool:
    """A sentence, a caption, a book, or the words in "Tutor (evening classes)"."""
    before = field.before(60)
    if before.endswith(" (") and is_only(before[:-2], "teaching") and field.confidence < SURE:
        return True
    if before.endswith(_OWNED_QUOTE) or (not field.start and _is_caption(field)):
        return True
    is_long = sum(map(str.islower, field.text.split())) > _MOST_SMALL_WORDS
    return is_long or opens_with(field.text, "doing", "sentence") or bool(says(before, "textbook"))


def _is_caption(field: Field) -> bool:
    return field.line.text.endswith(":") and "teaching" in meaning_of(field.text).kinds


def _names_another_thing(text: str) -> bool:
    if _BODY.search(text) or _CODE.fullmatch(text) or cues_in(text) & {"honorific", "press"}:
        return True
    if is_job(text) or says(text, "teaching") or text.endswith(("Award", "Prize", "Fellowship")):
        return True
    return is_label(text) or is_place(text) or (len(text) < 3 and text.isascii() and not text.isupper())
