"""Turns an answer into the public one, which the API, the Python call, the exports and the commands all present."""

from topk.answers.answer import Answer
from topk.answers.selecting import key_of
from topk.answers.shapes import AnswerShape
from topk.answers.typed_columns import typed_column
from topk.public import shapes
from topk.public.options import Detail
from topk.web.table import column_labels

REFUSED_ROWS = 3  # enough to recognise a list by


def publish(answer: Answer, detail: Detail = "full") -> shapes.Answer:
    """Returns the answer as programs get it. A brief one leaves out the lists and links that were only weighed."""
    fields = AnswerShape.of(answer).model_dump()
    for weighed, original in zip(fields["lists"], answer.lists, strict=True):
        weighed["key"] = key_of(original)
        weighed["total_rows"] = len(weighed["items"])
        if weighed["rejection"]:
            del weighed["items"][REFUSED_ROWS:]
    if detail == "brief":
        fields |= {"lists": [], "links": [], "consensus": fields["consensus"][: len(answer.items)]}
    if winner := answer.winner:
        fields["columns"] = [typed_column(name, answer.items) for name in column_labels(answer.items, winner.measure)]
        fields |= {"list_title": winner.extracted.title, "total_rows": len(winner.items)}
        if winner.rejection:
            fields["warnings"] = [*fields["warnings"], {"code": "not_chosen", "text": winner.rejection}]
    return shapes.Answer.model_validate(fields | {"question": answer.text, "answered_at": answer.answered_at})
