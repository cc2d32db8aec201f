"""Shorthands for tests of the language."""

import json

from convergence.limits import Limits
from convergence.template.model.blueprint import Blueprint, Identity
from convergence.template.model.bundle import Bundle, Sources
from convergence.template.paths import select

IDENTITY = Identity("web", "1234", "demo")
LIMITS = Limits()


def hot(version="2021-04-16", **sections):
    return json.dumps({"heat_template_version": version, **sections}, indent=1)


def bind(text, given=None, *, files=None, environment=None, limits=LIMITS, **options):
    bundle = Bundle(Sources(text, "main.yaml", files or {}, environment or {}), limits)
    return Blueprint(bundle, bundle.template(), given or {}, IDENTITY, **options)


class Created:
    def reference(self, name):
        return f"id-of-{name}"

    def attribute(self, name, attribute, path):
        attributes = {"ips": ["10.0.0.1", "10.0.0.2"], "token": "sesame"}
        return select(attributes if attribute is None else attributes[attribute], path)


def output(blueprint, resources=None):
    return blueprint.evaluate(blueprint.outputs["o"].value, resources or Created())


def value(expression, version="2021-04-16", *, limits=LIMITS, **sections):
    text = hot(version, outputs={"o": {"value": expression}}, **sections)
    return output(bind(text, limits=limits))
