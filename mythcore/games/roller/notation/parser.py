"""Read dice notation such as `3d6 + 4`, `4d6kh3` or `/r 1d20+5 adv`."""

import re
from typing import NamedTuple

from mythcore.dice import limits
from mythcore.dice.sources import FATE_FACES
from mythcore.errors import MythcoreError
from mythcore.games.roller.notation import counts
from mythcore.games.roller.notation.checks import check_dice, check_term, checked, checked_sum
from mythcore.games.roller.notation.expressions import (
    Absolute,
    Comparison,
    Expression,
    Group,
    Product,
    Quotient,
    constant,
    number,
)
from mythcore.games.roller.notation.labels import Labels, without_chat
from mythcore.games.roller.notation.options import (
    COMPARISON,
    Options,
    comparison_named,
    read_keep,
    read_label,
)
from mythcore.games.roller.notation.rounding import rounded
from mythcore.games.roller.notation.scanner import DisputedError, Offer, Scanner, refusal
from mythcore.games.roller.notation.terms import Keep, Term
from mythcore.games.roller.notation.wording import written
from mythcore.words import quoted

_REPEAT = re.compile(r"([0-9]+)\s*(?:x|#(?=\s*[0-9]*[dw][0-9%f]))\s*(?=.*[dw]\s*[0-9%f])")
_SIGNS = re.compile(r"\s*[+-][\s+-]*")
_TIMES_OR_OVER = re.compile(r"\s*(//(?=\s*[0-9(])|/(?!/)|[*×·]|x(?![^\W\d]{2}))")
_COMPARISON = re.compile(rf"\s*(!=|{COMPARISON})")
_SIDES = r"\s*[dw]\s*(?:([0-9]+|%|f)|(\())"
_DICE = re.compile(rf"\s*([0-9]*){_SIDES}")
_DICE_AFTER_BRACKETS = re.compile(rf"(){_SIDES}")
_NO_SIDES = re.compile(r"\s*[0-9]*\s*[dw](?![^\W\d])")
_NUMBER = re.compile(r"\s*([0-9]+)([.][0-9]+)?")
_OPENING = re.compile(r"\s*(?:(floor|ceil|round|abs|min|max)\s*\(|([({]))")
_COMMA = re.compile(r"\s*,")
_CLOSING = {"(": re.compile(r"\s*\)"), "{": re.compile(r"\s*\}")}
_LEADING_NUMBER = re.compile(r"([0-9]+)\s+(?=[0-9]*[dw][0-9%f])")


class Notation(NamedTuple):
    expression: Expression
    #: From left to right.
    terms: list[Term]
    repeats: int = 1
    #: The words that were passed over.
    comment: str = ""
    #: A warning that the roll may not be the one that was meant.
    doubt: counts.Doubt | None = None

    def __str__(self) -> str:
        repeats = f"{self.repeats}x " if self.repeats > 1 else ""
        comment = f" # {self.comment}" if self.comment else ""
        return repeats + written(self.expression) + comment


def parse(text: str) -> Notation:
    """Read notation, whatever its letter case and spacing.

    >>> print(parse(" D6+2 + 4d6 drop lowest -1"))
    1d6 + 4d6kh3 + 1
    """
    if len(text) > limits.NOTATION_LENGTH:
        raise refusal(f"The limit for dice notation is {limits.NOTATION_LENGTH} characters.")
    if not (text := without_chat(text)):
        raise refusal("The notation is empty. Type some dice, such as 3d6 + 4.")
    return _Parser(text).notation()


class _Parser(Scanner):
    """A recursive descent, from the loosest binding to the tightest."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.labels = Labels(self)
        self.terms: list[Term] = []
        #: The last term outside any brackets, if a comparison counts its hits.
        self.count: counts.Count | None = None
        self.depth = self.steps = 0
        #: How many of the open brackets are those of floor, ceil or round.
        self.roundings = 0

    def notation(self) -> Notation:
        repeat = self.take(_REPEAT)
        repeats, start = int(repeat[1]) if repeat else 1, self.at
        expression = self._comparison()
        if not self.is_done:
            self.labels.read_comment()
        if not self.is_done:
            raise self._leftover()
        self.labels.apply_advantage(self.terms)
        check_dice(self.terms, repeats)
        doubt = counts.doubt_about(self.count, self, start, expression) if self.count else None
        return Notation(expression, self.terms, repeats, self.labels.text, doubt)

    def _comparison(self) -> Expression:
        total = self._sum()
        if self.is_done or not (sign := self.take(_COMPARISON)):
            return total
        return self._step(Comparison((total, self._sum()), comparison_named(sign[1])))

    def _sum(self) -> Expression:
        signed = [(self._sign() or 1, self._product())]
        while not self.is_done and (sign := self._sign()):
            signed.append((sign, self._product()))
        return checked_sum(signed)

    def _sign(self) -> int | None:
        if signs := self.take(_SIGNS):
            return -1 if signs[0].count("-") % 2 else 1
        return None

    def _product(self) -> Expression:
        left = self._labelled()
        while not self.is_done and (sign := self.take(_TIMES_OR_OVER)):
            if sign[1] == "//":
                raise DisputedError(
                    "Dice rollers disagree about '//'.",
                    self.offer(sign.start(1), "/", "to divide and round down"),
                    self.offer(sign.start(1), " # ", "for a comment"),
                )
            right = checked_sum([(self._sign() or 1, self._labelled())])
            left = self._step(Quotient((left, right)) if sign[1] == "/" else Product((left, right)))
        return left

    def _step(self, expression: Expression) -> Expression:
        self.steps += 1
        if self.steps > limits.STEPS:
            raise refusal(f"The limit is {limits.STEPS} steps besides adding and subtracting.")
        result = checked(expression)
        # Inside floor, ceil or round, 7/2 must stay a fraction for now.
        return expression if self.roundings and isinstance(expression, Quotient) else result

    def _labelled(self) -> Expression:
        operand = self._operand()
        if not self.is_done:
            if label := read_label(self):
                self.labels.words.append(f" {label}")
            self.labels.read_words()
        return operand

    def _operand(self) -> Expression:
        start = self.at
        if not self.depth:
            self.count = None
        if dice := self.take(_DICE):
            if dice[1] and not int(dice[1]):
                raise refusal(f"{self.since(start)} rolls no dice. Roll at least 1.")
            return self._term(start, int(dice[1] or 1), dice)
        if self.take(_NO_SIDES):
            raise refusal(
                f"{self.since(start)} lacks the number of sides. Put it after the d, as in 3d6."
            )
        if digits := self.take(_NUMBER):
            if digits[2]:
                raise refusal(
                    f"{self.since(start)} is not a whole number. For one and a half, write 3/2."
                )
            return number(int(digits[1]))
        if opening := self.take(_OPENING):
            return self._function(opening[1]) if opening[1] else self._brackets(start, opening[2])
        if self.rest:
            raise refusal(f"{quoted(self.rest)} is neither dice nor a number. Write dice like 3d6.")
        raise refusal(
            f"A {self.text[-1]} has nothing after it. Add dice or a number, or remove it."
        )

    def _term(self, start: int, dice: int, sides: re.Match[str]) -> Expression:
        if sides[2] == "f":
            faces = FATE_FACES
        else:
            highest = (
                self._size(self._members("(")) if sides[3] else int(sides[2].replace("%", "100"))
            )
            if highest < 1:
                raise refusal(
                    f"{self.since(start)} is a die with no sides. A die needs at least 1."
                )
            if highest > limits.SIDES:
                raise refusal(
                    f"{self.since(start)} has too many sides. The limit is {limits.SIDES:,}."
                )
            faces = range(1, highest + 1)
        limits.check_roll(dice, field="notation")
        # A field can bring a number of dice down to 0, whatever their options would keep.
        term = Term(dice or limits.DICE_IN_A_ROLL, faces)
        options = Options(self, term)
        options.read()
        if not dice:
            return number(0)
        check_term(term)
        self.terms.append(term)
        if options.comparison_at and not self.depth:
            self.count = counts.Count(term, start, *options.comparison_at, self.at)
        return term

    def _size(self, members: list[Expression]) -> int:
        size = constant(members[0]) if len(members) == 1 else None
        if size is None or size < 0:
            raise refusal("A number of dice or of sides must be 0 or more, and cannot be rolled.")
        return size

    def _members(self, bracket: str) -> list[Expression]:
        """Read up to a closing bracket."""
        self.depth += 1
        if self.depth > limits.BRACKETS:
            raise refusal(f"The limit for brackets inside brackets is {limits.BRACKETS}.")
        members = [self._comparison()]
        while self.take(_COMMA):
            members.append(self._comparison())
        if not self.take(_CLOSING[bracket]):
            raise self._leftover() if self.rest else refusal(f"A {bracket} is never closed.")
        self.depth -= 1
        return members

    def _function(self, name: str) -> Expression:
        rounds = name in ("floor", "ceil", "round")
        if rounds:
            self.roundings += 1
        members = self._members("(")
        if rounds:
            self.roundings -= 1
        others = len(members) - 1
        if name in ("min", "max"):
            if not others:
                raise refusal(f"{name} needs two totals or more, as in {name}(1d4, 2).")
            keep = Keep(others, 0) if name == "max" else Keep(0, others)
            return self._step(Group(tuple(members), keep))
        if others:
            raise refusal(f"{name} takes one total, as in {name}(3d6/2).")
        return rounded(members[0], name) if rounds else self._step(Absolute((members[0],)))

    def _brackets(self, start: int, bracket: str) -> Expression:
        members = self._members(bracket)
        if len(members) == 1 and bracket == "(":
            dice = self.take(_DICE_AFTER_BRACKETS)
            return self._term(start, self._size(members), dice) if dice else members[0]
        if len(members) == 1:
            return self._lone_member(start, members[0])
        if keep := read_keep(self, len(members)):
            return self._step(Group(tuple(members), keep))
        if sign := self.take(_COMPARISON):
            target = self._operand()
            if constant(target) is None:
                raise refusal("The totals in a group can only be compared with a number.")
            comparison = comparison_named(sign[1])
            members = [self._step(Comparison((each, target), comparison)) for each in members]
        return checked_sum((1, member) for member in members)

    def _lone_member(self, start: int, member: Expression) -> Expression:
        if isinstance(member, Term):
            member.keep = read_keep(self, member.dice, member.keep) or member.keep
        if self.peek(_COMPARISON):
            total = self.offer(start, f"({written(member)})", "to compare the total")
            raise DisputedError(
                f"Dice rollers disagree about comparing {self.since(start)}. "
                "To count the dice that succeed, put the comparison after them, as in 2d6>=6.",
                total,
            )
        return member

    def _leftover(self) -> MythcoreError:
        if first := _LEADING_NUMBER.match(self.text):
            rest = self.typed[first.end() :]
            return DisputedError(
                f"Two numbers stand side by side in {quoted(self.typed)}.",
                Offer(f"{first[1]}x {rest}", "to repeat the roll"),
                Offer(f"{first[1]} + {rest}", "to add"),
            )
        if self.rest[0] in "0123456789":
            return refusal(
                f"Two numbers stand side by side at {quoted(self.rest)}. Put + or - between."
            )
        if self.rest[0] in ")}":
            return refusal(f"A {self.rest[0]} has no opening bracket to match it.")
        return refusal(
            f"{quoted(self.rest)} has no meaning here. Dice can be followed by options such as "
            "! to explode, kh2 to keep two, or >=4 to count hits. Put # before a comment."
        )
