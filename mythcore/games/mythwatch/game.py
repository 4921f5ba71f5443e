"""MythWatch's registration: where each of its parts is."""

from mythcore.play.registration import QuestionParts, Registration

GAME = Registration(
    package=__package__,
    questions={
        "mythwatch.stunt": QuestionParts("rules.stunts:Stunt", "web.widgets.stunt:StuntRoll"),
    },
    rules="engine:StoryRules",
    measures="bots.measures:StoryMeasures",
    board="web.board:StoryBoard",
    review="web.review:StoryReview",
    diagrams="web.diagrams:DIAGRAMS",
    data_tables="web.data_tables:DATA_TABLES",
    fetched_apart=("rules.legends",),
)
