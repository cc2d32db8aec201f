"""A real cloud that has Heat in its catalog, and what Nova's log says was asked of it."""

import time
from pathlib import Path

from benchmarks.driver import Trial
from benchmarks.workloads import Servers
from convergence.providers.openstack.client.cloud import Cloud
from convergence.providers.openstack.client.session import Api
from tests.providers.openstack import sites
from tests.support.client import Client

PHASES = ("create", "noop", "delete")


class RealCloud:
    """The one that OS_CLOUD names. Nothing else may use its project meanwhile."""

    def __init__(self, nova_log: Path) -> None:
        self._nova_log = nova_log
        self._stock = sites.ask(sites.stock_of)
        self._project = sites.ask(Cloud.whoami).project_id

    def heat(self) -> Client:
        url = sites.ask(Cloud.root, Api("orchestration", "v1")).partition("/v1/")[0]
        return Client(url, self._project, sites.ask(Cloud.whoami).auth_token)

    def life(self, client: Client, size: int) -> dict[str, tuple[float, int]]:
        """For each phase, the seconds and the requests to Nova."""
        workload = Servers(size, image=self._stock.image, flavor=self._stock.flavor)
        trial, figures = Trial(client, workload), {}
        try:
            for phase in PHASES:
                before = self._nova_requests()
                figures[phase] = getattr(trial, phase)(), self._nova_requests() - before
                if phase != "delete":
                    trial.verify()
        except BaseException:
            if trial.path:
                trial.delete()
            raise
        return figures

    def _nova_requests(self) -> int:
        """The project's own, and so not the events that Neutron sends to Nova."""
        time.sleep(1)  # Nova logs a request after it has answered.
        with self._nova_log.open(errors="replace") as log:
            return sum(".requestlog " in line and self._project in line for line in log)
