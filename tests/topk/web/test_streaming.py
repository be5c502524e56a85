from bs4 import BeautifulSoup

from topk.answers.answer import Progress

BROWSER = {"Accept": "text/html,*/*;q=0.8"}


def test_a_browser_gets_the_frame_then_steps_then_the_answer(web, client):
    response = client.get("/", {"q": "top 3 longest rivers"}, headers=BROWSER)
    frame, *steps, end = (piece.decode() for piece in response.streaming_content)
    assert 'name="q"' in frame
    assert "Aldwater" not in frame
    assert any("<template>" in step and "Aldwater" in step for step in steps)
    assert BeautifulSoup(end, "lxml").select_one(".answer [data-name]").text == "Aldwater"
    assert end.strip().endswith("</html>")


def test_a_cached_answer_comes_in_one_piece(web, client):
    client.get("/", {"q": "top 3 longest rivers"})
    assert "Aldwater" in client.get("/", {"q": "top 3 longest rivers"}, headers=BROWSER).text


def test_a_fault_part_way_ends_the_page_with_a_message(db, client, monkeypatch, caplog):
    def failing(question):
        yield Progress("Searching")
        raise RuntimeError("a detail for the log")

    monkeypatch.setattr("topk.answers.asking.fresh_answer", failing)
    html = client.get("/", {"q": "longest rivers"}, headers=BROWSER).getvalue().decode()
    assert BeautifulSoup(html, "lxml").select_one(".answer h1").text == "Something went wrong"
    assert "a detail for the log" not in html
    assert "a detail for the log" in caplog.text


def test_a_visitor_who_leaves_ends_the_search(db, client, monkeypatch):
    ended = []

    def endless(question):
        try:
            while True:
                yield Progress("Searching")
        finally:
            ended.append(question.text)

    monkeypatch.setattr("topk.answers.asking.fresh_answer", endless)
    response = client.get("/", {"q": "longest rivers"}, headers=BROWSER)
    next(response.streaming_content)
    response.close()
    assert ended == ["longest rivers"]


def test_the_original_form_of_a_fresh_answer_does_not_wait_for_its_own_search(web, client, configure):
    configure(max_searches=1)
    html = client.get("/", {"q": "best kettles", "view": "original"}, headers=BROWSER).getvalue()
    assert "The lid comes off" in BeautifulSoup(html, "lxml").select_one(".original").text
