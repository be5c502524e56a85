import pytest

from extraction.titles.defaults import default_vocabulary
from extraction.titles.parser import parse_query
from topk.questions import Question
from topk.web.chips import chips_of, query_text


@pytest.mark.parametrize(
    ("asked", "edits", "expected"),
    [
        ("Top Ten tallest buildings", {"k": "5"}, "top 5 tallest buildings"),
        ("top 10 tallest buildings", {"k": ""}, "tallest buildings"),
        ("top 10 tallest buildings in the world", {"location": "Canada"}, "top 10 tallest buildings in Canada"),
        ("top 10 tallest buildings in Canada", {"location": "world"}, "top 10 tallest buildings in the world"),
        ("top 10 tallest buildings in Canada", {"location": ""}, "top 10 tallest buildings"),
        ("top 5 films of 2017", {"concept": "albums"}, "top 5 albums of 2017"),
        ("top 5 films of 2017", {"time": "1990s", "criterion": "worst"}, "top 5 worst films in the 1990s"),
        ("best films", {"time": "all time"}, "best films of all time"),
        ("5 largest American banks", {"k": "3"}, "top 3 largest American banks"),
        ("5 largest American banks", {"concept": "airlines"}, "top 5 largest American airlines"),
        ("5 players with the most goals", {"k": "3"}, "top 3 players with the most goals"),
        ("best things to do near Paris", {"k": "3"}, "top 3 best things to do near Paris"),
        ("best things to do in Paris", {"location": "Rome"}, "best things to do in Rome"),
        ("best laptops under $500 -site:a.example", {"k": "3"}, "top 3 best laptops under $500 -site:a.example"),
    ],
)
def test_an_edit_changes_one_part_and_keeps_the_rest(asked, edits, expected):
    chips = chips_of(asked, parse_query(Question(asked).words, default_vocabulary()))
    assert query_text({chip.name: chip.value for chip in chips} | edits, asked) == expected
