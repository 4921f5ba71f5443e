// Fetches the host's script for a table whose Invite has been pressed, now or before a reload.

import { element } from "./element.js";
import { root } from "./site.js";
import { StoredText } from "./stored-text.js";

/**
 * @import {Host} from "../phones/host.js"
 * @import {Table} from "./table.js"
 */

export class Hosting {
  #table;
  #stored;
  /** @type {Host | undefined} */
  #host;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const name = `${new URL(root).pathname} ${table.dataset.widget} guests`;
    this.#stored = new StoredText("sessionStorage", name);
  }

  get room() {
    return this.#host?.room;
  }

  async resume() {
    if (this.#stored.read() && !this.#table.dataset.scene) await this.#begin();
  }

  /** The room waits in the tab's storage for its table to be opened again. */
  pause() {
    this.#host?.pause();
  }

  /** Call this whenever the table has been drawn. */
  async show() {
    const panel = this.#table.querySelector(".mc-invite");
    if (panel && !this.#host) await this.#begin(panel);
    this.#host?.show();
  }

  /** @param {Element} [panel] */
  async #begin(panel) {
    if (!document.querySelector("meta[name=mythcore-relay]")) return;
    panel?.replaceChildren(element("p", { role: "status" }, "Making an invitation…"));
    /** @type {typeof import("../phones/host.js") | undefined} */
    const script = await import(`${root}assets/bundles/host.js`).catch(() => undefined);
    if (!script) {
      const words = "Invite did not load. Check your connection, and reload the page.";
      panel?.replaceChildren(element("p", { class: "mc-notice", role: "alert" }, words));
    } else if (this.#table.isConnected) {
      this.#host ??= new script.Host(this.#table, this.#stored, () => {
        this.#host = undefined;
      });
    }
  }
}
