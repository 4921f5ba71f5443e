"""How to read a counter and its badges, in lines that link to their rules."""

from mythcore.web import dice_tray
from mythcore.web.markup import Html, tag

_MARKS = (
    ("6-", "Power", "It rolls this many dice, and this many hits slay it.", "titan/pieces#power"),
    ("-4", "Skill", "It moves this far. Higher skill also fights better.", "titan/pieces#skill"),
    ("*", "Flies", "It passes over pieces and most hazards.", "titan/movement#flight"),
    ("~", "Rangestrikes", "It can shoot, with half its dice.", "titan/rangestrikes#who"),
    ("^", "Magical", "A Sorcerer's hit cancels the mark before it.", "titan/magic#marks"),
    ("−2", "Hits taken", "A ✕ is a slain piece, which still strikes.", "titan/strikes#slaying"),
    ("P", "Paralysed", "It cannot move or strike.", "titan/new-creatures#basilisk"),
    ("40%", "Odds", "The chosen piece's chance to slay there.", "titan/strikes#slaying"),
)


def draw(root: str) -> list[Html]:
    lines = (
        tag(
            "a",
            tag("span.tt-mark", mark),
            " ",
            tag("span", tag("b", name), " ", meaning),
            href=dice_tray.address(rule, root),
        )
        for mark, name, meaning, rule in _MARKS
    )
    return [
        tag("p", "A counter marked 6-4*~ has power 6 and skill 4, flies, and rangestrikes."),
        tag("ul.tt-key", (tag("li", line) for line in lines), aria_label="Key to the counters"),
    ]
