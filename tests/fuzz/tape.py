"""Turn a fuzzer's bytes into choices, and into changes to valid input."""

import copy
import re

#: Each breaks out of one place where text is put. `checks.py` looks for them afterwards.
MARKUP = ("<fuzz>", '" onfuzz="', "\x1b[2J", "\x9b2J", "\u202e", "=FUZZ()", "; @FUZZ()")
WORDS = (
    *MARKUP,
    *("", " ", "\n", "\r\n", "\x00", "\ufeff", "\ufffd", "\ud800", "\u2028", "é", "İ", "ß", "🦊"),
    *("0", "1", "2", "7", "-1", "٣", "²", "1e9", "0.5", "300", "100000", "9" * 40, "9" * 5_000),
    *("yes", "no", "chance", "roll", "null", "{0}", "%s", "\\", "'", '"', "javascript:fuzz#a"),
    *(",", ";", ":", ".", "=", "-", "+", "*", "~", "^", "!", "(", ")", "[", "]", "{", "}", "#"),
    *("d", "d6", "kh", "kl", ">=", "6-1", "Titan", "D4", "A" * 41, "A " * 600),
)
NUMBERS = (*range(-2, 13), 30, 99, 301, 2_001, 49_999, 10**6, 10**18, 10**400)
#: More bytes than any target reads.
LENGTH = 400
_TOKEN = re.compile(r"\d+|[^\W\d]+|\s+|.", re.DOTALL)


class Tape:
    """Once its bytes run out, every choice is the first."""

    def __init__(self, data):
        self._data, self._at = data, 0

    def _take(self, size):
        self._at += size
        return self._data[self._at - size : self._at]

    def below(self, limit):
        return int.from_bytes(self._take(1 + (limit > 256))) % limit

    def one_in(self, times):
        return self.below(times) == times - 1

    def pick(self, items):
        return items[self.below(len(items))]

    def times(self, most):
        """From 1 to `most`, but usually few, since one change is the likeliest to get through."""
        return range(1 + min(self.below(most), self.below(most)))

    def word(self):
        if self.one_in(8):
            return self._take(self.below(12)).decode(errors="surrogateescape")
        return self.pick(MARKUP if self.one_in(4) else WORDS)

    def anything(self):
        kind = self.below(6)
        if kind < 2:
            return self.word()
        if kind < 4:
            return self.pick(NUMBERS)
        return self.pick([None, True, False, 0.5, float("nan"), [], {}, [[]], [None], {"": 0}, [1]])

    def edit(self, text, most=3):
        """Change a few words of some text."""
        tokens = _TOKEN.findall(text) or [""]
        for _ in self.times(most):
            at = self.below(len(tokens))
            tokens[at] = self.pick(
                [self.word(), tokens[at] + self.word(), self.pick(tokens), tokens[at] * 2, ""]
            )
        return "".join(tokens)

    def edit_lines(self, text):
        """Change a TOML file or the like: a line, or only what follows its equals sign."""
        lines = text.split("\n")
        for _ in self.times(4):
            at, other = self.below(len(lines)), self.pick(lines)
            key, _, value = lines[at].partition("=")
            quoted = f'"{self.word().encode("unicode_escape").decode()}"'.replace("\\x", "\\u00")
            values = [self.edit(value), other.partition("=")[2], quoted, self.pick(NUMBERS)]
            values += ["[]", "{}", "true", "nan", "1979-05-27", f"[{value}]", f"{{a={value}}}"]
            changes = [f"{key}={self.pick(values)}"] * 4
            lines[at] = self.pick([*changes, self.edit(lines[at]), other, ""])
        return "\n".join(lines)

    def edit_data(self, data, most=3):
        """Change a copy of some JSON, mostly so that it keeps its types."""
        holder = [copy.deepcopy(data)]
        for _ in self.times(most):
            # A long list would take every change, so the kind of place is picked first.
            kinds = {}
            for path, container, key in _places(holder, ""):
                kinds.setdefault(path, []).append((container, key))
            alike = self.pick(list(kinds.values()))
            container, key = self.pick(alike)
            if self.one_in(12) and container is not holder:
                del container[key]
            else:
                other, its_key = self.pick(alike)
                container[key] = self._changed(container[key], copy.deepcopy(other[its_key]))
        return holder[0]

    def _changed(self, value, alike):
        if self.one_in(8):
            return self.anything()
        if isinstance(value, bool):
            return not value
        if isinstance(value, int):
            return self.pick([value + 1, value - 1, self.pick(NUMBERS), self.pick(NUMBERS), alike])
        if isinstance(value, str):
            return self.pick([alike, self.word(), self.edit(value), value + self.pick(MARKUP)])
        if isinstance(value, list) and value:
            at = self.below(len(value))
            twice = [*value[: at + 1], *copy.deepcopy(value[at:])]
            return self.pick([value[:at], value[at + 1 :], twice, value[::-1], alike])
        return self.pick([alike, None, self.anything()])


def _places(value, path):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            within = f"{path}.{key}" if isinstance(value, dict) else f"{path}[]"
            yield within, value, key
            yield from _places(value[key], within)
