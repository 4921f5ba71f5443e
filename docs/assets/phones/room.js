// The host's side of a game on several devices: who is in which seat, and the path from each guest's
// taps to the engine and back. This file needs no browser.

import { Allowance } from "./allowance.js";
import { Channel, LONGEST_REPLY, newInvitation, newKey, senderOf } from "./protocol.js";
import { RoomGuest } from "./room-guest.js";

/**
 * @import {GuestTap, Request, Seat} from "./protocol.js"
 * @import {KeptGuest} from "./room-guest.js"
 * @typedef {object} HostTable
 * @property {string[]} phones
 * @property {(kind: string, parts: object) => Promise<any>} askForGuest
 * @property {(action: string) => void} tap With no action, this redraws the host's own screen.
 */

const MOST_GUESTS = 24;
// Trying a stranger's key takes some milliseconds of the page's time.
const STRANGERS_A_SECOND = 10;

/** Dispatches `change` whenever its seats or guests may have changed. */
export class Room extends EventTarget {
  /** @type {RoomGuest[]} */
  guests;

  #game;
  #table;
  #stored;
  #send;
  #key;
  #strangers = new Allowance(STRANGERS_A_SECOND);
  /** @type {{title: string, seats: [seat: string, name: string, isABots: boolean][]} | undefined} */
  #seating;
  /** The host's own last screen. */
  #shown = { at: "", over: false, thinking: false };
  /** Jobs run one at a time, so that none sees a guest's form or seat half changed. */
  #jobs = Promise.resolve();
  /** A seat that is changing hands counts as a phone's, so that the host is never shown its cards. */
  #changing = "";

  /**
   * @param {string} game
   * @param {HostTable} table
   * @param {{read: () => string, write: (text: string) => void}} stored
   * @param {(topic: string, message: Uint8Array) => void} send
   */
  constructor(game, table, stored, send) {
    super();
    this.#game = game;
    this.#table = table;
    this.#stored = stored;
    this.#send = send;
    /** @type {{key?: string, invitation?: string, guests?: KeptGuest[]}} */
    const kept = JSON.parse(stored.read() || "{}");
    this.#key = kept.key ?? newKey();
    this.invitation = kept.invitation ?? newInvitation(this.#key);
    this.guests = (kept.guests ?? []).map(
      (each) => new RoomGuest(this.#channel(each.sender), each),
    );
    this.#keep();
    this.#queue(() => this.#drawAll(true));
  }

  /** @returns {Seat[]} */
  get seats() {
    return (this.#seating?.seats ?? []).map(([seat, name, isABots]) => {
      const guest = this.guestIn(seat);
      if (guest) return { seat, name, player: guest.isAway ? "away" : "phone" };
      return { seat, name, player: isABots ? "bot" : "host" };
    });
  }

  /** @param {string} seat */
  guestIn(seat) {
    return seat ? this.guests.find((guest) => guest.kept.seat === seat) : undefined;
  }

  /** @param {Uint8Array} message Anything that has come on the host's topic. */
  receive(message) {
    const sender = senderOf(message);
    const known = this.guests.find((guest) => guest.kept.sender === sender);
    const guest = known ?? this.#stranger(sender);
    const call = guest?.channel.openCall(message);
    if (!guest || !call || !guest.hear(call) || !(known || this.#add(guest))) return;
    const { request, wide } = call;
    const hasTurned = wide !== guest.kept.wide;
    guest.kept.wide = wide;
    // A guest has one request open at a time, so no guest can fill the queue.
    if (request && request.id > guest.taken && guest.taken === guest.kept.answered) {
      guest.taken = request.id;
      this.#queue(() => this.#answer(guest, request));
      return;
    }
    if (hasTurned && guest.screen) this.#redrawLater(guest);
    this.#tell(guest, call);
    if (call.leaving) this.tellAll();
  }

  /**
   * Bring the guests up to date with a tap that was made at the host's device.
   * @param {{at: string, over: boolean, thinking: boolean}} screen
   * @param {string} action
   */
  follow({ at, over, thinking }, action) {
    // A request to undo, and a finished game's chart, change the screens but not the save.
    const isUnsaved = action.startsWith("undo") || (over && thinking !== this.#shown.thinking);
    const hasMoved = at !== this.#shown.at;
    this.#shown = { at, over, thinking };
    if (hasMoved || isUnsaved) this.#queue(() => this.#drawAll(isUnsaved));
  }

  /** @param {RoomGuest} guest */
  letIn(guest) {
    // This is the seat that the host was shown, even if the guest asks again meanwhile.
    const seat = guest.kept.wanted;
    this.#reseat(async () => {
      if (seat && !(await this.#give(seat, false))) return;
      this.guestIn(seat)?.sit("");
      guest.sit(seat);
      Object.assign(guest.kept, { status: "in", isIn: true });
    });
  }

  /** @param {RoomGuest} guest */
  refuse(guest) {
    guest.kept.status = "refused";
    this.tellAll();
  }

  /** @param {RoomGuest} guest One who is only watching. */
  remove(guest) {
    guest.kept.isIn = false;
    this.refuse(guest);
  }

  /**
   * Leave a seat's guest watching, and have it played at the host's device or by a bot.
   * @param {string} seat
   * @param {boolean} toABot
   */
  takeBack(seat, toABot) {
    this.#reseat(async () => {
      await this.#give(seat, toABot);
      this.guestIn(seat)?.sit("");
    });
  }

  /** End the invitation, and bring every seat back to the host's device. */
  async close() {
    await this.#queue(async () => {
      for (const { kept } of this.guests) Object.assign(kept, { status: "closed", isIn: false });
      this.tellAll();
      this.guests = [];
      this.#table.phones = [];
      this.#stored.write("");
      this.#stored = { read: () => "", write() {} };
    });
  }

  /** Send each guest whatever has changed. Call this every second or two, for those who go away. */
  tellAll() {
    this.#keep();
    for (const guest of this.guests) this.#tell(guest);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {() => Promise<void>} job */
  #queue(job) {
    this.#jobs = this.#jobs.then(job).catch((error) => reportError(error));
    return this.#jobs;
  }

  /** @param {string} sender */
  #channel(sender) {
    return Channel.toGuest(this.invitation, this.#key, sender);
  }

  /** @param {string | undefined} sender */
  #stranger(sender) {
    if (!sender || !this.#strangers.take()) return undefined;
    try {
      return new RoomGuest(this.#channel(sender), { sender });
    } catch {
      // Some strings of 32 bytes are not keys.
      return undefined;
    }
  }

  /** @param {RoomGuest} guest A full room drops the first who came and was not let in. */
  #add(guest) {
    if (this.guests.length >= MOST_GUESTS) {
      const dropped = this.guests.find(({ kept }) => !kept.isIn);
      if (!dropped) return false;
      this.guests = this.guests.filter((each) => each !== dropped);
    }
    this.guests.push(guest);
    return true;
  }

  /**
   * @param {RoomGuest} guest
   * @param {Request} request
   */
  async #answer(guest, request) {
    const { kept } = guest;
    let answer;
    if (request.kind === "sit") this.#ask(guest, request.seat);
    else if (kept.isIn) answer = await this.#draw(guest, request);
    kept.answered = request.id;
    this.#tell(guest);
    this.tellAll();
    if (request.kind !== "tap" || !answer) return;
    // The host's own screen leads `follow` to draw the other guests'.
    if (answer.unsaved || request.action.startsWith("undo")) this.#table.tap("");
    else this.#foresee(guest);
    if (request.action.startsWith("undo")) await this.#drawAll(true);
  }

  /**
   * @param {RoomGuest} guest
   * @param {string} seat
   */
  #ask({ kept }, seat) {
    if (kept.isIn && seat === kept.seat) kept.status = "in";
    else if (!seat || this.seats.some((each) => each.seat === seat)) {
      Object.assign(kept, { status: "asking", wanted: seat });
    }
  }

  /** @param {() => Promise<void>} change */
  #reseat(change) {
    this.#queue(async () => {
      await change();
      this.#changing = "";
      this.#keep();
      this.#table.tap("");
      await this.#drawAll(true);
    });
  }

  /**
   * @param {string} seat
   * @param {boolean} toABot
   */
  async #give(seat, toABot) {
    if (!this.seats.some((each) => each.seat === seat)) return false;
    this.#changing = seat;
    this.#keep();
    const { error } = await this.#table.askForGuest("phones.reseat", { seat, to_a_bot: toABot });
    return !error;
  }

  /** @param {boolean} evenIfUnmoved */
  async #drawAll(evenIfUnmoved) {
    const seating = await this.#table.askForGuest("phones.seats", {});
    if (seating.error) return;
    this.#seating = seating;
    const people = this.#seating?.seats.filter(([, , isABots]) => !isABots).map(([seat]) => seat);
    const guests = this.guests.filter(({ kept }) => kept.isIn);
    for (const guest of guests) {
      // The seat has gone to a bot, or the table has begun a game without it.
      if (guest.kept.seat && !people?.includes(guest.kept.seat)) guest.sit("");
    }
    this.#keep();
    for (const guest of guests) {
      if (evenIfUnmoved || guest.kept.form.drawn_at !== this.#shown.at) await this.#draw(guest);
      this.#tell(guest);
    }
    this.tellAll();
    for (const guest of guests) this.#foresee(guest);
  }

  /**
   * Have the engine play a guest's tap, if there is one, and draw that guest's screen.
   * @param {RoomGuest} guest
   * @param {GuestTap} [tap]
   */
  async #draw(guest, tap) {
    const answer = await this.#table.askForGuest("phones.tap", partsFor(guest, tap));
    if (answer.error) return undefined;
    guest.keep(answer);
    if (answer.thinking) this.#redrawLater(guest);
    return answer;
  }

  /** @param {RoomGuest} guest It is redrawn once any suggestion for it has been worked out. */
  #redrawLater(guest) {
    if (guest.isThinking) return;
    guest.isThinking = true;
    this.#queue(async () => {
      const { thinking, error } = await this.#table.askForGuest("phones.think", partsFor(guest));
      guest.isThinking = false;
      if (error) return;
      if (thinking) return this.#redrawLater(guest);
      await this.#draw(guest);
      this.tellAll();
    });
  }

  /** @param {RoomGuest} guest Its main button is worked out ahead, as the host's own is. */
  #foresee(guest) {
    if (!guest.screen?.isAsked) return;
    const tap = { action: "submit", edits: {}, at: guest.screen.at };
    this.#table.askForGuest("phones.foresee", partsFor(guest, tap));
  }

  /**
   * @param {RoomGuest} guest
   * @param {import("./protocol.js").Call} [call]
   */
  #tell(guest, call) {
    // After a reload, the guests keep their old screens until the new ones have been drawn.
    if (!this.#seating || (guest.kept.isIn && !guest.screen && this.#seating.seats.length)) return;
    const table = { game: this.#game, title: this.#seating.title, seats: this.seats };
    const message = guest.reply(table, call);
    // A relay hangs up on a longer message, which would cut off every guest.
    if (message && message.length <= LONGEST_REPLY) this.#send(guest.channel.topic, message);
  }

  #keep() {
    const guests = this.guests.map(({ kept }) => kept);
    this.#table.phones = [...guests.map(({ seat }) => seat), this.#changing].filter(Boolean);
    this.#stored.write(JSON.stringify({ key: this.#key, invitation: this.invitation, guests }));
  }
}

/**
 * Make the parts of a `GuestRequest`. Of the tap, only its action and edits reach the engine.
 * @param {RoomGuest} guest
 * @param {Pick<GuestTap, "action" | "edits" | "at">} [tap]
 */
function partsFor({ kept: { seat, wide, form, position } }, tap) {
  const at = tap?.at === String(position) ? form.drawn_at : "";
  // The guest's page is at the top of the site, by whatever address the guest knows it.
  return {
    ...form,
    seat,
    wide,
    root: "./",
    at,
    action: tap?.action ?? "",
    edits: tap?.edits ?? {},
  };
}
