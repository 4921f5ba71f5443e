import pytest
from mkdocs.exceptions import Abort

WOUND = "question: mythender.wound\ninputs: {thunder: 4, wound_number: 4}"


def fence(body, name="mythcore"):
    return f"```{name}\n{body}\n```\n\n"


def test_a_widget_is_prerendered_with_its_result_and_its_odds(build_page):
    html = build_page(fence(f"{WOUND}\nfaces: [2, 3, 4, 6]"), "mythcore-widgets")

    assert 'data-widget="mythender.wound" data-state="static"' in html
    assert "2 Thunder dice kept, 2 lost." in html
    assert "This Wound kills 6.3% of the time" in html
    assert 'name="faces" value=""' in html


def test_a_widget_with_no_faces_still_shows_a_roll(build_page):
    assert 'data-kind="verdict"' in build_page(fence(WOUND), "mythcore-widgets")


def test_later_widgets_on_a_page_get_their_own_part_of_the_link(build_page):
    html = build_page(fence(WOUND) * 2 + fence(f"{WOUND}\nid: thor"), "mythcore-widgets")

    for prefix in ("", "2.", "thor."):
        assert html.count(f'data-link-prefix="{prefix}"') == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("question: mythender.wond", "no question called"),
        ("question: mythender.wound", "Thunder is empty"),
        ("question: mythender.wound\ninputs: {thundr: 4}", "no input 'thundr'"),
        ("question: mythender.wound\ninputs: 4", "must be a mapping"),
        (f"{WOUND}\nfaces: [1, 2]", "Too few faces"),
        (f"{WOUND}\ncolour: red", "no key called 'colour'"),
        (f"{WOUND}\nid: A B", "unique in the page"),
        ("question: dice", "notation is empty"),
        ("question: storyfight.bid\ninputs: {value: 9, bid: [11]}", "Overbid"),
        ("just words", "YAML mapping"),
        ("question: [", "Bad `mythcore` fence"),
    ],
)
def test_a_bad_fence_fails_the_build_with_its_cause(build_page, caplog, body, cause):
    with pytest.raises(Abort):
        build_page(fence(body), "mythcore-widgets")
    assert cause in caplog.text
    assert "index.md" in caplog.text


def test_a_worked_case_takes_its_numbers_from_the_engine(build_page):
    body = f"story: She holds {{thunder}} dice.\n{WOUND}\nfaces: 1 1 1 6"
    html = build_page(fence(body, "mythcore-case"), "mythcore-widgets")

    assert "She holds 4 dice." in html
    assert "1 Thunder die kept, 3 lost." in html


def test_a_table_takes_its_rows_from_the_engine(build_page):
    html = build_page(fence("name: Strike numbers", "mythcore-table"), "mythcore-tables")
    assert '<th scope="row">3 lower </th><td>6 </td><td>6, then 4 </td><td>1/12 </td>' in html


def test_an_embedding_sites_rules_url_must_be_a_whole_address(build_page, caplog):
    with pytest.raises(Abort):
        build_page("# Club", "{mythcore: {rules_url: example.org}}")
    assert "whole address" in caplog.text
