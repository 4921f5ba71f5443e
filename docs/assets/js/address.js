// What a table's address asks it to open. Each is read once, so that a reload stays where it is.

const LINK = "#game=";

/** @param {"saved" | "kept"} name */
export function takeFromQuery(name) {
  const url = new URL(location.href);
  const text = url.searchParams.get(name);
  if (text === null) return undefined;
  url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
  return text;
}

/** A whole game. It comes after the #, which a browser sends to no server. */
export function linkedGame() {
  // With nothing after it, the engine should still say that the link is cut short.
  return location.hash.startsWith(LINK) ? location.hash.slice(LINK.length) || "=" : "";
}

export function forgetLinkedGame() {
  if (linkedGame()) history.replaceState(history.state, "", location.pathname + location.search);
}

export function pageAddress() {
  return location.href.replace(/[?#].*/, "");
}
