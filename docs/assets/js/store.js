// Saved games, and each game's shelf of characters, decks or Myths.
//
// Every write says what it expects to find, so no tab overwrites what it has not seen. What the
// browser will not take stays in this tab, where it outlasts instant navigation.

import { database, newId, result, SITE, transact } from "./database.js";

/**
 * @import {Tables} from "./database.js"
 * @typedef {Record<string, string>} Pieces A save's text, which joins in the order of the names.
 * @typedef {object} Card What is known of a saved game without opening it.
 * @property {string} id
 * @property {string} game
 * @property {string} at Changes whenever the save does.
 * @property {string} name What the reader has called it, if anything.
 * @property {string} title
 * @property {string} latest
 * @property {number} changed
 * @typedef {{card: Card, pieces: Pieces}} Saved
 * @typedef {Saved & {from: string, changes?: Record<string, string | null>}} GameWrite
 * @typedef {{game: string, from: string, text: string}} ShelfWrite
 * @typedef {"written" | "written-again" | "overtaken"} Outcome
 */

/** Fires "change" when another tab has written, or the browser has wiped it. */
class Store extends EventTarget {
  /** @type {Map<string, GameWrite>} By id. Each is `from` what was last stored. */
  #unstoredGames = new Map();
  /** @type {Map<string, ShelfWrite>} By game. */
  #unstoredShelves = new Map();
  #channel = new BroadcastChannel(SITE);

  constructor() {
    super();
    const changed = () => this.dispatchEvent(new Event("change"));
    this.#channel.onmessage = changed;
    database.addEventListener("close", changed);
    // A sleeping tab hears nothing.
    document.addEventListener("visibilitychange", () => document.hidden || changed());
    addEventListener("beforeunload", (event) => this.atRisk && event.preventDefault());
  }

  /** Whether anything would be lost with this tab. */
  get atRisk() {
    return this.#unstoredGames.size + this.#unstoredShelves.size > 0;
  }

  /** @returns {Promise<Card[]>} The last played first. */
  async cards() {
    /** @type {Card[]} */
    const stored = (await read(({ cards }) => result(cards.getAll()))) ?? [];
    const unstored = [...this.#unstoredGames.values()].map(({ card }) => card);
    const all = [...unstored, ...stored.filter(({ id }) => !this.#unstoredGames.has(id))];
    return all.sort((one, other) => other.changed - one.changed);
  }

  /**
   * @param {string} id
   * @param {Saved} [known] What the caller has, which is not read again if it is still so.
   * @returns {Promise<Saved | undefined>}
   */
  async game(id, known) {
    return (
      this.#unstoredGames.get(id) ??
      read(async ({ cards, pieces }) => {
        const card = await result(cards.get(id));
        if (!card) return undefined;
        if (known && known.card.at === card.at) return { card, pieces: known.pieces };
        const asked = [pieces.getAllKeys(piecesOf(id)), pieces.getAll(piecesOf(id))];
        const [keys, texts] = await Promise.all(asked.map(result));
        return { card, pieces: Object.fromEntries(keys.map(([, name], n) => [name, texts[n]])) };
      })
    );
  }

  /** @param {string} id */
  async save(id) {
    return joined((await this.game(id))?.pieces ?? {});
  }

  /**
   * @param {string} game
   * @returns {Promise<string | undefined>}
   */
  async shelf(game) {
    const unstored = this.#unstoredShelves.get(game);
    return unstored?.text ?? read(({ shelves }) => result(shelves.get(game)));
  }

  /** @returns {Promise<Record<string, string>>} By game. */
  async shelves() {
    const stored = await read(async ({ shelves }) => {
      const [games, texts] = await Promise.all(
        [shelves.getAllKeys(), shelves.getAll()].map(result),
      );
      return games.map((game, n) => [game, texts[n]]);
    });
    const unstored = [...this.#unstoredShelves.values()].map(({ game, text }) => [game, text]);
    return Object.fromEntries([...(stored ?? []), ...unstored]);
  }

  /** Whether the browser lets this site at its storage at all. */
  async isInReach() {
    return Boolean(await read(async () => true));
  }

  /**
   * Write all of these, or none if another tab has got to any of them first.
   * @param {GameWrite[]} games
   * @param {ShelfWrite[]} shelves
   * @returns {Promise<Outcome>}
   */
  async write(games, shelves) {
    const behind =
      games.some(({ card }) => this.#unstoredGames.has(card.id)) ||
      shelves.some(({ game }) => this.#unstoredShelves.has(game));
    const outcome = behind ? undefined : await this.#attempt(games, shelves);
    if (!outcome) {
      for (const { card, pieces, from } of games) {
        const earlier = this.#unstoredGames.get(card.id);
        this.#unstoredGames.set(card.id, { card, pieces, from: earlier?.from ?? from });
      }
      for (const shelf of shelves) {
        const earlier = this.#unstoredShelves.get(shelf.game);
        this.#unstoredShelves.set(shelf.game, { ...shelf, from: earlier?.from ?? shelf.from });
      }
    }
    if (outcome || behind) await this.#catchUp();
    return outcome ?? "written";
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  async rename(id, name) {
    const unstored = this.#unstoredGames.get(id);
    if (unstored) unstored.card.name = name;
    await this.#change(async ({ cards }) => {
      const card = await result(cards.get(id));
      if (card) cards.put({ ...card, name });
    });
  }

  /** @param {string} id Gives whether it has gone. */
  async remove(id) {
    this.#unstoredGames.delete(id);
    await this.#change(async ({ cards, pieces }) => {
      cards.delete(id);
      pieces.delete(piecesOf(id));
    });
    // There may be room now.
    await this.#catchUp();
    return !(await this.game(id));
  }

  /** Offer the browser again what it would not take. */
  async #catchUp() {
    for (const [id, game] of [...this.#unstoredGames]) {
      let outcome = await this.#attempt([game], []);
      if (outcome === "overtaken") {
        // Both tabs have played on, so there are two games now.
        game.card.id = newId();
        outcome = await this.#attempt([{ ...game, from: "" }], []);
      }
      if (outcome && this.#unstoredGames.get(id) === game) this.#unstoredGames.delete(id);
      if (!outcome) game.card.id = id;
    }
    for (const [game, shelf] of [...this.#unstoredShelves]) {
      const outcome = await this.#attempt([], [shelf]);
      const taken = outcome && outcome !== "overtaken";
      if (taken && this.#unstoredShelves.get(game) === shelf) this.#unstoredShelves.delete(game);
    }
  }

  /**
   * @param {GameWrite[]} games
   * @param {ShelfWrite[]} shelves
   */
  #attempt(games, shelves) {
    return this.#change((tables) => put(tables, games, shelves));
  }

  /**
   * Gives nothing if the browser refuses.
   * @template T
   * @param {(tables: Tables) => Promise<T>} work
   */
  async #change(work) {
    try {
      const outcome = await transact("readwrite", work);
      this.#channel.postMessage(null);
      return outcome;
    } catch {
      return undefined;
    }
  }
}

/**
 * @param {Tables} tables
 * @param {GameWrite[]} games
 * @param {ShelfWrite[]} shelves
 * @returns {Promise<Outcome>}
 */
async function put(tables, games, shelves) {
  const [cards, texts] = await Promise.all([
    Promise.all(games.map(({ card }) => result(tables.cards.get(card.id)))),
    Promise.all(shelves.map(({ game }) => result(tables.shelves.get(game)))),
  ]);
  if (games.some(({ from }, n) => cards[n] && cards[n].at !== from)) return "overtaken";
  if (shelves.some(({ from }, n) => (texts[n] ?? from) !== from)) return "overtaken";

  for (const [n, { card, pieces, changes }] of games.entries()) {
    const few = cards[n] && changes;
    if (!few) tables.pieces.delete(piecesOf(card.id));
    for (const [name, text] of Object.entries(few || pieces)) {
      if (text === null) tables.pieces.delete([card.id, name]);
      else tables.pieces.put(text, [card.id, name]);
    }
    tables.cards.put({ ...card, name: cards[n]?.name ?? card.name });
  }
  for (const { game, text } of shelves) tables.shelves.put(text, game);
  return games.some(({ from }, n) => from && !cards[n]) ? "written-again" : "written";
}

/**
 * Gives nothing if the browser refuses.
 * @template T
 * @param {(tables: Tables) => Promise<T>} work
 */
function read(work) {
  return transact("readonly", work).catch(() => undefined);
}

/** @param {string} id */
function piecesOf(id) {
  // An array sorts after every string.
  return IDBKeyRange.bound([id], [id, []]);
}

/** @param {Pieces} pieces */
export function joined(pieces) {
  const names = Object.keys(pieces).sort();
  return names.map((name) => pieces[name]).join("");
}

export const store = new Store();
