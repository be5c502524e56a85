import datetime
from dataclasses import replace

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
        "best crm software", page(TITLE, lists[0], site="a.example"), page(TITLE, lists[1], site="blog.a.example")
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


def ranks(answer):
    return {row.name: [cited.rank for cited in row.sources] for row in answer.consensus.rows}


def test_lists_that_share_no_row_make_no_consensus():
    answer = ask("best crm software", page(TITLE), page(TITLE, picks("Fir", "Gum", "Ivy"), site="b.example"))

    assert answer.consensus.rows == ()
    assert answer.agreement == ()


def test_a_shared_pick_comes_before_any_that_one_source_has_alone():
    filler = [f"Model {number}" for number in range(50)]
    answer = ask(
        "best crm software",
        page(TITLE, picks(*filler[:25], "Alder"), site="a.example"),
        page(TITLE, picks(*filler[25:], "Alder"), site="b.example"),
    )

    assert answer.consensus.rows[0].name == "Alder"


def test_a_publishers_own_entry_and_a_sponsored_one_get_no_vote():
    paid = picks("Birch", "Alder", "Zentavo")
    paid = replace(paid, items=(replace(paid.items[0], sponsored=True), *paid.items[1:]))
    answer = ask(
        "best crm software",
        page(TITLE, paid, site="review.example"),
        page(TITLE, picks("Zentavo", "Birch", "Alder"), site="zentavo.com"),
    )

    assert ranks(answer) == {"Alder": [2, 3], "Zentavo": [3], "Birch": [2]}


def test_a_page_of_new_films_is_no_voter_for_the_best_of_all_time():
    answer = ask(
        "best movies of all time",
        page("The Best Movies of All Time", picks("Ava", "Brae", "Cam"), site="a.example"),
        page("Best New Movies on Streaming", picks("Dee", "Ava", "Eld"), site="b.example"),
    )

    assert answer.winner.page.url == "https://a.example/list"
    assert answer.consensus.rows == ()


def test_after_a_filter_a_vote_has_the_pages_rank_and_its_place():
    chart = table("Film | Year\nAva | 1994\nBrae | 2018\nCam | 2001\nDee | 2018\nEld | 1972\nFen | 2018", numbered=True)
    answer = ask(
        "top 3 movies of 2018",
        page("The Best Movies of 2018", picks("Dee", "Gus", "Brae"), site="a.example"),
        page("Top 6 Movies", chart, site="b.example"),
    )

    dee = next(row for row in answer.consensus.rows if row.name == "Dee")
    assert {(cited.url, cited.rank, cited.place) for cited in dee.sources} == {
        ("https://a.example/list", 1, 1),
        ("https://b.example/list", 4, 2),
    }


def test_old_rankings_never_outvote_a_new_one():
    def census(site, year, rows):
        return page("Most populous countries", table(f"Country | Population ({year})\n{rows}\nCam | 70"), site=site)

    old = [census(f"old{n}.example", 2015 + n, f"Ava | 90{n}\nBrae | 80{n}") for n in range(3)]
    new = census("new.example", datetime.date.today().year, "Brae | 990\nAva | 950")
    answer = ask("most populous countries", *old, new)

    assert next(iter(ranks(answer).items())) == ("Brae", [1, 2, 2, 2])
    assert [voter.is_outdated for voter in answer.consensus.voters] == [False, True, True, True]


def test_one_thing_is_one_row_and_two_things_are_two():
    title = "Best Places for Online Meetings"
    answer = ask(
        "best places for online meetings",
        page(title, picks("Cisco Webex Meet", "Washington", "Alder"), site="a.example"),
        page(title, picks("Mount Washington", "Cisco Webex", "Birch"), site="b.example"),
        page(title, picks("Cedar", "Elm", "Webex"), site="c.example"),
    )

    assert ranks(answer) == {"Cisco Webex Meet": [1, 2, 3], "Mount Washington": [1], "Cedar": [1]}


def test_initials_that_end_several_names_say_their_kind():
    answer = ask(
        "best hubspot alternatives",
        page("Best HubSpot Alternatives", picks("Alder CRM", "Birch CRM", "Cedar CRM"), site="a.example"),
        page("Best HubSpot Alternatives", picks("Elm", "Alder", "Fir"), site="b.example"),
    )

    assert ranks(answer)["Alder CRM"] == [1, 2]
