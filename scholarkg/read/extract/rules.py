"""The rules that follow the model, in order. `benchmarks.accuracy --without` shows what each earns."""

from collections.abc import Callable

from scholarkg.read.extract.citations import venue_on_own_lines, year_on_own_lines
from scholarkg.read.extract.signers import owner_from_bylines
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.sheet import Sheet

Rule = Callable[[Sheet, list[Entry]], list[Entry]]

RULES: tuple[Rule, ...] = (venue_on_own_lines, year_on_own_lines, owner_from_bylines)
