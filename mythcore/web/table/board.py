"""What a game adds to the table: its set-up form, its pieces and its scenes."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from mythcore.kernel.prompts import Choice
from mythcore.kernel.scenes import Cue, Scene
from mythcore.kernel.steps import Entry
from mythcore.play import registry
from mythcore.play.guide import LessonPrompt
from mythcore.web.collection.kinds import Kind
from mythcore.web.context import PageContext
from mythcore.web.markup import Content, Html
from mythcore.web.table.draft import Draft, Field

S = TypeVar("S")

#: The label for each kind of player, by the bot's name. A person's key is empty.
PLAYERS = {"": "A person", "sensible": "A bot", "strong": "Strong bot"}


class SetUp(NamedTuple):
    #: For `mythcore.new`.
    keywords: Mapping[str, Any]
    #: A key of `PLAYERS` for each seat in order. People take any seats beyond these.
    players: tuple[str, ...] = ()
    #: The game's first `PageContext.links`.
    links: Mapping[str, str] = {}


class Preset(NamedTuple):
    """A way into the set-up form, with some of its fields filled in."""

    label: str
    fields: Mapping[str, str]


def players_for(game: str) -> dict[str, str]:
    """The entries of `PLAYERS` that a game can seat."""
    if registry.find_game(game).strategy:
        return PLAYERS
    return {bot: label for bot, label in PLAYERS.items() if bot != "strong"}


def played_by(context: PageContext, name: str) -> Html | None:
    """Draw the field that gives a seat to a person or a bot. The lab has its own."""
    form, players = context.form, players_for(context.collection.game)
    control = form.select(name, players.items(), form.values.get(name, ""))
    return None if context.trying else form.field(name, control, label="Played by")


class Controls(NamedTuple):
    """The parts of the screen that depend on what the person looking must do."""

    #: One line, for the bar, that says who must do what.
    title: str
    #: The hand and the fields. These scroll if they must.
    choice: Content
    #: The row that is always in sight. It must include `buttons.main`.
    buttons: Content
    #: Shown in place of `Board.position`, if given.
    position: Content = None


class Panel(NamedTuple):
    title: str
    content: Content
    #: The rule that the panel explains, if any.
    rule: str = ""


class Illustration(NamedTuple):
    """What a board adds to a lesson's words."""

    #: An emblem, which only a desktop has room for. The game's own is the default.
    picture: Content = None
    #: The piece that the lesson is about, if the position does not show it.
    exhibit: Content = None


@dataclass(frozen=True)
class SeatView(Generic[S]):
    """What a board draws from: the parts of the Room's screen that it needs, and the form."""

    #: Everything that the viewer may not know is blanked.
    state: S
    #: The seat whose secrets may be shown, if any.
    viewer: str | None
    context: PageContext
    #: The table's options, such as which prompts to pass.
    options: Mapping[str, str]
    shows_odds: bool
    #: The move being made, if the person looking may make one.
    draft: Draft | None
    #: The moves that the viewer may make at any time. A button that picks `aside` begins one.
    asides: Sequence[Choice] = ()
    #: The seats that bots play.
    bots: Collection[str] = ()
    #: Whether the window is a desktop's, where the position has room for more than a phone's.
    is_wide: bool = False
    #: The lines of the log that tell what has just happened.
    recent: Sequence[Entry] = ()
    #: All of the log that the viewer may read.
    log: Sequence[Entry] = ()

    @property
    def lesson(self) -> LessonPrompt | None:
        """The lesson that is being given, if one is."""
        step = self.draft.fields[0].step if self.draft and self.draft.fields else None
        return step if isinstance(step, LessonPrompt) else None


class Board(ABC, Generic[S]):
    #: The word for one game, such as "battle" or "story".
    noun: ClassVar[str]
    #: The start menu's text, which says what Quick start and Play solo set up.
    invitation: ClassVar[str]
    quick_start: ClassVar[SetUp]
    solo: ClassVar[SetUp | None] = None
    #: Other ready-made games, by the label of the button that begins each.
    starts: ClassVar[Mapping[str, SetUp]] = {}
    #: By the name of the screen that leads to each. The start menu and a lesson's end offer them.
    presets: ClassVar[Mapping[str, Preset]] = {}
    #: The title and the text with which the game's lesson ends.
    farewell: ClassVar[tuple[str, str]] = ("Well played", "You know enough for a real game.")
    scenes: ClassVar[Mapping[str, Scene]]
    #: The title of the panel that holds `pieces`, and one word for the button that opens it.
    pieces_title: ClassVar[str] = "The table"
    pieces_button: ClassVar[str] = "Sheets"
    #: Whether the site of rules has pages about the game, for the table to link to.
    has_pages: ClassVar[bool] = True
    #: Whether to offer real dice.
    rolls_dice: ClassVar[bool] = True
    #: How many of the latest results are shown with their dice. None shows them all.
    results_told: ClassVar[int | None] = None
    #: The kinds of item that the browser keeps for this game. Each has a screen.
    kinds: ClassVar[tuple[Kind, ...]] = ()
    #: The titles of its other screens, by name. Any button that picks `screen` can lead to one.
    own_screens: ClassVar[Mapping[str, str]] = {}
    #: The screen, if any, on which a group gets ready to play. The start menu puts it forward.
    preparation: ClassVar[str] = ""
    #: How those of its own actions begin that only fill in the form. A guest gets no others.
    guest_actions: ClassVar[tuple[str, ...]] = ()

    @property
    def screens(self) -> dict[str, str]:
        """The title of every screen besides the game, its start and its set-up."""
        return {kind.screen: kind.title for kind in self.kinds} | dict(self.own_screens)

    @abstractmethod
    def set_up_form(self, context: PageContext) -> Content:
        """Draw the fields, first giving a value to any that lacks one."""

    @abstractmethod
    def set_up(self, context: PageContext) -> SetUp:
        """Read the fields that `set_up_form` drew."""

    @abstractmethod
    def position(self, view: SeatView[S]) -> Content:
        """Draw the middle of the screen, which is always in sight: the board, pools or story."""

    @abstractmethod
    def pieces(self, view: SeatView[S]) -> Content:
        """Draw everything else that would lie on the table. It is shown in a panel."""

    def start(self, name: str) -> SetUp | None:
        """Give the game that the action `start:name` begins. Any screen may have such a button."""
        return self.starts.get(name)

    def featured(self, context: PageContext) -> Content:
        """Draw ways into a game that the start menu puts above Quick start."""
        return None

    def moment(self, view: SeatView[S]) -> str:
        """Say in a few words how far the game has got, such as "Round 2"."""
        return ""

    def latest(self, view: SeatView[S]) -> Content:
        """Draw what has just happened, or give None to have `view.recent` told line by line."""
        return None

    def hand(self, view: SeatView[S]) -> Content:
        """Draw what the viewer holds. It goes below the fields, and stays while others move."""
        return None

    def ending(self, view: SeatView[S]) -> Controls | None:
        """Draw a finished game's whole ending, or give None for the usual verdict and chart."""
        return None

    def epilogue(self, view: SeatView[S]) -> Content:
        """Draw what a finished game leaves to read or to do, such as keeping its characters."""
        return None

    def panel(self, view: SeatView[S], name: str) -> Panel | None:
        """Draw one of the board's own panels. A button that picks `panel` opens one by name."""
        return None

    def called(self, context: PageContext, state: S | None) -> str:
        """Give the `noun` for this game, or with no state, for the game in the set-up form."""
        return self.noun

    def side_of(self, seat: str) -> str:
        """Name a seat's side. A suggestion fills in the fields of all the seats on one side."""
        return seat

    def illustration(self, view: SeatView[S], lesson: LessonPrompt) -> Illustration:
        return Illustration()

    def fields(self, view: SeatView[S]) -> Content:
        """Draw all of the draft's fields together, or give None to have each drawn by `field`."""
        return None

    def field(self, view: SeatView[S], field: Field) -> Content:
        """Draw a prompt as cards or the like, or give None to use the usual controls."""
        return None

    def options(self, view: SeatView[S]) -> Content:
        """Draw settings named `option-…`. They are saved, and passed to `Rules.automatic`."""
        return None

    def tools(self, view: SeatView[S]) -> Content:
        """Draw buttons for the top of the menu."""
        return None

    def title(self, view: SeatView[S]) -> str | None:
        """Give the bar's title for the move being made, or None to use the stage's."""
        return None

    def main_picks(self, view: SeatView[S]) -> tuple[str, str] | None:
        """Give a field and a value that the main button sets as it plays the move."""
        return None

    def verb(self, view: SeatView[S]) -> str | None:
        """Give a label for the main button, or None to use the stage's. A roll has its own."""
        return None

    def gist(self, view: SeatView[S]) -> str | None:
        """Give the line above the main button, or None to list the chosen answers there."""
        return None

    def screen(self, context: PageContext, name: str, state: S | None) -> Content:
        """Draw one of `own_screens`. Its fields last until a game begins or a move is made."""
        return None

    def main_button(self, context: PageContext, screen: str) -> Html | None:
        """Draw a button that leads on from one of `screens`, or give None if Done is the way on."""
        return None

    def edited(self, context: PageContext, edits: Mapping[str, str]) -> None:
        """Write to the collection whatever has just been typed on one of `own_screens`."""

    def moved(self, context: PageContext, before: S, after: S) -> None:
        """After a move or an undo, write to the collection whatever should outlast the game."""

    def act(self, context: PageContext, action: str, state: S | None) -> None:
        """Answer a tap on one of the board's own buttons, whose actions begin `board:`."""


def find(game: str) -> Board[Any]:
    registered = registry.registration(game)
    found: Board[Any] = registered.load(registered.board)()
    return found


def script(game: str, scene: str) -> Sequence[Cue] | None:
    """Give every move of an example's script, or None if `scene` does not name an example."""
    return _script(game, scene) if scene in find(game).scenes else None


@cache
def _script(game: str, scene: str) -> Sequence[Cue]:
    return find(game).scenes[scene].moves(registry.find_game(game))
