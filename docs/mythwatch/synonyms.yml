# Each of the game's terms, and the words that people type for it. Search widens a query with them.
Resolve: hp, health, hit points, life, stamina, willpower, sanity, morale, weerstand
lose Resolve: damage, harm, hurt, injury, injured, wound, stress
Stunt: check, skill check, test, roll, challenge, saving throw
Threshold: difficulty, target number, dc, tn, difficulty class
hit: success, successes
excess hit: extra success, leftover hit, margin, raise, surplus
exceptional: critical, crit, outstanding
fumble: botch, critical failure, glitch
fail: miss, flunk
explode: reroll, roll again, ace, open-ended
modifier: bonus, penalty, advantage, disadvantage, buff
pool: handful, number of dice
fate dice: luck, luck points, fate points, hero points, inspiration, bennies, gold dice
spend: use, burn
ally: friend, teammate, companion, party member, other player
party: group, team
Mythmaker: character, hero, pc, adventurer, mythemaker
Guide: gm, dm, game master, dungeon master, narrator, storyteller, referee
Characteristic: stat, attribute, ability score, skill, trait
rating: score, rank
Mind: intelligence, wits, mental
Body: strength, constitution
Agility: dexterity, speed
Senses: perception, awareness
Charm: charisma, persuasion
Talent: feat, perk, special ability, power
Origin: background, class, race, archetype
Anchor: keepsake, memento, heirloom, trinket
equipment: gear, item, tool, weapon
Experience: xp, exp, level up, advancement
Module: expansion, variant, optional rule
Major Setback: knocked out, ko, unconscious, downed, trauma
cascade: chain reaction, domino, knock-on, snowball
leave the story: die, death, dead, killed, eliminated
recover: heal, regain, get back, revive, get up
refill: refresh, replenish, recharge, reset
sleep: rest, long rest, camp, nap, overnight
Turning Point: short rest, breather, checkpoint, milestone
full Resolve: maximum health, max hp, cap
order: initiative
turn: round, go
fight: combat, battle, attack
story: session, game, campaign
legend: adventure, scenario, quest, mission, one-shot
memory: clue, inventory, flag
choice: option, decision
no Guide: solo, alone, single player, gm-less
ready-made: pregen, premade, pregenerated, sample
override: edit, correct, adjust, fudge
journal: log, history, transcript, diary
chance: odds, probability, likelihood
