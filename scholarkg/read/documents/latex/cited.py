"""Which entries of which BibTeX files the compiled CV prints."""

from msgspec import Struct

from scholarkg.read.documents.model import Condition


class Scope(Struct):
    """The whole CV, a `refsection`, or one list of multibib: it prints what is cited in it."""

    keys: set[str] = set()
    files: list[str] = []
    lists: list[Condition] = []  # what each of its bibliographies keeps
    in_full: set[str] = set()  # printed where they are cited


class Cited:
    def __init__(self) -> None:
        self.scopes = {"": Scope()}
        self.current = self.scopes[""]
        self.texts: dict[str, str] = {}
        self.categories: dict[str, set[str]] = {}

    def printed(self, file: str) -> Condition:
        conditions: list[Condition] = []
        for scope in self.scopes.values():
            if file in (scope.files or self.scopes[""].files):
                cited = Condition("all") if "*" in scope.keys else Condition("key", frozenset(scope.keys))
                lists = Condition("any", parts=tuple(map(self._resolved, scope.lists)))
                conditions += [
                    Condition("all", parts=(cited, lists)),
                    Condition("key", frozenset(scope.in_full)),
                ]
        return Condition("any", parts=tuple(conditions))

    def _resolved(self, condition: Condition) -> Condition:
        """Entries may join a category after it is printed."""
        if condition.test == "category":
            return Condition(
                "key", frozenset().union(*(self.categories.get(name, ()) for name in condition.values))
            )
        return Condition(condition.test, condition.values, tuple(map(self._resolved, condition.parts)))
