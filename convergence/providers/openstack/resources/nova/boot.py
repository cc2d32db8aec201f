"""What a server starts from: its disks and its user data."""

import base64
from contextlib import suppress
from dataclasses import replace
from email import message_from_string
from email.message import Message
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from typing import Any
from urllib.parse import quote

import orjson
from yarl import URL

from convergence.providers.builtin import agents, software
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.names import UUID
from convergence.providers.openstack.resources.nova.properties import Disk, ServerProperties

SOURCES = {"volume_id": "volume", "snapshot_id": "snapshot", "image": "image"}
GUEST_FOLDERS = ("/var/lib/heat-cfntools", "/var/lib/cloud/data")
"""Where cfn-init and os-collect-config look for what they were booted with."""

PART_HANDLER = f"""#part-handler
import os


def list_types():
    return ["text/x-cfninitdata"]


def handle_part(data, ctype, filename, payload):
    if ctype != "text/x-cfninitdata":
        return
    for folder in {GUEST_FOLDERS!r}:
        if not os.path.isdir(folder):
            os.makedirs(folder, 0o700)
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
        with os.fdopen(os.open(os.path.join(folder, filename), flags, 0o700), "wb") as file:
            file.write(payload if isinstance(payload, bytes) else payload.encode("utf-8"))
"""
LINK_TOOLS = """#!/bin/sh
# Templates written for AWS call the tools in /opt/aws/bin.
if command -v cfn-create-aws-symlinks > /dev/null; then cfn-create-aws-symlinks; fi
exit 0
"""
RUN_USER_DATA = f"""#!/bin/sh
umask 077
: >> /var/log/heat-provision.log
umask 022
script={GUEST_FOLDERS[0]}/cfn-userdata
# The shell would take any other file for a script of its own. Heat does not run such a file.
case $(head -c 2 "$script") in
    '#!'*) "$script" >> /var/log/heat-provision.log 2>&1 || exit ;;
    *) echo "The user data is empty or does not start with #!." >> /var/log/heat-provision.log ;;
esac
date > {GUEST_FOLDERS[0]}/provision-finished
"""


async def block_devices(job: Job[Any], server: ServerProperties, image: str | None) -> list[Json]:
    devices = [await _block_device(job, disk) for disk in server.disks]
    if devices and image and not any(disk.boots for disk in server.disks):
        root = {"source_type": "image", "destination_type": "local", "uuid": image}
        devices.insert(0, root | {"boot_index": 0, "delete_on_termination": True})
    return devices


async def _block_device(job: Job[Any], disk: Disk) -> Json:
    fields = await job.wire(disk)
    for key, source in SOURCES.items():
        if id := fields.pop(key, None):
            kind = {"source_type": source, "destination_type": "volume", "uuid": id}
            return kind | {"boot_index": 0, "delete_on_termination": False} | fields
    blank = {
        "source_type": "blank",
        "destination_type": "local",
        "boot_index": -1,
        "delete_on_termination": True,
        "guest_format": "swap" if disk.swap_size else disk.ephemeral_format,
        "volume_size": disk.swap_size or disk.ephemeral_size,
    }
    own = ("swap_size", "ephemeral_size", "ephemeral_format")
    return {k: v for k, v in (blank | fields).items() if v is not None and k not in own}


def encoded(text: str) -> str:
    return base64.b64encode(text.encode()).decode()


async def own_text(job: Job[Any], server: ServerProperties) -> str:
    """The template's user data, or the software config that it refers to."""
    text = server.user_data or ""
    may_refer = server.user_data_format != "HEAT_CFNTOOLS" and UUID.fullmatch(text)
    if may_refer and (config := await job.context.records.get(software.CONFIG, text)):
        return config.body["config"] or ""
    return text


async def user_data(job: Job[Any], server: ServerProperties) -> str:
    text, metadata = await own_text(job, server), dict(job.resource.metadata)
    if server.user_data_format == "HEAT_CFNTOOLS":
        parts = [_part(text, "cfn-userdata"), _runner()] if text else []
        return _archive([*parts, *_cfn_settings(job.context.public_url)], metadata)
    if server.user_data_format == "RAW":
        return text
    metadata = agents.boot_metadata(job.context, replace(job.resource, data=job.data))
    return _ignition(text, metadata) or _archive(_parts_of(text), metadata)


def _part(text: str, filename: str, subtype: str = "x-cfninitdata") -> Message:
    part = MIMEText(text, subtype)
    part.add_header("Content-Disposition", "attachment", filename=filename)
    return part


def _runner() -> Message:
    return _part(RUN_USER_DATA, "run-cfn-userdata", "x-shellscript")


def _cfn_settings(public_url: str) -> list[Message]:
    """Without these the cfn tools send their requests, and their key's id, to Amazon."""
    url = URL(public_url)
    boto = (
        "[Boto]\n"
        f"is_secure = {url.scheme == 'https'}\n"
        "https_validate_certificates = True\n"
        "cfn_region_name = heat\n"
        f"cfn_region_endpoint = {url.host_subcomponent}\n"
    )
    # The tools read the port from the end of this, and os-collect-config adds /v1/ to it.
    server = f"{url.scheme}://{url.host_subcomponent}:{url.port}{url.raw_path.rstrip('/')}"
    return [_part(boto, "cfn-boto-cfg"), _part(server, "cfn-metadata-server")]


def _parts_of(text: str) -> list[Message]:
    message = message_from_string(text)
    if message.is_multipart():
        return [part for part in message.walk() if not part.is_multipart()]
    # cloud-init tells what a plain part is by its first line.
    return [_part(text, "userdata", "plain")] if text else []


def _archive(parts: list[Message], metadata: Json) -> str:
    links = _part(LINK_TOOLS, "boothook.sh", "cloud-boothook")
    handler = _part(PART_HANDLER, "part-handler.py", "part-handler")
    boot_metadata = _part(orjson.dumps(metadata).decode(), "cfn-init-data")
    return MIMEMultipart(_subparts=[links, handler, *parts, boot_metadata]).as_string()


def _ignition(text: str, metadata: Json) -> str | None:
    """CoreOS takes JSON in place of MIME. None if the text is not that."""
    with suppress(orjson.JSONDecodeError):
        match config := orjson.loads(text):
            case {"ignition": {"version": str(version)}}:
                contents = {"source": "data:," + quote(orjson.dumps(metadata))}
                disk = {"filesystem": "root"} if version.startswith("2.") else {}
                config.setdefault("storage", {}).setdefault("files", []).extend(
                    {"path": f"{folder}/cfn-init-data", "mode": 0o640, "contents": contents} | disk
                    for folder in GUEST_FOLDERS
                )
                return orjson.dumps(config).decode()
    return None


def without_metadata(text: str | bytes) -> Json | None:
    """An Ignition config, less the files that we or Heat add. None if the text is not one."""
    with suppress(orjson.JSONDecodeError):
        match config := orjson.loads(text):
            case {"ignition": _}:
                storage = config.get("storage") or {}
                added = [f"{folder}/cfn-init-data" for folder in GUEST_FOLDERS]
                files = [f for f in storage.get("files") or () if f.get("path") not in added]
                return dict(config, storage=storage | {"files": files})
    return None
