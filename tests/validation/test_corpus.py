"""Published templates that Heat accepts. CORPUS names their folder.

Each line of its manifest.txt has a root template and then its environments. Its program `check`
turns such a line into a request, and says what is wrong with the reply.
"""

import os
import runpy
from pathlib import Path

import pytest

from convergence.providers.openstack.retired import REFUSALS
from tests.support.fleet import Fleet

pytestmark = pytest.mark.skipif("CORPUS" not in os.environ, reason="set CORPUS")


def test_every_template_validates_unless_it_has_a_retired_type():
    folder = Path(os.environ["CORPUS"])
    check = runpy.run_path(str(folder / "check"))
    lines = map(str.split, (folder / "manifest.txt").read_text().splitlines())
    entries = [words for words in lines if words and not words[0].startswith("#")]
    with Fleet() as fleet:
        url = f"{fleet.url}/v1/admin/validate"
        faults = {e[0]: check["fault"](url, check["request_body"](folder, *e)) for e in entries}

    def is_retired(fault):
        types = set(check["MISSING_TYPE"].findall(fault))
        return types and all("retired" in REFUSALS.get(type, "") for type in types)

    refused = {path: fault for path, fault in faults.items() if fault}
    print(f"{len(faults) - len(refused)} of {len(faults)} validate; refused: {refused}")
    assert len(refused) < len(faults)
    assert {path: fault for path, fault in refused.items() if not is_retired(fault)} == {}
