import io
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml

from convergence.frontends.errors import FrontendError
from convergence.frontends.tosca import is_tosca, to_hot
from tests.frontends.builders import compute, node, properties, software

META = "TOSCA-Metadata/TOSCA.meta"
VERSION = {"tosca_definitions_version": "tosca_simple_yaml_1_0"}


def app_type(script):
    interfaces = {"Standard": {"create": script}}
    return {"node_types": {"App": {"derived_from": "SoftwareComponent", "interfaces": interfaces}}}


def service(*imports, type="App"):
    nodes = {"app": node(type, ("host", "s")), "s": compute()}
    return VERSION | {"imports": list(imports), "topology_template": {"node_templates": nodes}}


def archive(desk, changes=None):
    members = {
        META: "CSAR-Version: 1.1\r\nEntry-Definitions: Defs/main.yaml\r\n\r\nName: a\r\n",
        "Defs/main.yaml": service("types.yaml"),
        "Defs/types.yaml": VERSION | app_type("../Scripts/app.sh"),
        "Scripts/app.sh": "echo hello\n",
    } | (changes or {})
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, member in members.items():
            if member is not None:
                packed.writestr(name, member if isinstance(member, str) else yaml.dump(member))
    return desk.write("app.csar", content.getvalue())


def script_of(hot):
    return properties(hot, "app_create_config")["config"]["get_file"]


def test_imports_and_their_scripts_are_relative_to_the_importing_file(desk):
    desk.write("lib/all.yaml", VERSION | {"imports": [{"app": {"file": "app.yaml"}}]})
    desk.write("lib/app.yaml", VERSION | app_type("app.sh"))
    desk.write("app.yaml", VERSION | app_type("decoy.sh"))
    desk.write("service.yaml", service("lib/all.yaml"))
    assert script_of(desk.translated()) == "lib/app.sh"


def test_an_import_may_prefix_its_types(desk):
    desk.write("app.yaml", VERSION | app_type("app.sh"))
    desk.write("service.yaml", service({"file": "app.yaml", "namespace_prefix": "x"}, type="x.App"))
    assert script_of(desk.translated()) == "app.sh"


def test_a_missing_import_and_a_cycle_are_named(desk):
    desk.write("service.yaml", service("a.yaml"))
    assert "service.yaml:2: cannot import a.yaml" in desk.untranslated()
    desk.write("a.yaml", VERSION | {"imports": ["service.yaml"]})
    assert "cycle: service.yaml -> a.yaml -> service.yaml" in desk.untranslated()


@pytest.fixture
def site(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_template_at_a_url_finds_its_imports_there_and_none_on_this_machine(desk, site):
    desk.write("lib/app.yaml", VERSION | app_type("app.sh"))
    desk.write("service.yaml", service("lib/app.yaml"))
    desk.write("prying.yaml", service(Path("lib/app.yaml").resolve().as_uri()))
    assert (
        script_of(desk.template("translate", "-f", f"{site}/service.yaml")) == f"{site}/lib/app.sh"
    )
    assert "only http and https" in desk.refusal("translate", "-f", f"{site}/prying.yaml")
    assert "404" in desk.refusal("translate", "-f", f"{site}/gone.yaml")


def test_a_csars_scripts_are_unpacked_beside_the_output(desk):
    assert desk.run("translate", "-f", archive(desk), "--output-dir", "out") == 0
    assert Path("out", script_of(desk.read("out/main.yaml"))).read_text() == "echo hello\n"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({META: None}, "TOSCA.meta: there is no such file"),
        ({META: "CSAR-Version: 1.1"}, "no line `Entry-Definitions"),
        ({META: "Entry-Definitions: ../outside.yaml"}, "../outside.yaml leaves the archive"),
        ({"../evil.sh": "x"}, "../evil.sh leaves the archive"),
        ({"..\\evil.sh": "x"}, "evil.sh leaves the archive"),
        ({"Defs/main.yaml": service("/outside.yaml")}, "/outside.yaml leaves the archive"),
        ({"Defs/types.yaml": VERSION | app_type("../../x.sh")}, "../../x.sh leaves the archive"),
        ({"Scripts/app.sh": None}, "../Scripts/app.sh is not in the archive"),
        ({"Defs/types.yaml": "a: ["}, "app.csar/Defs/types.yaml"),
        ({"image.raw": "0" * 200_000}, "image.raw), past --max-archive-bytes 100,000"),
    ],
)
def test_a_faulty_archive_is_refused_and_nothing_is_written(desk, changes, words):
    options = ["--output-dir", "out", "--max-archive-bytes", "100000"]
    assert words in desk.refusal("translate", "-f", archive(desk, changes), *options)


def test_a_file_that_only_claims_to_be_an_archive_is_refused(desk):
    assert "a.zip: a CSAR must be a zip" in desk.refusal(
        "translate", "-f", desk.write("a.zip", "x")
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_give_the_same_bytes(desk, encoding):
    files = {"service.yaml": service("app.yaml"), "app.yaml": VERSION | app_type("é.sh")}
    for name, content in files.items():
        desk.write(name, content)
    desk.translated()
    clean = desk.stdout
    for name, content in files.items():
        desk.write(name, yaml.dump(content, sort_keys=False).replace("\n", "\r\n").encode(encoding))
    desk.translated()
    assert desk.stdout == clean
    assert is_tosca(Path("service.yaml"))


def test_validate_only_checks_and_writes_nothing(desk):
    desk.topology({"s": compute()})
    assert desk.run("translate", "-f", "service.yaml", "--validate-only", "--output-dir", "o") == 0
    assert not Path("o").exists()
    desk.topology({"s": compute(properties={"colour": "red"})})
    assert 'unknown field "colour"' in desk.untranslated("--validate-only")


def test_the_output_never_replaces_the_input(desk):
    desk.topology({"s": compute()}, name="main.yaml")
    assert "this is an input" in desk.refusal("translate", "-f", "main.yaml", "--output-dir", ".")


def test_one_templates_profile_does_not_leak_into_the_next(desk):
    nodes = {"s": node("tosca.nodes.nfv.VDU")}
    desk.topology(nodes, types={"tosca_definitions_version": "tosca_simple_profile_for_nfv_1_0_0"})
    assert "s" in desk.translated()["resources"]
    desk.topology(nodes)
    assert "unknown type tosca.nodes.nfv.VDU" in desk.untranslated()


def test_tosca_is_told_from_hot_by_its_content(desk):
    hot = {"heat_template_version": "rocky", "description": "no tosca_definitions_version"}
    assert is_tosca(Path(desk.topology({})))
    assert is_tosca(Path(archive(desk)))
    assert not is_tosca(Path(desk.write("hot.yaml", hot)))
    assert not is_tosca(Path("gone.yaml"))


def test_the_engine_is_handed_the_scripts_and_the_converted_values(desk):
    nodes = {"app": software(("host", "s"), create="app.sh"), "s": compute()}
    path = Path(
        desk.topology(nodes, name="d/s.yaml", inputs={"size": {"type": "scalar-unit.size"}})
    )
    with pytest.raises(FrontendError, match=r"d/app\.sh"):
        to_hot(path, {})
    desk.write("d/app.sh", "echo hello\n")
    hot = to_hot(path, {"size": "2048 MiB", "typo": "x"})
    assert hot.files == {"app.sh": "echo hello\n"}
    assert hot.parameters == {"size": 2, "typo": "x"}


def test_deploy_needs_a_value_for_every_input(desk):
    desk.topology({}, inputs={"a": {"type": "string"}, "b": {"type": "string", "default": ""}})
    assert "--deploy needs a value for a;" in desk.untranslated("--deploy")


def test_without_the_extra_the_command_says_what_to_install(desk):
    program = """if True:
        import sys, typer
        sys.modules["toscaparser"] = None
        from api.cli.commands.translate import translate
        typer.run(translate)
    """
    command = [sys.executable, "-c", program, "-f", desk.topology({})]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.splitlines() == [
        "error: reading TOSCA needs the tosca-parser library: pip install 'convergence[tosca]'"
    ]


def test_validation_leaves_matching_to_a_configured_cloud_without_asking_it(desk, monkeypatch):
    path = Path(desk.topology({"s": compute(os={"distribution": "plan9"})}))
    with pytest.raises(FrontendError, match="no image in the built-in catalog"):
        to_hot(path, {}, live=False)
    monkeypatch.setenv("OS_CLOUD", "elsewhere")
    hot = yaml.safe_load(to_hot(path, {}, live=False).template)
    assert properties(hot, "s")["image"] == {"get_param": "s_image"}
