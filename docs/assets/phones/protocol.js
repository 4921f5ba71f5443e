// What a host and its guests say to each other, and how it is sealed. This file needs no browser.
//
// An invitation holds the room's secret and the host's public key. Each guest makes a key pair, and
// so shares two keys with the host, one for each direction, which nobody else can work out.
//
//   to the host   mythcore/<room>/host      guest's public key (32) | nonce (24) | sealed Call
//   to a guest    mythcore/<room>/<guest>   nonce (24) | sealed, deflated Reply
//
// Messages go at QoS 0, and none is retained. Any may be lost, repeated or late. So a guest calls
// every few seconds, and repeats its request until a view has answered it. The host replies to every
// call, and sends the whole view whenever the guest lacks it.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { deflateSync, inflateSync, strFromU8 } from "fflate";
import { isCall, isReply } from "./shapes.js";

/**
 * @typedef {object} Call From a guest.
 * @property {number} serial Greater in each message. One that is not is dropped.
 * @property {number} has The `version` of the view that the guest has, or 0.
 * @property {boolean} wide Whether its window has room for the log beside the game.
 * @property {boolean} leaving Whether its page is closing.
 * @property {Request | null} request
 *
 * @typedef {Sit | GuestTap} Request The host acts only on an `id` that is greater than the last.
 * @typedef {{id: number, kind: "sit", seat: string}} Sit An empty seat asks only to watch.
 * @typedef {{id: number, kind: "tap", at: string, action: string,
 *   edits: Record<string, string>}} GuestTap `at` is that of the screen that was tapped.
 *
 * @typedef {object} Reply From the host.
 * @property {number} serial
 * @property {number} version Changes whenever this guest's view does.
 * @property {View | null} view Left out if the guest has it.
 *
 * @typedef {object} View
 * @property {string} game The game's id.
 * @property {string} title The game's name.
 * @property {Seat[]} seats
 * @property {"new" | "asking" | "refused" | "in" | "closed"} status
 * @property {string} seat The seat that the guest has, if any.
 * @property {number} answered The `id` of the guest's last request that has been dealt with.
 * @property {Screen | null} screen Only for a guest who has been let in.
 *
 * @typedef {{seat: string, name: string, player: "host" | "bot" | "phone" | "away"}} Seat
 * @typedef {{html: string, at: string, over: boolean, waiting: boolean, isAsked: boolean,
 *   refusal: string, log: string}} Screen `log` is the text of a file that the guest asked for.
 */

export const CALL_EVERY_MS = 3000;
export const REPEAT_EVERY_MS = 750;
export const AWAY_AFTER_MS = 10_000;
/** The most bytes in a message to the host, and in one to a guest. */
export const LONGEST_CALL = 16 * 1024;
export const LONGEST_REPLY = 250 * 1024;

const LONGEST_UNPACKED = 4 * 1024 * 1024;
const [SECRET_BYTES, KEY_BYTES, NONCE_BYTES, LENGTH_BYTES] = [16, 32, 24, 4];
// Padding hides the small differences in length that could tell one card from another.
const PADDED_TO = 512;
// These 32 leave out the letters that look like 0 and 1, and those two digits.
const CODE_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/** Make a private key, as text that can be stored. */
export function newKey() {
  return toText(x25519.utils.randomSecretKey());
}

/**
 * Make the text that follows the # of an invitation's link.
 * @param {string} hostKey
 */
export function newInvitation(hostKey) {
  return toText(concatBytes(randomBytes(SECRET_BYTES), x25519.getPublicKey(fromText(hostKey))));
}

/** @param {string} text */
export function isInvitation(text) {
  return /^[\w-]{64}$/.test(text);
}

/** @param {string} invitation */
export function hostTopic(invitation) {
  return `${roomTopic(invitation)}/host`;
}

/**
 * Give the public key that a call claims to come from, if the message could be a call.
 * @param {Uint8Array} message
 */
export function senderOf(message) {
  const fits = message.length > KEY_BYTES + NONCE_BYTES && message.length <= LONGEST_CALL;
  return fits ? toText(message.subarray(0, KEY_BYTES)) : undefined;
}

/**
 * Give a number above the last. It follows the clock, so it also rises across a reload.
 * @param {number} last
 */
export function nextSerial(last) {
  return Math.max(last + 1, Date.now());
}

/** The keys that the host shares with one guest. */
export class Channel {
  #guestPublic;
  #callKey;
  #replyKey;

  /**
   * The guest's end. Throws if the invitation holds no usable key.
   * @param {string} invitation
   * @param {string} guestKey
   */
  static toHost(invitation, guestKey) {
    const [key, hostPublic] = [fromText(guestKey), fromText(invitation).subarray(SECRET_BYTES)];
    const shared = x25519.getSharedSecret(key, hostPublic);
    return new Channel(invitation, x25519.getPublicKey(key), shared);
  }

  /**
   * The host's end. Throws if the sender is no usable key.
   * @param {string} invitation
   * @param {string} hostKey
   * @param {string} sender From `senderOf`.
   */
  static toGuest(invitation, hostKey, sender) {
    const shared = x25519.getSharedSecret(fromText(hostKey), fromText(sender));
    return new Channel(invitation, fromText(sender), shared);
  }

  /**
   * @param {string} invitation
   * @param {Uint8Array} guestPublic
   * @param {Uint8Array} shared
   */
  constructor(invitation, guestPublic, shared) {
    const salt = concatBytes(fromText(invitation), guestPublic);
    this.#guestPublic = guestPublic;
    this.#callKey = derive(shared, salt, "call", KEY_BYTES);
    this.#replyKey = derive(shared, salt, "reply", KEY_BYTES);
    /** Where the guest listens. */
    this.topic = `${roomTopic(invitation)}/${bytesToHex(derive(shared, salt, "topic", 8))}`;
    /** The four characters that both screens show. */
    this.code = Array.from(derive(shared, salt, "code", 4), (n) => CODE_LETTERS[n % 32]).join("");
  }

  /** @param {Call} call */
  sealCall(call) {
    const bytes = utf8ToBytes(JSON.stringify(call));
    return concatBytes(this.#guestPublic, seal(this.#callKey, bytes, bytes.length));
  }

  /** @param {Reply} reply */
  sealReply(reply) {
    const bytes = utf8ToBytes(JSON.stringify(reply));
    return seal(this.#replyKey, deflateSync(bytes), bytes.length);
  }

  /**
   * @param {Uint8Array} message
   * @returns {Call | undefined} Nothing, unless it is a well-formed call from this guest.
   */
  openCall(message) {
    if (message.length > LONGEST_CALL) return undefined;
    const sealed = message.subarray(KEY_BYTES);
    return open(this.#callKey, sealed, isCall, (bytes, length) => bytes.subarray(0, length));
  }

  /**
   * @param {Uint8Array} message
   * @returns {Reply | undefined} Nothing, unless it is a well-formed reply to this guest.
   */
  openReply(message) {
    if (message.length > LONGEST_REPLY) return undefined;
    return open(this.#replyKey, message, isReply, (bytes, length) =>
      inflateSync(bytes, { out: new Uint8Array(Math.min(length, LONGEST_UNPACKED)) }),
    );
  }
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} content
 * @param {number} length That of the JSON in the content. It is sealed too, in front.
 */
function seal(key, content, length) {
  const padded = new Uint8Array(Math.ceil((LENGTH_BYTES + content.length) / PADDED_TO) * PADDED_TO);
  new DataView(padded.buffer).setUint32(0, length);
  padded.set(content, LENGTH_BYTES);
  const nonce = randomBytes(NONCE_BYTES);
  return concatBytes(nonce, xchacha20poly1305(key, nonce).encrypt(padded));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 * @param {(value: unknown) => boolean} isWellFormed
 * @param {(content: Uint8Array, length: number) => Uint8Array} unpack
 */
function open(key, message, isWellFormed, unpack) {
  try {
    const cipher = xchacha20poly1305(key, message.subarray(0, NONCE_BYTES));
    const padded = cipher.decrypt(message.subarray(NONCE_BYTES));
    const length = new DataView(padded.buffer, padded.byteOffset).getUint32(0);
    const value = JSON.parse(strFromU8(unpack(padded.subarray(LENGTH_BYTES), length)));
    return isWellFormed(value) ? value : undefined;
  } catch {
    // Anyone who can reach the relay can send anything.
    return undefined;
  }
}

/** @param {string} invitation */
function roomTopic(invitation) {
  return `mythcore/${bytesToHex(derive(fromText(invitation), undefined, "room", 16))}`;
}

/**
 * @param {Uint8Array} secret
 * @param {Uint8Array | undefined} salt
 * @param {string} purpose
 * @param {number} length
 */
function derive(secret, salt, purpose, length) {
  return hkdf(sha256, secret, salt, utf8ToBytes(`mythcore 1 ${purpose}`), length);
}

/** @param {Uint8Array} bytes */
function toText(bytes) {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

/** @param {string} text */
function fromText(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
