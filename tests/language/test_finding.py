from scholarkg.language.wordlists.finding import Finder

FINDER = Finder(["in press", "press", "R&R", "出版"])


def test_the_longest_whole_phrase_is_found_in_any_case():
    found = FINDER.finditer("In Press; r&r; impressive; 已出版")
    assert [match[0] for match in found] == ["In Press", "r&r", "出版"]


def test_a_text_without_a_phrase_matches_nothing():
    assert FINDER.search("forthcoming") is None
    assert FINDER.sub("", "forthcoming") == "forthcoming"


def test_only_the_given_stretch_is_searched():
    assert FINDER.search("press, then nothing", 5) is None
    assert FINDER.search("see the press", 4, 13).start() == 8
