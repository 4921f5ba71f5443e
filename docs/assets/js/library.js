// The page of saved things. The engine draws it and changes the shelves; the saves stay here.

import { backUp, restoreGames } from "./backup.js";
import { BackupError, readBackup } from "./backup-file.js";
import { offer, watchFiles } from "./files.js";
import { LiveForm } from "./live.js";
import { askToPersist, isPersistent } from "./persistence.js";
import { store } from "./store.js";

/**
 * @import {Answer, Tap} from "./live.js"
 * @import {Card, Saved} from "./store.js"
 * @typedef {Record<string, string>} Texts
 * @typedef {Answer & {shelves: Texts, names: Texts, focus: string,
 *   download: [name: string, type: string, text: string] | null}} LibraryAnswer
 */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @extends {LiveForm<LibraryAnswer>} */
export class Library extends LiveForm {
  /** @type {Map<string, Saved>} By id. They can be put back until the reader leaves the page. */
  #deleted = new Map();
  #declined = false;

  /** @override */
  restore() {
    watchFiles(this.form, (action, file) => this.tap(action, { file }));
    store.addEventListener("change", this.#follow);
    this.tap("open");
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    store.removeEventListener("change", this.#follow);
  }

  /** @override */
  submit() {
    this.tap("submit");
  }

  /**
   * @override
   * @param {HTMLButtonElement} button
   */
  async press({ dataset }) {
    if ("backsUp" in dataset) await backUp();
    if ("persists" in dataset) {
      this.#declined = !(await askToPersist());
      this.tap("persist");
    }
  }

  /**
   * @override
   * @param {Tap} tap
   */
  async exchange({ action, edits, file }) {
    await this.#tapAGame(action);
    const restoring = file === undefined ? null : await restore(file);
    for (;;) {
      const shelves = await store.shelves();
      const answer = await this.#drawn({ action, edits, restoring, shelves });
      if (answer.error) return answer;
      const writes = Object.entries(answer.shelves).map(([game, text]) => {
        return { game, text, from: shelves[game] ?? "" };
      });
      // Another tab got there first, so the tap is made afresh on what it has left.
      if (writes.length && (await store.write([], writes)) === "overtaken") continue;
      for (const [id, name] of Object.entries(answer.names)) await store.rename(id, name);
      if (answer.download) offer(...answer.download);
      // Only now is it known whether the browser took it.
      if (writes.length && store.atRisk) this.#follow();
      return answer;
    }
  }

  /**
   * @override
   * @param {LibraryAnswer} answer
   * @param {Tap} tap
   */
  show(answer, tap) {
    super.show(answer, tap);
    const next = document.getElementById(answer.focus);
    if (next instanceof HTMLInputElement) next.select();
    next?.focus();
    this.querySelector(".mc-refusal")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {object} parts */
  async #drawn(parts) {
    const kept = (await store.cards()).map((card) => ({ card, deleted: false }));
    const gone = [...this.#deleted.values()].map(({ card }) => ({ card, deleted: true }));
    const library = [...kept, ...gone]
      .sort((one, other) => other.card.changed - one.card.changed)
      .map(({ card: { id, game, name, title, latest, changed }, deleted }) => {
        return { id, game, name, title, latest, when: WHEN.format(changed), deleted };
      });
    return this.ask({ ...parts, library, keeping: await this.#keeping() });
  }

  async #keeping() {
    if (store.atRisk || !(await store.isInReach())) return "unstored";
    if (await isPersistent()) return "promised";
    return this.#declined ? "declined" : "unpromised";
  }

  /** @param {string} action */
  async #tapAGame(action) {
    const [verb, game, id = ""] = action.split(":");
    const deleted = this.#deleted.get(id);
    if (verb === "undo" && deleted) {
      // If a table has saved it again meanwhile, that is the later and stands.
      await store.write([{ ...deleted, from: deleted.card.at }], []);
      this.#deleted.delete(id);
    }
    const saved = (verb === "export" || verb === "delete") && (await store.game(id));
    if (saved && verb === "export") {
      offer(`${saved.card.name || game}.json`, "application/json", await store.save(id));
    } else if (saved && (await store.remove(id))) {
      this.#deleted.set(id, { card: saved.card, pieces: saved.pieces });
    }
  }

  #follow = () => {
    this.tap("follow");
  };
}

/** @param {string} file */
async function restore(file) {
  try {
    const { games, shelves, altered } = readBackup(file);
    askToPersist();
    return { games: await restoreGames(games), shelves, altered, fault: "" };
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    return { games: 0, shelves: {}, altered: false, fault: error.message };
  }
}
