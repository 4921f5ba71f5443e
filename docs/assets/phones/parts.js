// Small parts that the host's screen and a guest's both have.

import { element } from "../js/element.js";

/** @import {Seat} from "./protocol.js" */

const VIBRATION_MS = 200;
const YOUR_MOVE = "Your move · ";

export const PLAYERS = {
  host: "with the host",
  bot: "a bot",
  phone: "on a phone",
  away: "on a phone, away",
};

/**
 * @param {string | Node[]} face
 * @param {() => void} act
 * @param {Record<string, string>} attributes
 */
export function button(face, act, attributes = {}) {
  const made = element(
    "button",
    { type: "button", class: "mc-button", ...attributes },
    ...[face].flat(),
  );
  made.addEventListener("click", (click) => {
    // The table's form would take this for a button of the engine's.
    click.stopPropagation();
    act();
  });
  return made;
}

/** @param {string} letters */
export function code(letters) {
  return element("b", { class: "mc-code", "data-code": letters }, letters);
}

/** @param {Seat[]} seats */
export function whoIsAway(seats) {
  const names = seats.filter(({ player }) => player === "away").map(({ name }) => name);
  if (!names.length) return "";
  return `${new Intl.ListFormat("en-GB").format(names)} ${names.length > 1 ? "are" : "is"} away.`;
}

/**
 * Replace an element's content only if what it shows has changed, so that the focus stays put and
 * a screen reader does not repeat itself.
 * @param {Element} holder
 * @param {unknown} shown
 * @param {() => (Node | string)[]} draw
 */
export function update(holder, shown, draw) {
  const text = JSON.stringify(shown);
  if (drawn.get(holder) === text) return;
  drawn.set(holder, text);
  holder.replaceChildren(...draw());
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {boolean} isAsked Whether the move is this device's. The title says so, and it vibrates. */
export function callPlayer(isAsked) {
  const wasAsked = document.title.startsWith(YOUR_MOVE);
  if (isAsked === wasAsked) return;
  document.title = isAsked ? YOUR_MOVE + document.title : document.title.slice(YOUR_MOVE.length);
  // A browser refuses until the page has been touched, and an iPhone cannot vibrate at all.
  if (isAsked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION_MS);
}
