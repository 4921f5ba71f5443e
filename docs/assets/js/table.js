// A game's table. The engine plays and draws it; this sends its taps, and shows it once saved.

import { forgetLinkedGame, linkedGame, pageAddress, takeFromQuery } from "./address.js";
import { expectedTap } from "./expected-tap.js";
import { offer, watchFiles } from "./files.js";
import { Hosting } from "./hosting.js";
import { parse } from "./morph.js";
import { TableWithPanels } from "./panels.js";
import { SearchRunner } from "./search-runner.js";
import { lastPlayed, store } from "./store.js";
import { TableStorage } from "./table-storage.js";
import { Warning } from "./warning.js";

/**
 * @import {Answer, Tap} from "./live.js"
 * @import {Trouble} from "./table-storage.js"
 * @typedef {Answer & {at: string, unsaved: boolean, wants_link: boolean, collection: string,
 *   over: boolean, waiting: boolean, wait: number | null, thinking: boolean, refusal: string | null,
 *   download: [name: string, type: string, text: string] | null}} TableAnswer
 */

/** @extends {TableWithPanels<TableAnswer>} */
export class Table extends TableWithPanels {
  /** @type {string[]} The seats that are played from other devices. */
  phones = [];

  #storage = new TableStorage(this.dataset.widget ?? "", this.dataset.scene ?? "");
  #search = new SearchRunner(() => this.#think());
  #warning = new Warning(
    () => this.tap("export"),
    async () => this.#warn(await this.#storage.backUp()),
  );
  #hosting = new Hosting(this);

  /** The text of the game's save, if there is a game. */
  get save() {
    return this.#storage.save;
  }

  /** @override */
  restore() {
    super.restore();
    watchFiles(this.form, (action, file) => this.tap(action, { file }));
    store.addEventListener("change", this.#onStoreChange);
    addEventListener("pagehide", this.#keepTyping);
    this.form.onpointerdown = ({ target }) => {
      // The main button's answer was asked for when the screen was shown.
      const isOther = target instanceof Element && !target.closest("[data-main]");
      if (isOther && !this.hasAttribute("data-busy")) this.#foresee(target);
    };

    // Quick start must not be in reach while a kept game is on its way.
    this.toggleAttribute("data-opening", this.#storage.expectsGame);
    this.answered = this.#storage.open().then((values) => {
      this.values = values ?? this.values;
      this.toggleAttribute("data-opening", Boolean(this.#storage.at));
      // The first screen must already leave out the seats of those who are at their own phones.
      return this.#hosting.resume();
    });
    // The site's build drew the page without this browser's collection or example in progress.
    const isStale = this.#storage.hasBegun || this.querySelector(".mc-start");
    if (!this.#storage.scene) {
      addEventListener("hashchange", this.#openLink);
      const screen = takeFromQuery("screen");
      if (screen) this.edits.screen = screen;
      this.tap("open", { link: linkedGame(), item: takeFromQuery("kept") });
    } else if (isStale || this.isWide) this.tap("open");
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#search.cancel();
    this.#hosting.pause();
    store.removeEventListener("change", this.#onStoreChange);
    removeEventListener("hashchange", this.#openLink);
    removeEventListener("pagehide", this.#keepTyping);
  }

  /**
   * @override
   * @param {HTMLButtonElement} button
   */
  press(button) {
    if (button.dataset.picks === "saved-game") this.#switchTo(button.value);
    else super.press(button);
  }

  /**
   * @override
   * @param {string} action
   * @param {Partial<Tap>} [more]
   */
  tap(action, more) {
    // The tap's answer will say whether the search should go on.
    this.#search.cancel();
    super.tap(action, more);
  }

  /**
   * The screen and the save come in separate responses. The save is stored before this returns.
   * @override
   * @param {Tap} tap
   * @returns {Promise<TableAnswer>}
   */
  async exchange(tap) {
    /** @type {TableAnswer} */
    const answer = await this.#askForScreen(tap);
    if (answer.error) return answer;
    const saving = this.#askForChange(answer);
    // The HTML is parsed while the engine answers.
    if (answer.html) answer.parsed = parse(answer.html);
    const change = await saving;
    if (change?.error) return change;
    // A new worker has taken over since the tap, and knows nothing of it.
    if (change?.lacks_save) return this.exchange(tap);
    if (!(await this.#storage.write({ ...answer, change }, tap))) {
      // Another tab changed the game first, so this tap is dropped and that tab's game is shown.
      await this.#catchUp();
      return this.exchange({ ...tap, action: "open" });
    }
    if (tap.link) forgetLinkedGame();
    this.#hosting.room?.follow(answer, tap.action);

    if (tap.action === "export") Object.assign(answer, await this.#askAboutGame("table.export"));
    if (answer.wants_link) {
      const parts = { values: answer.values, address: pageAddress() };
      Object.assign(answer, await this.#askAboutGame("table.link", parts));
    }
    if (answer.download) offer(...answer.download);
    return answer;
  }

  /**
   * Make a request on a guest's behalf, in its turn among this device's taps. Whatever it changes
   * is stored before this settles, and is shown here at the next tap.
   * @param {string} kind
   * @param {object} parts
   * @returns {Promise<any>}
   */
  askForGuest(kind, parts) {
    const asked = this.answered.then(() => this.#exchangeForGuest(kind, parts));
    this.answered = asked.then(() => {});
    return asked;
  }

  /**
   * @param {string} kind
   * @param {object} parts
   * @returns {Promise<any>}
   */
  async #exchangeForGuest(kind, parts) {
    const form = { ...this.#screenParts({ edits: {} }), values: {}, ...parts };
    const answer = await this.#askAboutGame(kind, form);
    const { collection } = this.#storage;
    if (!answer.unsaved && (answer.collection ?? collection) === collection) return answer;
    const change = await this.#askForChange(answer);
    if (change?.error) return change;
    if (change?.lacks_save) return this.#exchangeForGuest(kind, parts);
    // A half-made move goes with its position. An editor's fields, and an aside's, stay.
    const { panel = "", screen, aside } = this.values;
    const values = change && !screen && !aside ? { panel } : this.values;
    if (await this.#storage.write({ ...answer, change, values }, { edits: {}, action: "" })) {
      this.values = values;
      return answer;
    }
    await this.#catchUp();
    return this.#exchangeForGuest(kind, parts);
  }

  /** @param {{unsaved: boolean, at: string}} answer */
  #askForChange({ unsaved, at }) {
    return unsaved ? this.ask("table.save", this.#gameParts(at)) : null;
  }

  /**
   * Have the engine work out a tap on this part of a game before it comes. The engine keeps the
   * answer to itself until then.
   * @param {Element | null} element
   */
  #foresee(element) {
    const tap = element && expectedTap(element);
    if (!tap || !this.matches("[data-full-screen]:not([data-waiting])")) return;
    const parts = { ...this.#screenParts(tap), action: tap.action, at: this.at };
    this.ask("table.foresee", { ...this.#gameParts(this.#storage.at), ...parts });
  }

  /** @param {Pick<Tap, "edits">} tap */
  #screenParts({ edits }) {
    const [collection, wide] = [this.#storage.collection, this.isWide];
    return { ...this.formParts(edits), collection, others: [], wide, phones: this.phones };
  }

  /** @param {Tap} tap */
  async #askForScreen(tap) {
    const { action, at, file, link, item } = tap;
    const others = await this.#otherGames(tap);
    const form = { ...this.#screenParts(tap), others };
    if (link) return this.#askAboutGame("table.open-link", { ...form, link });
    if (item) return this.#askAboutGame("table.open-item", { ...form, item });
    if (action === "open") return this.#askAboutGame("table.open", form);
    if (file !== undefined) return this.#askAboutGame("table.file", { ...form, action, at, file });
    return this.#askAboutGame("table.tap", { ...form, action, at });
  }

  /**
   * Make a request about the stored game. Its save is sent only if the engine turns out to lack it.
   * @param {string} kind
   * @param {object} [parts]
   */
  async #askAboutGame(kind, parts) {
    const { at, pieces } = this.#storage;
    const game = this.#gameParts(at);
    for (;;) {
      const answer = await this.ask(kind, { ...game, ...parts });
      if (!answer.lacks_save) return answer;
      const loaded = await this.ask("table.load", { ...game, pieces });
      if (loaded.error) return loaded;
    }
  }

  /** @param {string} saveId */
  #gameParts(saveId) {
    return { game: this.#storage.game, scene: this.#storage.scene, save_id: saveId };
  }

  /**
   * @override
   * @param {TableAnswer} answer
   * @param {Tap} tap
   */
  show(answer, tap) {
    super.show(answer, tap);
    this.#hosting.show();
    const { thinking, wait } = answer;
    if (wait !== null) this.#search.begin(thinking, wait, () => this.tap("advance"));
    else if (thinking) this.#search.begin(true, 0, () => this.tap(""));
    else {
      this.#search.cancel();
      this.#foresee(this.querySelector("[data-main]"));
    }

    this.#warn();
  }

  /** @param {Trouble} [news] Shown in place of any trouble that the storage reports. */
  #warn(news) {
    const { trouble, at, scene } = this.#storage;
    // An example on a rules page needs nothing from the storage, so a failed read does no harm.
    const isHarmless = trouble === "unread" && scene && !this.menu;
    this.#warning.show(this, news || (isHarmless ? "" : trouble), Boolean(at));
  }

  /** @param {Tap} tap Only the start menu lists the other games, so a move skips reading them. */
  async #otherGames({ action, edits }) {
    if (!this.menu && !edits.screen && action !== "open") return [];
    const cards = await this.#storage.others();
    return cards.map((card) => [card.id, card.name || card.title, lastPlayed(card)].map(String));
  }

  /** @param {string} id */
  #switchTo(id) {
    this.answered = this.answered.then(async () => {
      await this.#storage.open(id);
      this.values = {};
    });
    this.tap("open");
    this.answered.then(() => this.bringIntoSight());
  }

  /** Run one slice of the search, outside the queue of taps. Says whether there is more to do. */
  async #think() {
    const { thinking, error } = await this.ask("table.think", {
      ...this.#gameParts(this.#storage.at),
      values: this.values,
    });
    if (error) {
      this.#search.cancel();
      this.status.fault = error;
      this.status.show(false);
    }
    return thinking;
  }

  /** Read what is stored now, and say whether it has changed. */
  async #catchUp() {
    const at = this.#storage.at;
    const news = await this.#storage.refresh();
    // A half-made move is dropped when the position changes, but an editor's fields are kept.
    if (at !== this.#storage.at && !this.values.screen) this.values = {};
    return news;
  }

  /** A reload ends the engine before it can answer, so the reloaded table takes up these edits. */
  #keepTyping = () => {
    if (this.querySelector(".mc-start")) this.#storage.addToFields(this.unansweredEdits);
  };

  #openLink = () => {
    if (linkedGame()) this.tap("open", { link: linkedGame() });
  };

  #onStoreChange = () => {
    this.answered = this.answered.then(async () => {
      if (await this.#catchUp()) this.tap("open");
    });
  };
}
