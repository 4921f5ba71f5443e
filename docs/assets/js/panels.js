// Makes a table's panels behave alike: the engine's, and the one that shows a rule. One is open at
// a time. It takes the focus and gives it back, and Escape or the browser's Back closes it.

import { closeOnBack } from "./back-button.js";
import { citedBy, dropCitations } from "./citations.js";
import { addressOf } from "./rule-pages.js";
import { drawRulePanel } from "./rule-panel.js";
import { root } from "./site.js";
import { TableView } from "./table-view.js";

/**
 * @import {Tap} from "./live.js"
 * @import {Reading} from "./rule-panel.js"
 * @import {Screen} from "./table-view.js"
 * @typedef {{scrolled: number} & ({reading: Reading} | {name: string})} Visit
 */

const COVERABLE = ".mc-board, .mc-latest, .mc-next, .mc-table-top > .mc-panel";
const LOG_LINES = ".mc-told, .mc-log";
const NO_RULES = "nowhere:";

/**
 * @abstract
 * @template {Screen} S
 * @extends {TableView<S>}
 */
export class TableWithPanels extends TableView {
  #listening = new AbortController();
  /** @type {Reading | undefined} The rule that is open. */
  #reading;
  /** @type {Visit[]} The panels that led to the open rule, for its Back button. */
  #trail = [];
  /** @type {Element | undefined} What was pressed to open a panel. */
  #opener;
  /** @type {Element | undefined} The body of the panel that was last given the focus. */
  #entered;
  /** Whether the engine has been asked to close its panel, and has yet to answer. */
  #isClosing = false;

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    addEventListener("click", (click) => this.#onClick(click), { signal, capture: true });
    addEventListener("keydown", (key) => this.#onKey(key), { signal });
    this.addEventListener("mythcore-read", (found) => this.#readFound(found), { signal });
    addEventListener("resize", () => this.#coverBeneath(this.#open), { signal });
    this.answered.then(() => this.#update(false));
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#listening.abort();
    closeOnBack(this, undefined);
  }

  /**
   * @override
   * @param {S} answer
   * @param {Tap} tap
   */
  show(answer, tap) {
    const moved = answer.at !== this.dataset.at && !["", "open"].includes(tap.action);
    const named = this.#engines?.dataset.open;
    const wasHandingOver = this.#entered && this.#isHandingOver;
    // The table may move the focus to a part that is covered now.
    if (this.#entered) this.#coverBeneath(undefined);
    super.show(answer, tap);
    this.#isClosing = false;

    if (this.#entered) {
      const hidesTheMove = moved && tap.action !== "advance" && !this.hasAttribute("data-wide");
      const isReplaced = this.#engines && this.#engines.dataset.open !== named;
      if (hidesTheMove || isReplaced || tap.action === "aside") this.#closeRule();
      if (tap.action !== "" && !wasHandingOver && this.#isHandingOver) this.#closeBoth();
    }
    this.#update(tap.action === "");
  }

  get #engines() {
    return /** @type {HTMLElement | null} */ (this.querySelector(".mc-panel[data-open]"));
  }

  get #slot() {
    return this.querySelector(".mc-rule-slot");
  }

  get #open() {
    return this.#slot?.firstElementChild ?? (this.#isClosing ? null : this.#engines) ?? undefined;
  }

  get #isHandingOver() {
    return this.querySelector("[data-hands-over]") !== null;
  }

  /** @param {MouseEvent} click */
  #onClick(click) {
    const { target } = click;
    if (!(target instanceof Element) || !this.contains(target)) return;
    const cited = citedBy(click, this.rulesRoot);
    const opener = cited?.source ?? target.closest('[data-picks="panel"]:not([value=""])');
    if (opener && !this.#open?.contains(opener)) this.#opener = opener;
    if (!cited) return;

    click.preventDefault();
    click.stopPropagation();
    const { rule, source } = cited;
    // Another site's pages cannot be read from here. A new tab leaves the game as it is.
    if (this.rulesRoot !== root) window.open(addressOf(rule, this.rulesRoot), "_blank", "noopener");
    else this.#follow(rule, source);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, defaultPrevented, isComposing } = event;
    // A site that embeds a table may have a search of its own.
    const isInDialog = target instanceof Element && target.closest("[role=dialog]");
    if (key === "Escape" && this.#open && !defaultPrevented && !isComposing && !isInDialog) {
      this.#close();
    }
  }

  /** @param {Event} found The search's event, which names a rule. */
  #readFound(found) {
    this.#opener = this.querySelector("[data-opens-search]") ?? undefined;
    this.#trail = [];
    this.#read({ rule: /** @type {CustomEvent<string>} */ (found).detail, line: "" });
  }

  /**
   * @param {string} rule
   * @param {Element} source
   */
  #follow(rule, source) {
    const open = this.#open;
    if (open?.contains(source)) {
      const scrolled = bodyOf(open).scrollTop;
      const name = open.getAttribute("data-open");
      if (name) this.#trail = [{ name, scrolled }];
      else if (this.#reading) this.#trail.push({ reading: this.#reading, scrolled });
    } else this.#trail = [];
    this.#read({ rule, line: source.closest(LOG_LINES) ? (source.textContent ?? "") : "" });
  }

  /**
   * @param {Reading} reading
   * @param {number} scrolled
   */
  async #read(reading, scrolled = 0) {
    const back = this.#trail.length ? () => this.#goBack() : undefined;
    const { panel, filled } = drawRulePanel(reading, { back, close: () => this.#close() });
    // A panel that takes another's place does not slide in, which would show the game for a moment.
    panel.toggleAttribute("data-still", Boolean(this.#open));
    this.#reading = reading;
    this.#slot?.replaceChildren(panel);
    this.#closeEngines();
    this.#update(false);
    await filled;
    bodyOf(panel).scrollTop = scrolled;
  }

  async #goBack() {
    const visit = this.#trail.pop();
    if (!visit) return;
    if ("reading" in visit) return this.#read(visit.reading, visit.scrolled);
    this.#askForPanel(visit.name);
    await this.answered;
    this.#closeRule();
    this.#update(true);
    if (this.#engines) bodyOf(this.#engines).scrollTop = visit.scrolled;
  }

  #close() {
    this.#closeBoth();
    this.#update(true);
  }

  #closeBoth() {
    this.#closeRule();
    this.#closeEngines();
  }

  #closeRule() {
    this.#slot?.replaceChildren();
    this.#reading = undefined;
  }

  #closeEngines() {
    if (!this.#engines || this.#isClosing) return;
    this.#isClosing = true;
    this.#askForPanel("");
  }

  /** @param {string} name */
  #askForPanel(name) {
    this.edits.panel = name;
    this.tap("");
  }

  /** @param {boolean} returnsFocus Whether a panel that has closed gives the focus back. */
  #update(returnsFocus) {
    if (!this.isConnected) return;
    if (this.rulesRoot === NO_RULES) dropCitations(this);
    const open = this.#open;
    closeOnBack(this, open && (() => this.#close()));
    if (!open && !this.#entered) return;

    this.toggleAttribute("data-has-panel", Boolean(open));
    this.#coverBeneath(open);
    const body = open && bodyOf(open);
    if (body && body !== this.#entered) {
      body.focus({ preventScroll: true });
      if (!this.hasAttribute("data-full-screen")) open.scrollIntoView({ block: "nearest" });
    } else if (!body && (returnsFocus || document.activeElement === document.body)) {
      this.#focusOpener();
    }
    this.#entered = body;
  }

  /**
   * Put what a panel covers out of the reach of a keyboard and a screen reader.
   * @param {Element | undefined} panel
   */
  #coverBeneath(panel) {
    const parts = [...this.querySelectorAll(COVERABLE)];
    const covered = parts.filter((part) => panel && part !== panel && covers(panel, part));
    for (const part of parts) part.toggleAttribute("inert", covered.includes(part));
  }

  #focusOpener() {
    const opener = this.#opener?.isConnected
      ? this.#opener
      : document.getElementById(this.#opener?.id ?? "");
    const focusable = opener?.closest("a[href], button:enabled, [tabindex]");
    const next = /** @type {HTMLElement | null} */ (focusable ?? this.querySelector("[data-main]"));
    next?.focus({ preventScroll: true });
  }
}

/** @param {Element} panel */
function bodyOf(panel) {
  return /** @type {HTMLElement} */ (panel.querySelector(".mc-panel-body"));
}

/**
 * Which parts a panel lies over depends on the window's shape, so this measures them.
 * @param {Element} panel
 * @param {Element} part
 */
function covers(panel, part) {
  const [over, under] = [panel.getBoundingClientRect(), part.getBoundingClientRect()];
  const [x, y] = [under.x + under.width / 2, under.y + under.height / 2];
  return over.left <= x && x <= over.right && over.top <= y && y <= over.bottom;
}
