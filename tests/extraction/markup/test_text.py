from extraction.markup.document import read_document
from extraction.markup.text import shorten, visible_text


def test_blocks_part_words_and_inline_tags_do_not():
    root = read_document("<div>Ot<b>ter</b>\u00adglass<br>Falls<p>of\u00a0 old</p></div>after".encode())
    assert visible_text(root.find(".//div")) == "Otterglass Falls of old"


def test_shorten_ends_at_a_sentence_or_marks_the_cut():
    assert shorten("Short.", 20) == "Short."
    assert shorten("The river drops. Then it runs on for miles.", 24) == "The river drops."
    assert shorten("The river drops and runs on for miles.", 20) == "The river drops…"
