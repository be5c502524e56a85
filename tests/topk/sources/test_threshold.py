from hypothesis import given
from hypothesis import strategies as st

from topk.sources.threshold import top_sums

# Eighths add up exactly and tie often.
ballots = st.dictionaries(st.integers(0, 25), st.integers(0, 16).map(lambda eighths: eighths / 8), max_size=20).map(
    lambda scores: dict(sorted(scores.items(), key=lambda entry: -entry[1]))
)


@given(st.lists(ballots, max_size=5), st.integers(0, 12))
def test_equals_a_full_sort(lists, k):
    sums = {identity: sum(scores.get(identity, 0.0) for scores in lists) for scores in lists for identity in scores}

    assert top_sums(lists, k) == sorted(sums.items(), key=lambda entry: (-entry[1], entry[0]))[:k]


def test_stops_reading_once_nothing_unseen_can_win():
    looked_up = set()

    class Watched(dict):
        def get(self, identity, default):
            looked_up.add(identity)
            return super().get(identity, default)

    scores = {identity: 1 / (identity + 1) for identity in range(1000)}

    assert [identity for identity, _ in top_sums([Watched(scores), Watched(scores)], 3)] == [0, 1, 2]
    assert len(looked_up) == 4
