// The host's script: it joins a table to its room and the relay, and shows who is asking or away.

import { element } from "../js/element.js";
import { drawPanel, drawRequest } from "./invite-panel.js";
import { callPlayer, update, whoIsAway } from "./parts.js";
import { hostTopic } from "./protocol.js";
import { Relay, relayAddress } from "./relay.js";
import { Room } from "./room.js";

/**
 * @import {StoredText} from "../js/stored-text.js"
 * @import {Table} from "../js/table.js"
 */

const LOOK_EVERY_MS = 1000;
// A connection is given this long before the players are told that there is none.
const PATIENCE_MS = 3000;

export class Host {
  #table;
  #relay;
  #onEnd;
  #strip = element("div", { class: "mc-presence", role: "status" });
  #listening = new AbortController();
  #timer = setInterval(() => this.room.tellAll(), LOOK_EVERY_MS);
  #wasUpAt = Date.now();

  /**
   * @param {Table} table
   * @param {StoredText} stored
   * @param {() => void} onEnd
   */
  constructor(table, stored, onEnd) {
    this.#table = table;
    this.#onEnd = onEnd;
    /** @type {Room} */
    this.room = new Room(table.dataset.widget ?? "", table, stored, (topic, message) =>
      this.#relay.send(topic, message),
    );
    /** @type {Relay} */
    const relay = new Relay(relayAddress() ?? "", hostTopic(this.room.invitation), (message) =>
      this.room.receive(message),
    );
    this.#relay = relay;
    const { signal } = this.#listening;
    this.room.addEventListener("change", () => this.show(), { signal });
    relay.addEventListener("change", () => this.show(), { signal });
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
    table.prepend(this.#strip);
  }

  show() {
    const { room } = this;
    if (this.#relay.isUp) this.#wasUpAt = Date.now();
    const isCutOff = Date.now() - this.#wasUpAt > PATIENCE_MS;
    const news = isCutOff ? "The relay cannot be reached. Trying again…" : whoIsAway(room.seats);
    const asking = room.guests.filter(({ kept, isAway }) => kept.status === "asking" && !isAway);
    update(this.#strip, [news, asking.map(({ kept }) => [kept.sender, kept.wanted])], () => [
      ...(news ? [element("p", {}, news)] : []),
      ...asking.map((guest) => drawRequest(room, guest)),
    ]);
    const panel = this.#table.querySelector(".mc-invite");
    if (panel) drawPanel(panel, room, () => this.#stop());
    const isAsked = this.#table.matches("[data-full-screen]:not([data-waiting], [data-over])");
    callPlayer(isAsked && this.#table.phones.length > 0);
  }

  pause() {
    this.#listening.abort();
    clearInterval(this.#timer);
    this.#relay.close();
    this.#strip.remove();
    callPlayer(false);
    this.#onEnd();
  }

  async #stop() {
    // The panel closes first, since an open one would make a new invitation.
    this.#table.edits.panel = "";
    this.#table.tap("");
    await this.room.close();
    this.pause();
    this.#table.tap("");
  }

  #wake() {
    const hearsNobody = this.room.guests.every(({ isAway }) => isAway);
    if (!document.hidden && hearsNobody) this.#relay.reconnect();
  }
}
