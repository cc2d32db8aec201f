"""Compute."""

import re
import time
from datetime import datetime

from tests.fakecloud.table import Refusal, Table, route

TASK = "OS-EXT-STS:task_state"
OWNER = "compute:nova"


class Nova(Table):
    root = "/compute/v2.1"
    statuses = (200, 200, 202)
    over_quota = 403


class Stamped(dict):
    """A server that knows when it last changed."""

    changed_at = 0.0

    def __setitem__(self, key, value):
        self.update({key: value})

    def update(self, *changes, **more):
        super().update(*changes, **more)
        self.changed_at = time.time()


class Servers(Nova):
    path, one, many = "/servers", "server", "servers"
    statuses = (202, 200, 204)
    required = ("name", "flavorRef", "networks")
    defaults = {
        "metadata": {},
        "tags": [],
        "security_groups": [],
        "block_device_mapping_v2": [],
    } | dict.fromkeys(
        (
            "imageRef",
            "key_name",
            "availability_zone",
            "user_data",
            "config_drive",
            "adminPass",
            "OS-DCF:diskConfig",
            "personality",
        )
    )
    strict = True
    no_valid_host = False
    """Whether builds and resizes fail."""
    shows_user_data = False
    """As Nova does to an administrator."""
    clock_lag = 0.0
    """Seconds that the clock which stamps changes is behind that of the API."""

    def __init__(self, cloud):
        super().__init__(cloud)
        self.forgotten = {}
        """Deleted servers, which only a list with `changes-since` shows."""
        self.rows_listed = 0
        self.is_unlucky = lambda: False
        """Asked for each boot, which fails if it says so."""

    def new(self, fields):
        return Stamped(fields)

    def make(self, server):
        self._check(server)
        image = server["imageRef"]
        server.update(
            {
                TASK: "spawning",
                "OS-EXT-AZ:availability_zone": server["availability_zone"] or "nova",
            },
            status="BUILD",
            flavor={"id": server["flavorRef"]},
            image={"id": image} if image else "",
            history=[],
        )
        self.cloud.later(lambda: self._build(server))

    def _check(self, server):
        if server["flavorRef"] not in self.cloud["flavors"]:
            raise Refusal(400, f"Flavor {server['flavorRef']} could not be found.")
        if server["key_name"] and server["key_name"] not in self.cloud["keypairs"]:
            raise Refusal(400, "Invalid key_name provided.")
        for nic in server["networks"] if isinstance(server["networks"], list) else ():
            if "port" in nic and self.cloud["ports"].need(nic["port"])["device_id"]:
                raise Refusal(409, f"Port {nic['port']} is still in use.")
            if "uuid" in nic and not self.cloud["subnets"].where(network_id=nic["uuid"]):
                raise Refusal(400, f"Network {nic['uuid']} requires a subnet to boot instances on.")
            ports = self.cloud["ports"].where(network_id=nic.get("uuid"))
            if nic.get("fixed_ip") in (ip["ip_address"] for p in ports for ip in p["fixed_ips"]):
                raise Refusal(400, f"Fixed IP address {nic['fixed_ip']} is already in use.")

    def _build(self, server):
        if server[TASK] == "deleting":
            return
        try:
            if self.no_valid_host or self.is_unlucky():
                raise Refusal(500, "No valid host was found.")
            nics = server["networks"]
            for nic in {"auto": [{}], "none": []}[nics] if isinstance(nics, str) else nics:
                self._plug(server, nic)
            for disk in server["block_device_mapping_v2"]:
                if disk["source_type"] == "volume":
                    disk["volume"] = disk["uuid"]
                elif disk.get("destination_type") == "volume":
                    made = self.cloud["volumes"].add(size=disk.get("volume_size"))
                    self.cloud["volumes"].pass_through(made, "available", status="in-use")
                    disk["volume"] = made["id"]
                if "volume" in disk:
                    self._mount(server, disk["volume"], disk.get("device_name"), at_once=True)
            server.update({TASK: None}, status="ACTIVE")
        except Refusal as refusal:
            server.update(
                {TASK: None}, status="ERROR", fault={"code": 500, "message": str(refusal)}
            )

    def _plug(self, server, nic):
        if "port" in nic:
            port = self.cloud["ports"].need(nic["port"])
            if port["device_id"]:
                raise Refusal(409, f"Port {port['id']} is still in use.")
        else:
            network = nic.get("uuid") or self.cloud["networks"].where(name="private")[0]["id"]
            fixed = {"fixed_ips": [{"ip_address": nic["fixed_ip"]}]} if "fixed_ip" in nic else {}
            groups = [group["name"] for group in server["security_groups"]]
            port = self.cloud["ports"].add(
                network_id=network, security_groups=groups, by_nova=True, **fixed
            )
        port.update(device_id=server["id"], device_owner=OWNER, status="ACTIVE")
        return port

    def _unplug(self, port):
        port.update(device_id="", device_owner="", status="DOWN")
        if port.get("by_nova"):
            self.cloud["ports"].remove(port)

    def _mount(self, server, id, device, at_once=False):
        volume = self.cloud["volumes"].need(id)
        if volume["status"] != "available":
            raise Refusal(400, f"Invalid volume: volume {id} status must be 'available'.")
        attachments = [{"server_id": server["id"], "device": device or "/dev/vdb"}]
        volume["claimed_by"] = server["id"]
        attached = {"status": "in-use", "attachments": attachments}
        if at_once:  # A server is ACTIVE only when the volumes that it boots with are in use.
            volume.update(attached)
        else:
            self.cloud["volumes"].pass_through(volume, "reserved", **attached)

    def _unmount(self, volume):
        self.cloud["volumes"].pass_through(
            volume, "detaching", status="available", attachments=[], claimed_by=None
        )

    def remove(self, server):
        def vanish():
            for port in self.cloud["ports"].where(device_id=server["id"]):
                self._unplug(port)
            for volume in self.cloud["volumes"].where(claimed_by=server["id"]):
                self._unmount(volume)
            for disk in server["block_device_mapping_v2"]:
                if disk.get("delete_on_termination") and disk["source_type"] != "volume":
                    self.cloud["volumes"].pop(disk.get("volume"), None)
            server.update({TASK: None}, status="DELETED")
            self.cloud.later(forget)

        def forget():
            server["tags"].clear()
            self.forgotten[server["id"]] = self.pop(server["id"], server)

        server[TASK] = "deleting"
        self.cloud.later(vanish)

    def view(self, server):
        addresses = {}
        for port in self.cloud["ports"].where(device_id=server["id"]):
            listed = addresses.setdefault(self.cloud["networks"][port["network_id"]]["name"], [])
            nic = {"OS-EXT-IPS-MAC:mac_addr": port["mac_address"], "OS-EXT-IPS:type": "fixed"}
            listed += [nic | {"addr": ip["ip_address"], "version": 4} for ip in port["fixed_ips"]]
        if flavor := self.cloud["flavors"].get(server["flavor"]["id"]):
            server = server | {"flavor": server["flavor"] | {"original_name": flavor["name"]}}
        shown = {k: v for k, v in server.items() if k not in ("adminPass", "user_data")}
        disks = server["block_device_mapping_v2"]
        going = {disk.get("volume") for disk in disks if disk.get("delete_on_termination")}
        volumes = [
            {"id": volume["id"], "delete_on_termination": volume["id"] in going}
            for volume in self.cloud["volumes"].where(claimed_by=server["id"])
        ]
        return shown | {"addresses": addresses, "os-extended-volumes:volumes_attached": volumes}

    @route("GET", "/{id}")
    def show(self, call):
        shown = super().show(call)["server"]
        if call.microversion >= 47:  # The flavor's details take the place of its id.
            flavor = self.cloud["flavors"].get(shown["flavor"]["id"], {})
            shown["flavor"] = {"original_name": flavor.get("name"), "ram": flavor.get("ram")}
        if self.shows_user_data:
            shown["OS-EXT-SRV-ATTR:user_data"] = self[call["id"]]["user_data"]
        return {"server": shown}

    def matches(self, server, field, value):
        if field in ("deleted", "all_tenants"):
            return True
        if field == "changes-since":
            return server.changed_at - self.clock_lag >= datetime.fromisoformat(value).timestamp()
        if field == "name":
            return re.search(value, server["name"])
        return super().matches(server, field, value)

    def listable(self, call):
        with_deleted = "changes-since" in call.request.query
        return [*self.values(), *(self.forgotten.values() if with_deleted else ())]

    @route("GET", "")
    @route("GET", "/detail")
    def index(self, call):
        page = super().index(call)
        self.rows_listed += len(page["servers"])
        return page

    def _idle(self, call, doing):
        server = self.need(call["id"])
        if server[TASK] or server["status"] == "ERROR":
            state = f"task_state {server[TASK]}" if server[TASK] else "vm_state error"
            raise Refusal(409, f"Cannot '{doing}' instance {server['id']} while it is in {state}")
        return server

    def _work(self, server, task, **then):
        server[TASK] = task
        self.cloud.later(lambda: server.update({TASK: None}, **then))

    @route("PUT", "/{id}/{field:metadata|tags}")
    def replace(self, call):
        self._idle(call, "update").update(call.body)
        return call.body

    @route("POST", "/{id}/action")
    def action(self, call):
        ((name, details),) = call.body.items()
        server = self._idle(call, name)
        failed = name == "resize" and self.no_valid_host
        server["history"].insert(
            0, {"action": name, "message": "No valid host" if failed else None}
        )
        match name:
            case "resize" if failed:
                self._work(server, "resize_prep")
            case "resize":
                flavor = {"id": details["flavorRef"]}
                self._work(server, "resize_prep", status="VERIFY_RESIZE", flavor=flavor)
            case "rebuild":
                if "user_data" in details and call.microversion < 57:
                    raise Refusal(400, "Additional properties are not allowed ('user_data')")
                self._work(server, "rebuilding", image={"id": details["imageRef"]}, **details)
            case "changePassword":
                server.update(details)
            case "createImage":
                image = self.cloud["images"].add(name=details["name"], status="queued")
                self.cloud.later(lambda: image.update(status="active"))
                return 202, {"image_id": image["id"]}
            case "suspend":
                self._work(server, "suspending", status="SUSPENDED")
            case "resume" | "confirmResize":
                self._work(server, name, status="ACTIVE")
            case _:
                raise Refusal(400, f"There is no such action: {name}")
        return 202, None

    @route("GET", "/{id}/os-instance-actions")
    def history(self, call):
        return {"instanceActions": self.need(call["id"])["history"]}

    @route("POST", "/{id}/remote-consoles")
    def console(self, call):
        if call.body["remote_console"]["type"] != "novnc":
            raise Refusal(400, "Unavailable console type.")
        return {"remote_console": {"url": f"{self.cloud.url}/vnc/{call['id']}"}}

    @route("POST", "/{id}/os-interface")
    def attach_interface(self, call):
        port = call.body["interfaceAttachment"].get("port_id")
        plugged = self._plug(self._idle(call, "attach_interface"), {"port": port} if port else {})
        return {"interfaceAttachment": {"port_id": plugged["id"]}}

    @route("DELETE", "/{id}/os-interface/{port}")
    def detach_interface(self, call):
        server, port = self._idle(call, "detach_interface"), self.cloud["ports"].need(call["port"])
        if port["device_id"] != server["id"]:
            raise Refusal(404, f"Port {port['id']} is not attached")
        self.cloud.later(lambda: self._unplug(port))
        return 202, None

    @route("POST", "/{id}/os-volume_attachments")
    def attach_volume(self, call):
        asked = call.body["volumeAttachment"]
        self._mount(self._idle(call, "attach_volume"), asked["volumeId"], asked.get("device"))
        return call.body

    @route("GET", "/{id}/os-volume_attachments/{volume}")
    @route("DELETE", "/{id}/os-volume_attachments/{volume}")
    def attachment(self, call):
        server, volume = self.need(call["id"]), self.cloud["volumes"].need(call["volume"])
        if volume.get("claimed_by") != server["id"]:
            raise Refusal(404, f"Instance {server['id']} is not attached to {volume['id']}")
        if call.request.method == "GET":
            return {"volumeAttachment": {"serverId": server["id"], "volumeId": volume["id"]}}
        self._unmount(volume)
        return 202, None


class Flavors(Nova):
    path, one, many = "/flavors", "flavor", "flavors"
    required = ("name", "ram", "vcpus", "disk")
    defaults = {"extra_specs": {}, "tenants": []}
    unique = ("name",)

    def matches(self, thing, field, value):
        return True

    @route("GET", "/detail")
    def detail(self, call):
        return self.index(call)

    @route("GET", "/{id}/os-extra_specs")
    @route("POST", "/{id}/os-extra_specs")
    def specs(self, call):
        specs = self.need(call["id"])["extra_specs"]
        specs.update(call.body and call.body["extra_specs"])
        return {"extra_specs": specs}

    @route("DELETE", "/{id}/os-extra_specs/{key}")
    def unset(self, call):
        del self.need(call["id"])["extra_specs"][call["key"]]
        return 200, None

    @route("GET", "/{id}/os-flavor-access")
    def access(self, call):
        return {"flavor_access": [{"tenant_id": id} for id in self.need(call["id"])["tenants"]]}

    @route("POST", "/{id}/action")
    def action(self, call):
        ((name, details),) = call.body.items()
        tenants = self.need(call["id"])["tenants"]
        (tenants.append if name == "addTenantAccess" else tenants.remove)(details["tenant"])
        return self.access(call)


class KeyPairs(Nova):
    path, one, many = "/os-keypairs", "keypair", "keypairs"
    required = ("name", "public_key")
    unique = ("name",)

    def make(self, thing):
        thing["id"] = thing["name"]


class ServerGroups(Nova):
    path, one, many = "/os-server-groups", "server_group", "server_groups"
    required = ("name",)


class Aggregates(Nova):
    path, one, many = "/os-aggregates", "aggregate", "aggregates"
    defaults = {"hosts": [], "metadata": {}}
    unique = ("name",)

    def remove(self, thing):
        if thing["hosts"]:
            raise Refusal(400, "Host aggregate is not empty.")
        super().remove(thing)

    @route("POST", "/{id}/action")
    def action(self, call):
        thing = self.need(call["id"])
        match call.body:
            case {"add_host": {"host": host}}:
                thing["hosts"].append(host)
            case {"remove_host": {"host": host}}:
                thing["hosts"].remove(host)
            case {"set_metadata": {"metadata": changes}}:
                merged = thing["metadata"] | changes
                thing["metadata"] = {k: v for k, v in merged.items() if v is not None}
        return self.answer(thing)


TABLES = (Servers, Flavors, KeyPairs, ServerGroups, Aggregates)


def seed(cloud):
    for number, name in enumerate(("m1.tiny", "m1.small", "m1.medium", "m1.large"), 1):
        cloud["flavors"].add(id=str(number), name=name, ram=512 * number, vcpus=1, disk=number)
