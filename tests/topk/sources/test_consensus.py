from tests.support.rankings import ask, page, picks, table

TITLE = "Best CRM Software"


def test_agreement_beats_one_first_place():
    answer = ask(
        "top 3 crm software",
        page(TITLE, picks("Solo", "HubSpot", "Zoho"), site="a.example"),
        page(TITLE, picks("HubSpot CRM", "Zoho", "Monday"), site="b.example"),
    )

    assert [row.name.split()[0] for row in answer.consensus.rows] == ["HubSpot", "Zoho", "Solo"]
    assert {(vote.url, vote.rank, vote.name) for vote in answer.consensus.rows[0].sources} == {
        ("https://a.example/list", 2, "HubSpot"),
        ("https://b.example/list", 1, "HubSpot CRM"),
    }
    assert answer.agreement == (1, 2, 2)


def test_one_site_votes_once():
    lists = (picks("Alder", "Birch", "Cedar"), picks("Cedar", "Elm", "Fir"))
    answer = ask(
        "best crm software", page(TITLE, lists[0], site="a.example"), page(TITLE, lists[1], site="www.a.example")
    )

    assert answer.consensus.rows == ()


def test_a_copied_list_votes_once():
    answer = ask("best crm software", page(TITLE, site="a.example"), page(TITLE, site="b.example"))

    assert answer.consensus.rows == ()


def test_each_source_keeps_its_own_value():
    answer = ask(
        "longest rivers",
        page("Longest rivers", table("River | Length\nAva | 900 km\nBrae | 800 km\nCam | 70 km"), site="a.example"),
        page("Longest rivers", table("River | Length\nAva | 950 km\nBrae | 810 km\nCam | 70 km"), site="b.example"),
    )

    assert [vote.value for vote in answer.consensus.rows[0].sources] == ["900 km", "950 km"]


def test_a_source_too_old_to_list_a_new_record_does_not_bury_it():
    lengths = {"New": 990, "Ava": 900, "Brae": 800, "Cam": 700, "Dee": 600}

    def source(site, extra, skip=0):
        rows = "".join(f"\n{name} | {km + extra} km" for name, km in list(lengths.items())[skip:])
        return page("Longest bridges", table("Bridge | Length" + rows), site=site)

    answer = ask("longest bridges", source("a.example", 0), source("b.example", 1), source("old.example", 2, skip=1))

    assert [row.name for row in answer.consensus.rows] == list(lengths)


def test_a_refused_list_has_no_vote():
    worst = page("Worst CRM Software", picks("Elm", "Fir", "Alder"), site="b.example")

    assert ask("best crm software", page(TITLE), worst).consensus.rows == ()
