"""The words of the guided battle. Saves refer to the lessons' ids, which never change."""

from mythcore.play.lessons import Lesson

LESSONS = {
    "welcome": Lesson(
        "Two legions",
        "You are the attacker, with the red legion. You have {turns} turns to slay every blue "
        "piece. Guard your Titan: a side whose Titan is slain loses.",
        "Meet my pieces",
        "titan/battle#legions",
        "legions",
    ),
    "counters": Lesson(
        "Power and skill",
        "Your Lion is a 5-3. Its power is 5: it rolls 5 dice, and 5 hits slay it. Its skill is "
        "3: it moves 3 hexes. Higher skill also fights better.",
        "Let blue move",
        "titan/pieces#power",
        "counters",
    ),
    "entering": Lesson(
        "Your round",
        "In your round you move each piece once, and then strike. Your pieces come on by the red "
        "edge. Bring them all on now, because any left off the map are slain.",
        "Bring them on",
        "titan/movement#entering",
        "entry",
    ),
    "ground": Lesson(
        "The ground",
        "The brown hills are edged with slopes. A piece moves slower and strikes worse up a slope, "
        "unless it is native to slopes, as your Lion is. Trees block walkers and shots. Tap any "
        "hex to see what it does.",
        "Go on",
        "titan/hazards#slope",
        "hills",
    ),
    "strike": Lesson(
        "Striking",
        "A piece next to an enemy must strike. The {striker} would roll {dice} dice at the "
        "{target}. Each die that reaches the strike number, here {number}, is a hit. Between equal "
        "skills that number is 4. A more skilful striker needs less.",
        "Go on",
        "titan/strikes#strike-number",
        "strike",
    ),
    "rangestrike": Lesson(
        "Rangestrikes",
        "A piece marked ~ can rangestrike: it shoots with half its dice, if no enemy is next to "
        "it. Your {shooter} can see the {mark}. Only magic can shoot a Titan or an Angel.",
        "Go on",
        "titan/rangestrikes#who",
        "shot",
    ),
    "hits": Lesson(
        "Hits add up",
        "The badge on the {wounded} counts the hits that it has taken, which last all battle. "
        "A wounded piece still rolls all its dice. It is slain when its hits equal its power.",
        "Go on",
        "titan/strikes#slaying",
        "wounded",
    ),
    "strikeback": Lesson(
        "Striking back",
        "Now {side} strikes back, with every piece that is next to an enemy. Each side does this "
        "in the other's round. Even a slain piece, marked ✕, strikes before it is removed.",
        "Go on",
        "titan/battle#rounds",
        "strike",
    ),
    "contact": Lesson(
        "Held in contact",
        "{lead_in}A piece that is next to an enemy cannot move until that enemy is gone. So you "
        "can pin an enemy in place, and gang up on it.",
        "Go on",
        "titan/movement#contact",
        "pinned",
    ),
    "summons": Lesson(
        "An Angel",
        "You have slain an enemy, so you may summon an Angel. The chance comes only once. In some "
        "battles the defender gets an extra piece too, in turn {reinforcement}.",
        "",
        "titan/battle#summons",
    ),
    "carry": Lesson(
        "Spare hits",
        "{lead_in}A strike may roll more hits than it needs to slay. The spare hits can carry to "
        "another enemy beside the striker, if that enemy is no harder to hit.",
        "Go on",
        "titan/carry-over#carrying",
        "carry",
    ),
    "sixes": Lesson(
        "Confirming 6s",
        "{lead_in}A striker that would need more than 6 to hit must roll each 6 again. “Needing 6, "
        "then 4” means that the second roll needs 4 or more.",
        "Go on",
        "titan/strikes#confirming-sixes",
        "sixes",
    ),
    # These five explain a poor choice, once the learner has made it.
    "no-angel": Lesson(
        "No Angel",
        "Summoning costs you nothing in this battle, and the Angel is as strong as your Titan. "
        "Press Undo to bring it in.",
        "Go on without it",
        "titan/battle#summons",
    ),
    "left-off": Lesson(
        "Left behind",
        "You ended the move with pieces still off the map, so they will be slain without a fight. "
        "Press Undo to bring them on.",
        "Go on without them",
        "titan/movement#entering",
        "entry",
    ),
    "exposed": Lesson(
        "A Titan at risk",
        "Your Titan is now next to several enemies, and each can strike it twice a turn. If it is "
        "slain, you lose. To keep it safer, press Undo until its move is taken back.",
        "Take the risk",
        "titan/ending#titans",
        "titan",
    ),
    "idle": Lesson(
        "Time is short",
        "None of your pieces can strike from where it stands. If any blue piece is alive after "
        "turn {turns}, you lose, so move next to the enemy soon.",
        "Go on",
        "titan/ending#time-loss",
        "enemies",
    ),
    "held-fire": Lesson(
        "A wasted shot",
        "You held your fire. A shot costs nothing, and its target cannot strike back at the "
        "shooter, so it is nearly always worth taking. Press Undo to fire.",
        "Go on",
        "titan/rangestrikes#who",
        "shot",
    ),
    "won": Lesson(
        "You win",
        "The blue legion is wiped out, so you win. When the enemy has a Titan, slaying that one "
        "piece is enough. The winner scores power times skill for each slain enemy.",
        "Go on",
        "titan/ending#scoring",
    ),
    "lost": Lesson(
        "You lose",
        "{defeat} Next time, send several pieces against one enemy, and keep your Titan behind "
        "them. When the enemy has a Titan, slaying that one piece wins.",
        "Go on",
        "titan/ending#titans",
    ),
}
