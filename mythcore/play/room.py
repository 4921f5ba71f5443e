"""One game, and the three doors by which a page or a terminal reaches it.

`Room.tap` applies a seat's tap, `Room.screen` gives what a seat may know, and `Room.save` gives
the whole game to the device that stores it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mythcore.errors import MythcoreError
from mythcore.kernel import saves
from mythcore.kernel.match import Match
from mythcore.kernel.prompts import CHANCE, ROLL, Answer
from mythcore.kernel.saves import Seating
from mythcore.kernel.steps import Rethrow
from mythcore.play import registry, rematch
from mythcore.play.access import DEVICE, RESEATED, Access, AccessRules, Caller, may_take
from mythcore.play.recent import recent_entries
from mythcore.play.replay import Replay
from mythcore.play.screen import Screen, ScriptProgress, UndoRequest
from mythcore.play.search import Search
from mythcore.play.seated_match import SeatedMatch
from mythcore.play.taps import (
    Advance,
    AnswerUndo,
    ChangeSettings,
    Play,
    PutDownDevice,
    TakeDevice,
    Tap,
    Undo,
)

_UNDO_RULE = "guide/playing#undo"
_TAPPERS_KEPT = 100


@dataclass
class Room(AccessRules):
    #: The `Access.phone` that made each of the latest taps.
    _tappers: tuple[str | None, ...] = ()
    _undo_request: UndoRequest | None = None
    _search: Search | None = None
    _search_is_done: bool = False
    _logged_before_tap: int = 0
    _replay: Replay | None = None

    @classmethod
    def open(cls, save: str | bytes, game: str) -> "Room":
        match, seating = saves.read(save, registry.find_game)
        if match.rules.id != game:
            raise MythcoreError(f"This is a save of {match.rules.name}. Open it in that game.")
        seating.taps = [moves for moves in seating.taps if 0 <= moves < len(match.moves)]
        room = cls(match, seating)
        room.seat_bots(seating.bots)
        return room

    def tap(self, caller: Caller, tap: Tap) -> None:
        """Apply a tap, or refuse it and change nothing."""
        access, logged = self._access(caller), len(self.match.log)
        if not access.is_device and not access.own_seats:
            raise MythcoreError("Only a person with a seat can play.", field="seat")
        match tap:
            case Play():
                self._play(access, tap)
            case Advance() if self.is_thinking:
                return
            case Advance():
                self._advance(access, tap.paced)
            case Undo():
                self._undo(access)
            case AnswerUndo():
                self._answer_undo(access, tap)
            case _ if not access.is_device:
                raise MythcoreError("That can be done only at the device that runs the game.")
            case TakeDevice():
                self.holder = access.awaited or self.holder
            case PutDownDevice():
                self.holder = None
            case ChangeSettings():
                self._change_settings(tap)
        self._search, self._search_is_done, self._logged_before_tap = None, False, logged
        if isinstance(tap, Play | Advance):
            self._undo_request = None
        if self.match.prompt:
            self._replay = None
        if self.holder and self._access(DEVICE).viewer is None:
            # Anyone may pick up the device now, so its last holder must say who they are again.
            self.holder = None

    def screen(self, caller: Caller) -> Screen:
        """Give all that the caller may know."""
        access, match = self._access(caller), self.match
        viewer, prompt, asked = access.viewer, match.prompt, self.asked
        bots, options = dict(self.seating.bots), dict(self.seating.options)
        may_answer = bool(prompt and asked and self._may_answer(access, prompt))
        asides = tuple(aside for aside in match.asides() if may_take(access, aside))
        # Dealing stand-in cards takes time, so a viewer with no move gets an onlooker's sandbox.
        has_a_move = may_answer or any(not aside.writes for aside in asides)
        sandbox = match.sandbox(viewer if has_a_move else None)
        news = (e for e in match.log[self._logged_before_tap :] if e.is_seen_by(viewer))
        replay = self._replay_if_over()
        return Screen(
            rules=match.rules,
            viewer=viewer,
            own_seats=access.own_seats,
            hands_over=access.is_device and self._hands_over,
            awaited=access.awaited,
            state=match.seen(viewer),
            prompt=match.seen_prompt(viewer),
            asked=asked,
            may_answer=may_answer,
            asides=asides,
            can_undo=self._may_undo(access),
            undo_request=self._undo_request,
            bot_is_thinking=self.needs_search,
            log=match.seen_log(viewer),
            recent=recent_entries(self, viewer, self._undo_point),
            has_news=any(entry.kind in ("turn", "result") for entry in news),
            seats=match.seats,
            bots=bots,
            options=options,
            real_dice=match.manual,
            script=self._script_progress(),
            winners=() if prompt else match.position.winners,
            record=replay.record if replay else None,
            sandbox=SeatedMatch(sandbox, Seating(bots, [], options), self.move_count),
        )

    def seat_phones(self, seats: Sequence[str]) -> None:
        """Say which seats are played from other devices. The shared device has the rest."""
        self.phones, self._undo_request = tuple(seats), None

    def save(self, *, with_history: bool = True) -> str:
        """Give the whole game, with every secret. Its history is the log and the moves to undo."""
        if with_history:
            return saves.joined(self.save_in_pieces())
        match = Match(self.match.rules, self.match.position, manual=self.match.manual)
        return saves.write(match, Seating(self.seating.bots, [], self.seating.options))

    def save_in_pieces(self) -> saves.Pieces:
        """Give the same save, cut up so that a page need store only the pieces that change."""
        return saves.write_pieces(self.match, self.seating)

    def rematch(self, links: Mapping[str, str]) -> tuple["Room", Sequence[str]]:
        """Make a new game like this finished one, and name the links that it must not keep."""
        if self.match.prompt:
            raise MythcoreError("This game is not over. Finish it, or begin a new one.")
        match, unlinked = rematch.begin(self.match, links)
        bots = {seat: bot for seat, bot in self.seating.bots.items() if seat in match.seats}
        options = {name: value for name, value in self.seating.options.items() if name != RESEATED}
        return Room(match, Seating(bots, [], options)), unlinked

    @property
    def is_thinking(self) -> bool:
        """Whether a strong bot's move, or a finished game's record, needs more calls of `think`."""
        if replay := self._replay_if_over():
            return not replay.is_done
        return not self._search_is_done and self.needs_search

    def think(self, moves: int) -> None:
        """Play out so many more moves of the search or of the replay. The game does not move."""
        if not self.is_thinking:
            return
        if self._replay:
            self._replay.go_on(moves)
        else:
            # A search that raises cannot go on, so it is put back only after it has returned.
            search, self._search = self._search or self.search(explains=False), None
            self._search_is_done = search.go_on(moves)
            self._search = search

    def _replay_if_over(self) -> Replay | None:
        if not self._replay and not self.match.prompt and self.script is None:
            self._replay = Replay(self.match)
        return self._replay

    def _play(self, access: Access, tap: Play) -> None:
        made, prompt = len(self.match.moves), self.match.prompt
        if prompt and not tap.moves:
            self._check_answer(access, prompt)
        # The match itself changes nothing when it refuses a single move.
        before = self.match.copy() if len(tap.moves) > 1 else self.match
        try:
            self._make_moves(access, tap.moves)
        except MythcoreError:
            self.match = before
            raise
        if tap.stops_at_dice or (tap.moves and self._needs_real_rethrow()):
            self.move_on_to_dice()
        else:
            self.move_on(tap.paced)
        if len(self.match.moves) > made:
            self.seating.taps.append(made)
            self._tappers = (*self._tappers[-_TAPPERS_KEPT:], access.phone)

    def _make_moves(self, access: Access, moves: Sequence[tuple[Answer, str]]) -> None:
        match, has_answered = self.match, False
        #: How many steps were pending before this tap opened an aside, if it has.
        below_aside: int | None = None
        for answer, text in moves:
            if has_answered and below_aside is None:
                self.move_on_to_dice()
            prompt, pending = match.prompt, len(match.position.pending)
            if below_aside is not None and pending <= below_aside:
                below_aside = None
            if aside := match.find_aside(answer):
                self._check_aside(access, aside)
                if not aside.writes:
                    below_aside = pending
            elif prompt:
                # Whoever opens an aside also answers the questions that it puts to a bot's seat.
                is_for_a_bot = prompt.seat in self.seating.bots and not self.person_for(prompt)
                if not (below_aside is not None and is_for_a_bot):
                    self._check_answer(access, prompt)
                has_answered = True
            match.play(answer, text)

    def _needs_real_rethrow(self) -> bool:
        """Whether this tap ended with the faces of real dice, and some must be thrown again."""
        last = self.match.moves[-1]
        gave_faces = last.seat == CHANCE and last.answer != ROLL
        return bool(gave_faces and self.match.prompt and isinstance(self.match.step, Rethrow))

    def _advance(self, access: Access, paced: bool) -> None:
        prompt = self.match.prompt
        if self._search:
            self.match.play(self._search.answer)
        elif prompt and self.asked and not self._may_answer(access, prompt):
            # Moving on could throw dice that another person has picked up.
            return
        self.move_on(paced)

    @property
    def _undo_point(self) -> int | None:
        """How many moves had been made before the last thing that a person did."""
        if self.seating.taps:
            return self.seating.taps[-1]
        # A save that a program wrote has no taps.
        return None if self.seating.bots else self.match.last_decision()

    def _may_undo(self, access: Access) -> bool:
        point = self._undo_point
        if point is None:
            return False
        if access.is_device or access.viewer in self.phones:
            return True
        return self.match.moves[point].seat in access.own_seats

    def _undo(self, access: Access) -> None:
        point = self._undo_point
        if point is None:
            raise MythcoreError("There is no move to take back.", rule=_UNDO_RULE)
        if not self._may_undo(access):
            raise MythcoreError("The last move is not yours to take back.", rule=_UNDO_RULE)
        # A save does not say who tapped, so after a reload it is whoever was asked.
        tapper = self._tappers[-1] if self._tappers else self.match.moves[point].seat
        asked = tapper if tapper in self.phones else None
        if self.phones and asked != access.phone:
            self._undo_request = UndoRequest(access.phone, asked)
        else:
            self._take_back(point)

    def _answer_undo(self, access: Access, tap: AnswerUndo) -> None:
        request, point = self._undo_request, self._undo_point
        if not request or request.was_refused or request.asked != access.phone or point is None:
            raise MythcoreError("Nobody is asking to take back your move.", rule=_UNDO_RULE)
        if tap.allows:
            self._take_back(point)
        else:
            self._undo_request = request._replace(was_refused=True)

    def _take_back(self, point: int) -> None:
        self.match.rewind(point)
        del self.seating.taps[-1:]
        self._tappers, self._undo_request = self._tappers[:-1], None

    def _change_settings(self, tap: ChangeSettings) -> None:
        if tap.bots is not None:
            people = self._people_at_device
            self.seat_bots(tap.bots)
            if self._people_at_device != people and self.match.rules.keeps_secrets:
                self.seating.options[RESEATED] = "yes"
        self.seating.options.update(tap.options)
        if tap.real_dice is not None:
            self.match.manual = tap.real_dice

    def _script_progress(self) -> ScriptProgress:
        script, moves = self.script, self.match.moves
        if not script:
            return ScriptProgress()
        if any(move.answer != cue.answer for move, cue in zip(moves, script, strict=False)):
            return ScriptProgress(was_left=True)
        just_ended = (self._undo_point or 0) < len(script) <= len(moves)
        return ScriptProgress(script[len(moves) :], just_ended=just_ended)
