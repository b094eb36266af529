"""Bytes to clean text, however the file was saved."""

import re
import unicodedata

import chardetng_py
import webencodings

from scholarkg.base.diagnostics import Source, failure
from scholarkg.base.patterns import lazy

_CHARSET = re.compile(rb"""<(?:meta|\?xml)[^<>]{0,200}?(?:charset|encoding)\s*=["'\s]*([\w-]{1,40})""", re.I)
_SAMPLE = 1 << 16
_CONTROL = lazy("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_INVISIBLE = lazy(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufdd0-\ufdef"
    "\ufffe\uffff\ud800-\udfff]"
)
# Joiners are spelling in Persian and Indic scripts and in emoji, so they stay there.
_JOINER = lazy("[\u200c\u200d](?<![\u0600-\u0dff\u2600-\u27bf\ufe0f\U0001f300-\U0001faff].)")
_ASCII_CONTROL = lazy("[\x00-\x08\x0b-\x1f\x7f]")
COLOUR_CODE = lazy(r"\x1b\[[0-9;]{0,30}m")
_SPACE = lazy("[\xa0\u1680\u2000-\u200a\u202f\u205f]")
_NEWLINE = lazy("[\r\x0b\x0c\x85\u2028\u2029](?:(?<=\r)\r?\n)?")
_MARK_FLOOD = lazy(r"([^\x00-\x7f\w\s][^\x00-\x7f\w\s]{29})[^\x00-\x7f\w\s]{200,}")
_LIGATURE = lazy("[\ufb00-\ufb06]")
_SAVE_AS_UTF8 = "if it is text, save it as UTF-8"


def decode(data: bytes, file: str, charset: str | None = None) -> str:
    return clean(decode_verbatim(data, file, charset))


def decode_verbatim(data: bytes, file: str, charset: str | None = None) -> str:
    """`charset` is what a server declared. UTF-8 outranks a declaration, since editors leave stale ones."""
    declared = webencodings.lookup(charset or "") or webencodings.lookup(_own_charset(data))
    detected = chardetng_py.detect(data, allow_utf8=True).replace("cp874", "windows-874")  # the web's label
    try:
        text: str = webencodings.decode(
            data, detected if detected == "UTF-8" else declared or detected, "strict"
        )[0]
    except UnicodeDecodeError as error:
        message = (
            f"declares {declared.name}, but is not that" if declared else "is binary, cut off or damaged"
        )
        line = error.object.count(b"\n", 0, error.start) + 1
        raise failure(f"this file {message}", Source(file, line), _SAVE_AS_UTF8) from None
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > len(sample) // 50 + 1:
        message = "this file is binary, or UTF-32, or UTF-16 without a byte-order mark"
        raise failure(message, Source(file), _SAVE_AS_UTF8)
    return text


def _own_charset(data: bytes) -> str:
    """One that could be read as ASCII is not UTF-16, whatever it says."""
    match = _CHARSET.search(data, 0, _SAMPLE)
    return match[1].decode().lower().replace("utf-16", "") if match else ""


def clean(text: str) -> str:
    """NFC, with plain spaces and newlines, and without ligatures or invisible characters."""
    if text.isascii() and not _ASCII_CONTROL.search(text):
        return text
    text = _SPACE.sub(" ", _NEWLINE.sub("\n", COLOUR_CODE.sub("", text)))
    text = _INVISIBLE.sub("", _JOINER.sub("", text))
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    # Normalising is quadratic in a run of combining marks.
    return unicodedata.normalize("NFC", _MARK_FLOOD.sub(r"\1", text))
