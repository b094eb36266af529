"""The globs in a site's settings."""

import re

from wcmatch import glob
from wcmatch._wcparse import PatternLimitException

from scholarkg.base.diagnostics import invalid
from scholarkg.base.patterns import MOST_WILDCARDS

_GLOBS = glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB | glob.FORCEUNIX


def matches(path: str, pattern: str, ignore_case: bool = False) -> bool:
    try:
        if all(part.replace("**", "*").count("*") <= MOST_WILDCARDS for part in re.split("[/,]", pattern)):
            return glob.globmatch(path, pattern, flags=_GLOBS | glob.IGNORECASE * ignore_case)
    except (PatternLimitException, RecursionError):
        pass
    raise invalid(f'the pattern "{pattern[:60]}" in the site\'s settings is too complex', hint="simplify it")
