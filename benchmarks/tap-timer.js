// Times taps at the page's table. It uses only what this checkout and the earlier release share.

const table = /** @type {HTMLElement & {tap: Function, answered: Promise<void>, save: string}} */ (
  document.querySelector("mythcore-game")
);
// A table takes a second touch within this time for half of a double tap, and ignores it.
const DOUBLE_TAP_MS = 350;
const realTimeout = setTimeout;
/** @type {Promise<unknown>} */
let timing = Promise.resolve();
let lastTapAt = 0;

// The bots pause so that people can follow them. Here they wait only until the tap is timed.
// A page that talks to a relay needs its real timers.
if (!import.meta.url.endsWith("?real-pauses")) {
  Object.assign(window, {
    setTimeout: (/** @type {() => void} */ then) => realTimeout(() => timing.then(then)),
  });
}

/** Begin another game with Quick start. */
export async function quickStart() {
  table.tap("screen", { edits: { screen: "start" } });
  await table.answered;
  table.tap("submit");
  await table.answered;
}

/** Wait until it is a person's move or the game is over, and say whether the game goes on. */
export async function ourTurn() {
  while (table.hasAttribute("data-busy") || mainButton()?.textContent === "Skip ahead") {
    await new Promise((resolve) => realTimeout(resolve, 5));
  }
  return !table.hasAttribute("data-over");
}

/** @param {number} ms How long to look at the position. The next tap is never a double tap. */
export function look(ms) {
  const untilReady = lastTapAt + DOUBLE_TAP_MS - performance.now() + 1;
  return new Promise((resolve) => realTimeout(resolve, Math.max(ms, untilReady)));
}

/**
 * Get ready to time the next touch, and give the point at which to touch the main button.
 * @param {number} lingerMs How long the bots are held up after the answer has been painted.
 */
export function aim(lingerMs) {
  const button = mainButton();
  button.scrollIntoView({ block: "nearest" });
  const result = new Promise((resolve) => {
    addEventListener("click", (click) => resolve(time(button, click)), { once: true });
  });
  timing = result.then(async (times) => {
    if (lingerMs) await new Promise((resolve) => realTimeout(resolve, lingerMs));
    return times;
  });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export function times() {
  return timing;
}

/**
 * Press the main button, untimed, until the game ends. Gives the number of presses.
 * @param {number} most
 */
export async function finish(most) {
  let presses = 0;
  for (; presses < most && (await ourTurn()); presses++) mainButton().click();
  await ourTurn();
  return presses;
}

/** Count the log's headings that have play under them. Each is a round, a turn or a scene. */
export function rounds() {
  /** @type {{kind: string}[]} */
  const log = JSON.parse(table.save).body.log;
  const isHeading = log.map((entry) => entry.kind === "heading");
  return isHeading.filter((heading, n) => heading && isHeading[n + 1] === false).length;
}

/**
 * @param {HTMLElement} button
 * @param {MouseEvent} click Its time is that of the finger's lifting, before any script ran.
 */
async function time(button, click) {
  lastTapAt = click.timeStamp;
  const answered = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (table.hasAttribute("data-busy")) return;
      watcher.disconnect();
      resolve(painted());
    });
    watcher.observe(table, { attributeFilter: ["data-busy"] });
  });
  let showsPress = false;
  requestAnimationFrame(() => {
    showsPress = button.hasAttribute("data-pressed") || !table.hasAttribute("data-busy");
  });
  const [press, answer] = await Promise.all([painted(), answered]);
  return [answer - click.timeStamp, press - click.timeStamp, showsPress];
}

function mainButton() {
  return /** @type {HTMLElement} */ (table.querySelector(".mc-submit"));
}

/**
 * Give the time at which the next frame has been drawn, and the page is free to take a tap.
 * @returns {Promise<number>}
 */
function painted() {
  return new Promise((resolve) => {
    // A message sent as a frame begins arrives once that frame is drawn.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    requestAnimationFrame(() => port2.postMessage(""));
  });
}
