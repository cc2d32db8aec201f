"""What the commands that change a stack do. Each returns its exit code."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rich.text import Text

from api.cli.bundling.inputs import Inputs
from api.cli.client import plan_files
from api.cli.client.connection import Client, Json, Stack
from api.cli.client.progress import Outcome, follow
from api.cli.errors import Problem, Refusal
from api.cli.render import plan_view, views
from api.cli.render.terminal import (
    can_ask,
    confirm,
    err,
    out,
    plural,
    say,
    show_diagnostics,
    status_text,
    text,
    write_json,
)
from convergence.template.diagnostics import Diagnostic, Invalid

SOMETHING_DIFFERS = 2
_LOCATED = re.compile(r"\S+:\d+")


@dataclass(frozen=True)
class Wanted:
    name: str
    inputs: Inputs
    tags: Sequence[str] | None = None
    """If this, the timeout or the rollback is None, the stack keeps its present value."""
    timeout_mins: int | None = None
    rollback: bool | None = None
    converge: bool = False
    keep_parameters: bool = False
    refuse: Sequence[str] = ()

    def body(self, existing: Stack | None) -> Json:
        sources, kept = self.inputs.sources, existing.tags if existing else ()
        return {
            "stack_name": self.name,
            "template": sources.template,
            "template_name": sources.name,
            "files": sources.files,
            "environment": sources.environment,
            "parameters": self.inputs.parameters,
            "tags": kept if self.tags is None else [tag for tag in self.tags if tag],
            "timeout_mins": self.timeout_mins,
            "disable_rollback": None if self.rollback is None else not self.rollback,
            "converge": self.converge,
            "keep_parameters": self.keep_parameters,
            "refuse": self.refuse,
        }

    def diagnostics(self, shown: Sequence[Mapping[str, Any]]) -> list[Diagnostic]:
        """The server's diagnostics, without the environment warnings that we already showed."""
        found = (self.inputs.restore(Diagnostic(**each)) for each in shown)
        return [each for each in found if (each.file, each.severity) != ("environment", "warning")]

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if refusal.diagnostics:
                raise Invalid(self.diagnostics(refusal.diagnostics)) from refusal
            raise


async def _request_plan(client: Client, wanted: Wanted, existing: Stack | None) -> Json:
    with wanted.locating_errors():
        path = f"{client.ops(existing or wanted.name)}/plan"
        planned: Json = await client.call("POST", path, wanted.body(existing))
    return planned


async def plan(
    client: Client, wanted: Wanted, *, as_json: bool, detailed_exitcode: bool, file: Path | None
) -> int:
    planned = await _request_plan(client, wanted, await client.named(wanted.name))
    saved = planned.pop("saved", None)
    if as_json:
        write_json(planned)
    else:
        out.print(plan_view.render(planned))
    if planned["summary"]["errors"]:
        if file:
            say("note", f"{file} was not written.")
        return 1
    if file:
        plan_files.write(file, planned, saved)
    return SOMETHING_DIFFERS if detailed_exitcode and planned["changes"] else 0


@dataclass(frozen=True)
class Output:
    """How a command that changes a stack talks to its user."""

    as_json: bool = False
    yes: bool = False
    mask_secrets: bool = False
    waits: bool = True

    @property
    def asks(self) -> bool:
        return can_ask() and not self.yes


async def up(client: Client, wanted: Wanted, how: Output) -> int:
    stack = await client.named(wanted.name)
    planned = await _request_plan(client, wanted, stack) if how.asks else {}
    if planned and (plan_view.is_destructive(planned) or planned.get("refusals")):
        await _review(planned, "Replace or delete these resources?")
    elif planned:  # The template's warnings come with the answer, with their source lines.
        others = [said for said in planned["warnings"] if not _LOCATED.match(said)]
        err.print(plan_view.render(planned | {"warnings": others}))

    with wanted.locating_errors():
        if "saved" in planned:
            accepted = await _apply(client, planned)
        else:
            method = "PUT" if stack else "POST"
            accepted = await client.call(method, client.heat(stack), wanted.body(stack))
    stack = stack or Stack(wanted.name, accepted["stack"]["id"])
    show_diagnostics(wanted.diagnostics(accepted["warnings"]))
    if client.start_worker and any(tag.startswith("converge-every=") for tag in wanted.tags or ()):
        say("note", "The stack is checked and repaired only while `convergence serve` runs.")
    return await _see_through(client, stack, accepted, how, wanted.inputs.paths)


async def _review(planned: Json, question: str | None) -> None:
    err.print(plan_view.render(planned, refusals_left_out=1))
    if planned.get("refusals"):
        raise Problem(planned["refusals"][0])
    if question and not await confirm(question):
        raise Problem("not confirmed; nothing was changed")


async def _apply(client: Client, planned: Json) -> Json:
    route = f"{client.ops(planned['stack'])}/apply"
    accepted: Json = await client.call("POST", route, {"saved": planned["saved"]})
    return accepted


async def apply(client: Client, planned: Json, how: Output) -> int:
    accepted = await _apply(client, planned)
    stack = Stack(planned["stack"], accepted["stack"]["id"])
    return await _see_through(client, stack, accepted, how, {})


async def plan_and_apply(client: Client, name: str, route: str, body: Json, how: Output) -> int:
    """For the changes that need no template. The plan is always shown, so that a log has it."""
    stack = await client.find(name)
    planned = await client.call("POST", f"{client.ops(stack)}/{route}", body | {"dry_run": True})
    asks = how.asks and (route != "standby" or plan_view.is_destructive(planned))
    await _review(planned, "Go ahead?" if asks else None)
    return await apply(client, planned, how)


async def _see_through(
    client: Client, stack: Stack, accepted: Json, how: Output, paths: Mapping[str, str]
) -> int:
    for each in accepted.get("superseded", ()):
        say("note", f"This supersedes the {each['action']} {views.asked_by(each)}".rstrip() + ".")
    if not how.waits:
        return await _leave(client, stack, accepted["operation"], as_json=how.as_json)
    outcome = await follow(client, stack, accepted["operation"])
    _print_outcome(outcome, paths)
    outputs = await client.outputs(stack, masked=how.mask_secrets) if outcome.succeeded else []
    for output in outputs:
        if "output_error" in output:
            say("warning", f"output {output['output_key']}: {output['output_error']}")
    if how.as_json:
        write_json(_as_data(outcome) | {"outputs": views.output_values(outputs)})
    else:
        for line in views.output_lines(outputs):
            out.print(line)
    return 0 if outcome.succeeded else 1


async def _leave(client: Client, stack: Stack, operation: str, *, as_json: bool) -> int:
    status = f"{(await client.operation(stack, operation))['action']}_IN_PROGRESS"
    hint = text(f"; see how far it is with `convergence status {stack.name}`")
    err.print(Text.assemble(text(stack.name, "bold"), ": ", status_text(status), hint))
    if as_json:
        told = {"status": status, "id": stack.id, "name": stack.name, "cause": None}
        write_json(told | {"outputs": {}, "operation": str(operation)})
    return 0


async def down(client: Client, name: str, retain: Sequence[str], how: Output) -> int:
    stack = await client.find(name)
    route, body = f"{client.ops(stack)}/delete", {"retain": retain}
    if how.asks:
        planned = await client.call("POST", route, body | {"dry_run": True})
        await _review(planned, f"Delete {stack.name}?")
    accepted = await client.call("POST", route, body)
    return _conclude(await follow(client, stack, accepted["operation"]), as_json=how.as_json)


async def rollout(client: Client, name: str, group: str, action: str, *, as_json: bool) -> int:
    """It waits until the operation ends, or the group is paused."""
    stack, body = await client.find(name), {"address": group, "action": action}
    operation = (await client.call("POST", f"{client.ops(stack)}/rollout", body))["operation"]
    outcome = await follow(client, stack, operation, until_paused=True)
    if not outcome.operation["finished_at"]:
        for line in views.pauses(outcome.summary):
            err.print(text(line, "yellow"))
        if as_json:
            paused = {"status": "PAUSED", "paused": outcome.summary["paused"], "cause": None}
            write_json({"id": stack.id, "name": stack.name} | paused)
        return 0
    if action == "abort" and outcome.status == "ROLLBACK_COMPLETE":
        outcome = replace(outcome, operation=outcome.operation | {"status": "COMPLETE"})
    return _conclude(outcome, as_json=as_json)


async def scale(client: Client, name: str, group: str, size: int, *, as_json: bool) -> int:
    stack = await client.find(name)
    body = {"address": group, "size": size}
    if operation := (await client.call("POST", f"{client.ops(stack)}/scale", body))["operation"]:
        return _conclude(await follow(client, stack, operation), as_json=as_json)
    err.print(text(f"{group} has {plural(size, 'member')} already"))
    if as_json:
        write_json({"status": "UNCHANGED", "id": stack.id, "name": stack.name, "cause": None})
    return 0


async def check(client: Client, name: str, *, repair: bool, as_json: bool) -> int:
    stack = await client.find(name)
    await _finish_interrupted(client, stack)

    async def run_check(*, repair: bool) -> tuple[Outcome, list[Json], list[Json]]:
        started = await client.call("POST", f"{client.ops(stack)}/check", {"repair": repair})
        outcome = await follow(client, stack, started["operation"])
        seen = await client.call("GET", f"{client.ops(stack)}/drift")
        return outcome, seen["drift"], seen.get("warnings", [])

    # A repair clears the drift that it repairs, so check without repairing first.
    outcome, found, warnings = await run_check(repair=False)
    if not as_json:
        rows = [(text(f["address"], "bold"), text(f["type"]), text(f["drift"])) for f in found]
        for line in views.columns(rows):
            out.print(line)
    left = found
    if repair and outcome.succeeded and (found or outcome.summary["status"].endswith("_FAILED")):
        outcome, left, warnings = await run_check(repair=True)
        if outcome.tolerated:  # The repair has completed without some members.
            _, left, warnings = await run_check(repair=False)
    for each in warnings:
        err.print(text(f"warning: {each['address']} {each['warning']}", "yellow"))
    if outcome.follow_up or not outcome.succeeded:
        _print_outcome(outcome)
    if outcome.succeeded:
        verdict = f"{plural(len(found), 'resource')} drifted" if found else "nothing has drifted"
        repaired = f", {max(len(found) - len(left), 0):,} repaired" if repair and found else ""
        err.print(text(f"{stack.name}: {verdict}{repaired}"))
    if as_json:
        write_json(_as_data(outcome) | {"drift": found, "remaining": left, "warnings": warnings})
    return (SOMETHING_DIFFERS if left else 0) if outcome.succeeded else 1


async def _finish_interrupted(client: Client, stack: Stack) -> None:
    """Without a server, nobody else would finish an interrupted resize or repair."""
    if client.start_worker:
        for operation in (await client.progress(stack))["operations"]:
            if operation["status"] == "IN_PROGRESS" and operation["origin"] != "user":
                await follow(client, stack, operation["id"])


def _conclude(outcome: Outcome, *, as_json: bool) -> int:
    _print_outcome(outcome)
    if as_json:
        write_json(_as_data(outcome))
    return 0 if outcome.succeeded else 1


def _cause(outcome: Outcome) -> Json | None:
    if outcome.succeeded:
        return None
    own = [each for each in (outcome.follow_up, outcome.operation) if each]
    known: Json | None = outcome.summary["cause"]
    if known and known["operation"] in (each["id"] for each in own):
        return known
    reason = next(filter(None, (each["reason"] for each in own)), "A later request took over.")
    return dict.fromkeys(("address", "type", "file", "line")) | {"message": reason}


def _as_data(outcome: Outcome) -> Json:
    stack = {key: outcome.summary[key] for key in ("id", "name")}
    told = {"status": outcome.status, **stack, "cause": _cause(outcome)}
    return told | {"tolerated": said} if (said := outcome.tolerated) else told


def _print_outcome(outcome: Outcome, paths: Mapping[str, str] | None = None) -> None:
    if cause := _cause(outcome):
        err.print(views.cause(cause, paths or {}))
    if outcome.tolerated:
        say("warning", outcome.tolerated)
    summary, last = outcome.summary, outcome.follow_up or outcome.operation
    took = views.duration(last["finished_at"] - outcome.operation["created_at"])
    counts = f"; resources: {views.resources(summary)}" if summary["resources"] else ""
    name = text(summary["name"], "bold")
    err.print(Text.assemble(name, ": ", status_text(outcome.status), f" in {took}{counts}"))
