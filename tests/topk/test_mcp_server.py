"""`topk mcp` as a process, driven by the SDK's own client."""

import json

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from benchmarks.replay import TOPK, environment
from tests.support.invented_web import rivers_page
from tests.support.manual import examples
from tests.support.servers import server  # noqa: F401
from topk.mcp_server import QUOTED, UNCOUNTED_ROWS


@pytest.fixture(scope="module")
def session():
    """Calls one of the client's methods by name, and waits for its result. The configuration is the manual's."""
    [configuration] = examples("docs/mcp.md", "json")
    entry = json.loads(configuration)["mcpServers"]["topk"]
    with environment(TOPK_SEARCH="samples") as env, start_blocking_portal() as portal:
        process = StdioServerParameters(command=TOPK[0], args=TOPK[1:] + entry["args"], env=env | entry["env"])
        with portal.wrap_async_context_manager(Client(process)) as client:
            yield lambda method, *args, **options: portal.call(lambda: getattr(client, method)(*args, **options))


def test_the_tools_are_typed_and_explain_a_refusal(session):
    tools = {tool.name: tool for tool in session("list_tools").tools}
    assert {name: tool.input_schema["required"] for name, tool in tools.items()} == {
        "ask": ["question"],
        "extract": ["url"],
    }
    for tool in tools.values():
        assert {"items", "source", "refusal"} <= tool.output_schema["properties"].keys()
        assert "`refusal`" in tool.description
        assert tool.annotations.read_only_hint


def test_ask_gives_brief_cited_rows_and_reports_progress(session):
    steps = []

    async def note(progress, total, message):
        steps.append(progress)

    result = session("call_tool", "ask", {"question": "top 3 tallest buildings"}, progress_callback=note)
    found = result.structured_content
    assert (len(found["items"]), found["items"][0]["name"], found["notice"]) == (3, "Burj Khalifa", QUOTED)
    assert found["source"]["url"] and found["from_samples"]
    assert len(result.content[0].text) < 4000
    assert len(steps) > 1 and steps == sorted(set(steps))


def test_a_refusal_is_a_result_and_a_bad_question_an_error(session):
    refused = session("call_tool", "ask", {"question": "top 3 unicorn breeders"})
    assert not refused.is_error and refused.structured_content["refusal"]["text"]
    failed = session("call_tool", "ask", {"question": ""})
    assert failed.is_error and "invalid_input" in failed.content[0].text


def test_extract_cuts_a_long_list_and_says_so(session, server):  # noqa: F811
    rivers = [(f"{first}{last} River", 0, "Norland") for first in "BCDFGHKL" for last in ("ale", "orn", "ewy", "ist")]
    rivers = [(name, 900 - place, country) for place, (name, _, country) in enumerate(rivers)]
    address = server.reply("/rivers", rivers_page("Longest Rivers", rivers))
    found = session("call_tool", "extract", {"url": address}).structured_content
    assert (len(found["items"]), found["total_rows"], found["source"]["url"]) == (UNCOUNTED_ROWS, 32, address)
    assert len(session("call_tool", "extract", {"url": address, "rows": 30}).structured_content["items"]) == 30

    fact = session("call_tool", "ask", {"question": f"{address} 30th longest river"}).structured_content
    assert [row["rank"] for row in fact["items"][-2:]] == [UNCOUNTED_ROWS, fact["direct"]["rank"]]


def test_no_tool_reads_a_local_file(session, tmp_path):
    (path := tmp_path / "rivers.html").write_text(rivers_page())
    for location in (str(path), path.as_uri()):
        assert session("call_tool", "extract", {"url": location}).is_error
        assert "Aldwater" not in session("call_tool", "ask", {"question": location}).content[0].text
