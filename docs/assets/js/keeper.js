// What one table keeps: its game, its half-made move, and the shelf of its characters or decks.

import { newId } from "./database.js";
import { Shelf } from "./shelf.js";
import { root } from "./site.js";
import { joined, store } from "./store.js";

/**
 * @import {Values} from "./live.js"
 * @import {GameWrite, Saved} from "./store.js"
 * @typedef {{begun: boolean, pieces: Record<string, string | null>, title: string,
 *   latest: string}} Change
 * @typedef {{at: string, change: Change | null, shelf: string, values: Values}} Keepable
 * @typedef {"" | "unstored" | "gone" | "wiped" | "overtaken" | "parted" | "shelf"} Trouble
 */

export class Keeper {
  shelf = "";
  /** @type {Saved | undefined} */
  #saved;
  /** @type {Trouble} What has happened lately that the players should know. */
  #news = "";
  /** Which game this tab has open, and its fields. A scene keeps the game itself here too. */
  #tab;

  /**
   * @param {string} game
   * @param {string} scene A rules page's, which lasts only as long as the tab.
   */
  constructor(game, scene) {
    this.game = game;
    this.scene = scene;
    this.#tab = new Shelf("sessionStorage", `${new URL(root).pathname} ${game} at ${scene}`);
  }

  get at() {
    return this.#saved?.card.at ?? "";
  }

  get pieces() {
    return this.#saved?.pieces ?? {};
  }

  get save() {
    return joined(this.pieces);
  }

  /** Whether this tab has been at this table before. */
  get hasBegun() {
    return Boolean(this.#tab.read());
  }

  /** Whether `open` may find a game. */
  get expectsGame() {
    return !this.scene || Boolean(this.#left().at);
  }

  /** @returns {Trouble} */
  get trouble() {
    return store.atRisk ? "unstored" : this.#news;
  }

  /** Take up the game that the address names, or this tab's, or the last played. Gives its fields. */
  async open() {
    const left = this.#left();
    this.#saved = this.scene ? left.saved : await this.#find(takeFromAddress("saved") ?? left.id);
    this.shelf = (await store.shelf(this.game)) ?? "";
    return left.at === this.at ? left.values : undefined;
  }

  /** Take up what other tabs have done, and say whether there was anything. */
  async refresh() {
    const [at, shelf, news] = [this.at, this.shelf, this.#news];
    this.shelf = (await store.shelf(this.game)) ?? shelf;
    if (this.shelf !== shelf && !news) this.#news = "shelf";
    if (this.#saved && !this.scene) {
      const stored = await store.game(this.#saved.card.id, this.#saved);
      if (!stored) this.#news = "gone";
      else if (news === "gone") this.#news = "";
      this.#saved = stored ?? this.#saved;
    }
    return at !== this.at || shelf !== this.shelf || news !== this.#news;
  }

  /**
   * Gives false, and keeps nothing, if another tab has changed what the answer was made from.
   * @param {Keepable} answer
   * @param {string} action
   */
  async keep({ at, change, shelf, values }, action) {
    const next = change && this.#changed(at, change);
    const games = next && !this.scene ? [next] : [];
    const shelves =
      shelf === this.shelf ? [] : [{ game: this.game, from: this.shelf, text: shelf }];
    if (games.length || shelves.length) {
      const id = next?.card.id;
      const outcome = await store.write(games, shelves);
      if (outcome === "overtaken") {
        // Two tabs that watch the same bots race at every move, and nobody need know.
        if (action !== "advance") this.#news = "overtaken";
        return false;
      }
      if (outcome === "written-again") await this.#putBack(shelf);
      else this.#news = id === next?.card.id ? "" : "parted";
      // Unless asked, a browser may clear a site's storage when it wants the room.
      if (change?.begun || shelves.length) navigator.storage?.persist?.().catch(() => {});
    }
    this.#saved = next ?? this.#saved;
    this.shelf = shelf;
    const saved = this.scene ? this.#saved : undefined;
    this.#tab.write(JSON.stringify({ id: this.#saved?.card.id, at, values, saved }));
    return true;
  }

  /** @param {string} shelf It will have gone with the game, if the storage was wiped. */
  async #putBack(shelf) {
    this.#news = "wiped";
    if (shelf) await store.write([], [{ game: this.game, from: shelf, text: shelf }]);
  }

  /**
   * @param {string} at
   * @param {Change} change
   * @returns {GameWrite}
   */
  #changed(at, { begun, pieces: changes, title, latest }) {
    const before = begun ? undefined : this.#saved;
    const { id = newId(), name = "", at: from = "" } = before?.card ?? {};
    const card = { id, game: this.game, at, name, title, latest, changed: Date.now() };
    const pieces = { ...before?.pieces };
    for (const [piece, text] of Object.entries(changes)) {
      if (text === null) delete pieces[piece];
      else pieces[piece] = text;
    }
    return { card, pieces, changes, from };
  }

  /** @param {string | undefined} id */
  async #find(id) {
    const own = (await store.cards()).filter(({ game }) => game === this.game);
    const card = own.find((each) => each.id === id) ?? own[0];
    return card && store.game(card.id);
  }

  /** @returns {{id?: string, at?: string, values?: Values, saved?: Saved}} */
  #left() {
    try {
      return JSON.parse(this.#tab.read());
    } catch {
      return {};
    }
  }
}

/** @param {string} name It is read once, so that a reload shows whichever game was open last. */
function takeFromAddress(name) {
  const url = new URL(location.href);
  const text = url.searchParams.get(name);
  if (text === null) return undefined;
  url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
  return text;
}
