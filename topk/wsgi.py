"""The WSGI application, for operators who prefer another server to `topk serve`."""

import os

from django.core.wsgi import get_wsgi_application
from django.db import connection

from topk.serving.database import prepare_database

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "topk.settings")
application = get_wsgi_application()
prepare_database()
connection.close()  # a server may fork after loading this
