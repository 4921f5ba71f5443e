"""What every game promises at every prompt. Each check leaves the game as it found it."""

import json

import mythcore
from mythcore import MythcoreError
from mythcore.dice.generator import Generator
from mythcore.kernel.game import match_of
from mythcore.kernel.prompts import CHANCE, ROLL


def snapshot(game):
    """All of a game, taken without the engine's own copying or saving."""
    match = match_of(game)
    return repr(match.position), repr(match.prompt), list(match.log), list(match.moves)


def played(game, *move):
    game = game.copy()
    game.play(*move)
    return game


def is_refused(game, *move):
    try:
        game.play(*move)
    except MythcoreError:
        return True
    return False


def roll_on(game):
    while game.prompt and game.prompt.seat == CHANCE:
        game.play(ROLL)


def the_prompt_is_well_formed(game, move):
    prompt = game.prompt
    ids = [choice.id for choice in (*prompt.choices, *prompt.barred, *game.asides)]

    assert len(set(ids)) == len(ids)
    assert prompt.default in [choice.id for choice in prompt.choices]
    assert prompt.seat in (CHANCE, *game.seats)
    assert set(prompt.shared) <= set(game.seats)
    assert prompt.text
    assert all(choice.label and not choice.barred for choice in prompt.choices)
    assert all(choice.label and choice.barred for choice in prompt.barred)
    assert bool(prompt.pools) == (prompt.seat == CHANCE)
    assert game.result is None


def every_offered_choice_is_legal(game, move):
    prompt = game.prompt
    for choice in prompt.choices:
        played(game, choice.id)
    for choice in (*prompt.choices, *game.asides):
        if choice.writes:
            played(game, choice.id, "Words that nobody has used")
        elif choice in game.asides:
            played(game, choice.id)
    if prompt.numbers:
        played(game, prompt.numbers[0])
        played(game, prompt.numbers[-1])


def an_illegal_move_is_refused_and_changes_nothing(game, move):
    game, prompt = game.copy(), game.prompt
    before = snapshot(game)
    moves = [(choice.id,) for choice in prompt.barred]
    moves += [(answer,) for answer in ("no such choice", None, True, 2.5, -1, 10**40, [0], {})]
    moves += [(choice.id, "Words") for choice in prompt.choices if not choice.writes][:1]
    moves += [(prompt.default, "long" * 1000), (prompt.default, 7), ("narrate",)]
    if prompt.numbers:
        beyond = prompt.numbers[0] - 1, prompt.numbers[-1] + 1
        moves += [(n,) for n in beyond if all(c.id != str(n) for c in prompt.choices)]
    if dice := sum(pool.size for pool in prompt.pools):
        moves += [([1] * (dice - 1),), ([1] * (dice + 1),), ([1] * (dice - 1) + [1000],)]

    for illegal in moves:
        assert is_refused(game, *illegal), illegal
    assert snapshot(game) == before


def a_copy_is_exact_and_apart(game, move):
    before, copy = snapshot(game), game.copy()
    assert snapshot(copy) == before

    copy.play(*move)
    assert snapshot(game) == before
    assert snapshot(played(game, *move)) == snapshot(copy)


def a_save_loads_exactly(game, move):
    loaded = mythcore.load(game.save())
    assert snapshot(loaded) == snapshot(game)

    loaded.play(*move)
    assert snapshot(loaded) == snapshot(played(game, *move))


def undo_is_exact(game, move, reopen=lambda game: game):
    if game.prompt.seat == CHANCE and move[0] not in [aside.id for aside in game.asides]:
        return
    *before, log, moves = snapshot(game)
    game = played(game, *move)
    roll_on(game)
    *after, longer_log, _ = snapshot(game)
    undone = longer_log[len(log) :]

    game = reopen(game)
    game.undo()

    *back, log_back, moves_back = snapshot(game)
    assert (back, log_back[: len(log)], moves_back) == (before, log, moves)
    seen = any(entry.dice or entry.reveals for entry in undone)
    assert [entry.kind for entry in log_back[len(log) :]] == ["mark"] * seen

    game.play(*move)
    roll_on(game)
    *again, log_again, _ = snapshot(game)
    assert (again, log_again[len(log_back) :]) == (after, undone)


def undo_is_exact_after_loading(game, move):
    undo_is_exact(game, move, reopen=lambda game: mythcore.load(game.save()))


def typed_faces_equal_rolled_ones(game, move):
    if game.prompt.seat != CHANCE:
        return
    chance = match_of(game).position.chance
    chance = Generator(chance.seed, chance.drawn)
    faces = [face for pool in game.prompt.pools for face in chance.roll(pool.size, pool.sides)]
    rolled = match_of(played(game, ROLL))

    said = rolled.log[len(match_of(game).log) :]
    assert [die.face for entry in said for pool in entry.dice for die in pool.dice] == faces
    for answer in (faces, " ".join(map(str, faces))):
        typed = game.copy()
        # A shuffle may follow the throw, and must find the generator where the roll left it.
        match_of(typed).position.chance.drawn = chance.drawn
        typed.play(answer)
        assert snapshot(typed)[:3] == (repr(rolled.position), repr(rolled.prompt), rolled.log)


def views_are_json(game, move):
    for seat in (None, *game.seats):
        view = game.view(seat)
        assert json.loads(json.dumps(view, allow_nan=False)) == view


def a_redeal_changes_only_what_the_seat_cannot_know(game, move):
    before = snapshot(game)
    for seat in game.seats:
        other = game.redeal(seat, seed=10**9)
        assert (other.view(seat), other.log(seat)) == (game.view(seat), game.log(seat))
        assert _dice_to_come(other) != _dice_to_come(game)
        if game.prompt.seat in (seat, CHANCE):
            assert other.prompt == game.prompt
            for name in ("random", "sensible"):
                assert mythcore.bot(name, 1).choose(other) == mythcore.bot(name, 1).choose(game)
    assert snapshot(game) == before


def _dice_to_come(game):
    chance = match_of(game).position.chance
    return Generator(chance.seed, chance.drawn).roll(20, 6)


def the_end_is_final(game):
    before = snapshot(game)

    assert set(game.result.winners) <= set(game.seats)
    assert game.view()["winners"] == list(game.result.winners)
    assert game.asides == ()
    assert is_refused(game, ROLL)
    assert snapshot(game) == snapshot(mythcore.load(game.save())) == before


#: Each takes a game that is not over, and a legal move.
CHECKS = (
    the_prompt_is_well_formed,
    every_offered_choice_is_legal,
    an_illegal_move_is_refused_and_changes_nothing,
    a_copy_is_exact_and_apart,
    a_save_loads_exactly,
    undo_is_exact,
    undo_is_exact_after_loading,
    typed_faces_equal_rolled_ones,
    views_are_json,
    a_redeal_changes_only_what_the_seat_cannot_know,
)
