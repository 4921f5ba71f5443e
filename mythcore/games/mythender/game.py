"""Mythender's registration: where each of its parts is."""

from mythcore.play.registration import QuestionParts, Registration

GAME = Registration(
    package=__package__,
    questions={
        "mythender.action": QuestionParts("rules.actions:Action", "web.widgets.action:ActionRoll"),
        "mythender.wound": QuestionParts("rules.wounds:Wound", "web.widgets.wound:WoundCalculator"),
        "mythender.terrorize": QuestionParts(
            "rules.adventure.moments:Terrorize", "web.widgets.moments:TerrorRoll"
        ),
        "mythender.sympathy": QuestionParts(
            "rules.adventure.moments:Sympathy", "web.widgets.moments:SympathyRoll"
        ),
        "mythender.murder": QuestionParts(
            "rules.adventure.murder:Murder", "web.widgets.murder:MurderRoll"
        ),
        "mythender.apotheosis": QuestionParts(
            "rules.adventure.apotheosis:Apotheosis", "web.widgets.apotheosis:ApotheosisRoll"
        ),
        "mythender.falling": QuestionParts(
            "rules.adventure.apotheosis:Falling", "web.widgets.apotheosis:FallingChart"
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
