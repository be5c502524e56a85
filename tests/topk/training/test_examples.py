from tests.support.rankings import judge, page, table
from topk.judging.models import shipped_models
from topk.training.corpus import Labelled
from topk.training.examples import match_examples, order_examples
from topk.training.trends import TRENDS

TEAMS = page("List of teams", table("Team | Home wins | Away wins\nAsk | 9 | 1\nBor | 2 | 8\nCol | 5 | 4"))
QUESTION = Labelled("which team has the most away wins", {"teams": "Bor"})


def test_an_order_is_right_if_it_puts_the_answer_first():
    examples = list(order_examples(QUESTION, judge(QUESTION.text).plan, "teams", TEAMS))

    assert [example.is_right for example in examples] == [False, True]


def test_the_shipped_weights_and_the_trends_name_the_features_that_the_code_makes():
    plan, models = judge(QUESTION.text).plan, shipped_models()
    order = next(order_examples(QUESTION, plan, "teams", TEAMS)).features
    match = next(match_examples(QUESTION, plan, "teams", TEAMS, models)).features

    assert (set(models.order.forest.features), set(models.match.forest.features)) == (set(order), set(match))
    assert set(TRENDS) <= {*order, *match}
