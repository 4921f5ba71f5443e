import re
from html import unescape

import pytest
from mkdocs.exceptions import Abort

from mythcore.web import widgets
from mythcore.web.messages import WidgetRequest

MOVE = "question: dice\ninputs:\n  notation: 2d6 + {edge}\n  bands: {Miss: 2-6, Hit: 7-12}"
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
        (MOVE, "uses {edge}, which its fields lack"),
        (f"{MOVE}\nfields: {{edge: {{to: 3}}}}", "needs from and to"),
        (f"{MOVE}\nfields: {{edge: {{from: 0, to: 3}}}}", "With edge at 3: No band takes"),
        (f"{WOUND}\nfields: {{}}", "Only dice takes fields"),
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
    assert '<th scope="row">3 lower</th><td>6</td><td>6, then 4</td><td>1/12</td>' in html


@pytest.mark.parametrize(
    "link",
    [
        {"title": "Who: me? #1", "notation": "2d6 + {edge}", "bands": "No: 6-\n'Yes': 7+"},
        {"notation": "{pool}d6>=5 # hits", "bands": "Under: <{par}\nOver: {par}+", "pool": "3"},
        {"notation": "d6", "bands": "1 Rain\n2-5 Sun\n6 Rain"},
    ],
)
def test_a_fence_copied_from_the_dice_page_builds_the_same_roll(build_page, link):
    request = WidgetRequest("dice", {}, link, "open", definition={"keeps": "roller"})
    page = widgets.respond(request).html
    copied = unescape(re.search('data-copies="(.*?)"', page, re.DOTALL)[1])
    html = build_page(copied, "mythcore-widgets")

    tables = re.findall('<table class="mc-table mc-bands">.*?</table>', page)
    assert tables
    assert all(
        re.sub("<.*?>", "", table) in re.sub("<.*?>", "", html).replace(", rolled", "")
        for table in tables
    )
    assert 'name="notation"' not in html


def test_any_widget_takes_a_title(build_page):
    html = build_page(fence(f"{WOUND}\ntitle: Ouch <b>"), "mythcore-widgets")
    assert '<p class="mc-title">Ouch &lt;b&gt;</p>' in html
