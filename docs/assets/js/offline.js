// Registers the service worker that saves the whole site, and shows whether it is saved or outdated.

import { engine } from "./engine.js";
import { root as ownRoot } from "./site.js";

const WORDS = {
  saving: "Saving for offline use…",
  ready: "Ready offline",
  failed: "Not saved for offline use",
  unavailable: "Offline use is unavailable here",
};

const UPDATE_CHECK_MS = 30 * 60_000;

// Read now, since instant navigation may bring another release's page under these scripts.
const runningRelease = document
  .querySelector("meta[name=mythcore-release]")
  ?.getAttribute("content");
/** The top of the site that is saved. */
let root = "";
const changes = new EventTarget();
/** @type {keyof typeof WORDS} */
let state = "saving";
/** @type {(() => void) | undefined} Switches to a newer release. Set once that is downloaded. */
let update;

/** @param {keyof typeof WORDS} next */
function announce(next) {
  state = next;
  document.documentElement.dataset.offline = next;
  changes.dispatchEvent(new Event("change"));
}

export class OfflineStatus extends HTMLElement {
  connectedCallback() {
    changes.addEventListener("change", this.#show);
    this.#show();
  }

  disconnectedCallback() {
    changes.removeEventListener("change", this.#show);
  }

  #show = () => {
    const words = document.createElement(update ? "button" : "span");
    words.textContent = update ? "Update" : WORDS[state];
    if (update) words.onclick = update;
    this.title = update ? "A new release is ready. Your games are kept." : WORDS[state];
    this.dataset.status = update ? "update" : state;
    this.replaceChildren(words);
  };
}

export function keepOffline() {
  // A portable copy has nothing to save, and someone else's site is saved only if it asks.
  if (runningRelease) keepSiteOffline(ownRoot);
}

/** @param {string} top */
export async function keepSiteOffline(top) {
  root = top;
  if (!("serviceWorker" in navigator)) return announce("unavailable");
  announce("saving");
  await pageAndEngineLoaded();
  // After an update, this tab's engine and scripts belong to a release that is gone.
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (update) location.reload();
  });
  await save();

  // A browser looks for a release only as a page loads, and one page can last all evening.
  addEventListener("online", checkForUpdate);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) checkForUpdate();
  });
  setInterval(checkForUpdate, UPDATE_CHECK_MS);
}

async function checkForUpdate() {
  if (state === "failed") await save();
  const registration = await navigator.serviceWorker.getRegistration(root).catch(() => {});
  await registration?.update().catch(() => {});
}

async function save() {
  try {
    const registration = await navigator.serviceWorker.register(`${root}sw.js`);
    watchForUpdates(registration);
    const saved = await savedRelease(await activeWorker(registration));
    // A release was published between this tab's first page and the saving of the site.
    if (saved && runningRelease && saved !== runningRelease) update ??= () => location.reload();
    announce(saved ? "ready" : "failed");
  } catch {
    announce("failed");
  }
}

/** Saving any sooner would download the engine twice, and would delay the page's first answer. */
async function pageAndEngineLoaded() {
  if (document.readyState !== "complete") await next(window, "load");
  while (engine.state === "loading" || engine.state === "error") {
    if (engine.state === "error") announce("failed");
    await next(engine, "change");
  }
  await engine.currentAnswer();
}

/** @param {ServiceWorkerRegistration} registration */
async function activeWorker(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "redundant") {
    if (worker.state === "activated") return worker;
    await next(worker, "statechange");
  }
  throw new Error("The site could not be saved.");
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<string | null>} The release that it has saved, or null if a file is lacking.
 */
function savedRelease(worker) {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = (event) => resolve(event.data);
    worker.postMessage("check", [channel.port2]);
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    update = () => registration.waiting?.postMessage("take over");
    announce(state);
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  watch();
  offer();
}

/**
 * @param {EventTarget} target
 * @param {string} type
 */
function next(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}
