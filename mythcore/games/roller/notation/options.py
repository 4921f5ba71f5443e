"""Read the options that follow dice, in the spellings of each roller."""

import re
from typing import NoReturn

from mythcore.errors import MythcoreError
from mythcore.games.roller.notation.scanner import DisputedError, Scanner, printable, refusal
from mythcore.games.roller.notation.terms import Keep, Target, Term

COMPARISON = r"(>\s*=|<\s*=|=>|=<|<>|==?|[<>])"
_OTHER_SPELLINGS = {"=>": ">=", "=<": "<=", "==": "=", "!=": "<>"}
# A number that begins some dice is no face: `1d20 > 1d20` compares two totals.
_FACE = r"\s*(-?[0-9]+)(?![0-9]|d[0-9%f]|\.[0-9])"
_NAME = r"k\s*[hl]|[dp][hl]|r[or]?|i[er]|xo?|min?|max?|c[sf]|s[ad]?|[kdetf]"
# After a space, an option must be a word of its own, or `8d6 fire` would count failures.
_OPTION = re.compile(rf"\s*(!!?)|({_NAME})|\s+({_NAME})(?![^\W\d])")
_KEEPING = re.compile(r"\s*(k\s*[hl]|[dp][hl]|k|d(?=\s*[0-9]))(?![^\W\d]{3})\s*([0-9]*)")
_KEEPING_IN_WORDS = re.compile(
    r"[\s,]*(keep|drop)(?:ping|ing)?\s+(?:the\s+)?([0-9]*)\s*(high|best|low|worst|(?<=[0-9]))"
    r"(?:est|er)?\b(?:\s+([0-9]+)\b)?"
)
_TARGET = re.compile(rf"\s*{COMPARISON}{_FACE}")
_BARE_TARGET = re.compile(r"\s*([0-9]+)")
_NUMBER = re.compile(r"\s*(-?[0-9]+)")
_ANY_COMPARISON = re.compile(rf"\s*{COMPARISON}")
_NO_TARGET = re.compile(rf"\s*{COMPARISON}\s*$")
_TIMES = re.compile(r"\s+x\s+[0-9(]|\s*x\s*(?:\(|[0-9]*d[0-9%])")
_EXCLAIMED_WORDS = re.compile(r"\s+!\s+(?=[^\W\d]{3})(?!drop|keep|min|max)")
_NO_MORE = re.compile(r"\s*(?:[-+*/)}]|$)")
_LABEL = re.compile(r"\s*\[([^][]*)\]")


def comparison_named(typed: str) -> str:
    sign = "".join(typed.split())
    return _OTHER_SPELLINGS.get(sign, sign)


def read_label(scanner: Scanner) -> str | None:
    label = scanner.take(_LABEL)
    return printable(scanner.typed[slice(*label.span(1))]) if label else None


def read_keep(scanner: Scanner, among: int, earlier: Keep | None = None) -> Keep | None:
    """Read one way of keeping or dropping, which applies to what `earlier` has left."""
    start = scanner.at
    if match := scanner.take(_KEEPING_IN_WORDS):
        keeps, typed = match[1] == "keep", match[2] or match[4]
        highest = match[3] in ("high", "best") if match[3] else keeps
    elif match := scanner.take(_KEEPING):
        if match[1] == "k" and not match[2] and scanner.peek(_ANY_COMPARISON):
            raise refusal("k needs the number of dice to keep, as in 4d6k3.")
        keeps, typed = match[1][0] == "k", match[2]
        highest = match[1][-1] in "hk"
    else:
        return None
    low, high = earlier or (0, 0)
    left, number = among - low - high, int(typed or 1)
    if keeps and not 1 <= number <= left:
        raise refusal(f"{scanner.since(start)} cannot keep that many. Keep from 1 to {left}.")
    if not keeps and number >= left:
        raise refusal(
            f"{scanner.since(start)} would drop {number} of {left}, and leave nothing. "
            "Drop fewer, or put + before dice that are to be added."
        )
    dropped = left - number if keeps else number
    return Keep(low + dropped, high) if keeps == highest else Keep(low, high + dropped)


class Options:
    """Reads a term's options into it."""

    def __init__(self, scanner: Scanner, term: Term) -> None:
        self.scanner, self.term = scanner, term
        #: Where the comparison that counts hits begins and ends, if there is one.
        self.comparison_at: tuple[int, int] | None = None
        self._start = scanner.at

    def read(self) -> None:
        while not self.scanner.peek(_NO_MORE) and self._read_one():
            pass

    def _read_one(self) -> bool:
        scanner, term = self.scanner, self.term
        self._start = scanner.at
        if (label := read_label(scanner)) is not None:
            term.label = label
        elif target := self._target():
            self._count(target)
            self.comparison_at = self._start, scanner.at
        elif scanner.peek(_KEEPING_IN_WORDS):
            term.keep = read_keep(scanner, term.dice, term.keep)
        elif option := scanner.peek(_OPTION):
            return self._read_named(option)
        elif sign := scanner.peek(_NO_TARGET):
            raise refusal(f"{sign[1]} lacks the face that counts as a hit, as in 5d6>=4.")
        else:
            return False
        return True

    def _read_named(self, option: re.Match[str]) -> bool:
        scanner, term, name = self.scanner, self.term, option[option.lastindex or 0]
        if name[0] in "kdp":
            keep = read_keep(scanner, term.dice, term.keep)
            term.keep = keep or term.keep
            return keep is not None
        if name == "x" and self._is_times():
            return False
        if name == "!" and scanner.take(_EXCLAIMED_WORDS):
            self._dispute(("! # ", "to explode"), (" # ", "for a comment"))
        scanner.at = option.end()
        if name in ("!", "!!", "x", "xo", "ie", "e"):
            self._explode(name)
        elif name in ("r", "ro", "rr", "ir"):
            self._reroll(name)
        elif name in ("mi", "min"):
            self._only_once(term.least)
            term.least = self._number("2")
        elif name in ("ma", "max"):
            self._only_once(term.most)
            term.most = self._number("5")
        elif name == "t":
            self._count(Target(">=", self._number("4")))
        elif name == "f":
            self._only_once(term.failure)
            # The roller that counts hits with t takes f2 to mean 2 or less.
            bare = "<=" if term.hit and not self.comparison_at else "="
            term.failure = self._target() or Target(bare, self._number("1"))
        elif name in ("cs", "cf"):
            target = self._target() or Target("=", self._number("6"))
            self._dispute((str(target), "to count those dice"), ("", "to add the dice up"))
        # That leaves s, sa and sd, which only sort the dice.
        return True

    def _is_times(self) -> bool:
        """Whether an x is a rulebook's times sign: it has spaces, or no die shows its number."""
        if self.scanner.peek(_TIMES):
            return True
        number = re.match(r"x\s*([0-9]+)", self.scanner.rest.lower())
        return number is not None and int(number[1]) not in self.term.faces

    def _explode(self, name: str) -> None:
        scanner, term = self.scanner, self.term
        self._only_once(term.explodes_on)
        after_name, target = scanner.at, self._target()
        if name == "!" and target and target.comparison == ">=" and not term.hit:
            # Our first release read `5d6!>=4` as exploding dice whose hits are counted.
            scanner.at, target = after_name, None
        elif not target and (bare := scanner.take(_BARE_TARGET)):
            target = Target(">=" if name in ("ie", "e") else "=", int(bare[1]))
            if name == "x":
                self._dispute((f"x{target}", "to explode"), (f"*{bare[1]}", "to multiply"))
        if name == "e":
            faces = Target("=", target.number) if target and target.comparison == ">=" else target
            self._dispute(
                (f"x{faces or ''}", "to explode without end"),
                (f"xo{target or ''}", "to explode once"),
            )
        term.explodes_on = target or Target("=", term.faces[-1])
        if name in ("!!", "xo"):
            term.explosion = "compound" if name == "!!" else "once"

    def _reroll(self, name: str) -> None:
        term, target = self.term, self._target()
        bare = None if target else self.scanner.take(_BARE_TARGET)
        if target is None:
            target = Target("<=" if name == "ir" else "=", int(bare[1]) if bare else term.faces[0])
        if name == "r":
            faces = target.briefly()
            offers = [(f"ro{faces}", "to reroll once"), (f"rr{faces}", "to reroll every time")]
            if bare and target.number > 1:
                offers.append((f"ro<={faces}", "to reroll lower faces too, once"))
            self._dispute(*offers)
        if term.rerolls and term.rerolls_once != (name == "ro"):
            raise refusal("Dice can be rerolled once with ro, or every time with rr, but not both.")
        term.rerolls, term.rerolls_once = (*term.rerolls, target), name == "ro"

    def _count(self, target: Target) -> None:
        self._only_once(self.term.hit)
        self.term.hit = target

    def _target(self) -> Target | None:
        match = self.scanner.take(_TARGET)
        return Target(comparison_named(match[1]), int(match[2])) if match else None

    def _number(self, example: str) -> int:
        if match := self.scanner.take(_NUMBER):
            return int(match[1])
        name = self.scanner.text[self._start : self.scanner.at].strip()
        raise refusal(
            f"{name} needs a number after it, as in {name}{example}. "
            "If it begins a comment, put # before it."
        )

    def _only_once(self, earlier: object) -> None:
        if earlier is not None:
            raise self._refusal("repeats an option, but dice take each kind of option only once.")

    def _refusal(self, complaint: str) -> MythcoreError:
        return refusal(f"{self.scanner.since(self._start)} {complaint}")

    def _dispute(self, *meanings: tuple[str, str]) -> NoReturn:
        raise DisputedError(
            f"Dice rollers disagree about {self.scanner.since(self._start)}.",
            *(self.scanner.offer(self._start, *meaning) for meaning in meanings),
        )
