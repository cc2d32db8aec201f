"""A default that any template hides is a secret, wherever that template is written."""

import json

import pytest

from tests.support.engine import resource, template
from tests.support.stacks import Stack, open_site

SECRET = "correct-horse"
HIDING = json.dumps(template(parameters={"pin": {"type": "string", "hidden": True}}))
INLINE = resource("OS::Heat::Stack", template=HIDING)
PLACES = {
    "root": INLINE,
    "nested": resource("outer.yaml"),
    "member": resource("OS::Heat::ResourceGroup", resource_def=INLINE),
    "parameter": resource("OS::Heat::Stack", template={"get_param": "text"}),
    "computed": resource("OS::Heat::Stack", template={"list_join": ["", list(HIDING)]}),
}


@pytest.mark.parametrize("place", PLACES)
async def test_a_reader_sees_no_default_that_only_an_inline_template_hides(tmp_path, place):
    async with open_site(tmp_path, auth="token") as site:
        stack, reader = Stack(site.api.acting_as("member")), site.api.acting_as("reader")
        await stack.up(
            template({"r": PLACES[place]}, {}, {"text": {"type": "string"}}),
            {"text": HIDING if place == "parameter" else ""},
            files={"outer.yaml": json.dumps(template({"inner": INLINE}))},
            environment={"parameter_defaults": {"pin": SECRET}},
        )
        stacks = (await reader.get("stacks", show_nested="true"))["stacks"]
        assert len(stacks) > 1
        for each in stacks:
            url = f"stacks/{each['stack_name']}/{each['id']}"
            for path in (url, f"{url}/environment"):
                assert SECRET not in json.dumps(await reader.get(path)), path
