"""One server of the pool. All listen on one port, and Linux deals the connections out."""

import fcntl
import os
import select
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def lock_file(member):
    return Path(f"{Path(member).name}.lock")


def is_serving(member):
    """Any server may be asked about any other, so each holds a lock for as long as it serves."""
    try:
        with lock_file(member).open() as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        is_well = not self.path.startswith("/health/") or is_serving(self.path)
        self.send_response(200 if is_well else 503)
        self.end_headers()
        self.wfile.write(f"version {os.environ['VERSION']} from pid {os.getpid()}\n".encode())

    def log_request(self, *_):
        pass


class Server(ThreadingHTTPServer):
    allow_reuse_port = True
    daemon_threads = False  # Closing waits for the answers that are under way.
    timeout = 0.1


def main():
    stopping, own = threading.Event(), lock_file(os.environ["MEMBER"])
    signal.signal(signal.SIGTERM, lambda *_: stopping.set())
    with Server(("127.0.0.1", int(os.environ["PORT"])), Handler) as server, own.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        while not stopping.is_set():
            server.handle_request()
        own.unlink()
        while select.select([server], [], [], 0)[0]:  # Those that were dealt to us already.
            server.handle_request()


if __name__ == "__main__":
    main()
