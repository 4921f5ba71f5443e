"""The words of the guided story. A lesson with no button stands above the table's own controls."""

from mythcore.play.lessons import Lesson

_BIDDING, _WORTH = "storyfight/fate#bidding", "storyfight/influence#worth"
_LABELS, _CONCLUDING = "storyfight/chain#labels", "storyfight/chain#concluding"
_WINNER, _ASPECTS = "storyfight/influence#winner", "storyfight/aspects#once"

#: What follows the verdict on each story card in turn, with the piece that it points at.
_MORALS = (
    ("Influence is your score, shown at the top. The winner's page is what happens.", "influence"),
    ("Every fate card that was bid is now spent, the loser's too.", "fate-cards"),
    ("When you block a card that Thanatos played, you also draw 1 fate card.", ""),
    ("The small cards beside Thanatos's name show how many fate cards Thanatos holds.", "rival"),
    *[("{score}", "")] * 5,
)

# fmt: off
LESSONS = {
    "welcome": Lesson(
        "Your goal",
        "You are Eros, and want the hero to triumph. Thanatos, played by the guide, wants a "
        "tragedy. You fight over each event in the story, to score influence. Whoever has more "
        "influence at the end wins.",
        "Begin", _WINNER, "influence"),
    "chain": Lesson(
        "The chain",
        "You take turns to add a story card to this chain. Each card names the type that must "
        "follow it, and the table offers only your cards of that type. First comes a Motivation.",
        "Go on", _LABELS, "chain"),
    "bidding": Lesson(
        "Fate cards",
        "Both players bid for every story card, with fate cards. Each is a 1, 3, 5, 7 or 11. The "
        "higher total wins, but no total may go over the story card's circled number, its fate "
        "value.",
        "Go on", _BIDDING, "fate-cards"),
    "back-and-forth": Lesson(
        "Back and forth",
        "Whoever is behind adds fate cards, or passes and loses the story card. A tie goes to "
        "whoever played that card. “80% safe” is the chance that your rival cannot beat your bid.",
        "Play a card", _BIDDING),
    "first-card": Lesson(
        "Your turn.",
        "Tap a story card. Then tap fate cards to raise or lower them: the raised ones are your "
        "bid. Aim for the circled number.",
        "", _BIDDING),
    "twists": Lesson(
        "Twists",
        "Winning a red card, your colour, scores 1 extra. Winning a blue one is a twist, for 2 "
        "extra. The Hero's qualities add 1 to some cards. A card's + numbers include all this.",
        "Go on", _WORTH),
    "block": Lesson(
        "Block, or pass?",
        "Thanatos played this card, and has bid. Raise fate cards that total more, without going "
        "over. Or pass, and save them.",
        "", "storyfight/blocking#beating-a-bid",
        again="Beat Thanatos's bid to take this card, or pass and keep your fate cards."),
    "outbid": Lesson(
        "You are outbid.",
        "You can add fate cards to those that you have laid, or pass. Your total must stay within "
        "the fate value.",
        "", _BIDDING),
    "cannot-lead": Lesson(
        "You cannot win this card.",
        "No bid from your hand beats Thanatos without going over. Pass, and keep your fate cards.",
        "", "storyfight/fate#overbidding"),
    "rounds": Lesson(
        "A new round",
        "A round is one turn each, and the player with more influence goes first. You have both "
        "just drawn 2 fate cards, up to a limit of 5. That is few, so you cannot fight for every "
        "story card.",
        "Go on", "storyfight/rounds#order", "fate-cards"),
    "read-a-card": Lesson(
        "Choose with care.",
        "A story card's red number is what you score by winning it, and blue is what Thanatos "
        "scores. The percentage is your best bid's chance of holding.",
        "", _WORTH),
    "turn": Lesson(
        "Your turn.",
        "Choose a story card and a bid. The line above the gold button says how safe the bid is.",
        "", _LABELS),
    "aspect": Lesson(
        "Your aspect.",
        "Once a game, Match fate makes one fate card count as exactly the fate value. Tap it to "
        "switch it on or off for this bid.",
        "", "storyfight/aspects#match-fate", "aspect"),
    "win-ties": Lesson(
        "Aspects",
        "Each player has an aspect: a power to use once in the game. Thanatos has just used Win "
        "ties, so wins a tie for this story card, and draws 2 fate cards. Only that aspect can "
        "beat an exact bid.",
        "Go on", "storyfight/aspects#win-ties", "rival"),
    "other-aspects": Lesson(
        "Three aspects",
        "In a real game your aspect may be Match fate, Win ties or Extra turn. Extra turn refills "
        "your hand and lets you play a second story card, in rounds 1 to 3. The table offers your "
        "aspect whenever it applies.",
        "Go on", _ASPECTS),
    "ending": Lesson(
        "How a story ends",
        "A Conclusion card ends the story. From this round, whoever goes second may play one after "
        "a Conflict or a Crisis. Once the chain has 8 cards, they must. So the player who is "
        "behind usually chooses when to stop.",
        "Go on", _CONCLUDING, "chain"),
    "may-conclude": Lesson(
        "You may end the story.",
        "Your Conclusions are now among your cards. Play one only if you will have more influence "
        "once it is scored.",
        "", _CONCLUDING),
    "must-conclude": Lesson(
        "You must end the story.",
        "Choose a Conclusion, and save nothing. One that says “You would lose” scores too little "
        "to catch Thanatos.",
        "", _CONCLUDING),
    "last-bid": Lesson(
        "The Conclusion.",
        "This card ends the story, so there is no reason to save fate cards or your aspect.",
        "", _CONCLUDING),
    "concluded": Lesson("The Conclusion", "{verdict} {result}", "Hear the ending", _WINNER),
    "risky-bid": Lesson(
        "A risky bid",
        "That bid leaves Thanatos room to bid higher without going over. A total nearer the fate "
        "value is safer. Play on and see, or press Undo to try another bid.",
        "Play on", "storyfight/blocking#beating-a-bid"),
    "short-bid": Lesson(
        "A wasted bid",
        "That bid does not take the lead, so Thanatos wins the card, and your fate cards are spent "
        "anyway. Passing would have kept them. Play on, or press Undo.",
        "Play on", "storyfight/fate#discards"),
    "missed-chance": Lesson(
        "A missed chance",
        "You had the fate cards to take the lead, and this story card was worth their cost. Now "
        "Thanatos scores it. Play on, or press Undo.",
        "Play on", _BIDDING),
    "too-soon": Lesson(
        "Too soon to end",
        "Even if you win this Conclusion, Thanatos will have more influence, and will win the "
        "game. Another story card would give you time to catch up. Play on, or press Undo.",
        "Play on", _WINNER),
    **{
        f"card-{number}": Lesson("{headline}", f"{{verdict}} {moral}", "Go on", _WORTH, topic)
        for number, (moral, topic) in enumerate(_MORALS, start=1)
    },
}
# fmt: on
