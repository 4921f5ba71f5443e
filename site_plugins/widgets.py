"""Draw each `mythcore` fence as a live widget or table, and `mythcore-case` as a worked case."""

import json
import re

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page

from mythcore import MythcoreError
from mythcore.kernel.inputs import Switch, Words
from mythcore.play import registry
from mythcore.web import dice_tray, widgets
from mythcore.web.form import as_text
from mythcore.web.lab import form as lab_form
from mythcore.web.lab import report
from mythcore.web.lab import state as lab_state
from mythcore.web.markup import Html, tag
from mythcore.web.messages import WidgetRequest
from mythcore.web.table import board, handlers
from mythcore.web.table.messages import ScreenRequest, ScreenResponse
from mythcore.words import quoted, series
from site_plugins import fences
from site_plugins.fences import Options

_WIDGET_KEYS = ("question", "inputs", "faces", "seed", "brief", "title", "fields")
_DICE = "dice"
_LONGEST_TITLE = 100
_TABLE_KEYS = ("game", "scene")
FENCE_KEYS = (*_WIDGET_KEYS, *_TABLE_KEYS, "id")


class WidgetsPlugin(BasePlugin[LegacyConfig]):
    def on_config(self, config: MkDocsConfig) -> None:
        fences.register(config, "mythcore", FENCE_KEYS, self.draw)
        fences.register(config, "mythcore-lab", ("game",), self._lab)
        fences.register(config, "mythcore-roller", ("inputs", "faces"), self._roller)
        fences.register(config, "mythcore-case", ("story", "question", "inputs", "faces"), _case)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> None:
        self._root = "../" * page.url.count("/")
        self._ids: list[str] = []
        self._is_a_games_page = bool(page.meta.get("table_fills_page"))

    def draw(self, options: Options) -> Html:
        if not any(key in options for key in _TABLE_KEYS):
            return self._widget(options)
        if strays := [key for key in _WIDGET_KEYS if key in options]:
            raise MythcoreError(f"A game's table takes no {series(strays, 'or')}.")
        return self._table(options)

    def _table(self, options: Options) -> Html:
        rules, scene = registry.find_game(options.get("game", "")), str(options.get("scene", ""))
        key = f"widget-{self._claim_id(options)}".rstrip("-")
        response = handlers.open_table(
            ScreenRequest(
                key, rules.id, scene, "", {}, {}, "", (), self._root, wide=False, phones=()
            )
        )
        assert isinstance(response, ScreenResponse)
        label = f"{rules.name} {scene or 'table'}"
        return _element(
            "mythcore-game",
            response.html,
            label,
            id=key,
            data_widget=rules.id,
            data_state="static",
            data_scene=scene or None,
            data_game=rules.id,
            data_fills_page=self._is_a_games_page,
            data_full_screen=self._is_a_games_page and scene in board.find(rules.id).scenes,
        )

    def _lab(self, options: Options) -> Html:
        game = registry.find_game(options["game"]).id
        key, shown = "widget-lab", {lab_state.GAME: game}
        html = lab_form.respond(lab_state.Request({}, shown, "", "", {}, [], key, self._root)).html
        return _element(
            "mythcore-lab",
            html,
            "The lab",
            tag("section.mc-findings", report.empty(key), aria_label="Findings"),
            id=key,
            data_widget="lab",
            data_state="static",
            data_values=json.dumps(shown),
            data_games=" ".join(registry.GAMES) if game in registry.GAMES else None,
        )

    def _roller(self, options: Options) -> Html:
        return self._widget({**options, "question": _DICE}, keeps=registry.ROLLER)

    def _widget(self, options: Options, **definition: str) -> Html:
        question = registry.find_question(options.get("question", "")).id
        definition |= _definition(question, options)
        if "notation" in definition:
            options = {**options, "inputs": {}}
        given = _example(question, options)
        name = self._claim_id(options)
        key = f"widget-{name}".rstrip("-")
        brief = Switch("brief").read("brief", options.get("brief", False))
        request = WidgetRequest(
            question,
            {},
            given,
            "example",
            key=key,
            root=self._root,
            brief=brief,
            definition=definition,
        )
        response = widgets.respond(request)
        if response.refusal:
            raise MythcoreError(response.refusal)

        return _element(
            "mythcore-widget",
            response.html,
            f"{definition.get('title') or widgets.find(question).title} {name}".strip(),
            id=key,
            data_widget=question,
            data_state="static",
            data_values=json.dumps(response.values),
            data_link_prefix=f"{name}." if name else "",
            data_brief=brief,
            data_definition=json.dumps(definition) if definition else None,
            data_game=question.partition(".")[0],
        )

    def _claim_id(self, options: Options) -> str:
        """Name the widget within its page. The first needs no name."""
        name = str(options.get("id", len(self._ids) + 1 if self._ids else ""))
        if name in self._ids or not re.fullmatch("[a-z0-9-]*", name):
            raise MythcoreError("Its id must be unique in the page, and made of a-z, 0-9 and -.")
        self._ids.append(name)
        return name


def _element(
    name: str, html: str, label: str, /, *after: Html, **attributes: str | int | None
) -> Html:
    # A dialog form goes nowhere when submitted, which suits a page with no script.
    form = tag("form.mc-form", Html(html), method="dialog", autocomplete="off", aria_label=label)
    note = tag("p.mc-notice", "This is a fixed example. Turn on JavaScript to change it.")
    content = tag("noscript", note), form, after
    live = tag(name, content, **attributes, data_search_exclude=True)
    return tag("div.mc", live)


def _inputs(options: Options) -> dict[str, str]:
    inputs = options.get("inputs", {})
    if not isinstance(inputs, dict):
        raise MythcoreError("Its inputs must be a mapping, such as {thunder: 4}.")
    return {name: _as_text(value) for name, value in inputs.items()}


def _as_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else as_text(value)


def _definition(question: str, options: Options) -> dict[str, str]:
    """Give what the reader cannot change: a title, and all of a roll that a designer has made."""
    inputs, definition = _inputs(options), {}
    if "title" in options:
        definition["title"] = Words("The title", _LONGEST_TITLE).read("title", options["title"])
    if question != _DICE:
        if "fields" in options:
            raise MythcoreError(f"Only {_DICE} takes fields. Those of {question} are its inputs.")
    elif definition or "fields" in options or "bands" in inputs:
        registry.find_question(question).check_names(inputs)
        definition |= {**inputs, "fields": json.dumps(options.get("fields", {}))}
    return definition


def _example(question: str, options: Options) -> dict[str, str]:
    """Give the inputs and dice that the page shows until the reader changes them."""
    widget, given = widgets.find(question), _inputs(options)
    names = widget.field_names()
    given.update({key: as_text(options[key]) for key in ("faces", "seed") if key in options})
    for name in given:
        if name not in names and not (name == "seed" and "faces" in names):
            raise MythcoreError(
                f"{question} has no input {quoted(name)}. It takes {series(names)}."
            )
    return {"seed": "1", **given} if "faces" in names else given


def _case(options: Options) -> Html:
    inputs = _inputs(options)
    question = registry.find_question(options["question"]).ask(inputs)
    if "faces" in options:
        result = question.resolve(options["faces"])
        events, dice = result.events, dice_tray.pools(result.pools)
    else:
        events, dice = question.odds().events, None
    *working, verdict = (event.text for event in events)
    return tag(
        "figure.mc.mc-case",
        tag("figcaption", tag("b", "Worked case. "), options["story"].format_map(inputs)),
        dice,
        tag("p", " ".join(working), " ", tag("b", verdict)),
    )
