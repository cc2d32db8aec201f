"""What the front ends write is fit for the engine."""

from pathlib import Path

from api.cli.client.validation import check_files
from convergence.settings import Settings
from tests.fakecloud import FakeCloud
from tests.frontends.builders import compute, properties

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


def test_flavors_and_images_are_matched_against_the_cloud_that_the_flags_name(desk, tmp_path):
    desk.topology({"s": compute(host={"mem_size": "1 MB"}, os={"distribution": "Debian"})})
    with FakeCloud() as cloud:
        for image in cloud["images"].values():
            image["os_distro"] = "debian" if image["name"] == "cirros" else "other"
        variables = cloud.environment(tmp_path)
        flags = [f"--{name.lower().replace('_', '-')}={value}" for name, value in variables.items()]
        server = properties(desk.translated(*flags), "s")
    assert (server["flavor"], server["image"]) == ("m1.tiny", "cirros")
    assert "cannot list the cloud's" in desk.untranslated("--os-cloud", "unheard-of")
