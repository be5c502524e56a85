import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def admin_client(client, admin_user):
    client.force_login(admin_user, backend="django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def upload(admin_client):
    """Imports a file through the admin, and returns the problems that the page lists."""

    def post(table, data):
        file = SimpleUploadedFile("words.csv", data.encode() if isinstance(data, str) else data)
        response = admin_client.post(reverse(f"admin:vocab_{table}_import"), {"import_file": file})
        return [] if response.status_code == 302 else response.context["problems"]

    return post
