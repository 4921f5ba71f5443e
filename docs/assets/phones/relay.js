// One connection to the relay, which listens on one topic and comes back whenever it is lost.

import mqtt from "./mqtt.js";

/** @import {Client} from "./mqtt.js" */

const RETRY_MS = 1000;
const OPTIONS = {
  protocolVersion: 4,
  keepalive: 15,
  connectTimeout: 8000,
  // Each try is a new client with a new id, so no broker can mistake it for a dead one.
  reconnectPeriod: 0,
  queueQoSZero: false,
  // The library's own timers run in a worker, which the security policy would refuse.
  timerVariant: "native",
};

/** Give the address of the site's relay, if it has one. */
export function relayAddress() {
  const named = document.querySelector("meta[name=mythcore-relay]")?.getAttribute("content");
  return named?.replace("://:", `://${location.hostname}:`);
}

/** Dispatches `change` when `isUp` does. */
export class Relay extends EventTarget {
  isUp = false;

  #address;
  #topic;
  #receive;
  /** @type {Client | undefined} */
  #client;
  #retry = 0;

  /**
   * @param {string} address
   * @param {string} topic
   * @param {(message: Uint8Array) => void} receive
   */
  constructor(address, topic, receive) {
    super();
    this.#address = address;
    this.#topic = topic;
    this.#receive = receive;
    this.reconnect();
  }

  /**
   * @param {string} topic
   * @param {Uint8Array} message
   */
  send(topic, message) {
    if (this.isUp) this.#client?.publish(topic, message);
  }

  /** A phone that has slept may hold a socket that looks open and is dead. */
  reconnect() {
    this.close();
    const client = mqtt.connect(this.#address, OPTIONS);
    this.#client = client;
    client.on("connect", () => {
      client.subscribe(this.#topic, (error) => client === this.#client && this.#setUp(!error));
    });
    client.on("message", (_topic, message) => {
      if (client === this.#client) this.#receive(new Uint8Array(message));
    });
    client.on("error", () => this.#retryLater(client));
    client.on("close", () => this.#retryLater(client));
  }

  close() {
    const client = this.#client;
    this.#client = undefined;
    clearTimeout(this.#retry);
    // A live connection ends politely, so that its last messages go out.
    client?.end(!this.isUp);
    this.#setUp(false);
  }

  /** @param {Client} client */
  #retryLater(client) {
    if (client !== this.#client) return;
    this.#setUp(false);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.reconnect(), RETRY_MS);
  }

  /** @param {boolean} isUp */
  #setUp(isUp) {
    if (isUp === this.isUp) return;
    this.isUp = isUp;
    this.dispatchEvent(new Event("change"));
  }
}
