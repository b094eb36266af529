"""What a script may do to a page, told from its words. It is never run."""

from functools import cached_property

from scholarkg.base.patterns import lazy

_STRING_OR_COMMENT = lazy(
    r"""(?s)/\*.*?(?:\*/|\Z)|(?<![:\\])//[^\n]*+|"([^"\n]{0,300}+)"|'([^'\n]{0,300}+)'|`([^`]{0,300}+)`"""
)
_WORD = lazy(r"[\w-]+")
_BY_CLASS = lazy(r"""ByClassName\(\s*+["'`]([\w-]++)""")
_FILLED_IN = lazy(r"\$\{[^{}]*+\}")
_ID_START = lazy(r"""["'`]#?([\w-]{2,40}+)(?:["']\s*+\+|\$\{)""")
_ID_END = lazy(r"""(?:\+\s*+["']|\})([\w-]{3,40}+)["'`]""")
_GOES_UP = lazy(r"""\.(?:closest|parents)\(\s*+["'`]([^"'`]{1,300}+)["'`]""")  # from what was clicked
_STYLE = lazy(r"\.style\.(\w++)")
_SETS_ANY_STYLE = lazy(
    r"""\.style\.(?:cssText|(?:set|remove)Property)|\.style\s*+[=\[]|Attr(?:ibute)?\(\s*+["']style"""
    r"""|\.(?:show|css|animate|(?:slide|fade)(?:Down|In|To|Toggle))\(|(?<!classList)\.toggle\("""
)
_DISPLAYS = lazy(r"block|flex|grid|inline.*|table.*|list-item|contents|initial|inherit|revert|unset")
_SETS_HIDDEN = lazy(r"""\.hidden\s*+=(?!=)|(?:[aA]ttr(?:ibute)?|prop)\(\s*+["']hidden""")
_SETS_CLASS = lazy(r"""classList|className|(?:add|remove|toggle)Class|Attribute\(\s*+["']class""")
_STEPS_ON = lazy(r"next(?:Element)?Sibling|\.(?:next|nextAll|nextUntil|siblings)\(")


class Script:
    def __init__(self, text: str) -> None:
        self.ancestors = set(_GOES_UP.findall(text))  # selectors
        text = _GOES_UP.sub("", text)
        found = [one[one.lastindex] for one in _STRING_OR_COMMENT.finditer(text) if one.lastindex]
        self.strings = {string.strip() for string in found}
        self.code = _STRING_OR_COMMENT.sub(lambda one: one[0] if one.lastindex else "", text)
        self._styles = {name.lower() for name in _STYLE.findall(self.code)}
        self._sets_any_style = _SETS_ANY_STYLE.search(self.code) is not None
        self._has_display = any(map(_DISPLAYS.fullmatch, self.strings))
        self.sets_style = self._sets_any_style or bool(self._styles)
        self.sets_hidden = _SETS_HIDDEN.search(self.code) is not None
        self.sets_class = _SETS_CLASS.search(self.code) is not None
        self.steps_on = _STEPS_ON.search(self.code) is not None  # from an element to the next

    def restyles(self, name: str, over_rule: bool) -> bool:
        """An empty `display` undoes only the element's own."""
        has_value = name != "display" or not over_rule or self._has_display
        return self._sets_any_style or (name.replace("-", "") in self._styles and has_value)

    @cached_property
    def words(self) -> set[str]:
        """Of its strings, but for selectors."""
        return {word for string in self.strings for word in string.split() if _WORD.fullmatch(word)}

    @cached_property
    def classes(self) -> set[str]:
        """By which it looks up elements."""
        return set(_BY_CLASS.findall(self.code))

    @cached_property
    def selectors(self) -> list[str]:
        """Strings that may be some. One that names only tags says too little."""
        return sorted(
            _FILLED_IN.sub("", string)
            for string in self.strings
            if any(sign in string for sign in ".#[") and not any(sign in string for sign in "/<;")
        )

    @cached_property
    def _id_parts(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return tuple(_ID_START.findall(self.code)), tuple(_ID_END.findall(self.code))

    def names_id(self, name: str) -> bool:
        """Also in parts, as `"tab-" + topic` does."""
        return name in self.words or name.startswith(self._id_parts[0]) or name.endswith(self._id_parts[1])
