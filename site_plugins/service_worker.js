// Keeps the whole site for use with no network. offline.py puts `self.release` above this script.

/**
 * @typedef {object} Release
 * @property {string} version
 * @property {string[]} pages Addresses of everything but the runtime.
 * @property {Record<string, string>} runtime The integrity hash of each runtime file, by address.
 * @property {boolean} networkFirst
 */

const scope = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (
  /** @type {unknown} */ (self)
);
const { release } = scope;
const root = scope.registration.scope;

// Names start with the site's address, so two copies on one origin leave each other alone.
const prefix = `mythcore ${root} `;
const pagesCache = prefix + release.version;
// The engine's worker fills this one too, and it outlives a release, so nothing is fetched twice.
const runtimeCache = `${prefix}runtime`;
const snapshotCache = `${prefix}snapshot`;

scope.addEventListener("install", (event) => {
  event.waitUntil(keepEverything());
  if (release.networkFirst) scope.skipWaiting();
});

scope.addEventListener("activate", (event) => {
  event.waitUntil(forgetOtherReleases().then(() => scope.clients.claim()));
});

scope.addEventListener("message", (event) => {
  if (event.data === "take over") {
    scope.skipWaiting();
  } else if (event.data === "check") {
    // The browser may have emptied the caches since this worker was installed.
    const whole = keepEverything().then(
      () => true,
      () => false,
    );
    event.waitUntil(whole.then((answer) => event.ports[0].postMessage(answer)));
  }
});

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(root)) event.respondWith(answer(request));
});

async function keepEverything() {
  await Promise.all([
    ...release.pages.map((path) =>
      keep(pagesCache, path, (url) => fetch(url, { cache: "no-cache" })),
    ),
    ...Object.entries(release.runtime).map(([path, integrity]) =>
      keep(runtimeCache, path, (url) =>
        fetch(url, { integrity, cache: "force-cache" }).catch(() =>
          fetch(url, { integrity, cache: "reload" }),
        ),
      ),
    ),
  ]);
}

/**
 * @param {string} cacheName
 * @param {string} path
 * @param {(url: URL) => Promise<Response>} download
 */
async function keep(cacheName, path, download) {
  const cache = await caches.open(cacheName);
  const url = new URL(path, root);
  if (await cache.match(url, { ignoreVary: true })) return;
  const response = await download(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  await cache.put(url, response);
}

async function forgetOtherReleases() {
  const inUse = [pagesCache, runtimeCache, snapshotCache];
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && !inUse.includes(name)) await caches.delete(name);
  }
  const runtime = await caches.open(runtimeCache);
  for (const request of await runtime.keys()) {
    if (!(request.url.slice(root.length) in release.runtime)) await runtime.delete(request);
  }
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const copy = await kept(address);
  if (copy && !release.networkFirst) return copy;
  try {
    return await fetch(request);
  } catch {
    if (copy || request.mode !== "navigate") return copy ?? Response.error();
    if (await kept(`${address}/`))
      return Response.redirect(`${address}/${new URL(request.url).search}`);
    return (await kept(`${root}404.html`)) ?? Response.error();
  }
}

/** @param {string} address */
async function kept(address) {
  const cacheName = address.slice(root.length) in release.runtime ? runtimeCache : pagesCache;
  return caches.match(address, { cacheName, ignoreVary: true });
}
