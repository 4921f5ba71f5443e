// Keeps the whole site for use with no network. offline.py puts `self.release` above this script.

/**
 * @typedef {object} Release
 * @property {string} version
 * @property {string} engine The release of the engine and its scripts, which each page names too.
 * @property {string} folder Where the engine is. It is empty but for someone else's site.
 * @property {Record<string, string>} runtime The integrity hash of each runtime file, by address.
 * @property {Record<string, string>} pages The same for everything else.
 * @property {boolean} networkFirst
 */

const scope = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (
  /** @type {unknown} */ (self)
);
const { release } = scope;
const root = scope.registration.scope;

// Cache names start with the site's address, so two sites on one origin never share a cache.
const prefix = `mythcore ${root} `;
const pagesCache = prefix + release.version;
// The engine's worker fills this cache too. It outlives a release, so an archive that has not
// changed is not downloaded again.
const runtimeCache = `mythcore ${root}${release.folder} runtime`;
const snapshotCache = `${prefix}snapshot`;
const ownCaches = [pagesCache, runtimeCache, snapshotCache];

const ENGINE_TAG = /<meta name="mythcore-release" content="[^"]*">/;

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
    const savedRelease = keepEverything().then(
      () => release.engine,
      () => null,
    );
    event.waitUntil(savedRelease.then((answer) => event.ports[0].postMessage(answer)));
  }
});

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(root)) event.respondWith(answer(request));
});

// Each file must match its hash, because a host may serve a mix of old and new files while a
// release is being published.
async function keepEverything() {
  await Promise.all([
    keep(pagesCache, release.pages, "no-cache"),
    keep(runtimeCache, release.runtime, "force-cache"),
  ]);
}

/**
 * @param {string} cacheName
 * @param {Record<string, string>} files
 * @param {RequestCache} firstTry
 */
async function keep(cacheName, files, firstTry) {
  const cache = await caches.open(cacheName);
  const otherCaches = await otherReleases();
  const keeping = Object.entries(files).map(async ([path, integrity]) => {
    const url = new URL(path, root);
    if (await cache.match(url, { ignoreVary: true })) return;
    const copy = await unchangedCopy(url, integrity, otherCaches);
    await cache.put(url, copy ?? (await download(url, integrity, firstTry)));
  });
  await Promise.all(keeping);
}

/**
 * Finds a file that another release has kept, so that an update downloads only what has changed.
 * @param {URL} url
 * @param {string} integrity
 * @param {string[]} cacheNames
 */
async function unchangedCopy(url, integrity, cacheNames) {
  for (const cacheName of cacheNames) {
    try {
      const copy = await caches.match(url, { cacheName, ignoreVary: true });
      if (!copy) continue;
      const isPage = copy.headers.get("Content-Type")?.startsWith("text/html");
      const content = isPage ? withThisEngine(await copy.text()) : await copy.arrayBuffer();
      if ((await integrityOf(content)) === integrity) return new Response(content, copy);
    } catch {
      // A copy that cannot be read must not stop the update. The file is downloaded instead.
    }
  }
}

/**
 * Rewrites a cached page to name this release's engine. For most pages nothing else has changed.
 * @param {string} html
 */
function withThisEngine(html) {
  const tag = `<meta name="mythcore-release" content="${release.engine}">`;
  return new TextEncoder().encode(html.replace(ENGINE_TAG, tag));
}

/** @param {BufferSource} content */
async function integrityOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * @param {URL} url
 * @param {string} integrity
 * @param {RequestCache} firstTry
 */
async function download(url, integrity, firstTry) {
  const response = await fetch(url, { integrity, cache: firstTry }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/** Names the caches of earlier releases, and of any whose download was cut short. */
async function otherReleases() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(prefix) && !ownCaches.includes(name));
}

async function forgetOtherReleases() {
  for (const name of await otherReleases()) await caches.delete(name);
  const runtime = await caches.open(runtimeCache);
  for (const request of await runtime.keys()) {
    if (!(request.url.slice(root.length) in release.runtime)) await runtime.delete(request);
  }
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const copy = await cachedCopy(address);
  if (copy && !release.networkFirst) return copy;
  try {
    return await fetch(request);
  } catch {
    if (copy) return copy;
    if (request.mode !== "navigate") return Response.error();
    // A host would add the slash that a page's address lacks.
    if (await cachedCopy(`${address}/`)) {
      return Response.redirect(`${address}/${new URL(request.url).search}`);
    }
    return (await cachedCopy(`${root}404.html`)) ?? Response.error();
  }
}

/** @param {string} address */
async function cachedCopy(address) {
  const cacheName = address.slice(root.length) in release.runtime ? runtimeCache : pagesCache;
  return caches.match(address, { cacheName, ignoreVary: true });
}
