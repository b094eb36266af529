"""A report as text, Markdown or HTML."""

import re
from collections.abc import Iterable
from html import escape
from urllib.parse import quote

from scholarkg.base.escaping import for_terminal
from scholarkg.publish.query.results import text_table
from scholarkg.publish.reports.model import Cell, Document, Listing, Run, Table, plain

# Markdown's own signs, GitHub's math, Liquid's tags, and what would open a list or a quotation.
_MARKUP = re.compile(r"[\\`*_\[\]<|~#${}]|&(?=#?\w+;)")
_OPENING = re.compile(r"^(\d*)([.)](?= )|[-+>])")
_STARS = {("b",): "**", ("i",): "*"}
_PAGE = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 1rem/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }}
ul {{ list-style: none; padding: 0 }}
li {{ margin: 0 0 .6rem 2rem; text-indent: -2rem; overflow-wrap: anywhere }}
table {{ border-collapse: collapse; width: 100% }}
th, td {{ border-bottom: 1px solid #ccc; padding: .3rem .6rem; text-align: left; vertical-align: top }}
</style>
</head>
<body>
<h1>{title}</h1>
{body}</body>
</html>
"""


def as_text(document: Document) -> str:
    blocks = [f"{_one_line(document.title)}\n"]
    for section in document.sections:
        if isinstance(section, Table):
            body = text_table([section.header, *(list(map(plain, row)) for row in section.rows)])
        else:
            body = "\n".join(f"{_one_line(plain(entry))}\n" for entry in section.entries)
        blocks += [f"{section.title}\n{'=' * len(section.title)}\n", body]
    return for_terminal("\n".join(blocks))


def as_markdown(document: Document) -> str:
    blocks = [f"# {_markdown(document.title)}\n"]
    for section in document.sections:
        if isinstance(section, Table):
            rows: list[Iterable[Cell]] = [section.header, ["---"] * len(section.header), *section.rows]
            lines = [f"| {' | '.join(map(_markdown, row))} |" for row in rows]
        else:
            lines = ["- " + _OPENING.sub(r"\1\\\2", _markdown(entry)) for entry in section.entries]
        blocks += [f"## {section.title}\n", "\n".join(lines) + "\n"]
    return "\n".join(blocks)


def as_html(document: Document) -> str:
    body = "".join(f"<h2>{escape(part.title)}</h2>\n{_html_section(part)}" for part in document.sections)
    return _PAGE.format(title=escape(document.title), body=body)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _markdown(cell: Cell) -> str:
    runs = [Run(cell)] if isinstance(cell, str) else cell
    texts = ["", *(run.text for run in runs), ""]
    around = zip(runs, texts, texts[2:], strict=False)
    return _one_line("".join(_markdown_run(run, before[-1:] + after[:1]) for run, before, after in around))


def _markdown_run(run: Run, neighbours: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", run.text)
    if run.link:
        return f"[{text}]({quote(run.link, safe=':/?#&=%+,;@~')})"
    # Stars are not seen as emphasis inside a word, or around a space.
    if run.tags in _STARS and text == text.strip() and not any(map(str.isalnum, neighbours)):
        return f"{_STARS[run.tags]}{text}{_STARS[run.tags]}"
    return _tagged(text, run.tags)


def _html_section(section: Table | Listing) -> str:
    if isinstance(section, Listing):
        return "<ul>\n" + "".join(f"<li>{_html(entry)}</li>\n" for entry in section.entries) + "</ul>\n"
    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in section.header)
    rows = ("".join(f"<td>{_html(cell)}</td>" for cell in row) for row in section.rows)
    return "<table>\n" + "".join(f"<tr>{row}</tr>\n" for row in (head, *rows)) + "</table>\n"


def _html(cell: Cell) -> str:
    if isinstance(cell, str):
        return escape(cell)
    return "".join(
        f'<a href="{escape(run.link)}">{escape(run.text)}</a>'
        if run.link
        else _tagged(escape(run.text), run.tags)
        for run in cell
    )


def _tagged(text: str, tags: tuple[str, ...]) -> str:
    for tag in tags:
        text = f"<{tag}>{text}</{tag}>"
    return text
