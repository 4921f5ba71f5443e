"""Draw the list: for each game, its saves and then the items of its collection."""

from collections.abc import Iterator

from mythcore.kernel.text import one_line
from mythcore.play import registry
from mythcore.web.collection import cards
from mythcore.web.collection.cards import Card
from mythcore.web.emblems import emblem
from mythcore.web.form import button, file_button
from mythcore.web.markup import Content, Html, join, tag
from mythcore.web.saved.messages import SavedGame
from mythcore.web.saved.state import NAME, RENAMING, SavedPage, kinds_of
from mythcore.web.table.move_form import refusal

KEEPING = {
    "promised": "This browser has promised to keep all this until you clear it.",
    "unpromised": "This browser may clear all this if it runs short of room, so keep a backup.",
    "declined": "This browser will make no promise yet. Most do once the site is installed as an "
    "app. Until then, keep a backup.",
    "seven-days": "Safari, and every browser on an iPhone or iPad, erases all this if you use it "
    "on seven days without visiting this site. Keep a backup. An app added to the Home Screen is "
    "spared, but starts empty: restore your backup there.",
    "unread": "This browser would not let the site read what it has saved, so this list may be "
    "incomplete. Nothing has been erased. Reload the page, or close and reopen the browser.",
    "unstored": "This browser is not saving: its storage is full or switched off. "
    "Back up before you close the tab.",
}
_OTHER_HEADINGS = {registry.ROLLER: "Dice rolls"}
#: The size in bytes of the largest backup that the page's script will read.
_LONGEST_BACKUP = 200_000_000


def draw(saved_page: SavedPage) -> Html:
    request, form = saved_page.request, saved_page.form
    others = {card.game for card in request.games} | {*request.collections, *saved_page.contexts}
    games = [*registry.GAMES, *sorted(others - set(registry.GAMES))]
    rows = {game: list(_cards(saved_page, game)) for game in games}
    addresses = {f"{game}:{card.id}" for game, listed in rows.items() for card in listed}
    renaming = form.values.get(RENAMING) in addresses
    is_empty = not addresses and request.keeping != "unread"
    news = (tag("p", text) for text in saved_page.news)
    return join(
        [
            _tools(saved_page),
            tag("div.mc-news", news, role="status", id=form.id("status")),
            None if renaming else refusal(form),
            (_section(saved_page, game, listed) for game, listed in rows.items() if listed),
            _nothing_yet(saved_page) if is_empty else None,
        ]
    )


def _tools(saved_page: SavedPage) -> Html:
    keeping = saved_page.request.keeping
    is_failing = keeping in ("unstored", "unread")
    ask = button("Ask it not to", data_persists=True) if keeping == "unpromised" else None
    return tag(
        "div.mc-safekeeping",
        tag(
            "div.mc-ways",
            tag("button.mc-submit", "Back up everything", type="button", data_backs_up=True),
            file_button("Restore a backup", "restore", _LONGEST_BACKUP),
        ),
        tag(
            "div.mc-keeping",
            tag("p", KEEPING.get(keeping), role="alert" if is_failing else None),
            ask,
            data_keeping=keeping,
        ),
        id=saved_page.form.id("tools"),
    )


def _nothing_yet(saved_page: SavedPage) -> Html:
    tables = (
        tag("a.mc-button", registry.find_game(game).name, href=_table_url(saved_page, game))
        for game in registry.GAMES
    )
    invitation = tag("p", "Nothing is saved here yet. Any game that you begin saves itself.")
    return tag("div.mc-nothing", invitation, tag("div.mc-chips", tables))


def _table_url(saved_page: SavedPage, game: str) -> str:
    return saved_page.form.root + ("dice/" if game == registry.ROLLER else f"{game}/play/")


def _cards(saved_page: SavedPage, game: str) -> Iterator[Card]:
    yield from (
        _of_a_game(saved_page, each) for each in saved_page.request.games if each.game == game
    )
    yield from cards.cards_of(saved_page.context(game), kinds_of(game))


def _of_a_game(saved_page: SavedPage, saved: SavedGame) -> Card:
    return Card(
        saved.id,
        one_line(saved_page.names.get(saved.id, saved.name) or saved.title) or "A saved game",
        f"Played {saved.when}",
        one_line(saved.latest),
        saved.removed,
        damage="" if saved.game in registry.GAMES else "It is from a newer Mythcore.",
        is_a_game=True,
    )


def _section(saved_page: SavedPage, game: str, listed: list[Card]) -> Html:
    is_ours = game in registry.GAMES
    name = registry.find_game(game).name if is_ours else _OTHER_HEADINGS.get(game, game)
    return tag(
        "section.mc-saved-game",
        tag("h2", tag("span.mc-plate.mc-crest", emblem(f"{game}.game")) if is_ours else None, name),
        tag("div.mc-saves", (_entry(saved_page, game, card) for card in listed)),
        id=saved_page.form.id(f"of-{game}"),
        data_game=game if is_ours else None,
    )


def _entry(saved_page: SavedPage, game: str, card: Card) -> Html:
    form, address = saved_page.form, f"{game}:{card.id}"

    def verb(name: str) -> Html:
        action = f"{name.lower()}:{address}"
        return button(name, id=form.id(action), data_action=action)

    title: Content = None
    if card.is_removed:
        buttons = [verb("Undo")]
    elif form.values.get(RENAMING) == address:
        title = [form.words(NAME, aria_label="New name"), refusal(form)]
        buttons = [tag("button.mc-button.mc-first", "Save", type="submit"), verb("Cancel")]
    elif card.damage:
        buttons = [verb("Export"), verb("Remove")]
    else:
        query = f"?saved={card.id}" if card.is_a_game else f"?kept={card.id}"
        opens = tag("a.mc-button.mc-first", "Open", href=_table_url(saved_page, game) + query)
        can_be_renamed = card.is_a_game or saved_page.context(game).collection.find(card.id).text
        more = [verb("Rename"), verb("Export")] if can_be_renamed else []
        buttons = [opens, *more, verb("Remove")]
    return cards.draw(card, form.id(address), buttons, title)
