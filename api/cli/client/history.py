"""What `history` and `diff` do. Each returns its exit code."""

import json
from datetime import UTC, datetime

from rich.text import Text

from api.cli.client.connection import Client
from api.cli.render import views
from api.cli.render.terminal import err, out, status_text, text, write_json

_STYLES = {"+": "green", "-": "red", "@": "dim"}


async def history(client: Client, name: str, *, as_json: bool) -> int:
    found = await client.call("GET", f"{client.ops(await client.find(name))}/history")
    if as_json:
        write_json(found)
        return 0
    rows = [
        [text(title, "bold") for title in ("REVISION", "WHEN", "WHO", "ROAD", "STATUS", "WHAT")]
    ]
    for each in found["revisions"]:
        when = f"{datetime.fromtimestamp(each['created_at'], UTC):%Y-%m-%dT%H:%M:%SZ}"
        what = "; ".join(filter(None, [each["note"], *each["changes"]])) or "nothing"
        cells = each["revision"], when, each["user"] or "-", each["road"] or "-"
        rows.append([*map(text, cells), status_text(views.status_of(each)), text(what)])
    out.print(Text("\n").join(views.columns(rows)))
    return 0


async def diff(client: Client, name: str, start: int, end: int | None, *, as_json: bool) -> int:
    query = {"from": start} | ({} if end is None else {"to": end})
    found = await client.call("GET", f"{client.ops(await client.find(name))}/diff", None, **query)
    if as_json:
        write_json(found)
        return 0
    for kind, section in ("parameter", "parameters"), ("setting", "settings"):
        for each in found[section]:
            before, after = (json.dumps(each[k], ensure_ascii=False) for k in ("before", "after"))
            label = text(f"{kind} {each['name']}: ", "bold")
            out.print(Text.assemble(label, text(before, "red"), " -> ", text(after, "green")))
    for each in found["files"]:
        out.print(text(f"{each['name']}{':' if each['patch'] else ' differs (not shown)'}", "bold"))
        for line in each["patch"] or ():
            out.print(text(line, _STYLES.get(line[:1], "")))
    if not (found["parameters"] or found["settings"] or found["files"]):
        err.print(text(f"Revisions {found['from']} and {found['to']} are the same."))
    return 0
