"""The people in a page's text. The reader marks most, the layout adds the rest, and headings sort them."""

from collections.abc import Iterator
from typing import NamedTuple

from scholarkg.language.labs import (
    PEOPLE,
    has_left,
    has_role_word,
    is_list_label,
    is_role,
    role_in_prose,
    says,
    subjects_of,
)
from scholarkg.language.names import compatible
from scholarkg.language.periods import PRESENT, find_periods
from scholarkg.language.text import words
from scholarkg.profile.model import Member, Profile
from scholarkg.read.documents.model import CELL, Line
from scholarkg.read.sites.labs.cards import Card, captions_below, cards_on
from scholarkg.read.sites.labs.headings import Headed, row_of
from scholarkg.read.sites.labs.people import is_over
from scholarkg.read.sites.labs.roles import role_under

_LONGEST_ROW = 200  # characters; a longer one is a biography, which tells of other times and places


class Shown(NamedTuple):
    member: Member
    row: int  # of the name
    labels: tuple[str, ...]


def people_on(page: Headed, marked: Profile) -> Iterator[Shown]:
    """In the page's order."""
    lines = page.document.lines
    found = [(_row_of(one, "name"), one) for one in marked.members + marked.alumni]
    cards = {id(_member_of(card, found, page)): card for card in cards_on(page, {row for row, _ in found})}
    marked_former, sorts_itself = set(map(id, marked.alumni)), "former" in page.subjects
    announced = next((row for row, line in enumerate(lines) if _announces_former(line)), len(lines))
    for row, member in sorted(found, key=lambda one: one[0]):
        labels, captions = page.over(row), [lines[row].text[:_LONGEST_ROW], *captions_below(lines, row)]
        if not subjects_of(labels) & PEOPLE or any(says(caption, "pet") for caption in captions):
            continue
        is_marked_so = id(member) in marked_former
        if not sorts_itself and (
            (is_marked_so and row > announced) or _tells_of_leaving(captions, is_marked_so)
        ):
            labels += ("former",)
        shown = Shown(member, row, labels)
        member.role = _role(shown, cards.get(id(member)), lines[row : row + len(captions) + 1])
        member.other_names = [one for one in member.other_names if not _is_neighbour(one, member.name)]
        if is_over(member.end) and not has_left(labels):  # that of their earlier studies, say
            member.start = member.end = None
        yield shown


def _role(shown: Shown, card: Card | None, about: list[Line]) -> str | None:
    """The marked one, unless the reader took it from a heading, which is better read whole."""
    member, row, labels = shown
    heading = role_under(labels)
    if role := member.role:
        is_far = _row_of(member, "role") < row - has_role_word(role)
        is_part = role in (heading or "") or (not is_role(role) and any(role in label for label in labels))
        return heading if is_part or (heading and is_far) else role
    if has_left(labels):  # what stands beside them is as often their next position
        return heading
    told = (role_in_prose(line.text, member.name) for line in about)
    return (card and card.role) or heading or next(filter(None, told), None)


def _announces_former(line: Line) -> bool:
    """In a sentence, which is no label."""
    return bool(line.heading or line.text.endswith(":")) and says(line.text, "former", "earlier")


def _row_of(member: Member, field: str) -> int:
    """Their entry may start at the heading that gives the role."""
    places = (member.places or {}).get(field)
    return (places[0].source.row if places else row_of(member)) or 0


def _member_of(card: Card, found: list[tuple[int, Member]], page: Headed) -> Member | None:
    """One who is not yet among the found is added. One who is gains their name in the other script."""
    named = ((row, one) for row, one in found if any(compatible(one.name, name) for name in card.names))
    labels = page.over(card.row)
    is_stay = has_left(labels) or role_under(labels)  # unlike a line in a list of everyone's addresses
    same = [(row, one) for row, one in named if not is_stay or has_left(page.over(row)) == has_left(labels)]
    if not same:
        member = Member(card.names[0], card.names[1:], source=page.document.lines[card.row].source)
        found.append((card.row, member))
        return member
    on_card = [one for row, one in same if 0 <= row - card.row <= len(card.captions)]
    for one in on_card if card.names[1:] else ():
        one.name, *one.other_names = dict.fromkeys([*card.names, one.name, *one.other_names])
    return next(iter(on_card), None)


def _is_neighbour(alias: str, name: str) -> bool:
    """The reader may take the next person in a row for another name of the first."""
    return " " in alias and alias.isascii() and name.isascii() and set(words(alias)).isdisjoint(words(name))


def _tells_of_leaving(captions: list[str], is_marked_so: bool) -> bool:
    """For a page with one list. The reader alone takes any second job for the next one."""
    cells = (cell for caption in captions for cell in caption.split(CELL))
    if any(says(cell, "gone") or (says(cell, "former") and is_list_label(cell)) for cell in cells):
        return True
    own = " ".join(captions if is_marked_so else captions[:1])
    periods = find_periods(own)
    if any(period.expected or period.last == PRESENT for period in periods):
        return False
    if not is_marked_so:
        return any(is_over(period.last) for period in periods)
    return says(own, "now", "next", "earlier", "former") or any(
        is_over(one.last or one.first) for one in periods
    )
