Reputation: rep, points, victory points, vp, score, fame, renown, prestige
Gold: money, coins, cash, gp, currency, funds
Companion: ally, allies, follower, sidekick, henchman, minion, hireling, party member
Object: item, equipment, gear, artifact, weapon, gadget
Spell: magic card, sorcery, enchantment
Event: action card, instant, one-shot
Mission: quest, adventure, task, challenge
Job: employment, career, post, interview, court magician
income: salary, earnings, paycheck
wages: upkeep, maintenance, living costs
Bazaar: market, marketplace, store
Deveel: devil, merchant, trader, shopkeeper, vendor
Natives: mob, guards, thugs, soldiers, crowd
locals: villagers, townsfolk, peasants
scam: con, swindle, trick, cheat, hustle, deceive
combat: battle, duel, brawl, pvp
contest: check, test, opposed roll
encounter: land on a player, meet a player
counterattack: retaliate, strike back, hit back, revenge
rating: stat, attribute, skill, modifier
Guile: cunning, charisma, deception
Savvy: wits, perception, wisdom
Fight: strength, attack power
Magic: mana, spell slots
bonus: boost, buff
home: base, home base, starting space
space: square, tile, spot, location
pawn: token, piece, meeple, figure
character: hero, role, class
ability: power, perk
opponent: rival, enemy, other player
travel: move, movement, walk
stay: stand still, stay put, remain
turn: go
phase: step, stage
deck: draw pile, library
discards: discard pile, graveyard, trash
restore: recover, retrieve, revive, get back, bring back
recruit: hire, equip, summon
negate: cancel, counter, counterspell, block, nullify
escape: flee, run away, retreat
Jinx: reroll, re-roll
bet: wager, gamble, stake
prize: reward, loot, spoils
steal: rob, nick
tie: equal, same total, tied
head start: handicap
short game: quick game, fast game
assassin: hitman, roaming companion
Isstvan: istvan
Diz-Ne: dizne, disney
