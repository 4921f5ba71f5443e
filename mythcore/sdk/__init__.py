"""Write a question as one function, or a whole game as one class. docs/guide/sdk.md explains."""

from mythcore.sdk.dice import Dice
from mythcore.sdk.questions import question

__all__ = ["Dice", "question"]
