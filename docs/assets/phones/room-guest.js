// What the host knows of one guest, and the host's end of their channel. This file needs no browser.

import { Allowance } from "./allowance.js";
import { AWAY_AFTER_MS, nextSerial } from "./protocol.js";

/**
 * @import {Call, Channel, Screen, View} from "./protocol.js"
 * @typedef {object} KeptGuest All that outlasts the host's reload.
 * @property {string} sender The guest's public key.
 * @property {View["status"]} status
 * @property {boolean} isIn Whether the guest has been let in. One who is may ask for another seat.
 * @property {string} seat
 * @property {string} wanted The seat that the guest is asking for.
 * @property {number} answered
 * @property {boolean} wide
 * @property {number} position Names the position to the guest, since a save's id is a checksum of
 *   its secrets.
 * @property {{drawn_at: string, values: object, controls: string[]}} form
 */

const CALLS_A_SECOND = 30;
const NO_FORM = { drawn_at: "", values: {}, controls: [] };

export class RoomGuest {
  /** @type {Screen | null} */
  screen = null;
  /** The `id` of the last request that has been taken up. It may not be answered yet. */
  taken;
  isThinking = false;

  #calls = new Allowance(CALLS_A_SECOND);
  #heardAt = Date.now();
  #heardSerial = 0;
  #serial = 0;
  #version = 0;
  #told = "";

  /**
   * @param {Channel} channel
   * @param {Partial<KeptGuest> & {sender: string}} kept
   */
  constructor(channel, kept) {
    this.channel = channel;
    /** @type {KeptGuest} */
    this.kept = {
      ...{ status: "new", isIn: false, seat: "", wanted: "" },
      ...{ answered: 0, wide: false, position: 0, form: NO_FORM },
      ...kept,
    };
    this.taken = this.kept.answered;
  }

  get isAway() {
    return Date.now() - this.#heardAt > AWAY_AFTER_MS;
  }

  /**
   * Note a call, and say whether to act on it.
   * @param {Call} call
   */
  hear({ serial, leaving }) {
    if (serial <= this.#heardSerial || !this.#calls.take()) return false;
    this.#heardSerial = serial;
    this.#heardAt = leaving ? 0 : Date.now();
    return true;
  }

  /** @param {string} seat Empty to leave the guest watching. */
  sit(seat) {
    Object.assign(this.kept, { seat, form: NO_FORM });
    this.kept.position++;
    this.screen = null;
  }

  /** @param {any} answer The engine's `GuestResponse`. */
  keep({ at, values, controls, html, over, waiting, is_asked: isAsked, refusal, log }) {
    if (at !== this.kept.form.drawn_at) this.kept.position++;
    this.kept.form = { drawn_at: at, values, controls };
    this.screen = { html, at: String(this.kept.position), over, waiting, isAsked, refusal, log };
  }

  /**
   * Seal a reply if the guest has called, or if its view has changed.
   * @param {Pick<View, "game" | "title" | "seats">} table
   * @param {Call} [call]
   */
  reply(table, call) {
    const { status, seat, answered, isIn } = this.kept;
    const view = { ...table, status, seat, answered, screen: isIn ? this.screen : null };
    const text = JSON.stringify(view);
    const hasChanged = text !== this.#told;
    if (!hasChanged && !call) return undefined;
    this.#serial = nextSerial(this.#serial);
    if (hasChanged) [this.#told, this.#version] = [text, this.#serial];
    const [serial, version] = [this.#serial, this.#version];
    return this.channel.sealReply({ serial, version, view: call?.has === version ? null : view });
  }
}
