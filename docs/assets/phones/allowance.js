/** Limits how often something may happen, while allowing a short burst. */
export class Allowance {
  #perSecond;
  #left = Number.POSITIVE_INFINITY;
  #counted = Date.now();

  /** @param {number} perSecond Twice as many may come at once. */
  constructor(perSecond) {
    this.#perSecond = perSecond;
  }

  /** Say whether one more is allowed, and count it if so. */
  take() {
    const now = Date.now();
    const earned = (Math.max(now - this.#counted, 0) / 1000) * this.#perSecond;
    this.#left = Math.min(this.#left + earned, 2 * this.#perSecond);
    this.#counted = now;
    if (this.#left < 1) return false;
    this.#left -= 1;
    return true;
  }
}
