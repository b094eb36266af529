"""A looser fit of two names than `compatible`, for where something else already suggests one person."""

from scholarkg.language.names import compatible, parse_name
from scholarkg.language.text import words


def may_be_one(a: str, b: str) -> bool:
    return compatible(a, b) or _is_within(a, b) or _is_within(b, a)


def _is_within(short: str, long: str) -> bool:
    """As with half a double name, a given name cut short, or a slip of spelling. Lin and Ling are two."""
    from rapidfuzz.distance import OSA

    parts, others = words(short), words(long)
    spelled = [part for part in parts if len(part) > 1]
    is_rare = parse_name(short).distinctive

    def fits(part: str, other: str) -> bool:
        if len(part) == 1 or (is_rare and len(part) > 2 and other.startswith(part)):
            return other.startswith(part)
        return part == other or (is_rare and len(part) > 4 and OSA.distance(part, other, score_cutoff=1) == 1)

    for part in sorted(spelled if len(spelled) > 1 else parts, key=len, reverse=True):
        if not (match := next((other for other in others if fits(part, other)), None)):
            return False
        others.remove(match)
    return bool(spelled)
