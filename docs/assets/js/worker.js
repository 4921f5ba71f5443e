// Holds Pyodide and the engine, off the page's thread.

import { answerOrders } from "./answering.js";
import { startPython } from "./python.js";
import { gatherRuntime, readManifest } from "./runtime.js";
import { discardSnapshot, readSnapshot } from "./snapshots.js";

answerOrders(async (retrying, report) => {
  const manifest = await readManifest();
  const [runtime, snapshot] = await Promise.all([
    gatherRuntime(manifest, retrying, (fraction) => report({ kind: "progress", fraction })),
    retrying ? discardSnapshot() : readSnapshot(manifest.release),
  ]);
  if (snapshot) report({ kind: "restoring" });
  return startPython(runtime, snapshot);
});
