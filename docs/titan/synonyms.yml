# Each term of the game, and the words that people type for it.
piece: unit, counter, token, chit, monster, creature, troop, figure
legion: army, stack, team, squad, force
battle: fight, combat, engagement
battleland: map, board, battlefield, arena
hex: space, tile, square, cell
hexside: edge, border
hazard: terrain, ground, obstacle
power: strength
skill: agility, accuracy, dexterity
factors: stats, numbers
hits: damage, wounds, hp, health, hit points
strike: attack, melee
strike number: to-hit, target number, hit number
strikeback: counterattack, retaliate, hit back, fight back
slay: kill, destroy, defeat
slain: dead, killed, dies, destroyed
confirm: reroll, roll again
rangestrike: shoot, shot, fire, ranged, archer, arrow, bow
range: distance, reach
line of sight: los, see, view, visibility, cover
magic missile: spell, bolt
carry-over: overkill, spill, overflow, excess, leftover, cleave, trample
contact: adjacent, engaged, next to, touching, pinned, locked
move: walk, travel, step
flight: fly, flying, flier, flyer, wings
enter: deploy, come on, place
round: phase, go
Titan: king, leader, general, commander
reinforcement: recruit, muster, backup
summons: summon, call
flee: run away, escape, retreat
concede: surrender, resign, give up, forfeit, quit
withdraw: banish, forced out, pushed out
points: score, vp, xp, experience
time loss: timeout, time limit, turn limit, stalemate
native: home terrain, habitat
cancel: dispel, negate, nullify
paralysed: stunned, frozen, petrified
bog: mud, mire
bramble: thorns, bush, briar, undergrowth
drift: snow, ice, snowdrift
tree: forest
volcano: lava, crater
slope: hill, uphill, downhill
wall: rampart, castle, fortification
elevation: height, high ground, level
