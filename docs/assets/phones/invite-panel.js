// Draws the host's Invite panel, and the requests of those who want to be let in.

import { encode } from "uqr";
import { element } from "../js/element.js";
import { root } from "../js/site.js";
import { button, code, PLAYERS, update } from "./parts.js";

/**
 * @import {Seat} from "./protocol.js"
 * @import {Room} from "./room.js"
 * @import {RoomGuest} from "./room-guest.js"
 */

const SVG = "http://www.w3.org/2000/svg";
const OWN_ADDRESS = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/**
 * @param {Element} panel
 * @param {Room} room
 * @param {() => void} stop
 */
export function drawPanel(panel, room, stop) {
  update(panel, room.invitation, () => [
    ...invitation(room.invitation),
    element("p", { class: "mc-subtitle" }, "Seats"),
    element("div", { class: "mc-guests" }),
    element("p", { class: "mc-echo" }, "This device runs the game, so keep this page open."),
    element("div", { class: "mc-chips" }, button("Stop inviting", stop)),
  ]);
  const watchers = room.guests.filter(({ kept }) => kept.isIn && !kept.seat);
  const shown = [room.seats, room.guests.map(({ kept, isAway }) => [kept.isIn, kept.seat, isAway])];
  update(/** @type {Element} */ (panel.querySelector(".mc-guests")), shown, () => [
    ...room.seats.map((seat) => seatRow(room, seat)),
    ...watchers.map((guest) => watcherRow(room, guest)),
  ]);
}

/**
 * @param {Room} room
 * @param {RoomGuest} guest
 */
export function drawRequest(room, guest) {
  const seat = room.seats.find((each) => each.seat === guest.kept.wanted);
  const moves = room.guestIn(guest.kept.wanted) ? ", in place of the phone that has it" : "";
  const wish = seat ? ` asks to play ${seat.name}${moves}.` : " asks to watch.";
  return element(
    "div",
    { class: "mc-request" },
    element("p", {}, code(guest.channel.code), `${wish} Is that the code on their screen?`),
    button("Let in", () => room.letIn(guest)),
    button("Refuse", () => room.refuse(guest)),
  );
}

/** @param {string} secret */
function invitation(secret) {
  const top = document.querySelector("meta[name=mythcore-invite-root]")?.getAttribute("content");
  const link = `${top ?? root}join.html#${secret}`;
  const address = { href: link, target: "_blank", "data-invite": link, class: "mc-invite-link" };
  const copy = element(
    "button",
    { type: "button", class: "mc-button", "data-copies": link },
    "Copy the link",
  );
  const unreachable =
    "Only this computer can open this link. For phones, run mythcore serve --host 0.0.0.0.";
  return [
    ...(OWN_ADDRESS.test(new URL(link).hostname)
      ? [element("p", { class: "mc-notice" }, unreachable)]
      : []),
    element("p", {}, "Friends scan this, or open the link, and pick a seat."),
    qrCode(link),
    element("a", address, link),
    // There is no clipboard over plain HTTP.
    ...(navigator.clipboard ? [element("div", { class: "mc-chips" }, copy)] : []),
  ];
}

/** @param {string} text */
function qrCode(text) {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `0 0 ${size} ${size}`);
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", squares.join(""));
  return element(
    "div",
    { class: "mc-qr", role: "img", "aria-label": "The link as a QR code" },
    picture,
  );
}

/**
 * @param {Room} room
 * @param {Seat} seat
 */
function seatRow(room, { seat, name, player }) {
  const guest = room.guestIn(seat);
  if (!guest) return row(name, [player === "host" ? "at this device" : PLAYERS[player]]);
  return row(
    name,
    [`${PLAYERS[player]} `, code(guest.channel.code)],
    button("Take back", () => room.takeBack(seat, false)),
    button("Give to a bot", () => room.takeBack(seat, true)),
  );
}

/**
 * @param {Room} room
 * @param {RoomGuest} guest
 */
function watcherRow(room, guest) {
  const words = [guest.isAway ? "away " : "no seat ", code(guest.channel.code)];
  return row(
    "Watching",
    words,
    button("Remove", () => room.remove(guest)),
  );
}

/**
 * @param {string} name
 * @param {(Node | string)[]} words
 * @param {Element[]} buttons
 */
function row(name, words, ...buttons) {
  const text = element(
    "p",
    {},
    element("b", {}, element("bdi", {}, name)),
    " ",
    element("small", {}, ...words),
  );
  return element(
    "div",
    { class: "mc-request", role: "group", "aria-label": name },
    text,
    element("div", { class: "mc-chips" }, ...buttons),
  );
}
