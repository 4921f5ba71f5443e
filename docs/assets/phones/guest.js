// The script of a guest's page. It shows the lobby, and then whatever screens the host sends.

import { watchBackButton } from "../js/back-button.js";
import { imitatePopovers } from "../js/definition-fallback.js";
import { element } from "../js/element.js";
import { Emblems } from "../js/emblems.js";
import { watchTerms } from "../js/glossary.js";
import { watchSearch } from "../js/search.js";
import { root } from "../js/site.js";
import { GuestTable } from "./guest-table.js";
import { Identity } from "./identity.js";
import { Line } from "./line.js";
import { drawLobby, drawMessage } from "./lobby.js";
import { callPlayer, update, whoIsAway } from "./parts.js";
import { AWAY_AFTER_MS, isInvitation, REPEAT_EVERY_MS } from "./protocol.js";
import { Relay, relayAddress } from "./relay.js";

/** @import {View} from "./protocol.js" */

const DARK = matchMedia("(prefers-color-scheme: dark)");
const holder = /** @type {Element} */ (document.querySelector("main > .mc"));
const lobby = element("div", { class: "mc-lobby" });

class Guest {
  #line;
  #relay;
  /** @type {GuestTable | undefined} */
  #table;
  #strip = element("div", { class: "mc-presence", role: "status" });
  /** @type {Promise<unknown> | undefined} Settles once the game's stylesheet has come. */
  #dressed;
  #isDressed = false;
  #isChangingSeat = false;
  #hasHadASeat = false;
  #isLeaving = false;
  #reconnectedAt = Date.now();

  /**
   * @param {string} invitation
   * @param {string} address The relay's.
   */
  constructor(invitation, address) {
    const identity = new Identity(invitation);
    /** @type {Line} */
    const line = new Line(
      invitation,
      identity.read(),
      (kept) => identity.write(kept, this.#isLeaving),
      (topic, message) => this.#relay.send(topic, message),
    );
    /** @type {Relay} */
    const relay = new Relay(address, line.channel.topic, (message) => line.receive(message));
    this.#line = line;
    this.#relay = relay;

    line.addEventListener("view", () => this.#show());
    relay.addEventListener("change", () => relay.isUp && line.call());
    setInterval(() => this.#tick(), REPEAT_EVERY_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.#tick());
    addEventListener("pagehide", () => this.#call(true));
    addEventListener("pageshow", () => this.#call(false));
    this.#show();
  }

  /** @param {boolean} isLeaving */
  #call(isLeaving) {
    this.#isLeaving = isLeaving;
    this.#line.call(isLeaving);
  }

  #tick() {
    if (this.#line.view?.status === "closed") return this.#relay.close();
    if (this.#isLeaving) return;
    // The silence may be this phone's own, if it has slept and holds a dead socket.
    if (this.#line.isHostAway && Date.now() - this.#reconnectedAt > AWAY_AFTER_MS) {
      this.#reconnectedAt = Date.now();
      this.#relay.reconnect();
    }
    this.#line.tick();
    this.#show();
  }

  #show() {
    const { view } = this.#line;
    const trouble = this.#trouble();
    if (view) this.#dress(view);
    if (!view || !this.#isDressed) {
      const words = trouble || "Looking for the host…";
      return update(lobby, words, () => drawMessage(words));
    }
    const isPlaying = view.status === "in" && view.screen !== null && !this.#isChangingSeat;
    if (isPlaying) this.#showTable(view);
    else this.#showLobby(view);
    const news = view.status === "closed" ? "" : trouble || this.#newsOfSeats(view);
    update(this.#strip, news, () => (news ? [element("p", {}, news)] : []));
    callPlayer(isPlaying && Boolean(view.screen?.isAsked));
  }

  /** @param {View} view */
  #newsOfSeats({ seat, seats }) {
    this.#hasHadASeat ||= Boolean(seat);
    if (seat || !this.#hasHadASeat) return whoIsAway(seats);
    return "You are now only watching. To ask for a seat, open the Menu and press Change seat.";
  }

  #trouble() {
    if (!this.#line.isHostAway) return "";
    const kept = this.#line.isAsking ? " Your tap is kept." : "";
    if (!this.#relay.isUp) return `The relay cannot be reached. Trying again…${kept}`;
    if (this.#line.view)
      return `The host is away. If they have closed the game, ask for a new link.${kept}`;
    return "The host does not answer. Their game must be open, and the invitation may have ended.";
  }

  /** @param {View} view */
  #showTable({ game, seat }) {
    if (!this.#table) {
      const attributes = `data-widget="${game}" data-game="${game}" data-fills-page`;
      const form =
        '<form class="mc-form" method="dialog" autocomplete="off" aria-label="The table">';
      // The element must have its form by the time that it is made.
      const drawn = element("div", {});
      drawn.innerHTML = `<mythcore-game ${attributes}>${form}</form></mythcore-game>`;
      const table = /** @type {GuestTable} */ (drawn.firstElementChild);
      table.line = this.#line;
      table.addEventListener("change-seat", () => this.#changeSeat());
      table.prepend(this.#strip);
      holder.replaceChildren(table);
      this.#table = table;
    }
    this.#table.toggleAttribute("data-watching", !seat);
    this.#table.catchUp();
    if (this.#line.isWide !== this.#table.isWide) {
      this.#line.isWide = this.#table.isWide;
      this.#line.call();
    }
  }

  /** @param {View} view */
  #showLobby(view) {
    if (!this.#strip.isConnected || this.#table) holder.replaceChildren(this.#strip, lobby);
    this.#table = undefined;
    update(lobby, [view.status, view.seats, view.seat], () =>
      drawLobby(view, this.#line.channel.code, async (seat) => {
        await this.#line.ask({ kind: "sit", seat });
        this.#isChangingSeat = false;
        this.#show();
      }),
    );
  }

  #changeSeat() {
    this.#isChangingSeat = true;
    this.#show();
  }

  /** @param {View} view Fetch the game's colours, styles and emblems, once. */
  #dress({ game, title }) {
    this.#dressed ??= new Promise((resolve) => {
      const link = element("link", { rel: "stylesheet", href: `${root}${game}/game.css` });
      link.onload = link.onerror = resolve;
      document.head.append(element("meta", { name: "mythcore-game", content: game }), link);
      document.title = `${title} - Mythcore`;
      addEmblems(game);
    }).then(() => {
      this.#isDressed = true;
      this.#show();
    });
  }
}

/** @param {string} look */
function addEmblems(look) {
  document.body.append(element("mythcore-emblems", { hidden: "", "data-looks": look }));
}

function followColourScheme() {
  document.body.setAttribute("data-md-color-scheme", DARK.matches ? "slate" : "default");
}

/** Give the reason, if this page cannot join. */
function join() {
  const [invitation, address] = [location.hash.slice(1), relayAddress()];
  if (!address) return "This copy of the site has no relay, so nobody can join a game here.";
  try {
    if (isInvitation(invitation) && new Guest(invitation, address)) return undefined;
  } catch {
    // The link is of the right length, but holds no key.
  }
  return "This link is not a whole invitation. Scan the code again, or ask the host for the link.";
}

customElements.define("mythcore-emblems", Emblems);
customElements.define("mythcore-game", GuestTable);
followColourScheme();
DARK.addEventListener("change", followColourScheme);
// Opening another invitation in this tab changes only what follows the #.
addEventListener("hashchange", () => location.reload());
if ("togglePopover" in HTMLElement.prototype) watchTerms();
else imitatePopovers();
watchBackButton();
watchSearch();
addEmblems("shared");
holder.replaceChildren(lobby);
const fault = join();
if (fault) lobby.replaceChildren(...drawMessage(fault));
