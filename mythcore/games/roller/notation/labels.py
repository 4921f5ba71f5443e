"""Read the words around a roll: a chat's command, labels, comments and advantage."""

import re

from mythcore.games.roller.notation.scanner import Scanner, printable, refusal
from mythcore.games.roller.notation.terms import Keep, Term
from mythcore.words import quoted

# What phone keyboards and word processors put in place of plain signs, and the full-width forms.
_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "≥": ">=", "≤": "<=", "≠": "<>", "÷": "/", "\ufeff": ""}
) | {wide: wide - 0xFEE0 for wide in range(ord("\uff01"), ord("\uff5f"))}
_COMMAND = re.compile(
    r"(?:[/!.](?:(?:gm|blind|self|public|[gbsp])?r(?:oll)?)|roll)(?![a-ce-z])", re.I
)
_WORD = r"[^\W\d_]+(?![\w%])"
_WORDS = re.compile(rf"(?:\s+(?!x\b)|(?=adv|dis)){_WORD}(?:(?:\s+|['’-]){_WORD})*")
_COMMENT = re.compile(r"\s*(?:#|//(?!\s*[0-9(]))(.*)", re.DOTALL)
_PUNCTUATED_WORDS = re.compile(r"""[\s,:;("'“]+[^\W\d_]{2}""")
_ADVANTAGE = re.compile(r"\b(?:(?:with|at)\s+)?(?:(adv(?:antage)?)|dis(?:adv(?:antage)?)?)\b", re.I)
# To pass over any of these as a label would make a different roll from the one that was meant.
_MEANT_AS_A_RULE = re.compile(
    r"\b(?:[0-9]*[dw][0-9%]\w*|[a-z]{1,2}[0-9]+|re-?roll\w*|explod\w*|drop|keep|highest|lowest"
    r"|plus|minus|times|twice|halved?|doubled?|divided|x)\b|[-+*×/<>=]\s*[0-9]",
    re.I,
)


def without_chat(typed: str) -> str:
    """Take off what a chat needs around a roll.

    >>> without_chat("[[/r 2d6 − 1]]")
    '2d6 - 1'
    """
    text = (typed if typed.isascii() else typed.translate(_SIGNS)).strip().strip("`")
    for _ in ("before the brackets", "inside them"):
        if command := _COMMAND.match(text):
            text = text[command.end() :].lstrip()
        if not (text.startswith("[[") and "]]" in text):
            break
        if text.count("[[") > 1:
            return text.replace("[[", "(").replace("]]", ")")
        inside, _, after = text[2:].rpartition("]]")
        text = f"{inside} {after}".strip()
    return text.strip()


class Labels:
    """Gathers the words that are no part of the arithmetic."""

    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.words: list[str] = []
        self._advantages: set[bool] = set()
        self._words_end = -1

    def read_words(self) -> None:
        if match := self.scanner.take(_WORDS):
            self._add(self.scanner.typed[slice(*match.span())])
            self._words_end = self.scanner.at

    def read_comment(self) -> None:
        """Read whatever follows the roll, if it is a comment."""
        scanner = self.scanner
        marked = scanner.peek(_COMMENT)
        if not marked and (scanner.at == self._words_end or scanner.peek(_PUNCTUATED_WORDS)):
            words = scanner.typed[scanner.at :].partition("#")[0]
            self._add(words)
            scanner.at += len(words)
        if comment := scanner.take(_COMMENT):
            self.words.append(" " + scanner.typed[comment.start(1) :])

    @property
    def text(self) -> str:
        return printable("".join(self.words)).strip(",:; ") if self.words else ""

    def _add(self, words: str) -> None:
        if rule := _MEANT_AS_A_RULE.search(words):
            raise refusal(
                f"{quoted(rule[0])} has no meaning here. Write it as notation, such as 2d6 + 1d4, "
                "4d6kh3 or 2d6ro1. If it is part of a comment, put # before the comment."
            )
        self._advantages.update(bool(match[1]) for match in _ADVANTAGE.finditer(words))
        self.words.append(_ADVANTAGE.sub("", words))

    def apply_advantage(self, terms: list[Term]) -> None:
        """Roll the first d20 twice, or in a roll of one die, that die."""
        if not self._advantages:
            return
        if len(self._advantages) > 1:
            raise refusal("This has both advantage and disadvantage. Keep one, or neither.")
        singles = [term for term in terms if term.dice == 1 and not term.keep]
        chosen = [term for term in singles if len(term.faces) == 20 or len(terms) == 1]
        if not chosen:
            raise refusal(
                "Advantage and disadvantage need a single d20 to roll twice, as in 1d20+5 adv. "
                "For other dice, say which to keep, as in 3d6kh2 or 3d6kl2."
            )
        chosen[0].dice = 2
        chosen[0].keep = Keep(1, 0) if True in self._advantages else Keep(0, 1)
