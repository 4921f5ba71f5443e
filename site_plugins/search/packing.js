// Writes a MiniSearch index with one character to a number, which gzips far better than its JSON.

import MiniSearch from "minisearch";

/**
 * @typedef {object} Packed
 * @property {number[]} lengths How many terms each passage has.
 * @property {string[]} terms
 * @property {string[]} gaps For each term, the steps from one passage that has it to the next.
 * @property {string[]} counts For each term, how often each of those passages has it.
 */

/** JSON would escape the quotation mark, and the control characters before it. */
const ZERO = 35;

/** Passages and queries both arrive as terms with spaces between them. */
export const OPTIONS = {
  fields: ["terms"],
  tokenize: (/** @type {string} */ terms) => terms.split(" "),
};

/**
 * @param {MiniSearch} index Its passages' ids must count from 0.
 * @returns {Packed}
 */
export function pack(index) {
  const { index: entries, fieldLength } = index.toJSON();
  entries.sort(([one], [other]) => (one < other ? -1 : 1));
  const uses = entries.map(([, fields]) => /** @type {Record<string, number>} */ (fields[0]));
  return {
    lengths: Object.values(fieldLength).map(([length]) => length),
    terms: entries.map(([term]) => term),
    gaps: uses.map((use) =>
      written(Object.keys(use).map((id, n, ids) => +id - +(ids[n - 1] ?? 0))),
    ),
    counts: uses.map((use) => written(Object.values(use))),
  };
}

/** @param {number[]} numbers */
function written(numbers) {
  return String.fromCharCode(...numbers.map((number) => ZERO + number));
}

/** @param {Packed} packed */
export function unpack({ lengths, terms, gaps, counts }) {
  const usesOf = (/** @type {number} */ term) => {
    /** @type {Record<string, number>} */
    const uses = {};
    let id = 0;
    for (let n = 0; n < gaps[term].length; n++) {
      id += gaps[term].charCodeAt(n) - ZERO;
      uses[id] = counts[term].charCodeAt(n) - ZERO;
    }
    return uses;
  };
  const plain = {
    ...new MiniSearch(OPTIONS).toJSON(),
    documentCount: lengths.length,
    documentIds: Object.fromEntries(lengths.map((_, id) => [id, id])),
    fieldLength: Object.fromEntries(lengths.map((length, id) => [id, [length]])),
    averageFieldLength: [lengths.reduce((sum, length) => sum + length, 0) / lengths.length],
  };
  plain.index = terms.map((term, n) => [term, { 0: usesOf(n) }]);
  return MiniSearch.loadJS(plain, OPTIONS);
}
