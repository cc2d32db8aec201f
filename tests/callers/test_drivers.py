"""Magnum's and Tacker's Heat drivers, and the agents of software deployments."""

from pathlib import Path

import pytest

from tests.callers.programs import programs, source

pytestmark = pytest.mark.timeout(1800)


def failed_steps(done):
    """A driver prints a line for each step, and at its end how many failed."""
    lines = done.stdout.splitlines()
    assert lines and lines[-1].endswith(" failed"), done.stdout + done.stderr[-3000:]
    print(done.stdout)
    return [line[5:].partition(" ->")[0] for line in lines if line.startswith("FAIL")]


@pytest.mark.parametrize("cluster", ["plain", "lb", "volumes"])
def test_magnum_takes_a_cluster_through_its_life(rig, cluster):
    driver = rig.folder / "magnum_driver.py"
    done = rig.run(programs("magnum") / "python", driver, rig.variables["HEAT_URL"], cluster)
    assert failed_steps(done) == []


def test_the_agents_apply_deployments(rig):
    command = programs("agents") / "python", rig.folder / "agents.py", rig.variables["HEAT_URL"]
    done = rig.run(*command, HEAT_AGENTS=str(source("heat-agents")))
    # This step makes up its key. test_guest.py runs that collector with keys that exist.
    assert failed_steps(done) == ["the cfn collector, as a guest booted by Heat has it"]


@pytest.mark.parametrize("sample", ["basic", "new_image", "new_volume", "standard"])
def test_tacker_takes_a_sample_through_its_life(rig, sample):
    samples = source("tacker") / "samples/tests/functional/sol_v2_common"
    driver = Path(__file__).with_name("tacker_driver.py")
    done = rig.run(programs("tacker") / "python", "-W", "ignore", driver, samples, sample)
    print(done.stdout)
    if done.returncode:
        pytest.fail(done.stderr[-2000:], pytrace=False)
