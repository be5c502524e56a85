import pytest

from topk.questions import MAX_QUERY_LENGTH, Question, QuestionError


def test_spacing_and_control_characters_make_no_other_question():
    assert Question("  top 10\tlakes\x00 ").key == Question("top 10 lakes").key
    assert Question("top 10 lakes", strict=True).key != Question("top 10 lakes").key


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("site:example.org", "empty"),
        ("x" * (MAX_QUERY_LENGTH + 1), "too long"),
        ("top 5000 lakes", "limit is 1,000"),
        ("top 1,000,000 lakes", "limit is 1,000"),
    ],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(QuestionError, match=cause):
        Question(text)


def test_a_year_after_top_is_no_count():
    assert Question("top 2019 films").words == "top 2019 films"


def test_site_operators():
    question = Question("top lakes SITE:https://www.Example.org/ -site:ads.example.org")

    assert question.words == "top lakes"
    assert not question.excludes("https://maps.example.org/lakes")
    assert question.excludes("https://ads.example.org/lakes")
    assert question.excludes("https://notexample.org/lakes")
