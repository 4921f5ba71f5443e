"""What is fuzzed. Each target spoils valid input as a `Tape` says, and fails only on a fault."""

import json
import zlib
from functools import cache

import mythcore
from mythcore.dice.generator import Generator
from mythcore.games.mythender.rules import myth_files, norden
from mythcore.games.mythwatch.rules import party, party_file
from mythcore.games.storyfight.rules import decks, sets
from mythcore.games.titan import Position
from mythcore.kernel.json_chunks import canonical
from mythcore.play import registry, simulation
from mythcore.play.simulation import spreadsheet
from mythcore.web.form import as_text
from mythcore.web.table import board, links
from tests.contract.games import CONTRACTS
from tests.examples import EXAMPLES
from tests.fuzz import checks, pages
from tests.fuzz.checks import plays_on, refusing
from tests.games.mythwatch.table import BELL
from tests.saves.freeze import HERE, PRESENT, thaw
from tests.web.table.stock import stocked

NOTATIONS = (
    *("3d6+4", "5d6!>=4", "4d6kh3 - 2", "d20 + 2d4kl1", "2d10! + 1d8>=5", "/r 4dF+1 # aim"),
    *("ceil((2d6ro1+3)/2)", "{d8x>=7,d6!}kh1*2", "d20+5>=15 adv", "5d10>=6f1min2[a]"),
)
PIECES = ("Ogre", "6-1", "Harpy 4-3*~^", "Wight 5-3^ (sorcerer, lord, native to bog and sand)")


def _ask(question, inputs, tape):
    with refusing():
        dice = {"faces": tape.edit("3 6 4")} if tape.one_in(4) else {"seed": 1}
        events = mythcore.resolve(question, **inputs, **dice).events
        checks.is_plain("\n".join(event.text for event in events))
    with refusing():
        assert all(sum(each.values()) == 1 for each in mythcore.odds(question, **inputs).values())


def notation(tape):
    _ask("dice", {"notation": tape.edit(tape.pick(NOTATIONS), most=5)}, tape)


def pieces(tape):
    piece, other = tape.edit(tape.pick(PIECES)), tape.pick(PIECES)
    _ask("titan.strike", {"striker": piece, "target": other}, tape)
    with refusing():
        position = Position("Tower", {"D4": piece}, {tape.pick(["D3", "B2"]): other})
        position.moves("D4")
        position.strike("D4", "D3")
    with refusing():
        plays_on(mythcore.new("titan", seed=1, attacker=f"{other}, {piece}"), tape, moves=10)


def questions(tape):
    question = tape.pick(list(EXAMPLES))
    inputs = {**registry.find_question(question).defaults(), **EXAMPLES[question]}
    inputs = json.loads(json.dumps(inputs))
    for _ in tape.times(3):
        name = tape.pick(list(inputs))
        inputs[name] = tape.edit_data(inputs[name], most=1)
    _ask(question, inputs, tape)


def _begun(game, tape, **set_up):
    """A game that begins must then play, be drawn, and be simulated."""
    try:
        begun = mythcore.new(game, seed=1, **set_up)
    except mythcore.MythcoreError as error:
        checks.is_plain(str(error))
        return
    page = pages.Table(tape, game, begun.save())
    assert "mc-table-top" in page.html or set_up.get("tutorial"), page.html
    plays_on(begun, tape)
    if tape.one_in(4) and game != "dimensions":
        trial = simulation.trials.prepare(game, set_up, bots="random", seed=1, seat=None)
        findings = simulation.findings.Findings(trial)
        findings.add(trial.play(next(iter(trial.batches(1)))))
        checks.has_no_formula(spreadsheet.write([findings]))


def set_ups(tape):
    contract, number = tape.pick(CONTRACTS), tape.below(64)
    given = json.loads(json.dumps(contract.set_up(number, Generator(number))))
    for _ in tape.times(2):
        keyword = tape.pick([*given, *given, *registry.find_game(contract.game).keywords])
        given[keyword] = tape.edit_data(given.get(keyword, tape.anything()), most=2)
    _begun(contract.game, tape, **given)


@cache
def _saves(game):
    return thaw(PRESENT / f"{game}.jsonl.gz")


def _opened(game, save, tape):
    """A save that loads must play on, and be drawn."""
    try:
        loaded = mythcore.load(save)
    except mythcore.MythcoreError as error:
        checks.is_plain(str(error))
        return
    page = pages.Table(tape, game, save)
    page.send(edits={"log": "open"})
    page.wander(3)
    plays_on(loaded, tape)


def damaged_saves(tape):
    game = tape.pick(CONTRACTS).game
    save = tape.pick(_saves(game))
    at = tape.below(len(save))
    _opened(game, save[:at] + tape.edit(save[at : at + 40]) + save[at + 40 :], tape)


def forged_saves(tape):
    """Changed, and then given a checksum to match, as a save in a link may be."""
    game = tape.pick(CONTRACTS).game
    save = json.loads(tape.pick(_saves(game)))
    body = save["body"]
    part = tape.pick(["position"] * 6 + list(body))
    if tape.one_in(8):
        other = json.loads(tape.pick(_saves(game)))["body"]
        body["position"]["pending"] = other["position"]["pending"]
    else:
        body[part] = tape.edit_data(body[part], most=2)
    save["check"] = zlib.crc32(canonical(body).encode())
    _opened(game, json.dumps(save), tape)


def _brought(game, tape, action, keyword, text):
    """A file, as a keyword and as a page takes it."""
    _begun(game, tape, **{keyword: text.encode(errors="replace") if tape.one_in(4) else text})
    page = pages.Table(tape, game)
    page.send(tape.pick([action, "import"]), file=text)
    page.wander(3)


def myth_sets(tape):
    text = tape.edit_lines(sets.source(tape.pick(sets.BUILT_IN)).decode())
    _brought("storyfight", tape, "board:myth load", "myth", text)


def shared_decks(tape):
    myth = sets.find(sets.BUILT_IN[0])
    titles = [myth.cards[place].title for place in myth.ready_made("Eros")]
    text = tape.edit(tape.pick("\n;").join(decks.as_lines("Mine", myth.title, "Eros", titles)))
    _begun("storyfight", tape, eros_deck=text)
    page = pages.Table(tape, "storyfight", scene="decks")
    page.send(tape.pick(["board:deck import", "board:deck paste"]), {"pasted": text}, file=text)
    page.wander(2)


def own_myths(tape):
    text = myth_files.write(myth_files.read(tape.pick(norden.TEXTS))._replace(name="Mine"))
    _brought("mythender", tape, "board:myth import", "myth", tape.edit_lines(text))


def _spoilt(file, tape):
    return tape.edit(json.dumps(file)) if tape.one_in(4) else json.dumps(tape.edit_data(file))


def rosters(tape):
    roster = mythcore.new("mythender", adventure=True).view()["roster"]
    roster["mythenders"][0] |= {"bonds": {"Eamon": "A debt"}, "broken_bonds": ["Zahra"]}
    _brought("mythender", tape, "board:roster import", "roster", _spoilt(roster, tape))


def campaigns(tape):
    file = json.loads((HERE / "mythender-campaign-1.json").read_bytes())
    page = pages.Table(tape, "mythender")
    page.send("import", file=json.dumps(file) if tape.one_in(4) else _spoilt(file, tape))
    page.wander(6)


def parties(tape):
    file = json.loads(party_file.write(party.ready_made(2)))
    _brought("mythwatch", tape, "board:import", "party", _spoilt(file, tape))


def legends(tape):
    _brought("mythwatch", tape, "item:import:legend:", "legend", tape.edit_lines(BELL))


def widget_links(tape):
    question = tape.pick(list(EXAMPLES))
    values = {name: as_text(value) for name, value in EXAMPLES[question].items()}
    page = pages.Widget(tape, kind="widget", question=question)
    page.send("example", values)
    link = {**page.answer["link"], "seed": "7"}
    for _ in tape.times(3):
        name = tape.pick(list(link))
        link[tape.edit(name) if tape.one_in(8) else name] = tape.edit(link[name], most=2)
    page.send("open", link)
    if tape.one_in(8):
        page.kept["memory"] = tape.edit(page.kept["memory"])
    page.wander(4)


def tables(tape):
    game = tape.pick(CONTRACTS).game
    games_board = board.find(game)
    scenes = ["", *games_board.scenes] if tape.one_in(3) else ["", "set-up", *games_board.screens]
    page = pages.Table(tape, game, scene=tape.pick(scenes))
    page.wander(6)
    if (text := page.kept["collection"]) and tape.one_in(2):
        page.kept["collection"] = _spoilt(json.loads(text), tape)
    page.wander(6)


def lab(tape):
    game = tape.pick(CONTRACTS).game
    saved = [{"id": "7", "game": game, "name": tape.word(), "save": tape.pick(_saves(game))}]
    page = pages.Page(tape, kind="lab.form", file="", collections={}, saved=saved, key="lab")
    page.send(edits={"lab-game": game, "lab-seed": "1"})
    page.wander(3)
    page.send("run")
    plan = page.answer.get("plan")
    # A game of Myth Dimensions, or any with the strong bot, is too long for a fuzzer.
    if not plan or '"strong"' in plan or '"dimensions"' in plan:
        return
    plan = _spoilt(json.loads(plan), tape) if tape.one_in(2) else plan
    if played := pages.send({"kind": "lab.play", "plan": plan, "start": 0, "stop": 1}):
        batch = _spoilt(json.loads(played["batch"]), tape) if tape.one_in(2) else played["batch"]
        stage = {"stage": "done", "fault": tape.word(), "key": "lab", "export": True}
        found = pages.send({"kind": "lab.findings", "plan": plan, "batches": [batch], **stage})
        if found and found["download"]:
            checks.has_no_formula(found["download"][2])


def game_links(tape):
    game = tape.pick(CONTRACTS).game
    link = links.packed(tape.pick(_saves(game)))
    at = tape.below(len(link))
    page = pages.Table(tape, game)
    page.send("open", link=link[:at] + tape.edit(link[at : at + 9]) + link[at + 9 :])
    page.wander(1)


@cache
def _shelves():
    roster = json.dumps(mythcore.new("mythender", adventure=True, mythenders=1).view()["roster"])
    myth = myth_files.write(myth_files.read(norden.TEXTS[0])._replace(name="Mine"))
    deck = ["Mine", sets.BUILT_IN[0], "Eros", ["The Smallest Sandal"]]
    return {
        "mythender": {"roster": [roster], "myths": [myth]},
        "mythwatch": json.loads(party_file.write(party.ready_made(2))),
        "storyfight": {"myths": {}, "decks": [deck]},
    }


def backups(tape):
    """What a backup holds must be listed, and must leave that game's table working."""
    kept = tape.pick([_shelves(), {game: json.loads(text) for game, text in stocked().items()}])
    game = tape.pick(list(kept))
    card = dict.fromkeys(["name", "title", "latest", "when"], tape.word())
    games = [{"id": "7", "game": tape.pick([game, tape.word()]), "removed": False, **card}]
    stored = {game: json.dumps(kept[game])} if tape.one_in(2) else {}
    page = pages.Library(tape, games=games, collections=stored)
    backup = {"games": 1, "collections": {game: _spoilt(kept[game], tape)}, "fault": ""}
    page.send("restore", restoring={**backup, "altered": False})
    page.wander(3)
    scene = tape.pick(["set-up", *board.find(game).screens])
    pages.Table(tape, game, scene=scene, collection=page.kept["collections"].get(game, "")).wander(
        2
    )


def messages(tape):
    game = {"key": "table", "game": "titan", "scene": "", "save_id": ""}
    form = {
        "values": {},
        "edits": {},
        "collection": "",
        "phones": [],
        "others": [["7", "Friday", "today"]],
    }
    requests = (
        {"kind": "widget", "question": "dice", "values": {"notation": "2d6"}, "action": "roll"},
        {"kind": "table.tap", **game, **form, "action": "submit", "at": ""},
    )
    request = tape.edit_data(tape.pick(requests))
    pages.send({**request, "root": checks.ROOT} if isinstance(request, dict) else request)
    pages.send(tape.edit_data({"kind": "table.load", **game, "save_id": "a", "pieces": {"a": "{"}}))


TARGETS = (
    *(notation, pieces, questions, set_ups, damaged_saves, forged_saves),
    *(myth_sets, shared_decks, own_myths, rosters, parties, legends, widget_links, tables),
    *(campaigns, game_links, backups, lab, messages),
)
