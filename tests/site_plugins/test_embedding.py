"""The plugin in sites as people have them."""

import json
import re
import subprocess
import sys
import textwrap
from itertools import permutations
from urllib.parse import urljoin

import pytest
from markdown import Markdown
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort, PluginError
from zensical.config import parse_config
from zensical.markdown.render import render

from site_plugins import embedded_files
from site_plugins.embedded_files import EmbeddedFiles
from site_plugins.fences import Fence
from site_plugins.offline import read_hashes
from site_plugins.own_rules import OwnRules
from site_plugins.zensical import MythcoreExtension
from tests.example_site import games_shipped
from tests.sdk.conftest import EXAMPLES

BODY = "question: dice\ninputs: {notation: 2d6}"
DICE = f"```mythcore\n{BODY}\n```\n\n"
STRIKE = "```mythcore\ngame: titan\n```\n\n"
WOUND = "```mythcore\nquestion: mythender.wound\ninputs: {thunder: 4, wound_number: 4}\n```\n"
INDENTED = textwrap.indent(DICE, "    ")
FENCE_EXTENSIONS = (
    *("extra", "markdown.extensions.extra", "pymdownx.extra"),
    *("fenced_code", "markdown.extensions.fenced_code:FencedCodeExtension"),
    *("pymdownx.superfences", "pymdownx.superfences:SuperFencesCodeExtension"),
)


def convert(text, *others, **settings):
    fence = Fence("mythcore", ("question", "inputs"), lambda _options: "<div>WIDGET</div>")
    return Markdown(extensions=[fence, *others], extension_configs=settings).convert(text)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def built(folder, settings, pages):
    write(folder, {"mkdocs.yml": f"site_name: Test\n{textwrap.dedent(settings)}"})
    write(folder / "docs", pages)
    build(load_config(str(folder / "mkdocs.yml"), strict=True))
    return folder / "site"


def widget_ids(site, page):
    """Give the id of each widget in a page, having checked that the page can load them."""
    html = (site / page).read_text("utf-8")
    asked = {urljoin(page, url) for url in re.findall(r'"([^"]*mythcore/assets/[^"]*)"', html)}
    assert asked == {"mythcore/assets/css/widgets.css", "mythcore/assets/js/start.js"}
    assert all((site / address).is_file() for address in (*asked, "mythcore/assets/engine.json"))
    return re.findall(r'<mythcore-(?:widget|game) id="([^"]*)"', html)


def test_a_fence_is_drawn_with_any_order_and_spelling_of_the_extensions_for_fences():
    for others in ((), *permutations(FENCE_EXTENSIONS, 1), *permutations(FENCE_EXTENSIONS, 2)):
        html = convert(f"{DICE}```text\nplain\n```", *others)
        assert (html.count("WIDGET"), html.count("<code")) == (1, 1), others


@pytest.mark.parametrize(
    "opening", ["```Mythcore", "``` mythcore ", '```mythcore title="A"', "```{.mythcore}"]
)
def test_a_fence_is_drawn_however_it_opens(opening):
    assert convert(f"{opening}\n{BODY}\n```", "attr_list") == "<div>WIDGET</div>"


@pytest.mark.parametrize("preserve_tabs", [False, True])
def test_the_sites_own_fences_and_settings_are_kept(preserve_tabs):
    own = {"custom_fences": [{"name": "chart", "class": "chart"}], "preserve_tabs": preserve_tabs}
    others = "pymdownx.superfences", "extra"
    html = convert(f"{DICE}```chart\nA\n```", *others, **{"pymdownx.superfences": own})

    assert "WIDGET" in html
    assert '<pre class="chart">' in html


@pytest.mark.parametrize(
    "text",
    [
        f"````markdown\n{DICE}````",
        f"~~~\n{DICE}~~~",
        textwrap.indent(f"````markdown\n{DICE}````", "    "),
        "```mythcore``` is the fence's name.",
    ],
)
def test_an_example_of_a_fence_stays_code(text, caplog):
    html = convert(text)
    assert ("<code" in html, "WIDGET" in html, caplog.text) == (True, False, "")


@pytest.mark.parametrize(
    "text",
    [
        f"```mythcore\n{BODY}",
        f"  ```mythcore\n{BODY}\n  ```",
        f"- {DICE}",
        "```mythcore question: dice\n```",
    ],
)
def test_a_fence_that_markdown_cannot_read_fails_the_build(text):
    with pytest.raises(PluginError, match="Markdown cannot read it"):
        convert(text)


def test_a_fence_in_an_admonition_warns_if_the_site_has_no_admonitions(caplog):
    assert "WIDGET" in convert(f"!!! note\n\n{INDENTED}", "admonition")
    assert caplog.text == ""
    assert "WIDGET" not in convert(f"!!! note\n\n{INDENTED}", "pymdownx.highlight")
    assert "shows it as code" in caplog.text


def test_a_blog_with_tabs_snippets_and_macros_draws_every_fence(tmp_path):
    post = f"---\ndate: 2024-01-31\n---\n\n```mythcore\nid: attack\n{BODY}\n```\n\n<!-- more -->\n"
    write(tmp_path, {"roll.txt": DICE})
    site = built(
        tmp_path,
        f"""
        theme: material
        use_directory_urls: false
        plugins: [blog, mythcore, macros]
        extra: {{roll: 3d6}}
        markdown_extensions:
          - mythcore
          - admonition
          - pymdownx.snippets: {{base_path: [{json.dumps(str(tmp_path))}]}}
          - pymdownx.tabbed: {{alternate_style: true}}
          - pymdownx.superfences
          - extra
        """,
        {
            "index.md": f'!!! note\n\n{INDENTED}=== "Tab"\n\n{INDENTED}--8<-- "roll.txt"\n\n'
            + DICE.replace("2d6", "{{ roll }}"),
            "blog/index.md": f"# News\n\n{DICE}",
            "blog/posts/one.md": post,
            "blog/posts/two.md": post,
        },
    )

    assert widget_ids(site, "index.html") == ["widget", "widget-2", "widget-3", "widget-4"]
    assert 'value="3d6"' in (site / "index.html").read_text("utf-8")
    assert widget_ids(site, "blog/2024/01/31/one.html") == ["widget-attack"]
    assert widget_ids(site, "blog/archive/2024.html") == ["widget-attack", "widget-attack-2"]
    assert widget_ids(site, "blog/index.html") == ["widget", "widget-attack", "widget-attack-2"]
    assert games_shipped(site) == set()
    assert not (site / "sw.js").exists()


@pytest.mark.parametrize("order", [1, -1])
def test_each_language_has_its_widgets_and_all_are_saved_offline(tmp_path, order):
    languages = [{"locale": "en", "name": "E", "default": True}, {"locale": "de", "name": "D"}]
    plugins = [{"mythcore": {"offline": True}}, {"i18n": {"languages": languages}}][::order]
    pages = {"index.md": DICE, "duel.md": WOUND, "duel.de.md": STRIKE}
    site = built(tmp_path, f"theme: material\nplugins: {json.dumps(plugins)}", pages)

    for page in ("index.html", "de/index.html", "duel/index.html", "de/duel/index.html"):
        assert widget_ids(site, page) == ["widget"]
        assert page in read_hashes(site)
    assert games_shipped(site) == {"mythender", "titan"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [("{rules_url: example.org}", "whole address"), ("{offline: true}", "has its own")],
)
def test_an_option_that_cannot_work_fails_the_build(tmp_path, caplog, options, cause):
    with pytest.raises(Abort):
        built(tmp_path, f"plugins: [mythcore: {options}]", {"index.md": "", "sw.js": ""})
    assert cause in caplog.text


def test_the_extension_for_zensical_is_refused_elsewhere():
    with pytest.raises(PluginError, match="use the plugin"):
        Markdown(extensions=[MythcoreExtension()]).convert(DICE)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("{rules: [mine.py]}", "Add mine.py to `watch`"),
        ("{rules: [mien.py]}", "`rules` is wrong"),
        ("{offline: true}", "needs MkDocs"),
        ("{}", "In index.md: There is no game called 'pog'"),
    ],
)
def test_zensical_stops_at_a_mistake(tmp_path, options, cause):
    settings = f"site_name: Test\nmarkdown_extensions: [mythcore: {options}]"
    write(tmp_path, {"mkdocs.yml": settings, "mine.py": "", "docs/index.md": ""})
    parse_config(str(tmp_path / "mkdocs.yml"))

    with pytest.raises(PluginError, match=cause):
        render(STRIKE.replace("titan", "pog"), "index.md", "")


def test_a_game_is_shipped_if_a_designers_file_asks_its_questions(tmp_path):
    write(tmp_path, {"mine.py": "import mythcore\nmythcore.odds('mythwatch.stunt', dice=2)"})
    # The examples' share of the standard library is compiled for other tests already.
    own_rules = OwnRules([tmp_path / "mine.py", *EXAMPLES.glob("*.py")])
    embedded_files.write(EmbeddedFiles(own_rules).for_games([]), tmp_path / "mythcore")

    assert games_shipped(tmp_path) == {"mythwatch"}


def test_zensical_keeps_our_files_from_build_to_build_and_drops_a_game_no_longer_used(tmp_path):
    def rebuilt(files):
        write(tmp_path, files)
        subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=tmp_path, check=True)
        assert widget_ids(tmp_path / "site", "rules/duel/index.html") == ["widget"]
        return games_shipped(tmp_path / "site")

    settings = '[project]\nsite_name = "Test"\n[project.markdown_extensions.mythcore]\n'
    files = {"zensical.toml": settings, "docs/index.md": WOUND, "docs/rules/duel.md": STRIKE}

    assert rebuilt(files) == {"mythender", "titan"}
    assert rebuilt({}) == {"mythender", "titan"}
    assert rebuilt({"docs/index.md": "# No widget"}) == {"titan"}
