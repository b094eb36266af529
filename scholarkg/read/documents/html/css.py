"""Style sheets and `style` attributes, as flat lists of rules."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from scholarkg.base.patterns import lazy

Declarations = dict[str, str]
Tokens = list[Any]  # of tinycss2

NAME = r"(?:[\w-]|\\[0-9a-fA-F]{1,6} ?|\\.)++"
_LONGEST_SELECTOR = 500
_DEEPEST = 8
_ALWAYS = lazy(r"(?:only )?(?:all|screen)?(?:(?: and )?\(min-width: ?[01](?:px)?\))?|not print")
_NEVER = lazy(r"(?:only )?(?:print|speech|aural|handheld)\b.*|not (?:screen|all)")
_WEIGHTLESS = lazy(r":where\((?:[^()]|\([^()]*+\))*+\)|:(?:not|is|has)(?=\()|(?<=\[)[^\]]*+|\([\dn +-]++\)")
_PART = lazy(rf"([#.:]?){NAME}|(\[)")


class Block(NamedTuple):
    declared: Declarations  # in lower case
    important: frozenset[str] = frozenset()


class Rule(NamedTuple):
    selector: str
    block: Block
    always: bool = True  # and not only on some screens
    layered: bool = False


class Import(NamedTuple):
    address: str
    always: bool


def on_screen(media: str) -> bool | None:
    """None if it depends on the screen."""
    queries = [" ".join(query.split()) for query in media.lower().split(",")]
    if any(map(_ALWAYS.fullmatch, queries)):
        return True
    return False if all(map(_NEVER.fullmatch, queries)) else None


def specificity(selector: str) -> tuple[int, int, int]:
    kinds = [sign or bracket for sign, bracket in _PART.findall(_WEIGHTLESS.sub("", selector))]
    return kinds.count("#"), len(kinds) - kinds.count("#") - kinds.count(""), kinds.count("")


@lru_cache(maxsize=4096)
def own_style(css: str) -> Block:
    import tinycss2

    return _block(tinycss2.parse_blocks_contents(css))


@lru_cache(maxsize=32)  # the pages of a site share their sheets
def parse_sheet(css: str) -> tuple[Rule | Import, ...]:
    import tinycss2

    return tuple(_rules(tinycss2.parse_stylesheet(css, skip_comments=True), [], True, False, 0))


def _rules(
    nodes: Tokens, parents: list[str], always: bool, layered: bool, depth: int
) -> Iterator[Rule | Import]:
    import tinycss2

    if parents and (block := _block(nodes)).declared:
        yield from (Rule(selector, block, always, layered) for selector in parents)
    for node in nodes if depth < _DEEPEST else ():
        keyword = node.lower_at_keyword if node.type == "at-rule" else None
        if node.type == "qualified-rule":
            inner = tinycss2.parse_blocks_contents(node.content)
            yield from _rules(inner, _selectors(node.prelude, parents), always, layered, depth + 1)
        elif keyword == "import":
            yield from _imported([token for token in node.prelude if token.type != "whitespace"])
        elif keyword in ("media", "supports", "layer", "container") and node.content:
            condition = _text(node.prelude)
            applies = {"media": on_screen(condition), "container": None}.get(
                keyword, None if condition.startswith("not ") else True
            )
            if applies is not False:
                inner = tinycss2.parse_blocks_contents(node.content)
                yield from _rules(
                    inner, parents, always and bool(applies), layered or keyword == "layer", depth + 1
                )


def _imported(prelude: Tokens) -> Iterator[Import]:
    targets = [part for token in prelude[:1] for part in getattr(token, "arguments", [token])]
    applies = on_screen(" ".join(_text([token]) for token in prelude[1:] if "layer" not in _text([token])))
    if applies is not False:
        yield from (Import(one.value, bool(applies)) for one in targets if one.type in ("url", "string"))


def _selectors(prelude: Tokens, parents: list[str]) -> list[str]:
    groups: list[Tokens] = [[]]
    for token in prelude:
        if token == ",":
            groups.append([])
        else:
            groups[-1].append(token)
    found = [_text(group) for group in groups]
    if parents:
        parent = parents[0] if len(parents) == 1 else f":is({', '.join(parents)})"
        found = [
            one[:_LONGEST_SELECTOR].replace("&", parent) if "&" in one else f"{parent} {one}" for one in found
        ]
    return [selector for selector in found if 0 < len(selector) <= _LONGEST_SELECTOR]


def _block(nodes: Tokens) -> Block:
    found = sorted((node for node in nodes if node.type == "declaration"), key=lambda node: node.important)
    return Block(
        {node.lower_name: value for node in found if (value := _text(node.value).lower())},
        frozenset(node.lower_name for node in found if node.important),
    )


def _text(tokens: Tokens) -> str:
    try:
        return " ".join("".join(token.serialize() for token in tokens if token.type != "comment").split())
    except RecursionError:  # brackets without end
        return ""
