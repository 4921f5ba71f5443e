// Keeps a widget's inputs in the page's address.

// These parameters are added by a search and by sites that track clicks.
const FOREIGN_PARAMETERS = /^(q|h|ref|si|igshid|utm_.*|.*clid)$/;
const COPIED_MS = 2000;

/** @type {WeakSet<HTMLAnchorElement>} Links that have been given this page's query. */
const linksWithQuery = new WeakSet();

/**
 * When a link leads to the current page, copy the query onto it, so that the inputs are kept.
 * This waits for the click, because links such as the search's results come and go.
 * @param {MouseEvent} click
 */
function carryQuery({ target }) {
  const link = target instanceof Element && target.closest("a");
  if (!(link instanceof HTMLAnchorElement)) return;
  if (link.origin !== location.origin || link.pathname !== location.pathname) return;
  if (link.search && !linksWithQuery.has(link)) return;
  linksWithQuery.add(link);
  link.search = location.search;
}

export class WidgetUrl {
  // Instant navigation changes the address before it removes the old page's widgets.
  #path = location.pathname;
  #prefix;
  /** @type {Record<string, string> | undefined} */
  #written;

  /** @param {string} prefix Starts this widget's parameters, if the page has several widgets. */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /** Keep the inputs in the address while the reader moves about this page. */
  watch() {
    addEventListener("click", carryQuery, { capture: true });
    addEventListener("popstate", this.#rewrite, { capture: true });
  }

  unwatch() {
    removeEventListener("popstate", this.#rewrite, { capture: true });
  }

  // Going back within the page brings back an older address, but leaves the widget as it is.
  #rewrite = () => {
    if (this.#written) this.write(this.#written);
  };

  read() {
    const own = [...new URLSearchParams(location.search)].filter(([name]) => this.#owns(name));
    return Object.fromEntries(own.map(([name, text]) => [name.slice(this.#prefix.length), text]));
  }

  /** @param {Record<string, string>} inputs */
  write(inputs) {
    this.#written = inputs;
    if (location.pathname !== this.#path) return;
    try {
      history.replaceState(history.state, "", this.#address(inputs));
    } catch {
      // Safari limits how often the address may change. The next change catches up.
    }
  }

  /**
   * @param {string} widgetId
   * @param {Record<string, string>} untouched The inputs, if the reader has changed nothing.
   * @param {HTMLButtonElement} button
   */
  async copy(widgetId, untouched, button) {
    const inputs = this.#written ?? untouched;
    this.write(inputs);
    const url = this.#address(inputs);
    // Whoever is sent a roll should land on the dice.
    url.hash = inputs.seed || inputs.faces ? `${widgetId}-status` : widgetId;
    try {
      await navigator.clipboard.writeText(url.href);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Copy the address bar";
    }
    setTimeout(() => {
      button.textContent = "Copy link";
    }, COPIED_MS);
  }

  /** @param {Record<string, string>} inputs */
  #address(inputs) {
    const url = new URL(location.href);
    const others = [...url.searchParams].filter(([name]) => !this.#owns(name));
    const own = Object.entries(inputs).map(([name, text]) => [this.#prefix + name, text]);
    url.search = String(new URLSearchParams([...others, ...own]));
    return url;
  }

  /** @param {string} name */
  #owns(name) {
    return this.#prefix
      ? name.startsWith(this.#prefix)
      : !name.includes(".") && !FOREIGN_PARAMETERS.test(name);
  }
}
