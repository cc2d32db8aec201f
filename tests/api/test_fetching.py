"""Templates at URLs, served by the test itself."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from api import fetching
from tests.api.kit import PAIR, group, serving
from tests.support.engine import resource, template


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("http://good.example/a.yaml", True),
        ("http://GOOD.example:80/a.yaml", True),
        ("https://git.example/ok/deep/a.yaml?ref=1", True),
        ("http://good.example.evil/a.yaml", False),
        ("http://good.example@evil.example/a.yaml", False),
        ("http://evil.example\\@good.example/a.yaml", False),
        ("http://good.example:8080/a.yaml", False),
        ("http://git.example/ok/a.yaml", False),
        ("https://git.example/okay/a.yaml", False),
        ("https://git.example/ok/../a.yaml", False),
        ("https://git.example/ok/%2e%2e/a.yaml", False),
        ("https://git.example/ok/..%2fa.yaml", False),
        ("https://git.example/ok/%252e%252e/a.yaml", False),
        ("https://git.example/ok/..;/a.yaml", False),
        ("https://git.example/ok/..\\a.yaml", False),
        ("file:///ok/a.yaml", False),
        ("http://[", False),
    ],
)
def test_a_prefix_allows_only_what_lies_under_it(url, allowed):
    prefixes = "http://good.example", "https://git.example/ok", "file:///ok"
    assert fetching.is_allowed(url, prefixes) is allowed


@pytest.fixture
async def site():
    """Its `pages` are templates, or else handlers; `asked` has the paths requested."""

    async def answer(request):
        server.asked.append(request.path)
        page = server.pages.get(request.path)
        if callable(page):
            return await page()
        return web.json_response(page) if page else web.Response(status=404)

    app = web.Application()
    app.router.add_get("/{path:.*}", answer)
    async with TestServer(app) as server:
        server.pages, server.asked = {"/ok/pair.yaml": PAIR, "/private/pair.yaml": PAIR}, []
        server.base = f"http://127.0.0.1:{server.port}"
        yield server


@pytest.fixture
async def api(tmp_path, site):
    async with serving(tmp_path, allow_urls=f"{site.base}/ok/", max_request_bytes=10**5) as served:
        yield served


def redirect(location):
    async def page():
        raise web.HTTPFound(location)

    return page


async def test_templates_are_fetched_at_any_depth_and_stored(api, site):
    ok = f"{site.base}/ok"
    site.pages |= {
        "/ok/moved": redirect("root.yaml"),
        "/ok/root.yaml": template(
            {
                "mapped": resource("My::Middle"),
                "aws": resource("AWS::CloudFormation::Stack", TemplateURL={"get_param": "url"}),
                "empty": group(0, f"{ok}/later.yaml"),
            },
            {"said": {"get_attr": ["aws", "Outputs.said"]}},
            {"url": {"type": "string"}},
        ),
        "/ok/middle.yaml": template({"pair": resource(f"{ok}/pair.yaml")}),
        "/ok/later.yaml": PAIR,
        "/ok/aws": PAIR,
    }
    url = await api.create(
        "web",
        None,
        template_url=f"{ok}/moved",
        parameters={"url": f"{ok}/aws"},
        environment={"resource_registry": {"My::Middle": f"{ok}/middle.yaml"}},
    )
    assert await api.outputs(url) == {"said": "one"}
    names = "aws", "later.yaml", "middle.yaml", "pair.yaml"
    assert sorted(await api.get(f"{url}/files")) == [f"{ok}/{name}" for name in names]
    assert sorted(site.asked) == sorted(set(site.asked))


async def test_what_is_not_allowed_is_never_asked_for(api, site, tmp_path):
    site.pages["/ok/out.yaml"] = redirect("/private/pair.yaml")
    local = tmp_path / "local.yaml"
    local.write_text("heat_template_version: wallaby")
    for address in (f"{site.base}/private/pair.yaml", f"{site.base}/ok/out.yaml", local.as_uri()):
        for body in ({"template_url": address}, {"template": template({"a": resource(address)})}):
            reply = await api.send("POST", "validate", body)
            assert (reply.status, "CONVERGENCE_ALLOW_URLS" in reply.message) == (400, True)
    assert set(site.asked) == {"/ok/out.yaml"}


async def test_a_fetch_that_goes_wrong_says_how(api, site, monkeypatch):
    monkeypatch.setattr(fetching, "FETCH_SECONDS", 1)
    site.pages |= {
        "/ok/loop": redirect("loop"),
        "/ok/huge": {"description": "x" * 10**5},
        "/ok/silent": asyncio.Event().wait,
    }
    reasons = {"absent": "404", "loop": "too often", "huge": "MAX_REQUEST", "silent": "in 1 s"}
    for page, reason in reasons.items():
        reply = await api.send("POST", "validate", {"template_url": f"{site.base}/ok/{page}"})
        assert (reply.status, reason in reply.message) == (400, True), reply.message
