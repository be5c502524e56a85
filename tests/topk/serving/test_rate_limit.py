import pytest
from django.utils import timezone

from topk.serving.models import Allowance
from topk.serving.rate_limit import charge
from topk.serving.refusal import Refused


def test_a_client_past_the_limit_is_told_when_to_return(db, configure):
    configure(rate_limit=2)
    charge("a"), charge("a")
    with pytest.raises(Refused, match="2 a minute") as refusal:
        charge("a")
    assert refusal.value.status == 429
    assert 50 < refusal.value.retry_after <= 60
    charge("b")


def test_a_new_minute_starts_afresh_and_forgets_past_clients(db, configure):
    configure(rate_limit=1)
    charge("a"), charge("b")
    Allowance.objects.update(ends_at=timezone.now())
    charge("a")
    assert list(Allowance.objects.values_list("client", "used")) == [("a", 1)]


def test_zero_switches_it_off(db, configure):
    configure(rate_limit=0)
    charge("a")
    assert not Allowance.objects.exists()


def test_simultaneous_requests_get_exactly_the_limit(configure, in_thread):
    configure(rate_limit=7)
    outcomes = [attempt.exception() for attempt in [in_thread(charge, "a") for _ in range(24)]]
    assert outcomes.count(None) == 7
    assert all(isinstance(outcome, Refused) for outcome in outcomes if outcome)
