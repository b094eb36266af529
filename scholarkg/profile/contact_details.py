"""Finds e-mail addresses, phone numbers, street addresses and birth dates in text."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from scholarkg.base.patterns import lazy
from scholarkg.language.periods import YEAR

MARK = "[contact details]"

# Every repeat is bounded, and a match starts only at the start of a word, so time stays linear.
_LOCAL = r"(?<![\w.+-])(?:\{[\w., +-]{1,200}\}|[\w.+-]{1,64}+)"
_AT = r"(?: ?[\[({<] ?(?:at|@) ?[\])}>] ?|[@＠]| @ |_at_| -at- )"
_SPELLED_DOT = r"(?: ?[\[({<] ?(?:dot|\.) ?[\])}>] ?| dot |_dot_| -dot- )"
_DOT = rf"(?:{_SPELLED_DOT}|\.)"
_PART = r"[a-z0-9à-öø-ÿ-]{1,63}+"
_DOMAIN = rf"(?:{_PART}{_DOT}){{1,6}}[a-z]{{2,24}}(?![a-z0-9])"
_NAME = rf"{_LOCAL}(?:{_SPELLED_DOT}[\w+-]{{1,64}}+){{0,3}}"
_MAIL = lazy(
    rf"(?:mailto:)?{_NAME}(?:{_AT}{_DOMAIN}"
    rf"|(?-i: AT ){_DOMAIN}"
    rf"| at (?:{_PART}\.){{0,4}}{_PART}{_SPELLED_DOT}(?:{_PART}{_DOT}){{0,5}}[a-z]{{2,24}}\b"
    rf"|#(?:{_PART}\.){{1,5}}(?:edu|com|org|net|cn)\b)",
    re.I,
)
# "an intern at example.com" is no address, so this form counts only after a word about mail.
_PLAIN_MAIL = lazy(
    rf"\b(?:e-?mail|mail|contact|reach|write)\b[^.]{{0,40}}?"
    rf"(?P<detail>{_NAME}(?<!\bme)(?<!\bus) at {_DOMAIN})(?![/\w]|\.\w)",
    re.I,
)
_DIGITS = r"\(?\d(?:[ ().–/-]{0,3}\d){6,14}(?!\d)"
_PHONE = lazy(
    rf"(?<![\w+])\(?\+ ?\d(?:[ ().–-]{{0,3}}\d){{8,14}}(?!\d)"
    r"|(?<![\w./-])(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}(?![\w-])"
    rf"|(?<![\w./:-])(?<!\d )\(?0[1-9]\d{{0,3}}\)?[ /](?!{YEAR}\D+{YEAR})\d(?: ?\d){{6,8}}(?![\w-])"
    r"|(?:\b(?:tel|tél|(?:tele)?phone|telefone?|téléphone|teléfono|fax|(?:call|ring)(?: me)?|whatsapp)\b"
    r"|\b(?:cell|mobile)(?=:| is| number)|电话|手机)(?: number| no)?(?: is| at| on)?[ .:：]{0,3}"
    rf"(?!{YEAR} ?[–-] ?{YEAR}\b)\+?{_DIGITS}",
    re.I,
)
_STREET = lazy(
    rf"\b(?!{YEAR}\b)\d{{1,5}}[A-Za-z]? (?:[A-Z0-9][\w.'’]{{0,20}} ){{1,3}}"
    r"(?:(?:Street|St|Avenue|Road|Boulevard|Drive|Lane|Way|Mall)\b(?! [A-Z][a-z])|(?:Ave|Rd|Blvd)\b)"
    r"|\b(?:Via|Viale|Piazza|Calle|Avenida|Rua) (?:[\w'’]{1,20} ){0,3}[A-Z]\w{1,20},? \d{1,3}\b"
    r"|[\u4e00-\u9fff]{2}(?:路|街|大道) ?\d{1,5} ?号"
    r"|\b[A-ZÄÖÜ][\w-]{2,30}(?:stra(?:ss|ß)e|str\.|gasse|weg|allee) \d{1,3}\b"
    r"|\b\d{1,4},? (?:[Rr]ue|avenue|boulevard) [\w'’ -]{3,40}"
    r"|\bP\.? ?O\.? Box \d{1,8}"
)
_BIRTH = lazy(
    r"(?:\b(?:born|date of birth|birth ?date|birthday|birth(?= ?:)|(?-i:DOB|DoB|D\.O\.B)|geboren"
    r"|geburts(?:datum|tag)|née? le|nacid[oa]|nascid[oa]|nat[oa] il"
    r"|(?:date|fecha|data) d[ei] (?:naissance|nacimiento|nascimento|nascita))\b|出生|生于|生日)"
    r"(?![ -](?:again|digital|rule|approximation|oppenheimer))"
    rf"[^.;\d]{{0,40}}(?:\d{{1,2}}[^\d;]{{1,14}}){{0,2}}{YEAR}",
    re.I,
)
_MAY_HOLD_DETAIL = lazy(r"[@＠#]|(?:\b|_)at(?:\b|_)|\d", re.I)
_MAY_HOLD_MAIL_OR_PHONE = lazy(r"[@＠#]|(?:\b|_)(?:at|AT|At)(?:\b|_)|\d(?:\D{0,3}\d){6}")
_MESSENGER = lazy(r"https?://(?:wa\.me/|t\.me/\+|signal\.me/#p/)\+?\d{7}|.*[?&]phone=\+?\d{7}", re.I)
# Neither a fediverse handle (/@name@host) nor an image's density (photo@2x.png).
_MAIL_IN_ADDRESS = lazy(rf"(?<!@){_LOCAL}@(?!\dx\.)(?:{_PART}\.){{1,6}}[a-z]{{2,24}}", re.I)


def redact(text: str, known: Sequence[str], mark: str = MARK) -> str:
    """`known` are details that the input labelled as such, whatever they look like."""
    for detail in known:
        if len(detail) > 6 and any(character.isdigit() or character == "@" for character in detail):
            text = text.replace(detail, mark)
    if not _MAY_HOLD_DETAIL.search(text):
        return text
    for pattern in (_MAIL, _PHONE, _STREET, _BIRTH):
        text = pattern.sub(mark, text)
    return _PLAIN_MAIL.sub(lambda match: match[0].removesuffix(match["detail"]) + mark, text)


def redact_in_name(text: str, mark: str) -> str:
    """A name or a title may well hold a street, or a year of birth, so those stay."""
    return _PHONE.sub(mark, _MAIL.sub(mark, text)) if _MAY_HOLD_MAIL_OR_PHONE.search(text) else text


def before_street(text: str) -> str:
    """An organisation's name without the postal address that follows it."""
    street = _STREET.search(text) if "," in text else None
    name = text[: street.start()].rstrip() if street else text
    return name.rstrip(", ") if street and name.endswith(",") else text


def reveals_contact(address: str) -> bool:
    """Whether an IRI is, or has in it, an e-mail address or a phone number."""
    if address[:7].lower().startswith(("mailto:", "tel:", "sms:", "callto:")):
        return True
    address = unquote(address)
    return bool(_MESSENGER.match(address) or ("@" in address and _MAIL_IN_ADDRESS.search(address)))
