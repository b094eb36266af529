import json

import pytest


@pytest.mark.parametrize("vocabulary", [(), ("--vocabulary", "vivo")])
def test_it_shows_what_a_push_would_change(store, kit, run, write, vocabulary):
    text = kit.everything.read_text("utf-8")
    push = (
        "push",
        write("mira.yaml", text),
        "--to",
        store.graphs,
        "--graph",
        f"urn:x:dry-{len(vocabulary)}",
        *vocabulary,
    )
    for _ in range(2):  # since it stores nothing
        assert 'added person "Mira Okafor"' in run(*push, "--dry-run", status=1).stdout
    run(*push)
    assert run(*push, "--dry-run").stdout == ""
    write("mira.yaml", text.replace("Notes on Silt", "Notes on Salt"))
    [change] = json.loads(run(*push, "--dry-run", "--format", "json", status=1).stdout)["changes"]
    assert (change["action"], change["name"], change["people"]) == (
        "changed",
        "Notes on Salt",
        ["Mira Okafor"],
    )


@pytest.mark.parametrize("store", ["virtuoso"], indirect=True)
def test_a_graph_that_virtuoso_will_not_give_whole(store, run, write):
    long = write("long.nt", "".join(f"<urn:x:a> <urn:x:b> <urn:x:{number}> .\n" for number in range(10_500)))
    push = ("push", long, "--to", store.graphs, "--graph", "urn:x:long", "--no-validate")
    run(*push)
    assert "MaxConstructTriples" in run(*push, "--dry-run", status=2).stderr


def test_what_words_cannot_show_is_noted(oxigraph, kit, run):
    push = ("push", kit.everything, "--to", oxigraph.graphs, "--graph", "urn:x:noted")
    run(*push, "--include-contact")
    private = run(*push, "--dry-run", status=1)
    assert "holds contact details" in private.stderr and "mira@" not in private.output
    moved = run(*push, "--dry-run", "--include-contact", "--base", "https://new.example/", status=1)
    assert "would change IRIs" in moved.stderr


@pytest.mark.parametrize("answer", [(403, {}, b""), (200, {}, b"<html>Log in</html>"), (200, {}, b"\xff")])
def test_it_only_reads_and_a_failure_exits_2(mock, run, write, answer):
    mock.answer = lambda _: answer
    run("push", write("mira.yaml"), "--to", mock.url, "--default-graph", "--dry-run", status=2)
    assert [request.command for request in mock.requests] == ["GET"]
