// Unless asked, a browser may clear a site's storage when it wants the room.

/** Gives whether it agreed. There is no such promise over plain HTTP. */
export async function askToPersist() {
  return Boolean(await navigator.storage?.persist?.().catch(() => false));
}

export async function isPersistent() {
  return Boolean(await navigator.storage?.persisted?.().catch(() => false));
}
