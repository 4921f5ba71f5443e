"""Story Fight's registration: where each of its parts is."""

from mythcore.play.registration import QuestionParts, Registration

GAME = Registration(
    package=__package__,
    questions={
        "storyfight.fate": QuestionParts(
            "rules.influence:Contest", "web.widgets.fate:FateResolver"
        ),
        "storyfight.bid": QuestionParts("rules.bid_odds:Bid", "web.widgets.bid:BidOdds"),
    },
    rules="engine:StoryRules",
    measures="bots.measures:StoryMeasures",
    board="web.board:StoryBoard",
    review="web.review:StoryReview",
    examples="web.examples:examples",
    diagrams="web.diagrams:DIAGRAMS",
    data_tables="web.data_tables:DATA_TABLES",
)
