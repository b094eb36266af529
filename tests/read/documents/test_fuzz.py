"""Whatever the input, a reader gives a well-formed document or a refusal. FUZZ_ROUNDS runs it for longer."""

import os
import random
import re
import unicodedata

import pytest

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.read.documents.formats import read_page

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 200))
WORDS = [
    *[
        "Ada",
        "Quill",
        "of",
        "the",
        "2019",
        "2019–",
        "–",
        "-",
        "•",
        "*",
        "1.",
        "[2]",
        "(a)",
        "self-",
        "tides,",
        "Advisor:",
        "é",
        "´",
        "(",
        ")",
        "“",
        "https://example.org/a_",
        ".",
        ":",
        "A",
    ],
    "a long row of words that runs on towards the right margin of the",
]
TEXT = [
    *WORDS,
    " ",
    " ",
    "    ",
    "\t",
    "\n",
    "\n",
    "\n\n",
    "====",
    "\u0301",
    "\uf0b7",
    "\u200b",
    "王",
    "\xa0",
    ".......",
]
TAGS = [
    "p",
    "div",
    "li",
    "ul",
    "table",
    "tr",
    "td",
    "dl",
    "dt",
    "dd",
    "b",
    "sup",
    "pre",
    "h2",
    "nav",
    "details",
    "summary",
    "span",
    "svg",
    "select",
    "title",
    "style",
    "a",
]
ATTRIBUTES = [
    "",
    " class=row",
    " hidden",
    "<style>p,.a:not(b){display:none} b{visibility:hidden}</style>",
    "<b style='visibility:visible' onclick=\"$('#a [').show()\">",
    " style='float:right;font-size:0'",
    " href='x\ny'",
    " class=badge",
    " a='",
]
HTML = [
    *TEXT * 4,
    *(f"<{tag}{attribute}>" for tag in TAGS for attribute in ATTRIBUTES),
    *[f"</{tag}>" for tag in TAGS] * 3,
    *[
        "<br>",
        "<img src=a>",
        "<!--",
        "-->",
        "<",
        "&#xfdd0;",
        "&#xfdd1;",
        "&#0;",
        "&#27;",
        "&#10;",
        "p{display:flex}",
    ]
    * 3,
]
MARKDOWN = [
    *TEXT * 3,
    *HTML[::9],
    *[
        "**",
        "_",
        "`",
        "```",
        "#",
        ">",
        "|",
        "|--|",
        "[",
        "](x)",
        "![",
        "{%",
        "%}",
        "{{",
        "}}",
        "{:",
        "}",
        "---",
        "\\\\",
        "$^",
        "$",
        ":::",
    ],
    "\n: ",
    "\n- ",
]
LATEX_COMMANDS = r"""
\ item section textbf href url hfill par ' verb def let edef newcommand a a b newenvironment
NewDocumentCommand newif iftrue iffalse ifx ifnum if ifunknown else fi ifthenelse equal csname endcsname
expandafter global input vskip hspace parbox marginpar multicolumn tikz node cventry cvitem name address
makecvtitle maketitle title cite printbibliography newcites setcounter value fontsize begin end
documentclass makeatletter ProcessOptions kill begingroup endgroup endinput
"""
LATEX_ENVIRONMENTS = "itemize description tabular minipage tabbing comment refsection document filecontents x"
LATEX = [
    *TEXT,
    *"{{{{}}}}[]$&^_~%#*=,;" * 3,
    *("#1", "##1", "1em"),
    *(f"\\{name}" for name in LATEX_COMMANDS.split()),
    *(rf"\{side}{{{name}}}" for side in ("begin", "end") for name in LATEX_ENVIRONMENTS.split()),
]
WORD_PROPERTIES = [
    "",
    "<w:b/>",
    '<w:sz w:val="-1"/>',
    '<w:ind w:left="x"/>',
    '<w:numPr><w:numId w:val="1"/></w:numPr>',
]


def soup(rng, pieces):
    return "".join(rng.choices(pieces, k=rng.randrange(80)))


def latex(rng):
    """Short pieces, each in a group, or nearly every file would be refused for a brace left open."""
    pieces = ("{" + "".join(rng.choices(LATEX, k=rng.randrange(8))) + "\n}" for _ in range(rng.randrange(12)))
    return rng.choice(["", "\\documentclass{moderncv}"]) + "\n\nTides\n\n".join(pieces)


def damage(rng, data):
    data = bytearray(data)
    for _ in range(rng.choice([0, 0, 1, 5]) if data else 0):
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def word_xml(rng, depth=0):
    if depth > 5 or rng.random() < 0.2:
        text = f"<w:t>{''.join(rng.choices(TEXT, k=3))}</w:t>"
        return f"<w:p><w:r>{rng.choice([text, text, '<w:tab/>', '<w:br/>', '<w:sym/>'])}</w:r></w:p>"
    tag = rng.choice(["p", "r", "tr", "tc", "hyperlink", "txbxContent"])
    children = "".join(word_xml(rng, depth + 1) for _ in range(rng.randrange(4)))
    return f"<w:{tag}><w:pPr>{rng.choice(WORD_PROPERTIES)}</w:pPr>{children}</w:{tag}>"


def pdf_page(rng):
    return [
        (
            rng.choice([72, 72, 90, 160, 160, 320, 500]),
            40 + 6 * rng.randrange(rng.choice([20, 120])),
            " ".join(rng.choices(WORDS, k=rng.choice([1, 1, 2, 6]))),
            rng.choice("RRRRBIZ"),
            rng.choice([10, 10, 10, 10, 7, 20, 0]),
        )
        for _ in range(rng.randrange(40))
    ]


def check(document):
    for line in document.lines:
        assert line.text == line.text.strip() != ""
        assert unicodedata.is_normalized("NFC", line.text)
        assert not re.search(r"\s\s|[^\S \t]|[\x00-\x08\x0e-\x1f\ufdd0-\ufdef]", line.text)
        assert line.source.line >= 1
        assert all(0 <= span.start < span.end <= len(line.text) for span in line.spans)


@pytest.mark.parametrize("suffix", ["txt", "html", "md", "tex", "pdf", "docx"])
def test_any_input_is_read_or_refused(suffix, pdf, docx):
    makers = {
        "txt": lambda rng: soup(rng, TEXT).encode(),
        "html": lambda rng: ("<html>" + soup(rng, HTML)).encode(),
        "md": lambda rng: soup(rng, MARKDOWN).encode(),
        "tex": lambda rng: latex(rng).encode(),
        "pdf": lambda rng: pdf(*(pdf_page(rng) for _ in range(rng.randrange(1, 3)))),
        "docx": lambda rng: docx(word_xml(rng) + word_xml(rng)),
    }
    lines = 0
    for seed in range(ROUNDS):
        rng = random.Random(seed)
        try:
            document = read_page(damage(rng, makers[suffix](rng)), f"{seed}.{suffix}")
        except ScholarKGError as error:
            assert error.diagnostics[0].hint
        else:
            check(document)
            lines += len(document.lines)
    assert lines > ROUNDS / 2
