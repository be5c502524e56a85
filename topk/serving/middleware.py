"""What every request passes before Django's own middleware."""

from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest

from topk.serving.health import healthz

Handler = Callable[[HttpRequest], HttpResponse]

# Pictures come from the pages that lists were read from; nothing else comes from elsewhere, and nothing is inline.
FRAMED_POLICY = "default-src 'self'; img-src * data:; object-src 'none'; base-uri 'none'; form-action 'self'"
CONTENT_SECURITY_POLICY = f"{FRAMED_POLICY}; frame-ancestors 'none'"


def health_probe(get_response: Handler) -> Handler:
    """Answers /healthz.

    Load balancers probe by address over plain HTTP, so this precedes the host check and the HTTPS redirect.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        return healthz(request) if request.path_info == "/healthz" else get_response(request)

    return middleware


def known_host(get_response: Handler) -> Handler:
    """Names the setting, where Django would say only "Bad Request"."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            message = "This site is not served under that name. Its operator can add the name to TOPK_ALLOWED_HOSTS.\n"
            return HttpResponseBadRequest(message, content_type="text/plain; charset=utf-8")
        return get_response(request)

    return middleware


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        return response

    return middleware
