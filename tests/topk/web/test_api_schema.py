"""schemathesis sends what the OpenAPI schema allows, and what it forbids, to the site in this process."""

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.servers import network, server  # noqa: F401

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


@pytest.fixture
def openapi(transactional_db, configure, network, server):  # noqa: F811
    network.destination = lambda address: server.server_address  # wherever an invented address points
    configure(rate_limit=0, fetch_from="loopback")
    return schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_no_reply_is_a_fault_or_outside_the_schema(openapi, mode):
    statuses = set()

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(st.data())
    def check(operation, data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        statuses.add(case.call_and_validate(checks=CHECKS).status_code)

    for operation in openapi.get_all_operations():
        check(operation.ok())
    assert (200 if mode is schemathesis.GenerationMode.POSITIVE else 400) in statuses
