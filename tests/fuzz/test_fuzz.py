"""A short, seeded run of each target. `python -m tests.fuzz` runs the same ones at length."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.fuzz import targets
from tests.fuzz.tape import LENGTH, Tape

#: These are quick, or have the most ways to go wrong.
OFTEN = (
    targets.notation,
    targets.pieces,
    targets.questions,
    targets.forged_saves,
    targets.messages,
)


@pytest.mark.parametrize("target", targets.TARGETS, ids=lambda target: target.__name__)
def test_spoilt_input_is_used_or_refused(target):
    # A shorter tape is no easier to read, and looking for one takes minutes.
    @settings(max_examples=150 if target in OFTEN else 25, phases=[Phase.generate])
    @given(st.binary(min_size=LENGTH, max_size=LENGTH))
    def run(data):
        target(Tape(data))

    run()
