"""Rewrites what kramdown, Pandoc and hasty typists add to Markdown. Every line stays where it was."""

import re

from scholarkg.read.documents.markers import BULLETS, with_plain_bullets

# Marks for the renderer, from the code points that Unicode keeps for a program's internal use.
DEFINITION, GUTTER = "\ufdd2", "\ufdd3"

_DATED = r"[^`\n]{0,40}?(?:\d\d|[Pp]resent|[Nn]ow|[Cc]urrent)[^`\n]{0,40}"
_TAG = re.compile(r"""<([a-z][\w-]*+)(\s++[\w:-]++=["'][^<>]*+)>""")
_ATTRIBUTE = re.compile(r"""(?<=\s)[a-zA-Z][\w:-]*+(?: *+= *+(?:"[^"]*+"|'[^']*+'|[^\s"']++))?""")
_REWRITES = [
    (re.compile(pattern, re.M), replacement)
    for pattern, replacement in (
        (r"^ *+(?::::|@@|@def ).*", ""),  # fenced divs, also Franklin's
        (r"^[*-] .*\n\{: ?toc\}", "\n"),
        (r"(?<!\[)\[([^\[\]\n]{1,300})\]\{[.#][^{}\n]{0,200}\}", r"\1"),  # bracketed spans
        (
            r"\{(?::| ?[.#][a-zA-Z]| ?(?:target|width|height|style|fig-\w+)=)[^{}\n]{0,300}\}|\{-\}$",
            "",
        ),  # attributes
        (r"^(#{2,6}|#(?=[A-Z\u4e00-\u9fff]))(?=[^#\s])", r"\1 "),
        (r"\\\\[ \t]*+$", "<br>"),
        (rf"^([ \t]*+)[{BULLETS}][ \t]*+", r"\1- "),
        (r"^([ \t]*+)(?:[–—−][ \t]++(?![Pp]resent\b|[Nn]ow\b)|o\t)", r"\1- "),
        (r"^(?=: {1,3}\S):", DEFINITION),
        (rf"^`({_DATED})`[ \t]*+(?:<br ?/?>)?", rf"\1{GUTTER}"),  # markdown-cv sets these dates in a gutter
        (r"(?<![\w:/]):(?:[a-z][a-z0-9_+-]{1,30}|\+1):(?![\w/])", ""),  # emoji
        (r"\$\^\{?(\\?[\w*†‡#,\\ ]{1,20})\}?\$", r"<sup>\1</sup>"),
        (r"<sup>\\(?:dagger|dag)</sup>", "<sup>†</sup>"),
        (r"<sup>(?:\\ast|\\star|\*)</sup>", "<sup>&#42;</sup>"),
        (r"(?<=\S)\[\^[\w-]{1,20}\]|^\[\^[\w-]{1,20}\]:", ""),  # footnote marks
    )
]


def to_commonmark(text: str) -> str:
    text = _TAG.sub(_well_formed, with_plain_bullets(text))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _well_formed(tag: re.Match[str]) -> str:
    """Liquid spreads a tag over blank lines, which end it in CommonMark. Dummy attributes hold its lines."""
    if not (breaks := tag[0].count("\n")):
        return tag[0]
    attributes = " ".join(_ATTRIBUTE.findall(tag[2].replace("\n", " ")))
    return f"<{tag[1]} {attributes}" + "\ndata-wrap" * breaks + ">"
