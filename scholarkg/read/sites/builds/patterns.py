"""The globs and regular expressions in a site's settings."""

import re

from wcmatch import glob
from wcmatch._wcparse import PatternLimitException

from scholarkg.base.diagnostics import invalid

_GLOBS = glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB | glob.FORCEUNIX
_MOST_WILDCARDS = 4  # each more multiplies the time that a match may take
_REPEATED_GROUP = re.compile(r"(?<!\\)\)[*+{]")


def matches(path: str, pattern: str, ignore_case: bool = False) -> bool:
    try:
        if all(part.replace("**", "*").count("*") <= _MOST_WILDCARDS for part in re.split("[/,]", pattern)):
            return glob.globmatch(path, pattern, flags=_GLOBS | glob.IGNORECASE * ignore_case)
    except (PatternLimitException, RecursionError):
        pass
    raise invalid(f'the pattern "{pattern[:60]}" in the site\'s settings is too complex', hint="simplify it")


def finds(pattern: str, text: str) -> bool | None:
    """None for an expression that Python does not know, or might take for ever over."""
    choices = (len(re.findall("[*+{]", choice)) for choice in pattern.split("|"))
    if _REPEATED_GROUP.search(pattern) or max(choices) > _MOST_WILDCARDS or "[[:" in pattern:
        return None
    try:
        return re.search(pattern, text[:1000]) is not None
    except (re.error, RecursionError, OverflowError):
        return None
