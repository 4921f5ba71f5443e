"""Mytho TITAN's registration: where each of its parts is."""

from mythcore.play.registration import QuestionParts, Registration

GAME = Registration(
    package=__package__,
    questions={
        "titan.strike": QuestionParts("rules.strikes:Strike", "web.widgets.strike:StrikeRoll"),
        "titan.notation": QuestionParts(
            "rules.questions:Notation", "web.widgets.notation:NotationReader"
        ),
        "titan.position": QuestionParts(
            "rules.questions:PositionSurvey", "web.widgets.explorer:Explorer"
        ),
        "titan.withdrawal": QuestionParts(
            "rules.questions:Withdrawal", "web.widgets.withdrawal:WithdrawalResolver"
        ),
    },
    rules="engine:BattleRules",
    measures="bots.measures:BattleMeasures",
    board="web.board:BattleBoard",
    review="web.review:BattleReview",
    examples="web.examples:examples",
    diagrams="web.diagrams:DIAGRAMS",
    data_tables="web.data_tables:DATA_TABLES",
)
