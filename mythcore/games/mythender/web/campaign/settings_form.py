"""The fields for what a group may vary: a campaign's name, its first gods, and Norden's goal."""

import zlib
from collections.abc import Iterator, Mapping

from mythcore.errors import MythcoreError, within
from mythcore.games.mythender.rules.campaign import files
from mythcore.games.mythender.rules.campaign.files import GODS_TO_WIN
from mythcore.games.mythender.rules.campaign.world import Campaign
from mythcore.games.mythender.rules.myths import StatBlock
from mythcore.games.mythender.web.campaign import stored
from mythcore.kernel.text import folded, same_name
from mythcore.web.collection.items import Collection
from mythcore.web.context import PageContext
from mythcore.web.markup import Content, tag

PREFIX = "campaign."
_NAME, _GODS_TO_WIN = f"{PREFIX}name", f"{PREFIX}gods_to_win"


def fields_of(campaign: Campaign) -> dict[str, str]:
    boxes = dict.fromkeys(map(_box, campaign.first_gods), "yes")
    return {_NAME: campaign.name, _GODS_TO_WIN: str(campaign.gods_to_win), **boxes}


def read(fields: Mapping[str, str], campaign: Campaign, collection: Collection) -> Campaign:
    gods = []
    for god in _candidates(campaign, collection):
        if fields.get(_box(god)) == "yes":
            gods.append(god)
        elif any(not deed.risen and same_name(deed.name, god.name) for deed in campaign.history):
            raise MythcoreError(
                f"{god.name} has been Ended. First strike out that End in the history.",
                field=_box(god),
            )
    try:
        begun = files.checked(fields.get(_NAME, ""), gods, fields.get(_GODS_TO_WIN, ""))
    except MythcoreError as error:
        raise within(error, "", PREFIX.removesuffix(".")) from error
    return begun._replace(history=campaign.history)


def draw(context: PageContext, campaign: Campaign) -> Iterator[Content]:
    form, label = context.form, GODS_TO_WIN.label
    yield form.field(_NAME, form.words(_NAME), label="Name")
    boxes = (
        form.toggle(_box(god), god.name, form.values.get(_box(god)) == "yes")
        for god in _candidates(campaign, context.collection)
    )
    yield tag(
        "fieldset.mc-field",
        tag("legend.mc-label", "Norden begins with"),
        tag("div.me-first-gods", boxes),
    )
    stepper = form.stepper(_GODS_TO_WIN, label, GODS_TO_WIN.lowest, GODS_TO_WIN.highest)
    yield form.field(_GODS_TO_WIN, stepper, label=label)


def _candidates(campaign: Campaign, collection: Collection) -> list[StatBlock]:
    """The gods that Norden could begin with. One who rose from a Fall is not among them."""
    gods = stored.known_gods(collection) | {folded(god.name): god for god in campaign.first_gods}
    risen = {folded(deed.risen.name) for deed in campaign.history if deed.risen}
    return [god for name, god in gods.items() if name not in risen]


def _box(god: StatBlock) -> str:
    return f"{PREFIX}god.{zlib.crc32(folded(god.name).encode()):x}"
