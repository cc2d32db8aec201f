"""From the rows of Heat's tables to values: JSON is parsed, and what is encrypted is decrypted."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any

import sqlalchemy

from convergence.takeover.errors import NotReady
from convergence.takeover.heat.crypt import Decrypter
from convergence.takeover.heat.model import (
    HeatDocument,
    HeatEvent,
    HeatResource,
    HeatStack,
    HeatTemplate,
    HeatTree,
    TreeSummary,
)

Row = sqlalchemy.Row[Any]


@dataclass(frozen=True)
class TreeRows:
    """A mapping is by the id that other rows refer to."""

    stacks: Sequence[Row]
    tags: Mapping[str, Sequence[Row]]
    credentials: Mapping[int, Row]
    templates: Mapping[int, Row]
    files: Mapping[int, Row]
    resources: Sequence[Row]
    values: Mapping[int, Row]
    data: Mapping[int, Sequence[Row]]
    events: Sequence[Row]
    snapshots: Sequence[Row]
    resource_snapshots: Mapping[str, Sequence[Row]]
    configs: Sequence[Row]
    deployments: Sequence[Row]


def seconds(time: datetime | str | None) -> float | None:
    """Heat's times are in UTC, and do not say so."""
    if isinstance(time, str):
        time = datetime.fromisoformat(time)
    return time.replace(tzinfo=UTC).timestamp() if time else None


def tree(summary: TreeSummary, project: str, rows: TreeRows, decrypt: Decrypter) -> HeatTree:
    @cache  # A tree's stacks share their files, which may be large.
    def files(id: int | None) -> Mapping[str, str]:
        return _json(rows.files[id].files) if id else {}

    @cache
    def template(id: int) -> HeatTemplate:
        row = rows.templates[id]
        return _template(row, _json(row.files) or files(row.files_id), decrypt)

    revisions = {row.id: row.raw_template_id for row in rows.stacks}
    held: dict[str, list[HeatResource]] = defaultdict(list)
    for row in sorted(rows.resources, key=lambda row: row.id):
        revision = template(row.current_template_id or revisions[row.stack_id])
        held[row.stack_id].append(_resource(row, revision, rows, decrypt))
    if any(row.backup and held[row.id] for row in rows.stacks):
        raise NotReady(
            "a failed update by Heat's legacy engine has left resources in a backup stack; "
            "update it in Heat until it succeeds"
        )
    stacks = {
        row.id: _stack(row, template(row.raw_template_id), held[row.id], rows, decrypt)
        for row in rows.stacks
        if not row.backup
    }
    return HeatTree(
        summary.id,
        project,
        summary.version,
        stacks,
        [_event(row) for row in sorted(rows.events, key=lambda row: row.id)],
        [_snapshot(row, rows.resource_snapshots.get(row.id, ())) for row in rows.snapshots],
        list(map(config, rows.configs)),
        list(map(deployment, rows.deployments)),
    )


def _json(text: str | None) -> Any:
    """An empty map for a null."""
    return json.loads(text or "null") or {}


def _template(row: Row, files: Mapping[str, str], decrypt: Decrypter) -> HeatTemplate:
    environment = _json(row.environment)
    parameters = environment.pop("parameters", None) or {}
    for name in environment.pop("encrypted_param_names", None) or ():
        if isinstance(sealed := parameters.get(name), list) and len(sealed) == 2:
            parameters[name] = sealed[0] and decrypt(*sealed)
    return HeatTemplate(_json(row.template), files, environment, parameters)


def _stack(
    row: Row,
    template: HeatTemplate,
    resources: Sequence[HeatResource],
    rows: TreeRows,
    decrypt: Decrypter,
) -> HeatStack:
    login = rows.credentials.get(row.user_creds_id)
    has_trust = login is not None and login.trust_id
    return HeatStack(
        id=row.id,
        name=row.name,
        action=row.action,
        status=row.status,
        reason=row.status_reason or "",
        owner=row.username,
        tags=[each.tag for each in rows.tags.get(row.id, ())],
        timeout_mins=row.timeout,
        disable_rollback=bool(row.disable_rollback),
        created_at=seconds(row.created_at) or 0,
        updated_at=seconds(row.updated_at),
        template=template,
        trust_id=decrypt(login.decrypt_method, login.trust_id) if login and has_trust else None,
        user_project=row.stack_user_project_id,
        resources=resources,
    )


def _resource(row: Row, template: HeatTemplate, rows: TreeRows, decrypt: Decrypter) -> HeatResource:
    def values(text: str | None, is_encrypted: object) -> dict[str, Any]:
        found: dict[str, Any] = _json(text)
        return {k: json.loads(decrypt(*v)) for k, v in found.items()} if is_encrypted else found

    given, cached = rows.values.get(row.rsrc_prop_data_id), rows.values.get(row.attr_data_id)
    return HeatResource(
        id=row.id,
        uuid=row.uuid,
        name=row.name,
        action=row.action,
        status=row.status,
        reason=row.status_reason or "",
        physical_id=row.nova_instance,
        created_at=seconds(row.created_at) or 0,
        updated_at=seconds(row.updated_at),
        template=template,
        # Old releases kept the properties in the resource's own row.
        properties=values(given.data, given.encrypted)
        if given
        else values(row.properties_data, row.properties_data_encrypted),
        attributes=values(cached.data, cached.encrypted) if cached else {},
        metadata=_json(row.rsrc_metadata),
        data={
            each.key: decrypt(each.decrypt_method, each.value) if each.redact else each.value
            for each in rows.data.get(row.id, ())
            if each.value is not None
        },
        requires=list(_json(row.requires)),
        is_replaced=row.replaced_by is not None,
    )


def _event(row: Row) -> HeatEvent:
    return HeatEvent(
        row.stack_id,
        row.resource_name or "",
        row.resource_type or "",
        row.physical_resource_id,
        row.resource_action or "",
        row.resource_status or "",
        row.resource_status_reason or "",
        seconds(row.created_at) or 0,
    )


def _snapshot(row: Row, of_resources: Sequence[Row]) -> HeatDocument:
    data = _json(row.data)
    if of_resources:
        data["resources"] = {each.resource_name: _json(each.data) for each in of_resources}
    body = {
        "name": row.name,
        "status": row.status,
        "status_reason": row.status_reason or "",
        "data": data,
    }
    return HeatDocument(row.id, body, seconds(row.created_at) or 0, belongs_to=row.stack_id)


def config(row: Row) -> HeatDocument:
    stored = _json(row.config)
    body = {
        "name": row.name,
        "group": row.group,
        "config": stored.get("config"),
        "inputs": stored.get("inputs") or [],
        "outputs": stored.get("outputs") or [],
        "options": stored.get("options") or {},
    }
    # A deployment that was made through the API may name any config, and does not own it.
    is_derived = any(each["name"] == "deploy_resource_name" for each in body["inputs"])
    owner = row.deployment_id if is_derived else None
    return HeatDocument(row.id, body, seconds(row.created_at) or 0, belongs_to=owner)


def deployment(row: Row) -> HeatDocument:
    body = {
        "config_id": row.config_id,
        "server_id": row.server_id,
        "input_values": _json(row.input_values),
        "output_values": json.loads(row.output_values or "null"),
        "action": row.action,
        "status": row.status,
        "status_reason": row.status_reason or "",
    }
    times = seconds(row.created_at) or 0, seconds(row.updated_at)
    return HeatDocument(row.id, body, *times, belongs_to=row.server_id)
