"""Widgets as HTML. The site's build and the reader's browser both draw them with this code."""

from typing import Any

from mythcore.play import registry
from mythcore.web.messages import WidgetRequest, WidgetResponse
from mythcore.web.widgets import frame
from mythcore.web.widgets.widget import Widget


def find(question: object) -> type[Widget[Any]]:
    id_ = registry.find_question(question).id
    game = registry.registration(registry.package_of(id_))
    found: type[Widget[Any]] = game.load(game.questions[id_].widget)
    return found


def respond(request: WidgetRequest) -> WidgetResponse:
    widget = find(request.question).for_request(request)
    widget.run()
    refusal = str(widget.form.error) if widget.form.error else None
    html, link = frame.draw(widget), widget.link()
    return WidgetResponse(html, widget.values, link, widget.memory, refusal, widget.collection)
