# Everyday words for what the pages of every game say. A game's own are in docs/<id>/synonyms.yml.
ally: friend, teammate, buddy, partner
another: other, different, someone else
begin: start, opening, starting
buy: purchase
choose: pick, select, decide
cost: price, pay, expensive
end: finish, over, stop
enemy: opponent, foe, rival, baddie
gain: get, earn, regain, receive, obtain
keep: retain, save
limit: max, maximum, cap, most
lose: loose, drop, forfeit
may: allowed, legal, able
must: have to, forced, mandatory, required, compulsory, optional
odds: chance, probability, likely, percent
quick reference: cheat sheet, summary, player aid, crib
print: printable, pdf, paper
remove: get rid, clear, destroy
set-up: setup, prepare
several: multiple, more than one
start: begin, beginning, initial
tie: tied, same, equal, draw, tiebreak, tiebreaker
twice: two times, again
win: victory, winner, beat
