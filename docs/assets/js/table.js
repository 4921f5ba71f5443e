// A game's table. The engine plays and draws it; this sends its taps, and shows it once saved.

import { forgetLinkedGame, linkedGame, pageAddress, takeFromQuery } from "./address.js";
import { Announcer } from "./announcer.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { offer, watchFiles } from "./files.js";
import { focusOn } from "./focus.js";
import { Keeper } from "./keeper.js";
import { LiveForm } from "./live.js";
import { store } from "./store.js";
import { Thinker } from "./thinking.js";
import { Warning } from "./warning.js";

/**
 * @import {Answer, Tap} from "./live.js"
 * @import {Keepable} from "./keeper.js"
 * @typedef {Answer & Keepable & {over: boolean, wait: number | null, refusal: string | null,
 *   download: [name: string, type: string, text: string] | null, lacks_save: boolean,
 *   thinking: boolean}} TableAnswer
 */

const FIRST_FIELD_PX = 96;

/** @extends {LiveForm<TableAnswer>} */
export class Table extends LiveForm {
  #keeper = new Keeper(this.dataset.widget ?? "", this.dataset.scene ?? "");
  #announcer = new Announcer();
  #thinker = new Thinker(() => this.#think());
  #warning = new Warning(
    () => this.tap("export"),
    () => this.#keeper.backUp(),
  );

  /** The position on the screen. */
  get #at() {
    return this.dataset.at ?? "";
  }

  /** The text of the game's save, if there is a game. */
  get save() {
    return this.#keeper.save;
  }

  /** @override */
  restore() {
    watchFiles(this.form, (action, file) => this.tap(action, { file }));
    store.addEventListener("change", this.#follow);
    ignoreDoubleTaps(this);
    this.append(this.#announcer.element);

    // Quick start must not be in reach while a kept game is on its way.
    this.toggleAttribute("data-opening", this.#keeper.expectsGame);
    this.answered = this.#keeper.open().then((values) => {
      this.values = values ?? this.values;
      this.toggleAttribute("data-opening", Boolean(this.#keeper.at));
    });
    // A screen was drawn without whatever this browser has on its shelf.
    const drawnBare = this.#keeper.hasBegun || this.querySelector(".mc-start");
    if (!this.#keeper.scene) {
      addEventListener("hashchange", this.#openLink);
      this.tap("open", { link: linkedGame(), kept: takeFromQuery("kept") });
    } else if (drawnBare) this.tap("open");
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#thinker.cancel();
    store.removeEventListener("change", this.#follow);
    removeEventListener("hashchange", this.#openLink);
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
    const { picks, commits } = button.dataset;
    if (!picks) return;
    this.edits[picks] = button.value;
    if (commits !== undefined) this.submit();
    else this.tap(picks === "aside" || picks === "screen" ? picks : "");
  }

  /**
   * @override
   * @param {string} action
   * @param {Partial<Tap>} [more]
   */
  tap(action, more) {
    // Its answer says whether there is still anything to think about.
    this.#thinker.cancel();
    super.tap(action, { at: this.#at, ...more });
  }

  /** @override */
  context() {
    const { game, scene, at: held, shelf } = this.#keeper;
    return { game, scene, held, shelf, address: pageAddress() };
  }

  /**
   * @override
   * @param {Tap} tap
   * @returns {Promise<TableAnswer>}
   */
  async exchange(tap) {
    let answer = await this.ask(tap);
    if (answer.lacks_save) answer = await this.ask({ ...tap, save: this.#keeper.pieces });
    if (answer.error) return answer;
    if (!(await this.#keeper.keep(answer, tap))) {
      // Another tab got there first, so show what it has left.
      await this.#catchUp();
      return this.exchange({ ...tap, action: "open" });
    }
    if (tap.link) forgetLinkedGame();
    if (answer.download) offer(...answer.download);
    return answer;
  }

  /**
   * @override
   * @param {TableAnswer} answer
   * @param {Tap} tap
   */
  show(answer, tap) {
    const moved = answer.at !== this.#at && tap.action !== "open";
    const announce = this.#announcer.watch(this.form);
    const screen = this.querySelector(".mc-start")?.id;
    const dice = this.#dice;
    this.dataset.at = answer.at;
    super.show(answer, tap);
    const turned =
      screen !== this.querySelector(".mc-start")?.id && tap.action.startsWith("board:");
    this.toggleAttribute("data-over", answer.over);
    this.removeAttribute("data-opening");

    const { thinking, wait } = answer;
    if (wait !== null) this.#thinker.begin(thinking, wait, () => this.tap("advance"));
    else if (thinking) this.#thinker.begin(true, 0, () => this.tap(""));
    else this.#thinker.cancel();

    if (tap.action !== "open") announce();
    if (tap.action === "aside" && answer.values.aside) focusOn(this.form, ".mc-next");
    else if (tap.action === "screen" || turned) focusOn(this.form, ".mc-start");

    const fault = this.querySelector("[aria-invalid]") ?? this.querySelector(".mc-refusal");
    if (answer.refusal) fault?.scrollIntoView({ block: "center" });
    else if (tap.action === "aside") this.#bringUp(".mc-stage");
    else if (tap.action === "screen" || turned) this.#bringUp(".mc-now, .mc-start");
    else if (tap.action === "advance") {
      if (dice !== this.#dice) this.tumble();
    } else if ((moved && tap.action) || tap.action === "submit") {
      // Dice that are waiting to be typed matter more than what has just happened.
      this.#bringUp(this.querySelector(".mc-real") ? ".mc-stage" : ".mc-now");
      this.tumble();
    }
    this.#warn();
  }

  #warn() {
    const { trouble, at } = this.#keeper;
    // A changed shelf matters only to a form that could replace what is on it.
    const idle = trouble === "shelf" && !this.querySelector(".mc-start");
    this.#warning.show(this, idle ? "" : trouble, Boolean(at));
  }

  /** One slice, outside the queue of taps. Says whether there is more to think. */
  async #think() {
    const { thinking, error } = await this.ask({ action: "think" });
    if (error) {
      this.#thinker.cancel();
      this.status.fault = error;
      this.status.show(false);
    }
    return thinking;
  }

  get #dice() {
    return [...this.querySelectorAll('[role="status"] .mc-pools')].map((e) => e.innerHTML).join();
  }

  /** @param {string} selector What should be at the top, unless the whole table is in sight. */
  #bringUp(selector) {
    const { top, bottom } = this.getBoundingClientRect();
    if (top >= 0 && bottom <= innerHeight) return;
    this.querySelector(selector)?.scrollIntoView();

    // After a long account, its end and the start of the next move matter most,
    // unless that move is made on a board above the account, or a board has something to read.
    if (this.querySelector("[data-takes-moves], [data-read-first]")) return;
    const [stage, bar] = [this.querySelector(".mc-stage"), this.querySelector(".mc-commit")];
    if (!stage || !bar) return;
    const wanted = stage.getBoundingClientRect().bottom + FIRST_FIELD_PX + bar.clientHeight;
    const hidden = Math.min(wanted, this.getBoundingClientRect().bottom);
    if (hidden > innerHeight) scrollBy(0, hidden - innerHeight);
  }

  /** Take up what is stored now, and say whether that is news. */
  async #catchUp() {
    const at = this.#keeper.at;
    const news = await this.#keeper.refresh();
    // A half-made move belongs to its position, but a half-written character does not.
    if (at !== this.#keeper.at && !this.values.screen) this.values = {};
    return news;
  }

  #openLink = () => {
    if (linkedGame()) this.tap("open", { link: linkedGame() });
  };

  #follow = () => {
    this.answered = this.answered.then(async () => {
      if (await this.#catchUp()) this.tap("open");
    });
  };
}
