"""What a request asks: a query, a pasted address or an upload, and which part of the answer to show."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.conf import settings
from django.http import HttpRequest, QueryDict

from extraction.archives.reading import Capture
from topk.answers.answer import Answer, Progress
from topk.answers.asking import answer_from_page
from topk.deadline import Deadline
from topk.fetching.urls import address_and_question
from topk.judging import Judgement
from topk.library.lookup import saved_page
from topk.public.options import REPEATED, Selection
from topk.questions import Question
from topk.reading.addresses import fetch_permitted
from topk.serving.admission import admitted, admitted_answer
from topk.web.own_pages import kept_upload, read_pasted

_ON = {"1", "on", "true", "yes"}


@dataclass(frozen=True, slots=True)
class Inquiry:
    text: str = ""
    strict: bool = False
    refresh: bool = False
    upload: str = ""
    selection: Selection = field(default_factory=Selection)
    view: str = ""  # "chart", "original" or "locator"

    @classmethod
    def of(cls, params: QueryDict) -> "Inquiry":
        given = {name: values for name in Selection.model_fields if (values := [*filter(None, params.getlist(name))])}
        selected = {name: values if name in REPEATED else values[-1] for name, values in given.items()}
        return cls(
            text=params.get("q", "").strip(),
            strict=params.get("strict", "").lower() in _ON,
            refresh=params.get("refresh", "").lower() in _ON,
            upload=params.get("upload", ""),
            selection=Selection.checked(**selected),
            view=params.get("view", ""),
        )

    @property
    def is_search(self) -> bool:
        return not self.upload and not address_and_question(self.text)[0]

    @property
    def address(self) -> str:
        """The pasted address that the question is about, if any."""
        return "" if self.upload else address_and_question(self.text)[0] or ""

    @property
    def question(self) -> str:
        return address_and_question(self.text)[1] if self.address else self.text

    @property
    def operators(self) -> str:
        """The `site:` words of a search."""
        words = Question(self.text).words.split() if self.is_search else self.text.split()
        return " ".join(word for word in self.text.split() if word not in words)

    def asking(self, words: str, operators: str | None = None) -> str:
        """Returns `q` for other words about the same page, or on the same sites."""
        return " ".join(filter(None, (self.address, words, self.operators if operators is None else operators)))

    def steps(self, request: HttpRequest) -> Iterator[Progress | Answer]:
        """The answer comes last. A refusal is raised by this call, before anything is sent."""
        if self.upload:
            return iter([answer_from_page(kept_upload(self.upload)[0], self.text)])
        url, about = address_and_question(self.text)
        if url:
            return iter([answer_from_page(read_pasted(request, url, self.refresh), about)])
        return admitted_answer(request, Question(self.text, strict=self.strict, refresh=self.refresh))

    def answer(self, request: HttpRequest) -> Answer:
        return final_answer(self.steps(request))

    @contextmanager
    def source(self, request: HttpRequest, judged: Judgement) -> Iterator[Capture]:
        """The bytes of a list's page. What is done with them counts as a search."""
        url = judged.page.url
        with admitted(request):
            if self.upload:
                yield kept_upload(self.upload)[1]
            elif judged.stored_at and (harvested := saved_page(url, judged.stored_at)):
                yield harvested
            else:
                yield fetch_permitted(url, Deadline(settings.TOPK.deadline))


def final_answer(steps: Iterable[Progress | Answer]) -> Answer:
    [answer] = [step for step in steps if isinstance(step, Answer)]
    return answer
