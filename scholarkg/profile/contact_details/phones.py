"""Phone numbers, told from dates, page ranges and identifiers by the words before them and by their form."""

import re
from collections.abc import Iterator
from functools import lru_cache

from scholarkg.base.patterns import lazy
from scholarkg.language.periods import YEAR
from scholarkg.profile.contact_details.words import Stretch, any_of, finder, phrases, sentence_before

_NUMBER = lazy(r"(?<!\d)[(（]?(?:[+＋] ?\(?)?\d(?:[ ()（）.·/‐-―−－-]{0,3}+\d){6,40}+")
_GROUP = lazy(r"\d+")
_DAY = rf"(?:{YEAR}(?:[./-]\d\d?){{0,2}}|(?:\d\d?[./-] ?){{0,2}}{YEAR}|\d\d?[./]\d\d?(?:[./]\d\d)?)(?!\d)"
_DATES = lazy(rf"\(?{_DAY}(?:(?!\.\d)\D{{1,3}}{_DAY})*+(?: \W? ?\d\d?)?|{YEAR}(?:0\d|1[0-2])[0-3]\d")
_OTHER_FORM = lazy(
    rf"\d+\.\d+(?: .*)?|.*\({YEAR}\b.*|\d+\. {YEAR}|\d+ ?\(\d\d?\).*"  # a decimal or an arXiv id; a citation
    r"|[1-9]\d{0,2}(?:[ .]\d{3})*[ .]000"  # a sum
    r"|97[89](?:\D?\d){10}|(?:\d{4}-){3}\d{3,4}|\d{1,3}(?:\.\d{1,3}){3}"  # an ISBN, an ORCID iD, a host
    rf"|(?:\d{{1,3}} )?[1-9]\d{{2,5}} ?[–-] ?\d{{3,6}}(?:\W+{YEAR})?"  # pages
    r"|\(?[1-9][\d-]*/[\d/-]+"  # the codes of grants and courses
)
_LABELLED = lazy(
    rf"(?:(?<![a-z]){any_of('phone-label')}(?: {any_of('number')}){{0,2}}"
    rf"|(?<!\S)[tmpf](?=:)|[☎☏✆📞📱])\W{{0,4}}$",
    re.I,
)
_PART_OF_MORE = lazy(r"(?:[A-Za-z_/=#$€£¥]|[A-Za-z\d][.:–-]|[$€£¥] )$")
_RUNS_ON = lazy(r"[A-Za-wyz_%€]|[./-][A-Za-z\d]")
_DIALLED = lazy(r"\(?0[1-9].*|(?:1\D)?\(?\d{3}\D{1,2}\d{3}\D\d{4}|\(\d{2,4}\).*")
_EXTENSION = lazy(
    rf"(?<![a-z])(?:(?<!of ){any_of('extension')}(?: {any_of('number', 'copula')}){{0,2}}[ .:：#-]{{0,3}}"
    rf"|{any_of('phone', 'phone-label')}(?: {any_of('number', 'copula')})?[ .:]{{1,2}}x ?)"
    rf"(?!{YEAR}\b)(?:\d-)?\d{{3,6}}(?![a-z\d(]|[ .,:/–-]{{1,2}}\(?\d)",
    re.I,
)
_SHORTEST, _LONGEST = 9, 15  # digits, without a word that announces them


def find(text: str) -> Iterator[Stretch]:
    for number in _NUMBER.finditer(text):
        if _DATES.fullmatch(number[0]):
            continue
        before = sentence_before(text, number.start(), 50)
        if cue := _cue(text, before, number):
            yield cue.start(), number.end()
        elif _speaks_for_itself(text, before, number):
            yield number.span()
    if finder("extension").search(text) or re.search(r"\bx ?\d", text):
        yield from (extension.span() for extension in _EXTENSION.finditer(text))


def _cue(text: str, before: int, number: re.Match[str]) -> re.Match[str] | None:
    cues = list(finder("phone").finditer(text, before, number.start()))
    if cues and not text[cues[-1].end() : number.start()].strip(" .:：\t"):
        return cues[-1]
    if _OTHER_FORM.fullmatch(number[0]) and "(" in number[0]:  # the journal Cell
        return None
    if label := _LABELLED.search(text, before, number.start()):
        return label
    if not cues or _PART_OF_MORE.search(text, before, number.start()):
        return None
    # "Phone use at night. Sleep 12, 1204-1219": a title may hold the word too.
    between = text[cues[-1].end() : number.start()]
    is_cited = re.search(r"\d|\w\w\. ", between) or re.fullmatch(r"\d{4}\.\d{4,5}", number[0])
    return None if is_cited or finder("identifier").search(between) else cues[-1]


def _speaks_for_itself(text: str, before: int, number: re.Match[str]) -> bool:
    written = number[0]
    digits = "".join(_GROUP.findall(written))
    if re.match(r"\W?[+＋]", written):
        return len(digits) >= _SHORTEST - 1 and not re.fullmatch(r"\+\d+\.\d+", written)
    if len(digits) < _SHORTEST - (len(written.split()) > 1) or _OTHER_FORM.fullmatch(written):
        return False
    if _PART_OF_MORE.search(text, before, number.start()) or _RUNS_ON.match(text, number.end()):
        return False
    kinds = finder("identifier").finditer(text, before, number.start())
    if any(not re.search(r"[a-z]{3}", text[kind.end() : number.start()]) for kind in kinds):
        return False
    if written.isdigit() and len(digits) == _SHORTEST:  # as many grants are numbered
        return False
    # A year or a second number may follow.
    parts = [written, *re.split(rf" / |\.? {YEAR}\b", written)]
    return any(_is_number(part) for part in dict.fromkeys(parts))


@lru_cache(maxsize=1024)
def _is_number(written: str) -> bool:
    count = sum(map(str.isdigit, written))
    if not _SHORTEST - 1 <= count <= _LONGEST:
        return False
    if count >= _SHORTEST and _DIALLED.fullmatch(written):
        return True
    from phonenumbers import PhoneNumberMatcher

    abroad = f"+{written.removeprefix('00')}"
    return any(
        found.raw_string == form
        for form, region in [*((written, region) for region in sorted(phrases("regions"))), (abroad, None)]
        for found in PhoneNumberMatcher(form, region, max_tries=1)
    )
