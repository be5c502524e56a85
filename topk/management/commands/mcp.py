from importlib.util import find_spec
from typing import Any

from django.core.management.base import CommandError

from topk.management.base import TopkCommand


class Command(TopkCommand):
    help = "Serve the tools ask and extract to an AI agent, by MCP over standard input and output."

    def handle(self, *args: Any, **options: Any) -> None:
        if not find_spec("mcp"):
            raise CommandError("The MCP server needs its SDK; install topk with the extra 'mcp'.")
        from topk.mcp_server import server

        server.run("stdio")
