"""E-mail addresses, also as people disguise them."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from scholarkg.base.patterns import lazy
from scholarkg.profile.contact_details.words import Stretch, any_of, finder, phrases, sentence_before

# The search starts at an at-sign, and every repeat is bounded, so time stays linear.
_OPEN, _CLOSE = r"[\[({<（【_*/|-]{1,2}", r"[\])}>）】_*/|-]{1,2}"
_AT_WORD, _DOT_WORD = any_of("at"), any_of("dot")
_PICTURE = re.compile(r"(?![🌐🌍🔗🏠])[©ⓐⒶ◎☀-➿🌀-🫿]\ufe0f?")  # but for those that announce a web site
_WORD = r"(?-i:[^\W一-鿿])"  # folding the case of so wide a range makes compiling slow
_AT = lazy(
    rf"(?P<sure>[\[({{<（【] ?(?:{_AT_WORD}|[@＠a]) ?[\])}}>）】]|[_*/|'\"-](?:{_AT_WORD}|@)[_*/|'\"-]"
    rf"|(?<=\S)[@＠﹫](?=\S)|(?<= )(?-i:AT)(?= )|&#0*64;|&#x0*40;|&commat;|%40)|[@＠﹫]|(?<=\w)#"
    rf"|(?-i:{_PICTURE.pattern})|(?<!{_WORD}){_AT_WORD}(?!{_WORD})|(?-i:(?=[一-鿿])){_AT_WORD}",
    re.I,
)
_SPELLED_DOT = rf"(?: ?{_OPEN} ?(?:{_DOT_WORD}|\.) ?{_CLOSE} ?| {_DOT_WORD} | \. |点)"
_PART = r"[a-z0-9à-öø-ÿ](?:(?!-dot-)[a-z0-9à-öø-ÿ-]){0,62}+"
_DOMAIN = lazy(rf" {{0,2}}((?:{_PART}(?:{_SPELLED_DOT}|\.)){{1,6}}[a-z]{{2,24}})(?![a-z0-9])", re.I)
_SPELLED_ENDING = lazy(rf"{_SPELLED_DOT}(?:com|org|net|edu|gov|(?!in|of|to|on|is)[a-z]{{2}})$", re.I)
_BARE_HOST = lazy(rf" ?(?:{any_of('mail-host')}|(?:[a-z-]{{2,30}} ){{1,3}}edu)\b", re.I)
_LOCAL_HOST = lazy(r"(?<=[a-z\d]@)(?!home\b)[a-z]{2,30}\b")  # `mira@cs`, within a university
_MAILBOX = lazy(
    rf"(?:mailto:)?([\[{{(<][\w.,| +-]{{1,200}}[\]}})>]"
    rf"|(?<!{_WORD})(?:{_WORD}|[.+'-]){{1,64}}+(?:{_SPELLED_DOT}{_WORD}{{1,64}}+){{0,3}}) {{0,2}}$",
    re.I,
)
_MESSENGER = lazy(r"https?://(?:wa\.me/|t\.me/\+|signal\.me/#p/)\+?\d{7}|.*[?&]phone=\+?\d{7}", re.I)
# Neither a fediverse handle (/@name@host) nor an image's density (photo@2x.png).
_IN_LINK = lazy(rf"(?<![@\w.+-])[\w.+-]{{1,64}}+@(?!\dx\.)(?:{_PART}\.){{1,6}}[a-z]{{2,24}}", re.I)


def find(text: str) -> Iterator[Stretch]:
    for sign in _AT.finditer(text):
        domain = _DOMAIN.match(text, sign.end())
        host = domain or _BARE_HOST.match(text, sign.end()) or _LOCAL_HOST.match(text, sign.end())
        mailbox = host and _MAILBOX.search(text, max(0, sign.start() - 210), sign.start())
        if not host or not mailbox:
            continue
        if sign["sure"] or _is_meant(text, mailbox, sign[0], host):
            yield mailbox.start(), host.end()


def is_in_link(address: str) -> bool:
    """Whether an IRI is, or has in it, an e-mail address or a phone number."""
    if address[:7].lower().startswith(("mailto:", "tel:", "sms:", "callto:")):
        return True
    address = unquote(address)
    return bool(_MESSENGER.match(address) or ("@" in address and _IN_LINK.search(address)))


def _is_meant(text: str, mailbox: re.Match[str], sign: str, host: re.Match[str]) -> bool:
    """Tells "mira at example.org" from "an intern at Example.com" and "more at example.org/news"."""
    domain = host[0].strip()
    if _SPELLED_ENDING.search(domain):
        return True
    if text.startswith(("/", "@"), host.end()) or domain.lower().startswith("www."):
        return False
    if mailbox[1].lower() in phrases("not-mailbox") or mailbox[1].endswith("."):
        return False
    if _PICTURE.fullmatch(sign) and not mailbox[1].islower() and text[mailbox.end(1)] == " ":  # a footer
        return False
    if sign == "#":
        return not re.search(r"\S/", text[max(0, mailbox.start() - 2) : mailbox.start()])
    start = sentence_before(text, mailbox.start(), 60)
    return domain.islower() or bool(finder("mail-word").search(text, start, mailbox.start()))
