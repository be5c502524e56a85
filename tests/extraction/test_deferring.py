import dataclasses
import pickle

from extraction import extract
from extraction.archives.stored_form import pack_page, unpack_page
from extraction.deferring import MOST_UNFINISHED, Deferring
from tests.support.pages import each, page

LAKES = f"<table><tr><th>Lake<th>Area</tr>{each('<tr><td>Lake {n}a<td>{n}0</tr>')}</table>"
BODY = page(each("<h2>{n}. {name}</h2>{prose}") + LAKES)


@dataclasses.dataclass(frozen=True, slots=True)
class Box(Deferring):
    content: object = None


def test_a_field_is_made_once_and_only_when_read():
    made, box = [], Box()
    box.defer(content=lambda: made.append("made") or 7)
    assert made == []
    assert (box.content, box.content, made) == (7, 7, ["made"])


def test_values_that_are_kept_do_not_stay_unfinished():
    made, boxes = [], [Box() for _ in range(10)]
    for number, box in enumerate(boxes):
        box.defer(content=lambda number=number: made.append(number))
    assert made == list(range(10 - MOST_UNFINISHED))


def test_a_page_is_whole_however_it_is_copied():
    whole = extract(BODY, seconds=60)
    assert whole.others and whole.keywords and 0 < whole.list_chance < 1
    assert pickle.loads(pickle.dumps(extract(BODY))) == whole
    assert unpack_page(pack_page(extract(BODY))) == whole
    assert dataclasses.asdict(extract(BODY)) == dataclasses.asdict(whole)
