from rich.console import Console

from api.cli.render.plan_view import is_destructive, render
from tests.support.engine import resource, template, thing

PLAN = "/ops/v1/test/stacks/s/plan"


def web(size, **properties):
    group = resource("OS::Heat::ResourceGroup", count=size, resource_def=thing(**properties))
    return template({"web": group})


def shown(plan):
    console = Console(width=200, color_system=None)
    with console.capture() as captured:
        console.print(render(plan))
    return captured.get()


async def test_a_large_plan_is_whole_in_json_and_one_line_on_a_terminal(call):
    plan = await call("POST", PLAN, template=web(1500, value="node-%index%"))
    assert (len(plan["changes"]), plan["summary"]["create"], plan["exists"]) == (1501, 1501, False)
    assert not is_destructive(plan)
    text = shown(plan)
    assert "+ create   web/{0..1499}  x1,500  Test::Thing" in text
    assert "(the values of web/0; the others differ)" in text
    assert len(text.splitlines()) < 12


async def test_replacements_and_deletes_stand_out(engine, call):
    await engine.up(web(3, fixed="old"))
    plan = await call("POST", PLAN, template=web(2, fixed="new"))
    assert is_destructive(plan)
    text = shown(plan)
    assert 'fixed: "old" -> "new"  forces replacement' in text
    assert "- delete   web/2" in text
    assert "0 to create, 1 to update,  2 to REPLACE ,  1 to DELETE" in text


async def test_an_unchanged_stack_says_so(engine, call):
    await engine.up(web(1))
    assert shown(await call("POST", PLAN, template=web(1))) == "No changes to s.\n"


async def test_users_text_cannot_steer_the_terminal(call):
    document = template({"[red]a\x1b[2J": thing(value="\x9b2J[/red]")})
    text = shown(await call("POST", PLAN, template=document))
    assert "[red]a\\x1b[2J" in text
    assert not {"\x1b", "\x9b"} & set(text)


async def test_a_faulty_template_is_refused_with_its_place(call):
    refusal = await call("POST", PLAN, 400, template=template({"a": thing(colour="red")}))
    assert "colour" in refusal["error"]["diagnostics"][0]["message"]
