// Shows a game's screens, and makes taps of what is pressed. It is the same for the device that runs
// the game and for a guest's, which differ in who answers a tap.

import { Announcer } from "./announcer.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { pickOf } from "./expected-tap.js";
import { focusOn } from "./focus.js";
import { FullScreen } from "./full-screen.js";
import { LiveForm } from "./live.js";
import { landDice, watchPieces } from "./motion.js";
import { WakeLock } from "./wake-lock.js";

/**
 * @import {Answer, Tap} from "./live.js"
 * @typedef {Answer & {at: string, over: boolean, waiting: boolean}} Screen
 */

/**
 * @abstract
 * @template {Screen} S
 * @extends {LiveForm<S>}
 */
export class TableView extends LiveForm {
  #announcer = new Announcer();
  #wakeLock = new WakeLock();
  #fullScreen = new FullScreen(this, () => this.tap(""));

  /** The position on the screen. */
  get at() {
    return this.dataset.at ?? "";
  }

  get isWide() {
    return this.#fullScreen.isWide;
  }

  /** Names the menu, editor or step of an editor that is shown in place of the game, if any. */
  get menu() {
    const id = this.querySelector(".mc-start")?.id ?? "";
    const step = this.querySelector('[aria-current="step"]')?.id ?? "";
    return this.querySelector("[data-editing]") ? `${id} editor ${step}` : id;
  }

  /** @override */
  restore() {
    ignoreDoubleTaps(this);
    this.append(this.#announcer.element);
    this.#fullScreen.update();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#wakeLock.set(false);
    this.#fullScreen.leave();
  }

  /** @override */
  submit() {
    this.tap("submit");
  }

  /**
   * @override
   * @param {HTMLButtonElement} button
   */
  press(button) {
    if (!button.dataset.picks) return;
    const { edits, action } = pickOf(button);
    Object.assign(this.edits, edits);
    // A submit button goes on to submit the form by itself.
    if (button.type !== "submit") this.tap(action);
  }

  /**
   * @override
   * @param {string} action
   * @param {Partial<Tap>} [more]
   */
  tap(action, more) {
    super.tap(action, { at: this.at, ...more });
  }

  /**
   * @override
   * @param {S} answer
   * @param {Tap} tap
   */
  show(answer, tap) {
    const moved = answer.at !== this.at && tap.action !== "open";
    const menu = this.menu;
    const earlierDice = tap.action === "advance" ? this.#dice : null;
    // Measuring after a change forces a layout, so the old screen is measured before any change,
    // and the new one after them all.
    const motion = tap.action === "open" ? null : watchPieces(this.form);
    // The next move's fields are read from their top.
    if (moved || tap.action === "aside") this.querySelector(".mc-next")?.scrollTo(0, 0);
    const announce = this.#announcer.watch(this.form);
    this.dataset.at = answer.at;
    this.toggleAttribute("data-over", answer.over);
    this.toggleAttribute("data-waiting", answer.waiting);
    this.removeAttribute("data-opening");
    super.show(answer, tap, () => {
      this.#fullScreen.update();
      motion?.count();
      if (moved && (earlierDice === null || earlierDice !== this.#dice)) landDice(this.form);
      if (tap.action !== "open") announce();
    });
    motion?.slide();
    const menuChanged = menu !== this.menu && /^(board|item):|^import$/.test(tap.action);
    this.#wakeLock.set(Boolean(answer.at) && !answer.over && !this.dataset.scene);

    if (tap.action === "aside" && tap.edits.aside) focusOn(this.form, ".mc-next");
    else if (tap.action === "screen" || menuChanged) focusOn(this.form, ".mc-start");
    else if (/^item:(remove|undo):/.test(tap.action)) {
      focusOn(this.form, `.mc-save[id$="-${tap.action.split(":").at(-1)}"]`);
    }

    if (!answer.refusal) this.#scrollAfter(tap.action, menu !== this.menu);
  }

  /**
   * A game that fills the window needs no scrolling. A menu, or a table inside a page, may.
   * @param {string} action
   * @param {boolean} menuChanged
   */
  #scrollAfter(action, menuChanged) {
    if (this.hasAttribute("data-full-screen") || ["", "open", "advance"].includes(action)) return;
    if (menuChanged || !this.menu) this.bringIntoSight();
    else this.querySelector("[data-news]")?.scrollIntoView({ block: "nearest" });
  }

  get #dice() {
    return [...this.querySelectorAll('[role="status"] .mc-pools')].map((e) => e.innerHTML).join();
  }

  bringIntoSight() {
    const { top, bottom } = this.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.scrollIntoView();
  }
}
