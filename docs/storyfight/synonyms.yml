# Each of the game's terms, and other words that people type for it. Search widens a query with them.
influence: points, score, victory points, vp, scoring
fate card: number card, bid card, bidding card, numbered card
fate value: target number, target, card number, cost, threshold
fate deck: draw pile, shared deck, stock, communal deck
story card: event card, plot card, narrative card, scene card
deck: decklist, library
chain: sequence, storyline, row, timeline
label: link, connector, border, edge
bid: bet, wager, offer, raise, stake
contest: auction, showdown, duel, battle, fight
block: counter, outbid, steal, stop, interrupt
pass: fold, decline, concede, give up
overbid: bust, exceed, overshoot, go over
tie: tied, equal, level, tiebreak, same total
owner: active player, current player
opponent: rival, enemy, other player, defender
leader: first player, starting player
closer: second player, last player
Conclusion: ending, finale, final card, last card, end game
conclude: finish, end, wrap up
Motivation: motive, drive
Conflict: obstacle, encounter, challenge
Crisis: climax, disaster
Mighty Loot: treasure, item, equipment, artifact, gear
Hero: character, protagonist
quality: trait, passive, attribute
tag: keyword, theme
Myth: setting, scenario, expansion, campaign, set
aspect: power, ability, special, perk, skill
Match fate: wild card, wildcard, joker
Extra turn: bonus turn, additional turn, go again, second turn
alignment: colour, faction, allegiance, affinity
twist: flip, subvert, corrupt, hijack
echo: callback, continuity, reference
outcome: narration, flavour text, result
Eros: life, good side, love, light
Thanatos: death, evil side, bad side, dark
draw: refill, replenish, pick up
discards: discard pile, graveyard, used cards, spent cards
redraw: mulligan, new hand
hand size: hand limit
