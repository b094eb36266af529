"""Derive the table of given and family names from Faker's lists: python -m training.build_names"""

from collections import Counter
from importlib import import_module
from pkgutil import iter_modules

from scholarkg.language.text import fold
from training.build_aliases import write

# A name is of one kind if it is listed so this many times more often than as the other.
MAJORITY = 3


def name_kinds() -> dict[str, str]:
    counts: dict[str, Counter[str]] = {"given": Counter(), "family": Counter()}
    for locale in iter_modules(import_module("faker.providers.person").__path__):
        provider = import_module(f"faker.providers.person.{locale.name}").Provider(None)
        for kind, part in (("given", "first"), ("family", "last")):
            lists = (getattr(provider, f"{part}_{script}names", ()) for script in ("", "romanized_"))
            counts[kind].update({fold(name) for names in lists for name in names})
    return {
        name: kind
        for kind, other in (("given", "family"), ("family", "given"))
        for name, count in counts[kind].items()
        if name.isascii() and name.isalpha() and len(name) > 2 and count >= MAJORITY * counts[other][name]
    }


if __name__ == "__main__":
    write("name-kinds", name_kinds())
