"""The commands that bring in other files: a class, packages, and parts of the text."""

from functools import cache
from pathlib import Path, PurePath

from scholarkg.base import limits
from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.base.tables import read_table
from scholarkg.read.documents.latex.engine import TABLE, Commands, Engine
from scholarkg.read.documents.latex.macros import Macro
from scholarkg.read.documents.latex.tokens import Token, Tokens, code, options, spelled, tokenize

COMMANDS = Commands()
_PACKAGE_TOKENS = 300_000


@cache
def built_in(name: str) -> Tokens:
    """Our own definitions of what LaTeX or a well-known class prints."""
    source = (Path(__file__).parent / "classes" / f"{name}.tex").read_text("utf-8")
    return list(tokenize(source, is_package=True))


def _tokens(tex: Engine, file: str, text: str, is_package: bool = False) -> Tokens:
    tex.folder.count(file, text)
    tex.counters["page@files"] += 1
    if tex.counters["page@files"] > limits.MAX_INCLUDES:
        raise tex.stream.too_many(f"{limits.MAX_INCLUDES:,} included files")
    return [*tokenize(text, file, is_package), Token("\\page@endoffile")]


@COMMANDS.named("input include subfile page@inputifthere")
def _input(tex: Engine, command: Token) -> None:
    name = tex.text(None if tex.stream.peek() == "{" else tex.stream.until(" ")).strip('"')
    only = tex.meanings.get("\\page@only")
    if command.text == "\\include" and isinstance(only, Macro) and name not in dict(options(only.body)):
        return
    if found := tex.folder.read(name, ".tex"):
        breaks = code(r"\par" * (command.text == "\\include"))
        tex.stream.push(
            [*breaks, *_tokens(tex, *found, found[0].endswith((".def", ".cfg", ".sty"))), *breaks]
        )
    elif command.text != "\\page@inputifthere" and PurePath(name).stem not in read_table(TABLE)["system"]:
        tex.report("warning", *tex.folder.fault(name, ".tex"))


@COMMANDS.named("endinput")
def _end_input(tex: Engine, _: Token) -> None:
    while (token := tex.stream.next()) and token.text != "\\page@endoffile":
        pass


@COMMANDS.named("documentclass documentstyle LoadClass LoadClassWithOptions")
def _class(tex: Engine, command: Token) -> None:
    given, name = tex.stream.optional() or [], tex.text()
    if tex.has_begun:  # an included file that also compiles alone
        while name != "document":
            tex.stream.until("\\begin")
            name = spelled(tex.stream.argument())
        tex.open("document")
        return
    if command.text.startswith("\\document"):
        tex.define("\\page@classoptions", Macro(given))
    known = read_table(TABLE)["classes"].get(PurePath(name).name.lower())
    is_beside = known != "moderncv" and _load(tex, name, ".cls", given)  # moderncv has too many files
    if known and not (is_beside and known == "resume"):  # many classes go by that name
        tex.run(built_in("contact") + built_in(known))


@COMMANDS.named("usepackage RequirePackage")
def _packages(tex: Engine, _: Token) -> None:
    given = tex.stream.optional() or []
    for name in tex.names():
        if name in read_table(TABLE)["packages"]:
            tex.run(built_in(name))
        else:
            _load(tex, name, ".sty", given)
    tex.stream.optional()


def _load(tex: Engine, name: str, suffix: str, given: Tokens) -> bool:
    """A class may use more of TeX than we know; what it has defined by then still helps."""
    found = tex.folder.read(name, suffix)
    if not found or tex.counters[found[0]]:
        return bool(found)
    tex.counters[found[0]] = 1
    stream, depth = tex.stream, len(tex.groups)
    tex.define("\\page@options", Macro(given))
    spare = max(stream.allowance - _PACKAGE_TOKENS, stream.allowance // 2)
    stream.allowance -= spare
    try:
        tex.run(_tokens(tex, *found, is_package=True))
    except ScholarKGError:
        tex.report("note", f'"{found[0]}" was understood only in part', "if facts are missing, give the PDF")
    stream.allowance += spare
    while len(tex.groups) > depth:
        tex.groups[-1].replaced.clear()
        tex.close(tex.groups[-1].name)
    return True


@COMMANDS.named("DeclareOption")
def _declare_option(tex: Engine, _: Token) -> None:
    name = "*" if tex.stream.take("*") else tex.text()
    tex.define(f"\\page@option@{name}", Macro(tex.stream.argument()))


@COMMANDS.named("ProcessOptions ExecuteOptions")
def _run_options(tex: Engine, command: Token) -> None:
    is_given = command.text == "\\ExecuteOptions"
    chosen = tex.stream.argument() if is_given else code(r"\page@classoptions,\page@options")
    names = (f"\\page@option@{name}" for name, _ in options(tex.expanded(chosen)))
    tex.stream.push([Token(name) for name in dict.fromkeys(names) if tex.meanings.get(name)])


@COMMANDS.named("filecontents filecontents*")
def _file_contents(tex: Engine, command: Token) -> None:
    tex.stream.optional()
    name = spelled(tex.stream.argument()).replace("\\jobname", PurePath(tex.document.file).stem)
    tex.stream.environment(command.text[1:], nests=False)
    end = tex.stream.single()
    tex.stream.push([end])
    text = tex.folder.texts.get(command.file, "")
    tex.folder.count(command.file, text)
    lines = text.split("\n")[command.line : end.line - 1]
    tex.folder.written[name] = command.file, "\n" * command.line + "\n".join(lines)
