"""python-liquid's expressions, with Jekyll's filters, within a budget."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from typing import Any

from liquid import Environment, RenderContext, Token, TokenStream, is_undefined
from liquid.builtin.expressions import BooleanExpression, FilteredExpression, LoopExpression, tokenize
from liquid.exceptions import LiquidError
from liquid.stringify import to_liquid_string

from scholarkg.base import limits
from scholarkg.base.clock import today
from scholarkg.read.documents.liquid.plugins import keeps, with_defaults
from scholarkg.read.documents.liquid.values import Traced, UntoldError, marks_in, told

_FAULTS = (LiquidError, ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
_LARGEST_NUMBER = 1 << 64
_LOOP_OPTION = re.compile(r"\b(?:limit|offset) *: *[\w.]+")
_BRACES = re.compile(r"""("[^"]*+"|'[^']*+')|\{\{|\}\}""")  # Jekyll's lax parser passes over them
_MULTIPLYING = ("replace", "join")
_CHARACTERS_A_STEP = 200


class OverrunError(Exception):
    """The templates take too long, or make too much."""


@cache
def _environment() -> Environment:
    return Environment()


@lru_cache(maxsize=4096)
def _parsed(kind: Any, text: str) -> Any:
    text = _BRACES.sub(lambda found: found[1] or "", text)
    return kind.parse(_environment(), TokenStream(tokenize(text, Token("expression", text, 0, text))))


def as_output(value: object) -> str:
    """Only texts and flat lists are worth printing."""
    if isinstance(value, str):
        return str(value)
    items = value if isinstance(value, list) else [value]
    return "".join(to_liquid_string(item, False) for item in items if isinstance(item, str | int | float))


class Scope(RenderContext):
    """The variables of one page. Whatever cannot be evaluated raises `UntoldError`."""

    def __init__(self, variables: Mapping[str, object], spend: Callable[[int], None]) -> None:
        super().__init__(_environment().from_string(""), globals=variables)
        self._spend, self._exactly = spend, True

    def holds(self, condition: str) -> bool:
        return bool(self._evaluate(BooleanExpression, condition))

    def value(self, expression: str) -> object:
        return self._evaluate(FilteredExpression, expression)

    def passes(self, loop: str) -> tuple[str, Iterator[object], int]:
        """The variable of a loop, its values and their number. Jekyll ignores filters there."""
        loop, _, filters = loop.partition("|")
        loop = " ".join([loop, *_LOOP_OPTION.findall(filters)])
        items, length = self._evaluate(LoopExpression, loop)
        return str(_parsed(LoopExpression, loop).identifier), items, length

    def _evaluate(self, kind: object, text: str) -> Any:
        outer, self._exactly = self._exactly, kind is not FilteredExpression
        try:
            expression = _parsed(kind, text)
            if kind is LoopExpression and isinstance(items := expression.iterable.evaluate(self), range):
                self._spend(len(items))
            return expression.evaluate(self)
        except _FAULTS:
            raise UntoldError from None
        finally:
            self._exactly = outer

    def get(self, path: list[object], **options: Any) -> object:
        return told(super().get(path, **options), self._exactly)

    def get_item(self, obj: Any, key: Any) -> Any:
        return super().get_item(told(obj), told(key))

    def filter(self, name: str, token: Token | None) -> Callable[..., object]:
        return partial(self._filtered, name)

    def _filtered(self, name: str, left: Any, *arguments: Any, **options: Any) -> object:
        inputs = (left, *arguments)
        self._spend(sum(map(_cost, inputs)))
        if name in _MULTIPLYING and arguments:
            self._spend(len(left) * len(as_output(arguments[-1])) // _CHARACTERS_A_STEP if left else 0)
        is_guess = any(getattr(one, "is_guess", False) for one in inputs)
        if name in _JEKYLL:
            result = _JEKYLL[name](self, left, *map(told, arguments))
        elif name in self.env.filters:
            result = super().filter(name, None)(left, *arguments, **options)
        elif "sort" in name:  # a plugin's order is not known, but it leaves nobody out
            result = left
        else:  # most of Jekyll's others, and of its plugins', only dress a text
            result, is_guess = left, True
        if isinstance(result, int) and abs(result) > _LARGEST_NUMBER:
            raise UntoldError
        if isinstance(result, str) and (type(result) is str or is_guess):
            return Traced(result, frozenset().union(*map(marks_in, inputs)), is_guess)
        if is_guess and result is not None and not is_undefined(result):
            raise UntoldError
        return [Traced(part, marks_in(left)) for part in result] if name == "split" else result

    def paid(self, text: str) -> str:
        self._spend(_cost(text))
        return text

    def each(self, items: object, name: str, evaluate: Callable[[], object]) -> list[tuple[object, object]]:
        found = []
        for item in _members(items):
            with self.extend({name: item}):
                found.append((item, evaluate()))
        return found


def _cost(value: object) -> int:
    if isinstance(value, str):
        if len(value) > limits.MAX_PAGE_CHARACTERS:
            raise OverrunError
        return len(value) // _CHARACTERS_A_STEP
    if isinstance(value, list):
        return len(value) + sum(map(_cost, value))
    return len(value) if isinstance(value, range) else 0


def _members(items: Any) -> list[Any]:
    return list(items.values() if isinstance(items, Mapping) else items or ())


def _field(item: object, name: str) -> object:
    for part in name.split("."):
        item = told(item.get(part)) if isinstance(item, Mapping) else None
    return item


def _where(_: Scope, items: object, name: str, wanted: object) -> list[object]:
    def matches(value: object) -> bool:
        if wanted is None or is_undefined(wanted):
            return value is None
        values = value if isinstance(value, list) else [value]
        return as_output(wanted) in (as_output(one) for one in values if one is not None)

    return [item for item in _members(items) if matches(_field(item, name))]


def _where_exp(scope: Scope, items: object, name: str, condition: str) -> list[object]:
    return [item for item, holds in scope.each(items, name, lambda: scope.holds(condition)) if holds]


def _data_filter(scope: Scope, items: object, wanted: object) -> object:
    def is_kept(item: Mapping[str, object]) -> bool:
        with scope.extend({**item, "item": item}):
            return keeps(item, str(wanted), scope.holds)

    return list(filter(is_kept, _members(items))) if wanted and isinstance(wanted, str) else items


def _groups(keyed: Iterable[tuple[object, object]]) -> list[dict[str, object]]:
    groups: dict[str, list[object]] = {}
    for item, name in keyed:
        groups.setdefault(as_output(told(name)), []).append(item)
    return [{"name": name, "items": items, "size": len(items)} for name, items in groups.items()]


def _sort(_: Scope, items: object, name: str | None = None, nils: str = "first") -> list[object]:
    def rank(item: object) -> tuple[bool, bool, object]:
        value = _field(item, name) if name else item
        is_number = isinstance(value, int | float)
        return (value is None) == (nils == "last"), not is_number, value if is_number else as_output(value)

    return sorted(_members(items), key=rank)


def _date(scope: Scope, value: object, form: str) -> object:
    day = today() if value in ("now", "today") else value
    return day and scope.env.filters["date"](day, form, environment=scope.env)


# Those that choose among entries, as Jekyll and its plugins define them. Each takes the scope first.
_JEKYLL: dict[str, Any] = {
    "where": _where,
    "where_exp": _where_exp,
    "data_filter": _data_filter,
    "hash_default": lambda _, given, defaults: with_defaults(given, defaults),
    "array_filter": lambda _, items: [item for item in items if item],
    "array_carve": lambda _, items, *__: items,
    "find": lambda *arguments: next(iter(_where(*arguments)), None),
    "find_exp": lambda *arguments: next(iter(_where_exp(*arguments)), None),
    "group_by": lambda _, items, name: _groups((item, _field(item, name)) for item in _members(items)),
    "group_by_exp": lambda on, items, name, key: _groups(on.each(items, name, lambda: on.value(key))),
    "sort": _sort,
    "push": lambda _, items, item: [*items, item],
    "unshift": lambda _, items, item: [item, *items],
    "to_integer": lambda _, value: int(value),
    "date": _date,
    "jsonify": lambda scope, value: scope.paid(json.dumps(value, ensure_ascii=False)),
}
