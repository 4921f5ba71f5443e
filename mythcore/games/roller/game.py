"""The dice roller's registration. The roller answers one question, and has no game."""

from mythcore.play.registration import QuestionParts, Registration

GAME = Registration(
    package=__package__,
    questions={"dice": QuestionParts("rolls:Roll", "web.roller:Roller")},
    kinds="web.kept:KINDS",
)
