"""What the read-only commands do. Each returns its exit code."""

import asyncio
from contextlib import suppress
from urllib.parse import quote

from rich.text import Text

from api.cli.client.connection import Client, Json
from api.cli.client.progress import with_retries
from api.cli.errors import NoRoute
from api.cli.render import views
from api.cli.render.terminal import err, out, status_text, text, write_json

_PAGE = 1000
_PAUSE = 0.25


async def list_stacks(client: Client, *, as_json: bool) -> int:
    stacks = [
        {
            "name": each["stack_name"],
            "id": each["id"],
            "status": each["stack_status"],
            "changed_at": each["updated_time"] or each["creation_time"],
            "tags": each["tags"] or [],
        }
        for each in await client.stacks(sort_keys="stack_name", sort_dir="asc")
    ]
    if as_json:
        write_json({"stacks": stacks})
    elif stacks:
        rows = [[text(title, "bold") for title in ("NAME", "STATUS", "CHANGED", "TAGS")]]
        for each in stacks:
            when, tags = text(each["changed_at"]), text(",".join(each["tags"]))
            rows.append([text(each["name"]), status_text(each["status"]), when, tags])
        out.print(Text("\n").join(views.columns(rows)))
    else:
        err.print(text(f"Project {client.project} has no stacks; `convergence up` makes one."))
    return 0


async def status(client: Client, name: str, *, as_json: bool, mask_secrets: bool) -> int:
    stack = await client.find(name)
    summary = await client.progress(stack)
    outputs = await client.outputs(stack, masked=mask_secrets)
    standby: list[str] = []
    with suppress(NoRoute):  # A server of an earlier release has no standby.
        standby = (await client.call("GET", f"{client.ops(stack)}/standby"))["standby"]
    if as_json:
        write_json(summary | {"standby": standby, "outputs": views.output_values(outputs)})
        return 0
    if summary["cause"]:
        out.print(views.cause(summary["cause"], {}))
    out.print(Text.assemble(text(stack.name, "bold"), ": ", status_text(summary["status"])))
    facts = {"id": stack.id, "resources": views.resources(summary), "tags": ",".join(stack.tags)}
    if (operation := summary["operation"]) and not operation["finished_at"]:
        facts["under way"] = f"{operation['action']}, {views.tally(summary['progress'])}"
    facts |= {"tolerated": views.tolerated(operation), "on standby": ", ".join(standby)}
    rows = [(text(f"  {key}", "dim"), text(value)) for key, value in facts.items() if value]
    rows += [(text("  waiting", "dim"), text(pause, "yellow")) for pause in views.pauses(summary)]
    out.print(Text("\n").join([*views.columns(rows), *views.output_lines(outputs)]))
    return 0


async def events(client: Client, name: str, *, follow: bool, last: int, as_json: bool) -> int:
    stack = await client.find(name)
    page = (await client.events(stack, sort_dir="desc", limit=last))[::-1]
    latest: Json = page[-1] if page else {"id": ""}

    async def later() -> list[Json]:
        return await client.events(stack, sort_dir="asc", marker=latest["id"], limit=_PAGE)

    while True:
        for latest in page:
            if as_json:
                write_json(latest)
            else:
                out.print(views.event(latest, stack.id))
        state = latest.get("physical_resource_id"), latest.get("resource_status")
        if not follow or state == (stack.id, "DELETE_COMPLETE"):
            return 0
        await asyncio.sleep(0 if len(page) == _PAGE else _PAUSE)
        page = await with_retries(later)


async def webhook_secret(client: Client, target: str, *, as_json: bool) -> int:
    route = f"/ops/v1/{quote(client.project, '')}/webhook-secret"
    answer = await client.call("POST", route, {"target": target})
    if as_json:
        write_json(answer)
    else:
        out.print(text(answer["secret"]))
    return 0
