"""The guide's words. A question keeps the title that the ordinary table gives it."""

from mythcore.games.dimensions.rules.contests import COUNTERATTACK_MARGIN
from mythcore.games.dimensions.rules.state import REPUTATION_TO_WIN
from mythcore.games.dimensions.steps.card_gain import CARDS_TO_TRADE, OBJECT_PRICE
from mythcore.games.dimensions.steps.encounters import MOST_FROM_SCAMS, REPUTATION_FOR_COMBAT
from mythcore.play.lessons import Lesson

LESSONS = {
    "welcome": Lesson(
        "The race",
        "You are Aahz & Skeeve, racing Massha for Reputation, the red star. The first to {goal} "
        f"wins this lesson. A full game goes to {REPUTATION_TO_WIN}. The coins are your Gold.",
        "Begin",
        "dimensions/set-up#victory",
        "race",
    ),
    "ratings": Lesson(
        "Your ratings",
        "You have four ratings. Guile tricks others, and Savvy sees through their tricks. Fight "
        "wins combat. Magic is how many Spells you can have ready.",
        "Go on",
        "dimensions/contests#ratings",
        "ratings",
    ),
    "set out": Lesson(
        "Travel",
        "Each turn you travel, and then draw cards. Roll a die to move round the clock, or stay "
        "where you are. In this lesson, the guide stacks the deck and sometimes turns the dice.",
        "",
        "dimensions/travel#choices",
    ),
    "way": Lesson(
        "Which way?",
        "You start at home, which adds 1 to the die. Tap a ringed space. The striped stalls are "
        "Bazaars, which give more cards but are risky. Take the plain space for now.",
        "",
        "dimensions/travel#choices",
    ),
    "recruit": Lesson(
        "Your move",
        "Chumley is a Companion. Once recruited, he costs 1 Gold a turn and adds 3 to your Fight. "
        "Your character's power makes that 4. Tap a card with a green label to play it.",
        "",
        "dimensions/turn#companions",
        "hand",
        again="Recruit your Companion, who adds nothing while in your hand.",
    ),
    "locals": Lesson(
        "Your move",
        "On a quiet turn away from a Bazaar, you may scam the locals for Gold. If you fail, they "
        "fight you for your Companions and Objects. Your odds are good.",
        "",
        "dimensions/foes#locals",
    ),
    "contest": Lesson(
        "Contest!",
        "Each side rolls three dice and adds a rating. The higher total wins. To scam, you add "
        "Guile against their Savvy. You are well ahead, so save your cards.",
        "",
        "dimensions/contests#roll",
        "contest",
    ),
    "won": Lesson(
        "You win the roll",
        "Your dice and Guile made the higher total. The locals pay you one die of Gold.",
        "Roll for Gold",
        "dimensions/foes#locals",
    ),
    "rival": Lesson(
        "Massha's turn",
        "Your turn is over, and Massha plays next. Her hand is secret, but her "
        "Companions and Objects are not. Tap her score to see them.",
        "Let her play",
        "dimensions/set-up#secrets",
        "race",
    ),
    "escape": Lesson(
        "Attacked!",
        f"Massha attacks you in combat: Fight against Fight. The winner gains "
        f"{REPUTATION_FOR_COMBAT} Reputation and the loser's Objects. The loser's Companions are "
        "discarded. She is stronger, so run!",
        "",
        "dimensions/encounters#combat",
        "contest",
    ),
    "flee": Lesson(
        "Attacked!",
        "Losing this fight would cost your Companions and Objects. An escape card calls it off.",
        "",
        "dimensions/playing-cards#escape",
        "contest",
    ),
    "wages": Lesson(
        "Wages",
        "Massha's turn is over. Yours begins with wages of 1 Gold for each Companion, which the "
        "table pays for you. A Companion that you cannot pay is discarded.",
        "Take my turn",
        "dimensions/turn#expenses",
        "race",
    ),
    "to the bazaar": Lesson(
        "Travel",
        "Cards win contests, and you need more. Moving to a Bazaar draws 3 cards, staying draws 2, "
        "and any other move draws 1. Roll for a Bazaar.",
        "",
        "dimensions/turn#opportunity",
    ),
    "which way": Lesson(
        "Which way?",
        "Move exactly that far, in either direction. The big button has the guide's choice.",
        "",
        "dimensions/travel#choices",
    ),
    "spell": Lesson(
        "Your move",
        "A Spell must be placed face down before you can cast it. If you held an Object, you "
        f"could equip it now too, for {OBJECT_PRICE} Gold. Most Objects add to a rating.",
        "",
        "dimensions/turn#spells",
        "hand",
        again="Place your Spell now, so that you can cast it later.",
    ),
    "end": Lesson(
        "Your move",
        "Keep your other cards for later. Your hand has no limit, and each card's last line says "
        "when you can play it. Tap any card to read it.",
        "",
        "dimensions/playing-cards#when",
        "hand",
        again="The guide sees nothing more to do, so end your turn.",
    ),
    "discards": Lesson(
        "Your move",
        "After you draw, a real game lets you restore a card from the discards: a Companion or "
        f"Job for {CARDS_TO_TRADE} of your cards, or at a Bazaar an Object for {OBJECT_PRICE} "
        "Gold. For now, end your turn.",
        "",
        "dimensions/turn#opportunity",
    ),
    "deveel": Lesson(
        "Contest!",
        "End a turn at a Bazaar, and a Deveel merchant scams you for all your Gold. You defend "
        "with Savvy, and the defender wins a tie.",
        "",
        "dimensions/foes#deveel",
        "contest",
    ),
    "bonus": Lesson(
        "Contest!",
        "Play as many bonus cards as you like, before the dice. Each card counts for this roll "
        "only, and is then discarded.",
        "",
        "dimensions/playing-cards#bonuses",
        "contest",
        again="A bonus card would improve your odds for this roll.",
    ),
    "enough": Lesson(
        "Contest!",
        "The guide would keep your other cards. Once both sides stop, the dice are rolled.",
        "",
        "dimensions/playing-cards#bonuses",
        "contest",
    ),
    "roll": Lesson(
        "Contest!",
        "No card of yours can add to this roll. The bar shows each side's chance.",
        "Roll the contest",
        "dimensions/contests#roll",
        "contest",
    ),
    "gold": Lesson(
        "Mind your Gold",
        "You have {gold} Gold. It pays for wages, Objects and bets. To earn more, scam the locals, "
        "or win a Job: a Mission that pays you every turn.",
        "Let Massha play",
        "dimensions/turn#gold",
        "race",
    ),
    "natives": Lesson(
        "Answer it?",
        "Some cards are played on a rival's turn. Massha made no attack and tried no Mission, so "
        "you may set Natives on her. If they beat her, she loses her Companions and Objects.",
        "",
        "dimensions/foes#natives",
        "hand",
        again="Massha had a quiet turn, so you may play Natives on her.",
    ),
    "natives on you": Lesson(
        "Natives",
        "A rival can play Natives on you too, after a turn with no attack or Mission. You roll "
        "Guile to slip past them. If that fails, you must fight them.",
        "Take my turn",
        "dimensions/foes#natives",
    ),
    "to a mission": Lesson(
        "Travel",
        "Your next card is a Mission, worth Reputation. To attempt it, move to an empty space that "
        "is not a Bazaar. Going home needs no roll, and there you add 1 to every roll.",
        "",
        "dimensions/missions#attempt",
        again="To attempt your Mission, move to an empty space that is not a Bazaar.",
    ),
    "mission": Lesson(
        "Your move",
        "You must win every roll of a Mission, or lose all your Companions and Objects. Attempt it "
        "before you recruit or scam the locals, because a turn cannot go back.",
        "",
        "dimensions/missions#attempt",
        "hand",
        again="Attempt a Mission. Against a foe's Savvy you add Guile, and against Fight, Fight.",
    ),
    "mission roll": Lesson(
        "Contest!",
        "You add Fight against a foe's Fight, or Guile against Savvy. Play a bonus card, and watch "
        "the odds. It helps with only one roll, so keep a card for the next.",
        "",
        "dimensions/missions#attempt",
        "contest",
    ),
    "restore": Lesson(
        "Your choice",
        "Take a card from the discards into your hand.",
        "",
        "dimensions/playing-cards#restore",
    ),
    "race": Lesson(
        "The race",
        "You have {reputation} of the {goal} Reputation that you need. A Mission is discarded, "
        "win or lose, and you can try only one each turn.",
        "Let her play",
        "dimensions/set-up#reputation",
        "race",
    ),
    "her score": Lesson(
        "The race",
        "Massha won a Mission, and has {hers} Reputation to your {reputation}. Some Missions "
        "allow a bet of Gold, and success pays double. The Log button tells all that she did.",
        "Take my turn",
        "dimensions/set-up#reputation",
        "race",
    ),
    "last turn": Lesson(
        "Your last turn",
        "Massha has {hers} Reputation, and the guide will let her win her next Mission. You have "
        "{reputation}, and one turn left to reach {goal}.",
        "Take my turn",
        "dimensions/learn#script",
        "race",
    ),
    "draw": Lesson(
        "Your move",
        "Some Events are played on your own turn, outside a contest. Events are free, and work "
        "once. Play yours to draw more cards.",
        "",
        "dimensions/playing-cards#on-your-turn",
        "hand",
        again="Play your Event first, to draw more cards.",
    ),
    "to the rival": Lesson(
        "Travel",
        "Rivals are worth Reputation too. If your move ends on Massha's pawn, you can attack her.",
        "",
        "dimensions/encounters#attack",
    ),
    "travel": Lesson(
        "Travel",
        "Move on, and draw more cards for your next try.",
        "",
        "dimensions/travel#choices",
    ),
    "scam": Lesson(
        "Your move",
        "Scam Massha with your Guile against her Savvy. Most characters could choose combat "
        "instead, but Aahz & Skeeve never start a fight.",
        "",
        "dimensions/encounters#scams",
        again="You have landed on Massha, so you may scam her.",
    ),
    "negate": Lesson(
        "Answer it?",
        "Massha has played a card of her own, and you hold a card that negates it. The table asks "
        "you whenever you can answer a rival like this.",
        "",
        "dimensions/playing-cards#negate",
        "hand",
        again="You may negate the card that Massha has just played.",
    ),
    "prize": Lesson(
        "Your choice",
        "Your scam worked. Choose one prize: 1 Reputation, all her Gold, or one of her Companions "
        "or Objects.",
        "",
        "dimensions/encounters#prizes",
        again="Choose another prize. You have {reputation} of the {goal} Reputation that you need.",
    ),
    "again": Lesson(
        "Your choice",
        f"You may scam again until you lose a roll, or have won {MOST_FROM_SCAMS} Reputation. But "
        f"if you lose by {COUNTERATTACK_MARGIN} or more, she may counterattack.",
        "",
        "dimensions/encounters#prizes",
        again="Scam her again, or stop while you are ahead.",
    ),
    "counter": Lesson(
        "Your choice",
        f"Massha's scam failed by {COUNTERATTACK_MARGIN} or more, so you may scam her in return.",
        "",
        "dimensions/contests#counterattack",
    ),
    "wares": Lesson(
        "Your choice",
        "You beat the Deveel by so much that you may take a card from his wares. An Object costs "
        f"{OBJECT_PRICE} Gold to put into play, and then helps in every contest.",
        "",
        "dimensions/foes#deveel",
        "hand",
    ),
    "dismiss": Lesson(
        "Your choice",
        "You cannot pay all your Companions. Choose one to discard.",
        "",
        "dimensions/turn#expenses",
        "hand",
    ),
    "stayed": Lesson(
        "Staying put",
        "Staying draws 2 cards, but you cannot attack or attempt a Mission without moving. You "
        "will gain no Reputation this turn. Undo takes a choice back.",
        "Go on",
        "dimensions/travel#choices",
    ),
    "skipped": Lesson(
        "A chance missed",
        "Attacks and Missions come early in a turn, so you have passed this turn's chance to gain "
        "Reputation. Undo takes a choice back.",
        "Go on",
        "dimensions/turn#phases",
    ),
    "unused": Lesson(
        "An unused card",
        "A Companion or a Spell does nothing in your hand, and you cannot put it into play until "
        "late in your next turn. Undo takes a choice back.",
        "Go on",
        "dimensions/turn#recruit",
    ),
    "wasted": Lesson(
        "A card spent",
        "That card is gone after this one roll, and only a little Gold is at stake. Cards are "
        "better saved for Missions. Undo takes a choice back.",
        "Go on",
        "dimensions/playing-cards#bonuses",
    ),
    "stood": Lesson(
        "A risky stand",
        f"The odds are against you, and losing gives Massha {REPUTATION_FOR_COMBAT} Reputation. "
        "Escaping would have cost only the card. Undo takes a choice back.",
        "Go on",
        "dimensions/playing-cards#escape",
    ),
}
