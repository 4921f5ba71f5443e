// Holds Pyodide and the engine, off the page's thread.

import { startPython } from "./python.js";
import { gatherRuntime, RuntimeFileError, readManifest } from "./runtime.js";
import { discardSnapshot, readSnapshot } from "./snapshots.js";

/** @import {Order, Report} from "./engine.js" */

/** @type {(json: string) => string} */
let handle;
let failed = false;

/** @param {Report} message */
function report(message) {
  // Other downloads go on after one fails, and their progress must not hide the failure.
  if (!failed) postMessage(message);
  failed ||= message.kind === "failed";
}

/** @param {MessageEvent<Order>} event */
self.onmessage = async ({ data: order }) => {
  try {
    if (order.kind === "start") {
      handle = await start(order.retrying);
      report({ kind: "ready" });
    } else {
      report({ kind: "answer", id: order.id, json: handle(order.json) });
    }
  } catch (error) {
    console.error(error);
    const known = error instanceof RuntimeFileError;
    report({ kind: "failed", reason: known ? error.message : "Part of it is missing or damaged." });
  }
};

/** @param {boolean} retrying */
async function start(retrying) {
  const manifest = await readManifest();
  const [runtime, snapshot] = await Promise.all([
    gatherRuntime(manifest, retrying, (fraction) => report({ kind: "progress", fraction })),
    retrying ? discardSnapshot() : readSnapshot(manifest.release),
  ]);
  if (snapshot) report({ kind: "restoring" });
  return startPython(runtime, snapshot);
}
