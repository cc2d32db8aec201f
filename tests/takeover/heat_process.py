"""Heat's engine and both of its APIs in one process. It is run by Heat's own Python.

    python heat_process.py HEAT_CONF API_PORT CFN_PORT

With `transport_url = fake://` they talk through memory, so no other Heat gets their messages.
"""

import json
import sys
import threading
from pathlib import Path
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 128


class Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        """A signed URL is a secret."""


def write_balancer_template():
    """Heat's own names no network, which Nova has refused since microversion 2.37."""
    from heat.engine.resources.aws.lb import loadbalancer
    from oslo_config import cfg

    template = loadbalancer.template_format.parse(loadbalancer.lb_template_default)
    template["Parameters"]["LbSubnet"] = {"Type": "String"}
    template["Resources"]["LB_instance"]["Properties"]["SubnetId"] = {"Ref": "LbSubnet"}
    Path(cfg.CONF.loadbalancer_template).write_text(json.dumps(template))


def extend_neutron_client():
    """Heat calls methods that the packages of TaaS and L2 gateways add, and those are not here."""
    from neutronclient.v2_0.client import Client

    Client.create_l2_gateway = lambda self, body: self.post("/l2-gateways", body)
    Client.create_l2_gateway_connection = lambda self, body: self.post(
        "/l2-gateway-connections", body
    )
    Client.list_tap_services = lambda self, **query: self.get("/taas/tap_services", params=query)


def main(config_file, api_port, cfn_port):
    import heat.cmd.engine  # noqa: F401  It chooses the threading back end, so it comes first.
    from heat.common import config, messaging
    from oslo_config import cfg
    from oslo_log import log

    log.register_options(cfg.CONF)
    cfg.CONF(["--config-file", config_file], project="heat", default_config_dirs=[])
    log.setup(cfg.CONF, "heat")
    config.set_config_defaults()
    messaging.setup()

    from heat.db import migration
    from heat.engine import service

    write_balancer_template()
    extend_neutron_client()
    migration.db_sync()
    service.EngineService(cfg.CONF.host, "engine").start()
    for name, port in ("heat-api", api_port), ("heat-api-cfn", cfn_port):
        server = make_server("127.0.0.1", int(port), config.load_paste_app(name), Server, Quiet)
        threading.Thread(target=server.serve_forever).start()
    threading.Event().wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
