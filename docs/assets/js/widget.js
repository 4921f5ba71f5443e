// A widget: one question, whose inputs and last roll live in the page's address.

import { fieldsOf, textOf } from "./fields.js";
import { watchFiles } from "./files.js";
import { LiveForm } from "./live.js";
import { landDice } from "./motion.js";
import { askToPersist } from "./persistence.js";
import { store } from "./store.js";
import { StoredText } from "./stored-text.js";
import { Warning } from "./warning.js";
import { WidgetUrl } from "./widget-url.js";

/**
 * @import {Answer, Tap, Values} from "./live.js"
 * @typedef {Answer & {link: Values, memory: string, collection: string}} WidgetAnswer
 */

/** @extends {LiveForm<WidgetAnswer>} */
export class Widget extends LiveForm {
  #link = new WidgetUrl(this.dataset.linkPrefix ?? "");
  #memory = new StoredText("sessionStorage", `${location.pathname} ${this.id}`);
  /** @type {Values} What the fence has fixed. `keeps` names the collection that the widget uses. */
  #definition = JSON.parse(this.dataset.definition ?? "{}");
  /** The collection as it was last drawn. */
  #kept = "";
  #warning = new Warning();

  /** @override */
  restore() {
    this.#link.watch();
    const linked = this.#link.read();
    if (Object.keys(linked).length) this.tap("open", { edits: linked });
    else if (this.#memory.read()) this.tap("");

    // The reader may have typed before this script arrived.
    for (const field of fieldsOf(this.form)) {
      if (field instanceof HTMLSelectElement) {
        if (!field.selectedOptions[0]?.defaultSelected) this.edits[field.name] = field.value;
      } else if (field.value !== field.defaultValue || field.checked !== field.defaultChecked) {
        this.edits[field.name] = textOf(field);
      }
    }
    if (Object.keys(this.edits).length) this.tap("");

    if (!this.#definition.keeps) return;
    watchFiles(this.form, (action, text) => this.tap(`${action}:${text}`));
    store.addEventListener("change", this.#showKept);
    this.#showKept();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#link.unwatch();
    store.removeEventListener("change", this.#showKept);
  }

  /** @override */
  submit() {
    this.tap("roll");
  }

  /**
   * @override
   * @param {HTMLButtonElement} button
   */
  async press(button) {
    if (!("shares" in button.dataset)) return;
    if (Object.keys(this.edits).length) this.tap("");
    await this.answered;
    await this.#link.copy(this.id, this.values, button);
  }

  /**
   * @override
   * @param {Tap} tap
   */
  async exchange({ action, edits }) {
    const memory = this.#memory.read();
    const { keeps } = this.#definition;
    for (;;) {
      const collection = (keeps && (await store.collection(keeps))) || "";
      /** @type {WidgetAnswer} */
      const answer = await this.ask("widget", {
        ...this.formParts(edits),
        question: this.dataset.widget,
        brief: "brief" in this.dataset,
        definition: this.#definition,
        action,
        memory,
        collection,
      });
      if (answer.error) return answer;
      if (answer.collection !== collection) {
        const write = { game: keeps, from: collection, text: answer.collection };
        // Another tab has changed the collection meanwhile, so the tap is repeated on its version.
        if ((await store.write([], [write])) === "overtaken") continue;
        askToPersist();
        this.#warning.show(this, store.atRisk ? "unkept" : "", false);
      }
      this.#kept = answer.collection;
      if (answer.memory !== memory) this.#memory.write(answer.memory);
      return answer;
    }
  }

  #showKept = async () => {
    await this.answered;
    if (((await store.collection(this.#definition.keeps)) ?? "") !== this.#kept) this.tap("");
  };

  /**
   * @override
   * @param {WidgetAnswer} answer
   * @param {Tap} tap
   */
  show(answer, tap) {
    const pressedAt = this.find('[type="submit"]').getBoundingClientRect().top;
    super.show(answer, tap);
    this.#link.write(answer.link);
    if (tap.action === "roll") this.#showRoll(pressedAt);
  }

  /** @param {number} pressedAt Where on the screen the main button was. */
  #showRoll(pressedAt) {
    const status = this.find('[role="status"]');
    // On a phone the dice come to rest just above the button, which stays under the thumb.
    if (getComputedStyle(this.find('[type="submit"]')).position === "sticky") {
      const gap = Number.parseFloat(getComputedStyle(this.find(".mc-body")).rowGap);
      scrollBy(0, status.getBoundingClientRect().bottom + gap - pressedAt);
    }
    status.scrollIntoView({ block: "nearest" });
    landDice(this.form);
  }
}
