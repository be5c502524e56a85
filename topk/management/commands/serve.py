import errno
import signal
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from topk.config import unknown_variables
from topk.management.base import TopkCommand
from topk.serving.server import create_server, warmed_up
from topk.watching.schedule import checking_in_background

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}  # and where this machine reaches it


class Command(TopkCommand):
    help = "Runs the site on a production server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on; 0.0.0.0 for all of them")
        parser.add_argument("--port", type=int, default=8000, help="port to listen on; 0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError("--port is a number from 0 to 65535.")
        host = host.strip("[]")
        name = EVERY_ADDRESS.get(host) or (f"[{host}]" if ":" in host else host)
        settings.ALLOWED_HOSTS += [name, host, socket.gethostname()] if host in EVERY_ADDRESS else [name]

        try:
            listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CommandError(f"Port {port} is already in use. Choose another with --port.") from None
            raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
        server = create_server(listener)
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # a service manager's stop is Ctrl-C

        with warmed_up(), checking_in_background():
            self.stdout.write(f"topk is at http://{name}:{listener.getsockname()[1]}/ (Ctrl-C stops it)")
            for hint in _hints(host):
                self.stdout.write(f"Hint: {hint}")
            self.stdout.flush()
            server.run()


def _hints(host: str) -> list[str]:
    config = settings.TOPK
    hints = [f"{name} is not a setting, and is ignored; see docs/settings.md." for name in unknown_variables()]
    if not config.contact:
        hints.append("set TOPK_CONTACT to your e-mail or URL; Wikipedia allows far more searches with one.")
    if host in EVERY_ADDRESS and not config.allowed_hosts:
        hints.append("set TOPK_ALLOWED_HOSTS to the names or addresses that other machines use for this one.")
    if config.https and not config.trusted_proxies:
        hints.append("set TOPK_TRUSTED_PROXIES to the proxy's address, or all visitors share one rate limit.")
    return hints
