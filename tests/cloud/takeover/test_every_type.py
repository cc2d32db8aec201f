"""Heat makes a stack of each case of the comparison: every type that both can run is in one."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import cache

import pytest

from api.heat.support import is_listed
from convergence.providers.catalog import Catalog
from convergence.settings import Settings
from tests.cloud.comparison.case import CASES
from tests.cloud.takeover.case_stack import CaseStack
from tests.providers.openstack import sites
from tests.takeover.real_heat import Project

pytestmark = pytest.mark.timeout(7200)


def stacks_of(api, cases, names):
    """Cases with a type whose service the cloud lacks are left out."""
    in_heat, ours = set(api.call("GET", "resource_types")["resource_types"]), Catalog(Settings())

    @cache
    def attributes(type):
        if type not in in_heat or type not in ours:
            return []
        declared = api.call("GET", f"resource_types/{type}")["attributes"].keys()
        need_path = {"attributes", "outputs_list", *(["outputs"] if "Group" in type else [])}
        return sorted((declared & ours[type].attributes.keys()) - need_path - {"show"})

    def can_run(case):
        named = {type for type in case.types if type.startswith(("OS::", "AWS::"))}
        return not any(is_listed(type, "", None) for type in named - in_heat)

    return [CaseStack(api, case, names, attributes) for case in filter(can_run, cases)]


def each(stacks, step):
    """By stack, what the step gave or raised, where that is anything."""

    def attempt(stack):
        try:
            return step(stack)
        except Exception as error:
            return repr(error)

    with ThreadPoolExecutor(4) as pool:
        found = zip(stacks, pool.map(attempt, stacks), strict=True)
    return {stack.path: result for stack, result in found if result}


async def every_id():
    async with sites.connected() as cloud:
        found = await sites.census(cloud, sites.OWNED + sites.ADMINISTERED)
    return set().union(*found.values())


@pytest.mark.parametrize("role", ["member", "admin"])
def test_stacks_move_with_nothing_changed_and_live_on(site, role, stock, monkeypatch):
    project = Project.create(site.admin_cloud, role)
    cases = [case for case in CASES if case.read().get("admin", False) == (role == "admin")]
    stacks = stacks_of(site.api(project), cases, asdict(stock) | {"served": site.served})
    faults = []

    def take(*steps):
        """One stack's fault does not end the test, which would leave all the others behind."""
        for step in steps:
            for path, found in each(stacks, step).items():
                faults.append(f"{step.__name__} of {path}: {found}")
                print(faults[-1])

    with monkeypatch.context() as patch:
        patch.setenv("OS_CLOUD", site.admin_cloud)
        before = asyncio.run(every_id())  # A new aggregate may have the number of an old flavor.
    take(CaseStack.make_in_heat)
    site.move(project)
    try:
        with site.no_cloud_writes():
            take(CaseStack.differences_from_heat, CaseStack.repeat_request)
        take(CaseStack.change, CaseStack.scale)
    finally:
        take(CaseStack.delete)
    assert faults == []

    made = {thing.rpartition(" ")[2] for stack in stacks for thing in stack.in_heat["things"]}
    monkeypatch.setenv("OS_CLOUD", site.admin_cloud)
    assert made & (asyncio.run(every_id()) - before) == set()
    assert site.things_of(project) == []
    project.delete(site.admin_cloud)
