// Keeps one snapshot of Python's memory on this device, under the release that it was taken from.

import { pack, unpack } from "./gzip.js";
import { root } from "./site.js";

const CACHE = `mythcore ${root} snapshot`;

/** @param {string} release */
const address = (release) => `${root}snapshot/${release}`;

/**
 * Nothing if there is no sound snapshot of this release. Any other is discarded.
 * @param {string} release
 */
export async function readSnapshot(release) {
  try {
    const kept = await caches.match(address(release), { cacheName: CACHE });
    if (kept) return await unpack(kept);
  } catch {
    // It is damaged, or storage is denied.
  }
  return discardSnapshot();
}

/**
 * @param {string} release
 * @param {ArrayBuffer} snapshot
 */
export async function keepSnapshot(release, snapshot) {
  const packed = await pack(snapshot);
  await discardSnapshot();
  await (await caches.open(CACHE)).put(address(release), new Response(packed));
}

/** @returns {Promise<undefined>} */
export async function discardSnapshot() {
  await self.caches?.delete(CACHE).catch(() => {});
}
