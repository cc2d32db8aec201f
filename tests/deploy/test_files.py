"""The deployment files ask only for commands, settings and series that exist and work."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest
import yaml
from openstack.config.loader import UNIX_SITE_CONFIG_HOME
from typer.main import get_command

from api.cli.app import make_app
from convergence.limits import setting_name
from convergence.settings import Settings
from tests.chaos.stories import template
from tests.support.client import Client, Refused
from tests.support.fleet import CONVERGENCE, Fleet, Process, until
from tests.support.services import HOST, free_port

ROOT = Path(__file__).resolve().parents[2]
DEPLOY = ROOT / "deploy"
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
CONTAINERS = {
    container["name"]: container
    for file in (DEPLOY / "kubernetes").glob("*.yaml")
    for manifest in yaml.safe_load_all(file.read_text())
    if manifest["kind"] == "Deployment"
    for container in manifest["spec"]["template"]["spec"]["containers"]
}


def test_every_setting_that_is_named_exists():
    files = [ROOT / "docker-compose.yml", ROOT / "docs/operations.md", *DEPLOY.rglob("*")]
    text = "".join(file.read_text() for file in files if file.is_file())
    named = set(re.findall(r"CONVERGENCE_[A-Z][A-Z_]*", text))
    assert {"CONVERGENCE_DATABASE"} <= named <= set(map(setting_name, Settings.model_fields))


@pytest.mark.parametrize("unit", ["convergence-api.service", "convergence-worker@.service"])
def test_a_unit_starts_a_command_that_exists(unit):
    line = re.search(r"^ExecStart=(.*)", (DEPLOY / "systemd" / unit).read_text(), re.MULTILINE)
    _, name, *arguments = shlex.split(line[1])
    assert get_command(make_app()).commands[name].make_context(name, arguments).args == []


def test_kubernetes_runs_and_probes_what_compose_does():
    for part in ("api", "worker"):
        assert CONTAINERS[part]["args"] == COMPOSE[part]["command"]
    probe = CONTAINERS["worker"]["livenessProbe"]["exec"]["command"]
    assert ["CMD", *probe] == COMPOSE["worker"]["healthcheck"]["test"]


def test_no_secret_has_a_default():
    for service in COMPOSE.values():
        for name, value in service.get("environment", {}).items():
            assert not re.search("PASSWORD|SECRET", name) or re.fullmatch(r"\$\{\w+:\?.*\}", value)


@pytest.mark.parametrize("part", ["api", "worker"])
def test_compose_passes_on_the_settings_and_the_cloud(part):
    assert [file["path"] for file in COMPOSE[part]["env_file"]] == [".env"]
    assert COMPOSE[part]["volumes"] == [f"${{CLOUDS_DIR:-no-clouds}}:{UNIX_SITE_CONFIG_HOME}:ro"]


def test_the_services_of_the_compose_file_work_as_local_processes(
    database_url, broker_url, tmp_path
):
    port = free_port()
    addresses = {"0.0.0.0": HOST, "8004": str(port), "/tmp/": f"{tmp_path}/"}
    auth = re.fullmatch(r"\$\{\w+:-(\w+)\}", COMPOSE["api"]["environment"]["CONVERGENCE_AUTH"])[1]
    settings = {"database": database_url, "broker": broker_url, "secret_key": "k", "auth": auth}
    environment = Fleet(folder=tmp_path, settings=settings).environment()
    environment["PATH"] = f"{CONVERGENCE.parent}:{environment['PATH']}"

    def here(words):
        pattern = "|".join(map(re.escape, addresses))
        return [re.sub(pattern, lambda found: addresses[found[0]], word) for word in words]

    def run(*command):
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)

    def healthy(part):
        return run(*here(COMPOSE[part]["healthcheck"]["test"][1:])).returncode == 0

    processes = [
        Process(part, [CONVERGENCE, *here(COMPOSE[part]["command"])], environment, tmp_path)
        for part in ("api", "worker")
    ]
    assert not healthy("api")
    assert not healthy("worker")
    try:
        for process in processes:
            process.start()
        token = run(CONVERGENCE, "token", "--project", "admin", "--role", "admin").stdout.strip()
        until(lambda: healthy("api") and healthy("worker"), "the health checks", every=0.5)
        url = f"http://{HOST}:{port}"
        check_the_api(Client(url), Client(url, token=token))
        assert [process.terminate() for process in processes] == [0, 0]
    finally:
        for process in processes:
            process.kill()


def check_the_api(stranger, admin):
    for probe in ("readinessProbe", "livenessProbe"):
        assert stranger.call("GET", CONTAINERS["api"][probe]["httpGet"]["path"])
    with pytest.raises(Refused, match="401"):
        stranger.create("web", template())
    admin.create("web", template(nothing={"type": "OS::Heat::None"}))
    admin.wait("web", "CREATE_COMPLETE")

    def served():
        bearer = {"Authorization": f"Bearer {admin.http.headers['X-Auth-Token']}"}
        text = stranger.http.get(f"{admin.url}/metrics", headers=bearer).text
        return set(re.findall(r"^\w+", text, re.MULTILINE))

    alerted = set(re.findall(r"convergence_\w+", (DEPLOY / "prometheus/alerts.yml").read_text()))
    until(lambda: alerted <= served(), f"the series {alerted}")
