import json
import re
from pathlib import Path

import pytest
import yaml

import scholarkg
from scholarkg.refine.marking import marker

PAGE = """\
# Ada Quill

I am a Lecturer at Tern University. Write to ada@tern.example or call +44 20 7946 0958.

<!-- Secret Paper, under anonymous review -->

## Trophies of the deep

- The Golden Ladle, 2021

## Papers

- Mud in Motion Across Three Deltas. Ada Quill, Nora Osei. Under review.
"""
REPLY = """\
owner 1 | name: Ada Quill | bio@2: I am … call
job 2 current | title: Lecturer | org: Tern University
award 4 | name: The Golden Ladle | date: 2021
work 6 submitted | title: Mud in … Three Deltas | authors: Ada Quill, Nora Osei
END
"""
MARKS = Path("scholarkg.marks.yaml")
CHAT = "/v1/chat/completions"


def completion(content, finish_reason="stop", **message):
    return {"choices": [{"message": {"content": content, **message}, "finish_reason": finish_reason}]}


@pytest.fixture
def model(start_server, monkeypatch):
    server = start_server()
    monkeypatch.setenv("SCHOLARKG_LLM_URL", f"{server.url}/v1/")
    monkeypatch.setenv("SCHOLARKG_LLM_MODEL", "tiny")
    monkeypatch.setenv("SCHOLARKG_LLM_KEY", "sk-secret")
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    server.routes[CHAT] = [completion(REPLY)]
    server.prompts = lambda: [json.loads(one.body)["messages"][0]["content"] for one in server.requests]
    return server


@pytest.fixture
def marked(write, run):
    run("mark", write("ada.md", PAGE), "--answer", write("reply.txt", REPLY))
    return lambda page=PAGE: yaml.safe_load(run("extract", write("ada.md", page)).stdout)


def test_a_server_marks_the_page_and_export_applies_it_offline(model, write, run):
    run("mark", write("ada.md", PAGE))
    (request,) = model.requests
    assert (request.headers["Authorization"], json.loads(request.body)["model"]) == (
        "Bearer sk-secret",
        "tiny",
    )
    first, second = (run("export", "ada.md").stdout for _ in range(2))
    assert 'schema:award "The Golden Ladle"' in first and first == second
    assert "already" in run("mark", "ada.md").stderr and len(model.requests) == 1
    assert "Golden Ladle" in scholarkg.load("ada.md", marks=MARKS).export()


@pytest.mark.parametrize("options", [(), ("--include-contact",)])
def test_contact_details_and_unpublished_text_are_neither_sent_nor_stored(model, write, run, options):
    model.routes[CHAT] = [completion(REPLY.replace("I am … call", "am a …"))]
    run("mark", write("ada.md", PAGE), *options)
    for text in (model.prompts()[0], MARKS.read_text("utf-8")):
        assert "Golden Ladle" in text and not re.search("tern.example|7946|Secret", text)


def test_any_assistant_can_answer_the_printed_request(write, run):
    request = run("mark", write("ada.md", PAGE), "--request").stdout
    assert "\n4  - The Golden Ladle, 2021\n" in request and not MARKS.exists()
    reply = f"<think>award 1 | name: Ada</think>Certainly!\r\n```\r\n{REPLY}```\r\nAnything else?"
    run("mark", "ada.md", "--answer", "-", stdin=reply.encode("utf-16"))
    awards = yaml.safe_load(run("extract", "ada.md").stdout)["awards"]
    assert awards == [{"name": "The Golden Ladle", "start": "2021"}]


def test_an_invention_is_dropped_and_reported(write, run):
    reply = write("reply.txt", REPLY.replace("END", "award 4 | name: Nobel Prize\nEND"))
    said = run("mark", write("ada.md", PAGE), "--answer", reply).stderr
    assert 'ada.md:9: warning: dropped: the award\'s name "Nobel Prize" is not on the page' in said
    assert "Nobel" not in MARKS.read_text("utf-8") + run("export", "ada.md").stdout


def test_the_file_cannot_state_what_the_page_does_not_hold(marked, run):
    MARKS.write_text(MARKS.read_text("utf-8").replace("The Golden Ladle", "Nobel Prize"), "utf-8")
    result = run("export", "ada.md")
    assert "Nobel" not in result.stdout and f"{MARKS}:7: warning: dropped" in result.stderr


@pytest.mark.parametrize(
    ("reply", "status", "said"),
    [
        (completion(REPLY[:90]), 1, "cut off"),
        (completion(REPLY[:90], "length"), 2, "longer context"),
        (completion("I cannot help with that."), 1, "I cannot help"),
        (completion(None, refusal="No."), 2, "refused: No."),
        (completion("job 1 | title: Wizard | org: Oz\nEND"), 1, "much of the answer is not on"),
        ({"choices": []}, 2, "no chat completion"),
        ((200, {}, b"<html>"), 2, "no chat completion"),
        ((429, {"Retry-After": "1"}, b"slow down"), 2, "429: slow down"),
        ((401, {}, b"bad key sk-secret"), 2, "check SCHOLARKG_LLM_KEY"),
    ],
)
def test_a_bad_reply_is_a_clear_error_and_leaves_the_file_whole(
    model, marked, write, run, reply, status, said
):
    before = MARKS.read_bytes()
    model.routes[CHAT] = [reply]
    error = run("mark", write("other.md", PAGE + "\nMore."), status=status).stderr
    assert said in error and "sk-secret" not in error and MARKS.read_bytes() == before


def test_a_dead_server_and_none_at_all(model, closed_port, monkeypatch, write, run):
    monkeypatch.setenv("SCHOLARKG_LLM_URL", closed_port)
    assert "cannot be reached" in run("mark", write("ada.md", PAGE), status=2).stderr
    monkeypatch.delenv("SCHOLARKG_LLM_URL")
    assert "--request" in run("mark", "ada.md", status=2).stderr


def test_a_group_resumes_where_it_stopped(model, write, run):
    write("lab/ada.md", PAGE)
    write("lab/ivo.md", PAGE.replace("Ada Quill", "Ivo Brandt"))
    model.routes[CHAT] = [
        completion(REPLY),
        (400, {}, b"no"),
        completion(REPLY.replace("Ada Quill", "Ivo Brandt")),
    ]
    assert "2 of 2: asking tiny about" in run("mark", "lab", status=2).stderr
    run("mark", "lab")
    assert ["# Ivo" in prompt for prompt in model.prompts()] == [False, True, True]
    assert run("export", "lab").stdout.count('schema:name "Tern University"') == 1


def test_a_long_cv_goes_in_parts_that_shrink_to_fit_the_model(model, write, run):
    prizes = [f"Prize number {number} of the Society for Very Long Lists" for number in range(250)]

    def answer(handler):
        prompt = model.prompts()[-1].rpartition("END")[2]
        shown = re.findall(r"^(\d+) +- (.*)", prompt, re.M)
        marks = [
            "owner 1 | name: Ada Quill",
            *(f"award {line} | name: {name}" for line, name in shown),
            "END",
        ]
        model.routes[CHAT].insert(0, completion("\n".join(marks), "length" if len(shown) > 100 else "stop"))
        handler.headers.replace_header("Content-Length", "0")
        handler.do_POST()
        model.requests.pop()

    model.routes[CHAT] = [answer]
    run("mark", write("cv.md", "# Ada Quill\n\n## Honours\n\n" + "".join(f"- {one}\n" for one in prizes)))
    assert all("## Honours" in prompt for prompt in model.prompts()) and len(model.requests) > 3
    assert yaml.safe_load(run("extract", "cv.md").stdout)["awards"] == prizes
    assert MARKS.read_text("utf-8").count("Prize number") == len(prizes)


def test_pasted_parts_follow_one_another(write, run, monkeypatch):
    monkeypatch.setattr(marker, "PASTED_PART", 150)
    assert "lines 1 to" in run("mark", write("ada.md", PAGE), "--request").stdout
    first, rest = REPLY.split("work 6")
    assert "--request again" in run("mark", "ada.md", "--answer", write("a.txt", first + "END")).stderr
    assert " to 6;" in run("mark", "ada.md", "--request").stdout
    assert "check the file" in run("mark", "ada.md", "--answer", write("a.txt", "work 6" + rest)).stderr
    assert {"awards", "works"} <= yaml.safe_load(run("extract", "ada.md").stdout).keys()


def test_the_built_in_reader_takes_new_lines(marked):
    profile = marked(
        PAGE.replace("## Trophies", "## Education\n\n- Ph.D. in Geology, ETH Zurich, 2019\n\n## Trophies")
    )
    assert profile["education"][0]["organization"] == "ETH Zurich"
    assert {key: value for key, value in profile.items() if key != "education"} == marked()


def test_marks_follow_moved_lines_and_leave_with_deleted_ones(marked):
    top, trophies, papers = PAGE.split("## ")
    assert marked(f"{top}## {papers}\n## {trophies}") == marked()
    assert "awards" not in marked(f"{top}## {papers}")


def test_marks_whose_words_stand_are_kept_on_an_edited_line(marked):
    assert marked(PAGE.replace("Ladle, 2021", "Ladle (shared), 2021"))["awards"] == marked()["awards"]


@pytest.mark.parametrize(
    ("old", "new", "section", "wanted"),
    [
        ("a Lecturer", "a Senior Lecturer", "positions", {"title": "Senior Lecturer", "end": "present"}),
        (
            "Tern University",
            "Tern University of Technology",
            "positions",
            {"organization": "Tern University of Technology"},
        ),
        ("Ladle, 2021", "Ladle, 2021–2023", "awards", {"start": "2021", "end": "2023"}),
        ("I am a", "I was a", "positions", {"title": "Lecturer", "end": None}),
        ("Under review.", "Journal of Deltas, 2024.", "works", {"status": None, "date": "2024"}),
        (
            "Nora Osei.",
            "Nora Osei, Ivo Brandt.",
            "works",
            {"authors": ["Ada Quill", "Nora Osei", "Ivo Brandt"]},
        ),
    ],
)
def test_an_edit_that_changes_the_sense_wins_over_the_marks(marked, old, new, section, wanted):
    (fact,) = marked(PAGE.replace(old, new))[section]
    assert {key: fact.get(key) for key in wanted} == wanted


def test_only_edited_lines_are_asked_about_again(model, marked, write, run):
    model.routes[CHAT] = [completion("award 4 | name: Golden\naward 5 | name: Tin Cup\nEND")]
    run("mark", write("ada.md", PAGE.replace("2021\n", "2021\n- Tin Cup\n")))
    assert "lines 5 to 5;" in model.prompts()[0]
    awards = yaml.safe_load(run("extract", "ada.md").stdout)["awards"]
    assert awards == [{"name": "The Golden Ladle", "start": "2021"}, "Tin Cup"]


def test_corrections_outrank_marks(marked, write):
    write("scholarkg.corrections.yaml", "corrections:\n  - {remove: awards, where: The Golden Ladle}\n")
    assert "awards" not in marked()


def test_marks_are_for_their_own_page_under_any_name(marked, write, run):
    award = 'schema:award "The Golden Ladle"'
    assert award in run("export", "-", stdin=PAGE).stdout
    assert award not in run("export", write("ivo.md", PAGE.replace("Ada Quill", "Ivo Brandt"))).stdout


def test_a_sites_pages_are_marked(write, run):
    write("site/_config.yml", "title: Home\n")
    write("site/index.md", "---\n---\n" + PAGE)
    run("mark", "site", "--answer", write("reply.txt", REPLY))
    assert 'schema:award "The Golden Ladle"' in run("export", "site").stdout


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("- a list", "not a marks file"),
        ("pages:\n  - page: a\n", ":2: error"),
        ("version: 9\npages: []", "version 9"),
    ],
)
def test_a_damaged_file_is_named_and_not_replaced(write, run, text, said):
    write(MARKS, text)
    for command in (("export",), ("mark", "--answer", write("reply.txt", REPLY))):
        result = run(*command, write("ada.md", PAGE), status=1)
        assert said in result.stderr and MARKS.read_text("utf-8") == text


def test_a_profile_has_nothing_to_mark(write, run):
    assert "no page to mark" in run("mark", write("profile.yaml"), "--request", status=2).stderr


BORN = PAGE + "\nBorn 12 March 1985 in Lagos\n\nDate of birth\n\n12.03.1985\n"


@pytest.mark.parametrize(
    "mark",
    [
        "degree 7 | degree@2: Lecturer | org: Tern University | date@7: 12 March 1985 in Lagos",
        "talk 7 | event: Lagos | date: … Lagos",
        "talk 7 | event: Lagos | date: [private] in Lagos",
        "award 7 | name: Born … Lagos",
        "news 9 | text@9",
        "owner 7 | born: 12 March 1985",
    ],
)
def test_a_birth_date_becomes_no_fact_even_when_it_is_marked(write, run, mark):
    run("mark", write("ada.md", BORN), "--answer", write("reply.txt", REPLY.replace("END", f"{mark}\nEND")))
    stored, result = MARKS.read_text("utf-8"), run("extract", "ada.md")
    assert "1985" not in stored + result.stdout + result.stderr and "dropped" not in result.stderr
    MARKS.write_text(stored.replace("    lines:", f"      {mark}\n    lines:"), "utf-8")
    assert "1985" not in run("extract", "ada.md").stdout


def test_the_file_gives_no_way_to_test_a_guessed_birth_date(write, run):
    def stored(page):
        MARKS.unlink(missing_ok=True)
        run("mark", write("ada.md", page), "--answer", write("reply.txt", REPLY))
        return MARKS.read_text("utf-8")

    assert stored(BORN) == stored(BORN.replace("1985", "1990"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("job 2 current", "**job 2 current**"),
        ("job 2 current", "job 2 [current]"),
        ("award 4", "| award 4:"),
        ("|", "\\|"),
        ("org:", "Org:"),
        ("END", "End"),
        ("I am … call", "I am a Lecturer at Tern University. Write to [private] or call"),
    ],
)
def test_an_assistants_way_of_writing_loses_no_entry(marked, write, run, old, new):
    wanted = marked()
    MARKS.unlink()
    said = run("mark", "ada.md", "--answer", write("reply.txt", REPLY.replace(old, new))).stderr
    assert "warning" not in said and marked() == wanted


@pytest.mark.parametrize(
    ("reply", "status", "said"),
    [
        (REPLY.replace("award 4", "award"), 0, "does not begin with a kind and a line"),
        ("My last line will be\nEND\n" + REPLY[:90], 1, "cut off"),
        ("I cannot help with that.\nEND", 0, "nothing was marked"),
    ],
)
def test_what_an_answer_lacks_is_reported(write, run, reply, status, said):
    assert said in run("mark", write("ada.md", PAGE), "--answer", write("r.txt", reply), status=status).stderr


def test_an_owners_name_may_grow(marked):
    assert marked(PAGE.replace("Ada Quill", "Ada Quill Brandt"))["name"] == "Ada Quill Brandt"


def test_the_owners_address_is_there_when_asked_for(marked, run):
    assert "contact" not in marked(PAGE.replace("Write to", "Write to office@tern.example or"))
    profile = yaml.safe_load(run("extract", "ada.md", "--include-contact").stdout)
    assert profile["contact"] == {"email": "ada@tern.example"}


def test_the_blocks_of_one_file_are_marked_in_turn(write, run):
    prizes = ("Golden Ladle", "Tin Cup")
    blocks = [{"block": "markdown", "content": {"title": "Trophies", "text": f"The {one}"}} for one in prizes]
    write("site/hugo.yaml", "title: Ada Quill\n")
    write("site/content/_index.md", f"---\n{yaml.safe_dump({'type': 'landing', 'sections': blocks})}---\n")
    for prize in prizes:
        assert prize in run("mark", "site", "--request").stdout
        run("mark", "site", "--answer", write("reply.txt", f"award 2 | name: {prize}\nEND"))
    assert "already" in run("mark", "site", "--request").stderr
    assert yaml.safe_load(run("extract", "site", "--owner", "Ada Quill").stdout)["awards"] == list(prizes)


def test_a_birth_date_under_its_columns_heading_is_not_sent(write, run):
    table = "\n| Name | Date of birth | Appointed |\n| - | - | - |\n| Ada | 12/03/1985 | 2017 |\n"
    request = run("mark", write("ada.md", PAGE + table), "--request").stdout
    assert "Ada\t[private]\t2017" in request
