// Gets the Python runtime's files: from this device if they are kept there, else checked on arrival.

import { RuntimeFileError } from "./answering.js";
import { unpack } from "./gzip.js";
import { root } from "./site.js";

/**
 * @typedef {{url: string, bytes: number, integrity: string}} RuntimeFile
 * @typedef {Record<"loader" | "glue" | "wasm" | "stdlib" | "wheel", RuntimeFile>
 *   & {release: string, lock: unknown}} Manifest
 */

// The service worker uses the same cache. There is none over plain HTTP, or if storage is denied.
const opening = self.caches?.open(`mythcore ${root} runtime`).catch(() => undefined);

/** @type {Record<string, string>} */
const TYPES = { wasm: "application/wasm", mjs: "text/javascript" };

/** @returns {Promise<Manifest>} */
export async function readManifest() {
  return (await fetch(`${root}assets/engine.json`, { cache: "no-cache" })).json();
}

/**
 * @param {Manifest} manifest
 * @param {boolean} distrustCopies Whether a start has failed, so that kept copies are suspect.
 * @param {(fraction: number) => void} tell Told how much has arrived.
 * @returns {Promise<import("./python.js").Runtime>}
 */
export async function gatherRuntime(manifest, distrustCopies = false, tell = () => {}) {
  const total = manifest.wasm.bytes + manifest.stdlib.bytes + manifest.wheel.bytes;
  let arrived = 0;
  /** @param {RuntimeFile} file */
  const binary = (file) =>
    obtain(file, distrustCopies, (bytes) => {
      arrived += bytes;
      tell(Math.min(arrived / total, 1));
    });
  /** @param {RuntimeFile} file */
  const script = async (file) => {
    // A damaged script may be sitting in the browser's own cache.
    if (distrustCopies) await obtain(file, true, () => {});
    return import(root + file.url);
  };
  const [loader, glue, wasm, stdlib, wheel] = await Promise.all([
    script(manifest.loader),
    script(manifest.glue),
    binary(manifest.wasm),
    binary(manifest.stdlib).then(unpack),
    binary(manifest.wheel).then(unpack),
  ]);
  return { loader, glue, wasm, stdlib, wheel, lock: manifest.lock };
}

/** Where there is a service worker, that does this as a release takes over. */
export async function forgetOtherRuntimes() {
  const [cache, manifest] = await Promise.all([opening, readManifest().catch(() => {})]);
  if (!cache || !manifest) return;
  const inUse = [manifest.wasm, manifest.stdlib, manifest.wheel].map((file) => root + file.url);
  for (const kept of await cache.keys()) if (!inUse.includes(kept.url)) await cache.delete(kept);
}

/**
 * @param {RuntimeFile} file
 * @param {boolean} distrustCopies
 * @param {(bytes: number) => void} count Told of each piece as it arrives.
 * @returns {Promise<Response>}
 */
async function obtain(file, distrustCopies, count) {
  const url = root + file.url;
  const cache = await opening;
  const kept = await cache?.match(url, { ignoreVary: true });
  if (kept && (!distrustCopies || (await isIntact(await kept.clone().blob(), file)))) {
    count(file.bytes);
    return kept;
  }
  if (kept) await cache?.delete(url, { ignoreVary: true });

  const content = await download(url, distrustCopies ? "reload" : "default", count);
  if (!(await isIntact(content, file))) throw new RuntimeFileError("One of its files is damaged.");
  const type = TYPES[url.slice(url.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  const copy = () => new Response(content, { headers: { "Content-Type": type } });
  // A full disk costs only the offline copy.
  await cache?.put(url, copy()).catch(() => {});
  return copy();
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} count
 */
async function download(url, cache, count) {
  const response = await fetch(url, { cache }).catch(unreachable);
  if (!response.ok || !response.body) throw new RuntimeFileError("One of its files is missing.");
  const reader = response.body.getReader();
  const pieces = [];
  for (;;) {
    const { value } = await reader.read().catch(unreachable);
    if (!value) return new Blob(pieces);
    pieces.push(value);
    count(value.length);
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
  // Browsers offer no hashing over plain HTTP, where the size has to do.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return file.integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}
