// Keeps a guest's key, which is what holds their seat, across a reload or a second scan of the code.

import { StoredText } from "../js/stored-text.js";
import { AWAY_AFTER_MS } from "./protocol.js";

/** @import {KeptLine} from "./line.js" */

export class Identity {
  #invitation;
  #inTab = new StoredText("sessionStorage", "guest");
  #inBrowser = new StoredText("localStorage", "guest");

  /** @param {string} invitation */
  constructor(invitation) {
    this.#invitation = invitation;
  }

  /**
   * A tab that is opened while another is still in the game is a guest of its own.
   * @returns {KeptLine | undefined}
   */
  read() {
    const last = this.#read(this.#inBrowser);
    const isFree = last && Date.now() - last.seenAt > AWAY_AFTER_MS;
    return (this.#read(this.#inTab) ?? (isFree ? last : undefined))?.line;
  }

  /**
   * @param {KeptLine} line
   * @param {boolean} isLeaving
   */
  write(line, isLeaving) {
    const seenAt = isLeaving ? 0 : Date.now();
    const text = JSON.stringify({ invitation: this.#invitation, line, seenAt });
    this.#inTab.write(text);
    this.#inBrowser.write(text);
  }

  /** @param {StoredText} stored */
  #read(stored) {
    const kept = JSON.parse(stored.read() || "null");
    return kept?.invitation === this.#invitation ? kept : undefined;
  }
}
