// Draws what a guest sees in place of a game: the seats to pick from, the code, or why there is none.

import { element } from "../js/element.js";
import { button, code, PLAYERS } from "./parts.js";

/** @import {View} from "./protocol.js" */

/**
 * @param {View} view
 * @param {string} letters The guest's code.
 * @param {(seat: string) => void} ask
 */
export function drawLobby(view, letters, ask) {
  const { status, seats, screen } = view;
  if (status === "closed") return drawMessage("The host has ended this invitation.", view);
  if (!seats.length) return drawMessage("The host has no game open.", view);
  const choices = seats.map(({ seat, name, player }) => {
    const whose = seat === view.seat ? "your seat" : PLAYERS[player];
    const face = [element("b", {}, element("bdi", {}, name)), element("small", {}, whose)];
    return button(face, () => ask(seat), { "data-seat": seat });
  });
  const refusal = element("p", { class: "mc-notice" }, "The host did not let you in.");
  const asking = [
    element("p", { class: "mc-title" }, "Show the host this code"),
    code(letters),
    element("p", {}, "They let you in if they see the same one."),
  ];
  const picking = [
    ...(status === "refused" ? [refusal] : []),
    element("p", { class: "mc-title" }, "Pick a seat"),
  ];
  return [
    cover(view),
    element(
      "div",
      { class: "mc-ways-in" },
      element(
        "div",
        { class: "mc-stack", role: "status" },
        ...(status === "asking" ? asking : picking),
      ),
      ...choices,
      button("Just watch", () => ask("")),
      ...(screen ? [button("Back to the game", () => ask(view.seat))] : []),
    ),
  ];
}

/**
 * @param {string} words
 * @param {View} [view]
 */
export function drawMessage(words, view) {
  const message = element("p", { role: "status" }, words);
  return [cover(view), element("div", { class: "mc-ways-in" }, message)];
}

/** @param {View} [view] */
function cover(view) {
  const picture = view ? `em-${view.game}-game` : "em-shared-tool-invite";
  return element(
    "div",
    { class: "mc-plate mc-cover" },
    element("i", { class: `mc-emblem ${picture}`, "aria-hidden": "true" }),
    element("p", { class: "mc-cover-name" }, view?.title || "Join a game"),
  );
}
