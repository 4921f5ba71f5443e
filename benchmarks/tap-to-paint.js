// Times a tap at the page's table.

const table = /** @type {HTMLElement} */ (document.querySelector("mythcore-game"));
const realTimeout = setTimeout;
/** @type {Promise<unknown>} */
let timing = Promise.resolve();

// The bots pause so that people can follow them. Here they wait only until the tap is timed.
Object.assign(window, {
  setTimeout: (/** @type {() => void} */ then) => realTimeout(() => timing.then(then)),
});

/** Resolves when it is a person's move, or the game is over. */
export async function ourTurn() {
  while (table.hasAttribute("data-busy") || table.textContent?.includes("Skip ahead")) {
    await new Promise((resolve) => realTimeout(resolve, 10));
  }
  await painted();
  return !table.hasAttribute("data-over");
}

/**
 * Milliseconds from pressing a button until its answer is saved and on the screen.
 * @param {string} selector
 */
export async function time(selector) {
  const answered = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (table.hasAttribute("data-busy")) return;
      watcher.disconnect();
      resolve(undefined);
    });
    watcher.observe(table, { attributeFilter: ["data-busy"] });
  });
  const started = performance.now();
  /** @type {HTMLElement} */ (table.querySelector(selector)).click();
  timing = answered.then(painted);
  await timing;
  return performance.now() - started;
}

/** A message sent as a frame begins arrives once that frame is drawn. */
function painted() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    requestAnimationFrame(() => port2.postMessage(""));
  });
}
