"""Answer each kind of request that a page makes about a table."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from mythcore.errors import MythcoreError
from mythcore.kernel import saves
from mythcore.play.taps import PutDownDevice
from mythcore.web.collection import news
from mythcore.web.table import bot_search, frame, link_menu, room_cache, start_taps, taps
from mythcore.web.table.host import Host
from mythcore.web.table.messages import (
    CacheResponse,
    ExportResponse,
    FileRequest,
    GameRequest,
    LinkRequest,
    LinkResponse,
    LoadRequest,
    OpenItemRequest,
    OpenLinkRequest,
    SaveResponse,
    ScreenRequest,
    ScreenResponse,
    TapRequest,
    ThinkRequest,
    ThinkResponse,
)
from mythcore.web.table.room_cache import CachedRoom, Outcome
from mythcore.words import series

Request = TypeVar("Request", bound=GameRequest)
Response = TypeVar("Response")


def with_cached_room(
    handler: Callable[[Request, CachedRoom], Response],
) -> Callable[[Request], Response | CacheResponse]:
    """Give a handler the game that its request names, or else tell the page to send the save."""

    @wraps(handler)
    def handle(request: Request, /) -> Response | CacheResponse:
        cached = room_cache.find(request.game, request.save_id)
        if cached is None:
            return CacheResponse(lacks_save=True)
        if isinstance(request, ScreenRequest):
            cached = cached.with_phones(request.phones)
            room_cache.replace(request.game, request.save_id, cached)
        return handler(request, cached)

    return handle


def load(request: LoadRequest) -> CacheResponse:
    room_cache.load(request)
    return CacheResponse(lacks_save=False)


@with_cached_room
def open_table(request: ScreenRequest, cached: CachedRoom) -> ScreenResponse:
    host = _opened(request, cached)
    taps.answer(host, request, lambda: None)
    return _kept(request, cached, _outcome(host))


@with_cached_room
def open_link(request: OpenLinkRequest, cached: CachedRoom) -> ScreenResponse:
    host = _opened(request, cached)
    taps.answer(host, request, lambda: start_taps.open_link(host, request.link))
    return _kept(request, cached, _outcome(host))


@with_cached_room
def open_item(request: OpenItemRequest, cached: CachedRoom) -> ScreenResponse:
    host = _opened(request, cached)
    taps.answer(host, request, lambda: start_taps.open_item(host, request.item))
    return _kept(request, cached, _outcome(host))


@with_cached_room
def tap(request: TapRequest, cached: CachedRoom) -> ScreenResponse:
    return _kept(request, cached, cached.find_foreseen(request) or _outcome_of_tap(request, cached))


@with_cached_room
def foresee(request: TapRequest, cached: CachedRoom) -> CacheResponse:
    """Work out a tap that may be coming. Nothing changes or is given out until the tap comes."""
    if not cached.find_foreseen(request):
        cached.add_foreseen(request, _outcome_of_tap(request, cached))
    return CacheResponse(lacks_save=False)


@with_cached_room
def think(request: ThinkRequest, cached: CachedRoom) -> ThinkResponse:
    host = Host(request, cached, request.values)
    bot_search.think(host)
    # A search changes what the next screen will say.
    cached.foreseen.clear()
    return ThinkResponse(bot_search.is_thinking(host))


@with_cached_room
def save(request: GameRequest, cached: CachedRoom) -> SaveResponse:
    table = Host(request, cached, {}).table
    title = latest = ""
    if screen := table.screen:
        title = f"{table.noun.capitalize()}: {series(screen.seats)}"
        latest = next((e.text for e in reversed(screen.log) if e.is_seen_by(None)), "")
    return SaveResponse(cached.begun, cached.changes, title, latest)


@with_cached_room
def export(request: GameRequest, cached: CachedRoom) -> ExportResponse:
    """Give the save as a file. One that will not open is given just as it was stored."""
    host = Host(request, cached, {})
    text = saves.joined(cached.pieces) or (host.room and host.room.save())
    name = f"{host.table.file_stem}.json"
    return ExportResponse((name, "application/json", text) if text else None)


@with_cached_room
def link(request: LinkRequest, cached: CachedRoom) -> LinkResponse:
    host = Host(request, cached, request.values)
    if not host.room:
        raise MythcoreError("There is no game to send as a link.")
    text = host.room.save(with_history=link_menu.includes_log(host.table))
    return LinkResponse(link_menu.draw(host.table, text, request.address))


def _opened(request: ScreenRequest, cached: CachedRoom) -> Host:
    host = Host.for_screen(request, cached)
    if host.room and host.room.holder:
        host.tap(PutDownDevice())
    return host


def _outcome_of_tap(request: TapRequest, cached: CachedRoom) -> Outcome:
    host = Host.for_screen(request, cached)
    if isinstance(request, FileRequest):
        host.table.context.file = request.file
    news.forget(host.table.context)
    taps.answer(host, request, lambda: taps.press(host, request.action, request.at))
    return _outcome(host)


def _kept(request: ScreenRequest, cached: CachedRoom, outcome: Outcome) -> ScreenResponse:
    """Make an outcome's game the one that the worker keeps, and give its screen."""
    cached.foreseen.clear()
    room_cache.replace(request.game, request.save_id, outcome.cached)
    response: ScreenResponse = outcome.response
    return response


def _outcome(host: Host) -> Outcome:
    table, screen = host.table, host.table.screen
    wants_link = table.menu == "link"
    html = "" if wants_link else frame.draw(table)
    response = ScreenResponse(
        html=html,
        values=table.values,
        at=host.cached.save_id,
        unsaved=host.has_changed_the_save,
        wants_link=wants_link,
        collection=table.context.collection.text,
        over=bool(screen and not screen.prompt and not table.menu),
        waiting=table.is_waiting,
        wait=table.wait,
        thinking=bot_search.is_thinking(host),
        download=table.context.download,
        refusal=str(table.form.error) if table.form.error else None,
    )
    return Outcome(response, host.cached)
