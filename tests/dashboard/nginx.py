"""nginx in front of the API, with its defaults but for the headers that the docs ask for."""

import socket

from tests.support.programs import NGINX
from tests.support.services import HOST, Service

CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  server {{
    listen {listen};
    location / {{
      proxy_pass {upstream};
      proxy_set_header Host $http_host;
      proxy_set_header X-Forwarded-Proto $scheme;
    }}
  }}
}}
"""


class Nginx(Service):
    def __init__(self, upstream):
        self._program = NGINX.require()
        super().__init__()
        self.url = f"http://{HOST}:{self.port}"
        text = CONFIGURATION.format(listen=f"{HOST}:{self.port}", upstream=upstream)
        (self.folder / "nginx.conf").write_text(text)

    def _command(self):
        return [self._program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0
