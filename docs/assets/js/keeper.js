// What one table keeps: its game, its half-made move, and the shelf of its characters or decks.

import { takeFromQuery } from "./address.js";
import { backUp } from "./backup.js";
import { newId } from "./database.js";
import { askToPersist } from "./persistence.js";
import { Shelf } from "./shelf.js";
import { root } from "./site.js";
import { joined, store } from "./store.js";

/**
 * @import {Tap, Values} from "./live.js"
 * @import {GameWrite, Saved} from "./store.js"
 * @typedef {{begun: boolean, pieces: Record<string, string | null>, title: string,
 *   latest: string}} Change
 * @typedef {{at: string, change: Change | null, shelf: string, values: Values}} Keepable
 * @typedef {"" | "unstored" | "gone" | "wiped" | "missing" | "overtaken" | "parted" | "shelf"
 *   | "linked"} Trouble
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
    this.#saved = this.scene ? left.saved : await this.#find(takeFromQuery("saved") ?? left.id);
    this.shelf = (await store.shelf(this.game)) ?? "";
    return left.at === this.at ? left.values : undefined;
  }

  /** Take up what other tabs have done, and say whether there was anything. */
  async refresh() {
    const [at, shelf, news] = [this.at, this.shelf, this.#news];
    const shelved = await store.shelf(this.game);
    const open = this.scene ? undefined : this.#saved;
    const stored = open && (await store.game(open.card.id, open));
    this.shelf = shelved ?? shelf;
    this.#saved = stored ?? this.#saved;
    if ((open && !stored) || (shelf && shelved === undefined)) this.#news = "gone";
    else if (this.shelf !== shelf) this.#news = "shelf";
    else if (news === "gone") this.#news = "";
    return at !== this.at || shelf !== this.shelf || news !== this.#news;
  }

  /**
   * Gives false, and keeps nothing, if another tab has changed what the answer was made from.
   * @param {Keepable} answer
   * @param {Tap} tap
   */
  async keep({ at, change, shelf, values }, { action, link }) {
    // A link or a file that is opened twice is one game.
    const twin = change?.begun && !this.scene ? await this.#savedAt(at) : undefined;
    const next = change && !twin ? this.#changed(at, change) : undefined;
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
      if (outcome === "written-again" || this.#news === "gone") {
        await this.#putBack(next ?? this.#saved, shelf);
      } else this.#news = id === next?.card.id ? "" : "parted";
      if (change?.begun || shelves.length) askToPersist();
    }
    if (link && change) this.#news = "linked";
    this.#saved = twin ?? next ?? this.#saved;
    this.shelf = shelf;
    const saved = this.scene ? this.#saved : undefined;
    this.#tab.write(JSON.stringify({ id: this.#saved?.card.id, at, values, saved }));
    return true;
  }

  /** With whatever this table has and the store has lost. */
  backUp() {
    return backUp(this.scene ? undefined : this.#saved, { [this.game]: this.shelf });
  }

  /**
   * A tap writes only what it changed, and the rest will have gone too if the storage was wiped.
   * @param {Saved | undefined} saved
   * @param {string} shelf
   */
  async #putBack(saved, shelf) {
    this.#news = "wiped";
    if (saved && !this.scene) {
      await store.write([{ card: saved.card, pieces: saved.pieces, from: saved.card.at }], []);
    }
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
    if (id && card?.id !== id) this.#news = "missing";
    return card && store.game(card.id);
  }

  /** @param {string} at */
  async #savedAt(at) {
    const card = (await store.cards()).find((each) => each.game === this.game && each.at === at);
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
