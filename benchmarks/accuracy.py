"""How well labelled pages are read, and how well doubt is shown: python -m benchmarks.accuracy FOLDER...

Each NAME.labels.json in a FOLDER lies beside the page or site NAME. `tests/extract/corpus` is an example.
A fact is matched here by its name alone: a work by its title, a job by its title and employer.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from rapidfuzz.fuzz import ratio

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.language.text import key
from scholarkg.profile.comparing import lineage
from scholarkg.profile.model import Fact, Organization, Profile, Venue
from scholarkg.profile.reading import SURE, Reading
from scholarkg.read.inputs.job import Job
from scholarkg.run import pipeline

Parts = list[list[str]]  # what must agree, each part in all its spellings
Counts = dict[str, Counter[str]]


class Found(NamedTuple):
    fact: Fact
    parts: Parts


def measure(folders: list[Path]) -> Counts:
    """For each kind of fact: how many are right, wrong and missed, and how many of each are pointed at."""
    counts: Counts = defaultdict(Counter)
    for file in sorted(file for folder in folders for file in folder.glob("*.labels.json")):
        labels = json.loads(file.read_text(encoding="utf-8"))
        name = file.name.removesuffix(".labels.json")
        reading = _read(next(path for path in file.parent.iterdir() if path.stem == name), labels["name"])
        unread = [key(line.text) for line in reading.unread]
        counts["all"].update(pages=1, unread=len(unread))
        for kind, found in _found(reading.profile).items():
            counts[kind] += _compare(found, labels, kind, unread)
    return counts


def f1(count: Counter[str]) -> float:
    return 2 * count["right"] / max(1, 2 * count["right"] + count["wrong"] + count["missed"])


def precision(count: Counter[str]) -> float:
    return count["right"] / max(1, count["right"] + count["wrong"])


def _read(page: Path, owner: str | None) -> Reading:
    try:
        return pipeline.read(Job(inputs=(str(page),))).readings[0]
    except ScholarKGError:
        return pipeline.read(Job(inputs=(str(page),), owner=owner or "Page Owner")).readings[0]


def _compare(found: list[Found], labels: dict[str, Any], kind: str, unread: list[str]) -> Counter[str]:
    count: Counter[str] = Counter()
    wanted = [_parts(kind, label) for label in labels.get(kind) or []]
    allowed = wanted + [_parts(kind, label) for label in (labels.get("optional") or {}).get(kind) or []]
    doubted = []
    for fact, parts in found:
        flagged = fact.confidence < SURE
        if match := next((want for want in wanted if _agree(want, parts)), None):
            wanted.remove(match)
            count.update({"right": 1, "right, flagged": flagged})
        elif not any(_agree(want, parts) for want in allowed):
            count.update({"wrong": 1, "wrong, flagged": flagged})
        doubted += [key(text) for part in parts for text in part if flagged and not match]
    for want in wanted:
        names = [key(text) for text in want[0]]
        shown = any(
            name in text or (len(text) > 8 and text in name) for name in names for text in unread + doubted
        )
        count.update({"missed": 1, "missed, flagged": shown})
    return count


def _agree(want: Parts, found: Parts) -> bool:
    return all(
        not wanted or any(_alike(key(a), key(b)) for a in wanted for b in given)
        for wanted, given in zip(want, found, strict=True)
    )


def _alike(a: str, b: str) -> bool:
    short, long = sorted((a, b), key=len)
    return ratio(a, b) >= 92 or (short in long and 2 * len(short) >= len(long))


def _parts(kind: str, label: Any) -> Parts:
    if isinstance(label, str):
        return [[label]]
    organization = label.get("organization") or []
    if kind == "positions":
        return [organization, _texts(label.get("title"))]
    if kind == "education":
        return [organization, _texts(label.get("degree") if label.get("degree") != "other" else None)]
    return [_texts(label.get("title") or label.get("event"))]


def _found(profile: Profile) -> dict[str, list[Found]]:
    roles = [role.advisors for role in profile.positions] + [role.advisors for role in profile.education]
    advisors = [person for people in (*roles, profile.advisors) for person in people]
    return {
        "positions": [Found(job, [_names(job.organization), _texts(job.title)]) for job in profile.positions],
        "education": [Found(one, [_names(one.organization), _texts(one.level)]) for one in profile.education],
        "advisors": list(_once(Found(person, [[person.name]]) for person in advisors)),
        "publications": [Found(work, [[work.title]]) for work in profile.works],
        "awards": list(_once(Found(award, [[award.name]]) for award in profile.awards)),
        "talks": [Found(talk, [_texts(talk.title, talk.event, talk.location)]) for talk in profile.talks],
        "teaching": list(_once(Found(one, [[one.course]]) for one in profile.teaching)),
        "service": list(
            _once(Found(one, [_names(one.venue or one.organization)]) for one in profile.service)
        ),
        "topics": list(
            _once(Found(topic, [[topic.name]]) for topic in (*profile.interests, *profile.skills))
        ),
    }


def _once(found: Iterator[Found]) -> Iterator[Found]:
    return iter({key("".join(one.parts[0][:1])): one for one in found}.values())


def _names(named: Organization | Venue | None) -> list[str]:
    bodies: list[Organization | Venue] = [named] if isinstance(named, Venue) else list(lineage(named))
    return [name for body in bodies for name in (body.name, *body.other_names)]


def _texts(*texts: str | None) -> list[str]:
    return [text for text in texts if text]


def main(folders: list[Path]) -> None:
    counts = measure(folders)
    pages = counts.pop("all")
    total = sum(counts.values(), Counter[str]())
    print(f"{'':14}{'precision':>10}{'F1':>7}   flagged: of right, of wrong, of missed")
    for kind, count in {**counts, "all": total}.items():
        shares = "".join(f"{count[f'{v}, flagged']:6}/{count[v]:<5}" for v in ("right", "wrong", "missed"))
        print(f"{kind:14}{precision(count):10.3f}{f1(count):7.3f} {shares}")
    print(f"{pages['unread'] / pages['pages']:.1f} lines not understood on each of {pages['pages']} pages")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
