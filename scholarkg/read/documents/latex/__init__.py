"""LaTeX, read as the compiled page would look. Nothing is compiled, and no program is run."""

from pathlib import PurePath

from scholarkg.base.diagnostics import Diagnostic, Source, failure
from scholarkg.base.tables import read_table
from scholarkg.read.documents.drafts import finish, join_broken
from scholarkg.read.documents.latex import (
    characters,
    citations,
    conditions,
    definitions,
    environments,
    files,
    layout,
    tables,
)
from scholarkg.read.documents.latex.engine import TABLE, Commands, Engine
from scholarkg.read.documents.latex.macros import Macro, specified
from scholarkg.read.documents.latex.tokens import Token, code, tokenize
from scholarkg.read.documents.model import Bibliography, Document

_MOST_NAMED = 8


def read_latex(text: str, file: str) -> Document:
    tex = _engine(Document(file, "latex"))
    tex.folder.count(file, text)
    tex.folder.texts[file] = text
    tex.run(list(tokenize(text, file)))
    if tex.has_begun and not tex.has_ended:
        hint = "end it with \\end{document}, or look for a brace or condition left open"
        raise failure("this LaTeX file is cut off", tex.stream.source, hint)
    tex.close("")
    document = finish(tex.document, join_broken(tex.page.close()))
    cited = tex.cited
    document.bibliographies = [
        Bibliography(name, bib, cited.printed(name)) for name, bib in cited.texts.items()
    ]
    if tex.unknown:
        document.diagnostics.append(_unknown_commands(tex.unknown))
    return document


def _engine(document: Document) -> Engine:
    modules = (definitions, conditions, files, environments, layout, characters, tables, citations)
    tex = Engine(document, Commands(pair for module in modules for pair in module.COMMANDS.items()))
    table = read_table(TABLE)
    for arguments, names in table["unprinted"].items():
        silent = Macro(code(r"\relax"), specified(tex.stream, code(arguments)))
        tex.meanings.update({f"\\{name}": silent for name in names.split()})
    for meaning, names in table["same"].items():
        tex.meanings.update({f"\\{name}": Macro(code(meaning)) for name in names.split()})
    tex.meanings.update({f"\\{name}": tex.meanings["\\page@register"] for name in table["registers"]})
    tex.meanings["\\jobname"] = Macro([Token(letter) for letter in PurePath(document.file).stem])
    tex.run(files.built_in("latex"))
    return tex


def _unknown_commands(unknown: dict[str, Token]) -> Diagnostic:
    first = next(iter(unknown.values()))
    names = ", ".join(name[:40] for name in list(unknown)[:_MOST_NAMED]) + ", …" * (
        len(unknown) > _MOST_NAMED
    )
    hint = "put the class or package that defines them beside the CV, or give the PDF"
    message = f"unknown commands, which may stand for text that is now missing: {names}"
    return Diagnostic("warning", message, Source(first.file, first.line), hint)
