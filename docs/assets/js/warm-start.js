// Once the engine has started the slow way, has a snapshot taken so that the next start is quick.

import { engine } from "./engine.js";

// The first answers, and the taps that were kept for them, get the processor first.
const PAUSE_MS = 2000;
const GIVE_UP_MS = 120_000;

export function prepareWarmStart() {
  // A portable copy's worker has no origin, and so no storage.
  if (self.caches && !("mythcorePortable" in self)) engine.addEventListener("change", whenReady);
}

function whenReady() {
  if (engine.state !== "ready" || engine.fromSnapshot) return;
  engine.removeEventListener("change", whenReady);
  setTimeout(takeSnapshot, PAUSE_MS);
}

function takeSnapshot() {
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = () => worker.terminate();
  setTimeout(() => worker.terminate(), GIVE_UP_MS);
}
