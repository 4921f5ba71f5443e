"""Answer each kind of request that the host's page makes about its guests."""

from time import perf_counter

from mythcore.errors import MythcoreError
from mythcore.play.taps import ChangeSettings
from mythcore.web.phones import controls, guest_taps
from mythcore.web.phones.messages import (
    ChangeResponse,
    GuestRequest,
    GuestResponse,
    ReseatRequest,
    Seat,
    SeatsResponse,
)
from mythcore.web.table import frame, room_cache, suggestions
from mythcore.web.table.bot_search import SLICE_SECONDS
from mythcore.web.table.handlers import with_cached_room
from mythcore.web.table.host import Host
from mythcore.web.table.messages import CacheResponse, ScreenRequest, ThinkResponse
from mythcore.web.table.room_cache import CachedRoom, Outcome


@with_cached_room
def seats(request: ScreenRequest, cached: CachedRoom) -> SeatsResponse:
    screen = cached.screen(None)
    if not screen:
        return SeatsResponse("", [])
    rules, state = screen.rules, screen.state
    listed = [
        Seat(each, rules.seat_name(state, each), each in screen.bots) for each in screen.seats
    ]
    return SeatsResponse(rules.name, listed)


@with_cached_room
def reseat(request: ReseatRequest, cached: CachedRoom) -> ChangeResponse:
    host = _host(request, cached, "")
    screen = host.table.screen
    assert screen
    bots = {seat: bot for seat, bot in screen.bots.items() if seat != request.seat}
    if request.to_a_bot:
        bots[request.seat] = screen.bots.get(request.seat, "sensible")
    if bots != screen.bots:
        host.tap(ChangeSettings(bots=bots))
    room_cache.replace(request.game, request.save_id, host.cached)
    at, unsaved = host.cached.save_id, host.has_changed_the_save
    return ChangeResponse(at, unsaved, request.collection, over=not screen.prompt)


@with_cached_room
def tap(request: GuestRequest, cached: CachedRoom) -> GuestResponse:
    outcome = cached.find_foreseen(request) or _outcome(request, cached)
    room_cache.replace(request.game, request.save_id, outcome.cached)
    response: GuestResponse = outcome.response
    return response


@with_cached_room
def foresee(request: GuestRequest, cached: CachedRoom) -> CacheResponse:
    if not cached.find_foreseen(request):
        cached.add_foreseen(request, _outcome(request, cached))
    return CacheResponse(lacks_save=False)


@with_cached_room
def think(request: GuestRequest, cached: CachedRoom) -> ThinkResponse:
    """Give a slice of time to the guest's suggestion. The host's own table runs the bots."""
    table, until = _host(request, cached, request.seat).table, perf_counter() + SLICE_SECONDS
    while suggestions.is_pending(table) and perf_counter() < until:
        suggestions.work_on(table)
    return ThinkResponse(suggestions.is_pending(table))


def _host(request: ScreenRequest, cached: CachedRoom, seat: str) -> Host:
    if not cached.room:
        raise MythcoreError("There is no game at this table.")
    # A guest whose seat has gone to a bot, or is not in a new game, must not see that seat's hand.
    caller = seat if seat in cached.room.people and seat in request.phones else None
    host = Host(request, cached, request.values, request.root, request.collection, caller)
    host.table.is_wide = request.wide
    return host


def _outcome(request: GuestRequest, cached: CachedRoom) -> Outcome:
    host = _host(request, cached, request.seat)
    guest_taps.answer(host, request)
    table, screen = host.table, host.table.screen
    assert screen
    html = controls.without_hosts_buttons(frame.draw(table), table.board)
    response = GuestResponse(
        at=host.cached.save_id,
        unsaved=host.has_changed_the_save,
        collection=table.context.collection.text,
        over=not screen.prompt,
        html=html,
        values=table.values,
        controls=controls.listed(html),
        waiting=table.is_waiting,
        is_asked=screen.may_answer,
        thinking=suggestions.is_pending(table),
        refusal=str(table.form.error or ""),
        log=table.context.download.text if table.context.download else "",
    )
    return Outcome(response, host.cached)
