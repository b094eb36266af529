import pytest

from scholarkg.read.extract.topics.sentences import hobbies_in, topics_in


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "My research interests include distributed systems, storage and caching.",
            ["distributed systems", "storage", "caching"],
        ),
        (
            "I work on robust and adaptive control, with a focus on drones.",
            ["robust and adaptive control", "drones"],
        ),
        (
            "Her research lies at the intersection of ecology and statistics (mostly Bayesian).",
            ["ecology", "statistics"],
        ),
        ("I am interested in developing compilers that make programs safe, fast and small.", ["compilers"]),
        (
            "My current topics include: (1) 3D vision; (2) generative models.",
            ["3D vision", "generative models"],
        ),
        ("Mes recherches portent sur le travail et les migrations.", ["travail", "migrations"]),
        ("我的研究兴趣包括计算机视觉、机器人和强化学习。", ["计算机视觉", "机器人", "强化学习"]),
        ("I am interested in how children learn language.", []),
        ("I wrote the firmware, the manual and the tests.", []),
        ("In my free time I work on old bicycles.", []),
    ],
)
def test_topics(sentence, expected):
    assert topics_in(sentence) == expected


def test_hobbies():
    assert hobbies_in("In my spare time, I enjoy hiking, chess and baking.") == ["hiking", "chess", "baking"]
