from tests.support.changing_web import web  # noqa: F401
from tests.support.library import harvest  # noqa: F401
from tests.support.servers import network, other_server, server  # noqa: F401
