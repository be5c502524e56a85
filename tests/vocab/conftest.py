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
    """Previews and imports a file through the admin, and returns the problems that the page lists."""

    def post(table, data):
        file = SimpleUploadedFile("words.csv", data.encode() if isinstance(data, str) else data)
        page = reverse(f"admin:vocab_{table}_import")
        response = admin_client.post(page, {"import_file": file})
        if response.context and "previewed" in response.context:
            response = admin_client.post(page, {"previewed": response.context["previewed"]})
        return [] if response.status_code == 302 else response.context["problems"]

    return post
