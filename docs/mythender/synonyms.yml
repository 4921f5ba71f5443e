# Each term of the game, and the words that people type for it. Search widens a query with them.
Myth: enemy, monster, boss, foe, opponent, villain
lesser Myth: minion, mook, horde
Mythender: pc, player character, hero, character
Mythmaster: gm, dm, game master, dungeon master, referee, narrator
party: group, team
ally: teammate, friend, other player
battle: fight, combat, encounter
action: turn, move
success: hit
describe: narrate, roleplay
Thunder: hp, health, hit points, life
Might: mana, energy
Wound: damage, hurt, injure, injury, harm, attack
Wound track: damage track, health bar
doubling down: overpay, hit harder
resist: block, defend, dodge, parry, soak
Ended: killed, defeated, slain, beaten
survive: resurrect, revive, come back, cheat death
Weapon: sword, axe, gear, equipment
charge: power up, load, fill
drain: discharge, cash in, unleash
Relic: magic item, artifact, artefact
Companion: pet, sidekick, follower, mount
Intrinsic: innate, talent
bonus dice: extra dice, temporary dice
Blight: hazard, terrain, environment effect
Lasting: persistent
fleeting: temporary
mirror: copy
share: lend, borrow, donate
Gift: power, ability, perk, spell
Corruption: taint
Form: transformation, appearance
Gathering Rage: timer, countdown, enrage, time limit
sunder: sacrifice, shatter
aftermath: after the fight, cleanup
rest: recover, recuperate, sleep
Fall: ascend, apotheosis, turn into a god
Heart: class, archetype, playbook
Past: background, backstory, origin
Bond: relationship, friendship
Moment: downtime, interlude
Terrorize: intimidate, scare, frighten, bully
Sympathy: empathy, befriend, redemption, humanity
feat: miracle, skill check
Murder: pvp, betray, teamkill, duel
newcomer: replacement, new character
adventure: session, one-shot, scenario
roster: saved characters
playsheet: character sheet
Culling: abolish
Greater Weapon: loot, trophy
chaining: combo
mortal: npc, villager, human, civilian
Norden: setting, lore
home-made: homebrew, custom
