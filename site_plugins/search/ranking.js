// Answers a query from the index, in the reader's page.

import { unpack } from "./packing.js";
import { readQuery } from "./query.js";
import { withRoll } from "./roll.js";
import { stemOf, termsOf, unaccented } from "./words.js";

/**
 * @import {Packed} from "./packing.js"
 * @import {Readings} from "./query.js"
 * @typedef {"section" | "card" | "aside" | "question" | "term"} Kind
 *
 * @typedef {object} Book The index of one game, or of the rest of the site.
 * @property {string} game
 * @property {string} name
 * @property {string[][][]} synonyms Pairs of the terms typed and the terms meant.
 * @property {[address: string, title: string][]} pages
 * @property {[Kind, page: number, anchor: string, title: string, sentences: string[]][]} passages
 * @property {Packed} index
 *
 * @typedef {object} Result
 * @property {string} address From the top of the site.
 * @property {string} game The game's id, or "" for the rest of the site.
 * @property {string} source The game's name and the page's title.
 * @property {string} title
 * @property {boolean} isClose Whether it has most of the words that were typed.
 * @property {[text: string, isMatch: boolean][]} answer The answering sentence, in pieces.
 *
 * @typedef {ReturnType<typeof open>} OpenBook
 * @typedef {{book: OpenBook, id: number, score: number, matched: number, words: Readings[]}} Hit
 */

const BM25 = { k: 1.2, b: 0.8, d: 0.1 };
/** @type {Record<Kind, number>} */
const WEIGHT = { question: 1, section: 1, term: 0.9, card: 0.75, aside: 0.6 };
/** Each further result from one page counts for this much of the one before. */
const SAME_PAGE = 0.6;
/** A passage that has every word of a query this long is probably where it was copied from. */
const PASTED = { words: 6, weight: 2 };
/** A sentence of fewer characters, such as a card's type, is shown with the one after it. */
const TOO_SHORT = 40;
const MOST = { candidates: 15, fromHome: 6, inAll: 9 };

/**
 * Make the function that answers a query, for a reader who is in some game's pages or in none.
 * @param {Book[]} sources
 */
export function searcher(sources) {
  const books = sources.map(open);
  const isAWord = (/** @type {string} */ term) => books.some(({ known }) => known.has(term));

  return (/** @type {string} */ query, /** @type {string} */ game) => {
    const games = books.filter((book) => book.game);
    const named = games.filter(({ name }) => query.toLowerCase().includes(name.toLowerCase()));
    const home = named[0] ?? games.find((book) => book.game === game);
    const search = (/** @type {OpenBook} */ book) => hitsIn(book, readQuery(query, book, isAWord));
    const own = home ? search(home) : [];
    // A question that the reader's own game answers gets nothing but noise from the other games.
    const isAnswered = own.length > 0 && own[0].words.length > 1 && !isForeignTo(own[0]);
    const others = books.filter((book) => book !== home && !(isAnswered && book.game));
    const hits = [...own, ...others.flatMap(search)];
    const best = homeFirst(hits.sort(bestFirst), home).slice(0, MOST.inAll);
    return withRoll(query, best.map(asResult));
  };
}

/** @param {Book} book */
function open(book) {
  return { ...book, index: unpack(book.index), known: new Set(book.index.terms) };
}

/**
 * Put the reader's own game first, after any hit that is plainly what the reader meant.
 * @param {Hit[]} hits
 * @param {OpenBook | undefined} home
 */
function homeFirst(hits, home) {
  const own = hits.filter(({ book }) => book === home).slice(0, MOST.fromHome);
  const others = hits.filter(({ book }) => book !== home);
  const usual = [...own, ...others];
  const meant = others.find(
    (hit) =>
      hit.matched === hit.words.length &&
      (asksAboutTheSite(hit, usual[0]) || (own.length && isForeignTo(own[0]))),
  );
  return meant ? [...new Set([meant, ...usual])] : usual;
}

/**
 * @param {Hit} hit
 * @param {Hit} rival The hit that would otherwise come first.
 */
function asksAboutTheSite(hit, rival) {
  const isSitesQuestion = !hit.book.game && hit.book.passages[hit.id][0] === "question";
  const likeness = likenessOfTitle(hit);
  const isCloser = likeness > likenessOfTitle(rival) || rival.matched < hit.matched;
  // One word, such as "play", says too little unless it is the whole question.
  return isSitesQuestion && isCloser && (hit.words.length > 1 || likeness === 1);
}

/**
 * Whether a hit's game never uses half of the query's words.
 * @param {Hit} hit
 */
function isForeignTo({ book, words }) {
  const unknown = words.filter((terms) => ![...terms.keys()].some((term) => book.known.has(term)));
  return unknown.length >= words.length / 2;
}

/**
 * @param {OpenBook} book
 * @param {Readings[]} words
 */
function hitsIn(book, words) {
  /** @type {Map<number, Hit>} */
  const hits = new Map();
  // BM25 scores a word lowest in the book that uses it most, which is the book that is wanted.
  let familiarity = 1;
  for (const readings of words) {
    const scores = scoresOf(book, readings);
    familiarity *= (1 + scores.size) ** (0.5 / words.length);
    for (const [id, score] of scores) {
      const hit = hits.get(id) ?? { book, id, score: 0, matched: 0, words };
      hit.score += score * WEIGHT[book.passages[id][0]];
      hit.matched += 1;
      hits.set(id, hit);
    }
  }
  for (const hit of hits.values()) hit.score *= familiarity * Math.sqrt(hit.matched / words.length);
  const candidates = [...hits.values()].sort(bestFirst).slice(0, MOST.candidates);
  for (const hit of candidates) {
    hit.score *= 1 + likenessOfTitle(hit) ** 2;
    if (hit.matched === words.length && words.length >= PASTED.words) hit.score *= PASTED.weight;
  }
  return varied(candidates.sort(bestFirst));
}

/**
 * Score each passage for one word, by the best of the word's readings.
 * @param {OpenBook} book
 * @param {Readings} readings
 */
function scoresOf({ index, known }, readings) {
  /** @type {Map<number, number>} */
  const scores = new Map();
  let ceiling = Infinity;
  for (const [term, weight] of readings) {
    if (!known.has(term)) continue;
    const found = index.search(term, { bm25: BM25 });
    // The word as it was typed comes first, and no synonym may beat it just by being rarer.
    if (weight === 1) ceiling = found[0].score;
    const scale = weight * Math.min(1, ceiling / found[0].score);
    for (const { id, score } of found) scores.set(id, Math.max(score * scale, scores.get(id) ?? 0));
  }
  return scores;
}

/**
 * Give 1 if the title and the query have the same words, and 0 if they share none.
 * @param {Hit} hit
 */
function likenessOfTitle({ book, id, words }) {
  const title = termsOf(book.passages[id][3]);
  const shared = words.filter((readings) => title.some((term) => readings.has(term)));
  return shared.length / Math.max(title.length, words.length);
}

/**
 * Keep only the best hit for each rule, and leave room for other pages.
 * @param {Hit[]} hits The best first.
 */
function varied(hits) {
  /** @type {Map<number, Set<string>>} */
  const anchorsByPage = new Map();
  return hits.flatMap((hit) => {
    const [, page, anchor] = hit.book.passages[hit.id];
    const anchors = anchorsByPage.get(page) ?? new Set();
    if (anchors.has(anchor)) return [];
    const score = hit.score * SAME_PAGE ** anchors.size;
    anchorsByPage.set(page, anchors.add(anchor));
    return [{ ...hit, score }];
  });
}

/**
 * @param {Hit} one
 * @param {Hit} other
 */
function bestFirst(one, other) {
  return other.score - one.score;
}

/**
 * @param {Hit} hit
 * @returns {Result}
 */
function asResult({ book, id, matched, words }) {
  const [, page, anchor, title, sentences] = book.passages[id];
  const matchesIn = (/** @type {string} */ text) => {
    const terms = termsOf(text);
    return words.filter((readings) => terms.some((term) => readings.has(term))).length;
  };
  // If the title says it all, the passage's opening is the best account of it.
  const counts = matchesIn(title) === words.length ? [1] : sentences.map(matchesIn);
  const [best = "", next] = sentences.slice(counts.indexOf(Math.max(...counts)));
  const sentence = next && best.length < TOO_SHORT ? `${best.replace(/\w$/, "$&.")} ${next}` : best;
  const [address, pageTitle] = book.pages[page];
  const namesPage = pageTitle !== title && pageTitle !== book.name;
  return {
    address: anchor ? `${address}#${anchor}` : address,
    game: book.game,
    source: namesPage ? `${book.name} › ${pageTitle}` : book.name,
    title,
    isClose: matched > words.length / 2,
    answer: inPieces(sentence, words),
  };
}

/**
 * Cut a sentence at each word that matches the query.
 * @param {string} sentence
 * @param {Readings[]} words
 */
function inPieces(sentence, words) {
  /** @type {Result["answer"]} */
  const pieces = [];
  let end = 0;
  for (const { 0: word, index } of sentence.matchAll(/[\p{L}\d]+/gu)) {
    const stem = stemOf(unaccented(word));
    if (!words.some((readings) => readings.has(stem))) continue;
    pieces.push([sentence.slice(end, index), false], [word, true]);
    end = index + word.length;
  }
  pieces.push([sentence.slice(end), false]);
  return pieces;
}
