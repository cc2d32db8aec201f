"""Our user data in the real cloud-init, and then the tools that it has set up. This takes root."""

import configparser
import json
import shlex
import subprocess
import time

import openstack
import pytest
import requests

from tests.callers.programs import FOLDER, programs
from tests.support.engine import resource, template

pytestmark = pytest.mark.timeout(600)

CLOUD_INIT, TOOLS = FOLDER / "cloud-init", programs("agents")
CLOUD_CONFIG = {
    "datasource_list": ["NoCloud"],
    "network": {"config": "disabled"},
    "cloud_init_modules": [],
    "cloud_final_modules": ["scripts-user"],
    "system_info": {"distro": "debian"},
}


class Guest:
    """A mount namespace in which all that the guest writes goes to `root`."""

    def __init__(self, root):
        self.root = root
        (root / "usr/bin").mkdir(parents=True)
        for tool in TOOLS.glob("cfn-*"):
            (root / "usr/bin" / tool.name).symlink_to(tool)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def read(self, path):
        return (self.root / path).read_text()

    def run(self, command, *namespaces):
        lines = ["set -e"]
        for path in ("etc", "usr/bin", "opt", "var", "run"):
            upper, work = self.root / path, self.root / "work" / path
            for folder in (upper, work):
                folder.mkdir(parents=True, exist_ok=True)
            lines += [
                f"mount -t overlay -o lowerdir=/{path},upperdir={upper},workdir={work} x /{path}"
            ]
        script = "\n".join([*lines, command])
        unshare = ["unshare", "--mount", "--propagation", "private", *namespaces]
        environment = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8"}
        done = subprocess.run(
            [*unshare, "sh", "-c", script], env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def boot(self, user_data):
        """With no network, and no source of data but a folder."""
        self.write("etc/cloud/cloud.cfg", json.dumps(CLOUD_CONFIG))
        self.write("var/lib/cloud/seed/nocloud/meta-data", "instance-id: guest")
        self.write("var/lib/cloud/seed/nocloud/user-data", user_data)
        library = CLOUD_INIT / "usr/lib/python3/dist-packages"
        program = f"PYTHONPATH={library} {TOOLS}/python {CLOUD_INIT}/usr/bin/cloud-init"
        stages = ("init --local", "init", "modules --mode final")
        self.run("\n".join(f"{program} {stage}" for stage in stages), "--net", "--uts")
        assert json.loads(self.read("var/lib/cloud/data/result.json"))["v1"]["errors"] == []

    def run_cfn_tool(self, command):
        """Never with boto's default address, which is Amazon's."""
        boto = configparser.ConfigParser()
        boto.read_string(self.read("var/lib/heat-cfntools/cfn-boto-cfg"))
        assert boto["Boto"]["cfn_region_endpoint"] == "127.0.0.1"
        return self.run(command)

    def collect(self, collector, settings):
        """Only the named collector: by default others would ask a metadata address."""
        flags = [f"--{collector}-{k.replace('_', '-')}={v}" for k, v in settings.items()]
        command = [f"{TOOLS}/os-collect-config", "--print", *flags, collector]
        return json.loads(self.run(shlex.join(command)))[collector]


class Stack:
    def __init__(self, rig):
        self.rig = rig
        self.cloud = openstack.connect(cloud=rig.variables["OS_CLOUD"])
        self.url = f"{rig.variables['HEAT_URL']}/stacks"

    def create(self, document):
        made = self.cloud.session.post(self.url, json={"stack_name": "guest", "template": document})
        self.url += f"/guest/{made.json()['stack']['id']}"
        return self.settle("CREATE_COMPLETE")

    def update(self, **parameters):
        self.cloud.session.patch(self.url, json={"parameters": parameters})
        self.settle("UPDATE_COMPLETE")

    def settle(self, status):
        while (stack := self.cloud.session.get(self.url).json()["stack"])["stack_status"] != status:
            assert stack["stack_status"].endswith("IN_PROGRESS"), stack["stack_status_reason"]
            time.sleep(0.2)
        return {output["output_key"]: output["output_value"] for output in stack["outputs"]}

    def user_data(self):
        (server,) = requests.get(f"{self.rig.variables['RIG']}/rig/servers").json()["servers"]
        return server["user_data"]


@pytest.fixture
def stack(rig, monkeypatch):
    monkeypatch.setenv("OS_CLIENT_CONFIG_FILE", rig.variables["OS_CLIENT_CONFIG_FILE"])
    return Stack(rig)


@pytest.fixture
def guest(tmp_path):
    return Guest(tmp_path / "guest")


def server(metadata=None, **properties):
    given = {"image": "cirros", "flavor": "m1.tiny", "networks": [{"network": "private"}]}
    return resource("OS::Nova::Server", **given, **properties) | {"metadata": metadata or {}}


def test_user_data_without_an_interpreter_is_not_run(stack, guest):
    stack.create(template({"vm": server(user_data="touch /var/ran")}))
    guest.boot(stack.user_data())
    assert guest.read("var/lib/heat-cfntools/cfn-userdata") == "touch /var/ran"
    assert guest.read("var/lib/heat-cfntools/provision-finished")
    assert not (guest.root / "var/ran").exists()


def test_cfn_init_and_cfn_hup_read_the_latest_metadata_with_an_iam_key(stack, guest):
    script = """#!/bin/sh
    mkdir /etc/cfn
    printf 'AWSAccessKeyId=ID\\nAWSSecretKey=SECRET\\n' > /etc/cfn/keys
    """
    key = {"ID": {"get_resource": "key"}, "SECRET": {"get_attr": ["key", "SecretAccessKey"]}}
    files = {"/var/word": {"content": {"get_param": "word"}}}
    resources = {
        "policy": resource("OS::Heat::AccessPolicy", AllowedResources=["vm"]),
        "user": resource("AWS::IAM::User", Policies=[{"get_resource": "policy"}]),
        "key": resource("AWS::IAM::AccessKey", UserName={"get_resource": "user"}),
        "vm": server(
            {"AWS::CloudFormation::Init": {"config": {"files": files}}},
            user_data={"str_replace": {"template": script, "params": key}},
        ),
    }
    keys = stack.create(template(resources, key, {"word": {"type": "string", "default": "one"}}))
    guest.boot(stack.user_data())

    stack.update(word="two")
    flags = f"--access-key {keys['ID']} --secret-key {keys['SECRET']}"
    cfn_init = f"/opt/aws/bin/cfn-init -s guest -r vm {flags}"
    guest.run_cfn_tool(cfn_init)
    assert guest.read("var/word") == "two"

    guest.write("etc/cfn/cfn-hup.conf", "[main]\nstack=guest\ncredential-file=/etc/cfn/keys\n")
    hook = f"triggers=post.update\npath=Resources.vm.Metadata\nrunas=root\naction={cfn_init}"
    guest.write("etc/cfn/hooks.conf", f"[apply]\n{hook}\n")
    stack.update(word="three")
    guest.run_cfn_tool("/opt/aws/bin/cfn-hup --no-daemon")
    assert guest.read("var/word") == "three"


def test_each_collector_reads_a_servers_metadata(rig, stack, guest):
    script = "#!/bin/sh\necho hé > /var/ran"
    vm = server({"word": "één"}, user_data_format="SOFTWARE_CONFIG", user_data=script)
    stack.create(template({"vm": vm}))
    guest.boot(stack.user_data())
    assert guest.read("var/ran") == "hé\n"
    booted = json.loads(guest.read("var/lib/heat-cfntools/cfn-init-data"))
    settings, login = booted["os-collect-config"], stack.cloud.config.get_auth_args()

    assert guest.collect("request", settings["request"]) == booted
    assert guest.collect("cfn", settings["cfn"]) == booted
    second_port = {"metadata_url": f"{rig.variables['CFN_URL']}/v1/"}
    assert guest.collect("cfn", settings["cfn"] | second_port) == booted
    with_keystone = {
        "auth_url": login["auth_url"],
        "user_id": stack.cloud.current_user_id,
        "password": login["password"],
        "project_id": stack.cloud.current_project_id,
        "stack_id": stack.url.partition("/stacks/")[2],
        "resource_name": "vm",
    }
    assert guest.collect("heat", with_keystone) == booted
