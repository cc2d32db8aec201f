"""A second Heat beside a cloud's own: the same code and users, with its own database and ports.

HEAT_CONFIG names the heat.conf of the cloud's Heat, and HEAT_PYTHON the Python that runs it.
"""

import os
import signal
from pathlib import Path

from tests.support.services import HOST, Service, free_port, is_listening

_OVERRIDES = """
[DEFAULT]
transport_url = fake://
default_log_levels = heat=WARN,oslo=WARN,oslo_messaging=WARN,alembic=WARN,keystonemiddleware=ERROR
auth_encryption_key = {key}
encrypt_parameters_and_properties = true
enable_stack_adopt = true
enable_stack_abandon = true
heat_metadata_server_url = {public_cfn}
heat_waitcondition_server_url = {public_cfn}/v1/waitcondition
loadbalancer_template = {balancer}
[clients_heat]
url = {public_api}/v1/%(tenant_id)s
[database]
connection = {database}
"""


class SecondHeat(Service):
    """The URLs that it gives out name `public_ports`, where a server in front of it may listen."""

    stop_signal = signal.SIGKILL
    patience = 600

    def __init__(self, database, key, public_ports=None, more=""):
        super().__init__()
        self._cfn_port = free_port()
        self.url, self.cfn_url = (f"http://{HOST}:{port}" for port in (self.port, self._cfn_port))
        api, cfn = (f"http://{HOST}:{p}" for p in public_ports or (self.port, self._cfn_port))
        text = Path(os.environ["HEAT_CONFIG"]).read_text()
        self._own_config, self.config = self.folder / "own.conf", self.folder / "heat.conf"
        # A takeover gets an account that can't write to Heat's database.
        for file, url in (self._own_config, database.url), (self.config, database.reader_url):
            values = {"key": key, "public_api": api, "public_cfn": cfn, "database": url}
            values["balancer"] = self.folder / "balancer.json"
            file.write_text(text + _OVERRIDES.format(**values) + more)

    def _command(self):
        program = Path(__file__).with_name("heat_process.py")
        arguments = self._own_config, str(self.port), str(self._cfn_port)
        return [os.environ["HEAT_PYTHON"], "-P", program, *arguments]

    def _answers(self):
        return is_listening(self._cfn_port)
