import re

import pytest
from mkdocs.exceptions import Abort

import mythcore
from site_plugins.citations import citations
from tests.examples import EXAMPLES, ROLLED


def test_a_site_that_lacks_a_cited_rule_fails_to_build(build_page, caplog):
    with pytest.raises(Abort):
        build_page("# No rules here", "mythcore-citations")
    assert "mythender/wounds#cost" in caplog.text


def test_the_scan_finds_what_the_engine_really_cites():
    answers = [mythcore.odds(question, **inputs) for question, inputs in EXAMPLES.items()]
    answers += [mythcore.resolve(q, **EXAMPLES[q], seed=seed) for q in ROLLED for seed in range(50)]

    assert {event.rule for answer in answers for event in answer.events} <= citations()


def test_every_citation_is_a_heading_or_a_term_on_the_built_site(site):
    for rule in citations():
        page, anchor = rule.split("#")
        html = (site.folder / page / "index.html").read_text(encoding="utf-8")
        assert re.search(f'<(h[23]|dt)[^>]* id="{anchor}"', html), rule
