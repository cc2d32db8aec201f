"""A case is a file in cases/: the sections of a template, and a few keys of its own.

    admin: true         The stack needs an administrator.
    files, environment  As in a request. A file may be written as a map.
    answers             While a resource is in progress, it is sent a signal (`body`); or another
                        resource is (`to`), or the URL in another's `endpoint` (`at_endpoint_of`).
    signals             Resources that are signalled, one at a time, after the stack is created.
    steps               Which steps to run, if not those in `STEPS`.

`!steps [a, b]` is `a` when the stack is created and `b` in the update. The update that fails and is
rolled back asks for `a` again, or for a third value if there is one. `$unique` is a name that no
other run has, and `$image`, `$flavor` and the rest name things that the cloud has already.
`$served` is a URL of the folder cases/served.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from string import Template

import yaml

FOLDER = Path(__file__).with_name("cases")
STEPS = "create", "update", "rollback", "delete"
ENDINGS = {
    "failure": "UPDATE_FAILED",
    "failed create": "CREATE_FAILED",
    "failed member": "CREATE_FAILED",
    "undone create": "ROLLBACK_COMPLETE",
}
"""The status that a step ends in, if that is not the step's own name and COMPLETE."""
_OWN_KEYS = "admin", "files", "environment", "answers", "signals", "steps"
_FAILURE = {"type": "OS::Heat::TestResource", "properties": {"fail": True}}


@dataclass(frozen=True)
class Case:
    name: str

    def read(self, step="create", **names):
        position = {"update": 1, "failure": 2, "rollback": 2}.get(step, 0)

        class Loader(yaml.SafeLoader):
            pass

        def choose(loader, node):
            values = loader.construct_sequence(node, deep=True)
            return values[position % len(values)]

        Loader.add_constructor("!steps", choose)
        text = Template((FOLDER / f"{self.name}.yaml").read_text()).safe_substitute(names)
        return yaml.load(text, Loader)

    def request(self, step, attributes, **names):
        """The body of a create or an update, with an output for each of `attributes(type)`."""
        written = self.read(step, **names)
        template = hot({k: v for k, v in written.items() if k not in _OWN_KEYS})
        resources, outputs = template["resources"], template.setdefault("outputs", {})
        for name, resource in resources.items():
            outputs[name] = {"value": {"get_resource": name}}
            for attribute in attributes(resource["type"]):
                outputs[f"{name}.{attribute}"] = {"value": {"get_attr": [name, attribute]}}
        if step in ("failure", "rollback", "failed create", "undone create"):
            resources["failure"] = _FAILURE | {"depends_on": list(resources)}
        files = {
            name: file if isinstance(file, str) else json.dumps(hot(file))
            for name, file in written.get("files", {}).items()
        }
        return {
            "template": template,
            "files": files,
            "environment": written.get("environment", {}),
            "disable_rollback": step not in ("rollback", "undone create"),
            "timeout_mins": 21 if step == "rollback" else 20,
            "tags": "changed" if step == "rollback" else "first",
        }

    @property
    def statuses(self):
        """By step, in their order."""
        steps = self.read().get("steps", STEPS)
        return {step: ENDINGS.get(step, f"{step.upper()}_COMPLETE") for step in steps}

    @property
    def types(self):
        return {resource["type"] for resource in self.read()["resources"].values()}


def hot(sections):
    return {"heat_template_version": "2021-04-16", **sections}


CASES = [Case(path.stem) for path in sorted(FOLDER.glob("*.yaml"))]
