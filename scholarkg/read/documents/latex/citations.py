"""The commands of BibTeX, BibLaTeX, bibentry, bibunits and multibib."""

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.latex.cited import Scope
from scholarkg.read.documents.latex.engine import Commands, Engine
from scholarkg.read.documents.latex.tokens import Token, braced, code, options
from scholarkg.read.documents.model import Condition

COMMANDS = Commands()
_TESTS = ("type", "subtype", "keyword", "category")
_HARMLESS = ("title", "heading", "env", "label", "prenote", "postnote", "sorting", "locallabelwidth")
_FILTER_WORD = lazy(r"(\w+) ?= ?(?:\{([^{}]*)\}|([^\s()]+))|[()]|\w+")
_LONGEST_FILTER = 100  # words
_MOST_LISTS = 200


def _scope(tex: Engine) -> Scope:
    name = tex.text()
    return tex.cited.scopes.get(name, tex.cited.current) if name else tex.cited.current


@COMMANDS.named("page@cite")
def _cite(tex: Engine, _: Token) -> None:
    _scope(tex).keys.update(name.lower() for name in tex.names())


@COMMANDS.named("page@fullcite")
def _cite_in_full(tex: Engine, _: Token) -> None:
    tex.cited.current.in_full.update(name.lower() for name in tex.names())


@COMMANDS.named("addtocategory")
def _add_to_category(tex: Engine, _: Token) -> None:
    tex.cited.categories.setdefault(tex.text().lower(), set()).update(name.lower() for name in tex.names())


@COMMANDS.named("page@resource")
def _resource(tex: Engine, _: Token) -> None:
    scope = _scope(tex)
    for name in tex.names():
        if found := tex.folder.read(name, ".bib"):
            tex.cited.texts[found[0]] = found[1]
        else:
            tex.report("warning", *tex.folder.fault(name, ".bib"))
        scope.files.append(found[0] if found else "")


@COMMANDS.named("page@scope")
def _new_scope(tex: Engine, _: Token) -> None:
    """With a name, it is a list of multibib. Without, it lasts to the end of the group."""
    cited, before, name = tex.cited, tex.cited.current, tex.text()
    if len(cited.scopes) > _MOST_LISTS:
        raise tex.stream.too_many(f"{_MOST_LISTS} bibliographies")
    scope = cited.scopes[name or f" {len(cited.scopes)}"] = Scope()
    if not name:
        cited.current = scope
        if len(tex.groups) > 1:
            tex.on_close(lambda: setattr(cited, "current", before))


@COMMANDS.named("newcites")
def _new_lists(tex: Engine, _: Token) -> None:
    names = tex.names()
    for name, (title, _value) in zip(names, options(tex.stream.argument()), strict=False):
        tex.stream.push([*code(r"\page@newcites"), *braced(code(name)), *braced(code(title))])


@COMMANDS.named("page@print")
def _print(tex: Engine, _: Token) -> None:
    scope, conditions = _scope(tex), []
    tex.counters["page@lists"] += 1
    if tex.counters["page@lists"] > _MOST_LISTS:
        raise tex.stream.too_many(f"{_MOST_LISTS} bibliographies")
    for key, tokens in options(tex.expanded(tex.stream.argument())):
        if key in _HARMLESS or key.endswith("numbers"):
            continue
        value = tex.text(tokens).strip("{} ")
        if key == "filter":
            condition = _filter(tex.text(code(rf"\csname page@filter@{value}\endcsname")))
        else:
            condition = _test(key, value)
        if condition is None:
            message = f'left out a bibliography, since only LaTeX can tell what its "{key[:40]}" keeps'
            tex.report("warning", message, "filter by keyword or type, or give the .bib with --one-person")
            return
        conditions.append(condition)
    scope.lists.append(Condition("all", parts=tuple(conditions)))


def _test(key: str, value: str) -> Condition | None:
    if (test := key.removeprefix("not")) not in _TESTS:
        return None
    condition = Condition(test, frozenset({value.lower()}))
    return condition if test == key else Condition("none", parts=(condition,))


def _filter(expression: str) -> Condition | None:
    """As in `type=book or ( keyword=own and not keyword=draft )`."""
    words = list(_FILTER_WORD.finditer(expression))[::-1]

    def alternatives() -> Condition | None:
        options: list[list[Condition]] = [[]]
        negated = False
        while words and (word := words.pop())[0] != ")":
            if word[0] in ("or", "and", "not"):
                options += [[]] * (word[0] == "or")
                negated = word[0] == "not"
                continue
            term = alternatives() if word[0] == "(" else _test(word[1] or "", word[2] or word[3] or "")
            if term is None:
                return None
            options[-1].append(Condition("none", parts=(term,)) if negated else term)
        return Condition(
            "any", parts=tuple(Condition("all", parts=tuple(terms)) for terms in options if terms)
        )

    return alternatives() if 0 < len(words) <= _LONGEST_FILTER else None
