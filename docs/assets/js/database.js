// The browser's database, with promises in place of its events.

import { root } from "./site.js";

/** @typedef {Record<"cards" | "pieces" | "shelves", IDBObjectStore>} Tables */

/** Copies of the site may share an origin, so each has a name of its own. */
export const SITE = `mythcore ${new URL(root).pathname}`;
// Some browsers leave a request to open unanswered, and play must not wait on that.
const OPENING_MS = 5000;

/** Fires "close" when the database is wiped from outside. */
export const database = new EventTarget();
/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Do all of some work or none of it, with no other tab's in between.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: Tables) => Promise<T>} work It may wait only on these tables.
 */
export async function transact(mode, work) {
  const opened = await connect();
  const transaction = opened.transaction(["cards", "pieces", "shelves"], mode);
  const ended = new Promise((resolve) => {
    transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type);
  });
  const [cards, pieces, shelves] = ["cards", "pieces", "shelves"].map((name) =>
    transaction.objectStore(name),
  );
  const outcome = await work({ cards, pieces, shelves }).catch((error) => {
    transaction.abort();
    throw error;
  });
  if ((await ended) === "abort") throw transaction.error;
  return outcome;
}

function connect() {
  if (!connection) {
    const opening = open();
    /** @type {Promise<never>} */
    const stalled = new Promise((_, reject) => setTimeout(reject, OPENING_MS));
    connection = Promise.race([opening, stalled]);
    // If it was only slow, the next step is saved after all.
    opening.then(
      () => (connection = opening),
      () => (connection = undefined),
    );
  }
  return connection;
}

async function open() {
  const request = indexedDB.open(SITE);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("cards", { keyPath: "id" });
    request.result.createObjectStore("pieces");
    request.result.createObjectStore("shelves");
  };
  const opened = await result(request);
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    connection = undefined;
    database.dispatchEvent(new Event("close"));
  };
  return opened;
}

export function newId() {
  // There is no `randomUUID` over plain HTTP.
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
