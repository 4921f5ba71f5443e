// Starts Pyodide with the engine on its path: from nothing, or from a snapshot of its memory.
// Pyodide's snapshots are experimental, so its version is pinned and only this file touches them.

/**
 * @typedef {object} Runtime
 * @property {typeof import("pyodide")} loader
 * @property {{default: (settings: any) => Promise<any>}} glue
 * @property {Response} wasm
 * @property {ArrayBuffer} stdlib
 * @property {ArrayBuffer} wheel
 * @property {any} lock
 */

const WHEEL = "/mythcore.whl";
const FIND_ENGINE = `import sys; sys.path.insert(0, "${WHEEL}")`;
// A snapshot holds all five games, so that nothing is left to import at the table.
const IMPORT_EVERYTHING = `
import gc, importlib, pkgutil, mythcore
for module in pkgutil.walk_packages(mythcore.__path__, "mythcore."):
    importlib.import_module(module.name)
gc.collect()
gc.freeze()
`;

/**
 * @param {Runtime} runtime
 * @param {ArrayBuffer} [snapshot] It is used up.
 * @returns {Promise<(json: string) => string>} The engine's `api.handle`.
 */
export async function startPython(runtime, snapshot) {
  const pyodide = await load(runtime, snapshot ? restoring(runtime, snapshot) : {});
  if (snapshot) {
    // Without a new seed, every start from one snapshot would roll the same dice.
    pyodide.pyimport("random").seed();
    // Pyodide holds on to its options, and so would to this second copy of its memory.
    structuredClone(snapshot, { transfer: [snapshot] });
  } else {
    pyodide.runPython(FIND_ENGINE);
  }
  return pyodide.pyimport("mythcore.api").handle;
}

/**
 * @param {Runtime} runtime
 * @returns {Promise<ArrayBuffer>}
 */
export async function takeSnapshot(runtime) {
  const pyodide = await load(runtime, { _makeSnapshot: true });
  pyodide.runPython(FIND_ENGINE + IMPORT_EVERYTHING);
  return /** @type {any} */ (pyodide).makeMemorySnapshot().buffer;
}

/**
 * @param {Runtime} runtime
 * @param {ArrayBuffer} snapshot
 */
function restoring({ glue }, snapshot) {
  /** @param {unknown} settings */
  const createPyodideModule = async (settings) => {
    const module = await glue.default(settings);
    // Pyodide makes no room for a snapshot that is larger than its first heap.
    if (snapshot.byteLength > module.HEAP8.length) module.growMemory(snapshot.byteLength);
    return module;
  };
  return { _loadSnapshot: snapshot, createPyodideModule };
}

/**
 * @param {Runtime} runtime
 * @param {object} options
 */
async function load({ loader, glue, wasm, stdlib, wheel, lock }, options) {
  // Pyodide fetches these two itself, and hangs if either is bad. Hand it the checked copies.
  const realFetch = self.fetch;
  self.fetch = async (url) => (String(url).endsWith(".wasm") ? wasm : new Response(stdlib));
  const pyodide = await loader
    .loadPyodide({
      indexURL: "checked:/",
      lockFileContents: lock,
      createPyodideModule: glue.default,
      ...options,
    })
    .finally(() => {
      self.fetch = realFetch;
    });
  // Files are no part of a snapshot.
  pyodide.FS.writeFile(WHEEL, new Uint8Array(wheel), { canOwn: true });
  return pyodide;
}
