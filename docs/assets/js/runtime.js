// Fetches Pyodide and the engine's archives. A file that is not in the cache is downloaded, checked
// against its hash, and cached.

import { unpack } from "./gzip.js";
import { root } from "./site.js";
import { RuntimeFileError } from "./worker-protocol.js";

/**
 * @typedef {{url: string, bytes: number, integrity: string}} RuntimeFile
 * @typedef {RuntimeFile & {widgets: string[]}} Archive With the ids of the widgets that it serves.
 * @typedef {Record<"loader" | "glue" | "wasm" | "stdlib" | "core", RuntimeFile>
 *   & {archives: Record<string, Archive>, release: string, lock: unknown}} Manifest
 */

/**
 * @typedef {object} FetchOptions
 * @property {boolean} [recheck] Whether to check cached files too, as after a failed start.
 * @property {(fraction: number) => void} [onProgress]
 */

// The service worker uses the same cache. There is none over plain HTTP, or if storage is denied.
const runtimeCache = self.caches?.open(`mythcore ${root} runtime`).catch(() => undefined);

/** @type {Record<string, string>} */
const TYPES = { wasm: "application/wasm", mjs: "text/javascript" };

/** @returns {Promise<Manifest>} */
export async function readManifest() {
  return (await fetch(`${root}assets/engine.json`, { cache: "no-cache" })).json();
}

/**
 * Names the packages that a page's widgets will import, so that they download beside Pyodide.
 * @param {string[]} widgets The `data-widget` of each.
 * @param {Manifest} manifest
 */
export function packagesFor(widgets, { archives }) {
  const packages = Object.keys(archives);
  const needed = widgets.flatMap((widget) => {
    const serving = packages.filter((name) => archives[name].widgets.includes(widget));
    // The lab and the Saved page belong to no one game, and list them all.
    return serving.length ? serving : packages;
  });
  return [...new Set(needed)];
}

/**
 * @param {Manifest} manifest
 * @param {string[]} packages Those whose archives to fetch besides the core.
 * @param {FetchOptions} [options]
 * @returns {Promise<import("./python.js").Runtime>}
 */
export async function fetchRuntime(manifest, packages, { recheck = false, onProgress } = {}) {
  const wanted = packages.map((name) => manifest.archives[name]);
  const onBytes = byteCounter(
    [manifest.wasm, manifest.stdlib, manifest.core, ...wanted],
    onProgress,
  );
  /** @param {RuntimeFile} file */
  const archive = (file) => fetchFile(file, recheck, onBytes).then(unpack);
  /** @param {RuntimeFile} file */
  const script = async (file) => {
    // A damaged script may be sitting in the browser's own cache.
    if (recheck) await fetchFile(file, true, () => {});
    return import(root + file.url);
  };
  const [loader, glue, wasm, stdlib, core, contents] = await Promise.all([
    script(manifest.loader),
    script(manifest.glue),
    fetchFile(manifest.wasm, recheck, onBytes),
    archive(manifest.stdlib),
    archive(manifest.core),
    Promise.all(wanted.map(archive)),
  ]);
  return {
    loader,
    glue,
    wasm,
    stdlib,
    core,
    archives: Object.fromEntries(packages.map((name, i) => [name, contents[i]])),
    packages: Object.keys(manifest.archives),
    lock: manifest.lock,
  };
}

/**
 * @param {Archive} archive
 * @param {FetchOptions} options
 */
export async function fetchArchive(archive, { recheck = false, onProgress }) {
  return unpack(await fetchFile(archive, recheck, byteCounter([archive], onProgress)));
}

/** Deletes the cached files of earlier releases. On our own site, the service worker does this. */
export async function forgetOtherRuntimes() {
  const [cache, manifest] = await Promise.all([runtimeCache, readManifest().catch(() => {})]);
  if (!cache || !manifest) return;
  const files = [
    manifest.wasm,
    manifest.stdlib,
    manifest.core,
    ...Object.values(manifest.archives),
  ];
  const inUse = files.map((file) => root + file.url);
  for (const cached of await cache.keys()) {
    if (!inUse.includes(cached.url)) await cache.delete(cached);
  }
}

/**
 * Makes a function that adds up bytes as they arrive, and reports their share of all the files.
 * @param {RuntimeFile[]} files
 * @param {FetchOptions["onProgress"]} onProgress
 * @returns {(bytes: number) => void}
 */
function byteCounter(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let arrived = 0;
  return (bytes) => {
    arrived += bytes;
    onProgress?.(Math.min(arrived / total, 1));
  };
}

/**
 * @param {RuntimeFile} file
 * @param {boolean} recheck
 * @param {(bytes: number) => void} onBytes Called with the size of each piece as it arrives.
 * @returns {Promise<Response>}
 */
async function fetchFile(file, recheck, onBytes) {
  const url = root + file.url;
  const cache = await runtimeCache;
  const cached = await cache?.match(url, { ignoreVary: true });
  if (cached && (!recheck || (await isIntact(await cached.clone().blob(), file)))) {
    onBytes(file.bytes);
    return cached;
  }
  if (cached) await cache?.delete(url, { ignoreVary: true });

  const content = await download(url, recheck ? "reload" : "default", onBytes);
  if (!(await isIntact(content, file))) throw new RuntimeFileError("One of its files is damaged.");
  const type = TYPES[url.slice(url.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  const copy = () => new Response(content, { headers: { "Content-Type": type } });
  // If the disk is full, the engine can still start without the cached copy.
  await cache?.put(url, copy()).catch(() => {});
  return copy();
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes
 */
async function download(url, cache, onBytes) {
  const response = await fetch(url, { cache }).catch(unreachable);
  if (!response.ok || !response.body) throw new RuntimeFileError("One of its files is missing.");
  const reader = response.body.getReader();
  const pieces = [];
  for (;;) {
    const { value } = await reader.read().catch(unreachable);
    if (!value) return new Blob(pieces);
    pieces.push(value);
    onBytes(value.length);
  }
}

/** @returns {never} */
function unreachable() {
  throw new RuntimeFileError("It could not be downloaded. Check your connection.");
}

/**
 * @param {Blob} content
 * @param {RuntimeFile} file
 */
async function isIntact(content, file) {
  if (content.size !== file.bytes) return false;
  // Browsers offer no hashing over plain HTTP, so there only the size is checked.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return file.integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}
