// Reads what was typed as the terms to look for: its own, their synonyms, and mended typos.

import { stemOf, wordsOf } from "./words.js";

/**
 * @import MiniSearch from "minisearch"
 * @typedef {Map<string, number>} Readings The terms that one word may stand for, and their weights.
 */

/** Pasted text is found by its opening. */
const MOST_WORDS = 24;
const MOST_LETTERS = 400;
const LONGEST_WORD = 24;
const WEIGHT = { synonym: 0.7, typo: 0.9, unfinished: 0.7 };

/**
 * @param {string} query
 * @param {{index: MiniSearch, known: Set<string>, synonyms: string[][][]}} book
 * @param {(term: string) => boolean} isAWord Whether any page of the site has a term.
 * @returns {Readings[]}
 */
export function readQuery(query, book, isAWord) {
  const words = wordsOf(query.slice(0, MOST_LETTERS)).slice(0, MOST_WORDS);
  const stems = words.map(stemOf);
  const readings = stems.map((stem) => new Map([[stem, 1]]));
  const allow = (
    /** @type {number} */ at,
    /** @type {string} */ term,
    /** @type {number} */ weight,
  ) => readings[at].set(term, Math.max(weight, readings[at].get(term) ?? 0));

  words.forEach((word, at) => {
    // "range strike" is one word in the pages.
    const joined = words[at + 1] && stemOf(word + words[at + 1]);
    if (book.known.has(joined)) for (const each of [at, at + 1]) allow(each, joined, 1);
    if (isAWord(stems[at])) return;
    for (const term of mended(word, book)) allow(at, term, WEIGHT.typo);
    if (at < words.length - 1 || word.length < 3) return;
    for (const term of book.known) if (term.startsWith(word)) allow(at, term, WEIGHT.unfinished);
  });
  for (const [phrase, meant] of book.synonyms) {
    if (!stems.includes(phrase[0])) continue;
    const at = stems.findIndex((_, start) => phrase.every((term, n) => stems[start + n] === term));
    if (at < 0) continue;
    // Each word of "hit points" may stand for Resolve, and each word of "cheat sheet" for its own.
    for (let n = 0; n < Math.max(phrase.length, meant.length); n++) {
      allow(at + Math.min(n, phrase.length - 1), meant[n % meant.length], WEIGHT.synonym);
    }
  }
  return readings.filter((_, at) => stems.indexOf(stems[at]) === at);
}

/**
 * Give the likeliest terms for a word that no page has.
 * @param {string} word
 * @param {{index: MiniSearch, known: Set<string>}} book
 */
function mended(word, { index, known }) {
  const letters = [...word];
  if (letters.length < 3 || letters.length > LONGEST_WORD || /\d/.test(word)) return [];
  // A slip in a word's ending changes its stem, so these are tried on the word as it was typed.
  const slips = letters.flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    const swapped = before + after.slice(0, 1) + letter + after.slice(1);
    return word.length > 4
      ? [swapped, before + after, before + letter + letter + after]
      : [swapped];
  });
  const halves = letters.map((_, at) => [word.slice(0, at), word.slice(at)].map(stemOf));
  const near = (/** @type {number} */ fuzzy) =>
    index.search(`${stemOf(word)} ${word}`, { fuzzy }).flatMap(({ terms }) => terms);
  const guesses = [
    () => [
      ...slips.map(stemOf).filter((term) => known.has(term)),
      ...(word.length > 3 ? near(1) : []),
    ],
    () => halves.find((pair) => pair.every((term) => term.length > 2 && known.has(term))) ?? [],
    () => (word.length > 6 ? near(2) : []),
  ];
  for (const guess of guesses) {
    const terms = guess();
    if (terms.length) return terms;
  }
  return [];
}
