// A guest's line to the host: it calls, repeats each request until that is answered, and keeps the
// latest view. This file needs no browser.

import {
  AWAY_AFTER_MS,
  CALL_EVERY_MS,
  Channel,
  hostTopic,
  LONGEST_CALL,
  newKey,
  nextSerial,
} from "./protocol.js";
import { isCall } from "./shapes.js";

/**
 * @import {GuestTap, Request, Sit, View} from "./protocol.js"
 * @typedef {{key: string, serial: number, request: Request | null}} KeptLine
 */

/** Dispatches `view` when `view` changes. */
export class Line extends EventTarget {
  /** @type {View | undefined} */
  view;
  isWide = false;

  /** @type {KeptLine} */
  #kept;
  #store;
  #send;
  #topic;
  #version = 0;
  #heardSerial = 0;
  #heardAt = Date.now();
  #calledAt = 0;
  /** Whether the host has a view that has not arrived. */
  #isBehind = true;

  /**
   * Throws if the invitation holds no usable key.
   * @param {string} invitation
   * @param {KeptLine | undefined} kept
   * @param {(kept: KeptLine) => void} store
   * @param {(topic: string, message: Uint8Array) => void} send
   */
  constructor(invitation, kept, store, send) {
    super();
    this.#kept = kept ?? { key: newKey(), serial: 0, request: null };
    this.#store = store;
    this.#send = send;
    this.#topic = hostTopic(invitation);
    this.channel = Channel.toHost(invitation, this.#kept.key);
  }

  get isHostAway() {
    return Date.now() - this.#heardAt > AWAY_AFTER_MS;
  }

  get isAsking() {
    return this.#kept.request !== null;
  }

  /**
   * Settles once the host has answered, with false if the request is too long to send.
   * @param {Omit<Sit, "id"> | Omit<GuestTap, "id">} wish
   */
  async ask(wish) {
    // A request from before a reload may still be open.
    while (this.isAsking) await this.#nextView();
    const request = { ...wish, id: nextSerial(this.#kept.serial) };
    const call = { ...this.#callParts(false), request };
    if (!isCall(call) || this.channel.sealCall(call).length > LONGEST_CALL) return false;
    Object.assign(this.#kept, { request, serial: request.id });
    this.call();
    while (this.#kept.request === request) await this.#nextView();
    return true;
  }

  /** Call this every `REPEAT_EVERY_MS`. */
  tick() {
    const isUrgent = (this.isAsking || this.#isBehind) && !this.isHostAway;
    if (isUrgent || Math.abs(Date.now() - this.#calledAt) >= CALL_EVERY_MS) this.call();
  }

  call(leaving = false) {
    this.#kept.serial = nextSerial(this.#kept.serial);
    this.#calledAt = Date.now();
    this.#store(this.#kept);
    this.#send(this.#topic, this.channel.sealCall(this.#callParts(leaving)));
  }

  /** @param {Uint8Array} message Anything that has come on this guest's topic. */
  receive(message) {
    const reply = this.channel.openReply(message);
    if (!reply || reply.serial <= this.#heardSerial) return;
    [this.#heardSerial, this.#heardAt] = [reply.serial, Date.now()];
    const isNew = reply.version !== this.#version;
    this.#isBehind = isNew && !reply.view;
    if (!isNew || !reply.view) return;
    [this.view, this.#version] = [reply.view, reply.version];
    if (this.#kept.request && reply.view.answered >= this.#kept.request.id) {
      this.#kept.request = null;
      this.#store(this.#kept);
    }
    this.dispatchEvent(new Event("view"));
  }

  /** @param {boolean} leaving */
  #callParts(leaving) {
    const { serial, request } = this.#kept;
    return { serial, has: this.#version, wide: this.isWide, leaving, request };
  }

  #nextView() {
    return new Promise((resolve) => this.addEventListener("view", resolve, { once: true }));
  }
}
