"""The Content-Security-Policy. Every other browser test fails if its pages violate it."""

import re

from playwright.sync_api import expect

POLICY = re.compile(r'<meta http-equiv="Content-Security-Policy" content="([^"]+)">')
REFUSED = """async (elsewhere) => {
    const refused = [];
    const all = new Promise((resolve) => addEventListener("securitypolicyviolation", (event) => {
        if (refused.push(event.effectiveDirective) === 5) resolve();
    }));
    fetch(elsewhere).catch(() => {});
    new Image().src = elsewhere;
    const add = (name, parts) => document.head.append(
        Object.assign(document.createElement(name), parts));
    add("script", { src: elsewhere });
    add("script", { textContent: "document.title = 'ran'" });
    add("link", { rel: "stylesheet", href: elsewhere });
    await all;
    return refused.sort();
}"""


def test_every_page_has_the_one_policy_before_it_loads_anything(site):
    policies = set()
    for path in site.folder.rglob("*.html"):
        (policy,) = POLICY.findall(re.split("<script|<link", path.read_text("utf-8"))[0])
        policies.add(policy)

    (policy,) = policies
    sources = {source for directive in policy.split("; ") for source in directive.split()[1:]}
    assert {source for source in sources if not source.startswith("'")} == {"data:"}


def test_another_origin_and_a_strange_script_are_refused_after_instant_navigation(reader, site):
    reader.read_without("engine")
    reader.open("credits/", state=None)
    reader.page.evaluate("window.sameDocument = true")
    reader.page.get_by_role("navigation", name="Tabs").get_by_role("link", name="Guide").click()
    expect(reader.heading).not_to_contain_text("Credits")
    assert reader.page.evaluate("window.sameDocument")
    assert reader.errors == []

    # The same host under another name is another origin.
    elsewhere = site.url.replace("127.0.0.1", "localhost") + "elsewhere"
    kinds = ["connect-src", "img-src", "script-src-elem", "script-src-elem", "style-src-elem"]
    assert reader.page.evaluate(REFUSED, elsewhere) == kinds
    assert reader.page.title() != "ran"
    assert not [path for path in site.requests if path.endswith("elsewhere")]

    assert len(reader.errors) == len(kinds)
    reader.errors.clear()
    reader.requests.clear()
