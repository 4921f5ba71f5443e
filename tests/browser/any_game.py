"""What a reader can do at any game's table."""

import mythcore
from mythcore.kernel.game import match_of


def save_of(reader, other_than=""):
    changed = "([table, old]) => table.save !== old && table.save"
    table = reader.widget.element_handle()
    return reader.page.wait_for_function(changed, arg=[table, other_than]).json_value()


def play_a_move(reader):
    before = save_of(reader)
    reader.settle()
    reader.submit.click()
    return mythcore.load(save_of(reader, other_than=before))


def begin(reader):
    reader.press("Quick start")
    return play_a_move(reader)


def assert_goes_on_from(reader, before):
    """Bots may have moved since, so the game is known by its seed and its moves so far."""
    then, now = match_of(before), match_of(mythcore.load(save_of(reader)))
    assert now.position.chance.seed == then.position.chance.seed
    assert list(now.moves)[: len(then.moves)] == list(then.moves)
    play_a_move(reader)
