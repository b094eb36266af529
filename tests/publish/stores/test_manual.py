from click.testing import CliRunner

from scholarkg.cli import cli


def test_the_commands_that_the_manual_shows(manual, readers_files, oxigraph):
    addresses = {
        "http://localhost:7878/store": oxigraph.graphs,
        "http://localhost:7878/query": oxigraph.endpoint,
    }
    for words in manual.commands("docs/stores.md"):
        assert addresses.keys() & set(words)
        result = CliRunner().invoke(cli, [addresses.get(word, word) for word in words])
        assert result.exit_code == 0, result.stderr
    assert len(result.stdout.splitlines()) > 2
