"""Finds the stretches of a text that may hold an e-mail address, a phone number, a street or a birth date.

In doubt a stretch counts, since a leak cannot be taken back. The words are in the `contact` word lists.
"""

from collections.abc import Iterable

from scholarkg.profile.contact_details import births, labels, mail, phones, streets
from scholarkg.profile.contact_details.words import Stretch

__all__ = ["Stretch", "contact_stretches", "joined"]


def contact_stretches(line: str, previous: str = "") -> list[Stretch]:
    """Each `(start, end)` in `line`, in order and apart. A label that ends `previous` announces `line`."""
    lead = labels.left_open(previous)
    text = lead + line
    flat = text.replace("\n", " ")
    found = [
        *(stretch for kind in (mail, phones, streets, births) for stretch in kind.find(flat)),
        *streets.continued(line, previous, len(lead)),
        *births.in_a_column(line, previous, len(lead)),
    ]
    found += labels.announced(text, found)
    found = [(start, end - (text[end - 1] == ".")) for start, end in found]  # the stop may end a sentence
    return joined((max(start - len(lead), 0), end - len(lead)) for start, end in found if end > len(lead))


def joined(stretches: Iterable[Stretch]) -> list[Stretch]:
    apart: list[Stretch] = []
    for start, end in sorted(stretches):
        if apart and start <= apart[-1][1]:
            apart[-1] = apart[-1][0], max(end, apart[-1][1])
        else:
            apart.append((start, end))
    return apart
