// Tells the players, above their table, when their game is not being kept as they would expect.

import { root } from "./site.js";

/** @import {Trouble} from "./table-storage.js" */

const TEXTS = {
  unstored:
    "This browser is not saving the game: its storage is full or switched off. " +
    "You can play on, but export before you close the tab.",
  unkept:
    "This browser is not saving: its storage is full or switched off. " +
    "Back up from Saved games before you close the tab.",
  gone:
    "What is on this table is no longer saved here: it was deleted, or the browser's storage was " +
    "cleared. Your next move saves it again.",
  wiped:
    "What is on this table had gone from the browser's storage, and is saved again now. " +
    "An exported copy is safer.",
  missing:
    "The game that was open here is no longer saved: it was deleted, or the browser's storage " +
    "was cleared. A backup can bring it back.",
  overtaken:
    "Another tab changed this first, so your last tap was not played. This is how it stands now.",
  parted:
    "Another tab played on while this one could not save. Each is now a saved game of its own.",
  unread:
    "This browser would not let the site read what it has saved, so some of it may be missing " +
    "here. Nothing has been erased. Reload the page, or close and reopen the browser.",
  "no-backup":
    "No backup was made, because this browser would not let the site read what it has saved. " +
    "Reload the page, and try again.",
  "part-backup":
    "That backup is incomplete: this browser would not let the site read all that it has saved. " +
    "Keep your older backups too.",
  "seven-days":
    "Safari, and every browser on an iPhone or iPad, erases saved games if you use it on seven " +
    "days without visiting this site. Take a backup, or add the site to your Home Screen and " +
    "restore the backup there.",
  linked: "This game came from a link. It is saved beside your others, and has replaced none.",
};
const AT_RISK = ["unstored", "gone", "wiped"];
const OFFER_A_BACKUP = [...AT_RISK, "seven-days"];
const POINT_TO_SAVED = ["unstored", "unkept", "missing", "parted", "linked", "part-backup"];

export class Warning {
  #element = createElement("div", { className: "mc-notice", role: "alert" });
  #shown = "";
  #export;
  #backUp;
  #dismiss;
  #saved = createElement("a", {
    className: "mc-button",
    href: `${root}saved/`,
    textContent: "Saved games",
  });

  /**
   * @param {() => void} [onExport]
   * @param {() => void} [onBackUp]
   */
  constructor(onExport, onBackUp) {
    const button = { type: "button", className: "mc-button" };
    this.#export = createElement("button", {
      ...button,
      textContent: "Export it",
      onclick: onExport,
    });
    this.#dismiss = createElement("button", {
      ...button,
      textContent: "Dismiss",
      onclick: () => this.#element.remove(),
    });
    this.#backUp = createElement("button", {
      ...button,
      textContent: "Back up",
      onclick: onBackUp,
    });
  }

  /**
   * Show a warning, and scroll to it if it is new, since a move scrolls past the table's top.
   * @param {HTMLElement} table
   * @param {Trouble | "unkept"} trouble
   * @param {boolean} hasGame
   */
  show(table, trouble, hasGame) {
    // Redrawing the same warning would make a screen reader repeat it at every move.
    if (this.#shown === `${trouble} ${hasGame}`) return;
    this.#shown = `${trouble} ${hasGame}`;
    if (!trouble) return this.#element.remove();
    const buttons = createElement("div", { className: "mc-chips" });
    if (AT_RISK.includes(trouble) && hasGame) buttons.append(this.#export);
    if (OFFER_A_BACKUP.includes(trouble)) buttons.append(this.#backUp);
    if (POINT_TO_SAVED.includes(trouble)) buttons.append(this.#saved);
    buttons.append(this.#dismiss);
    this.#element.replaceChildren(createElement("p", { textContent: TEXTS[trouble] }), buttons);
    table.prepend(this.#element);
    this.#element.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} name
 * @param {object} properties
 */
function createElement(name, properties) {
  return Object.assign(document.createElement(name), properties);
}
