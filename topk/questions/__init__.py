"""What someone typed, read once into a plan."""

from topk.questions.conditions import conditions_in
from topk.questions.orders import is_praise
from topk.questions.plan import Category, Condition, Order, Period, Phrase, Place, Plan, Shape, Threshold, Window
from topk.questions.planning import read_plan
from topk.questions.question import MAX_K, MAX_QUERY_LENGTH, Question, QuestionError, check_length
from topk.questions.spelling import corrected

__all__ = [
    "MAX_K",
    "MAX_QUERY_LENGTH",
    "Category",
    "Condition",
    "Order",
    "Period",
    "Phrase",
    "Place",
    "Plan",
    "Question",
    "QuestionError",
    "Shape",
    "Threshold",
    "Window",
    "check_length",
    "conditions_in",
    "corrected",
    "is_praise",
    "read_plan",
]
