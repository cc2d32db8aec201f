"""Reading a template with the files around it."""

import pytest
import yaml

from api.cli.bundling.inputs import gather, split_parameters
from api.cli.client.validation import check_files
from api.cli.errors import Problem
from convergence.settings import Settings
from tests.cli.command import hot, resource, write

HEAD = "heat_template_version: 2021-04-16\n"
ROOT = hot({"child": {"type": "lib/child.yaml"}})


@pytest.fixture(autouse=True)
def in_the_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def reads(name):
    return resource("Value", value={"get_file": name})


def gathered(folder, *environments, **parameters):
    return gather(folder / "main.yaml", [folder / e for e in environments], parameters, Settings())


def mistakes(folder, *environments, **settings):
    here = folder.relative_to(folder)
    paths = [here / name for name in environments]
    return check_files(here / "main.yaml", paths, {}, Settings(**settings))


def file_read_by(text, files):
    return files[yaml.safe_load(text)["resources"]["v"]["properties"]["value"]["get_file"]]


def test_one_name_in_two_folders_means_two_files(tmp_path):
    root = hot({"v": reads("note"), "child": {"type": "lib/child.yaml"}})
    child = hot({"v": reads("note")})
    write(tmp_path, {"main.yaml": root, "note": "1", "lib/child.yaml": child, "lib/note": "2"})
    sources = gathered(tmp_path).sources
    assert file_read_by(sources.template, sources.files) == "1"
    assert file_read_by(sources.files["lib/child.yaml"], sources.files) == "2"


@pytest.mark.parametrize(
    "written",
    [
        "{get_file: a b}",
        "{get_file: 'a b'}",
        '{get_file: "a\\x20b"}',
        "{get_file: &name ./a b}",
        "{get_file: !!str ../lib/a b}",
        "{get_file: *text}",
        "\n        get_file: >-\n          a b",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_name_is_found_however_it_is_spelt(tmp_path, written, newline):
    child = (
        f"{HEAD}description: &text a b\nresources:\n  v:\n    type: OS::Heat::Value\n"
        f"    properties:\n      value: {written}\noutputs: {{}}\n"
    ).replace("\n", newline)
    write(tmp_path, {"main.yaml": ROOT, "lib/child.yaml": child, "lib/a b": "found"})
    files = gathered(tmp_path).sources.files
    sent = files["lib/child.yaml"]
    assert file_read_by(sent, files) == "found"
    assert sent.splitlines().index("outputs: {}") == child.splitlines().index("outputs: {}")


def test_a_mistake_after_a_rewritten_name_keeps_its_column_and_line(tmp_path):
    line = "  v: {type: OS::Heat::Value, properties: {value: {get_file: note}, tpye: string}}"
    child = f"{HEAD}resources:\n{line}\n"
    write(tmp_path, {"main.yaml": ROOT, "lib/child.yaml": child, "lib/note": ""})
    (found,) = mistakes(tmp_path)
    assert found.position == f"lib/child.yaml:3:{line.index('tpye') + 1}"
    assert (found.source, found.hint) == (line, "did you mean 'type'?")


def test_a_missing_file_is_reported_once_where_it_is_named(tmp_path):
    write(tmp_path, {"main.yaml": ROOT, "lib/chilld.yaml": HEAD})
    (found,) = mistakes(tmp_path)
    assert found.position == "main.yaml:4:11"
    assert "Cannot read lib/child.yaml" in found.message
    assert found.hint == "did you mean 'chilld.yaml'?"


def test_the_registry_is_relative_to_its_environment_or_base_url(tmp_path):
    registry = {
        "My::A": "a.yaml",
        "My::None": "OS::Heat::None",
        "resources": {"b": {"base_url": "more", "My::A": "a.yaml", "hooks": "pre-create"}},
    }
    environment = yaml.safe_dump({"resource_registry": registry})
    files = {"site/env.yaml": environment, "site/a.yaml": HEAD, "site/more/a.yaml": HEAD}
    write(tmp_path, {"main.yaml": hot({"a": {"type": "My::A"}}), **files})
    sources = gathered(tmp_path, "site/env.yaml").sources
    sent = sources.environment["resource_registry"]
    assert (sent["My::A"], sent["resources"]["b"]["My::A"]) == ("site/a.yaml", "site/more/a.yaml")
    assert sources.files.keys() == {"site/a.yaml", "site/more/a.yaml"}


def test_the_command_line_wins_over_environments_and_later_ones_over_earlier(tmp_path):
    declared = {name: {"type": "string"} for name in "abc"}
    environments = {
        "1.yaml": "parameters: {a: x, b: x, c: x}",
        "2.yaml": "parameters: {b: y, c: y}",
    }
    write(tmp_path, {"main.yaml": hot({}, parameters=declared), **environments})
    assert gathered(tmp_path, *environments, c="z").parameters == {"a": "x", "b": "y", "c": "z"}


def test_what_is_sent_does_not_depend_on_where_the_project_is(tmp_path):
    project = {"main.yaml": ROOT, "lib/child.yaml": hot({"v": reads("../note")}), "note": ""}
    write(tmp_path / "here", project)
    write(tmp_path / "over/there", project)
    assert gathered(tmp_path / "here").sources == gathered(tmp_path / "over/there").sources


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_changes_nothing(tmp_path, encoding):
    project = {"main.yaml": ROOT, "lib/child.yaml": hot({"v": reads("note")}), "lib/note": "é"}
    write(tmp_path / "clean", project)
    write(tmp_path / "saved", {name: text.encode(encoding) for name, text in project.items()})
    assert gathered(tmp_path / "saved").sources == gathered(tmp_path / "clean").sources


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "Cannot read main.yaml: No such file"),
        ({"main.yaml/x": ""}, "Cannot read main.yaml: Is a directory"),
        ({"main.yaml": b"\xe9"}, "not readable text"),
        ({"main.yaml": hot({"v": {"type": "b.yaml"}}), "b.yaml": b"a\0"}, "not readable text"),
        ({"main.yaml": HEAD + "description: \x1b"}, "Error parsing template"),
        ({"main.yaml": HEAD + "resources: ["}, "Error parsing template"),
        ({"main.yaml": hot({"v": reads("a\0b")})}, "Cannot read"),
        ({"main.yaml": hot({"v": reads("big")}), "big": "x" * 5000}, "MAX_REQUEST_BYTES"),
        ({"main.yaml": hot({"again": {"type": "main.yaml"}})}, "main.yaml"),
    ],
)
def test_bad_files_are_explained(tmp_path, files, message):
    write(tmp_path, files)
    assert message in mistakes(tmp_path, max_request_bytes=4000)[0].message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_may_hold_control_characters_that_yaml_may_not(tmp_path, encoding):
    banner = "\x1b[1mé\x0c\x07\x7f\r\n"
    write(tmp_path, {"main.yaml": hot({"v": reads("motd")}), "motd": banner.encode(encoding)})
    assert gathered(tmp_path).sources.files == {"motd": banner}
    assert mistakes(tmp_path) == []


def test_the_templates_of_a_chain_are_gathered(tmp_path):
    chain = resource("ResourceChain", resources=["a.yaml", "OS::Heat::None", "../b.yaml"])
    child = hot({"chain": chain, "other": resource("None", resources=["no-file.yaml"])})
    write(
        tmp_path, {"main.yaml": ROOT, "lib/child.yaml": child, "lib/a.yaml": HEAD, "b.yaml": HEAD}
    )
    files = gathered(tmp_path).sources.files
    sent = yaml.safe_load(files["lib/child.yaml"])["resources"]["chain"]["properties"]
    assert sent["resources"] == ["lib/a.yaml", "OS::Heat::None", "b.yaml"]
    assert files.keys() == {"lib/child.yaml", "lib/a.yaml", "b.yaml"}
    assert mistakes(tmp_path) == []


def test_a_url_is_a_warning_since_validate_fetches_nothing(tmp_path):
    url = "http://127.0.0.1:9/part.yaml"
    write(tmp_path, {"main.yaml": hot({"a": {"type": url}, "v": reads(url)})})
    assert [found.severity for found in mistakes(tmp_path)] == ["warning", "warning"]


def test_a_malformed_parameter_is_not_quoted_back():
    assert split_parameters(["a=b=c", "d="]) == {"a": "b=c", "d": ""}
    with pytest.raises(Problem, match=r"^-P number 2 is not KEY=VALUE$"):
        split_parameters(["a=1", "hunter2"])


@pytest.mark.parametrize(("content", "sent"), [(b"\x89PNG", "iVBORw==\n"), (b"a\0", "a\0")])
def test_a_binary_file_is_sent_as_heats_client_sends_it(tmp_path, content, sent):
    write(tmp_path, {"main.yaml": hot({"v": reads("binary")}), "binary": content})
    assert gathered(tmp_path).sources.files == {"binary": sent}
