// An engine starts a worker that holds Python, and passes messages to it.

// Pyodide can hang where it should fail, so this long a silence counts as a failure.
const STALL_MS = 15_000;

/**
 * @typedef {{kind: "progress", fraction: number} | {kind: "restoring"} | {kind: "ready"}
 *   | {kind: "failed", reason: string} | {kind: "answer", id: number, json: string}} Report
 * @typedef {{kind: "start", retrying: boolean} | {kind: "ask", id: number, json: string}} Order
 */

/** Sends `change` whenever its state or its progress does. */
export class Engine extends EventTarget {
  /** @type {"static" | "loading" | "ready" | "error"} */
  state = "static";
  /** The share of the runtime that has arrived. */
  progress = 0;
  reason = "";
  fromSnapshot = false;
  stallMs = STALL_MS;

  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {json: string, resolve: (json: string) => void}>} */
  #unanswered = new Map();
  #lastId = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;

  start() {
    if (this.state === "static") this.#launch(false);
  }

  retry() {
    if (this.state === "error") this.#launch(true);
  }

  /** Stops the worker at once, even in mid-answer. What it had been asked is never answered. */
  end() {
    this.#worker?.terminate();
    clearTimeout(this.#watchdog);
    this.#unanswered.clear();
    this.state = "static";
  }

  /**
   * Resolves once the engine has answered, however many retries that takes.
   * @param {string} json
   * @returns {Promise<string>}
   */
  ask(json) {
    return new Promise((resolve) => {
      const id = ++this.#lastId;
      this.#unanswered.set(id, { json, resolve });
      if (this.state === "ready") this.#send({ kind: "ask", id, json });
    });
  }

  /** @param {boolean} retrying */
  #launch(retrying) {
    this.#worker?.terminate();
    this.fromSnapshot = false;
    this.#hear({ kind: "progress", fraction: 0 });
    try {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch {
      this.#hear({ kind: "failed", reason: "This browser would not start it." });
      return;
    }
    this.#worker.onmessage = (event) => this.#hear(event.data);
    this.#worker.onerror = () => this.#hear({ kind: "failed", reason: "Its script did not run." });
    this.#send({ kind: "start", retrying });
  }

  /** @param {Order} order */
  #send(order) {
    this.#worker?.postMessage(order);
  }

  /** @param {Report} report */
  #hear(report) {
    if (report.kind === "answer") {
      this.#unanswered.get(report.id)?.resolve(report.json);
      this.#unanswered.delete(report.id);
      return;
    }
    if (report.kind === "restoring") {
      this.fromSnapshot = true;
      return;
    }
    if (report.kind === "failed" && this.fromSnapshot) {
      // The snapshot may be to blame. A retry discards it, and the reader need not know.
      this.#launch(true);
      return;
    }
    clearTimeout(this.#watchdog);
    if (report.kind === "progress") {
      this.state = "loading";
      this.progress = report.fraction;
      // The worker is left running: if it was only slow, its next report clears the error.
      const stalled = () => this.#hear({ kind: "failed", reason: "Loading has stalled." });
      this.#watchdog = setTimeout(stalled, this.stallMs);
    } else if (report.kind === "failed") {
      this.state = "error";
      this.reason = report.reason;
    } else {
      this.state = "ready";
      for (const [id, { json }] of this.#unanswered) this.#send({ kind: "ask", id, json });
    }
    this.dispatchEvent(new Event("change"));
  }
}

/** The one that all of a tab's widgets share. Long work gets engines of its own. */
export const engine = new Engine();
