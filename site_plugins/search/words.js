// Turns text into the terms that are indexed and looked for. The build and the page share it.

import { stemmer } from "stemmer";

// A mark that stands alone is a word too, since a reader may ask what it means on a piece.
const WORD = /[\p{L}\d]+|(?<![^\s"“])[~^*#](?![^\s"”?.,:])/gu;
const DIE_AS_A_VERB = /\b(i|we|you|they|can|may|characters?|all) die\b/g;
const STOP_WORDS = new Set(
  `a about am an and any anything are as at be been being but by can could did do does doing for
  from had happen happens has have he her him his how i if im in into is it its ive just me mean
  means my of on or our please rule rules s she should so some something t than that the their them
  then there these they this those to us was we were what whats which will with work works would you
  your`.split(/\s+/),
);
/** @type {Record<string, string>} Forms that no stemmer brings together. */
const IRREGULAR = Object.fromEntries(
  `began:begin begun:begin bought:buy cannot:not cant:not chose:choose chosen:choose dead:death
  dice:die died:death dies:death doesnt:not dont:not drawn:draw drew:draw dying:death fallen:fall
  fell:fall fled:flee flew:fly flies:fly flying:fly fought:fight goes:go got:get held:hold isnt:not
  kept:keep lost:lose made:make paid:pay pays:pay plays:play shot:shoot slain:slay slew:slay
  spent:spend stole:steal stolen:steal struck:strike taken:take tied:tie ties:tie told:tell took:take
  withdrawn:withdraw withdrew:withdraw won:win wont:not zero:0 one:1 ones:1 two:2 three:3 four:4 five:5
  six:6 sixes:6`
    .split(/\s+/)
    .map((pair) => pair.split(":")),
);
/** @type {[RegExp, string][]} British spellings become American ones, in pages and queries alike. */
const SPELLINGS = [
  [/(?<=\w{3})is(?=(e|es|ed|ing|ation)$)/, "iz"],
  [/(?<=\w{3})our(?=(s|ed|ing|ite)?$)/, "or"],
  [/(?<=(def|off|lic)en)c(?=es?$)/, "s"],
  [/(?<=\w{3}[bt])re(?=s?$)/, "er"],
  [/(?<=^man)oeuvre?/, "euver"],
];
/** @type {Map<string, string>} */
const stems = new Map();

/**
 * Give the words that carry meaning, in lower case and without accents or punctuation.
 * @param {string} text
 */
export function wordsOf(text) {
  const plain = unaccented(text)
    .replace(/['’]s\b|['’\u00ad\u200b]/g, "")
    .replace(DIE_AS_A_VERB, "$1 death");
  return (plain.match(WORD) ?? []).filter((word) => !STOP_WORDS.has(word));
}

/**
 * Give text in lower case and without accents. Most text has none, and is quickly done.
 * @param {string} text
 */
export function unaccented(text) {
  return (/[^ -~]/.test(text) ? text.normalize("NFKD").replace(/\p{M}/gu, "") : text).toLowerCase();
}

/** @param {string} word */
export function stemOf(word) {
  let stem = stems.get(word);
  if (stem === undefined) {
    const regular = Object.hasOwn(IRREGULAR, word) ? IRREGULAR[word] : word;
    stem = stemmer(SPELLINGS.reduce((spelt, [from, to]) => spelt.replace(from, to), regular));
    stems.set(word, stem);
  }
  return stem;
}

/** @param {string} text */
export function termsOf(text) {
  return wordsOf(text).map(stemOf);
}
