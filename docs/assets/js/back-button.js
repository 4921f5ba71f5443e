// Keeps one extra entry in the browser's history while any panel is open, so that Back closes it.

import { followLink, opensElsewhere } from "./follow-link.js";

/** @type {Map<object, () => void>} How to close each table's open panel. */
const closers = new Map();
/** The place that has the extra entry, while the browser is on it. */
let heldAt = "";
let isSteppingBack = false;
/** A link that was followed from the extra entry. It is taken once that entry has gone. */
let onward = "";

export function watchBackButton() {
  addEventListener("mythcore-back", onHistoryMove);
  // A link to a rule never gets this far, since its table takes the click at the window.
  document.addEventListener("click", leaveEntryFirst, { capture: true });
}

/**
 * @param {object} table
 * @param {(() => void) | undefined} close Closes the table's panel. Undefined if none is open.
 */
export function closeOnBack(table, close) {
  if (close) closers.set(table, close);
  else closers.delete(table);
  matchHistory();
}

function matchHistory() {
  if (isSteppingBack) return;
  if (heldAt !== place()) heldAt = "";
  if (closers.size && !heldAt) {
    history.pushState({ ...history.state, panel: true }, "");
    heldAt = place();
  } else if (!closers.size && heldAt) stepBack();
}

function stepBack() {
  isSteppingBack = true;
  history.back();
}

/** @param {Event} move */
function onHistoryMove(move) {
  const [wasOurs, wasHeldHere] = [isSteppingBack, heldAt === place()];
  [isSteppingBack, heldAt] = [false, ""];
  if (wasOurs || wasHeldHere) move.preventDefault();

  if (!wasOurs) closeAll();
  if (onward) goOnward();
  else if (wasOurs) matchHistory();
  else if (history.state?.panel) {
    // Forward has come to the entry of a panel that has been closed.
    move.preventDefault();
    stepBack();
  }
}

function closeAll() {
  const closing = [...closers.values()];
  closers.clear();
  for (const close of closing) close();
}

/** @param {MouseEvent} click */
function leaveEntryFirst(click) {
  const link = click.target instanceof Element && click.target.closest("a[href]");
  if (!heldAt || !(link instanceof HTMLAnchorElement)) return;
  if (link.target || link.download || opensElsewhere(click)) return;
  click.preventDefault();
  click.stopPropagation();
  onward = link.href;
  closeAll();
  matchHistory();
}

function goOnward() {
  const address = onward;
  onward = "";
  followLink(address);
}

/** The query is left out, because widgets keep their inputs there. */
function place() {
  return location.pathname + location.hash;
}
