"""A page as a person sees it, whatever its format: lines, their layout and their links."""

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, Source

CELL = "\t"


class Span(Struct, frozen=True):
    """Marks `text[start:end]` of a line. `style` is "bold", "italic", "underline", "sup" or "link"."""

    start: int
    end: int
    style: str
    url: str | None = None


class Box(Struct, frozen=True):
    """A block that encloses a line: a list, item, row, paragraph, card or quotation."""

    id: int  # unique in its document
    tag: str  # the HTML name, whatever the format: "ul", "li", "tr", "p", "div", "dl", "dd", "blockquote"
    hint: str = ""  # the class and id attributes, in lower case


class Line(Struct):
    """A line that its author ended. Lines that only the page's width ended are joined again.

    `text` is NFC, not empty, and has no bullet or list number. Its white space is single spaces,
    except for `CELL` between table cells, at tab stops, and at wide gaps such as a date gutter.
    """

    text: str
    source: Source
    heading: int = 0  # 1 to 6 where the format itself marks a heading
    bullet: bool = False  # the first line of a list item
    indent: int = 0  # list depth from 1 for all lines of an item; else steps of indentation
    gap: bool = False  # follows a blank line, a block's border or extra leading; not a mere line break
    size: float = 1.0  # font size relative to the body text, where the format tells
    spans: tuple[Span, ...] = ()
    boxes: tuple[Box, ...] = ()  # outermost first


class Anchor(Struct, frozen=True):
    """A link anywhere on the page, also one around an icon or in a sidebar or footer."""

    url: str
    label: str  # its text, else its title or icon name
    source: Source  # with the row of the line that it stands in or before, as for an image
    in_margin: bool = False  # in navigation, a header or a footer


class Image(Struct, frozen=True):
    url: str
    hint: str  # alt text, class and id
    source: Source


class Condition(Struct, frozen=True):
    """On an entry of a bibliography."""

    # Its "key", "type", "subtype" or a "keyword" is among the values,
    # or "all", "any" or "none" of the parts hold.
    test: str
    values: frozenset[str] = frozenset()  # in lower case
    parts: tuple["Condition", ...] = ()


class Bibliography(Struct, frozen=True):
    """A BibTeX file from which a LaTeX CV prints entries. These are not among its lines."""

    file: str
    text: str
    printed: Condition


class Document(Struct):
    file: str
    format: str  # "text", "html", "markdown", "latex", "pdf" or "docx"
    lines: list[Line] = []
    anchors: list[Anchor] = []
    images: list[Image] = []
    # "title", "author", "url" (the page's own address), "description", "brand" (the site name in a
    # navigation bar), "running_header", and the scalar keys of front matter.
    metadata: dict[str, str] = {}
    diagnostics: list[Diagnostic] = []  # about what was left out of the lines
    included: list[str] = []  # the other files that were read for it
    bibliographies: list[Bibliography] = []


def numbered(lines: list[Line]) -> list[Line]:
    """The lines with their indexes as rows."""
    return [replace(line, source=replace(line.source, row=row)) for row, line in enumerate(lines)]
