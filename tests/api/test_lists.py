"""Filters, order and paging. Pages are tiny here, so every list crosses their seams."""

from unittest.mock import AsyncMock

import pytest
from aiohttp import ClientPayloadError

from convergence.store.database import Unavailable
from convergence.store.queries import listings
from tests.api.kit import PAIR, group, link, serving
from tests.support.engine import resource, template

TREE = template({"many": group(7, "pair.yaml"), "alone": resource("OS::Heat::None")})


@pytest.fixture(autouse=True)
def tiny_pages(monkeypatch):
    monkeypatch.setattr(listings, "PAGE", 3)
    monkeypatch.setattr(listings, "STACKS_PER_PAGE", 4)


async def test_stacks_are_filtered_sorted_and_paged(either):
    for name, tags in {"c": "x,y", "a": "x", "e": "y", "b": "", "d": "x%"}.items():
        await either.create(name, template(), tags=tags)

    async def names(path="stacks", **query):
        return "".join(stack["stack_name"] for stack in (await either.get(path, **query))["stacks"])

    assert await names() == "dbeac"
    assert await names(sort_keys="stack_name") == "abcde"
    assert await names(sort_keys="updated_time", sort_dir="desc", limit=4) == "dbea"
    assert [await names(tags="x,y"), await names(tags_any="x,y")] == ["c", "eac"]
    assert [await names(not_tags="x,y"), await names(not_tags_any="x,y")] == ["dbea", "db"]
    assert await names(tags="x%") == "d"
    assert await names("stacks?name=a&name=b&status=CREATE_COMPLETE") == "ba"
    assert [await names(status="FAILED"), await names(limit=0)] == ["", ""]

    first = await either.get("stacks", sort_keys="stack_name", limit=4, with_count="true")
    assert (len(first["stacks"]), first["count"]) == (4, 5)
    assert await names(link(first, "next")) == "e"


async def test_nested_resources_are_listed_once_each(either):
    url = await either.create("web", TREE, files={"pair.yaml": PAIR})

    async def listed(at=url, **query):
        return (await either.get(f"{at}/resources", **query))["resources"]

    for depth, count in {0: 2, 1: 9, 2: 23, "MAX": 23, 10**12: 23}.items():
        hrefs = [link(each, "self") for each in await listed(nested_depth=depth)]
        assert len(hrefs) == len(set(hrefs)) == count

    firsts = await listed(nested_depth=2, type="TestRes", status="complete", with_detail="true")
    assert sorted(each["parent_resource"] for each in firsts) == list("0123456")
    assert all(each["required_by"] == ["second"] for each in firsts)
    assert all(each["attributes"] == {"output": "one"} for each in firsts)
    (many,) = await listed(name="many")
    assert len(await listed(link(many, "nested"), nested_depth=1)) == 21
    assert await listed(id="no number") == []
    assert "colour" in (await either.send("GET", f"{url}/resources?colour=red")).message


async def test_more_nested_stacks_take_no_more_queries(tmp_path, monkeypatch):
    monkeypatch.undo()
    async with serving(tmp_path) as api:
        files = {"pair.yaml": PAIR}
        for count in (2, 30):
            await api.create(f"of{count}", template({"g": group(count, "pair.yaml")}), files=files)

    async with serving(tmp_path, worker=False) as api:
        store, counts = api.services.store, []
        store.read = AsyncMock(side_effect=store.read)
        for stack in (await api.get("stacks"))["stacks"]:
            store.read.reset_mock()
            for part in ("resources", "events"):
                await api.get(f"{link(stack, 'self')}/{part}", nested_depth=2)
            counts.append(store.read.await_count)
    assert counts[0] == counts[1]


async def test_a_name_with_several_rows_is_listed_once(either):
    def version(value, fail):
        thing = resource("OS::Heat::TestResource", update_replace_value=value, fail=fail)
        return template({"thing": thing})

    url = await either.create("web", version("old", fail=False))
    await either.ok("PUT", url, {"template": version("new", fail=True)})
    await either.settle(url, "UPDATE_FAILED")

    assert len(await either.services.store.all_rows(url.rpartition("/")[2])) == 2
    (listed,) = (await either.get(f"{url}/resources"))["resources"]
    assert listed["resource_status"] == "CREATE_FAILED"


async def test_events_have_one_order_that_markers_walk_both_ways(either):
    url = await either.create("web", TREE, files={"pair.yaml": PAIR})

    async def events(**query):
        return (await either.get(f"{url}/events", nested_depth=2, **query))["events"]

    everything = await events(sort_dir="asc")
    assert len(everything) == 2 * (23 + 9)
    assert {link(event, "root_stack") for event in everything} == {url}
    assert await events() == everything[::-1] == await events(marker="unknown")
    marker = everything[20]["id"]
    assert await events(sort_dir="asc", marker=marker, limit=7) == everything[21:28]
    assert await events(marker=marker) == everything[19::-1]

    by_type = await events(sort_keys="resource_type")
    assert [event["resource_name"] for event in by_type[:4]] == ["alone"] * 2 + ["many"] * 2
    assert await events(sort_keys="resource_type", marker=by_type[9]["id"]) == by_type[10:]
    assert len(await events(resource_name="first", resource_status="COMPLETE")) == 7
    assert len((await either.get(f"{url}/events"))["events"]) == 6
    assert (await either.send("GET", f"{url}/resources/absent/events")).status == 404


async def test_a_list_that_breaks_off_never_looks_whole(api, monkeypatch):
    url = await api.create("web", TREE, files={"pair.yaml": PAIR})
    real = listings.events

    async def until_an_outage(*arguments, **options):
        async for page in real(*arguments, **options):
            yield page
        raise Unavailable("gone")

    monkeypatch.setattr(listings, "events", until_an_outage)
    with pytest.raises(ClientPayloadError):
        await api.get(f"{url}/events")


async def test_software_configs_are_paged_newest_first(api):
    for name in "abc":
        await api.ok("POST", "software_configs", {"name": name})
    first = (await api.get("software_configs", limit=2))["software_configs"]
    rest = (await api.get("software_configs", marker=first[-1]["id"]))["software_configs"]
    assert [config["name"] for config in first + rest] == ["c", "b", "a"]
