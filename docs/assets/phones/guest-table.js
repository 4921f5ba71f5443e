// A guest's table: the usual one, with its taps answered by the host.

import { element } from "../js/element.js";
import { offer } from "../js/files.js";
import { TableWithPanels } from "../js/panels.js";
import { sanitised } from "./sanitise.js";

/**
 * @import {Tap} from "../js/live.js"
 * @import {Screen} from "../js/table-view.js"
 * @import {Line} from "./line.js"
 */

/** @extends {TableWithPanels<Screen>} */
export class GuestTable extends TableWithPanels {
  /** @type {Line | undefined} This is set before the table is put in the page. */
  line;
  /** @override There is no engine to wait for. */
  engine = Object.assign(new EventTarget(), { state: /** @type {const} */ ("ready"), start() {} });
  /** @override */
  status = {
    element: element("div", { class: "mc-presence", role: "alert" }),
    fault: "",
    show() {
      this.element.replaceChildren(...(this.fault ? [element("p", {}, this.fault)] : []));
    },
  };

  #html = "";

  /** Show the host's latest screen, unless the answer to a tap is about to. */
  catchUp() {
    const screen = this.line?.view?.screen;
    const isBusy = this.hasAttribute("data-busy") || Object.keys(this.edits).length > 0;
    if (!screen || isBusy || (screen.html === this.#html && screen.at === this.at)) return;
    this.show(this.#latest(), { edits: {}, action: this.at ? "advance" : "open" });
  }

  /**
   * @override
   * @param {HTMLButtonElement} button
   */
  press(button) {
    if (!("changesSeat" in button.dataset)) return super.press(button);
    this.dispatchEvent(new Event("change-seat"));
  }

  /**
   * @override
   * @param {Tap} tap
   */
  async exchange({ action, edits, at = "" }) {
    if (this.line) this.line.isWide = this.isWide;
    if (!(await this.line?.ask({ kind: "tap", action, edits, at }))) {
      return { ...this.#latest(), error: "That text is too long to send. Shorten it." };
    }
    const { log, game } = { ...this.line?.view, ...this.line?.view?.screen };
    if (log && action === "export-log") offer(`${game}.md`, "text/markdown", log);
    return this.#latest();
  }

  /**
   * @override
   * @param {Screen} screen
   * @param {Tap} tap
   */
  show(screen, tap) {
    this.#html = screen.html;
    super.show({ ...screen, parsed: sanitised(screen.html) }, tap);
  }

  /** @returns {Screen} */
  #latest() {
    const blank = { html: "", at: "", over: false, waiting: true };
    const { html, at, over, waiting, refusal } = { ...blank, ...this.line?.view?.screen };
    return { html, at, over, waiting, refusal, values: {} };
  }
}
