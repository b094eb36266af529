"""Street addresses and postcodes."""

from collections.abc import Iterator

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.periods import YEAR
from scholarkg.profile.contact_details.words import DIGIT, Stretch, any_of, finder, rest_of_sentence

_NAME = r"[A-ZÀ-Þ](?:\w{0,2}\.|[\w'’-]{0,25}+)"
_HOUSE = r"\d{1,5}+[A-Za-z]?(?:[-/–]\d{1,4}+)?\b"
_NO_YEAR = rf"(?!{YEAR}\b)"
_ALONE = r"(?![(:%]|[.,]\d| \(\d)"  # unlike a volume or a decimal
_START = r"(?<![\w.:/–-])"
_NAMES = rf"(?:(?:{_NAME}|\d{{1,3}}(?:st|nd|rd|th)) ){{1,4}}"
_PARTICLES = r"(?:[a-zà-ÿ]{1,3} |[dl]['’]){0,2}"
_DWELLING = rf"(?:\.?,? (?:(?i:{any_of('dwelling')})\.? ?#?|#)\w{{1,5}}\b)?"
_STREET = f"(?:{any_of('street')}|(?i:{any_of('street')})(?=[,.]|$))"
_FORMS = {
    # The word lists that a form needs, so that most pages compile none.
    ("street",): lazy(
        rf"{_START}(?:{_NO_YEAR}{_HOUSE},? (?:{_NAMES})?{any_of('street')}\b"
        rf"|{_NO_YEAR}{_HOUSE} [\w'’]{{2,20}} (?i:{any_of('street')})\b(?=[,.]|$| in )"
        rf"|(?:(?<=[a-z:,] )(?<!\bthe )(?<!\bin )(?<!\bsince ){YEAR} {_NAMES}{_STREET}\b(?! [A-Z][a-z])"
        rf"|{YEAR} {_NAMES}{_STREET}(?=\.?,))){_DWELLING}"
    ),
    ("street-like",): lazy(
        rf"{_START}(?:{_NO_YEAR}|(?<=\bat )){_HOUSE},? (?:{_NAME} ){{1,3}}{any_of('street-like')}\b"
        rf"(?:{_DWELLING}(?<=\d)|(?! [A-Z][a-z]|-| (?:of|to|for)\b){_DWELLING})"
    ),
    ("street-first",): lazy(
        rf"(?:\b{_NAME} )?(?<!\w)(?:{any_of('street-first')}"
        rf"|(?<=[a-z] )(?!via|ring)(?i:{any_of('street-first')}))"
        rf"(?:(?<=[./])| ) ?(?:{_PARTICLES}(?:{_NAME}|\d{{1,2}}\.?),? ){{1,5}}"
        rf"(?:(?:n\.?[º°o]\.?|número|#) ?)?"
        rf"(?:{_NO_YEAR}{_HOUSE}{_ALONE}|{YEAR}(?=, [A-Z])|s/n)"
        rf"|\b{_NAME}(?<=er) {any_of('street-first')} {_NO_YEAR}{_HOUSE}"
    ),
    ("street-phrase", "street-phrase-short"): lazy(
        rf"(?:\b{any_of('street-phrase')}|(?<=[a-z:] )(?<!\bin ){any_of('street-phrase-short')}) "
        rf"(?:[A-ZÀ-Þ][a-zß-ÿ-]{{2,25}}+ ){{1,2}}{_NO_YEAR}{_HOUSE}{_ALONE}"
        rf"(?!\. (?i:{wordlists.any_of('months')}))"
    ),
    ("street-after-number",): lazy(
        rf"{_START}{_HOUSE}(?: bis| ter)?,? (?i:{any_of('street-after-number')}) {_PARTICLES}"
        rf"(?:{_NAME}|(?<=\bd[ue] )\w+|(?<=rue )\w+)(?: {_PARTICLES}{_NAME}){{0,3}}"
    ),
    ("street-unspaced",): lazy(
        rf"[一-鿿]{{1,8}}{any_of('street-unspaced')} ?甲?[\d一二三四五六七八九十百零-]{{1,6}} ?"
        rf"{any_of('house-number')}"
    ),
    ("post-box",): lazy(rf"(?i:{any_of('post-box')}) \d[\d ]{{0,8}}\b"),
}
_ENDING = rf"\b[A-ZÄÖÜ][\w-]{{1,40}}?(?i:{any_of('street-ending')})"
_WITHOUT_A_WORD = lazy(
    rf"(?:\b{_NAME}(?<=er) )?(?:{_ENDING}|\bStr\.) ?{_NO_YEAR}{_HOUSE}{_ALONE}"
    rf"|(?:\b{_NAME} {_PARTICLES}){{1,3}}\d{{1,3}}[a-z]?,? (?:[A-Z]{{1,2}}-)?{_NO_YEAR}\d{{4,5}}"
    rf" [A-ZÀ-Þ][a-zà-ÿ]\w*|\d{{1,4}}{any_of('dwelling-unspaced')}"
)
_POSTCODE = lazy(
    r"(?<=[a-z], )[A-Z]{2},? \d{5}(?:-\d{4})?(?![\w-])"  # the United States
    r"|(?<=[a-z,] )(?:[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)\b"  # Britain, Canada
)
_STREET_WORD = lazy(
    rf"{_NAME} {any_of('street', 'street-like')}\b|{_ENDING}(?!\w)|{any_of('street-unspaced')}(?![一-鿿])"
    rf"|\b(?i:{any_of('street-first', 'street-after-number')}) {_PARTICLES}{_NAME}"
)
_HOUSE_NEXT = lazy(
    rf"\W?(?:\w+ ){{0,2}}?{_NO_YEAR}{_HOUSE},? {_PARTICLES}{_NAME}|(?: {_NAME}){{1,3}} \d{{1,3}}\b"
)
_UNNUMBERED = lazy(rf"{any_of('street-after-number')} {_PARTICLES}{_NAME}")
_TOWN_LINE = lazy(rf"[^\d\t]{{0,40}}(?<!\d){_NO_YEAR}\d{{4,6}}(?:-\d{{3,4}}| ?[A-Z]{{2}})?\b[^\d\t]{{0,40}}")


def find(text: str) -> Iterator[Stretch]:
    yield from numbered(text)
    for cue in finder("lives").finditer(text):
        end = rest_of_sentence(text, cue.end(), 70)
        if _HOUSE_NEXT.match(text, cue.end(), end) or _STREET_WORD.search(text, cue.end(), end):
            yield cue.start(), end


def numbered(text: str) -> Iterator[Stretch]:
    """Those that are known by their form alone."""
    if DIGIT.search(text) or finder("house-number").search(text):
        forms = [form for lists, form in _FORMS.items() if finder(*lists).search(text)]
        for form in (*forms, _WITHOUT_A_WORD, _POSTCODE):
            yield from (found.span() for found in form.finditer(text))


def is_without_its_number(item: str) -> bool:
    """What is left of "8, rue du Port" in a list that was split at commas."""
    return bool(_UNNUMBERED.match(item))


def continued(line: str, previous: str, offset: int) -> Iterator[Stretch]:
    """The postcode and town under a street."""
    if previous and _TOWN_LINE.fullmatch(line) and any(numbered(previous)):
        yield offset, offset + len(line)
