"""What the encoder cannot see in a window: lists of known names, and the top and the links of the page."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from scholarkg.language import wordlists
from scholarkg.language.accounts import account_of
from scholarkg.language.name_parts import givenness
from scholarkg.language.spelling import is_listed_prefix, listed
from scholarkg.language.text import fold, key, words
from scholarkg.read.marks.sheet import NAMING, Sheet

_TABLES = ("venues", "organizations")
_ROWS = (1, 2, 3, 6, 16)
_ADDRESS = re.compile(r"(?<![\w.-])[\w.-]{3,40}(?=@)")
_TOP_LINES, _TOP_WORDS, _MOST_ACCOUNTS, _LONGEST_NAME = 3, 12, 12, 16

# Each hint, and how many values it has.
OF_WORD = {"venue": 5, "organization": 5, "givenness": 3, "at the top": 2, "in an address": 2}
OF_LINE = {"origin": len(NAMING) + 3, "row": len(_ROWS) + 1, "links to its site": 4}


class Hints:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        top = sheet.lines[: min(sheet.body.start + _TOP_LINES, sheet.body.stop)]
        self._top = {word for line in top for word in words(line.text[:200])[:_TOP_WORDS] if len(word) > 2}
        accounts = [account_of(anchor.url) for anchor in sheet.accounts]
        self._sites = [account.site for account in accounts if account]
        self._links = Counter(self._sites)
        addresses = [account.url.split("/", 3)[-1] for account in accounts[:_MOST_ACCOUNTS] if account]
        addresses += [*_ADDRESS.findall(sheet.text)[:_MOST_ACCOUNTS], sheet.document.metadata.get("url", "")]
        self._addresses = " ".join(map(key, addresses))

    def of_line(self, row: int) -> list[int]:
        """A link that is listed below the page has the row in which it stands."""
        sheet = self._sheet
        if row < sheet.body.start:
            return [3 + NAMING.index(sheet.naming[row]), 0, 0]
        if row in sheet.body:
            return [0, bisect_right(_ROWS, row - sheet.body.start), 0]
        anchor, site = sheet.accounts[row - sheet.body.stop], self._sites[row - sheet.body.stop]
        return [1 + anchor.in_margin, bisect_right(_ROWS, anchor.source.row or 0), min(self._links[site], 3)]

    def of_words(self, texts: Sequence[str]) -> Iterator[list[int]]:
        for text, *known in zip(texts, *(_known(texts, table) for table in _TABLES), strict=True):
            word = fold(text)
            is_name = len(word) > 2 and text[0].isupper()
            at_top = any(one in word.split("/", 3)[-1] for one in self._top) if "//" in word else False
            yield [
                *known,
                givenness(text) % 3 if is_name else 0,
                at_top or (is_name and word in self._top),
                is_name and word in self._addresses,
            ]


def _known(texts: Sequence[str], table: str) -> list[int]:
    """The longest names in the table: 1 for a lone word, else 2 for the first, 4 the last, 3 between."""
    found, first = [0] * len(texts), 0
    while first < len(texts):
        last, joined = None, ""
        is_start = texts[first][0].isupper() and _significant(texts[first])
        for at in range(first, min(first + _LONGEST_NAME, len(texts))) if is_start else ():
            if word := _significant(texts[at]):
                joined += word
                if not is_listed_prefix(table, joined):
                    break
                last = at if listed(table, joined) else last
        if last is not None:
            found[first : last + 1] = [2, *[3] * (last - first - 1), 4] if last > first else [1]
        first = (last or first) + 1
    return found


@lru_cache(1 << 16)
def _significant(text: str) -> str:
    word = wordlists.labels("abbreviations").get(key(text), key(text))
    return "" if word in wordlists.folded("organizations", "stop-words") else word
