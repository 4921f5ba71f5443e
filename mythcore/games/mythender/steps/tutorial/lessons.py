"""All that the guide teaches. `guide.GuidedBattle.words` fills in each `{key}`.

A topic is a column of the pools, "wounds", "weapon", or "soul" for Corruption and Fate.
"""

from mythcore.play.lessons import Lesson

# fmt: off
LESSONS = {
    "welcome": Lesson(
        "Against the dead",
        "The Einherjar, Odin's slain warriors, bar the mountain pass. They are the Myth, and the "
        "guide plays them. A Mythender is a mortal with stolen power, and you play {party}.",
        "Begin", "mythender/rounds#setup"),
    "approach": Lesson(
        "The snowy pass",
        "You are Mythenders: mortals with stolen power. Days of walking have brought you to a "
        "snowy pass below the fort of Thorberge, where you mean to destroy {god}. Tell each other "
        "who you are.",
        "Begin", "mythender/thorberge#approach"),
    "einherjar": Lesson(
        "Against the dead",
        "Three hundred Einherjar, Odin's slain warriors, step out of the mist and bar the way. "
        "They are the Myth in this battle, and the guide plays them.",
        "Fight them", "mythender/thorberge#einherjar"),
    "thunder": Lesson(
        "Thunder is life",
        "Everyone has a pool of Thunder dice, and whoever loses their last die is dead. You win "
        "by taking all of the Myth's. A new Mythender has only one, so first you need more.",
        "Next", "mythender/death#the-choice", "thunder"),

    "weapon": Lesson(
        "Charge a Weapon",
        "The Myth acts first in every round. Each action uses a Weapon, and can charge one of its "
        "boxes to save a bonus for later.",
        "Charge the Myth's Weapon", "mythender/weapons#charging", "weapon"),
    "storm": Lesson(
        "Storm dice",
        "An action rolls Storm dice and Thunder dice together, and each 4, 5 or 6 is a success. "
        "Every Storm success wins another Thunder die.",
        "Roll for the Myth", "mythender/actions#successes", "storm"),
    "lightning": Lesson(
        "Lightning",
        "Every Thunder success wins a Lightning token. Save them: Lightning is what you will spend "
        "to strike the Myth.",
        "Now it is your turn", "mythender/actions#successes", "lightning"),
    "legendary": Lesson(
        "No action fails",
        "Picture {name} doing something out of legend, such as hurling a boulder up the pass. It "
        "happens. The dice only say how much power it wins.",
        "Take a Legendary action", "mythender/actions#scales"),
    "choose weapon": Lesson(
        "{name}'s Weapon",
        "A Weapon is Intrinsic (part of you), a Relic or a Companion. Pick one for {name}, who "
        "keeps to it in this lesson. That charges it, and rolls {name}'s Storm and Thunder dice.",
        "", "mythender/weapons#choosing",
        again="Each Mythender acts once a round. Pick a Weapon for {name}, and roll."),
    "might": Lesson(
        "Might",
        "Might buys second chances. If a Legendary action wins nothing at all, 1 Might rolls it "
        "again.",
        "Next", "mythender/actions#gaining-nothing", "might"),
    "nothing": Lesson(
        "Nothing gained",
        "{name} won nothing, and may pay 1 Might to roll it all again.",
        "", "mythender/actions#gaining-nothing", "might"),
    "kept nothing": Lesson(
        "A wasted action",
        "{name} keeps the Might, but has gained no Thunder to survive on. The reroll always wins "
        "something, so it is nearly always worth its price.",
        "Go on anyway", "mythender/actions#gaining-nothing", "thunder"),
    "consolation": Lesson(
        "Nothing again",
        "The reroll won nothing either. Having paid for it, {name} takes one of these instead.",
        "", "mythender/actions#gaining-nothing"),

    "recharge": Lesson(
        "The Myth grows",
        "A Myth regains Might as each round begins. It has more Thunder to roll now, and charges "
        "its Weapon's second box.",
        "Roll for the Myth", "mythender/myths#might-recharge", "might"),
    "myth's blight": Lesson(
        "Blights",
        "After a roll, 2 Lightning creates a Blight: a scar on the land, which stores dice "
        "for its whole side.",
        "Create the Myth's Blight", "mythender/blights#creating", "lightning"),
    "mythic": Lesson(
        "Power has a price",
        "A Mythic action adds the Mythic die, and you win as many Thunder dice as it shows. In "
        "return, {name} checks a box of Corruption.",
        "Take a Mythic action", "mythender/actions#mythic-die", "soul"),
    "fate": Lesson(
        "Fate closes in",
        "If the Mythic die reaches the number in your Corruption box, you check a box of Fate. "
        "Each Fate box brings a new power, called a Gift. With five, you may Fall: become a Myth.",
        "Next", "mythender/corruption#fate", "soul"),
    "embrace": Lesson(
        "A temptation",
        "The Mythic die was too low to force a box of Fate. {name} may Embrace Fate, and check "
        "one anyway to gain a Gift.",
        "", "mythender/corruption#fate", "soul"),
    "gift": Lesson(
        "Choose a Gift",
        "The Fate box opens a slot for one Gift, which bends the rules. Here are some simple ones.",
        "", "mythender/gifts#slots", again="{name} has earned a Gift too."),
    "open slot": Lesson(
        "Room for a Gift",
        "{name} has an empty Gift slot, and can choose what fills it once this battle is over.",
        "Next", "mythender/gifts#slots", "soul"),
    "blight": Lesson(
        "Your own Blight",
        "Now create a Blight for your own side, for 2 Lightning. What has {name} done to this "
        "place?",
        "Create your Blight", "mythender/blights#creating", "lightning", writes="Name your Blight"),
    "sharing": Lesson(
        "Friends chip in",
        "If you have at least half of a price, allies may give you the rest of the Lightning.",
        "Have {name} help", "mythender/push-forward#sharing-lightning", "lightning"),
    "charge blight": Lesson(
        "Feed the Blight",
        "Anyone on your side can charge your Blight as they act. That stores a die in it, and "
        "adds a bonus Storm die to this roll.",
        "Take a Mythic action", "mythender/blights#charging",
        again="{name} does the same: a Mythic action, charging both Weapon and Blight."),
    "harbinger": Lesson(
        "More Storm",
        "{name} has a Gift called Harbinger of Storm, and so always rolls 2 more Storm dice. It "
        "costs no Might.",
        "Next", "mythender/gifts#harbinger-of-storm"),
    "lone blight": Lesson(
        "Use your Blight",
        "Your Blight holds one die. In a later action you may charge it, to store another die and "
        "roll a bonus Storm die. Or you may drain it, to roll all the dice that it holds.",
        "Next", "mythender/blights#charging"),
    "rage": Lesson(
        "Do not dawdle",
        "A Myth's Rage gathers with each round that it survives. This one's will help its god in a "
        "later battle. The skull marks a battle's last round, so you must win by then.",
        "On to round 3", "mythender/rage#gathering-rage"),

    "drain": Lesson(
        "Drain a Weapon",
        "Draining a Weapon spends all its charges, as bonus dice for one roll. The Myth takes its "
        "five dice as Storm.",
        "Drain, and roll for the Myth", "mythender/weapons#draining", "weapon"),
    "myth's reroll": Lesson(
        "The Myth's Gift",
        "With Relentlessness, 2 Might rerolls the Myth's failed Thunder dice.",
        "Reroll for the Myth", "mythender/gifts#relentlessness", "might"),
    "myth's wound": Lesson(
        "Here it comes",
        "For 3 Lightning, the Myth Wounds a Mythender. It can add more victims for 1 Might each.",
        "Let the Myth strike", "mythender/wounds#several-targets", "lightning"),
    "wound roll": Lesson(
        "Wounds",
        "Each victim rolls all their Thunder, and loses every die under the Wound number. It is 3 "
        "for your first Wound, then 4, then 5.",
        "Roll the Wounds", "mythender/wounds#roll", "wounds"),
    "companion": Lesson(
        "Companions rally",
        "Whenever you are Wounded, your Companion Weapon gains a free charge.",
        "Charge the Companions", "mythender/weapons#companions"),
    "bloodlust": Lesson(
        "Pain into power",
        "{name} has the Gift of Bloodlust, which spends Might to turn the dice just lost into "
        "Lightning.",
        "", "mythender/gifts#bloodlust", "might"),
    "volunteer": Lesson(
        "Still standing",
        "To see what death is like, you can have the guide take all of {name}'s Thunder. "
        "{name} will come back.",
        "", "mythender/death#the-choice", "thunder"),
    "volunteer for good": Lesson(
        "Still standing",
        "Whoever loses their last die can come back, for a permanent box of both Corruption and "
        "Fate. To see that, have the guide take all of {name}'s dice. The boxes stay for good.",
        "", "mythender/death#the-choice", "thunder"),
    "death": Lesson(
        "No Thunder left",
        "You may always die a mortal. Or refuse, and pay with a permanent box of both Corruption "
        "and Fate. Today, {name} refuses.",
        "Refuse to die", "mythender/death#the-choice", "soul",
        again="{name} can also come back, at the same price."),
    "strike back": Lesson(
        "Strike back",
        "Now use what you have stored. Drain your Weapon for bonus Storm dice, and your Blight for "
        "bonus Thunder dice.",
        "Drain both, in a Mythic action", "mythender/blights#draining", "weapon"),
    "reroll": Lesson(
        "Relentlessness",
        "{name} has the same Gift as the Myth. Spend Might to reroll the dice that failed?",
        "", "mythender/gifts#relentlessness", "might"),
    "fast strike": Lesson(
        "Fast Strike",
        "{name} has the Gift of Fast Strike. For 1 Might, it lets you charge a Weapon's box and "
        "drain the Weapon in the same action.",
        "Drain it at once", "mythender/gifts#fast-strike", "weapon"),
    "dual wield": Lesson(
        "A second Weapon",
        "{name} has the Gift of Dual Wield, which spends Might to use a second Weapon in the same "
        "action. Charge one for later?",
        "", "mythender/gifts#dual-wield", "might"),
    "wound": Lesson(
        "Wound the Myth",
        "It costs {cost} Lightning to Wound the Einherjar. They lose dice just as you do.",
        "Wound the Einherjar", "mythender/wounds#cost", "wounds",
        again="Each Wound marks their next box, so later Wounds bite harder."),
    "myth's bloodlust": Lesson(
        "They feed on it",
        "The Einherjar have Bloodlust: 2 Might turns their lost dice into Lightning.",
        "Use the Myth's Bloodlust", "mythender/gifts#bloodlust", "lightning"),
    "practice death": Lesson(
        "They rise again",
        "That Wound would End any other Myth. The Einherjar have Practice Death, a Gift that "
        "keeps them alive until you have all had three actions.",
        "Next", "mythender/gifts#practice-death", "thunder"),
    "titanic": Lesson(
        "Go Titanic",
        "Roll no Storm. Each Thunder success wins 3 Lightning and the Mythic die wins Might, but "
        "you lose every die that fails. Your Weapon drains as Thunder.",
        "Take a Titanic action", "mythender/actions#titanic", "thunder"),
    "grievous harm": Lesson(
        "Twist the blade",
        "{name} has the Gift of Grievous Harm, which spends Might to raise this Wound's number.",
        "", "mythender/wounds#grievous-harm", "might"),
    "join in": Lesson(
        "{name} joins in",
        "You have seen all three scales, so choose one. {name} will charge the Blight, and drain "
        "a Weapon as Thunder, which costs 2 Might unless it is a Relic.",
        "", "mythender/actions#scales"),
    "finish": Lesson(
        "Finish it",
        "This last action can End the Einherjar. You will drain Weapon and Blight; the scale is up "
        "to you.",
        "", "mythender/actions#scales"),
    "real controls": Lesson(
        "Over to you",
        "This last action can End the Einherjar, and you will take it with a real battle's "
        "controls. The table picks a fair move and marks it in blue. You may change any of it.",
        "Show the controls", "mythender/rounds#order"),
    "held back": Lesson(
        "Holding back",
        "A Legendary action costs no Corruption, but each Thunder success wins only 1 Lightning, "
        "where a Titanic one wins 3. Against a god, you will need that much.",
        "Go on anyway", "mythender/actions#scales", "lightning"),
    "double down": Lesson(
        "Double down",
        "Pay twice the Lightning to raise the Wound number by 1, or four times to raise it by 2. "
        "The higher the number, the more dice the Myth loses.",
        "", "mythender/wounds#doubling-down", "lightning"),
    "last roll": Lesson(
        "The last roll",
        "If they lose every die, the Einherjar are Ended.",
        "Roll the Wound", "mythender/wounds#roll", "thunder"),

    "ended": Lesson(
        "The pass is yours",
        "A Myth with no Thunder is Ended. Picture how the last of them dies; then see what the "
        "battle has cost.",
        "See the aftermath", "mythender/aftermath#the-end"),
    "lone titanic": Lesson(
        "One more scale",
        "Next time, try a Titanic action. You roll no Storm and lose every Thunder die that "
        "fails, but each success wins 3 Lightning, and the Mythic die wins Might.",
        "Next", "mythender/actions#titanic"),
    "crowd": Lesson(
        "A larger party",
        "Against five or more Mythenders, a Myth acts twice in each round. The guide left out its "
        "second action.",
        "Next", "mythender/rounds#party-size"),
    "apotheosis": Lesson(
        "You may Fall",
        "After a battle, anyone with five boxes of Fate rolls a die, and on a 6 becomes a Myth. "
        "Each further box lowers that number by 1.",
        "Roll Apotheosis", "mythender/aftermath#apotheosis"),
    "lasting": Lesson(
        "A scar remains",
        "The Einherjar's Rage has earned them a Lasting Blight, which will still be there when "
        "you face their god.",
        "Let the Myth claim it", "mythender/aftermath#lasting"),
    "worst blight": Lesson(
        "A scar remains",
        "The Myth's Rage makes one Blight Lasting. It will serve {god} in the battle to come, "
        "whoever made it. Which is worse for the mortals nearby?",
        "", "mythender/aftermath#lasting"),
    "rest": Lesson(
        "Catch your breath",
        "Rest heals Wounds and clears other Blights. Might, Corruption and Fate stay with you.",
        "Rest", "mythender/aftermath#resting"),
    "keep": Lesson(
        "Keep a charge?",
        "An unspent charge fades as you rest, unless {name} pays 1 Might to keep it.",
        "", "mythender/aftermath#keeping-charges", "might",
        again="{name} has an unspent charge too, and may pay 1 Might to keep it."),

    "thorberge": Lesson(
        "Thorberge",
        "{blight} torments the fort. Its people love {god}: they kneel in the snow, weeping, and "
        "beg you to leave. The priests hide in their temple.",
        "Next", "mythender/thorberge#fort"),
    "moments": Lesson(
        "One Moment each",
        "Before {god} comes, each Mythender has one scene. Terrorize mortals to gain Might, seek "
        "their Sympathy to heal Corruption, or do an epic feat to change the Blights.",
        "Next", "mythender/moments#moments"),
    "every rule": Lesson(
        "Every rule counts",
        "The guide leaves you here. The Mythmaster now plays the Myths, every choice is yours, "
        "and nobody cheats. Nothing is spent until you press the main button.",
        "Go on", "mythender/learn#adventure"),
    "slots": Lesson(
        "Choose your Gifts",
        "Each box of Fate has a slot for a Gift. Fill an empty one now, or at any moment later, "
        "when you know what you need.",
        "See the Gifts", "mythender/gifts#slots"),
    "god": Lesson(
        "{god} comes",
        "The storm breaks over Thorberge, and the fight rises into the clouds. A god's Rage kills, "
        "so use Mythic and Titanic actions, and Wound {god} whenever you can.",
        "Face {god}", "mythender/thorberge#thor"),
    "thanked": Lesson(
        "Epilogue",
        "{god} is no more than an old tale. Nobody in Thorberge was Terrorized, and its people "
        "stand up and thank you for their freedom. Say where each Mythender goes now.",
        "End the adventure", "mythender/thorberge#epilogue"),
    "worshipped": Lesson(
        "Epilogue",
        "{god} is no more than an old tale. But Thorberge has been Terrorized, and its people now "
        "kneel to you instead. Say what each Mythender does about that.",
        "End the adventure", "mythender/thorberge#epilogue"),
    "defeat": Lesson(
        "Epilogue",
        "The storm clears, and no Mythender comes down to set Thorberge free. Its people still "
        "kneel. Say what tale they tell of each of you.",
        "End the adventure", "mythender/thorberge#epilogue"),
}
# fmt: on
