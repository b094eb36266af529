"""All that lies between a page's marks and the network, with a stand-in that gives what it was taught."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from scholarkg.read.extract.doubt import Judged
from scholarkg.read.extract.marking.labels import CHOICES, LAYERS, OPENED
from scholarkg.read.extract.marking.page import marked
from scholarkg.read.extract.marking.pairs import PAIR_TRAITS
from scholarkg.read.extract.marking.spans import TAGS, spans_in
from scholarkg.read.extract.marking.windows import SIZE, headings_above, windows_of
from scholarkg.read.extract.marking.words import TRAITS, words_of
from scholarkg.read.extract.reader import reading_of
from scholarkg.refine.marking.request import INSTRUCTIONS
from training.reader.calibration import Case, fitted
from training.reader.lessons import MarkedPage
from training.reader.swaps import Swaps

_PAGE, EXAMPLE = INSTRUCTIONS.split("For example, the page\n\n")[1].split("\n\nis marked\n\n")
EXAMPLE_LINES = [line.partition(" ")[2] for line in _PAGE.splitlines()]


def split(word):
    return [ord(letter) for letter in word[::4]]


def certain(tags):
    layers = [np.eye(size, dtype=np.float32)[tags[:, layer]] for layer, size in enumerate(TAGS)]
    return np.log(np.concatenate(layers, axis=1).clip(1e-9))


def entries_on(sheet, model):
    page = marked(sheet, model)
    return [
        *filter(None, [page.owner]),
        *(replace(one.entry, unsure=one.choices["?"] > 0.5) for one in page.found),
    ]


class Taught:
    def __init__(self, sheet, entries):
        self.split = split
        self.lesson = MarkedPage(sheet, entries, split).lesson(list(range(len(sheet.lines))), Random(0))

    def encode(self, windows):
        return np.zeros((sum(len(window.firsts) for window in windows), 1))

    def tag(self, states, lines):
        assert len(states) == len(lines) == len(self.lesson.tags)
        kinds, goes_on = np.eye(len(OPENED))[np.zeros(len(lines), int)], np.zeros(len(lines))
        for first, kind, is_more in self.lesson.spans:
            kinds[first], goes_on[first] = np.eye(len(OPENED))[kind], is_more
        return states, certain(self.lesson.tags), kinds + 1e-9, goes_on

    def link(self, states, pairs):
        taught = self.lesson.pairs
        assert np.array_equal(pairs.spans, taught.spans) and pairs.traits.max() < sum(PAIR_TRAITS.values())
        links, choices = np.zeros(pairs.candidates.shape), np.zeros((len(pairs.openings), len(CHOICES)))
        for known, row in enumerate(pairs.openings.searchsorted(taught.openings)):
            fields = taught.candidates[known][self.lesson.links[known] > 0]
            links[row], choices[row] = np.isin(pairs.candidates[row], fields), self.lesson.choices[known] > 0
        return links, choices


@pytest.mark.parametrize(
    ("lines", "marks"),
    [
        (EXAMPLE_LINES[:-1], EXAMPLE.partition("link 11")[0]),
        (
            ["Tern University", "Reader, 2021", "Lecturer, 2018", "Intern: Acme, 2016; Delta Ltd, 2015"],
            "job 1 | org: Tern University | title@2: Reader | date: 2021 | title@3: Lecturer | date: 2018\n"
            "job 4 | title: Intern | org: Acme | date: 2016\n"
            "job 4 | title: Intern | org: Delta Ltd | date: 2015",
        ),
        (
            ["Silt budgets of, 2023", "three deltas. Delta Research"],
            "work 1 journal | title: Silt budgets of | +@2: three deltas | date@1: 2023",
        ),
        (
            ["PhD, Department of Geology, Tern University", "With Ivo Brandt I study mud."],
            "degree 1 doctorate | degree: PhD | unit: Department of Geology | field: Geology\n"
            "advisor 2 | name: Ivo Brandt",
        ),
        (["2019年在北京大学任讲师"], "job 1 | date: 2019年 | org: 北京大学 | title: 讲师"),
    ],
)
def test_a_model_that_learned_its_lesson_gives_the_marks_back(marking, lines, marks):
    sheet = marking.sheet(*lines)
    entries, _ = marking.entries(sheet, marks)

    def told(some):
        return {(one.kind, frozenset(one.marks), one.choices) for one in some}

    assert len(entries) > 0 and told(entries_on(sheet, Taught(sheet, entries))) == told(entries)


def test_a_doubtful_entry_is_reported_and_a_birth_dates_nothing(marking):
    sheet = marking.sheet("Ladle Prize, born 3 May 1980", "Spoon Prize")
    entries, _ = marking.entries(
        sheet, "award 1 | name: Ladle Prize | date: 3 May 1980\naward? 2 | name: Spoon Prize"
    )
    reading = reading_of(sheet, Judged(entries_on(sheet, Taught(sheet, entries)), []), "Ada Quill")
    assert [(award.name, award.start) for award in reading.profile.awards] == [("Ladle Prize", None)]
    assert [line.text for line in reading.unread] == ["Spoon Prize"]


def test_a_span_cannot_begin_in_its_middle(marking):
    words = words_of(marking.sheet("Tidal Caches"), split)[0]
    first = 2 * LAYERS[0].index("work.title") + 1
    scores = certain(np.array([[0, 0, 0], [0, 0, 0], [first + 1, 0, 0]]))
    scores[1, [0, first]] = np.log([0.6, 0.4])
    ((*span, probability, _),) = spans_in(words, scores)
    assert span == [1, 2, "work.title"] and probability == pytest.approx(0.4)


def test_a_span_is_not_cut_at_a_hyphen_for_little_reason(marking):
    words = words_of(marking.sheet("Yun-Seo spoke"), split)[0]
    first = 2 * LAYERS[0].index("advisor") + 1
    scores = certain(np.array([[0, 0, 0], [first, 0, 0], *[[0, 0, 0]] * 3]))
    scores[2:4, [0, first + 1]] = np.log([0.85, 0.15])
    assert [span[:2] for span in spans_in(words, scores)] == [(1, 3)]
    assert [span[:2] for span in spans_in([word._replace(is_glued=False) for word in words], scores)] == [
        (1, 1)
    ]


def test_a_swapped_field_keeps_its_place_and_marks(marking):
    sheet = marking.sheet("Ladle Prize, 2019", "Spoon Medal, 2020")
    entries, _ = marking.entries(
        sheet, "award 1 | name: Ladle Prize | date: 2019\naward 2 | name: Spoon Medal"
    )
    page, swaps, random = MarkedPage(sheet, entries, split), Swaps(), Random(0)
    swaps.add(page.words, page.sorts)
    plain, *swapped = (page.lesson([0, 1], random, one) for one in (None, *[swaps] * 40))
    assert len({lesson.windows[0].pieces.tobytes() for lesson in swapped}) > 1
    assert all(np.array_equal(lesson.tags, plain.tags) for lesson in swapped)


def test_calibration_gives_the_share_that_was_right():
    cases = [
        Case({"any": 1, "bold": bold}, index % 10 < 5 + 4 * bold, 1)
        for bold in (0, 1)
        for index in range(2000)
    ]
    weights = fitted(cases)
    shares = [1 / (1 + np.exp(-weights["any"] - bold * weights["bold"])) for bold in (0, 1)]
    assert shares == pytest.approx([0.5, 0.9], abs=0.01)


def test_windows_hold_each_word_once_under_its_headings(marking):
    sheet = marking.sheet("# Zest", "## Old", "## Quests", *["mud " * 50] * 9, "silt " * 600)
    lines = words_of(sheet, split)
    windows = list(windows_of(lines, headings_above(sheet), [word for line in lines for word in line]))
    firsts = [piece for window in windows for piece in window.pieces[window.firsts]]
    assert firsts == [word.pieces[0] for line in lines for word in line]
    for window in windows[1:]:
        context = "".join(map(chr, window.pieces[: window.firsts[0]]))
        assert "Z" in context and "Q" in context and "O" not in context
        assert len(window.pieces) < 1.5 * SIZE and window.traits.max() < sum(TRAITS.values())


def test_a_long_list_is_thinned_and_no_dropped_entry_stays_unmarked(marking):
    titles = [f"Silt budget number {number} of many deltas in the north" for number in range(200)]
    sheet = marking.sheet("## Papers", *titles, "## Prizes", "Ladle Prize")
    marks = [f"work {row} | title: {title}" for row, title in enumerate(titles, 2)]
    entries, _ = marking.entries(sheet, "\n".join([*marks, "award 203 | name: Ladle Prize"]))
    page = MarkedPage(sheet, entries, split)
    parts = list(page.parts(Random(0)))
    assert {0, 201, 202} <= set().union(*parts) and 10 < len(set().union(*parts)) < 50
    for rows in parts:
        assert len(page.lesson(rows, Random(0)).spans) == len(set(rows) - {0, 201})
