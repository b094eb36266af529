"""Bullets and list numbers, as people type them."""

import re

from scholarkg.base.patterns import lazy

BULLETS = "•▮◦▪▫‣⁃∙·●○■□◆◇♢◊♦►▶▸▹▻▷➢➤➣➔➜→⇒»›✓✔☐❖❑❏◾◽⚫⬥⬩・･‧⋄⋅∘✦✧\uf0b7\uf0a7\uf0d8\uf076\uf0fc\uf0a8"
_MARKER = lazy(
    rf"""(?:
        [{BULLETS}]\ufe0f?
      | (?: [-*+–—−‐‑∗★☆>] | -- ) (?=\s|$)
        (?!\s+(?i:present\b|now\b|=|means|denotes|indicates|equal\ |corresponding\ ))
      | o (?=\t)
      | \[ (?: [A-Z]{{1,2}}[.-]? | [a-z] )? \d{{1,3}} \] \.?
      | (?: \d{{1,3}}[a-c]? [.)] | \( \d{{1,2}} \)
          | \(? (?:[a-h]|[ivx]{{1,4}}) \) | [CJWP]\d{{1,3}}\. ) (?=\s|$)
        (?! \s (?:Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez)[a-z]{{0,6}}\.?\ \d{{4}} )
      | [a-h]\. (?=\t)
      | \d{{1,3}} [.)] (?=[A-Z][a-z]|[A-Z]\.|[“"\u4e00-\u9fff])
      | \d{{1,2}} - (?=\ [A-Z][^\W\d])
      | \d{{1,3}} [、．] (?!\d) | （\d{{1,3}}） | [①-⑳]
    )\s*""",
    re.X,
)
_LETTER_BULLET = lazy(r"^([ \t]*+)o(?=[ \t]++[^a-z\s])", re.M)


def with_plain_bullets(text: str) -> str:
    """Word's hollow bullet is pasted as the letter o. A line or two may just start with that word."""
    replaced, count = _LETTER_BULLET.subn(r"\1•", text)
    return replaced if count > 2 else text


def marker_end(text: str) -> int:
    """Where the text starts after its bullet or list number; 0 if it has none."""
    end = 0
    for _ in range(2):  # "• [3] ..." has both
        if match := _MARKER.match(text, end):
            end = match.end()
    return end


def is_marker(text: str) -> bool:
    text = text.strip()
    return 0 < marker_end(text) == len(text)
