"""The text that LaTeX prints as: a BibTeX value, or a formula in a page.

pylatexenc converts. This adds what it drops or lacks, and spares plain values its import and its parser.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from scholarkg.base.decoding import clean

# The strings that every BibTeX style defines.
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋")

_LIGATURES = {"---": "—", "--": "–", "``": "“", "''": "”", "~": " ", "{": "", "}": ""}
_LIGATURE = re.compile("|".join(map(re.escape, _LIGATURES)))
# People leave these bare, and mean the character.
_BARE = re.compile(r"\\.|[%&#]")
# The American Physical Society's exports give each accent twice. Some tools drop the space after `\fi`.
_EITHER_MODE = re.compile(r"\\ifmmode.{0,40}?\\else ?(.{0,40}?)\\fi(?:\{\}| )?")
_TABBING_ACCENT = re.compile(r"\\a(?=['`=])")  # accents as LaTeX's tabbing environment needs them
_SCRIPT = re.compile(r"([_^])(?:\{([\d+-]{1,6})\}|([\d+-]))")
_RAISED_SUM = re.compile(r"(?<=[_^])\{(\w{1,9}[+/-]\w{1,9})\}")
_MATHEMATICS = re.compile(r"(?<!\\)\$[^$]{1,200}\$")
_DOLLAR = re.compile(r"(?<!\\)\$")
_ADDRESS = re.compile(r"\\url\{([^{}]{1,2000})\}")
_MACRO = re.compile(r"\\(?:([A-Za-z]+)(\{[^}])?|.)")
_RAISED_MARK = re.compile(r"\^(?=[*∗†‡§¶⋆])")
_DEFINITION = re.compile(
    r"\\(?:(?:new|provide|renew)command\*?|def)\{?\\([A-Za-z]+)\}?(?:\[(\d)\])?\{((?:[^{}]|\{[^{}]{0,200}\}){0,200})\}"
)
_FORMULA = re.compile(r"(?<![\\$])\$([^$\s][^$]{0,80}(?<=\S))\$(?![\d$])")
# Two sums of money also stand between dollar signs.
_MATHEMATICAL = re.compile(r"[\\^_]|^[A-Za-z]\w?(?:$|\()")
_ARGUMENT = "\ue000"
_LONGEST_EXPANSION = 10_000
_MOST_DEFINITIONS = 1_000
# What pylatexenc 2 drops or lacks: name -> (arguments, text).
_MACROS = {
    **dict.fromkeys(("texttt", "textsf", "textup", "textmd", "textnormal", "mbox", "hbox"), (1, "%s")),
    **dict.fromkeys(("enquote", "mkbibquote"), (1, "“%s”")),
    **dict.fromkeys(("noopsort", "noop", "cite", "color", "hspace", "thanks", "footnote"), (1, "")),
    **dict.fromkeys(("uline", "ul", "hl", "bm", "NoCaseChange", "mkbibemph", "mkbibbold"), (1, "%s")),
    **dict.fromkeys(("bfseries", "itshape", "scshape", "normalfont", "small", "unskip"), (0, "")),
    **dict.fromkeys(("textcolor", "foreignlanguage"), (2, "%(2)s")),
    "textsuperscript": (1, "<sup>%s</sup>"),
    "textsubscript": (1, "%s"),
    "textquotesingle": (0, "'"),
    "textdagger": (0, "†"),
    "textdaggerdbl": (0, "‡"),
    "dag": (0, "†"),
    "ddag": (0, "‡"),
    "Letter": (0, "✉"),
    **dict.fromkeys(("thinspace", "newline", "linebreak"), (0, " ")),
    "textcommabelow": (1, "%s\u0326"),
    # Crossref's exports
    "less": (0, "<"),
    "greater": (0, ">"),
    "mathsemicolon": (0, ";"),
    "mathplus": (0, "+"),
    **dict.fromkeys(("protect", "relax", "em", "it", "bf", "sc", "tt", "rm", "sf", "sl", "xspace"), (0, "")),
    **{name: (0, name) for name in ("TeX", "LaTeX", "BibTeX", "log", "ln", "exp", "min", "max")},
    "href": (2, "%(2)s"),
    "today": (0, ""),
    "slash": (0, "/"),
    "hyphen": (0, "-"),
    "textless": (0, "<"),
    "textgreater": (0, ">"),
    "textbar": (0, "|"),
    "textbraceleft": (0, "{"),
    "textbraceright": (0, "}"),
    "textasciicircum": (0, "^"),
    "textunderscore": (0, "_"),
}


class Latex:
    """Converts with the commands that the file's `@preamble` defines."""

    def __init__(self, preamble: str = "") -> None:
        self._preamble = preamble
        self._known: dict[str, str] = {}
        self._converter: Any = None
        self._grammar: Any = None

    def text(self, value: str) -> str:
        """Raises ValueError where the value cannot be converted."""
        if "\\" not in value and "$" not in value:
            return _one_line(_LIGATURE.sub(lambda found: _LIGATURES[found[0]], value))
        if value not in self._known:
            self._known[value] = _one_line(_RAISED_MARK.sub("", self._convert(_prepared(value))))
        return self._known[value]

    def lost_commands(self, value: str) -> list[str]:
        """Unknown commands without an argument: they stood for text that is now missing."""
        names = dict.fromkeys(
            name for name, argument in _MACRO.findall(_prepared(value)) if name and not argument
        )
        if names:
            self._load()
        return [name for name in names if not self._converter.latex_context.get_macro_spec(name)]

    def _convert(self, value: str) -> str:
        self._load()
        try:
            return str(self._converter.latex_to_text(value, latex_context=self._grammar))
        except Exception as error:  # pylatexenc has no one error for malformed input
            raise ValueError("its LaTeX is malformed or nested too deeply") from error

    def _load(self) -> None:
        if self._converter:
            return
        import logging

        from pylatexenc import latex2text, latexwalker

        logging.getLogger("pylatexenc").setLevel(logging.CRITICAL)
        self._grammar = latexwalker.get_default_latex_context_db()
        texts = latex2text.get_default_latex_context_db()
        self._converter = latex2text.LatexNodes2Text(texts, math_mode="text")
        self._define("added", _MACROS)
        definitions = _DEFINITION.findall(self._preamble)[:_MOST_DEFINITIONS]
        self._define(
            "own", {name: (int(count or 0), self._expander(body)) for name, count, body in definitions}
        )

    def _define(self, category: str, macros: dict[str, tuple[int, Any]]) -> None:
        from pylatexenc.latex2text import MacroTextSpec
        from pylatexenc.macrospec import MacroSpec

        shapes = [MacroSpec(name, "{" * count) for name, (count, _) in macros.items()]
        texts = [MacroTextSpec(name, text) for name, (_, text) in macros.items()]
        self._grammar.add_context_category(category, macros=shapes, prepend=True)
        self._converter.latex_context.add_context_category(category, macros=texts, prepend=True)

    def _expander(self, body: str) -> Callable[[Any], str]:
        # Converted before the file's own commands are defined, so that none can call itself.
        template = self._convert(body.replace("#", _ARGUMENT))

        def expand(node: Any) -> str:
            text = template
            for number, argument in enumerate(node.nodeargd.argnlist, 1):
                text = text.replace(f"{_ARGUMENT}{number}", self._converter.nodelist_to_text([argument]))
                if len(text) > _LONGEST_EXPANSION:
                    raise ValueError(node.macroname)
            return text

        return expand


def typeset_formulas(text: str) -> str:
    """As MathJax would show them. A formula of which a part would be lost stays as it was typed."""
    return _FORMULA.sub(_typeset, text) if "$" in text else text


def _typeset(formula: re.Match[str]) -> str:
    if _MATHEMATICAL.search(formula[1]) and not _plain_latex().lost_commands(formula[0]):
        with suppress(ValueError):
            return _plain_latex().text(formula[0]) or formula[0]
    return formula[0]


@cache
def _plain_latex() -> Latex:
    return Latex()


def _one_line(text: str) -> str:
    return " ".join(clean(text).split())


def _script(found: re.Match[str]) -> str:
    return "{" + (found[2] or found[3]).translate(RAISED if found[1] == "^" else _LOWERED) + "}"


def _with_scripts(formula: re.Match[str]) -> str:
    return _RAISED_SUM.sub(r"{(\1)}", _SCRIPT.sub(_script, formula[0]))


def _prepared(value: str) -> str:
    value = _MATHEMATICS.sub(_with_scripts, _EITHER_MODE.sub(r"{\1}", value))
    value = _TABBING_ACCENT.sub(r"\\", value)
    value = _ADDRESS.sub(lambda found: found[1].replace("~", r"\textasciitilde{}"), value)
    value = _BARE.sub(lambda found: found[0] if found[0][0] == "\\" else "\\" + found[0], value)
    return _DOLLAR.sub(r"\\$", value) if len(_DOLLAR.findall(value)) % 2 else value
