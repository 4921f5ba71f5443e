"""Turn each `docs/<id>/look.yml` into CSS: the game's colours, its typeface and its emblems."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import yaml
from mkdocs.exceptions import PluginError

from mythcore.web.emblems import class_name
from mythcore.web.markup import Html, tag
from site_plugins import node

#: The name of the look in `docs/assets/`, which has only the emblems that every game uses.
SHARED = "shared"
_ICONS = "@iconify-json/game-icons/icons.json"
# Material marks the body in its dark scheme. MkDocs' own theme marks the root.
_DARK_BODIES = ('body[data-md-color-scheme="slate"]', '[data-bs-theme="dark"] body')


class Look(NamedTuple):
    name: str
    #: `package`, a name under @fontsource; its `weight`; and a `scale`, as a percentage.
    font: Mapping[str, str | int] = {}
    #: Colours, by the part of a variable's name that follows `--mc-`.
    light: Mapping[str, str] = {}
    dark: Mapping[str, str] = {}
    #: By kind, the name of a Game Icons picture, or else a `default` and a picture for each name.
    emblems: Mapping[str, str | Mapping[str, str]] = {}


def read_all(docs: Path) -> list[Look]:
    return [
        Look(path.parent.name.replace("assets", SHARED), **yaml.safe_load(path.read_bytes()))
        for path in sorted(docs.glob("*/look.yml"))
    ]


def colours_and_type(looks: list[Look]) -> str:
    """Style every element marked with `data-game`, and all of a page that belongs to a game."""
    return "".join(rule for look in looks if look.name != SHARED for rule in _rules(look))


def files(looks: list[Look]) -> dict[str, bytes]:
    """The fonts and the emblems' stylesheets, by their addresses."""
    made = {}
    for look in looks:
        # A game's own emblem is shared, so that the home page needs no game's other pictures.
        emblems = {look.name: {k: v for k, v in look.emblems.items() if k != "game"}}
        if look.name == SHARED:
            emblems |= {
                game.name: {"game": game.emblems["game"]}
                for game in looks
                if "game" in game.emblems
            }
        made[f"assets/emblems/{look.name}.css"] = "".join(_emblem_rules(emblems)).encode()
        if font := look.font:
            name, package = font["package"], node.packages() / f"@fontsource/{font['package']}"
            file = package / f"files/{name}-latin-{font['weight']}-normal.woff2"
            made[f"assets/vendor/{name}.woff2"] = file.read_bytes()
            made[f"assets/vendor/{name}-licence.txt"] = (package / "LICENSE").read_bytes()
    return made


def emblem_loader(games: list[str]) -> Html:
    """An element that fetches these games' emblems by script, so that they delay no paint."""
    return tag("mythcore-emblems", hidden=True, data_looks=" ".join([SHARED, *games]))


def _rules(look: Look) -> Iterator[str]:
    element = f'[data-game="{look.name}"]'
    # Asking this of the root would have the browser ask again after every change to the page.
    head = f'head:has(> meta[name="mythcore-game"][content="{look.name}"])'
    light = _variables(look.light)
    if "accent" in look.light:
        # The glow behind a game's emblem is its deeper accent, in both schemes.
        light = _variables({"glow": look.light["accent"]}) + light
    if font := look.font:
        yield (
            f"@font-face{{font-family:{font['package']};font-weight:400 700;font-display:swap;"
            f'size-adjust:{font["scale"]}%;src:url("../vendor/{font["package"]}.woff2")}}'
        )
        light += f"--mc-display:{font['package']},Georgia,serif;"
    yield f"{element},{head}+body{{{light}}}"
    dark = [f"{head}+{_DARK_BODIES[0]}", *(f"{body} {element}" for body in _DARK_BODIES)]
    yield f"@media screen{{{','.join(dark)}{{{_variables(look.dark)}}}}}"


def _variables(colours: Mapping[str, str]) -> str:
    return "".join(f"--mc-{name}:{colour};" for name, colour in colours.items())


def _emblem_rules(emblems: Mapping[str, Mapping[str, str | Mapping[str, str]]]) -> Iterator[str]:
    """A default's selector weighs nothing, so that a name's own picture always wins over it."""
    selectors_by_icon: dict[str, list[str]] = {}
    for look, kinds in emblems.items():
        for kind, icons in kinds.items():
            for name, icon in ({"default": icons} if isinstance(icons, str) else icons).items():
                if name == "default":
                    selector = f":where(.{class_name(f'{look}.{kind}')})"
                else:
                    selector = f".{class_name(f'{look}.{kind}', name)}"
                selectors_by_icon.setdefault(icon, []).append(selector)
    for icon, selectors in selectors_by_icon.items():
        # Until this arrives an emblem has no colour, since with no mask it would be a square.
        # The picture is not a variable, since a browser would read that again at every restyle.
        mask = f'mask-image:url("{_data_url(icon)}")'
        picture = f"{mask};background-color:currentcolor"
        yield f"{','.join(selectors)}{{{picture}}}\n"


def icon_markup(icon: str) -> str:
    """Give the shapes of a Game Icons picture, which is 512 units square."""
    if icon not in _icons():
        raise PluginError(f"A page needs the picture {icon!r}, which Game Icons does not have.")
    return _icons()[icon]["body"]


def _data_url(icon: str) -> str:
    body = icon_markup(icon).replace(' fill="currentColor"', "").replace('"', "'")
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512'>{body}</svg>"
    return "data:image/svg+xml," + quote(svg, safe=" '=:/,")


@cache
def _icons() -> dict[str, dict[str, str]]:
    icons: dict[str, dict[str, str]] = json.loads((node.packages() / _ICONS).read_bytes())["icons"]
    return icons
