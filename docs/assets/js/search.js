// The search dialog. Its index and ranking are one script, which is fetched on first use.

import { closeOnBack } from "./back-button.js";
import { element } from "./element.js";
import { opensElsewhere } from "./follow-link.js";
import { loadScript } from "./load-script.js";
import { ruleAt } from "./rule-pages.js";
import { root } from "./site.js";

/**
 * @import {Result} from "../../../site_plugins/search/ranking.js"
 * @typedef {(query: string, game: string) => Result[]} Searcher
 */

const SHORTCUTS = ["/", "s"];

/** @type {SearchDialog | undefined} */
let dialog;

export function watchSearch() {
  const open = (query = "") => {
    dialog ??= new SearchDialog();
    dialog.open(query);
  };
  addEventListener(
    "click",
    (click) => {
      if (!(click.target instanceof Element) || !click.target.closest("[data-opens-search]"))
        return;
      // A table would take this for a button of the engine's.
      click.stopPropagation();
      open();
    },
    { capture: true },
  );
  addEventListener("keydown", (key) => {
    const isTyping = key.target instanceof Element && key.target.closest("form, input, textarea");
    if (!SHORTCUTS.includes(key.key) || isTyping || key.ctrlKey || key.metaKey || key.altKey)
      return;
    key.preventDefault();
    open();
  });
  const linked = new URLSearchParams(location.search).get("q");
  if (linked) open(linked);
}

class SearchDialog {
  #field = /** @type {HTMLInputElement} */ (
    element("input", {
      type: "search",
      placeholder: "Ask a question, or type a roll",
      "aria-label": "Search",
      autocomplete: "off",
      autocapitalize: "off",
      enterkeyhint: "search",
    })
  );
  #status = element("p", { class: "mc-search-status", role: "status" });
  #list = element("ul", { "data-results": "" });
  #dialog = /** @type {HTMLDialogElement} */ (
    element("dialog", { class: "mc-search", "aria-label": "Search" })
  );
  /** @type {Searcher | undefined} */
  #search;
  #isLoading = false;

  constructor() {
    const close = element("button", { type: "button" }, "Close");
    const bar = element("div", { class: "mc-search-bar" }, this.#field, close);
    const found = element("div", { class: "mc-search-found" }, this.#status, this.#list);
    this.#dialog.append(bar, found);
    document.body.prepend(this.#dialog);

    close.addEventListener("click", () => this.#close());
    this.#field.addEventListener("input", () => this.#answer());
    this.#dialog.addEventListener("close", () => this.#dialog.open || closeOnBack(this, undefined));
    this.#dialog.addEventListener("keydown", (key) => this.#onKey(key));
    addEventListener("click", (click) => this.#onClick(click), { capture: true });
  }

  /** @param {string} query */
  open(query) {
    if (query) this.#field.value = query;
    this.#dialog.showModal();
    this.#field.select();
    closeOnBack(this, () => this.#close());
    this.#answer();
  }

  #close() {
    this.#dialog.close();
    closeOnBack(this, undefined);
  }

  async #load() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    this.#search = Reflect.get(await loadScript(`${root}assets/search.js`), "search");
    this.#isLoading = false;
    if (this.#search) this.#answer();
    else this.#status.textContent = "Search did not load. Check your connection, and type again.";
  }

  #answer() {
    const query = this.#field.value;
    if (!this.#search) {
      this.#status.textContent = "Loading…";
      this.#load();
      return;
    }
    const game = document.querySelector("meta[name=mythcore-game]")?.getAttribute("content") ?? "";
    const results = this.#search(query, game);
    // Scrolling after the change would have the browser lay the page out an extra time.
    this.#list.parentElement?.scrollTo(0, 0);
    this.#list.replaceChildren(...results.map(drawResult));
    this.#list.setAttribute("data-results", query);
    this.#status.textContent = statusOf(query, results);
    this.#status.toggleAttribute("data-unseen", Boolean(results[0]?.isClose));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // The theme would turn the page on "n", and a table would close its panel on Escape.
    event.stopPropagation();
    if (event.isComposing) return;
    const stops = [this.#field, ...this.#list.querySelectorAll("a")];
    const at = stops.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
    if (event.key === "Escape") this.#close();
    else if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) this.#goToResults(stops[1]);
    else return;
    event.preventDefault();
  }

  /** @param {HTMLElement | undefined} first */
  #goToResults(first) {
    // On a phone, Enter puts the keyboard away, so that the answers can be read.
    if (matchMedia("(pointer: coarse)").matches) first?.focus();
    else first?.click();
  }

  /** @param {MouseEvent} click */
  #onClick(click) {
    if (click.target === this.#dialog) return this.#close();
    const link = click.target instanceof Element && click.target.closest("[data-result]");
    if (!(link instanceof HTMLAnchorElement) || opensElsewhere(click)) return;
    const rule = ruleAt(link.href);
    const table = document.querySelector("mythcore-game[data-full-screen]");
    if (!rule || !table) return;
    click.preventDefault();
    click.stopPropagation();
    this.#dialog.close();
    table.dispatchEvent(new CustomEvent("mythcore-read", { detail: rule }));
  }
}

/** @param {Result} result */
function drawResult({ address, game, source, title, answer }) {
  const words = answer.map(([text, isMatch]) => (isMatch ? element("mark", {}, text) : text));
  const link = element(
    "a",
    { href: root + address, "data-result": "", ...(game && { "data-game": game }) },
    element("small", {}, source),
    " ",
    element("b", {}, title),
    " ",
    element("span", {}, ...words),
  );
  return element("li", {}, link);
}

/**
 * @param {string} query
 * @param {Result[]} results
 */
function statusOf(query, results) {
  if (!query.trim())
    return "Ask in your own words, such as “who goes first?”, or type dice, such as 3d6.";
  if (!results.length) return "Nothing matches. Try other words, or the name of a rule.";
  if (!results[0].isClose) return "Nothing matches closely. These have some of your words.";
  return results.length === 1 ? "1 result" : `${results.length} results`;
}
