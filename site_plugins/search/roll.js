// Spots dice in a query, and offers the dice page. The engine on that page reads the notation.

/** @import {Result} from "./ranking.js" */

// A repeat, a number or a bracket may come before the first die.
const FROM_FIRST_DIE = /(?<![\p{L}\d])(\d+ ?[-+*x] ?|\()*(\d*d(\d+|%|f\b)|\d+w\d+).*/iu;
const REST_OF_SENTENCE =
  / (in|on|for|to|do|does|is|are|if|when|odds|chances?|dice|die)\b.*|[?.,]+$/i;
const ASKS_FOR_A_ROLL = /^\W*(r|roll)?\W*$|odds|chance|probab|average/i;

/**
 * Put the roll first, unless the dice are only mentioned in a question about a rule.
 * @param {string} query
 * @param {Result[]} results
 */
export function withRoll(query, results) {
  const dice = FROM_FIRST_DIE.exec(query);
  if (!dice) return results;
  const notation = dice[0].trim().replace(REST_OF_SENTENCE, "");
  /** @type {Result} */
  const roll = {
    address: `dice/?${new URLSearchParams({ notation })}#widget-status`,
    game: "",
    source: "Dice",
    title: `Roll ${notation}`,
    isClose: true,
    answer: [["Roll these dice, and see the exact odds of every result.", false]],
  };
  const place = ASKS_FOR_A_ROLL.test(query.slice(0, dice.index)) ? 0 : 2;
  return [...results.slice(0, place), roll, ...results.slice(place)];
}
