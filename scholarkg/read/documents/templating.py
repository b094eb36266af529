"""What a site generator would consume: front matter and template tags. Line numbers are kept."""

import re

from scholarkg.base.patterns import lazy

_FRONT_MATTER = lazy(r"\s*+(---|\+\+\+)[ \t]*\n(.*?\n)??(?:\1|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
_UNOPENED = lazy(
    r"()(?=(?:layout|permalink|title): )((?:(?:[\w-]+:| +\S|- ).*+\n){2,50}+)---[ \t]*\n"
)  # lost its first line
_SCALAR = lazy(r"^([A-Za-z_][\w-]*+) *+[:=][ \t]*+(.*)", re.M)
_QUOTED = lazy(r""""((?:[^"\\]|\\.)*+)"|'((?:[^']|'')*+)'""")
_TEMPLATE = lazy(
    r"\{%-?\s*+comment\b.*?(?:endcomment\s*+-?%\}|\Z)|\{%(?:[^%{]|%(?!\})|\{(?!%))*+%\}|\{\{(?:[^{}]|\{(?!\{))*+\}\}",
    re.S,
)
_PAGE_VARIABLE = lazy(r"\{\{<?\s*(?:page\.|meta )([\w-]+)\s*>?\}\}")
_LITERAL = lazy(r"""\{\{\s*["']([^"']*)["']""")


def split_front_matter(text: str) -> tuple[dict[str, str], str]:
    """The one-line values of the front matter, and the text with blank lines in its place."""
    match = _FRONT_MATTER.match(text) or _UNOPENED.match(text)
    if not match or not (match[2] is None or _SCALAR.search(match[2])):
        return {}, text
    values = {key: _scalar(value) for key, value in _SCALAR.findall(match[2] or "")}
    return {key: value for key, value in values.items() if value}, blank(match) + text[match.end() :]


def _scalar(value: str) -> str:
    if quoted := _QUOTED.match(value):
        return (quoted[1] or "").replace('\\"', '"') or (quoted[2] or "").replace("''", "'")
    return "" if value.startswith(tuple("[{|>#&*")) else value.partition(" #")[0].strip()


def blank_out_templates(text: str, metadata: dict[str, str]) -> str:
    """Only the page's own variables and quoted texts have a value without the site around them."""

    def value(match: re.Match[str]) -> str:
        if variable := _PAGE_VARIABLE.fullmatch(match[0]):
            return metadata.get(variable[1], "")[:200] + blank(match)
        literal = _LITERAL.match(match[0])
        return (literal[1].replace("\n", " ") if literal else "") + blank(match)

    return _TEMPLATE.sub(value, text)


def blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")
