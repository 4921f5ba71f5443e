"""Myth Dimensions's registration: where each of its parts is."""

from mythcore.play.registration import QuestionParts, Registration

GAME = Registration(
    package=__package__,
    questions={
        "dimensions.contest": QuestionParts(
            "rules.contests:Contest", "web.widgets.contest:ContestRoll"
        ),
    },
    rules="engine:DimensionsRules",
    measures="bots.measures:DimensionsMeasures",
    board="web.board:DimensionsBoard",
    review="web.review:DimensionsReview",
    diagrams="web.diagrams:DIAGRAMS",
    data_tables="web.data_tables:DATA_TABLES",
)
