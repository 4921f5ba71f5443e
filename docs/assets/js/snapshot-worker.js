// Takes a snapshot for later starts, on a thread of its own so that no tap waits for it.

import { startPython, takeSnapshot } from "./python.js";
import { gatherRuntime, readManifest } from "./runtime.js";
import { keepSnapshot } from "./snapshots.js";

async function prepare() {
  const manifest = await readManifest();
  const snapshot = await takeSnapshot(await gatherRuntime(manifest));
  // Where snapshots do not work, keeping one would slow every start.
  await startPython(await gatherRuntime(manifest), snapshot.slice(0));
  await keepSnapshot(manifest.release, snapshot);
}

prepare()
  .catch((error) => console.warn("No snapshot was kept, so starts will be slower.", error))
  .finally(() => postMessage("done"));
