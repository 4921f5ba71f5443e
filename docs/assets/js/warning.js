// Tells the players, above their table, when their game is not being kept as they would expect.

/** @import {Trouble} from "./keeper.js" */

const TEXTS = {
  unstored:
    "This browser is not saving the game: its storage is full or switched off. " +
    "You can play on, but export before you close the tab.",
  gone:
    "This game is no longer saved here: it was deleted, or the browser's storage was cleared. " +
    "Your next move saves it again.",
  wiped:
    "This game had gone from the browser's storage, and is saved again now. " +
    "An exported copy is safer.",
  overtaken:
    "Another tab changed this first, so your last tap was not played. This is how it stands now.",
  parted:
    "Another tab played on while this one could not save. Each is now a saved game of its own.",
  shelf:
    "Another tab has just changed your characters, decks or Myths. " +
    "Keeping one of the same name here replaces that tab's.",
};

export class Warning {
  #element = Object.assign(document.createElement("div"), {
    className: "mc-notice",
    role: "alert",
  });
  #text = document.createElement("p");
  #ways = Object.assign(document.createElement("div"), { className: "mc-chips" });

  /** @param {() => void} onExport */
  constructor(onExport) {
    const button = {
      type: "button",
      className: "mc-button",
      textContent: "Export it",
      onclick: onExport,
    };
    this.#ways.append(Object.assign(document.createElement("button"), button));
    this.#element.append(this.#text);
  }

  /**
   * @param {HTMLElement} table
   * @param {Trouble} trouble
   */
  show(table, trouble) {
    if (!trouble) return this.#element.remove();
    // A screen reader would repeat it at every move.
    if (this.#element.isConnected && this.#text.textContent === TEXTS[trouble]) return;
    this.#text.textContent = TEXTS[trouble];
    if (["unstored", "gone", "wiped"].includes(trouble)) this.#element.append(this.#ways);
    else this.#ways.remove();
    table.prepend(this.#element);
  }
}
