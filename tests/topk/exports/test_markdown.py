from extraction.records import Item
from tests.support.public_answers import NO_RESULT, answer_of
from topk.exports import render


def test_a_page_s_text_stays_text():
    items = [
        Item(1, "A | <b>*B*</b>", url="https://atlas.example/a_(b)", description="Two\nlines"),
        Item(2, "[C](x)", url="javascript:alert(1)"),
    ]
    assert render(answer_of(items), "md").decode().splitlines() == [
        "# longest rivers",
        "",
        "| Rank | Name | Description |",
        "| ---: | --- | --- |",
        r"| 1 | [A \| \<b\>\*B\*\</b\>](https://atlas.example/a_%28b%29) | Two lines |",
        r"| 2 | \[C\](x) |  |",
        "",
        "List: Rivers by length",
        "",
        r"Source: [Rivers \| Atlas](https://atlas.example/rivers)",
    ]


def test_no_result_gives_its_reason():
    assert render(NO_RESULT, "md").decode() == "# best moons\n\nNo result. No page is about moons.\n"
