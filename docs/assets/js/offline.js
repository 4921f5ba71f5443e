// Has the service worker keep the whole site, and says when it has.

import { engine } from "./engine.js";
import { root } from "./site.js";

const WORDS = {
  saving: "Saving for offline use…",
  ready: "Ready offline",
  failed: "Not saved for offline use",
  unavailable: "Offline use is unavailable here",
};

const LOOK_EVERY_MS = 30 * 60_000;

// Read now, since instant navigation may bring another release's page under these scripts.
const running = document.querySelector("meta[name=mythcore-release]")?.getAttribute("content");
const changes = new EventTarget();
/** @type {keyof typeof WORDS} */
let state = "saving";
/** @type {(() => void) | undefined} Moves to a newer release, once all of one is downloaded. */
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

export async function keepOffline() {
  // A portable copy has nothing to save, and someone else's site is not ours to save.
  if (!running) return;
  if (!("serviceWorker" in navigator)) return announce("unavailable");
  announce("saving");
  await quiet();
  // After an update, this tab's engine and scripts belong to a release that is gone.
  navigator.serviceWorker.addEventListener("controllerchange", () => update && location.reload());
  await save();

  // A browser looks for a release only as a page loads, and one page can last all evening.
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  setInterval(look, LOOK_EVERY_MS);
}

async function look() {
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
    if (saved && saved !== running) update ??= () => location.reload();
    announce(saved ? "ready" : "failed");
  } catch {
    announce("failed");
  }
}

/** Waits until the page has loaded and no engine is on its way, so nothing downloads twice. */
async function quiet() {
  if (document.readyState !== "complete") await next(window, "load");
  while (engine.state === "loading" || engine.state === "error") {
    if (engine.state === "error") announce("failed");
    await next(engine, "change");
  }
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
 * @returns {Promise<string | null>} Nothing if any of its files is lacking.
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
