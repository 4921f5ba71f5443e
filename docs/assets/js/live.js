// A form that the engine draws. It sends taps in order, and shows the HTML that comes back.

import { followArrow } from "./arrows.js";
import { engine } from "./engine.js";
import { EngineStatus } from "./engine-status.js";
import { goToFault, unfoldFaults } from "./faults.js";
import { applyShortcut, step, textOf } from "./fields.js";
import { holdFocus, uncoverFocus } from "./focus.js";
import { morph, parse } from "./morph.js";
import { root } from "./site.js";

/**
 * @import {Field} from "./fields.js"
 * @typedef {Record<string, string>} Values
 * @typedef {{edits: Values, action: string, at?: string, file?: string, link?: string,
 *   item?: string}} Tap
 * @typedef {{html: string, values: Values, error?: string, refusal?: string | null,
 *   parsed?: Node[]}} Answer
 */

// The wait after a keystroke. It is long enough that half-typed notation is seldom refused.
const TYPING_PAUSE_MS = 300;

/**
 * @abstract
 * @template {Answer} A
 */
export class LiveForm extends HTMLElement {
  form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
  /** @type {EventTarget & Pick<typeof engine, "state" | "start">} What the taps wait for. */
  engine = engine;
  /** @type {{element: HTMLElement, fault: string, show: (tapped: boolean) => void}} */
  status = new EngineStatus();
  /** Where citations lead. Someone else's site may have widgets, but not our pages. */
  rulesRoot = this.closest("[data-rules]")?.getAttribute("data-rules") ?? root;
  /** @type {Values} The fields as the engine last saw them. */
  values = JSON.parse(this.dataset.values ?? "{}");
  /** @type {Values} Changes that are not yet part of a tap. */
  edits = {};
  /** @type {Promise<void>} Settles when every tap so far has been answered. */
  answered = Promise.resolve();

  /** @type {Tap[]} */
  #taps = [];
  #typing = 0;
  /** @type {HTMLElement | undefined} The last button pressed, which looks so until answered. */
  #pressed;

  connectedCallback() {
    this.append(this.status.element);
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    this.form.oninput = (event) => this.#onInput(event);
    this.form.onpaste = (event) => this.#onPaste(event);
    this.form.onclick = (event) => this.#onClick(event);
    this.form.onkeydown = (event) => this.#onKey(event);
    this.form.addEventListener("focusin", uncoverFocus);

    this.engine.addEventListener("change", this.#showState);
    this.engine.start();
    this.restore();
    this.#showState();
  }

  disconnectedCallback() {
    this.engine.removeEventListener("change", this.#showState);
    // The engine outlives the page, so it can still store what was typed just before leaving.
    if (this.#typing) this.tap("");
  }

  /** @returns {Values} The changes that the engine has not answered yet. */
  get unansweredEdits() {
    return Object.assign({}, ...this.#taps.map((tap) => tap.edits), this.edits);
  }

  /** Restore the form from the page's address or the browser's storage. */
  restore() {}

  submit() {}

  /** @param {HTMLButtonElement} _button A button that neither fills a field nor names an action. */
  press(_button) {}

  /**
   * @param {A} answer
   * @param {Tap} _tap
   * @param {() => void} [finishDrawing] Makes any more changes, before the form is measured.
   */
  show(answer, _tap, finishDrawing) {
    const refocus = holdFocus(this.form);
    morph(this.form, answer.parsed ?? parse(answer.html));
    finishDrawing?.();
    refocus();
  }

  /**
   * @param {string} action
   * @param {Partial<Tap>} [more]
   */
  tap(action, more) {
    clearTimeout(this.#typing);
    this.#typing = 0;
    const tap = { edits: this.edits, action, ...more };
    this.edits = {};
    this.#taps.push(tap);
    this.answered = this.answered.then(() => this.#answer(tap));
    this.#showState();
  }

  /** @param {string} selector Something that the form is sure to have. */
  find(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }

  /**
   * Get a tap's answer, and store whatever must be stored before it is shown. This is called for
   * every tap, even if a newer tap means that the answer is never shown.
   * @abstract
   * @param {Tap} _tap
   * @returns {Promise<A>}
   */
  exchange(_tap) {
    throw new Error("Each kind of form makes its own requests.");
  }

  /**
   * @param {string} kind One of those in mythcore/api.py.
   * @param {object} parts The fields of that kind of request, besides `key`.
   * @returns {Promise<any>}
   */
  async ask(kind, parts) {
    return JSON.parse(await engine.ask(JSON.stringify({ kind, key: this.id, ...parts })));
  }

  /**
   * The parts of every request that draws the form.
   * @param {Values} edits
   */
  formParts(edits) {
    return { values: this.values, edits, root: this.rulesRoot };
  }

  /** @param {Tap} tap */
  async #answer(tap) {
    const answer = await this.exchange(tap);
    this.#taps.shift();
    this.status.fault = answer.error ?? "";
    if (answer.error) {
      // The fields still show what was typed, so the next tap must carry it.
      const typed = Object.entries(tap.edits).filter(([name]) =>
        this.form.elements.namedItem(name),
      );
      if (tap.action !== "open") this.edits = { ...Object.fromEntries(typed), ...this.edits };
    } else {
      this.values = answer.values;
      // Drawing now would overwrite newer changes. Their own answer is on its way.
      const overtaken = this.#taps.length || Object.keys(this.edits).length;
      if (this.isConnected && !overtaken) {
        this.show(answer, tap);
        if (answer.refusal) this.#showFault(tap);
      }
    }
    this.#showState();
  }

  /** @param {Tap} tap A tap that was refused. */
  #showFault({ action, link }) {
    unfoldFaults(this.form);
    // The page stays still while someone edits a field, and when a form is drawn unasked.
    const wasAsked = action === "open" ? Boolean(link) : action !== "";
    if (wasAsked) goToFault(this.form);
  }

  /** @param {Event} event */
  #onInput({ target }) {
    if (target instanceof HTMLTextAreaElement) return this.#edit(target, true);
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const field = applyShortcut(this.form, target) ?? target;
    if (field.name) this.#edit(field, target.type === "text");
  }

  /**
   * A one-line field would run pasted lines together, so one that holds a list keeps them apart.
   * @param {ClipboardEvent} event
   */
  #onPaste(event) {
    const field = event.target;
    if (!(field instanceof HTMLInputElement) || !("list" in field.dataset)) return;
    const text = event.clipboardData?.getData("text").trim() ?? "";
    const lines = text.split(/[\r\n]+/);
    if (lines.length < 2) return;
    event.preventDefault();
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    field.setRangeText(lines.join("; "), start, end, "end");
    this.#edit(field, true);
  }

  /** @param {MouseEvent} event */
  #onClick({ target }) {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    this.#pressed?.removeAttribute("data-pressed");
    this.#pressed = button;
    const field = applyShortcut(this.form, button);
    if (field) return this.#edit(field, false);
    // An editor keeps a change only while it is open, and this button may close or export it.
    if (this.#typing && button.type !== "submit") this.tap("");
    if (button.dataset.action) this.tap(button.dataset.action);
    else this.press(button);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // The theme takes single letters as shortcuts, even from a focused button.
    if (event.key?.length === 1) event.stopPropagation();
    followArrow(event);
    const field = event.target;
    const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (change && field instanceof HTMLInputElement && field.dataset.max) {
      event.preventDefault();
      step(field, change);
      this.#edit(field, false);
    }
  }

  /**
   * @param {Field} field
   * @param {boolean} typing
   */
  #edit(field, typing) {
    this.edits[field.name] = textOf(field);
    clearTimeout(this.#typing);
    if (typing) this.#typing = setTimeout(() => this.tap(""), TYPING_PAUSE_MS);
    else this.tap("");
  }

  #showState = () => {
    // Until a link or a kept game is drawn, the form shows the page's example and is not ready.
    const { state } = this.engine;
    const opening = state === "ready" && this.#taps[0]?.action === "open";
    this.dataset.state = opening ? "loading" : state;
    this.toggleAttribute("data-busy", this.#taps.length > 0);
    this.#pressed?.toggleAttribute("data-pressed", this.#taps.length > 0);
    if (!this.#taps.length) this.#pressed = undefined;
    this.status.show(this.#taps.some((tap) => tap.action !== "open"));
  };
}
