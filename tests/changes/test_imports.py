import pytest

from convergence.engine.errors import Conflict, Refused
from convergence.providers import Observed
from convergence.providers.catalog import Catalog
from convergence.settings import Settings
from tests.changes.kit import CHILD, go_back, group, ids
from tests.plan.kit import at, brief, plan
from tests.support.engine import THING, resource, running, template, thing


@pytest.fixture
def world(engine):
    """With one thing that no stack has made."""

    class Readable(engine.world.provider()):
        async def observe(self, context, resource):
            made = engine.world.things.get(resource.physical_id)
            return made and Observed({key: made[key] for key in ("value", "fixed")})

    engine.register(THING, Readable)
    old = {"token": None, "name": "old", "value": "was", "fixed": "f", "uses": [], "ready": True}
    engine.world.things["old"] = old
    return engine.world


def importing(resources, entries, **sections):
    return template(resources, **sections) | {"import": entries}


async def test_a_thing_is_brought_to_the_template_and_is_then_like_any_other(engine, world):
    resources = {"a": thing(value="is", fixed="f"), "b": thing(uses=[{"get_resource": "a"}])}
    parameters = {"id": {"type": "string", "default": "old"}}
    document = importing(resources, {"a": {"get_param": "id"}}, parameters=parameters)
    changes = await plan(engine, document)
    assert brief(changes) == {"a": "import", "b": "create"}
    (difference,) = at(changes, "a")["properties"]
    assert difference == {"name": "value", "before": "was", "after": "is", "replaces": False}

    await engine.up(document)
    assert world.log == [("update", "a"), ("create", "b")]
    assert await plan(engine, document) == []
    await engine.up(document)
    await engine.down()
    assert world.things == {}


@pytest.mark.parametrize(
    ("resources", "address"),
    [
        ({"tier": resource("child.yaml", value="was")}, "tier/inner"),
        ({"web": group(3, thing(value="was"))}, "web/1"),
        ({"web": group(3, resource("child.yaml", value="was"))}, "web/2/inner"),
    ],
)
async def test_at_any_depth(engine, world, resources, address):
    await engine.up(importing(resources, {address: "old"}), files={"child.yaml": CHILD})
    assert [path for path, id in (await ids(engine)).items() if id == "old"] == [address]
    assert world.calls("update") == []


@pytest.mark.parametrize(
    ("resources", "entries", "why"),
    [
        ({"a": thing(fixed="other")}, {"a": "old"}, "would replace old, since fixed"),
        (
            {"a": thing(fixed={"get_resource": "b"}), "b": thing()},
            {"a": "old"},
            "fixed is not known",
        ),
        ({"a": thing()}, {"a": "missing"}, "missing was not found"),
        ({"a": thing(), "b": thing()}, {"a": "old", "b": "old"}, "given for 2 resources"),
        ({"a": group(1, thing())}, {"a/5": "old"}, "no new resource at a/5"),
        ({"a": resource("OS::Heat::Value", value=1)}, {"a": "old"}, "has no thing outside"),
    ],
)
async def test_what_would_not_be_an_import_is_refused(engine, world, resources, entries, why):
    with pytest.raises(Refused, match=why):
        await engine.submit(importing(resources, entries))
    assert world.log == []


async def test_a_thing_that_a_stack_manages_is_refused(engine, world):
    await engine.up(template({"a": thing()}), "first")
    with pytest.raises(Refused, match="managed by the stack first, as a"):
        await engine.submit(importing({"b": thing()}, {"b": "thing-1"}))


async def test_a_thing_that_another_stack_is_importing_is_refused(engine, world):
    document = importing({"a": thing()}, {"a": "old"})
    async with engine.workers_busy():
        await engine.submit(document, "first")
        with pytest.raises(Conflict, match="old is being imported by the stack first"):
            await engine.submit(document, "second")
        await engine.submit(document, "first")
    await engine.rest("first")
    assert await ids(engine, "first") == {"a": "old"}


@pytest.mark.parametrize("spelling", ["//", "/./"])
async def test_a_file_is_imported_only_by_its_plain_path(tmp_path, spelling):
    async with running(tmp_path, allow_local=True) as engine:
        file = {"f": resource("Local::File", path=f"{tmp_path}/db.txt")}
        await engine.up(template(file), "first")
        with pytest.raises(Refused, match="would replace"):
            await engine.submit(importing(file, {"f": f"{tmp_path}{spelling}db.txt"}))


async def test_an_external_resource_is_taken_over_and_given_back(engine, world):
    external = template({"a": {"type": THING, "external_id": "old"}})
    assert brief(await plan(engine, external)) == {"a": "adopt"}
    await engine.up(external)
    await engine.up(importing({"a": thing(value="is")}, {"a": "old"}))
    assert world.things["old"]["value"] == "is"
    await go_back(engine, 1)
    await engine.down()
    assert list(world.things) == ["old"]


@pytest.mark.parametrize("road", ["create", "update", "rollback --to"])
async def test_going_back_lets_go_of_an_imported_thing_and_never_deletes_it(engine, world, road):
    if road != "create":
        await engine.up(template())
    resources = {"a": thing(value="was")}
    if road == "rollback --to":
        await engine.up(importing(resources, {"a": "old"}))
        await go_back(engine, 1)
    else:
        resources["bad"] = thing(fail=True) | {"depends_on": "a"}
        document = importing(resources, {"a": "old"})
        await engine.up(document, disable_rollback=False, expect="ROLLBACK_COMPLETE")
    assert (await ids(engine), list(world.things)) == ({}, ["old"])


async def test_a_thing_that_a_stack_manages_as_another_type_is_refused(engine, world):
    class Networks(type(engine.services.catalog[THING])):
        def kind_of_thing(self):
            return "network"

    for name in "Test::Net", "Test::ProviderNet":
        engine.register(name, Networks)
    await engine.up(template({"a": resource("Test::Net")}), "first")
    with pytest.raises(Refused, match="managed by the stack first, as a"):
        await engine.submit(importing({"b": resource("Test::ProviderNet")}, {"b": "thing-1"}))


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        ("OS::Neutron::Net", "OS::Neutron::ProviderNet", "OS::Neutron::Subnet"),
        ("OS::Neutron::Port", "AWS::EC2::NetworkInterface", "OS::Ironic::Port"),
        ("OS::Nova::Server", "AWS::EC2::Instance", "OS::Cinder::Volume"),
        ("OS::Swift::Container", "AWS::S3::Bucket", "OS::Zun::Container"),
    ],
)
def test_types_say_which_of_them_make_the_same_things(one, same, other):
    catalog = Catalog(Settings())
    one, same, other = (catalog[name].kind_of_thing() for name in (one, same, other))
    assert one == same != other
