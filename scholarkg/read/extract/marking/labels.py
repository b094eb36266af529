"""What the model can say. The order of each list is that of its outputs, so a change needs new weights."""

from scholarkg.read.marks.model import CONTACT, KINDS, PASSAGES

_PLAINLY_A_NAME = {("advisor", "name"): "advisor"}


def label_of(kind: str, field: str) -> str:
    """A date or an institution is the same in any entry, and may be shared by several. A title is not."""
    is_own = field in (*KINDS[kind].heads, "title", "name")
    return _PLAINLY_A_NAME.get((kind, field), f"{kind}.{field}" if is_own else field)


# For each kind of entry, the field that a span with each label fills.
FIELDS = {
    name: {label_of(name, field): field for field in (*kind.heads, *kind.fields) if field not in CONTACT}
    for name, kind in KINDS.items()
}
LABELS = sorted({label for fields in FIELDS.values() for label in fields})
# Spans of one layer do not overlap. A degree's field can be a part of its department's name.
LAYERS = (sorted({*LABELS} - PASSAGES - {"field"}), ["field"], sorted(PASSAGES))
# The owner is one for the whole page, so no span opens that entry.
OPENED = [None, *(name for name in KINDS if name != "owner")]
UNSURE = "?"
CHOICES = [UNSURE, *sorted({choice for kind in KINDS.values() for among in kind.choices for choice in among})]
CHOICES_OF = {
    name: (UNSURE, *(choice for among in kind.choices for choice in among)) for name, kind in KINDS.items()
}
