"""Style rules that show a hidden element at another time or in another state."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.html.cascade import STATE, Cascade, without
from scholarkg.read.documents.html.scripting import SWITCH, WORD, Hidden, Scripting

_COMBINATOR = lazy(r"[ >+~](?![^(\[]*+[)\]])")
_SPECIFIC = lazy(r"[.#\[]")
_STILL = ("display", "content-visibility", "visibility", "font-size", "color")  # seldom animated


class Restyling:
    def __init__(self, cascade: Cascade, scripting: Scripting) -> None:
        self._cascade, self._scripting = cascade, scripting
        self._restyled = cache(self._find_restyled)

    def is_animated(self, hidden: Hidden) -> bool:
        """What is to fade or slide in starts unseen."""
        if hidden.property in _STILL:
            return False
        names = ["animation", "animation-name"]
        if self._scripting.acts:
            names += [
                "transform",
                *(["transition", "transition-property"] if hidden.declaration.selector else []),
            ]
        values = (self._cascade.value(hidden.node, name) for name in names if name != hidden.property)
        return any(value not in ("", "none") for value in values)

    def is_restyled(self, hidden: Hidden) -> bool:
        """By a rule for another width, for a pointer or a tick, or for a class that a script sets."""
        rank = self._restyled(hidden.property, hidden.hides).get(hidden.node.mem_id)
        if rank is not None and rank > hidden.declaration.rank:
            return True
        # The rule that hides it may cease to apply.
        selector = hidden.declaration.selector or ""
        subject = max((one.end() for one in _COMBINATOR.finditer(selector)), default=0)
        return any(
            (part.start() < subject or selector.endswith(":not(", 0, part.start()))
            and self._is_switched(part)
            for part in SWITCH.finditer(selector)
        )

    def _find_restyled(self, name: str, hides: Callable[[str], object]) -> dict[int, tuple[object, ...]]:
        showing = [one for one in self._cascade.all[name] if not hides(one.value)]
        if name not in _STILL:  # an animation sets what it likes
            animations = self._cascade.all["animation"] + self._cascade.all["animation-name"]
            showing += [one._replace(rank=(True, True)) for one in animations if one.value != "none"]
        return {
            key: declaration.rank
            for declaration in sorted(showing, key=lambda one: one.rank)
            for selector in self._in_other_states(declaration.selector or "")
            for key in self._cascade.select(selector)
        }

    def _in_other_states(self, selector: str) -> Iterator[str]:
        if ":target" in selector:
            selector = selector.replace(":target", f":is({self._link_targets})")
        while state := STATE.search(selector):
            selector = without(selector, state)
        yield selector
        for part in SWITCH.finditer(selector):
            rest = without(selector, part)
            if self._is_switched(part) and _SPECIFIC.search(rest) and not rest.endswith("*"):
                yield rest

    @cached_property
    def _link_targets(self) -> str:
        return ",".join(
            f'[id="{name}"]' for name in ["", *sorted(filter(WORD.fullmatch, self._scripting.pointed_at))]
        )

    def _is_switched(self, part: re.Match[str]) -> bool:
        """Whether a script may set or remove this class or attribute."""
        if name := part[2]:
            is_state = name == "lang" or name.startswith(("data-", "aria-"))
            return (is_state and self._scripting.acts_unseen) or any(
                name in script.words or (name.startswith("data-") and "dataset" in script.code)
                for script in self._scripting.scripts
                if is_state
            )
        return (
            self._scripting.acts_unseen and part[1].lower() in wordlists.written("showing", "states")
        ) or any(
            script.sets_class and script.names_id(part[1]) and part[1] not in script.classes
            for script in self._scripting.scripts
        )
