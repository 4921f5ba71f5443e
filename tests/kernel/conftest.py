import pytest

from mythcore.kernel.steps import STEPS
from mythcore.play import registry
from mythcore.play.registration import Registration
from tests.kernel import toy as toy_module


@pytest.fixture(scope="module")
def toy():
    """Makes "toy" a game like any other, for one module's tests."""
    with pytest.MonkeyPatch.context() as patch:
        parts = Registration(None, rules=lambda: toy_module.ToyRules)
        patch.setitem(registry._registered, "toy", parts)
        for id_, step in toy_module.TOY_STEPS.items():
            patch.setitem(STEPS, id_, step)
        yield
