"""The filters by which the Lab Website Template chooses whom a list shows, and makes their links."""

import re
from collections.abc import Callable, Mapping

from scholarkg.base.patterns import finds
from scholarkg.read.documents.liquid.values import Traced, UntoldError, marks_in

_PAIRS = re.compile(r"\s*[\w-]+\s*(?::|$)")
_MATCH = re.compile(r"(\w+)\s*([=!])~\s*/((?:[^/\\]|\\.)*+)/(i?)")
_RUBY = {"&&": " and ", "||": " or ", ".nil?": " == nil"}


def keeps(item: Mapping[str, object], wanted: str, holds: Callable[[str], bool]) -> bool:
    """Before version 1.3 it took `key: pattern, ...`, and since then a condition in Ruby."""

    def found(name: str, pattern: str) -> bool:
        value = item.get(name)
        text = str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)
        if (answer := finds(pattern, text)) is None:
            raise UntoldError
        return answer

    if _PAIRS.match(wanted):
        pairs = ([part.strip() for part in pair.partition(":")] for pair in wanted.split(",") if pair.strip())
        return all(found(name, pattern) if pattern else item.get(name) is None for name, _, pattern in pairs)

    def matched(use: re.Match[str]) -> str:
        return str(found(use[1], "(?i)" * bool(use[4]) + use[3]) == (use[2] == "=")).lower()

    condition = _MATCH.sub(matched, wanted)
    for ruby, liquid in _RUBY.items():
        condition = condition.replace(ruby, liquid)
    return holds(condition)


def with_defaults(given: object, defaults: object) -> object:
    """`hash_default`. A default with `$VALUE` in it is a frame for the given text."""
    if not (isinstance(given, dict) and isinstance(defaults, dict)):
        return given
    filled = dict(given)
    for name, default in defaults.items():
        own = given.get(name)
        if not (isinstance(default, str) and "$VALUE" in default):
            filled[name] = default if own is None else own
        elif isinstance(own, str):
            filled[name] = Traced(default.replace("$VALUE", own, 1), marks_in(own))
    return filled
