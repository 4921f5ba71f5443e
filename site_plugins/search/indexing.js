// Runs under Node as the site is built. Replaces a file of passages with their index.

import { readFileSync, writeFileSync } from "node:fs";
import MiniSearch from "minisearch";
import { OPTIONS, pack } from "./packing.js";
import { termsOf } from "./words.js";

/**
 * @import {Book, Kind} from "./ranking.js"
 * @typedef {object} Source
 * @property {string} game
 * @property {string} name
 * @property {Record<string, string>} titles By each page's address.
 * @property {string[][]} synonyms
 * @property {Passage[]} passages
 *
 * @typedef {object} Passage See `Passage` in __init__.py.
 * @property {Kind} kind
 * @property {string} page
 * @property {string} anchor
 * @property {string} title
 * @property {string[]} sentences
 * @property {string} terms
 */

/**
 * A result can quote the sentences that begin within this many characters. The rest are indexed,
 * but their text is left out to keep the download small.
 */
const QUOTABLE = { section: 450, card: 100, aside: 1, question: 1, term: 1 };

/** @param {Source} source */
function indexed({ game, name, titles, synonyms, passages }) {
  const index = new MiniSearch(OPTIONS);
  const pages = Object.keys(titles);
  index.addAll(passages.map((passage, id) => ({ id, terms: weighted(passage).join(" ") })));
  /** @type {Book} */
  const book = {
    game,
    name,
    synonyms: synonyms
      .map((pair) => pair.map(termsOf))
      .filter(([typed, meant]) => typed.length && meant.length && `${typed}` !== `${meant}`),
    pages: pages.map((page) => [page, titles[page]]),
    passages: passages.map((passage) => [
      passage.kind,
      pages.indexOf(passage.page),
      passage.anchor,
      passage.title,
      quotable(passage),
    ]),
    index: pack(index),
  };
  return book;
}

/** @param {Passage} passage */
function weighted({ kind, anchor, title, terms, sentences }) {
  const opensAPage = !anchor && kind !== "question";
  return [...Array(opensAPage ? 5 : 2).fill(title), terms, ...sentences].flatMap(termsOf);
}

/** @param {Passage} passage */
function quotable({ kind, sentences }) {
  let length = 0;
  return sentences.filter((sentence) => {
    const hasRoom = length < QUOTABLE[kind];
    length += sentence.length;
    return hasRoom;
  });
}

const file = process.argv[2];
writeFileSync(file, JSON.stringify(JSON.parse(readFileSync(file, "utf8")).map(indexed)));
