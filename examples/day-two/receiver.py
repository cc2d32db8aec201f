"""Prints a line for each webhook that is signed with the secret in the file that is named."""

import base64
import hmac
import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

KEY = base64.b64decode(Path(sys.argv[1]).read_text().removeprefix("whsec_"))


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        signed = f"{self.headers['webhook-id']}.{self.headers['webhook-timestamp']}.".encode()
        expected = b"v1," + base64.b64encode(hmac.digest(KEY, signed + body, "sha256"))
        is_ours = hmac.compare_digest(expected, self.headers.get("webhook-signature", "").encode())
        if is_ours:
            message = json.loads(body)
            data = message["data"]
            print(message["type"], data["stack"], data["address"] or data["action"], flush=True)
        self.send_response_only(204 if is_ours else 403)
        self.end_headers()


HTTPServer(("127.0.0.1", 9000), Receiver).serve_forever()
