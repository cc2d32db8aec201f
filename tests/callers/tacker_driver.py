"""Runs Tacker's lifecycle and Heat drivers on one of its samples, in Tacker's own environment.

    python tacker_driver.py SAMPLES NAME

Only Tacker's database and its upload of images are stood in for. The scripts that log in to a
server after a package change are left out of the requests, since no server boots.
"""

import os
import shutil
import sys
import tempfile
import uuid
from pathlib import Path
from types import SimpleNamespace

import openstack
from tacker import context
from tacker.conf import CONF
from tacker.sol_refactored import objects
from tacker.sol_refactored.common import lcm_op_occ_utils, vnfd_utils
from tacker.sol_refactored.conductor.vnflcm_driver_v2 import VnfLcmDriverV2
from tacker.sol_refactored.infra_drivers.openstack import heat_utils
from tacker.tests.functional.sol_v2_common import paramgen

objects.register_all()
CONF([], default_config_files=[])
heat_utils.CHECK_INTERVAL = 0.2

SAMPLES, SCRATCH = Path(sys.argv[1]), tempfile.TemporaryDirectory()
CLOUD = openstack.connect(cloud=os.environ["OS_CLOUD"])
LOGIN = CLOUD.config.get_auth_args()
VIM = {
    "vimType": "ETSINFV.OPENSTACK_KEYSTONE.V_3",
    "vimId": "vim",
    "interfaceInfo": {"endpoint": LOGIN["auth_url"]},
    "accessInfo": {
        "username": LOGIN["username"],
        "password": LOGIN["password"],
        "project": LOGIN["project_name"],
        "projectDomain": "Default",
        "userDomain": "Default",
    },
}
PRODUCT = dict.fromkeys(["vnfProvider", "vnfProductName", "vnfSoftwareVersion", "vnfdVersion"], "1")
REQUESTS = {
    "INSTANTIATE": objects.InstantiateVnfRequest,
    "SCALE": objects.ScaleVnfRequest,
    "HEAL": objects.HealVnfRequest,
    "CHANGE_EXT_CONN": objects.ChangeExtVnfConnectivityRequest,
    "CHANGE_VNFPKG": objects.ChangeCurrentVnfPkgRequest,
    "TERMINATE": objects.TerminateVnfRequest,
}


def ask(service, method, path, body=None):
    endpoint = {"service_type": service, "interface": "public"}
    return CLOUD.session.request(path, method, json=body, endpoint_filter=endpoint).json()


def networks():
    """Those that the samples expect, as maps from names to ids: networks, then subnets."""
    nets, subnets = {}, {}
    for name, cidr in (("0", "10.10.0.0/24"), ("1", "10.10.1.0/24"), ("_mgmt", "10.10.2.0/24")):
        net = ask("network", "POST", "/v2.0/networks", {"network": {"name": f"net{name}"}})
        subnet = {"network_id": net["network"]["id"], "cidr": cidr, "ip_version": 4}
        made = ask("network", "POST", "/v2.0/subnets", {"subnet": subnet})
        nets[f"net{name}"], subnets[f"subnet{name}"] = subnet["network_id"], made["subnet"]["id"]
    return nets, subnets


def census():
    return CLOUD.session.get(f"{os.environ['RIG']}/rig/census").json()


class Orchestrator:
    """Gives out packages, and grants every request with the package's image."""

    def __init__(self):
        self.packages, self.images = {}, {}

    def onboard(self, sample, image):
        id = str(uuid.uuid4())
        folder = Path(SCRATCH.name, id)
        shutil.copytree(SAMPLES / sample / "contents", folder)
        shutil.copytree(SAMPLES / "common", folder, dirs_exist_ok=True)
        (folder / "UserData").mkdir(exist_ok=True)
        shutil.copy(
            Path(heat_utils.__file__).with_name("userdata_standard.py"), folder / "UserData"
        )
        self.packages[id], self.images[id] = vnfd_utils.Vnfd(id), image
        self.packages[id].init_from_csar_dir(str(folder))
        return id

    def get_vnf_package_info_vnfd(self, context, id):
        return SimpleNamespace(**PRODUCT)

    def get_vnfd(self, context, id, all_contents=False):
        return self.packages[id]

    def grant(self, context, request):
        id = request.get("dstVnfdId") or request.vnfdId
        images = [
            objects.VimSoftwareImageV1(vnfdSoftwareImageId=name, vimSoftwareImageId=self.images[id])
            for name in self.packages[id].get_sw_image_data(request.get("flavourId") or "simple")
        ]
        return objects.GrantV1(
            id="grant", vimAssets=objects.GrantV1_VimAssets(softwareImages=images)
        )


class Vnf:
    def __init__(self, sample):
        self.driver, self.context = VnfLcmDriverV2(), context.get_admin_context()
        self.orchestrator = self.driver.nfvo_client = Orchestrator()
        package = self.orchestrator.onboard(sample, "cirros")
        self.instance = objects.VnfInstanceV2(
            id=str(uuid.uuid4()), vnfdId=package, instantiationState="NOT_INSTANTIATED", **PRODUCT
        )
        self.before = census()

    def perform(self, operation, body):
        """As Tacker's conductor does. Gives the ids of the servers that Tacker then knows of."""
        print(operation, body.get("type", ""), flush=True)
        body = {"numberOfSteps": 1} | body if operation == "SCALE" else body
        instance, driver = self.instance, self.driver
        request = REQUESTS[operation].from_dict(body)
        occurrence = lcm_op_occ_utils.new_lcmocc(instance.id, operation, request)
        package = self.orchestrator.packages[body.get("vnfdId", instance.vnfdId)]
        granted = driver.grant(self.context, occurrence, instance, package)
        driver.post_grant(self.context, occurrence, instance, *granted, package)
        driver.process(self.context, occurrence, instance, *granted, package, {})
        parts = instance.instantiatedVnfInfo.get("vnfcResourceInfo") or ()
        known = {part.computeResource.resourceId for part in parts}
        assert known == self.servers().keys(), (known, self.servers())
        return known

    def servers(self):
        found = CLOUD.session.get(f"{os.environ['RIG']}/rig/servers").json()["servers"]
        return {server["id"]: server for server in found if server["status"] != "DELETED"}

    def instantiate(self, body):
        return self.perform("INSTANTIATE", body | {"vimConnectionInfo": {"vim1": VIM}})

    def scale_and_heal(self, first, out, back, heal):
        grown = self.perform("SCALE", out)
        assert grown > first
        shrunk = self.perform("SCALE", back)
        assert first <= shrunk < grown, "Tacker removes the newest"
        part = self.instance.instantiatedVnfInfo.vnfcInfo[0].id
        healed = self.perform("HEAL", heal | {"vnfcInstanceId": [part]})
        assert len(shrunk - healed) == len(healed - shrunk) == 1

    def change_package(self, sample, request_for):
        body = request_for(self.orchestrator.onboard(sample, "ubuntu-22.04"))
        for script in ("old", "new"):
            del body["additionalParams"][f"lcm-operation-coordinate-{script}-vnf"]
        count = len(self.servers())
        assert len(self.perform("CHANGE_VNFPKG", body)) == count
        (image,) = ask("image", "GET", "/v2/images?name=ubuntu-22.04")["images"]
        volumes = ask("volumev3", "GET", "/volumes/detail")["volumes"]
        booted = {server["image"]["id"] for server in self.servers().values() if server["image"]}
        assert booted | {volume["imageRef"] for volume in volumes} == {image["id"]}

    def terminate(self):
        self.perform("TERMINATE", paramgen.terminate_vnf_min())
        ours = {"tokens": 0, "trusts": 0}
        assert census() | ours == self.before | ours, census()


def basic():
    vnf = Vnf("basic_lcms_min")
    first = vnf.instantiate(paramgen.instantiate_vnf_min())
    vnf.scale_and_heal(first, paramgen.scaleout_vnf_min(), paramgen.scalein_vnf_min(), {})
    before = vnf.servers().keys()
    assert vnf.perform("HEAL", {"additionalParams": {"all": True}}).isdisjoint(before)
    vnf.terminate()


def new_package(sample, flavour):
    """Tacker edits the template of the group's own stack, and sends it back to that stack."""
    request = paramgen.change_vnfpkg_instantiate(*networks(), LOGIN["auth_url"], flavour)
    vnf = Vnf("test_instantiate_vnf_with_old_image_or_volume")
    vnf.instantiate(request)
    vnf.perform("SCALE", paramgen.scaleout_vnf_min())
    vnf.change_package(sample, paramgen.change_vnfpkg)
    vnf.perform("SCALE", paramgen.scalein_vnf_min())
    vnf.terminate()


def standard():
    nets, subnets = networks()
    vnf = Vnf("userdata_standard")
    first = vnf.instantiate(paramgen.sample3_instantiate(nets, subnets, LOGIN["auth_url"]))
    requests = paramgen.sample3_scale_out(), paramgen.sample3_scale_in(), paramgen.sample3_heal()
    vnf.scale_and_heal(first, *requests)
    vnf.perform("CHANGE_EXT_CONN", paramgen.sample3_change_ext_conn(nets))
    vnf.change_package(
        "userdata_standard_change_vnfpkg",
        lambda id: paramgen.sample4_change_vnfpkg(id, nets, subnets),
    )
    vnf.terminate()


{
    "basic": basic,
    "new_image": lambda: new_package("test_change_vnf_pkg_with_new_image", "simple"),
    "new_volume": lambda: new_package("test_change_vnf_pkg_with_new_volume", "volume"),
    "standard": standard,
}[sys.argv[2]]()
