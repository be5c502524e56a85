"""Django's settings, derived from the operator's in `topk.config`."""

from datetime import timedelta
from pathlib import Path

import dj_database_url

from topk.config import load_config
from topk.serving.data_folder import open_data_folder

TOPK = load_config()
_folder_key = open_data_folder(TOPK.data_dir)

SECRET_KEY = TOPK.secret_key.get_secret_value() if TOPK.secret_key else _folder_key
DEBUG = False
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *TOPK.allowed_hosts]
ROOT_URLCONF = "topk.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
# The site is in English, and with this on every number and link on a page queues for one lock that all threads share.
USE_I18N = False

INSTALLED_APPS = [
    "topk",
    "topk.library",
    "topk.serving",
    "topk.watching",
    "topk.web",
    "vocab",
    "axes",
    "import_export",
    "ninja",
    "django.contrib.admin.apps.SimpleAdminConfig",  # topk.urls loads the admin, so commands start without it
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "topk.serving.middleware.content_security_policy",
    "topk.serving.middleware.health_probe",
    "topk.serving.middleware.known_host",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

# A wheel carries the templates inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_TEMPLATE_DIR = (_PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent) / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_TEMPLATE_DIR],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": TOPK.data_dir / "topk.sqlite3",
    "CONN_MAX_AGE": None,  # a new connection reads the schema again, which is a quarter of a cached answer's time
    # Writers queue for the lock from the start of a transaction, so none fails half-way with "database is locked".
    "OPTIONS": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
    },
}
DATABASES = {"default": dj_database_url.parse(TOPK.database_url.get_secret_value()) if TOPK.database_url else _SQLITE}
if TOPK.database_url:
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)  # type: ignore[attr-defined]

# In the database, so that every worker and every node shares it.
CACHES = {"default": {"BACKEND": "topk.serving.cache.BoundedCache"}}

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # served from the packages, so there is no collectstatic step

DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000  # the admin edits whole pages of rows in one form

SECURE_REFERRER_POLICY = "same-origin"  # the address holds the query, which no source or picture host should see
if TOPK.https:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    # Entering the browsers' preload list is hard to undo, and is for the domain's owner to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AXES_CLIENT_IP_CALLABLE = "topk.serving.clients.client_address"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "admin/locked_out.html"
AXES_VERBOSE = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "()": "topk.serving.logs.SecretFreeFormatter",
            "fmt": "%(asctime)s %(levelname)s %(name)s %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "topk": {"level": TOPK.log_level.upper()},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "WARNING" if TOPK.log_level in ("debug", "info") else "ERROR"},  # 4xx replies
        "urllib3": {"level": "ERROR"},  # it warns about other people's servers
        "waitress.queue": {"level": "ERROR"},
    },
}
