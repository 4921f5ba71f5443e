import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mythcore
from mythcore import MythcoreError
from mythcore.games.roller.notation.parser import parse
from mythcore.games.roller.notation.scanner import DisputedError


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("d6", "1d6"),
        ("1D6", "1d6"),
        ("3D6 + 4", "3d6 + 4"),
        ("  3 d 6+4\r\n", "3d6 + 4"),
        ("\ufeff3d6\u00a0\u2212\u00a01", "3d6 - 1"),
        ("4 + 2d8 - 1 - d4", "2d8 - 1d4 + 3"),
        ("-d6", "-1d6"),
        ("+d%", "1d100"),
        ("5d6 ! >= 4", "5d6!>=4"),
        ("5d6\u22654!", "5d6!>=4"),
        ("4d6KH3", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
        ("7", "7"),
        ("5d8k2", "5d8kh2"),
        ("5d8d2", "5d8kh3"),
        ("5d8 dh", "5d8kl4"),
        ("5d8ph2", "5d8kl3"),
        ("5d8, drop the 2 lowest", "5d8kh3"),
        ("5d8 Keep best 2", "5d8kh2"),
        ("3d20kh2kl1", "3d20dl1dh1"),
        ("{d10, d4}kl", "min(1d10, 1d4)"),
        ("{d4,d6,d8}dl1", "{1d4, 1d6, 1d8}kh2"),
        ("{3d6}kh1", "3d6kh1"),
        ("{d20+1, d20}>9", "(1d20 + 1 > 9) + ((1d20) > 9)"),
        ("4d8 t6 f2", "4d8>=6f<=2"),
        ("4d8>5f2", "4d8>5f2"),
        ("3DF-1", "3dF - 1"),
        ("2W20", "2d20"),
        ("1d8 x 10", "1d8 × 10"),
        ("2d4x10", "2d4 × 10"),
        ("(1d4+1)x3", "(1d4 + 1) × 3"),
        ("-d6/2", "-1d6 / 2"),
        ("(-7)/d4", "(-7) / 1d4"),
        ("ceil(d6/2 + 1/3)", "ceil((1d6 × 3 + 2) / 6)"),
        ("d6 + ceil(7/2)", "1d6 + 4"),
        ("(1+2)d(2*4)", "3d8"),
        ("(0)d6kh1 + 2", "2"),
        ("2d8 ir3", "2d8rr<=3"),
        ("2d8ro1ro2", "2d8ro1ro2"),
        ("2d8!7", "2d8x=7"),
        ("2d8!>6", "2d8x>6"),
        ("2d8!!>=7", "2d8!!>=7"),
        ("4d8 ie7 t5", "4d8>=5x>=7"),
        ("2d8ma6mi3", "2d8min3max6"),
        ("d4 + d20 - 1 with Advantage", "1d4 + 2d20kh1 - 1"),
        ("d20 stealth, dis", "2d20kl1 # stealth"),
        ("d20+1dis", "2d20kl1 + 1"),
        ("[[d8]] + [[d4]]", "1d8 + 1d4"),
        ("\uff12d8\uff0b1", "2d8 + 1"),
        ("/gmroll 2d8", "2d8"),
        ("[[/r 2d8]] Fire", "2d8 # Fire"),
        ("d8 [Cold] + 2 # 3rd d6", "1d8[Cold] + 2 # 3rd d6"),
        ("d8 radiant + 2d4 force", "1d8 + 2d4 # radiant force"),
        ("d20+2 to hit vs AC 15", "1d20 + 2 # to hit vs AC 15"),
        ("d8 + -2 - (-1)", "1d8 - 1"),
        ("d20 + 2 ≤ 9", "1d20 + 2 <= 9"),
        ("2d6 > 2d4", "(2d6) > 2d4"),
        ("3x 2d6", "3x 2d6"),
    ],
)
def test_notation_is_read_as_people_type_it(typed, understood):
    assert str(parse(typed)) == understood


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "empty"),
        ("  ", "empty"),
        ("3d", "number of sides"),
        ("d0", "no sides"),
        ("0d6", "no dice"),
        ("d1!", "explode forever"),
        ("3d6 4", "side by side"),
        ("3d6+", "nothing after"),
        ("3d6*", "nothing after"),
        ("3d6!p", "no meaning"),
        ("d8 plus 2d4", "'plus' has no meaning"),
        ("4d6 reroll ones", "'reroll' has no meaning"),
        ("(2d6", "never closed"),
        ("2d6)", "no opening bracket"),
        ("d6/0", "divide by 0"),
        ("d6/dF", "divide by 0"),
        ("(d4)d6", "cannot be rolled"),
        ("d6rr<7", "rerolled forever"),
        ("d6x>0", "explode forever"),
        ("4d6f1", "counts none"),
        ("2d6d2", "leave nothing"),
        ("3d6 adv", "single d20"),
        ("d6min5max2", "min above its max"),
        ("6x 4d6", "Only the dice page repeats"),
        ("9d10000rr<10000", "average of 10,000 throws"),
        ("d10000*d10000*d100", "limit for a total"),
        ("(" * 200 + "1" + ")" * 200, "brackets inside brackets"),
        ("d6" + "*1" * 200, "50 steps"),
        ("3d6\u00b2", "no meaning"),
        ("3d6>=", "lacks the face"),
        ("3d6>=4>=5", "only once"),
        ("2d6kh3", "cannot keep"),
        ("2d6kh0", "cannot keep"),
        ("fireball", "neither dice nor a number"),
        ("1.5d6", "not a whole number"),
        ("999999999d6", "limit for one roll is 2,000"),
        ("1500d6 + 1500d6", "limit for one roll is 2,000"),
        ("d10001", "limit is 10,000"),
        ("1000001", "limit for a modifier"),
        ("+d6" * 51, "50 groups"),
        ("9" * 5000, "500 characters"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_bad_notation_is_refused_with_its_cause(typed, cause):
    with pytest.raises(MythcoreError, match=cause):
        mythcore.resolve("dice", notation=typed)


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("3d8r1+2", ["3d8ro1+2", "3d8rr1+2"]),
        ("3d8r2", ["3d8ro2", "3d8rr2", "3d8ro<=2"]),
        ("3d8e8", ["3d8x=8", "3d8xo>=8"]),
        ("3d8x5", ["3d8x=5", "3d8*5"]),
        ("3d8cs>6", ["3d8>6", "3d8"]),
        ("3d8<=12", ["(3d8)<=12"]),
        ("3d8>12", ["(3d8)>12"]),
        ("2+d20>9", ["(2+d20)>9", "2+(d20>9)"]),
        ("{3d8+1}>=9", ["(3d8 + 1)>=9"]),
        ("3d8//2", ["3d8/2", "3d8 # 2"]),
        ("3d8 ! fire", ["3d8! # fire", "3d8 # fire"]),
        ("3 2d8", ["3x 2d8", "3 + 2d8"]),
    ],
)
def test_a_disputed_spelling_is_refused_with_one_that_works_for_each_meaning(typed, offers):
    with pytest.raises(DisputedError) as refusal:
        parse(typed)

    assert [offer.notation for offer in refusal.value.offers] == offers
    assert all(offer in str(refusal.value) and parse(offer) for offer in offers)


PIECES = "d6 2d4 dF 1 3 0 + - * / ( ) { } , ! x xo ro rr kh dl >= < = f min max( ceil( adv [a] #"


@settings(max_examples=5 * settings().max_examples)
@given(
    st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=6).map("".join).map("3d6{}".format)
    | st.text(max_size=12)
)
def test_any_text_is_refused_or_is_read_the_same_from_its_echo(text):
    try:
        notation = parse(text)
    except MythcoreError:
        return
    assert parse(str(notation)).expression == notation.expression
