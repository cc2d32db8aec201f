from tests.cli.command import EXAMPLES, hot, resource, write


def test_one_run_reports_the_mistakes_of_every_file_and_stores_nothing(alone):
    files = {
        "main.yaml": hot({"a": {"type": "lib/a.yaml"}, "b": resource("RandomStrng")}),
        "lib/a.yaml": hot({"c": resource("RandomString", lenght=3)}),
        "env.yaml": "resource_regstry: {}",
    }
    write(alone.folder, files)
    found = alone("validate", "main.yaml", "-e", "env.yaml", "--json", code=1).json["diagnostics"]
    assert [(each["file"], each["line"], each["column"], each["hint"]) for each in found] == [
        ("env.yaml", 1, 1, "did you mean 'resource_registry'?"),
        ("lib/a.yaml", 6, 7, "did you mean 'length'?"),
        ("main.yaml", 6, 11, "did you mean 'OS::Heat::RandomString'?"),
    ]
    assert not (alone.folder / "data").exists()


def test_a_mistake_shows_its_line_and_a_name_cannot_steer_the_terminal(alone):
    write(alone.folder, {"main.yaml": hot({"a": resource("Value", value=1, **{"[b]\x1b[2J": 1})})})
    shown = alone("validate", "main.yaml", code=1).out
    assert "Unknown Property [b]\\x1b[2J\n" in shown
    assert '  7 |       "[b]\\e[2J": 1\n    |       ^\n' in shown


def test_tosca_is_taken_directly(alone):
    assert ": valid" in alone("validate", EXAMPLES / "tosca/workers.yaml").out


def test_text_that_the_locale_lacks_is_escaped(alone, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    write(alone.folder, {"main.yaml": hot({"a": resource("Zoë")})})
    assert "OS::Heat::Zo\\xeb" in alone("validate", "main.yaml", code=1).out
