"""Generate notation of every kind, each with the same roll as icepool builds it."""

import operator

import icepool
from hypothesis import strategies as st

COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "<>": operator.ne,
}
#: How far icepool follows an explosion, whose chance here is at most about 1 in 3.
DEPTH = 11


def _maybe(draw, strategy):
    return draw(strategy) if draw(st.integers(0, 2)) == 2 else None


def _throw(draw, exploding):
    """One die's faces, with any reroll."""
    sides = draw(st.integers(6, 8) if exploding else st.integers(2, 7) | st.just("F"))
    faces = [-1, 0, 1] if sides == "F" else list(range(1, sides + 1))
    text, die = f"d{sides}", icepool.Die(faces)
    if reroll := _maybe(draw, st.sampled_from(["ro", "rr"])):
        face = draw(st.sampled_from(faces))
        text += f"{reroll}={face}"
        die = die.reroll([face], depth=1 if reroll == "ro" else "inf")
    return text, die, faces


@st.composite
def terms(draw, exploding):
    text, throw, faces = _throw(draw, exploding)
    dice, some_face = draw(st.integers(1, 3 if exploding else 5)), st.sampled_from(faces)
    least, most = sorted(_maybe(draw, st.tuples(some_face, some_face)) or (faces[0], faces[-1]))
    if (least, most) != (faces[0], faces[-1]):
        text += f"min{least}max{most}"

    score = int
    if comparison := _maybe(draw, st.sampled_from(list(COMPARISONS))):
        target, failure = draw(some_face), None if exploding else _maybe(draw, some_face)
        text += f"{comparison}{target}" + ("" if failure is None else f"f={failure}")

        def score(value):
            return 1 if COMPARISONS[comparison](value, target) else -int(value == failure)

    explosion = draw(st.sampled_from(["x", "!!"])) if exploding else _maybe(draw, st.just("xo"))
    explodes_on = draw(st.sampled_from([[faces[-1]], faces[-2:], [faces[1]]])) if explosion else []
    if explosion:
        text += f"{explosion}{'>=' if len(explodes_on) > 1 else '='}{explodes_on[0]}"
    low = _maybe(draw, st.integers(0, dice - 1))
    high = None if low is None else draw(st.integers(0, dice - 1 - low))
    scores_whole_dice = low is not None or explosion == "!!"

    def worth(face):
        value = min(max(face, least), most)
        return value if scores_whole_dice else score(value)

    die = throw.map(worth)
    for _ in range(DEPTH if exploding else 1):
        die = throw.map({f: worth(f) + die if f in explodes_on else worth(f) for f in faces})
    if low is None:
        return f"({dice}{text})", dice @ (die.map(score, star=False) if scores_whole_dice else die)
    text = f"({dice}{text}dl{low}dh{high})"
    if not comparison:
        return text, die.pool(dice)[low : dice - high].sum()
    # Every value beyond the faces scores alike, so icepool need not list them all.
    kept = die.clip(None, faces[-1] + 1).pool(dice)[low : dice - high].expand()
    return text, kept.map(lambda values: sum(map(score, values)), star=False)


@st.composite
def expressions(draw, exploding):
    text, die = draw(terms(exploding))
    for _ in range(draw(st.integers(0, 2))):
        small = st.integers(1, 4).map(lambda n: (str(n), icepool.Die([n])))
        plain = st.sampled_from([("d4", icepool.d(4)), ("2d3", 2 @ icepool.d(3))])
        positive = small | plain
        step = draw(st.sampled_from(["+", "-", "*", "/", "ceil", "abs", "max", "min", "{", ">"]))
        if step in ("/", "ceil") or (exploding and step == "*"):
            other_text, other = draw(positive)
        else:
            other_text, other = draw(positive | terms(exploding and step in ("+", "max", "min")))
        if step in "+-*/":
            apply = {"+": operator.add, "-": operator.sub, "*": operator.mul}.get(
                step, operator.floordiv
            )
            text, die = f"({text} {step} {other_text})", apply(die, other)
        elif step == "ceil":
            text, die = f"ceil(floor({text})/{other_text})", -(-die // other)
        elif step == "abs":
            text, die = f"abs({text} - 3)", abs(die - 3)
        elif step in ("max", "min"):
            pick = icepool.highest if step == "max" else icepool.lowest
            text, die = f"{step}({text}, {other_text})", pick(die, other)
        elif step == "{":
            pick, keep = draw(st.sampled_from([(icepool.highest, "kh"), (icepool.lowest, "kl")]))
            text = f"({{{text}, {other_text}, d4, 2}}{keep}{(kept := draw(st.integers(2, 3)))})"
            die = pick(die, other, icepool.d(4), 2, keep=kept)
        else:
            sign = draw(st.sampled_from(list(COMPARISONS)))
            text = f"({text} {sign} {other_text})"
            die = COMPARISONS[sign](die, other).map(int, star=False)
    return text, die
