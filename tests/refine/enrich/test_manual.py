def test_the_commands_that_the_manual_shows(manual, readers_files, server, run):
    server.routes["/crossref/works"] = [{"message": {"items": []}}]
    server.routes["/ror/organizations"] = [{"items": []}]
    for words in manual.commands("docs/enrich.md"):
        result = run(*words)
        assert result.exit_code == 0, result.stderr
    assert "you@example.org" in server.requests[0].headers["User-Agent"]
