"""Bytes to clean text, however the file was saved."""

import codecs
import re
import unicodedata

from scholarkg.base.diagnostics import Source, failure
from scholarkg.base.patterns import lazy

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 1 << 16
_CONTROL = lazy("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_INVISIBLE = lazy(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufdd0-\ufdef"
    "\ufffe\uffff\ud800-\udfff]"
)
# Joiners are spelling in Persian and Indic scripts, so they stay there.
_JOINER = lazy("[\u200c\u200d](?<![\u0600-\u0dff].)")
_ASCII_CONTROL = lazy("[\x00-\x08\x0b-\x1f\x7f]")
COLOUR_CODE = lazy(r"\x1b\[[0-9;]{0,30}m")
_SPACE = lazy("[\xa0\u1680\u2000-\u200a\u202f\u205f]")
_NEWLINE = lazy("[\r\x0b\x0c\x85\u2028\u2029](?:(?<=\r)\r?\n)?")
_MARK_FLOOD = lazy(r"([^\x00-\x7f\w\s][^\x00-\x7f\w\s]{29})[^\x00-\x7f\w\s]{200,}")
_LIGATURE = lazy("[\ufb00-\ufb06]")
_HIGH_BYTES = re.compile(rb"[\x80-\xff]+")
_COMMON_CHINESE = re.compile(rb"(?:[\xa1-\xa3\xa6\xa8\xb0-\xf7][\xa1-\xfe])+")  # with accents and Greek
_OTHER_ENCODINGS = ["gb18030", "big5", "cp932", "euc_jp", "cp949", "cp1251", "koi8_r", "cp1253", "cp1252"]


def decode(data: bytes, file: str, declared: str | None = None) -> str:
    """`declared` is the encoding that the file names itself. It counts only if the file is not UTF-8."""
    text = _decode(data, file, declared)
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > len(sample) // 50 + 1:
        raise failure(
            "this is a binary file, not text", Source(file), "give a page, a CV or a profile in a text format"
        )
    return clean(text)


def clean(text: str) -> str:
    """NFC, with plain spaces and newlines, and without ligatures or invisible characters."""
    if text.isascii() and not _ASCII_CONTROL.search(text):
        return text
    text = _SPACE.sub(" ", _NEWLINE.sub("\n", COLOUR_CODE.sub("", text)))
    text = _INVISIBLE.sub("", _JOINER.sub("", text))
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    # Normalising is quadratic in a run of combining marks.
    return unicodedata.normalize("NFC", _MARK_FLOOD.sub(r"\1", text))


def _decode(data: bytes, file: str, declared: str | None) -> str:
    marked = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if marked == "utf-8-sig":
        data = data.removeprefix(codecs.BOM_UTF8)
    elif wide := marked or _unmarked_utf16(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise failure(
                f"this {wide[:6].upper()} text is cut off or damaged", Source(file), "save it again as UTF-8"
            ) from None
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _mostly_utf8(data) or _as_declared(data, declared) or _guess(data)


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if max(even, odd) > max(min(len(data), _SAMPLE) // 10, 10 * min(even, odd), 1):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _mostly_utf8(data: bytes) -> str | None:
    """UTF-8 into which some Windows-1252 was pasted."""
    text = data.decode(errors="surrogateescape")
    valid = data.decode(errors="ignore")
    if len(valid) - len(valid.encode("ascii", "ignore")) < 2 * (len(text) - len(valid)):
        return None
    return text.translate({0xDC00 + byte: _western(bytes([byte])) for byte in range(128, 256)})


def _as_declared(data: bytes, declared: str | None) -> str | None:
    try:
        name = codecs.lookup(declared or "ascii").name
        # As browsers do, read a declared encoding as its usual superset.
        name = {"gb2312": "gb18030", "gbk": "gb18030", "iso8859-1": "cp1252", "shift_jis": "cp932"}.get(
            name, name
        )
        return None if name.startswith(("utf", "unicode", "raw", "idna", "puny")) else data.decode(name)
    except (LookupError, ValueError):
        return None


def _guess(data: bytes) -> str:
    """Western text has its high bytes one at a time; other scripts have them in runs."""
    first = _HIGH_BYTES.search(data)
    sample = data[first.start() if first else 0 :][:_SAMPLE]
    runs = _HIGH_BYTES.findall(sample.replace(b"\xa8C", b"\xa1\xaa"))  # GBK's en dash ends in an ASCII byte
    total = sum(map(len, runs))
    chinese = sum(len(run) for run in runs if _COMMON_CHINESE.fullmatch(run))
    in_words = len(re.findall(rb"[a-z][\xc0-\xff]{2}|[\xc0-\xff]{2}[a-z]", sample))
    if chinese - 2 * in_words > 0.6 * total and (text := _as_declared(data, "gbk")):
        return text
    if sum(len(run) for run in runs if len(run) > 2 and len(set(run)) > 2) < 0.3 * total:
        return _western(data)
    from charset_normalizer import from_bytes

    best = from_bytes(sample.rpartition(b"\n")[0] or sample, cp_isolation=_OTHER_ENCODINGS).best()
    return _as_declared(data, best.encoding if best else None) or _western(data)


def _western(data: bytes) -> str:
    return data.decode("cp1252", "ignore")
