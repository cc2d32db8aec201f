"""What the front ends write is fit for the engine."""

from pathlib import Path

from api.cli.checking import check_files
from convergence.settings import Settings

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_tosca_example_validates_as_it_is(desk):
    assert check_files(EXAMPLES / "tosca/workers.yaml", [], {}, Settings()) == []


def test_the_merge_example_validates_once_merged(desk):
    folder = EXAMPLES / "merge"
    fragments = [str(folder / name) for name in ("network.yaml", "web.yaml")]
    options = ["--included-template-dir", str(folder), "--scale", "Web=3,1"]
    assert desk.run("merge", *fragments, *options, "--output", "site.yaml") == 0
    assert check_files(Path("site.yaml"), [], {}, Settings()) == []


def test_deploy_creates_a_stack_with_the_given_values(desk, tmp_path, monkeypatch):
    monkeypatch.setenv("CONVERGENCE_DATA_DIR", str(tmp_path / "data"))
    greeting = {"value": {"concat": ["hello ", {"get_input": "who"}]}}
    desk.topology({}, inputs={"who": {"type": "string"}}, outputs={"greeting": greeting})
    options = ["--deploy", "--parameters", "who=world", "--output-dir", "hot"]
    assert desk.run("translate", "-f", "service.yaml", *options) == 0, desk.stderr
    assert "heat_service_" in desk.stdout + desk.stderr
    assert "hello world" in desk.stdout
